import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.sheets.grid import read_grid
from bot.sheets.players import read_players
from tests.bot.sheets.books import workbook

GRID = [["id", "nombre"], ["1", "Muñoz, José"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'id,nombre\n1,"Muñoz, José"\n',
        'id, nombre\r1, "Muñoz, José"',
        "id;nombre\r\n1;Muñoz, José\r\n",
        "id\tnombre\n1\tMuñoz, José",
        "id|nombre\n1|Muñoz, José",
        "sep=;\r\nid;nombre\r\n1;Muñoz, José\r\n",
        'id;nombre\n="1";Muñoz, José',
    ],
)
def test_every_way_of_saving_a_csv_gives_the_same_cells(text, encoding):
    assert read_grid(text.encode(encoding)) == GRID


def test_the_table_may_be_on_a_later_sheet():
    assert read_grid(workbook(Portada=[["Lista"]], Datos=[GRID[0], [1, "Muñoz, José"]])) == GRID


def test_an_opendocument_spreadsheet_is_read():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in GRID)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="A">{rows}</table:table>')
    assert read_grid(out.getvalue()) == GRID


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7\n", b"PK\x03\x04junk", b"\xd0\xcf\x11\xe0junk", b"\0\1\2", workbook(A=GRID)[:900]]
)
def test_other_files_are_no_grid(data):
    assert read_grid(data) is None


def test_a_stray_cell_in_a_far_corner_is_refused_before_it_takes_the_memory():
    assert read_grid(workbook(A=[*GRID, *[[]] * 10_000, [None] * 16_000 + ["x"]])) is None


@given(st.binary(max_size=60) | st.text('1a,;"\n\t/ ñ', max_size=60).map(str.encode))
def test_no_bytes_raise(data):
    sheet = read_players(b"id,nombre,elo,nacimiento\n" + data)
    assert sheet.rows or sheet.blocked

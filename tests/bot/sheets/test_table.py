import re
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import bot.sheets
from bot.messages.sheets import CELL_DEFECTS, UNREADABLE_LISTS
from bot.messages.text import Voice
from bot.sheets.players import read_players
from tests.bot.sheets.books import listed, workbook


def read(*lines):
    return read_players("\n".join(lines).encode())


def test_titles_gaps_repeated_headers_and_totals_are_not_players():
    sheet = read(
        "Federación ficticia, lista de enero",
        "",
        "ELO;Club;Código:;NOMBRE *",
        "1850;Torre;1;Rojas, Ana",
        ";;;",
        "Elo;Club;Código;Nombre",
        "1700;Torre;2;Mora, Luis",
        "Total;;2;",
        "Lista hecha por la secretaría",
    )
    assert [(row.row, row.id, row.rating) for row in sheet.rows] == [(4, "1", 1850), (7, "2", 1700)]
    assert listed(sheet) == [("row.skipped", 8, "", False), ("row.skipped", 9, "", False)]
    assert sheet.ignored == ("Club",)


@pytest.mark.parametrize("line", [";Mora, Luis;", "2;;", "2,Mora Luis,1700", "A2,Mora Luis,1700"])
def test_a_damaged_last_row_is_not_taken_for_a_footer(line):
    assert read("id;nombre;elo", "1;Rojas, Ana;1850", line).blocked


def test_a_missing_column_names_what_was_expected_and_found():
    (defect,) = read("Lista", "id;nombre;puntos", "1;Ana;1850").defects
    assert (defect.row, defect.column, defect.value) == (2, "elo / rating", "id, nombre, puntos")


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ([""], "file.empty"),
        (["id,nombre,elo"], "file.empty"),
        (["\0\1"], "file.unreadable"),
        (["id,elo,nombre", "1,1850,Rojas, Ana"], "row.too_long"),
        (["id,nombre,elo,club", '1,Ana,1850,"Torre', "2,Luis,1700,Alfil"], "row.open_quote"),
        (["id,nombre,elo,elo nacional", "1,Ana,1850,1700"], "column.repeated"),
    ],
)
def test_a_broken_table_stops_with_its_cause(lines, code):
    assert [(defect.code, defect.blocking) for defect in read(*lines).defects] == [(code, True)]


def test_a_row_that_ends_before_its_rating_is_listed():
    assert listed(read("id,nombre,elo", "1,Ana")) == [("row.too_short", 2, "elo", False)]


def test_the_sheet_is_chosen_by_its_headings_and_a_second_one_is_named():
    table = [[], [None, "id", "nombre", "elo"], [None, 1, "Ana", 1850]]
    sheet = read_players(workbook(Notas=[["texto"]] * 9, Valle=table, Meta=table))
    assert [row.row for row in sheet.rows] == [3]
    assert [(defect.code, defect.value) for defect in sheet.defects] == [("sheet.ignored", "Meta")]


def test_every_code_has_its_sentence_in_both_languages():
    source = "".join(path.read_text("utf-8") for path in Path(bot.sheets.__file__).parent.glob("*.py"))
    raised_by_the_desk = {"id.taken"}
    codes = set(re.findall(r'"([a-z_]+\.[a-z_]+)"', source)) | raised_by_the_desk
    assert codes == {*CELL_DEFECTS, *UNREADABLE_LISTS}
    for text in CELL_DEFECTS.values():
        es, en = (Voice(each, ZoneInfo("UTC"))(text, row=2, column="c", value="v") for each in ("es", "en"))
        assert es != en

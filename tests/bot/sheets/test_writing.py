import io
import zipfile
from datetime import date
from decimal import Decimal

import pytest

from bot.sheets import arbiters, fide, players
from bot.sheets.grid import read_grid
from bot.sheets.table import read_table
from bot.sheets.templates import template
from bot.sheets.writing import write_csv, write_xlsx

NAMES = ["=1+1", "@x", "+57", "-x", "'=1", '="a"', "Muñoz; José", 'O\'Neil, "Ana"', "{=1}", "<r>a</r>"]
WRITERS = [write_csv, lambda headings, rows: write_xlsx(headings, rows, "Lista 2027/Q1")]


@pytest.mark.parametrize("write", WRITERS)
def test_our_files_read_back_unchanged(write):
    data = write(["nombre", "cambio", "día", "nada"], [[name, -7, date(2004, 3, 5), None] for name in NAMES])
    assert read_grid(data)[1:] == [[name, "-7", "2004-03-05", ""] for name in NAMES]


def test_a_csv_suits_the_excel_of_its_language_and_holds_no_formula():
    rows = [["=1+1", Decimal("-6.50")]]
    assert write_csv(["año", "b"], rows) == "\ufeffaño;b\r\n'=1+1;-6,50\r\n".encode()
    assert write_csv(["a", "b"], rows, "en") == "\ufeffa,b\r\n'=1+1,-6.50\r\n".encode()


def test_a_workbook_has_a_frozen_header_real_values_and_no_formula():
    data = write_xlsx(["a", "b", "c"], [["=1+1", 1850, date(2004, 3, 5)]], "Lista")
    sheet = zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml").decode()
    assert 'state="frozen"' in sheet
    assert "<v>1850</v>" in sheet
    assert "<v>38051</v>" in sheet
    assert "<f>" not in sheet


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("columns", [players.COLUMNS, arbiters.COLUMNS, fide.COLUMNS])
def test_each_template_imports_cleanly(columns, language, write):
    table = read_table(write(*template(columns, language)), columns)
    assert (table.defects, table.ignored) == ([], ())
    assert "Ficticio" in table.rows[0].values["name"]

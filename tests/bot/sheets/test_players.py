from datetime import date

import pytest

from bot.sheets.players import PlayerRow, normal_id, read_players
from core.birth import Birth
from tests.bot.sheets.books import listed, workbook


def with_column(heading, *cells):
    lines = [f"{number};Rojas, Ana;1850;{cell}" for number, cell in enumerate(cells, start=1)]
    return read_players("\n".join([f"id;nombre;elo;{heading}", *lines]).encode())


def births(sheet):
    return [row.birth and row.birth.isoformat() for row in sheet.rows]


def test_swiss_managers_headings_and_excels_own_values_are_read():
    header = ["ID_no", "Name", "BirthDay", "Sex", "Rtg_nat", "Rtg_int", "Title", "FIDE_no", "Liga", "Games"]
    row = [1001, "Rojas Peña, Ana", date(2004, 3, 25), "w", 1850, 1990, "MIF", 999000001, "Valle", 42]
    born = Birth.on(date(2004, 3, 25))
    assert read_players(workbook(A=[header, row])).rows == [
        PlayerRow(2, "1001", "Rojas Peña, Ana", 1850, born, "999000001", "f", "WIM", "Valle", 42)
    ]


@pytest.mark.parametrize("text", ["1850", "1.850", "1,850", "1850.0", "1 850", "1\xa0850", "1.850,00"])
def test_a_rating_is_read_however_it_is_spelled(text):
    assert read_players(f"id;nombre;elo\n1;Ana;{text}".encode()).rows[0].rating == 1850


@pytest.mark.parametrize("text", ["", "0", "-", "Sin Elo"])
def test_a_blank_rating_is_unrated(text):
    sheet = read_players(f"id;nombre;elo\n1;Ana;{text}".encode())
    assert (sheet.rows[0].rating, sheet.defects) == (None, [])


@pytest.mark.parametrize("text", ["1.85", "18500", "18", "-1850", "1850.5", "18O0", "#N/A", "9" * 5000])
def test_a_doubtful_rating_stops_the_import(text):
    assert listed(read_players(f"id;nombre;Elo\n1;Ana;{text}".encode())) == [
        ("rating.doubtful", 2, "Elo", True)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *[(text, "1001") for text in ("1001.0", "1.001", "001001", " 1001 ", "'1001")],
        ("val-012", "VAL-012"),
        *[(text, None) for text in ("1E+05", "1E5", "1.01", "0", "", "Total", "2026-01-03", "-5")],
    ],
)
def test_an_id_has_one_spelling(text, expected):
    assert normal_id(text) == expected


def test_both_rows_of_a_repeated_id_are_listed():
    sheet = read_players(b"id;nombre;elo\n1001;Ana;\n001001;Luis;")
    assert listed(sheet) == [("cell.repeated", 2, "id", True), ("cell.repeated", 3, "id", True)]


def test_a_repeated_fide_id_belongs_to_neither_player():
    sheet = with_column("ID FIDE", "77", "77", "0", "0")
    assert [row.fide_id for row in sheet.rows] == [None] * 4
    assert listed(sheet) == [("cell.repeated", 2, "ID FIDE", False), ("cell.repeated", 3, "ID FIDE", False)]


@pytest.mark.parametrize("name", ["", "1850", "#REF!", "MuÃ±oz, JosÃ©", "Mu?oz, Jose"])
def test_a_doubtful_name_stops_the_import(name):
    assert read_players(f"id;nombre;elo\n1;{name};1850".encode()).blocked


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Nombres;Apellidos", "Ana María;Rojas Peña"),
        ("Last name;First name", "Rojas Peña;Ana María"),
        ("Primer apellido;Segundo apellido;Primer nombre;Segundo nombre", "Rojas;Peña;Ana;María"),
        ("Nombre completo;Apellidos", "Rojas Peña, Ana María;Rojas Peña"),
    ],
)
def test_a_name_in_parts_is_joined(headings, cells):
    assert read_players(f"id;elo;{headings}\n1;;{cells}".encode()).rows[0].name == "Rojas Peña, Ana María"


@pytest.mark.parametrize("text", ["05/03/2004", "5-3-04", "2004-03-05", "5 de marzo de 2004", "38051"])
def test_a_birth_date_is_read_however_it_is_spelled(text):
    assert births(with_column("Fecha de nacimiento (dd/mm/aaaa)", text)) == ["2004-03-05"]


def test_a_year_alone_is_kept_and_a_short_year_is_never_in_the_future():
    sheet = with_column("nacimiento", "2012", "2.012", "00.00.2012", "05/03/39", "0000/00/00")
    assert (births(sheet), sheet.defects) == (["2012", "2012", "2012", "1939-03-05", None], [])


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        *[("nacimiento", text) for text in ("31/02/2004", "05/03/2150", "1905-07-04", "12")],
        *[(heading, "x?") for heading in ("id fide", "sexo", "título", "liga", "partidas")],
    ],
)
def test_a_doubtful_optional_cell_is_unknown_and_listed(heading, text):
    sheet = with_column(heading, text)
    assert sheet.rows == [PlayerRow(2, "1", "Rojas, Ana", 1850)]
    assert [(d.row, d.column, d.value, d.blocking) for d in sheet.defects] == [(2, heading, text, False)]


def test_a_month_first_column_is_read_that_way_and_says_so():
    sheet = with_column("nacimiento", "03/25/2004", "12/31/1999", "03/05/2004")
    assert births(sheet) == ["2004-03-25", "1999-12-31", "2004-03-05"]
    assert listed(sheet) == [("column.month_first", 1, "nacimiento", False)]


def test_a_column_of_both_orders_keeps_only_what_is_certain():
    sheet = with_column("nacimiento", "03/25/2004", "31/12/1999", "03/05/2004", "04/04/2004")
    assert births(sheet) == [None, "1999-12-31", None, "2004-04-04"]
    assert [(defect.code, defect.row) for defect in sheet.defects] == [("date.order", 2), ("date.order", 4)]


def test_dates_that_excel_may_have_swapped_are_not_trusted():
    cells = ["03/25/2004", "12/31/1999", date(2004, 5, 3)]
    rows = [[number, "Ana", 1850, cell] for number, cell in enumerate(cells, start=1)]
    sheet = read_players(workbook(A=[["id", "nombre", "elo", "nacimiento"], *rows]))
    assert births(sheet) == ["2004-03-25", "1999-12-31", None]


def test_m_is_a_woman_in_a_column_of_h_and_m():
    assert [row.sex for row in with_column("sexo", "H", "M").rows] == ["m", "f"]
    assert [row.sex for row in with_column("sexo", "F", "M").rows] == ["f", "m"]


def test_a_curly_apostrophe_is_a_plain_one():
    assert read_players("id;nombre;elo\n1;O’Neil, Ana;".encode()).rows[0].name == "O'Neil, Ana"

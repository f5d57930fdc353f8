import pytest

from bot.sheets.arbiters import ArbiterRow, normal_address, read_arbiters
from tests.bot.sheets.books import listed


def test_an_arbiter_is_read():
    sheet = read_arbiters("Liga;E-mail;Árbitro;TITULO\nValle;Ana@Example.org;Rojas, Ana;FA".encode())
    assert sheet.rows == [ArbiterRow(2, "Rojas, Ana", "ana@example.org", "FA", "Valle")]


@pytest.mark.parametrize("title", ["", "No", "ninguno", "Sin título", "-", "N/A"])
def test_words_for_no_title_are_no_title(title):
    sheet = read_arbiters(f"nombre;correo;título\nAna;ana@example.org;{title}".encode())
    assert (sheet.rows[0].title, sheet.defects) == (None, [])


@pytest.mark.parametrize("text", [" ANA@example.org; ", "Ana <ana@example.org>", "mailto:ana@example.org"])
def test_an_address_has_one_spelling(text):
    assert normal_address(text) == "ana@example.org"


@pytest.mark.parametrize("text", ["ana", "ana@example", "ana@example,org", "a@example.org b@example.org"])
def test_anything_but_one_address_is_refused(text):
    assert normal_address(text) is None


def test_two_arbiters_cannot_share_an_address():
    sheet = read_arbiters(b"nombre;correo\nAna;a@example.org\nLuis;A@example.org")
    assert listed(sheet) == [("cell.repeated", 2, "correo", True), ("cell.repeated", 3, "correo", True)]

import io
import zipfile

import pytest

from bot.sheets import fide
from bot.sheets.fide import FideRow, UnreadableList, read_fide_list
from bot.sheets.table import CellDefect
from tests.bot.sheets.books import workbook

START = f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA "
ANA = f"{'999000001':15}{'Peña, Ana':61}COL F   WIM  WIM{'':21}"
LUIS = f"{'999000002':15}{'Mora & Gil, Luis':61}COL M{'':32}"
COMBINED = (
    f"{START}SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag\r\n"
    f"{ANA}2105  0   20 2000  0   20 1900  0   20 2004  w   \r\n"
    f"{LUIS}             1500  0   40              0000      \r\n"
)
STANDARD = f"{START}JAN27 Gms K  B-day Flag\n{ANA}2105  0   20 2004  w\n{LUIS}0\n"
XML = """<?xml version="1.0" encoding="utf-8"?>
<playerslist>
<player><fideid>999000001</fideid><name>Peña, Ana</name><country>COL</country><sex>F</sex>
<title>WIM</title><w_title>WIM</w_title><rating>2105</rating><rapid_rating>2000</rapid_rating>
<birthday>2004</birthday></player>
<player><fideid>999000002</fideid><name>Mora &amp; Gil, Luis</name><country>COL</country><sex>M</sex>
<title/><rating>0</rating><rapid_rating>1500</rapid_rating><birthday></birthday></player>
</playerslist>
"""
EXTRACT = [
    ["ID Number", "Name", "Fed", "Sex", "Tit", "SRtng", "B-day"],
    ["999000001", "Peña, Ana", "COL", "F", "WIM", "2105", "2004"],
    ["999000002", "Mora & Gil, Luis", "COL", "M", "", "", ""],
]
PLAYERS = [
    FideRow("999000001", "Peña, Ana", "COL", "f", "WIM", 2105, 2004),
    FideRow("999000002", "Mora & Gil, Luis", "COL", "m", None, None, None),
]
FORMS = {
    "combined": COMBINED.encode(),
    "marked": COMBINED.encode("utf-8-sig"),
    "windows": COMBINED.encode("cp1252"),
    "padded by bytes": COMBINED.replace("Ana ", "Ana").encode(),
    "standard": STANDARD.encode(),
    "xml": XML.encode(),
    "csv": "\n".join(map(";".join, EXTRACT)).encode(),
}


def zipped(data, name="players_list_foa.txt"):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data, progress=lambda done, total: None):
        (tmp_path / "list").write_bytes(data)
        return list(read_fide_list(tmp_path / "list", progress))

    return read


@pytest.mark.parametrize("pack", [bytes, zipped])
@pytest.mark.parametrize("form", FORMS)
def test_every_layout_gives_the_same_players(read, form, pack):
    assert read(pack(FORMS[form])) == PLAYERS


def test_an_excel_extract_is_read(read):
    assert read(workbook(A=EXTRACT)) == PLAYERS


@pytest.mark.parametrize("form", ["combined", "xml"])
def test_records_survive_the_edges_of_blocks_and_progress_reaches_the_end(read, form, monkeypatch):
    monkeypatch.setattr(fide, "BLOCK_BYTES", 290)
    steps = []
    assert read(zipped(FORMS[form]), lambda *step: steps.append(step)) == PLAYERS
    assert steps[0] == (290, len(FORMS[form]))
    assert steps[-1] == (len(FORMS[form]), len(FORMS[form]))


def test_a_doubtful_cell_is_listed_and_the_player_kept(read):
    defect, ana, _ = read(COMBINED.replace("2105", "21x5").encode())
    assert (defect, ana.rating) == (CellDefect("rating.doubtful", 2, "Rating", "21x5", False), None)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (FORMS["combined"][:-60], "fide.cut_off"),
        (FORMS["xml"][:-20], "fide.cut_off"),
        (zipped(COMBINED)[:-30], "fide.cut_off"),
        (b"<playerslist></playerslist>", "fide.empty"),
        (zipped(STANDARD, "blitz_rating_list.txt"), "fide.not_standard"),
        (b"<html>Not found</html>", "fide.not_a_list"),
        (b"id;nombre;elo\n1;Ana;1850", "fide.not_a_list"),
        (b"", "fide.not_a_list"),
    ],
)
def test_a_wrong_or_cut_off_file_is_refused(read, data, code):
    with pytest.raises(UnreadableList, match=code):
        read(data)

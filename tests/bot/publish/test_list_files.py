import json
from dataclasses import replace

import pytest

from bot.desk.ratings import ListRow
from bot.publish.fide_layout import write_fide_list
from bot.publish.files import list_file
from bot.sheets.players import read_players
from storage import lists
from tests.federation import PLAYERS

ANA = ListRow(1, "507", "Rojas Peña, Ana", 1850, 7, None, "Mayores", "f", "WFM", "Valle", "999000001")
FIDE_HEADER = (
    "ID Number      Name                                                         Fed Sex Tit  WTit OTit           "
    "FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)


def exported(federation, format):
    with federation.desk.reading() as work:
        return list_file(work, lists.latest(work.db), format)


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_our_own_import_reads_a_list_back(federation_with, format, language):
    players = [replace(PLAYERS[0], fide_id="999000001", title="WFM"), *PLAYERS[1:5]]
    file = exported(federation_with(players=players, language=language), format)

    sheet = read_players(file.data)

    assert (file.name, list(sheet.defects)) == (f"elo-2026-Q3.{format}", [])
    assert {(row.id, row.name, row.rating) for row in sheet.rows} == {
        (p.id, p.name, p.rating) for p in players
    }
    ana = next(row for row in sheet.rows if row.id == "1001")
    assert (ana.fide_id, ana.title, ana.sex, ana.liga, ana.birth) == ("999000001", "WFM", "f", "Valle", None)


def test_json_names_each_field(federation_with):
    data = json.loads(exported(federation_with(players=PLAYERS[:1]), "json").data)

    assert (data["list"], data["kind"], data["in_force_from"]) == ("2026-Q3", "imported", "2026-07-13")
    assert data["players"][0].items() >= {"id": "1001", "name": "Rojas Peña, Ana", "rating": 1850}.items()


def test_the_rating_file_has_fides_columns_and_no_birth_year():
    header, line, end = write_fide_list([ANA]).decode("ascii").split("\r\n")

    assert (header, len(line), end) == (FIDE_HEADER, 162, "")
    cells = [line[:15], line[15:76], line[80:84], line[84:89], line[113:119], line[119:123], line[152:158]]
    assert [cell.strip() for cell in cells] == ["0507", "Rojas Pena, Ana", "F", "WFM", "1850", "7", "0000"]


@pytest.mark.parametrize("name", ["Łukasz Weiß", "Muy Largo " * 20, "Dos\nLíneas", "王, 小明"])
def test_no_name_moves_the_columns(name):
    line = write_fide_list([replace(ANA, name=name)]).split(b"\r\n")[1]

    assert (len(line), line[113:117]) == (162, b"1850")


def test_an_id_too_long_for_its_column_is_left_out_rather_than_cut():
    assert write_fide_list([replace(ANA, id="1" * 15)]).count(b"\n") == 1

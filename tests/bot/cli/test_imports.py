import pytest

from storage import players
from tests.federation import a_tournament, escalafon, files_of
from tests.reports import NEWCOMER, with_player

SHEET = """Listado ficticio de la federación;;;

Elo;NOMBRE;Nacimiento;ID
1.850;Rojas Peña, Ana;14/03/1995;1001
1450;Mora Díaz, Luis;1980;1002
;Gil Paz, Eva;ayer;1003
"""


def imported(tmp_path, text, *options):
    (tmp_path / "sheet.csv").write_bytes(text.encode("cp1252"))
    return escalafon(
        tmp_path / "data",
        "import",
        "players",
        tmp_path / "sheet.csv",
        "--as-of",
        "2026-07-13",
        "--json",
        *options,
    )


def ratings(tmp_path):
    found = (escalafon(tmp_path / "data", "elo", id, "--json").json["matches"] for id in (1001, 1002, 1003))
    return [match["rating"] for matches in found for match in matches]


def test_a_sheet_as_people_keep_it_loads_and_lists_its_doubtful_cells(tmp_path, clock):
    ran = imported(tmp_path, SHEET)

    assert (ran.status, ran.json["added"], ran.json["raised"]) == (0, 3, 1)
    assert [(each["row"], each["column"]) for each in ran.json["defects"]] == [(6, "Nacimiento")]
    assert ratings(tmp_path) == [1850, 1450, None]


def test_a_second_import_changes_nothing(tmp_path, clock):
    imported(tmp_path, SHEET)

    again = imported(tmp_path, SHEET).json

    assert (again["added"], again["updated"], again["unchanged"]) == (0, 0, 3)


@pytest.mark.parametrize(
    ("text", "options", "status"), [(SHEET, ("--dry-run",), 0), (SHEET.replace("1450", "14500"), (), 2)]
)
def test_a_dry_run_or_a_doubtful_rating_stores_nothing(tmp_path, clock, text, options, status):
    assert (imported(tmp_path, text, *options).status, ratings(tmp_path)) == (status, [])


def test_an_id_that_the_desk_gave_to_a_newcomer_cannot_be_imported_for_someone_else(federation, tmp_path):
    federation.mail(files=files_of(with_player(a_tournament(), 12, NEWCOMER)))
    (tmp_path / "more.csv").write_text("id;nombre;elo\n1121;Otra Persona, Eva;1700\n")

    ran = federation.cli("import", "players", tmp_path / "more.csv", "--as-of", "2026-07-13", "--json")

    assert (ran.status, [each["code"] for each in ran.json["defects"]]) == (2, ["id.taken"])


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("kind", "options"), [("players", ("--as-of", "2026-07-13")), ("arbiters", ()), ("fide", ())]
)
def test_each_template_imports_as_it_is(tmp_path, kind, options, suffix):
    file = tmp_path / f"template.{suffix}"
    escalafon(tmp_path / "data", "import", "template", kind, "--out", file)

    ran = escalafon(tmp_path / "data", "import", kind, file, *options, "--json")

    assert (ran.status, ran.json["defects"]) == (0, [])


@pytest.mark.parametrize(
    "text",
    [
        "<playerslist><player><fideid>x</fideid><name>Sin Número</name></player></playerslist>",
        "<playerslist><player><id>4400001</id><nombre>Otro Formato</nombre></player></playerslist>",
        "<playerslist></playerslist>",
        "id fide;nombre;elo\n",
        "id fide;nombre;elo\nTotal;;\n",
        "id fide;nombre;elo\nx;Sin Número;2000\n",
    ],
)
def test_a_fide_file_that_yields_no_player_is_refused_and_the_stored_list_stays(federation, tmp_path, text):
    file = tmp_path / "fide.txt"
    file.write_text("id fide;nombre;elo\n4400999;Kovalenko Ruiz, Iván;2200\n")
    federation.cli("import", "fide", file)
    file.write_text(text)

    assert federation.cli("import", "fide", file).status == 2
    with federation.desk.reading() as work:
        assert players.count_fide_players(work.db) == 1

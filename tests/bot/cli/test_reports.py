import csv

import pytest

from tests.federation import MARTA, SECRETARY, a_tournament, escalafon, files_of
from tests.shared import SHARED, needs_shared


@pytest.fixture
def report(tmp_path):
    for name, data in files_of(a_tournament()).items():
        (tmp_path / name).write_bytes(data)
    return [tmp_path / name for name in ("cuadro.trf", "partidas.pgn", "recibo.pdf")]


@pytest.mark.parametrize(
    ("end", "due"),
    [
        ("2026-10-04", "2026-10-07"),
        ("2026-10-11", "2026-10-15"),
        ("2026-03-31", "2026-04-07"),
        ("2026-07-08", "2026-07-14"),
        ("2026-12-30", "2027-01-05"),
    ],
)
def test_deadline_gives_the_worked_due_dates(tmp_path, end, due):
    answer = escalafon(tmp_path, "deadline", end, "--sent", f"{due}T23:59", "--json").json

    assert (answer["due"], answer["fine"]) == (due, 0)


@pytest.mark.parametrize(
    ("sent", "fine"), [("2026-10-08T04:59Z", 0), ("2026-10-08T05:00Z", 437_726), ("2027-01-02", None)]
)
def test_deadline_counts_bogotas_days(tmp_path, sent, fine):
    answer = escalafon(tmp_path, "deadline", "2026-10-04", "--sent", sent, "--json").json

    assert (answer["cutoff"], answer["fine"]) == ("2027-01-04", fine)


def test_check_works_with_no_settings_and_says_what_it_could_not_check(tmp_path, report):
    ran = escalafon(tmp_path / "new", "check", *report, "--sent", "2026-10-05T09:12", "--json")

    assert (ran.status, ran.json["case"], ran.json["sent"]) == (0, None, "2026-10-05T09:12:00-05:00")
    assert [each["code"] for each in ran.json["findings"]] == ["sender.unchecked", "identity.unchecked"]
    assert escalafon(tmp_path / "new", "cases").status == 1


def test_check_submit_and_mail_agree(federation_with, report):
    by_command, by_mail = federation_with(), federation_with()
    options = ("--declare", "tipo: irt", "--json")

    checked = by_command.cli("check", *report, *options).json
    submitted = by_command.cli("submit", *report, "--from", MARTA.upper(), *options).json
    by_mail.mail(files={path.name: path.read_bytes() for path in report}, text="tipo: irt")

    keys = ("verdict", "type", "due", "fine", "players")
    assert (
        [checked[key] for key in keys]
        == [submitted[key] for key in keys]
        == [by_mail.case()[key] for key in keys]
    )
    assert (submitted["case"], submitted["type"]) == ("2026-0001", "irt")
    assert by_command.settle().to(MARTA).copies == (SECRETARY,)


def test_another_verdict_exits_with_1(federation, report):
    ran = federation.cli("submit", *report[1:], "--from", MARTA, "--json")

    assert (ran.status, ran.json["case"], ran.json["findings"][0]["code"]) == (1, None, "crosstable.missing")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("check", "no-such.trf"), "«no-such.trf»: no existe"),
        (("inspect", "."), "es una carpeta"),
        (("deadline", "ayer"), "«ayer» no es una fecha"),
        (("deadline", "9999-12-31"), "no es una fecha"),
        (("submit", "x", "--from", "marta"), "no es una dirección"),
        (("serve",), "ningún canal"),
    ],
)
def test_bad_usage_names_its_cause_and_exits_with_2(tmp_path, arguments, cause):
    ran = escalafon(tmp_path, *arguments)

    assert ran.status == 2 and cause in ran.text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "está vacío"),
        (b"%PDF-1.4 cortado", "incompleto o dañado"),
        (bytes(range(256)), "No se reconoce"),
    ],
)
def test_inspect_names_a_bad_file_and_the_cause(tmp_path, data, cause):
    (tmp_path / "malo.dat").write_bytes(data)

    ran = escalafon(tmp_path, "inspect", tmp_path / "malo.dat")

    assert ran.status == 2 and "«malo.dat»" in ran.text and cause in ran.text


def test_the_desk_speaks_english_by_setting(federation_with, report):
    assert (
        federation_with(language="en").cli("submit", *report, "--from", MARTA).text.startswith("✅ Accepted")
    )


@needs_shared
@pytest.mark.parametrize(
    ("kind", "columns"),
    [
        ("trf", ("players", "rounds", "played_games")),
        ("pgn", ("games", "legal_games", "plies")),
        ("mail", ("automatic", "attachments")),
    ],
)
def test_inspect_agrees_with_the_manifest_on_every_sample(tmp_path, kind, columns):
    folder = SHARED / "samples" / kind
    rows = list(csv.DictReader((folder / "manifest.tsv").read_text("utf-8").splitlines(), delimiter="\t"))

    def as_listed(value):
        return "|".join(each["name"] for each in value) if isinstance(value, list) else str(value).lower()

    read = [escalafon(tmp_path, "inspect", folder / row["file"], "--json").json for row in rows]

    assert [[each["kind"], *(as_listed(each[column]) for column in columns)] for each in read] == [
        [kind, *(row[column] for column in columns)] for row in rows
    ]


def test_a_command_brings_a_site_that_exists_up_to_date(federation, report):
    federation.cli("site")

    federation.cli("submit", *report, "--from", MARTA)

    assert [path.suffix for path in sorted((federation.data / "site").rglob("2026-0001.*"))] == [
        ".html",
        ".json",
        ".pgn",
    ]

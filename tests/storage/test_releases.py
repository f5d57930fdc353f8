"""Today's code on the databases of earlier releases. The expected answers are those that each release gave."""

import gzip
import itertools
import json
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import text

from bot.desk.work import Desk
from bot.settings import load_settings
from storage import blobs
from tests.bot.operations.contents import contents
from tests.federation import Federation, escalafon
from tests.storage.release import RELEASES, case_answers, elo_answers, exports, query
from tests.storage.test_migrations import differences

NAMES = sorted(file.stem for file in RELEASES.glob("*.json"))
DATABASES = ["sqlite", pytest.param("postgresql", marks=pytest.mark.servers)]


def unpack(name, target):
    target.write_bytes(gzip.decompress((RELEASES / f"{name}.sqlite3.gz").read_bytes()))
    return target


class Upgraded(Federation):
    """A release's database and settings under today's code, at the moment when it was left."""

    def __init__(self, name, folder, clock, database_url):
        self.data, self.clock, self._keys = folder / "data", clock, itertools.count(1_000_000)
        self.answers = json.loads((RELEASES / f"{name}.json").read_text("utf-8"))
        self.original = unpack(name, folder / "original")
        clock.move_to(self.answers["at"])
        self.data.mkdir()
        settings = (RELEASES / f"{name}.toml").read_text("utf-8")
        if database_url:
            (self.data / "escalafon.toml").write_text(f'database_url = "{database_url}"\n{settings}', "utf-8")
            restored = self.cli("restore", self.original, "--moved")
            assert restored.status == 0, restored.text
        else:
            (self.data / "escalafon.toml").write_text(settings, "utf-8")
            unpack(name, self.data / "escalafon.sqlite3")
        self.desk = Desk(load_settings(self.data))

    def assert_same_ratings(self):
        accepted = {n: case for n, case in self.answers["cases"].items() if case["verdict"] == "accepted"}
        for number, case in case_answers(self, accepted).items():
            assert (number, case["verdict"], case["players"]) == (
                number,
                "accepted",
                accepted[number]["players"],
            )
        assert elo_answers(self, self.answers["elo"]) == self.answers["elo"]
        assert exports(self, self.answers["lists"]) == self.answers["lists"]


@pytest.fixture(params=DATABASES)
def upgraded(name, request, tmp_path, clock):
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    federation = Upgraded(name, tmp_path, clock, url)
    with closing(federation.desk):
        yield federation


def lost_rows(original, database):
    """The primary keys of the original that the database lacks, by table."""
    lost = {}
    tables = query(
        original, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
    )
    with database.engine.connect() as connection:
        for (table,) in tables:
            key = query(original, f"SELECT name FROM pragma_table_info('{table}') WHERE pk")
            sql = "SELECT {} FROM {}".format(", ".join(f'"{column}"' for (column,) in key), f'"{table}"')
            kept = {
                tuple(str(value) if isinstance(value, date) else value for value in row)
                for row in connection.execute(text(sql))
            }
            lost[table] = set(query(original, sql)) - kept
    lost["state"].discard(("backup.made_at",))  # it marks the file as a backup, and restoring drops it
    return {table: keys for table, keys in lost.items() if keys}


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_whole(upgraded):
    database = upgraded.desk.database

    assert (differences(database), lost_rows(upgraded.original, database)) == ([], {})
    assert all(blobs.digest(data) == sha256 for sha256, data in contents(database)["blob"])
    assert upgraded.cli("backup", upgraded.data / "copy").status == 0
    assert query(upgraded.data / "copy", "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("name", NAMES)
def test_it_gives_the_same_verdicts_and_ratings_and_shows_every_case(upgraded):
    cases = upgraded.answers["cases"]

    assert case_answers(upgraded, cases) == cases
    upgraded.assert_same_ratings()
    for number, case in cases.items():
        assert case["name"] in upgraded.cli("case", number).text


@pytest.mark.parametrize("name", NAMES)
def test_a_sweep_moves_no_rating_and_the_next_list_is_the_one_that_the_release_would_publish(upgraded):
    expected = upgraded.answers["next_list"]

    upgraded.sweep()
    upgraded.assert_same_ratings()
    published = upgraded.at(expected["at"]).cli("list", "final", expected["name"])

    assert published.status == 0, published.text
    assert exports(upgraded, [expected["name"]]) == {expected["name"]: expected["players"]}


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith("fecodaz")])
def test_an_accepted_case_keeps_its_ratings_when_it_is_touched(upgraded, tmp_path):
    owners = dict(
        query(upgraded.original, "SELECT number, owner FROM report_case WHERE verdict = 'accepted'")
    )
    waiting = [number for number in owners if upgraded.case(number)["correction"]]

    for number, owner in owners.items():
        upgraded.cli("case", number, "--files", tmp_path / number)
        *_, games = sorted((tmp_path / number).glob("*.pgn"))
        upgraded.mail(owner, {"otra-vez.pgn": games.read_bytes() + b"\n"}, subject=number)
    for owner in set(owners.values()):
        upgraded.cli("arbiter", owner, "--remove")
    for number in owners:
        upgraded.cli("decide", number, "paid", "fee")
    upgraded.sweep()

    # The release left a merged record's ID in its verdicts. A new version names the record that was kept.
    kept = dict(query(upgraded.original, "SELECT id, merged_into FROM player WHERE merged_into IS NOT NULL"))
    for number in owners:
        for player in upgraded.answers["cases"][number]["players"]:
            player["id"] = kept.get(player["id"], player["id"])
    upgraded.assert_same_ratings()
    assert [number for number in owners if upgraded.case(number)["correction"]] == waiting


def test_the_first_database_which_has_no_settings_opens_whole(tmp_path, clock):
    clock.move_to("2026-10-20T15:00:00+00:00")
    unpack("0001", tmp_path / "escalafon.sqlite3")

    with closing(Desk(load_settings(tmp_path))) as desk:
        assert differences(desk.database) == []
        assert lost_rows(unpack("0001", tmp_path / "original"), desk.database) == {}
    cases = [escalafon(tmp_path, "case", number, "--json").json for number in ("2026-0001", "2026-0002")]
    assert [case["verdict"] for case in cases] == ["accepted", "incomplete"]
    assert len(cases[0]["players"]) == 12

"""The migration that clears FIDE IDs, on rows such as the first schema's release wrote."""

import json
from contextlib import closing
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from storage import migrate
from storage.database import Database, sqlite_url
from tests.federation import REAL_SERVERS

NOW = datetime(2026, 10, 5, tzinfo=UTC)
CARD, BORN = "16789231", "1990-05-14"
BLANKS = {int: 0, bool: False, str: "", bytes: b"", datetime: NOW}


class Past:
    """Each method leaves what that action left: the rows, one revision and the news."""

    def __init__(self, database):
        migrate.migrate(database, "0001")
        self.database, self.tables, self.revision, self.cases = database, sa.MetaData(), 0, 0
        self.tables.reflect(database.engine)
        self.add("state", key="players.revision", value=0)
        self.add("rating_list", id=1, kind="imported")
        self.imports({"1": {}, "2": {}})

    def run(self, statement):
        with self.database.writing() as db:
            found = db.connection().execute(statement)
            return found.all() if found.returns_rows else None

    def add(self, table, /, **values):
        columns = self.tables.tables[table].columns
        needed = [each for each in columns if not each.nullable and each.name != "id"]
        blanks = {
            each.name: [] if isinstance(each.type, sa.JSON) else BLANKS[each.type.python_type]
            for each in needed
        }
        self.run(self.tables.tables[table].insert().values(blanks | values))

    def save(self, changes):
        player, state = self.tables.tables["player"], self.tables.tables["state"]
        self.revision += bool(changes)
        self.run(state.update().values(value=self.revision))
        for id, fields in changes.items():
            if not self.run(player.select().where(player.c.id == id)):
                self.add("player", id=id, name="Rojas Peña, Ana María", born=BORN)
            self.run(player.update().where(player.c.id == id).values(revision=self.revision, **fields))

    def imports(self, added):
        self.save(added)
        for id in added:
            self.add("list_entry", list_id=1, player_id=id)
        self.add("news", topic="list", key="1")

    def edits(self, id, **fields):
        self.save({id: fields | {"origin_case": None}})
        self.add("news", topic="players", players=[id])

    def accepts(self, id, *, fills, new=False, by_name=False):
        """A crosstable whose one row gives this player the number CARD."""
        case = self.cases = self.cases + 1
        self.add("report_case", id=case, number=str(case))
        self.add("message", id=case, key=str(case))
        self.add("blob", sha256=str(case))
        self.add("piece", id=case, message_id=case, sha256=str(case), kind="trf")
        self.add("case_piece", case_id=case, piece_id=case)
        row = {"number": 1, "id": CARD, "birth": {"year": 1990, "day": BORN}}
        self.add("blob_reading", sha256=str(case), reading=json.dumps({"crosstable": {"entrants": [row]}}))
        findings = [{"code": "identity.by_name", "facts": {"id": id}}] if by_name else []
        outcome = {"findings": findings, "players": [{"row": 1, "id": id, "is_new": new}]}
        self.add("case_version", case_id=case, verdict="accepted", outcome=json.dumps(outcome))
        self.save({id: fills | ({"origin_case": case} if new else {})} if fills else {})
        self.add("news", topic="event", key=str(case), players=[id])

    def merges(self, kept, absorbed):
        self.save({kept: {"fide_id": CARD}, absorbed: {"merged_into": kept}})
        self.add("merge", kept_id=kept, absorbed_id=absorbed, filled=["fide_id"])
        self.add("news", topic="players", players=[kept, absorbed])

    def holders_after_upgrade(self):
        migrate.migrate(self.database)
        return [
            id for (id,) in self.run(sa.text("SELECT id FROM player WHERE fide_id IS NOT NULL ORDER BY id"))
        ]


@pytest.fixture
def past(tmp_path):
    postgres = REAL_SERVERS.get("postgres")
    with closing(Database(postgres.database_of(tmp_path) if postgres else sqlite_url(tmp_path))) as database:
        yield Past(database)


NUMBER = {"fide_id": CARD}


def test_a_newcomers_number_is_cleared_and_the_site_and_the_index_are_told(past):
    past.accepts("9", fills=NUMBER, new=True)

    assert past.holders_after_upgrade() == []
    news, state, player = (past.tables.tables[name] for name in ("news", "state", "player"))
    assert past.run(sa.select(news.c.topic, news.c.players).order_by(news.c.id))[-1] == ("players", ["9"])
    assert past.run(sa.select(state.c.value).where(state.c.key == "players.revision")) == [(3,)]
    assert past.run(sa.select(player.c.id).where(player.c.revision == 3)) == [("9",)]


def test_a_number_that_filled_an_imported_players_blank_is_cleared(past):
    past.accepts("1", fills=NUMBER)
    past.imports({"3": {}})

    assert past.holders_after_upgrade() == []


@pytest.mark.parametrize(("id", "how"), [("9", {"new": True}), ("1", {"by_name": True})])
def test_an_officers_edit_of_something_else_confirms_nothing(past, id, how):
    past.accepts(id, fills=NUMBER, **how)
    past.edits(id, liga="Cauca")

    assert past.holders_after_upgrade() == []


def test_an_imported_number_that_a_crosstable_repeats_stays(past):
    past.accepts("1", fills={"born": BORN})
    past.imports({"3": NUMBER})
    past.accepts("3", fills={})

    assert past.holders_after_upgrade() == ["3"]


def test_an_officers_number_stays(past):
    past.edits("1", **NUMBER)
    past.accepts("1", fills={})
    past.accepts("9", fills=NUMBER, new=True)
    past.edits("9", fide_id="4400001")

    assert past.holders_after_upgrade() == ["1", "9"]


def test_in_a_register_with_numbers_and_no_birth_dates_the_case_filled_the_date(past):
    past.imports(
        {id: {"fide_id": f"440000{id}", "born": None} for id in "345"} | {"6": NUMBER | {"born": None}}
    )
    past.accepts("1", fills={"born": BORN})
    past.accepts("6", fills={"born": BORN})

    assert past.holders_after_upgrade() == ["3", "4", "5", "6"]


@pytest.mark.parametrize(
    ("name", "holders"),
    [("Rojas Pena, Ana Maria", ["9"]), ("Rojas, Ana", ["9"]), ("Rojas Pena, Luis", []), ("Smith, Ana", [])],
)
def test_fides_list_confirms_a_number_under_that_name_only(past, name, holders):
    past.accepts("9", fills=NUMBER, new=True)
    past.add("fide_player", fide_id=CARD, name=name)

    assert past.holders_after_upgrade() == holders


def test_a_merges_copy_of_a_crosstables_number_is_cleared(past):
    past.accepts("9", fills=NUMBER, new=True)
    past.merges("1", "9")

    assert past.holders_after_upgrade() == []


def test_a_merges_copy_of_an_imported_number_stays(past):
    past.imports({"3": NUMBER})
    past.accepts("9", fills={"born": BORN}, new=True)
    past.merges("9", "3")

    assert past.holders_after_upgrade() == ["3", "9"]

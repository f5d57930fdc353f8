"""Clears the FIDE IDs that a crosstable gave and FIDE's list does not confirm: they may be identity cards.

No column says where a number came from. It is traced to a crosstable when one of the player's own rows
carries it and one of these holds:

- the player is a newcomer whom no import or officer has touched;
- the row registered the player, or had to be matched by name, so the number was not on record before;
- the last to write the record was an accepted case, which writes only to fill a blank.
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from difflib import SequenceMatcher
from typing import Any

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0004", "0003"

_FROM_A_CROSSTABLE = re.compile(r"[0-9]{6,9}")  # no other number was taken from one
_REVISION = "players.revision"


def _rows(query: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(query), values)


def _loaded(value: Any) -> Any:
    """SQLite gives a JSON column as text."""
    return json.loads(value) if isinstance(value, str) else value


@dataclass
class _Sighting:
    """What a player's accepted cases show of the number on their record."""

    carried: bool = False
    was_not_on_record: bool = False
    was_on_fides_list: bool = False
    gave_birth: bool = False
    beside_a_newcomer: bool = False  # written in one step with a case's newcomer, so by that case


def _crosstable_rows(case_id: int) -> list[dict[str, Any]]:
    readings = _rows(
        "SELECT reading FROM case_piece JOIN piece ON piece.id = piece_id"
        " JOIN blob_reading ON blob_reading.sha256 = piece.sha256 WHERE case_id = :case AND kind = 'trf'",
        case=case_id,
    )
    tables = [json.loads(reading).get("crosstable", {}) for reading in readings.scalars()]
    return [entrant for table in tables for entrant in table.get("entrants", ())]


def _accepted_outcomes() -> Iterator[tuple[int, dict[str, Any]]]:
    """Oldest first, and one in memory at a time. A case that was voided since wrote its numbers too."""
    versions = (
        "SELECT case_id, version FROM case_version WHERE verdict = 'accepted' ORDER BY at, case_id, version"
    )
    one = "SELECT outcome FROM case_version WHERE case_id = :case AND version = :version"
    for case_id, version in _rows(versions).all():
        yield case_id, json.loads(_rows(one, case=case_id, version=version).scalar_one())


def _sightings(holders: dict[str, Any]) -> dict[str, _Sighting]:
    by_cases = set(
        map(tuple, _rows("SELECT origin_case, revision FROM player WHERE origin_case IS NOT NULL"))
    )
    sightings: defaultdict[str, _Sighting] = defaultdict(_Sighting)
    for case_id, outcome in _accepted_outcomes():
        theirs = [each for each in outcome.get("players", ()) if each.get("id") in holders]
        rows = defaultdict(list)
        for row in _crosstable_rows(case_id) if theirs else ():
            rows[row["number"]].append(row)
        by_name = {each["facts"]["id"] for each in outcome["findings"] if each["code"] == "identity.by_name"}
        for each in theirs:
            player, seen = holders[each["id"]], sightings[each["id"]]
            seen.gave_birth |= any(row.get("birth") for row in rows[each["row"]])
            seen.beside_a_newcomer |= (case_id, player.revision) in by_cases
            if any(row.get("id") == player.fide_id for row in rows[each["row"]]):
                seen.carried = True
                seen.was_not_on_record |= each.get("is_new", False) or player.id in by_name
                seen.was_on_fides_list |= each.get("source") == "fide_list"
    return sightings


def _last_written_by_a_case(register: dict[str, Any], sightings: dict[str, _Sighting]) -> set[str]:
    """Those whose revision is above any that an import or an officer can have given them.

    Every write takes the next revision and leaves news, so its revision is at most its place in the news.
    """
    edited_at: dict[str, int] = {}
    played_at: defaultdict[str, list[int]] = defaultdict(list)
    imports: defaultdict[str, list[int]] = defaultdict(list)
    for place, (topic, key, ids) in enumerate(
        _rows("SELECT topic, key, players FROM news ORDER BY id"), start=1
    ):
        if topic == "list":
            imports[key].append(place)
        elif topic == "players":
            edited_at |= dict.fromkeys(_loaded(ids), place)
        else:
            for id in sightings.keys() & _loaded(ids):
                played_at[id].append(place)

    first_list: dict[str, str] = {}
    lowest: dict[str, int] = {}  # by list: the first import's revision, kept by anyone untouched since
    for id, list_id in _rows(
        "SELECT player_id, min(list_id) FROM list_entry JOIN rating_list ON rating_list.id = list_id"
        " WHERE kind = 'imported' GROUP BY player_id"
    ):
        key = first_list[id] = str(list_id)
        if register[id].origin_case is None and id not in edited_at:
            lowest[key] = min(register[id].revision, lowest.get(key, register[id].revision))

    def is_a_cases(id: str) -> bool:
        key, edited = first_list.get(id, ""), edited_at.get(id, 0)
        before = [place for place in imports[key] if place < played_at[id][0]]
        imported = min(before[0], lowest.get(key, before[0])) if len(before) == 1 else max(before, default=0)
        is_later = sightings[id].beside_a_newcomer or register[id].revision > max(edited, imported)
        return is_later and edited < played_at[id][-1]

    return set(filter(is_a_cases, list(played_at)))


def _lacks_births_more_than_numbers(register: dict[str, Any], sightings: dict[str, _Sighting]) -> bool:
    """A case that fills a blank may have filled the birth date. The office's other records show which is likelier."""
    kinds = Counter(
        (bool(player.fide_id), len(player.born or "") > len("1990"))
        for id, player in register.items()
        if player.origin_case is None and not (id in sightings and sightings[id].carried)
    )
    return kinds[True, False] >= max(1, kinds[False, True])


def _words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return [
        word for word in re.findall("[a-z]+", plain) if word not in ("de", "del", "la", "las", "los", "y")
    ]


def _within(some: list[str], others: list[str]) -> bool:
    return bool(some) and all(
        any(a.startswith(b) or b.startswith(a) or SequenceMatcher(None, a, b).ratio() >= 0.8 for b in others)
        for a in some
    )


def _same_name(ours: str, theirs: str) -> bool:
    """One name's words lie within the other's, or both have the same first surname and first given name."""
    shorter, longer = sorted((_words(ours), _words(theirs)), key=len)
    firsts = [[word for side in name.split(",") for word in _words(side)[:1]] for name in (ours, theirs)]
    return _within(shorter, longer) or (len(firsts[0]) == 2 and firsts[0] == firsts[1])


def _traced(register: dict[str, Any]) -> set[str]:
    holders = {id: each for id, each in register.items() if _FROM_A_CROSSTABLE.fullmatch(each.fide_id or "")}
    sightings = _sightings(holders) if holders else {}
    if not sightings:
        return set()
    by_a_case = _last_written_by_a_case(register, sightings)
    may_be_births = _lacks_births_more_than_numbers(register, sightings)
    copied_from = {
        kept: absorbed
        for kept, absorbed, filled in _rows(
            "SELECT kept_id, absorbed_id, filled FROM merge WHERE undone_at IS NULL"
        )
        if "fide_id" in _loaded(filled) and register[kept].fide_id == register[absorbed].fide_id
    }

    def is_traced(id: str) -> bool:
        while id in copied_from:
            id = copied_from[id]
        seen = sightings.get(id, _Sighting())
        filled = id in by_a_case and not (seen.gave_birth and may_be_births)
        is_own = register[id].origin_case is not None or (seen.carried and (seen.was_not_on_record or filled))
        return is_own and not seen.was_on_fides_list

    return set(filter(is_traced, holders))


def upgrade() -> None:
    register = {
        row.id: row for row in _rows("SELECT id, name, born, fide_id, origin_case, revision FROM player")
    }
    cleared = []
    for id in sorted(_traced(register)):
        listed = _rows("SELECT name FROM fide_player WHERE fide_id = :id", id=register[id].fide_id).scalar()
        if not (listed and _same_name(register[id].name, listed)):
            cleared.append(id)
    if not cleared:
        return

    # The name index follows the revision, and the site the news.
    state = sa.table("state", sa.column("key"), sa.column("value", sa.JSON()))
    news = sa.table(
        "news",
        sa.column("at", sa.DateTime(timezone=True)),
        sa.column("topic"),
        sa.column("key"),
        sa.column("players", sa.JSON()),
    )
    connection = op.get_bind()
    newest = connection.execute(sa.select(state.c.value).where(state.c.key == _REVISION)).scalar_one() + 1
    connection.execute(state.update().where(state.c.key == _REVISION).values(value=newest))
    connection.execute(
        sa.text("UPDATE player SET fide_id = NULL, revision = :newest WHERE id = :id"),
        [{"id": id, "newest": newest} for id in cleared],
    )
    connection.execute(news.insert().values(at=datetime.now(UTC), topic="players", key="", players=cleared))

"""What a restore carries over from the database that it replaces: erasures, hidden pages and published lists."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session

from bot.desk.work import Work
from bot.messages.personal import ERASED_NAME
from storage import aeac, erasure, follows, news, players, restores, state
from storage.aeac import ErasedName
from storage.news import Topic
from storage.players import Player
from storage.restores import ListKey, Seat

NEWCOMERS = "restore.newcomers"  # the seats of those who are yet to be hidden or erased again


@dataclass(frozen=True)
class Replaced:
    counters: dict[str, int]
    lists: set[ListKey]
    private: dict[str, bool]  # by ID, whether erased or only hidden
    newcomers: list[tuple[Seat, bool]]  # the same, for those whom the backup does not know
    name_marks: list[dict[str, str]]  # the hashes by which AEAC recognises an erased name


@dataclass(frozen=True)
class Kept:
    erased: list[str]
    hidden: list[str]
    lost_lists: list[ListKey]


def read(db: Session, backup: Session, now: datetime) -> Replaced:
    private, earlier = restores.privacy_requests(db), restores.last(db, now)
    unknown = private.keys() - players.by_ids(backup, private).keys()
    newcomers = [(seat, private[id]) for id in sorted(unknown) for seat in restores.seats_of(db, id)]
    lists = restores.published_lists(db).union(earlier.lost_lists if earlier else ())
    marks = [each.model_dump() for each in aeac.erased_names(db)]
    return Replaced(restores.counters(db), lists, private, [*_newcomers(db), *newcomers], marks)


def _newcomers(db: Session) -> list[tuple[Seat, bool]]:
    return [(Seat(*seat), erased) for seat, erased in state.get(db, NEWCOMERS, ())]


def _make_private(work: Work, records: Mapping[str, Player], erased: Mapping[str, bool]) -> None:
    if not records:
        return
    for record in records.values():
        record.hidden, record.origin_case = True, None
    players.save(work.db, *records.values())
    follows.end_for_players(work.db, list(records))
    erasure.erase(work.db, [each for id, each in records.items() if erased[id]], work.say(ERASED_NAME))
    news.add(work.db, work.now, Topic.PLAYERS, players=records)


def carry_over(work: Work, replaced: Replaced) -> Kept:
    """Into the restored database. An erased ID that it lacks gets a blank record, so that no import revives it."""
    from bot.desk.aeac.erasing import forgetting_names  # only a restore needs the other rulebook loaded

    db, private = work.db, replaced.private
    known = players.by_ids(db, private)
    blanks = {id: Player(id=id, name="") for id, erased in private.items() if erased and id not in known}
    undone = {id: each for id, each in known.items() if not each.hidden or (private[id] and not each.erased)}
    with forgetting_names(work, undone.values() if work.settings.rulebook == "aeac" else ()):
        _make_private(work, undone | blanks, private)
    for mark in replaced.name_marks:
        db.merge(ErasedName(**mark))
    if blanks:
        players.reserve_ids(db)
    if replaced.newcomers:
        state.put(db, NEWCOMERS, replaced.newcomers)
    if lost := sorted(replaced.lists - restores.published_lists(db)):
        restores.note(db, work.now, lost)
    ids = sorted(undone | blanks)
    return Kept([id for id in ids if private[id]], [id for id in ids if not private[id]], lost)


def hide_newcomers_again(work: Work) -> None:
    """A report that is read again after a restore registers its newcomers anew, under other IDs."""
    newcomers, left = _newcomers(work.db), []
    for seat, erased in newcomers:
        if (player := restores.player_at(work.db, seat)) is None:
            left.append((seat, erased))
        elif player.origin_case is not None:
            _make_private(work, {player.id: player}, {player.id: erased})
    if len(left) < len(newcomers):
        state.put(work.db, NEWCOMERS, left)

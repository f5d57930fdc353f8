"""Keeps an erased name from being public as a foreigner's, or from coming back with a result."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bot.desk.aeac import members, registry
from bot.desk.aeac.statements import spelling_of
from bot.desk.players import privacy
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages.reply import Reply
from core.aeac.names import all_pairs, resemble, telling_pairs, whole_mark
from storage import aeac, blobs, erasure
from storage.aeac import ErasedName
from storage.events import Event
from storage.players import Player


def _whole(name: str) -> str:
    return blobs.digest(f"={whole_mark(name)}".encode())


def _marks(pairs: Iterable[str]) -> set[str]:
    return {blobs.digest(pair.encode()) for pair in pairs}


class Erased:
    """The erased players, found by the hashes that are left of their names."""

    def __init__(self, work: Work) -> None:
        self._ids: defaultdict[str | None, set[str]] = defaultdict(set)
        for each in aeac.erased_names(work.db):
            self._ids[each.mark].add(each.player_id)
        self.traced = {id for ids in self._ids.values() for id in ids}
        for spelling, id in aeac.erased_spellings(work.db):
            self._ids[spelling].add(id)

    def named(self, name: str, spelling: str) -> set[str]:
        """Those who had just this name, or whom a result named just so."""
        return self._ids.get(_whole(name), set()) | self._ids.get(spelling, set())

    def hinted(self, name: str) -> set[str]:
        """Those who may be recognised in this name."""
        return {id for mark in _marks(all_pairs(name)) for id in self._ids.get(mark, ())}


def _forget(work: Work, record: Player, name: str) -> None:
    """`name` is the one that the erased record had."""
    db = work.db
    for mark in {_whole(name), *_marks(telling_pairs(name))}:
        db.merge(ErasedName(mark=mark, player_id=record.id))
    for question in aeac.answered_foreign(db):
        question.foreign = not resemble(question.name, name)
    theirs = {each for each in aeac.foreigners(db) if resemble(each, name)}
    games = aeac.with_foreigners(db, theirs)
    for seat in (seat for game in games for seat in game.seats if seat.foreigner in theirs):
        seat.spelling = seat.spelling or spelling_of(seat.foreigner)
        seat.foreigner = f"{record.name} {record.id}"
    for event_id in {each.game.event_id for each in games}:
        registry.announce(work, db.get_one(Event, event_id))


@contextmanager
def forgetting_names(work: Work, records: Iterable[Player]) -> Iterator[None]:
    """Goes around an erasure. The names of the records that it erases are kept out of results."""
    names = [(each, each.name) for each in records if not each.erased]
    yield
    for record, name in names:
        if record.erased:
            _forget(work, record, name)


def erase(work: Work, request: Request) -> Reply:
    """`/borrar`, which erases only by ID."""
    player = members.surviving(work, next(iter(request.args.upper().split()), ""))
    with forgetting_names(work, erasure.records_of(work.db, player) if player else []):
        return privacy.erase(work, request)

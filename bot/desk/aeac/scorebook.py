"""One event's games: each is recorded once, however often and in whatever form it is sent."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlmodel import col

from bot.desk.aeac import ledger, registry
from bot.desk.aeac.answer import Tally, correction_line, game_line
from bot.desk.aeac.names import Names, Person, Unusable
from bot.desk.aeac.statements import Statement
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from core.aeac.games import finishing_year
from storage import aeac
from storage.aeac import PostalGame, Seat, Seated
from storage.events import Event
from storage.inbox import Message
from storage.lists import ListKind

Place = tuple[bool, bool]  # whether White, and whether replaced


@dataclass(frozen=True)
class Told:
    statement: Statement
    people: dict[Place, Person]


@dataclass(eq=False)
class Slot:
    """One game: as it is stored, if it is, and all that this message says of it."""

    stored: Seated | None
    round: int | None
    finished: date | None
    told: list[Told] = field(default_factory=list)
    is_repeat: bool = False


def _seated(seat: Seat) -> str:
    return Person(seat.player_id, seat.foreigner).key


def _pairs(keys: Sequence[tuple[bool, str]]) -> list[tuple[str, str]]:
    """Each key is White's or not. A game with a substitution may be sent under either player's name."""
    return [(first, second) for white, first in keys if white for other, second in keys if not other]


class Scorebook:
    def __init__(self, work: Work, event: Event, message: Message, tally: Tally, year: int | None) -> None:
        """`year` is the one that the sender declares for games with no finishing date."""
        self._work, self._event, self._message, self._tally, self._year = work, event, message, tally, year
        self._stored = aeac.games(work.db, col(PostalGame.event_id) == event.id)
        foreigners = [seat.foreigner for each in self._stored for seat in each.seats if seat.foreigner]
        self._names = Names(work, event, message.id, foreigners)
        self._slots: dict[tuple[str, str], list[Slot]] = defaultdict(list)
        for each in self._stored:
            slot = Slot(each, each.game.round, each.game.finished)
            for pair in _pairs([(seat.white, _seated(seat)) for seat in each.seats]):
                self._slots[pair].append(slot)
        timeline = ledger.timeline(work)
        years = {kind: {int(each.name) for each in timeline if each.kind == kind} for kind in ListKind}
        self._imported_until = max(years[ListKind.IMPORTED] - years[ListKind.FINAL], default=0)
        self._closed = ledger.last_closed(work)

    def record(self, statements: Iterable[Statement]) -> None:
        slots: dict[Slot, None] = {}
        for statement in statements:
            try:
                if statement.white_halves is None:
                    self._wait(statement)
                else:
                    slots[self._place(statement)] = None
            except Unusable as why:
                self._tally.refuse(statement.label, why)
        before = {each.game.id: each for each in ledger.played(self._work, self._stored)}
        lines = {id: game_line(self._work.say, each) for id, each in before.items()}
        players = {seat.player_id for each in self._stored for seat in each.seats if seat.player_id}
        outcomes = {}
        for slot in slots:
            try:
                outcomes[slot] = self._apply(slot)
            except Unusable as why:
                for told in slot.told:
                    self._tally.refuse(told.statement.label, why)
        self._report(outcomes, lines)
        if any(outcome != "known" for outcome, _ in outcomes.values()):
            registry.announce(self._work, self._event, players)
            self._tally.notes += registry.list_warning(self._work, [self._event])

    def _wait(self, statement: Statement) -> None:
        self._tally.games["unfinished"].append((self._event.name, statement.label))
        if self._stored and (pair := self._names.known_pair(*statement.people[:2])):
            for slot in self._slots.get(pair, ()):
                if slot.stored and not slot.stored.game.void and slot.round in (None, statement.round):
                    self._tally.notes.append(self._work.say(texts.STILL_COUNTS, id=slot.stored.game.id))

    def _people(self, statement: Statement) -> dict[Place, Person]:
        say, people, doubts = self._work.say, {}, []
        for who in statement.people:
            try:
                people[who.white, who.replaced] = self._names.person(who)
            except Unusable as why:
                doubts.append(why)
        if doubts:
            for other in doubts[1:]:
                self._tally.refuse(statement.label, other)
            raise doubts[0]
        if len({person.key for person in people.values()}) < len(people):
            raise Unusable(say(texts.SAME_PLAYER))
        if not any(person.id for person in people.values()):
            raise Unusable(say(texts.NO_MEMBER))
        return people

    def _slots_of(self, pairs: Iterable[tuple[str, str]]) -> list[Slot]:
        return list(dict.fromkeys(slot for pair in pairs for slot in self._slots.get(pair, ())))

    def _place(self, statement: Statement) -> Slot:
        if statement.fault:
            raise Unusable(statement.fault)
        people = self._people(statement)
        pairs = _pairs([(white, person.key) for (white, _), person in people.items()])
        former = _pairs(
            [(white, key) for (white, _), each in people.items() for key in (each.key, *each.former)]
        )
        theirs = self._slots_of(pairs) or self._slots_of(former)
        fitting = theirs
        if statement.round:
            fitting = [each for each in theirs if each.round == statement.round] or [
                each for each in theirs if not each.round
            ]
        if len(fitting) > 1:
            fitting = [each for each in fitting if statement.finished and each.finished == statement.finished]
            if len(fitting) != 1:
                raise Unusable(self._work.say(texts.WHICH_GAME))
        slot = fitting[0] if fitting else Slot(None, None, statement.finished, is_repeat=bool(theirs))
        slot.round = slot.round or statement.round
        slot.told.append(Told(statement, people))
        for pair in pairs:
            if slot not in self._slots[pair]:
                self._slots[pair].append(slot)
        return slot

    def _finish(self, slot: Slot) -> tuple[date | None, int]:
        say, start = self._work.say, self._event.start
        finished = next((each.statement.finished for each in slot.told if each.statement.finished), None)
        sent = self._work.day_of(self._message.sent_at)
        began = max([start, *(each.statement.began or start for each in slot.told)])
        if finished is None and (game := slot.stored and slot.stored.game):
            # Only an earlier year corrects: a growing file sent with this year's must not move last year's games.
            if game.finished or not (self._year and began.year <= self._year < game.year):
                return game.finished, game.year
            year: int | None = self._year
        else:
            ended = min(sent, self._event.end or sent)
            year = finishing_year(finished, began, sent) or self._year or finishing_year(None, began, ended)
        if year is None:
            raise Unusable(say(texts.NO_END, first=began.year, last=sent.year))
        if (finished or date(year, 1, 1)) > max(sent, self._work.today):
            raise Unusable(say(texts.IN_THE_FUTURE))
        if (finished or date(year, 12, 31)) < start:
            raise Unusable(say(texts.BEFORE_START, start=start))
        if year <= self._imported_until:
            raise Unusable(say(texts.IN_IMPORT, year=year))
        return finished, year

    def _seats(self, slot: Slot) -> list[Seat]:
        """What a message leaves out, such as a substitution or a foreigner's rating, stays as it was."""
        old = {(seat.white, seat.replaced): seat for seat in slot.stored.seats} if slot.stored else {}
        seats = dict(old)
        for told in slot.told:
            for who in told.statement.people:
                place, person = (who.white, who.replaced), told.people[who.white, who.replaced]
                if (who.white, True) in seats and (who.white, True) not in told.people:
                    continue
                seat = seats.get(place)
                same = seat is not None and _seated(seat) == person.key
                reported = None if person.id else who.rating or (seat.reported if seat and same else None)
                if not (seat and same and seat.reported == reported):
                    foreigner = "" if person.id else person.name
                    seats[place] = Seat(
                        game_id=0,
                        white=who.white,
                        replaced=who.replaced,
                        player_id=person.id,
                        foreigner=foreigner,
                        reported=reported,
                    )
        return list(seats.values())

    def _apply(self, slot: Slot) -> tuple[str, bool]:
        """The outcome, and whether it changes a published year."""
        say, db, message = self._work.say, self._work.db, self._message
        statements = [each.statement for each in slot.told]
        if (
            len({each.white_halves for each in statements}) > 1
            or len({each.finished for each in statements} - {None}) > 1
        ):
            raise Unusable(say(texts.CONFLICT))
        (finished, year), seats, stored = self._finish(slot), self._seats(slot), slot.stored
        facts: dict[str, Any] = {
            "white_halves": statements[0].white_halves,
            "year": year,
            "finished": finished,
            "round": slot.round,
        }
        game = (
            stored.game if stored else PostalGame(event_id=self._event.id, stated_at=message.sent_at, **facts)
        )
        gone = [seat for seat in stored.seats if not any(seat is each for each in seats)] if stored else []
        differs = (game.white_halves, game.year, game.finished or finished) != (
            facts["white_halves"],
            year,
            finished,
        )
        corrected = stored is not None and (differs or bool(gone) or len(seats) > len(stored.seats))
        if game.void:
            raise Unusable(say(texts.VOIDED, id=game.id))
        if corrected and message.sent_at < game.stated_at:
            raise Unusable(say(texts.OLDER, id=game.id))
        after_list = (corrected or not stored) and min(year, game.year) <= self._closed
        if corrected:
            game.list_name = None
        game.sqlmodel_update(facts)
        if message.sent_at >= game.stated_at:
            game.stated_at, game.stated_by = message.sent_at, message.sender
        if with_moves := next((each for each in statements if each.moves), None):
            game.moves, game.fen = with_moves.moves, with_moves.fen or None
        if corrected or not stored:
            for seat in gone:
                db.delete(seat)
            db.add(game)
            db.flush()
            db.add_all(seat.sqlmodel_update({"game_id": game.id}) for seat in seats)
        slot.stored = Seated(game, seats)
        return "corrected" if corrected else "known" if stored else "recorded", after_list

    def _report(self, outcomes: dict[Slot, tuple[str, bool]], before: dict[int, str]) -> None:
        say, tally = self._work.say, self._tally
        games = ledger.played(self._work, [slot.stored for slot in outcomes if slot.stored])
        for (slot, (outcome, after_list)), game in zip(outcomes.items(), games, strict=True):
            line = game_line(say, game)
            if outcome == "corrected":
                line = correction_line(say, before[game.game.id], line)
            tally.games[outcome].append((self._event.name, line))
            if outcome != "known":
                tally.notes += self._notes(slot, game)
            else:  # a foreigner taken for another would hide a game
                tally.notes += [
                    who.note for told in slot.told for who in told.people.values() if who.note and not who.id
                ]
            if after_list:
                tally.after_list.append(f"{self._event.name}, {line}")
                tally.notes.append(say(texts.AFTER_LIST, year=self._closed))

    def _notes(self, slot: Slot, game: ledger.Played) -> Sequence[str]:
        say, id = self._work.say, game.game.id
        notes = [person.note for told in slot.told for person in told.people.values() if person.note]
        notes += [
            say(texts.NO_MOVES, id=id, fault=each.statement.bad_moves)
            for each in slot.told
            if each.statement.bad_moves
        ]
        notes += [say(texts.AGAIN, id=id)] if slot.is_repeat else []
        for side, result in zip((game.white, game.black), game.results(), strict=True):
            if side.player.id is None:
                notes.append(say(texts.FOREIGNER, name=side.player.name, rating=side.player.rating))
            elif side.replaced:
                notes.append(say(texts.COUNTS_FOR, id=id, name=result.player.name))
        return notes

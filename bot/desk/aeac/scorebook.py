"""One event's games: each is recorded once, however often and in whatever form it is sent."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from bot.desk.aeac import ledger, registry, rulings
from bot.desk.aeac.answer import Tally, correction_line, game_line
from bot.desk.aeac.names import Doubt, Names, Person, Unusable, seated
from bot.desk.aeac.slots import Place, Slot, Slots, Told
from bot.desk.aeac.statements import Statement, Who
from bot.desk.requests import Asker
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Button
from core.aeac.games import finishing_year, moves_differ, rounds_differ
from storage import aeac
from storage.aeac import ColourQuestion, PostalGame, Seat, Seated
from storage.events import Event
from storage.inbox import Message
from storage.lists import ListKind


@dataclass(frozen=True)
class Origin:
    message: Message
    author: Asker
    year: int | None  # declared for games with no finishing date


@dataclass(frozen=True)
class Replay:
    """Why messages are read again: someone answered a question about this event. Other games stay as they are."""

    event: Event
    asker: Asker
    spelling: str | None = None  # of the name that was answered
    former: str | None = None  # the member whom it meant until now
    colours: Mapping[int, bool] = field(default_factory=dict)  # by game: whether its reversed twin is itself
    rewound: Collection[int] = ()  # games to be stated afresh by the first message that does
    restated: set[int] = field(default_factory=set)  # those of them that one has

    def names(self, statement: Statement) -> bool:
        return any(who.spelling == self.spelling for who in statement.people)

    def concerns(self, slot: Slot) -> bool:
        members = {person.id for told in slot.told for person in told.people.values() if person.id}
        return self.former in members or any(self.names(told.statement) for told in slot.told)


def _contradict(statements: Sequence[Statement]) -> bool:
    """Whether these cannot all be one game."""
    fullest = max((each.moves for each in statements), key=len)
    return (
        len({each.white_halves for each in statements}) > 1
        or len({each.finished for each in statements} - {None}) > 1
        or any(moves_differ(each.moves, fullest) for each in statements)
    )


class Scorebook:
    def __init__(self, work: Work, event: Event, origin: Origin, tally: Tally, replay: Replay | None) -> None:
        self._work, self._event, self._tally, self._replay = work, event, tally, replay
        self._message, self._author, self._year = origin.message, origin.author, origin.year
        self._stored = aeac.of_event(work.db, event.id)
        self._names = Names(work, event, self._message.id, self._stored)
        self._slots = Slots(work.say, self._stored)
        timeline = ledger.timeline(work)
        years = {kind: {int(each.name) for each in timeline if each.kind == kind} for kind in ListKind}
        self._imported_until = max(years[ListKind.IMPORTED] - years[ListKind.FINAL], default=0)
        self._closed = ledger.last_closed(work)

    def record(self, statements: Iterable[Statement]) -> None:
        slots: dict[Slot, None] = {}
        for statement in statements:
            try:
                if statement.white_halves is not None:
                    slots[self._place(statement)] = None
                elif not self._replay:
                    self._wait(statement)
            except Unusable as why:
                if not self._replay or self._replay.names(statement):
                    self._tally.refuse(statement.label, why)
        before = {each.game.id: each for each in ledger.played(self._work, self._stored)}
        lines = {id: game_line(self._work.say, each) for id, each in before.items()}
        players = {seat.player_id for each in self._stored for seat in each.seats if seat.player_id}
        outcomes: dict[Slot, tuple[str, bool]] = {}
        for slot in slots:
            try:
                if game := self._meant(slot):
                    outcomes[game] = self._apply(game)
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
            for slot in self._slots.of([pair]):
                if slot.stored and not slot.is_void and not rounds_differ(slot.details, statement.details):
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

    def _place(self, statement: Statement) -> Slot:
        if statement.fault:
            raise Unusable(statement.fault)
        return self._slots.place(Told(statement, self._people(statement)))

    def _meant(self, slot: Slot) -> Slot | None:
        """A new game may be a stored one with its colours mended. None if there is nothing to do."""
        replay = self._replay
        is_wanted = not replay or replay.concerns(slot)
        if slot.stored or not (is_wanted or (replay and replay.colours)):
            return slot if is_wanted else None
        say, db, (finished, year) = self._work.say, self._work.db, self._finish(slot)
        twin = self._slots.reversed_twin(slot, replace(slot.details, finished=finished, year=year))
        if twin is None or twin.stored is None:
            return slot if is_wanted else None
        id = twin.stored.game.id
        if self._message.id in (twin.stored.game.messages or ()):
            return None
        if replay and replay.colours:
            if replay.colours.get(id):
                twin.told, twin.is_swapped = slot.told, True
                return twin
            return slot if id in replay.colours else None
        question = db.get(ColourQuestion, id) or ColourQuestion(game_id=id)
        db.add(question.sqlmodel_update({"messages": sorted({*question.messages, self._message.id})}))
        (game,) = ledger.played(self._work, [twin.stored])
        other = Button(say(texts.OTHER_GAME_BUTTON, id=id), f"/colores {id} otra")
        if rulings.binds(game.game, self._author):
            raise Unusable(
                f"{rulings.explained(self._work, twin.stored, self._author)} {say(texts.IF_ANOTHER, id=id)}",
                other,
            )
        same = Button(say(texts.SAME_GAME_BUTTON, id=id), f"/colores {id} misma")
        raise Unusable(say(texts.COLOURS_DOUBT, id=id, game=game_line(say, game)), same, other)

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

    def _seat(self, slot: Slot, old: Seat | None, told: Told, who: Who) -> Seat:
        """The old seat if nothing that counts has changed, or else a new one."""
        say, person = self._work.say, told.people[who.white, who.replaced]
        is_same = old is not None and seated(old) == person.key
        if old and is_same and (person.id or who.rating in (None, old.reported)):
            return old
        if old and old.foreigner and person.id and seated(old) in person.former:
            if slot.stored and slot.stored.game.year <= self._closed:
                asked = self._names.question(old.foreigner).id
                self._tally.notes.append(
                    say(texts.STAYS_FOREIGN, typed=old.foreigner, question=asked, id=person.id)
                )
                return old
            self._tally.notes.append(
                say(texts.NOW_A_MEMBER, typed=old.foreigner, name=person.name, id=person.id)
            )
        if person.id and person.needs_officer:
            raise self._names.ask(who.typed, Doubt(erased=[person.id]))
        return Seat(
            game_id=0,
            white=who.white,
            replaced=who.replaced,
            player_id=person.id,
            foreigner="" if person.id else person.name,
            spelling=who.spelling,
            reported=who.rating,
        )

    def _seats(self, slot: Slot) -> list[Seat]:
        """What a message leaves out, such as a substitution or a foreigner's rating, stays as it was."""
        old = slot.stored.seats if slot.stored else []
        if slot.is_swapped:
            old = [Seat(**seat.model_dump(exclude={"white"}), white=not seat.white) for seat in old]
        seats = {(seat.white, seat.replaced): seat for seat in old}
        for told in slot.told:
            for who in told.statement.people:
                if (who.white, True) not in seats or (who.white, True) in told.people:
                    seat = self._seat(slot, seats.get((who.white, who.replaced)), told, who)
                    seat.spelling = seat.spelling or who.spelling
                    seats[who.white, who.replaced] = seat
        return list(seats.values())

    def _refuse_if_settled(self, slot: Slot, stored: Seated, *, corrected: bool) -> None:
        """A ruling, a voiding or a later message stands against this one."""
        say, game = self._work.say, stored.game
        if (
            (corrected or game.void)
            and not slot.is_swapped
            and rulings.binds_file(game, self._author, self._event)
        ):
            raise Unusable(rulings.explained(self._work, stored, self._author))
        if game.void:
            raise Unusable(say(texts.VOIDED, id=game.id))
        if corrected and self._message.sent_at < game.stated_at and not slot.is_swapped:
            raise Unusable(say(texts.OLDER, id=game.id))

    def _is_afresh(self, game: PostalGame) -> bool:
        return bool(self._replay and game.id in self._replay.rewound and game.id not in self._replay.restated)

    def _rewind(self, slot: Slot, game: PostalGame) -> None:
        """The game forgets what its messages said, unless this one cannot be used."""
        assert self._replay
        self._finish(slot)
        self._replay.restated.add(game.id)
        game.messages, game.stated_at = [], self._message.sent_at
        game.finished = game.moves = game.fen = None

    def _apply(self, slot: Slot) -> tuple[str, bool]:
        """The outcome, and whether it changes a published year."""
        db, message, stored = self._work.db, self._message, slot.stored
        statements = [each.statement for each in slot.told]
        if _contradict(statements):
            raise Unusable(self._work.say(texts.CONFLICT))
        if stored and self._is_afresh(stored.game):
            self._rewind(slot, stored.game)
        if stored and message.id in (stored.game.messages or ()):
            return "known", False
        (finished, year), seats, halves = self._finish(slot), self._seats(slot), statements[0].white_halves
        facts: dict[str, Any] = {"white_halves": halves, "year": year, "finished": finished}
        facts |= {"round": slot.details.round, "board": slot.details.board}
        game = (
            stored.game
            if stored
            else PostalGame(event_id=self._event.id, stated_at=message.sent_at, messages=[], **facts)
        )
        gone = [seat for seat in stored.seats if not any(seat is each for each in seats)] if stored else []
        differs = (game.white_halves, game.year, game.finished or finished) != (halves, year, finished)
        corrected = stored is not None and (differs or bool(gone) or len(seats) > len(stored.seats))
        if stored:
            self._refuse_if_settled(slot, stored, corrected=corrected)
        after_list = (corrected or not stored) and min(year, game.year) <= self._closed
        if corrected:
            game.list_name, game.ruled_by = None, self._ruler(slot, game)
        game.sqlmodel_update(facts)
        game.messages = None if game.messages is None else [*game.messages, message.id]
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

    def _ruler(self, slot: Slot, game: PostalGame) -> str | None:
        """The officer whose ruling this correction is, if any. Stating a game afresh rules nothing."""
        if self._replay and game.id in self._replay.rewound:
            return None
        return (
            rulings.by(self._replay.asker if self._replay and slot.is_swapped else self._author)
            or game.ruled_by
        )

    def _report(self, outcomes: dict[Slot, tuple[str, bool]], before: dict[int, str]) -> None:
        say, tally = self._work.say, self._tally
        games = ledger.played(self._work, [slot.stored for slot in outcomes if slot.stored])
        for (slot, (outcome, after_list)), game in zip(outcomes.items(), games, strict=True):
            line = game_line(say, game)
            if outcome == "corrected":
                line = correction_line(say, before[game.game.id], line)
                tally.rulings[self._event.id] += [line] if game.game.ruled_by else []
            tally.games[outcome].append((self._event.name, line))
            if outcome != "known":
                tally.notes += self._notes(slot, game)
            else:  # a foreigner taken for another would hide a game
                tally.notes += [
                    who.note for told in slot.told for who in told.people.values() if who.note and not who.id
                ]
            if len({told.statement.file for told in slot.told}) < len(slot.told):
                tally.notes.append(say(texts.SENT_TWICE, id=game.game.id))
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

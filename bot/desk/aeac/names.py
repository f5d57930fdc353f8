"""Who each name in an event's results is. A doubt becomes a question for the director, or for an officer."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from bot.desk import post
from bot.desk.aeac import ledger, members
from bot.desk.aeac.erasing import Erased
from bot.desk.aeac.statements import Who, spelling_of
from bot.desk.register import known
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Button, plain
from bot.sheets.players import normal_id
from core.identity import Known, Outcome
from core.name_index import NameIndex
from core.name_parts import plain_words
from core.names import name_key, names_agree
from storage import aeac, players
from storage.aeac import NameQuestion, Seat, Seated
from storage.events import Event

MOST_CANDIDATES = 3


class Unusable(Exception):
    """Why a game cannot be recorded, as its director will read it."""

    def __init__(self, reason: str, *buttons: Button) -> None:
        super().__init__(reason)
        self.reason, self.buttons = reason, buttons


@dataclass(frozen=True, slots=True)
class Person:
    id: str | None  # None for a foreigner
    name: str
    note: str = ""
    former: tuple[str, ...] = ()  # keys under which an earlier message may have put the same person
    needs_officer: bool = False  # erased, so no new game is theirs until an officer says

    @property
    def key(self) -> str:
        return self.id or foreign_key(self.name)


@dataclass(frozen=True, slots=True)
class Doubt:
    candidates: Sequence[Known] = ()
    erased: Collection[str] = ()  # the IDs of erased players whom it may be


def foreign_key(name: str) -> str:
    return f"~{name_key(name) or name}"


def seated(seat: Seat) -> str:
    """The key of whoever sits there."""
    return Person(seat.player_id, seat.foreigner).key


def listed(candidates: Iterable[Known]) -> str:
    return "; ".join(f"{each.name} (ID {each.id})" for each in candidates)


def choices(work: Work, question: NameQuestion, candidates: Iterable[Known]) -> list[Button]:
    return [
        Button(work.say(texts.IS_BUTTON, name=each.name, id=each.id), f"/quien {question.id} {each.id}")
        for each in candidates
    ]


class Names:
    """Of one event, in one message. A spelling that has meant a member in the event goes on meaning them."""

    def __init__(self, work: Work, event: Event, message_id: int, games: Sequence[Seated]) -> None:
        self._work, self._event, self._message_id = work, event, message_id
        asked = sorted(aeac.questions(work.db, event.id), key=lambda each: each.is_answered)
        self._questions = {spelling_of(each.name): each for each in asked}
        self._found = cache(self._look_up)
        # By spelling: everyone seated under it, and the member of a game that counts.
        self._spelled: defaultdict[str | None, dict[Person, None]] = defaultdict(dict)
        self._settled: dict[str | None, str] = {}
        for each in games:
            for seat in each.seats:
                self._spelled[seat.spelling][Person(seat.player_id, seat.foreigner)] = None
                if seat.player_id and not each.game.void:
                    self._settled.setdefault(seat.spelling, seat.player_id)
        self._seated = {person for people in self._spelled.values() for person in people}
        self._foreigners = NameIndex()
        for name in {person.name for person in self._seated if person.name}:
            self._foreigners.add(name, name)

    def person(self, who: Who) -> Person:
        say, event = self._work.say, self._event
        if not any(map(str.isalnum, who.typed)):
            raise Unusable(say(texts.NO_PLAYER))
        if who.foreign and not ledger.takes_foreigners(event):
            raise Unusable(say(texts.NOT_ICCF, name=event.name, id=event.id))
        found = self._declared_foreign(who.typed) if who.foreign else self._found(who.typed)
        if isinstance(found, Doubt):
            raise self.ask(who.typed, found)
        if isinstance(found, Unusable):
            raise Unusable(found.reason)
        if (asked := self._questions.get(who.spelling)) and asked.is_answered:
            self._follow(asked)
        before = (each.key for each in self._spelled[who.spelling])
        return replace(found, former=tuple(dict.fromkeys((*found.former, *before))))

    def known_pair(self, white: Who, black: Who) -> tuple[str, str] | None:
        """Their keys, if that takes no question."""
        first, second = self._found(white.typed), self._found(black.typed)
        return (first.key, second.key) if isinstance(first, Person) and isinstance(second, Person) else None

    def question(self, typed: str) -> NameQuestion:
        if (spelling := spelling_of(typed)) not in self._questions:
            self._questions[spelling] = NameQuestion(event_id=self._event.id, name=typed)
            self._work.db.add(self._questions[spelling])
            self._work.db.flush()
        return self._questions[spelling]

    def _follow(self, question: NameQuestion) -> None:
        """The message is read again whenever that question gets an answer."""
        if self._message_id not in question.messages:
            question.messages = [*question.messages, self._message_id]

    def _agreeing_foreigners(self, typed: str) -> list[str]:
        near = self._foreigners.namesakes(typed)
        return [name for name in near if names_agree(typed, name) or names_agree(name, typed)]

    def _known_foreigner(self, typed: str) -> Person | None:
        """As the event already spells them, or a game sent under two spellings would count twice."""
        spelled = [each.name for each in self._spelled[spelling_of(typed)] if each.name]
        agreeing = self._agreeing_foreigners(typed)
        if spelled or typed in agreeing:
            return Person(None, spelled[0] if spelled else typed)
        if len(agreeing) == 1:
            return Person(
                None, agreeing[0], self._work.say(texts.SAME_FOREIGNER, typed=typed, name=agreeing[0])
            )
        return None

    def _foreigner(self, typed: str) -> Person:
        if found := self._known_foreigner(typed):
            return found
        near = self._foreigners.namesakes(typed)
        self._foreigners.add(typed, typed)
        return Person(
            None, typed, self._work.say(texts.OTHER_FOREIGNER, typed=typed, name=near[0]) if near else ""
        )

    def _declared_foreign(self, typed: str) -> Person | Doubt:
        """It is remembered, since a PGN cannot say so of a member's namesake. An earlier answer outweighs it."""
        found, asked = self._found(typed), self._questions.get(spelling_of(typed))
        if isinstance(found, Person) and asked and asked.player_id:
            answer = self._work.say(texts.ANSWERED, typed=typed, name=found.name, id=found.id)
            return replace(found, note=self._work.say(texts.SETTLED_NAME, answer=answer, id=asked.id))
        if isinstance(found, Person) and (not found.id or found.needs_officer):
            return found
        if isinstance(found, Doubt) and (erased := self.erased_in(typed, among_strangers=True)):
            return Doubt(found.candidates, erased)
        if not normal_id(typed):
            self.question(typed).foreign = True
        return replace(self._foreigner(typed), former=(found.key,) if isinstance(found, Person) else ())

    def _member(self, id: str, typed: str, *, approved: bool = False) -> Person | Unusable:
        if (player := members.surviving(self._work, id)) is None:
            return Unusable(self._work.say(texts.UNKNOWN_ID, id=id))
        foreigners = (
            player.name,
            typed,
            *self._agreeing_foreigners(player.name),
            *self._agreeing_foreigners(typed),
        )
        former = tuple(dict.fromkeys(map(foreign_key, foreigners)))
        return Person(player.id, player.name, "", former, player.erased and not approved)

    def _look_up(self, typed: str) -> Person | Unusable | Doubt:
        spelling = spelling_of(typed)
        if (asked := self._questions.get(spelling)) and asked.is_answered:
            return (
                self._member(asked.player_id, typed, approved=True)
                if asked.player_id
                else self._foreigner(typed)
            )
        if id := normal_id(typed) or self._settled.get(spelling):
            return self._member(id, typed)
        identity = members.find(self._work, typed)
        if player := identity.player:
            exact = identity.outcome.is_sure or plain_words(typed) == plain_words(player.name)
            note = "" if exact else self._work.say(texts.MATCHED, typed=typed, name=player.name, id=player.id)
            found = self._member(player.id, typed)
            return replace(found, note=note) if isinstance(found, Person) else found
        is_foreign = identity.outcome is Outcome.NEW and ledger.takes_foreigners(self._event)
        if is_foreign and (foreigner := self._known_foreigner(typed)):
            return foreigner
        if len(named := self._erased.named(typed, spelling)) == 1 and not identity.candidates:
            return self._member(named.pop(), typed)
        if erased := self.erased_in(typed, among_strangers=not identity.candidates):
            return Doubt(identity.candidates, erased)
        return self._foreigner(typed) if is_foreign else Doubt(identity.candidates)

    @cached_property
    def _erased(self) -> Erased:
        return Erased(self._work)

    @cached_property
    def _untraced(self) -> set[str]:
        """The event's players who were erased with no trace of their names: any stranger may be one of them."""
        ids = {each.id for each in self._seated if each.id} - self._erased.traced
        return {id for id, player in players.by_ids(self._work.db, ids).items() if player.erased}

    def erased_in(self, typed: str, *, among_strangers: bool) -> list[str]:
        """The erased players whom this may be. A name that may be a member's must be theirs exactly."""
        claim = members.claim_in(typed)
        numbered = [members.surviving(self._work, id) for id in (normal_id(typed), *claim.numbers) if id]
        ids = {each.id for each in numbered if each and each.erased}
        ids |= self._erased.named(claim.name, spelling_of(typed))
        return sorted(ids | self._erased.hinted(claim.name) | self._untraced if among_strangers else ids)

    def _tell_officers(self, question: NameQuestion, doubt: Doubt) -> None:
        """Once, however often the file comes."""
        if not question.officers_told:
            work, question.officers_told = self._work, True
            erased = map(known, players.by_ids(work.db, doubt.erased).values())
            notice = work.say(
                texts.ERASED_NOTICE,
                event=self._event.name,
                name=question.name,
                id=question.id,
                ids=doubt.erased,
            )
            post.tell_officers(
                work, plain(notice, *choices(work, question, [*erased, *doubt.candidates][:MOST_CANDIDATES]))
            )

    def ask(self, typed: str, doubt: Doubt) -> Unusable:
        work, say, foreign = self._work, self._work.say, ledger.takes_foreigners(self._event)
        question, candidates = self.question(typed), doubt.candidates[:MOST_CANDIDATES]
        if not question.messages:
            question.offered, question.officers_told = [each.id for each in doubt.candidates], False
        self._follow(question)
        if doubt.erased:
            self._tell_officers(question, doubt)
            return Unusable(say(texts.MAYBE_ERASED, name=typed))
        buttons = choices(work, question, candidates)
        buttons.append(Button(say(texts.NEW_BUTTON, name=typed), f"/quien {question.id} nuevo"))
        if foreign:
            buttons.append(Button(say(texts.FOREIGN_BUTTON, name=typed), f"/quien {question.id} extranjero"))
        reason = say(
            texts.DOUBTFUL_NAME if candidates else texts.UNKNOWN_NAME,
            name=typed,
            id=question.id,
            candidates=listed(candidates),
            foreign=say(texts.OR_FOREIGN) if foreign else "",
        )
        return Unusable(reason, *buttons)

"""Who each name in an event's results is. A doubt becomes a question for the director."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from bot.desk.aeac import ledger
from bot.desk.aeac.statements import Who
from bot.desk.register import known
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Button
from bot.sheets.players import normal_id
from core.identity import Claim, Identity, Outcome, identify
from core.name_index import NameIndex
from core.name_parts import plain_words
from core.names import name_key, names_agree
from storage import aeac, players
from storage.aeac import NameQuestion
from storage.events import Event
from storage.players import Player

MOST_CANDIDATES = 3
_ID_AND_NAME = re.compile(r"(?P<id>\d{1,9})[ .:-]+(?P<name>\D+)")
_NAME_AND_ID = re.compile(r"(?P<name>[^(]+)\((?:ID )?(?P<id>\d{1,9})\)")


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

    @property
    def key(self) -> str:
        return self.id or foreign_key(self.name)


def foreign_key(name: str) -> str:
    return f"~{name_key(name) or name}"


def claim_in(typed: str) -> Claim:
    both = _ID_AND_NAME.fullmatch(typed) or _NAME_AND_ID.fullmatch(typed)
    return Claim(0, both["name"].strip(), (both["id"],)) if both else Claim(0, typed)


class Names:
    """Of one event, in one message."""

    def __init__(self, work: Work, event: Event, message_id: int, foreigners: Iterable[str]) -> None:
        self._work, self._event, self._message_id = work, event, message_id
        self._questions = {each.name: each for each in aeac.questions(work.db, event.id)}
        self._found = cache(self._look_up)
        self._foreigners = NameIndex()
        for name in set(foreigners):
            self._foreigners.add(name, name)

    def person(self, who: Who) -> Person:
        say, event = self._work.say, self._event
        if not any(map(str.isalnum, who.typed)):
            raise Unusable(say(texts.NO_PLAYER))
        if who.foreign and not ledger.takes_foreigners(event):
            raise Unusable(say(texts.NOT_ICCF, name=event.name, id=event.id))
        if who.foreign:
            return self._declared_foreign(who.typed)
        found = self._found(who.typed)
        if isinstance(found, Identity):
            raise self._ask(who.typed, found)
        if isinstance(found, Unusable):
            raise Unusable(found.reason)
        return found

    def known_pair(self, white: Who, black: Who) -> tuple[str, str] | None:
        """Their keys, if that takes no question."""
        first, second = self._found(white.typed), self._found(black.typed)
        return (first.key, second.key) if isinstance(first, Person) and isinstance(second, Person) else None

    def _foreigner(self, typed: str) -> Person:
        """As the event already spells them, or a game sent under two spellings would count twice."""
        say, near = self._work.say, self._foreigners.namesakes(typed)
        agreeing = [name for name in near if names_agree(typed, name) or names_agree(name, typed)]
        if typed not in near and len(agreeing) == 1:
            return Person(None, agreeing[0], say(texts.SAME_FOREIGNER, typed=typed, name=agreeing[0]))
        if typed in near:
            return Person(None, typed)
        self._foreigners.add(typed, typed)
        return Person(None, typed, say(texts.OTHER_FOREIGNER, typed=typed, name=near[0]) if near else "")

    def _declared_foreign(self, typed: str) -> Person:
        """It is remembered, since a PGN cannot say so of a member's namesake."""
        found = self._found(typed)
        if isinstance(found, Person) and found.id is None:
            return found
        if not normal_id(typed):
            self._work.db.add(self._question(typed).sqlmodel_update({"foreign": True, "player_id": None}))
        return replace(self._foreigner(typed), former=(found.key,) if isinstance(found, Person) else ())

    def _question(self, typed: str) -> NameQuestion:
        return self._questions.setdefault(typed, NameQuestion(event_id=self._event.id, name=typed))

    def _member(self, id: str) -> Person | Unusable:
        if (player := self._work.db.get(Player, id)) is None:
            return Unusable(self._work.say(texts.UNKNOWN_ID, id=id))
        player = players.surviving(self._work.db, player)
        return Person(player.id, player.name, former=(foreign_key(player.name),))

    def _look_up(self, typed: str) -> Person | Unusable | Identity:
        """An Identity is a doubt."""
        if id := normal_id(typed):
            return self._member(id)
        if (asked := self._questions.get(typed)) and (asked.player_id or asked.foreign):
            return self._member(asked.player_id) if asked.player_id else self._foreigner(typed)
        identity = self._identify(claim_in(typed))
        if player := identity.player:
            exact = identity.outcome.is_sure or plain_words(typed) == plain_words(player.name)
            note = "" if exact else self._work.say(texts.MATCHED, typed=typed, name=player.name, id=player.id)
            return Person(player.id, player.name, note, (foreign_key(player.name), foreign_key(typed)))
        if identity.outcome is Outcome.NEW and ledger.takes_foreigners(self._event):
            return self._foreigner(typed)
        return identity

    def _identify(self, claim: Claim) -> Identity:
        db = self._work.db
        (ids,) = self._work.desk.names.candidates(db, [claim])
        found = [known(each) for each in players.by_ids(db, [*claim.numbers, *ids]).values()]
        identity = identify(claim, found)
        # Someone registered with one surname, and written just so, has nothing more to be known by.
        alone = identity.candidates if identity.outcome is Outcome.NEAR_TWIN and not claim.numbers else ()
        if len(alone) == 1 and plain_words(alone[0].name) == plain_words(claim.name):
            return Identity(Outcome.BY_NAME, alone[0])
        return identity

    def _ask(self, typed: str, identity: Identity) -> Unusable:
        say, db, foreign = self._work.say, self._work.db, ledger.takes_foreigners(self._event)
        question = self._question(typed)
        question.messages = sorted({*question.messages, self._message_id})
        db.add(question)
        db.flush()
        command, candidates = f"/quien {question.id}", identity.candidates[:MOST_CANDIDATES]
        buttons = [
            Button(say(texts.IS_BUTTON, name=each.name, id=each.id), f"{command} {each.id}")
            for each in candidates
        ]
        buttons.append(Button(say(texts.NEW_BUTTON, name=typed), f"{command} nuevo"))
        buttons += [Button(say(texts.FOREIGN_BUTTON, name=typed), f"{command} extranjero")] if foreign else []
        reason = say(
            texts.DOUBTFUL_NAME if candidates else texts.UNKNOWN_NAME,
            name=typed,
            id=question.id,
            candidates="; ".join(f"{each.name} (ID {each.id})" for each in candidates),
            foreign=say(texts.OR_FOREIGN) if foreign else "",
        )
        return Unusable(reason, *buttons)

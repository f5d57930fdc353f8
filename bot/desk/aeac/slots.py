"""Which of an event's games each statement of a message speaks of."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.desk.aeac.names import Person, Unusable, seated
from bot.desk.aeac.statements import Statement
from bot.messages.aeac import results as texts
from bot.messages.text import Voice
from core.aeac.games import Details, may_be_one_game, rounds_differ
from storage.aeac import Seated

Place = tuple[bool, bool]  # whether White, and whether replaced
Pair = tuple[str, str]  # White's key and Black's


@dataclass(frozen=True)
class Told:
    statement: Statement
    people: dict[Place, Person]

    def pairs(self, *, former: bool = False) -> list[Pair]:
        people = self.people.items()
        return _pairs(
            [(white, key) for (white, _), each in people for key in (each.key, *each.former * former)]
        )


@dataclass(eq=False)
class Slot:
    """One game: as it is stored, if it is, and all that this message says of it."""

    stored: Seated | None
    details: Details
    told: list[Told] = field(default_factory=list)
    is_repeat: bool = False  # a further game of the same players with the same colours
    is_swapped: bool = False  # the message mends its colours

    @property
    def is_void(self) -> bool:
        return bool(self.stored and self.stored.game.void)


def _pairs(keys: Sequence[tuple[bool, str]]) -> list[Pair]:
    """Each key is White's or not. A game with a substitution may be sent under either player's name."""
    return [(first, second) for white, first in keys if white for other, second in keys if not other]


class Slots:
    def __init__(self, say: Voice, stored: Iterable[Seated]) -> None:
        self._say = say
        self._by_pair: dict[Pair, list[Slot]] = defaultdict(list)
        for each in stored:
            slot = Slot(each, each.game.details)
            for pair in _pairs([(seat.white, seated(seat)) for seat in each.seats]):
                self._by_pair[pair].append(slot)

    def of(self, pairs: Iterable[Pair]) -> list[Slot]:
        return list(dict.fromkeys(slot for pair in pairs for slot in self._by_pair.get(pair, ())))

    def _best(self, slots: list[Slot], told: Told) -> Slot | None:
        said, spellings = told.statement.details, {who.spelling for who in told.statement.people}
        fitting = [each for each in slots if not rounds_differ(each.details, said)]
        preferences: tuple[Callable[[Slot], object], ...] = (
            lambda slot: said.round and slot.details.round,
            lambda slot: said.board and slot.details.board,
            lambda slot: said.finished and slot.details.finished == said.finished,
            # After a merge or a mended answer, one game may be stored twice.
            lambda slot: slot.stored and spellings <= {seat.spelling for seat in slot.stored.seats},
            self.of(told.pairs()).__contains__,
        )
        for preferred in preferences:
            fitting = list(filter(preferred, fitting)) or fitting
        if len(fitting) > 1 and all(may_be_one_game(fitting[0].details, each.details) for each in fitting):
            fitting = [each for each in fitting if not each.is_void] or fitting[:1]
        if len(fitting) > 1:
            raise Unusable(self._say(texts.WHICH_GAME))
        return fitting[0] if fitting else None

    def place(self, told: Told) -> Slot:
        said, theirs = told.statement.details, self.of(told.pairs(former=True))
        slot = self._best(theirs, told) or Slot(None, said, is_repeat=bool(theirs))
        known = slot.details
        slot.details = replace(known, round=known.round or said.round, board=known.board or said.board)
        slot.told.append(told)
        for pair in told.pairs():
            if slot not in self._by_pair[pair]:
                self._by_pair[pair].append(slot)
        return slot

    def reversed_twin(self, slot: Slot, details: Details) -> Slot | None:
        """The stored game that this new one may be, with its colours mended. The message must not state that too."""
        pairs = [(black, white) for told in slot.told for white, black in told.pairs(former=True)]
        for other in self.of(pairs):
            game = other.stored.game if other.stored and not other.told else None
            if game and (game.ruled_by or not game.void) and may_be_one_game(game.details, details):
                return other
        return None

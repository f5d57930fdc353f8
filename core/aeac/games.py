"""For whom a game counts, against what rating and in which year (8, 11, 12, 17), and when two games are one."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from core.aeac.categories import Category

MOVES_OF_NO_CHANCE = 30  # two games are seldom alike for this many plies and then end


class Source(StrEnum):
    LIST = auto()
    REPORT = auto()
    CATEGORY = auto()


@dataclass(frozen=True, slots=True)
class Rated:
    """Someone at the board, with the rating of the event's start. A foreigner has no ID."""

    id: str | None
    name: str
    rating: int
    source: Source


@dataclass(frozen=True, slots=True)
class Side:
    player: Rated  # who finished the game
    replaced: Rated | None = None

    @property
    def strongest(self) -> Rated:
        """Whom the opponent is rated against (17b)."""
        return self.replaced if self.replaced and self.replaced.rating > self.player.rating else self.player

    def answerable(self, halves: int, opponent: "Side") -> Rated:
        """For whom the result counts (17a)."""
        earned = halves == 2 or (halves == 1 and opponent.strongest.rating >= self.player.rating)
        return self.player if earned or self.replaced is None else self.replaced


def starting_rating(published: int | None, reported: int | None, category: Category) -> tuple[int, Source]:
    """`published` is a member's, on the list of the event's start; `reported` is a foreigner's."""
    if published is not None:
        return published, Source.LIST
    return (category.rating, Source.CATEGORY) if reported is None else (reported, Source.REPORT)


def finishing_year(finished: date | None, began: date, reported: date) -> int | None:
    """With no finishing date the year is known only if the game began in the year of its report."""
    if finished:
        return finished.year
    return began.year if began.year == reported.year else None


@dataclass(frozen=True, slots=True)
class Details:
    """What may tell apart two games of the same players. None is unknown. Round 1.2 is round 1, board 2."""

    round: int | None = None
    board: int | None = None
    finished: date | None = None
    year: int | None = None
    moves: str | None = None


def _differ(first: object, second: object) -> bool:
    return bool(first and second and first != second)


def rounds_differ(first: Details, second: Details) -> bool:
    return _differ(first.round, second.round) or _differ(first.board, second.board)


def moves_differ(first: str | None, second: str | None) -> bool:
    """A game sent with more of its moves is still that game."""
    return bool(first and second and not (first.startswith(second) or second.startswith(first)))


def may_be_one_game(first: Details, second: Details) -> bool:
    """Of two games of the same players in one event: whether nothing shows that they are two."""
    if first.moves and first.moves == second.moves and len(first.moves.split()) >= MOVES_OF_NO_CHANCE:
        return True
    if rounds_differ(first, second) or moves_differ(first.moves, second.moves):
        return False
    same_round = bool(first.round and second.round)
    return same_round or not (_differ(first.finished, second.finished) or _differ(first.year, second.year))

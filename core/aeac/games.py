"""For whom a game counts, against what rating, and in which year (8, 11, 12, 17)."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from core.aeac.categories import Category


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

"""One player's rating from list to list: the one engine behind live ratings, lists and explanations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from fractions import Fraction

from core.fecodaz.first_rating import FirstResult, pool
from core.fecodaz.quarters import Quarter
from core.tables import round_half_up

LISTS_TO_POOL = 8  # two years


@dataclass(frozen=True, slots=True)
class EventResult:
    """What an event was rated with and what it gave. `change` is in hundredths."""

    case: str
    start: date
    end: date
    rating_used: int | None
    from_fide: bool
    change: int
    played: int
    rated_games: int
    first: FirstResult | None


@dataclass(frozen=True, slots=True)
class Counted:
    """A result toward the first rating, and the list that took it."""

    quarter: Quarter
    result: FirstResult


@dataclass(frozen=True, slots=True)
class Standing:
    """All that one list hands to the next."""

    rating: int | None = None
    games: int = 0  # rated games
    awaits_first: bool = False  # entered at the base and has not reached nine counted games
    counted: tuple[Counted, ...] = ()
    last_rating: int | None = None  # of one who has left the list, and so has no `rating`

    def off_list(self) -> "Standing":
        return replace(self, rating=None, last_rating=self.rating or self.last_rating)

    def on_list(self) -> "Standing":
        return replace(self, rating=self.rating or self.last_rating, last_rating=None)


class Origin(StrEnum):
    LIST = "list"
    RETURN = "return"
    FIDE = "fide"
    BASE = "base"


@dataclass(frozen=True, slots=True)
class Step:
    """A player's line on one list, item by item. A player still without a rating has no `start`.

    `start` is in points and the four items in hundredths:
    100 × start + change + rounding + rise_to_base + rise_to_first = 100 × standing.rating.
    """

    quarter: Quarter
    standing: Standing
    events: tuple[EventResult, ...]  # in order of play
    start: int | None = None
    origin: Origin | None = None
    change: int = 0
    rounding: int = 0
    rise_to_base: int = 0
    rise_to_first: int = 0
    first: FirstResult | None = None  # the first rating reached on this list, higher or not


@dataclass(frozen=True, slots=True)
class Period:
    quarter: Quarter
    base: int
    events: Sequence[EventResult]
    kept_by_import: bool | None = (
        None  # for an imported list, which computes nothing: whether it has the player
    )


def advance(standing: Standing, events: Iterable[EventResult], *, quarter: Quarter, base: int) -> Step:
    """The player's line on the list `quarter`, which takes those events."""
    ordered = tuple(sorted(events, key=_order_of_play))
    if standing.rating is None and not any(event.played for event in ordered):
        return Step(quarter, standing, ordered)
    start, origin = _starting_point(standing, ordered, base)

    change = sum(event.change for event in ordered)
    rounded = start + round_half_up(Fraction(change, 100)) if change else start
    floored = max(rounded, base)

    awaits_first = standing.awaits_first or origin is Origin.BASE
    counted = _counted(standing, ordered, quarter) if awaits_first else ()
    first = pool([entry.result for entry in counted]) if counted else None
    rating = max(floored, first.rating) if first else floored

    games = standing.games + sum(event.rated_games for event in ordered)
    return Step(
        quarter,
        Standing(rating, games) if first else Standing(rating, games, awaits_first, counted),
        ordered,
        start,
        origin,
        change,
        rounding=100 * (rounded - start) - change,
        rise_to_base=100 * (floored - rounded),
        rise_to_first=100 * (rating - floored),
        first=first,
    )


def replay(opening: Standing, periods: Sequence[Period]) -> list[Step]:
    """One step for each list, oldest first. Lists without events belong here too: their floors count."""
    steps: list[Step] = []
    standing = opening
    for period in periods:
        if period.kept_by_import is None:
            steps.append(advance(standing, period.events, quarter=period.quarter, base=period.base))
        else:
            steps.append(
                Step(period.quarter, standing.on_list() if period.kept_by_import else standing.off_list(), ())
            )
        standing = steps[-1].standing
    return steps


def with_fide_start(events: Sequence[EventResult]) -> list[EventResult]:
    """If the event that brought a FIDE rating is gone, the earliest one left gives the starting rating."""
    played = [event for event in events if event.played]
    if not played or any(event.from_fide for event in events):
        return list(events)
    first = min(played, key=_order_of_play)
    return [replace(event, from_fide=True) if event is first else event for event in events]


def _order_of_play(event: EventResult) -> tuple[date, date, int, str]:
    # Case numbers follow arrival, so they must not choose between two starting ratings.
    return event.start, event.end, event.rating_used or 0, event.case


def _starting_point(standing: Standing, events: Sequence[EventResult], base: int) -> tuple[int, Origin]:
    if standing.rating is not None:
        return standing.rating, Origin.LIST
    if standing.last_rating is not None:
        return standing.last_rating, Origin.RETURN
    for event in events:
        if event.from_fide and event.rating_used is not None:
            return event.rating_used, Origin.FIDE
    return base, Origin.BASE


def _counted(standing: Standing, events: Sequence[EventResult], quarter: Quarter) -> tuple[Counted, ...]:
    """The results of this list and of the seven before it."""
    lapsed = quarter.shifted(-LISTS_TO_POOL)
    kept = [entry for entry in standing.counted if entry.quarter > lapsed]
    return (*kept, *(Counted(quarter, event.first) for event in events if event.first))

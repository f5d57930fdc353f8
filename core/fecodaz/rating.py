"""What one event does to each player's rating (art. 4). Expected scores and changes are in hundredths."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from core.fecodaz.first_rating import Encounter, FirstResult, Ratings, first_results
from core.tables import capped, expected_hundredths

HUNDREDTHS_PER_HALF = 50


class RatingSource(StrEnum):
    LIST = auto()
    FIDE_LIST = auto()
    CROSSTABLE = auto()


@dataclass(frozen=True, slots=True)
class Rated:
    rating: int
    source: RatingSource


@dataclass(frozen=True, slots=True)
class Band:
    from_rating: int
    k: int


@dataclass(frozen=True, slots=True)
class Base:
    from_age: int
    rating: int


@dataclass(frozen=True)
class RatingRules:
    """The figures of article 4. Bands and bases may come in any order; the lowest has no lower limit."""

    bands: tuple[Band, ...] = (Band(0, 35), Band(1600, 25), Band(2000, 15), Band(2400, 10))
    cap: int = 350
    bases: tuple[Base, ...] = (Base(0, 1300), Base(11, 1400), Base(13, 1500), Base(15, 1600))

    def __post_init__(self) -> None:
        _require_steps("bands", [(band.from_rating, band.k) for band in self.bands])
        _require_steps("bases", [(base.from_age, base.rating) for base in self.bases])
        if self.cap <= 0:
            raise ValueError("cap must be above zero")
        object.__setattr__(self, "bands", tuple(sorted(self.bands, key=lambda band: band.from_rating)))
        object.__setattr__(self, "bases", tuple(sorted(self.bases, key=lambda base: base.from_age)))

    def k(self, rating: int) -> int:
        return next((band for band in reversed(self.bands) if rating >= band.from_rating), self.bands[0]).k

    def base(self, birth_year: int | None, list_year: int) -> int:
        """The floor on that year's lists. With no birth date it is that of the youngest."""
        age = 0 if birth_year is None else list_year - birth_year
        return next((base for base in reversed(self.bases) if age >= base.from_age), self.bases[0]).rating


def _require_steps(setting: str, steps: Sequence[tuple[int, int]]) -> None:
    if not steps or len(dict(steps)) < len(steps) or any(value <= 0 for _, value in steps):
        raise ValueError(f"{setting} needs one entry or more, each with its own start and a value above zero")


@dataclass(frozen=True, slots=True)
class Played:
    """A game played over the board, between two start numbers."""

    round: int
    white: int
    black: int
    white_halves: int
    black_halves: int


class GameChange(NamedTuple):
    expected: int
    change: int


@dataclass(frozen=True, slots=True)
class RatedGame:
    round: int
    opponent: int
    opponent_rating: int
    halves: int
    expected: int
    change: int


@dataclass(frozen=True, slots=True)
class Performance:
    rating: int | None
    k: int | None
    played: int
    games: tuple[RatedGame, ...]  # those that count, by round
    change: int
    # Set for rated players too: one who entered at the base may still await a first rating.
    first: FirstResult | None


def game_change(rating: int, opponent: int, halves: int, k: int, cap: int) -> GameChange:
    expected = expected_hundredths(capped(rating - opponent, cap))
    return GameChange(expected, k * (halves * HUNDREDTHS_PER_HALF - expected))


def rate_event(
    ratings: Ratings, games: Sequence[Played], rules: RatingRules, *, round_robin: bool
) -> dict[int, Performance]:
    """Each start number's performance, from the ratings in force on the event's first day."""
    cards: dict[int, list[Encounter]] = {player: [] for player in ratings}
    for game in games:
        cards[game.white].append(Encounter(game.round, game.black, game.white_halves))
        cards[game.black].append(Encounter(game.round, game.white, game.black_halves))
    firsts = first_results(ratings, cards, rules.cap, round_robin=round_robin)
    return {
        player: _performance(ratings[player], card, ratings, rules, firsts.get(player))
        for player, card in cards.items()
    }


def _performance(
    rating: int | None,
    card: Sequence[Encounter],
    ratings: Ratings,
    rules: RatingRules,
    first: FirstResult | None,
) -> Performance:
    if rating is None:
        return Performance(None, None, len(card), (), 0, first)
    k = rules.k(rating)
    games = tuple(
        RatedGame(number, opponent, against, halves, *game_change(rating, against, halves, k, rules.cap))
        for number, opponent, halves in sorted(card)
        if (against := ratings[opponent]) is not None
    )
    return Performance(rating, k, len(card), games, sum(game.change for game in games), first)

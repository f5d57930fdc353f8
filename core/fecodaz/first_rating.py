"""FIDE's first rating, Ru: from a Swiss, from a round robin, and from several events together.

A newcomer enters the list at the base and may reach nine counted games only some lists later, by then
as a rated player. So every player of an event gets the Ru that they would have earned without a rating,
and the ledger uses it only for those who still await their first.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from core.tables import capped, difference_for, round_half_up

GAMES_FOR_FIRST_RATING = 9
MIN_HALVES = 2
GAIN_PER_HALF_POINT = Fraction(25, 2)
SWISS_MIN_RATED_OPPONENTS = 3
ROUND_ROBIN_MIN_RATED = 4
ROUND_ROBIN_MIN_RATED_SHARE = Fraction(1, 3)
DOUBLE_ROUND_ROBIN_MIN_PLAYERS = 6


class Encounter(NamedTuple):
    """A game as one of its players sees it."""

    round: int
    opponent: int
    halves: int


Ratings = Mapping[int, int | None]
Cards = Mapping[int, Sequence[Encounter]]


@dataclass(frozen=True, slots=True)
class FirstResult:
    rating: int
    games: int


class _Score(NamedTuple):
    halves: int
    games: int

    @classmethod
    def of(cls, card: Sequence[Encounter]) -> "_Score":
        return cls(sum(game.halves for game in card), len(card))

    @property
    def dp(self) -> int:
        return difference_for(Fraction(self.halves, 2 * self.games))


def first_results(ratings: Ratings, cards: Cards, cap: int, *, round_robin: bool) -> dict[int, FirstResult]:
    """The Ru of each player whose result meets FIDE's conditions."""
    field = {player: card for player, card in cards.items() if card}
    rated = {player: rating for player in field if (rating := ratings[player]) is not None}
    if round_robin and _all_met_equally(field):
        return _round_robin(rated, field, cap)
    return {player: result for player, card in field.items() if (result := _swiss(rated, card))}


def pool(results: Collection[FirstResult]) -> FirstResult | None:
    """The mean of several events' Ru, weighted by games; None while the games are fewer than nine."""
    games = sum(result.games for result in results)
    if games < GAMES_FOR_FIRST_RATING:
        return None
    weighted = sum(result.rating * result.games for result in results)
    return FirstResult(round_half_up(Fraction(weighted, games)), games)


def _ru(opposition: Fraction | int, score: _Score, dp_scale: Fraction | int = 1) -> int:
    surplus = score.halves - score.games  # half points over 50%
    return round_half_up(
        opposition + (surplus * GAIN_PER_HALF_POINT if surplus >= 0 else score.dp * dp_scale)
    )


def _swiss(rated: Mapping[int, int], card: Sequence[Encounter]) -> FirstResult | None:
    counted = [game for game in card if game.opponent in rated]
    score = _Score.of(counted)
    if score.halves < MIN_HALVES or len({game.opponent for game in counted}) < SWISS_MIN_RATED_OPPONENTS:
        return None
    opposition = Fraction(sum(rated[game.opponent] for game in counted), score.games)
    return FirstResult(_ru(opposition, score), score.games)


def _all_met_equally(field: Cards) -> bool:
    meetings = Counter((player, game.opponent) for player, card in field.items() for game in card)
    return len(meetings) == len(field) * (len(field) - 1) and len(set(meetings.values())) == 1


def _round_robin(rated: Mapping[int, int], field: Cards, cap: int) -> dict[int, FirstResult]:
    is_double = any(len(card) >= len(field) for card in field.values())
    if is_double and len(field) < DOUBLE_ROUND_ROBIN_MIN_PLAYERS:
        return {}
    rated_needed = max(ROUND_ROBIN_MIN_RATED, ceil(len(field) * ROUND_ROBIN_MIN_RATED_SHARE))
    scores = _scores_that_count(rated, field)
    results = {}
    for player, score in scores.items():
        others = {other: rating for other, rating in rated.items() if other != player}
        if score.halves >= MIN_HALVES and len(others) >= rated_needed:
            results[player] = FirstResult(_round_robin_ru(player, others, scores, cap), score.games)
    return results


def _scores_that_count(rated: Mapping[int, int], field: Cards) -> dict[int, _Score]:
    """Scores once unrated players under one point are out, with everyone's games against them."""
    remaining = set(field)
    while True:
        scores = {
            player: _Score.of([game for game in field[player] if game.opponent in remaining])
            for player in remaining
        }
        out = {player for player in remaining if player not in rated and scores[player].halves < MIN_HALVES}
        if not out:
            return scores
        remaining -= out


def _round_robin_ru(player: int, rated: Mapping[int, int], scores: Mapping[int, _Score], cap: int) -> int:
    """A first pass rates all the unrated; a second brings distant opponents within the cap."""
    opponents = len(scores) - 1
    scale = Fraction(opponents, opponents + 1)
    mean_rating = Fraction(sum(rated.values()), len(rated))
    mean_dp = Fraction(sum(scores[other].dp for other in rated), len(rated))
    average = round_half_up(mean_rating - mean_dp * scale)
    first_pass = {
        other: rated[other] if other in rated else _ru(average, score, scale)
        for other, score in scores.items()
    }
    gaps = [rating - first_pass[player] for rating in first_pass.values()]
    shift = sum(capped(gap, cap) - gap for gap in gaps)
    return _ru(round_half_up(average + Fraction(shift, opponents)), scores[player], scale)

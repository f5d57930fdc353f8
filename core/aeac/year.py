"""From one yearly list to the next (intro 3 and 4; articles 12 to 16 and 18)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from core.aeac.formulas import Performance, Totals, Variation, coefficient, significance
from core.tables import expected_hundredths, round_half_up

PUBLISHED_FROM = 12
FIXED_FROM = 30
INACTIVE_AFTER = 5
MOST_POINTS_AT_STAKE = 800


@dataclass(frozen=True, slots=True)
class Score:
    opponent: int
    halves: int


@dataclass(frozen=True, slots=True)
class Standing:
    rating: int | None = None
    totals: Totals = field(default_factory=Totals)  # of every game ever
    last_year: int | None = None

    @classmethod
    def imported(cls, rating: int, games: int, last_year: int) -> "Standing":
        """With no history, as 50% against that rating. With no count of games either, as just fixed."""
        games = games or FIXED_FROM
        return cls(rating, Totals(games, games, games * rating), last_year)

    @property
    def games(self) -> int:
        return self.totals.games

    @property
    def is_fixed(self) -> bool:
        return self.games >= FIXED_FROM

    def is_inactive(self, year: int) -> bool:
        """At that year's close."""
        return self.last_year is not None and year - self.last_year >= INACTIVE_AFTER

    def published(self, year: int) -> int | None:
        """What that year's list shows."""
        return self.rating if self.games >= PUBLISHED_FROM and not self.is_inactive(year) else None


class Rule(Enum):
    FIRST = auto()  # 13
    PROVISIONAL = auto()  # 14
    FIXED = auto()  # 15
    MANY_GAMES = auto()  # 15, its exception


@dataclass(frozen=True, slots=True)
class Step:
    """A year of one player. With no games it has no rule and no working."""

    year: int
    before: Standing
    after: Standing
    rule: Rule | None = None
    working: Performance | Variation | None = None


def _working(
    before: Standing, scores: Sequence[Score], played: Totals, year: int
) -> tuple[Rule, Performance | Variation]:
    if before.rating is None:
        return Rule.FIRST, Performance(played)
    if not before.is_fixed:
        return Rule.PROVISIONAL, Performance(before.totals + played)
    k = coefficient(before.rating, before.games)
    if played.games > MOST_POINTS_AT_STAKE / k:
        return Rule.MANY_GAMES, Performance(played)
    f = significance(returning=before.is_inactive(year - 1))
    expected = sum(expected_hundredths(before.rating - score.opponent) for score in scores)
    return Rule.FIXED, Variation(before.rating, f, k, played.halves, expected)


def advance(before: Standing, scores: Sequence[Score], year: int) -> Step:
    if not scores:
        return Step(year, before, before)
    played = Totals(len(scores), sum(each.halves for each in scores), sum(each.opponent for each in scores))
    rule, working = _working(before, scores, played, year)
    after = Standing(round_half_up(working.exact), before.totals + played, year)
    return Step(year, before, after, rule, working)


def career(
    imported: Mapping[int, Standing], scores: Mapping[int, Sequence[Score]], until: int
) -> Iterator[Step]:
    """Every year up to `until`. `imported` has the standings that were loaded as a year's close."""
    standing = Standing()
    for year in range(min([until, *imported, *scores]), until + 1):
        step = advance(standing, scores.get(year, ()), year)
        if year in imported:
            step = Step(year, step.before, imported[year])
        standing = step.after
        yield step

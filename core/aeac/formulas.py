"""The formulas of articles 3 to 10 and 18, in exact arithmetic."""

from dataclasses import dataclass
from fractions import Fraction

from core.tables import difference_for, round_half_up

PERFECT_SCORE = 677  # ICCF's D(p) at 100%, where FIDE has 800
RETURN_FACTOR = Fraction(3, 2)


@dataclass(frozen=True, slots=True)
class Totals:
    games: int = 0
    halves: int = 0
    opposition: int = 0  # the sum of the opponents' ratings

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.games + other.games, self.halves + other.halves, self.opposition + other.opposition
        )


@dataclass(frozen=True, slots=True)
class Performance:
    """Article 5: Rn = Rc + D(p) × F."""

    totals: Totals

    @property
    def mean(self) -> Fraction:
        return Fraction(self.totals.opposition, self.totals.games)

    @property
    def p(self) -> Fraction:
        return Fraction(round_half_up(Fraction(50 * self.totals.halves, self.totals.games)), 100)

    @property
    def difference(self) -> int:
        return difference_for(self.p, perfect=PERFECT_SCORE)

    @property
    def correction(self) -> Fraction:
        return -2 * self.p**2 + 2 * self.p + Fraction(1, 2)

    @property
    def exact(self) -> Fraction:
        return self.mean + self.difference * self.correction


@dataclass(frozen=True, slots=True)
class Variation:
    """Articles 6 and 7: Rn = Ro + f × k × Σ(W − We)."""

    old: int
    f: Fraction
    k: Fraction
    halves: int
    expected: int  # in hundredths

    def worth(self, halves: int, expected: int) -> Fraction:
        return self.f * self.k * Fraction(50 * halves - expected, 100)

    @property
    def exact(self) -> Fraction:
        return self.old + self.worth(self.halves, self.expected)


def coefficient(rating: int, games: int) -> Fraction:
    """k (9). The text lacks the formula: this is ICCF's r × g."""
    r = min(max(70 - Fraction(rating, 40), Fraction(10)), Fraction(20))
    g = min(max(Fraction(7, 5) - Fraction(games, 200), Fraction(1)), Fraction(5, 4))
    return r * g


def significance(*, returning: bool) -> Fraction:
    """f (10, 18). The text lacks article 10's formula and no source for it is known, so 1 stands in."""
    return RETURN_FACTOR if returning else Fraction(1)

"""FIDE's two rating tables (Handbook B.02, 10.1), as printed: no formula reproduces them."""

from bisect import bisect_left
from fractions import Fraction

# fmt: off
# Table 10.1b: the largest difference at which the stronger player expects 0.50, 0.51, ... 0.99.
_LARGEST_DIFFERENCES = (
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# Table 10.1a: the difference that a score of 0.50, 0.51, ... 0.99 stands for.
_DIFFERENCES = (
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
)
# fmt: on

FIDE_PERFECT_SCORE = 800


def round_half_up(value: Fraction | int) -> int:
    """The nearest integer; a half goes upward, so -2.5 gives -2."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def capped(difference: int, cap: int) -> int:
    return max(-cap, min(cap, difference))


def expected_hundredths(difference: int) -> int:
    """The expected score of a player rated `difference` above the opponent. No cap applies here."""
    advantage = bisect_left(_LARGEST_DIFFERENCES, abs(difference))
    return 50 + advantage if difference >= 0 else 50 - advantage


def difference_for(score: Fraction, *, perfect: int = FIDE_PERFECT_SCORE) -> int:
    """The dp of a score from 0 to 1. Federations differ only in `perfect`, the dp of 100%."""
    advantage = round_half_up(score * 100) - 50
    difference = perfect if abs(advantage) == 50 else _DIFFERENCES[abs(advantage)]
    return difference if advantage >= 0 else -difference

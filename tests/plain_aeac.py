"""AEAC's articles 5 to 16 worked the long way, with nothing from the product. It knows no inactivity."""

from fractions import Fraction
from math import floor

# FIDE's tables: the largest difference that expects 0.50, 0.51..., and the difference that such a score shows.
LIMITS = [
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179, 188,
    197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517,
    559, 619, 735,
]  # fmt: skip
DIFFERENCES = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184,
    193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501,
    538, 589, 677, 677,
]  # fmt: skip
HALF = Fraction(1, 2)


def expected(own, other):
    favourite = Fraction(50 + sum(abs(own - other) > limit for limit in LIMITS), 100)
    return favourite if own >= other else 1 - favourite


def performance(games):
    """Article 5. Each game is the opponent's rating and the points scored."""
    percent = floor(100 * Fraction(sum(points for _, points in games), len(games)) + HALF)
    p, difference = Fraction(percent, 100), DIFFERENCES[abs(percent - 50)] * (1 if percent >= 50 else -1)
    return Fraction(sum(rating for rating, _ in games), len(games)) + difference * (-2 * p * p + 2 * p + HALF)


def k(rating, played):
    r = 20 if rating <= 2000 else 10 if rating >= 2400 else 70 - Fraction(rating, 40)
    g = Fraction(5, 4) if played <= 30 else 1 if played >= 80 else Fraction(7, 5) - Fraction(played, 200)
    return r * g


def standing(opening, years):
    """The rating, if it is published, and the games. `opening` is an imported rating and its games, or None."""
    rating, played = opening or (None, 0)
    ever = [(rating, HALF)] * played
    for games in filter(None, years):
        if len(ever) < 30:
            exact = performance(ever + games)
        elif len(games) > 800 / Fraction(k(rating, len(ever))):
            exact = performance(games)
        else:
            exact = rating + k(rating, len(ever)) * sum(
                points - expected(rating, other) for other, points in games
            )
        rating, ever = floor(exact + HALF), ever + games
    return rating if len(ever) >= 12 else None, len(ever)

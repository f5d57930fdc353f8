"""Article 4 worked the long way, with nothing from the product. It knows no first rating from nine games."""

from collections import Counter
from datetime import date

# FIDE's table: the largest difference that gives 0.50, 0.51, 0.52...
LIMITS = [
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344,
]  # fmt: skip
SCORES = {"1-0": 100, "1/2-1/2": 50, "0-1": 0}


def expected(own, other):
    favourite = 50 + sum(abs(own - other) > limit for limit in LIMITS)
    return favourite if own >= other else 100 - favourite


def k(rating):
    return 10 if rating >= 2400 else 15 if rating >= 2000 else 25 if rating >= 1600 else 35


def base(birth: date | None, year):
    age = year - birth.year if birth else 0
    return 1300 if age <= 10 else 1400 if age <= 12 else 1500 if age <= 14 else 1600


def changes(tournament, ratings):
    """In hundredths, by ID, for everyone who played. `ratings` is the list in force on its first day."""
    total = Counter()
    for game in (game for game in tournament.games if game.played):
        white, black = (tournament.players[number - 1].id for number in (game.white, game.black))
        for own, other, score in (
            (white, black, SCORES[game.result]),
            (black, white, 100 - SCORES[game.result]),
        ):
            counts = own in ratings and other in ratings
            total[own] += k(ratings[own]) * (score - expected(ratings[own], ratings[other])) if counts else 0
    return total


def next_list(previous, year, births, *events):
    """`events` are what `changes` gave."""
    total = Counter()
    for event in events:
        total.update(event)
    return {
        id: max(base(births[id], year), previous.get(id, base(births[id], year)) + (total[id] + 50) // 100)
        for id in {*previous, *total}
    }

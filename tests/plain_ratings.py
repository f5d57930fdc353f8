"""Article 4 worked the long way, with nothing from the product. Its first rating is a Swiss's only."""

from collections import Counter, defaultdict
from datetime import date
from fractions import Fraction
from math import floor

# FIDE's table: the largest difference that gives 0.50, 0.51, 0.52...
LIMITS = [
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344,
]  # fmt: skip
# FIDE's other table: the difference that a score of 0.50, 0.51, 0.52... stands for, up to 0.90.
DIFFERENCES = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149,
    158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
]  # fmt: skip
CAP, BANDS = 350, ((0, 35), (1600, 25), (2000, 15), (2400, 10))
SCORES = {"1-0": 100, "1/2-1/2": 50, "0-1": 0}


def half_up(number):
    return floor(number + Fraction(1, 2))


def expected(own, other, cap=CAP):
    favourite = 50 + sum(min(cap, abs(own - other)) > limit for limit in LIMITS)
    return favourite if own >= other else 100 - favourite


def k(rating, bands=BANDS):
    return [k for lowest, k in bands if rating >= lowest][-1]


def base(birth: date | None, year):
    age = year - birth.year if birth else 0
    return 1300 if age <= 10 else 1400 if age <= 12 else 1500 if age <= 14 else 1600


def cards(tournament):
    """Each ID's played games, as the opponent's ID and the score in hundredths."""
    found = defaultdict(list)
    for game in (game for game in tournament.games if game.played):
        white, black = (tournament.players[number - 1].id for number in (game.white, game.black))
        found[white].append((black, SCORES[game.result]))
        found[black].append((white, 100 - SCORES[game.result]))
    return found


def changes(tournament, ratings, cap=CAP, bands=BANDS):
    """In hundredths, by ID, for everyone who played. `ratings` is the list in force on its first day."""
    return Counter(
        {
            own: sum(
                k(ratings[own], bands) * (score - expected(ratings[own], ratings[other], cap))
                for other, score in card
                if own in ratings and other in ratings
            )
            for own, card in cards(tournament).items()
        }
    )


def first_result(card, ratings):
    """Ru and its games. None without three rated opponents and a point from them."""
    counted = [(ratings[other], score) for other, score in card if other in ratings]
    games, score = len(counted), sum(score for _, score in counted)
    if games < 3 or score < 100:
        return None
    average, halves_over = Fraction(sum(rating for rating, _ in counted), games), score // 50 - games
    if halves_over >= 0:
        return half_up(average + Fraction(25, 2) * halves_over), games
    return half_up(average - DIFFERENCES[50 - half_up(Fraction(score, games))]), games


def first_rating(results):
    """`results` are what `first_result` gave. None before nine games."""
    games = sum(games for _, games in results)
    return half_up(Fraction(sum(ru * games for ru, games in results), games)) if games >= 9 else None


def next_list(previous, year, births, *events):
    """`events` are what `changes` gave."""
    total = Counter()
    for event in events:
        total.update(event)
    return {
        id: max(base(births[id], year), previous.get(id, base(births[id], year)) + (total[id] + 50) // 100)
        for id in {*previous, *total}
    }

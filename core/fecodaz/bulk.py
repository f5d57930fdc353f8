"""`game_change` for a million games at once, in integer hundredths."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fecodaz.rating import HUNDREDTHS_PER_HALF, game_change

Integers = NDArray[np.int64]

UNRATED = -1


class Games(NamedTuple):
    """A seat is one player in one event. White and Black are places among the seats."""

    ratings: Integers  # of each seat, like the next two
    k: Integers
    caps: Integers
    white: Integers  # of each game, like the rest
    black: Integers
    white_halves: Integers
    black_halves: Integers


def rate_again(games: Games) -> Integers:
    """Each seat's change."""
    white, black = games.ratings[games.white], games.ratings[games.black]
    counts, caps = (white != UNRATED) & (black != UNRATED), games.caps[games.white]
    differences = np.clip(white - black, -caps, caps)
    widest = int(np.abs(differences).max(initial=0))
    expected = np.array([game_change(gap, 0, 0, 0, widest).expected for gap in range(-widest, widest + 1)])
    surplus = np.zeros_like(games.ratings)
    for seats, halves, gaps in (
        (games.white, games.white_halves, differences),
        (games.black, games.black_halves, -differences),
    ):
        np.add.at(surplus, seats, counts * (halves * HUNDREDTHS_PER_HALF - expected[gaps + widest]))
    return games.k * surplus

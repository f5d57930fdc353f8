"""`game_change` for a million games at once, in integer hundredths."""

import numpy as np
from numpy.typing import NDArray

from core.fecodaz.rating import HUNDREDTHS_PER_HALF, game_change

Integers = NDArray[np.integer]


def game_changes(ratings: Integers, opponents: Integers, halves: Integers, k: Integers, cap: int) -> Integers:
    """The change of each row, a row being one player's side of one rated game."""
    differences = np.subtract(ratings, opponents, dtype=np.int64)
    widest = min(cap, int(np.abs(differences).max(initial=0)))
    table = np.array([game_change(gap, 0, 0, 0, cap).expected for gap in range(-widest, widest + 1)])
    expected = table.take(differences + widest, mode="clip")
    scores = np.multiply(halves, HUNDREDTHS_PER_HALF, dtype=np.int64)
    changes: Integers = np.multiply(k, scores - expected, dtype=np.int64)
    return changes


def sums_by_player(players: Integers, changes: Integers, size: int) -> Integers:
    """The total of each player, from 0 to `size` - 1; `players` says whose each change is."""
    sums = np.zeros(size, dtype=np.int64)
    np.add.at(sums, players, changes)
    return sums

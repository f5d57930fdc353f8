"""An event's games, arranged as players expect to read them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.desk.ratings import EventRow, EventView

MOST_OPPONENT_COLUMNS = 30


@dataclass(frozen=True, slots=True)
class Cell:
    opponent: EventRow
    is_black: bool
    halves: int
    forfeit: bool


@dataclass(frozen=True)
class Crosstable:
    by_round: bool  # else by opponent, as in correspondence play
    columns: Sequence[int]
    standings: Sequence[EventRow]
    rows: Mapping[int, EventRow]
    places: Mapping[int, int]  # the number shown for each row
    cells: Mapping[tuple[int, int], Sequence[Cell]]  # by row and column


def crosstable_of(event: EventView) -> Crosstable:
    rows = {row.row: row for row in event.rows}
    standings = sorted(event.rows, key=lambda row: (-row.halves, row.row))
    rounds = sorted({game.round for game in event.games if game.round})
    by_round = all(game.round for game in event.games)
    cells = defaultdict(list)
    for game in event.games:
        sides = (game.white, game.black, game.white_halves), (game.black, game.white, game.black_halves)
        for own, other, halves in sides:
            column = game.round if by_round and game.round else other
            cells[own, column].append(Cell(rows[other], own == game.black, halves, game.forfeit))
    opponents = [row.row for row in standings] if len(rows) <= MOST_OPPONENT_COLUMNS else []
    places = {row.row: place for place, row in enumerate(standings, start=1)}
    return Crosstable(by_round, rounds if by_round else opponents, standings, rows, places, dict(cells))

"""The games of a PGN, once read."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from core.formats.defects import Defect
from core.formats.time_control import TimeControl


@dataclass(frozen=True, slots=True)
class Game:
    """`moves` is the main line in English SAN. Unless the game is legal it is empty, and `plies` is 0."""

    line: int
    event: str = ""
    round: int | None = None
    board: int | None = None
    date: datetime.date | None = None
    white: str = ""
    black: str = ""
    white_halves: int | None = None
    time_control: TimeControl | None = None
    plies: int = 0
    legal: bool = True
    moves: str = ""
    defects: tuple[Defect, ...] = ()
    fen: str = ""  # the starting position, when the game gives one
    finished: datetime.date | None = None  # in correspondence chess `date` is the start
    white_elo: int | None = None
    black_elo: int | None = None


@dataclass(frozen=True, slots=True)
class Pgn:
    """`defects` are those outside any game."""

    games: tuple[Game, ...] = ()
    defects: tuple[Defect, ...] = ()

    @classmethod
    def join(cls, parts: Iterable["Pgn"]) -> "Pgn":
        pieces = list(parts)
        return cls(
            tuple(game for piece in pieces for game in piece.games),
            tuple(defect for piece in pieces for defect in piece.defects),
        )

    @property
    def legal_games(self) -> int:
        return sum(game.legal for game in self.games)

    @property
    def plies(self) -> int:
        return sum(game.plies for game in self.games)

    @property
    def all_defects(self) -> tuple[Defect, ...]:
        inside = (defect for game in self.games for defect in game.defects)
        return tuple(sorted((*self.defects, *inside), key=lambda defect: defect.line))

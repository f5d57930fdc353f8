"""Which PGN games count for which pairings of a crosstable (article 3.9)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from core.fecodaz.findings import Code, Finding, found
from core.formats.crosstable import Crosstable, Pairing
from core.formats.games import Game, Pgn
from core.names import Roster


@dataclass(frozen=True)
class PgnFile:
    name: str
    pgn: Pgn
    batch: int = 0  # files of one message share it; a later message has a higher one


@dataclass(frozen=True)
class Matches:
    counted: dict[Pairing, Game]
    notes: list[Finding]
    disputed: Counter[int] = field(default_factory=Counter)  # by round: games whose two lines disagree


class Pairings:
    """The games that a crosstable says were played, found by round and by names as people type them."""

    def __init__(self, crosstable: Crosstable) -> None:
        self._crosstable = crosstable
        self._roster = Roster({entrant.number: entrant.name for entrant in crosstable.entrants})
        self._by_white = {(p.round, p.white): p for p in crosstable.pairings if p.kind != "forfeit"}

    def of(self, game: Game) -> Pairing | None:
        if game.round is None or not game.white or not game.black:
            return None
        blacks = self._roster.fits(game.black)
        pairings = (self._by_white.get((game.round, white)) for white in self._roster.fits(game.white))
        return next((pairing for pairing in pairings if pairing and pairing.black in blacks), None)

    def agrees_with(self, game: Game) -> bool:
        return (pairing := self.of(game)) is not None and pairing.white_halves == game.white_halves

    def is_disputed(self, game: Game) -> bool:
        """The crosstable shows the game on some line, but with a defect of its own, which is reported there."""
        whites, blacks = self._roster.fits(game.white), self._roster.fits(game.black)
        return any(
            (game.round, frozenset((white, black))) in self._disputed for white in whites for black in blacks
        )

    @cached_property
    def _disputed(self) -> set[tuple[int, frozenset[int]]]:
        table = self._crosstable
        cells = ((each.number, cell) for each in table.entrants for cell in each.cells)
        shown = {(cell.round, frozenset((row, cell.opponent))) for row, cell in cells if cell.opponent}
        return shown - {(each.round, frozenset((each.white, each.black))) for each in table.pairings}

    def count_in(self, pgn: Pgn) -> int:
        return sum(self.of(game) is not None for game in pgn.games)


def _missing_tags(game: Game) -> list[str]:
    tags = {
        "Event": game.event,
        "Round": game.round,
        "Date": game.date,
        "White": game.white,
        "Black": game.black,
        "Result": game.white_halves,
    }
    return [tag for tag, value in tags.items() if value in (None, "")]


def _faults(
    game: Game, pairing: Pairing | None, file: str, earlier: Callable[[], Sequence[Pairings]]
) -> list[Finding]:
    place = {
        "file": file,
        "line": game.line,
        "round": game.round or "?",
        "white": game.white or "?",
        "black": game.black or "?",
    }
    faults = [
        found(Code.PGN_GAME_DEFECT, **place, defect=defect.code, at=defect.line, details=dict(defect.facts))
        for defect in game.defects
        if defect.blocking
    ]
    if tags := _missing_tags(game):
        faults.append(found(Code.PGN_TAGS_MISSING, **place, tags=tags))
    if game.legal and not game.plies:
        faults.append(found(Code.PGN_NO_MOVES, **place))
    if pairing is None:
        if game.round and game.white and game.black:
            faults.append(found(Code.PGN_NO_PAIRING, **place))
    elif game.white_halves not in (None, pairing.white_halves) and not any(
        each.agrees_with(game) for each in earlier()
    ):
        faults.append(found(Code.PGN_RESULT_DIFFERS, **place))
    return faults


def match_games(
    crosstable: Crosstable, files: Sequence[PgnFile], earlier: Sequence[Crosstable] = ()
) -> Matches:
    """Games add up over a case's messages. Notes on a round are dropped once that round is sent again.

    A game that had the result of one of the case's `earlier` crosstables still counts when that is corrected.
    """
    pairings, earlier_pairings = Pairings(crosstable), cache(lambda: [Pairings(each) for each in earlier])
    last_batch = max((file.batch for file in files), default=0)
    resent = {game.round: file.batch for file in files for game in file.pgn.games} | {None: last_batch}
    counted: dict[Pairing, Game] = {}
    notes: list[Finding] = []
    disputed: Counter[int] = Counter()
    for file in files:
        seen: set[Pairing] = set()
        if file.batch == last_batch:
            notes += [
                found(
                    Code.PGN_DEFECT, file=file.name, defect=each.code, at=each.line, details=dict(each.facts)
                )
                for each in file.pgn.defects
            ]
        for game in file.pgn.games:
            pairing = pairings.of(game)
            if pairing is None and game.round and pairings.is_disputed(game):
                disputed[game.round] += 1
                continue
            faults = _faults(game, pairing, file.name, earlier_pairings)
            if pairing in seen and not faults:
                names = {"round": game.round, "white": game.white, "black": game.black}
                faults = [found(Code.PGN_REPEATED, file=file.name, line=game.line, **names)]
            if pairing and not faults:
                seen.add(pairing)
                counted[pairing] = game
            elif file.batch == resent[game.round]:
                notes += faults
    return Matches(counted, notes, disputed)

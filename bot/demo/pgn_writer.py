"""The games of a fictional tournament's top boards. The moves are legal, and otherwise random."""

import math
import textwrap
from collections.abc import Collection, Iterator
from functools import cache
from itertools import groupby
from random import Random

from bot.demo.tournaments import Game, Tournament

POOL_SIZE = 200
OPENINGS = (
    "e4 e5 Nf3 Nc6 Bb5 a6",
    "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O",
    "e4 c5 Nf3 d6 d4 cxd4",
    "e4 e6 d4 d5",
    "e4 c6 d4 d5",
    "d4 d5 c4 e6 Nc3 Nf6",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 O-O",
    "c4 e5 Nc3 Nf6",
)


def write_pgn(
    tournament: Tournament, *, share: float = 0.5, rounds: Collection[int] | None = None, plies: int = 80
) -> bytes:
    """`share` of each round's played games, rounded up; `rounds` keeps only those round numbers."""
    games = (game for game in _top_boards(tournament, share) if rounds is None or game.round in rounds)
    return "".join(
        f"{_tags(tournament, game)}\n{_movetext(index % POOL_SIZE, plies)} {game.result}\n\n"
        for index, game in enumerate(games)
    ).encode()


def _top_boards(tournament: Tournament, share: float) -> Iterator[Game]:
    played = sorted((game for game in tournament.games if game.played), key=lambda g: (g.round, g.board))
    for _, group in groupby(played, key=lambda game: game.round):
        games = list(group)
        # Rounded first, since 0.28 * 25 is a hair over 7 in floating point.
        yield from games[: math.ceil(round(share * len(games), 6))]


def _tags(tournament: Tournament, game: Game) -> str:
    days = tournament.round_dates
    day = days[game.round - 1] if game.round <= len(days) else tournament.end
    tags = {
        "Event": tournament.name,
        "Site": tournament.city,
        "Date": f"{day:%Y.%m.%d}",
        "Round": f"{game.round}.{game.board}",
        "White": tournament.players[game.white - 1].name,
        "Black": tournament.players[game.black - 1].name,
        "Result": game.result,
    }
    return "".join(f'[{tag} "{_escaped(value)}"]\n' for tag, value in tags.items())


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


@cache
def _movetext(seed: int, plies: int) -> str:
    moves = _moves(Random(seed), plies)
    numbered = (move if ply % 2 else f"{ply // 2 + 1}. {move}" for ply, move in enumerate(moves))
    return textwrap.fill(" ".join(numbered), width=72, break_on_hyphens=False)


def _moves(random: Random, plies: int) -> list[str]:
    """No move ends the game, so that any result can follow."""
    import chess

    board = chess.Board()
    moves = random.choice(OPENINGS).split()[:plies]
    for san in moves:
        board.push_san(san)
    while len(moves) < plies:
        moves.append(board.san_and_push(random.choice(list(board.legal_moves))))
        if not any(board.legal_moves):
            # Back to the other side's move too, in case this one was forced.
            board.pop()
            board.pop()
            del moves[-2:]
    return moves

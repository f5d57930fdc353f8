"""Our moves against python-chess's, on random games."""

import copy
import random

import chess
import pytest

from core.formats.position import IllegalMove, Position
from core.formats.san import ENGLISH, read_move

STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1P4P1/8/2b5/5B2/8/1p4p1/R3K2R w KQkq - 0 1",
    "8/2p1p3/8/KP1P3r/R4p1k/8/4P1P1/8 b - - 0 1",
    "1q1q3k/8/1q3n1n/8/N1N5/6Q1/N7/K3Q1Q1 w - - 0 1",
]


def ours(position, word):
    try:
        return copy.deepcopy(position).play(read_move(word, ENGLISH))
    except IllegalMove:
        return None


def theirs(board, word):
    try:
        return board.san(board.parse_san(word)).replace("#", "+")
    except ValueError:
        return None


def words_to_try(board, chance):
    """Castling, moves that may leave the king in check, the same with no origin, and wild ones."""
    yield from ("O-O", "O-O-O")
    moves = list(board.pseudo_legal_moves)
    for move in chance.sample(moves, min(4, len(moves))) + [
        move for move in moves if board.is_en_passant(move)
    ]:
        letter = board.piece_at(move.from_square).symbol().upper().strip("P")
        if not board.is_castling(move):
            yield letter + move.uci()[2:4]
            yield letter + move.uci()
    for _ in range(4):
        yield chance.choice(["", "N", "B", "R", "Q", "ax", "dx", "Rh", "N1"]) + chance.choice(
            chess.SQUARE_NAMES
        )


@pytest.mark.parametrize("fen", STARTS)
def test_random_moves_get_the_answers_of_python_chess(fen):
    chance = random.Random(fen)
    for _ in range(8):
        board = chess.Board(fen)
        position = Position(board)
        while board.ply() < 70 and (moves := list(board.legal_moves)):
            for word in words_to_try(board, chance):
                assert ours(position, word) == theirs(board, word), (board.fen(), word)
            san = board.san(chance.choice(moves))
            board.push_san(san)
            assert position.play(read_move(san, ENGLISH)) == san.replace("#", "+")
            assert position.is_checkmate() == board.is_checkmate()

"""Plays the main line of one game."""

import re
from dataclasses import dataclass

import chess

from core.formats.defects import Defect, DefectCode, defect
from core.formats.pgn_text import Stretch
from core.formats.position import STANDARD, AmbiguousMove, IllegalMove, Position
from core.formats.san import languages, read_move

# Move numbers, glyphs and signs of evaluation match outside the group, or not at all.
WORD = re.compile(r"\$\d*|[1-9]\d*|((?:[^\W\d_]|0|--)[^\s.$,!?…]*)")
REMARKS = frozenset({"", "N", "ep", "mate"})
FIGURINES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNP" * 2)
LONGEST_WORD = 20


@dataclass(frozen=True, slots=True)
class MainLine:
    """The moves that could be played, in English SAN, and the defect that stopped them."""

    moves: list[str]
    defect: Defect | None = None
    is_mate: bool = False


def play_main_line(stretch: Stretch, fen: str) -> MainLine:
    start = _start(fen) if fen else STANDARD
    if start is None:
        return MainLine([], defect(DefectCode.PGN_POSITION, stretch.line, found=fen))
    text = stretch.text if stretch.text.isascii() else stretch.text.translate(FIGURINES)
    words = [word[:LONGEST_WORD] for word in WORD.findall(text) if word not in REMARKS]
    attempts = [_play(words, letters, start) for letters in languages(words)]
    moves, position, fault = max(attempts, key=lambda attempt: len(attempt[0]))
    if fault:
        offsets = [found.start() for found in WORD.finditer(text) if (found[1] or "") not in REMARKS]
        ply = start.ply() + len(moves)
        move = f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {words[len(moves)]}"
        return MainLine(moves, defect(fault, stretch.line_at(offsets[len(moves)]), move=move))
    if is_mate := bool(moves) and position.is_checkmate():
        moves[-1] = moves[-1].replace("+", "#")
    return MainLine(moves, is_mate=is_mate)


def _start(fen: str) -> chess.Board | None:
    try:
        board = chess.Board(fen)
    except ValueError:
        return None
    board.castling_rights = board.clean_castling_rights()
    return board if board.is_valid() else None


def _play(
    words: list[str], letters: str, start: chess.Board
) -> tuple[list[str], Position, DefectCode | None]:
    position = Position(start)
    moves: list[str] = []
    try:
        for word in words:
            if (move := read_move(word, letters)) is None:
                return moves, position, DefectCode.PGN_NOT_A_MOVE
            moves.append(position.play(move))
    except AmbiguousMove:
        return moves, position, DefectCode.PGN_AMBIGUOUS_MOVE
    except IllegalMove:
        return moves, position, DefectCode.PGN_ILLEGAL_MOVE
    return moves, position, None

"""What a written move asks for, in English or Spanish letters."""

import re
from functools import lru_cache
from typing import NamedTuple

import chess

# The letters for pawn, knight, bishop, rook, queen and king. R is a rook in one and the king in the other.
ENGLISH, SPANISH = "PNBRQK", "PCATDR"

SUFFIX = r"\W*"
MOVE = re.compile(rf"([A-Z])?([a-h])?([1-8])?[-xX:×]?([a-h][1-8])(?:[=/]?([A-Za-z]))?{SUFFIX}")
CASTLING = re.compile(rf"[Oo0][-–—]?[Oo0]([-–—]?[Oo0])?{SUFFIX}")


class Written(NamedTuple):
    """`piece` is 0 when only the squares are given. Castling has no origins, and White's target."""

    piece: int
    origins: int
    target: int
    promotion: int = 0


@lru_cache(maxsize=16384)
def read_move(word: str, letters: str) -> Written | None:
    if castling := CASTLING.fullmatch(word):
        return Written(chess.KING, 0, chess.C1 if castling[1] else chess.G1)
    if not (found := MOVE.fullmatch(word)):
        return None
    letter, file, rank, square, promoted = found.groups()
    promoted = promoted or ""
    if (letter and letter not in letters) or promoted.upper() not in letters[1:5]:
        return None
    piece = letters.index(letter) + 1 if letter else 0 if file and rank else chess.PAWN
    if piece == chess.PAWN:
        file = file or square[0]
    origins = chess.BB_FILES[chess.FILE_NAMES.index(file)] if file else chess.BB_ALL
    if rank:
        origins &= chess.BB_RANKS[int(rank) - 1]
    return Written(
        piece, origins, chess.parse_square(square), letters.index(promoted.upper()) + 1 if promoted else 0
    )


def languages(words: list[str]) -> tuple[str, ...]:
    """The sets of letters in which a game may be written: both, if none of its moves tells."""
    distinct = set(words)
    english = sum(read_move(word, ENGLISH) is not None for word in distinct)
    if english == len(distinct) and any(word[0] in "NBQK" for word in distinct):
        return (ENGLISH,)
    spanish = sum(read_move(word, SPANISH) is not None for word in distinct)
    return (ENGLISH, SPANISH) if english == spanish else (ENGLISH,) if english > spanish else (SPANISH,)

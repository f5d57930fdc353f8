"""Plays written moves on python-chess's attack tables.

`chess.Board` keeps a move stack and generates moves that a check of legality has no use for, and takes
several times as long. The tests hold this class to the same answers.
"""

import chess
from chess import (
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_KING_ATTACKS,
    BB_KNIGHT_ATTACKS,
    BB_PAWN_ATTACKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    SQUARE_NAMES,
)

from core.formats.san import ENGLISH, Written

LETTERS = ("", "", *ENGLISH[1:])


class IllegalMove(Exception):
    pass


class AmbiguousMove(IllegalMove):
    pass


def _diagonals(square: int, occupied: int) -> int:
    return BB_DIAG_ATTACKS[square][BB_DIAG_MASKS[square] & occupied]


def _lines(square: int, occupied: int) -> int:
    along_rank = BB_RANK_ATTACKS[square][BB_RANK_MASKS[square] & occupied]
    return along_rank | BB_FILE_ATTACKS[square][BB_FILE_MASKS[square] & occupied]


OPEN_DIAGONALS = [_diagonals(square, 0) for square in chess.SQUARES]
OPEN_LINES = [_lines(square, 0) for square in chess.SQUARES]
STANDARD = chess.Board()
STANDARD_SQUARES = [STANDARD.piece_type_at(square) or 0 for square in chess.SQUARES]


class Position:
    __slots__ = ("castling", "en_passant", "in_check", "ours", "pieces", "squares", "theirs", "white")

    def __init__(self, board: chess.Board = STANDARD) -> None:
        self.white = board.turn
        self.ours, self.theirs = board.occupied_co[board.turn], board.occupied_co[not board.turn]
        self.pieces = [0, board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings]
        self.squares = (
            STANDARD_SQUARES.copy()
            if board is STANDARD
            else [board.piece_type_at(at) or 0 for at in chess.SQUARES]
        )
        self.castling = board.clean_castling_rights()
        self.en_passant = board.ep_square
        self.in_check = board.is_check()

    def play(self, move: Written) -> str:
        """Makes the move and returns its SAN, in which a mate is marked as a check. Raises IllegalMove."""
        piece, origins, target, promotion = move
        if not origins:
            return self._castle(target)
        piece = piece or self.squares[origins.bit_length() - 1]
        if not piece or self.ours >> target & 1 or (promotion and piece != PAWN):
            raise IllegalMove
        if piece == PAWN:
            san = self._move_pawn(origins, target, promotion)
        elif piece == KING and move.piece == 0 and origins & chess.BB_FILE_E and target % 8 in (2, 6):
            return self._castle_by_squares(origins, target)
        else:
            san = self._move_piece(piece, origins, target)
        return self._end_turn(san)

    def is_checkmate(self) -> bool:
        if not self.in_check:
            return False
        board = chess.Board.empty()
        for square in chess.scan_forward(self.ours | self.theirs):
            colour = self.white == bool(self.ours >> square & 1)
            board.set_piece_at(square, chess.Piece(self.squares[square], colour))
        board.turn, board.ep_square = self.white, self.en_passant
        return board.is_checkmate()

    def _move_piece(self, piece: int, origins: int, target: int) -> str:
        able = self._reach(piece, target) & self.pieces[piece] & self.ours
        has_rivals = able & (able - 1)
        if has_rivals:
            able = sum(1 << at for at in chess.scan_forward(able) if self._is_safe(at, target, target))
        chosen = able & origins
        if chosen & (chosen - 1):
            raise AmbiguousMove
        origin = chosen.bit_length() - 1
        if not chosen or not (has_rivals or self._is_safe(origin, target, target)):
            raise IllegalMove
        hint = _hint(origin, able ^ chosen) if able != chosen else ""
        san = f"{LETTERS[piece]}{hint}{'x' if self.squares[target] else ''}{SQUARE_NAMES[target]}"
        if piece == KING:
            self.castling &= ~(chess.BB_RANK_1 if self.white else chess.BB_RANK_8)
        self._shift(origin, target, target, piece)
        return san

    def _reach(self, piece: int, square: int) -> int:
        if piece == KNIGHT:
            return BB_KNIGHT_ATTACKS[square]
        if piece == KING:
            return BB_KING_ATTACKS[square]
        occupied = self.ours | self.theirs
        if piece == BISHOP:
            return _diagonals(square, occupied)
        return _lines(square, occupied) | (_diagonals(square, occupied) if piece == QUEEN else 0)

    def _move_pawn(self, origins: int, target: int, promotion: int) -> str:
        rank = target >> 3 if self.white else 7 - (target >> 3)
        if rank < 2 or (rank == 7) != bool(promotion):
            raise IllegalMove
        step = 8 if self.white else -8
        behind = target - step
        taken = behind if target == self.en_passant else target
        is_capture = self.theirs >> taken & 1
        if is_capture:
            reach = BB_PAWN_ATTACKS[not self.white][target]
        else:
            reach = 1 << (behind - step if rank == 3 and not self.squares[behind] else behind)
        origin = (reach & origins & self.pieces[PAWN] & self.ours).bit_length() - 1
        if origin < 0 or not self._is_safe(origin, target, taken):
            raise IllegalMove
        self._shift(origin, target, taken, promotion or PAWN)
        if origin == behind - step:
            self.en_passant = behind
        san = f"{SQUARE_NAMES[origin][0]}x{SQUARE_NAMES[target]}" if is_capture else SQUARE_NAMES[target]
        return f"{san}={LETTERS[promotion]}" if promotion else san

    def _castle_by_squares(self, origins: int, target: int) -> str:
        home = 0 if self.white else chess.A8
        if origins != 1 << (home + chess.E1) or target - home not in (chess.C1, chess.G1):
            raise IllegalMove
        return self._castle(target - home)

    def _castle(self, file: int) -> str:
        home = 0 if self.white else chess.A8
        king, target = home + chess.E1, home + file
        rook, crossed = home + (chess.H1 if file == chess.G1 else chess.A1), (king + target) // 2
        blocked = chess.between(king, rook) & (self.ours | self.theirs)
        if blocked or self.in_check or not self.castling >> rook & 1:
            raise IllegalMove
        if not (self._is_safe(king, crossed, crossed) and self._is_safe(king, target, target)):
            raise IllegalMove
        self._shift(king, target, target, KING)
        self._shift(rook, crossed, crossed, ROOK)
        self.castling &= ~(chess.BB_RANK_1 << home)
        return self._end_turn("O-O" if file == chess.G1 else "O-O-O")

    def _is_safe(self, origin: int, target: int, taken: int) -> bool:
        """Whether the mover's king is out of check afterwards. `taken` differs from `target` en passant."""
        king = (self.pieces[KING] & self.ours).bit_length() - 1
        if king == origin:
            king = target
        elif (
            not self.in_check
            and taken == target
            and not (OPEN_LINES[king] | OPEN_DIAGONALS[king]) >> origin & 1
        ):
            return True
        enemies = self.theirs & ~(1 << taken)
        return not self._is_attacked(king, enemies, (self.ours ^ 1 << origin) | enemies | 1 << target)

    def _is_attacked(self, square: int, enemies: int, occupied: int) -> bool:
        _, pawns, knights, bishops, rooks, queens, kings = self.pieces
        near = BB_KNIGHT_ATTACKS[square] & knights | BB_PAWN_ATTACKS[self.white][square] & pawns
        if (near | BB_KING_ATTACKS[square] & kings) & enemies:
            return True
        straight = (rooks | queens) & enemies & OPEN_LINES[square]
        if straight and straight & _lines(square, occupied):
            return True
        slanted = (bishops | queens) & enemies & OPEN_DIAGONALS[square]
        return bool(slanted and slanted & _diagonals(square, occupied))

    def _shift(self, origin: int, target: int, taken: int, becomes: int) -> None:
        squares, pieces = self.squares, self.pieces
        if victim := squares[taken]:
            pieces[victim] ^= 1 << taken
            self.theirs ^= 1 << taken
            squares[taken] = 0
        left, reached = 1 << origin, 1 << target
        pieces[squares[origin]] ^= left
        pieces[becomes] |= reached
        squares[origin], squares[target] = 0, becomes
        self.ours ^= left | reached
        if self.castling:
            self.castling &= ~(left | reached)
        self.en_passant = None

    def _end_turn(self, san: str) -> str:
        ours, theirs = self.theirs, self.ours
        self.ours, self.theirs, self.white = ours, theirs, not self.white
        self.in_check = self._is_attacked((self.pieces[KING] & ours).bit_length() - 1, theirs, ours | theirs)
        return san + "+" if self.in_check else san


def _hint(origin: int, rivals: int) -> str:
    """The least of the origin's name that tells a piece from others that could make the move."""
    name = SQUARE_NAMES[origin]
    if not rivals & chess.BB_FILES[origin & 7]:
        return name[0]
    return name if rivals & chess.BB_RANKS[origin >> 3] else name[1]

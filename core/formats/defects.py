"""What can be wrong in a crosstable or a PGN, and where."""

from dataclasses import dataclass, field
from enum import StrEnum

LONGEST_QUOTE = 60


class DefectCode(StrEnum):
    TRF_NO_PLAYERS = "trf.no_players"
    TRF_SEVERAL = "trf.several"
    TRF_CUT_OFF = "trf.cut_off"
    TRF_PLAYER_COUNT = "trf.player_count"
    TRF_ROW_CUT_OFF = "trf.row_cut_off"
    TRF_ROW_MISALIGNED = "trf.row_misaligned"
    TRF_TOO_MANY_ROUNDS = "trf.too_many_rounds"
    TRF_START_NUMBER = "trf.start_number"
    TRF_REPEATED_NUMBER = "trf.repeated_number"
    TRF_NAME_MISSING = "trf.name_missing"
    TRF_RATING = "trf.rating"
    TRF_BIRTH = "trf.birth"
    TRF_POINTS = "trf.points"
    TRF_CELL = "trf.cell"
    TRF_BYE_WITH_OPPONENT = "trf.bye_with_opponent"
    TRF_COLOUR_WITHOUT_OPPONENT = "trf.colour_without_opponent"
    TRF_OPPONENT_UNKNOWN = "trf.opponent_unknown"
    TRF_OPPONENT_MISMATCH = "trf.opponent_mismatch"
    TRF_COLOUR_MISMATCH = "trf.colour_mismatch"
    TRF_RESULT_MISMATCH = "trf.result_mismatch"
    TRF_RESULT_MISSING = "trf.result_missing"
    TRF_DATE = "trf.date"
    TRF_ENDS_BEFORE_START = "trf.ends_before_start"
    TRF_ROUND_DATE = "trf.round_date"
    TRF_ROUND_BEFORE_START = "trf.round_before_start"
    TRF_ROUND_AFTER_END = "trf.round_after_end"
    PGN_NO_GAMES = "pgn.no_games"
    PGN_STRAY_TEXT = "pgn.stray_text"
    PGN_TAG = "pgn.tag"
    PGN_DATE = "pgn.date"
    PGN_ROUND = "pgn.round"
    PGN_POSITION = "pgn.position"
    PGN_ILLEGAL_MOVE = "pgn.illegal_move"
    PGN_AMBIGUOUS_MOVE = "pgn.ambiguous_move"
    PGN_NOT_A_MOVE = "pgn.not_a_move"
    PGN_OPEN_COMMENT = "pgn.open_comment"
    PGN_OPEN_VARIATION = "pgn.open_variation"
    PGN_TOO_DEEP = "pgn.too_deep"
    PGN_CUT_OFF = "pgn.cut_off"
    PGN_RESULT_MISMATCH = "pgn.result_mismatch"


HARMLESS = frozenset(
    {
        DefectCode.TRF_PLAYER_COUNT,
        DefectCode.TRF_RATING,
        DefectCode.TRF_BIRTH,
        DefectCode.TRF_POINTS,
        DefectCode.TRF_COLOUR_WITHOUT_OPPONENT,
        DefectCode.TRF_DATE,
        DefectCode.TRF_ROUND_DATE,
        DefectCode.PGN_STRAY_TEXT,
        DefectCode.PGN_TAG,
    }
)


@dataclass(frozen=True, slots=True)
class Defect:
    code: DefectCode
    line: int
    facts: dict[str, str | int] = field(default_factory=dict)

    @property
    def blocking(self) -> bool:
        """Whether the crosstable cannot be rated, or the game cannot count, until this is mended."""
        return self.code not in HARMLESS


def defect(code: DefectCode, line: int, /, **facts: str | int) -> Defect:
    """A defect whose quotations from the file are short enough for a message."""
    return Defect(code, line, {key: _quoted(fact) for key, fact in facts.items()})


def _quoted(fact: str | int) -> str | int:
    if isinstance(fact, int):
        return fact
    words = " ".join(fact.split())
    return words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + "…"

"""Article 3.9: the PGN holds the top half of each round."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report
from core.formats.crosstable import Crosstable, Pairing, board_order

SHARE, SHARE_BEFORE, SHARE_RAISED_IN = Fraction(1, 2), Fraction(2, 5), 2008


def _on_top_boards(report: Report, table: Crosstable, pairings: list[Pairing], required: int) -> bool:
    """True too when nothing shows the boards."""
    counted = report.matches.counted
    boards = [counted[pairing].board for pairing in pairings if pairing in counted]
    if table.teams or table.is_round_robin:
        return True
    if all(boards):
        forfeits = sum(pairing.kind == "forfeit" for pairing in pairings)
        return sum(board <= required + forfeits for board in boards if board) >= required
    played = [pairing for pairing in board_order(table, pairings[0].round) if pairing.kind == "played"]
    return all(pairing in counted for pairing in played[:required])


def enough_games(report: Report) -> Iterator[Finding]:
    if (table := report.crosstable) is None or not report.pgn_files or report.is_cut_off:
        return
    year = (report.dates.value[0] if report.dates else report.sent_day).year
    share = SHARE if year >= SHARE_RAISED_IN else SHARE_BEFORE
    rounds: dict[int, list[Pairing]] = {}
    for pairing in table.pairings:
        rounds.setdefault(pairing.round, []).append(pairing)
    lower_boards = []
    remarked = {
        note.facts.get("round") for note in report.matches.notes
    }  # a top board may be the game at fault
    for number, pairings in sorted(rounds.items()):
        # A game of under one move has no moves to hand in.
        played = sum(pairing.kind == "played" for pairing in pairings)
        counted = sum(pairing in report.matches.counted for pairing in pairings)
        required = ceil(played * share)
        if report.matches.disputed[number]:
            continue
        if counted < required:
            yield found(Code.PGN_ROUND_SHORT, round=number, counted=counted, required=required, played=played)
        elif required and number not in remarked and not _on_top_boards(report, table, pairings, required):
            lower_boards.append(number)
    if lower_boards:
        yield found(Code.PGN_NOT_TOP_BOARDS, rounds=lower_boards)


def games_count(report: Report) -> Iterator[Finding]:
    for note in report.matches.notes:
        # The game's players may be on the rows that were lost.
        if not (report.is_cut_off and note.code is Code.PGN_NO_PAIRING):
            yield note

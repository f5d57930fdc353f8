from collections.abc import Callable, Iterator

from core.fecodaz.checks import arbiter, files, games, payments, play, players, timing
from core.fecodaz.findings import Finding
from core.fecodaz.report import Report

CHECKS: tuple[Callable[[Report], Iterator[Finding]], ...] = (
    files.files_are_there,
    files.declarations_are_understood,
    timing.sent_in_time,
    payments.fee_is_paid,
    payments.fine_is_paid,
    payments.receipts_are_used_once,
    files.crosstable_agrees_with_itself,
    arbiter.sender_is_the_chief_arbiter,
    arbiter.chief_arbiter_has_a_title,
    play.time_control_is_stated,
    play.enough_minutes,
    play.played_with_increment,
    play.rounds_a_day,
    play.enough_rounds,
    players.few_players_are_absent,
    players.newcomers_have_birth_dates,
    players.rows_are_identified,
    players.starting_order_follows_the_list,
    players.nobody_is_paired_after_two_forfeits,
    timing.first_pairing_was_sent,
    games.enough_games,
    games.games_count,
)


def check_report(report: Report) -> list[Finding]:
    """Every check runs every time, so that one reply lists every problem."""
    return [finding for check in CHECKS for finding in check(report)]

from collections.abc import Callable, Iterator

from core.fecodaz.checks import arbiter, files, games, payments, play, players, records, timing
from core.fecodaz.event_names import name_key
from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report

CHECKS: tuple[Callable[[Report], Iterator[Finding]], ...] = (
    records.is_one_tournament,
    records.is_reported_once,
    records.is_after_the_imported_list,
    records.was_completed_in_time,
    records.is_not_closed,
    files.files_are_there,
    files.declarations_are_understood,
    timing.sent_in_time,
    payments.fee_is_paid,
    payments.fine_is_paid,
    payments.receipts_are_used_once,
    payments.receipts_are_for_this,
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
    records.is_of_no_other_event,
    games.enough_games,
    games.games_count,
)


def check_report(report: Report) -> list[Finding]:
    """Every check runs every time, so that one reply lists every problem.

    While it is unknown which case a crosstable is, that is the only question: the other may have all that it lacks.
    """
    if not (twins := report.may_correct):
        return [finding for check in CHECKS for finding in check(report)]
    questions = [found(Code.MAY_CORRECT, case=twin.number, name=twin.name) for twin in twins]
    # A blitz under a name of its own is rejected whatever the answer, so it need not wait for one.
    has_own_name = report.crosstable and all(
        name_key(each.name) != name_key(report.crosstable.name) for each in twins
    )
    too_fast = [
        each for each in play.enough_minutes(report) if has_own_name and each.code is Code.MINUTES_TOO_FEW
    ]
    return [*too_fast, *questions]

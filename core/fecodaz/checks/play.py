"""Articles 3.1 to 3.3: the time control and the rounds."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from core.fecodaz.event_types import MAYORES, SUB_20, most_rounds_a_day
from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report
from core.formats.crosstable import Crosstable

USUAL_INCREMENT = 30  # seconds, which over sixty moves are as many minutes


def time_control_is_stated(report: Report) -> Iterator[Finding]:
    if report.crosstable and report.time_control is None:
        typed = report.crosstable.time_control_text.strip()
        yield found(Code.TIME_CONTROL_UNREAD, typed=typed) if typed else found(Code.TIME_CONTROL_MISSING)
    elif report.crosstable and report.crosstable.time_control and report.time_control:
        used, declared = report.time_control.value, report.declared.time_control
        other_minutes = declared and declared.increment and declared.minutes != used.minutes
        if other_minutes or report.declared_increment not in (None, used.increment):
            yield found(Code.TIME_CONTROL_CONTRADICTED)


def enough_minutes(report: Report) -> Iterator[Finding]:
    if report.crosstable is None or (control := report.time_control) is None:
        return
    kind, minutes = report.national_type, control.value.minutes
    if minutes >= kind.value.minutes:
        if kind.value is SUB_20 and report.over_sub_20 and minutes < MAYORES.minutes:
            yield found(Code.TYPE_CONTRADICTED, players=[entrant.name for entrant in report.over_sub_20[:3]])
        return
    surely_required = SUB_20.minutes if kind.guessed else kind.value.minutes
    at_best = minutes + (USUAL_INCREMENT if control.value.increment is None else 0)
    if control.guessed:
        yield found(Code.MINUTES_FROM_PGN, minutes=minutes, required=kind.value.minutes)
    elif at_best < surely_required:
        yield found(Code.MINUTES_TOO_FEW, minutes=minutes, required=kind.value.minutes)
    elif minutes >= surely_required:
        yield found(Code.MINUTES_NEED_TYPE, minutes=minutes, player=report.over_sub_20[0].name)


def played_with_increment(report: Report) -> Iterator[Finding]:
    if report.crosstable is None or (control := report.time_control) is None or control.value.increment:
        return
    # The top boards may have had one that the crosstable does not show.
    if report.declared_increment is None:
        yield found(
            Code.INCREMENT_UNSTATED,
            minutes=control.value.minutes,
            required=report.national_type.value.minutes,
        )
    else:
        yield found(Code.INCREMENT_NONE)


def _busiest(days: list[date]) -> int:
    return max(Counter(days).values(), default=0)


def _days_by_pgn(report: Report) -> list[date]:
    """Each round's commonest date."""
    dates: dict[int, Counter[date]] = {}
    for pairing, game in report.matches.counted.items():
        if game.date:
            dates.setdefault(pairing.round, Counter())[game.date] += 1
    return [counter.most_common(1)[0][0] for counter in dates.values()]


def _stated_days(table: Crosstable) -> list[date]:
    return [day for day in table.round_dates[: table.rounds] if day]


def _days_of_play(report: Report, table: Crosstable) -> int:
    return (report.dates.value[1] - report.dates.value[0]).days + 1 if report.dates else table.rounds or 1


def rounds_on_busiest_day(report: Report) -> int:
    """From the round dates, else as declared, else from the PGN's dates, and never fewer than the days allow."""
    if (table := report.crosstable) is None:
        return 0
    stated = _stated_days(table)
    if len(stated) == table.rounds:
        return _busiest(stated)
    spread_evenly = -(-table.rounds // _days_of_play(report, table))
    return max(
        _busiest(stated), spread_evenly, report.declared.rounds_a_day or _busiest(_days_by_pgn(report))
    )


def rounds_a_day(report: Report) -> Iterator[Finding]:
    if (table := report.crosstable) is None:
        return
    control, stated, days = report.time_control, _stated_days(table), _days_of_play(report, table)
    allowed = most_rounds_a_day(control.value.minutes) if control else SUB_20.rounds_a_day
    surely_allowed = SUB_20.rounds_a_day if control is None or control.guessed else allowed
    all_dated = len(stated) == table.rounds
    sure = max(_busiest(stated), 0 if all_dated else report.declared.rounds_a_day or 0)
    if sure > surely_allowed:
        yield found(Code.ROUNDS_A_DAY, rounds=sure, allowed=allowed)
    elif not all_dated and table.rounds > surely_allowed * days and report.dates and not report.dates.guessed:
        yield found(Code.ROUNDS_OVER_DAYS, rounds=table.rounds, days=days, allowed=allowed)
    elif (likely := rounds_on_busiest_day(report)) > allowed:
        yield found(Code.ROUNDS_A_DAY_GUESSED, rounds=likely, allowed=allowed)


def enough_rounds(report: Report) -> Iterator[Finding]:
    if (table := report.crosstable) is None or table.rounds >= SUB_20.rounds:
        return
    # An unfinished or cut-off file says nothing sure about how many rounds there were.
    unfinished = (table.planned_rounds or 0) >= SUB_20.rounds
    if not unfinished and not report.is_cut_off:
        yield found(Code.ROUNDS_TOO_FEW, played=table.rounds, required=SUB_20.rounds)

from datetime import UTC, date, datetime

import pytest

from core.fecodaz.event_types import IRT, ITT, MAYORES, SUB_20
from core.fecodaz.plan import Plan, check_plan, forfeit_minutes
from core.formats.date_spans import read_span
from core.formats.ical import Appointment, write_calendar
from core.formats.time_control import read_time_control


@pytest.mark.parametrize(
    ("kind", "control", "rounds", "days", "flaws"),
    [
        (MAYORES, "60+15", 6, 2, []),
        (MAYORES, "45+15", 6, 2, ["minutes"]),
        (None, "45+15", 6, 2, ["only_sub_20"]),
        (SUB_20, "45+15", 8, 2, []),
        (SUB_20, "46+15", 8, 2, ["rounds_a_day"]),
        (MAYORES, "90", 4, 2, ["increment_unstated", "rounds"]),
        (MAYORES, "90 min sin incremento", 5, 2, ["no_increment"]),
        (IRT, "60+30", 6, 2, ["row_minutes"]),
        (IRT, "110+10", 6, 2, ["row_increment_advised"]),
        (ITT, "110+10", 7, 3, ["row_rounds", "row_rounds_a_day", "row_increment"]),
        (ITT, "90+30", 9, 5, []),
    ],
)
def test_a_plan_is_held_to_the_table(kind, control, rounds, days, flaws):
    assert [each.flaw for each in check_plan(Plan(days, kind, read_time_control(control), rounds))] == flaws


@pytest.mark.parametrize(
    ("control", "minutes"),
    [("90+30", 60), ("45+15", 45), ("30+30", 30), ("50", 60), ("40/50+30:30+30", None)],
)
def test_the_forfeit_time_is_an_hour_or_a_shorter_base_with_increment(control, minutes):
    assert forfeit_minutes(control) == minutes


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        ("30 de diciembre al 2 de enero", "2026-12-30", "2027-01-02"),
        ("6, 7 y 8 de noviembre de 2026", "2026-11-06", "2026-11-08"),
        ("30/10/2026 - 02/11/2026", "2026-10-30", "2026-11-02"),
        ("06-11-2026", "2026-11-06", "2026-11-06"),
        ("ayer", "2026-10-04", "2026-10-04"),
    ],
)
def test_days_are_read_as_people_announce_them(typed, first, last):
    assert [day.isoformat() for day in read_span(typed, date(2026, 10, 5))] == [first, last]


def test_a_calendar_escapes_and_folds_its_text():
    name = "Copa; A, B\\\nEND:VEVENT " + "ñ" * 100
    data = write_calendar([Appointment("1@x", name, date(2026, 10, 9))], datetime(2026, 10, 5, tzinfo=UTC), 0)

    assert all(len(line) <= 75 and line.decode() for line in data.split(b"\r\n")[:-1])
    assert "SUMMARY:Copa\\; A\\, B\\\\ END:VEVENT " + "ñ" * 100 + "\r\n" in data.decode().replace("\r\n ", "")

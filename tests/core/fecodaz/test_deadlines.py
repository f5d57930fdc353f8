from datetime import date, datetime

import pytest

from core.fecodaz.calendar import add_business_days, is_business_day
from core.fecodaz.deadlines import Punctuality, cutoff_date, due_date, fine_for, punctuality
from core.fecodaz.wages import MINIMUM_WAGES

day = date.fromisoformat


@pytest.mark.parametrize(
    ("ends", "due"),
    [
        ("2026-10-04", "2026-10-07"),
        ("2026-10-11", "2026-10-15"),  # Monday holiday
        ("2026-03-31", "2026-04-07"),  # Holy Week
        ("2026-07-08", "2026-07-14"),  # the holiday added in 2026
        ("2026-12-30", "2027-01-05"),  # New Year
    ],
)
def test_a_report_is_due_on_the_third_business_day(ends, due):
    assert due_date(day(ends)) == day(due)


def test_weekends_and_holidays_are_not_business_days():
    assert [is_business_day(date(2026, 10, n)) for n in range(9, 14)] == [True, False, False, False, True]


def test_business_days_count_backward_too():
    assert add_business_days(day("2026-10-13"), -1) == day("2026-10-09")
    assert add_business_days(day("2026-10-11"), 0) == day("2026-10-11")


@pytest.mark.parametrize(
    ("ends", "cutoff"),
    [
        ("2026-10-11", "2027-01-11"),
        ("2026-09-30", "2026-12-30"),
        ("2026-11-30", "2027-02-28"),
        ("2027-11-30", "2028-02-29"),
        ("2026-01-31", "2026-04-30"),
    ],
)
def test_the_cutoff_is_three_calendar_months_later(ends, cutoff):
    assert cutoff_date(day(ends)) == day(cutoff)


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("2026-10-15T23:59:59-05:00", Punctuality.ON_TIME),
        ("2026-10-16T04:59:59Z", Punctuality.ON_TIME),
        ("2026-10-16T05:00:00Z", Punctuality.LATE),
        ("2026-10-16T00:00:00", Punctuality.LATE),
        ("2027-01-11T23:59:59-05:00", Punctuality.LATE),
        ("2027-01-12T00:00:00-05:00", Punctuality.PAST_CUTOFF),
    ],
)
def test_limits_fall_at_midnight_in_bogota(sent, expected):
    assert punctuality(day("2026-10-11"), datetime.fromisoformat(sent)) is expected


def test_a_report_sent_before_its_last_day_is_not_late():
    assert punctuality(date.max, datetime.fromisoformat("2026-10-16T05:00:00Z")) is Punctuality.ON_TIME


def test_the_fine_is_a_quarter_of_the_wage_to_the_nearest_peso():
    assert fine_for(MINIMUM_WAGES[2026]) == 437_726
    assert fine_for(MINIMUM_WAGES[2021]) == 227_132  # 227,131.50

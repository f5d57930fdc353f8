from datetime import date, datetime

import pytest

from core.fecodaz.quarters import ListDates, Quarter

day, instant = date.fromisoformat, datetime.fromisoformat


@pytest.mark.parametrize(
    ("name", "close", "provisional", "until", "end", "final"),
    [
        ("2027-Q1", "2026-12-28", "2027-01-04", "2027-01-11", "2027-01-12T00:00-05:00", "2027-01-12"),
        ("2026-Q3", "2026-06-24", "2026-07-01", "2026-07-08", "2026-07-09T00:00-05:00", "2026-07-12"),
        # Holy Week delays the provisional list, so objections end at noon on day 12.
        ("2021-Q2", "2021-03-26", "2021-04-05", "2021-04-12", "2021-04-12T12:00-05:00", "2021-04-12"),
    ],
)
def test_the_cycle_of_a_list(name, close, provisional, until, end, final):
    expected = ListDates(day(close), day(provisional), day(until), instant(end), day(final))
    assert Quarter.parse(name).dates == expected


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("2026-10-01T00:00-05:00", "2027-Q1"),
        ("2026-12-28T23:59-05:00", "2027-Q1"),
        ("2026-12-29T04:59Z", "2027-Q1"),
        ("2026-12-29T00:00-05:00", "2027-Q2"),
        ("2027-01-02T10:00-05:00", "2027-Q2"),
    ],
)
def test_a_report_goes_to_the_first_list_whose_close_it_meets(sent, name):
    assert Quarter.receiving(instant(sent)).name == name


def test_a_name_is_read_in_any_case():
    assert Quarter.parse(" 2027-q1 ") == Quarter(2027, 1)


@pytest.mark.parametrize("name", ["", "2027", "2027-Q0", "2027-Q5", "0000-Q1", "2027-Q12", "2027-S1"])
def test_a_bad_name_is_no_quarter(name):
    assert Quarter.parse(name) is None


def test_quarters_follow_each_other_across_the_year():
    assert Quarter(2026, 4).next == Quarter(2027, 1)
    assert Quarter(2027, 1).previous == Quarter(2026, 4) < Quarter(2027, 1)
    assert Quarter(2026, 4).first_day == date(2026, 10, 1)

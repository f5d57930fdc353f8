"""Article 3 bis for 2027-Q1: provisional on Monday 4 January, a week of objections, final by the 12th."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.fecodaz.calendar import BOGOTA
from core.fecodaz.publication import (
    ListFacts,
    is_replaced_by_import,
    next_publication,
    obstacle,
    obstacles_by_hand,
    overdue,
)
from core.fecodaz.quarters import Quarter

Q1 = Quarter(2027, 1)
ON_TIME = {"provisional_on": date(2027, 1, 4)}
LATE = {"provisional_on": date(2027, 1, 10)}


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=BOGOTA)


def what_happens(now, quarter=Q1, *, held=False, read_up_to=None, **facts):
    publication = next_publication(ListFacts(quarter, **facts), now)
    stop = obstacle(publication, now, held=held, read_up_to=read_up_to or now)
    return (
        publication.doubt if stop == "in_doubt" else stop or ("final" if publication.final else "provisional")
    )


@pytest.mark.parametrize(
    ("now", "facts", "expected"),
    [
        ("2027-01-03 23:59", {}, "not_due"),
        ("2027-01-04 00:00", {}, "provisional"),
        ("2027-01-11 23:59", {}, "provisional"),
        ("2027-01-12 00:00", {}, "missed"),
        ("2027-01-11 23:59", ON_TIME, "not_due"),
        ("2027-01-12 00:00", ON_TIME, "final"),
        ("2027-03-31 23:59", ON_TIME, "final"),
        ("2027-04-01 00:00", ON_TIME, "missed"),
        ("2028-01-12 00:00", ON_TIME, "missed"),
        ("2027-01-12 11:59", ON_TIME | {"has_objections": True}, "not_due"),
        ("2027-01-12 12:00", ON_TIME | {"has_objections": True}, "final"),
        ("2027-01-17 23:59", LATE, "not_due"),
        ("2027-01-18 00:00", LATE, "final"),
        ("2027-01-18 00:00", LATE | {"has_objections": True}, "objected"),
        ("2027-01-11 23:59", {"provisional_on": date(2027, 1, 1)}, "not_due"),
        ("2027-01-12 00:00", ON_TIME | {"held": True}, "held"),
        ("2027-01-04 09:00", {"read_up_to": at("2026-12-28 23:59")}, "unread"),
        ("2027-01-04 09:00", {"read_up_to": at("2026-12-29 00:00")}, "provisional"),
        ("2027-01-12 09:00", ON_TIME | {"read_up_to": at("2027-01-11 23:59")}, "unread"),
        ("2027-01-05 09:00", {"restored_until": at("2027-01-03 09:00")}, "provisional"),
        ("2027-01-05 09:00", {"restored_until": at("2027-01-04 09:00")}, "restored"),
        ("2027-01-12 09:00", ON_TIME | {"restored_until": at("2027-01-06 09:00")}, "final"),
        ("2027-01-13 09:00", ON_TIME | {"restored_until": at("2027-01-12 09:00")}, "restored"),
        ("2027-01-04 09:00", {"lost_provisional": True}, "restored"),
        ("2027-01-12 09:00", ON_TIME | {"lost_provisional": True}, "final"),
        ("2027-01-06 09:00", ON_TIME | {"lost_final": True}, "restored"),
    ],
)
def test_what_the_service_does(now, facts, expected):
    assert what_happens(at(now), **facts) == expected


@given(
    year=st.integers(2019, 2040),
    number=st.integers(1, 4),
    late=st.integers(0, 20),
    hours=st.integers(0, 10_000),
)
def test_no_final_list_comes_out_within_a_week_of_its_provisional_or_outside_its_quarter(
    year, number, late, hours
):
    quarter = Quarter(year, number)
    provisional, now = (
        quarter.first_day + timedelta(days=late),
        at(str(quarter.first_day)) + timedelta(hours=hours),
    )

    assert what_happens(now, quarter) != "final"
    if what_happens(now, quarter, provisional_on=provisional) == "final":
        assert (now.date() - provisional).days >= 7
        assert (now.year, (now.month + 2) // 3) == (year, number)


@pytest.mark.parametrize(
    ("quarter", "now", "facts", "names"),
    [
        (Q1, "2027-01-11 09:00", {}, []),
        (Q1, "2027-01-15 09:00", LATE, []),
        (Q1, "2027-01-12 09:00", {}, ["2027-Q1"]),
        (Quarter(2026, 3), "2027-01-04 09:00", {}, ["2026-Q3", "2026-Q4"]),
        (Quarter(2026, 3), "2027-01-12 09:00", {}, ["2026-Q3", "2026-Q4", "2027-Q1"]),
    ],
)
def test_only_a_list_whose_final_version_could_be_out_is_overdue(quarter, now, facts, names):
    publication = next_publication(ListFacts(quarter, **facts), at(now))

    assert [each.name for each in overdue(publication, at(now))] == names


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({}, []),
        ({"held": True, "objections": 1}, ["held", "objections"]),
        ({"restoring": True}, ["restoring"]),
        ({"final": False, "held": True, "objections": 1}, []),
        ({"final": False, "held": True, "missing": 1}, ["held"]),
        ({"missing": 4}, []),
        ({"missing": 5}, ["many_missing"]),
    ],
)
def test_what_an_officer_must_overrule(facts, expected):
    nothing = {"final": True, "missing": 0, "held": False, "restoring": False, "objections": 0}

    assert obstacles_by_hand(**nothing | facts) == expected


@pytest.mark.parametrize(
    ("facts", "as_of", "replaces"),
    [
        (ON_TIME, 13, False),
        ({}, 13, True),
        (ON_TIME | {"restored_until": at("2027-01-19 09:00")}, 13, True),
        (ON_TIME | {"restored_until": at("2027-01-19 09:00")}, 5, False),
        (ON_TIME | {"lost_final": True}, 6, True),
    ],
)
def test_an_import_stands_for_a_list_only_when_officers_were_asked_about_it(facts, as_of, replaces):
    assert (
        is_replaced_by_import(ListFacts(Q1, **facts), date(2027, 1, as_of), at("2027-01-20 09:00"))
        is replaces
    )

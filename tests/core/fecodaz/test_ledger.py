from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from core.fecodaz.first_rating import FirstResult
from core.fecodaz.ledger import EventResult, Origin, Period, Standing, advance, replay
from core.fecodaz.quarters import Quarter

Q1 = Quarter(2027, 1)
NEWCOMER = Standing()


def an_event(change=0, *, day=1, used=None, fide=False, played=5, first=None, case="2026-0001"):
    when = date(2026, 10, day)
    return EventResult(case, when, when, used, fide, change, played, played if used else 0, first)


def counted(ru, games, **details):
    return an_event(played=games, first=FirstResult(ru, games), **details)


def periods(lists, base=1600):
    return [Period(Q1.shifted(n), base, events) for n, events in enumerate(lists)]


def ratings(opening, *lists):
    return [step.standing.rating for step in replay(opening, periods(lists))]


def test_the_worked_example_shows_1857():
    step = advance(Standing(1850, 40), [an_event(650, used=1850, played=3)], quarter=Q1, base=1600)

    assert step.standing == Standing(1857, 43)
    assert (step.start, step.origin, step.change, step.rounding) == (1850, Origin.LIST, 650, 50)


def test_a_published_sequence_of_lists_reproduces():
    assert ratings(Standing(2240), [an_event(-1890)], [an_event(1350)]) == [2221, 2235]


@pytest.mark.parametrize(("changes", "rating"), [([650, 650], 1863), ([25, 25], 1851), ([-650], 1844)])
def test_a_quarter_is_rounded_once_and_a_half_upward(changes, rating):
    assert ratings(Standing(1850), [an_event(change) for change in changes]) == [rating]


def test_the_base_is_a_floor_on_every_list_even_without_games():
    steps = replay(Standing(1410), [Period(Q1.previous, 1400, [an_event(-3500)]), Period(Q1, 1500, [])])
    assert [(step.standing.rating, step.rise_to_base) for step in steps] == [(1400, 2500), (1500, 10000)]


def test_the_floor_waits_for_the_whole_quarter():
    assert ratings(Standing(1600), [an_event(-5000), an_event(6000, day=9)]) == [1610]


def test_a_newcomer_enters_at_the_base_only_after_playing():
    assert ratings(NEWCOMER, [], [an_event(played=0)], [an_event(played=1)]) == [None, None, 1600]


def test_a_fide_newcomer_starts_from_the_earliest_event_whichever_came_first():
    events = [
        an_event(1000, day=20, used=2150, fide=True),
        an_event(500, day=3, used=2100, fide=True, case="9"),
    ]
    step = advance(NEWCOMER, [*events, an_event(day=1)], quarter=Q1, base=1600)
    assert (step.start, step.origin, step.standing.rating) == (2100, Origin.FIDE, 2115)


def test_a_fide_rating_under_the_base_rises_to_it():
    assert ratings(NEWCOMER, [an_event(2000, used=1450, fide=True)]) == [1600]


@pytest.mark.parametrize("opening", [Standing(1700), NEWCOMER])
def test_a_player_who_came_with_a_rating_gets_no_first_rating(opening):
    assert ratings(opening, [counted(2200, 9, used=1700, fide=True)]) == [1700]


def test_nine_counted_games_give_the_first_rating_at_once():
    step = advance(NEWCOMER, [counted(2139, 9)], quarter=Q1, base=1600)
    assert (step.standing.rating, step.origin, step.rise_to_first) == (2139, Origin.BASE, 53900)


def test_games_played_after_entering_at_the_base_complete_the_nine():
    later = counted(2000, 4, used=1600, change=4000)
    assert ratings(NEWCOMER, [counted(1900, 5)], [later], [counted(2400, 9)]) == [1600, 1944, 1944]


def test_a_lower_first_rating_changes_nothing_and_is_spent():
    later = counted(1620, 4, used=1600, change=4000)
    assert ratings(NEWCOMER, [counted(1620, 5)], [later], [counted(2400, 9)]) == [1600, 1640, 1640]


@pytest.mark.parametrize(("idle_lists", "rating"), [(6, 1944), (7, 1600)])
def test_a_result_lapses_after_two_years(idle_lists, rating):
    assert ratings(NEWCOMER, [counted(1900, 5)], *[[]] * idle_lists, [counted(2000, 4)])[-1] == rating


def test_a_late_event_played_while_unrated_counts_only_toward_the_first_rating():
    assert ratings(NEWCOMER, [counted(1900, 5)], [an_event()], [counted(2000, 4)]) == [1600, 1600, 1944]


def test_a_late_event_played_on_a_fide_rating_does_not_restart_the_player():
    entry, late = an_event(1000, day=20, used=2100, fide=True), an_event(500, used=2000, fide=True)
    assert ratings(NEWCOMER, [entry], [late]) == [2110, 2115]


RATING = st.integers(1000, 2600)
OPENINGS = st.builds(Standing, st.none() | RATING)
FIRSTS = st.none() | st.builds(FirstResult, RATING, st.integers(3, 9))
DAYS = st.integers(1, 3)
EVENTS = st.builds(an_event, day=DAYS, played=st.integers(0, 9), first=FIRSTS) | st.builds(
    an_event, st.integers(-20000, 20000), day=DAYS, used=RATING, fide=st.booleans(), first=FIRSTS
)
LISTS = st.lists(st.lists(EVENTS, max_size=4), min_size=1, max_size=10)


@given(OPENINGS, LISTS)
def test_the_items_add_up_to_the_rating(opening, lists):
    for step in replay(opening, periods(lists)):
        if step.standing.rating is not None:
            items = step.change + step.rounding + step.rise_to_base + step.rise_to_first
            assert 100 * step.start + items == 100 * step.standing.rating >= 160000
            assert step.change == sum(event.change for event in step.events)
            assert -50 < step.rounding <= 50


@given(OPENINGS, LISTS, st.randoms())
def test_the_order_in_which_reports_arrive_changes_nothing(opening, lists, random):
    shuffled = [random.sample(events, len(events)) for events in lists]
    assert ratings(opening, *shuffled) == ratings(opening, *lists)


@given(OPENINGS, LISTS)
def test_going_on_from_a_stored_standing_equals_replaying_from_the_start(opening, lists):
    stored = TypeAdapter(Standing)
    standing = opening
    for period, replayed in zip(periods(lists), replay(opening, periods(lists)), strict=True):
        step = advance(standing, period.events, quarter=period.quarter, base=period.base)
        assert step == replayed
        standing = stored.validate_json(stored.dump_json(step.standing))

import tomllib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from core.fecodaz.bulk import UNRATED, Games, rate_again
from core.fecodaz.rating import Performance, Played, RatedGame, RatingRules, game_change, rate_event
from tests.core.fecodaz.published_ratings import CASES

RULES = RatingRules()
SETTINGS = TypeAdapter(RatingRules)
RATING = st.integers(1000, 2900)


@pytest.mark.parametrize("name", CASES)
def test_a_published_calculation_reproduces(name):
    rating, k, cap, change, opponents, halves = CASES[name]
    games = zip(opponents, map(int, halves), strict=True)
    assert sum(game_change(rating, *game, k, cap).change for game in games) == change


@pytest.mark.parametrize(
    ("rating", "k"), [(1599, 35), (1600, 25), (1999, 25), (2000, 15), (2399, 15), (2400, 10)]
)
def test_k_goes_by_the_rating(rating, k):
    assert RULES.k(rating) == k


@pytest.mark.parametrize(
    ("born", "base"),
    [
        (None, 1300),
        (2030, 1300),
        (2017, 1300),
        (2016, 1400),
        (2015, 1400),
        (2014, 1500),
        (2013, 1500),
        (2012, 1600),
    ],
)
def test_the_base_goes_by_the_age_in_the_year_of_the_list(born, base):
    assert RULES.base(born, 2027) == base


@pytest.mark.parametrize("difference", [349, 350, 351, 800])
def test_the_cap_applies_both_ways(difference):
    assert game_change(1600 + difference, 1600, 2, 25, 350) == (89, 275)
    assert game_change(1600, 1600 + difference, 0, 25, 350) == (11, -275)


def test_the_worked_example_leaves_out_the_game_against_a_newcomer():
    ratings = {1: 1850, 2: 2300, 3: 1900, 4: 1700, 5: None, 6: 2000}
    games = [Played(1, 1, 2, 2, 0), Played(2, 3, 1, 1, 1), Played(3, 1, 4, 0, 2), Played(5, 5, 1, 0, 2)]

    rated = rate_event(ratings, games, RULES, round_robin=False)

    assert (rated[1].k, rated[1].played, rated[1].change) == (25, 4, 650)
    assert rated[1].games == (
        RatedGame(1, 2, 2300, 2, 11, 2225),
        RatedGame(2, 3, 1900, 1, 43, 175),
        RatedGame(3, 4, 1700, 0, 70, -1750),
    )
    assert rated[5] == Performance(None, None, 1, (), 0, None)
    assert rated[6] == Performance(2000, 15, 0, (), 0, None)


def test_rules_come_from_toml_in_any_order_and_survive_json():
    text = "cap = 400\nbands = [{from_rating = 2300, k = 20}, {from_rating = 1000, k = 40}]"

    rules = SETTINGS.validate_python(tomllib.loads(text))

    assert (rules.cap, rules.k(900), rules.k(2299), rules.k(2300)) == (400, 40, 40, 20)
    assert rules.base(1980, 2027) == 1600
    assert SETTINGS.validate_json(SETTINGS.dump_json(rules)) == rules


@pytest.mark.parametrize(
    "text",
    [
        "cap = 0",
        "bands = []",
        "bands = [{from_rating = 0, k = -5}]",
        "bases = [{from_age = 0, rating = 1300}, {from_age = 0, rating = 1400}]",
    ],
)
def test_senseless_rules_are_refused_by_name(text):
    with pytest.raises(ValidationError, match=text.split()[0]):
        SETTINGS.validate_python(tomllib.loads(text))


@given(st.lists(st.none() | RATING, min_size=2, max_size=8), st.booleans(), st.randoms())
def test_the_order_of_games_and_players_changes_nothing(field, round_robin, random):
    players = list(enumerate(field))
    results = {(white, black): random.randrange(3) for white, _ in players for black in range(white)}
    games = [Played(white + black, white, black, won, 2 - won) for (white, black), won in results.items()]
    expected = rate_event(dict(players), games, RULES, round_robin=round_robin)

    random.shuffle(games)
    random.shuffle(players)

    assert rate_event(dict(players), games, RULES, round_robin=round_robin) == expected


@given(
    st.lists(st.none() | RATING, min_size=5, max_size=5),
    st.lists(st.tuples(st.permutations(range(5)), st.integers(0, 2), st.integers(0, 2))),
    st.sampled_from([350, 400, 10**9]),
)
def test_rating_in_bulk_agrees_with_rating_an_event(ratings, played, cap):
    rows = [(*seats[:2], *halves) for seats, *halves in played]
    games = [Played(1, *row) for row in rows]
    rated = rate_event(dict(enumerate(ratings)), games, RatingRules(cap=cap), round_robin=False).values()
    seats = np.array([(each.rating or UNRATED, each.k or 0, cap) for each in rated]).T

    changes = rate_again(Games(*seats, *np.array(rows, dtype=np.int64).reshape(-1, 4).T))

    assert changes.tolist() == [each.change for each in rated]

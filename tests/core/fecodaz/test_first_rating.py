from itertools import combinations

import pytest

from core.fecodaz.first_rating import FirstResult, pool
from core.fecodaz.rating import Played, RatingRules, rate_event

RULES = RatingRules()
# FIDE Handbook B.02 of 2003, chapter 10. It prints the totals only: 8, 7, 7, 6, 6, 4, 3, 2, 1, 1.
TEN_PLAYERS = dict(enumerate([2600, 2500, None, 2400, None, 2150, 2300, None, None, 2300], start=1))
TEN_PLAYERS_UPSETS = {(1, 10): 0, (2, 5): 0}


def swiss_result(opponents, halves, rating=None):
    games = [Played(n, 0, n, won, 2 - won) for n, won in enumerate(halves, start=1)]
    return rate_event(dict(enumerate([rating, *opponents])), games, RULES, round_robin=False)[0].first


def all_play_all(ratings, results, otherwise=1, cycles=1):
    """`results` holds the half points of the first player of a pair."""
    pairs = [(pair, results.get(pair, otherwise)) for pair in combinations(ratings, 2)] * cycles
    return [Played(n, *pair, won, 2 - won) for n, (pair, won) in enumerate(pairs, start=1)]


def newcomers(ratings, games):
    rated = rate_event(ratings, games, RULES, round_robin=True)
    return [rated[player].first for player in ratings if ratings[player] is None]


def a_field(rated, unrated):
    return dict(enumerate([2000] * rated + [None] * unrated, start=1))


@pytest.mark.parametrize(
    ("opponents", "halves", "expected"),
    [
        ([1800, 1900, 2000], [2, 1, 0], FirstResult(1900, 3)),
        ([2000] * 9, [2] * 7 + [0] * 2, FirstResult(2063, 9)),  # 7 of 9 adds 62.5
        ([1800, 1900, 2000], [2, 0, 0], FirstResult(1775, 3)),  # 33% is -125
        ([1800, 1900, 2000, None], [2, 1, 0, 2], FirstResult(1900, 3)),
        ([1800, 1900, None], [2, 2, 2], None),
        ([1800, 1900, 2000, None], [1, 0, 0, 2], None),
    ],
)
def test_a_swiss_counts_with_three_rated_opponents_and_a_point_from_them(opponents, halves, expected):
    assert swiss_result(opponents, halves) == expected


def test_a_player_who_entered_at_the_base_still_earns_results():
    assert swiss_result([1800, 1900, 2000], [2, 1, 0], rating=1600) == FirstResult(1900, 3)


def test_the_published_round_robin_reproduces():
    games = all_play_all(TEN_PLAYERS, TEN_PLAYERS_UPSETS, otherwise=2)
    assert newcomers(TEN_PLAYERS, games) == [FirstResult(ru, 9) for ru in (2414, 2386, 2139, 1989)]


def test_in_a_round_robin_a_rating_taken_from_the_base_does_not_lower_the_result():
    games = all_play_all(TEN_PLAYERS, TEN_PLAYERS_UPSETS, otherwise=2)
    assert rate_event(TEN_PLAYERS | {3: 1600}, games, RULES, round_robin=True)[3].first == FirstResult(
        2414, 9
    )


def test_games_against_newcomers_do_not_count_in_a_round_robin_either():
    games = all_play_all(TEN_PLAYERS, TEN_PLAYERS_UPSETS, otherwise=2)
    winner = rate_event(TEN_PLAYERS, games, RULES, round_robin=True)[1]
    assert {game.opponent for game in winner.games} == {2, 4, 6, 7, 10}


@pytest.mark.parametrize(
    ("rated", "unrated", "cycles", "expected"),
    [
        (4, 1, 1, FirstResult(2000, 4)),
        (3, 3, 1, None),
        (4, 8, 1, FirstResult(2000, 11)),
        (4, 9, 1, None),
        (4, 1, 2, None),
        (4, 2, 2, FirstResult(2000, 10)),
    ],
)
def test_a_round_robin_needs_enough_rated_players(rated, unrated, cycles, expected):
    field = a_field(rated, unrated)
    assert newcomers(field, all_play_all(field, {}, cycles=cycles)) == [expected] * unrated


def test_a_double_round_robin_scores_every_game_and_counts_each_opponent_once():
    field = a_field(4, 2)
    games = all_play_all(field, {(5, 6): 2}, cycles=2)
    assert newcomers(field, games) == [FirstResult(2025, 10), FirstResult(1940, 10)]  # -72 x 5/6


def test_a_newcomer_under_one_point_is_left_out_for_everyone():
    field = a_field(4, 2)
    games = all_play_all(field, {(player, 6): 2 for player in range(2, 6)})
    assert newcomers(field, games) == [FirstResult(2000, 4), None]


def test_a_round_robin_with_a_game_missing_is_a_swiss():
    field = a_field(4, 2)
    assert newcomers(field, all_play_all(field, {})[1:]) == [FirstResult(2000, 4)] * 2


def test_events_are_pooled_by_their_games_once_there_are_nine():
    assert pool([FirstResult(1900, 5), FirstResult(2000, 3)]) is None
    assert pool([FirstResult(1900, 5), FirstResult(2000, 4)]) == FirstResult(1944, 9)

"""Each article of AEAC's rulebook, with figures worked from its text and the printed tables."""

from datetime import date
from fractions import Fraction
from statistics import NormalDist

import pytest

from core.aeac.categories import CATEGORIES
from core.aeac.formulas import Performance, Totals, coefficient, significance
from core.aeac.games import Rated, Side, Source, finishing_year, starting_rating
from core.aeac.year import Rule, Score, Standing, advance, career
from core.tables import expected_hundredths


def scores(opponent, wins=0, draws=0, losses=0):
    return [Score(opponent, 2)] * wins + [Score(opponent, 1)] * draws + [Score(opponent, 0)] * losses


def holding(rating, games, last_year=2025):
    return Standing.imported(rating, games, last_year)


def someone(name, rating):
    return Rated(name, name, rating, Source.LIST)


def test_intro_1_a_foreign_opponent_counts_with_the_reported_rating():
    assert starting_rating(None, 2345, CATEGORIES["open-preliminar"]) == (2345, Source.REPORT)


def test_intro_2_both_iccf_and_national_events_are_rated():
    assert CATEGORIES["masternorm"].international
    assert not any(
        CATEGORIES[key].international for key in ("maestro", "candidatos", "copa-final", "amistoso")
    )


@pytest.mark.parametrize(
    ("games", "published", "fixed"),
    [(11, None, False), (12, 2000, False), (29, 2000, False), (30, 2000, True)],
)
def test_intro_3_a_rating_is_published_from_12_games_and_fixed_from_30(games, published, fixed):
    after = advance(Standing(), scores(2000, draws=games), 2026).after
    assert (after.rating, after.published(2026), after.is_fixed) == (2000, published, fixed)


def test_intro_4_five_years_without_a_game_take_a_player_off_the_list_with_the_rating_kept():
    *_, fourth, fifth = career({2020: holding(2100, 50, 2020)}, {}, 2025)
    assert (fourth.after.published(2024), fifth.after.published(2025), fifth.after.rating) == (
        2100,
        None,
        2100,
    )


def test_article_1_points_become_a_difference_and_back():
    assert expected_hundredths(Performance(Totals(4, 6, 0)).difference) == 75


@pytest.mark.parametrize("difference", [0, 25, 100, 200, 400, 600])
def test_article_2_the_table_is_the_normal_curve(difference):
    assert expected_hundredths(difference) == round(100 * NormalDist(0, 285.66).cdf(difference))


@pytest.mark.parametrize(("halves", "difference"), [(0, -677), (6, -193), (12, 0), (16, 125), (24, 677)])
def test_article_3_a_score_of_twelve_games_gives_its_difference(halves, difference):
    assert Performance(Totals(12, halves, 0)).difference == difference


def test_article_4_the_difference_has_no_cap():
    # 500 points up expects 0.96; FIDE's cap would give 0.89. 2500 + 10 × (0 − 0.96) = 2490.4
    assert advance(holding(2500, 80), scores(2000, losses=1), 2026).after.rating == 2490


@pytest.mark.parametrize(
    ("wins", "losses", "exact"),
    [
        (9, 3, "2168.875"),  # 193 × 0.875
        (8, 4, "2117.775"),  # p = 0.67: 125 × 0.9422
        (12, 0, "2338.5"),  # 677 × 0.5
        (0, 12, "1661.5"),
    ],
)
def test_article_5_corrects_the_performance_by_f(wins, losses, exact):
    assert advance(Standing(), scores(2000, wins, 0, losses), 2026).working.exact == Fraction(exact)


def test_articles_6_and_7_add_k_times_the_points_above_those_expected():
    # k = 15. Expected 0.64 + 0.50 + 0.36; scored 2.5. 2200 + 15 × 1
    step = advance(holding(2200, 80), [Score(2100, 2), Score(2200, 1), Score(2300, 2)], 2026)
    assert (step.rule, step.after.rating, step.after.games) == (Rule.FIXED, 2215, 83)


def test_article_8_every_game_of_a_year_uses_the_previous_lists_rating():
    # Ten wins at 0.50 each, with no running rating: 2000 + 20 × 5
    assert advance(holding(2000, 80), scores(2000, wins=10), 2026).after.rating == 2100


def test_article_8_a_published_rating_goes_before_the_categorys():
    assert starting_rating(1750, None, CATEGORIES["maestro"]) == (1750, Source.LIST)


@pytest.mark.parametrize(
    ("rating", "games", "k"),
    [
        (1800, 30, "25"),
        (2000, 80, "20"),
        (2200, 50, "17.25"),
        (2399, 79, "10.075125"),
        (2400, 31, "12.45"),
        (2600, 200, "10"),
    ],
)
def test_article_9_k_falls_with_rating_and_games(rating, games, k):
    assert coefficient(rating, games) == Fraction(k)


def test_article_10_one_stands_in_for_the_missing_formula():
    assert significance(returning=False) == 1


def test_article_11_gives_each_category_its_rating():
    by_rating = {}
    for category in CATEGORIES.values():
        by_rating.setdefault(category.rating, []).append(category.key)
    counts = {1800: 4, 1900: 2, 2000: 4, 2100: 1, 2200: 6, 2300: 2, 2400: 3, 2500: 2, 2600: 1}
    assert {rating: len(keys) for rating, keys in by_rating.items()} == counts
    assert starting_rating(None, None, CATEGORIES["preferente"]) == (2000, Source.CATEGORY)


@pytest.mark.parametrize(
    ("finished", "began", "year"),
    [
        (date(2026, 12, 31), date(2025, 3, 1), 2026),
        (None, date(2027, 1, 5), 2027),
        (None, date(2026, 3, 1), None),
    ],
)
def test_article_12_a_game_belongs_to_the_year_in_which_it_finished(finished, began, year):
    assert finishing_year(finished, began, reported=date(2027, 6, 1)) == year


def test_article_13_a_first_rating_comes_from_article_5():
    step = advance(Standing(), scores(2000, 9, 0, 3), 2026)
    assert (step.rule, step.after.rating) == (Rule.FIRST, 2169)


def test_article_14_a_provisional_player_is_rated_on_all_games_ever():
    # 12 of 24 against a mean of 2100
    *_, step = career({}, {2025: scores(2000, 9, 0, 3), 2026: scores(2200, 3, 0, 9)}, 2026)
    assert (step.rule, step.before.rating, step.after.rating) == (Rule.PROVISIONAL, 2169, 2100)


def test_articles_14_and_15_part_at_30_games():
    # 29: 15.5 of 30, p = 0.52, 2000 + 14 × 0.9992. 30: 2000 + 25 × 0.5
    assert [advance(holding(2000, games), scores(2000, 1), 2026).after.rating for games in (29, 30)] == [
        2014,
        2013,
    ]


def test_article_15_more_than_800_over_k_games_are_rated_on_their_own():
    # k = 20. Forty draws against 2100 expect 0.36 each: 2000 + 20 × 40 × 0.14. Forty-one perform at 2100.
    forty, more = (advance(holding(2000, 80), scores(2100, draws=games), 2026) for games in (40, 41))
    assert (forty.rule, forty.after.rating) == (Rule.FIXED, 2112)
    assert (more.rule, more.after.rating, more.after.games) == (Rule.MANY_GAMES, 2100, 121)


def test_article_16_rounds_a_half_upward():
    # 2200 ± 15 × 0.5
    assert [advance(holding(2200, 80), [Score(2200, halves)], 2026).after.rating for halves in (2, 0)] == [
        2208,
        2193,
    ]


@pytest.mark.parametrize(
    ("halves", "opponent", "counts_for"),
    [
        (2, 1900, "substitute"),
        (1, 2100, "substitute"),
        (1, 2000, "substitute"),
        (1, 1999, "replaced"),
        (0, 2100, "replaced"),
    ],
)
def test_article_17a_says_for_whom_a_substitutes_game_counts(halves, opponent, counts_for):
    side = Side(someone("substitute", 2000), someone("replaced", 2200))
    assert side.answerable(halves, Side(someone("opponent", opponent))).id == counts_for


@pytest.mark.parametrize(("replaced", "rated_against"), [(2200, 2200), (1800, 2000)])
def test_article_17b_rates_the_opponent_against_the_higher_of_the_two(replaced, rated_against):
    assert Side(someone("substitute", 2000), someone("replaced", replaced)).strongest.rating == rated_against


def test_article_18_a_return_after_five_years_weighs_one_and_a_half_once():
    # Two wins against an equal: 20 × 1, or 1.5 × 20 × 1. Then k = 19.25 at 2030, and 19.25 × 1.
    assert advance(holding(2000, 80, 2021), scores(2000, 2), 2026).after.rating == 2020
    *_, back, following = career(
        {2020: holding(2000, 80, 2020)}, {2026: scores(2000, 2), 2027: scores(2030, 2)}, 2027
    )
    assert (back.after.rating, following.after.rating) == (2030, 2049)

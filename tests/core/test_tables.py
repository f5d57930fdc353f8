import csv
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.fecodaz.wages import MINIMUM_WAGES
from core.tables import difference_for, expected_hundredths, round_half_up
from tests.shared import SHARED, needs_shared


def reference(name):
    return list(csv.DictReader((SHARED / "reference/rating" / name).read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    ("difference", "expected"),
    [(0, 50), (3, 50), (4, 51), (-4, 49), (54, 58), (344, 88), (345, 89), (735, 99), (736, 100), (-5000, 0)],
)
def test_expected_score_follows_the_printed_table(difference, expected):
    assert expected_hundredths(difference) == expected


@given(st.integers(-1000, 1000))
def test_two_opponents_expect_one_point_between_them(difference):
    assert expected_hundredths(difference) + expected_hundredths(-difference) == 100


@pytest.mark.parametrize(
    ("score", "dp"),
    [("1/2", 0), ("3/4", 193), ("8/9", 351), ("1/9", -351), ("5/8", 95), ("3/8", -87), (1, 800), (0, -800)],
)
def test_a_score_is_rounded_half_up_before_the_look_up(score, dp):
    assert difference_for(Fraction(score)) == dp


def test_the_ends_of_the_table_can_be_those_of_correspondence_chess():
    assert [difference_for(Fraction(score), perfect=677) for score in (0, "3/4", 1)] == [-677, 193, 677]


@pytest.mark.parametrize(("value", "rounded"), [("2.5", 3), ("2.49", 2), ("-2.5", -2), ("-2.51", -3), (7, 7)])
def test_a_half_rounds_upward(value, rounded):
    assert round_half_up(Fraction(value)) == rounded


@needs_shared
def test_the_tables_equal_the_reference_files():
    for row in reference("score_to_difference.csv"):
        assert difference_for(Fraction(row["p"])) == int(row["dp_fide"])
        assert difference_for(Fraction(row["p"]), perfect=677) == int(row["dp_iccf"])
    for row in reference("difference_to_score.csv"):
        for difference in range(int(row["d_from"]), int(row["d_to"] or 1000) + 1):
            assert expected_hundredths(difference) == Fraction(row["higher"]) * 100
            assert expected_hundredths(-difference) == Fraction(row["lower"]) * 100
    for row in reference("minimum_wage.csv"):
        assert MINIMUM_WAGES[int(row["year"])] == int(row["pesos"])

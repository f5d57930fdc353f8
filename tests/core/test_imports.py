from datetime import date

import pytest

from core.aeac.imports import Placing, placing
from core.imports import RatingHistory, combined_details, leaves_list, undoes

NEWEST = date(2026, 7, 13)


@pytest.mark.parametrize(
    ("last_sheet", "last_game", "leaves"),
    [
        (date(2025, 7, 12), None, True),
        (date(2025, 7, 13), None, False),
        (date(2020, 2, 29), date(2020, 2, 1), True),
        (date(2019, 1, 15), date(2019, 3, 1), False),
        (None, None, False),
    ],
)
def test_a_player_leaves_only_after_over_a_year_with_neither_sheet_nor_game(last_sheet, last_game, leaves):
    assert leaves_list(last_sheet, last_game, NEWEST) is leaves


@pytest.mark.parametrize(
    ("rating", "history", "undone"),
    [
        (1850, RatingHistory([1850, 1862], 1850, [1862], False), True),
        (1900, RatingHistory([1850, 1862], 1850, [1862], False), True),
        (1862, RatingHistory([1850, 1862], 1850, [1870], True), False),
        (1870, RatingHistory([1850, 1862], 1850, [1870], True), False),
        (1900, RatingHistory([1850, 1850], 1850, [1850], False), False),
        (1700, RatingHistory([1700, 1850], 1850, [1862], True), True),
        (1700, RatingHistory([1700, 1850], 1850, [1850], False), False),
        (1865, RatingHistory([1700, 1850], 1850, [1862], True), False),
        (1750, RatingHistory([1600], None, [1600], False), True),
    ],
)
def test_an_import_undoes_only_what_the_desk_computed(rating, history, undone):
    assert undoes(rating, history) is undone


def test_older_details_fill_only_blanks_and_the_day_of_a_year():
    newer = {"name": "Nueva", "born": "1995", "liga": None}
    older = {"name": "Vieja", "born": "1995-03-14", "liga": "Meta"}

    assert combined_details(newer, older) == {"name": "Nueva", "born": "1995-03-14", "liga": "Meta"}
    assert combined_details(newer, older | {"born": "1990-01-01"})["born"] == "1995"


@pytest.mark.parametrize(
    ("year", "in_use", "repeated", "changed", "expected"),
    [
        (2025, True, 0, 4, Placing.OWN_LIST),
        (2026, True, 4, 0, Placing.NEWEST_LIST),
        (2026, False, 0, 0, Placing.NEWEST_LIST),
        (2026, True, 0, 4, Placing.DOUBTFUL),
        (2026, False, 3, 1, Placing.DOUBTFUL),
        (2026, False, 1, 3, Placing.OWN_LIST),
        (2030, False, 4, 0, Placing.OWN_LIST),
    ],
)
def test_a_sheet_closes_no_year_that_the_desk_may_be_rating(year, in_use, repeated, changed, expected):
    assert placing(year, 2025, in_use=in_use, repeated=repeated, changed=changed) is expected

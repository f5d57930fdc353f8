from datetime import date

import pytest

from core.aeac.games import Details, may_be_one_game
from core.aeac.names import resemble, without_titles

LONG = " ".join(["Nf3", "Nf6", "Ng1", "Ng8"] * 8)


@pytest.mark.parametrize(
    ("typed", "bare"),
    [
        ("SIM Ficticia Soler, Lucía", "Ficticia Soler, Lucía"),
        ("Ficticia, Dr. Lucía CCM (ESP)", "Ficticia, Lucía"),
        ("Sim, Lucía", "Sim, Lucía"),
        ("SIM, LUCIA ANA", "SIM, LUCIA ANA"),
    ],
)
def test_a_title_is_dropped_unless_it_may_be_the_surname(typed, bare):
    assert without_titles(typed) == bare


@pytest.mark.parametrize(
    ("other", "alike"),
    [
        ("Soler, Lucía Ficticia", True),
        ("Soler, Lucía", True),
        ("GM Solar Ficticia, L.", True),
        ("Ficticia Soler, Ana", False),
        ("Soler, L.", False),
        ("Fictisia Solar, Lucía", False),
    ],
)
def test_names_resemble_in_any_order_with_two_words_and_one_typo_at_most(other, alike):
    assert resemble(other, "Ficticia Soler, Lucía") == resemble("Ficticia Soler, Lucía", other) == alike


@pytest.mark.parametrize(
    ("first", "second", "one"),
    [
        (Details(), Details(1, 2, date(2026, 6, 1), 2026, "e4"), True),
        (Details(1, 1), Details(1, 2), False),
        (Details(year=2026), Details(year=2027), False),
        (Details(1, finished=date(2026, 6, 1)), Details(1, finished=date(2026, 6, 2)), True),
        (Details(moves="e4 e5"), Details(moves="e4 e5 Nf3"), True),
        (Details(1, moves="e4 e5"), Details(1, moves="d4 d5"), False),
        (Details(1, moves=LONG), Details(2, moves=LONG), True),
    ],
)
def test_two_games_may_be_one_unless_a_round_a_date_or_the_moves_show_otherwise(first, second, one):
    assert may_be_one_game(first, second) == one

import io
from datetime import UTC, date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.desk.ratings import ListStep
from bot.messages.text import Voice
from bot.publish.chart import chart_png
from bot.publish.chart_layout import BOTTOM, HEIGHT, TOP, WIDTH, lay_out

SAY = Voice("es", UTC)


def history(*ratings, live=None):
    steps = [ListStep("2026-Q3", date(2026, 7, 13), rating) for rating in ratings]
    return steps + ([ListStep(None, date(2026, 10, 5), live)] if live else [])


@pytest.mark.parametrize(
    "steps",
    [[], history(1850), history(live=1600), history(1600, 1600, live=1600), history(*range(1300, 1400))],
)
def test_any_history_gives_a_picture(steps):
    assert Image.open(io.BytesIO(chart_png(SAY, "Nombre muy largo " * 50, steps))).size == (1070, 780)


def test_each_accented_letter_has_its_own_shape():
    letters = "áéíóúüñÁÉÍÓÚÑçŁ王"  # the font lacks the last

    assert len({chart_png(SAY, letter, []) for letter in letters}) == len(letters)


@given(st.lists(st.integers(400, 3000), min_size=1, max_size=120))
def test_everything_fits_and_list_names_do_not_touch(ratings):
    layout = lay_out(history(*ratings), "En vivo")

    assert all(TOP <= y <= BOTTOM for _, y in layout.line)
    assert all(0 < each.x < WIDTH and 0 < each.y < HEIGHT for each in (*layout.ratings, *layout.lists))
    assert all(abs(one.x - other.x) >= 56 for one, other in pairwise(layout.lists))
    assert layout.ratings[-1].text == str(ratings[-1])

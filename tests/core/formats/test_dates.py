from datetime import date

import pytest

from core.birth import Birth
from core.formats.dates import read_birth, read_date


@pytest.mark.parametrize(
    "text",
    [
        "2014-03-05", "2014/3/5", "2014.03.05", "05/03/2014", "5-3-14", "05. 03. 2014", "5 3 2014",
        "20140305",
        "05032014", "5 de marzo de 2014", "5 de Marzo del 2.014", "mar 5, 2014", "5th March 2014",
        "05-MAR-14",
        "miércoles 5 de marzo de 2014", "2014-03-05T10:30:00-05:00", "5/3/2014 12:00:00 a. m.",
    ],
)  # fmt: skip
def test_a_date_is_read_as_typed(text):
    assert read_date(text) == date(2014, 3, 5)


@pytest.mark.parametrize("text", ["", "ayer", "31/02/2014", "31/02/14", "12/25/2014", "2014", "2014.??.??"])
def test_what_is_no_whole_day_first_date_is_none(text):
    assert read_date(text) is None


@pytest.mark.parametrize(
    ("text", "birth"),
    [
        ("1981", Birth(1981)),
        ("1987/00/00", Birth(1987)),
        ("00/00/1987", Birth(1987)),
        ("1987/05/00", Birth(1987)),
        ("06/12/69", Birth.on(date(1969, 12, 6))),
        ("0000/00/00", None),
        ("    .  .  ", None),
        ("1987/02/31", None),
    ],
)
def test_a_birth_may_be_a_year_alone(text, birth):
    assert read_birth(text) == birth

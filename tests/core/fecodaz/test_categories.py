import pytest

from core.fecodaz.categories import category, is_sub


def test_sub_n_includes_the_year_of_turning_n():
    assert is_sub(20, 2006, 2026)
    assert not is_sub(20, 2005, 2026)


@pytest.mark.parametrize(
    ("born", "expected"),
    [(2021, 8), (2018, 8), (2017, 10), (2013, 14), (2006, 20), (2005, None), (None, None)],
)
def test_the_category_is_the_youngest_that_fits(born, expected):
    assert category(born, 2026) == expected

"""Age categories, which go by the year of birth alone."""

CATEGORIES = (8, 10, 12, 14, 16, 18, 20)


def is_sub(n: int, birth_year: int, year: int) -> bool:
    return year - birth_year <= n


def category(birth_year: int | None, year: int) -> int | None:
    """The N of the youngest Sub N that the player fits; None when older or of unknown age."""
    if birth_year is None:
        return None
    return next((n for n in CATEGORIES if is_sub(n, birth_year, year)), None)

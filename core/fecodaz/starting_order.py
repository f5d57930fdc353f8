"""Article 3.6."""

from core.names import first_surname, fold


def starting_place(name: str, national: int | None, fide: int | None) -> tuple[int, int, str, str]:
    """A sort key. `fide` is given only for an international event."""
    return -(fide or 0), -(national or 0), first_surname(name), fold(name)

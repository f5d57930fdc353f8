"""What a sheet of players may change: their details, who stays on the list, and the desk's own ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

Details = Mapping[str, str | None]


def combined_details(newer: Details, older: Details) -> dict[str, str | None]:
    """Return the newer details, with the older ones in their blanks. A birth year never replaces a day in it."""
    combined = {name: value or older.get(name) for name, value in newer.items()}
    if (born := older.get("born")) and born.startswith(newer["born"] or ""):
        combined["born"] = born
    return combined


def is_over_years_older(day: date, than: date, years: int = 1) -> bool:
    return (day.year + years, day.month, day.day) < (than.year, than.month, than.day)


def leaves_list(last_sheet: date | None, last_game: date | None, imported: date, years: int = 1) -> bool:
    """Say whether a player is left off the list imported as of that day.

    `last_sheet` is the day of the newest sheet that names them. Someone whom no sheet names always stays.
    """
    if last_sheet is None or (last_game is not None and last_game >= last_sheet):
        return False
    return is_over_years_older(last_sheet, imported, years)


@dataclass(frozen=True, slots=True)
class RatingHistory:
    listed: Sequence[int]  # on each list, oldest first
    imported: int | None  # the last that an import gave
    coming: Sequence[int | None]  # the live rating, and that of a provisional list
    has_unlisted_events: bool  # that a new rating would be taken to include


def undoes(rating: int, history: RatingHistory) -> bool:
    """Say whether importing that rating discards one that the desk computed.

    Any other figure undoes a rating that the desk has published. Unlisted events are undone only by a return to
    an earlier list's figure: a new one may be from the list that really came out with them.
    """
    if not history.listed or rating in (history.listed[-1], *history.coming):
        return False
    return history.listed[-1] != history.imported or (
        history.has_unlisted_events and rating in history.listed
    )

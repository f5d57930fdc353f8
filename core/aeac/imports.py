"""What a sheet of members does to the years: it must neither replace one that was rated nor close an open one."""

from collections.abc import Iterable
from enum import Enum, auto

from core.aeac.year import Step


class Placing(Enum):
    OWN_LIST = auto()  # it is the list of the last year closed by its date
    NEWEST_LIST = auto()  # it only adds to the newest list, and closes no year
    DOUBTFUL = auto()  # an officer must say whether it closes the year


def placing(year: int, closed: int, *, in_use: bool, repeated: int, changed: int) -> Placing:
    """Say which list a sheet is, when its date follows the close of `year` and the newest list is `closed`'s.

    `in_use` says that the desk could take results of `year`. `repeated` and `changed` count the members whose
    known rating the sheet repeats, and changes.
    """
    looks_like_the_old_sheet = year == closed + 1 and repeated >= changed
    if year <= closed or not (in_use or looks_like_the_old_sheet):
        return Placing.OWN_LIST
    return Placing.DOUBTFUL if changed else Placing.NEWEST_LIST


def is_computed(steps: Iterable[Step]) -> bool:
    """Say whether the rating after these years comes from games rather than from an import."""
    moves = [step for step in steps if step.after != step.before]
    return bool(moves and moves[-1].rule)

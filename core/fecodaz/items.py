"""A player's line on a list as items, in hundredths, that add up to the rating."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from core.fecodaz.ledger import Origin, Step


class Kind(StrEnum):
    PREVIOUS = auto()
    REPLAYED = auto()  # a start for someone whom the previous list should have had
    RETURN = auto()  # the last rating of someone who had left the list
    FIDE = auto()
    BASE = auto()
    CORRECTED = auto()
    WITHDRAWN = auto()
    MERGED = auto()
    PARTED = auto()
    REPLAY = auto()  # what rounding, floors and first ratings add to a correction
    EVENT = auto()
    ROUNDING = auto()
    FLOOR = auto()
    FIRST = auto()


class Item(NamedTuple):
    kind: str
    amount: int
    about: str = ""  # a case's number, or a player's ID


ADJUSTMENTS = (Kind.CORRECTED, Kind.WITHDRAWN, Kind.MERGED, Kind.PARTED, Kind.REPLAY)
_OF_RECORDS = (Kind.MERGED, Kind.PARTED)
_ENTRIES = {Origin.RETURN: Kind.RETURN, Origin.FIDE: Kind.FIDE, Origin.BASE: Kind.BASE}


def itemise(step: Step, published: int | None, causes: Sequence[Item]) -> list[Item]:
    """`step` starts from the replayed rating, and `causes` say why that may not be the `published` one."""
    if step.start is None:
        return []
    if step.origin in _ENTRIES:
        items = [Item(_ENTRIES[step.origin], 100 * step.start)]
    elif published is None:
        items = [Item(Kind.REPLAYED, 100 * step.start)]
    else:
        items = [Item(Kind.PREVIOUS, 100 * published)]
        if causes:
            items += _adjustment(100 * (step.start - published), causes)
    items += [Item(Kind.EVENT, event.change, event.case) for event in step.events]
    if step.rounding:
        items.append(Item(Kind.ROUNDING, step.rounding))
    if step.rise_to_base:
        items.append(Item(Kind.FLOOR, step.rise_to_base))
    if step.first:
        items.append(Item(Kind.FIRST, step.rise_to_first, str(step.first.rating)))
    return items


def _adjustment(total: int, causes: Sequence[Item]) -> Iterator[Item]:
    """What the cases do not explain belongs to the latest merge, if there was one."""
    rest = total - sum(cause.amount for cause in causes)
    of_records = [cause for cause in causes if cause.kind in _OF_RECORDS]
    yield from (cause for cause in causes if cause.amount)
    if of_records:
        yield of_records[-1]._replace(amount=rest)
    elif rest:
        yield Item(Kind.REPLAY, rest)

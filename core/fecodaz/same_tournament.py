"""Whether two crosstables are one tournament. Names decide, since start numbers repeat from event to event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import IntEnum, auto
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from core.fecodaz import event_names
from core.fecodaz.event_types import MAYORES, SUB_20
from core.formats.crosstable import Crosstable, Entrant, Pairing
from core.name_parts import parse_name
from core.names import Roster, name_key


class Likeness(IntEnum):
    """The closest first."""

    SAME = auto()
    UNSURE = auto()
    OTHER = auto()


NEARLY_ALL = Fraction(9, 10)
MARKS_KEPT = 32
MARKS_SOUGHT = 2_000


def marks(crosstable: Crosstable, most: int) -> list[int]:
    """The lowest hashes of who met whom. Crosstables that share most pairings share some of these.

    Those of a second kind outlast a respelling of every name, and so count only for the same day and round.
    """
    names = tuple((entrant.number, entrant.name) for entrant in crosstable.entrants)
    return [mark for kind in _hashes(names, crosstable.pairings, crosstable.end) for mark in kind[:most]]


@lru_cache(maxsize=1)  # a report needs them to find its case, to find its twins and to be found
def _hashes(
    names: tuple[tuple[int, str], ...], pairings: tuple[Pairing, ...], end: date | None
) -> tuple[list[int], list[int]]:
    whole = {number: name_key(name) for number, name in names}
    short = {number: _surname_and_initial(name) for number, name in names}
    return (
        _sorted_hashes(_pair(whole, each) for each in pairings),
        _sorted_hashes(f"{end} {each.round} {_pair(short, each)}" for each in pairings),
    )


def _surname_and_initial(name: str) -> str:
    return min((f"{surnames[0]} {given[0][0]}" for surnames, given in parse_name(name).likely), default=name)


def _pair(keys: Mapping[int, str], pairing: Pairing) -> str:
    return "|".join(sorted((keys.get(pairing.white, ""), keys.get(pairing.black, ""))))


def _sorted_hashes(texts: Iterable[str]) -> list[int]:
    return sorted({int.from_bytes(blake2b(text.encode(), digest_size=7).digest()) for text in texts})


def _counterparts(earlier: Sequence[Entrant], later: Sequence[Entrant]) -> Iterator[tuple[int, int | None]]:
    exact = {name_key(entrant.name): entrant.number for entrant in later}
    keys = {entrant.number: name_key(entrant.name) for entrant in earlier}
    rows = {row: exact[key] for row, key in keys.items() if key in exact}
    yield from rows.items()
    taken = set(rows.values())
    others = Roster({entrant.number: entrant.name for entrant in later if entrant.number not in taken})
    for entrant in earlier:
        if entrant.number not in rows:
            fits = others.fits(entrant.name)
            yield entrant.number, fits[0] if len(fits) == 1 else None


def rows_in(earlier: Sequence[Entrant], later: Sequence[Entrant]) -> dict[int, int]:
    """For each start number of the earlier crosstable, that of the same name in the later one."""
    return {row: other for row, other in _counterparts(earlier, later) if other is not None}


def _rows_if_alike(earlier: Crosstable, later: Crosstable) -> dict[int, int] | None:
    """As `rows_in`, but it stops matching names once half of the games can no longer be shared."""
    games = min(earlier.played_games, later.played_games)
    games_of: defaultdict[int, list[Pairing]] = defaultdict(list)
    for pairing in earlier.pairings:
        games_of[pairing.white].append(pairing)
        games_of[pairing.black].append(pairing)
    rows, possible = {}, set(earlier.pairings)
    for row, other in _counterparts(earlier.entrants, later.entrants):
        if other is not None:
            rows[row] = other
            continue
        possible.difference_update(games_of[row])
        if 2 * len(possible) < games:
            return None
    return rows


class _Game(NamedTuple):
    """Seen from the lower of its two rows."""

    halves: int
    had_white: bool


def _games(crosstable: Crosstable, rows: Mapping[int, int]) -> dict[tuple[int, int, int], _Game]:
    """By round and rows. A row with no counterpart goes negative and matches nothing."""
    games = {}
    for pairing in crosstable.pairings:
        if pairing.kind != "forfeit":
            white, black = (rows.get(row, -row) for row in (pairing.white, pairing.black))
            halves = pairing.white_halves if white < black else pairing.black_halves
            games[pairing.round, min(white, black), max(white, black)] = _Game(halves, white < black)
    return games


def _shows_colours(crosstable: Crosstable) -> bool:
    return any(cell.colour for entrant in crosstable.entrants for cell in entrant.cells)


def dates_overlap(one: Crosstable, other: Crosstable) -> bool:
    return bool(
        one.start
        and one.end
        and other.start
        and other.end
        and one.start <= other.end
        and other.start <= one.end
    )


def likeness(earlier: Crosstable, later: Crosstable) -> Likeness:
    """Whether the later crosstable corrects the earlier one, is another tournament, or could be either."""
    if (rows := _rows_if_alike(earlier, later)) is None:
        return Likeness.OTHER
    before = _games(earlier, rows)
    after = _games(later, {entrant.number: entrant.number for entrant in later.entrants})
    # The smaller one may be cut off, or from before the last round.
    games = min(len(before), len(after))
    if not games:
        same_field = 2 * len(rows) > min(len(earlier.entrants), len(later.entrants))
        return Likeness.SAME if same_field and dates_overlap(earlier, later) else Likeness.OTHER

    shared = [(before[key], after[key]) for key in before.keys() & after.keys()]
    if 2 * len(shared) <= games:
        # The same games may have been entered under other round numbers.
        old, new = ({(*key[1:], game) for key, game in each.items()} for each in (before, after))
        if len(old & new) >= NEARLY_ALL * max(len(old), len(new)):
            return Likeness.SAME
        return (
            Likeness.UNSURE if 2 * len(shared) == games and dates_overlap(earlier, later) else Likeness.OTHER
        )

    agreeing = Fraction(sum(old.halves == new.halves for old, new in shared), len(shared))
    same_name = event_names.name_key(earlier.name) == event_names.name_key(later.name)
    same_heading = same_name and (earlier.start, earlier.end) == (later.start, later.end)
    swapped = sum(old.had_white != new.had_white for old, new in shared)
    if 2 * swapped > len(shared) and _shows_colours(earlier) and _shows_colours(later):
        # A second leg does not repeat the first one's name, days and results all together.
        return Likeness.UNSURE if same_heading and agreeing >= NEARLY_ALL else Likeness.OTHER
    if not same_name and 2 * agreeing < 1:
        return Likeness.OTHER
    return Likeness.SAME if same_heading or agreeing >= NEARLY_ALL else Likeness.UNSURE


def likeness_to_a_case(held: Sequence[Crosstable], rated_as: str | None, later: Crosstable) -> Likeness:
    """The closest likeness to a case's crosstables. `rated_as` is the case's type, if it stands accepted.

    What would make a rated event too fast to rate is more likely the blitz that the same people played beside it.
    """
    closest = min((likeness(table, later) for table in held), default=Likeness.OTHER)
    if closest is Likeness.SAME and rated_as and (control := later.time_control):
        required = (SUB_20 if rated_as == SUB_20.name else MAYORES).minutes
        if control.minutes < required and all(table.time_control != control for table in held):
            return Likeness.UNSURE
    return closest

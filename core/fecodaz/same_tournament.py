"""Whether two crosstables are one tournament. Names decide, since start numbers repeat from event to event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from hashlib import blake2b

from core.formats.crosstable import Crosstable, Pairing
from core.name_parts import parse_name
from core.names import Roster, name_key

NEARLY_ALL = Fraction(9, 10)
MARKS_KEPT = 32
MARKS_SOUGHT = 2_000


def marks(crosstable: Crosstable, most: int) -> list[int]:
    """The lowest hashes of who met whom. Crosstables that share most pairings share some of these.

    Those of a second kind outlast a respelling of every name, and so count only for the same day and round.
    """
    whole = {entrant.number: name_key(entrant.name) for entrant in crosstable.entrants}
    short = {entrant.number: _surname_and_initial(entrant.name) for entrant in crosstable.entrants}
    pairings = crosstable.pairings
    return [
        *_lowest((_pair(whole, each) for each in pairings), most),
        *_lowest((f"{crosstable.end} {each.round} {_pair(short, each)}" for each in pairings), most),
    ]


def _surname_and_initial(name: str) -> str:
    return min((f"{surnames[0]} {given[0][0]}" for surnames, given in parse_name(name).likely), default=name)


def _pair(keys: Mapping[int, str], pairing: Pairing) -> str:
    return "|".join(sorted((keys.get(pairing.white, ""), keys.get(pairing.black, ""))))


def _lowest(texts: Iterable[str], most: int) -> list[int]:
    return sorted({int.from_bytes(blake2b(text.encode(), digest_size=7).digest()) for text in texts})[:most]


def _counterparts(earlier: Crosstable, later: Crosstable) -> Iterator[tuple[int, int | None]]:
    exact = {name_key(entrant.name): entrant.number for entrant in later.entrants}
    keys = {entrant.number: name_key(entrant.name) for entrant in earlier.entrants}
    rows = {row: exact[key] for row, key in keys.items() if key in exact}
    yield from rows.items()
    taken = set(rows.values())
    others = Roster(
        {entrant.number: entrant.name for entrant in later.entrants if entrant.number not in taken}
    )
    for entrant in earlier.entrants:
        if entrant.number not in rows:
            fits = others.fits(entrant.name)
            yield entrant.number, fits[0] if len(fits) == 1 else None


def rows_in(earlier: Crosstable, later: Crosstable) -> dict[int, int]:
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
    for row, other in _counterparts(earlier, later):
        if other is not None:
            rows[row] = other
            continue
        possible.difference_update(games_of[row])
        if 2 * len(possible) < games:
            return None
    return rows


def _results(crosstable: Crosstable, rows: dict[int, int]) -> dict[tuple[int, int, int], int]:
    """The lower row's score, by round and rows. A row with no counterpart goes negative and matches nothing."""
    results = {}
    for pairing in crosstable.pairings:
        if pairing.kind != "forfeit":
            white, black = (rows.get(row, -row) for row in (pairing.white, pairing.black))
            halves = pairing.white_halves if white < black else pairing.black_halves
            results[pairing.round, min(white, black), max(white, black)] = halves
    return results


def dates_overlap(one: Crosstable, other: Crosstable) -> bool:
    return bool(
        one.start
        and one.end
        and other.start
        and other.end
        and one.start <= other.end
        and other.start <= one.end
    )


def same_tournament(earlier: Crosstable, later: Crosstable) -> bool:
    if (rows := _rows_if_alike(earlier, later)) is None:
        return False
    before = _results(earlier, rows)
    after = _results(later, {entrant.number: entrant.number for entrant in later.entrants})
    # The smaller one may be cut off, or from before the last round.
    games = min(len(before), len(after))
    if not games:
        return 2 * len(rows) > min(len(earlier.entrants), len(later.entrants)) and dates_overlap(
            earlier, later
        )
    shared = before.keys() & after.keys()
    if 2 * len(shared) > games:
        agreeing = sum(before[game] == after[game] for game in shared)
        return dates_overlap(earlier, later) or agreeing >= NEARLY_ALL * len(shared)
    # The same games may have been entered under other round numbers.
    outcomes = [{(*game[1:], halves) for game, halves in each.items()} for each in (before, after)]
    return len(outcomes[0] & outcomes[1]) >= NEARLY_ALL * max(map(len, outcomes))

"""Whether two crosstables are one tournament. Names decide, since start numbers repeat from event to event."""

from fractions import Fraction
from hashlib import blake2b

from core.formats.crosstable import Crosstable
from core.names import Roster, name_key

NEARLY_ALL = Fraction(9, 10)
MARKS_KEPT = 32
MARKS_SOUGHT = 2_000


def marks(crosstable: Crosstable, most: int) -> list[int]:
    """The lowest hashes of who met whom. Crosstables that share most pairings share some of these."""
    keys = {entrant.number: name_key(entrant.name) for entrant in crosstable.entrants}
    pairs = ("|".join(sorted((keys.get(p.white, ""), keys.get(p.black, "")))) for p in crosstable.pairings)
    return sorted({int.from_bytes(blake2b(pair.encode(), digest_size=7).digest()) for pair in pairs})[:most]


def rows_in(earlier: Crosstable, later: Crosstable) -> dict[int, int]:
    """For each start number of the earlier crosstable, that of the same name in the later one."""
    exact = {name_key(entrant.name): entrant.number for entrant in later.entrants}
    keys = {entrant.number: name_key(entrant.name) for entrant in earlier.entrants}
    rows = {row: exact[key] for row, key in keys.items() if key in exact}
    taken = set(rows.values())
    others = Roster(
        {entrant.number: entrant.name for entrant in later.entrants if entrant.number not in taken}
    )
    for entrant in earlier.entrants:
        if entrant.number not in rows and len(fits := others.fits(entrant.name)) == 1:
            rows[entrant.number] = fits[0]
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
    rows = rows_in(earlier, later)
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

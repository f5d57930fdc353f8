"""Find people who were born on one day and have a like surname."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.name_fit import SHORTEST_WORD_WITH_A_TYPO
from core.name_parts import parse_name

SHORTEST_WORD_WITH_TWO_TYPOS = 7
# Spellings that Spanish pronounces alike, and the one that stands for them.
_SOUNDS = (
    ("v|w", "b"),
    ("z|c(?=[ei])", "s"),
    ("g(?=[ei])", "j"),
    ("qu|k", "c"),
    ("ll|y", "i"),
    ("(?<!c)h(?=.)", ""),
    (r"(.)\1", r"\1"),
)


@lru_cache(maxsize=4_096)
def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def _surnames(name: str) -> set[str]:
    parsed = parse_name(name)
    words = [word for reading in parsed.likely for word in reading.surnames] or parsed.words
    return {word for word in words if len(word) > 1}


def _are_alike(a: str, b: str) -> bool:
    length = max(len(a), len(b))
    typos = (length >= SHORTEST_WORD_WITH_A_TYPO) + (length >= SHORTEST_WORD_WITH_TWO_TYPOS)
    return _sound(a) == _sound(b) or OSA.distance(a, b) <= typos


def _share_a_word(a: Iterable[str], b: Collection[str]) -> bool:
    return any(_are_alike(x, y) for x in a for y in b)


def have_a_like_surname(a: str, b: str) -> bool:
    """Whether two surnames sound alike or are a typo apart (two, if they are long).

    Between names with both surnames, it takes the first of each, or else a like given name or other surname too:
    in a large register, many strangers share a birth date and some surname.
    """
    ours, theirs = _surnames(a), _surnames(b)
    if not _share_a_word(ours, theirs):
        return False
    first, second = parse_name(a), parse_name(b)
    return not (first.likely and second.likely) or any(
        min(len(x.surnames), len(y.surnames)) == 1
        or _are_alike(x.surnames[0], y.surnames[0])
        or all(_share_a_word([word], y.surnames) for word in x.surnames)
        or _share_a_word(x.given, y.given)
        for x in first.likely
        for y in second.likely
    )


class Birthdays:
    """IDs by birth date and surname. Thousands may share a placeholder such as 1 January."""

    def __init__(self) -> None:
        self._holders: defaultdict[date, dict[str, list[tuple[str, str]]]] = defaultdict(dict)

    def add(self, id: str, name: str, day: date) -> None:
        for surname in _surnames(name):
            self._holders[day].setdefault(surname, []).append((id, name))

    def alike(self, name: str, day: date, most: int) -> list[str]:
        """Those born that day with a like surname: for each such surname, the last `most` entered."""
        holders = self._holders.get(day, {})
        found = {
            id
            for surname in (_surnames(name) if holders else ())
            # Spellings of one sound may lie further apart than typos do.
            for other, _, _ in process.extract_iter(
                surname, holders.keys(), scorer=OSA.distance, score_cutoff=4
            )
            if _are_alike(surname, other)
            for id, theirs in holders[other][-most:]
            if have_a_like_surname(name, theirs)
        }
        return sorted(found)

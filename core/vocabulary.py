"""The distinct words of many names, found by prefix or within a typo."""

from bisect import bisect_left, insort
from collections import defaultdict

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.name_fit import is_typo

_LAST_CHARACTER = "\U0010ffff"
TYPOS_REMEMBERED = 2_048


def _shelves(word: str, length: int) -> tuple[tuple[int, str], ...]:
    """A typo leaves either the first letter or the last two in place."""
    return (length, word[0]), (length, word[-2:])


class Vocabulary:
    def __init__(self) -> None:
        self._sorted: list[str] = []
        self._shelved: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        self._typos: dict[str, tuple[str, ...]] = {}  # the same few words fill most names

    def add(self, new_word: str) -> None:
        self._typos.clear()
        insort(self._sorted, new_word)
        for shelf in _shelves(new_word, len(new_word)):
            self._shelved[shelf].append(new_word)

    def remove(self, word: str) -> None:
        self._typos.clear()
        del self._sorted[bisect_left(self._sorted, word)]
        for shelf in _shelves(word, len(word)):
            self._shelved[shelf].remove(word)

    def starting_with(self, prefix: str) -> list[str]:
        words = self._sorted
        return words[bisect_left(words, prefix) : bisect_left(words, prefix + _LAST_CHARACTER)]

    def typos_of(self, word: str) -> set[str]:
        if word not in self._typos:
            if len(self._typos) >= TYPOS_REMEMBERED:
                self._typos.clear()
            self._typos[word] = tuple(self._look_for_typos(word))
        return set(self._typos[word])

    def _look_for_typos(self, word: str) -> set[str]:
        return {
            other
            for length in (len(word) - 1, len(word), len(word) + 1)
            for shelf in _shelves(word, length)
            if shelf in self._shelved
            for other, _, _ in process.extract(
                word, self._shelved[shelf], scorer=OSA.distance, score_cutoff=1, limit=None
            )
            if is_typo(word, other)
        }

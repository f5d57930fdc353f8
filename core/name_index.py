"""Find people by name among many, without reading every name."""

from collections.abc import Iterable, Sequence, Set
from functools import reduce
from heapq import nsmallest
from itertools import combinations
from operator import and_

from core.name_fit import CROSSED_NAME_WORDS, compare
from core.name_parts import Name, Words, parse_name, words_of
from core.vocabulary import Vocabulary

# A query that fits more people than this says too little to be worth ranking them all.
MAX_RANKED = 500


class NameIndex:
    """Names by their words. It is not safe for threads: the caller holds a lock."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._words: dict[str, Words] = {}
        self._holders: dict[str, dict[str, None]] = {}  # as sets they would take twice the memory
        self._vocabulary = Vocabulary()
        # Filled as look-ups meet the names, since dividing them all would double the time to build.
        self._shaped: set[str] = set()
        self._by_surname_count: dict[int, set[str]] = {1: set(), 2: set()}

    def add(self, id: str, name: str) -> None:
        """Enter a name, in place of any that this ID had."""
        if id in self._names:
            self.discard(id)
        words = words_of(name)
        self._words[id], self._names[id] = words, name
        for word in words:
            if word not in self._holders:
                self._holders[word] = {}
                self._vocabulary.add(word)
            self._holders[word][id] = None

    def discard(self, id: str) -> None:
        words = self._words.pop(id, ())
        self._names.pop(id, None)
        for ids in (self._shaped, *self._by_surname_count.values()):
            ids.discard(id)
        for word in set(words):
            del self._holders[word][id]
            if not self._holders[word]:
                del self._holders[word]
                self._vocabulary.remove(word)

    def search(self, query: str, limit: int = 8) -> list[str]:
        """Those with every word of the query: whole, else as a prefix, else with one typo. Best first."""
        words = words_of(query)
        if not words:
            return []
        # An initial is a prefix even where some name holds that bare letter.
        whole = [{word} if len(word) > 1 or word.isdigit() else self._completions(word) for word in words]
        found = self._matching(whole)
        if not found:
            begun = [self._completions(word) for word in words]
            found = self._matching(begun) or self._matching_with_a_typo(words, begun)
        ranked = nsmallest(max(limit, MAX_RANKED), found)
        return nsmallest(limit, ranked, key=lambda id: self._rank(id, words))

    def candidates(self, name: str) -> list[str]:
        """Everyone whose name fits this one or nearly does, and everyone with the same two surnames."""
        parsed = parse_name(name)
        return sorted({*self.namesakes(name), *self._relatives(parsed)})

    def namesakes(self, name: str) -> list[str]:
        """Everyone whose name fits this one or nearly does, best first."""
        parsed = parse_name(name)
        likeness = {id: compare(parsed, parse_name(self._names[id])) for id in self._overlapping(parsed)}
        return sorted(
            (id for id in sorted(likeness) if likeness[id].fit), key=likeness.__getitem__, reverse=True
        )

    def _completions(self, prefix: str) -> set[str]:
        return set(self._vocabulary.starting_with(prefix))

    def _holding_any(self, words: Iterable[str]) -> Set[str]:
        groups = [self._holders[word] for word in words if word in self._holders]
        return groups[0].keys() if len(groups) == 1 else set().union(*groups)

    def _matching(self, choices: Sequence[set[str]]) -> Set[str]:
        """Those who have a word of their own for each choice of words."""
        found = reduce(and_, sorted(map(self._holding_any, choices), key=len))
        for a, b in combinations(choices, 2):
            if not a.isdisjoint(b):  # "Rojas Rojas" asks for two
                either = (a | b).__contains__
                found = {id for id in found if sum(map(either, self._words[id])) > 1}
        return found

    def _matching_with_a_typo(self, words: Words, begun: list[set[str]]) -> set[str]:
        found: set[str] = set()
        for at, word in enumerate(words):
            if meant := self._vocabulary.typos_of(word):
                found |= self._matching([*begun[:at], meant, *begun[at + 1 :]])
        return found

    def _rank(self, id: str, query: Words) -> tuple[bool, int, Words, str]:
        words = self._words[id]
        return not words[0].startswith(query[0]), len(words), words, id

    def _relatives(self, name: Name) -> set[str]:
        pairs = {reading.surnames for reading in name.likely if len(reading.surnames) > 1}
        return {id for surnames in pairs for id in self._matching([{word} for word in surnames])}

    def _counterparts(self, word: str, name: Name) -> set[str]:
        """The words that may stand for this one in another spelling of the name."""
        shortened = {word[:end] for end in range(1, len(word) + 1)}
        completed = self._completions(word) if len(word) == 1 or word == name.cut_word else ()
        return shortened.union(completed, self._vocabulary.typos_of(word))

    def _overlapping(self, name: Name) -> set[str]:
        """Those whose words lie within this name's, or hold them all, or cross with them."""
        size = len(name.words)
        groups = sorted((self._holding_any(self._counterparts(word, name)) for word in name.words), key=len)
        if size < 2:
            return {id for group in groups for id in group if self._words[id] == name.words}
        sharing = _in_at_least(groups)
        found = sharing[size]
        for shared in range(2, size):
            found.update([id for id in sharing[shared] if len(self._words[id]) == shared])
        if size == CROSSED_NAME_WORDS:
            found |= self._crossing(name, sharing[size - 1])
        return found

    def _crossing(self, name: Name, ids: set[str]) -> set[str]:
        """Those of as many words as this name, but with another number of surnames."""
        for id in ids - self._shaped:
            self._shaped.add(id)
            if len(self._words[id]) == CROSSED_NAME_WORDS:
                for reading in parse_name(self._names[id]).likely:
                    self._by_surname_count[len(reading.surnames)].add(id)
        other_counts = {CROSSED_NAME_WORDS - len(reading.surnames) for reading in name.likely}
        return {id for count in other_counts for id in ids & self._by_surname_count[count]}


def _in_at_least(groups: Sequence[Set[str]]) -> dict[int, set[str]]:
    """For each count from two up, the members of that many groups or more."""
    sharing: dict[int, set[str]] = {count: set() for count in range(2, len(groups) + 1)}
    for at, group in enumerate(groups):
        for count in range(at + 1, 2, -1):
            sharing[count] |= sharing[count - 1] & group
        for earlier in groups[:at]:
            sharing[2] |= earlier & group
    return sharing

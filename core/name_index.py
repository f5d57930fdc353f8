"""Find people by name among many, without reading every name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from itertools import combinations

from pyroaring import BitMap

from core.name_fit import CROSSED_NAME_WORDS, compare
from core.name_parts import Name, Words, parse_name, words_of
from core.vocabulary import Vocabulary

# A query that fits more people than this says too little to be worth ranking them all.
MAX_RANKED = 500


class NameIndex:
    """Names by their words. It is not safe for threads: the caller holds a lock.

    Each ID keeps one place in the lists, and the bitmaps are sets of places.
    """

    def __init__(self) -> None:
        self._places: dict[str, int] = {}
        self._ids: list[str] = []
        self._names: list[str] = []
        self._words: list[Words] = []
        self._holders: dict[str, BitMap] = {}
        self._by_word_count: defaultdict[int, BitMap] = defaultdict(BitMap)
        self._vocabulary = Vocabulary()
        # Filled as look-ups meet the names, since dividing them all would double the time to build.
        self._by_surname_count = {1: BitMap(), 2: BitMap()}

    def add(self, id: str, name: str) -> None:
        """Enter a name, in place of any that this ID had."""
        words, place = words_of(name), self._places.setdefault(id, len(self._ids))
        if place < len(self._ids):
            self.discard(id)
            self._names[place], self._words[place] = name, words
        else:
            self._ids.append(id)
            self._names.append(name)
            self._words.append(words)
        self._by_word_count[len(words)].add(place)
        for word in words:
            if word not in self._holders:
                self._holders[word] = BitMap()
                self._vocabulary.add(word)
            self._holders[word].add(place)

    def discard(self, id: str) -> None:
        if (place := self._places.get(id)) is None:
            return
        words, self._words[place], self._names[place] = self._words[place], (), ""
        for places in (self._by_word_count[len(words)], *self._by_surname_count.values()):
            places.discard(place)
        for word in set(words):
            self._holders[word].remove(place)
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
        ranked = nsmallest(max(limit, MAX_RANKED), found, key=self._ids.__getitem__)
        return self._ids_at(nsmallest(limit, ranked, key=lambda place: self._rank(place, words)))

    def namesakes(self, name: str) -> list[str]:
        """Everyone whose name fits this one or nearly does, best first."""
        parsed = parse_name(name)
        likeness = {
            self._ids[place]: compare(parsed, parse_name(self._names[place]))
            for place in self._overlapping(parsed)
        }
        return sorted(
            (id for id in sorted(likeness) if likeness[id].fit), key=likeness.__getitem__, reverse=True
        )

    def relatives(self, name: str) -> list[str]:
        """Everyone with the same two surnames, in either order."""
        pairs = {reading.surnames for reading in parse_name(name).likely if len(reading.surnames) > 1}
        found = [self._matching([{word} for word in surnames]) for surnames in pairs]
        return self._ids_at(BitMap().union(*found))

    def _ids_at(self, places: Iterable[int]) -> list[str]:
        return [self._ids[place] for place in places]

    def _completions(self, prefix: str) -> set[str]:
        return set(self._vocabulary.starting_with(prefix))

    def _holding_any(self, words: Iterable[str]) -> BitMap:
        return BitMap().union(*[self._holders[word] for word in words if word in self._holders])

    def _matching(self, choices: Sequence[set[str]]) -> BitMap:
        """Those who have a word of their own for each choice of words."""
        found = BitMap.intersection(*map(self._holding_any, choices))
        for a, b in combinations(choices, 2):
            if not a.isdisjoint(b):  # "Rojas Rojas" asks for two
                either = (a | b).__contains__
                found = BitMap([place for place in found if sum(map(either, self._words[place])) > 1])
        return found

    def _matching_with_a_typo(self, words: Words, begun: list[set[str]]) -> BitMap:
        found = BitMap()
        for at, word in enumerate(words):
            if meant := self._vocabulary.typos_of(word):
                found |= self._matching([*begun[:at], meant, *begun[at + 1 :]])
        return found

    def _rank(self, place: int, query: Words) -> tuple[bool, int, Words, str]:
        words = self._words[place]
        return not words[0].startswith(query[0]), len(words), words, self._ids[place]

    def _counterparts(self, word: str, name: Name) -> set[str]:
        """The words that may stand for this one in another spelling of the name."""
        shortened = {word[:end] for end in range(1, len(word) + 1)}
        completed = self._completions(word) if len(word) == 1 or word == name.cut_word else ()
        return shortened.union(completed, self._vocabulary.typos_of(word))

    def _overlapping(self, name: Name) -> BitMap:
        """Those whose words lie within this name's, or hold them all, or cross with them."""
        size = len(name.words)
        if size < 2:
            return self._holding_any(name.words) & self._by_word_count[size]
        sharing = _in_at_least([self._holding_any(self._counterparts(word, name)) for word in name.words])
        found = sharing[size]
        for shared in range(2, size):
            found |= sharing[shared] & self._by_word_count[shared]
        if size == CROSSED_NAME_WORDS:
            found |= self._crossing(name, sharing[size - 1] & self._by_word_count[size])
        return found

    def _crossing(self, name: Name, places: BitMap) -> BitMap:
        """Of these names, which have as many words as this one, those with another number of surnames."""
        for place in places.difference(*self._by_surname_count.values()):
            for reading in parse_name(self._names[place]).likely:
                self._by_surname_count[len(reading.surnames)].add(place)
        other_counts = {CROSSED_NAME_WORDS - len(reading.surnames) for reading in name.likely}
        return BitMap().union(*[places & self._by_surname_count[count] for count in other_counts])


def _in_at_least(groups: Sequence[BitMap]) -> dict[int, BitMap]:
    """For each count, the members of that many groups or more."""
    sharing = {count: BitMap() for count in range(1, len(groups) + 1)}
    for at, group in enumerate(groups):
        for count in range(at + 1, 1, -1):
            sharing[count] |= sharing[count - 1] & group
        sharing[1] |= group
    return sharing

"""Find players who may be in the register twice."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import combinations, islice

from core.identity import Births, Known, plain_numbers
from core.name_fit import Fit, compare
from core.name_parts import TRF_NAME_WIDTH, Words, parse_name, words_of
from core.vocabulary import Vocabulary

# Keeps a register with a thousand "Sin nombre" from giving half a million pairs.
MAX_PAIRS_PER_SPELLING = 10


class Reason(StrEnum):
    SAME_FIDE_ID = auto()
    SAME_NAME = auto()
    CLOSE_NAME = auto()


def likely_duplicates(players: Sequence[Known]) -> list[tuple[Known, Known, Reason]]:
    """Each pair once, in the register's order within each reason, the strongest reason first."""
    reasons = dict.fromkeys(_sharing_a_fide_id(players), Reason.SAME_FIDE_ID)
    for first, second in set(_spelled_alike(players)) - reasons.keys():
        if reason := _reason(players[first], players[second]):
            reasons[first, second] = reason
    pairs = sorted(reasons, key=lambda pair: (list(Reason).index(reasons[pair]), pair))
    return [(players[first], players[second], reasons[first, second]) for first, second in pairs]


def _sharing_a_fide_id(players: Sequence[Known]) -> Iterator[tuple[int, int]]:
    first_with: dict[str, int] = {}
    for at, player in enumerate(players):
        for number in plain_numbers([player.fide_id]):
            if first_with.setdefault(number, at) != at:
                yield first_with[number], at


def _reason(a: Known, b: Known) -> Reason | None:
    agrees, fit = compare(parse_name(a.name), parse_name(b.name))
    if agrees and fit is Fit.WHOLE:
        return Reason.SAME_NAME
    enough = Fit.FIRST_SURNAME if Births.of(a.birth, b.birth) is Births.SAME_DAY else Fit.BOTH_SURNAMES
    return Reason.CLOSE_NAME if fit >= enough else None


def _spelled_alike(players: Sequence[Known]) -> Iterator[tuple[int, int]]:
    """Pairs of places, found by looking up each name's other spellings rather than by comparing all."""
    keys = [_key(player.name) for player in players]
    places: defaultdict[Words, list[int]] = defaultdict(list)
    for at, key in enumerate(keys):
        places[key].append(at)
    typos = _typos_among({word for key in places for word in key})
    for at, (player, key) in enumerate(zip(players, keys, strict=True)):
        others = (*_misspelled(key, typos), *_shortened(key), *_cut(player.name), *_initialled(key, typos))
        for spelling in places.keys() & {key, *others}:
            alike = (
                other for other in places[spelling] if _births_allow(player, players[other], key, spelling)
            )
            for other in islice(alike, MAX_PAIRS_PER_SPELLING):
                if other != at:
                    yield min(at, other), max(at, other)


def _births_allow(a: Known, b: Known, key: Words, spelling: Words) -> bool:
    if len(spelling) == 2 < len(key):  # one surname and a given name say little
        return a.birth is not None and a.birth == b.birth
    return not (a.birth and b.birth and a.birth.clashes_with(b.birth))


def _key(name: str) -> Words:
    return tuple(sorted(words_of(name)))


def _typos_among(words: set[str]) -> dict[str, set[str]]:
    """For each word, those a typo away that sort before it: one direction is enough to find a pair."""
    vocabulary = Vocabulary()
    typos = {}
    for word in sorted(words):
        typos[word] = vocabulary.typos_of(word)
        vocabulary.add(word)
    return typos


def _misspelled(key: Words, typos: Mapping[str, set[str]]) -> Iterator[Words]:
    for at, word in enumerate(key):
        for typo in typos[word]:
            yield tuple(sorted((*key[:at], typo, *key[at + 1 :])))


def _initialled(key: Words, words: Container[str]) -> Iterator[Words]:
    """With one word cut to its initial, where the register has such an initial at all."""
    for at, word in enumerate(key):
        if word[0] in words:
            yield tuple(sorted((*key[:at], word[0], *key[at + 1 :])))


def _shortened(key: Words) -> set[Words]:
    """With one or two words left out."""
    return {words for size in range(max(2, len(key) - 2), len(key)) for words in combinations(key, size)}


def _cut(name: str) -> Iterator[Words]:
    encoded = name.encode(errors="replace")
    if len(encoded) > TRF_NAME_WIDTH:
        yield _key(name[:TRF_NAME_WIDTH])
        yield _key(encoded[:TRF_NAME_WIDTH].decode(errors="ignore"))

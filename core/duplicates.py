"""Find players who may be in the register twice."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from datetime import date
from enum import StrEnum, auto
from itertools import combinations, islice

from core.birthdays import Birthdays
from core.identity import Known, plain_numbers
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
    players = [player for player in players if not player.erased]
    reasons = dict.fromkeys(_sharing_a_fide_id(players), Reason.SAME_FIDE_ID)
    for first, second in set(_spelled_alike(players)) - reasons.keys():
        if reason := _reason(players[first], players[second]):
            reasons[first, second] = reason
    pairs = sorted(reasons, key=lambda pair: (list(Reason).index(reasons[pair]), pair))
    # A birth date and a surname say the least, so these come last.
    for pair in sorted(set(_born_alike(players)) - reasons.keys()):
        reasons[pair] = Reason.CLOSE_NAME
        pairs.append(pair)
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
    return Reason.CLOSE_NAME if agrees or fit >= Fit.BOTH_SURNAMES else None


def _born_alike(players: Sequence[Known]) -> Iterator[tuple[int, int]]:
    """Pairs of places with one birth date and a like surname."""
    places: defaultdict[date, list[int]] = defaultdict(list)
    for at, player in enumerate(players):
        if player.birth and player.birth.day:
            places[player.birth.day].append(at)
    for day, born_then in places.items():
        earlier = Birthdays()
        for at in born_then:
            name = players[at].name
            yield from ((int(other), at) for other in earlier.alike(name, day, MAX_PAIRS_PER_SPELLING))
            earlier.add(str(at), name, day)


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
            alike = (other for other in places[spelling] if _births_allow(player, players[other]))
            for other in islice(alike, MAX_PAIRS_PER_SPELLING):
                if other != at:
                    yield min(at, other), max(at, other)


def _births_allow(a: Known, b: Known) -> bool:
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
    """With up to three words left out."""
    return {words for size in range(max(2, len(key) - 3), len(key)) for words in combinations(key, size)}


def _cut(name: str) -> Iterator[Words]:
    encoded = name.encode(errors="replace")
    if len(encoded) > TRF_NAME_WIDTH:
        yield _key(name[:TRF_NAME_WIDTH])
        yield _key(encoded[:TRF_NAME_WIDTH].decode(errors="ignore"))

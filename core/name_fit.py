"""How well two names fit each other."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from rapidfuzz.distance import OSA

from core.name_parts import GIVEN_WORDS, Name, Reading, Words

SHORTEST_WORD_WITH_A_TYPO = 4
# "Rojas Peña, Ana" and "Rojas, Ana María": each has a word that the other lacks.
CROSSED_NAME_WORDS = 3


class Fit(IntEnum):
    NONE = 0
    SECOND_SURNAME = 1
    """The first surname is left out."""
    HINT_OF_GIVEN = 2
    """Only initials, or only the second given name."""
    FIRST_SURNAME = 3
    BOTH_SURNAMES = 4
    """And a given name; another given name is left out or shortened."""
    WHOLE = 5


class Likeness(NamedTuple):
    """Ordered from worst to best: any fit without a typo beats any with one."""

    agrees: bool
    fit: Fit


UNLIKE = Likeness(False, Fit.NONE)


class _Link(IntEnum):
    NONE = 0
    TYPO = 1
    INITIAL = 2
    SAME = 3


def is_typo(a: str, b: str) -> bool:
    """One letter added, dropped, changed, or swapped with the next."""
    long_enough = max(len(a), len(b)) >= SHORTEST_WORD_WITH_A_TYPO
    return long_enough and OSA.distance(a, b, score_cutoff=1) == 1 and (a + b).isalpha()


def _link(a: str, b: str, cut_words: Words) -> _Link:
    if a == b:
        return _Link.SAME if len(a) > 1 or a.isdigit() else _Link.INITIAL
    short, long = (a, b) if len(a) < len(b) else (b, a)
    if long.startswith(short) and short.isalpha():
        if len(short) == 1:
            return _Link.INITIAL
        # A "Daniel" that ends at the column's edge may be whole, and Daniela's twin.
        if short in cut_words:
            may_be_whole = short in GIVEN_WORDS or (long == short + "a" and short.endswith(("el", "an")))
            return _Link.TYPO if may_be_whole else _Link.SAME
    return _Link.TYPO if is_typo(a, b) else _Link.NONE


def _align(a: Words, b: Words, cut_words: Words) -> tuple[list[_Link], bool] | None:
    """The best links of the shorter part's words, in order, and whether both parts start alike."""
    short, long = (a, b) if len(a) <= len(b) else (b, a)
    best = None
    for places in combinations(range(len(long)), len(short)):
        links = [_link(word, long[place], cut_words) for word, place in zip(short, places, strict=True)]
        # A lone initial stands for the first word only.
        if all(links) and (places[0] == 0 or links != [_Link.INITIAL]):
            found = (links, places[0] == 0)
            best = found if best is None or sum(links) > sum(best[0]) else best
    return best


def _compare_readings(a: Reading, b: Reading, cut_words: Words) -> Likeness:
    surnames = _align(a.surnames, b.surnames, cut_words)
    given = surnames and _align(a.given, b.given, cut_words)
    if not surnames or not given:
        return UNLIKE
    (surname_links, has_first_surname), (given_links, has_first_given) = surnames, given
    typos = (surname_links + given_links).count(_Link.TYPO)
    spelled_surnames = len(surname_links) - surname_links.count(_Link.INITIAL)
    if typos > 1 or not spelled_surnames:
        return UNLIKE
    same_shape = len(a.surnames) == len(b.surnames) and len(a.given) == len(b.given)
    if a == b or (same_shape and _Link.INITIAL not in surname_links + given_links):
        fit = Fit.WHOLE
    elif not has_first_surname:
        fit = Fit.SECOND_SURNAME
    elif not has_first_given or set(given_links) == {_Link.INITIAL}:
        fit = Fit.HINT_OF_GIVEN
    else:
        fit = Fit.BOTH_SURNAMES if spelled_surnames > 1 else Fit.FIRST_SURNAME
    return Likeness(not typos, fit)


def _reading_pairs(long: Name, short: Name) -> Iterator[tuple[Reading, Reading]]:
    """The fuller name says where the surnames are, and the other may be read in any way that fits in it."""
    may_cross = len(long.words) == len(short.words) == CROSSED_NAME_WORDS
    for full in long.likely:
        for other in short.possible:
            fits_in = len(other.surnames) <= len(full.surnames) and len(other.given) <= len(full.given)
            if fits_in or (may_cross and other in short.likely):
                yield full, other


def compare(a: Name, b: Name) -> Likeness:
    if a.words == b.words:
        return Likeness(True, Fit.WHOLE) if a.words else UNLIKE
    cut_words = tuple(word for word in (a.cut_word, b.cut_word) if word)
    pairs = {
        pair
        for long, short in ((a, b), (b, a))
        if len(long.words) >= len(short.words) and _mostly_within(short, long, cut_words)
        for pair in _reading_pairs(long, short)
    }
    return max((_compare_readings(full, other, cut_words) for full, other in pairs), default=UNLIKE)


def _mostly_within(short: Name, long: Name, cut_words: Words) -> bool:
    """A quick test that spares most pairs of names the alignment."""
    spare = int(len(long.words) == len(short.words) == CROSSED_NAME_WORDS)
    for word in short.words:
        if word not in long.words and not any(_link(word, other, cut_words) for other in long.words):
            spare -= 1
            if spare < 0:
                return False
    return True


def leaves_words_out(a: Name, b: Name) -> bool:
    """Of two names that fit but not wholly: whether one lacks a word, rather than giving its initial."""
    return len(a.words) != len(b.words) or all(len(word) > 1 for word in a.words + b.words)


def have_swapped_surnames(a: Name, b: Name) -> bool:
    """Cousins with one given name, or one person whose surnames were typed the wrong way round."""
    return any(
        len(x.surnames) > 1 and x.surnames == y.surnames[::-1] and _compare_readings(x, swapped, ()).agrees
        for x in a.likely
        for y in b.likely
        for swapped in [Reading(x.surnames, y.given)]
    )

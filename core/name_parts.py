"""Take a person's name apart into comparable words, surnames and given names."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from core.given_names import COMMON_GIVEN_NAMES

TRF_NAME_WIDTH = 33
MAX_CHARACTERS = 200
MAX_WORDS = 10

Words = tuple[str, ...]

_PARTICLES = frozenset({"de", "del", "la", "las", "los", "da", "das", "do", "dos", "van", "von", "der"})
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
_APOSTROPHE = re.compile(r"['’`´]")
_WORD = re.compile(r"[^\W_]+")
_SPELLED_UMLAUT = re.compile(r"([aou])e")
_JOINED_INITIALS = re.compile(r"(?!jr|ng)[b-df-hj-np-tv-xz]{2}")
_CUT_PARTICLE = re.compile(r" (d|de l|de lo)$", re.IGNORECASE)


class Reading(NamedTuple):
    """One way to divide a name."""

    surnames: Words
    given: Words


@dataclass(frozen=True, slots=True)
class Name:
    words: Words
    likely: tuple[Reading, ...]
    possible: tuple[Reading, ...]
    cut_word: str | None
    """The last word, when the name fills the TRF's column and so may go on."""


def fold(text: str) -> str:
    """Lower case, without accents or invisible marks, with single spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.lower().split())


def plain_words(text: str) -> list[str]:
    return _WORD.findall(fold(_APOSTROPHE.sub("", text)))


@lru_cache(maxsize=16_384)
def _token_words(token: str) -> Words:
    if token.lower() in ("ma.", "mª", "mª."):
        return ("m",)
    words: list[str] = []
    for word in plain_words(token):
        if _JOINED_INITIALS.fullmatch(word):
            words.extend(word)
        elif word not in _PARTICLES:
            # Mueller, Müller and Muller become one word.
            words.append(_SPELLED_UMLAUT.sub(r"\1", word))
    return tuple(words)


def _part_words(part: str) -> Words:
    tokens = part.strip().replace(" y ", " ").replace(" Y ", " ").split()
    # In "Li, Da" the particle is the given name.
    return tuple(chain.from_iterable(map(_token_words, tokens))) or tuple(plain_words(part))


def _fills_the_column(text: str) -> bool:
    size = len(text.encode(errors="replace"))
    # A cut by bytes through an accented letter leaves one byte fewer, or a mark in its place.
    return TRF_NAME_WIDTH in (len(text), size, size + 1) or text.endswith("\ufffd")


def _sides_of_comma(text: str) -> tuple[Words, Words]:
    if _CUT_PARTICLE.search(text[-6:]) and _fills_the_column(text):
        text = _CUT_PARTICLE.sub("", text)
    left, _, right = text[:MAX_CHARACTERS].partition(",")
    first = _part_words(left)[: MAX_WORDS - 3]
    return first, _part_words(right)[: MAX_WORDS - len(first)]


def words_of(text: str) -> Words:
    """The words that tell names apart, as written from left to right."""
    left, right = _sides_of_comma(text.strip())
    return left + right


GIVEN_WORDS = frozenset(word for name in COMMON_GIVEN_NAMES for word in _token_words(name))


def _plausibility(reading: Reading) -> tuple[int, bool]:
    surnames, given = reading
    placed = sum(word in GIVEN_WORDS for word in given) - sum(word in GIVEN_WORDS for word in surnames)
    return placed - (len(surnames[0]) == 1) - (len(surnames) > 2), len(surnames) == 2


def _divisions(words: Words) -> tuple[Reading, ...]:
    halves = [(words[:at], words[at:]) for at in range(1, len(words))]
    return (*(Reading(a, b) for a, b in halves), *(Reading(b, a) for a, b in halves))


def _likely_readings(left: Words, right: Words, possible: tuple[Reading, ...]) -> tuple[Reading, ...]:
    if left and right:
        given_first = GIVEN_WORDS.issuperset(left) and GIVEN_WORDS.isdisjoint(right) and len(right[0]) > 1
        return (Reading(right, left) if given_first else Reading(left, right),)
    scores = [_plausibility(reading) for reading in possible]
    return tuple(reading for reading, score in zip(possible, scores, strict=True) if score == max(scores))


@lru_cache(maxsize=2048)
def parse_name(text: str) -> Name:
    text = text.strip()
    left, right = _sides_of_comma(text)
    words = left + right
    possible = _divisions(words)
    likely = _likely_readings(left, right, possible)
    cut = _token_words(text.split()[-1]) if words and _fills_the_column(text) else ()
    return Name(words, likely, possible, cut[-1] if cut else None)

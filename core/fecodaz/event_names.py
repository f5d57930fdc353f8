"""Tournaments' names, compared by the words that tell one from another."""

import re

from core.name_fit import is_typo
from core.names import fold

_PLAIN = frozenset(
    [
        "torneo",
        "tournament",
        "ajedrez",
        "chess",
        "de",
        "del",
        "la",
        "las",
        "el",
        "los",
        "y",
        "e",
        "en",
        "para",
        "por",
        "a",
        "al",
        "of",
        "the",
        "elo",
        "valido",
        "edicion",
        "version",
    ]
)
_YEAR_OR_EDITION = re.compile(r"(19|20)\d\d|\d+(er|ro|do|to|mo|vo|no|o|a|th|st|nd|rd)|[ivxl]{2,}|[ivx]")
_NAMED = re.compile(
    r"\b(?:torneo|copa|abierto|cerrado|festival|campeonato|memorial|magistral|tournament)\b((?: +\w+){1,5})"
)
_NO_PART_OF_A_NAME = re.compile(
    r" (?:que|con|sin|ya|es|era|fue|se|no|tuvo|termin\w+|empez\w+|adjunt\w+|gracias|saludos|registrado|corregido"
    r"|pasado|anterior|pendiente|de (?:hoy|ayer|este|esta)|del (?:fin|sabado|domingo))\b.*"
)
SHORTEST_WITH_A_TYPO = 5


def name_key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def _telling_words(name: str) -> set[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"\b(?:sub|u)\W?0?(\d)", r"sub\1", fold(name)))
    return {word for word in words if word not in _PLAIN and not _YEAR_OR_EDITION.fullmatch(word)}


def _is_among(word: str, words: set[str]) -> bool:
    may_be_mistyped = len(word) >= SHORTEST_WITH_A_TYPO and word.isalpha()
    return word in words or (may_be_mistyped and any(is_typo(word, other) for other in words))


def event_names_agree(one: str, other: str) -> bool:
    """Whether one name has every telling word of the other. A category's name may add words to its festival's."""
    fewer, more = sorted((_telling_words(one), _telling_words(other)), key=len)
    return all(_is_among(word, more) for word in fewer) if fewer else name_key(one) == name_key(other) != ""


def gives_name(text: str, name: str) -> bool:
    """Whether a message has every telling word of that tournament's name."""
    known = _telling_words(name)
    return bool(known) and known <= _telling_words(text)


def speaks_of(text: str, name: str) -> bool | None:
    """Whether a message's words name that tournament, or another. None when they name none."""
    if gives_name(text, name):
        return True
    named = [
        words
        for line in text.splitlines()
        for found in _NAMED.finditer(fold(line))
        if (words := _telling_words(_NO_PART_OF_A_NAME.sub("", found[1])))
    ]
    known = _telling_words(name)
    return any(_is_among(word, known) for words in named for word in words) if named and known else None

"""People's names, compared as people type them."""

import re
from collections.abc import Mapping

from core.name_fit import Fit, compare
from core.name_index import NameIndex
from core.name_parts import MAX_CHARACTERS, fold, parse_name, plain_words, words_of

__all__ = ["Roster", "first_surname", "fold", "name_key", "names_agree", "names_are_close"]

_TITLE = r"w?[gifcn]m|(?:gm|m[ifcn])f?|a?[fic]m|agm"
_TITLE_OR_ASIDE = re.compile(rf"^\s*(?:{_TITLE})\b\.?\s|[(\[][^)\]]*[)\]]", re.IGNORECASE)


def name_key(name: str) -> str:
    """The same for any order of the words, so cousins share it: it finds people but proves nothing."""
    return " ".join(sorted(words_of(name)))


def first_surname(name: str) -> str:
    """Folded, for alphabetical order. Leading particles stay: "De la Cruz" goes under D."""
    parsed = parse_name(name)
    written = plain_words(name[:MAX_CHARACTERS])
    surname = parsed.likely[0].surnames[:1] if parsed.likely else parsed.words
    end = next((at for at, word in enumerate(written) if words_of(word) == surname), 0)
    start = end
    while start and words_of(f"{written[start - 1]} {written[end]}") == surname:
        start -= 1
    return " ".join(written[start : end + 1])


def names_agree(typed: str, known: str) -> bool:
    """Whether they differ only in accents, order, initials, words left out or the TRF's cut."""
    return compare(parse_name(typed), parse_name(known)).agrees


def names_are_close(a: str, b: str) -> bool:
    """Whether they agree, or would but for one typo."""
    return compare(parse_name(a), parse_name(b)).fit is not Fit.NONE


class Roster:
    """The players of one event, looked up by the names that its games give them."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._names = {str(key): name for key, name in names.items()}
        self._index = NameIndex()
        for id, name in self._names.items():
            self._index.add(id, name)
        self._answers: dict[str, list[str]] = {}

    def fits(self, typed: str) -> list[int]:
        """Every key whose name the typed one may be, best first."""
        if typed not in self._answers:
            self._answers[typed] = self._look_up(typed[:MAX_CHARACTERS])
        return [int(id) for id in self._answers[typed]]

    def _look_up(self, typed: str) -> list[str]:
        close: list[str] = []
        bare = _TITLE_OR_ASIDE.sub(" ", typed)
        for spelling in dict.fromkeys((typed, bare)):
            close = self._index.namesakes(spelling)
            if agreeing := [id for id in close if names_agree(spelling, self._names[id])]:
                return agreeing
        # Surnames alone, or a shortened given name, fit by their words only.
        return list(dict.fromkeys(close + self._index.search(bare, limit=len(self._names))))

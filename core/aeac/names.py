"""Names as correspondence servers write them: with a title, a country, or the words in another order."""

import re
from itertools import combinations

from core.name_fit import is_typo
from core.name_parts import MAX_CHARACTERS, parse_name, words_of

# Chess titles only in capitals, since Sim and Im are surnames too.
_TITLE = re.compile(
    r"(?<![\w'-])(?:[WL]?[GIFC]M|SIM|CC[ME]|GM[CF]?|M[IFN][CFS]?|I[AS]|(?i:dra?|ing|prof|sra?|lic|mag))(?![\w'-])\.?"
)
_ASIDE = re.compile(r"[(\[][^)\]]*[)\]]")


def without_titles(name: str) -> str:
    """Also without anything in brackets. A name stays whole if too little would be left of it."""
    bare = " ".join(_TITLE.sub(" ", _ASIDE.sub(" ", name[:MAX_CHARACTERS])).split())
    bare = bare.replace(" ,", ",").rstrip(",")
    return bare if len(words_of(bare)) > 1 and not bare.startswith(",") else name


def resemble(first: str, second: str) -> bool:
    """Whether one's words are all in the other, in any order, allowing initials and one typo."""
    short, long = sorted((list(words_of(without_titles(each))) for each in (first, second)), key=len)
    whole = typos = 0
    for word in sorted(short, key=lambda word: (word not in long, -len(word))):
        near = (each for each in long if is_typo(word, each) or word[0] == each or each[0] == word)
        if (other := word if word in long else next(near, None)) is None:
            return False
        long.remove(other)
        whole += min(len(word), len(other)) > 1
        typos += is_typo(word, other)
    return whole >= min(2, len(short) + len(long)) and whole > 0 and typos <= 1


def whole_mark(name: str) -> str:
    """The same for any order of the words, with or without a title."""
    return " ".join(sorted(words_of(without_titles(name))))


def telling_pairs(name: str) -> set[str]:
    """The pairs of words that give a person away: the first surname with the second, a given name or its initial."""
    return {
        " ".join(sorted((surnames[0], other)))
        for surnames, given in parse_name(without_titles(name)).likely
        for other in (*surnames[1:2], given[0], given[0][0])
    }


def all_pairs(name: str) -> set[str]:
    return {" ".join(pair) for pair in combinations(sorted(words_of(name)), 2)}

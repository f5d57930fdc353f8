"""`/top`: the head of the list, by category, sex and Liga."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from heapq import merge
from itertools import islice
from typing import NamedTuple

from bot.desk.players.finding import LONGEST_QUERY
from bot.desk.players.list_cache import ListCache, newest_list
from bot.desk.ratings import ratings_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ratings as texts
from bot.messages.reply import Heading, Refusal, Reply, Table
from core.name_parts import plain_words
from storage.lists import RatingList

USUAL, MOST = 10, 50
CLOSE_ENOUGH = 0.8

SEX_WORDS = {
    "f": "f fem femenino femenina femenil mujeres damas ninas women female girls",
    "m": "m masc masculino masculina hombres varones ninos men male boys",
}
FILLERS = {"de", "del", "la", "el", "los", "las", "en", "y", "of", "the", "in", "and"}
FILLERS |= {"liga", "categoria", "category", "rama", "ajedrez", "mejores", "general", "absoluto", "nacional"}

_SEXES = {word: sex for sex, words in SEX_WORDS.items() for word in words.split()}
_AGE = re.compile(r"\b(?:sub|under|s|u) ?(\d{1,2})(?!\d)")
_COUNT = re.compile(r"\b[1-9]\d*\b")

Group = tuple[str | None, str | None, str | None]  # category, sex and Liga


class Ranked(NamedTuple):
    rank: int
    name: str
    id: str
    rating: int


@dataclass(frozen=True)
class Wanted:
    count: int
    age: int | None
    sex: str | None
    labels: frozenset[str]  # Ligas, or categories that are no age

    def fits(self, group: Group) -> bool:
        category, sex, liga = group
        age = _age_in(category or "")
        # A Sub 10 is a Sub 12 too.
        young_enough = self.age is None or (age is not None and age <= self.age)
        return young_enough and self.sex in (None, sex) and self.labels <= {_key(category), _key(liga)}


def _key(label: str | None) -> str:
    return " ".join(word for word in plain_words(label or "") if word not in FILLERS)


def _age_in(text: str) -> int | None:
    found = _AGE.search(_key(text))
    return int(found[1]) if found else None


def _best_of_each_group(work: Work, rating_list: RatingList) -> dict[Group, list[Ranked]]:
    groups: defaultdict[Group, list[Ranked]] = defaultdict(list)
    for row in ratings_of(work.settings).list_view(work, rating_list.id).rows:
        if len(best := groups[row.category, row.sex, row.liga]) < MOST:
            best.append(Ranked(row.rank, row.name, row.id, row.rating))
    return dict(groups)


_GROUPS = ListCache(_best_of_each_group)


def _meant(typed: str, keys: Collection[str]) -> list[str]:
    """Whole, else by the beginnings of its words, else with a typo."""
    if typed in keys:
        return [typed]
    begun = [key for key in keys if all(f" {word}" in f" {key}" for word in typed.split())]
    return begun or get_close_matches(typed, keys, 1, CLOSE_ENOUGH)


def _labels_in(work: Work, words: Sequence[str], labels: dict[str, str]) -> list[str]:
    if not words:
        return []
    for end in range(len(words), 0, -1):
        typed = " ".join(words[:end])
        if len(meant := _meant(typed, labels)) > 1:
            raise Refusal(
                work.say(texts.TOP_AMBIGUOUS, typed=typed, known=", ".join(map(labels.__getitem__, meant)))
            )
        if meant:
            return meant + _labels_in(work, words[end:], labels)
    known = ", ".join([*(work.say(sex) for sex in texts.SEXES.values()), *sorted(labels.values())[:MOST]])
    raise Refusal(work.say(texts.TOP_UNKNOWN, typed=" ".join(words), known=known))


def _wanted(work: Work, typed: str, labels: dict[str, str]) -> Wanted:
    rest = _AGE.sub(" ", _key(typed))
    count = _COUNT.search(rest)
    words, sex = [], None
    for word in _COUNT.sub(" ", rest, count=1).split():
        if close := get_close_matches(word, _SEXES, 1, CLOSE_ENOUGH):
            sex = _SEXES[close[0]]
        else:
            words.append(word)
    return Wanted(
        min(int(count[0]), MOST) if count else USUAL,
        _age_in(typed),
        sex,
        frozenset(_labels_in(work, words, labels)),
    )


def top(work: Work, request: Request) -> Reply:
    say, rating_list = work.say, newest_list(work)
    groups = _GROUPS.get(work, rating_list)
    names = {name for category, _, liga in groups for name in (category, liga) if name}
    labels = {_key(name): name for name in sorted(names) if _age_in(name) is None}
    wanted = _wanted(work, request.args[:LONGEST_QUERY], labels)
    fitting = (rows for group, rows in groups.items() if wanted.fits(group))
    best = list(islice(merge(*fitting, key=lambda row: (row.rank, row.name)), wanted.count))
    filters = [
        *([say(texts.UNDER, age=wanted.age)] if wanted.age is not None else []),
        *([say(texts.SEXES[wanted.sex])] if wanted.sex else []),
        *sorted(labels[key] for key in wanted.labels),
    ]
    if not best:
        raise Refusal(say(texts.TOP_EMPTY, list=rating_list.name, filters=", ".join(filters)))
    ratings = [row.rating for row in best]
    rows = [(str(ratings.index(row.rating) + 1), row.name, str(row.rating)) for row in best]
    lines = [f"{place}. {rating}  {name}" for place, name, rating in rows]
    title = " · ".join([say(texts.TOP, list=rating_list.name), *filters])
    return Reply(
        title,
        [Heading(title), Table(say(texts.TOP_HEADINGS).split("|"), rows, lines)],
        data={"players": [{"id": row.id, "name": row.name, "rating": row.rating} for row in best]},
    )

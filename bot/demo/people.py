"""Fictional players, and the registers in which a federation would keep them."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate
from random import Random

from bot.demo.names import LIGAS, MEN, SURNAMES, WOMEN

FIRST_ID = 1001
NAME_WIDTH = 33
BASE_UP_TO_AGE = ((10, 1300), (12, 1400), (14, 1500))
ADULT_BASE = 1600
TOP_RATING = 2550


@dataclass(frozen=True)
class FictionalPlayer:
    id: str
    name: str
    rating: int | None
    birth: date | None
    sex: str = "F"
    liga: str = "Valle"
    fide_id: str | None = None
    title: str | None = None
    federation: str = "COL"
    fide_rating: int | None = None


def fictional_players(count: int, seed: int = 0, *, year: int = 2026) -> list[FictionalPlayer]:
    """A register led by Ana Rojas Peña. A longer one with the same seed begins with the same people."""
    random = Random(seed)
    people, ligas = _names_and_sexes(random), _skewed(LIGAS, random)
    players = [FictionalPlayer(str(FIRST_ID), "Rojas Peña, Ana", 1850, date(year - 31, 3, 14), "F", "Valle")]
    for number in range(FIRST_ID + 1, FIRST_ID + count):
        name, sex = next(people)
        age = random.randint(7, 20) if random.random() < 0.45 else random.randint(21, 70)
        birth = date(year - age, 1, 1) + timedelta(days=random.randrange(365))
        players.append(FictionalPlayer(str(number), name, _rating(age, random), birth, sex, next(ligas)))
    return players[:count]


def players_csv(players: Iterable[FictionalPlayer]) -> bytes:
    return _csv(
        ("id", "nombre", "elo", "nacimiento", "id fide", "sexo", "título", "liga"),
        ((p.id, p.name, p.rating, p.birth, p.fide_id, p.sex, p.title, p.liga) for p in players),
    )


def arbiters_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """Each row is a name, a mail address, a title and a Liga."""
    return _csv(("nombre", "correo", "título", "liga"), rows)


def alphabetical(name: str) -> bytes:
    """A sort key that ignores accents and case."""
    return unicodedata.normalize("NFD", name.lower()).encode("ascii", "ignore")


def _csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([headings, *rows])
    return text.getvalue().encode()


def _rating(age: int, random: Random) -> int:
    # The base of a year later, so that the register also suits the next year's lists.
    base = next((base for limit, base in BASE_UP_TO_AGE if age + 1 <= limit), ADULT_BASE)
    return min(TOP_RATING, base + round(abs(random.gauss(0, 15 * min(age, 20)))))


def _skewed(words: Sequence[str], random: Random) -> Iterator[str]:
    weights = list(accumulate(1 / (rank + 8) for rank in range(len(words))))
    while True:
        yield from random.choices(words, cum_weights=weights, k=256)


def _names_and_sexes(random: Random) -> Iterator[tuple[str, str]]:
    surnames = _skewed(SURNAMES, random)
    given_names = {"F": _skewed(WOMEN, random), "M": _skewed(MEN, random)}
    taken: set[tuple[str, ...]] = set()
    while True:
        sex = "F" if random.random() < 0.3 else "M"
        family = (next(surnames), next(surnames))
        first, middle = next(given_names[sex]), next(given_names[sex])
        given = f"{first} {middle}" if first != middle and random.random() < 0.5 else first
        name = f"{family[0]} {family[1]}, {given}"
        # Neither swapped surnames nor a middle name is enough to tell two people apart.
        likeness = (*sorted(family), first)
        if likeness not in taken and likeness[:2] != ("Peña", "Rojas") and len(name.encode()) <= NAME_WIDTH:
            taken.add(likeness)
            yield name, sex

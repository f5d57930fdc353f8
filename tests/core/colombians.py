"""Fictional Colombians, whose names are as unevenly common as real ones."""

from datetime import date, timedelta
from itertools import accumulate, product
from random import Random

from core.birth import Birth
from core.identity import Known

COMMON_SURNAMES = """Rodríguez Martínez García Gómez López González Hernández Sánchez Pérez Ramírez Díaz
Torres Muñoz Rojas Moreno Vargas Ortiz Jiménez Castro Gutiérrez Álvarez Valencia Ruiz Suárez Herrera Peña
Mora Mota Castiblanco Fernández Gonzales Santiago Müller"""
COMMON_GIVEN = """Juan María José Luis Carlos Ana Andrés David Daniel Daniela Camilo Camila Alejandra
Alejandro Sebastián Santiago Pablo Mario Mariana Valentina Felipe Sofía Yurleidy Duván Miguel Ángel
Jhon John"""
SYLLABLES = "ba ca cha do fe gui la lo ma me na ño pa qui ra ri sa te to va ya za bel cor san tin mon gar"


def _skewed(common, rare_count, offset, rng):
    rare = ["".join(parts).title() for parts in product(SYLLABLES.split(), repeat=3)]
    words = common + rng.sample(rare, rare_count)
    weights = list(accumulate(1 / (rank + offset) for rank in range(len(words))))
    return lambda: rng.choices(words, cum_weights=weights)[0]


def colombians(count, *, seed=1, rare_words=8000):
    """By default the commonest surname is about 3% of all, and the commonest given name 6%."""
    rng = Random(seed)
    surname = _skewed([*COMMON_SURNAMES.split(), "de la Cruz"], rare_words, 5, rng)
    given = _skewed(COMMON_GIVEN.split(), rare_words // 5, 3, rng)
    for number in range(1, count + 1):
        surnames = " ".join(surname() for _ in range(rng.choices((1, 2), (1, 19))[0]))
        givens = " ".join(given() for _ in range(rng.choices((1, 2), (1, 2))[0]))
        day = date(2020, 1, 1) - timedelta(days=int(rng.triangular(0, 25_000, 2000)))
        birth = rng.choices((Birth.on(day), Birth(day.year), None), (17, 2, 1))[0]
        yield Known(str(number), f"{surnames}, {givens}", birth)


def retyped(name, rng):
    """The name after one or two of the things that people and programs do to it."""
    surnames, given = (part.split() for part in name.split(", "))
    for _ in range(rng.randint(1, 2)):
        part = rng.choice((surnames, given))
        at = rng.randrange(len(part))
        word, spot = part[at], rng.randrange(len(part[at]))
        match rng.randrange(6):
            case 0 if len(part) > 1:
                del part[at]
            case 1:
                part[at] = word[0] + "."
            case 2:
                part[at] = word[:spot] + rng.choice("aesz") + word[spot + rng.randrange(2) :]
            case 3:
                part.reverse()
    layout = rng.choice(("{0}, {1}", "{0}, {1}", "{0} {1}", "{1} {0}"))
    return layout.format(" ".join(surnames), " ".join(given))[: rng.choice((33, 99))]

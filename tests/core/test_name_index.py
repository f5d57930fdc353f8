from random import Random

import pytest

from core.birth import Birth
from core.birthdays import Birthdays
from core.identity import Claim, Known, identify, relative_matters
from core.name_index import NameIndex
from tests.core.colombians import colombians, retyped

NAMES = {
    "1": "Rojas Peña, Ana María",
    "2": "Peña Rojas, Ana",
    "3": "Rojas Peñaloza, Luis",
    "4": "Rojas Rojas, Luis",
    "5": "De la Cruz Müller, Miguel",
    "6": "Rosas Peña, Eva",
    "7": "Rojas Peña, Pedro",
}


def an_index(names=NAMES):
    index = NameIndex()
    for id, name in names.items():
        index.add(id, name)
    return index


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("rojas pena", ["7", "1", "2"]),
        ("ANA PEÑA maría", ["1"]),
        ("rojas penal", ["3"]),
        ("rojas rojas", ["4"]),
        ("rojas l", ["3", "4"]),
        ("rojsa pedro", ["7"]),
        ("de la cruz", ["5"]),
        ("mueller migue", ["5"]),
        ("rojsa pedor", []),
        ("rojas torres", []),
        (" ,% ", []),
    ],
)
def test_search(query, ids):
    assert an_index().search(query) == ids


def test_search_keeps_to_its_limit():
    assert an_index().search("rojas pena", limit=1) == ["7"]


def test_a_name_can_be_replaced_and_discarded():
    index = an_index()

    index.add("4", "Torres, Luis")
    index.discard("6")
    index.discard("nobody")

    assert [index.search(query) for query in ("rojas rojas", "torres", "eva")] == [[], ["4"], []]


def test_relatives_are_siblings_and_cousins():
    assert an_index().relatives("Ana Rojas Peña") == ["1", "2", "7"]


@pytest.mark.parametrize("seed", range(3))
def test_candidates_miss_nobody_whom_the_whole_register_would_bring_up(seed):
    rng = Random(seed)
    # All are born on one day, when the least likeness of names counts. In another year, relatives do not.
    people = list(colombians(200, seed=seed, rare_words=0))
    birth = next(person.birth for person in people if person.birth and person.birth.day)
    spellings = [name for person in people for name in (person.name, retyped(person.name, rng))]
    register = {str(id): Known(str(id), name, birth) for id, name in enumerate(spellings)}
    index = an_index({id: player.name for id, player in register.items()})
    birthdays = Birthdays()
    for player in register.values():
        birthdays.add(player.id, player.name, birth.day)

    for person in rng.sample(people, 60):
        claim = Claim(1, retyped(person.name, rng), (), rng.choice((birth, birth, None, Birth(1900))))
        relatives = index.relatives(claim.name) if relative_matters(claim, birth) else []
        twins = birthdays.alike(claim.name, birth.day, len(register)) if claim.birth == birth else []
        found = [register[id] for id in (*index.namesakes(claim.name), *relatives, *twins)]

        assert identify(claim, found) == identify(claim, list(register.values())), claim

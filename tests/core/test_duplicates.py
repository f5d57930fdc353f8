import pytest

from core.birth import Birth
from core.duplicates import Reason, likely_duplicates
from core.identity import Known

DAY = "2010-03-05"
FIRST = Known("1", "Castiblanco Hernández, María Alejandra", Birth.from_iso(DAY), "4400001")


@pytest.mark.parametrize(
    ("name", "birth", "fide_id", "reason"),
    [
        ("Torres, Luis", "1970", "4400001", Reason.SAME_FIDE_ID),
        (FIRST.name, DAY, "4400001", Reason.SAME_FIDE_ID),
        ("Maria Alejandra Castiblanco Hernandez", DAY, None, Reason.SAME_NAME),
        (FIRST.name, "2010", None, Reason.SAME_NAME),
        (FIRST.name[:33], None, None, Reason.SAME_NAME),
        ("Castiblanco Hernandes, María Alejandra", None, None, Reason.CLOSE_NAME),
        ("Castiblanco Hernández, María", None, None, Reason.CLOSE_NAME),
        ("Castiblanco, María", DAY, None, Reason.CLOSE_NAME),
        ("Castiblanco, María", None, None, Reason.CLOSE_NAME),
        ("Castiblanco, María", "1980", None, None),
        ("Kastivlanco Ernandes, María Alejandra", DAY, None, Reason.CLOSE_NAME),
        ("Kastivlanco Ernandes, María Alejandra", "2010", None, None),
        ("Torres Niño, María Alejandra", DAY, None, None),
        (FIRST.name, "1980-03-05", None, None),
        ("Castiblanco Hernández, María Camila", DAY, None, Reason.CLOSE_NAME),
        ("Hernández Castiblanco, María Alejandra", None, None, None),
    ],
)
def test_a_pair_is_reported_once_with_its_strongest_reason(name, birth, fide_id, reason):
    second = Known("2", name, birth and Birth.from_iso(birth), fide_id)

    assert likely_duplicates([FIRST, second]) == ([(FIRST, second, reason)] if reason else [])
    assert likely_duplicates([second, FIRST]) == ([(second, FIRST, reason)] if reason else [])


def test_a_zero_is_no_fide_id():
    assert likely_duplicates([Known("1", "Paz, Ana", None, "0"), Known("2", "Rey, Luis", None, "0")]) == []


def test_a_name_repeated_many_times_shows_everyone_without_listing_every_pair():
    pairs = likely_duplicates([Known(str(id), "Sin Nombre") for id in range(300)])

    assert len({player for first, second, _ in pairs for player in (first, second)}) == 300
    assert len(pairs) < 3000


def test_a_second_given_name_cut_to_its_initial():
    whole, cut = Known("1", "Mora Diaz, Juan Pablo"), Known("2", "Mora Díaz, Juan P.")

    assert [pair[:2] for pair in likely_duplicates([whole, cut])] == [(whole, cut)]

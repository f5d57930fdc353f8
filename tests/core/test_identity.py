from dataclasses import replace
from datetime import date

import pytest

from core.birth import Birth
from core.identity import Claim, Identity, Known, Outcome, identify, identify_all, is_beyond_doubt

DAY = "2010-03-05"


def born(text):
    return Birth.from_iso(text) if text else None


def a_row(name, birth=None, number="0", row=1):
    return Claim(row, name, (number,), born(birth))


ANA = Known("1", "Rojas Peña, Ana María", born(DAY), "4400001")
DANIEL = Known("2", "Mora Gil, Daniel", born(DAY))
JUAN_DAVID = Known("3", "Díaz Ruiz, Juan David", born(DAY))
JUAN_PABLO = Known("4", "Díaz Ruiz, Juan Pablo", born(DAY))
FATHER = Known("5", "Ortiz Vega, Luis", born("1975-08-20"))
SON = Known("6", "Ortiz Vega, Luis", born(DAY))
UNDATED = Known("7", "Castro León, Eva")
YEAR_ONLY = Known("8", "Vargas Soto, Sara", born("2012"))
JOSE = Known("9", "Munoz, Jose")
HANS = Known("10", "Mueller, Hans", born(DAY))
LONG = Known("11", "Castiblanco Hernández, María Alejandra", born(DAY))
REGISTER = [ANA, DANIEL, JUAN_DAVID, JUAN_PABLO, FATHER, SON, UNDATED, YEAR_ONLY, JOSE, HANS, LONG]


@pytest.mark.parametrize(
    ("row", "outcome", "player"),
    [
        (a_row("Rojas, Ana", number="1"), Outcome.BY_NUMBER, ANA),
        (a_row("Peña, A.", number="04400001"), Outcome.BY_NUMBER, ANA),
        (a_row("Díaz Ruiz, Juan", DAY, "4"), Outcome.BY_NUMBER, JUAN_PABLO),
        (a_row("Ortiz Vega, Luis", number="5"), Outcome.BY_NUMBER, FATHER),
        (a_row("Ana Rojas", DAY), Outcome.BY_BIRTH, ANA),
        (a_row(ANA.name, DAY, "777"), Outcome.BY_BIRTH, ANA),
        (a_row("Díaz Ruiz, Juan Pablo", DAY), Outcome.BY_BIRTH, JUAN_PABLO),
        (a_row("Ortiz Vega, Luis", DAY), Outcome.BY_BIRTH, SON),
        (a_row("Müller, Hans", DAY), Outcome.BY_BIRTH, HANS),
        (a_row(LONG.name[:33], DAY), Outcome.BY_BIRTH, LONG),
        (a_row("Mora Gil, D.", DAY), Outcome.BY_NAME_AND_YEAR, DANIEL),
        (a_row("Rojas Peña, María", DAY), Outcome.BY_NAME_AND_YEAR, ANA),
        (a_row("Rojas Peña, Ana", "2010"), Outcome.BY_NAME_AND_YEAR, ANA),
        (a_row("Vargas Soto, Sara", "2012-06-07"), Outcome.BY_NAME_AND_YEAR, YEAR_ONLY),
        (a_row("Ortiz Vega, Luis", "1975"), Outcome.BY_NAME_AND_YEAR, FATHER),
        (a_row("Rojas Peña, Ana M."), Outcome.BY_NAME, ANA),
        (a_row("Eva Castro León", DAY), Outcome.BY_NAME, UNDATED),
        (a_row("Muñoz, José"), Outcome.BY_NAME, JOSE),
    ],
)
def test_a_row_is_a_known_player(row, outcome, player):
    assert identify(row, REGISTER) == Identity(outcome, player)


@pytest.mark.parametrize(
    "row",
    [
        a_row("Torres Niño, Iván", DAY, "777"),
        a_row("Rojas Peña, Pedro", "2012-01-09"),
        a_row("Rojas Peña, Pedro"),
        a_row("Torres Peña, Iván", DAY),
        a_row("Mora Gil, Daniela", "2013-07-01"),
        a_row("Díaz Ruiz, Juan José", "2014-02-02"),
        a_row("Peña Rojas, Ana María", "2010-11-11"),
        a_row("Rojas Gómez, Ana María", "2010"),
        a_row("Rojas, Ana", "1999-03-05"),
    ],
)
def test_a_newcomer_bothers_no_officer(row):
    assert identify(row, REGISTER) == Identity(Outcome.NEW)


@pytest.mark.parametrize(
    ("row", "outcome", "candidates"),
    [
        (a_row("Torres Niño, Iván", number="1"), Outcome.NUMBER_OF_ANOTHER, (ANA,)),
        (a_row(ANA.name, DAY, "2"), Outcome.NUMBER_OF_ANOTHER, (DANIEL, ANA)),
        (a_row(JUAN_PABLO.name, DAY, "3"), Outcome.NUMBER_OF_ANOTHER, (JUAN_DAVID, JUAN_PABLO)),
        (a_row(SON.name, DAY, "5"), Outcome.BIRTH_CLASH, (FATHER, SON)),
        (a_row(ANA.name, "2010-05-03"), Outcome.BIRTH_CLASH, (ANA,)),
        (a_row("Rojas, Ana", "2010-01-01"), Outcome.BIRTH_CLASH, (ANA,)),
        (a_row(ANA.name, "1980-09-09"), Outcome.BIRTH_CLASH, (ANA,)),
        (a_row(YEAR_ONLY.name, "2011"), Outcome.BIRTH_CLASH, (YEAR_ONLY,)),
        (a_row("Mora Gil, Daniela", DAY), Outcome.NEAR_TWIN, (DANIEL,)),
        (a_row("Mora Gil, Daniela", DAY, "2"), Outcome.NEAR_TWIN, (DANIEL,)),
        (a_row("Mora Gil, Sofía", DAY), Outcome.NEAR_TWIN, (DANIEL,)),
        (a_row("Rojsa Peña, Ana María"), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Peña Rojas, Ana María", DAY), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Peña, Ana", DAY), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Rojas, Ana"), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Rojas, Ana", "2010"), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Rojas Peña, Ana"), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Peña, Ana María"), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Mora Gil, Daniel Felipe"), Outcome.NEAR_TWIN, (DANIEL,)),
        (a_row("Castro León, Eva Luz", DAY), Outcome.NEAR_TWIN, (UNDATED,)),
        (a_row("Rojaz Penna, Ana María", DAY), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Castivlanko, Aleja", DAY), Outcome.NEAR_TWIN, (LONG,)),
        (a_row("Torres Peña, Ana", DAY), Outcome.NEAR_TWIN, (ANA,)),
        (a_row("Hortis Luna, Lucho", DAY), Outcome.NEAR_TWIN, (SON,)),
        (a_row("Díaz Ruiz, Juan", DAY), Outcome.SEVERAL, (JUAN_DAVID, JUAN_PABLO)),
        (a_row("Ortiz Vega, Luis"), Outcome.SEVERAL, (FATHER, SON)),
    ],
)
def test_a_doubt_goes_to_an_officer_with_its_candidates(row, outcome, candidates):
    assert identify(row, REGISTER) == Identity(outcome, None, candidates)


@pytest.mark.parametrize(
    ("name", "rating", "ratings", "player"),
    [
        ("Rojas Peña, Ana", 1734, {"1": 1734}, ANA),
        ("Rojas, Ana", 1734, {"1": 1734}, ANA),
        ("Rojas Peña, Ana", 1735, {"1": 1734}, None),
        ("Rojas Peña, Ana", 1600, {}, None),
        ("Rojas Peña, Ana", None, {}, None),
        ("Rojsa Peña, Ana", 1734, {"1": 1734}, None),
        ("Díaz Ruiz, Juan", 1734, {"3": 1734}, None),
    ],
)
def test_a_list_rating_confirms_a_shortened_name_that_fits_one_player(name, rating, ratings, player):
    identity = identify_all([Claim(1, name, rating=rating)], {1: REGISTER}, ratings)[1]

    assert (identity.player, identity.is_doubt) == (player, player is None)


def test_one_players_fide_number_may_be_anothers_national_number():
    other = Known("4400001", "Torres Niño, Iván")

    assert identify(a_row(ANA.name, number="4400001"), [other, ANA, ANA]).player == ANA


def test_a_fathers_number_does_not_take_the_row_with_his_sons_birth_date():
    father = Known("5", SON.name)

    assert identify(a_row(SON.name, DAY, "5"), [father, SON]).outcome is Outcome.SEVERAL


def test_only_matches_by_name_are_listed_and_only_doubts_need_an_officer():
    assert [each for each in Outcome if Identity(each).is_listed] == ["by_name_and_year", "by_name"]
    settled = [each for each in Outcome if not Identity(each).is_doubt]
    assert settled == ["by_number", "by_birth", "by_name_and_year", "by_name", "new"]


TWICE = [Outcome.SAME_PLAYER_TWICE] * 2


@pytest.mark.parametrize(
    ("first", "second", "outcomes"),
    [
        ((DANIEL.name, DAY), ("Mora Gil, Daniela", DAY), [Outcome.BY_BIRTH, Outcome.NEW]),
        ((JUAN_DAVID.name, DAY), ("Díaz Ruiz, Juan", DAY), [Outcome.BY_BIRTH] * 2),
        ((SON.name, DAY), (FATHER.name,), [Outcome.BY_BIRTH, Outcome.BY_NAME]),
        ((ANA.name, DAY), (ANA.name, "1980-09-09"), [Outcome.BY_BIRTH, Outcome.NEW]),
        ((ANA.name, DAY), ("Paz Rey, Iván", DAY, "1"), [Outcome.BY_BIRTH, Outcome.NUMBER_OF_ANOTHER]),
        ((ANA.name, DAY), ("Rojas, Ana",), [Outcome.BY_BIRTH, Outcome.NEAR_TWIN]),
        ((ANA.name, DAY), ("Ana Rojas", None, "1"), TWICE),
        (("Paz Rey, Iván", DAY), ("Ivan Paz", DAY), TWICE),
        (("Paz Rey, Iván", DAY, "77"), ("Luna Sol, Rosa", DAY, "77"), TWICE),
        (("Paz Rey, Iván", None, "77"), ("Paz Rey, Iván", None, "78"), [Outcome.NEW] * 2),
        (("Paz Rey, Daniel", DAY), ("Paz Rey, Daniela", DAY), [Outcome.NEW] * 2),
        (("Paz Rey, Iván", DAY), ("Paz Rey, Iván", "1970-01-02"), [Outcome.NEW] * 2),
    ],
)
def test_the_whole_crosstable_settles_some_doubts_and_raises_others(first, second, outcomes):
    identities = identify_all([a_row(*first), a_row(*second, row=2)], {1: REGISTER, 2: REGISTER})

    assert [identities[row].outcome for row in (1, 2)] == outcomes


def test_namesakes_matter_unless_number_name_and_birth_date_all_agree():
    born = Birth.on(date(2001, 2, 3))
    holder, namesake = Known("7", "Rojas Peña, Ana", born), Known("8", "Rojas Peña, Ana", born)
    whole = Claim(1, "Ana Rojas Pena", ("7",), born)
    partial = [
        replace(whole, birth=None),
        replace(whole, birth=Birth(2001)),
        replace(whole, name="Rojas Peña, Eva"),
    ]

    assert is_beyond_doubt(whole, [holder]) and identify(whole, [holder, namesake]).player == holder
    assert not any(is_beyond_doubt(claim, [holder]) for claim in partial)
    assert not is_beyond_doubt(whole, [holder, replace(namesake, fide_id="7")])

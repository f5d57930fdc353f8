import pytest

from core.names import Roster, first_surname, fold, name_key, names_agree, names_are_close

ANA = "Rojas Peña, Ana María"
LONG = "Castiblanco Hernández, María Alejandra"


def test_folding_drops_case_accents_and_spare_spaces():
    assert fold("\ufeff  MUÑOZ\u00a0 Gu\u0308iza,\tJosé ") == "munoz guiza, jose"


def test_the_key_ignores_order_and_spelling_of_accents():
    assert name_key("Ana MARIA Rojas-Pena") == name_key(ANA) == "ana maria pena rojas"


@pytest.mark.parametrize(
    ("name", "surname"),
    [
        (ANA, "rojas"),
        ("Ana María Rojas Peña", "rojas"),
        ("Rojas Peña Ana", "rojas"),
        ("Ana Rojas", "rojas"),
        ("Ñañez Mora Yurleidy", "nanez"),
        ("De la Cruz Mora, Luis", "de la cruz"),
        ("Puerta, Luis", "puerta"),
        ("Ávila", "avila"),
        ("", ""),
    ],
)
def test_first_surname(name, surname):
    assert first_surname(name) == surname


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("ROJAS PENA, ANA MARIA", ANA),
        ("Ana María Rojas Peña", ANA),
        ("Rojas Peña Ana María", ANA),
        ("Ana María, Rojas Peña", ANA),
        ("Rojas, Peña Ana María", ANA),
        ("Rojas-Peña,Ana", ANA),
        ("Rojas y Peña, Ana", ANA),
        ("Rojas, Ana", ANA),
        ("Peña, Ana", ANA),
        ("Rojas P., Ana M.", ANA),
        ("Rojas,A", ANA),
        ("A. Rojas", ANA),
        ("Rojas, JD", "Rojas Peña, Juan David"),
        ("Rojas, Y.", "Rojas Peña, Yeison"),
        ("Rojas, Ana María", "Rojas Peña, Ana"),
        ("Ana María Rojas", "Rojas Peña, Ana"),
        ("Mora, Ma. Fernanda", "Mora Gil, María Fernanda"),
        ("Cruz Mora, María Pilar", "De la Cruz Mora, María del Pilar"),
        ("Munoz, Jose", "Muñoz, José"),
        ("Mueller, Hans", "Müller, Hans"),
        ("Muller, Hans", "Müller, Hans"),
        ("OBrien, Sean", "O'Brien, Seán"),
        ("LI,DA", "Li, Da"),
        (LONG[:33], LONG),
        (LONG.encode()[:33].decode(), LONG),
        ("Castiblanco Hernandez, Maria de l", "Castiblanco Hernández, María de los Ángeles"),
        ("Castellanos Rojas, Jorge Sebasti", "Castellanos Rojas, Jorge Sebastián"),
        ("Maria Alejandra Castiblanco Herna", LONG),
    ],
)
def test_names_agree_as_people_type_them(typed, known):
    assert names_agree(typed, known)
    assert names_agree(known, typed)


@pytest.mark.parametrize(
    ("a", "b", "close"),
    [
        ("Rojas Peña, Daniel", "Rojas Peña, Daniela", True),
        ("Castiblanco Villavicencio, Daniel", "Castiblanco Villavicencio, Daniela", True),
        ("Castiblanco Villavicencios, Maria", "Castiblanco Villavicencios, Mariana", True),
        ("Rojsa Peña, Ana María", ANA, True),
        ("Gonzales, Jhon", "González Mora, Jhon", True),
        ("Rojsa Pina, Ana María", ANA, False),
        ("Rojas Peña, Juan David", "Rojas Peña, Juan Pablo", False),
        ("Rojas Peña, Juan D.", "Rojas Peña, Juan Pablo", False),
        ("Rojas Peña, María", "Rojas Peña, Mariana", False),
        ("Peña Rojas, Ana María", ANA, False),
        ("Ana María Peña Rojas", ANA, False),
        ("Peña Rojas Yurleidy", "Rojas Peña Yurleidy", False),
        ("Ana Gómez Rojas", "Rojas Peña, Ana", False),
        ("Rojas Gómez, Ana María", ANA, False),
        ("Rojas Peña", ANA, False),
        ("R., A.", ANA, False),
        ("Jugador 1", "Jugador 12", False),
        ("Jugador 1001", "Jugador 1002", False),
        ("", "", False),
        ("?", "?", False),
    ],
)
def test_other_people_do_not_agree(a, b, close):
    assert not names_agree(a, b)
    assert names_are_close(a, b) is names_are_close(b, a) is close


ROSTER = {
    1: "Rojas Peña, Juan David",
    2: "Rojas Peña, Juan Pablo",
    3: "Peña Rojas, Juan David",
    4: "Mora Gil, Daniel",
    5: "Mora Gil, Daniela",
    6: LONG[:33],
}


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("Juan David Rojas Pena", [1]),
        ("Rojas, J.", [1, 2, 3]),
        ("Peña, Juan", [3, 1, 2]),
        ("Mora, Daniel", [4]),
        ("MF Mora Gil, Daniela", [5]),
        ("WIM Daniela Mora (1850)", [5]),
        ("Rojsa Peña, Juan Pablo", [2]),
        ("Mora Gil", [4, 5]),
        ("Castiblanco", [6]),
        (LONG, [6]),
        ("Torres, Luis", []),
        ("?", []),
        ("a b " * 5000, []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_roster_gives_every_plausible_player_best_first(typed, keys):
    assert Roster(ROSTER).fits(typed) == keys

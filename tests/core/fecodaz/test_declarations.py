from datetime import date

import pytest

from core.fecodaz.declarations import read_declarations


def test_several_declarations_in_one_subject():
    declared = read_declarations("Abierto de Cali - TIPO: irt, Ritmo: 90+30; liga: Valle")

    assert (declared.type.name, declared.time_control.minutes, declared.liga) == ("irt", 120, "Valle")


@pytest.mark.parametrize(
    "typed",
    [
        "nacimiento: 17 = 05/03/2014\nnacimiento: 18 = 6 de abril de 2015",
        "Nacimientos: 17=05/03/2014, 18=2015-04-06",
        "nacimiento: 17 = 5-3-2014 y 18 = 6/4/2015.",
        "*nacimiento:*\n17 = 05.03.2014\n18 = 06.04.2015\nGracias",
    ],
)
def test_birth_dates_as_people_list_them(typed):
    assert read_declarations(typed).births == {17: date(2014, 3, 5), 18: date(2015, 4, 6)}


@pytest.mark.parametrize(
    ("typed", "seconds"), [("30", 30), ("30s", 30), ("sí, de 15 segundos", 15), ("No hubo", 0), ("0", 0)]
)
def test_an_increment(typed, seconds):
    assert read_declarations(f"incremento: {typed}").increment == seconds


@pytest.mark.parametrize("typed", ["tipo: suizo", "incremento: sí", "nacimiento: 17 = ayer", "fin: pronto"])
def test_what_is_not_understood_is_kept_to_be_named(typed):
    assert read_declarations(typed).unread == (typed,)


def test_ordinary_words_declare_nothing():
    assert not read_declarations(
        "Buenas tardes: adjunto el torneo de la liga, de tipo suizo. Por fin terminó."
    )

"""What is settled of a game stays settled. Lucía (1) has 2200 and k = 15; Andrés (2) has 2000 and k = 20."""

import pytest

from tests.association import pgn, sheet
from tests.federation import MARTA, OLGA, OSCAR

LUCIA, ANDRES = "Ficticia Soler, Lucía", "Ejemplo Vidal, Andrés"
WIN = "Preferente 12;1;2;1-0;10/06/2026"  # she expects 0.76: a win gives 2204, a draw 2196, a loss 2189
DRAW = WIN.replace("1-0", "tablas")
SWAPPED = "Preferente 12;2;1;1-0;10/06/2026"


def test_an_officers_correction_stands_against_the_directors_file_and_she_is_told(aeac):
    aeac.send(sheet(WIN))
    told = aeac.mail(OLGA, sheet(DRAW)).to(MARTA).text
    again = aeac.send(sheet(WIN, "Preferente 12;3;4;1-0;11/06/2026"))

    assert "Olga Ficticia" in told
    assert "½-½ (10/06/2026). Antes: 1-0" in told
    assert again.startswith("1 partida anotada, 1 sin usar.")
    assert f"la decidió un directivo ({OLGA})" in again
    assert "la decidió un directivo" in aeac.order("/anular 1")
    assert "1 ya conocida" in aeac.send(sheet(DRAW))
    assert "1 sin usar" in aeac.send(sheet(WIN))
    assert aeac.live("1") == 2196
    aeac.send(sheet(WIN), OLGA)
    assert aeac.live("1") == 2204


def test_an_officers_voiding_stands_against_the_file_and_against_restoring(aeac):
    aeac.send(sheet(WIN))
    assert "Partida anulada" in aeac.mail(OLGA, subject="/anular 1").to(MARTA).text

    for answer in (aeac.send(sheet(WIN)), aeac.order("/restaurar 1"), aeac.send(sheet(SWAPPED))):
        assert "la decidió un directivo" in answer
    assert "la decidió un directivo" in aeac.order("/colores 1 misma")
    assert aeac.live("1") == 2200
    aeac.order("/restaurar 1", OLGA)
    assert aeac.live("1") == 2204


def test_the_operators_word_is_a_ruling_and_the_directors_own_is_not(aeac):
    aeac.send(sheet(WIN))
    aeac.order("/anular 1")
    assert "restaurada" in aeac.order("/restaurar 1")
    aeac.cli("do", "/anular 1")
    assert "Partida anulada" in aeac.settle().to(MARTA).text
    assert "la decidió un directivo" in aeac.order("/restaurar 1")


def test_a_director_who_is_an_officer_undoes_no_colleagues_ruling_by_accident(aeac):
    aeac.cli("officer", OSCAR, "--name", "Óscar Ficticio")
    aeac.order(f"/torneo 1 correo: {OSCAR}", OLGA)
    aeac.send(sheet(WIN), OSCAR)
    aeac.send(sheet(DRAW), OLGA)

    assert "escriba /restaurar 1 y repita" in aeac.send(sheet(WIN), OSCAR)
    assert aeac.live("1") == 2196
    aeac.order("/restaurar 1", OSCAR)
    assert "1 corregida" in aeac.send(sheet(WIN), OSCAR)


def test_an_officer_who_answers_a_question_lends_the_directors_file_no_authority(aeac):
    aeac.send(sheet(WIN))
    aeac.send(sheet(DRAW), OLGA)
    aeac.send(sheet(WIN, "Preferente 12;4;Supuesto Marín, J.;1-0;11/06/2026"))
    assert "1 partida anotada" in aeac.order("/quien 1 3", OLGA)
    assert aeac.live("1") == 2196


@pytest.mark.parametrize("member", ["Fictional, John", "Fictional, John Paul", "Fictional Smith, John"])
def test_a_foreigner_of_a_published_year_who_joins_moves_nothing(aeac, member):
    game = pgn(ANDRES, "Fictional, John", "1-0", event="Open ICCF", BlackElo="2200", EndDate="2026.08.01")
    aeac.send(game)
    aeac.at("2027-01-10 10:00").order("/publicar 2026", OLGA)
    aeac.order(f"/jugador nuevo nombre: {member}", OLGA)

    answers = aeac.send(game) + aeac.order("/quien 1 6") + aeac.send(game)
    answers += aeac.send(sheet("Open ICCF;2;6;1-0;01/08/2026"))

    assert "corregida" not in answers
    assert "sigue contando como extranjero" in answers
    assert aeac.live("2") == 2015  # 20 × 0.76
    assert "1 corregida" in aeac.order("/quien 1 6 confirmar")
    assert aeac.live("2") == 2005  # against the category's 1800


def test_a_foreigner_who_joins_has_his_later_games_rated(aeac):
    old = "Open ICCF;2;Fictional, John;1-0;01/08/2026"
    aeac.send(sheet(old))
    aeac.at("2027-03-10 10:00").order("/publicar 2026", OLGA)
    aeac.order("/jugador nuevo nombre: Fictional, John", OLGA)

    assert aeac.send(sheet(old, "Open ICCF;Fictional, John;1;1-0;01/03/2027")).startswith(
        "1 partida anotada, 1 ya"
    )
    assert aeac.cli("elo", "6", "--json").json["matches"][0]["games"] == 1


@pytest.mark.parametrize("together", [True, False])
def test_rounds_1_1_and_1_2_are_two_games(aeac, together):
    games = [pgn(LUCIA, ANDRES, "1-0", Round=each)["partidas.pgn"] for each in ("1.1", "1.2")]
    for data in [b"\n".join(games)] if together else games:
        aeac.send({"partidas.pgn": data})

    assert "2 ya conocidas" in aeac.send(sheet(f"{WIN};1.2", f"{WIN};1.1", more=";ronda"))
    assert aeac.live("1") == 2207  # 15 × 0.48


def test_two_games_with_nothing_to_tell_them_apart_are_never_dropped_in_silence(aeac):
    games = [pgn(LUCIA, ANDRES, "1-0", moves=each)["partidas.pgn"] for each in ("1. e4 e5", "1. d4 d5")]
    assert "numérelas en «ronda»" in aeac.send({"partidas.pgn": b"\n".join(games)})
    assert "viene repetida en el archivo" in aeac.send(sheet(WIN, WIN))


@pytest.mark.parametrize(("button", "rating"), [("Corrige", 2189), ("Es otra", 2192)])
def test_a_game_sent_again_with_its_colours_reversed_is_asked_about(aeac, button, rating):
    aeac.send(sheet(WIN))
    asked = aeac.mail(MARTA, sheet(SWAPPED)).to(MARTA)
    assert aeac.live("1") == 2204

    aeac.order(asked.button(button))

    assert "No hay ninguna pregunta pendiente" in aeac.order(asked.button(button))
    assert "1 ya conocida" in aeac.send(sheet(SWAPPED))
    assert aeac.live("1") == rating


@pytest.mark.parametrize(
    "returned",
    [
        sheet("Preferente 12;2;1;1-0;11/06/2026"),
        sheet(f"{SWAPPED};2", more=";ronda"),
        sheet(WIN, SWAPPED),
        pgn(ANDRES, LUCIA, "1-0", moves="1. d4 d5"),
    ],
)
def test_a_return_game_that_something_tells_apart_is_not_asked_about(aeac, returned):
    aeac.send(pgn(LUCIA, ANDRES, "1-0", Round="1", EndDate="2026.06.10"))
    assert aeac.send(returned).startswith("1 partida anotada")


@pytest.mark.parametrize("waiting", ["Preferente 12;1;Supuesto Marín, J.;1-0;10/06/2026", SWAPPED])
def test_publishing_asks_first_while_a_game_of_that_year_waits(aeac, waiting):
    aeac.send(sheet(WIN))
    aeac.send(sheet(waiting))
    asked = aeac.at("2027-01-10 10:00").mail(OLGA, subject="/publicar 2026").to(OLGA)

    assert "no se ha publicado" in asked.text
    assert "Preferente 12: " in aeac.order("/pendientes", OLGA)
    assert aeac.cli("list", "final", "2026").status == 1
    assert "Publicada la lista 2026" in aeac.order(asked.button("Publicar sin"), OLGA)


def test_the_command_line_publishes_with_a_game_waiting_only_by_force(aeac):
    aeac.send(sheet("Preferente 12;1;Nadie Ficticio, Raúl;1-0;10/06/2026"))
    aeac.at("2027-01-10 10:00")
    assert [aeac.cli("list", "final", "2026", *options).status for options in ((), ["--force"])] == [1, 0]


def test_publishing_waits_neither_for_a_later_years_game_nor_for_one_dismissed(aeac):
    aeac.send(sheet("Preferente 12;1;Nadie Ficticio, Raúl;1-0;10/06/2026"))
    aeac.at("2027-01-10 10:00").send(sheet("Preferente 12;1;Supuesto Marín, J.;1-0;05/01/2027"))
    aeac.order("/quien 1 descartar")
    assert aeac.cli("list", "final", "2026").status == 0

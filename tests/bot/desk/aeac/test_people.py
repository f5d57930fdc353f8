"""Who a name is: answers that can be mended, merges and erasure. Jordi is 3 and Jorge, unrated, is 5."""

import pytest

from tests.association import pgn, sheet
from tests.federation import MARTA, OLGA, PEDRO

LUCIA, ANDRES = "Ficticia Soler, Lucía", "Ejemplo Vidal, Andrés"
DOUBTFUL = "Preferente 12;1;Supuesto Marín, J.;1-0;10/06/2026"
NEWCOMER = "Novato Ficticio, Tomás"


def games(aeac, id):
    return aeac.cli("elo", id, "--json").json["matches"][0]["games"]


def test_a_wrong_answer_is_mended_for_its_games_and_for_later_ones(aeac):
    aeac.send(sheet(DOUBTFUL, "Preferente 12;3;4;1-0;01/05/2026"))
    aeac.order("/quien 1 3")
    aeac.send(sheet("Preferente 12;Supuesto Marin, J;2;0-1;11/06/2026"))

    assert "0 partidas anotadas, 2 corregidas" in aeac.order("/quien 1 5")
    assert aeac.send(sheet(DOUBTFUL, "Preferente 12;4;Supuesto Marín, J.;1-0;12/06/2026")).startswith(
        "1 partida anotada, 1 ya conocida."
    )
    assert [games(aeac, id) for id in "35"] == [81, 3]
    assert aeac.live("1") == 2204  # against the category's 2000, and no longer 2100
    assert "Se corrige con /quien 1" in aeac.order("/torneo 1")


@pytest.mark.parametrize("own_first", [True, False])
def test_mending_gives_back_the_game_that_the_wrong_answer_overwrote(aeac, own_first):
    own = sheet("Preferente 12;1;3;0-1;01/05/2026")
    for file in (own, sheet(DOUBTFUL))[:: 1 if own_first else -1]:
        aeac.send(file)
        aeac.order("/quien 1 3")

    aeac.order("/quien 1 5")

    assert [aeac.live(id) for id in "13"] == [2194, 2111]  # 15 × (−0.64 + 0.24), and 17.5 × 0.64
    assert games(aeac, "5") == 1


def test_an_answer_mended_after_the_list_reaches_the_next_one(aeac):
    aeac.send(sheet(DOUBTFUL))
    aeac.order("/quien 1 3")
    aeac.at("2027-01-10 10:00").order("/publicar 2026", OLGA)

    assert "un año ya publicado" in aeac.mail(MARTA, subject="/quien 1 5").to(OLGA).text
    aeac.at("2028-01-10 10:00").order("/publicar 2027", OLGA)
    assert [[aeac.listed(year)[id] for id in "13"] for year in ("2026", "2027")] == [
        [2205, 2094],
        [2204, 2100],
    ]


def test_an_officers_answer_stands_against_the_directors(aeac):
    aeac.send(sheet(DOUBTFUL))
    aeac.order("/quien 1 3")
    assert "es Supuesto Marín, Jorge" in aeac.mail(OLGA, subject="/quien 1 5").to(MARTA).text
    assert "la respondió un directivo" in aeac.order("/quien 1 3")
    assert games(aeac, "5") == 1


def test_an_answer_cannot_be_mended_to_the_opponent(aeac):
    aeac.send(sheet(DOUBTFUL))
    aeac.order("/quien 1 3")
    assert "figuraría dos veces" in aeac.order("/quien 1 1")


def test_a_member_and_a_foreigner_can_be_mended_into_each_other(aeac):
    aeac.send(pgn(ANDRES, "Supuesto Marín, J.", "1-0", event="Open ICCF", BlackElo="2200"))
    ratings = []
    for answer in ("3", "extranjero", "3"):
        aeac.order(f"/quien 1 {answer}")
        ratings.append(aeac.live("2"))
    assert ratings == [2013, 2015, 2013]  # 20 × 0.64 against Jordi, 20 × 0.76 against 2200


def test_a_newcomer_registered_by_mistake_goes_when_the_answer_is_mended(aeac):
    aeac.send(sheet(DOUBTFUL))
    aeac.order("/quien 1 nuevo")
    assert "Se ha retirado el alta" in aeac.order("/quien 1 3")
    assert aeac.cli("elo", "6").status == 1


def test_one_newcomer_in_two_events_is_one_member_unless_the_director_insists(aeac):
    aeac.send(sheet(f"Preferente 12;2;{NEWCOMER};1-0;10/06/2026"))
    aeac.send(sheet("Maestro 3;1;Tomas Novato Ficticio;1-0;10/06/2026"), PEDRO)
    aeac.order("/quien 1 nuevo")

    assert "no se crea otro registro" in aeac.order("/quien 2 nuevo", PEDRO)
    assert (games(aeac, "6"), aeac.cli("elo", "7").status) == (2, 1)
    aeac.order("/quien 2 nuevo confirmar", PEDRO)
    assert [games(aeac, id) for id in "67"] == [1, 1]


def test_a_newcomer_only_like_one_just_registered_is_asked_about(aeac):
    aeac.send(sheet(f"Preferente 12;2;{NEWCOMER};1-0;10/06/2026"))
    aeac.send(sheet("Maestro 3;1;Novato, Tomás;1-0;10/06/2026"), PEDRO)
    aeac.order("/quien 1 nuevo")
    asked = aeac.mail(PEDRO, subject="/quien 2 nuevo").to(PEDRO)
    aeac.order(asked.button("Es Novato"), PEDRO)
    assert games(aeac, "6") == 2


def test_a_member_with_a_title_or_reordered_words_is_a_doubt_and_no_foreigner(aeac):
    spellings = (
        "SIM Ficticia Soler, Lucía",
        "Soler, Lucía Ficticia",
        "Ficticia Soler, CCE Lucía",
        "Dra. Soler Ficticia, Lucia",
        "LGM Ficticia, L.",
        "Lucía Soler Fictica (ESP)",
        "Maestra Soler, Lucía Ficticia",
    )
    for number, typed in enumerate(spellings, start=1):
        asked = aeac.mail(MARTA, pgn(ANDRES, typed, "1-0", event="Open ICCF")).to(MARTA)
        assert asked.button(f"Es {LUCIA}") == f"/quien {number} 1"
    assert "cuenta como extranjero" in aeac.send(pgn(ANDRES, "GM Soler Puig, Ana", "1-0", event="Open ICCF"))


def test_a_name_keeps_its_member_in_an_event_whatever_becomes_of_the_register(aeac):
    game = pgn(ANDRES, LUCIA, "1-0", event="Open ICCF")
    aeac.send(game)
    aeac.order("/jugador 1 nombre: Casada Nueva, Luz", OLGA)
    aeac.order(f"/jugador nuevo nombre: {LUCIA}", OLGA)
    assert aeac.send(game).startswith("0 partidas anotadas, 1 ya conocida.")


@pytest.mark.parametrize(("kept", "absorbed"), ["16", "61"])
def test_a_merge_rates_the_games_as_one_players_and_can_be_undone(aeac, kept, absorbed):
    game = sheet("Preferente 12;2;Ficticia Solé, Lucía;1-0;10/06/2026")
    aeac.send(game)
    aeac.order("/quien 1 nuevo")
    aeac.at("2027-01-10 10:00").order("/publicar 2026", OLGA)
    published = aeac.listed("2026")
    assert [pair["ids"] for pair in aeac.cli("duplicates", "--json").json["duplicates"]] == [["1", "6"]]

    assert aeac.cli("merge", kept, absorbed, "--confirm").status == 0

    assert "1 ya conocida" in aeac.send(game)
    assert (aeac.live(kept), aeac.live("2")) == (2189, 2015)  # he beat 2200, and not the category's 2000
    assert aeac.listed("2026") == published
    assert "quedó separado" in aeac.order(f"/separar {absorbed}", OLGA)
    assert (aeac.live("1"), aeac.live("2"), games(aeac, "6")) == (2200, 2010, 1)


def test_an_absorbed_name_finds_the_kept_record_and_its_later_games_go_back_with_it(aeac):
    aeac.order(f"/jugador nuevo nombre: {NEWCOMER}", OLGA)
    aeac.order("/fusionar 3 6 confirmar", OLGA)
    aeac.send(
        sheet(
            f"Open ICCF;2;{NEWCOMER};1-0;10/06/2026",
            "Open ICCF;6;1;1-0;10/06/2026",
            "Open ICCF;3;4;1-0;10/06/2026",
        )
    )
    assert games(aeac, "3") == 83

    parted = aeac.cli("unmerge", "6", "--json").json
    assert (parted["games"], parted["stayed"]) == (["1", "2"], ["3"])


def test_two_who_played_each_other_are_neither_duplicates_nor_merged(aeac):
    aeac.order(f"/jugador nuevo nombre: {LUCIA}", OLGA)
    aeac.send(sheet("Preferente 12;1;6;1-0;10/06/2026"))
    assert aeac.cli("duplicates").status == 1
    assert "una misma partida (n.º 1)" in aeac.order("/fusionar 1 6", OLGA)
    assert "solo" in aeac.order("/fusionar 3 5").lower()


def test_a_merge_names_a_game_that_both_records_had(aeac):
    aeac.order(f"/jugador nuevo nombre: {LUCIA}", OLGA)
    rows = ("Preferente 12;1;2;1-0;10/06/2026", "Preferente 12;6;2;1-0;10/06/2026")
    aeac.send(sheet(*rows))
    assert "escriba /anular 2" in aeac.order("/fusionar 1 6", OLGA)
    aeac.order("/anular 2")
    assert "1 ya conocida" in aeac.send(sheet(rows[0]))
    assert aeac.live("1") == 2204


def test_no_result_makes_an_erased_name_public(aeac):
    old = pgn(ANDRES, LUCIA, "1-0", event="Open ICCF")
    aeac.send(old)
    aeac.send(sheet("Preferente 12;2;Ficticia, Lucía;1-0;10/06/2026"))
    aeac.cli("erase", "1", "--yes")
    aeac.order("/torneo Otro ICCF categoría: olimpiada inicio: 01/03/2026")

    assert aeac.send(old).startswith("0 partidas anotadas, 1 ya conocida.")
    assert "solo lo decide un directivo" in aeac.order("/quien 1 nuevo")
    for typed in (LUCIA, "SIM Soler, Lucía Ficticia", "Ficticia, L."):
        assert "Lo decide un directivo" in aeac.send(pgn(typed, ANDRES, "1-0", event="Otro ICCF"))
    assert "Lo decide un directivo" in aeac.send(
        sheet(f"Otro ICCF;3;{LUCIA};1-0;10/06/2026;negras", more=";extranjero")
    )
    assert "solo lo decide un directivo" in aeac.order("/quien 3 extranjero")
    public = aeac.public_text()
    assert (ANDRES in public, "Lucía" in public, "Ficticia," in public) == (True, False, False)


def test_a_row_with_an_erased_players_id_goes_to_an_officer(aeac):
    aeac.cli("erase", "1", "--yes")
    sent = aeac.mail(MARTA, sheet("Preferente 12;2;1;1-0;10/06/2026"))
    approval = sent.to(OLGA).button("Anónimo")

    assert "solo lo decide un directivo" in aeac.order(approval)
    assert aeac.live("2") == 2000
    aeac.order(approval, OLGA)
    assert aeac.live("2") == 2015


def test_erasure_reaches_the_games_played_as_a_foreigner(aeac):
    game = pgn(ANDRES, NEWCOMER, "1-0", event="Open ICCF", BlackElo="2200", EndDate="2026.08.01")
    aeac.send(game)
    aeac.order(f"/jugador nuevo nombre: {NEWCOMER}", OLGA)
    aeac.order("/borrar 6 confirmar", OLGA)

    assert "1 ya conocida" in aeac.send(game)
    assert ("Novato" in aeac.public_text(), aeac.live("2")) == (False, 2015)


def test_an_erased_record_is_not_merged_with_a_named_one(aeac):
    aeac.cli("erase", "5", "--yes")
    assert "volverían a llevar un nombre" in aeac.order("/fusionar 3 5 confirmar", OLGA)

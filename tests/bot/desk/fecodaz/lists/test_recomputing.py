from dataclasses import replace

from storage.results import Entry
from tests.federation import PLAYERS, a_tournament, files_of
from tests.lists import ANA_AGAIN


def test_with_no_games_nothing_differs(federation):
    assert federation.cli("recompute", "--json").json == {"games": 0, "different": 0, "differences": []}


def test_forfeits_newcomers_and_another_cap_come_out_as_they_were_rated(federation_with):
    federation = federation_with(rating={"cap": 100})
    tournament = a_tournament([*PLAYERS[1:12], replace(ANA_AGAIN, name="Zuleta Ficticia, Zoila")])
    *games, last = tournament.games
    federation.mail(files=files_of(replace(tournament, games=(*games, replace(last, result="+-")))))

    ran = federation.cli("recompute")

    assert (ran.status, ran.text.strip()) == (
        0,
        "Partidas calculadas de nuevo: 29. Todos los cambios guardados coinciden.",
    )


def test_a_change_that_was_tampered_with_is_named(federation):
    federation.mail(files=files_of(a_tournament()))
    with federation.desk.writing() as work:
        entry = work.db.get_one(Entry, (1, 3))
        true, entry.change = entry.change, 99_900

    ran = federation.cli("recompute", "--json")

    assert ran.status == 1
    assert ran.json["differences"] == [
        {"case": "2026-0001", "id": entry.player_id, "stored": 99_900, "computed": true}
    ]
    assert "guardado +999,00" in federation.cli("recompute").text

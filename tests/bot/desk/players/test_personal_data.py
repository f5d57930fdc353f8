import pytest
from sqlalchemy import select

from storage import players
from storage.schema import metadata
from tests.bot.desk.players.club import CLUB, FAN, OFFICER_CHAT, OTHER_FAN, ask, report
from tests.federation import OLGA, PLAYERS
from tests.lists import import_players


@pytest.fixture
def club(federation_with):
    federation = federation_with(players=CLUB)
    federation.link(OLGA, OFFICER_CHAT)
    federation.cli("player", "5", "--birth", "2014")
    return federation


def category(federation, id):
    return federation.cli("elo", id, "--json").json["matches"][0]["category"]


def test_a_birth_date_counts_once_an_officer_approves_the_batch(club):
    assert "5 de marzo de 2016" in ask(club, "/nacimiento soto leo 05/03/2016").text
    ask(club, "/nacimiento 5 3 de febrero de 2014")
    assert category(club, "6") is None
    (batch,) = [out for out in club.sweep() if out.to == OFFICER_CHAT and "de nacimiento" in out.text]
    told = club.chat(OFFICER_CHAT, batch.button("Aprobar 2")).to(FAN)
    assert told.text.count("Quedó registrada") == 2
    assert category(club, "6") == "Sub 10"
    assert "Ya tenemos" in ask(club, "/nacimiento 6 01/01/2000").text


def test_a_known_date_is_neither_replaced_nor_shown(club):
    answer = ask(club, "/nacimiento 1 01/01/2000").text
    assert "Ya tenemos" in answer
    assert "1995" not in answer


def test_what_is_no_birth_date_is_refused(club):
    for typed in ("", "2014", "31/02/2014", "05/03/2026", "05/03/1814"):
        assert "/nacimiento 6 25/03/2014" in ask(club, f"/nacimiento 6 {typed}").text
    assert club.cli("births", "--json").json["births"] == []


def test_an_old_button_does_not_approve_a_date_sent_since(club):
    ask(club, "/nacimiento 6 05/03/2016")
    approve = ask(club, "/nacimientos", OFFICER_CHAT).button("Aprobar")
    ask(club, "/nacimiento 6 05/03/1980")
    assert "No se cambió nada" in ask(club, approve, OFFICER_CHAT).text


def test_dates_that_disagree_are_approved_only_one_by_one(club):
    ask(club, "/nacimiento 6 05/03/2016"), ask(club, "/nacimiento 6 05/03/1980", OTHER_FAN)
    ask(club, "/nacimiento 5 03/02/2010")
    for order in ("aprobar 1-3", "aprobar 1 2", "aprobar 1 rechazar 2", "aprobar 1 9"):
        assert "No se cambió nada" in ask(club, f"/nacimientos {order}", OFFICER_CHAT).text
    sent = club.mail(OLGA, subject="nacimientos aprobar 1")
    assert "Quedó registrada" in sent.to(FAN).text
    assert "No se aprobó" in sent.to(OTHER_FAN).text
    assert club.cli("births", "--refuse", "3", "--json").json["births"] == []
    assert "No se aprobó" in club.settle().to(FAN).text
    assert category(club, "5") == "Sub 12"


def test_only_officers_see_dates_hide_or_erase(club):
    for command in ("/nacimientos", "/ocultar 1", "/mostrar 1", "/borrar 1 confirmar"):
        assert "solo para directivos" in ask(club, command).text


def test_a_hidden_player_has_no_history_link_or_followers_until_it_is_undone(federation_with):
    federation = federation_with(site={"url": "https://elo.example"})
    assert "https://elo.example/players/1001.html" in ask(federation, "/elo 1001").text
    ask(federation, "/seguir 1001")
    federation.cli("hide", "1001")
    report(federation)
    for command in ("historial", "calculo", "pgn", "seguir"):
        assert "pidió que su historial no sea público" in ask(federation, f"/{command} 1001").text
    assert "https" not in ask(federation, "/elo 1001").text
    federation.cli("hide", "1001", "--undo")
    assert FAN not in federation.sweep().recipients
    assert ask(federation, "/historial 1001").reply.files


def test_erasing_leaves_the_name_only_in_originals_and_others_ratings_as_they_were(federation):
    report(federation)
    before = [federation.live(each.id) for each in PLAYERS[1:12]]
    assert federation.cli("erase", "1001").status == 1
    assert "Rojas Peña" in ask(federation, "/top 50").text

    assert "archivos originales" in federation.cli("erase", "1001", "--yes").text

    assert [federation.live(each.id) for each in PLAYERS[1:12]] == before
    assert "Rojas Peña" not in ask(federation, "/top 50").text
    assert b"Rojas Pe" not in ask(federation, "/pgn 2026-0001").reply.files[0].data
    assert federation.cli("elo", "ana rojas peña").status == 1
    assert federation.case()["verdict"] == "accepted"
    with federation.desk.reading() as work:
        whole = {
            name: str([tuple(row) for row in work.db.exec(select(table))])
            for name, table in metadata().tables.items()
        }
    traces = ("Rojas Peña, Ana", "ana pena rojas", "1995-03-14")
    assert {name for name, text in whole.items() if any(each in text for each in traces)} <= {
        "blob",
        "blob_reading",
        "outgoing",
        "enclosure",
    }


def test_erasing_by_name_always_asks_first(club):
    assert ask(club, "/borrar ana rojas confirmar", OFFICER_CHAT).button("Borrar") == "/borrar 1 confirmar"
    assert "Rojas Peña" in ask(club, "/elo 1").text


def test_a_tournament_of_an_erased_player_stands_when_it_is_decided_again(federation):
    federation.link(OLGA, OFFICER_CHAT)
    report(federation)
    federation.cli("erase", "1001", "--yes")
    federation.chat(OFFICER_CHAT, "/pago 2026-0001 derechos")
    assert federation.verdicts() == ["accepted"]
    assert category(federation, "1001") is None


@pytest.mark.parametrize("as_of", ["2026-07-13", "2026-10-05", "2019-01-15"])
def test_an_erased_player_stays_erased_through_an_import_which_says_so(federation, as_of):
    report(federation)
    live = federation.live("1001")
    federation.cli("erase", "1001", "--yes")

    ran = import_players(federation, PLAYERS, as_of)

    assert (ran.status, "Siguen borrados" in ran.text, "Rojas Peña" in ran.text) == (0, True, False)
    assert federation.cli("elo", "ana rojas peña").status == 1
    assert (category(federation, "1001"), federation.live("1001")) == (None, live)


def test_an_erasure_is_lifted_only_when_an_officer_confirms_it(federation):
    federation.link(OLGA, OFFICER_CHAT)
    federation.cli("erase", "1001", "--yes")

    asked = ask(federation, "/mostrar 1001", OFFICER_CHAT)
    import_players(federation, PLAYERS, "2026-07-13")
    assert "Anónimo" in ask(federation, "/elo 1001").text
    assert "no se guardó nada" in ask(federation, "/nacimiento 1001 14/03/1995").text

    ask(federation, asked.button("Levantar"), OFFICER_CHAT)
    import_players(federation, PLAYERS, "2026-07-13")
    assert "Rojas Peña" in ask(federation, "/elo 1001").text


def test_half_of_a_mistyped_name_shows_nobody(club):
    assert "ningún jugador" in ask(club, "/mostrar ana rojas zzyzx", OFFICER_CHAT).text


def test_no_use_case_can_store_personal_data_on_an_erased_record(federation):
    federation.cli("erase", "1001", "--yes")

    with federation.desk.writing() as work:
        player = work.db.get_one(players.Player, "1001")
        players.save(work.db, player.sqlmodel_update({"born": "1995-03-14", "fide_id": "4400999"}))

    assert (category(federation, "1001"), federation.cli("elo", "fide 4400999").status) == (None, 1)

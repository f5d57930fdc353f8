import subprocess
import sys
from collections import Counter
from datetime import date

import pytest

from bot.desk import router
from bot.desk.players import downloads
from storage.inbox import Channel
from tests.bot.desk.players.club import CLUB, FAN, GROUP, OFFICER_CHAT, ask, report
from tests.federation import MARTA, OLGA, PLAYERS


@pytest.fixture
def club(federation_with):
    return federation_with(players=CLUB)


def test_a_player_is_found_by_either_id_or_by_name_however_typed(club):
    for typed in (
        "1",
        "#001",
        "ID 1",
        "4400123",
        "fide 4.400.123",
        "ANA ROJAS PENA",
        "peña rojaz",
        "ana roj",
    ):
        assert ask(club, f"/elo {typed}").text.startswith("Rojas Peña, Ana\nElo vigente: 1850\n"), typed


def test_the_card_has_k_category_rank_and_next_list_but_no_birth_date(club):
    (match,) = club.cli("elo", "3", "--json").json["matches"]
    assert {
        "id": "3",
        "rating": 1500,
        "live": 1500,
        "k": 35,
        "category": "Sub 12",
        "rank": 3,
    }.items() <= match.items()
    text = ask(club, "/elo 3").text
    assert "Próximo listado" in text
    assert "2015" not in text + str(match)


@pytest.mark.parametrize("command", ["elo", "historial", "calculo", "pgn", "seguir", "dejar", "nacimiento"])
def test_every_command_offers_buttons_for_several_matches_and_says_when_there_is_none(club, command):
    assert {each.command for each in ask(club, f"/{command} rojas").reply.buttons} == {
        f"/{command} 1",
        f"/{command} 2",
    }
    assert "«zzzz»" in ask(club, f"/{command} zzzz").text


def test_odd_input_is_answered(club):
    for command in ("elo", "historial", "calculo", "top", "lista", "pgn", "nacimiento 6", "ayuda", ""):
        for typed in ("", "²", "0", "{x}", "%", "\0", "9" * 4000, "a " * 2000, "sub 0", "😀"):
            assert ask(club, f"/{command} {typed}").text.strip()


def test_top_takes_category_sex_and_liga_in_any_order_and_spelling(club):
    expected = {
        "": ["2", "1", "3", "5", "4", "6"],
        "2": ["2", "1"],
        "sub 12": ["3", "5", "4"],
        "U10": ["4"],
        "damas Sub-12": ["3", "4"],
        "BOGOTA sub12 femenina": ["3"],
        "santander": ["5"],
        "liga de norte de santander": ["4"],
        "mayores vale masculino": ["2"],
    }
    for typed, ids in expected.items():
        assert [each["id"] for each in ask(club, f"/top {typed}").reply.data["players"]] == ids, typed
    assert "«marte» no es una categoría ni una Liga" in ask(club, "/top marte").text
    assert "Nadie" in ask(club, "/top sub 8").text


def test_top_and_the_file_follow_a_change_made_by_another_process(club):
    ask(club, "/top"), ask(club, "/lista csv")
    club.cli("player", "2", "--name", "Rojas Gil, Luis Alberto")
    assert "1. 2100  Rojas Gil, Luis Alberto" in ask(club, "/top").text
    assert b"Luis Alberto" in ask(club, "/lista csv").reply.files[0].data


def test_a_file_past_the_limit_is_refused_by_name(club, monkeypatch):
    monkeypatch.setitem(downloads.LARGEST_MB, Channel.TELEGRAM, 0.001)
    answer = ask(club, "/lista")
    assert "el límite de este medio" in answer.text
    assert not answer.reply.files


def test_the_calculation_shows_the_latest_tournament_and_leads_to_the_others(federation):
    report(federation, PLAYERS[:1] + PLAYERS[20:31], name="Copa Ficticia", end=date(2026, 10, 2))
    report(federation)
    latest = ask(federation, "/calculo 1001")
    # 1850 against 1678 expects 0.73, and K is 25.
    assert "1. Tablas con Osorio Muñoz, Sandra (1678): esperado 0,73, cambio -5,75" in latest.text
    for typed in (latest.button("Copa"), "/calculo ana rojas peña copa"):
        assert "Copa Ficticia, 2 de octubre" in ask(federation, typed).text
    assert "«olimpiada»" in ask(federation, "/calculo 1001 olimpiada").text


def test_pgn_gives_a_tournament_or_one_players_games(federation):
    report(federation)
    for typed in ("2026-0001", "abierto valle", "torneo 2026-0001"):
        assert ask(federation, f"/pgn {typed}").reply.files[0].data.count(b"[Event ") == 15
    own = ask(federation, "/pgn 1001").reply.files[0].data.decode()
    assert own.count("[Event ") == own.count("Rojas Peña, Ana") > 0


def test_unknown_text_gets_the_nearest_command_that_this_person_may_use(club):
    assert ask(club, "/histrial 1").button("historial") == "/historial 1"
    assert ask(club, "/elo1").button("elo") == "/elo 1"
    assert "/pendientes" not in ask(club, "/pendiente").text
    assert "Elo vigente: 1850" in ask(club, "ana rojas").text
    assert "1. 2100" in ask(club, "top").text
    assert "/ayuda" in ask(club, "qué tal").text


def test_help_fits_the_role_and_the_channel(club):
    club.link(OLGA, OFFICER_CHAT)
    assert "/vincular" in ask(club, "/start").text
    assert "/reportar" not in ask(club, "/ayuda arbitros").text
    short = ask(club, "/ayuda", OFFICER_CHAT)
    assert "/pendientes" in short.text
    assert short.text.count("•") <= 8
    assert "/borrar" in ask(club, short.button("directivos"), OFFICER_CHAT).text
    assert "/seguir" not in club.chat(FAN, "/ayuda", group=GROUP).to(GROUP).text
    by_mail = club.mail(MARTA, subject="ayuda").to(MARTA).text
    assert "/estado" in by_mail
    assert "/vincular" not in by_mail
    in_terminal = club.cli("chat", "/ayuda").text
    assert "/top" in in_terminal
    assert "/seguir" not in in_terminal


@pytest.mark.parametrize("rulebook", ["fecodaz", "aeac"])
def test_no_two_commands_share_a_word_and_only_fecodaz_asks_for_births(club, rulebook):
    commands = router.commands_of(club.desk.settings.model_copy(update={"rulebook": rulebook}))
    words = Counter(word for each in commands for word in (each.name, *each.aliases))
    assert [word for word, count in words.items() if count > 1] == []
    assert ("nacimiento" in words) == (rulebook == "fecodaz")


def test_the_elo_command_loads_no_heavy_library(club):
    command = [sys.executable, "-X", "importtime", "-m", "bot", "elo", "1", "--data", club.data]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert not loaded & {"telegram", "PIL", "numpy", "chess", "alembic", "xlsxwriter", "bot.desk.router"}

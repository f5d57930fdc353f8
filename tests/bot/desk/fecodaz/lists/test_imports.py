from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from bot.demo.people import FictionalPlayer
from bot.desk.fecodaz.ratings import RATINGS
from bot.desk.work import Desk
from bot.settings import load_settings
from storage.players import Player
from tests import plain_ratings as plain
from tests.federation import PLAYERS, escalafon
from tests.lists import OPENING, event, exported, import_players, profile, report

OCTOBER = event("2026-10-04")
VETERAN = FictionalPlayer("900", "Antiguo Ficticio, Ramiro", 2450, date(1945, 2, 3))
SHEETS = {
    "2018-04-16": "id;nombre;elo;liga;sexo\n7;Prueba Gil, Eva;1650;Meta;F\n8;Ausente Paz, Saúl;2400;Meta;M\n"
    "6;Igual Mora, Teo;1800;Meta;M",
    "2026-07-13": "id;nombre;elo;liga\n7;Prueba Gil, Eva Sofía;1950;Huila\n9;Nuevo Ríos, Iván;2050;Huila\n"
    "6;Igual Mora, Teo;1800;Meta",
    "2026-01-15": "id;nombre;elo\n5;Reciente Sol, Ada;1700",
}


def load(tmp_path, day):
    (tmp_path / "sheet.csv").write_text(SHEETS[day])
    return escalafon(tmp_path / "data", "import", "players", tmp_path / "sheet.csv", "--as-of", day)


def today_s_list(tmp_path):
    rows = escalafon(tmp_path / "data", "list", "export", "2026-Q3", "--json").json["players"]
    return [(each["name"], each["rating"], each["liga"], each["sex"]) for each in rows]


@pytest.mark.parametrize("days", [("2018-04-16", "2026-07-13"), ("2026-07-13", "2018-04-16")])
def test_in_either_order_the_list_is_the_newer_sheet_and_the_history_has_both(tmp_path, clock, days):
    *_, last = (load(tmp_path, day) for day in days)

    assert "Ausente Paz, Saúl (ID 8)" in last.text
    assert today_s_list(tmp_path) == [
        ("Nuevo Ríos, Iván", 2050, "Huila", None),
        ("Prueba Gil, Eva Sofía", 1950, "Huila", "f"),
        ("Igual Mora, Teo", 1800, "Meta", "m"),
    ]
    with closing(Desk(load_settings(tmp_path / "data"))) as desk, desk.reading() as work:
        profiles = RATINGS.profiles(work, [work.db.get_one(Player, id) for id in "786"])
        histories = [[step.rating for step in each.history] for each in profiles]
    assert histories == [[1650, 1950], [2400], [1800, 1800]]
    assert all("3 sin cambios" in load(tmp_path, day).text for day in days)


@pytest.mark.parametrize("days", [("2026-01-15", "2026-07-13"), ("2026-07-13", "2026-01-15")])
def test_in_either_order_a_sheet_within_the_year_drops_nobody(tmp_path, clock, days):
    for day in days:
        load(tmp_path, day)

    assert [rating for _, rating, _, _ in today_s_list(tmp_path)] == [2050, 1950, 1800, 1700]


@pytest.fixture
def with_veteran(federation):
    """Ramiro is only on a list of 2019."""
    assert import_players(federation, [VETERAN], "2019-01-15").status == 0
    return federation


def test_one_who_left_is_on_no_list_until_he_plays_and_then_has_his_last_rating(with_veteran):
    federation, played = with_veteran, event("2026-11-08", [VETERAN, *PLAYERS[:11]])
    federation.cli("list", "final", "2026-Q4")
    assert VETERAN.id not in exported(federation, "2026-Q4")
    card = profile(federation, VETERAN.id).card
    assert (card.rating, card.live) == (None, None) and "su último Elo: 2450" in " ".join(card.lines)

    report(federation, played)
    federation.at("2027-01-12 09:00").cli("list", "final", "2027-Q1")

    change = plain.changes(played, OPENING | {VETERAN.id: 2450})[VETERAN.id]
    assert exported(federation, "2027-Q1")[VETERAN.id] == 2450 + (change + 50) // 100
    assert profile(federation, VETERAN.id).history[-1].items[0] == "Vuelve con su último Elo: 2450"

    federation.cli("decide", "2026-0001", "void", "--reason", "No se jugó")
    federation.at("2027-04-12 09:00").cli("list", "final", "2027-Q2")
    assert exported(federation, "2027-Q2").keys() == OPENING.keys()


def test_a_recent_sheet_that_names_him_brings_him_back(with_veteran):
    import_players(with_veteran, [replace(VETERAN, rating=None)], "2026-10-05")

    assert profile(with_veteran, VETERAN.id).card.rating == 2450


def test_a_game_since_the_old_sheet_keeps_a_player_on_the_list(federation):
    report(federation, OCTOBER)

    ran = import_players(federation.at("2027-08-02 09:00"), PLAYERS[100:], "2027-08-02", "--json")

    assert {each["id"] for each in ran.json["left"]} == {each.id for each in PLAYERS[12:100]}
    assert exported(federation, "2027-Q3").keys() == {each.id for each in [*PLAYERS[:12], *PLAYERS[100:]]}


@pytest.fixture
def listed(federation):
    """After the final 2027-Q1, which holds one tournament."""
    report(federation, OCTOBER)
    assert federation.at("2027-01-12 09:00").cli("list", "final", "2027-Q1").status == 0
    return federation.at("2027-01-20 09:00")


def test_a_much_older_list_can_be_imported_after_a_final_one_and_changes_nothing(listed):
    before = exported(listed, "2027-Q1"), listed.live("1001"), listed.case()["players"]

    old = [VETERAN, replace(PLAYERS[0], rating=1610, liga="Meta"), PLAYERS[1]]

    ran = import_players(listed, old, "2019-01-15")

    assert ran.status == 0 and VETERAN.name in ran.text
    assert (exported(listed, "2027-Q1"), listed.live("1001"), listed.case()["players"]) == before
    assert profile(listed, "1001").history[0].rating == 1610
    assert "Valle" in listed.cli("elo", "1001").text
    assert "120 sin cambios" in import_players(listed, PLAYERS, "2026-07-13").text


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_the_old_sheet_with_today_s_date_stops_and_shows_what_it_would_undo(listed, options):
    final = exported(listed, "2027-Q1")
    sheet = [replace(each, liga="Meta") for each in PLAYERS]

    ran = import_players(listed, sheet, "2027-01-20", *options)
    shown = import_players(listed, sheet, "2027-01-20", "--json", *options).json["undone"]

    assert ran.status == 2 and f"Rojas Peña, Ana (ID 1001): {final['1001']} → 1850" in ran.text
    assert {each["id"] for each in shown} == {id for id in OPENING if final[id] != OPENING[id]}
    assert listed.live("1001") == final["1001"] and "Meta" not in listed.cli("elo", "1001").text


def test_forced_it_goes_ahead_and_leaves_the_final_list_and_the_case_alone(listed):
    before = exported(listed, "2027-Q1"), listed.case()["players"]

    assert import_players(listed, PLAYERS, "2027-01-20", "--force").status == 0

    assert listed.live("1001") == 1850
    assert (exported(listed, "2027-Q1"), listed.case()["players"]) == before
    assert "120 sin cambios" in import_players(listed, PLAYERS, "2027-01-20").text


def test_a_sheet_that_agrees_with_the_desk_or_mends_an_imported_rating_needs_no_force(listed):
    agreed = replace(PLAYERS[0], rating=exported(listed, "2027-Q1")["1001"])
    idle = next(each for each in PLAYERS[12:] if each.rating > 1700)

    assert import_players(listed, [agreed, replace(idle, rating=2333)], "2027-01-20").status == 0
    assert listed.live(idle.id) == 2333


def test_overdue_lists_wait_and_the_one_that_really_came_out_can_be_imported(federation):
    report(federation, OCTOBER)
    federation.at("2027-02-01 09:00")
    assert "list skip 2027-Q1" in import_players(federation, PLAYERS, "2026-07-13").text

    ran = import_players(federation, [replace(each, rating=2222) for each in PLAYERS], "2027-01-13")

    assert ran.status == 0 and "list skip" not in ran.text
    assert federation.live("1001") == 2222

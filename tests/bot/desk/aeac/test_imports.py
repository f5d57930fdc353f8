import pytest

from tests.association import PLAYERS, sheet

WITH_A_NEW_MEMBER = PLAYERS + '6,"Reciente Soto, Marc",1950,40\n'
GAME = sheet("Preferente 12;1;2;1-0;10/06/2026")
# Lucía: 2200 + 15 × 0.24. Andrés: 2000 − 20 × 0.24.
AFTER_THE_GAME = {"1": 2204, "2": 1995, "3": 2100}


def publish(aeac):
    assert aeac.cli("list", "final", "2026").status == 0
    return aeac.listed("2026")


def test_the_old_sheet_after_a_list_stops_and_shows_the_year_that_it_would_lose(aeac):
    aeac.send(GAME)
    publish(aeac.at("2027-01-10 10:00"))

    ran = aeac.load("players", WITH_A_NEW_MEMBER, "--as-of", "2027-01-10")

    assert ran.status == 2 and "2204 → 2200" in ran.text and "1995 → 2000" in ran.text
    assert (aeac.live("1"), aeac.cli("elo", "6").status) == (2204, 1)
    assert aeac.load("players", WITH_A_NEW_MEMBER, "--as-of", "2027-01-10", "--force").status == 0
    assert (aeac.live("1"), aeac.live("6"), aeac.listed("2026")) == (2200, 1950, AFTER_THE_GAME)


def test_a_sheet_that_repeats_a_computed_rating_keeps_the_games_behind_it(aeac):
    aeac.send(GAME)
    publish(aeac.at("2027-01-10 10:00"))

    ran = aeac.load(
        "players", PLAYERS.replace("2200", "2204").replace("2000", "1995"), "--as-of", "2027-01-10"
    )

    assert ran.status == 0
    assert aeac.cli("elo", "1", "--json").json["matches"][0]["games"] == 81


@pytest.mark.parametrize("text", [WITH_A_NEW_MEMBER, 'id,nombre,elo\n6,"Reciente Soto, Marc",1950'])
@pytest.mark.parametrize("results_first", [False, True])
def test_a_new_member_in_january_leaves_the_past_year_open(aeac, text, results_first):
    if results_first:
        aeac.send(GAME)

    ran = aeac.at("2027-01-04 10:00").load("players", text, "--as-of", "2027-01-04")
    aeac.send(GAME)

    assert ran.status == 0 and "2026 sigue abierto" in ran.text
    assert publish(aeac) == AFTER_THE_GAME | {"6": 1950}


def test_a_changed_rating_in_january_closes_the_year_only_when_forced(aeac):
    changed = PLAYERS.replace("2100", "2150")

    ran = aeac.at("2027-01-04 10:00").load("players", changed, "--as-of", "2027-01-04")

    assert ran.status == 2 and "--as-of 2026-01-01" in ran.text and aeac.live("3") == 2100
    assert aeac.load("players", changed, "--as-of", "2027-01-04", "--force").status == 0
    assert aeac.listed("2026")["3"] == 2150


def test_not_even_force_swallows_games_that_await_their_list(aeac):
    aeac.send(GAME)

    ran = aeac.at("2027-01-04 10:00").load(
        "players", PLAYERS.replace("2100", "2150"), "--as-of", "2027-01-04", "--force"
    )

    assert ran.status == 1 and "Publique antes" in ran.text
    assert publish(aeac) == AFTER_THE_GAME


def test_an_old_list_is_history_and_only_five_idle_years_take_a_member_off(aeac):
    old = 'id,nombre,elo\n1,"Ficticia, Lucía",2050\n8,"Antiguo Pons, Pau",2500'

    ran = aeac.load("players", old, "--as-of", "2019-01-01")
    aeac.load("players", 'id,nombre,elo\n9,"Pausada Gil, Rosa",1800', "--as-of", "2024-01-01")

    assert "Antiguo Pons, Pau (ID 8)" in ran.text
    assert aeac.listed("2025") == {"1": 2200, "2": 2000, "3": 2100, "9": 1800}
    assert "Ficticia Soler" in aeac.cli("elo", "1").text
    assert "2025: 2200 (+150)\n2018: 2050" in aeac.order("/historial 1")


def test_an_id_with_games_cannot_be_imported_for_someone_else(aeac):
    aeac.send(GAME)

    ran = aeac.load("players", 'id,nombre,elo\n1,"Otra Persona, Eva",1700', "--as-of", "2026-01-01", "--json")

    assert (ran.status, [each["code"] for each in ran.json["defects"]]) == (2, ["id.taken"])

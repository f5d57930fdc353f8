from dataclasses import replace
from datetime import date

import pytest

from bot.demo.people import FictionalPlayer
from bot.demo.trf_writer import write_trf
from tests import plain_ratings as plain
from tests.federation import OLGA, PLAYERS, files_of
from tests.lists import (
    ANA_AGAIN,
    BIRTHS,
    OPENING,
    corrected,
    event,
    exported,
    import_players,
    profile,
    publish,
    report,
)

OCTOBER = event("2026-10-04")
NEW_ID = "1121"
STRONGER = [each for each in PLAYERS[12:] if each.rating > 1700][:11]


def drawn(end, field):
    played = event(end, field)
    return replace(played, games=tuple(replace(game, result="1/2-1/2") for game in played.games))


@pytest.fixture
def listed(federation):
    """After the final 2027-Q1, which holds one tournament."""
    report(federation, OCTOBER)
    publish(federation, "2027-Q1")
    return federation.at("2027-01-20 09:00")


def test_the_card_gives_k_category_rank_and_the_next_list(federation_with):
    players = [replace(PLAYERS[at], rating=rating) for at, rating in enumerate((1850, 2400, 2400, 1700))]

    assert profile(federation_with(players=players), "1001").card.lines == [
        "K: 25",
        "Categoría: Mayores",
        "Puesto nacional: 3",
        "Próximo listado: 2026-Q4, a más tardar el 12 de octubre de 2026",
    ]


def test_a_correction_leaves_the_final_list_alone_and_is_itemised_on_the_next(listed):
    before, mended = exported(listed, "2027-Q1"), corrected(OCTOBER)
    winner = OCTOBER.players[OCTOBER.games[0].white - 1].id

    listed.mail(files={"cuadro.trf": write_trf(mended), "partidas.pgn": files_of(mended)["partidas.pgn"]})
    listed.cli("decide", "2026-0001", "accept", "--reason", "Consta en la planilla")
    live = listed.live(winner)
    publish(listed, "2027-Q2")

    assert exported(listed, "2027-Q1") == before
    after = exported(listed, "2027-Q2")
    assert after == plain.next_list(OPENING, 2027, BIRTHS, plain.changes(mended, OPENING))
    assert after[winner] == live != before[winner]
    assert (
        profile(listed, winner).history[-1].items[1].startswith("Ajuste por corrección del torneo 2026-0001")
    )
    publish(listed, "2027-Q3")
    assert exported(listed, "2027-Q3") == after


def test_voiding_gives_back_only_what_the_floor_let_be_lost(federation_with):
    players = [replace(each, rating=1605, birth=date(1980, 1, 1)) for each in PLAYERS[:12]]
    federation = federation_with(players=players)
    report(federation, event("2026-10-04", players))
    publish(federation, "2027-Q1")
    assert min(exported(federation, "2027-Q1").values()) == 1600

    federation.cli("decide", "2026-0001", "void", "--reason", "No se jugó")
    publish(federation, "2027-Q2")

    rows = federation.cli("list", "export", "2027-Q2", "--json").json["players"]
    assert {row["rating"] for row in rows} == {1605}
    assert max(row["adjustment"] or 0 for row in rows) == 5


def test_a_fide_newcomer_whose_entry_is_voided_keeps_a_fide_start(federation):
    guest = FictionalPlayer(
        "", "Kovalenko Ruiz, Iván", None, date(1990, 5, 5), fide_id="4400999", fide_rating=2200
    )
    report(federation, event("2026-10-04", [*PLAYERS[:11], guest]))
    publish(federation, "2027-Q1")
    entered = exported(federation, "2027-Q1")[NEW_ID]
    report(federation, event("2027-02-07", [*PLAYERS[20:31], guest]))
    publish(federation, "2027-Q2")

    federation.cli("decide", "2026-0001", "void", "--reason", "No se jugó")

    assert entered > 2100
    assert federation.live(NEW_ID) == exported(federation, "2027-Q2")[NEW_ID]


def test_a_fide_newcomer_whose_entry_is_voided_keeps_a_fide_start_for_an_unlisted_event(federation):
    guest = replace(ANA_AGAIN, name="Kovalenko Ruiz, Iván", fide_id="4400999", fide_rating=2200)
    report(federation, event("2026-10-04", [*PLAYERS[:11], guest]))
    publish(federation, "2027-Q1")
    report(federation, event("2027-02-07", [*PLAYERS[20:31], guest]))

    federation.cli("decide", "2026-0001", "void", "--reason", "No se jugó")

    assert federation.live(NEW_ID) > 2100


def test_a_newcomer_reaches_the_first_rating_across_two_lists(federation_with):
    players = [replace(each, rating=2000) for each in PLAYERS[:22]]
    federation, newcomer = federation_with(players=players), replace(ANA_AGAIN, name="Zuluaga Toro, Inés")

    report(federation, drawn("2026-10-04", [*players[:11], newcomer]))
    publish(federation, "2027-Q1")
    report(federation, drawn("2027-02-07", [*players[11:], newcomer]))
    publish(federation, "2027-Q2")

    assert [step.rating for step in profile(federation, "1023").history] == [1600, 2000]


@pytest.fixture
def twice(federation):
    """Ana is on 2027-Q1 under two IDs, and has played under the second since."""
    report(federation, event("2026-10-04", [*PLAYERS[1:12], ANA_AGAIN]))
    publish(federation, "2027-Q1")
    report(federation, drawn("2027-02-07", [*STRONGER, ANA_AGAIN]))
    publish(federation, "2027-Q2")
    return federation.at("2027-04-20 09:00")


def test_a_merge_rates_a_newcomers_events_anew_as_an_adjustment_and_undoing_it_restores_both(twice):
    before = exported(twice, "2027-Q2")
    # Both events began before a list had moved Ana, who is now taken to have played them with her 1850.
    as_ana = {ANA_AGAIN.id: 1850}
    october = plain.changes(event("2026-10-04", [*PLAYERS[1:12], ANA_AGAIN]), OPENING | as_ana)
    february = plain.changes(drawn("2027-02-07", [*STRONGER, ANA_AGAIN]), exported(twice, "2027-Q1") | as_ana)
    expected = OPENING
    for changes in (october, february):
        expected = plain.next_list(
            expected, 2027, BIRTHS, {id or "1001": each for id, each in changes.items()}
        )
    olga = twice.link(OLGA, 42)

    doubt = twice.chat(olga, f"/fusionar 1001 {NEW_ID}").to(olga)
    merged = twice.chat(olga, doubt.button("misma persona")).to(olga)
    publish(twice, "2027-Q3")

    assert exported(twice, "2027-Q2") == before
    assert exported(twice, "2027-Q3") == expected
    assert "2026-0001 y 2027-0001" in merged.text
    assert "Ajuste por corrección del torneo 2026-0001" in "".join(profile(twice, "1002").history[-1].items)
    twice.chat(olga, merged.button("Deshacer"))
    publish(twice, "2027-Q4")
    assert exported(twice, "2027-Q4") == before


def test_a_kept_record_with_no_line_is_rated_from_the_absorbed_one(federation):
    report(federation, event("2026-10-04", [*PLAYERS[1:12], ANA_AGAIN]))
    federation.cli("merge", NEW_ID, "1001", "--confirm")
    assert [each["rating"] for each in federation.case()["players"] if each["id"] == NEW_ID] == [1850]

    report(federation, event("2026-10-18", [PLAYERS[0], *PLAYERS[20:31]]))

    assert [(each["rating"]) for each in federation.case("2026-0002")["players"] if each["id"] == NEW_ID] == [
        1850
    ]
    assert profile(federation, NEW_ID).card.rating == 1850
    assert federation.cli("unmerge", "1001", "--json").json["cases"] == ["2026-0002"]
    assert [each["rating"] for each in federation.case()["players"] if each["id"] == NEW_ID] == [None]


def test_a_correction_after_a_merge_keeps_the_absorbed_record(federation):
    played = event("2026-10-04", [*PLAYERS[1:12], ANA_AGAIN])
    report(federation, played)
    federation.cli("merge", "1001", NEW_ID, "--confirm")

    federation.mail(files=files_of(corrected(played)))

    assert federation.verdicts() == ["accepted"]
    assert federation.cli("unmerge", NEW_ID, "--json").json["cases"] == ["2026-0001"]


def test_a_merged_record_with_no_accepted_case_is_still_found_by_its_name_and_birth_date(federation):
    report(federation, event("2026-10-04", [*PLAYERS[1:12], ANA_AGAIN]))
    federation.cli("decide", "2026-0001", "void", "--reason", "No se jugó")
    federation.cli("merge", "1001", NEW_ID, "--confirm")

    report(federation, event("2026-10-18", [*PLAYERS[20:31], ANA_AGAIN]))

    assert federation.case("2026-0002")["players"][11]["id"] == "1001"


def test_two_who_played_in_one_tournament_are_never_merged(listed):
    ran = listed.cli("merge", "1001", "1002", "--confirm")

    assert ran.status == 1 and "2026-0001" in ran.text


def test_likely_duplicates_are_listed_until_merged(federation):
    import_players(federation, [replace(PLAYERS[0], id="2040", name="Rojas Pena, Ana")], "2026-07-13")

    assert [pair["ids"] for pair in federation.cli("duplicates", "--json").json["duplicates"]] == [
        ["1001", "2040"]
    ]
    assert federation.cli("merge", "1001", "2040").status == 0
    assert federation.cli("duplicates").status == 1


def test_importing_the_first_file_again_changes_nothing(listed):
    before = profile(listed, "1001")

    assert "120 sin cambios" in import_players(listed, PLAYERS, "2026-07-13").text
    assert profile(listed, "1001") == before


def test_an_import_cannot_reach_behind_a_final_list(listed):
    ran = import_players(listed, [replace(PLAYERS[0], rating=2000, liga="Huila")], "2026-07-13")

    assert ran.status != 0 and "2027-Q1" in ran.text
    assert exported(listed, "2026-Q3")["1001"] == 1850


def test_a_later_import_neither_doubles_nor_loses_a_rated_tournament(federation):
    report(federation, OCTOBER)
    own, other, case = federation.live("1001"), federation.live("1002"), federation.case()

    ran = import_players(federation, [replace(PLAYERS[0], rating=own), PLAYERS[1]], "2026-10-05")
    publish(federation, "2027-Q1")

    assert "2026-0001" in ran.text and federation.case()["players"] == case["players"]
    assert [exported(federation, "2027-Q1")[id] for id in ("1001", "1002")] == [own, other]


def test_an_import_with_blank_ratings_takes_back_one_of_the_same_date(federation):
    report(federation, OCTOBER)
    live = federation.live("1001")
    import_players(federation, [replace(PLAYERS[0], rating=1950)], "2026-10-05")

    import_players(federation, [replace(PLAYERS[0], rating=None)], "2026-10-05")

    assert federation.live("1001") == live


def test_an_import_during_the_objections_does_not_replace_the_list(federation):
    federation.sweep()
    import_players(federation, [replace(ANA_AGAIN, id="2040", rating=1700)], "2026-10-05")

    federation.at("2026-10-12 12:00").sweep()

    final = federation.cli("list", "export", "2026-Q4", "--json").json
    assert (final["kind"], len(final["players"])) == ("final", 121)

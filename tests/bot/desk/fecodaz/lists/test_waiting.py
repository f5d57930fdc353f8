"""Lists that wait for an officer, and tournaments that drop out of one."""

import pytest

from storage import cases
from tests import plain_ratings as plain
from tests.federation import MARTA, OLGA, OSCAR, PLAYERS, found
from tests.lists import (
    BIRTHS,
    OPENING,
    about_lists,
    event,
    exported,
    import_players,
    publish,
    published,
    report,
)

OCTOBER = event("2026-10-04")


@pytest.fixture
def since_2019(federation_with, monkeypatch):
    monkeypatch.setattr("tests.federation.found", lambda data, players: found(data, players, "2019-07-13"))
    return federation_with().at("2027-01-04 09:00")


@pytest.fixture
def provisional(federation):
    """On the day of the provisional 2027-Q1, which holds two tournaments."""
    report(federation, OCTOBER)
    publish(federation, "2026-Q4")
    report(federation, event("2026-11-08", PLAYERS[20:32]))
    federation.at("2027-01-04 09:00").sweep()
    return federation


def test_after_an_old_import_nothing_comes_out_and_officers_are_asked_once_and_then_weekly(since_2019):
    asked = about_lists(since_2019.sweep())
    days = [day for day in range(4, 22) if "2019-Q4" in told(since_2019.at(f"2027-01-{day:02} 10:00"), OLGA)]

    assert (sorted(asked.recipients), published(since_2019), days) == ([OLGA, OSCAR], [], [7, 14, 21])
    assert "29 listados vencidos, del 2019-Q4 al 2026-Q4" in asked.to(OLGA).text


def told(federation, officer):
    return "".join(out.text for out in federation.sweep() if out.to == officer)


def test_skipping_the_overdue_lists_lets_the_current_one_come_out(since_2019):
    olga = since_2019.link(OLGA, 42)
    skip = about_lists(since_2019.sweep()).to(olga).button("Omitir")

    assert "directivos" in since_2019.mail(MARTA, subject=skip).to(MARTA).text
    assert "pasan al 2027-Q1" in since_2019.chat(olga, skip).to(olga).text
    assert about_lists(since_2019.sweep()).to(MARTA).reply.subject == "Listado provisional 2027-Q1"
    assert published(since_2019) == ["2027-Q1 provisional"]


def test_importing_the_list_that_really_came_out_lets_the_next_one_come_out(since_2019):
    since_2019.sweep()

    import_players(since_2019, PLAYERS, "2026-10-13")
    since_2019.sweep()

    assert published(since_2019) == ["2026-Q4 imported", "2027-Q1 provisional"]


def test_years_of_lists_are_published_by_hand_only_by_force_and_mailed_as_one(since_2019):
    refused = since_2019.cli("list", "provisional", "2027-Q1")
    assert (refused.status, published(since_2019)) == (1, []) and "list skip 2026-Q4" in refused.text

    since_2019.cli("list", "provisional", "2027-Q1", "--force")

    mailed = [out.reply.subject for out in since_2019.sweep() if out.to == MARTA]
    assert (len(published(since_2019)), mailed) == (
        30,
        ["Listado definitivo 2026-Q4", "Listado provisional 2027-Q1"],
    )


def test_a_skipped_lists_tournaments_go_to_the_next(provisional):
    provisional.cli("site")
    assert provisional.cli("list", "skip", "2027-Q1").status == 1
    provisional.at("2027-04-01 09:00").sweep()
    assert provisional.cli("list", "skip", "2027-Q2").status == 1

    skipped = provisional.cli("list", "skip", "2027-Q1", "--json").json
    assert "provisional" not in (provisional.data / "site/index.html").read_text()
    provisional.sweep()
    provisional.at("2027-04-09 09:00").sweep()

    assert skipped == {"skipped": ["2027-Q1"], "next": "2027-Q2"}
    assert published(provisional)[1:] == ["2027-Q1 provisional", "2027-Q2 provisional", "2027-Q2 final"]
    changes = [plain.changes(each, OPENING) for each in (OCTOBER, event("2026-11-08", PLAYERS[20:32]))]
    assert exported(provisional, "2027-Q2") == plain.next_list(OPENING, 2027, BIRTHS, *changes)
    assert "quedó atrás" in provisional.cli("list", "final", "2027-Q1").text


def test_a_late_provisional_list_gets_its_whole_week_of_objections(federation):
    olga = federation.link(OLGA, 42)
    asked = about_lists(federation.at("2026-10-20 09:00").sweep()).to(olga)

    shown = federation.chat(olga, asked.button("provisional")).to(olga)
    assert published(federation) == []
    assert "hasta el martes 27 de octubre" in federation.chat(olga, shown.button("Sí")).to(olga).text
    assert "hasta el martes 27 de octubre" in about_lists(federation.sweep()).to(MARTA).text
    assert "al listado 2026-Q4" in federation.at("2026-10-27 23:00").chat(7, "/objetar Falta Buga").to(7).text
    assert "/objeciones" in about_lists(federation.at("2026-10-28 00:01").sweep()).to(olga).text
    assert published(federation) == ["2026-Q4 provisional"]
    federation.cli("answer", "1", "No se reportó")
    federation.sweep()

    assert published(federation)[-1] == "2026-Q4 final"


def test_an_officer_publishes_by_mail_after_confirming(federation):
    federation.at("2026-10-20 09:00")

    shown = federation.mail(OLGA, subject="/publicar 2026-Q4 definitivo", text="Olga").to(OLGA)
    assert published(federation) == [] and "nadie ha podido objetarlo" in shown.text
    federation.mail(OLGA, text=f"{shown.button('Sí')}\n\nOlga", replying_to=shown)

    assert published(federation) == ["2026-Q4 final"]


@pytest.mark.parametrize(
    "typed", ["", "2026-Q4", "2026-Q4 confirmar", "2026-Q4 definitivo no", "ya", "2026-Q3"]
)
def test_nothing_short_of_a_confirmation_publishes(federation, typed):
    olga = federation.link(OLGA, 42)

    assert not federation.chat(olga, f"/publicar {typed}").to(olga).reply.ok
    assert published(federation) == []


@pytest.mark.parametrize(
    ("said", "why"), [("/detener", "detenida por Olga"), ("/objetar Falta Buga", "1 objeción")]
)
def test_a_final_list_by_hand_needs_force_during_a_hold_or_with_an_objection_open(provisional, said, why):
    olga = provisional.link(OLGA, 42)
    old_button = provisional.chat(olga, "/publicar").to(olga).button("Sí")
    provisional.chat(olga, said)

    refused, asked = provisional.cli("list", "final", "2027-Q1"), provisional.chat(olga, old_button).to(olga)

    assert (refused.status, published(provisional)[-1]) == (1, "2027-Q1 provisional")
    assert why in refused.text and "--force" in refused.text and why in asked.text
    assert asked.button("de todos modos") == "/publicar 2027-Q1 definitivo forzar"
    assert provisional.cli("list", "final", "2027-Q1", "--force").status == 0
    assert published(provisional)[-1] == "2027-Q1 final"


def test_releasing_a_hold_publishes_no_list_that_was_missed(federation):
    federation.cli("list", "hold")

    assert "/omitir 2026-Q4" in federation.at("2026-11-03 09:00").cli("list", "release").text
    federation.sweep()
    assert published(federation) == []


def void(federation, number):
    assert federation.cli("decide", number, "void", "--reason", "No se jugó").status != 2


def test_officers_hear_of_each_tournament_that_drops_out_even_after_the_usual_notice(provisional):
    void(provisional, "2026-0001")
    notice = about_lists(provisional.at("2027-01-08 08:01").sweep()).to(OLGA)
    assert about_lists(provisional.sweep()) == []
    with provisional.at("2027-01-11 20:00").desk.writing() as work:
        cases.by_number(work.db, "2026-0002").sent_at = work.now

    later = about_lists(provisional.sweep()).to(OLGA)

    assert "sale el martes 12 de enero" in notice.text and "0»: anulado" in notice.text
    assert "2026-0002" not in notice.text
    assert "2026-0002" in later.text and "posterior al cierre" in later.text
    assert provisional.cli("list", "next", "--json").json["dropped"] == ["2026-0001", "2026-0002"]
    provisional.at("2027-01-12 00:01").sweep()
    assert provisional.cli("list", "next", "--json").json["dropped"] == []


def test_a_list_by_hand_names_the_tournaments_that_dropped_out(provisional):
    void(provisional, "2026-0002")

    assert "2026-0002" in provisional.mail(OLGA, subject="/publicar").to(OLGA).text
    assert "2026-0002" in provisional.cli("list", "final", "2027-Q1").text
    assert "2026-0002" in about_lists(provisional.settle()).to(OSCAR).text


def test_a_correction_that_waits_counts_as_undecided(provisional):
    with provisional.desk.writing() as work:
        cases.by_number(work.db, "2026-0001").needs_officer = True

    notice = about_lists(provisional.at("2027-01-08 08:01").sweep()).to(OLGA)

    assert "2026-0001 «Abierto Ficticio 2026-10-04 0»: su corrección espera" in notice.text

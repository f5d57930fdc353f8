"""Each article's reports, filed by mail."""

from dataclasses import replace
from datetime import date

import pytest

from bot.demo.pgn_writer import write_pgn
from bot.demo.trf_writer import write_trf
from tests.articles import INCIDENTAL, REPORTS, USUAL, timed, upside_down
from tests.federation import END, MARTA, PEDRO, PLAYERS, a_tournament, files_of
from tests.reports import NEWCOMER, with_absentees, with_player


@pytest.mark.parametrize("name", REPORTS)
def test_each_article(federation, name):
    files, text, verdict, codes = REPORTS[name]

    reply = federation.mail(files=files(), text=text).to(MARTA)

    found = [each["code"] for each in federation.case()["findings"]]
    incidental = INCIDENTAL - set(codes) if name != "three files and an empty body" else set()
    assert (reply.verdict, [code for code in found if code not in incidental]) == (verdict, codes)


def test_ten_different_faults_get_all_ten_in_one_reply(federation):
    rapid = with_absentees(
        playing=12, absent=1, end=date(2026, 9, 20), rounds=4, rounds_a_day=4, time_control="25+5"
    )
    rapid = with_player(
        with_player(rapid, 11, replace(NEWCOMER, birth=None)),
        12,
        replace(NEWCOMER, name="Ajeno Ficticio, Hugo", id="1100"),
    )
    rapid = replace(rapid, arbiter="Luis Nadie Nunca")
    files = {"cuadro.trf": write_trf(rapid), "partidas.pgn": write_pgn(rapid, rounds=[1, 2, 3], plies=6)}

    reply = federation.mail(PEDRO, files).to(PEDRO)

    findings = [each for each in federation.case()["findings"] if each["effect"] != "note"]
    assert {each["code"] for each in findings} == {
        "minutes.too_few",
        "rounds.too_few",
        "players.too_many_absent",
        "pgn.round_short",
        "receipt.missing",
        "fine.receipt_missing",
        "birth.missing",
        "identity.number_of_another",
        "sender.not_chief",
        "arbiter.untitled",
    }
    assert all(f"Art. {each['article']}. {each['message']}" in reply.text for each in findings)
    assert "no pague ninguna mientras el reporte siga rechazado" in reply.text


def test_a_time_control_from_the_pgn_passes_but_never_rejects(federation):
    def report(tag, seed):
        files = timed("", seed=seed)
        tagged = files["partidas.pgn"].replace(b"[Result ", b'[TimeControl "' + tag + b'"]\n[Result ')
        return federation.mail(files=files | {"partidas.pgn": tagged}).to(MARTA).verdict

    assert (report(b"5400+30", 1), report(b"900+10", 2)) == ("accepted", "incomplete")


def test_the_appeals_committee_is_attested_and_named_if_declared(federation):
    reply = federation.mail(files=files_of(USUAL), text="Comité de apelaciones: Ana, Luis y Eva").to(MARTA)

    assert "usted da fe" in reply.text and "Comité declarado: Ana, Luis y Eva." in reply.text


def test_a_federation_can_raise_or_lower_an_effect_but_not_that_of_a_doubtful_player(federation_with):
    effects = {
        "order.not_by_rating": "incomplete",
        "rounds.too_few": "note",
        "identity.number_of_another": "note",
    }
    federation = federation_with(effects=effects)

    federation.mail(files=upside_down())
    federation.mail(files=timed("90+30", PLAYERS[20:32], rounds=4))
    federation.mail(
        files=files_of(with_player(a_tournament(PLAYERS[40:52], end=END), 12, replace(NEWCOMER, id="1100")))
    )

    assert federation.verdicts() == ["incomplete", "accepted", "review"]

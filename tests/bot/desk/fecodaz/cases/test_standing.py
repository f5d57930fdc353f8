"""An accepted case stands, through mail, chat and the command line."""

import json
from dataclasses import replace
from datetime import date

import pytest

from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_photo, text_pdf
from bot.demo.trf_writer import write_trf
from bot.desk.fecodaz.cases import revision
from storage import cases
from storage.cases import CaseVersion
from storage.people import Person
from tests.federation import END, MARTA, OLGA, PEDRO, PLAYERS, a_receipt, a_tournament, files_of
from tests.reports import NEWCOMER, with_player, with_result_reversed

USUAL = a_tournament()
CORRECTED, WINNER, LOSER = with_result_reversed(USUAL)


def trf(tournament):
    return {"cuadro.trf": write_trf(tournament)}


def changes(federation, number="2026-0001"):
    return {player["id"]: player["change"] for player in federation.case(number)["players"]}


def publish(federation):
    federation.at("2026-10-12 09:00").cli("list", "final", "2026-Q4", "--force")
    assert federation.at("2027-01-12 09:00").cli("list", "final", "2027-Q1", "--force").status == 0
    federation.sweep()


@pytest.fixture
def listed(federation):
    """With one case, which a final list holds."""
    federation.mail(files=files_of(USUAL))
    publish(federation)
    return federation


def test_a_listed_cases_correction_shows_an_officer_before_and_after_and_waits_for_approval(listed):
    olga, before, live = listed.link(OLGA, 42), changes(listed), listed.live(WINNER.id)

    sent = listed.mail(files=trf(CORRECTED))

    assert (sent.to(MARTA).verdict, changes(listed), listed.live(WINNER.id)) == ("accepted", before, live)
    assert "Sigue vigente lo aceptado" in sent.to(MARTA).text
    assert f"{WINNER.name}: su cambio de Elo pasa de" in sent.to(olga).text
    shown = {each["id"]: each["before"] for each in listed.case()["correction"]["changes"]}
    assert shown == {id: before[id] for id in (WINNER.id, LOSER.id)}

    listed.chat(olga, sent.to(olga).button("Aceptar la corrección"))
    told = listed.chat(olga, "Consta en la planilla").to(MARTA)

    assert "aprobó la corrección" in told.text and listed.case()["correction"] is None
    assert {id for id, change in changes(listed).items() if change != before[id]} == {WINNER.id, LOSER.id}
    assert listed.live(WINNER.id) > live


def test_a_refused_correction_stays_out_and_the_same_file_goes_back_to_an_officer(federation):
    federation.mail(files=files_of(USUAL))
    before, short = changes(federation), trf(a_tournament(rounds=4))
    federation.mail(files=short)
    assert federation.cli("decide", "2026-0001", "accept", "--reason", "x").status == 1

    assert federation.cli("decide", "2026-0001", "refuse", "--reason", "Se jugaron cinco").status == 0
    assert "negó la corrección" in federation.settle().to(MARTA).text
    federation.mail(files={"partidas.pgn": write_pgn(USUAL, share=1, plies=6)})
    assert (federation.case()["correction"], federation.cli("queue", "--json").json["cases"]) == (None, [])

    federation.mail(files=short, text="corrige: 2026-0001")
    assert "correction.refused_before" in federation.correction_codes() and changes(federation) == before


def test_an_old_crosstable_undoes_its_correction_only_when_that_is_said(federation):
    federation.mail(files=files_of(USUAL))
    first = changes(federation)
    federation.mail(files=trf(CORRECTED))
    corrected = changes(federation)

    reply = federation.mail(files=files_of(USUAL)).to(MARTA)
    assert changes(federation) == corrected != first and "«corrige: 2026-0001»" in reply.text

    federation.mail(files=trf(USUAL), text="corrige: 2026-0001")
    assert changes(federation) == first


@pytest.mark.parametrize(
    ("out", "back"), [(("void",), ("overrule",)), (("redate", "2026-10-09"), ("waive",))]
)
def test_a_case_that_is_withdrawn_and_revived_comes_back_without_the_correction_that_waited(
    listed, out, back
):
    before = changes(listed)
    listed.mail(files=trf(CORRECTED))

    withdrawn = listed.cli("decide", "2026-0001", *out, "--reason", "x")
    listed.cli("decide", "2026-0001", *back, "--reason", "y")

    assert "dejan de computarse" in withdrawn.text and "quedó sin efecto" in withdrawn.text
    assert (listed.verdicts(), changes(listed)) == (["accepted"], before)


def test_an_unregistered_senders_correction_needs_an_officer_while_the_case_is_withdrawn_too(federation):
    federation.mail(files=files_of(USUAL))
    federation.at("2026-10-12 09:00").cli("decide", "2026-0001", "redate", "2026-10-09", "--reason", "x")
    federation.at("2026-10-13 09:00").cli("arbiter", MARTA, "--remove")

    federation.at("2026-10-14 09:00").mail(files=trf(CORRECTED) | {"multa.pdf": a_receipt(437_726)})

    assert federation.codes() == ["correction.sender"]


@pytest.mark.usefixtures("without_ocr")
@pytest.mark.parametrize(
    ("text", "verdict"),
    [("Les envío el cuadro final", "accepted"), ("Va una foto de la premiación", "incomplete")],
)
def test_a_mail_calls_its_picture_something_else_only_by_speaking_of_a_picture(federation, text, verdict):
    files = files_of(USUAL) | {"recibo.pdf": receipt_photo(60_000, END, "720002")}

    assert federation.mail(files=files, text=text).to(MARTA).verdict == verdict


def test_an_incomplete_correction_is_in_the_digest_and_its_arbiter_can_complete_it(federation):
    federation.mail(files=files_of(USUAL))
    asked = federation.mail(files=trf(with_player(USUAL, 12, replace(NEWCOMER, birth=None)))).to(MARTA)
    assert "birth.missing" in federation.correction_codes()

    digest = "".join(out.text for out in federation.at("2026-10-06 09:00").sweep() if out.to == OLGA)
    mended = with_player(USUAL, 12, NEWCOMER)
    federation.mail(
        replying_to=asked, text="nacimiento: 12 = 05/03/2014", files={"p.pgn": write_pgn(mended, plies=6)}
    )

    assert "Una corrección del radicado 2026-0001" in digest
    assert (federation.case()["correction"], federation.case()["players"][11]["id"]) == (None, "1121")


@pytest.mark.parametrize("change", [("--remove",), ("--title", "-"), ("--name", "Otra Persona")])
def test_a_change_to_its_arbiter_and_then_any_touch_moves_nothing(listed, change):
    before = listed.case()["players"]
    listed.mail(PEDRO, files_of(replace(USUAL, arbiter="Pedro Lozano Gil")))
    assert listed.cli("arbiter", MARTA, *change).status == 0

    listed.cli("decide", "2026-0001", "paid", "fee")
    listed.mail(files={"partidas.pgn": write_pgn(USUAL, plies=6)})
    listed.cli("decide", "2027-0001", "void", "--reason", "Es una copia")

    case = listed.case()
    assert (case["verdict"], case["correction"], case["players"]) == ("accepted", None, before)
    assert "Ajuste" not in listed.cli("chat", "/historial 1001").text


def test_an_open_case_is_not_harmed_by_its_arbiters_removal_or_a_higher_fee(federation_with):
    federation, files = federation_with(fee_per_player=5_000), files_of(USUAL)
    federation.mail(files={name: files[name] for name in ("cuadro.trf", "recibo.pdf")})
    federation.cli("arbiter", MARTA, "--remove")

    federation.restart(fee_per_player=8_000).mail(files={"partidas.pgn": files["partidas.pgn"]})
    federation.mail(PEDRO, files_of(a_tournament(PLAYERS[20:32], arbiter="Pedro Lozano Gil")))
    federation.at("2026-10-12 09:00").mail(
        PEDRO, files_of(a_tournament(PLAYERS[40:52], end=date(2026, 10, 11), arbiter="Pedro Lozano Gil"))
    )

    assert (federation.verdicts(), federation.codes("2026-0003")) == (
        ["accepted", "accepted", "review"],
        ["receipt.short"],
    )


def test_a_known_wage_is_replaced_only_on_confirmation_and_reopens_no_fine(federation):
    olga = federation.link(OLGA, 42)
    federation.at("2026-10-09 09:00").mail(files=files_of(USUAL, 497_726))
    federation.mail(files=files_of(a_tournament(PLAYERS[20:32])))

    asked = federation.at("2026-12-05 09:00").chat(olga, "/salario 2026 1.900.000").to(olga)
    assert federation.cli("wage", "2026", "1900000").status == 1
    assert federation.cli("deadline", "2026-11-01", "--json").json["fine"] == 437_726
    federation.chat(olga, asked.button("Reemplazar"))
    for number in ("2026-0001", "2026-0002"):
        federation.mail(subject=number, text="liga: Meta")

    assert federation.cli("deadline", "2026-11-01", "--json").json["fine"] == 475_000
    assert [(each["verdict"], each["fine"]) for each in federation.cli("cases", "--json").json["cases"]] == [
        ("accepted", 437_726),
        ("incomplete", 437_726),
    ]


def test_an_unpaid_fee_is_a_debt_until_an_officer_confirms_the_next_receipt(federation):
    olga = federation.link(OLGA, 42)
    federation.mail(files=files_of(USUAL))
    before = changes(federation)

    told = federation.chat(olga, "/impago 2026-0001 derechos").to(MARTA)
    notice = federation.mail(files={"otro.pdf": a_receipt()}, subject="Recibo").to(olga)
    federation.chat(olga, notice.button("Confirmar el pago de los derechos"))

    assert (told.verdict, "no llegó" in told.text.splitlines()[1]) == ("accepted", True)
    assert (changes(federation), federation.case()["findings"], federation.case()["correction"]) == (
        before,
        [],
        None,
    )


def test_confirming_a_receipt_offers_to_remember_its_payee(federation):
    def to_the_treasurer(players, reference):
        lines = [
            "Transferencia exitosa",
            f"Comprobante No. {reference}",
            "Valor: $ 60.000",
            "Para: Luz Ficticia Mora",
        ]
        return files_of(a_tournament(players)) | {"recibo.pdf": text_pdf(lines)}

    olga = federation.link(OLGA, 42)
    notice = federation.mail(files=to_the_treasurer(PLAYERS[:12], 710001)).to(olga)
    federation.mail(files=to_the_treasurer(PLAYERS[20:32], 710002))
    assert federation.verdicts() == ["review", "review"]

    offer = federation.chat(olga, notice.button("Confirmar el pago de los derechos")).to(olga)
    federation.chat(olga, offer.button("Recordar a Luz Ficticia Mora"))
    federation.mail(files=to_the_treasurer(PLAYERS[40:52], 710003))

    assert federation.verdicts() == ["accepted"] * 3
    assert "Luz Ficticia Mora" not in federation.cli("payee", "luz ficticia mora", "--remove").text


@pytest.mark.usefixtures("without_ocr")
@pytest.mark.parametrize(
    ("caption", "verdict"), [("este es el cuadro final", "incomplete"), ("", "accepted")]
)
def test_an_unread_picture_is_an_unverified_receipt_unless_it_is_called_something_else(
    federation, caption, verdict
):
    marta, files = federation.link(MARTA, 41), files_of(USUAL)
    federation.mail(files={name: files[name] for name in ("cuadro.trf", "partidas.pgn")})

    reply = federation.chat(marta, caption, {"foto.jpg": receipt_photo(60_000, END, "720001")}).to(marta)

    assert federation.verdicts() == [verdict]
    assert ("no se tomó como recibo" if caption else "queda sin verificar") in reply.text


def test_an_erased_player_stays_erased_through_a_correction_that_mends_the_row(federation):
    unborn = with_player(USUAL, 1, NEWCOMER)
    federation.mail(files=files_of(unborn))
    federation.mail(OLGA, subject="/borrar 1121 confirmar")

    mended = with_player(with_result_reversed(unborn)[0], 1, replace(NEWCOMER, birth=date(2014, 3, 6)))
    federation.mail(files=files_of(mended))

    case = federation.case()
    assert (case["correction"], case["players"][0]["id"], "Zuluaga" in json.dumps(case)) == (
        None,
        "1121",
        False,
    )
    assert federation.cli("elo", "zuluaga ficticio").status == 1


def test_a_stored_finding_whose_code_has_gone_is_still_shown(federation):
    federation.mail(files=files_of(a_tournament(rounds=4)))
    with federation.desk.writing() as work:
        version = work.db.get_one(CaseVersion, (1, 1))
        version.outcome = version.outcome.replace("rounds.too_few", "rounds.of_old")

    (finding,) = (each for each in federation.case()["findings"] if each["effect"] != "note")

    assert (finding["code"], finding["effect"]) == ("rounds.of_old", "rejected")
    assert "rounds.of_old" in finding["message"]


def test_a_report_is_checked_while_the_lock_is_free_and_again_if_the_facts_moved(federation, monkeypatch):
    deciding, calls = revision.decide, []

    def decide_while_another_writes(facts, policy):
        calls.append(len(calls))
        if calls == [0]:
            # This would wait for ever if the report held the write lock.
            federation.cli(
                "submit",
                *federation.saved(files_of(replace(USUAL, arbiter="Pedro Lozano Gil"))),
                "--from",
                PEDRO,
            )
        return deciding(facts, policy)

    monkeypatch.setattr(revision, "decide", decide_while_another_writes)
    federation.mail(files=files_of(USUAL))

    assert (federation.codes("2026-0001"), federation.codes("2026-0002")) == ([], ["case.duplicate"])


def test_a_case_that_a_stop_left_marked_is_decided_by_the_sweep(federation):
    federation.mail("luis@arbitros.example", files_of(a_tournament(arbiter="Luis Mora Díaz")))
    with federation.desk.writing() as work:
        work.db.add(
            Person(address="luis@arbitros.example", name="Luis Mora Díaz", title="AN", is_arbiter=True)
        )
        cases.by_number(work.db, "2026-0001").stale_by = OLGA

    federation.sweep()

    assert federation.verdicts() == ["accepted"]

"""A declaration or a file changes only the case that it answers or names."""

from dataclasses import replace
from datetime import date

import pytest

from bot.demo.tournaments import round_robin
from bot.demo.trf_writer import write_trf
from tests.federation import END, MARTA, OLGA, PEDRO, PLAYERS, a_receipt, a_tournament, files_of
from tests.reports import NEWCOMER, with_player

CLOSED = round_robin(PLAYERS[:6], end=END)
# The same pairings and a third of the results changed, under another name: it could be either.
UNSURE = replace(
    CLOSED,
    name="Cerrado del Valle",
    games=tuple(
        replace(g, result="0-1" if g.result == "1-0" else "1-0") if g.board == 3 else g for g in CLOSED.games
    ),
)


def players(federation, number="2026-0001"):
    return federation.case(number)["players"]


def without_receipt(tournament):
    return {name: data for name, data in files_of(tournament).items() if name != "recibo.pdf"}


def test_an_answer_to_one_case_leaves_the_senders_others_alone(federation):
    federation.mail(files=files_of(a_tournament(time_control="")))
    other = federation.mail(files=files_of(a_tournament(PLAYERS[20:32]))).to(MARTA)

    answer = federation.mail(replying_to=other, text="ritmo: 90+30").to(MARTA)

    assert (answer.case, federation.verdicts()) == ("2026-0002", ["incomplete", "accepted"])


def test_a_declaration_that_two_cases_ask_for_is_asked_about(federation):
    marta = federation.link(MARTA, 41)
    for first in (0, 20):
        federation.chat(marta, files=files_of(a_tournament(PLAYERS[first : first + 12], time_control="")))

    asked = federation.chat(marta, "ritmo: 90+30").to(marta)
    assert federation.verdicts() == ["incomplete", "incomplete"]
    federation.chat(marta, asked.button("2026-0002"))

    assert federation.verdicts() == ["incomplete", "accepted"]


def test_an_old_threads_subject_declares_nothing_about_a_new_tournament(federation):
    old = federation.mail(files=files_of(a_tournament()), subject="Abierto tipo: IRT").to(MARTA)

    federation.mail(files=files_of(a_tournament(PLAYERS[20:32])), replying_to=old)

    assert [federation.case(number)["type"] for number in ("2026-0001", "2026-0002")] == [
        "irt",
        "ten-mayores",
    ]


def test_a_birth_date_sent_with_two_tournaments_goes_to_neither(federation):
    unborn = with_player(a_tournament(), 12, replace(NEWCOMER, birth=None))
    both = {"a.trf": write_trf(unborn), "b.trf": write_trf(a_tournament(PLAYERS[20:32]))}

    federation.mail(files=both, text="nacimiento: 12 = 05/03/2014")

    assert "birth.missing" in federation.codes() and "identity.birth_clash" not in federation.codes(
        "2026-0002"
    )


def test_a_second_leg_is_a_second_case(federation):
    games = tuple(replace(g, white=g.black, black=g.white) for g in CLOSED.games)

    for leg in (CLOSED, replace(CLOSED, games=games)):
        federation.mail(files=files_of(leg))

    assert federation.verdicts() == ["accepted", "accepted"]


def test_a_blitz_of_the_same_players_is_rejected_under_its_own_number(federation):
    federation.mail(files=files_of(CLOSED))
    before = players(federation)

    federation.mail(files={"blitz.trf": write_trf(replace(UNSURE, name="Blitz", time_control="3+2"))})

    assert (federation.verdicts(), players(federation)) == (["accepted", "rejected"], before)


@pytest.mark.parametrize("doubtful", [UNSURE, replace(CLOSED, time_control="3+2")])
def test_what_may_be_a_correction_is_asked_about_and_moves_nothing(federation, doubtful):
    federation.mail(files=files_of(CLOSED))
    before = players(federation)

    asked = federation.at("2026-10-20 09:00").mail(files={"cuadro.trf": write_trf(doubtful)}).to(MARTA)

    assert (federation.codes("2026-0002"), federation.case("2026-0002")["fine"]) == (["case.may_correct"], 0)
    assert "«corrige: 2026-0001»" in asked.text and players(federation) == before


def test_as_another_tournament_it_keeps_the_date_on_which_it_came(federation):
    federation.mail(files=files_of(CLOSED))
    asked = federation.mail(files=files_of(UNSURE)).to(MARTA)

    federation.at("2026-10-20 09:00").mail(replying_to=asked, text="Corrige: no")

    assert (federation.verdicts(), federation.case("2026-0002")["fine"]) == (["accepted", "accepted"], 0)


@pytest.mark.parametrize(
    "by", ["reply", "yes", "button", "typed", "command line", "the first case's number", "the file"]
)
def test_as_a_correction_it_joins_the_case_that_it_corrects(federation, by):
    marta = federation.link(MARTA, 41)
    federation.mail(files=files_of(CLOSED))
    before, files = players(federation), {"cuadro.trf": write_trf(UNSURE)}
    asked, line = federation.mail(files=files).to(MARTA), "corrige: 2026-0001"
    answers = {
        "reply": lambda: federation.mail(replying_to=asked, text=line),
        "yes": lambda: federation.mail(replying_to=asked, text="corrige: sí"),
        "button": lambda: federation.chat(marta, asked.button("Corrige")),
        "typed": lambda: federation.chat(marta, line),
        "command line": lambda: federation.cli("submit", "--case", "2026-0002", "--declare", line),
        "the first case's number": lambda: federation.mail(subject="2026-0001", text=line),
        "the file": lambda: federation.mail(files=files, text=line),
    }

    answers[by]()
    federation.settle()

    assert (federation.verdicts(), federation.case()["name"]) == (["accepted"], UNSURE.name)
    assert players(federation) != before
    assert federation.mail(replying_to=asked, text="liga: Meta").to(MARTA).case == "2026-0001"


def test_another_tournament_that_is_declared_a_correction_needs_an_officer(federation):
    federation.mail(files=files_of(a_tournament()))

    federation.mail(files=files_of(a_tournament(PLAYERS[20:32])), text="corrige: 2026-0001")

    assert (federation.verdicts(), federation.correction_codes()) == (
        ["accepted"],
        ["correction.other_tournament"],
    )


def test_what_may_be_another_arbiters_tournament_goes_to_an_officer(federation):
    federation.mail(files=files_of(CLOSED))

    sent = federation.mail(
        PEDRO, files_of(replace(UNSURE, arbiter="Pedro Lozano Gil")), text="corrige: 2026-0001"
    )
    assert (federation.codes("2026-0002"), OLGA in sent.recipients) == (["case.may_be_duplicate"], True)

    federation.cli("decide", "2026-0002", "accept", "--reason", "Son dos")
    assert federation.verdicts() == ["accepted", "accepted"]


@pytest.mark.parametrize("its_own_comes", ["with it", "later"])
def test_a_receipt_sent_ahead_waits_for_its_tournament(federation, its_own_comes):
    awaited, other = a_tournament(name="Copa Navidad"), a_tournament(PLAYERS[20:32], end=date(2026, 10, 1))
    words = "" if its_own_comes == "with it" else "Recibo de la Copa Navidad"
    federation.mail(files={"adelanto.pdf": a_receipt()}, text=words)

    federation.mail(files=without_receipt(other) | ({} if words else {"recibo.pdf": a_receipt()}))
    federation.mail(files=without_receipt(awaited))

    assert federation.verdicts() == ["incomplete" if words else "accepted", "accepted"]


def test_a_receipt_for_a_tournament_of_another_name_does_not_pay_the_open_case(federation):
    federation.mail(files=without_receipt(a_tournament()))

    asked = federation.mail(files={"r.pdf": a_receipt()}, text="Pago de la Copa Navidad").to(MARTA)

    assert (federation.verdicts(), asked.button("2026-0001")) == (["incomplete"], "/adjuntar 2026-0001")


@pytest.fixture
def north_and_south(federation):
    """The verdict of Copa Norte, which lacks its time control and its receipt. Copa Sur lacks only its receipt."""
    north = federation.mail(files=without_receipt(a_tournament(name="Copa Norte", time_control=""))).to(MARTA)
    federation.mail(files=without_receipt(a_tournament(PLAYERS[20:32], name="Copa Sur")))
    return north


@pytest.mark.parametrize("name", ["Copa Sur", "Copa Oriente"])
def test_a_declaration_that_names_another_tournament_does_not_answer_the_case_that_asks(
    federation, north_and_south, name
):
    reply = federation.mail(subject=name, text="ritmo: 60+30").to(MARTA)

    assert "time_control.missing" in federation.codes()
    assert reply.case == ("2026-0002" if name == "Copa Sur" else None)


def test_a_receipt_in_one_thread_that_names_another_case_is_asked_about(federation, north_and_south):
    receipt = {"r.pdf": a_receipt()}

    asked = federation.mail(files=receipt, text="Recibo de la Copa Sur", replying_to=north_and_south).to(
        MARTA
    )
    federation.mail(subject=asked.button("Copa Sur"))

    assert ("receipt.missing" in federation.codes(), federation.verdicts()[1]) == (True, "accepted")


def test_a_mistaken_answer_reaches_the_officers_and_the_overwritten_tournament_keeps_its_date(federation):
    first = files_of(CLOSED)
    federation.mail(files=first)
    asked = federation.mail(files=files_of(UNSURE)).to(MARTA)
    federation.mail(replying_to=asked, text="corrige: sí")

    sent = federation.at("2026-10-20 09:00").mail(replying_to=asked, text="Perdón. corrige: no")
    federation.mail(files={"cuadro.trf": first["cuadro.trf"]}, text="corrige: no")

    assert "corrige: no" in sent.to(OLGA).text and "no cambió el radicado" in sent.to(MARTA).text
    assert (federation.verdicts(), federation.case("2026-0003")["fine"]) == (["accepted", "accepted"], 0)


@pytest.mark.parametrize(
    ("caption", "verdicts"), [("", ["incomplete"] * 2), ("de la Copa Norte", ["accepted", "incomplete"])]
)
def test_a_receipt_in_a_chat_that_is_sending_two_reports(federation, caption, verdicts):
    marta = federation.link(MARTA, 41)
    for first, name in ((0, "Copa Norte"), (20, "Copa Sur")):
        federation.chat(marta, files=without_receipt(a_tournament(PLAYERS[first : first + 12], name=name)))

    federation.chat(marta, caption, {"r.pdf": a_receipt()})

    assert federation.verdicts() == verdicts


def test_in_a_chat_an_earlier_receipt_for_another_sum_is_only_offered(federation_with):
    federation = federation_with(fee_per_player=5_000)
    marta, smaller = federation.link(MARTA, 41), files_of(a_tournament(PLAYERS[20:30]), 50_000)
    federation.chat(marta, files={"adelanto.pdf": a_receipt(60_000)})

    replies = [
        federation.chat(marta, files={name: data}).to(marta)
        for name, data in (*smaller.items(), *without_receipt(a_tournament()).items())
    ]

    assert replies[0].button("adelanto.pdf") == "/adjuntar 2026-0001"
    assert federation.verdicts() == ["accepted", "accepted"]


def test_a_receipt_that_was_asked_about_and_sent_again_waits_for_no_other_tournament(
    federation, north_and_south
):
    receipt = {"r.pdf": a_receipt()}
    federation.mail(files=receipt)
    federation.mail(files=receipt, subject="2026-0002")

    federation.mail(files=without_receipt(a_tournament(PLAYERS[40:52])))

    assert federation.codes("2026-0003") == ["receipt.missing"]

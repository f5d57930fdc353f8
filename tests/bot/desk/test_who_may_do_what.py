import re
from datetime import timedelta

import pytest

from bot.demo.letters import AUTHSERV_ID, letter
from storage import people
from tests.federation import MARTA, OLGA, OSCAR, PEDRO, PLAYERS, a_tournament, files_of

STRANGER = "nadie@correo.example"
NAME = "Abierto Ficticio del Valle"


@pytest.fixture
def in_review(federation):
    """Case 2026-0001 of Marta's, and the notice that asks Olga to decide it."""
    federation.link(OLGA, 42)
    return federation.mail(files=files_of(a_tournament(arbiter="Luis Otro Árbitro"))).to(42)


def tells_nothing(sent):
    return not any(NAME in out.text or PLAYERS[0].name in out.text or out.reply.files for out in sent)


def held_report(federation):
    return federation.mail(files=files_of(a_tournament()), verified=False).to(MARTA)


def code_for(federation, account, address=MARTA):
    return re.search(r"\d{8}", federation.chat(account, f"/vincular {address}").to(address).text)[0]


def account_of(federation, address):
    with federation.desk.reading() as work:
        return people.by_address(work.db, address).account


@pytest.mark.parametrize("sender", [OLGA, MARTA])
def test_a_forged_from_changes_nothing_and_only_the_real_address_hears(federation, in_review, sender):
    before = federation.case()
    forged = {"verified": False, "headers": {"Reply-To": STRANGER}}

    sent = [
        *federation.mail(sender, subject=f"{in_review.button('Aceptar')} porque sí", **forged),
        *federation.mail(sender, subject="/caso 2026-0001", **forged),
        *federation.mail(sender, files_of(a_tournament()), subject="2026-0001", text="tipo: irt", **forged),
    ]

    assert federation.case() == before
    assert {out.to for out in sent} == {sender} and tells_nothing(sent)


def test_a_forged_authentication_header_below_the_real_one_proves_nothing(federation):
    real = f"Authentication-Results: {AUTHSERV_ID}; dmarc=fail header.from=arbitros.example\r\n".encode()

    sent = federation.deliver(real + letter(MARTA, files=files_of(a_tournament()), verified=True))

    assert "CONFIRMO" in sent.to(MARTA).text
    assert federation.verdicts() == []


def test_a_guessed_case_number_reads_like_one_that_does_not_exist(federation, in_review):
    before, pedro = federation.case(), federation.link(PEDRO, 43)

    for ask in (
        lambda number: federation.chat(pedro, f"/caso {number}"),
        lambda number: federation.chat(7, f"/estado {number}"),
        lambda number: federation.mail(STRANGER, subject=f"/caso {number}"),
    ):
        real, absent = ask("2026-0001"), ask("2026-0002")
        assert [out.text for out in real] == [out.text.replace("0002", "0001") for out in absent]
    for sender in (PEDRO, STRANGER):
        sent = federation.mail(sender, subject="Radicado 2026-0001", text="tipo: irt")
        assert tells_nothing([out for out in sent if out.to == sender])
    assert federation.case() == before


def test_a_forwarded_button_grants_nothing(federation, in_review):
    before = federation.case()

    for button in in_review.reply.buttons:
        for account, group in ((7, None), (federation.link(PEDRO, 43), None), (42, -100)):
            assert tells_nothing(federation.chat(account, button.command, group=group))
            federation.chat(account, "porque sí", group=group)

    assert federation.case() == before


def test_a_former_officer_cannot_finish_a_decision_or_hear_of_cases(federation, in_review):
    federation.chat(42, in_review.button("Aceptar"))
    assert federation.cli("officer", OLGA, "--remove").status == 0

    sent = [
        *federation.chat(42, "porque sí"),
        *federation.chat(42, "/pendientes"),
        *federation.mail(OLGA, subject=f"{in_review.button('Aceptar')} porque sí"),
    ]
    later = federation.mail(files=files_of(a_tournament(PLAYERS[20:32], arbiter="Luis Otro Árbitro")))

    assert federation.verdicts() == ["review", "review"] and tells_nothing(sent)
    assert set(later.recipients) == {MARTA, OSCAR}


@pytest.mark.parametrize("word", ["CONFIRMO", "Sí, confirmo.", "confirmo, gracias\n\nMarta"])
def test_confirmed_mail_keeps_its_date_and_its_token_works_once(federation, word):
    request = held_report(federation)
    federation.at("2026-10-09 10:00")

    assert federation.mail(replying_to=request, text=word, verified=False).to(MARTA).verdict == "accepted"
    assert (federation.case()["sent"][:16], federation.case()["fine"]) == ("2026-10-05T09:00", 0)
    assert federation.mail(replying_to=request, text=word, verified=False) == []


@pytest.mark.parametrize(
    "answer",
    [
        {"text": "CONFIRMO", "headers": {"Auto-Submitted": "auto-replied"}},
        {"text": "Confirmo el recibo de su correo. Vuelvo el lunes."},
        {"text": "Estoy de viaje.\n\n> responda este correo con la palabra CONFIRMO"},
        {"text": "CONFIRMO", "sender": PEDRO},
        {"text": "CONFIRMO", "subject": f"Re: Confirme su mensaje [{'0' * 24}]"},
    ],
)
def test_no_auto_reply_other_sender_or_guess_confirms(federation, answer):
    federation.mail(replying_to=held_report(federation), **answer)

    assert federation.verdicts() == []


def test_an_expired_token_only_brings_a_new_one(federation):
    expired = held_report(federation)
    federation.at("2026-10-12 09:01")

    renewed = federation.mail(replying_to=expired, text="CONFIRMO").to(MARTA)
    assert federation.verdicts() == []

    assert federation.mail(replying_to=renewed, text="CONFIRMO").to(MARTA).verdict == "accepted"
    assert federation.case()["fine"] == 0


def test_a_link_code_serves_only_the_chat_that_asked_and_only_once(federation):
    code = code_for(federation, 41)

    federation.chat(7, f"/vincular {code}")
    assert account_of(federation, MARTA) is None
    federation.chat(41, code)
    assert account_of(federation, MARTA) == 41
    assert "no sirve" in federation.chat(41, f"/vincular {code}").to(41).text


def test_a_link_code_dies_after_five_wrong_tries_or_half_an_hour(federation, clock):
    code = code_for(federation, 41)
    for wrong in range(5):
        federation.chat(41, f"/vincular {wrong}")
    federation.chat(41, f"/vincular {code}")

    code = code_for(federation, 41)
    clock.shift(timedelta(minutes=31))
    federation.chat(41, f"/vincular {code}")

    assert account_of(federation, MARTA) is None


def test_asking_for_codes_reveals_no_address_floods_none_and_locks_nobody_out(federation):
    known, unknown = (federation.chat(7, f"/vincular {each}").to(7).text for each in (MARTA, STRANGER))
    mailed = [out for _ in range(20) for out in federation.chat(7, f"/vincular {MARTA}") if out.to == MARTA]
    federation.chat(41, code_for(federation, 41))

    assert known.replace(MARTA, STRANGER) == unknown
    assert len(mailed) == 3  # of the chat's five a day
    assert account_of(federation, MARTA) == 41

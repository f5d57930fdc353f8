"""The mailbox is shared with people."""

import pytest
from sqlmodel import select

from bot.demo.letters import DESK_ADDRESS
from bot.demo.receipts import text_pdf
from bot.desk import intake
from storage.blobs import Blob
from storage.inbox import Message
from tests.federation import MARTA, OLGA, OSCAR, a_tournament, files_of
from tests.shared import SHARED, needs_shared

STRANGER = "alguien@correo.example"
FILES = files_of(a_tournament())

NOT_FOR_THE_DESK = {
    "an auto-reply": {"files": FILES, "headers": {"Auto-Submitted": "auto-replied"}},
    "an out-of-office with no mark": {
        "subject": "Respuesta automática: Reporte",
        "text": "Estoy fuera de la oficina.",
    },
    "a list": {"files": FILES, "headers": {"List-Id": "<arbitros.example>"}},
    "our own": {"sender": DESK_ADDRESS, "files": FILES},
    "a short question": {
        "sender": STRANGER,
        "subject": "Torneo infantil",
        "text": "¿Cuándo es?",
        "verified": False,
    },
    "a subject that begins like a command": {"subject": "Lista de inscritos", "text": "¿Ya salió?"},
    "a greeting": {"subject": "Saludos", "text": "Feliz año a todos."},
    "a question about a tournament": {
        "subject": "Torneo de diciembre",
        "text": "Buenos días. ¿Ya se sabe en qué ciudad será el torneo nacional de este año? Muchas gracias.",
    },
    "a parent": {
        "sender": STRANGER,
        "subject": "Elo de mi hijo",
        "text": "Buenas tardes, quisiera saber por qué mi hijo no aparece todavía en el listado de este trimestre.",
    },
    "a letter with a PDF": {
        "subject": "Carta",
        "files": {
            "carta.pdf": text_pdf(
                [
                    "Señores de la federación:",
                    "Les escribo para agradecer la invitación a la asamblea anual de ligas.",
                ]
            )
        },
    },
}


@pytest.mark.parametrize("name", NOT_FOR_THE_DESK)
def test_it_gets_no_answer_and_only_its_hash_is_kept(federation, name):
    assert federation.mail(**NOT_FOR_THE_DESK[name]) == []

    with federation.desk.reading() as work:
        message = work.db.exec(select(Message)).one()
        assert (len(message.key), message.sender, message.subject, message.text) == (64, "", "", "")
        assert work.db.exec(select(Blob)).all() == []


@needs_shared
def test_no_real_bounce_or_auto_reply_is_answered(federation):
    mails = [*(SHARED / "samples/mail").glob("bounce-*"), *(SHARED / "samples/mail").glob("out-of-office-*")]

    assert len(mails) == 8 and [federation.deliver(mail.read_bytes()) for mail in mails] == [[]] * 8


def test_thanks_in_a_cases_thread_gets_no_answer(federation):
    verdict = federation.mail(files=FILES).to(MARTA)

    assert federation.mail(replying_to=verdict, text="Muchas gracias.") == []


def test_a_forgotten_attachment_is_named(federation):
    reply = federation.mail(subject="Abierto del Valle", text="Adjunto el cuadro y el PGN.").to(MARTA)

    assert reply.text.startswith("El mensaje llegó sin archivos adjuntos.\nNo reserva fecha")


def test_a_link_to_a_cloud_drive_is_named(federation):
    reply = federation.mail(subject="Torneo", text="Ahí va: https://drive.google.com/file/d/abc/view").to(
        MARTA
    )

    assert (
        "https://drive.google.com/file/d/abc/view" in reply.text and "los enlaces no se abren" in reply.text
    )


def test_a_report_under_a_subject_that_begins_like_a_command_is_a_report(federation):
    assert (
        federation.mail(files=FILES, subject="Elo nacional: torneo de Cali").to(MARTA).verdict == "accepted"
    )


def test_a_strangers_report_goes_to_an_officer(federation):
    sent = federation.mail(STRANGER, FILES)

    assert (federation.codes(), set(sent.recipients)) == (["sender.unregistered"], {STRANGER, OLGA, OSCAR})


def test_a_bounce_of_our_reply_reaches_the_officers(federation):
    verdict = federation.mail(files=FILES).to(MARTA)
    bounce = (
        "From: MAILER-DAEMON@correo.example\nSubject: Undelivered Mail Returned to Sender\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n'
        "--b\nContent-Type: text/plain\n\nNo such user.\n"
        f"--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; correo.example\n\n"
        f"Final-Recipient: rfc822; {MARTA}\nAction: failed\nStatus: 5.1.1\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {verdict.message_id}\n\n--b--\n"
    )

    sent = federation.deliver(bounce.encode())

    assert set(sent.recipients) == {OLGA, OSCAR} and MARTA in sent.to(OLGA).text


def test_a_message_that_the_desk_fails_on_is_parked_and_can_be_taken_up_with_its_date(
    federation, monkeypatch
):
    with monkeypatch.context() as broken:
        broken.setattr(intake, "handle", lambda *_: 1 / 0)
        sent = federation.mail(files=FILES)
    assert "Queda guardado con su hora de envío" in sent.to(MARTA).text

    released = federation.at("2026-10-20 12:00").mail(OLGA, subject=sent.to(OLGA).button("Procesarlo"))

    assert released.to(MARTA).verdict == "accepted"


def test_files_from_a_chat_that_is_not_linked_keep_their_date_until_it_is(federation):
    assert "/vincular" in federation.chat(41, files=FILES).to(41).text

    code = federation.at("2026-10-20 12:00").chat(41, f"/vincular {MARTA}").to(MARTA).text.split()[3]
    linked, verdict = [out for out in federation.chat(41, code) if out.to == 41]

    assert "vinculado" in linked.text and verdict.verdict == "accepted"


def test_an_objection_is_known_however_its_subject_goes_on(federation):
    sent = federation.mail(STRANGER, subject="Objeción al listado", text="Falta mi torneo de agosto.")

    assert "OB-1" in sent.to(STRANGER).text

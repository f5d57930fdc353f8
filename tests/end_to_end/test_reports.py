import asyncio
import signal
import sys
from email import message_from_bytes

import pytest

from bot.demo.letters import letter
from tests.federation import MARTA, OLGA, PLAYERS, SECRETARY, a_receipt, a_tournament, bogota, files_of
from tests.online import text_of, to


async def test_a_mailed_report_is_answered_in_its_thread_with_a_copy_to_the_secretary(online):
    report = letter(MARTA, subject="Abierto del Valle", files=files_of(a_tournament()))
    async with online.service():
        await online.mail.deliver(report)
        reply = await online.mail.next_mail()

    mail = reply.message
    assert reply.recipients == (MARTA, SECRETARY)
    assert (mail["X-Escalafon-Case"], mail["X-Escalafon-Verdict"]) == ("2026-0001", "accepted")
    assert mail["In-Reply-To"] == message_from_bytes(report)["Message-ID"]
    assert mail["Subject"] == "Re: Abierto del Valle"
    assert text_of(reply).splitlines()[:3] == [
        "✅ Aceptado: «Abierto Ficticio del Valle» entra al Elo nacional. Radicado 2026-0001.",
        "El reporte está completo y dentro del plazo.",
        "No tiene que hacer nada más.",
    ]
    assert "hasta el miércoles 7 de octubre de 2026" in text_of(reply)
    html = mail.get_body(("html",)).get_content()
    assert all(player.name in text_of(reply) and player.name in html for player in PLAYERS[:12])


async def test_a_large_receipt_reaches_the_secretary_whole(online):
    files = files_of(a_tournament())
    files["recibo.pdf"] += b"%" + b"relleno " * 250_000
    async with online.service():
        await online.mail.deliver(letter(MARTA, files=files))
        reply = await online.mail.next_mail()

    assert {
        each.get_filename(): each.get_payload(decode=True) for each in reply.message.iter_attachments()
    } == files


async def test_mail_that_waited_through_an_outage_is_not_fined(online, clock):
    await online.mail.deliver(letter(MARTA, files=files_of(a_tournament())), folder="Junk")
    clock.move_to(bogota("2026-10-20 08:00"))

    async with online.service():
        reply = await online.mail.next_mail()

    assert reply.message["X-Escalafon-Verdict"] == "accepted"
    assert "enviado el lunes 5 de octubre de 2026, 09:00" in text_of(reply)


async def test_a_late_report_is_accepted_once_the_fine_comes_by_the_other_channel(online, clock):
    clock.move_to(bogota("2026-10-08 00:01"))
    async with online.service():
        marta = await online.linked(MARTA, 41)
        await online.mail.deliver(letter(MARTA, files=files_of(a_tournament())))
        fined = await online.mail.next_mail()
        marta.send_file("multa.pdf", a_receipt(437_726))
        settled = await marta.next_message()

    assert fined.message["X-Escalafon-Verdict"] == "incomplete"
    assert "$437.726" in text_of(fined).splitlines()[1]
    assert settled.text.startswith("✅ Aceptado")


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
async def test_an_album_gets_one_verdict_and_the_secretary_gets_its_files(online, order):
    files = list(files_of(a_tournament()).items())
    async with online.service():
        marta = await online.linked(MARTA, 41)
        marta.send_album(dict(files[index] for index in order))
        verdict = await marta.next_message()
        copy = await online.mail.next_mail(to(SECRETARY))

    assert verdict.text.startswith("✅ Aceptado")
    assert marta.received[-1] == verdict
    assert {
        part.get_filename(): part.get_payload(decode=True) for part in copy.message.iter_attachments()
    } == dict(files)


async def test_a_draft_survives_a_restart_and_a_file_that_is_too_large(online):
    files = files_of(a_tournament())
    async with online.service():
        marta = await online.linked(MARTA, 41)
        marta.send_file("cuadro.trf", files["cuadro.trf"])
        assert "✅ Cuadro del torneo (TRF)\n⬜ Partidas (PGN)" in (await marta.next_message()).text
        marta.send_file("todo.pgn", b"x", size=27 * 1024 * 1024)
        refusal = (await marta.next_message()).text
    async with online.service():
        marta.send_file("partidas.pgn", files["partidas.pgn"])
        assert "✅ Partidas (PGN)\n⬜ Recibo" in (await marta.next_message()).text
        marta.send_file("recibo.pdf", files["recibo.pdf"])
        verdict = await marta.next_message()

    assert "20 MB" in refusal and "elo@federacion.example" in refusal and "✅ Cuadro" in refusal
    assert verdict.text.startswith("✅ Aceptado")


async def test_editing_a_caption_files_nothing_twice(online):
    files = files_of(a_tournament())
    async with online.service():
        marta = await online.linked(MARTA, 41)
        *_, last = marta.send_album(files, caption="liga: Vale")
        await marta.next_message()
        marta.edit(last, "liga: Valle")
        again = await marta.next_message()

    assert "nada se computa dos veces" in again.text
    assert len((await online.cli("cases", "--json")).json["cases"]) == 1


async def test_elo_answers_by_chat_by_edit_in_a_group_and_by_mail_subject(online):
    player, member = online.telegram.person(7, "Ana"), online.telegram.person(7, "Ana", group=-100)
    async with online.service():
        typed = player.say("/elo 12")
        nobody = await player.next_message()
        player.edit(typed, "/elo 1001")
        by_id = await player.next_message()
        member.say("buenos días")
        member.say(f"/elo@{online.telegram.username} rojas pena")
        by_name = await member.next_message()
        await online.mail.deliver(letter("ana@correo.example", subject="elo rojas pena", verified=False))
        by_mail = await online.mail.next_mail()

    assert "Rojas" not in nobody.text
    for answer in (by_id.text, by_name.text, text_of(by_mail)):
        assert "Rojas Peña, Ana" in answer and "1850" in answer


async def test_an_officer_decides_by_button_and_the_arbiter_hears_by_mail(online):
    async with online.service():
        olga = await online.linked(OLGA, 42)
        await online.mail.deliver(letter(MARTA, files=files_of(a_tournament(arbiter="Luis Otro Árbitro"))))
        waiting = await online.mail.next_mail(to(MARTA))
        olga.press(await olga.next_message(), "Aceptar")
        await olga.next_message()
        olga.say("Marta lo reemplazó")
        decided = await online.mail.next_mail(to(MARTA))

    assert waiting.message["X-Escalafon-Verdict"] == "review"
    assert decided.message["X-Escalafon-Verdict"] == "accepted"
    assert decided.message["In-Reply-To"] == waiting.message["In-Reply-To"]
    assert "Marta lo reemplazó" in text_of(decided)


async def test_the_serve_command_answers_and_stops_cleanly_on_sigterm(online):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "serve", "--data", str(online.data), stderr=asyncio.subprocess.PIPE
    )
    try:
        await online.mail.deliver(letter(MARTA, files=files_of(a_tournament())))
        reply = await online.mail.next_mail(lambda mail: mail.message["X-Escalafon-Verdict"], seconds=60)
        process.send_signal(signal.SIGTERM)
        _, log = await asyncio.wait_for(process.communicate(), 30)
    finally:
        if process.returncode is None:
            process.kill()

    assert reply.message["X-Escalafon-Verdict"] == "accepted"
    assert process.returncode == 0
    assert b"Traceback" not in log and online.telegram.token.encode() not in log

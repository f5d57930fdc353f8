import resource
import sqlite3
from contextlib import closing

import pytest
import trustme

from bot.desk import post
from bot.messages.reply import plain
from storage.cases import Case
from storage.database import DATABASE_FILE
from storage.outbox import Outgoing
from tests.federation import MARTA, OLGA, PEDRO, SECRETARY
from tests.mail.proxy import Proxy
from tests.online import text_of
from tests.servers.stage import NO_SWEEP, SENT, drained, heard, tournament_files, until

pytestmark = [pytest.mark.servers, pytest.mark.timeout(900)]

QUICK_POLL = ("set", "bot.service.POLL_SECONDS", 1)


async def is_accepted(stage, report):
    return (await stage.reply_to(report)).message["X-Escalafon-Verdict"] == "accepted"


async def questions_are_answered(stage):
    player = stage.telegram.person(7, "Ana")
    before = len(player.received)
    player.say("/elo 1001")
    await until(lambda: len(player.received) > before)
    return "Rojas Peña, Ana" in player.received[-1].text


async def test_imap_drops_hangs_and_changes_uidvalidity(stage, dovecot):
    async with Proxy(stage.mail.imap) as proxy:
        impatient = ("set", "mail.imap_connection.SILENCE_SECONDS", 5)
        served = await stage.serve(QUICK_POLL, impatient, ESCALAFON_IMAP__PORT=str(proxy.account.port))
        reports = [await stage.report()]
        assert await is_accepted(stage, reports[-1])

        for fault in ("down", "hung"):
            setattr(proxy, fault, True)
            if proxy.down:
                proxy.drop()
            await served.says("Watching the mailbox failed", served.log.count("mailbox failed") + 2)
            reports.append(await stage.report())
            assert await questions_are_answered(stage)
            setattr(proxy, fault, False)
            assert await is_accepted(stage, reports[-1])

        dovecot.stop()
        dovecot.renumber(stage.mail.imap)
        dovecot.start()
        reports.append(await stage.report())
        assert await is_accepted(stage, reports[-1])
        await drained(stage)
        await served.stop()

    assert [len(stage.replies_to(report)) for report in reports] == [1, 1, 1, 1]
    assert stage.count(Case) == 4


async def test_a_refused_password_alarms_officers_by_chat_and_mends_by_itself(stage, dovecot):
    olga = stage.chat_of(OLGA, 42)
    report = await stage.report()
    with dovecot.refusing(stage.mail.imap):
        served = await stage.serve(QUICK_POLL, NO_SWEEP)
        await until(lambda: olga.received)
        assert await questions_are_answered(stage)

    assert await is_accepted(stage, report)
    await served.stop()
    assert "La clave fue rechazada" in olga.received[0].text
    assert stage.mail.imap.password not in served.log


async def test_a_mail_server_with_another_authoritys_certificate_gets_no_login(stage, tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    await stage.report()

    served = await stage.serve(ESCALAFON_IMAP__CA_FILE=str(tmp_path / "other.pem"))
    await served.says("CERTIFICATE_VERIFY_FAILED")
    await served.stop()

    assert stage.count(Case) == 0


async def test_smtp_defers_refuses_and_turns_down_one_recipient(stage):
    olga, script = stage.chat_of(OLGA, 42), stage.mail.script
    script.sender += ["421 Closing", "550 Sender address rejected"]
    script.data += ["451 Try later"]
    in_order = [await stage.report() for _ in range(3)]
    served = await stage.serve(NO_SWEEP)
    await stage.reply_to(in_order[-1])
    assert [mail.message["In-Reply-To"] for mail in stage.mail.sent] == [each.message_id for each in in_order]

    script.recipients[SECRETARY] = "452 Mailbox full"
    first, second = await stage.report(), await stage.report()
    assert (await stage.reply_to(second)).recipients == (MARTA,)
    script.recipients.clear()
    await drained(stage)
    assert [mail.recipients for mail in stage.replies_to(first)] == [(MARTA,), (SECRETARY,)]

    script.recipients[PEDRO] = "550 No such user"
    refused = await stage.report(PEDRO, arbiter="Pedro Lozano Gil")
    assert (await stage.reply_to(refused)).recipients == (SECRETARY,)
    await heard(olga, f"Iba para {PEDRO}")

    await drained(stage)  # or the notice to the other officer could meet the refusal
    script.data += ["554 Looks like spam"]
    await stage.report()
    assert await is_accepted(stage, await stage.report())
    await heard(olga, f"Iba para {MARTA}")
    await served.stop()


async def test_telegram_answers_429_409_403_and_5xx(stage):
    marta = stage.chat_of(MARTA, 41)
    for status in (429, 409, 502):
        stage.telegram.fail("getUpdates", status)
    stage.telegram.fail("download", 500)
    for status in (429, 500):
        stage.telegram.fail("sendMessage", status)
    for number in (100, 101):
        marta.send_album(tournament_files(number), at=SENT)

    served = await stage.serve(NO_SWEEP)
    assert await is_accepted(stage, await stage.report(PEDRO, arbiter="Pedro Lozano Gil"))
    await heard(marta, "Abierto Ficticio 101")
    assert [message.text.split("»")[0] for message in marta.received] == [
        "✅ Aceptado: «Abierto Ficticio 100",
        "✅ Aceptado: «Abierto Ficticio 101",
    ]

    marta.send_album(tournament_files(102), at=SENT)
    marta.block()
    await until(lambda: any(mail.recipients == (MARTA,) for mail in stage.mail.sent))
    await served.stop()
    assert "Abierto Ficticio 102" in text_of(next(m for m in stage.mail.sent if m.recipients == (MARTA,)))


async def test_a_row_that_cannot_be_rendered_blocks_neither_outbox(stage):
    marta = stage.chat_of(MARTA, 41)
    with stage.desk.writing() as work:
        for broken in (post.mail(work, MARTA, plain("Roto")), post.chat(work, 43, plain("Roto"))):
            broken.reply = broken.reply | {"blocks": [{"kind": "unknown"}]}
        post.mail(work, MARTA, plain("Sano"))
        post.chat(work, 41, plain("Sano"))

    await stage.serve(NO_SWEEP)
    await heard(marta, "Sano")
    await until(lambda: any("Sano" in text_of(mail) for mail in stage.mail.sent))
    await until(lambda: any("no se pudo entregar" in text_of(mail) for mail in stage.mail.sent))


async def test_a_full_disk_loses_nothing_and_repeats_no_reply(stage):
    marta = stage.chat_of(MARTA, 41)
    stage.mail.script.recipients |= dict.fromkeys((MARTA, SECRETARY), "451 Try later")
    served = await stage.serve(QUICK_POLL, NO_SWEEP)
    before = await stage.report()
    await until(lambda: stage.count(Outgoing, Outgoing.attempts > 0))

    # Every write to a file now fails, as on a full disk.
    resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    stage.mail.script.recipients.clear()
    during = await stage.report()
    await served.says("mail could not be kept", times=3)
    await served.says("Recording a sent message failed")
    assert await questions_are_answered(stage)
    marta.send_album(tournament_files(100), at=SENT)
    await served.says("Watching Telegram failed")
    resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    assert await is_accepted(stage, during)
    await heard(marta, "Aceptado")
    await drained(stage)
    await served.stop()
    assert (len(stage.replies_to(before)), len(stage.replies_to(during)), stage.count(Case)) == (1, 1, 3)


async def test_while_a_command_holds_the_database_questions_are_answered_and_reports_wait(stage):
    served = await stage.serve(QUICK_POLL, ("set", "storage.database.BUSY_SECONDS", 1))
    await served.says("is serving")
    with closing(sqlite3.connect(stage.data / DATABASE_FILE, timeout=60)) as command:
        command.execute("BEGIN IMMEDIATE")
        report = await stage.report()
        await served.says("mail could not be kept: database is locked")
        assert await questions_are_answered(stage)

    assert await is_accepted(stage, report)
    await served.stop()
    assert await stage.sent_time("2026-0001") == "2026-10-05T09:00:00-05:00"


@pytest.mark.parametrize("fault", ["kill before", "hang"])
async def test_a_worker_that_dies_or_hangs_on_a_file_costs_only_that_file(stage, fault):
    poisoned = await stage.report(extra={"veneno.txt": b"fictional"})
    other = await stage.report(PEDRO, arbiter="Pedro Lozano Gil")

    await stage.serve(
        (fault, "bot.files.reading.read_file", "veneno.txt"),
        ("set", "bot.files.limits.MAX_SECONDS_PER_FILE", 20),
    )

    assert await is_accepted(stage, other)
    assert "veneno.txt" in text_of(await stage.reply_to(poisoned))
    assert await is_accepted(stage, await stage.report())

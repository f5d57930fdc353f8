import random
import signal

import pytest

from storage.cases import Case
from storage.inbox import Message
from tests.federation import MARTA, OLGA, PEDRO
from tests.online import text_of
from tests.servers.stage import NO_SWEEP, SENT, assert_answered_once, drained, heard, tournament_files, until

pytestmark = [pytest.mark.servers, pytest.mark.timeout(900)]

# Where the service dies, and then how many messages are stored, cases opened and replies out.
STEPS_OF_A_MAIL = [
    ("kill after", "mail.imap_connection.Connection.download", (0, 0, 0)),
    ("kill after", "bot.desk.arrivals.store_mail", (0, 0, 0)),
    ("kill before", "bot.tasks.deciding.read", (1, 0, 0)),
    ("kill after", "bot.tasks.deciding.read", (1, 0, 0)),
    ("kill after", "bot.desk.intake.handle", (1, 0, 0)),
    ("kill before", "mail.smtp.Sender.send", (1, 1, 0)),
    ("kill after", "mail.smtp.Sender.send", (1, 1, 1)),
    ("kill after", "bot.tasks.postman._record", (1, 1, 2)),
    ("kill after", "bot.tasks.postman.Postman._send", (1, 1, 3)),
]
STEPS_OF_AN_ALBUM = [
    ("kill before", "bot.desk.arrivals.store_chat", (0, 0, 0)),
    ("kill after", "bot.desk.arrivals.store_chat", (0, 0, 0)),
    ("kill after", "bot.chat.polling.Poller._poll", (3, 0, 0)),
    ("kill after", "bot.tasks.deciding.read", (3, 0, 0)),
    ("kill after", "bot.desk.intake.handle", (3, 0, 0)),
    ("kill before", "telegram.Bot.send_message", (3, 1, 0)),
    ("kill after", "telegram.Bot.send_message", (3, 1, 1)),
]


async def test_a_mailed_report_outlives_a_kill_at_every_step(stage):
    report = await stage.report()
    for when, step, expected in STEPS_OF_A_MAIL:
        served = await stage.serve(NO_SWEEP, (when, step))
        assert await served.ended() == -signal.SIGKILL
        assert (stage.count(Message), stage.count(Case), len(stage.replies_to(report))) == expected, step

    served = await stage.serve()
    await stage.reply_to(await stage.report())
    await served.stop()

    replies = [mail.message for mail in stage.replies_to(report)]
    assert len(replies) == 3, "only the two kills between acceptance and commit repeat it"
    assert len({reply["Message-ID"] for reply in replies}) == 1
    assert (replies[0]["X-Escalafon-Case"], replies[0]["X-Escalafon-Verdict"]) == ("2026-0001", "accepted")
    assert await stage.sent_time("2026-0001") == "2026-10-05T09:00:00-05:00"
    assert stage.count(Case) == 2


async def test_an_album_outlives_a_kill_at_every_step(stage):
    marta = stage.chat_of(MARTA, 41)
    marta.send_album(tournament_files(), at=SENT)

    def verdicts():
        return [message for message in marta.received if message.text.startswith("✅ Aceptado")]

    for when, step, expected in STEPS_OF_AN_ALBUM:
        served = await stage.serve(NO_SWEEP, (when, step))
        assert await served.ended() == -signal.SIGKILL
        assert (stage.count(Message), stage.count(Case), len(verdicts())) == expected, step

    served = await stage.serve()
    await drained(stage)
    await served.stop()

    assert len(verdicts()) == 2, "only the kill between acceptance and commit repeats it"
    assert stage.count(Case) == 1
    assert await stage.sent_time("2026-0001") == "2026-10-05T09:00:00-05:00"


async def test_200_reports_outlive_kills_at_random(stage):
    chance = random.Random(2006)
    reports = [await stage.report() for _ in range(200)]
    moments = [
        (Message, chance.randrange(1, 200)),
        *((Case, at) for at in sorted(chance.sample(range(200), 6))),
    ]
    for table, count in moments:
        served = await stage.serve()
        await served.says("is serving")
        await until(lambda: stage.count(table) >= count)  # noqa: B023
        await served.kill()

    served = await stage.serve()
    await served.says("is serving")
    await until(lambda: stage.count(Case) >= 200)
    await drained(stage)
    await served.stop()

    assert_answered_once(stage, reports, repeats=len(moments))


async def test_a_message_that_kills_the_service_is_parked_and_the_others_go_on(stage):
    olga = stage.chat_of(OLGA, 42)
    poison = await stage.report(subject="Veneno")
    others = [await stage.report(), await stage.report(PEDRO, arbiter="Pedro Lozano Gil")]

    deaths = 0
    while True:
        served = await stage.serve(("kill before", "bot.desk.intake.handle", "Veneno"))
        await until(lambda: served.process.returncode or stage.replies_to(poison))  # noqa: B023
        if served.process.returncode is None:
            break
        deaths += 1
        assert deaths <= 7

    assert "No tiene que reenviarlo" in text_of(await stage.reply_to(poison))
    for report in others:
        assert (await stage.reply_to(report)).message["X-Escalafon-Verdict"] == "accepted"
    await heard(olga, "No se pudo procesar un mensaje")

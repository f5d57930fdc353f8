import asyncio
from contextlib import closing

from sqlmodel import select

from bot import jobs
from bot.desk.channels import NEVER, read_up_to
from bot.desk.work import Desk
from bot.settings import load_settings
from storage.outbox import Outgoing, Progress
from tests.federation import MARTA, PEDRO
from tests.online import text_of
from tests.reminders import HEADER, register


async def outbox_when_drained(desk):
    while True:
        rows = await desk.read(
            lambda work: work.db.exec(select(Outgoing.address, Outgoing.progress, Outgoing.reply)).all()
        )
        if all(progress != Progress.WAITING for _, progress, _ in rows):
            return rows
        await asyncio.sleep(0.05)


async def test_a_reminder_goes_by_mail_and_telegram_and_a_blocked_bot_adds_no_second_mail(online):
    with closing(Desk(load_settings(online.data))) as desk:
        async with online.service():
            marta, pedro = await online.linked(MARTA, 11), await online.linked(PEDRO, 12)
            pedro.block()
            for arbiter in (MARTA, PEDRO):
                await asyncio.to_thread(register, desk, end="2026-10-04", arbiter=arbiter)
            while await desk.read(read_up_to) == NEVER:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            await jobs.sweep(desk)

            mails = [await online.mail.next_mail(lambda each: HEADER in each.message) for _ in range(2)]
            assert sorted(mail.recipients for mail in mails) == [(MARTA,), (PEDRO,)]
            assert "a más tardar el miércoles 7 de octubre de 2026" in text_of(mails[0])
            assert (await marta.next_message()).text.startswith("Envíe el reporte de «Abierto Ficticio»")
            rows = await outbox_when_drained(desk)

    mailed = [address for address, _, reply in rows if address and HEADER in reply["headers"]]
    assert sorted(mailed) == [MARTA, PEDRO]

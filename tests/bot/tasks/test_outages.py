import asyncio
from datetime import UTC, datetime, timedelta

from bot.demo.letters import letter
from bot.desk.channels import CaughtUp
from storage.inbox import Channel
from tests.federation import MARTA, OLGA, PEDRO
from tests.online import to


def test_a_day_and_more_without_telegram_asks_linked_arbiters_to_send_again(federation_with):
    federation = federation_with(telegram={"token": "1:fictional"})
    marta, start = federation.link(MARTA, 41), datetime.now(UTC)

    def sent_after(hours):
        federation.clock.move_to(start + timedelta(hours=hours))
        asyncio.run(CaughtUp(federation.desk, Channel.TELEGRAM).note(datetime.now(UTC)))
        asyncio.run(federation.desk.write(lambda _: None))  # waits its turn behind the mark's write
        return federation.settle().recipients

    assert sent_after(0) == sent_after(23) == []
    assert {marta, OLGA} <= set(sent_after(48))


async def test_a_mail_on_which_the_server_hangs_up_does_not_keep_others_waiting(online):
    class HangsUpOnMarta(dict):
        def __contains__(self, address):
            if address == MARTA:
                online.mail.drop_smtp_connections()
            return False

    online.mail.script.recipients = HangsUpOnMarta()
    for sender in (MARTA, PEDRO):
        await online.mail.deliver(letter(sender, subject="/elo 1001"))

    async with online.service():
        first = await online.mail.next_mail(seconds=60)
        online.mail.script.recipients = {}
        await online.mail.next_mail(to(MARTA), seconds=60)

    assert first.recipients == (PEDRO,)

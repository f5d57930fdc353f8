"""The service, from the mailbox to the SMTP server."""

import asyncio
import itertools
from statistics import median
from time import perf_counter

from bot.demo.letters import letter
from tests.benchmarks import questions
from tests.benchmarks.federation import ARBITER, ARBITERS, register, report
from tests.benchmarks.figures import Figure, duration, within
from tests.benchmarks.stage import outage, served

REPORTS, BACKLOG = 11, 500
MESSAGES_A_ROUND, ROUNDS = 1_000, 10
MOST_MEGABYTES, FLAT = 250, 1.1

_strangers = (f"jugador{number}@correo.example" for number in itertools.count())


def _accepted(replies):
    count = sum(reply.message["X-Escalafon-Verdict"] == "accepted" for reply in replies)
    return f"({count} of {len(replies)} accepted)"


async def mail():
    async with served() as stage:
        senders = list(ARBITERS)[:REPORTS]
        times, replies = zip(
            *[await stage.write(sender, files=report(100, 7, sender)) for sender in senders], strict=True
        )
        what = "mail to its reply: 100 players, 7 rounds, median"
        yield within(what, median(times), 1, _accepted(replies))
        for players, rounds in ((12, 5), (1_000, 9)):
            seconds, reply = await stage.write(ARBITER, files=report(players, rounds))
            yield Figure(
                f"mail: a report of {players:,} players", f"{duration(seconds)} {_accepted([reply])}"
            )
        for text in ("/elo {id}", "/historial {id}", "/calculo {id}", "/top", "/lista"):
            first, later = [
                (await stage.write(next(_strangers), text.format(id=player.id)))[0]
                for player in register()[:2]
            ]
            yield Figure(
                f"mail: `{text.format(id='ID')}`", f"{duration(later)}; the first time {duration(first)}"
            )


async def backlog():
    """One arbiter sent half of the reports."""
    async with outage() as stage:
        others = itertools.cycle(ARBITERS)
        for at in range(BACKLOG):
            sender = next(others) if at % 2 else ARBITER
            await stage.mail.deliver(letter(sender, subject="Reporte", files=report(30, 5, sender)))
        began = perf_counter()
        async with stage.serving():
            replies = [await stage.reply_to(*ARBITERS) for _ in range(BACKLOG)]
    what = f"a backlog of {BACKLOG} reports, from start-up to the last reply"
    yield within(what, replies[-1].at - began, 60, _accepted(replies))


async def _a_thousand_messages(stage, seed):
    """Five reports and fifteen questions by mail, and the rest by chat."""
    for sender in list(ARBITERS)[5 * seed : 5 * seed + 5]:
        await stage.write(sender, files=report(30, 5, sender))
    for text in questions.by_id(15, seed):
        await stage.write(next(_strangers), text)
    ids = questions.by_id(600, seed)
    texts = ["/top", "/ayuda", *ids, *questions.by_name(MESSAGES_A_ROUND - 652, seed)]
    texts += [text.replace("elo", other) for text in ids[:15] for other in ("historial", "calculo")]
    for at in range(0, len(texts), 20):
        await asyncio.gather(*map(stage.ask, texts[at : at + 20]))


async def memory():
    async with served() as stage:
        sizes = [stage.megabytes()]
        for seed in range(ROUNDS):
            await _a_thousand_messages(stage, seed)
            if seed in (0, ROUNDS - 1):
                await stage.rest()
                sizes.append(stage.megabytes())
    (idle, idle_rss), (warm, _), (last, last_rss) = sizes
    limit = f"{MOST_MEGABYTES} MB or less"
    yield Figure(
        "the idle service with its workers",
        f"{idle:.0f} MB (RSS {idle_rss:.0f})",
        limit,
        idle <= MOST_MEGABYTES,
    )
    yield Figure(
        "the same, after 1,000 and 10,000 messages",
        f"{warm:.0f} and {last:.0f} MB (RSS {last_rss:.0f})",
        f"{limit}, and within a tenth",
        last <= min(MOST_MEGABYTES, FLAT * warm),
    )

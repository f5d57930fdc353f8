"""The service, through the stand-in Telegram server."""

import asyncio
import itertools
from statistics import median
from time import perf_counter

from bot.demo.people import players_csv
from bot.demo.telegram_server import TelegramServer
from tests.benchmarks import questions
from tests.benchmarks.federation import ARBITER, HELD, register, report
from tests.benchmarks.figures import Figure, at_most_times, duration, percentile, within
from tests.benchmarks.stage import PATIENCE, round_trip, running, served, stranger
from tests.federation import OLGA

QUESTIONS, WARM_UP = 1_000, 20
BREATH = 0.003  # so that a bot is waiting again when the next question comes
UNDER_LOAD_EVERY = 0.02


async def _trip(telegram, text):
    await asyncio.sleep(BREATH)
    seconds, answer = await round_trip(stranger(telegram), text)
    assert answer.text
    return seconds


async def elo():
    async with (
        served() as stage,
        TelegramServer() as other,
        running("-m", "tests.benchmarks.echo_bot", other.url, other.token),
    ):
        trips = [
            (await _trip(stage.telegram, id), await _trip(other, id), await _trip(stage.telegram, name))
            for id, name in zip(
                questions.by_id(WARM_UP + QUESTIONS), questions.by_name(WARM_UP + QUESTIONS), strict=True
            )
        ]
    ids, echoes, names = zip(*trips[WARM_UP:], strict=True)
    for kind, times, limit in (("ID", ids, 0.005), ("name", names, 0.02)):
        detail = f"(median {duration(median(times))}; the echo's p99 is {duration(percentile(echoes, 0.99))})"
        yield within(f"`/elo` by {kind}, p99 of the round trip", percentile(times, 0.99), limit, detail)
    yield at_most_times("`/elo` by ID, median round trip", median(ids), median(echoes), 1.5, "a bare echo")


async def _slowest_during(stage, what, work):
    """Questions keep their pace, whether or not the earlier ones have been answered."""
    texts = itertools.chain.from_iterable(zip(questions.by_id(5_000), questions.by_name(5_000), strict=True))
    began, task, asked = perf_counter(), asyncio.ensure_future(work), []
    while not task.done():
        asked.append(asyncio.create_task(stage.ask(next(texts))))
        await asyncio.sleep(UNDER_LOAD_EVERY)
    await task
    times = [seconds for seconds, _ in await asyncio.gather(*asked)]
    detail = f"({len(times):,} questions in {duration(perf_counter() - began)})"
    return within(f"slowest `/elo` while {what}", max(times), 0.1, detail)


async def load():
    files = report(1_000, 9)
    async with served() as stage:
        yield await _slowest_during(
            stage, "a 1,000-player report is checked", stage.write(ARBITER, files=files)
        )
        stage.chat_of(OLGA).say(f"/publicar {HELD.name} definitivo forzar")
        announced = stage.mail.next_mail(
            lambda sent: HELD.name.encode() in sent.raw and b".xlsx" in sent.raw, PATIENCE
        )
        yield await _slowest_during(stage, "a list is published and mailed", announced)


async def _send(person, files, caption=None):
    began = perf_counter()
    person.send_album(files, caption)
    return (await person.next_message(PATIENCE)).at - began


async def chat():
    async with served() as stage:
        for texts, address in (
            (questions.OF_PLAYERS, None),
            (["/estado"], ARBITER),
            (questions.OF_OFFICERS, OLGA),
        ):
            for text in texts:
                first, *later = [
                    (await round_trip(stage.chat_of(address), text.format(id=player.id)))[0]
                    for player in register()[100:104]
                ]
                figure = f"{duration(median(later))}; the first time {duration(first)}"
                yield Figure(f"chat: `{text.format(id='ID')}`", figure)
        for players, rounds in ((30, 5), (300, 9)):
            roster = {"inscritos.csv": players_csv(register()[500 : 500 + players])}
            for what, files, caption in (
                ("`/nomina`", roster, "/nomina"),
                ("`/revisar`", report(players, rounds), "/revisar"),
                ("a report", report(players, rounds), None),
            ):
                person = stage.chat_of(ARBITER)
                yield Figure(
                    f"chat: {what}, {players} players", duration(await _send(person, files, caption))
                )

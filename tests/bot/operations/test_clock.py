"""One run with the clock a year ahead."""

import asyncio
from datetime import timedelta

from bot import jobs
from bot.demo.letters import letter
from bot.desk import channels, post, strangers
from bot.desk.work import Desk
from bot.messages.reply import plain
from bot.operations import backups, watch
from bot.settings import load_settings
from storage import outbox, state
from tests.federation import MARTA, OLGA, a_tournament, bogota, files_of
from tests.lists import about_lists, published
from tests.online import to

AHEAD, RIGHT = "2027-10-05 09:00", "2026-10-05 09:30"
TELEGRAM = {"token": "1:fictional", "api_url": "http://127.0.0.1:1"}


def test_no_list_comes_out_and_the_cycle_goes_on_afterwards(federation):
    federation.sweep()

    assert "hoy es 5 de octubre de 2027" in about_lists(federation.at(AHEAD).sweep()).to(OLGA).text
    assert published(federation) == ["2026-Q4 provisional"]
    federation.at("2026-10-12 12:00").sweep()
    assert published(federation)[-1] == "2026-Q4 final"


async def test_a_reply_queued_then_goes_with_todays_date_and_blocks_no_other(online, clock):
    clock.move_to(bogota(AHEAD))
    desk = Desk(load_settings(online.data))
    await desk.write(lambda work: post.mail(work, MARTA, plain("Aviso del futuro")))
    desk.close()
    clock.move_to(bogota(RIGHT))

    async with online.service():
        await online.mail.deliver(letter(MARTA, files=files_of(a_tournament())))
        first, second = [await online.mail.next_mail(to(MARTA), 60) for _ in range(2)]

    assert (first.message["Subject"], first.message["Date"].datetime.year) == ("Aviso del futuro", 2026)
    assert second.message["X-Escalafon-Verdict"] == "accepted"


def test_a_channel_read_then_does_not_count_as_read(federation_with):
    federation = federation_with(telegram=TELEGRAM)
    with federation.at(AHEAD).desk.writing() as work:
        state.put(work.db, "caught_up.telegram", work.now.isoformat())

    federation.at(RIGHT).sweep()

    assert published(federation) == []
    with federation.desk.reading() as work:
        assert channels.read_up_to(work) == channels.NEVER


def test_marks_counts_and_outages_of_then_hold_nothing_back(federation_with):
    federation = federation_with(telegram=TELEGRAM)
    with federation.desk.writing() as work:
        outbox.first_time(work.db, "before", work.now)
    with federation.at(AHEAD).desk.writing() as work:
        outbox.first_time(work.db, "ahead", work.now)
        assert strangers.make_room(work, 7, strangers.CHAT_BYTES)
    federation.sweep()

    federation.at(RIGHT).sweep()

    with federation.desk.writing() as work:
        assert [outbox.first_time(work.db, key, work.now) for key in ("before", "ahead")] == [False, True]
        assert strangers.make_room(work, 7, 1)
        assert watch.outage_of(work, watch.TELEGRAM).since.startswith("2026-10-05")


def test_officers_are_reminded_of_a_case_that_was_decided_then(federation):
    federation.cli("list", "hold")
    sent = bogota("2026-10-05 09:00")
    files = files_of(a_tournament(arbiter="Pedro Lozano Gil"))
    assert (
        federation.at(AHEAD).deliver(letter(MARTA, files=files), arrived=sent).to(MARTA).verdict == "review"
    )
    federation.at(RIGHT).sweep()

    assert any("2026-0001" in out.text for out in federation.at("2026-10-08 09:00").sweep() if out.to == OLGA)


def test_backups_of_then_go_before_the_real_ones(federation_with):
    federation = federation_with(backups={"keep": 2})
    for moment in (AHEAD, RIGHT, "2026-10-06 09:00"):
        backups.make_daily(federation.at(moment).desk)

    kept = sorted(file.name for file in (federation.data / "backups").iterdir())
    assert kept == ["daily-2026-10-05.sqlite3", "daily-2026-10-06.sqlite3"]


async def test_the_sweep_goes_on_when_the_clock_is_set_back(online, clock, monkeypatch):
    sweeps = asyncio.Queue()
    monkeypatch.setattr(jobs, "_sweep_unless_stopped", sweeps.put)
    monkeypatch.setattr(jobs, "CLOCK_CHECK_SECONDS", 0.05)

    async with online.service(sweeps=True), asyncio.timeout(30):
        await sweeps.get()
        clock.shift(-timedelta(days=365))
        assert await sweeps.get()

"""The one sweep. What is due and what was done are rows, so a sweep that was missed costs nothing."""

import asyncio
import gc
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NoReturn

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.desk import confirmation, stuck, tidying
from bot.desk.players import commands as player_commands
from bot.desk.rulebook import rulebook_of
from bot.desk.work import Desk
from bot.operations import clock, replaced, watch
from bot.tasks.pace import surviving

SWEEP_SECONDS = 60
CLOCK_CHECK_SECONDS = 5


async def sweep(desk: Desk) -> None:
    first = (clock.bring_times_back, replaced.hide_newcomers_again)
    own = (stuck.report_unconfirmed, confirmation.ask_again, tidying.tidy, *watch.JOBS)
    for job in (*first, *own, *rulebook_of(desk.settings).jobs, *player_commands.JOBS):
        with surviving(f"The sweep's job {job.__name__}"):
            await desk.write(job)


async def _sweep_unless_stopped(desk: Desk) -> None:
    with suppress(asyncio.CancelledError):  # APScheduler cancels it at a stop, and would log that as a fault
        await sweep(desk)
        await desk.write(lambda _: gc.collect())  # here, between writers, no large report is in memory


def scheduler_for(desk: Desk) -> AsyncIOScheduler:
    scheduler = AsyncIOScheduler(timezone=UTC)
    # By default APScheduler drops a run that is a second late.
    timing = {"seconds": SWEEP_SECONDS, "next_run_time": datetime.now(UTC), "misfire_grace_time": None}
    scheduler.add_job(_sweep_unless_stopped, "interval", args=[desk], coalesce=True, **timing)
    return scheduler


async def follow_clock(scheduler: AsyncIOScheduler) -> NoReturn:
    """Sweep at once when the clock is set back. APScheduler would wait until it shows the old time again."""
    while True:
        await asyncio.sleep(CLOCK_CHECK_SECONDS)
        now = datetime.now(UTC)
        for job in scheduler.get_jobs():
            if job.next_run_time > now + timedelta(seconds=SWEEP_SECONDS):
                job.modify(next_run_time=now)

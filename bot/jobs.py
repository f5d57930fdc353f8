"""The one sweep. What is due and what was done are rows, so a sweep that was missed costs nothing."""

import logging
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.desk import stuck
from bot.desk.players import commands as player_commands
from bot.desk.rulebook import rulebook_of
from bot.desk.work import Desk

log = logging.getLogger(__name__)

SWEEP_SECONDS = 60


async def sweep(desk: Desk) -> None:
    for job in (stuck.report_unconfirmed, *rulebook_of(desk.settings).jobs, *player_commands.JOBS):
        try:
            await desk.write(job)
        except Exception:
            log.exception("The sweep's job %s failed, and runs again on the next", job.__name__)


def scheduler_for(desk: Desk) -> AsyncIOScheduler:
    scheduler = AsyncIOScheduler(timezone=UTC)
    # By default APScheduler drops a run that is a second late.
    timing = {"seconds": SWEEP_SECONDS, "next_run_time": datetime.now(UTC), "misfire_grace_time": None}
    scheduler.add_job(sweep, "interval", args=[desk], coalesce=True, **timing)
    return scheduler

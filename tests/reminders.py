"""Registered events and Ligas for tests of reminders, and the real scheduler under a moved clock."""

import asyncio
from datetime import date, timedelta

from apscheduler.events import EVENT_JOB_EXECUTED

from bot.desk.work import Desk
from bot.jobs import scheduler_for
from bot.settings import load_settings
from storage.events import Event
from storage.ligas import Liga, by_name
from tests.federation import MARTA, Sent

HEADER = "X-Escalafon-Reminder"
VALLE, META = "liga@valle.example", "liga@meta.example"


def register(desk, name="Abierto Ficticio", end="2026-10-11", arbiter=MARTA, **fields):
    """An event of three days. Returns its id."""
    last = date.fromisoformat(end)
    with desk.writing() as work:
        event = Event(
            name=name,
            arbiter=arbiter,
            start=last - timedelta(days=2),
            end=last,
            registered_by=arbiter,
            registered_at=work.now,
            **fields,
        )
        work.db.add(event)
        work.db.flush()
        return event.id


def change(desk, event_id, **fields):
    with desk.writing() as work:
        work.db.get_one(Event, event_id).sqlmodel_update(fields)


def add_liga(desk, name, *contacts):
    with desk.writing() as work:
        liga = by_name(work.db, name) or Liga(name=name)
        liga.contacts = list(contacts)
        work.db.add(liga)


def reminders_in(sent):
    return Sent(out for out in sent if HEADER in out.reply.headers)


def swept(federation, moment):
    return reminders_in(federation.at(moment).sweep())


def kinds(sent):
    return [(out.to, out.reply.headers[HEADER]) for out in sent]


class Running:
    """The service's own scheduler. It runs only while a test waits for it."""

    def __init__(self, federation):
        self._federation, self._runner, self._scheduler = federation, asyncio.Runner(), None

    def at(self, moment):
        """Move the clock, let the sweep that this makes due run, and give the reminders that it sent."""
        self._federation.at(moment)
        self._runner.run(self._sweep())
        return reminders_in(self._federation.settle())

    async def _sweep(self):
        self._done = asyncio.Event()
        if self._scheduler is None:
            self._scheduler = scheduler_for(self._federation.desk)
            self._scheduler.add_listener(lambda _: self._done.set(), EVENT_JOB_EXECUTED)
            self._scheduler.start()
        self._scheduler.wakeup()
        await asyncio.wait_for(self._done.wait(), 60)

    def stop(self):
        """The next `at` starts afresh, with nothing but the database."""
        if self._scheduler:
            self._scheduler.shutdown()
            self._runner.run(asyncio.sleep(0))
        self._scheduler = None
        self._federation.desk.close()
        self._federation.desk = Desk(load_settings(self._federation.data))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._runner.close()

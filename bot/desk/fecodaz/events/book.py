"""The book of events: the same for `/torneo` and for an import."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from bot.desk.requests import Asker
from bot.desk.work import Work
from core.fecodaz.event_names import name_key
from core.fecodaz.ligas import liga_key
from storage import events, ligas, people
from storage.events import Event

MOST_DAYS = 366


def dates_make_sense(start: date, end: date) -> bool:
    return 0 <= (end - start).days < MOST_DAYS


def last_day(event: Event) -> date:
    return event.end or event.start


def may_change(asker: Asker, event: Event) -> bool:
    return asker.is_officer or (bool(asker.address) and asker.address in (event.arbiter, event.registered_by))


class Book:
    def __init__(self, work: Work, signature: str) -> None:
        self._work, self._signature = work, signature
        self._ligas = {liga.key: liga.name for liga in ligas.all_ligas(work.db)}
        self._by_name: dict[str, list[Event]] = {}
        for event in events.where(work.db):
            self._by_name.setdefault(name_key(event.name), []).append(event)

    def namesakes(self, name: str) -> Sequence[Event]:
        return self._by_name.get(name_key(name), [])

    def same(self, values: Mapping[str, Any]) -> Event | None:
        """The same name on overlapping days, with the same arbiter or Liga: a club repeats a name every month."""
        liga = liga_key(self._liga_of(values) or "")
        fitting = [
            event
            for event in self.namesakes(values["name"])
            if event.start <= values["end"]
            and values["start"] <= last_day(event)
            and (event.arbiter == values["arbiter"] or (liga and liga == liga_key(event.liga or "")))
        ]
        return min(
            fitting, key=lambda each: (each.cancelled, each.arbiter != values["arbiter"]), default=None
        )

    def add(self, values: Mapping[str, Any]) -> Event:
        columns = {**values, "liga": self._liga_of(values)}
        event = Event(**columns, registered_by=self._signature, registered_at=self._work.now)
        self._work.db.add(event)
        self._work.db.flush()
        self._by_name.setdefault(name_key(event.name), []).append(event)
        return event

    def changes(self, event: Event, values: Mapping[str, Any]) -> dict[str, Any]:
        """Those of the values that the event does not hold yet."""
        changed = {key: value for key, value in values.items() if getattr(event, key) != value}
        if "liga" in changed:
            changed["liga"] = self._liga_of(changed)
            if liga_key(changed["liga"]) == liga_key(event.liga or ""):
                del changed["liga"]
        return changed

    def amend(self, event: Event, changes: Mapping[str, Any]) -> None:
        if changes:
            event.sqlmodel_update({**changes, "revision": event.revision + 1})
            self._work.db.add(event)

    def _liga_of(self, values: Mapping[str, Any]) -> str | None:
        """The one given, else the arbiter's, as the register spells it."""
        typed: str | None = values.get("liga")
        if typed is None and (arbiter := people.by_address(self._work.db, values["arbiter"])):
            typed = arbiter.liga
        return typed and self._ligas.get(liga_key(typed), typed)

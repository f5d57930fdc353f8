"""AEAC's events. Results name their event, so no two share a name."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.desk.aeac import ledger
from bot.desk.requests import Asker
from bot.desk.work import Work
from bot.messages.aeac import events as texts
from bot.messages.reply import Block, Bullets, Heading
from bot.sheets.columns import Doubtful
from core.aeac.categories import CATEGORIES
from core.name_parts import fold
from storage import aeac, events, news, people
from storage.events import Event
from storage.news import Topic


def name_key(name: str) -> str:
    return " ".join("".join(each if each.isalnum() else " " for each in fold(name)).split())


def may_change(asker: Asker, event: Event) -> bool:
    return asker.is_officer or (asker.is_arbiter and event.arbiter == asker.address)


def announce(work: Work, event: Event, before: Iterable[str] = ()) -> None:
    """One game moves a player's figures in the whole event."""
    games = aeac.of_event(work.db, event.id)
    if touched := {*before, *(seat.player_id for game in games for seat in game.seats if seat.player_id)}:
        news.add(work.db, work.now, Topic.EVENT, str(event.id), touched)


class Registry:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._by_name = {name_key(event.name): event for event in events.where(work.db)}

    def find(self, typed: str) -> Event | None:
        """By name or by number."""
        key = name_key(typed)
        return (
            self._work.db.get(Event, int(key))
            if key.isdecimal() and len(key) < 10
            else self._by_name.get(key)
        )

    def namesake(self, values: Mapping[str, Any]) -> Event | None:
        """The event that these details update. One that began in another year is another edition."""
        event = self.find(values["name"])
        if event and values.get("start", event.start).year != event.start.year:
            raise Doubtful("aeac.name_taken")
        return event

    def save(self, event: Event | None, values: Mapping[str, Any], by: str) -> tuple[Event, str]:
        """The event, and whether it was added, updated or unchanged. Raises Doubtful."""
        fields = {key: value for key, value in values.items() if key != "iccf"}
        before = event.model_dump() if event else {}
        whole = before | fields
        if self.find(whole["name"]) not in (None, event):
            raise Doubtful("aeac.name_taken")
        if whole.get("end") and whole["end"] < whole["start"]:
            raise Doubtful("aeac.ends_first")
        iccf = values.get("iccf", ledger.takes_foreigners(event) if event else False)
        fields["national"] = not (iccf or CATEGORIES[whole["kind"]].international)
        event = (
            event.sqlmodel_update(fields)
            if event
            else Event(**fields, registered_by=by, registered_at=self._work.now)
        )
        if event.model_dump() == before:
            return event, "unchanged"
        self._work.db.add(event)
        self._work.db.flush()
        self._by_name[name_key(event.name)] = event
        if before:
            announce(self._work, event)
        return event, "updated" if before else "added"


def list_warning(work: Work, held: Iterable[Event]) -> list[str]:
    first = next((each.in_force_from for each in ledger.timeline(work)), None)
    early = [f"«{event.name}»" for event in held if first and event.start < first]
    return [work.say(texts.NO_LIST_THEN, names=early)] if early else []


def warnings(work: Work, saved: list[Event]) -> list[str]:
    unknown = sorted({event.arbiter for event in saved if not people.by_address(work.db, event.arbiter)})
    return [*(work.say(texts.NOT_A_DIRECTOR, address=each) for each in unknown), *list_warning(work, saved)]


def valid_categories(work: Work) -> list[Block]:
    lines = [f"{key}: {work.say(texts.CATEGORIES[key])} · {each.rating}" for key, each in CATEGORIES.items()]
    return [Heading(work.say(texts.VALID_CATEGORIES)), Bullets(lines)]

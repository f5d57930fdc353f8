"""`/torneo` and `/estado`."""

from dataclasses import replace
from typing import Any

from sqlmodel import col

from bot.desk.aeac import ledger, registry, waiting
from bot.desk.aeac.answer import game_line
from bot.desk.aeac.sheets import EVENTS, typed_headings
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages.aeac import events as texts
from bot.messages.reply import Block, Bullets, Heading, Paragraph, Refusal, Reply, plain
from bot.sheets.columns import Doubtful
from bot.sheets.typed_fields import read_fields
from storage import aeac, events
from storage.aeac import PostalGame
from storage.events import Event

_COLUMNS = {column.key: column for column in EVENTS}


def _heading(work: Work, key: str) -> str:
    return _COLUMNS[key].headings[work.settings.language == "en"]


def _shown(work: Work, event: Event, title: str, *, with_games: bool, with_questions: bool = False) -> Reply:
    say, category = work.say, ledger.category_of(event)
    details = say(
        texts.DETAILS,
        id=event.id,
        category=say(texts.CATEGORIES[category.key]),
        iccf=" · ICCF" if ledger.takes_foreigners(event) else "",
        start=event.start,
        end=say(texts.ENDS, end=event.end) if event.end else "",
        rating=category.rating,
        director=event.arbiter,
    )
    blocks: list[Block] = [
        Paragraph(title, strong=True),
        Paragraph(details),
        *map(Paragraph, registry.warnings(work, [event])),
    ]
    if with_games:
        games = ledger.played(work, aeac.counted(work.db, col(PostalGame.event_id) == event.id))
        blocks += [
            Heading(say(texts.GAMES, count=len(games))),
            Bullets([game_line(say, each) for each in games]),
            *(waiting.of_event(work, event) if with_questions else ()),
        ]
    return Reply(
        title, blocks, data={"id": event.id, "name": event.name, "category": event.kind, "start": event.start}
    )


def _refusal(work: Work, doubt: Doubtful, value: str) -> Refusal:
    refusal = Refusal(work.say(texts.NOT_SAVED, fault=work.say(texts.FAULTS[doubt.code], value=value[:120])))
    if doubt.code == "aeac.category":
        refusal.reply = replace(
            refusal.reply, blocks=[*refusal.reply.blocks, *registry.valid_categories(work)]
        )
    return refusal


def _parsed(work: Work, key: str, typed: str) -> Any:
    try:
        return _COLUMNS[key].parse(typed)
    except Doubtful as doubt:
        raise _refusal(work, doubt, typed) from None


def _save(work: Work, request: Request, lead: str, values: dict[str, Any]) -> Reply:
    say, asker, book = work.say, request.asker, registry.Registry(work)
    name = lead or values.get("name", "")
    try:
        by_number = book.find(name) if name.isdecimal() else None
        if name.isdecimal() and by_number is None:
            raise Refusal(say(texts.NO_SUCH_NUMBER))
        event = by_number or book.namesake(values | {"name": name})
        if event and not registry.may_change(asker, event):
            raise Refusal(say(texts.NOT_YOURS, name=event.name))
        if not asker.is_officer and values.get("arbiter", asker.address) != asker.address:
            raise Refusal(say(texts.ONLY_OFFICERS_ASSIGN))
        if event is None:
            values = {"name": name and _parsed(work, "name", name), "arbiter": asker.address} | values
            if missing := [
                _heading(work, key) for key, each in _COLUMNS.items() if each.required and not values.get(key)
            ]:
                raise Refusal(f"{say(texts.MISSING, missing=', '.join(missing))}\n{say(texts.HOW)}")
        event, outcome = book.save(event, values, asker.signature)
    except Doubtful as doubt:
        raise _refusal(work, doubt, values.get("name", name)) from None
    return _shown(
        work,
        event,
        say(texts.REGISTERED if outcome == "added" else texts.CHANGED, name=event.name),
        with_games=False,
    )


def event(work: Work, request: Request) -> Reply:
    say, typed = work.say, read_fields(f"{request.args}\n{request.body}", typed_headings(EVENTS))
    values = {each.key: _parsed(work, each.key, each.value) for each in typed.fields}
    if values:
        reply = _save(work, request, typed.lead, values)
        unused = [
            Paragraph(say(texts.UNUSED, line=line[:80], fields=[_heading(work, key) for key in _COLUMNS]))
            for line in typed.unused
        ]
        return replace(reply, blocks=[*reply.blocks, *unused])
    if not typed.lead:
        return replace(
            plain(say(texts.HOW)), blocks=[Paragraph(say(texts.HOW)), *registry.valid_categories(work)]
        )
    if found := registry.Registry(work).find(typed.lead):
        return _shown(
            work, found, found.name, with_games=True, with_questions=registry.may_change(request.asker, found)
        )
    return _save(work, request, typed.lead, {})


def own_events(work: Work, request: Request) -> Reply:
    say, counts = work.say, aeac.games_by_year(work.db)
    theirs = [each for each in events.where(work.db)[::-1] if registry.may_change(request.asker, each)]
    lines = [
        say(texts.EVENT_LINE, id=each.id, name=each.name, games=counts[each.id].total(), start=each.start)
        for each in theirs
    ]
    title = say(texts.OWN_EVENTS, count=len(theirs))
    return Reply(
        title, [Paragraph(title, strong=True), Bullets(lines) if lines else Paragraph(say(texts.HOW))]
    )

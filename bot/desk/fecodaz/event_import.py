"""`escalafon import events`. A blank cell erases nothing, and a cancelled event stays cancelled."""

from collections import Counter
from dataclasses import asdict, replace

from bot.desk.fecodaz.events.answers import remark_line, remarks_on
from bot.desk.fecodaz.events.book import Book, dates_make_sense
from bot.desk.fecodaz.events.ligas import bars
from bot.desk.fecodaz.events.sheet import COLUMNS
from bot.desk.imports import import_reply
from bot.desk.work import Work
from bot.messages import events as texts
from bot.messages.imports import STOPPED
from bot.messages.reply import Block, Bullets, Heading, Reply
from bot.sheets.table import CellDefect, Row, Sheet, read_table
from storage.events import Event

__all__ = ["COLUMNS", "import_events"]


def import_events(work: Work, data: bytes) -> Reply:
    """The caller undoes the transaction unless the reply is ok."""
    table, book = read_table(data, COLUMNS), Book(work, work.say(texts.AN_IMPORT))
    defects, tally = list(table.defects), Counter[str]()
    entered: dict[int, Event] = {}
    for row in table.rows:
        values = {key: value for key, value in row.values.items() if value is not None}
        if not dates_make_sense(values["start"], values["end"]):
            defects.append(CellDefect("event.dates", row.row, "", values["name"], True))
            continue
        if (event := book.same(values)) is None:
            event = book.add(values)
            tally["added"] += 1
        elif event.id in entered:
            defects.append(CellDefect("event.repeated", row.row, "", values["name"], True))
        else:
            changes = book.changes(event, values)
            book.amend(event, changes)
            tally["updated" if changes else "unchanged"] += 1
        entered[event.id] = event
    sheet = Sheet(table.rows, defects, table.ignored)
    if sheet.blocked:
        tally.clear()
    counts = {"events": tally.total()} | {key: tally[key] for key in ("added", "updated", "unchanged")}
    reply = _reply(work, sheet, counts)
    return reply if sheet.blocked else _with_flaws(work, reply, list(entered.values()))


def _reply(work: Work, sheet: Sheet[Row], counts: dict[str, int]) -> Reply:
    """That of any import, with the defects that only a sheet of events can have."""
    common = [each for each in sheet.defects if each.code not in texts.ROW_DEFECTS]
    own = [
        asdict(each) | {"message": work.say(texts.ROW_DEFECTS[each.code], **asdict(each))}
        for each in sheet.defects
        if each.code in texts.ROW_DEFECTS
    ]
    lead = work.say(STOPPED if sheet.blocked else texts.IMPORTED, **counts)
    reply = import_reply(work, replace(sheet, defects=common), [lead], counts)
    lines = [Bullets([each["message"] for each in own])] if own else []
    defects = sorted([*reply.data["defects"], *own], key=lambda each: each["row"])
    return replace(
        reply, blocks=[*reply.blocks, *lines], data=reply.data | {"defects": defects}, ok=not sheet.blocked
    )


def _with_flaws(work: Work, reply: Reply, entered: list[Event]) -> Reply:
    barred = {day: bars(work, day) for day in {event.start for event in entered if event.national}}
    lines = [
        f"{event.name}: {remark_line(work, remark)}"
        for event in entered
        if not event.cancelled
        for remark in remarks_on(work, event, barred.get(event.start, {}))
    ]
    flaws: list[Block] = [Heading(work.say(texts.IMPORTED_FLAWS)), Bullets(lines)] if lines else []
    return replace(reply, blocks=[*reply.blocks, *flaws], data=reply.data | {"flaws": lines})

"""`escalafon import events`. A blank cell erases nothing."""

from collections import Counter
from dataclasses import asdict

from bot.desk.aeac import registry
from bot.desk.aeac.sheets import EVENTS as COLUMNS
from bot.desk.aeac.sheets import defect_line
from bot.desk.work import Work
from bot.messages import imports as import_texts
from bot.messages.aeac import events as texts
from bot.messages.reply import Block, Bullets, Paragraph, Reply
from bot.sheets.table import CellDefect, Doubtful, read_table
from storage.events import Event

__all__ = ["COLUMNS", "import_events"]


def import_events(work: Work, data: bytes) -> Reply:
    """The caller undoes the transaction unless the reply is ok."""
    say, table, book = work.say, read_table(data, COLUMNS), registry.Registry(work)
    defects, tally = list(table.defects), Counter[str]()
    saved: dict[str, Event] = {}
    for row in table.rows:
        values = {key: value for key, value in row.values.items() if value is not None}
        try:
            if (key := registry.name_key(values["name"])) in saved:
                raise Doubtful("aeac.repeated")
            saved[key], outcome = book.save(book.namesake(values), values, say(texts.AN_IMPORT))
            tally[outcome] += 1
        except Doubtful as doubt:
            defects.append(CellDefect(doubt.code, row.row, "", values["name"], True))
    if blocked := any(defect.blocking for defect in defects):
        tally.clear()
    counts = {"events": tally.total()} | {key: tally[key] for key in ("added", "updated", "unchanged")}
    said = {defect: defect_line(say, defect) for defect in sorted(defects, key=lambda defect: defect.row)}
    remarks = [*said.values(), *([] if blocked else registry.warnings(work, list(saved.values())))]
    remarks += [say(import_texts.IGNORED, headings=table.ignored)] if table.ignored else []
    lead = say(import_texts.STOPPED if blocked else texts.IMPORTED, **counts)
    blocks: list[Block] = [Paragraph(lead, strong=True), Bullets(remarks)]
    facts: dict[str, object] = {"defects": [asdict(each) | {"message": line} for each, line in said.items()]}
    if any(defect.code == "aeac.category" for defect in defects):
        blocks += registry.valid_categories(work)
        facts["categories"] = list(texts.CATEGORIES)
    return Reply(lead, blocks, data=facts | counts, ok=not blocked)

"""Loading a federation's spreadsheets. Each import is one transaction, and a second run changes nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from sqlalchemy import bindparam, update
from sqlmodel import col, delete, select

from bot.desk.imported_list import store_ratings
from bot.desk.ratings import ratings_of
from bot.desk.rulebook import rulebook_of
from bot.desk.work import Work
from bot.messages import imports as texts
from bot.messages.reply import Block, Bullets, Heading, Paragraph, Reply
from bot.messages.sheets import CELL_DEFECTS
from bot.sheets.arbiters import ArbiterRow
from bot.sheets.columns import CellDefect
from bot.sheets.fide import FideRow
from bot.sheets.players import PlayerRow
from bot.sheets.table import Sheet
from core.names import names_are_close
from storage import news, people, players
from storage.columns import batches, insert_many
from storage.news import Topic
from storage.people import Person
from storage.players import FidePlayer, Player
from storage.results import Entry

_DETAILS = ("name", "born", "fide_id", "sex", "title", "liga")


def import_reply(work: Work, sheet: Sheet[Any], lines: Sequence[str], counts: Mapping[str, int]) -> Reply:
    say = work.say
    said = [
        say(CELL_DEFECTS[each.code], row=each.row, column=each.column, value=each.value)
        for each in sheet.defects
    ]
    lead, *rest = [say(texts.STOPPED)] if sheet.blocked else lines
    blocks: list[Block] = [Paragraph(lead, strong=True), *map(Paragraph, rest)]
    if sheet.ignored:
        blocks.append(Paragraph(say(texts.IGNORED, headings=sheet.ignored)))
    for blocking, heading in ((True, texts.TO_MEND), (False, texts.NOT_LOADED)):
        if listed := [
            line for line, each in zip(said, sheet.defects, strict=True) if each.blocking is blocking
        ]:
            blocks += [Heading(say(heading)), Bullets(listed)]
    defects = [asdict(each) | {"message": line} for each, line in zip(sheet.defects, said, strict=True)]
    return Reply(lead, blocks, data={**counts, "defects": defects}, ok=not sheet.blocked)


def _details(row: PlayerRow, known: Mapping[str, Any]) -> dict[str, Any]:
    """A blank cell, or a year where the day is known, erases nothing."""
    born = row.birth.isoformat() if row.birth else ""
    given = {"name": row.name, "born": None if (known.get("born") or "").startswith(born) else born}
    given |= {"fide_id": row.fide_id, "sex": row.sex, "title": row.title, "liga": row.liga}
    return {name: given[name] or known.get(name) for name in _DETAILS}


def _taken_ids(
    work: Work, rows: Iterable[PlayerRow], known: Mapping[str, Mapping[str, Any]]
) -> list[CellDefect]:
    """An ID under which someone else has played cannot change hands: their points would go with it."""
    renamed = [row for row in rows if row.id in known and row.name != known[row.id]["name"]]
    others = {row.id: row for row in renamed if not names_are_close(row.name, known[row.id]["name"])}
    played = {
        id
        for batch in batches(others)
        for id in work.db.exec(select(Entry.player_id).where(col(Entry.player_id).in_(batch)))
    }
    return [
        CellDefect("id.taken", others[id].row, "id", f"{id}, {known[id]['name']}", True)
        for id in sorted(played)
    ]


def import_players(work: Work, sheet: Sheet[PlayerRow], as_of: date) -> Reply:
    db, say = work.db, work.say
    columns = [col(getattr(Player, name)) for name in ("id", *_DETAILS)]
    registered = db.connection().execute(select(*columns))
    known: dict[str, dict[str, Any]] = {
        row[0]: dict(zip(_DETAILS, row[1:], strict=True)) for row in registered
    }
    sheet = Sheet(sheet.rows, [*sheet.defects, *_taken_ids(work, sheet.rows, known)], sheet.ignored)
    if sheet.blocked:
        return import_reply(work, sheet, (), {"players": 0, "added": 0, "updated": 0, "unchanged": 0})
    details = {row.id: _details(row, known.get(row.id, {})) for row in sheet.rows}
    added = [id for id in details if id not in known]
    edited = [id for id in details if id in known and details[id] != known[id]]
    if added or edited:
        fresh = {"revision": players.next_revision(db), "origin_case": None}
        insert_many(db, Player, [{"id": id, "hidden": False, **details[id], **fresh} for id in added])
        if edited:
            change = update(Player).where(col(Player.id) == bindparam("key"))
            db.connection().execute(change, [{"key": id, **details[id], **fresh} for id in edited])
        players.reserve_ids(db)
    unrated = {row.id for row in sheet.rows if not row.rating}  # no list will bring news of these
    if touched := [*edited, *unrated.intersection(added)]:
        news.add(db, work.now, Topic.PLAYERS, players=touched)
    rerated, notices = store_ratings(work, sheet.rows, as_of)
    updated = (rerated | set(edited)).difference(added)
    counts = {
        "players": len(sheet.rows),
        "added": len(added),
        "updated": len(updated),
        "unchanged": len(sheet.rows) - len(added) - len(updated),
    }
    remarks, more_counts = ratings_of(work.settings).import_remarks(work, sheet.rows, as_of)
    lines = [say(texts.PLAYERS, **counts), say(texts.IN_FORCE, as_of=as_of), *notices, *remarks]
    return import_reply(work, sheet, lines, {**counts, **more_counts})


def import_arbiters(work: Work, sheet: Sheet[ArbiterRow]) -> Reply:
    counts = {"arbiters": 0, "added": 0, "updated": 0, "unchanged": 0}
    for row in () if sheet.blocked else sheet.rows:
        person = people.by_address(work.db, row.address) or Person(address=row.address, name=row.name)
        before = person.model_dump()
        person.name, person.title, person.liga = row.name, row.title or person.title, row.liga or person.liga
        person.is_arbiter = True
        counts["arbiters"] += 1
        counts[
            "added"
            if not before["is_arbiter"]
            else "unchanged"
            if person.model_dump() == before
            else "updated"
        ] += 1
        work.db.add(person)
    if counts["added"] or counts["updated"]:
        rulebook_of(work.settings).people_changed(work)
    return import_reply(work, sheet, [work.say(texts.ARBITERS, **counts)], counts)


def import_fide(work: Work, items: Iterable[FideRow | CellDefect]) -> Reply:
    """It replaces the previous FIDE list. Cases that were rated from that one keep their ratings."""
    work.db.exec(delete(FidePlayer))
    defects: list[CellDefect] = []
    for batch in batches(items):
        defects += [item for item in batch if isinstance(item, CellDefect)]
        players.add_fide_players(
            work.db,
            [
                (each.fide_id, each.name, each.federation, each.title, each.rating)
                for each in batch
                if isinstance(each, FideRow)
            ],
        )
    counts = {"players": players.count_fide_players(work.db)}
    return import_reply(work, Sheet([], defects), [work.say(texts.FIDE, **counts)], counts)

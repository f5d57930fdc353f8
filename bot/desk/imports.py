"""Loading a federation's spreadsheets. Each import is one transaction, and a second run changes nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from sqlalchemy import bindparam, update
from sqlmodel import col, delete, select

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
from core.fecodaz.quarters import Quarter
from core.names import names_are_close
from storage import lists, people, players
from storage.columns import batches, insert_many
from storage.lists import ListEntry, ListKind, RatingList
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


def _opening_list(work: Work, as_of: date) -> RatingList:
    """Whoever the file leaves out keeps the rating that they had that day."""
    db, before = work.db, lists.in_force(work.db, as_of)
    if before and before.kind == ListKind.IMPORTED and before.in_force_from == as_of:
        return before
    name, rules = Quarter.containing(as_of).name, asdict(work.settings.rating)
    opening = RatingList(
        name=name, kind=ListKind.IMPORTED, in_force_from=as_of, published_at=work.now, rules=rules
    )
    db.add(opening)
    db.flush()
    if before:
        carried = select(ListEntry.player_id, ListEntry.rating, ListEntry.games).where(
            ListEntry.list_id == before.id
        )
        insert_many(
            db,
            ListEntry,
            [{"list_id": opening.id, **row._asdict()} for row in db.connection().execute(carried)],
        )
    return opening


def _store_ratings(work: Work, rows: Sequence[PlayerRow], as_of: date) -> set[str]:
    """Returns the IDs whose line on the list changed."""
    db, opening = work.db, _opening_list(work, as_of)
    of_the_list = col(ListEntry.list_id) == opening.id
    lines = db.exec(select(ListEntry.player_id, ListEntry.rating, ListEntry.games).where(of_the_list))
    listed = {id: (rating, games) for id, rating, games in lines}
    changed = [
        row for row in rows if listed.get(row.id) != ((row.rating, row.games or 0) if row.rating else None)
    ]
    for batch in batches(row.id for row in changed if row.id in listed):
        db.exec(delete(ListEntry).where(of_the_list, col(ListEntry.player_id).in_(batch)))
    entries = [
        {"list_id": opening.id, "player_id": row.id, "rating": row.rating, "games": row.games or 0}
        for row in changed
        if row.rating
    ]
    insert_many(db, ListEntry, entries)
    return {row.id for row in changed}


def import_players(work: Work, sheet: Sheet[PlayerRow], as_of: date) -> Reply:
    db, say = work.db, work.say
    columns = [col(getattr(Player, name)) for name in ("id", *_DETAILS)]
    known = {
        id: dict(zip(_DETAILS, cells, strict=True))
        for id, *cells in db.connection().execute(select(*columns))
    }
    sheet = Sheet(sheet.rows, [*sheet.defects, *_taken_ids(work, sheet.rows, known)], sheet.ignored)
    if sheet.blocked:
        return import_reply(
            work, sheet, (), {"players": 0, "added": 0, "updated": 0, "unchanged": 0, "raised": 0}
        )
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
    updated = (_store_ratings(work, sheet.rows, as_of) | set(edited)).difference(added)
    year, base = Quarter.containing(as_of).next.year, work.settings.rating.base
    counts = {
        "players": len(sheet.rows),
        "added": len(added),
        "updated": len(updated),
        "unchanged": len(sheet.rows) - len(added) - len(updated),
        "raised": sum(
            row.rating < base(row.birth.year if row.birth else None, year) for row in sheet.rows if row.rating
        ),
    }
    lines = [say(texts.PLAYERS, **counts), say(texts.IN_FORCE, as_of=as_of, raised=counts["raised"])]
    return import_reply(work, sheet, lines, counts)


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

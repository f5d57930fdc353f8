"""Loading a federation's spreadsheets. Each import is one transaction, and a second run changes nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from sqlmodel import delete

from bot.desk.imported_list import ImportRules, Undone, store_ratings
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
from core.imports import combined_details
from core.names import names_are_close
from storage import lists, news, people, players
from storage.columns import batches
from storage.news import Topic
from storage.people import Person
from storage.players import FidePlayer, Registered

NOTHING_IMPORTED = {"players": 0, "added": 0, "updated": 0, "unchanged": 0}


def import_reply(work: Work, sheet: Sheet[Any], lines: Sequence[str], counts: Mapping[str, Any]) -> Reply:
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


def _details(row: PlayerRow) -> dict[str, str | None]:
    given = {"name": row.name, "born": row.birth.isoformat() if row.birth else None}
    return given | {"fide_id": row.fide_id, "sex": row.sex, "title": row.title, "liga": row.liga}


def _taken_ids(
    work: Work, rules: ImportRules, rows: Iterable[PlayerRow], known: Mapping[str, Registered]
) -> list[CellDefect]:
    """An ID under which someone else has played cannot change hands: their points would go with it."""
    others = {
        row.id: (row.row, name)
        for row in rows
        if (player := known.get(row.id)) and not player.erased
        if (name := player.details["name"] or "") != row.name and not names_are_close(row.name, name)
    }
    return [
        CellDefect("id.taken", others[id][0], "id", f"{id}, {others[id][1]}", True)
        for id in sorted(rules.last_games(work, others))
    ]


def _store_details(
    work: Work, rows: Sequence[PlayerRow], known: Mapping[str, Registered], as_of: date
) -> tuple[set[str], set[str]]:
    """Store the rows' personal details, and return the IDs added and edited.

    A sheet that is older than the one a player's details came from only fills blanks.
    """
    newest = max((each.in_force_from or as_of for each in lists.imported(work.db)), default=as_of)
    added, edited, dated = {}, {}, []
    for row in rows:
        given, player = _details(row), known.get(row.id)
        is_newer = player is None or as_of >= (player.last_sheet or newest)
        if is_newer and not (player and player.last_sheet == as_of):
            dated.append(row.id)
        if player is None:
            added[row.id] = given
        elif not player.erased:
            details = combined_details(*((given, player.details) if is_newer else (player.details, given)))
            if details != player.details:
                edited[row.id] = details
    players.save_imported(work.db, added, edited)
    players.set_last_sheet(work.db, dated, as_of)
    # No list will bring news of the unrated.
    if touched := [*edited, *(row.id for row in rows if row.id in added and not row.rating)]:
        news.add(work.db, work.now, Topic.PLAYERS, players=touched)
    return set(added), set(edited)


def _with_players(work: Work, reply: Reply, undone: Sequence[Undone], left: Sequence[str]) -> Reply:
    """Add to the reply each player whose computed rating is replaced, and each who is off the list."""
    say, blocks, data = work.say, list(reply.blocks), dict(reply.data)
    names = players.names(work.db, [*(each.id for each in undone), *left])
    for key, heading, line, rows in (
        ("undone", texts.UNDONE, texts.UNDONE_LINE, [asdict(each) for each in undone]),
        ("left", texts.LEFT, texts.LEFT_LINE, [{"id": id} for id in left]),
    ):
        data[key] = [row | {"name": names[row["id"]]} for row in rows]
        if rows:
            blocks += [
                Paragraph(say(heading, count=len(rows)), strong=True),
                Bullets([say(line, **row) for row in data[key]]),
            ]
    return replace(reply, blocks=blocks, data=data)


def import_players(work: Work, sheet: Sheet[PlayerRow], as_of: date, *, force: bool = False) -> Reply:
    """Without `force`, a sheet that would undo computed ratings, or that raises a question, is not stored."""
    say, rules, known = work.say, ratings_of(work.settings).import_rules(), players.register(work.db)
    sheet = replace(sheet, defects=[*sheet.defects, *_taken_ids(work, rules, sheet.rows, known)])
    if sheet.blocked:
        return import_reply(work, sheet, (), NOTHING_IMPORTED)
    review = rules.review(work, sheet.rows, as_of)
    if (review.undone or review.question) and not force:
        lines = [say(texts.WOULD_UNDO), say(texts.UNDO_REMEDY)] if review.undone else [say(texts.NOTHING)]
        lines += filter(None, [review.question])
        stopped = replace(import_reply(work, sheet, lines, NOTHING_IMPORTED), ok=False)
        return _with_players(work, stopped, review.undone, ())
    added, edited = _store_details(work, sheet.rows, known, as_of)
    stored = store_ratings(work, rules, review.rows, review.day)
    updated = (stored.changed | edited) - added
    counts = {
        "players": len(sheet.rows),
        "added": len(added),
        "updated": len(updated),
        "unchanged": len(sheet.rows) - len(added) - len(updated),
    }
    remarks, more_counts = rules.finish(work, sheet.rows, review.day)
    lines = [
        say(texts.PLAYERS, **counts),
        say(texts.IN_FORCE, as_of=review.day),
        *review.notes,
        *stored.notes,
    ]
    if erased := [row.id for row in sheet.rows if row.id in known and known[row.id].erased]:
        lines.append(say(texts.STAY_ERASED, count=len(erased), ids=erased))
    reply = import_reply(work, sheet, [*lines, *remarks], {**counts, **more_counts, "erased": erased})
    return _with_players(work, reply, review.undone, stored.left)


def import_arbiters(work: Work, sheet: Sheet[ArbiterRow]) -> Reply:
    counts = {"arbiters": 0, "added": 0, "updated": 0, "unchanged": 0}
    for row in () if sheet.blocked else sheet.rows:
        person = people.by_address(work.db, row.address) or Person(address=row.address, name=row.name)
        before = person.model_dump()
        given = {"name": row.name, "title": row.title or person.title, "liga": row.liga or person.liga}
        people.change(work.db, person, given | {"is_arbiter": True}, work.now)
        counts["arbiters"] += 1
        counts[
            "added"
            if not before["is_arbiter"]
            else "unchanged"
            if person.model_dump() == before
            else "updated"
        ] += 1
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

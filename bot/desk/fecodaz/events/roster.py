"""`/nomina`: who the entrants are, their ratings in force and their starting order (3.6, 3.10)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from bot.desk.conversation import await_files, await_text
from bot.desk.fecodaz.cases.entrants import list_for, lists_for
from bot.desk.fecodaz.cases.revision import outside_the_lock
from bot.desk.fecodaz.events.form import read_form, values_of
from bot.desk.register import identify_rows, signature
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.files.document import Document, Kind
from bot.messages import events as event_texts
from bot.messages import roster as texts
from bot.messages.reply import Refusal, Reply, plain
from bot.messages.roster import Line, Roster, roster_reply
from bot.sheets.entrant_lines import Listed
from bot.sheets.entrants import EntrantList, read_entrants
from core.fecodaz.entrants import Row, ratings_for
from core.fecodaz.event_types import EVENT_TYPES
from core.fecodaz.rating import RatingSource
from core.fecodaz.report import LOST_ROWS
from core.fecodaz.starting_order import starting_place
from core.formats.crosstable import Entrant
from core.identity import Claim, Outcome
from core.names import names_are_close
from storage import players
from storage.events import Event

MOST_ENTRANTS = 5_000
LARGEST_LIST = 5_000_000  # bytes

_OPTION = re.compile(r"\s*(?:tipo|type|inicio|start)\s*:", re.IGNORECASE)
_EVENT = re.compile(r"\s*(?:(torneo|event)\s*:?\s*)?#?([0-9]{1,9})\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Occasion:
    first_day: date
    international: bool
    name: str = ""


def show_roster(work: Work, request: Request) -> Reply:
    heading, typed = _split(work, request)
    occasion = _occasion(work, heading)
    if not request.documents and not typed.strip():
        waiting = "\n".join(["/nomina", *heading, ""])
        await_text(work, request, waiting)
        await_files(work, request.message, waiting)
        return plain(work.say(texts.SEND_THE_LIST if request.asker.account else texts.MAIL_THE_LIST))
    await_files(work, request.message, None)
    if request.documents:
        return _of_files(work, request.documents, occasion, request.asker.address)
    return outside_the_lock(
        work,
        _answer,
        read_entrants(typed.encode(errors="replace")) or EntrantList(),
        occasion,
        request.asker.address,
    )


def _split(work: Work, request: Request) -> tuple[list[str], str]:
    """The lines that say which tournament it is, and the list. A mail's subject is a title, never an entrant."""
    lines = f"{request.args}\n{request.body}".split("\n")
    heading = [line for line in lines if _OPTION.match(line)]
    event = _EVENT.fullmatch(lines[0])
    heads_ids = len(lines) > 1 and lines[1].strip().isdecimal() and not request.body.strip()
    names_event = event and (event[1] or (not heads_ids and work.db.get(Event, int(event[2]))))
    if event and names_event:
        heading.insert(0, f"torneo {event[2]}")
    skipped = 1 if names_event or request.body.strip() else 0
    return heading, "\n".join(line for line in lines[skipped:] if not _OPTION.match(line))


def _occasion(work: Work, heading: Sequence[str]) -> Occasion:
    typed = read_form("\n".join(heading))
    values: dict[str, Any] = {"start": work.today, "kind": None, "name": ""}
    if number := _EVENT.fullmatch(typed.lead):
        if (event := work.db.get(Event, int(number[2]))) is None:
            raise Refusal(work.say(event_texts.NO_SUCH_EVENT, id=number[2]))
        values = event.model_dump()
    given = values | values_of(work, typed)
    kind = EVENT_TYPES.get(given["kind"] or "")
    return Occasion(given["start"], bool(kind and kind.is_international), given["name"])


def _read(work: Work, document: Document) -> EntrantList:
    if table := document.reading.crosstable:
        rows = [
            Listed(
                each.name,
                each.name,
                tuple(filter(None, (each.id, each.national_id))),
                (),
                each.birth,
                each.rating,
            )
            for each in table.entrants
        ]
        lost = [work.say(texts.TRF_LINE, line=each.line) for each in table.defects if each.code in LOST_ROWS]
        return EntrantList(rows, lost)
    usable = document.reading.kind not in (Kind.pgn, Kind.receipt) and len(document.data) <= LARGEST_LIST
    if (listed := read_entrants(document.data) if usable else None) is None:
        raise Refusal(work.say(texts.NOT_A_LIST, file=document.name))
    return listed


def _of_files(work: Work, documents: Sequence[Document], occasion: Occasion, sender: str) -> Reply:
    whole = EntrantList()
    for document in documents:
        part = _read(work, document)
        whole = EntrantList(whole.rows + part.rows, whole.unread + part.unread, whole.defects + part.defects)
    played = any(each.reading.crosstable and each.reading.crosstable.played_games for each in documents)
    return outside_the_lock(work, _answer, whole, occasion, sender, played)


def _with_the_register(work: Work, listed: EntrantList) -> tuple[list[Listed], list[str]]:
    """Gives an ID alone its name, and tells IDs from ratings. Also returns the IDs that name nobody for sure."""
    numbers = {number for row in listed.rows for number in (row.ids_or_ratings if row.name else row.numbers)}
    holders: dict[str | None, dict[str, str]] = {}
    for found in players.by_numbers(work.db, numbers):
        player = players.surviving(work.db, found)
        for number in (found.id, found.fide_id):
            holders.setdefault(number, {})[player.id] = player.name
    rows, unknown = [], []
    for row in listed.rows:
        if row.name:
            own = [
                number
                for number in row.ids_or_ratings
                if any(names_are_close(row.name, name) for name in holders.get(number, {}).values())
            ]
            rows.append(replace(row, numbers=(*row.numbers, *own)))
        elif (
            len(named := {id: name for number in row.numbers for id, name in holders.get(number, {}).items()})
            == 1
        ):
            rows.append(replace(row, name=named.popitem()[1]))
        else:
            unknown.append(" / ".join(row.numbers))
    return rows, unknown


def _rows(work: Work, listed: Sequence[Listed], sender: str) -> list[Row]:
    claims = [
        Claim(number, each.name, each.numbers, each.birth) for number, each in enumerate(listed, start=1)
    ]
    identities = identify_rows(work, claims, sender, {})
    return [
        Row(
            Entrant(
                claim.row,
                each.name,
                claim.row,
                rating=each.fide_rating,
                id=max(each.numbers, key=len, default=None),
            ),
            claim,
            signature(claim, sender),
            identities[claim.row],
        )
        for claim, each in zip(claims, listed, strict=True)
    ]


def _lines(work: Work, rows: list[Row], occasion: Occasion) -> list[Line]:
    rated = ratings_for(rows, lists_for(work, rows, occasion.first_day))
    abroad = players.fide_players(work.db, [row.fide_id for row in rows if row.fide_id])

    def line(row: Row) -> Line:
        player, rating, in_fide = row.identity.player, rated.get(row.claim.row), abroad.get(row.fide_id or "")
        name = player.name if player else row.claim.name
        national = rating.rating if rating and rating.source is RatingSource.LIST else None
        fide = row.entrant.rating if row.fide_id else None
        if in_fide:
            fide = in_fide.rating if names_are_close(name, in_fide.name) else None
        given = row.claim.birth.day if row.claim.birth else None
        # Only a date that the arbiter has just sent, and only where the register has none.
        lacking = not (player.birth and player.birth.day) if player else row.identity.outcome is Outcome.NEW
        return Line(name, row.claim.name, row.identity, national, fide, lacking, given if lacking else None)

    def place(each: Line) -> tuple[int, int, str, str]:
        return starting_place(each.name, each.rating, each.fide_rating if occasion.international else None)

    return sorted(map(line, rows), key=place)


def _answer(
    work: Work, listed: EntrantList, occasion: Occasion, sender: str, looks_like_a_report: bool = False
) -> Reply:
    if len(listed.rows) > MOST_ENTRANTS:
        raise Refusal(work.say(texts.TOO_MANY, most=MOST_ENTRANTS))
    rows, unknown = _with_the_register(work, listed)
    in_force = list_for(work, occasion.first_day)
    roster = Roster(
        event=occasion.name,
        list_name=in_force.name if in_force else None,
        first_day=occasion.first_day,
        international=occasion.international,
        lines=_lines(work, _rows(work, rows, sender), occasion),
        unknown_ids=unknown,
        unread=listed.unread,
        defects=listed.defects,
        looks_like_a_report=looks_like_a_report,
    )
    return roster_reply(work.say, roster)

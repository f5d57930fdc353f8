"""An officer adds or changes an arbiter, an officer or a player: `/arbitro ana@example.org título: AN`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sqlmodel import col, update

from bot.desk.players.finding import refuse_if_erased
from bot.desk.requests import Command, Request, Role
from bot.desk.rulebook import rulebook_of
from bot.desk.work import Work
from bot.messages import people as texts
from bot.messages.reply import Refusal, Reply, plain
from bot.sheets import arbiters as arbiter_sheet
from bot.sheets import players as player_sheet
from bot.sheets.columns import Column, Doubtful
from core.names import fold
from storage import ligas, news, people, players
from storage.cases import Case
from storage.events import Event
from storage.inbox import Message
from storage.news import Topic
from storage.people import FormerArbiter, Person
from storage.players import Player

REMOVE = ("baja", "remove")
NEW = ("nuevo", "nueva", "new")
BLANK = "-"

_PERSON_FIELDS = [
    column for column in arbiter_sheet.COLUMNS if column.key in ("name", "address", "title", "liga")
]
_PLAYER_FIELDS = [
    column
    for column in player_sheet.COLUMNS
    if column.key in ("name", "birth", "fide_id", "sex", "title", "liga")
]
_FIELD = re.compile(r"\b(id fide|fide id|[^\W\d]+) ?:", re.IGNORECASE)


def _fields(work: Work, typed: str, columns: Sequence[Column]) -> dict[str, Any]:
    """Named and read as in the import's spreadsheet. A dash erases the field."""
    by_heading = {fold(heading): column for column in columns for heading in column.headings}
    before, *pairs = _FIELD.split(typed)
    fields = {}
    for heading, value in zip(pairs[::2], (each.strip(" ,;\n") for each in pairs[1::2]), strict=True):
        if (column := by_heading.get(fold(heading))) is None:
            before = heading
            break
        try:
            fields[column.key] = (
                None if value == BLANK and column.key not in ("name", "address") else column.parse(value)
            )
        except Doubtful:
            raise Refusal(work.say(texts.BAD_VALUE, field=heading, value=value)) from None
    if before.strip(" ,;\n"):
        known = [column.headings[work.settings.language == "en"] for column in columns]
        raise Refusal(work.say(texts.UNKNOWN_FIELD, typed=before.strip(), fields=known))
    return fields


def _change_person(work: Work, request: Request, role: str) -> Reply:
    typed, _, rest = " ".join(request.args.split()).partition(" ")
    if (address := arbiter_sheet.normal_address(typed)) is None:
        raise Refusal(work.say(texts.PERSON_HOW))
    removing = fold(rest) in REMOVE
    fields = {} if removing else _fields(work, rest, _PERSON_FIELDS)
    person = people.by_address(work.db, address)
    if person is None and "name" not in fields:
        raise Refusal(work.say(texts.UNKNOWN_PERSON, address=address))
    person = person or Person(address=address, name=fields["name"])
    if fields.get("address", address) != address:
        _move(work, address, fields["address"])
    people.change(work.db, person, fields | {role: not removing}, work.now)
    rulebook_of(work.settings).people_changed(work)
    roles = [
        work.say(text)
        for text, held in ((texts.ARBITER, person.is_arbiter), (texts.OFFICER, person.is_officer))
        if held
    ]
    facts = {
        "title": person.title or "–",
        "liga": person.liga or "–",
        "roles": roles or [work.say(texts.NO_ROLE)],
    }
    if not roles and not ligas.of_contact(work.db, person.address):
        work.db.delete(person)
    return plain(work.say(texts.PERSON, name=person.name, address=person.address, **facts))


def _move(work: Work, old: str, new: str) -> None:
    """A person's cases, events and Ligas follow them to a new address."""
    if people.by_address(work.db, new):
        raise Refusal(work.say(texts.ADDRESS_TAKEN, address=new))
    work.db.exec(update(Case).where(col(Case.owner) == old).values(owner=new))
    work.db.exec(update(Message).where(col(Message.sender) == old).values(sender=new))
    work.db.exec(update(FormerArbiter).where(col(FormerArbiter.address) == old).values(address=new))
    work.db.exec(update(Event).where(col(Event.arbiter) == old).values(arbiter=new))
    work.db.exec(update(Event).where(col(Event.registered_by) == old).values(registered_by=new))
    for liga in ligas.of_contact(work.db, old):
        liga.contacts = [new if address == old else address for address in liga.contacts]


def change_arbiter(work: Work, request: Request) -> Reply:
    return _change_person(work, request, "is_arbiter")


def change_officer(work: Work, request: Request) -> Reply:
    return _change_person(work, request, "is_officer")


def _as_stored(fields: Mapping[str, Any]) -> dict[str, Any]:
    stored = {key: value for key, value in fields.items() if key != "birth"}
    if "birth" in fields:
        stored["born"] = fields["birth"] and fields["birth"].isoformat()
    if fields.get("sex"):
        stored["sex"] = player_sheet.parse_sex(fields["sex"])
    return stored


def change_player(work: Work, request: Request) -> Reply:
    db = work.db
    typed, _, rest = " ".join(request.args.split()).partition(" ")
    fields = _as_stored(_fields(work, rest, _PLAYER_FIELDS))
    player = (
        Player(id=players.new_id(db), name=fields["name"])
        if fold(typed) in NEW and "name" in fields
        else db.get(Player, typed.upper())
    )
    if player is None:
        raise Refusal(work.say(texts.PLAYER_HOW))
    holders = players.by_numbers(db, [fields["fide_id"]]) if fields.get("fide_id") else []
    if other := next(
        (each for each in holders if each.id != player.id and each.fide_id == fields["fide_id"]), None
    ):
        raise Refusal(work.say(texts.FIDE_ID_TAKEN, name=other.name, id=other.id))
    if fields:
        refuse_if_erased(work, player)
        # No longer its first case's to amend.
        players.save(db, player.sqlmodel_update(fields | {"origin_case": None}))
        news.add(db, work.now, Topic.PLAYERS, players=[player.id])
    facts = {
        name: getattr(player, name) or "–"
        for name in ("id", "name", "born", "fide_id", "sex", "title", "liga")
    }
    return plain(work.say(texts.PLAYER, **facts))


COMMANDS = (
    Command(
        "arbitro",
        change_arbiter,
        texts.ARBITER_SUMMARY,
        texts.ARBITER_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("arbiter",),
    ),
    Command(
        "directivo",
        change_officer,
        texts.OFFICER_SUMMARY,
        texts.OFFICER_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("officer",),
    ),
    Command(
        "jugador",
        change_player,
        texts.PLAYER_SUMMARY,
        texts.PLAYER_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("player",),
    ),
)

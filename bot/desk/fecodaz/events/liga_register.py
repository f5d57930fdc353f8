"""The register of Ligas: `/liga` and `escalafon import ligas`."""

from collections import Counter
from collections.abc import Sequence

from bot.desk.imports import import_reply
from bot.desk.people_desk import BLANK, REMOVE
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ligas as texts
from bot.messages.reply import Bullets, Paragraph, Refusal, Reply, plain
from bot.sheets.columns import Doubtful
from bot.sheets.ligas import COLUMNS, parse_contacts, parse_liga_name
from bot.sheets.table import read_table, tidy
from bot.sheets.typed_fields import read_fields
from core.fecodaz.ligas import liga_key
from core.names import fold
from storage import ligas, people
from storage.ligas import Liga, MissState
from storage.people import Person

_CONTACTS = {"contacts": COLUMNS[1].headings}


def _set_contacts(work: Work, liga: Liga, addresses: Sequence[str]) -> None:
    """A contact is a person with no role, so that their mail is confirmed and their chat linked like anyone's."""
    db, dropped = work.db, set(liga.contacts).difference(addresses)
    liga.contacts = list(dict.fromkeys(addresses))
    db.add(liga)
    db.add_all(
        Person(address=each, name=liga.name) for each in liga.contacts if not people.by_address(db, each)
    )
    db.flush()
    for address in dropped.difference(ligas.contacts(db) if dropped else ()):
        if (person := people.by_address(db, address)) and not (person.is_arbiter or person.is_officer):
            db.delete(person)


def _line(work: Work, liga: Liga) -> str:
    return work.say(texts.LIGA, name=liga.name, contacts=liga.contacts or [work.say(texts.NO_CONTACTS)])


def change_liga(work: Work, request: Request) -> Reply:
    text = tidy(f"{request.args} {request.body.strip().partition(chr(10))[0]}")
    if not text:
        lines = [_line(work, liga) for liga in ligas.all_ligas(work.db)]
        return Reply(
            work.say(texts.REGISTER),
            [Paragraph(work.say(texts.LIGA_HOW)), *([Bullets(lines)] if lines else [])],
        )
    name, _, last = text.rpartition(" ")
    if fold(last) in REMOVE:
        return _remove(work, name)
    typed = read_fields(text, _CONTACTS)
    try:
        name = parse_liga_name(typed.lead if "@" not in typed.lead and ":" not in typed.lead else "")
        addresses = [address for field in typed.fields for address in parse_contacts(field.value)]
    except Doubtful:
        raise Refusal(f"{work.say(texts.LIGA_UNCLEAR)} {work.say(texts.LIGA_HOW)}") from None
    liga = ligas.by_name(work.db, name) or Liga(name=name, known_since=work.today)
    _set_contacts(work, liga, addresses if addresses or last == BLANK else liga.contacts)
    return plain(_line(work, liga))


def _remove(work: Work, name: str) -> Reply:
    if (liga := ligas.by_name(work.db, name)) is None:
        raise Refusal(work.say(texts.NO_SUCH_LIGA, name=name))
    if any(each.id == liga.id for _, each in ligas.misses(work.db, MissState.CONFIRMED)):
        raise Refusal(work.say(texts.HAS_MISSES, name=liga.name))
    _set_contacts(work, liga, [])
    work.db.delete(liga)
    return plain(work.say(texts.REMOVED, name=liga.name))


def import_ligas(work: Work, data: bytes) -> Reply:
    """It adds Ligas and contacts, and takes none away."""
    table = read_table(data, COLUMNS)
    listed: dict[str, Liga] = {}
    for row in () if table.blocked else table.rows:
        name = row.values["liga"]
        listed.setdefault(liga_key(name), Liga(name=name)).contacts += row.values["contacts"] or []
    known, tally = {liga.key: liga for liga in ligas.all_ligas(work.db)}, Counter[str]()
    for key, given in listed.items():
        liga = known.get(key) or Liga(name=given.name, known_since=work.today)
        tally[
            "added"
            if key not in known
            else "unchanged"
            if set(given.contacts) <= set(liga.contacts)
            else "updated"
        ] += 1
        _set_contacts(work, liga, [*liga.contacts, *given.contacts])
    counts = {"ligas": len(listed)} | {key: tally[key] for key in ("added", "updated", "unchanged")}
    return import_reply(work, table, [work.say(texts.IMPORTED, **counts)], counts)

"""`/torneo`: register an event, see it, move it or cancel it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.desk import confirmation, post
from bot.desk.conversation import await_text
from bot.desk.fecodaz.events import answers
from bot.desk.fecodaz.events.book import MOST_DAYS, Book, dates_make_sense, last_day, may_change
from bot.desk.fecodaz.events.form import read_form, values_of
from bot.desk.requests import Asker, Request, Role
from bot.desk.work import Work
from bot.messages import events as texts
from bot.messages import general
from bot.messages.reply import Button, Paragraph, Refusal, Reply
from bot.sheets.typed_fields import Field, Typed
from core.names import fold
from storage import events, ligas, people
from storage.events import Event

_ORDER = re.compile(
    r"(?P<before>[a-z]+)?(?: el)?(?: torneo)? ?(?:#|no?\.? ?)?(?P<id>[0-9]{1,9})(?: (?P<after>[a-z]+))?"
)
_CANCEL, _CALL = ("cancelar", "cancelado", "cancel", "anular"), ("convocatoria", "call")
_RESTORE = ("reactivar", "restore")
_VERBS = (None, *_CANCEL, *_CALL, *_RESTORE, "mover", "cambiar", "aplazar", "move", "change", "ver")


def register(work: Work, request: Request) -> Reply | None:
    typed, asker, message = read_form(f"{request.args}\n{request.body}"), request.asker, request.message
    order = _ORDER.fullmatch(fold(typed.lead))
    verb = order and (order["before"] or order["after"])
    order = order if verb in _VERBS else None
    if (
        message
        and not message.verified
        and people.by_address(work.db, message.sender)
        and (order or typed.fields)
    ):
        confirmation.hold(work, message)
        return None
    if asker.in_group:
        raise Refusal(work.say(general.ONLY_IN_PRIVATE, command="torneo"))
    if not asker.may(Role.ARBITER) and not ligas.of_contact(work.db, asker.address):
        raise Refusal(work.say(texts.WHO_MAY_REGISTER))
    if order:
        return _noting_unused(work, _follow(work, asker, int(order["id"]), verb, typed), typed)
    if not typed.fields:
        await_text(work, request, None if typed.lead else "/torneo")
        # With a subject such as "Torneo de mi hija", the mail may be a letter to the officers.
        return replace(answers.template_reply(work, asker), ok=not typed.lead)
    return _noting_unused(work, _enter(work, asker, typed), typed)


def _noting_unused(work: Work, reply: Reply, typed: Typed) -> Reply:
    if not typed.unused:
        return reply
    lines = [f"«{line[:60]}»" for line in typed.unused[:10]]
    return replace(reply, blocks=[*reply.blocks, Paragraph(work.say(texts.UNUSED_LINES, lines=lines))])


def _follow(work: Work, asker: Asker, number: int, verb: str | None, typed: Typed) -> Reply:
    if (event := work.db.get(Event, number)) is None:
        raise Refusal(work.say(texts.NO_SUCH_EVENT, id=number))
    if verb in _CALL:
        return answers.call_reply(work, event)
    values = values_of(work, typed)
    if "start" in values and "end" not in values:
        values["end"] = values["start"] + (last_day(event) - event.start)
    if verb in _CANCEL or verb in _RESTORE or values:
        return _change(
            work, asker, Book(work, asker.signature), event, values | {"cancelled": verb in _CANCEL}
        )
    return answers.event_reply(work, event, texts.SHOWN)


def _enter(work: Work, asker: Asker, typed: Typed) -> Reply:
    if typed.lead and all(field.key != "name" for field in typed.fields):
        typed = replace(
            typed, fields=[*typed.fields, Field("name", work.say(texts.NEEDED["name"]), typed.lead)]
        )
    given = values_of(work, typed)
    values = _defaults(work, asker) | given
    if missing := [work.say(text) for key, text in texts.NEEDED.items() if key not in values]:
        raise Refusal(
            work.say(texts.MISSING, fields=missing), Button(work.say(texts.SEE_TEMPLATE), "/torneo")
        )
    _check_dates(work, values)
    book = Book(work, asker.signature)
    if same := book.same(values):
        return _change(work, asker, book, same, given | {"cancelled": False})
    earlier = {event.id for event in book.namesakes(values["name"]) if may_change(asker, event)}
    moved = [event for event in events.unreported(work.db) if event.id in earlier]
    event = book.add(values)
    _tell_others(work, asker, {event.arbiter}, answers.event_reply(work, event, texts.REGISTERED))
    return answers.event_reply(work, event, texts.REGISTERED, namesakes=moved[-1:])


def _defaults(work: Work, asker: Asker) -> dict[str, Any]:
    own = ligas.of_contact(work.db, asker.address)
    liga = {"liga": own[0].name} if len(own) == 1 and not asker.is_arbiter else {}
    return liga | ({"arbiter": asker.address} if asker.is_arbiter else {})


def _check_dates(work: Work, values: Mapping[str, Any]) -> None:
    if not dates_make_sense(values["start"], values["end"]):
        raise Refusal(work.say(texts.BAD_DATES, start=values["start"], end=values["end"], days=MOST_DAYS))


def _change(work: Work, asker: Asker, book: Book, event: Event, values: Mapping[str, Any]) -> Reply:
    if not may_change(asker, event):
        raise Refusal(work.say(texts.NOT_YOURS, id=event.id, name=event.name))
    if not (changes := book.changes(event, values)):
        return answers.event_reply(work, event, texts.UNCHANGED)
    if not asker.is_officer and (numbers := events.case_numbers(work.db).get(event.id)):
        raise Refusal(work.say(texts.ALREADY_REPORTED, name=event.name, cases=numbers))
    _check_dates(work, {"start": event.start, "end": last_day(event)} | changes)
    concerned = {event.arbiter, event.registered_by}
    book.amend(event, changes)
    reply = answers.event_reply(work, event, texts.UPDATED)
    _tell_others(work, asker, concerned | {event.arbiter}, reply)
    return reply


def _tell_others(work: Work, asker: Asker, addresses: set[str], reply: Reply) -> None:
    """The deadlines are theirs too."""
    told = replace(reply, blocks=[*reply.blocks, Paragraph(work.say(texts.DONE_BY, who=asker.name))])
    for address in sorted(addresses - {asker.address}):
        if person := people.by_address(work.db, address):
            post.tell(work, person, told)

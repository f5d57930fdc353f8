"""What is said of a registered event: its plan, its deadlines and its files."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from bot.desk.fecodaz.events.book import last_day, may_change
from bot.desk.fecodaz.events.ligas import bars
from bot.desk.fecodaz.events.limits import calendar_file, limits_of
from bot.desk.requests import Asker
from bot.desk.work import Work
from bot.messages import events as texts
from bot.messages import plans
from bot.messages.call_for_entries import call_for_entries
from bot.messages.render import as_text
from bot.messages.reply import Block, Bullets, Button, File, Heading, Paragraph, Reply, plain
from bot.messages.text import Text
from core.fecodaz.event_types import EVENT_TYPES
from core.fecodaz.ligas import liga_key
from core.fecodaz.plan import Flaw, Plan, Remark, check_plan, forfeit_minutes
from core.formats.time_control import read_time_control
from storage import events, people
from storage.events import Event

MOST_LISTED = 15
DAYS_TO_THE_EXAMPLE = 28


def _plan(event: Event) -> Plan:
    days = (last_day(event) - event.start).days + 1
    control = read_time_control(event.time_control or "")
    return Plan(days, EVENT_TYPES.get(event.kind or ""), control, event.rounds, event.rounds_a_day)


def remarks_on(work: Work, event: Event, barred: Mapping[str, date]) -> Iterator[Remark]:
    yield from check_plan(_plan(event))
    arbiter = people.by_address(work.db, event.arbiter)
    if arbiter is None or not arbiter.is_arbiter:
        yield Remark(Flaw.ARBITER_UNREGISTERED, {"address": event.arbiter})
    elif not arbiter.title:
        yield Remark(Flaw.ARBITER_UNTITLED, {"name": arbiter.name})
    if event.national and (until := barred.get(liga_key(event.liga or ""))):
        yield Remark(Flaw.LIGA_BARRED, {"liga": event.liga, "until": until})


def remark_line(work: Work, remark: Remark) -> str:
    return work.say(plans.FLAWS[remark.flaw], **remark.facts)


def event_data(event: Event) -> dict[str, Any]:
    shown = event.model_dump(
        include={"id", "name", "start", "end", "arbiter", "liga", "national", "cancelled"}
    )
    return shown | {"type": event.kind}


def _summary(work: Work, event: Event) -> str:
    say, arbiter = work.say, people.by_address(work.db, event.arbiter)
    details = (
        event.kind and event.kind.replace("-", " ").upper(),
        event.national and say(texts.NATIONAL),
        event.time_control,
        event.rounds and say(texts.ROUNDS, rounds=event.rounds),
        event.city,
    )
    lines = (
        say(texts.DAYS, start=event.start, end=last_day(event)),
        " · ".join(detail for detail in details if detail),
        say(texts.RUN_BY, arbiter=arbiter.name if arbiter else event.arbiter, liga=event.liga or "–"),
    )
    return "\n".join(filter(None, lines))


def _plan_blocks(work: Work, event: Event, remarks: Sequence[Remark]) -> Iterator[Block]:
    say = work.say
    unknown = [say(text) for key, text in plans.CHECKED_WITH.items() if getattr(event, key) is None]
    if any(not remark.flaw.is_advice for remark in remarks):
        yield Heading(say(plans.TO_MEND))
    else:
        yield Heading(say(plans.SO_FAR if unknown else plans.SOUND))
    lines = [remark_line(work, remark) for remark in remarks]
    if unknown:
        lines.append(say(plans.UNCHECKED, fields=unknown, id=event.id))
    if (kind := _plan(event).type) and kind.is_international:
        shares = {"rated": float(kind.rated), "titled": float(kind.titled), "countries": kind.countries}
        lines.append(say(plans.FIELD_NEEDED[kind.name], **shares))
    if lines:
        yield Bullets(lines)


def _forfeit(work: Work, event: Event) -> str:
    minutes = forfeit_minutes(event.time_control or "")
    return work.say(plans.FORFEIT if minutes else plans.FORFEIT_RULE, minutes=minutes)


def call_reply(work: Work, event: Event) -> Reply:
    return call_for_entries(work.say, event.name, _forfeit(work, event), work.settings.fee_per_player)


def event_reply(work: Work, event: Event, lead: Text, namesakes: Sequence[Event] = ()) -> Reply:
    say, order = work.say, f"/torneo {event.id}"
    subject = say(texts.CANCELLED if event.cancelled else lead, id=event.id, name=event.name)
    blocks: list[Block] = [Paragraph(subject, strong=True)]
    limits = limits_of(work, event)
    files = [File(f"torneo-{event.id}.ics", calendar_file(work, event, limits))]
    if event.cancelled:
        blocks.append(Paragraph(say(texts.NO_MORE_REMINDERS)))
        restore = Button(say(texts.RESTORE), f"{order} reactivar")
        return Reply(subject, blocks, [restore], files, data=event_data(event))
    remarks = list(remarks_on(work, event, bars(work, event.start)))
    blocks.append(Paragraph(_summary(work, event)))
    if last_day(event) < work.today and lead is not texts.SHOWN:
        blocks.append(Paragraph(say(texts.IN_THE_PAST, id=event.id)))
    blocks += _plan_blocks(work, event, remarks)
    blocks += [Heading(say(plans.DEADLINES)), Bullets([limit.line for limit in limits])]
    blocks += [Paragraph(_forfeit(work, event)), Paragraph(say(texts.ATTACHED, id=event.id))]
    blocks += [Paragraph(say(texts.NAMESAKE, id=each.id, start=each.start)) for each in namesakes]
    files.append(File(f"convocatoria-{event.id}.txt", as_text(call_reply(work, event)).encode("utf-8-sig")))
    buttons = [Button(say(texts.SEE_CALL), f"{order} convocatoria")]
    buttons += [
        Button(say(texts.CANCEL, id=each.id), f"/torneo {each.id} cancelar") for each in (*namesakes, event)
    ]
    data = {limit.name: limit.when for limit in limits} | {"flaws": [remark.flaw for remark in remarks]}
    return Reply(subject, blocks, buttons, files, data=event_data(event) | data)


def _line(work: Work, event: Event) -> str:
    return work.say(texts.LINE, id=event.id, name=event.name, start=event.start, end=last_day(event))


def template_reply(work: Work, asker: Asker) -> Reply:
    say, start = work.say, work.today + timedelta(days=DAYS_TO_THE_EXAMPLE)
    form = say(texts.TEMPLATE, start=f"{start:%d/%m/%Y}", end=f"{start + timedelta(days=2):%d/%m/%Y}")
    blocks: list[Block] = [
        Paragraph(say(texts.TEMPLATE_LEAD), strong=True),
        Paragraph(form if asker.is_arbiter else f"{form}\n{say(texts.TEMPLATE_ARBITER)}"),
        Paragraph(say(texts.TEMPLATE_HOW)),
    ]
    if own := [event for event in events.unreported(work.db) if may_change(asker, event)]:
        lines = [_line(work, event) for event in own[-MOST_LISTED:]]
        blocks += [Heading(say(texts.YOURS, count=len(own), shown=len(lines))), Bullets(lines)]
        blocks.append(Paragraph(say(texts.HOW_TO_CHANGE, id=own[-1].id)))
    return Reply(say(texts.TEMPLATE_SUBJECT), blocks)


def list_reply(work: Work, *, everything: bool) -> Reply:
    say, numbers = work.say, events.case_numbers(work.db)
    listed = events.where(work.db) if everything else events.unreported(work.db)
    lines = []
    for event in listed:
        state = say(texts.IS_CANCELLED) if event.cancelled else ", ".join(numbers.get(event.id, ()))
        lines.append(" · ".join(filter(None, (_line(work, event), event.arbiter, event.liga, state))))
    data = {"events": [event_data(event) | {"cases": numbers.get(event.id, [])} for event in listed]}
    lead = plain(say(texts.COUNT if everything else texts.COUNT_UNREPORTED, count=len(listed)))
    return Reply(
        lead.subject, [*lead.blocks, Bullets(lines)] if lines else lead.blocks, data=data, ok=bool(lines)
    )

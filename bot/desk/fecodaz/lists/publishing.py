"""Making a list, provisional or final."""

from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from sqlmodel import col, delete, func, select, update

from bot.desk import channels
from bot.desk.fecodaz.lists import cycle
from bot.desk.fecodaz.lists.engine import NextLine, next_lines
from bot.desk.fecodaz.lists.records import stored_counted
from bot.desk.fecodaz.lists.views import objections_deadline
from bot.desk.work import Work
from bot.messages import lists as texts
from bot.messages.reply import Bullets, Paragraph, Refusal, Reply
from core.fecodaz.findings import Verdict
from core.fecodaz.items import Kind
from core.fecodaz.quarters import Quarter
from storage import cases, ledger, lists, news, state
from storage.cases import Case
from storage.columns import insert_many
from storage.lists import ListCase, ListEntry, ListKind, RatingList
from storage.news import Topic
from storage.results import Amendment

TO_MAIL = "lists.to_mail"
CASES_NAMED = 10


def _entry(list_id: int, line: NextLine) -> dict[str, Any]:
    standing, items = line.step.standing, line.items
    return {
        "list_id": list_id,
        "player_id": line.player_id,
        "rating": standing.rating,
        "games": standing.games,
        "stated": False,
        "base": line.base,
        "awaits_first": standing.awaits_first,
        "counted": stored_counted(standing),
        "items": None if len(items) == 1 and items[0].kind == Kind.PREVIOUS else tuple(map(tuple, items)),
    }


def make_list(work: Work, quarter: Quarter, *, final: bool, day: date) -> RatingList:
    """It holds the cases sent by its close that stand accepted now. One dated in the past is not mailed."""
    db, close = work.db, cycle.close_of(quarter)
    db.flush()
    timeline = ledger.timeline(db)
    made = RatingList(
        name=quarter.name,
        kind=ListKind.FINAL if final else ListKind.PROVISIONAL,
        in_force_from=max(day + timedelta(days=1), timeline[-1].in_force_from) if final else None,
        published_at=work.now - (work.today - day),
        rules=asdict(work.settings.rating),
    )
    db.add(made)
    db.flush()
    everyone = next_lines(work, timeline, quarter, ledger.birth_years(db), close=close)
    entries = [_entry(made.id, line) for line in everyone if line.step.standing.rating is not None]
    ranks = lists.ranks(entry["rating"] for entry in entries)
    for entry in entries:
        entry["rank"] = ranks[entry["rating"]]
    insert_many(db, ListEntry, entries)
    taken = (col(Case.verdict) == Verdict.ACCEPTED, col(Case.list_id).is_(None), col(Case.sent_at) < close)
    held = db.exec(select(Case.id).where(*taken))
    insert_many(db, ListCase, [{"list_id": made.id, "case_id": id} for id in held])
    if final:
        db.exec(update(Case).where(*taken).values(list_id=made.id))
        db.exec(delete(Amendment))
    news.add(db, work.now, Topic.LIST, str(made.id))
    if day == work.today:
        state.put(db, TO_MAIL, [*state.get(db, TO_MAIL, []), made.id])
    return made


def summary(work: Work, made: RatingList) -> Reply:
    db, say = work.db, work.say
    counts = {
        "players": lists.size(db, made.id),
        "events": db.exec(select(func.count()).where(ListCase.list_id == made.id)).one(),
    }
    subject = say(texts.SUBJECTS[made.kind], name=made.name)
    blocks = [Paragraph(say(texts.PUBLISHED, subject=subject, **counts), strong=True)]
    data = {"list": made.name, "kind": made.kind, "in_force_from": made.in_force_from, **counts}
    return Reply(subject, blocks, data=data)


def quarter_named(work: Work, name: str) -> Quarter:
    if (quarter := Quarter.parse(name)) is None:
        raise Refusal(work.say(texts.BAD_NAME, typed=name[:40], example=Quarter.containing(work.today).name))
    return quarter


def list_dates(work: Work, name: str) -> Reply:
    say, quarter = work.say, quarter_named(work, name)
    dates, lead = asdict(quarter.dates), say(texts.DATES, name=quarter.name)
    close, provisional, final = (
        say(step, **dates) for step in (texts.CLOSE, texts.PROVISIONAL_ON, texts.FINAL_BY)
    )
    lines = Bullets([close, provisional, objections_deadline(work, quarter.name), final])
    return Reply(lead, [Paragraph(lead, strong=True), lines], data={"list": quarter.name, **dates})


def _skipped_before(work: Work, quarter: Quarter, final: bool) -> list[Quarter]:
    """The lists that must come out first. Raises Refusal if this one's turn has passed."""
    say, due = work.say, cycle.next_quarter(work)
    if due is None:
        raise Refusal(say(texts.NO_OPENING))
    if quarter < due:
        raise Refusal(say(texts.ALREADY_PAST, name=quarter.name, due=due.name))
    if not final and lists.named(work.db, quarter.name, ListKind.PROVISIONAL):
        raise Refusal(say(texts.ALREADY_PROVISIONAL, name=quarter.name))
    return cycle.until(work, quarter)


def _require_a_fit_day(work: Work, quarter: Quarter, day: date, final: bool) -> None:
    say, close = work.say, quarter.dates.close
    if day > work.today:
        raise Refusal(say(texts.NOT_PAST, day=day))
    if not quarter.has_closed_by(day):
        raise Refusal(say(texts.NOT_CLOSED, name=quarter.name, close=close))
    if day < quarter.first_day:
        raise Refusal(say(texts.BEFORE_ITS_QUARTER, name=quarter.name, day=quarter.first_day))
    if channels.read_up_to(work) < cycle.close_of(quarter):
        raise Refusal(say(texts.NOT_READ, name=quarter.name))
    if not final or day == work.today:
        return
    latest = ledger.timeline(work.db)[-1]
    if day + timedelta(days=1) < latest.in_force_from:
        raise Refusal(say(texts.BEFORE_THE_LAST, name=latest.name, day=latest.in_force_from))
    if since := cases.where(work.db, Case.verdict == Verdict.ACCEPTED, col(Case.start) > day):
        numbers = [case.number for case in since[:CASES_NAMED]]
        raise Refusal(say(texts.RATED_SINCE, day=day, count=len(since), cases=numbers))


def by_hand(work: Work, name: str, *, final: bool, on: date | None, force: bool = False) -> Reply:
    """It waits for neither a hold nor the objections."""
    quarter, day = quarter_named(work, name), on or work.today
    skipped = _skipped_before(work, quarter, final)
    _require_a_fit_day(work, quarter, day, final or bool(skipped))
    for earlier in skipped:
        make_list(work, earlier, final=True, day=day)
    made = make_list(work, quarter, final=final, day=day)
    reply = summary(work, made)
    notes = [work.say(texts.IN_FORCE, day=made.in_force_from)] if final else []
    if final and day == work.today and work.now < quarter.dates.objections_end:
        notes.append(work.say(texts.OBJECTIONS_CUT_SHORT, day=quarter.dates.objections_until))
    if skipped:
        notes.append(work.say(texts.SKIPPED_CAME_FIRST, names=[each.name for each in skipped]))
    notes.append(work.say(texts.WILL_BE_MAILED if day == work.today else texts.NOT_MAILED))
    if by := cycle.holder(work):
        notes.append(work.say(texts.STILL_HELD, by=by))
    return Reply(reply.subject, [*reply.blocks, *map(Paragraph, notes)], data=reply.data)

"""Making a list, provisional or final."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from sqlmodel import col, delete, func, select, update

from bot.desk import channels
from bot.desk.fecodaz.lists import cycle, dropouts
from bot.desk.fecodaz.lists.engine import NextLine, next_lines
from bot.desk.fecodaz.lists.records import stored_counted
from bot.desk.work import Work
from bot.messages import cycle as cycle_texts
from bot.messages import lists as texts
from bot.messages.reply import Bullets, Paragraph, Refusal, Reply
from core.fecodaz.findings import Verdict
from core.fecodaz.items import Kind
from core.fecodaz.publication import Publication, obstacles_by_hand
from core.fecodaz.quarters import Quarter
from storage import cases, ledger, lists, news, objections, outbox, publishing, restores, state
from storage.cases import Case
from storage.columns import insert_many
from storage.lists import ListCase, ListEntry, ListKind, RatingList
from storage.news import Topic
from storage.results import Amendment

TO_MAIL = "lists.to_mail"
CASES_NAMED = 10


def kind_of(*, final: bool) -> ListKind:
    return ListKind.FINAL if final else ListKind.PROVISIONAL


def title_of(work: Work, quarter: Quarter, *, final: bool) -> str:
    return work.say(texts.SUBJECTS[kind_of(final=final)], name=quarter.name)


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
    db, close = work.db, quarter.closes_at
    db.flush()
    timeline = ledger.timeline(db)
    made = RatingList(
        name=quarter.name,
        kind=kind_of(final=final),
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
    taken = publishing.is_taken(close)
    held = db.exec(select(Case.id).where(taken))
    insert_many(db, ListCase, [{"list_id": made.id, "case_id": id} for id in held])
    if final:
        db.exec(update(Case).where(taken).values(list_id=made.id))
        db.exec(delete(Amendment))
    news.add(db, work.now, Topic.LIST, str(made.id))
    # A final list supersedes those that are still to be mailed.
    unmailed = [] if final else state.get(db, TO_MAIL, [])
    state.put(db, TO_MAIL, [*unmailed, made.id] if day == work.today else unmailed)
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


def objections_deadline(work: Work, quarter: Quarter) -> str:
    dates = cycle.dates_of(work, quarter)
    text = texts.UNTIL_NOON if dates.objections_until == dates.final_by else texts.UNTIL
    return work.say(text, objections_until=dates.objections_until)


def list_dates(work: Work, name: str) -> Reply:
    say, quarter = work.say, quarter_named(work, name)
    dates, lead = asdict(cycle.dates_of(work, quarter)), say(texts.DATES, name=quarter.name)
    close, provisional, final = (
        say(step, **dates) for step in (texts.CLOSE, texts.PROVISIONAL_ON, texts.FINAL_BY)
    )
    lines = Bullets([close, provisional, objections_deadline(work, quarter), final])
    return Reply(lead, [Paragraph(lead, strong=True), lines], data={"list": quarter.name, **dates})


def require_coming(work: Work, wanted: Quarter | None = None) -> Publication:
    """The next publication. Raises Refusal if there is none, or if the turn of the wanted list has passed."""
    if (coming := cycle.coming(work)) is None:
        raise Refusal(work.say(texts.NO_OPENING))
    if wanted and wanted < coming.quarter:
        raise Refusal(work.say(texts.ALREADY_PAST, name=wanted.name, due=coming.quarter.name))
    return coming


def _require_a_fit_day(work: Work, quarter: Quarter, day: date, final: bool) -> None:
    say, close = work.say, quarter.dates.close
    if day > work.today:
        raise Refusal(say(texts.NOT_PAST, day=day))
    if not quarter.has_closed_by(day):
        raise Refusal(say(texts.NOT_CLOSED, name=quarter.name, close=close))
    if day < quarter.first_day:
        raise Refusal(say(texts.BEFORE_ITS_QUARTER, name=quarter.name, day=quarter.first_day))
    if channels.read_up_to(work) < quarter.closes_at:
        raise Refusal(say(texts.NOT_READ, name=quarter.name))
    if not final or day == work.today:
        return
    latest = ledger.timeline(work.db)[-1]
    if day + timedelta(days=1) < latest.in_force_from:
        raise Refusal(say(texts.BEFORE_THE_LAST, name=latest.name, day=latest.in_force_from))
    if since := cases.where(work.db, Case.verdict == Verdict.ACCEPTED, col(Case.start) > day):
        numbers = [case.number for case in since[:CASES_NAMED]]
        raise Refusal(say(texts.RATED_SINCE, day=day, count=len(since), cases=numbers))


def missing_before(work: Work, quarter: Quarter, *, final: bool, day: date) -> list[Quarter]:
    """The lists that must come out first. Raises Refusal if this one cannot come out on that day."""
    missing = require_coming(work, quarter).quarter.until(quarter)
    if not final and lists.named(work.db, quarter.name, ListKind.PROVISIONAL):
        raise Refusal(work.say(texts.ALREADY_PROVISIONAL, name=quarter.name))
    _require_a_fit_day(work, quarter, day, final or bool(missing))
    return missing


def obstacles(work: Work, missing: Sequence[Quarter], *, final: bool) -> list[str]:
    """A sentence for each thing that only a forced publication gets past."""
    by, count = cycle.holder(work), len(objections.open_objections(work.db))
    found = obstacles_by_hand(
        final=final, missing=len(missing), held=bool(by), restoring=outbox.is_held(work.db), objections=count
    )
    facts = {"by": by, "count": count, "missing": len(missing), "last": missing[-1].name if missing else ""}
    return [work.say(cycle_texts.OBSTACLES[each], **facts) for each in found]


def objections_cut_short(work: Work, quarter: Quarter) -> list[str]:
    dates = cycle.dates_of(work, quarter)
    is_early = work.now < dates.objections_end
    return [work.say(texts.OBJECTIONS_CUT_SHORT, day=dates.objections_until)] if is_early else []


def by_hand(work: Work, name: str, *, final: bool, on: date | None, force: bool = False) -> Reply:
    """An officer's publication. Any earlier list that is missing comes out first, as final."""
    say, quarter, day = work.say, quarter_named(work, name), on or work.today
    missing = missing_before(work, quarter, final=final, day=day)
    if not force and (reasons := obstacles(work, missing, final=final)):
        lead = say(cycle_texts.NOT_PUBLISHED, name=quarter.name)
        raise Refusal("\n".join([lead, *reasons, say(cycle_texts.USE_FORCE)]))
    dropouts.tell_officers(work, quarter)
    dropped = dropouts.of(work, quarter)
    restores.end_wait_by(work.db, work.now)
    for earlier in missing:
        make_list(work, earlier, final=True, day=day)
    made = make_list(work, quarter, final=final, day=day)
    notes = [say(texts.IN_FORCE, day=made.in_force_from) if final else objections_deadline(work, quarter)]
    if final and day == work.today:
        notes += objections_cut_short(work, quarter)
    if missing:
        notes.append(say(texts.SKIPPED_CAME_FIRST, names=[each.name for each in missing]))
    notes.append(say(texts.WILL_BE_MAILED if day == work.today else texts.NOT_MAILED))
    if by := cycle.holder(work):
        notes.append(say(texts.STILL_HELD, by=by))
    reply = summary(work, made)
    blocks = [*reply.blocks, *map(Paragraph, notes), *dropouts.blocks(work, dropped)]
    return Reply(reply.subject, blocks, data=reply.data | {"dropped": [case.number for case in dropped]})

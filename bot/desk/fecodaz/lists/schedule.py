"""The lists come out by themselves, and officers hear beforehand what is undecided."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from sqlmodel import col

from bot.desk import channels, post
from bot.desk.fecodaz.lists import cycle
from bot.desk.fecodaz.lists.objections import objections_to
from bot.desk.fecodaz.lists.publishing import CASES_NAMED, make_list
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import cycle as texts
from bot.messages.lists import NO_OPENING, SUBJECTS
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Refusal, Reply, plain
from core.fecodaz.calendar import BOGOTA, add_business_days
from core.fecodaz.findings import Verdict
from core.fecodaz.quarters import Quarter
from storage import cases, lists, outbox, state
from storage.cases import Case
from storage.lists import ListKind

LAST_MOMENT = time(12)  # of day 12, so that a slow channel still leaves the list within the day
NOTICE_AT = time(8)
UNREAD_FOR = timedelta(minutes=10)  # a service that has just started needs a moment to catch up
UNREAD_SINCE = "lists.unread_since"


class Publication(NamedTuple):
    quarter: Quarter
    kind: ListKind
    due: datetime
    read_past: datetime  # what was sent before this must have been read

    @property
    def key(self) -> str:
        return f"{self.quarter.name}.{self.kind}"


def _at(day: date, hour: time) -> datetime:
    return datetime.combine(day, hour, BOGOTA)


def coming(work: Work) -> Publication | None:
    """A provisional list is skipped once it is too late to object to it."""
    if (quarter := cycle.next_quarter(work)) is None:
        return None
    dates = quarter.dates
    if work.now < dates.objections_end and not lists.named(work.db, quarter.name, ListKind.PROVISIONAL):
        return Publication(
            quarter, ListKind.PROVISIONAL, _at(dates.provisional, time.min), cycle.close_of(quarter)
        )
    due = _at(dates.final_by, LAST_MOMENT) if objections_to(work, quarter) else dates.objections_end
    return Publication(quarter, ListKind.FINAL, due, dates.objections_end)


def _title(work: Work, publication: Publication) -> str:
    return work.say(SUBJECTS[publication.kind], name=publication.quarter.name)


def _tell_once(work: Work, key: str, reply: Reply) -> None:
    if outbox.first_time(work.db, f"lists.{key}", work.now):
        post.tell_officers(work, reply)


def _may_go_out(work: Work, publication: Publication) -> bool:
    say, title = work.say, _title(work, publication)
    if by := cycle.holder(work):
        held = plain(say(texts.HELD_UP, title=title, by=by), Button(say(texts.RELEASE), "/reanudar"))
        _tell_once(work, f"held.{publication.key}.{work.today}", held)
        return False
    if channels.read_up_to(work) >= publication.read_past:
        return True
    key = f"{UNREAD_SINCE}.{publication.key}"
    if (since := state.get(work.db, key)) is None:
        state.put(work.db, key, work.now.isoformat())
    elif work.now - datetime.fromisoformat(since) >= UNREAD_FOR:
        unread = plain(say(texts.UNREAD, title=title, deadline=publication.read_past))
        _tell_once(work, f"unread.{publication.key}.{work.today}", unread)
    return False


def publish_lists(work: Work) -> None:
    while (publication := coming(work)) and publication.due <= work.now and _may_go_out(work, publication):
        make_list(work, publication.quarter, final=publication.kind is ListKind.FINAL, day=work.today)


def _undecided(work: Work, quarter: Quarter) -> Sequence[Case]:
    waiting = col(Case.verdict).in_((Verdict.REVIEW, Verdict.INCOMPLETE))
    return cases.where(work.db, waiting, Case.sent_at < cycle.close_of(quarter))


def outlook(work: Work, publication: Publication) -> Reply:
    say, quarter, by = work.say, publication.quarter, cycle.holder(work)
    lead = say(texts.COMES_OUT, title=_title(work, publication), day=max(publication.due, work.now))
    blocks: list[Block] = [Paragraph(say(texts.HELD, by=by) if by else lead, strong=True)]
    undecided, objections = _undecided(work, quarter), objections_to(work, quarter)
    if undecided:
        newest = undecided[-CASES_NAMED:]
        lines = [say(texts.WAITING[case.verdict], case=case.number, name=case.name or "?") for case in newest]
        blocks += [Heading(say(texts.UNDECIDED, count=len(undecided))), Bullets(lines)]
        blocks.append(Paragraph(say(texts.UNDECIDED_ROLL)))
    if objections:
        blocks.append(Paragraph(say(texts.UNANSWERED, count=len(objections))))
    if not (undecided or objections):
        blocks.append(Paragraph(say(texts.ALL_DECIDED)))
    button = Button(say(texts.RELEASE), "/reanudar") if by else Button(say(texts.HOLD), "/detener")
    data = {"list": quarter.name, "kind": publication.kind, "due": publication.due, "held_by": by}
    data |= {
        "undecided": [case.number for case in undecided],
        "objections": [each.number for each in objections],
    }
    return Reply(lead, blocks, [button], data=data)


def warn_officers(work: Work) -> None:
    """On the morning of the last business day before each publication."""
    if (publication := coming(work)) is None:
        return
    dates = publication.quarter.dates
    earliest = dates.objections_end if publication.kind is ListKind.FINAL else publication.due
    in_time = _at(add_business_days(work.day_of(earliest), -1), NOTICE_AT) <= work.now < publication.due
    if in_time and outbox.first_time(work.db, f"lists.notice.{publication.key}", work.now):
        post.tell_officers(work, outlook(work, publication))


def show_outlook(work: Work, _: Request) -> Reply:
    if (publication := coming(work)) is None:
        raise Refusal(work.say(NO_OPENING))
    return outlook(work, publication)


def hold(work: Work, request: Request) -> Reply:
    state.put(work.db, cycle.HOLD, request.asker.name or request.asker.signature)
    return plain(work.say(texts.NOW_HELD), Button(work.say(texts.RELEASE), "/reanudar"))


def release(work: Work, _: Request) -> Reply:
    was_held = cycle.holder(work)
    state.put(work.db, cycle.HOLD, "")
    return plain(work.say(texts.RELEASED if was_held else texts.NOT_HELD))

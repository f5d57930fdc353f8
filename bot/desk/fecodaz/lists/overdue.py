"""Lists that the service leaves to the officers: the question, its reminders, and skipping."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from bot.desk import post
from bot.desk.fecodaz.lists import cycle
from bot.desk.fecodaz.lists.publishing import kind_of, quarter_named, require_coming, title_of
from bot.desk.fecodaz.reminders.outstanding import WEEK, Outstanding
from bot.desk.reminding import Reminder, morning
from bot.desk.work import Work
from bot.messages import cycle as texts
from bot.messages.reply import Button, Refusal, Reply, plain
from core.fecodaz.publication import Doubt, Publication, overdue
from core.fecodaz.quarters import Quarter
from storage import outbox, people, publishing, restores
from storage.outbox import Once

FIRST_REMINDER_AFTER = timedelta(days=3)


def publish_command(quarter: Quarter, *, final: bool) -> str:
    return f"/publicar {quarter.name} {'definitivo' if final else 'provisional'}"


def _question(work: Work, publication: Publication) -> tuple[str, list[Button]]:
    assert publication.doubt
    say, quarter, late = work.say, publication.quarter, overdue(publication, work.now)
    lines = [
        say(texts.NEEDS_A_DECISION, title=title_of(work, quarter, final=publication.final)),
        say(texts.DOUBTS[publication.doubt], today=work.today),
    ]
    if len(late) > 1:
        lines.append(say(texts.MANY_OVERDUE, count=len(late), first=quarter.name, last=late[-1].name))
    lines.append(say(texts.TO_PUBLISH, name=quarter.name))
    # Within its quarter, a list that had no provisional version can still have one, and its week of objections.
    may_begin = quarter == Quarter.on(work.now) and cycle.provisional_on(work, quarter) is None
    buttons = [
        Button(
            say(texts.PUBLISH_BUTTONS[kind_of(final=final)], name=quarter.name),
            publish_command(quarter, final=final),
        )
        for final, is_offered in ((False, may_begin), (True, publication.final))
        if is_offered
    ]
    if late and publication.doubt is not Doubt.OBJECTED:
        lines += [say(texts.TO_IMPORT), say(texts.TO_SKIP, name=late[-1].name, next=late[-1].next.name)]
        buttons.append(Button(say(texts.SKIP_BUTTON, name=late[-1].name), f"/omitir {late[-1].name}"))
    return "\n".join(lines), buttons


def question(work: Work, publication: Publication) -> Reply:
    text, buttons = _question(work, publication)
    return plain(text, *buttons)


def _mark(work: Work, publication: Publication) -> str:
    """Officers are asked afresh when a new quarter's list is kept back too."""
    kind = kind_of(final=publication.final)
    return f"lists.asked.{publication.quarter.name}.{kind}.{publication.doubt}.{Quarter.on(work.now).name}"


def ask_officers(work: Work, publication: Publication) -> None:
    if outbox.first_time(work.db, _mark(work, publication), work.now):
        post.tell_officers(work, question(work, publication))


def _asked(work: Work) -> tuple[Publication, datetime] | None:
    """The list that officers were asked about, and when. A hold has a reminder of its own."""
    publication = cycle.coming(work)
    if publication is None or not publication.doubt or cycle.holder(work):
        return None
    mark = work.db.get(Once, _mark(work, publication))
    return (publication, mark.at) if mark else None


def waiting_lists(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    """Three days after the question, and then weekly."""
    if (asked := _asked(work)) is None:
        return
    text, buttons = _question(work, asked[0])
    officers = [officer.address for officer in people.officers(work.db)] or [post.SECRETARY]
    for day in pending.days(work.day_of(asked[1]) + FIRST_REMINDER_AFTER, WEEK):
        at, until = morning(work, day), morning(work, day + WEEK)
        yield from (
            Reminder(f"list_waits:{day}", "list_waits", to, at, until, text, buttons) for to in officers
        )


def skip(work: Work, name: str) -> Reply:
    """Pass over that list and every missing one before it. Their cases stay unlisted, so the next list takes them."""
    say, quarter = work.say, quarter_named(work, name) if name else None
    publication = require_coming(work, quarter)
    due = publication.quarter
    if not (late := overdue(publication, work.now)):
        raise Refusal(say(texts.NONE_OVERDUE, name=due.name))
    if quarter is None or quarter not in late:
        last = late[-1].name
        text = (
            say(texts.NOT_OVERDUE, name=quarter.name, last=last)
            if quarter
            else say(texts.WHICH_TO_SKIP, name=last)
        )
        raise Refusal(text, Button(say(texts.SKIP_BUTTON, name=last), f"/omitir {last}"))
    publishing.skip_through(work.db, quarter.name, work.now)
    restores.end_wait_by(work.db, work.now)
    names = [each.name for each in due.until(quarter.next)]
    facts = {"count": len(names), "first": due.name, "last": quarter.name, "next": quarter.next.name}
    reply = plain(say(texts.SKIPPED_MANY if len(names) > 1 else texts.SKIPPED_ONE, **facts))
    return replace(reply, data={"skipped": names, "next": quarter.next.name})

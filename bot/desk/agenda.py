"""The reminders of a span of days, as things stand now."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any

from bot.desk import post, reminding
from bot.desk.channels import read_up_to
from bot.desk.reminding import end_of, next_daytime
from bot.desk.work import Work
from bot.messages import reminding as texts
from bot.messages.reply import Block, Bullets, Heading, Paragraph, Reply


def _rows(work: Work, start: datetime, end: datetime) -> Iterator[dict[str, Any]]:
    reminders = {each.once: each for each in reminding.planned(work, start, end)}
    soonest, read = next_daytime(work), read_up_to(work)
    sent = reminding.sent_at(work, reminders.values())
    due = {each.once for each in reminding.due(work, reminding.planned(work, soonest, soonest), soonest)}
    for once, each in reminders.items():
        at, state = each.at, "sent" if once in sent else "planned" if each.at >= soonest else "skipped"
        if state == "skipped" and once in due:
            state = "held" if reminding.is_held(work, each, read) else "due"
            at = at if at >= start else soonest
        if start <= at < end:
            to = (work.settings.mail.secretary or each.to) if each.to == post.SECRETARY else each.to
            yield {"at": at, "to": to, "kind": each.kind, "state": state, "text": each.text}


def _line(work: Work, row: dict[str, Any]) -> str:
    return work.say(
        texts.AGENDA_LINE,
        at=row["at"].astimezone(work.say.zone),
        to=row["to"],
        lead=row["text"].partition("\n")[0],
        state=work.say(texts.STATES[row["state"]]),
    )


def agenda(work: Work, first: date, last: date) -> Reply:
    """Both days are included."""
    start, end = end_of(work, first - timedelta(days=1)), end_of(work, last)
    rows = sorted(_rows(work, start, end), key=lambda row: (row["at"], row["to"]))
    title = work.say(texts.AGENDA, count=len(rows), first=first, last=last)
    blocks: list[Block] = [Paragraph(title)]
    for day, theirs in groupby(rows, key=lambda row: work.day_of(row["at"])):
        blocks += [
            Heading(work.say(texts.AGENDA_DAY, day=day)),
            Bullets([_line(work, row) for row in theirs]),
        ]
    return Reply(title, blocks, data={"reminders": rows})

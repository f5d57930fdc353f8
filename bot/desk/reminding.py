"""Sends reminders, whatever the rulebook: in the daytime, once each, and in one message for each person.

Each rulebook has `bot.desk.<rulebook>.agenda.planned(work, start, end)`. From the tables as they stand, it gives
the reminders that are live at some instant from `start` to `end`, sent or not. The sweep and the agenda both read it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from importlib import import_module

from sqlmodel import col, select

from bot.desk import post
from bot.desk.channels import read_up_to
from bot.desk.work import Work
from bot.messages import reminding as texts
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Reply, plain
from storage import outbox, people, state
from storage.columns import batches
from storage.inbox import Message, Stage
from storage.outbox import Once

MORNING, EVENING = time(8), time(20)
CATCHING_UP = timedelta(minutes=15)  # how long everything waits for a channel that is behind
STUCK_REPORT_COUNTS_FOR = timedelta(days=30)  # before a deadline; an older message is about something else
BEHIND_SINCE = "reminders.behind_since"
MOST_BUTTONS = 10


@dataclass(frozen=True)
class Reminder:
    key: str  # it goes to `to` once for each key, so the key holds any date that can move
    kind: str
    to: str  # a mail address, or post.SECRETARY
    at: datetime
    until: datetime  # the first instant at which it no longer helps
    text: str  # its first line says what to do and by when
    buttons: Sequence[Button] = ()
    about: str = ""  # a later reminder about the same thing supersedes it
    late_since: datetime | None = None  # the deadline that it says was missed
    by: datetime | None = None  # when to act, if not by `until`; the most pressing leads a message
    details: Callable[[], Sequence[str]] = tuple  # bullets, worked out only for one that is sent

    @property
    def once(self) -> str:
        return f"reminder:{self.key}:{self.to}"

    def is_live(self, start: datetime, end: datetime) -> bool:
        return self.at <= end and start < self.until


def morning(work: Work, day: date) -> datetime:
    return datetime.combine(day, MORNING, work.say.zone)


def end_of(work: Work, day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time.min, work.say.zone)


def next_daytime(work: Work) -> datetime:
    """Now, if it is day."""
    if work.now.astimezone(work.say.zone).time() >= EVENING:
        return morning(work, work.today + timedelta(days=1))
    return max(work.now, morning(work, work.today))


def planned(work: Work, start: datetime, end: datetime) -> list[Reminder]:
    agenda = import_module(f"bot.desk.{work.settings.rulebook}.agenda")
    return [each for each in agenda.planned(work, start, end) if each.is_live(start, end)]


def sent_at(work: Work, reminders: Iterable[Reminder]) -> dict[str, datetime]:
    """By `Reminder.once`, for those that have gone out."""
    return {
        row.key: row.at
        for keys in batches(each.once for each in reminders)
        for row in work.db.exec(select(Once).where(col(Once.key).in_(keys)))
    }


def due(work: Work, reminders: Iterable[Reminder], moment: datetime) -> list[Reminder]:
    """Those that still help at that moment, and are neither superseded nor sent."""
    latest = {
        (each.to, each.about or each.key): each
        for each in sorted(reminders, key=lambda each: each.at)
        if each.is_live(moment, moment)
    }
    sent = sent_at(work, latest.values())
    return [each for each in latest.values() if each.once not in sent]


def is_held(work: Work, reminder: Reminder, read: datetime) -> bool:
    """Whether it would call late someone whose report may be unread, unconfirmed or parked."""
    if reminder.late_since is None:
        return False
    stuck = select(Message.id).where(
        col(Message.stage).in_((Stage.HELD, Stage.PARKED)),
        Message.sender == reminder.to,
        Message.sent_at >= reminder.late_since - STUCK_REPORT_COUNTS_FOR,
    )
    return read < reminder.late_since or work.db.exec(stuck).first() is not None


def _behind_since(work: Work, read: datetime) -> datetime | None:
    """When the sweep first found a channel unread, if one still is."""
    noted = state.get(work.db, BEHIND_SINCE)
    since = (noted or work.now.isoformat()) if work.now - read > CATCHING_UP else ""
    if since != (noted or ""):
        state.put(work.db, BEHIND_SINCE, since)
    return datetime.fromisoformat(since) if since else None


def _message(work: Work, reminders: Sequence[Reminder]) -> Reply:
    blocks: list[Block] = []
    for place, each in enumerate(reminders):
        lead, _, rest = each.text.partition("\n")
        blocks.append(Heading(lead) if place else Paragraph(lead, strong=True))
        blocks += [Paragraph(rest)] if rest else []
        blocks += [Bullets(details)] if (details := each.details()) else []
    subject = reminders[0].text.partition("\n")[0].removesuffix(".")
    if len(reminders) > 1:
        subject = work.say(texts.AND_MORE, subject=subject, more=len(reminders) - 1)
    buttons = dict.fromkeys(button for each in reminders for button in each.buttons)
    kinds = ", ".join(dict.fromkeys(each.kind for each in reminders))
    return Reply(subject, blocks, list(buttons)[:MOST_BUTTONS], headers={"X-Escalafon-Reminder": kinds})


def _post(work: Work, to: str, reminders: list[Reminder]) -> None:
    reminders = sorted(reminders, key=lambda each: each.by or each.until)
    work.db.add_all(Once(key=each.once, at=work.now) for each in reminders)
    reply, person = _message(work, reminders), people.by_address(work.db, to)
    post.mail(work, to, reply)
    if person and person.account is not None:
        post.chat(work, person.account, reply)  # with no fallback, which would be a second mail


def send_due(work: Work, reminders: Iterable[Reminder]) -> None:
    """`reminders` is not read at night, so a generator costs nothing then."""
    read = read_up_to(work)
    behind = _behind_since(work, read)
    # After a stop, what waits in the mailbox may settle any of them.
    if next_daytime(work) > work.now or (behind and work.now - behind < CATCHING_UP):
        return
    pending = due(work, reminders, work.now)
    unread = [each for each in pending if each.late_since and read < each.late_since]
    if behind and unread and outbox.first_time(work.db, f"unread:{behind.isoformat()}", work.now):
        post.tell_officers(work, plain(work.say(texts.UNREAD, count=len(unread))))
    by_person: dict[str, list[Reminder]] = defaultdict(list)
    for each in pending:
        if not is_held(work, each, read):
            by_person[each.to].append(each)
    for to, theirs in by_person.items():
        _post(work, to, theirs)

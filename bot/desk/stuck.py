"""Messages that need a person: those that the desk failed on, that nobody confirmed, or that bounced."""

from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.desk import post, strangers
from bot.desk.requests import Command, Request, Role
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.access import MORE_STUCK
from bot.messages.reply import Button, Refusal, Reply, plain
from storage import outbox, people, tallies
from storage.inbox import Message, Stage
from storage.outbox import Outgoing
from storage.people import Person

HELD_UNTIL_OFFICERS_HEAR = timedelta(days=3)
LISTED = 20


def _release_button(work: Work, message: Message) -> Button:
    return Button(work.say(texts.RELEASE_BUTTON), f"/liberar {message.id}")


def _facts(message: Message) -> dict[str, object]:
    sender = message.sender or message.sender_name
    return {"id": message.id, "sender": sender, "sent": message.sent_at, "subject": message.subject[:100]}


def park(work: Work, message: Message, answerable: bool) -> None:
    message.stage = Stage.PARKED
    if answerable:
        post.answer(work, message, plain(work.say(texts.PARKED_RECEIPT, sent=message.sent_at)))
    post.tell_officers(
        work, plain(work.say(texts.PARKED_NOTICE, **_facts(message)), _release_button(work, message))
    )


def _unconfirmed() -> SelectOfScalar[Message]:
    """Only mail in a registered person's name concerns the officers."""
    return select(Message).where(Message.stage == Stage.HELD, col(Message.sender).in_(select(Person.address)))


def waiting(work: Work) -> list[str]:
    """One line for each, oldest first."""
    lines = []
    parked = select(Message).where(Message.stage == Stage.PARKED)
    for query, text in ((parked, texts.PARKED_LINE), (_unconfirmed(), texts.HELD_LINE)):
        oldest = work.db.exec(query.order_by(col(Message.sent_at), col(Message.id)).limit(LISTED))
        lines += [work.say(text, **_facts(message)) for message in oldest]
        if (count := work.db.exec(select(func.count()).select_from(query.subquery())).one()) > LISTED:
            lines.append(work.say(MORE_STUCK, count=count - LISTED))
    return lines


def report_unconfirmed(work: Work) -> None:
    overdue = _unconfirmed().where(
        Message.received_at < work.now - HELD_UNTIL_OFFICERS_HEAR, ~col(Message.reported)
    )
    for message in work.db.exec(overdue.order_by(col(Message.id))).all():
        message.reported = True
        notice = plain(work.say(texts.HELD_NOTICE, **_facts(message)), _release_button(work, message))
        with strangers.because_of(work, strangers.UNPROVEN):
            post.tell_officers(work, notice)


def report_undelivered(work: Work, row: Outgoing, address: str) -> None:
    """Once a day for each address, so that a notice that bounces in its turn starts no loop."""
    if tallies.add(work.db, f"undelivered to {address}"[:400], work.today) == 1:
        notice = plain(work.say(texts.UNDELIVERED, address=address, subject=row.reply.get("subject", "")))
        # Replies to forged mail bounce by the dozen.
        known = address in (post.SECRETARY, work.settings.mail.secretary) or people.by_address(
            work.db, address
        )
        with strangers.because_of(work, None if known else strangers.UNPROVEN):
            post.tell_officers(work, notice)


def report_bounce(work: Work, bounced_ids: Sequence[str]) -> None:
    if row := outbox.by_message_id(work.db, bounced_ids):
        report_undelivered(work, row, row.address)


def _stuck_message(work: Work, request: Request) -> Message:
    typed = request.args.strip()
    message = work.db.get(Message, int(typed)) if typed.isdecimal() and len(typed) < 10 else None
    if message is None or message.stage not in (Stage.HELD, Stage.PARKED):
        raise Refusal(work.say(texts.NOTHING_STUCK))
    return message


def release(work: Work, request: Request) -> Reply:
    """Try a parked message again, or vouch for a held one. Either keeps its send time."""
    message = _stuck_message(work, request)
    message.verified = message.verified or message.stage == Stage.HELD
    message.stage, message.restarts = Stage.NEW, 0
    return plain(work.say(texts.RELEASED, **_facts(message)))


def dismiss(work: Work, request: Request) -> Reply:
    message = _stuck_message(work, request)
    message.stage = Stage.DONE
    return plain(work.say(texts.DISMISSED, **_facts(message)))


COMMANDS = (
    Command(
        "liberar",
        release,
        texts.RELEASE_SUMMARY,
        texts.NUMBER,
        Role.OFFICER,
        writes=True,
        aliases=("release",),
    ),
    Command(
        "descartar",
        dismiss,
        texts.DISMISS_SUMMARY,
        texts.NUMBER,
        Role.OFFICER,
        writes=True,
        aliases=("dismiss",),
    ),
)

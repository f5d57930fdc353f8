"""Messages that need a person: those that the desk failed on, that nobody confirmed, or that bounced."""

from collections.abc import Sequence
from datetime import timedelta

from bot.desk import post
from bot.desk.requests import Command, Request, Role
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.reply import Button, Refusal, Reply, plain
from storage import inbox, outbox, people
from storage.inbox import Message, Stage
from storage.outbox import Outgoing

HELD_UNTIL_OFFICERS_HEAR = timedelta(days=3)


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


def waiting(work: Work) -> list[str]:
    """One line for each, oldest first."""
    return [
        work.say(text, **_facts(message))
        for stage, text in ((Stage.PARKED, texts.PARKED_LINE), (Stage.HELD, texts.HELD_LINE))
        for message in inbox.at_stage(work.db, stage)
        if stage is Stage.PARKED or people.by_address(work.db, message.sender)
    ]


def report_unconfirmed(work: Work) -> None:
    for message in inbox.at_stage(work.db, Stage.HELD):
        overdue = work.now - message.received_at > HELD_UNTIL_OFFICERS_HEAR
        if (
            overdue
            and people.by_address(work.db, message.sender)
            and outbox.first_time(work.db, f"held:{message.id}", work.now)
        ):
            post.tell_officers(
                work, plain(work.say(texts.HELD_NOTICE, **_facts(message)), _release_button(work, message))
            )


def report_undelivered(work: Work, row: Outgoing, address: str) -> None:
    """Once a day for each address, so that a notice that bounces in its turn starts no loop."""
    if outbox.first_time(work.db, f"undelivered:{address}:{work.today}", work.now):
        post.tell_officers(
            work, plain(work.say(texts.UNDELIVERED, address=address, subject=row.reply["subject"]))
        )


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
    message.stage = Stage.NEW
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

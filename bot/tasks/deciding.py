"""One stored message, from its bytes to its answer."""

from bot.desk import intake, post, rates, router, strangers, stuck
from bot.desk.intake import Contents
from bot.desk.requests import Role
from bot.desk.work import Desk, Work
from bot.files.document import Document, Kind, Problem, Reading, Upload
from bot.files.readers import Readers
from mail.incoming import read_headers, read_mail
from storage import blobs, inbox, tallies
from storage.inbox import Channel, Message, Stage


def _lost(name: str, problem: Problem) -> Document:
    return Document.of(Upload(name, b""), Reading(Kind.unreadable, problem))


def _bytes_of(work: Work, message: Message) -> tuple[bytes, list[Upload], list[Document]]:
    """The raw message, the files stored beside it, and those that the channel could not hand over."""
    kept = [
        Upload(each["name"], blobs.load(work.db, each["sha256"]))
        for each in message.uploads
        if "sha256" in each
    ]
    lost = [_lost(each["name"], Problem(each["problem"])) for each in message.uploads if "problem" in each]
    return blobs.load(work.db, message.raw) if message.raw else b"", kept, lost


async def read(desk: Desk, readers: Readers, message: Message) -> Contents:
    raw, uploads, lost = await desk.read(lambda work: _bytes_of(work, message))
    if message.channel != Channel.MAIL:
        return Contents([*await readers.read(uploads), *lost])
    mail = await readers.call(read_mail, raw)
    if mail.unreadable:
        lost.append(_lost(mail.subject, Problem.mail_unreadable))
    attachments = [] if mail.automatic else mail.attachments
    uploads = [Upload(each.name, each.data, each.embedded) for each in attachments]
    return Contents([*await readers.read(uploads), *lost], mail)


def _if_its_turn(work: Work, as_read: Message) -> Message | None:
    """None if it was decided meanwhile, if more of its album has come, or if an earlier one has turned up."""
    message = work.db.get_one(Message, as_read.id)
    unchanged = message.stage == Stage.NEW and message.uploads == as_read.uploads
    return message if unchanged and inbox.is_first_in_line(work.db, message) else None


def _messages_before_question(work: Work, message: Message, contents: Contents) -> int:
    """In its last minute. 0 for what could be part of a report, which no rate refuses."""
    if contents.documents or not message.verified or (contents.mail and contents.mail.automatic):
        return 0
    call = router.read_call(work.settings, message.subject if contents.mail else message.text)
    is_question = call is not None and call.command.role is Role.ANYONE
    return inbox.count_before(work.db, message, rates.MINUTE) if is_question else 0


def decide(work: Work, as_read: Message, contents: Contents) -> None:
    if (message := _if_its_turn(work, as_read)) is None:
        return
    with strangers.because_of(work, strangers.stranger_behind(work, message)):
        if _messages_before_question(work, message, contents) < rates.MESSAGES_A_MINUTE:
            intake.handle(work, message, contents)
            return
        message.stage = Stage.DONE
        if (
            tallies.add(
                work.db, f"too fast {message.sender or message.account} {message.sent_at:%H:%M}", work.today
            )
            == 1
        ):
            post.answer(work, message, rates.RateLimit().refusal(work.say))


def park(work: Work, as_read: Message) -> None:
    if message := _if_its_turn(work, as_read):
        by_mail = message.channel == Channel.MAIL and message.raw
        automatic = by_mail and read_headers(blobs.load(work.db, by_mail)).automatic
        with strangers.because_of(work, strangers.stranger_behind(work, message)):
            stuck.park(work, message, answerable=not automatic)

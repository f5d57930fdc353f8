"""A From line proves nothing: mail that the provider did not vouch for waits for its sender's word."""

import re
import secrets
from datetime import timedelta

from sqlmodel import col, func, select

from bot.desk import post, strangers
from bot.desk.work import Work
from bot.messages import access as texts
from bot.messages.reply import Paragraph, Reply, plain
from storage import blobs, people
from storage.inbox import Message, Stage
from storage.people import Person, Token

TOKEN_LASTS = timedelta(days=7)
UNANSWERED_A_DAY = 10

_TOKEN = re.compile(r"\[([0-9a-f]{24})\]")
# Alone on the first line: an auto-reply may quote our request, or begin "Confirmo el recibo de su correo".
_WORD = re.compile(
    r"\W*(s[ií]\W+|yes\W+|i\W+)?confirm(o|ado|ed)?(\W+(gracias|thanks|thank you))?\W*", re.IGNORECASE
)


def hold(work: Work, message: Message) -> None:
    """Keep the mail and its date, and ask the address that it claims."""
    message.stage = Stage.HELD
    if people.by_address(work.db, message.sender):
        _ask_unless_flooded(work, message)
    elif message.sender and not post.is_flooded(work, message.sender):
        strangers.count_reply(work, message.sender)
        _ask(work, message)


def ask_again(work: Work) -> None:
    """For a person's mail that came when forgeries had used up the day's requests."""
    asked = select(Token.message_id).where(col(Token.message_id).is_not(None))
    unasked = select(func.max(Message.id)).where(
        Message.stage == Stage.HELD,
        Message.received_at > work.now - TOKEN_LASTS,
        col(Message.sender).in_(select(Person.address)),
        col(Message.id).not_in(asked),
    )
    for id in work.db.exec(unasked.group_by(Message.sender)).all():
        _ask_unless_flooded(work, work.db.get_one(Message, id))


def _ask_unless_flooded(work: Work, message: Message) -> None:
    """Requests that were answered do not count, so a real arbiter is never cut off by their own mail."""
    unanswered = select(func.count()).where(
        Token.address == message.sender, col(Token.message_id).is_not(None), ~col(Token.spent)
    )
    if (
        work.db.exec(unanswered.where(Token.created_at > work.now - timedelta(days=1))).one()
        < UNANSWERED_A_DAY
    ):
        _ask(work, message)


def _ask(work: Work, message: Message) -> None:
    secret = secrets.token_hex(12)
    work.db.add(
        Token(
            digest=blobs.digest(secret.encode()),
            address=message.sender,
            message_id=message.id,
            created_at=work.now,
            expires_at=work.now + TOKEN_LASTS,
        )
    )
    say = work.say
    blocks = [
        Paragraph(say(texts.CONFIRM_LEAD), strong=True),
        Paragraph(
            say(texts.CONFIRM_HOW, subject=message.subject[:100], sent=message.sent_at, days=TOKEN_LASTS.days)
        ),
    ]
    post.mail(work, message.sender, Reply(say(texts.CONFIRM_SUBJECT, token=secret), blocks))


def is_answer(work: Work, message: Message) -> bool:
    """Whether the mail answers a request for confirmation. If it confirms, the held mail is taken up again."""
    quoted = _TOKEN.search(message.subject)
    query = select(Token).where(col(Token.message_id).is_not(None), Token.address == message.sender)
    token = quoted and work.db.exec(query.where(Token.digest == blobs.digest(quoted[1].encode()))).first()
    if not token:
        return False
    held = work.db.get_one(Message, token.message_id)
    if token.spent or held.stage != Stage.HELD:
        return False
    if not _WORD.fullmatch(message.text.strip().partition("\n")[0][:100]):
        post.answer(work, message, plain(work.say(texts.CONFIRM_WORD_MISSING)))
        return True
    token.spent = True
    if token.expires_at < work.now:
        hold(work, held)
    else:
        held.verified, held.stage = True, Stage.NEW
    return True

"""A From line proves nothing: mail that the provider did not vouch for waits for its sender's word."""

import re
import secrets
from datetime import timedelta

from sqlmodel import col, select

from bot.desk import post
from bot.desk.work import Work
from bot.messages import access as texts
from bot.messages.reply import Paragraph, Reply, plain
from storage import blobs
from storage.inbox import Message, Stage
from storage.people import Token

TOKEN_LASTS = timedelta(days=7)

_TOKEN = re.compile(r"\[([0-9a-f]{24})\]")
# At the start, since an auto-reply may quote our request, and the word with it.
_WORD = re.compile(r"\W*(s[ií]\W+|yes\W+|i\W+)?confirm(o|ado|ed)?\b", re.IGNORECASE)


def hold(work: Work, message: Message) -> None:
    """Keep the mail and its date, and ask the address that it claims."""
    message.stage = Stage.HELD
    if not message.sender or post.is_flooded(work, message.sender):
        return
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
    if not _WORD.match(message.text):
        post.answer(work, message, plain(work.say(texts.CONFIRM_WORD_MISSING)))
        return True
    token.spent = True
    if token.expires_at < work.now:
        hold(work, held)
    else:
        held.verified, held.stage = True, Stage.NEW
    return True

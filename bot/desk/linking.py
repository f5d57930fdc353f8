"""Linking a Telegram account to a registered address, by a code that is mailed there."""

import secrets
from datetime import timedelta

from sqlmodel import col, or_, select

from bot.desk import post
from bot.desk.conversation import await_text
from bot.desk.requests import Command, Request
from bot.desk.work import Work
from bot.messages import access as texts
from bot.messages.reply import Paragraph, Refusal, Reply, plain
from storage import blobs, people
from storage.inbox import Message, Stage
from storage.people import Token

CODE_DIGITS = 8
CODE_LASTS = timedelta(minutes=30)
TRIES = 5
CODES_A_DAY = 5  # for one chat
CODES_A_DAY_TO_AN_ADDRESS = 10  # more, so that one stranger cannot use up an arbiter's
LONGEST_ADDRESS = 254


def link(work: Work, request: Request) -> Reply:
    account, typed = request.asker.account, request.args.replace(" ", "").lower()
    if account is None or request.asker.in_group:
        raise Refusal(work.say(texts.LINK_IN_PRIVATE))
    if typed.isdecimal():
        return _try_code(work, request, account, typed)
    await_text(work, request, "/vincular")
    if "@" not in typed or len(typed) > LONGEST_ADDRESS:
        return plain(work.say(texts.LINK_ASK_ADDRESS))
    _send_code(work, request, account, typed)
    # The same words whether or not the address is registered, so that nobody can list the arbiters.
    return plain(work.say(texts.LINK_CODE_SENT, address=typed, minutes=CODE_LASTS.seconds // 60))


def _send_code(work: Work, request: Request, account: int, address: str) -> None:
    recent = select(Token).where(
        col(Token.account).is_not(None), Token.created_at > work.now - timedelta(days=1)
    )
    earlier = work.db.exec(recent.where(or_(Token.account == account, Token.address == address))).all()
    own = [token for token in earlier if token.account == account]
    mailed = [token for token in earlier if token.address == address]
    if len(own) >= CODES_A_DAY or len(mailed) >= CODES_A_DAY_TO_AN_ADDRESS:
        raise Refusal(work.say(texts.LINK_TOO_MANY))
    for token in own:
        token.spent = True
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    digest, expires = blobs.digest(code.encode()), work.now + CODE_LASTS
    work.db.add(
        Token(digest=digest, address=address, account=account, created_at=work.now, expires_at=expires)
    )
    if people.by_address(work.db, address):
        blocks = [
            Paragraph(work.say(texts.LINK_MAIL_LEAD, code=code), strong=True),
            Paragraph(
                work.say(
                    texts.LINK_MAIL_HOW, code=code, name=request.asker.name, minutes=CODE_LASTS.seconds // 60
                )
            ),
        ]
        post.mail(work, address, Reply(work.say(texts.LINK_MAIL_SUBJECT), blocks))


def _try_code(work: Work, request: Request, account: int, code: str) -> Reply:
    query = select(Token).where(Token.account == account, ~col(Token.spent), Token.expires_at > work.now)
    token = work.db.exec(query).first()
    if token is None:
        raise Refusal(work.say(texts.LINK_NO_CODE))
    token.tries += 1
    person = people.by_address(work.db, token.address)
    if person is None or not secrets.compare_digest(token.digest, blobs.digest(code.encode())):
        token.spent = token.tries >= TRIES
        await_text(work, request, None if token.spent else "/vincular")
        # Not a Refusal, which would undo the count of tries.
        return plain(work.say(texts.LINK_NO_CODE if token.spent else texts.LINK_WRONG_CODE), ok=False)
    token.spent = True
    if earlier := people.by_account(work.db, account):
        earlier.account = None
        work.db.flush()
    person.account = account
    for held in work.db.exec(
        select(Message).where(Message.stage == Stage.HELD, Message.account == account)
    ).all():
        held.stage, held.sender = Stage.NEW, person.address
    return plain(work.say(texts.LINKED, name=person.name, address=person.address))


COMMANDS = (Command("vincular", link, texts.LINK_SUMMARY, texts.LINK_USAGE, writes=True, aliases=("link",)),)

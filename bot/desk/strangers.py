"""Caps on what the desk sends and keeps because of someone who has not proven to be an arbiter or officer."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from bot.desk.work import Work
from bot.files.limits import MB
from storage import people, tallies
from storage.inbox import Message

REPLIES_A_DAY = 10  # to one address
UNPROVEN_REPLIES_A_DAY = 300  # to all unregistered addresses together, under a free account's sending quota
NOTICES_A_DAY = 10  # to officers, and as many copies to the secretary
CHAT_MESSAGES_A_DAY = 500
CHAT_BYTES, ALL_CHATS_BYTES, CHAT_BYTES_OVER = 60 * MB, 300 * MB, timedelta(days=30)

# All mail with an unproven From counts as one stranger's, since its sender can write any address there.
UNPROVEN = "unproven"
_CAUSE = "stranger"


def stranger_behind(work: Work, message: Message) -> str | None:
    if message.account is not None:
        return None if people.by_account(work.db, message.account) else f"chat {message.account}"
    if not message.verified:
        return UNPROVEN
    return None if people.by_address(work.db, message.sender) else message.sender


@contextmanager
def because_of(work: Work, stranger: str | None) -> Iterator[None]:
    """What is posted meanwhile counts against that stranger, and never against a real arbiter."""
    outer, work.db.info[_CAUSE] = work.db.info.get(_CAUSE), stranger
    try:
        yield
    finally:
        work.db.info[_CAUSE] = outer


def _count(work: Work, what: str) -> int:
    """Today's total for the stranger at hand, or 0 if there is none."""
    stranger = work.db.info.get(_CAUSE)
    return tallies.add(work.db, f"{what} for {stranger}"[:400], work.today) if stranger else 0


def _counted(work: Work, what: str) -> int:
    return tallies.since(work.db, f"{what} for {work.db.info.get(_CAUSE)}"[:400], work.today)


def count_reply(work: Work, address: str) -> int:
    _count(work, "replies")
    return _count(work, f"replies to {address}")


def has_had_enough(work: Work, address: str) -> bool:
    return _counted(work, f"replies to {address}") >= REPLIES_A_DAY or (
        _counted(work, "replies") >= UNPROVEN_REPLIES_A_DAY and not people.by_address(work.db, address)
    )


def count_notice(work: Work) -> int:
    return _count(work, "notices")


def may_copy(work: Work) -> bool:
    return _count(work, "copies") <= NOTICES_A_DAY


def count_chat_message(work: Work, account: int) -> int:
    return tallies.add(work.db, f"messages of chat {account}", work.today)


def make_room(work: Work, account: int, size: int) -> bool:
    """Whether an unlinked chat may store that many more bytes. If so, they are counted."""
    quotas = {f"bytes of chat {account}": CHAT_BYTES, "bytes of chats": ALL_CHATS_BYTES}
    first = work.today - CHAT_BYTES_OVER
    if any(tallies.since(work.db, key, first) + size > quota for key, quota in quotas.items()):
        return False
    for key in quotas:
        tallies.add(work.db, key, work.today, size)
    return True

"""Who asks, what they ask, and the commands that answer. The same for every channel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import TYPE_CHECKING

from bot.desk.work import Work
from bot.messages.reply import Reply
from bot.messages.text import Text
from storage import people
from storage.inbox import Channel, Message

if TYPE_CHECKING:
    from bot.files.document import Document


class Role(Enum):
    ANYONE = auto()
    ARBITER = auto()  # officers too
    OFFICER = auto()


@dataclass(frozen=True)
class Asker:
    """`address` is set only when it is proven: a verified mail, a linked chat, or the operator's word."""

    channel: Channel
    address: str = ""
    name: str = ""
    account: int | None = None
    chat: int | None = None
    is_arbiter: bool = False
    is_officer: bool = False

    @property
    def in_group(self) -> bool:
        return self.chat != self.account

    @property
    def signature(self) -> str:
        return self.address or self.name

    def may(self, role: Role) -> bool:
        return role is Role.ANYONE or self.is_officer or (role is Role.ARBITER and self.is_arbiter)


def mail_asker(work: Work, address: str, channel: Channel = Channel.MAIL) -> Asker:
    person = people.by_address(work.db, address)
    if person is None:
        return Asker(channel, address)
    return Asker(channel, address, person.name, is_arbiter=person.is_arbiter, is_officer=person.is_officer)


def chat_asker(work: Work, account: int, chat: int, name: str) -> Asker:
    """In a group everyone is just anyone, so that nothing private is said there."""
    person = people.by_account(work.db, account) if chat == account else None
    if person is None:
        return Asker(Channel.TELEGRAM, name=name, account=account, chat=chat)
    return Asker(
        Channel.TELEGRAM, person.address, person.name, account, chat, person.is_arbiter, person.is_officer
    )


def asker_of(work: Work, message: Message) -> Asker:
    if message.account is not None and message.chat is not None:
        return chat_asker(work, message.account, message.chat, message.sender_name)
    if message.verified:
        return mail_asker(work, message.sender, Channel(message.channel))
    return Asker(Channel.MAIL, name=message.sender_name)


@dataclass(frozen=True)
class Request:
    asker: Asker
    args: str
    sent_at: datetime
    body: str = ""  # the text of a mail whose subject is the command
    documents: Sequence["Document"] = ()
    message: Message | None = None  # None when the request was answered without being stored


@dataclass(frozen=True)
class Command:
    """A command that `writes` is stored first and runs under the write lock. Any other is answered directly.

    A handler returns the reply for the asker, or None if it has posted its own. It raises Refusal to undo its work.
    """

    name: str
    handler: Callable[[Work, Request], Reply | None]
    summary: Text  # for the help and Telegram's menu
    usage: Text | None = None  # its arguments
    role: Role = Role.ANYONE
    writes: bool = False
    takes_files: bool = False
    needs_proof: bool = False  # open to anyone, but a mail's sender must be proven
    unmistakable: bool = False  # no ordinary mail's subject begins with its name
    aliases: tuple[str, ...] = ()
    quick: bool = False  # it takes a few milliseconds, so Telegram's polling may wait for it

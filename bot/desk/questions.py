"""Chat messages that change nothing, and so are answered without being stored."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Executable, bindparam, select, union_all
from sqlmodel import col

from bot.desk import router
from bot.desk.arrivals import ChatMessage
from bot.desk.requests import Asker, Request, chat_asker
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.reply import Reply, plain
from storage import people
from storage.inbox import Channel
from storage.people import Conversation, Person

# Most who ask are neither linked nor in a conversation, and one ready-made statement says so.
_IS_KNOWN: Executable = union_all(
    select(col(Person.account)).where(col(Person.account) == bindparam("account")),
    select(col(Conversation.account)).where(col(Conversation.account) == bindparam("account")),
)


@dataclass(frozen=True)
class Question:
    answer: Callable[[Work], Reply | None]
    quick: bool


NOT_FOR_US = Question(lambda work: None, quick=True)


def question_in(work: Work, said: ChatMessage) -> Question | None:
    """None when the message must be stored first."""
    asker, awaited = Asker(Channel.TELEGRAM, name=said.name, account=said.account, chat=said.chat), None
    if not asker.in_group and work.db.connection().execute(_IS_KNOWN, {"account": said.account}).first():
        asker = chat_asker(work, said.account, said.chat, said.name)
        awaited = people.conversation(work.db, said.account).awaiting
    call = router.read_call(work.settings, said.text) if said.text.startswith("/") else None
    if asker.in_group and call and call.command.writes:
        refusal = plain(work.say(texts.ONLY_IN_PRIVATE, command=call.command.name))
        return Question(lambda work: refusal, quick=True)
    if asker.in_group and not call:
        return NOT_FOR_US
    if awaited or (call.command.writes if call else asker.address and not said.text.startswith("/")):
        return None
    request = Request(asker, call.args if call else said.text, said.sent_at)
    if call is None:
        return Question(lambda work: router.hint(work, request), quick=False)
    return Question(lambda work: router.run(work, call.command, request), call.command.quick)

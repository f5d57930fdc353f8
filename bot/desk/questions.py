"""Chat messages that change nothing, and so are answered without being stored."""

from dataclasses import dataclass

from bot.desk import router
from bot.desk.arrivals import ChatMessage
from bot.desk.requests import Request, chat_asker
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.reply import Reply, plain
from storage import people


@dataclass(frozen=True)
class Answer:
    reply: Reply | None  # None for a group's own talk


def answer_directly(work: Work, said: ChatMessage) -> Answer | None:
    """None when the message must be stored first."""
    asker = chat_asker(work, said.account, said.chat, said.name)
    call = router.read_call(work.settings, said.text) if said.text.startswith("/") else None
    if asker.in_group and call and call.command.writes:
        return Answer(plain(work.say(texts.ONLY_IN_PRIVATE, command=call.command.name)))
    if asker.in_group and not call:
        return Answer(None)
    awaited = not asker.in_group and people.conversation(work.db, said.account).awaiting
    if awaited or (call.command.writes if call else asker.address and not said.text.startswith("/")):
        return None
    request = Request(asker, call.args if call else said.text, said.sent_at)
    return Answer(router.run(work, call.command, request) if call else router.hint(work, request))

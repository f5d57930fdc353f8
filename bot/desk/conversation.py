"""Where a private chat stands. It is stored, so that it survives a restart."""

from datetime import timedelta

from bot.desk.requests import Request
from bot.desk.work import Work
from storage import people
from storage.inbox import Message

CONVERSATION_LASTS = timedelta(hours=1)


def await_text(work: Work, request: Request, command: str | None) -> None:
    """The person's next text is added to this command."""
    if request.asker.account is not None:
        talk = people.conversation(work.db, request.asker.account)
        talk.awaiting, talk.awaiting_since = command, request.sent_at
        work.db.add(talk)


def await_files(work: Work, message: Message | None, command: str | None) -> None:
    """The files that follow this message go to that command."""
    if message and message.account is not None:
        talk = people.conversation(work.db, message.account)
        talk.draft, talk.draft_since, talk.draft_message = command, message.sent_at, message.id
        work.db.add(talk)

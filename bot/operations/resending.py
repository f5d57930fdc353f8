"""Telegram gives a message once, and only for a day. What was lost has to be asked for."""

from datetime import datetime

from bot.desk import post
from bot.desk.work import Work
from bot.messages import operations as texts
from bot.messages.reply import plain
from storage import outbox, people


def ask_to_send_again(work: Work, since: datetime, until: datetime) -> None:
    if not outbox.first_time(work.db, f"telegram.lost.{since.isoformat()}", work.now):
        return
    linked = [arbiter for arbiter in people.arbiters(work.db) if arbiter.account is not None]
    for arbiter in linked:
        post.tell(work, arbiter, plain(work.say(texts.SEND_AGAIN, since=since, until=until)))
    lines = [work.say(texts.MESSAGES_LOST, since=since, until=until, count=len(linked))]
    if work.settings.rulebook == "fecodaz":
        lines.append(work.say(texts.REDATE))
    post.tell_officers(work, plain("\n".join(lines)))

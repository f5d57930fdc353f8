"""When one channel fails, officers hear on the other: once, and again when it is back."""

import logging
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta

from sqlmodel import func, select

from bot.desk import channels, post
from bot.desk.work import Desk, Work
from bot.logs import safe_reason
from bot.messages import operations as texts
from bot.messages.reply import Reply, plain
from bot.operations.resending import ask_to_send_again
from mail.errors import ConsentLapsed, LoginRefused
from storage import outbox, people, state
from storage.inbox import Channel
from storage.outbox import Outgoing, Progress

log = logging.getLogger(__name__)

IMAP, SMTP, TELEGRAM = "imap", "smtp", "telegram"
SILENT_AFTER = timedelta(minutes=5)
LONG = timedelta(minutes=30)
TELEGRAM_KEEPS = timedelta(hours=24)
NOTED_EVERY = timedelta(minutes=1)


@dataclass(frozen=True)
class Outage:
    since: str
    last: str
    cause: str = "down"  # or "refused" or "consent", which only a person can mend
    reason: str = ""
    told: str | None = None  # the cause that officers last heard of


def outage_of(work: Work, channel: str) -> Outage | None:
    stored = state.get(work.db, f"outage.{channel}")
    return Outage(**stored) if stored else None


def _keep(work: Work, channel: str, outage: Outage | None) -> None:
    state.put(work.db, f"outage.{channel}", outage and asdict(outage))


def last_contacts(work: Work) -> dict[str, datetime]:
    """For each channel that is set up. SMTP is called only when there is mail, so it is in touch while none waits."""
    names = {Channel.MAIL: IMAP, Channel.TELEGRAM: TELEGRAM}
    contacts = {names[channel]: mark for channel, mark in channels.caught_up(work).items()}
    if work.settings.smtp:
        waiting = (Outgoing.progress == Progress.WAITING, Outgoing.channel == Channel.MAIL)
        due = (
            None
            if outbox.is_held(work.db)
            else work.db.exec(select(func.min(Outgoing.next_at)).where(*waiting)).one()
        )
        contacts[SMTP] = min(due or work.now, work.now)
    return contacts


def _tell_around(work: Work, channel: str, reply: Reply, *, can_mail: bool) -> None:
    officers = people.officers(work.db)
    by_chat = work.settings.telegram is not None and channel != TELEGRAM
    for officer in officers:
        if by_chat and officer.account is not None:
            post.chat(work, officer.account, reply, fallback=officer.address)
        elif can_mail:
            post.mail(work, officer.address, reply)
    if can_mail and not officers:
        post.mail(work, post.SECRETARY, reply)


def _raise_alarm(work: Work, channel: str, outage: Outage) -> None:
    say = work.say
    text = say(
        texts.ALARM,
        what=say(texts.DOWN[channel]),
        since=outage.since,
        remedy=say(texts.REMEDIES[outage.cause]),
        meanwhile=say(texts.MEANWHILE[channel]),
    )
    detail = [say(texts.DETAIL, reason=outage.reason)] if outage.reason else []
    log.error("%s %s", " ".join(text.split()), outage.reason)
    _tell_around(work, channel, plain("\n".join([text, *detail])), can_mail=channel != SMTP)
    _keep(work, channel, replace(outage, told=outage.cause))


def _end(work: Work, channel: str, outage: Outage) -> None:
    if outage.told:
        text = work.say(texts.RECOVERED, what=work.say(texts.BACK[channel]), since=outage.since)
        _tell_around(work, channel, plain(text), can_mail=True)
    _keep(work, channel, None)


def watch_channels(work: Work) -> None:
    """An outage is timed from when it is seen, so that a restart after a long stop alarms nobody."""
    for channel, contact in last_contacts(work).items():
        outage = outage_of(work, channel)
        if outage is None:
            if work.now - contact > SILENT_AFTER:
                _keep(work, channel, Outage(work.now.isoformat(), work.now.isoformat()))
        elif contact > datetime.fromisoformat(outage.last):
            _end(work, channel, outage)
        elif not outage.told and work.now - datetime.fromisoformat(outage.since) >= LONG:
            _raise_alarm(work, channel, outage)


def cause_of(error: BaseException) -> str:
    from telegram.error import InvalidToken

    if isinstance(error, ConsentLapsed):
        return "consent"
    return "refused" if isinstance(error, LoginRefused | InvalidToken) else "down"


def _is_news(work: Work, channel: str, cause: str) -> bool:
    outage = outage_of(work, channel)
    if outage is None or cause not in ("down", outage.told):
        return True
    return work.now - datetime.fromisoformat(outage.last) >= NOTED_EVERY


def _note(work: Work, channel: str, cause: str, reason: str) -> None:
    now = work.now.isoformat()
    outage = replace(outage_of(work, channel) or Outage(now, now), last=now, cause=cause, reason=reason)
    if cause in ("down", outage.told):
        _keep(work, channel, outage)
    else:
        _raise_alarm(work, channel, outage)


async def note_failure(desk: Desk, channel: str, error: BaseException) -> None:
    """`channel` is "imap", "smtp" or "telegram". It never raises, since the database may be what failed."""
    cause, reason = cause_of(error), safe_reason(desk.settings, error)
    try:
        if await desk.read(lambda work: _is_news(work, channel, cause)):
            await desk.write(lambda work: _note(work, channel, cause, reason))
    except Exception as failure:
        log.warning("A failure of %s could not be recorded: %s", channel, safe_reason(desk.settings, failure))


def after_telegram_gap(work: Work, previous: datetime, now: datetime) -> None:
    if previous > channels.NEVER and now - previous > TELEGRAM_KEEPS:
        ask_to_send_again(work, previous, now - TELEGRAM_KEEPS)


JOBS = (watch_channels,)

"""How the service is doing, in figures that name nobody."""

from dataclasses import dataclass
from datetime import datetime

from sqlmodel import col, func, select

from bot.desk.channels import NEVER
from bot.desk.work import Work
from bot.operations import backups, watch
from storage import outbox
from storage.cases import Case
from storage.inbox import Channel, Message, Stage
from storage.outbox import Outgoing, Progress


@dataclass(frozen=True)
class Status:
    problems: list[str]
    last_contact: dict[str, datetime | None]
    queues: dict[str, int]
    oldest_unread_message: datetime | None
    oldest_undecided_case: datetime | None
    last_backup: datetime | None


def _is_failing(work: Work, channel: str, contact: datetime) -> bool:
    outage = watch.outage_of(work, channel)
    return bool(outage and outage.told and contact <= datetime.fromisoformat(outage.last))


def status_of(work: Work) -> Status:
    db, contacts = work.db, watch.last_contacts(work)
    queues = {
        f"inbox_{stage}": db.exec(select(func.count()).where(Message.stage == stage)).one()
        for stage in (Stage.NEW, Stage.HELD, Stage.PARKED)
    }
    for channel in (Channel.MAIL, Channel.TELEGRAM):
        waiting = select(func.count()).where(
            Outgoing.progress == Progress.WAITING, Outgoing.channel == channel
        )
        queues[f"outbox_{channel}"] = db.exec(waiting).one()
    undecided = select(func.count(), func.min(Case.verdict_since)).where(col(Case.needs_officer))
    queues["cases_for_officers"], oldest_case = db.exec(undecided).one()
    unread = db.exec(select(func.min(Message.received_at)).where(Message.stage == Stage.NEW)).one()
    failing = {channel: _is_failing(work, channel, contact) for channel, contact in contacts.items()}
    failing["inbox"] = unread is not None and work.now - unread > watch.LONG
    failing["outbox_held"] = outbox.is_held(work.db)
    return Status(
        [name for name, fails in failing.items() if fails],
        {channel: None if contact == NEVER else contact for channel, contact in contacts.items()},
        queues,
        unread,
        oldest_case,
        backups.last_made(work.settings),
    )


def _seconds(moment: datetime | None) -> int:
    return int(moment.timestamp()) if moment else 0


def as_metrics(status: Status) -> str:
    """Prometheus's text format."""
    gauges: list[tuple[str, str, dict[str, int]]] = [
        ("healthy", "1 while /health names no problem.", {"": int(not status.problems)}),
        (
            "last_contact_timestamp_seconds",
            "When each channel last worked; 0 if never.",
            {f'{{channel="{name}"}}': _seconds(at) for name, at in status.last_contact.items()},
        ),
        (
            "queue_depth",
            "What waits in each queue.",
            {f'{{queue="{name}"}}': depth for name, depth in status.queues.items()},
        ),
        (
            "oldest_unread_message_timestamp_seconds",
            "When the oldest message still to be decided was stored; 0 if none.",
            {"": _seconds(status.oldest_unread_message)},
        ),
        (
            "oldest_undecided_case_timestamp_seconds",
            "Since when a case has waited longest for an officer; 0 if none.",
            {"": _seconds(status.oldest_undecided_case)},
        ),
        (
            "last_backup_timestamp_seconds",
            "The newest daily backup; 0 if none.",
            {"": _seconds(status.last_backup)},
        ),
    ]
    lines = []
    for name, meaning, samples in gauges:
        lines += [f"# HELP escalafon_{name} {meaning}", f"# TYPE escalafon_{name} gauge"]
        lines += [f"escalafon_{name}{labels} {value}" for labels, value in samples.items()]
    return "\n".join(lines) + "\n"

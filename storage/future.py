"""Brings back the times that a clock which ran ahead left in the tables."""

from datetime import date, datetime
from typing import Any

from sqlmodel import Session, col, delete, or_, select, update

from storage.cases import Case
from storage.inbox import Message, Stage
from storage.outbox import CLOCK_SLACK, Once, Outgoing, Progress
from storage.people import Token
from storage.state import State
from storage.tallies import Tally

_STILL_OPEN = col(Case.needs_officer) | (col(Case.verdict) == "incomplete")
# Each time from which a wait is counted, and the rows that still wait. What is finished keeps its date.
_WAITS: tuple[tuple[Any, Any], ...] = (
    (Outgoing.created_at, Outgoing.progress == Progress.WAITING),
    (Message.received_at, col(Message.stage).in_((Stage.NEW, Stage.HELD, Stage.PARKED))),
    (Case.verdict_since, _STILL_OPEN),
    (Case.changed_at, _STILL_OPEN),
    (Case.correction_since, True),
    (Case.unanswered_since, True),
)


def bring_back_rows(db: Session, now: datetime, today: date) -> None:
    """Waits start again now. What was marked as done, or counted, on a day yet to come is forgotten."""
    limit = now + CLOCK_SLACK
    for column, waits in _WAITS:
        db.exec(update(column.class_).where(waits, column > limit).values({column: now}))
    for token in db.exec(select(Token).where(Token.created_at > limit)).all():
        token.created_at, token.expires_at = now, now + (token.expires_at - token.created_at)
    db.exec(delete(Once).where(col(Once.at) > limit))
    db.exec(delete(Tally).where(col(Tally.day) > today))


def _brought_back(value: Any, now: datetime) -> Any:
    match value:
        case list():
            return [_brought_back(each, now) for each in value]
        case dict():
            return {key: _brought_back(each, now) for key, each in value.items()}
    try:
        is_ahead = datetime.fromisoformat(value) > now + CLOCK_SLACK
    except (TypeError, ValueError):
        return value
    return now.replace(microsecond=0).isoformat() if is_ahead else value


def bring_back_state(db: Session, now: datetime, prefixes: list[str]) -> None:
    """Every instant in the values whose keys begin with one of these."""
    for row in db.exec(select(State).where(or_(*map(col(State.key).startswith, prefixes)))).all():
        row.value = _brought_back(row.value, now)

"""What the publishing of lists asks of the tables."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement
from sqlmodel import Session, and_, col, func, select

from core.fecodaz.findings import Verdict
from storage import cases, news, state
from storage.cases import Case
from storage.lists import ListCase, ListKind, RatingList
from storage.news import Topic

SKIPPED_THROUGH = "lists.skipped_through"
NO_LIST = "0"  # the key of news about the lists that brings no new one

_ACCEPTED = col(Case.verdict) == Verdict.ACCEPTED
_UNLISTED = col(Case.list_id).is_(None)


def skipped_through(db: Session) -> str:
    """The name of the last list that officers passed over, or an empty one."""
    name: str = state.get(db, SKIPPED_THROUGH, "")
    return name


def skip_through(db: Session, name: str, now: datetime) -> None:
    state.put(db, SKIPPED_THROUGH, name)
    news.add(db, now, Topic.LIST, NO_LIST)


def is_taken(close: datetime) -> ColumnElement[bool]:
    """Whether a list with that close, made now, holds a case."""
    return and_(_ACCEPTED, _UNLISTED, col(Case.sent_at) < close)


def undecided(db: Session, close: datetime) -> Sequence[Case]:
    """The cases sent by the close that are still open, or whose correction waits for an officer."""
    is_open = col(Case.verdict).in_((Verdict.REVIEW, Verdict.INCOMPLETE))
    return cases.where(db, is_open | (_ACCEPTED & col(Case.needs_officer)), Case.sent_at < close)


def dropouts(db: Session, close: datetime) -> Sequence[Case]:
    """The cases of any provisional list since the last final one that a list with that close would not hold."""
    last_final = select(func.coalesce(func.max(RatingList.id), 0)).where(RatingList.kind == ListKind.FINAL)
    announced = select(ListCase.case_id).where(col(ListCase.list_id) > last_final.scalar_subquery())
    return cases.where(db, col(Case.id).in_(announced), _UNLISTED, ~is_taken(close))

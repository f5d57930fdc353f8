"""Cases: what each was built from, and every version and decision."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, datetime
from typing import Any

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, delete, func, select, update

from storage import players, state
from storage.columns import insert_many, json_field, row_id
from storage.inbox import Message, Piece
from storage.lists import RatingList
from storage.news import News
from storage.state import State

REVISION = "cases.revision"


class Case(SQLModel, table=True):
    """The columns below `version` repeat the latest version, so that cases can be listed and searched."""

    __tablename__ = "report_case"

    id: int = row_id()
    number: str = Field(unique=True)
    owner: str = Field(index=True, description="The address of its arbiter")
    rules: dict[str, Any] = json_field(dict)  # the bands and cap with which it was first rated
    list_id: int | None = Field(default=None, foreign_key=f"{RatingList.__tablename__}.id", index=True)
    unanswered_since: datetime | None = Field(default=None, index=True, description="Got only a checklist")
    stale_by: str | None = Field(
        default=None, index=True, description="Whose act calls for deciding it again"
    )

    version: int = 0
    verdict: str = Field(default="incomplete", index=True)
    verdict_since: datetime
    changed_at: datetime
    needs_officer: bool = Field(default=False, index=True)
    correction_since: datetime | None = Field(default=None, description="While a correction waits")
    voided: bool = False
    name: str = ""
    city: str = ""
    kind: str | None = Field(default=None, description="The tournament's type")
    liga: str | None = None
    start: date | None = None
    end: date | None = Field(default=None, index=True)
    sent_at: datetime
    players: int = 0
    fee: int | None = None
    fine: int | None = 0
    fine_paid: bool = False


class CaseVersion(SQLModel, table=True):
    __tablename__ = "case_version"

    case_id: int = Field(primary_key=True, foreign_key="report_case.id")
    version: int = Field(primary_key=True)
    at: datetime
    by: str
    verdict: str
    outcome: str = Field(description="JSON: the findings as codes and facts, and each player's change")


class Decision(SQLModel, table=True):
    id: int = row_id()
    case_id: int = Field(foreign_key="report_case.id", index=True)
    at: datetime
    by: str
    kind: str
    reason: str
    facts: dict[str, Any] = json_field(dict)


class CaseMessage(SQLModel, table=True):
    __tablename__ = "case_message"

    case_id: int = Field(primary_key=True, foreign_key="report_case.id")
    message_id: int = Field(primary_key=True, foreign_key="message.id", index=True)
    crowded: bool = Field(default=False, description="The message held other tournaments too")
    aside: str | None = Field(default=None, description="Waiting or refused: no part of the accepted version")


class CasePiece(SQLModel, table=True):
    __tablename__ = "case_piece"

    case_id: int = Field(primary_key=True, foreign_key="report_case.id")
    piece_id: int = Field(primary_key=True, foreign_key="piece.id", index=True)


class Thread(SQLModel, table=True):
    """A mail, ours or theirs, that is about a case."""

    message_id: str = Field(primary_key=True)
    case_id: int = Field(primary_key=True, foreign_key="report_case.id")


class Mark(SQLModel, table=True):
    """A sample of a case's hashed pairings, by which the same tournament is found again."""

    mark: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    case_id: int = Field(primary_key=True, foreign_key="report_case.id", index=True)


def open_case(db: Session, owner: str, year: int, sent_at: datetime, now: datetime) -> Case:
    number = f"{year}-{state.count_up(db, f'cases.{year}'):04}"
    case = Case(number=number, owner=owner, sent_at=sent_at, verdict_since=now, changed_at=now)
    db.add(case)
    db.flush()
    return case


def by_number(db: Session, number: str) -> Case | None:
    return db.exec(select(Case).where(Case.number == number)).first()


def where(db: Session, *conditions: Any) -> Sequence[Case]:
    """Oldest first."""
    return db.exec(select(Case).where(*conditions).order_by(col(Case.sent_at), col(Case.id))).all()


def by_numbers(db: Session, numbers: Sequence[str]) -> Sequence[Case]:
    return where(db, col(Case.number).in_(numbers)) if numbers else []


def by_ids(db: Session, ids: Collection[int]) -> Sequence[Case]:
    return where(db, col(Case.id).in_(ids)) if ids else []


def any_filed(db: Session) -> bool:
    return db.exec(select(Case.id).limit(1)).first() is not None


def recent_of(db: Session, owner: str, since: datetime, limit: int) -> Sequence[Case]:
    """Those that are not voided and have changed since then, the last opened first."""
    query = select(Case).where(Case.owner == owner, Case.changed_at > since, ~col(Case.voided))
    return db.exec(query.order_by(col(Case.id).desc()).limit(limit)).all()


def not_settled(db: Session) -> Sequence[Case]:
    """Those that wait for their arbiter or for an officer."""
    return where(db, (col(Case.verdict) == "incomplete") | col(Case.needs_officer))


def awaiting_their_arbiters(db: Session) -> Sequence[Case]:
    return where(db, Case.verdict == "incomplete", ~col(Case.needs_officer))


def unanswered_of(db: Session, owner: str) -> Sequence[Case]:
    return where(db, Case.owner == owner, col(Case.unanswered_since).is_not(None))


def unanswered_before(db: Session, moment: datetime) -> Sequence[Case]:
    return where(db, col(Case.unanswered_since) < moment)


def stale(db: Session) -> Sequence[Case]:
    return where(db, col(Case.stale_by).is_not(None))


def note_change(db: Session) -> None:
    state.count_up(db, REVISION)


def facts_revision(db: Session) -> tuple[object, ...]:
    """It changes whenever a case, a player or a list does."""
    counters = select(State.key, State.value).where(col(State.key).in_((REVISION, players.REVISION)))
    return *sorted(db.exec(counters)), db.exec(select(func.max(News.id))).one()


def in_thread(db: Session, parents: Sequence[str]) -> Sequence[Case]:
    """The cases of the nearest parent that has any. An edit's parent is the key of the message that it edits."""
    if not parents:
        return []
    mails = select(Thread.message_id, Thread.case_id).where(col(Thread.message_id).in_(parents))
    edited = select(Message.key, CaseMessage.case_id).join(CaseMessage).where(col(Message.key).in_(parents))
    found = [*db.exec(mails), *db.exec(edited)]
    nearest = min((parent for parent, _ in found), key=parents.index, default=None)
    return by_ids(db, [case_id for parent, case_id in found if parent == nearest])


def join_thread(db: Session, case: Case, message_id: str) -> None:
    if message_id:
        db.merge(Thread(message_id=message_id, case_id=case.id))


def with_marks(db: Session, marks: Sequence[int]) -> Sequence[Case]:
    return where(db, col(Case.id).in_(select(Mark.case_id).where(col(Mark.mark).in_(marks))))


def beginning_on(db: Session, owner: str, start: date, limit: int) -> Sequence[Case]:
    """The last opened first."""
    query = select(Case).where(Case.owner == owner, Case.start == start)
    return db.exec(query.order_by(col(Case.id).desc()).limit(limit)).all()


def set_marks(db: Session, case: Case, marks: Iterable[int]) -> None:
    db.exec(delete(Mark).where(col(Mark.case_id) == case.id))
    insert_many(db, Mark, [{"mark": mark, "case_id": case.id} for mark in marks])


def attach(
    db: Session,
    case: Case,
    message_id: int,
    hashes: Collection[str],
    crowded: bool = False,
    aside: str | None = None,
) -> list[Piece]:
    """Add a message to a case, with those of its files that have these hashes. Returns them."""
    if db.get(CaseMessage, (case.id, message_id)) is None:
        db.add(CaseMessage(case_id=case.id, message_id=message_id, crowded=crowded, aside=aside))
    held = set(db.exec(select(CasePiece.piece_id).where(CasePiece.case_id == case.id)))
    brought = db.exec(select(Piece).where(Piece.message_id == message_id).order_by(col(Piece.id)))
    pieces = [piece for piece in brought if piece.sha256 in hashes]
    for piece in pieces:
        if piece.id not in held:
            db.add(CasePiece(case_id=case.id, piece_id=piece.id))
    # An earlier copy that found no case has now found this one, and must not wait for another.
    db.exec(update(Piece).where(col(Piece.sha256).in_(hashes), col(Piece.loose)).values(loose=False))
    db.flush()
    return pieces


def move_aside(db: Session, case_id: int, source: str, target: str | None) -> None:
    theirs = col(CaseMessage.case_id) == case_id, col(CaseMessage.aside) == source
    db.exec(update(CaseMessage).where(*theirs).values(aside=target))


def absorb(db: Session, case: Case, into: Case) -> None:
    """Delete a case that was never rated, whose messages the caller attaches to the other. Its threads follow them."""
    for message_id in db.exec(select(Thread.message_id).where(Thread.case_id == case.id)).all():
        join_thread(db, into, message_id)
    for table in (Thread, Mark, CasePiece, CaseMessage, Decision, CaseVersion):
        db.exec(delete(table).where(col(table.case_id) == case.id))
    db.delete(case)
    db.flush()


def messages_of(db: Session, case_id: int) -> Sequence[tuple[Message, CaseMessage]]:
    """In the order in which they were sent."""
    query = select(Message, CaseMessage).join(CaseMessage).where(CaseMessage.case_id == case_id)
    return db.exec(query.order_by(col(Message.sent_at), col(Message.id))).all()


def pieces_of_kind(db: Session, case_id: int, kind: str) -> Sequence[tuple[Piece, str | None]]:
    """In the order sent, each with whether its message is set aside."""
    query = (
        select(Piece, CaseMessage.aside)
        .join(CasePiece)
        .join_from(Piece, Message)
        .join_from(Message, CaseMessage)
    )
    query = query.where(CasePiece.case_id == case_id, CaseMessage.case_id == case_id, Piece.kind == kind)
    return db.exec(query.order_by(col(Message.sent_at), col(Piece.id))).all()


def pieces_of(db: Session, case_id: int) -> Sequence[Piece]:
    query = select(Piece).join(CasePiece).join(Message).where(CasePiece.case_id == case_id)
    return db.exec(query.order_by(col(Message.sent_at), col(Piece.id))).all()


def with_other_pieces(db: Session, among: Iterable[Case], kinds: Iterable[str]) -> set[int]:
    """The IDs of those that hold a piece of none of these kinds."""
    holders = select(CasePiece.case_id).join(Piece).where(col(Piece.kind).not_in(kinds))
    return set(db.exec(holders.where(col(CasePiece.case_id).in_([case.id for case in among]))))


def holding_deposits(db: Session, deposits: Sequence[str]) -> Sequence[Case]:
    holders = select(CasePiece.case_id).join(Piece).where(col(Piece.deposit).in_(deposits))
    return where(db, col(Case.id).in_(holders), ~col(Case.voided)) if deposits else []


def receipts_by_case(db: Session, *conditions: Any) -> defaultdict[int, dict[str, Piece]]:
    """One for each deposit."""
    query = select(CasePiece.case_id, Piece).join_from(CasePiece, Piece).join(Message)
    query = query.where(col(Piece.deposit).is_not(None), *conditions)
    receipts = defaultdict[int, dict[str, Piece]](dict)
    for case_id, piece in db.exec(query.order_by(col(Message.sent_at), col(Piece.id))):
        receipts[case_id][piece.deposit or ""] = piece
    return receipts


def receipts_of(db: Session, case_id: int) -> dict[str, Piece]:
    return receipts_by_case(db, CasePiece.case_id == case_id)[case_id]


def decisions_of_kind(db: Session, *kinds: str) -> Sequence[Decision]:
    return db.exec(select(Decision).where(col(Decision.kind).in_(kinds)).order_by(col(Decision.id))).all()


def decisions_of(db: Session, case_id: int) -> Sequence[Decision]:
    return db.exec(select(Decision).where(Decision.case_id == case_id).order_by(col(Decision.id))).all()


def history_of(db: Session, case_id: int) -> Sequence[tuple[int, datetime, str, str]]:
    query = select(CaseVersion.version, CaseVersion.at, CaseVersion.by, CaseVersion.verdict)
    return db.exec(query.where(CaseVersion.case_id == case_id).order_by(col(CaseVersion.version))).all()


def latest_outcome(db: Session, case: Case) -> str:
    return db.get_one(CaseVersion, (case.id, case.version)).outcome


def last_version(db: Session, case_id: int, verdict: str) -> CaseVersion:
    query = select(CaseVersion).where(CaseVersion.case_id == case_id, CaseVersion.verdict == verdict)
    return db.exec(query.order_by(col(CaseVersion.version).desc()).limit(1)).one()


def opened_at(db: Session, case_id: int) -> datetime:
    return db.exec(
        select(CaseVersion.at).where(CaseVersion.case_id == case_id, CaseVersion.version == 1)
    ).one()

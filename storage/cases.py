"""Cases: what each was built from, and every version and decision."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, delete, func, select

from storage import state
from storage.columns import insert_many, json_field, row_id
from storage.inbox import Message, Piece
from storage.lists import RatingList


class Case(SQLModel, table=True):
    """The columns below `version` repeat the latest version, so that cases can be listed and searched."""

    __tablename__ = "report_case"

    id: int = row_id()
    number: str = Field(unique=True)
    owner: str = Field(index=True, description="The address of its arbiter")
    rules: dict[str, Any] = json_field(dict)  # the bands and cap with which it was first rated
    list_id: int | None = Field(default=None, foreign_key=f"{RatingList.__tablename__}.id", index=True)
    unanswered_since: datetime | None = Field(default=None, index=True, description="Got only a checklist")
    version: int = 0
    verdict: str = Field(default="incomplete", index=True)
    verdict_since: datetime
    changed_at: datetime
    needs_officer: bool = Field(default=False, index=True)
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


def newest(db: Session, limit: int, *conditions: Any) -> Sequence[Case]:
    """The last opened first."""
    return db.exec(select(Case).where(*conditions).order_by(col(Case.id).desc()).limit(limit)).all()


def in_thread(db: Session, parents: Sequence[str]) -> Sequence[Case]:
    """The cases of the nearest parent that has any."""
    threads = db.exec(select(Thread).where(col(Thread.message_id).in_(parents))).all()
    nearest = min((thread.message_id for thread in threads), key=parents.index, default=None)
    ids = [thread.case_id for thread in threads if thread.message_id == nearest]
    return where(db, col(Case.id).in_(ids)) if ids else []


def join_thread(db: Session, case: Case, message_id: str) -> None:
    if message_id:
        db.merge(Thread(message_id=message_id, case_id=case.id))


def with_marks(db: Session, marks: Sequence[int]) -> Sequence[Case]:
    return where(db, col(Case.id).in_(select(Mark.case_id).where(col(Mark.mark).in_(marks))))


def set_marks(db: Session, case: Case, marks: Iterable[int]) -> None:
    db.exec(delete(Mark).where(col(Mark.case_id) == case.id))
    insert_many(db, Mark, [{"mark": mark, "case_id": case.id} for mark in marks])


def attach(db: Session, case: Case, message: Message, pieces: Iterable[Piece], crowded: bool = False) -> None:
    db.merge(CaseMessage(case_id=case.id, message_id=message.id, crowded=crowded))
    held = set(db.exec(select(CasePiece.piece_id).where(CasePiece.case_id == case.id)))
    for piece in pieces:
        piece.loose = False
        if piece.id not in held:
            held.add(piece.id)
            db.add(CasePiece(case_id=case.id, piece_id=piece.id))
    db.flush()


def messages_of(db: Session, case_id: int) -> Sequence[tuple[Message, bool]]:
    """In the order in which they were sent, each with whether it held other tournaments too."""
    query = select(Message, CaseMessage.crowded).join(CaseMessage).where(CaseMessage.case_id == case_id)
    return db.exec(query.order_by(col(Message.sent_at), col(Message.id))).all()


def pieces_of(db: Session, case_id: int) -> Sequence[Piece]:
    query = select(Piece).join(CasePiece).join(Message).where(CasePiece.case_id == case_id)
    return db.exec(query.order_by(col(Message.sent_at), col(Piece.id))).all()


def with_other_pieces(db: Session, among: Iterable[Case], kinds: Iterable[str]) -> set[int]:
    """The IDs of those that hold a piece of none of these kinds."""
    holders = select(CasePiece.case_id).join(Piece).where(col(Piece.kind).not_in(kinds))
    return set(db.exec(holders.where(col(CasePiece.case_id).in_([case.id for case in among]))))


def holding_deposit(db: Session, deposit: str) -> Sequence[Case]:
    holders = select(CasePiece.case_id).join(Piece).where(Piece.deposit == deposit)
    return where(db, col(Case.id).in_(holders), ~col(Case.voided))


def count_holding(db: Session, piece: Piece) -> int:
    return db.exec(select(func.count()).where(CasePiece.piece_id == piece.id)).one()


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


def decisions_of_kind(db: Session, kind: str) -> Sequence[Decision]:
    return db.exec(select(Decision).where(Decision.kind == kind)).all()


def decisions_of(db: Session, case_id: int) -> Sequence[Decision]:
    return db.exec(select(Decision).where(Decision.case_id == case_id).order_by(col(Decision.id))).all()


def history_of(db: Session, case_id: int) -> Sequence[tuple[int, datetime, str, str]]:
    query = select(CaseVersion.version, CaseVersion.at, CaseVersion.by, CaseVersion.verdict)
    return db.exec(query.where(CaseVersion.case_id == case_id).order_by(col(CaseVersion.version))).all()

"""Original bytes, kept once under their SHA-256 and never altered, and what was read in them."""

import hashlib

from sqlmodel import Field, Session, SQLModel, col, delete, select


class Blob(SQLModel, table=True):
    sha256: str = Field(primary_key=True)
    data: bytes


class BlobReading(SQLModel, table=True):
    """A cache: a row that an older reader wrote is read again from the blob."""

    __tablename__ = "blob_reading"

    sha256: str = Field(primary_key=True, foreign_key="blob.sha256", ondelete="CASCADE")
    reader: int
    reading: str


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def keep(db: Session, data: bytes) -> str:
    sha256 = digest(data)
    if db.exec(select(Blob.sha256).where(Blob.sha256 == sha256)).first() is None:
        db.add(Blob(sha256=sha256, data=data))
        db.flush()
    return sha256


def load(db: Session, sha256: str) -> bytes:
    return db.exec(select(Blob.data).where(Blob.sha256 == sha256)).one()


def forget(db: Session, sha256: str) -> None:
    db.exec(delete(Blob).where(col(Blob.sha256) == sha256))


def count_damaged(db: Session) -> int:
    """The originals whose bytes no longer match their hash. One at a time is in memory."""
    rows = db.exec(select(Blob.sha256, Blob.data).execution_options(yield_per=1))
    return sum(not isinstance(data, bytes) or digest(data) != sha256 for sha256, data in rows)

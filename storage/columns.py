"""What the table modules share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import JSON, insert
from sqlmodel import Field, Session, SQLModel

T = TypeVar("T")

BATCH = 5_000  # well under the parameters that one statement may carry


def row_id() -> Any:
    """A key that the database assigns on insert."""
    return Field(default=None, primary_key=True)


def json_field(empty: type[list[Any]] | type[dict[Any, Any]]) -> Any:
    return Field(default_factory=empty, sa_type=JSON)


def batches(values: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    remaining = iter(values)
    while batch := list(islice(remaining, size)):
        yield batch


def insert_many(db: Session, table: type[SQLModel], rows: Sequence[Mapping[str, Any]]) -> None:
    """Some twenty times quicker than adding models. Every row must have the same keys."""
    if rows:
        db.flush()
    for batch in batches(rows):
        db.connection().execute(insert(table), batch)

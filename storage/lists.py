"""Rating lists, imported or published."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum
from itertools import dropwhile, pairwise
from typing import Any, NamedTuple

from sqlalchemy import JSON, Column, String, false
from sqlmodel import Field, Session, SQLModel, col, delete, exists, func, select

from storage import merges
from storage.columns import batches, insert_many, json_field, row_id
from storage.players import Player


class ListKind(StrEnum):
    IMPORTED = "imported"
    PROVISIONAL = "provisional"
    FINAL = "final"


def _optional_json() -> Any:
    return Field(default=None, sa_column=Column(JSON(none_as_null=True)))


class RatingList(SQLModel, table=True):
    __tablename__ = "rating_list"

    id: int = row_id()
    name: str
    kind: str = Field(sa_type=String)
    in_force_from: date | None = Field(default=None, description="None while provisional")
    published_at: datetime
    rules: dict[str, Any] = json_field(dict)


class ListEntry(SQLModel, table=True):
    __tablename__ = "list_entry"

    list_id: int = Field(primary_key=True, foreign_key="rating_list.id", ondelete="CASCADE")
    player_id: str = Field(primary_key=True, foreign_key=f"{Player.__tablename__}.id", index=True)
    rating: int
    games: int = 0
    rank: int = Field(default=0, description="Equal ratings share it")
    stated: bool = Field(
        default=False, description="An import gave this rating; it does not follow from earlier lists"
    )
    in_sheet: bool = Field(
        default=False,
        sa_column_kwargs={"server_default": false()},
        description="The imported sheet had this rating, new or not",
    )
    base: int | None = Field(default=None, description="The floor that this list applied")
    awaits_first: bool = False
    counted: list[Any] | None = _optional_json()  # results toward the first rating
    items: list[Any] | None = _optional_json()  # how the rating follows from the previous one, if it moved


class Line(NamedTuple):
    """The part of a ListEntry that an import writes."""

    rating: int
    games: int
    stated: bool = False
    in_sheet: bool = False
    awaits_first: bool = False
    counted: list[Any] | None = None


class ListCase(SQLModel, table=True):
    """The tournaments that a list came out with."""

    __tablename__ = "list_case"

    list_id: int = Field(primary_key=True, foreign_key="rating_list.id", ondelete="CASCADE")
    case_id: int = Field(primary_key=True, foreign_key="report_case.id")


class Covered(SQLModel, table=True):
    """A player's result that an imported rating is taken to include, so that no later list adds it again."""

    case_id: int = Field(primary_key=True, foreign_key="report_case.id")
    player_id: str = Field(primary_key=True, foreign_key="player.id", ondelete="CASCADE")
    list_id: int = Field(primary_key=True, foreign_key="rating_list.id", ondelete="CASCADE")


def ranks(ratings: Iterable[int]) -> dict[int, int]:
    """The place of each rating: 1, 2, 2, 4."""
    places: dict[int, int] = {}
    for place, rating in enumerate(sorted(ratings, reverse=True), start=1):
        places.setdefault(rating, place)
    return places


def in_force(db: Session, day: date) -> RatingList | None:
    query = select(RatingList).where(col(RatingList.in_force_from) <= day)
    return db.exec(query.order_by(col(RatingList.in_force_from).desc(), col(RatingList.id).desc())).first()


def latest(db: Session) -> RatingList | None:
    """The newest list that is, or is about to be, in force."""
    return in_force(db, date.max)


def imported(db: Session) -> list[RatingList]:
    query = select(RatingList).where(RatingList.kind == ListKind.IMPORTED)
    return list(db.exec(query.order_by(col(RatingList.in_force_from))))


def named(db: Session, name: str, kind: ListKind | None = None) -> RatingList | None:
    """Of several with one name the final one, else the newest."""
    query = select(RatingList).where(func.upper(RatingList.name) == name.strip().upper())
    found = [each for each in db.exec(query) if kind in (None, each.kind)]
    return max(found, key=lambda each: (each.kind == ListKind.FINAL, each.id), default=None)


def every(db: Session) -> Sequence[RatingList]:
    """In the order in which they were stored."""
    return db.exec(select(RatingList).order_by(col(RatingList.id))).all()


def size(db: Session, list_id: int) -> int:
    return db.exec(select(func.count()).where(ListEntry.list_id == list_id)).one()


def last_revision(db: Session, list_id: int) -> int | None:
    """Of the players on that list. Newcomers, whom most reports bring, are not."""
    listed = exists().where(col(ListEntry.list_id) == list_id, col(ListEntry.player_id) == Player.id)
    return db.exec(
        select(Player.revision).where(listed).order_by(col(Player.revision).desc()).limit(1)
    ).first()


def _own_entries(db: Session, list_id: int, player_ids: Iterable[str]) -> dict[str, ListEntry]:
    query = select(ListEntry).where(ListEntry.list_id == list_id)
    return {
        entry.player_id: entry
        for batch in batches(player_ids)
        for entry in db.exec(query.where(col(ListEntry.player_id).in_(batch)))
    }


def listed(db: Session, list_id: int, player_ids: Iterable[str]) -> dict[str, ListEntry]:
    """The lines of those on that list. Whoever has none of their own has that of a record merged into theirs."""
    wanted = set(player_ids)
    found = _own_entries(db, list_id, wanted)
    for id, others in merges.absorbed_by(db, wanted - found.keys()).items():
        theirs = _own_entries(db, list_id, others)
        if lent := [theirs[other] for other in others if other in theirs]:
            found[id] = lent[0]
    return found


def last_entries(db: Session, list_id: int, absent_ids: Iterable[str]) -> dict[str, ListEntry]:
    """Of players who are not on that list, the last line of each one whom an import had left off by then."""
    wanted, found = set(absent_ids), dict[str, ListEntry]()
    if not wanted:
        return found
    query = select(RatingList.id, RatingList.kind).where(col(RatingList.in_force_from).is_not(None))
    kinds = dict(
        db.exec(query.order_by(col(RatingList.in_force_from).desc(), col(RatingList.id).desc())).all()
    )
    for later, earlier in pairwise(dropwhile(lambda id: id != list_id, kinds)):
        if kinds[later] == ListKind.IMPORTED:
            before = listed(db, earlier, wanted - found.keys())
            found |= {id: before[id] for id in before.keys() - listed(db, later, before).keys()}
    return found


def entries(db: Session, list_id: int, player_ids: Iterable[str]) -> dict[str, ListEntry]:
    """The lines that players are rated from: that list's, or the last line of one who had left it."""
    wanted = set(player_ids)
    found = listed(db, list_id, wanted)
    return found | last_entries(db, list_id, wanted - found.keys())


def lines(db: Session, list_id: int) -> dict[str, Line]:
    columns = [col(getattr(ListEntry, name)) for name in ("player_id", *Line._fields)]
    query = select(*columns).where(ListEntry.list_id == list_id)
    return {row[0]: Line._make(row[1:]) for row in db.connection().execute(query)}


def replace_lines(db: Session, list_id: int, new: Mapping[str, Line]) -> None:
    places = ranks(line.rating for line in new.values())
    db.exec(delete(ListEntry).where(col(ListEntry.list_id) == list_id))
    rows = [
        {"list_id": list_id, "player_id": id, "rank": places[line.rating], **line._asdict()}
        for id, line in new.items()
    ]
    insert_many(db, ListEntry, rows)

"""The register of players, and FIDE's list."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, cast, false, update
from sqlmodel import Field, Session, SQLModel, col, func, or_, select

from core.birth import Birth
from storage import state
from storage.columns import BATCH, batches, insert_many

LAST_ID = "players.last_id"
REVISION = "players.revision"
PERSONAL = ("born", "fide_id", "sex", "title", "liga")  # what an erased player lacks, besides a name


class Player(SQLModel, table=True):
    id: str = Field(primary_key=True)
    name: str
    born: str | None = Field(default=None, index=True, description="An ISO date, or a year alone")
    fide_id: str | None = Field(default=None, index=True)
    sex: str | None = None
    title: str | None = None
    liga: str | None = None
    origin_case: int | None = Field(default=None, index=True, description="The case that brought a newcomer")
    merged_into: str | None = Field(default=None, index=True)
    hidden: bool = Field(default=False, description="No public page and no following, by request")
    erased: bool = Field(
        default=False,
        sa_column_kwargs={"server_default": false()},
        description="Only the ID and games are kept",
    )
    last_sheet: date | None = Field(default=None, description="The day of the newest import that names them")
    revision: int = Field(
        default=0, index=True, description="Grows with every change, so that indexes can catch up"
    )

    @property
    def birth(self) -> Birth | None:
        return Birth.from_iso(self.born) if self.born else None

    @property
    def birth_year(self) -> int | None:
        return int(self.born[:4]) if self.born else None


class Registered(NamedTuple):
    """What an import needs of a player, lighter than the model."""

    details: dict[str, str | None]  # the name, and `PERSONAL`
    erased: bool
    merged_into: str | None
    last_sheet: date | None


class Alias(SQLModel, table=True):
    """An officer's choice of who a crosstable's row is."""

    signature: str = Field(primary_key=True)
    player_id: str = Field(foreign_key="player.id", ondelete="CASCADE", index=True)


class FidePlayer(SQLModel, table=True):
    __tablename__ = "fide_player"

    fide_id: str = Field(primary_key=True)
    name: str
    federation: str | None = None
    title: str | None = None
    rating: int | None = None


def next_revision(db: Session) -> int:
    db.info[REVISION] = True
    return state.count_up(db, REVISION)


def has_written(db: Session) -> bool:
    return REVISION in db.info


def save(db: Session, *changed: Player) -> None:
    """Store them under a new revision. An erased player is stored without personal data, whoever filled it in."""
    if changed:
        revision = next_revision(db)
        for player in changed:
            player.revision = revision
            if player.erased:
                player.sqlmodel_update(dict.fromkeys(PERSONAL))
        db.add_all(changed)
        db.flush()


def register(db: Session) -> dict[str, Registered]:
    details = ("name", *PERSONAL)
    columns = [col(getattr(Player, name)) for name in ("id", "erased", "merged_into", "last_sheet", *details)]
    return {
        row[0]: Registered(
            dict(zip(details, row[4:], strict=True)), row.erased, row.merged_into, row.last_sheet
        )
        for row in db.connection().execute(select(*columns))
    }


def save_imported(
    db: Session, added: Mapping[str, Mapping[str, str | None]], edited: Mapping[str, Mapping[str, str | None]]
) -> None:
    """Store players' details, by ID, in bulk. No case may amend them afterwards."""
    if not (added or edited):
        return
    fresh = {"revision": next_revision(db), "origin_case": None}
    insert_many(db, Player, [{"id": id, **details, **fresh} for id, details in added.items()])
    if edited:
        change = update(Player).where(col(Player.id) == bindparam("key"))
        db.connection().execute(change, [{"key": id, **details, **fresh} for id, details in edited.items()])
    reserve_ids(db)


def set_last_sheet(db: Session, ids: Iterable[str], day: date) -> None:
    for batch in batches(ids):
        db.connection().execute(update(Player).where(col(Player.id).in_(batch)).values(last_sheet=day))


def sheet_days(db: Session) -> dict[str, tuple[str | None, date | None]]:
    """For each record, the one that it was merged into and its `last_sheet`."""
    query = select(col(Player.id), col(Player.merged_into), col(Player.last_sheet))
    return {id: (into, day) for id, into, day in db.connection().execute(query)}


def changed_since(db: Session, revision: int) -> Iterable[tuple[str, str, str | None]]:
    query = select(Player.id, Player.name, Player.merged_into).where(Player.revision > revision)
    return db.exec(query.execution_options(yield_per=BATCH))


def is_empty(db: Session) -> bool:
    return db.exec(select(Player.id).limit(1)).first() is None


def by_ids(db: Session, ids: Iterable[str]) -> dict[str, Player]:
    return {
        player.id: player
        for batch in batches(ids)
        for player in db.exec(select(Player).where(col(Player.id).in_(batch)))
    }


def names(db: Session, ids: Iterable[str]) -> dict[str, str]:
    query = select(Player.id, Player.name)
    return {
        id: name for batch in batches(ids) for id, name in db.exec(query.where(col(Player.id).in_(batch)))
    }


def births(db: Session, ids: Iterable[str]) -> dict[str, Birth]:
    return {
        id: Birth.from_iso(born)
        for batch in batches(ids)
        for id, born in db.exec(select(Player.id, Player.born).where(col(Player.id).in_(batch)))
        if born
    }


def by_numbers(db: Session, numbers: Iterable[str]) -> list[Player]:
    """Those whose national or FIDE ID is one of these."""
    return [
        player
        for batch in batches(numbers)
        for player in db.exec(
            select(Player).where(or_(col(Player.id).in_(batch), col(Player.fide_id).in_(batch)))
        )
    ]


def surviving(db: Session, player: Player) -> Player:
    """The record that stands for this one after any merges."""
    while player.merged_into:
        player = db.get_one(Player, player.merged_into)
    return player


def aliases(db: Session, signatures: Iterable[str]) -> dict[str, str]:
    return {
        alias.signature: alias.player_id
        for batch in batches(signatures)
        for alias in db.exec(select(Alias).where(col(Alias.signature).in_(batch)))
    }


def set_alias(db: Session, signature: str, player_id: str | None) -> None:
    if player_id:
        db.merge(Alias(signature=signature, player_id=player_id))
    elif earlier := db.get(Alias, signature):
        db.delete(earlier)
    db.flush()


def has_fide_list(db: Session) -> bool:
    return db.exec(select(FidePlayer.fide_id).limit(1)).first() is not None


def fide_players(db: Session, fide_ids: Iterable[str]) -> dict[str, FidePlayer]:
    return {
        player.fide_id: player
        for batch in batches(fide_ids)
        for player in db.exec(select(FidePlayer).where(col(FidePlayer.fide_id).in_(batch)))
    }


def reserve_ids(db: Session) -> None:
    """Keep new IDs above every number in the register. Called after IDs come from outside."""
    numbers = select(func.max(cast(Player.id, BigInteger))).where(
        col(Player.id).regexp_match("^[0-9]{1,15}$")
    )
    state.put(db, LAST_ID, max(db.exec(numbers).one() or 0, state.get(db, LAST_ID, 0)))


def new_id(db: Session) -> str:
    return str(state.count_up(db, LAST_ID))


def add_fide_players(db: Session, rows: list[tuple[str, str, str | None, str | None, int | None]]) -> None:
    """In the order of the table's columns. Of a repeated ID the first is kept."""
    connection = db.connection()
    marks = ", ".join(["?" if connection.dialect.paramstyle == "qmark" else "%s"] * 5)
    if rows:
        # Straight to the driver: there are over a million.
        columns = "fide_id, name, federation, title, rating"
        connection.exec_driver_sql(
            f"INSERT INTO fide_player ({columns}) VALUES ({marks}) ON CONFLICT DO NOTHING", rows
        )


def count_fide_players(db: Session) -> int:
    return db.exec(select(func.count()).select_from(FidePlayer)).one()

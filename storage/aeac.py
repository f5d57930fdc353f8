"""Correspondence games, and what AEAC's lists show beyond a rating."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import ColumnElement
from sqlmodel import Field, Session, SQLModel, col, func, select

from storage.columns import batches, json_field, row_id
from storage.events import Event
from storage.lists import RatingList
from storage.players import Player

PLAYER = f"{Player.__tablename__}.id"
EVENT = f"{Event.__tablename__}.id"
LIST = f"{RatingList.__tablename__}.id"


class PostalGame(SQLModel, table=True):
    __tablename__ = "postal_game"

    id: int = row_id()
    event_id: int = Field(foreign_key=EVENT, index=True)
    round: int | None = None
    white_halves: int
    year: int = Field(index=True)
    finished: date | None = Field(default=None, description="None when only its year is known")
    moves: str | None = None
    fen: str | None = None
    void: bool = False
    list_name: str | None = Field(default=None, description="The first list that counted it")
    stated_at: datetime = Field(
        description="The send time of its latest report; an older one changes nothing"
    )
    stated_by: str


class Seat(SQLModel, table=True):
    """Someone who played a game: two a game, and one more for each player replaced."""

    game_id: int = Field(primary_key=True, foreign_key="postal_game.id", ondelete="CASCADE")
    white: bool = Field(primary_key=True)
    replaced: bool = Field(primary_key=True)
    # The opponent's game outlives an erased player.
    player_id: str | None = Field(default=None, foreign_key=PLAYER, ondelete="SET NULL", index=True)
    foreigner: str = ""
    reported: int | None = Field(default=None, description="A foreigner's rating")
    rating: int | None = Field(
        default=None, description="The one used, kept once a list has counted the game"
    )
    source: str | None = None


class NameQuestion(SQLModel, table=True):
    """A name in an event's results that only its director can settle, and the answer."""

    __tablename__ = "name_question"

    id: int = row_id()
    event_id: int = Field(foreign_key=EVENT, index=True)
    name: str
    messages: list[int] = json_field(list)  # those whose games wait for the answer
    player_id: str | None = Field(default=None, foreign_key=PLAYER, ondelete="CASCADE")
    foreign: bool = False


class Member(SQLModel, table=True):
    player_id: str = Field(primary_key=True, foreign_key=PLAYER, ondelete="CASCADE")
    category: str | None = None
    last_year: int | None = Field(default=None, description="Of play, before the rating was imported")


class ListLine(SQLModel, table=True):
    """The rest of a ListEntry, as it was published."""

    __tablename__ = "list_line"

    list_id: int = Field(primary_key=True, foreign_key=LIST, ondelete="CASCADE")
    player_id: str = Field(primary_key=True, foreign_key=PLAYER, ondelete="CASCADE")
    title: str | None = None
    category: str | None = None
    last_year: int | None = None


@dataclass(frozen=True, slots=True)
class Seated:
    game: PostalGame
    seats: list[Seat]


def games(db: Session, *conditions: ColumnElement[bool]) -> list[Seated]:
    query = select(PostalGame, Seat).join(Seat).where(*conditions).order_by(col(PostalGame.id))
    found: dict[int, Seated] = {}
    for game, seat in db.exec(query):
        found.setdefault(game.id, Seated(game, [])).seats.append(seat)
    return list(found.values())


def counted(db: Session, *conditions: ColumnElement[bool]) -> list[Seated]:
    return games(db, ~col(PostalGame.void), *conditions)


def games_of(db: Session, player_ids: Iterable[str]) -> list[Seated]:
    found: dict[int, Seated] = {}
    for batch in batches(player_ids):
        theirs = select(Seat.game_id).where(col(Seat.player_id).in_(batch))
        found |= {each.game.id: each for each in counted(db, col(PostalGame.id).in_(theirs))}
    return list(found.values())


def have_met(db: Session, first_id: str, second_id: str) -> bool:
    theirs = select(Seat.game_id).where(Seat.player_id == second_id)
    shared = select(Seat.game_id).where(Seat.player_id == first_id, col(Seat.game_id).in_(theirs))
    return db.exec(shared).first() is not None


def games_by_year(db: Session) -> defaultdict[int, Counter[int]]:
    """For each event, how many of its games finished in each year."""
    counts: defaultdict[int, Counter[int]] = defaultdict(Counter)
    query = select(PostalGame.event_id, PostalGame.year, func.count()).where(~col(PostalGame.void))
    for event_id, year, games in db.exec(query.group_by(col(PostalGame.event_id), col(PostalGame.year))):
        counts[event_id][year] = games
    return counts


def first_year_after(db: Session, year: int) -> int | None:
    query = select(PostalGame.year).where(PostalGame.year > year, ~col(PostalGame.void))
    return db.exec(query.order_by(col(PostalGame.year)).limit(1)).first()


def members(db: Session, player_ids: Iterable[str]) -> dict[str, Member]:
    return {
        member.player_id: member
        for batch in batches(player_ids)
        for member in db.exec(select(Member).where(col(Member.player_id).in_(batch)))
    }


def questions(db: Session, event_id: int) -> Sequence[NameQuestion]:
    return db.exec(select(NameQuestion).where(NameQuestion.event_id == event_id)).all()

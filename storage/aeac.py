"""Correspondence games, and what AEAC's lists show beyond a rating."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import JSON, ColumnElement, false
from sqlmodel import Field, Session, SQLModel, col, func, select

from core.aeac.games import Details
from storage.columns import batches, json_field, row_id
from storage.events import Event
from storage.inbox import Message
from storage.lists import ListEntry, RatingList
from storage.merges import Merge
from storage.players import Player

PLAYER = f"{Player.__tablename__}.id"
EVENT = f"{Event.__tablename__}.id"
LIST = f"{RatingList.__tablename__}.id"


class PostalGame(SQLModel, table=True):
    __tablename__ = "postal_game"

    id: int = row_id()
    event_id: int = Field(foreign_key=EVENT, index=True)
    round: int | None = None
    board: int | None = None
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
    ruled_by: str | None = Field(default=None, description="The officer who corrected, voided or restored it")
    messages: list[int] | None = Field(
        default=None, sa_type=JSON, description="All that stated it; None if the first release recorded it"
    )

    @property
    def details(self) -> Details:
        return Details(self.round, self.board, self.finished, self.year, self.moves)


class Seat(SQLModel, table=True):
    """Someone who played a game: two a game, and one more for each player replaced."""

    game_id: int = Field(primary_key=True, foreign_key="postal_game.id", ondelete="CASCADE")
    white: bool = Field(primary_key=True)
    replaced: bool = Field(primary_key=True)
    # The opponent's game outlives an erased player.
    player_id: str | None = Field(default=None, foreign_key=PLAYER, ondelete="SET NULL", index=True)
    foreigner: str = ""
    spelling: str | None = Field(default=None, description="A hash of the name or ID as sent")
    reported: int | None = Field(default=None, description="The rating sent; only a foreigner's counts")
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
    messages: list[int] = json_field(list)  # those whose games wait for the answer, or follow it
    offered: list[str] | None = Field(default=None, sa_type=JSON, description="The candidates first shown")
    player_id: str | None = Field(default=None, foreign_key=PLAYER, ondelete="CASCADE")
    foreign: bool = False
    newcomer_id: str | None = Field(default=None, description="The member whom the answer registered")
    ruled_by: str | None = Field(default=None, description="The officer who answered")
    officers_told: bool = Field(
        default=False,
        sa_column_kwargs={"server_default": false()},
        description="That it may be someone erased",
    )

    @property
    def is_answered(self) -> bool:
        return bool(self.player_id or self.foreign)


class ColourQuestion(SQLModel, table=True):
    """Whether a game sent with the opposite colours is this one mended, or another. It goes when answered."""

    __tablename__ = "colour_question"

    game_id: int = Field(primary_key=True, foreign_key="postal_game.id", ondelete="CASCADE")
    messages: list[int] = json_field(list)


class ErasedName(SQLModel, table=True):
    """A hash of words of an erased name, by which it is kept from coming back as a foreigner or a newcomer."""

    __tablename__ = "erased_name"

    mark: str = Field(primary_key=True)
    player_id: str = Field(primary_key=True, foreign_key=PLAYER, ondelete="CASCADE")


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


def of_event(db: Session, event_id: int) -> list[Seated]:
    return games(db, col(PostalGame.event_id) == event_id)


def with_player(db: Session, player_id: str) -> list[Seated]:
    """The void ones too."""
    return games(db, col(PostalGame.id).in_(select(Seat.game_id).where(Seat.player_id == player_id)))


def with_foreigners(db: Session, names: Iterable[str]) -> list[Seated]:
    return games(db, col(PostalGame.id).in_(select(Seat.game_id).where(col(Seat.foreigner).in_(names))))


def foreigners(db: Session) -> Sequence[str]:
    return db.exec(select(Seat.foreigner).where(Seat.foreigner != "").distinct()).all()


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


def answered_foreign(db: Session) -> Sequence[NameQuestion]:
    return db.exec(select(NameQuestion).where(NameQuestion.foreign)).all()


def open_questions(db: Session) -> list[NameQuestion]:
    unanswered = select(NameQuestion).where(col(NameQuestion.player_id).is_(None), ~col(NameQuestion.foreign))
    return [each for each in db.exec(unanswered.order_by(col(NameQuestion.id))) if each.messages]


def with_colours_in_doubt(db: Session) -> list[Seated]:
    return games(db, col(PostalGame.id).in_(select(ColourQuestion.game_id)))


def messages_sent_at(db: Session, moments: Iterable[datetime]) -> Sequence[int]:
    return db.exec(select(Message.id).where(col(Message.sent_at).in_(moments))).all()


def is_unused(db: Session, player_id: str) -> bool:
    """Whether no game, list, merge or answer refers to that player."""
    columns = (Seat.player_id, ListEntry.player_id, Merge.kept_id, Merge.absorbed_id, NameQuestion.player_id)
    return not any(db.exec(select(each).where(each == player_id).limit(1)).first() for each in columns)


def erased_names(db: Session) -> Sequence[ErasedName]:
    return db.exec(select(ErasedName).join(Player).where(Player.erased)).all()


def erased_spellings(db: Session) -> Sequence[tuple[str | None, str]]:
    """Every spelling under which a result has named an erased player, with their ID."""
    erased = select(Player.id).where(Player.erased)
    query = select(Seat.spelling, Player.id).join(Player).where(col(Seat.player_id).in_(erased))
    return db.exec(query.distinct()).all()

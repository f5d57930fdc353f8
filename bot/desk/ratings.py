"""What a rulebook shows of its ratings. The chat, the list files and the site are written once, over this.

Everything here is public: nothing holds a birth date, an address or a receipt. Texts are in the desk's language.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from bot.desk.work import Work
from bot.messages.reply import Reply
from bot.settings import Settings
from storage.players import Player

if TYPE_CHECKING:
    from bot.desk.imported_list import ImportRules


@dataclass(frozen=True)
class Card:
    """A player today."""

    rating: int | None  # on the list in force
    live: int | None  # what the next list would show
    lines: Sequence[str] = ()  # the rest, a short line each: K, category and rank, or standing and games
    data: dict[str, Any] = field(default_factory=dict)  # the same, for JSON


@dataclass(frozen=True)
class GameLine:
    label: str  # the round, or the day
    opponent_id: str | None
    opponent: str
    opponent_rating: int | None
    halves: int
    expected: int | None = None  # in hundredths, as the change; None if the game does not count that way
    change: int | None = None
    remark: str = ""  # why it does not count


@dataclass(frozen=True)
class Calculation:
    """One player's games in one event."""

    event: str  # its key
    name: str
    day: date
    list_name: str | None  # the list that holds it, if any does yet
    games: Sequence[GameLine]
    change: int | None  # in hundredths
    notes: Sequence[str] = ()  # the rating and K used, or the article that applied and its figures


@dataclass(frozen=True)
class ListStep:
    """A player's line on one list. The last step may be the live rating, with no list yet."""

    list_name: str | None
    day: date
    rating: int
    items: Sequence[str] = ()  # how it follows from the previous one


@dataclass(frozen=True)
class Profile:
    player_id: str
    card: Card
    history: Sequence[ListStep]  # oldest first
    calculations: Sequence[Calculation]  # newest first


@dataclass(frozen=True)
class EventRow:
    row: int
    player_id: str | None
    name: str
    rating: int | None
    halves: int
    change: int | None


@dataclass(frozen=True)
class EventGame:
    round: int | None
    white: int  # rows
    black: int
    white_halves: int
    black_halves: int
    forfeit: bool = False
    day: date | None = None
    moves: str | None = None  # SAN, separated by spaces
    fen: str | None = None


@dataclass(frozen=True)
class EventSummary:
    key: str  # letters, digits and dashes: a case's number, say
    name: str
    city: str
    start: date
    end: date | None
    list_name: str | None


@dataclass(frozen=True)
class EventView:
    summary: EventSummary
    rows: Sequence[EventRow]
    games: Sequence[EventGame]


@dataclass(frozen=True, slots=True)
class ListRow:
    rank: int
    id: str
    name: str
    rating: int
    games: int
    change: int | None  # points since the previous list
    category: str | None
    sex: str | None
    title: str | None
    liga: str | None
    fide_id: str | None
    extra: tuple[str | int | None, ...] = ()  # under the list's `extra_columns`


@dataclass(frozen=True)
class ListView:
    notes: Sequence[str]  # its period, its standing, and what it assumes
    rows: Sequence[ListRow]  # by rank
    events: Sequence[EventSummary]
    extra_columns: Sequence[tuple[str, str]] = ()  # a JSON key and a heading each


class Ratings(Protocol):
    def cards(self, work: Work, players: Sequence[Player]) -> list[Card]:
        """In the same order. A few take a millisecond or two, among 100,000 players."""

    def profiles(self, work: Work, players: Sequence[Player]) -> Iterator[Profile]:
        """In the same order. The site asks for a thousand at a time."""

    def events(self, work: Work) -> Sequence[EventSummary]:
        """Those with rated games, newest first."""

    def event(self, work: Work, key: str) -> EventView | None: ...

    def list_view(self, work: Work, list_id: int) -> ListView:
        """Of a row of `storage.lists.RatingList`."""

    def category(self, work: Work, player: Player) -> str | None:
        """As `ListRow.category` spells it, this year."""

    def list_dates(self, work: Work, name: str) -> Reply: ...

    def publish(self, work: Work, name: str, *, final: bool, on: date | None, force: bool) -> Reply:
        """By hand. It and `list_dates` raise Refusal for a name or a moment that will not do."""

    def import_rules(self) -> "ImportRules":
        """Loaded only for an import."""


def ratings_of(settings: Settings) -> Ratings:
    """Apart from the rest of the rulebook, so that a question loads nothing that a report needs."""
    ratings: Ratings = import_module(f"bot.desk.{settings.rulebook}.ratings").RATINGS
    return ratings

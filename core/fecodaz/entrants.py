"""The rating with which each row of a crosstable played (art. 4.1), and what its games did to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.fecodaz.rating import Performance, Played, Rated, RatingRules, RatingSource, rate_event
from core.formats.crosstable import Crosstable, Entrant
from core.identity import Claim, Identity
from core.names import names_are_close

FIDE_ID_DIGITS = range(6, 10)  # fewer make a national ID, and ten an identity card


def fide_id_of(entrant: Entrant, national_id: str | None = None) -> str | None:
    """The number in the ID column, if it may be FIDE's. An older identity card's number looks the same."""
    number = entrant.id or ""
    return number if number.isdecimal() and len(number) in FIDE_ID_DIGITS and number != national_id else None


@dataclass(frozen=True)
class Row:
    entrant: Entrant
    claim: Claim
    signature: str
    identity: Identity
    newcomer_id: str | None = None  # the ID that this same case gave the player

    @property
    def player_id(self) -> str | None:
        """Of a player who is known apart from this case."""
        return self.identity.player.id if self.identity.player else None

    @property
    def id(self) -> str | None:
        return self.player_id or self.newcomer_id

    @property
    def is_erased(self) -> bool:
        return self.identity.player is not None and self.identity.player.erased

    @property
    def registered_fide_id(self) -> str | None:
        return self.identity.player.fide_id if self.identity.player else None

    @property
    def fide_id(self) -> str | None:
        """The register's, or else the row's own number, which may prove to be none."""
        return self.registered_fide_id or fide_id_of(self.entrant, self.player_id)


@dataclass(frozen=True)
class FideEntry:
    name: str
    rating: int | None


@dataclass(frozen=True)
class Lists:
    """What the national list in force, and FIDE's, hold of a crosstable's players."""

    national: Mapping[str, int] = field(default_factory=dict)  # by player's ID
    fide: Mapping[str, FideEntry] | None = None  # by FIDE ID; None while no FIDE list is imported

    def confirmed_fide_id(self, row: Row) -> str | None:
        """The row's number, if FIDE's list has it under that name."""
        entry = (self.fide or {}).get(row.fide_id or "")
        return row.fide_id if entry and names_are_close(row.entrant.name, entry.name) else None

    def rating_of(self, row: Row) -> Rated | None:
        if row.player_id and row.player_id in self.national:
            return Rated(self.national[row.player_id], RatingSource.LIST)
        if row.identity.is_doubt or not row.fide_id:
            return None
        if self.fide is not None:
            entry = self.fide.get(row.fide_id)
            if not (self.confirmed_fide_id(row) if entry else row.registered_fide_id):
                return None
            if entry and entry.rating:
                return Rated(entry.rating, RatingSource.FIDE_LIST)
        return Rated(row.entrant.rating, RatingSource.CROSSTABLE) if row.entrant.rating else None


def ratings_for(
    rows: Sequence[Row], lists: Lists, used: Sequence[tuple[Row, Rated | None]] = ()
) -> dict[int, Rated]:
    """By start number. The ratings `used` by the accepted version stand, whatever was imported since.

    One that the crosstable itself gave, or failed to give, stands while the row has the same number and figure.
    """
    before = {row.id: (row.entrant, rated) for row, rated in used}

    def rating(row: Row) -> Rated | None:
        if row.id in before:
            entrant, rated = before[row.id]
            from_a_list = rated and rated.source is not RatingSource.CROSSTABLE
            if from_a_list or (entrant.id, entrant.rating) == (row.entrant.id, row.entrant.rating):
                return rated
        return lists.rating_of(row)

    return {row.entrant.number: rated for row in rows if (rated := rating(row))}


def performances(
    table: Crosstable, ratings: Mapping[int, Rated], rules: RatingRules
) -> dict[int, Performance]:
    games = [
        Played(p.round, p.white, p.black, p.white_halves, p.black_halves)
        for p in table.pairings
        if p.kind == "played"
    ]
    numbers = {each.number: None for each in table.entrants} | {
        row: each.rating for row, each in ratings.items()
    }
    return rate_event(
        numbers, games, rules, round_robin=table.is_round_robin and len(games) == len(table.pairings)
    )

"""Everything that the checks look at, and what follows from it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from functools import cached_property
from typing import Generic, TypeVar

from core.birth import Birth
from core.fecodaz.calendar import bogota_day
from core.fecodaz.categories import is_sub
from core.fecodaz.declarations import NO, Declarations
from core.fecodaz.event_types import MAYORES, SUB_20, EventType
from core.fecodaz.game_matching import Matches, PgnFile
from core.fecodaz.rating import Rated
from core.fecodaz.registrations import Registration
from core.fecodaz.rulings import Ruling
from core.fecodaz.same_tournament import Likeness
from core.formats.crosstable import Crosstable, Entrant
from core.formats.defects import DefectCode
from core.formats.games import Game
from core.formats.receipt import Receipt
from core.formats.time_control import TimeControl
from core.identity import Identity

T = TypeVar("T")

LOST_ROWS = (
    DefectCode.TRF_NO_PLAYERS,
    DefectCode.TRF_CUT_OFF,
    DefectCode.TRF_ROW_CUT_OFF,
    DefectCode.TRF_ROW_MISALIGNED,
)


@dataclass(frozen=True)
class Fact(Generic[T]):
    """A fact, and whether it is only inferred. A guess never rejects and never fines."""

    value: T
    guessed: bool = False


@dataclass(frozen=True)
class Arbiter:
    address: str
    name: str
    title: str | None
    liga: str | None = None
    until: datetime | None = None  # when the register stopped saying this

    def held_since(self, sent: datetime) -> bool:
        """Whether the register said this at that time, or has since."""
        return self.until is None or sent < self.until


@dataclass(frozen=True)
class Sender:
    address: str
    verified: bool


@dataclass(frozen=True)
class Unusable:
    """A file that is none of the three, and why."""

    name: str
    problem: str
    is_crosstable: bool = False


@dataclass(frozen=True)
class Deposit:
    """A receipt. `amount` is what the festival's other cases leave of it, and None if it could not be read."""

    name: str
    amount: int | None
    reused_in: str | None = None
    receipt: Receipt = field(default_factory=Receipt)


@dataclass(frozen=True)
class Twin:
    """Another case that is, or may be, of the same tournament."""

    number: str
    name: str
    likeness: Likeness
    came_first: bool = True
    same_arbiter: bool = True
    is_accepted: bool = True
    is_voided: bool = False

    @property
    def takes_precedence(self) -> bool:
        return not self.is_voided and (self.came_first or self.is_accepted)


class Payment(Enum):
    """What is settled about a fee or a fine, beyond what its receipts show today."""

    CONFIRMED = auto()
    READ_BEFORE = auto()  # when the case was accepted
    DENIED = auto()  # an officer says that it did not arrive
    OFFERED_AGAIN = auto()  # denied, and another receipt has come since


@dataclass(frozen=True)
class Rulings:
    """What officers have settled."""

    end: date | None = None
    cutoff_lifted: bool = False
    fine_waived: bool = False
    fine: Payment | None = None
    fee: Payment | None = None
    closing: Ruling | None = None  # the last rejection or voiding
    overruled: Collection[str] = ()


@dataclass(frozen=True)
class Report:
    sent: datetime
    crosstable: Crosstable | None = None
    crosstable_file: str = ""
    crosstable_sha256: str | None = None
    pgn_files: Sequence[PgnFile] = ()
    matches: Matches = field(default_factory=lambda: Matches({}, []))
    deposits: Sequence[Deposit] = ()
    unusable: Sequence[Unusable] = ()
    links: Sequence[str] = ()
    declared: Declarations = field(default_factory=Declarations)
    is_crowded: bool = False  # its crosstable has so far come only together with other tournaments'
    claimed: datetime | None = None  # a Date header that the arrival time does not bear out
    earlier_ends: Sequence[date] = ()  # the last day by the case's earlier crosstables or its registration
    lapses: Sequence[str] = ()  # the cut-offs at which it was still incomplete
    rulings: Rulings = Rulings()

    national_start: date | None = None  # the registered first day of a national or Grand Prix event
    first_pairing_sent: datetime | None = None
    unmatched_events: Sequence[Registration] = ()  # the sender's, of the same days and another name
    sender: Sender | None = None  # None when files are only being checked
    arbiters: Sequence[Arbiter] = ()
    identities: Mapping[int, Identity] | None = None  # by start number; None with no register to ask
    ratings: Mapping[int, Rated] = field(default_factory=dict)  # by start number
    twins: Sequence[Twin] = ()
    imported_as_of: date | None = None

    fee_per_player: int | None = None
    late_fine: int | None = None  # what it pays if it is late; None while that year's wage is unknown
    payees: Sequence[str] = ()

    @property
    def may_correct(self) -> list[Twin]:
        """The arbiter's earlier cases that this crosstable may correct, until the arbiter says."""
        unsure = (each for each in self.twins if each.likeness is Likeness.UNSURE)
        asked = [each for each in unsure if each.same_arbiter and each.came_first]
        return [] if self.declared.corrects == NO else asked

    @property
    def has_another_case(self) -> bool:
        """Whether its tournament may have been reported already, and so in time."""
        rivals = [each for each in self.twins if each.takes_precedence]
        return bool(self.may_correct) or any(each.likeness is Likeness.SAME for each in rivals)

    @property
    def sent_day(self) -> date:
        return bogota_day(self.sent)

    @property
    def entrants(self) -> Sequence[Entrant]:
        return self.crosstable.entrants if self.crosstable else ()

    @property
    def is_cut_off(self) -> bool:
        return self.crosstable is not None and any(each.code in LOST_ROWS for each in self.crosstable.defects)

    @property
    def fee(self) -> int | None:
        return None if self.fee_per_player is None else self.fee_per_player * len(self.entrants)

    @property
    def _games(self) -> list[Game]:
        return list(self.matches.counted.values())

    @cached_property
    def dates(self) -> Fact[tuple[date, date]] | None:
        """The first and the last day."""
        if (table := self.crosstable) is None:
            return None
        ambiguous = table.other_dates is not None and table.other_dates[1] <= self.sent_day
        start, end = table.start, last_day_of(table)
        if table.other_dates and self.declared.end:
            start, end = (
                table.other_dates if self.declared.end == table.other_dates[1] else (start, self.declared.end)
            )
            start, ambiguous = self.declared.start or start, False
        start, end = start or self.declared.start, self.rulings.end or end or self.declared.end
        seen = [day for day in table.round_dates if day] or [game.date for game in self._games if game.date]
        first, last = start or min(seen, default=None), end or max(seen, default=None)
        if first is None or last is None:
            return None
        return Fact((min(first, last), last), guessed=end is None or (ambiguous and not self.rulings.end))

    @property
    def declared_increment(self) -> int | None:
        by_control = self.declared.time_control.increment if self.declared.time_control else None
        return by_control if self.declared.increment is None else self.declared.increment

    @cached_property
    def time_control(self) -> Fact[TimeControl] | None:
        """A declaration completes a crosstable that shows no increment, and never contradicts one."""
        stated = (self.crosstable.time_control if self.crosstable else None) or self.declared.time_control
        tagged = Counter(game.time_control for game in self._games if game.time_control)
        control = stated or max(tagged, key=tagged.__getitem__, default=None)
        if control is None:
            return None
        if (seconds := self.declared_increment) is not None and not control.increment:
            # Sixty moves at n seconds each add n minutes.
            control = TimeControl(control.minutes + seconds, seconds, increment_from_start=seconds > 0)
        return Fact(control, guessed=stated is None)

    def birth_of(self, entrant: Entrant) -> Birth | None:
        identity = self.identities.get(entrant.number) if self.identities else None
        registered = identity.player.birth if identity and identity.player else None
        return registered or reported_birth(entrant, self.declared)

    @cached_property
    def over_sub_20(self) -> list[Entrant]:
        year = (self.dates.value[0] if self.dates else self.sent_day).year
        return [
            each
            for each in self.entrants
            if (birth := self.birth_of(each)) and not is_sub(20, birth.year, year)
        ]

    @cached_property
    def national_type(self) -> Fact[EventType]:
        """The row of article 1 B that article 3.1 applies, whatever international type is declared besides."""
        if self.declared.type and not self.declared.type.is_international:
            return Fact(self.declared.type)
        return Fact(MAYORES if self.over_sub_20 else SUB_20, guessed=True)

    @property
    def type(self) -> EventType:
        return self.declared.type or self.national_type.value


def last_day_of(table: Crosstable) -> date | None:
    """Where a round is dated after the end, which is a defect, the later day stands: no fine rests on a slip."""
    return max(filter(None, (table.end, *table.round_dates))) if table.end else None


def reported_birth(entrant: Entrant, declared: Declarations) -> Birth | None:
    day = declared.births.get(entrant.number)
    return Birth.on(day) if day else entrant.birth

"""A message that has just come, the cases that it may be for, and where its files go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Protocol

from core.fecodaz.dossier import CaseFile, Dossier, Part
from core.fecodaz.findings import Verdict
from core.fecodaz.game_matching import Pairings
from core.fecodaz.outcome import Outcome
from core.fecodaz.same_tournament import Likeness, likeness_to_a_case
from core.formats.crosstable import Crosstable
from core.formats.games import Pgn

ONE_SITTING = timedelta(hours=1)


class KnownCase(Protocol):
    """A case that the sender may change. A property may be read only when it is needed."""

    number: str
    name: str
    is_own: bool
    is_voided: bool
    is_corrected: bool  # it has had more than one version
    is_in_hand: bool  # a chat is in the middle of sending its files
    has_odd_files: bool  # some file of it is no TRF, PGN or receipt
    verdict: Verdict
    changed_at: datetime

    @property
    def outcome(self) -> Outcome: ...

    @property
    def tables(self) -> Sequence[Crosstable]:
        """Its crosstable, and then that of a correction that waits."""

    @property
    def hashes(self) -> set[str]: ...

    @property
    def dossier(self) -> Dossier: ...


@dataclass(frozen=True)
class Arrival:
    part: Part
    named: Sequence[KnownCase] = ()  # by a number or a thread
    recent: Sequence[KnownCase] = ()  # the sender's own that are not voided, the newest first
    alike: Callable[[Crosstable], Sequence[KnownCase]] = lambda _: ()  # those that may share pairings with it
    loose: Sequence[Part] = ()  # the sender's earlier files that have no case, the oldest first
    corrected: KnownCase | None = None  # the case that `corrige:` names
    fee_per_player: int | None = None
    typed_a_number: bool = False
    in_chat: bool = False
    fresh: bool = False  # the sender has said that this is a new report


@dataclass
class Placement:
    case: KnownCase | None  # None for a new one
    files: list[CaseFile] = field(default_factory=list)
    earlier: list[Part] = field(default_factory=list)  # files of other messages that join it now
    absorbs: KnownCase | None = None  # a case that has proved to be a correction of this one
    outdated: list[CaseFile] = field(
        default_factory=list
    )  # crosstables that the case has had, and left behind

    @property
    def tables(self) -> Sequence[Crosstable]:
        brought = [file.crosstable for file in self.files if file.crosstable]
        return brought or (self.case.tables if self.case else ())


def is_pgn_of(pgn: Pgn, tables: Sequence[Crosstable]) -> bool:
    """A few shared pairings are chance, among players who meet every month."""
    return any(
        (shared := Pairings(table).count_in(pgn)) and 3 * shared >= min(len(pgn.games), table.played_games)
        for table in tables
    )


def likeness_to(case: KnownCase, table: Crosstable) -> Likeness:
    rated_as = case.outcome.type if case.verdict is Verdict.ACCEPTED else None
    return likeness_to_a_case(case.tables, rated_as, table)


def in_one_sitting(one: Part, other: Part) -> bool:
    return abs(one.sent_at - other.sent_at) < ONE_SITTING

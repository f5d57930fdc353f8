"""Everything that is known about a case when it is decided."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from core.fecodaz.deposits import Holder
from core.fecodaz.dossier import Dossier
from core.fecodaz.entrants import Lists, Row
from core.fecodaz.outcome import Outcome
from core.fecodaz.rating import Rated, RatingRules
from core.fecodaz.registrations import Registration
from core.fecodaz.report import Arbiter, Twin


@dataclass(frozen=True)
class Accepted:
    """The version of a case that stands, and what it was rated with."""

    outcome: Outcome
    rows: Sequence[Row]
    ratings: Mapping[int, Rated]  # by start number
    rules: RatingRules
    liga: str | None = None


@dataclass(frozen=True)
class CaseFacts:
    dossier: Dossier
    owner: str | None = None  # its arbiter's address; None when files are checked with no sender
    arbiters: Sequence[Arbiter] = ()  # today's, and those who have left or changed since the first message
    rows: Sequence[Row] = ()  # of the latest crosstable
    has_register: bool = True
    lists: Lists = field(default_factory=Lists)
    imported_as_of: date | None = None  # the newest imported list's day, for a case that was never rated
    registrations: Sequence[Registration] = ()
    twins: Sequence[Twin] = ()
    holders: Sequence[Holder] = ()
    before: Outcome | None = None  # its latest version
    accepted: Accepted | None = None
    last_accepted: Outcome | None = None  # whether or not it still stands
    is_listed: bool = False  # a final list holds the case

"""Whether a list may come out (art. 3 bis). A final list cannot be taken back, so in doubt officers decide."""

from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum

from core.fecodaz.calendar import BOGOTA
from core.fecodaz.quarters import Quarter

MOST_MISSING_BY_HAND = 4  # more than a year of them suggests a wrong date in an import or in the clock


class Doubt(StrEnum):
    """Why the service leaves a list to the officers."""

    MISSED = "missed"  # its days passed with no provisional list, or its quarter with no final one
    RESTORED = "restored"  # it may have come out after the backup that was restored
    OBJECTED = "objected"  # its objection week ended after day 12, and one is unanswered


class Obstacle(StrEnum):
    NOT_DUE = "not_due"
    HELD = "held"
    RESTORING = "restoring"
    IN_DOUBT = "in_doubt"
    UNREAD = "unread"
    OBJECTIONS = "objections"
    MANY_MISSING = "many_missing"


@dataclass(frozen=True)
class ListFacts:
    """Of the first list that is neither final nor skipped."""

    quarter: Quarter
    provisional_on: date | None = None
    has_objections: bool = False  # unanswered ones
    restored_until: datetime | None = None  # the end of the wait that followed the last restore
    lost_provisional: bool = False  # the database that a restore replaced had published it
    lost_final: bool = False


@dataclass(frozen=True)
class Publication:
    quarter: Quarter
    final: bool
    due: datetime
    read_past: datetime  # what was sent before this must have been read
    doubt: Doubt | None = None


def next_publication(facts: ListFacts, now: datetime) -> Publication:
    """What comes out next and when, and any doubt that keeps the service from publishing it."""
    quarter, dates = facts.quarter, facts.quarter.dates_after(facts.provisional_on)
    final = facts.provisional_on is not None or facts.lost_final or now >= dates.objections_end
    opens = dates.objections_end if final else datetime.combine(dates.provisional, time.min, BOGOTA)
    last_moment = datetime.combine(dates.final_by, time(12), BOGOTA)  # a slow channel still leaves half a day
    objected, doubt = final and facts.has_objections, None
    was_lost = facts.lost_final if final else facts.lost_provisional
    if was_lost or (facts.restored_until and opens <= min(facts.restored_until, now)):
        doubt = Doubt.RESTORED
    elif final and (facts.provisional_on is None or Quarter.on(now) > quarter):
        doubt = Doubt.MISSED
    elif objected and last_moment < opens <= now:
        doubt = Doubt.OBJECTED
    due = min(opens, now) if doubt else max(opens, last_moment) if objected else opens
    return Publication(quarter, final, due, opens if final else quarter.closes_at, doubt)


def obstacle(publication: Publication, now: datetime, *, held: bool, read_up_to: datetime) -> Obstacle | None:
    """What keeps the service from publishing it now, if anything does."""
    if now < publication.due:
        return Obstacle.NOT_DUE
    if held:
        return Obstacle.HELD
    if publication.doubt:
        return Obstacle.IN_DOUBT
    return Obstacle.UNREAD if read_up_to < publication.read_past else None


def obstacles_by_hand(
    *, final: bool, missing: int, held: bool, restoring: bool, objections: int
) -> list[Obstacle]:
    """What an officer must overrule. The earlier lists that are `missing` come out first, as final."""
    found = {
        Obstacle.HELD: held,
        Obstacle.RESTORING: restoring,
        Obstacle.OBJECTIONS: objections > 0,
        Obstacle.MANY_MISSING: missing > MOST_MISSING_BY_HAND,
    }
    return [each for each, stands in found.items() if stands] if final or missing else []


def overdue(publication: Publication, now: datetime) -> list[Quarter]:
    """The lists that may be skipped: from this one on, those whose final version could be out by now."""
    if not publication.final or (now < publication.read_past and not publication.doubt):
        return []
    current = Quarter.on(now)
    later = publication.quarter.next.until(current.next if now >= current.dates.objections_end else current)
    return [publication.quarter, *later]


def is_replaced_by_import(facts: ListFacts, as_of: date, imported_at: datetime) -> bool:
    """Whether an import is the final list that really came out.

    It is when it was made while officers were being asked about that list, and is dated no earlier than a final one.
    """
    publication = next_publication(facts, imported_at)
    is_asked = publication.final and publication.doubt in (Doubt.MISSED, Doubt.RESTORED)
    return is_asked and (facts.lost_final or as_of >= facts.quarter.dates.objections_until)

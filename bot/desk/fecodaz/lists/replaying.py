"""What the latest list would show today for those whom a correction, a voiding or a merge has touched since."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from sqlmodel import Session

from bot.desk.fecodaz.lists.records import event_of, quarter_of, rules_of, standing_of
from core.fecodaz.items import Item, Kind
from core.fecodaz.ledger import EventResult, Period, Standing, replay, with_fide_start
from core.fecodaz.rating import RatingRules
from storage import ledger, merges
from storage.ledger import Record
from storage.lists import ListKind, RatingList

Lines = Mapping[int, Record]  # one record's, by list


def causes_of(db: Session, ids: ledger.Ids) -> dict[str, list[Item]]:
    """For each player who must be replayed, why. A case's amount is its change now, less the one counted."""
    current = {(row.player_id, row.number): row.change for row in ledger.amended_results(db, ids)}
    causes: defaultdict[str, list[Item]] = defaultdict(list)
    for id, counted, other, undone, case in ledger.amendments(db, ids):
        if other:
            causes[id].append(Item(Kind.PARTED if undone else Kind.MERGED, 0, other))
        elif (id, case) in current:
            causes[id].append(Item(Kind.CORRECTED, current.pop((id, case)) - counted, case))
        else:
            causes[id].append(Item(Kind.WITHDRAWN, -counted, case))
    for (id, case), change in current.items():
        causes[id].append(Item(Kind.CORRECTED, change, case))
    return dict(causes)


def replayed(
    db: Session, timeline: Sequence[Record], birth_years: Mapping[str, int | None]
) -> dict[str, Standing]:
    """From each one's imported rating, through every final list since, with the floor that it applied."""
    if not birth_years:
        return {}
    absorbed = merges.absorbed_by(db, birth_years)
    lines: defaultdict[str, dict[int, Record]] = defaultdict(dict)
    for line in ledger.all_lines(db, {*birth_years, *(id for ids in absorbed.values() for id in ids)}):
        lines[line.player_id][line.list_id] = line
    events: defaultdict[tuple[str, int], list[EventResult]] = defaultdict(list)
    for result in ledger.results(db, birth_years.keys()):
        events[result.player_id, result.list_id].append(event_of(result))

    @cache
    def rules(list_id: int) -> RatingRules:
        return rules_of(db.get_one(RatingList, list_id).rules)

    def period(id: str, held: Record) -> Period:
        quarter, line = quarter_of(held.name), lines[id].get(held.id)
        base = line.base if line else rules(held.id).base(birth_years[id], quarter.year)
        return Period(quarter, base, events[id, held.id])

    standings = {}
    for id in birth_years:
        records = [lines[each] for each in (id, *absorbed.get(id, ()))]
        opening, since = _opening(timeline, records)
        left_at, periods = _left_at(timeline, records), []
        for held in since:
            if held.kind == ListKind.FINAL:
                periods.append(period(id, held))
            elif held.id in left_at or any(held.id in each for each in records):
                periods.append(Period(quarter_of(held.name), 0, (), kept_by_import=held.id not in left_at))
        if opening.rating is None and _entered_from_fide(records):
            periods = _with_a_fide_entry(periods)
        standings[id] = replay(opening, periods)[-1].standing if periods else opening
    return standings


def _left_at(timeline: Sequence[Record], records: Sequence[Lines]) -> set[int]:
    """The imported lists that left this person off."""
    on = {list_id for lines in records for list_id in lines}
    return {
        held.id
        for before, held in pairwise(timeline)
        if held.kind == ListKind.IMPORTED and before.id in on and held.id not in on
    }


def _opening(timeline: Sequence[Record], records: Sequence[Lines]) -> tuple[Standing, Sequence[Record]]:
    """The last rating that an import gave, and the lists after it.

    It is the kept record's if that has one, unless only that record ever left the list.
    """
    for lines in sorted(records, key=lambda lines: bool(_left_at(timeline, [lines]))):
        for at in reversed(range(len(timeline))):
            if (line := lines.get(timeline[at].id)) and line.stated:
                return standing_of(line), timeline[at + 1 :]
    return Standing(), timeline


def _is_fide_entry(line: Record) -> bool:
    return bool(line.steps) and line.steps[0][0] == Kind.FIDE


def _entered_from_fide(records: Sequence[Lines]) -> bool:
    return any(_is_fide_entry(line) for lines in records for line in lines.values())


def fide_entrants(db: Session, ids: Collection[str]) -> set[str]:
    """Those among them who entered some list with a FIDE rating."""
    return {line.player_id for line in ledger.all_lines(db, ids) if _is_fide_entry(line)}


def _with_a_fide_entry(periods: list[Period]) -> list[Period]:
    for at, period in enumerate(periods):
        if any(event.played or event.from_fide for event in period.events):
            return [*periods[:at], replace(period, events=with_fide_start(period.events)), *periods[at + 1 :]]
    return periods

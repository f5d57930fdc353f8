"""Each player's next line. A list and the live rating are this one calculation, over different cases."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.desk.fecodaz.lists.records import event_of, standing_of, stored_standing
from bot.desk.fecodaz.lists.replaying import causes_of, fide_entrants, replayed
from bot.desk.work import Work
from core.fecodaz.items import Item, itemise
from core.fecodaz.ledger import EventResult, Standing, Step, advance, with_fide_start
from core.fecodaz.quarters import Quarter
from storage import ledger, lists
from storage.ledger import Record

UNRATED = Standing()


class NextLine(NamedTuple):
    player_id: str
    previous: Record | None  # on the latest list
    base: int
    step: Step
    causes: Sequence[Item]

    @property
    def items(self) -> list[Item]:
        return itemise(self.step, self.previous.rating if self.previous else None, self.causes)


def next_lines(
    work: Work,
    timeline: Sequence[Record],
    quarter: Quarter,
    birth_years: Mapping[str, int | None],
    *,
    close: datetime | None = None,
) -> Iterator[NextLine]:
    """With `close`, for a whole list: only the cases sent before it count. Without, every accepted case does."""
    db, ids = work.db, None if close else birth_years.keys()
    lines = ledger.lines_on(db, ids, list_id=timeline[-1].id) if timeline else ()
    previous = {line[0]: line for line in lines}
    events: defaultdict[str, list[EventResult]] = defaultdict(list)
    for row in ledger.unlisted_before(db, ids, before=close) if close else ledger.unlisted(db, ids):
        events[row[0]].append(event_of(row))
    causes = causes_of(db, ids)
    amended = replayed(db, timeline, {id: birth_years[id] for id in causes if id in birth_years})
    # A whole list needs only those who may be coming back.
    absent = (events.keys() if close else birth_years.keys()) - previous.keys()
    off_list = {
        id: stored_standing(last.rating, last.games, last.awaits_first, last.counted).off_list()
        for id, last in (lists.last_entries(db, timeline[-1].id, absent) if timeline else {}).items()
    }
    maybe_unrated = {id for id in events if id not in previous or (id in amended and not amended[id].rating)}
    for id in fide_entrants(db, maybe_unrated):
        events[id] = with_fide_start(events[id])
    bases = {year: work.settings.rating.base(year, quarter.year) for year in set(birth_years.values())}
    for id, year in birth_years.items():
        line = previous.get(id)
        standing = amended.get(id) or (standing_of(line) if line else off_list.get(id, UNRATED))
        step = advance(standing, events.get(id, ()), quarter=quarter, base=bases[year])
        yield NextLine(id, line, bases[year], step, causes.get(id, ()))

"""What an imported list means for the cases that were already rated, and for the next list."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date

from sqlmodel import col, delete, exists, select

from bot.desk.fecodaz.lists import cycle
from bot.desk.fecodaz.lists.cards import Cards
from bot.desk.fecodaz.lists.publishing import CASES_NAMED
from bot.desk.imported_list import Review, Undone
from bot.desk.work import Work
from bot.messages import lists as texts
from bot.sheets.players import PlayerRow
from core.fecodaz.quarters import Quarter
from core.imports import RatingHistory, undoes
from storage import ledger, lists, players
from storage.cases import Case
from storage.columns import batches, insert_many
from storage.ledger import Record
from storage.lists import Covered, ListEntry
from storage.results import Entry

YEARS_TO_LEAVE = 1
LISTS_NAMED = 4


def list_name(day: date) -> str:
    return Quarter.containing(day).name


def last_games(work: Work, ids: Collection[str]) -> Mapping[str, date]:
    return ledger.last_games(work.db, ids)


def review(work: Work, rows: Sequence[PlayerRow], as_of: date) -> Review:
    timeline = ledger.timeline(work.db)
    if not timeline or as_of < timeline[-1].in_force_from:
        return Review(rows, as_of)
    listed = {line[0]: line[1] for line in ledger.lines_on(work.db, None, list_id=timeline[-1].id)}
    given = {row.id: row.rating for row in rows if row.rating and row.rating != listed.get(row.id)}
    undone = [
        Undone(id, history.listed[-1], given[id])
        for batch in batches(given)
        for id, history in _histories(work, timeline, batch, as_of)
        if undoes(given[id], history)
    ]
    return Review(rows, as_of, undone)


def _histories(
    work: Work, timeline: Sequence[Record], ids: Collection[str], as_of: date
) -> Iterator[tuple[str, RatingHistory]]:
    """Of those among them whose rating the desk has moved, on a list or live."""
    db, order = work.db, {each.id: at for at, each in enumerate(timeline)}
    listed: defaultdict[str, list[int]] = defaultdict(list)
    imported: dict[str, int] = {}
    provisional: dict[str, int] = {}
    for line in sorted(ledger.all_lines(db, ids), key=lambda line: order.get(line.list_id, line.list_id)):
        if line.list_id in order:
            listed[line.player_id].append(line.rating)
            if line.stated:
                imported[line.player_id] = line.rating
        elif line.list_id > timeline[-1].id:
            provisional[line.player_id] = line.rating
    unlisted = {result.player_id for result in ledger.unlisted(db, ids) if result.end < as_of}
    moved = [id for id, ratings in listed.items() if id in unlisted or ratings[-1] != imported.get(id)]
    records = [player for player in players.by_ids(db, moved).values() if not player.merged_into]
    cards = Cards(work, records)
    for player in records:
        id, coming = player.id, (cards.card(player).live, provisional.get(player.id))
        yield id, RatingHistory(listed[id], imported.get(id), coming, id in unlisted)


def finish(work: Work, rows: Sequence[PlayerRow], day: date) -> tuple[list[str], dict[str, int]]:
    say, base, latest = work.say, work.settings.rating.base, ledger.timeline(work.db)[-1]
    year = (cycle.next_quarter(work) or Quarter.containing(day).next).year
    raised = sum(row.rating < base(row.birth.year if row.birth else None, year) for row in rows if row.rating)
    if day < latest.in_force_from:
        return [], {"raised": 0}
    lines = [say(texts.RAISED, raised=raised)]
    if overdue := [
        each.name
        for each in cycle.until(work, Quarter.containing(work.today).next)
        if each.final_by <= work.today
    ]:
        first, last = overdue[0], overdue[-1]
        names = overdue if len(overdue) <= LISTS_NAMED else [first, "…", last]
        lines.append(say(texts.OVERDUE_WAIT, names=names, first=first, last=last))
    _cover(work, latest.id, day)
    covered = select(Covered.case_id).where(Covered.list_id == latest.id)
    unlisted = select(Entry.case_id).join(Case).where(col(Case.list_id).is_(None))
    for text, ids in ((texts.TAKEN_AS_INCLUDED, covered), (texts.STILL_COUNT, unlisted.except_(covered))):
        query = select(Case.number).where(col(Case.id).in_(ids)).order_by(col(Case.number))
        if numbers := work.db.exec(query).all():
            lines.append(say(text, count=len(numbers), cases=numbers[:CASES_NAMED], day=day))
    return lines, {"raised": raised}


def _cover(work: Work, list_id: int, as_of: date) -> None:
    """A rating that the file changes is taken to include its player's unlisted events that had ended by then.

    Only those accepted before the list was first imported: an officer who accepts one later has ruled that it counts.
    """
    db = work.db
    restated = select(ListEntry.player_id).where(ListEntry.list_id == list_id, col(ListEntry.stated))
    db.exec(delete(Covered).where(col(Covered.list_id) == list_id, col(Covered.player_id).not_in(restated)))
    noted = exists().where(col(Covered.case_id) == Entry.case_id, col(Covered.player_id) == Entry.player_id)
    ended = (
        select(Entry.case_id, Entry.player_id)
        .join(Case)
        .where(col(Case.list_id).is_(None), col(Case.end) < as_of)
    )
    earlier = col(Case.verdict_since) <= db.get_one(lists.RatingList, list_id).published_at
    found = db.exec(ended.where(earlier, col(Entry.player_id).in_(restated), ~noted))
    insert_many(db, Covered, [{"case_id": case, "player_id": id, "list_id": list_id} for case, id in found])

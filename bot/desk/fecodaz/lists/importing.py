"""What an imported list means for the cases that were already rated, and for the next list."""

from collections.abc import Sequence
from datetime import date

from sqlmodel import col, delete, exists, select

from bot.desk.fecodaz.lists import cycle
from bot.desk.fecodaz.lists.publishing import CASES_NAMED
from bot.desk.work import Work
from bot.messages import lists as texts
from bot.sheets.players import PlayerRow
from core.fecodaz.quarters import Quarter
from storage import ledger, lists
from storage.cases import Case
from storage.columns import insert_many
from storage.lists import Covered, ListEntry
from storage.results import Entry


def take_import(work: Work, rows: Sequence[PlayerRow], as_of: date) -> tuple[list[str], dict[str, int]]:
    say, base = work.say, work.settings.rating.base
    year = (cycle.next_quarter(work) or Quarter.containing(as_of).next).year
    raised = sum(row.rating < base(row.birth.year if row.birth else None, year) for row in rows if row.rating)
    lines = [say(texts.RAISED, raised=raised)]
    if overdue := [
        each.name
        for each in cycle.until(work, Quarter.containing(work.today).next)
        if each.final_by <= work.today
    ]:
        lines.append(say(texts.OVERDUE_AT_ONCE, names=overdue))
    opening = lists.in_force(work.db, as_of)
    assert opening is not None
    if opening.id == ledger.timeline(work.db)[-1].id:
        _cover(work, opening.id, as_of)
        covered = select(Covered.case_id).where(Covered.list_id == opening.id)
        unlisted = select(Entry.case_id).join(Case).where(col(Case.list_id).is_(None))
        for text, ids in ((texts.TAKEN_AS_INCLUDED, covered), (texts.STILL_COUNT, unlisted.except_(covered))):
            query = select(Case.number).where(col(Case.id).in_(ids)).order_by(col(Case.number))
            if numbers := work.db.exec(query).all():
                lines.append(say(text, count=len(numbers), cases=numbers[:CASES_NAMED], day=as_of))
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

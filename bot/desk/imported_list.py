"""The list that a sheet of players becomes. Whoever it omits or leaves blank keeps their line, unless they leave."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from typing import Protocol

from bot.desk.work import Work
from bot.messages import imports as texts
from bot.messages.reply import Refusal
from bot.sheets.players import PlayerRow
from core.imports import is_over_years_older, leaves_list
from storage import ledger, lists, news, players
from storage.ledger import Record
from storage.lists import Line, ListKind, RatingList
from storage.news import Topic

IDS_NAMED = 10


@dataclass(frozen=True)
class Undone:
    """A rating that the desk computed, and the one that a sheet puts in its place."""

    id: str
    rating: int
    imported: int


@dataclass(frozen=True)
class Review:
    """How a rulebook takes a sheet."""

    rows: Sequence[PlayerRow]  # with the ratings to load
    day: date  # from which its list is in force
    undone: Sequence[Undone] = ()
    notes: Sequence[str] = ()
    question: str | None = None  # what an officer must settle first, besides the undone ratings


class ImportRules(Protocol):
    """A rulebook's part in `import players`."""

    YEARS_TO_LEAVE: int  # how much older than an import a player's last sheet must be

    def list_name(self, day: date) -> str:
        """What a list imported as of that day is called."""

    def last_games(self, work: Work, ids: Collection[str]) -> Mapping[str, date]:
        """When each of them last played, for those who have."""

    def review(self, work: Work, rows: Sequence[PlayerRow], as_of: date) -> Review:
        """Called before anything is stored. It may raise Refusal."""

    def finish(self, work: Work, rows: Sequence[PlayerRow], day: date) -> tuple[list[str], dict[str, int]]:
        """Called once the players and their list are stored: lines for the reply, and counts for its JSON."""


@dataclass(frozen=True)
class Stored:
    changed: set[str]  # the IDs whose line changed
    left: list[str]  # those of the sheet, or of the list before it, who are not on the newest list
    notes: list[str]


class _Attendance:
    """Tells who leaves a list. Records that were merged count as one person."""

    def __init__(self, work: Work, rules: ImportRules) -> None:
        self._work, self._rules = work, rules
        records = players.sheet_days(work.db)
        self.merged = {id: into for id, (into, _) in records.items() if into}
        self._sheets: defaultdict[str, list[date]] = defaultdict(list)
        for id, (_, day) in records.items():
            if day:
                self._sheets[self._person(id)].append(day)

    def _person(self, id: str) -> str:
        while id in self.merged:
            id = self.merged[id]
        return id

    def leaving(self, ids: Collection[str], imported: date) -> set[str]:
        def leaves(person: str, last_game: date | None) -> bool:
            last_sheet = max(self._sheets.get(person, ()), default=None)
            return leaves_list(last_sheet, last_game, imported, self._rules.YEARS_TO_LEAVE)

        unless_played = {id: person for id in ids if leaves(person := self._person(id), None)}
        games = self._rules.last_games(self._work, set(unless_played.values()))
        return {id for id, person in unless_played.items() if leaves(person, games.get(person))}


def _carried(line: Line) -> Line:
    return line._replace(stated=False, in_sheet=False)


def _lines_before(
    work: Work, earlier: Sequence[Record], ids: Collection[str]
) -> tuple[dict[str, Line], dict[str, Line]]:
    """The lines of the last of those lists, and the last lines of those among `ids` who had left it."""
    if not earlier:
        return {}, {}
    listed = {id: _carried(line) for id, line in lists.lines(work.db, earlier[-1].id).items()}
    last = lists.last_entries(work.db, earlier[-1].id, set(ids) - listed.keys())
    return listed, {
        id: Line(each.rating, each.games, awaits_first=each.awaits_first, counted=each.counted)
        for id, each in last.items()
    }


def _line(row: PlayerRow, present: Line | None, before: Line | None) -> Line | None:
    """A rating that the player already has is not restated, so what is pending for it still counts."""
    if not row.rating:
        return before
    known = present if present and present.rating == row.rating else before
    games = (known.games if known else 0) if row.games is None else row.games
    if known and known.rating == row.rating:
        return known._replace(games=games, in_sheet=True)
    return Line(row.rating, games, stated=True, in_sheet=True)


def _differ(one: Line | None, other: Line | None) -> bool:
    """Say whether two lines rate a player differently."""
    return (one and one._replace(in_sheet=False)) != (other and other._replace(in_sheet=False))


def _new_list(work: Work, name: str, as_of: date) -> int:
    opening = RatingList(
        name=name,
        kind=ListKind.IMPORTED,
        in_force_from=as_of,
        published_at=work.now,
        rules=asdict(work.settings.rating),
    )
    work.db.add(opening)
    work.db.flush()
    return opening.id


def _write(work: Work, list_id: int, lines: Mapping[str, Line]) -> None:
    lists.replace_lines(work.db, list_id, lines)
    news.add(work.db, work.now, Topic.LIST, str(list_id))


def _refuse_behind_a_final(work: Work, later: Sequence[Record], as_of: date) -> None:
    """Only a sheet that a much later import has replaced may go before a final list: nothing follows from it."""
    finals = [each for each in later if each.kind == ListKind.FINAL]
    if finals and not (
        later[0].kind == ListKind.IMPORTED and is_over_years_older(as_of, later[0].in_force_from)
    ):
        raise Refusal(work.say(texts.BEHIND_A_FINAL, name=finals[-1].name, day=finals[-1].in_force_from))


def _hand_on(
    work: Work, attendance: _Attendance, later: Sequence[Record], named: Mapping[str, Line], changed: set[str]
) -> set[str]:
    """Fit an older sheet in before the later lists, and return those of its players whom the newest lacks.

    The later imports keep their ratings and gain the players who have no reason to leave, as if the sheets had
    come in order. Once a final list follows, they gain nobody.
    """
    may_gain = all(each.kind == ListKind.IMPORTED for each in later)
    absent: set[str] = set()
    for each in later if may_gain else later[:1]:
        present = lists.lines(work.db, each.id)
        absent = named.keys() - present.keys()
        leaving = attendance.leaving(absent, each.in_force_from)
        gained = {id: _carried(named[id]) for id in absent - leaving if may_gain}
        # These lines no longer follow from the list before them.
        restated = {
            id: present[id]._replace(stated=True) for id in changed & present.keys() if each is later[0]
        }
        if (lines := present | gained | restated) != present:
            _write(work, each.id, lines)
        absent = leaving
    return absent


def store_ratings(work: Work, rules: ImportRules, rows: Sequence[PlayerRow], as_of: date) -> Stored:
    say, timeline, attendance = work.say, ledger.timeline(work.db), _Attendance(work, rules)
    earlier = [each for each in timeline if each.in_force_from <= as_of]
    later = timeline[len(earlier) :]
    is_repeat = earlier and (earlier[-1].kind, earlier[-1].in_force_from) == (ListKind.IMPORTED, as_of)
    list_id = earlier.pop().id if is_repeat else None
    own = {row.id: row for row in rows if row.id not in attendance.merged}
    carried, off_list = _lines_before(work, earlier, own)
    present = lists.lines(work.db, list_id) if list_id else carried
    is_behind_a_final = any(each.kind == ListKind.FINAL for each in later)
    # A sheet of the same date takes back the ratings that it leaves blank, while that can still be done.
    before = present if is_behind_a_final else off_list | carried
    given = {id: _line(row, present.get(id), before.get(id)) for id, row in own.items()}
    if is_behind_a_final and later[0].kind == ListKind.IMPORTED:
        # Whoever has since been rated as a newcomer must not start again from this sheet.
        for id in rules.last_games(work, given.keys() - lists.lines(work.db, later[0].id).keys()):
            given[id] = (line := given[id]) and line._replace(stated=False)
    changed = {id for id, line in given.items() if _differ(line, present.get(id))}
    left = set() if is_behind_a_final else attendance.leaving(present.keys() - own.keys(), as_of)
    if changed or left or not list_id:
        _refuse_behind_a_final(work, later, as_of)
        lines = {id: line for id, line in (present | given).items() if line and id not in left}
        _write(work, list_id or _new_list(work, rules.list_name(as_of), as_of), lines)
        left |= _hand_on(work, attendance, later, {id: line for id, line in given.items() if line}, changed)
    notes = [say(texts.SUPERSEDED, name=each.name, day=each.in_force_from) for each in later[-1:]]
    if skipped := [row.id for row in rows if row.id in attendance.merged and row.rating]:
        notes.append(say(texts.MERGED_ROWS, count=len(skipped), ids=skipped[:IDS_NAMED]))
    return Stored(changed, sorted(left - attendance.merged.keys()), notes)

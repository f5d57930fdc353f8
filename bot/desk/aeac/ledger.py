"""Stored games as the rules see them, and each player's years worked out from them.

A career is always replayed from the imported rating. That is how a late or corrected game of a published year
reaches the next list, while the published one stays as it was.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from sqlmodel import col, select

from bot.desk.work import Work
from core.aeac.categories import CATEGORIES, Category
from core.aeac.games import Rated, Side, Source, starting_rating
from core.aeac.year import PUBLISHED_FROM, Score, Standing, Step, career
from storage import aeac, events, lists, merges, players
from storage.aeac import Member, PostalGame, Seat, Seated
from storage.columns import batches
from storage.events import Event
from storage.lists import ListEntry, ListKind, RatingList

Lines = Mapping[int, tuple[int, int]]  # one player's rating and games, by list


@dataclass(frozen=True, slots=True)
class Result:
    """A game from the side of the one for whom it counts."""

    game: PostalGame
    event: Event
    player: Rated
    opponent: Rated
    halves: int
    substitution: bool


@dataclass(frozen=True, slots=True)
class Played:
    game: PostalGame
    event: Event
    white: Side
    black: Side

    def at(self, seat: Seat) -> Rated:
        side = self.white if seat.white else self.black
        return side.replaced if seat.replaced and side.replaced else side.player

    def results(self) -> Iterator[Result]:
        """White's, then Black's."""
        substitution, halves = bool(self.white.replaced or self.black.replaced), self.game.white_halves
        for side, other, own in ((self.white, self.black, halves), (self.black, self.white, 2 - halves)):
            yield Result(
                self.game, self.event, side.answerable(own, other), other.strongest, own, substitution
            )


@dataclass(frozen=True)
class Career:
    steps: Mapping[int, Step]  # by year, oldest first
    results: Sequence[Result]
    lines: Lines
    member: Member

    def at(self, year: int) -> Standing:
        return self.steps[year].after if year in self.steps else Standing()

    def last_year(self, until: int) -> int | None:
        """None when all that is known is an imported rating."""
        years = [each.game.year for each in self.results if each.game.year <= until]
        return max(years, default=self.member.last_year)


def category_of(event: Event) -> Category:
    return CATEGORIES[event.kind or ""]


def takes_foreigners(event: Event) -> bool:
    return not event.national


def timeline(work: Work) -> list[RatingList]:
    """In the order in which they took effect."""
    return sorted(lists.every(work.db), key=lambda each: (each.in_force_from or date.min, each.id))


def last_closed(work: Work) -> int:
    """The year of the newest list, or 0."""
    latest = lists.latest(work.db)
    return int(latest.name) if latest else 0


def shown(line: tuple[int, int] | None) -> int | None:
    """An imported line may have too few games to be published."""
    return line[0] if line and Standing.imported(*line, 0).games >= PUBLISHED_FROM else None


def _own_lines(work: Work, player_ids: Iterable[str]) -> dict[str, dict[int, tuple[int, int]]]:
    found: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
    query = select(ListEntry.player_id, ListEntry.list_id, ListEntry.rating, ListEntry.games)
    for batch in batches(player_ids):
        for id, list_id, rating, games in work.db.exec(query.where(col(ListEntry.player_id).in_(batch))):
            found[id][list_id] = rating, games
    return found


def _lines(work: Work, player_ids: Collection[str]) -> dict[str, dict[int, tuple[int, int]]]:
    """Before a player's first list, the lines are those of a record merged into theirs."""
    absorbed = merges.absorbed_by(work.db, player_ids)
    found = _own_lines(work, [*player_ids, *(id for ids in absorbed.values() for id in ids)])
    order = [each.id for each in timeline(work)] if absorbed else []
    for id, others in absorbed.items():
        for other in others:
            first = next((at for at, list_id in enumerate(order) if list_id in found[id]), len(order))
            found[id] |= {each: found[other][each] for each in order[:first] if each in found[other]}
    return found


def _members(work: Work, player_ids: Collection[str]) -> dict[str, Member]:
    """A player's own details, or else those of a record merged into theirs."""
    absorbed = merges.absorbed_by(work.db, player_ids)
    found = aeac.members(work.db, [*player_ids, *(id for ids in absorbed.values() for id in ids)])
    return {id: found[other] for id, ids in absorbed.items() for other in ids[::-1] if other in found} | found


def played(work: Work, stored: Sequence[Seated]) -> list[Played]:
    """Until a list has counted a game, its ratings follow the lists and the event as they stand."""
    if not stored:
        return []
    db, seats = work.db, [seat for each in stored for seat in each.seats]
    names = {
        id: each.name for id, each in players.by_ids(db, {s.player_id for s in seats if s.player_id}).items()
    }
    lines = _lines(work, {seat.player_id for seat in seats if seat.player_id and seat.rating is None})
    held = {
        event.id: event
        for batch in batches({each.game.event_id for each in stored})
        for event in events.where(db, col(Event.id).in_(batch))
    }
    newest_first = timeline(work)[::-1]
    opening = {
        id: next((each.id for each in newest_first if (each.in_force_from or date.max) <= event.start), 0)
        for id, event in held.items()
    }

    def rated(seat: Seat, event: Event) -> Rated:
        id = seat.player_id
        name = names[id] if id else seat.foreigner
        if seat.rating is not None and seat.source:
            return Rated(id, name, seat.rating, Source(seat.source))
        published = shown(lines[id].get(opening[event.id])) if id else None
        reported = seat.reported if seat.foreigner else None
        return Rated(id, name, *starting_rating(published, reported, category_of(event)))

    def whole(each: Seated) -> Played:
        event = held[each.game.event_id]
        at = {(seat.white, seat.replaced): rated(seat, event) for seat in each.seats}
        white, black = (Side(at[colour, False], at.get((colour, True))) for colour in (True, False))
        return Played(each.game, event, white, black)

    return [whole(each) for each in stored]


def rate_again(work: Work, stored: Sequence[Seated], seats: Sequence[Seat]) -> None:
    """These seats take the rating of whoever now sits there. If that differs, the next list counts the game again."""
    kept = {(seat.game_id, seat.white, seat.replaced): (seat.rating, seat.source) for seat in seats}
    for seat in seats:
        seat.rating = seat.source = None
    for each, game in zip(stored, played(work, stored), strict=True):
        for seat in each.seats:
            rating, source = kept.get((seat.game_id, seat.white, seat.replaced), (None, None))
            # The category's rating stays as it was listed, though the event's category may have changed since.
            if source == game.at(seat).source == Source.CATEGORY or rating == game.at(seat).rating:
                seat.rating, seat.source = rating, source
            elif rating:
                each.game.list_name = None


def _imported(every_list: Sequence[RatingList], lines: Lines, member: Member) -> dict[int, Standing]:
    """An import that repeats the previous list's line says nothing new."""
    standings, before = {}, None
    for each in every_list:
        line, year = lines.get(each.id), int(each.name)
        if line and line != before and each.kind == ListKind.IMPORTED:
            standings[year] = Standing.imported(*line, min(member.last_year or year, year))
        before = line
    return standings


def careers(work: Work, player_ids: Sequence[str], until: int) -> dict[str, Career]:
    results: dict[str | None, list[Result]] = defaultdict(list)
    for game in played(work, aeac.games_of(work.db, player_ids)):
        for result in game.results():
            results[result.player.id].append(result)
    every_list, lines, members = timeline(work), _lines(work, player_ids), _members(work, player_ids)
    found, nobody = {}, Member(player_id="")
    for id in player_ids:
        member, scores = members.get(id, nobody), defaultdict(list)
        for result in results[id]:
            scores[result.game.year].append(Score(result.opponent.rating, result.halves))
        steps = career(_imported(every_list, lines[id], member), scores, until)
        found[id] = Career({step.year: step for step in steps}, results[id], lines[id], member)
    return found

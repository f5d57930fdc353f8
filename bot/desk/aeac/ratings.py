"""What AEAC shows of its ratings, for the chat, the list files and the site."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from sqlmodel import col, func, select

from bot.desk.aeac import ledger, working, yearly
from bot.desk.aeac.ledger import Result
from bot.desk.ratings import (
    Card,
    EventGame,
    EventRow,
    EventSummary,
    EventView,
    ListRow,
    ListView,
    Profile,
    Ratings,
)
from bot.desk.work import Work
from bot.messages.aeac import ratings as texts
from bot.messages.reply import Refusal, Reply
from core.aeac.year import Standing
from core.names import fold
from storage import aeac, events, lists
from storage.aeac import ListLine, Member, PostalGame
from storage.events import Event
from storage.lists import ListEntry, ListKind, RatingList
from storage.players import Player

if TYPE_CHECKING:
    from bot.desk.imported_list import ImportRules


def _summary(event: Event, list_name: str | None) -> EventSummary:
    return EventSummary(str(event.id), event.name, "", event.start, event.end, list_name)


def _published_on(work: Work, list_id: int) -> dict[str, tuple[int, int]]:
    query = select(ListEntry.player_id, ListEntry.rating, ListEntry.games).where(ListEntry.list_id == list_id)
    lines = work.db.exec(query)
    return {
        id: (rating, Standing.imported(rating, games, 0).games)
        for id, rating, games in lines
        if ledger.shown((rating, games))
    }


def _list_rows(work: Work, rating_list: RatingList) -> list[ListRow]:
    db, order = work.db, [each.id for each in ledger.timeline(work)]
    at = order.index(rating_list.id)
    listed, before = _published_on(work, rating_list.id), _published_on(work, order[at - 1]) if at else {}
    lines = {
        each.player_id: each for each in db.exec(select(ListLine).where(ListLine.list_id == rating_list.id))
    }
    members = aeac.members(db, listed.keys() - lines.keys())
    ranks, rows = lists.ranks(rating for rating, _ in listed.values()), []
    for player in db.exec(select(Player).join(ListEntry).where(ListEntry.list_id == rating_list.id)):
        if (id := player.id) not in listed:
            continue
        (rating, games), line = listed[id], lines.get(id)
        details = line or members.get(id)
        change = rating - before[id][0] if id in before else None
        about = (player.sex, line.title if line else player.title, player.liga, player.fide_id)
        extra = (working.standing_word(work.say, games), details.last_year if details else None)
        rows.append(
            ListRow(
                ranks[rating],
                id,
                player.name,
                rating,
                games,
                change,
                details.category if details else None,
                *about,
                extra,
            )
        )
    return sorted(rows, key=lambda row: (row.rank, fold(row.name)))


class AeacRatings:
    def cards(self, work: Work, players: Sequence[Player]) -> list[Card]:
        every_list = ledger.timeline(work)
        careers = ledger.careers(work, [player.id for player in players], work.today.year)
        return [working.card(work, careers[player.id], every_list) for player in players]

    def profiles(self, work: Work, players: Sequence[Player]) -> Iterator[Profile]:
        every_list = ledger.timeline(work)
        careers = ledger.careers(work, [player.id for player in players], work.today.year)
        for player in players:
            facts = (work, careers[player.id], every_list)
            yield Profile(
                player.id, working.card(*facts), working.history(*facts), list(working.calculations(*facts))
            )

    def events(self, work: Work) -> Sequence[EventSummary]:
        name = col(PostalGame.list_name)
        query = select(PostalGame.event_id, func.max(name), func.count() - func.count(name))
        found = work.db.exec(query.where(~col(PostalGame.void)).group_by(col(PostalGame.event_id)))
        names = {id: None if unlisted else last for id, last, unlisted in found}
        return [_summary(each, names[each.id]) for each in events.where(work.db)[::-1] if each.id in names]

    def event(self, work: Work, key: str) -> EventView | None:
        if not (key.isdecimal() and len(key) < 10):
            return None
        games = ledger.played(work, aeac.counted(work.db, col(PostalGame.event_id) == int(key)))
        if not games:
            return None
        theirs: dict[tuple[str | None, str], list[Result]] = defaultdict(list)
        for game in games:
            for result in game.results():
                theirs[result.player.id, result.player.name].append(result)
        careers = ledger.careers(work, [id for id, _ in theirs if id], work.today.year)
        ranked = sorted(theirs, key=lambda who: (-sum(each.halves for each in theirs[who]), fold(who[1])))
        rows = {}
        for row, (id, name) in enumerate(ranked, start=1):
            results = theirs[id, name]
            change = working.change_in(careers[id], results) if id else None
            rows[id, name] = EventRow(
                row, id, name, results[0].player.rating, sum(each.halves for each in results), change
            )
        shown = []
        for game in games:
            white, black = (rows[each.player.id, each.player.name].row for each in game.results())
            stored = game.game
            halves = (stored.white_halves, 2 - stored.white_halves)
            shown.append(
                EventGame(
                    stored.round, white, black, *halves, False, stored.finished, stored.moves, stored.fen
                )
            )
        listed = [game.game.list_name or "" for game in games]
        return EventView(
            _summary(games[0].event, max(listed) if all(listed) else None), list(rows.values()), shown
        )

    def list_view(self, work: Work, list_id: int) -> ListView:
        say, rating_list = work.say, work.db.get_one(RatingList, list_id)
        year, rated = int(rating_list.name), set(rating_list.rules.get("events", ()))
        notes = [say(texts.IMPORTED_LIST, day=rating_list.in_force_from)]
        if rating_list.kind == ListKind.FINAL:
            notes = [say(texts.PERIOD, year=year, following=year + 1), say(texts.WHO_IS_LISTED)]
        return ListView(
            [*notes, say(texts.ASSUMED)],
            _list_rows(work, rating_list),
            [_summary(each, rating_list.name) for each in events.where(work.db) if each.id in rated],
            (("standing", say(texts.STANDING_HEADING)), ("last_year", say(texts.LAST_YEAR_HEADING))),
        )

    def category(self, work: Work, player: Player) -> str | None:
        member = work.db.get(Member, player.id)
        return member.category if member else None

    def list_dates(self, work: Work, name: str) -> Reply:
        return yearly.dates(work, name)

    def publish(self, work: Work, name: str, *, final: bool, on: date | None, force: bool) -> Reply:
        if not final:
            raise Refusal(work.say(texts.NO_PROVISIONAL, year=yearly.year_named(work, name)))
        return yearly.publish(work, name, on, force)

    def import_rules(self) -> "ImportRules":
        from bot.desk.aeac import importing

        return importing


RATINGS: Ratings = AeacRatings()

"""Gives recorded games to another player, after a mended answer or a merge."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import combinations

from bot.desk.aeac import ledger, registry
from bot.desk.aeac.names import Person, seated
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from core.aeac.games import may_be_one_game
from storage import aeac
from storage.aeac import PostalGame, Seat, Seated
from storage.events import Event


def reseat(work: Work, games: Sequence[Seated], which: Callable[[Seat], bool], person: Person) -> None:
    """The games count as if that person had always sat there, and the next list counts them again."""
    seats = [seat for each in games for seat in each.seats if which(seat)]
    before = {seat.player_id for seat in seats if seat.player_id}
    for seat in seats:
        seat.player_id, seat.foreigner = person.id, "" if person.id else person.name
    for each in games:
        each.game.list_name = None
    ledger.rate_again(work, games, seats)
    for event_id in sorted({each.game.event_id for each in games}):
        registry.announce(work, work.db.get_one(Event, event_id), before)


def repeats(work: Work, moved: Collection[Seated]) -> list[str]:
    """A note for each of these games that its new player may have had already."""
    ids, alike = {each.game.id for each in moved}, defaultdict[object, list[PostalGame]](list)
    for event_id in sorted({each.game.event_id for each in moved}):
        for each in aeac.of_event(work.db, event_id):
            if not each.game.void:
                alike[event_id, frozenset(seated(s) for s in each.seats if not s.replaced)].append(each.game)
    return [
        work.say(texts.MAYBE_ONE_GAME, first=first.id, id=second.id)
        for games in alike.values()
        for first, second in combinations(games, 2)
        if (first.id in ids) != (second.id in ids) and may_be_one_game(first.details, second.details)
    ]

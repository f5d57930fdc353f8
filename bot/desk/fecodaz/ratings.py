"""The ratings of Resolución 099, as the chat, the files and the site ask for them."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from bot.desk.fecodaz.lists.cards import Cards, category_name
from bot.desk.ratings import Card, EventSummary, EventView, ListView, Profile, Ratings
from bot.desk.work import Work
from bot.messages.reply import Reply
from storage.players import Player

if TYPE_CHECKING:
    from bot.desk.imported_list import ImportRules


class NationalRatings:
    """Each method imports its own part, so that `escalafon elo` starts with only the cards."""

    def cards(self, work: Work, players: Sequence[Player]) -> list[Card]:
        return list(map(Cards(work, players).card, players))

    def profiles(self, work: Work, players: Sequence[Player]) -> Iterator[Profile]:
        from bot.desk.fecodaz.lists.calculations import calculations

        cards = Cards(work, players)
        histories = cards.histories()
        played = calculations(work, histories.keys())
        for player in players:
            yield Profile(player.id, cards.card(player), histories[player.id], played.get(player.id, ()))

    def events(self, work: Work) -> Sequence[EventSummary]:
        from bot.desk.fecodaz.lists import views

        return views.events(work)

    def event(self, work: Work, key: str) -> EventView | None:
        from bot.desk.fecodaz.lists import views

        return views.event(work, key)

    def list_view(self, work: Work, list_id: int) -> ListView:
        from bot.desk.fecodaz.lists import views

        return views.list_view(work, list_id)

    def category(self, work: Work, player: Player) -> str | None:
        return category_name(work, player.birth_year, work.today.year)

    def list_dates(self, work: Work, name: str) -> Reply:
        from bot.desk.fecodaz.lists import publishing

        return publishing.list_dates(work, name)

    def publish(self, work: Work, name: str, *, final: bool, on: date | None, force: bool) -> Reply:
        from bot.desk.fecodaz.lists import publishing

        return publishing.by_hand(work, name, final=final, on=on, force=force)

    def import_rules(self) -> "ImportRules":
        from bot.desk.fecodaz.lists import importing

        return importing


RATINGS: Ratings = NationalRatings()

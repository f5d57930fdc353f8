"""A player today, and list by list."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.desk.fecodaz.lists import cycle
from bot.desk.fecodaz.lists.engine import NextLine, next_lines
from bot.desk.ratings import Card, ListStep
from bot.desk.work import Work
from bot.messages import lists as texts
from core.fecodaz.categories import category
from core.fecodaz.items import Item, Kind
from core.fecodaz.quarters import Quarter
from storage import ledger, lists
from storage.ledger import Record
from storage.lists import ListKind
from storage.players import Player


def category_name(work: Work, birth_year: int | None, year: int) -> str | None:
    if birth_year is None:
        return None
    sub = category(birth_year, year)
    return f"Sub {sub}" if sub else work.say(texts.ADULTS)


class Cards:
    """For some players at once."""

    def __init__(self, work: Work, players: Sequence[Player]) -> None:
        self._work, self._timeline = work, ledger.timeline(work.db)
        # Lists that are overdue do not hold back the floor, nor the date that a player is given.
        current = Quarter.containing(work.today)
        self._next = max(cycle.following(work, self._timeline) or current.next, current)
        years = {player.id: player.birth_year for player in players}
        self._live = {line.player_id: line for line in next_lines(work, self._timeline, self._next, years)}
        self._listed = self._in_force(self._live.values())

    def _in_force(self, lines: Iterable[NextLine]) -> dict[str, Any]:
        begun = [each for each in self._timeline if each.in_force_from <= self._work.today]
        if not begun:
            return {}
        is_latest = begun[-1] is self._timeline[-1]
        found: dict[str, Any] = {
            line.player_id: line.previous for line in lines if is_latest and line.previous
        }
        return found | lists.listed(self._work.db, begun[-1].id, self._live.keys() - found.keys())

    def card(self, player: Player) -> Card:
        work, say = self._work, self._work.say
        entry, step = self._listed.get(player.id), self._live[player.id].step
        data = {
            "k": work.settings.rating.k(entry.rating) if entry else None,
            "category": category_name(work, player.birth_year, work.today.year),
            "rank": entry.rank if entry else None,
        }
        lines = [say(texts.CARD[key], value=value) for key, value in data.items() if value]
        if step.standing.last_rating:
            lines.append(say(texts.OFF_THE_LIST, rating=step.standing.last_rating))
        final_by = self._next.final_by
        if self._timeline:
            overdue = final_by < work.today
            lines.append(
                say(texts.NEXT_OVERDUE if overdue else texts.NEXT_LIST, name=self._next.name, day=final_by)
            )
            if self._next.has_closed_by(work.today) and step.standing.rating != (entry and entry.rating):
                lines.append(say(texts.NEXT_HAS_CLOSED))
            data |= {"next_list": self._next.name, "next_list_by": final_by.isoformat()}
        return Card(entry.rating if entry else None, step.standing.rating, lines, data)

    def histories(self) -> dict[str, list[ListStep]]:
        lines: defaultdict[str, dict[int, Record]] = defaultdict(dict)
        for line in ledger.all_lines(self._work.db, self._live.keys()):
            lines[line.player_id][line.list_id] = line
        return {id: [*self._published(lines[id]), *self._coming(live)] for id, live in self._live.items()}

    def _published(self, lines: dict[int, Record]) -> Iterator[ListStep]:
        for each in self._timeline:
            line = lines.get(each.id)
            if line and each.kind == ListKind.FINAL:
                items = self._said(Item(*item) for item in line.steps or ())
                yield ListStep(each.name, each.in_force_from, line.rating, items)
            elif line and (line.stated or line.in_sheet):
                yield ListStep(each.name, each.in_force_from, line.rating, [self._work.say(texts.IMPORTED)])

    def _coming(self, live: NextLine) -> Iterator[ListStep]:
        items, rating = live.items, live.step.standing.rating
        if rating is not None and any(item.kind != Kind.PREVIOUS for item in items):
            day = max([self._work.today, *(each.in_force_from for each in self._timeline[-1:])])
            yield ListStep(None, day, rating, self._said(items))

    def _said(self, items: Iterable[Item]) -> list[str]:
        return [
            self._work.say(texts.ITEMS[kind], points=amount // 100, amount=amount, about=about)
            for kind, amount, about in items
        ]

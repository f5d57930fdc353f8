"""What the federation's ratings should be, from what its people did. It uses nothing of the product's arithmetic."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bot.demo.tournaments import Tournament
from tests import plain_ratings as plain

LISTS_TO_POOL = 8


@dataclass
class Report:
    """A case as its arbiter knows it."""

    number: str
    sender: str
    sent: date
    latest: Tournament  # the last crosstable sent, unless an officer refused it
    files: dict[str, bytes]  # the last one sent of each name
    tried: list[Tournament]
    standing: Tournament | None = None  # the accepted crosstable
    ids: tuple[str, ...] = ()  # of its rows
    listed_on: str | None = None
    corrected_on: date | None = None
    corrected_by_arbiter: bool = True

    @property
    def has_correction(self):
        return self.standing is not None and self.latest != self.standing

    @property
    def rated(self):
        """The accepted crosstable, with each row's national ID."""
        rows = zip(self.standing.players, self.ids, strict=True)
        return replace(self.standing, players=tuple(replace(player, id=id) for player, id in rows))


@dataclass
class RatingList:
    in_force_from: date
    ratings: dict[str, int]
    name: str | None = None  # a final list's
    births: dict[str, date | None] = field(default_factory=dict)  # as known when it came out
    stated: frozenset[str] = frozenset()  # those whose rating an import gave


def quarter_number(name):
    return 4 * int(name[:4]) + int(name[-1])


class Model:
    def __init__(self, players, as_of):
        ratings = {player.id: player.rating for player in players}
        self.births = {player.id: player.birth for player in players}
        self.lists = [RatingList(as_of, ratings, stated=frozenset(ratings))]
        self.rules = [(date.min, plain.CAP, plain.BANDS)]
        self.reports: dict[str, Report] = {}
        self.covered = set()  # a case and a player whose imported rating includes it

    @property
    def accepted(self):
        return [report for report in self.reports.values() if report.standing]

    def in_force(self, day):
        return [self.lists[0], *(each for each in self.lists if each.in_force_from <= day)][-1].ratings

    def rules_on(self, day):
        return [(cap, bands) for since, cap, bands in self.rules if since <= day][-1]

    def rows(self, report):
        """Each row's ID, rating, K and change."""
        ratings, (cap, bands) = self.in_force(report.standing.start), self.rules_on(report.standing.start)
        changes = plain.changes(report.rated, ratings, cap, bands)
        return [
            (id, ratings.get(id), plain.k(ratings[id], bands) if id in ratings else None, changes[id])
            for id in report.ids
        ]

    def next_ratings(self, name, close=date.max):
        """The list of that name if it came out now, with the cases sent by `close`."""
        waiting = [report for report in self.accepted if not report.listed_on and report.sent <= close]
        rows = {report.number: self.rows(report) for report in self.accepted}
        ratings = {id: self._rating(id, name, waiting, rows) for id in self.births}
        return {id: rating for id, rating in ratings.items() if rating is not None}

    def _rating(self, id, name, waiting, rows):
        """From the player's last imported rating, through every final list since, to the next."""
        opening = max((at for at, each in enumerate(self.lists) if id in each.stated), default=None)
        rating = None if opening is None else self.lists[opening].ratings[id]
        periods = [
            (each.name, each.births, [report for report in self.accepted if report.listed_on == each.name])
            for each in self.lists[(opening or 0) :]
            if each.name
        ]
        awaits_first, counted = opening is None, []
        for quarter, births, reports in [*periods, (name, self.births, waiting)]:
            played = [each for each in reports if id in each.ids and (each.number, id) not in self.covered]
            if rating is None and not played:
                continue
            base = plain.base(births.get(id, self.births[id]), int(quarter[:4]))
            change = sum(rows[each.number][each.ids.index(id)][-1] for each in played)
            rating = max(base, (rating or base) + (change + 50) // 100)
            if awaits_first:
                now = quarter_number(quarter)
                counted += [(now, result) for each in played if (result := self._first_result(each, id))]
                if first := plain.first_rating(
                    [result for at, result in counted if at > now - LISTS_TO_POOL]
                ):
                    rating, awaits_first = max(rating, first), False
        return rating

    def _first_result(self, report, id):
        return plain.first_result(plain.cards(report.rated)[id], self.in_force(report.standing.start))

    def publish(self, name, close, day):
        ratings = self.next_ratings(name, close)
        self.lists.append(RatingList(day + timedelta(days=1), ratings, name, dict(self.births)))
        for report in self.accepted:
            if not report.listed_on and report.sent <= close:
                report.listed_on = name

    def restated_by(self, sheet):
        return {id: rating for id, rating in sheet.items() if self.lists[-1].ratings[id] != rating}

    def take_import(self, sheet, day):
        """A rating that the sheet changes starts anew, and includes its player's events that had ended."""
        stated = self.restated_by(sheet)
        self.lists.append(RatingList(day, self.lists[-1].ratings | stated, stated=frozenset(stated)))
        self.covered |= {
            (report.number, id)
            for report in self.accepted
            if not report.listed_on and report.standing.end < day
            for id in report.ids
            if id in stated
        }

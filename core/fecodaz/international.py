"""Article 1 B: whether an IRT, TAEI or ITT meets its row. National inclusion does not depend on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from fractions import Fraction
from math import ceil

from core.fecodaz.checks.play import rounds_on_busiest_day
from core.fecodaz.deadlines import fide_due_date
from core.fecodaz.entrants import fide_id_of
from core.fecodaz.event_types import ITT, TAEI
from core.fecodaz.report import Report
from core.formats.crosstable import Crosstable, Entrant
from core.tables import difference_for, round_half_up

INCREMENT_SECONDS = 30
TITLES = ("GM", "IM", "FM", "WGM", "WIM", "WFM")

# FIDE's present figures. Each norm: its performance, and the titles whose holders have no use for it.
NORMS = {
    "GM": (2600, ("GM",)),
    "IM": (2450, ("GM", "IM")),
    "WGM": (2400, ("GM", "WGM")),
    "WIM": (2250, ("GM", "IM", "WGM", "WIM")),
}
NORM_GAMES = 9
NORM_SCORE = Fraction(35, 100)
UNRATED_IN_A_NORM = 1400


class Measure(StrEnum):
    MINUTES = auto()
    INCREMENT = auto()
    ROUNDS_A_DAY = auto()
    COUNTRIES = auto()
    RATED = auto()
    TITLED = auto()
    ROUNDS = auto()
    ROUND_ROBIN = auto()


@dataclass(frozen=True)
class Requirement:
    measure: Measure
    value: int | None  # None when the files do not show it
    limit: int
    binding: bool = True

    @property
    def met(self) -> bool | None:
        if self.value is None:
            return None
        return self.value <= self.limit if self.measure is Measure.ROUNDS_A_DAY else self.value >= self.limit


@dataclass(frozen=True)
class Showing:
    """A player's games against FIDE-rated opponents."""

    row: int
    games: int
    rt: int
    rp: int
    norm: str | None = None


@dataclass(frozen=True)
class International:
    requirements: tuple[Requirement, ...]
    showings: tuple[Showing, ...]
    report_by: date | None

    @property
    def met(self) -> bool | None:
        answers = [each.met for each in self.requirements if each.binding]
        return False if False in answers else None if None in answers else True


def _requirements(report: Report, table: Crosstable, ratings: Mapping[int, int]) -> Iterator[Requirement]:
    kind, players = report.type, len(table.entrants)
    control = report.time_control.value if report.time_control else None
    increment = (
        (control.increment if control.increment_from_start else 0)
        if control and control.increment is not None
        else None
    )
    federations = {entrant.federation for entrant in table.entrants if entrant.federation}
    yield Requirement(Measure.MINUTES, control.minutes if control else None, kind.minutes)
    yield Requirement(Measure.INCREMENT, increment, INCREMENT_SECONDS, binding=kind is ITT)
    yield Requirement(Measure.ROUNDS_A_DAY, rounds_on_busiest_day(report) or None, kind.rounds_a_day)
    yield Requirement(Measure.COUNTRIES, max(1, len(federations)), kind.countries)
    needed, claimed = ceil(kind.rated * players), sum(bool(entrant.rating) for entrant in table.entrants)
    yield Requirement(Measure.RATED, None if len(ratings) < needed <= claimed else len(ratings), needed)
    if kind.titled:
        yield Requirement(
            Measure.TITLED, sum(each.title in TITLES for each in table.entrants), ceil(kind.titled * players)
        )
    yield Requirement(Measure.ROUNDS, table.rounds, kind.rounds)
    if kind is TAEI:
        yield Requirement(Measure.ROUND_ROBIN, int(table.is_round_robin), 1)


def _rt_and_rp(games: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """From each game's opposing rating and half points."""
    rt = round_half_up(Fraction(sum(rating for rating, _ in games), len(games)))
    return rt, rt + difference_for(Fraction(sum(halves for _, halves in games), 2 * len(games)))


def _norm(entrant: Entrant, games: Sequence[tuple[int | None, int]]) -> str | None:
    if len(games) < NORM_GAMES or sum(halves for _, halves in games) < NORM_SCORE * 2 * len(games):
        return None
    _, rp = _rt_and_rp([(rating or UNRATED_IN_A_NORM, halves) for rating, halves in games])
    is_woman = entrant.sex == "f" or (entrant.title or "").startswith("W")
    for norm, (performance, held) in NORMS.items():
        if rp >= performance and entrant.title not in held and (is_woman or not norm.startswith("W")):
            return norm
    return None


def _showings(report: Report, table: Crosstable, ratings: Mapping[int, int]) -> Iterator[Showing]:
    cards: dict[int, list[tuple[int | None, int]]] = {entrant.number: [] for entrant in table.entrants}
    for game in table.pairings:
        if game.kind == "played":
            cards[game.white].append((ratings.get(game.black), game.white_halves))
            cards[game.black].append((ratings.get(game.white), game.black_halves))
    for entrant in table.entrants:
        games = cards[entrant.number]
        if rated := [(rating, halves) for rating, halves in games if rating]:
            norm = _norm(entrant, games) if report.type is ITT else None
            yield Showing(entrant.number, len(rated), *_rt_and_rp(rated), norm)


def _has_fide_id(report: Report, entrant: Entrant) -> bool:
    """Without one, the figure in the rating column is a national rating."""
    player = report.identities[entrant.number].player if report.identities else None
    return bool((player and player.fide_id) or fide_id_of(entrant, player.id if player else None))


def international(report: Report) -> International | None:
    """None for a national event. FIDE ratings and titles are those of the crosstable that FIDE too will get."""
    if (table := report.crosstable) is None or not report.type.is_international:
        return None
    ratings = {
        each.number: each.rating for each in table.entrants if each.rating and _has_fide_id(report, each)
    }
    return International(
        tuple(_requirements(report, table, ratings)),
        tuple(_showings(report, table, ratings)),
        fide_due_date(report.dates.value[1]) if report.dates else None,
    )

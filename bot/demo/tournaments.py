"""Fictional tournaments: pairings, boards and results, the same for the same seed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from random import Random
from typing import Literal

from bot.demo.people import FictionalPlayer, alphabetical

Result = Literal["1-0", "0-1", "1/2-1/2", "+-", "-+"]
Pair = tuple[int, int]

WHITE_POINTS: dict[Result, float] = {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5, "+-": 1, "-+": 0}
BYE_POINTS = {"U": 1, "F": 1, "H": 0.5, "Z": 0}
ARBITER = "Marta Quintero Salazar"
CITY = "Cali"
UNRATED_STRENGTH = 1400
PAIRING_ATTEMPTS = 500


@dataclass(frozen=True)
class Game:
    round: int
    board: int
    white: int
    black: int
    result: Result

    @property
    def played(self) -> bool:
        return self.result not in ("+-", "-+")


@dataclass(frozen=True)
class Bye:
    round: int
    player: int
    code: Literal["U", "F", "H", "Z"] = "U"


@dataclass(frozen=True)
class Tournament:
    """Games and byes name players by start number: their place in `players`, from 1."""

    name: str
    city: str
    start: date
    end: date
    arbiter: str
    time_control: str
    players: tuple[FictionalPlayer, ...]
    games: tuple[Game, ...]
    byes: tuple[Bye, ...]
    round_dates: tuple[date, ...]
    system: str = "Swiss System"

    @property
    def rounds(self) -> int:
        return max([len(self.round_dates), *(game.round for game in self.games)])


def swiss(
    players: Iterable[FictionalPlayer],
    *,
    end: date,
    rounds: int = 5,
    seed: int = 0,
    name: str = "Abierto Ficticio del Valle",
    arbiter: str = ARBITER,
    time_control: str = "90+30",
    rounds_a_day: int = 2,
) -> Tournament:
    field = _starting_order(players)
    hall = _play_swiss(field, rounds, Random(seed))
    days = _round_dates(end, rounds, rounds_a_day)
    return Tournament(
        name, CITY, days[0], end, arbiter, time_control, field, tuple(hall.games), tuple(hall.byes), days
    )


def round_robin(
    players: Iterable[FictionalPlayer],
    *,
    end: date,
    seed: int = 0,
    name: str = "Cerrado Ficticio del Valle",
    arbiter: str = ARBITER,
    time_control: str = "90+30",
    rounds_a_day: int = 2,
) -> Tournament:
    field = _starting_order(players)
    hall = _Hall(field, Random(seed))
    seats = len(field) + len(field) % 2
    for number in range(1, seats):
        pairs = _berger_round(seats, number)
        if seats > len(field):
            hall.byes.append(Bye(number, min(pairs.pop(0)), "Z"))
        hall.play(number, pairs)
    days = _round_dates(end, seats - 1, rounds_a_day)
    games, byes = tuple(hall.games), tuple(hall.byes)
    return Tournament(
        name, CITY, days[0], end, arbiter, time_control, field, games, byes, days, "Round Robin"
    )


def points(games: Iterable[Game], byes: Iterable[Bye], players: int) -> dict[int, float]:
    """Each start number's score."""
    scores = dict.fromkeys(range(1, players + 1), 0.0)
    for game in games:
        scores[game.white] += WHITE_POINTS[game.result]
        scores[game.black] += 1 - WHITE_POINTS[game.result]
    for bye in byes:
        scores[bye.player] += BYE_POINTS[bye.code]
    return scores


class _Hall:
    """A tournament under way."""

    def __init__(self, field: Sequence[FictionalPlayer], random: Random) -> None:
        self.strengths = [_rating(player) or UNRATED_STRENGTH for player in field]
        self.random = random
        self.games: list[Game] = []
        self.byes: list[Bye] = []

    def scores(self) -> dict[int, float]:
        return points(self.games, self.byes, len(self.strengths))

    def play(self, number: int, pairs: Iterable[Pair]) -> None:
        scores = self.scores()

        def board_order(pair: Pair) -> tuple[float, float, int]:
            leader = min(pair, key=lambda player: (-scores[player], player))
            return -scores[leader], -scores[pair[0]] - scores[pair[1]], leader

        for board, (white, black) in enumerate(sorted(pairs, key=board_order), start=1):
            self.games.append(Game(number, board, white, black, self._result(white, black)))

    def _result(self, white: int, black: int) -> Result:
        expected = 1 / (1 + 10 ** ((self.strengths[black - 1] - self.strengths[white - 1]) / 400))
        luck = self.random.random()
        if abs(luck - expected) < 0.25 * min(expected, 1 - expected):
            return "1/2-1/2"
        return "1-0" if luck < expected else "0-1"


def _rating(player: FictionalPlayer) -> int:
    return player.rating or player.fide_rating or 0


def _starting_order(players: Iterable[FictionalPlayer]) -> tuple[FictionalPlayer, ...]:
    return tuple(sorted(players, key=lambda player: (-_rating(player), alphabetical(player.name))))


def _round_dates(end: date, rounds: int, rounds_a_day: int) -> tuple[date, ...]:
    last_day = (rounds - 1) // rounds_a_day
    return tuple(end - timedelta(days=last_day - index // rounds_a_day) for index in range(rounds))


def _berger_round(seats: int, number: int) -> list[Pair]:
    """One round of Berger's table. The first pair holds the last seat."""
    ring = seats - 1
    pivot = (number - 1) * (seats // 2) % ring
    first = (pivot + 1, seats) if number % 2 else (seats, pivot + 1)
    return [first, *(((pivot + step) % ring + 1, (pivot - step) % ring + 1) for step in range(1, seats // 2))]


def _play_swiss(field: Sequence[FictionalPlayer], rounds: int, random: Random) -> _Hall:
    # A small field can run out of fresh pairings; other results lead to other pairings.
    for _ in range(PAIRING_ATTEMPTS):
        hall = _Hall(field, random)
        if all(_play_swiss_round(hall, number) for number in range(1, rounds + 1)):
            return hall
    raise ValueError(f"No Swiss of {rounds} rounds was found for {len(field)} players: try round_robin.")


def _play_swiss_round(hall: _Hall, number: int) -> bool:
    scores = hall.scores()
    standing = sorted(scores, key=lambda player: (-scores[player], player))
    if len(standing) % 2:
        rests = Counter(bye.player for bye in hall.byes)
        resting = min(reversed(standing), key=lambda player: rests[player])
        standing.remove(resting)
        hall.byes.append(Bye(number, resting))
    pairs = list(_top_half_against_bottom(standing, scores))
    if not _exchange_repeats(pairs, {frozenset((game.white, game.black)) for game in hall.games}):
        return False
    hall.play(number, _with_colours(pairs, hall.games))
    return True


def _top_half_against_bottom(standing: Sequence[int], scores: dict[int, float]) -> Iterator[Pair]:
    floater: list[int] = []
    for _, level in groupby(standing, key=scores.get):
        group = [*floater, *level]
        half = len(group) // 2
        yield from zip(group[:half], group[half:], strict=False)
        floater = group[2 * half :]


def _exchange_repeats(pairs: list[Pair], met: set[frozenset[int]]) -> bool:
    """Mend each repeated pairing with the nearest board that can, and tell whether all were mended."""
    for here, pair in enumerate(pairs):
        if frozenset(pair) not in met:
            continue
        exchanges = (
            (there, (pair[0], one), (pair[1], other))
            for _, there in sorted((abs(board - here), board) for board in range(len(pairs)) if board != here)
            for one, other in (pairs[there][::-1], pairs[there])
            if met.isdisjoint((frozenset((pair[0], one)), frozenset((pair[1], other))))
        )
        exchange = next(exchanges, None)
        if exchange is None:
            return False
        pairs[here], pairs[exchange[0]] = exchange[1:]
    return True


def _with_colours(pairs: Sequence[Pair], games: Sequence[Game]) -> Iterator[Pair]:
    """White goes to whoever has had it less; between equals it alternates down the boards."""
    whites = Counter(game.white for game in games)
    for board, pair in enumerate(pairs):
        white, black = sorted(pair[::-1] if board % 2 else pair, key=lambda player: whites[player])
        yield white, black

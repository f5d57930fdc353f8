"""Checking moves and rating games, each beside a peer."""

import asyncio
import io
from contextlib import closing
from random import Random
from statistics import median
from time import perf_counter

import chess.pgn

from bot.demo.pgn_writer import write_pgn
from bot.demo.tournaments import swiss
from bot.desk.fecodaz.lists.recomputing import stored_games
from bot.desk.work import Desk
from bot.files.document import Upload
from bot.files.readers import Readers
from bot.settings import load_settings
from core.fecodaz.bulk import rate_again
from core.fecodaz.rating import RatingRules, rate_event
from tests.benchmarks.by_command import command
from tests.benchmarks.federation import ENTRANTS, LARGE, YESTERDAY, copy_of, random_games, register, succeed
from tests.benchmarks.figures import Figure, duration, timed, times_faster, within
from tests.shared import SHARED

REAL_GAMES = SHARED / "samples/pgn/twic-920.pgn"
RUNS = 3


def _read_with_python_chess(data):
    text = io.StringIO(data.decode("latin-1"))
    return sum(1 for _ in iter(lambda: chess.pgn.read_game(text), None))


async def _read_with_workers(data):
    """New workers each time, started as the service's are before a file comes."""
    async with Readers() as readers:
        await asyncio.gather(readers.call(int), readers.call(int))
        began = perf_counter()
        (document,) = await readers.read([Upload("partidas.pgn", data)])
        return perf_counter() - began, len(document.reading.pgn.games)


async def pgn():
    if real := REAL_GAMES.exists():
        data = REAL_GAMES.read_bytes()
    else:
        data = write_pgn(swiss(register()[:1_000], end=YESTERDAY, rounds=9))
    began = perf_counter()
    games = _read_with_python_chess(data)
    theirs = perf_counter() - began
    times, counts = zip(*[await _read_with_workers(data) for _ in range(RUNS)], strict=True)
    assert set(counts) == {games}
    what = f"checking {games:,} {'real' if real else 'generated'} PGN games"
    yield times_faster(what, median(times), theirs, 3, "`chess.pgn.read_game`")


def _riix(games):
    import numpy as np
    from riix.models.elo import Elo

    matchups, outcomes = np.column_stack([games.white, games.black]), games.white_halves / 2
    return timed(Elo(range(len(games.ratings))).update, matchups, outcomes)


def _event_by_event():
    random, rules = Random(0), RatingRules()
    ratings = {row: player.rating for row, player in enumerate(register()[:ENTRANTS], start=1)}
    games = random_games(random)
    began = perf_counter()
    for _ in range(LARGE.games // len(games)):
        rate_event(ratings, games, rules, round_robin=False)
    return perf_counter() - began


def rating():
    with copy_of() as data:
        with closing(Desk(load_settings(data))) as desk, desk.reading() as work:
            games = stored_games(work).games
        ours = median(timed(rate_again, games) for _ in range(RUNS))
        yield times_faster("`recompute`'s arithmetic on a million games", ours, _riix(games), 5, "riix")
        yield within(
            "`escalafon recompute`: a million games from the database", command(data, "recompute"), 5
        )
        assert succeed(data, "recompute", "--json").json["games"] >= LARGE.games
    yield Figure("a million games as reports are rated, event by event", duration(_event_by_event()))

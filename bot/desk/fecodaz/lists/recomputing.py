"""Rates every stored game again, with the ratings, K and cap that it used, and compares the changes."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import select
from sqlmodel import col, func

from bot.desk.work import Work
from bot.messages import recomputing as texts
from bot.messages.reply import Bullets, Paragraph, Reply, plain
from core.fecodaz.bulk import UNRATED, Games, Integers, rate_again
from storage.cases import Case
from storage.columns import BATCH
from storage.results import Entry, Game

ROWS_A_CASE = 1 << 20  # more than any crosstable has, so that a case and a row make one number
NAMED = 20


class Stored(NamedTuple):
    games: Games
    seats: Integers
    changes: Integers


def _columns(work: Work, columns: Sequence[Any], *conditions: Any) -> Integers:
    rows = work.db.connection().execute(select(*columns).where(*conditions)).partitions(BATCH)
    cells = np.fromiter(chain.from_iterable(chain.from_iterable(rows)), np.int64)
    return cells.reshape(-1, len(columns)).T


def stored_games(work: Work) -> Stored:
    rated_with = func.coalesce(Entry.rating, UNRATED), func.coalesce(Entry.k, 0)
    entries = _columns(work, (Entry.case_id, Entry.row, *rated_with, Entry.change))
    case, row, ratings, k, changes = entries[:, np.lexsort(entries[1::-1])]
    cap_of: dict[int, int] = dict(
        work.db.connection().execute(select(col(Case.id), col(Case.rules)["cap"].as_integer())).all()
    )
    caps, seats = np.array([cap_of[id] for id in case.tolist()], np.int64), case * ROWS_A_CASE + row
    sides = Game.case_id, Game.white, Game.black, Game.white_halves, Game.black_halves
    case, white, black, white_halves, black_halves = _columns(work, sides, Game.kind == "played")
    white, black = (np.searchsorted(seats, case * ROWS_A_CASE + rows) for rows in (white, black))
    return Stored(Games(ratings, k, caps, white, black, white_halves, black_halves), seats, changes)


def _difference(work: Work, seat: int, computed: int) -> dict[str, Any]:
    entry = work.db.get_one(Entry, divmod(seat, ROWS_A_CASE))
    case = work.db.get_one(Case, entry.case_id)
    return {"case": case.number, "id": entry.player_id, "stored": entry.change, "computed": computed}


def recompute(work: Work) -> Reply:
    """It changes nothing."""
    say, stored = work.say, stored_games(work)
    computed = rate_again(stored.games)
    wrong = np.flatnonzero(computed != stored.changes)
    named = [_difference(work, int(stored.seats[at]), int(computed[at])) for at in wrong[:NAMED]]
    counts = {"games": len(stored.games.white), "different": len(wrong)}
    lead = say(texts.DIFFERENT if named else texts.ALL_AGREE, **counts)
    lines = [Bullets([say(texts.DIFFERENCE, **each) for each in named]), *plain(say(texts.REMEDY)).blocks]
    blocks = [Paragraph(lead, strong=True), *(lines if named else ())]
    return Reply(lead, blocks, data=counts | {"differences": named}, ok=not named)

"""Between stored rows and the ledger's values."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from core.fecodaz.first_rating import FirstResult
from core.fecodaz.ledger import Counted, EventResult, Standing
from core.fecodaz.quarters import Quarter
from core.fecodaz.rating import RatingRules, RatingSource
from storage.ledger import Record

_FROM_FIDE = (RatingSource.FIDE_LIST, RatingSource.CROSSTABLE)


def event_of(result: Record) -> EventResult:
    _, rating, origin, change, played, rated_games, first_rating, first_games, case, start, end, _ = result
    first = FirstResult(first_rating, first_games) if first_rating else None
    return EventResult(case, start, end, rating, origin in _FROM_FIDE, change, played, rated_games, first)


def standing_of(line: Record) -> Standing:
    return stored_standing(*line[1:5])


def stored_standing(rating: int, games: int, awaits_first: bool, stored: list[Any] | None) -> Standing:
    counted = [Counted(Quarter(*quarter), FirstResult(*result)) for quarter, result in stored or ()]
    return Standing(rating, games, awaits_first, tuple(counted))


def stored_counted(standing: Standing) -> list[Any] | None:
    return [
        [(each.quarter.year, each.quarter.number), (each.result.rating, each.result.games)]
        for each in standing.counted
    ] or None


def quarter_of(list_name: str) -> Quarter:
    quarter = Quarter.parse(list_name)
    assert quarter is not None
    return quarter


@cache
def _rules() -> TypeAdapter[RatingRules]:
    return TypeAdapter(RatingRules)


def rules_of(stored: dict[str, Any]) -> RatingRules:
    return _rules().validate_python(stored)

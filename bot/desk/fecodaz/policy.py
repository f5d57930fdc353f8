"""The federation's policy as the database holds it: settings by the day first seen, wages and payees."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlmodel import Session

from bot.settings import Settings
from core.fecodaz.calendar import bogota_day
from core.fecodaz.policy import Policy, ReplacedWage, Terms, TermsChange
from core.fecodaz.wages import MINIMUM_WAGES
from storage import cases, state
from storage.database import Database

TERMS, WAGES, REPLACED_WAGES, PAYEES = "terms", "wages", "wages.replaced", "payees"


def _terms_in(settings: Settings) -> Any:
    effects = {code.value: effect for code, effect in settings.effects.items()}
    terms = Terms(settings.fee_per_player, settings.rating, effects, settings.payment.payees)
    return json.loads(json.dumps(asdict(terms)))


def _with_todays(db: Session, settings: Settings, now: datetime) -> list[Any]:
    # A clock that ran ahead must not postpone a change.
    history = [
        each | {"seen": min(datetime.fromisoformat(each["seen"]), now).isoformat()}
        for each in state.get(db, TERMS, [])
    ]
    today = {"seen": now.isoformat(), "terms": _terms_in(settings)}
    if history and history[-1]["terms"] == today["terms"]:
        return history
    # Defaults that only served while the desk was being set up were never the federation's terms.
    just_set_up = [bogota_day(datetime.fromisoformat(each["seen"])) for each in history] == [bogota_day(now)]
    if (
        just_set_up
        and history[0]["terms"] == _terms_in(Settings.model_construct())
        and not cases.any_filed(db)
    ):
        return [today]
    return [*history, today]


def note_settings(settings: Settings, database: Database) -> None:
    """Store the settings that bear on verdicts, if they are not the last ones seen."""
    now = datetime.now(UTC)
    with database.reading() as db:
        if _with_todays(db, settings, now) == state.get(db, TERMS):
            return
    with database.writing() as db:
        state.put(db, TERMS, _with_todays(db, settings, now))


@cache
def _changes() -> TypeAdapter[list[TermsChange]]:
    return TypeAdapter(list[TermsChange])


def known_wages(db: Session) -> dict[int, int]:
    """Those that come with the release, and those that officers entered."""
    return {**MINIMUM_WAGES, **{int(year): pesos for year, pesos in state.get(db, WAGES, {}).items()}}


def enter_wage(db: Session, year: int, pesos: int, now: datetime) -> None:
    if replaced := known_wages(db).get(year):
        state.put(db, REPLACED_WAGES, [*state.get(db, REPLACED_WAGES, []), [year, replaced, now.isoformat()]])
    state.put(db, WAGES, state.get(db, WAGES, {}) | {str(year): pesos})


def policy_of(db: Session) -> Policy:
    first, *later = _changes().validate_python(state.get(db, TERMS))
    replaced = [
        ReplacedWage(year, pesos, datetime.fromisoformat(until))
        for year, pesos, until in state.get(db, REPLACED_WAGES, [])
    ]
    return Policy(first.terms, later, known_wages(db), replaced, state.get(db, PAYEES, []))

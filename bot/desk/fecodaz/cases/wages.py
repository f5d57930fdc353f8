"""The minimum wage of each year: those that come with the release, and those that officers entered."""

from bot.desk.work import Work
from core.fecodaz.wages import MINIMUM_WAGES
from storage import state

ENTERED = "wages"


def known_wages(work: Work) -> dict[int, int]:
    return {**MINIMUM_WAGES, **{int(year): pesos for year, pesos in state.get(work.db, ENTERED, {}).items()}}


def enter_wage(work: Work, year: int, pesos: int) -> None:
    state.put(work.db, ENTERED, state.get(work.db, ENTERED, {}) | {str(year): pesos})

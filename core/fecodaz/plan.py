"""Whether a tournament, as it is planned, would meet article 3 and its row of article 1 B."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from core.fecodaz.event_types import ITT, MAYORES, SUB_20, EventType, most_rounds_a_day
from core.fecodaz.international import INCREMENT_SECONDS
from core.formats.time_control import TimeControl, read_time_control

FORFEIT_MINUTES = 60


class Flaw(StrEnum):
    MINUTES = auto()
    ONLY_SUB_20 = auto()
    NO_INCREMENT = auto()
    INCREMENT_UNSTATED = auto()
    ROUNDS = auto()
    ROUNDS_A_DAY = auto()
    ROW_MINUTES = auto()
    ROW_ROUNDS = auto()
    ROW_ROUNDS_A_DAY = auto()
    ROW_INCREMENT = auto()
    ROW_INCREMENT_ADVISED = auto()
    ARBITER_UNREGISTERED = auto()
    ARBITER_UNTITLED = auto()
    LIGA_BARRED = auto()

    @property
    def is_advice(self) -> bool:
        return self in (Flaw.ONLY_SUB_20, Flaw.ROW_INCREMENT_ADVISED)


@dataclass(frozen=True)
class Remark:
    flaw: Flaw
    facts: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    days: int
    type: EventType | None = None
    control: TimeControl | None = None
    rounds: int | None = None
    rounds_a_day: int | None = None

    @property
    def busiest_day(self) -> int:
        """As declared, unless the rounds would not fit in the days."""
        return max(self.rounds_a_day or 0, -(-(self.rounds or 0) // self.days))


def check_plan(plan: Plan) -> list[Remark]:
    return [*_time_control(plan), *_rounds(plan), *_international_row(plan)]


def _time_control(plan: Plan) -> Iterator[Remark]:
    if (control := plan.control) is None:
        return
    required = MAYORES.minutes if plan.type is MAYORES else SUB_20.minutes
    if control.minutes < required:
        yield Remark(Flaw.MINUTES, {"minutes": control.minutes, "required": required})
    elif control.minutes < MAYORES.minutes and plan.type is not SUB_20:
        yield Remark(Flaw.ONLY_SUB_20, {"minutes": control.minutes, "required": MAYORES.minutes})
    if not control.increment:
        yield Remark(Flaw.INCREMENT_UNSTATED if control.increment is None else Flaw.NO_INCREMENT)


def _rounds(plan: Plan) -> Iterator[Remark]:
    if plan.rounds and plan.rounds < SUB_20.rounds:
        yield Remark(Flaw.ROUNDS, {"rounds": plan.rounds, "required": SUB_20.rounds})
    allowed = most_rounds_a_day(plan.control.minutes) if plan.control else SUB_20.rounds_a_day
    if plan.busiest_day > allowed:
        yield Remark(Flaw.ROUNDS_A_DAY, {"rounds": plan.busiest_day, "allowed": allowed})


def _international_row(plan: Plan) -> Iterator[Remark]:
    if (kind := plan.type) is None or not kind.is_international:
        return
    row: dict[str, object] = {"type": kind.name.upper()}
    if plan.control and plan.control.minutes < kind.minutes:
        yield Remark(Flaw.ROW_MINUTES, row | {"minutes": plan.control.minutes, "required": kind.minutes})
    if plan.rounds and plan.rounds < kind.rounds:
        yield Remark(Flaw.ROW_ROUNDS, row | {"rounds": plan.rounds, "required": kind.rounds})
    if plan.busiest_day > kind.rounds_a_day:
        yield Remark(Flaw.ROW_ROUNDS_A_DAY, row | {"rounds": plan.busiest_day, "allowed": kind.rounds_a_day})
    control = plan.control
    if control and not (control.increment_from_start and (control.increment or 0) >= INCREMENT_SECONDS):
        flaw = Flaw.ROW_INCREMENT if kind is ITT else Flaw.ROW_INCREMENT_ADVISED
        yield Remark(flaw, row | {"required": INCREMENT_SECONDS})


def forfeit_minutes(typed_control: str) -> int | None:
    """Article 3.8. None unless the control is plainly one period, since the first one alone counts."""
    control = read_time_control(typed_control)
    if control is None:
        return None
    if not control.increment:
        return FORFEIT_MINUTES
    if not control.increment_from_start or len(re.findall(r"\d+", typed_control)) > 2:
        return None
    # Sixty moves at n seconds each had added n minutes.
    return min(FORFEIT_MINUTES, control.minutes - control.increment)

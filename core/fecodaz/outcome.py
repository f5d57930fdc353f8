"""A verdict with all that a reply says about it. Every version of a case keeps one."""

from dataclasses import dataclass
from datetime import date, datetime

from core.fecodaz.findings import Code, Effect, Finding, Verdict, verdict_of
from core.fecodaz.international import International
from core.fecodaz.rating import RatingSource


@dataclass(frozen=True)
class PlayerChange:
    row: int
    name: str
    id: str | None = None  # a newcomer has none until the case is accepted
    is_new: bool = False
    rating: int | None = None
    source: RatingSource | None = None
    k: int | None = None
    games: int = 0  # those that count
    change: int = 0  # in hundredths


@dataclass(frozen=True)
class Outcome:
    sent: datetime
    findings: tuple[Finding, ...]
    name: str = ""
    type: str | None = None
    type_declared: bool = False
    start: date | None = None
    end: date | None = None
    due: date | None = None
    cutoff: date | None = None
    fine: int | None = 0  # None when one is owed but its year's minimum wage is unknown
    fee: int | None = None
    rounds: int = 0
    committee: str | None = None
    international: International | None = None
    players: tuple[PlayerChange, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    @property
    def blocking(self) -> list[Finding]:
        """The worst first."""
        findings = (finding for finding in self.findings if finding.effect is not Effect.NOTE)
        return sorted(findings, key=lambda finding: -finding.effect.severity)

    def has(self, *codes: Code) -> bool:
        """Whether one of these stands, as no officer has overruled it."""
        return any(finding.code in codes and not finding.overruled for finding in self.findings)

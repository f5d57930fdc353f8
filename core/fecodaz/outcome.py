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
class TakenEvent:
    """The registered event that a report is of, with the type and Liga that the report took from it."""

    id: int
    name: str
    type: str | None = None
    liga: str | None = None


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
    event: TakenEvent | None = None
    correction: "Outcome | None" = None  # of what was sent since this version was accepted, while it waits

    @property
    def latest(self) -> "Outcome":
        """The version that is still to be settled, if any is."""
        return self.correction or self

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


@dataclass(frozen=True)
class Moved:
    """A player's change in two versions, in hundredths. None where that version lacks the player."""

    id: str | None
    name: str
    before: int | None
    after: int | None


def moved_players(before: Outcome, after: Outcome) -> list[Moved]:
    old, new = ({each.id or each.name: each for each in version.players} for version in (before, after))
    moved = []
    for who, player in (old | new).items():
        was, now = (version[who].change if who in version else None for version in (old, new))
        if was != now:
            moved.append(Moved(player.id, player.name, was, now))
    return moved

"""The federation's figures, each with the time from which it holds.

A report is judged by the figures of its own days. A later change may help it, and never harms it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from core.fecodaz.calendar import bogota_day
from core.fecodaz.findings import Code, Effect
from core.fecodaz.rating import RatingRules
from core.fecodaz.wages import MINIMUM_WAGES


@dataclass(frozen=True)
class Terms:
    """The settings that bear on a verdict or a rating. With no fee, only a receipt's presence is checked."""

    fee_per_player: int | None = None
    rating: RatingRules = field(default_factory=RatingRules)
    effects: Mapping[str, Effect] = field(default_factory=dict)  # by finding code
    payees: Sequence[str] = ()


@dataclass(frozen=True)
class TermsChange:
    seen: datetime
    terms: Terms


@dataclass(frozen=True)
class ReplacedWage:
    year: int
    pesos: int
    until: datetime


@dataclass(frozen=True)
class Policy:
    first_terms: Terms = Terms()  # they also serve whatever began before the desk did
    changes: Sequence[TermsChange] = ()  # oldest first
    wages: Mapping[int, int] = field(default_factory=lambda: MINIMUM_WAGES)
    replaced_wages: Sequence[ReplacedWage] = ()  # oldest first
    confirmed_payees: Sequence[str] = ()  # added by officers

    @property
    def terms(self) -> Terms:
        """Today's."""
        return self.changes[-1].terms if self.changes else self.first_terms

    def terms_for(self, sent: datetime, first_day: date = date.max) -> Terms:
        """The last that were seen before the report was sent, and by the event's first day."""
        known = (each for each in reversed(self.changes) if each.seen <= sent)
        return next((each.terms for each in known if bogota_day(each.seen) <= first_day), self.first_terms)

    def fee_per_player(self, sent: datetime, first_day: date) -> int | None:
        return lowest_fee(self.terms_for(sent, first_day).fee_per_player, self.terms.fee_per_player)

    def wages_for(self, sent: datetime) -> dict[int, int]:
        """By year, the wage on record at that time, or today's where that is lower."""
        then = {each.year: each.pesos for each in reversed(self.replaced_wages) if sent < each.until}
        return {year: min(pesos, then.get(year, pesos)) for year, pesos in self.wages.items()}

    def effect_of(self, code: Code, sent: datetime) -> Effect:
        effects = (terms.effects.get(code, code.effect) for terms in (self.terms_for(sent), self.terms))
        return min(effects, key=lambda effect: effect.severity)

    def payees_for(self, sent: datetime) -> list[str]:
        return [*dict.fromkeys([*self.terms_for(sent).payees, *self.terms.payees, *self.confirmed_payees])]


def lowest_fee(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else min(one, other)

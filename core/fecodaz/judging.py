"""One version of a report, checked and rated."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from core.fecodaz.checks.table import check_report
from core.fecodaz.checks.timing import fine_of
from core.fecodaz.deadlines import cutoff_date, due_date, fine_for
from core.fecodaz.declarations import Declarations
from core.fecodaz.deposits import deposits_of
from core.fecodaz.entrants import Row, performances, ratings_for
from core.fecodaz.erasure import without_erased_names
from core.fecodaz.event_types import EVENT_TYPES, MAYORES
from core.fecodaz.facts import CaseFacts
from core.fecodaz.findings import BEYOND_OVERRULING, DEBTS, Code, Effect, Finding
from core.fecodaz.international import international
from core.fecodaz.outcome import Outcome, PlayerChange, TakenEvent
from core.fecodaz.policy import Policy, lowest_fee
from core.fecodaz.rating import Performance, Rated, RatingRules
from core.fecodaz.registrations import Registration, registration_of, unreported_on
from core.fecodaz.report import Payment, Report, Sender
from core.fecodaz.rulings import fingerprint
from core.identity import Outcome as Identified


@dataclass(frozen=True)
class Judgement:
    """An outcome, with what is stored if it is accepted."""

    outcome: Outcome
    report: Report
    rows: Sequence[Row]
    performances: Mapping[int, Performance]
    rules: RatingRules
    fide_ids: Mapping[int, str]  # by start number, those that FIDE's list confirms
    liga: str | None
    event_id: int | None
    drops_correction: bool = False  # the version that it would have corrected no longer stands


def first_day_of(report: Report) -> date:
    return report.dates.value[0] if report.dates else report.sent_day


def _registration(facts: CaseFacts, report: Report) -> Registration | None:
    if report.declared.registration:
        named = (each for each in facts.registrations if each.id == report.declared.registration)
        return next((each for each in named if each.is_the_senders), None)
    if report.crosstable and report.dates:
        return registration_of(facts.registrations, report.crosstable.name, *report.dates.value)
    # A crosstable that cannot be read is taken for the sender's only event that awaits one, until it can.
    ended = [
        each
        for each in unreported_on(facts.registrations, date.min, report.sent_day)
        if each.end <= report.sent_day
    ]
    return ended[0] if len(ended) == 1 else None


def _as_registered(
    facts: CaseFacts, report: Report, event: Registration | None
) -> tuple[Report, TakenEvent | None]:
    """Add what the registration says. An accepted case keeps its type and Liga, whatever was registered since."""
    defaults, taken = Declarations(), None
    if event and report.crosstable and not event.came_later:
        # A festival is registered once, and its senior type must not reject its children's categories.
        kind = None if event.kind == MAYORES.name else EVENT_TYPES.get(event.kind or "")
        defaults = Declarations(type=kind, liga=event.liga)
        lent_type = kind.name if kind and not report.declared.type else None
        taken = TakenEvent(event.id, event.name, lent_type, None if report.declared.liga else event.liga)
        report = replace(
            report,
            earlier_ends=[*report.earlier_ends, event.end],
            national_start=event.start if event.national else None,
            first_pairing_sent=event.first_pairing_at,
        )
    elif report.dates and event is None:
        report = replace(report, unmatched_events=unreported_on(facts.registrations, *report.dates.value))
    if (
        accepted := facts.accepted
    ) and report.declared.registration == facts.dossier.as_accepted.declared.registration:
        kind = EVENT_TYPES.get(accepted.outcome.type or "") if accepted.outcome.type_declared else None
        defaults, taken = Declarations(type=kind, liga=accepted.liga), accepted.outcome.event
    return replace(report, declared=defaults.then(report.declared)), taken


def _with_amounts(facts: CaseFacts, policy: Policy, report: Report) -> Report:
    """Add the fee and the fine. Neither rises above what the case was asked, and an accepted case keeps both."""
    fee = policy.fee_per_player(report.sent, first_day_of(report))
    wage = policy.wages_for(report.sent).get(report.sent_day.year)
    fine, rulings = wage and fine_for(wage), report.rulings
    if (before := facts.before) and before.players:
        asked = None if before.fee is None else before.fee // len(before.players)
        fee = asked if facts.accepted else lowest_fee(fee, asked)
        if before.fine and before.sent == report.sent:
            fine = before.fine if facts.accepted else min(fine or before.fine, before.fine)
        if facts.accepted and before.has(Code.FINE_PAID) and rulings.fine is None:
            rulings = replace(rulings, fine=Payment.READ_BEFORE)
    return replace(report, fee_per_player=fee, late_fine=fine, rulings=rulings)


def weighed(finding: Finding, facts: CaseFacts, policy: Policy) -> Finding:
    """Give a finding the effect that the federation sets for its code, or none if an officer overruled it."""
    overruled = facts.dossier.overruled
    if overruled and fingerprint(finding) in overruled:
        return replace(finding, effect=Effect.NOTE, overruled=True)
    if facts.accepted and finding.code in DEBTS:
        return replace(finding, effect=Effect.NOTE)
    effect = policy.effect_of(finding.code, facts.dossier.report.sent)
    return (
        finding
        if effect is Effect.NOTE and finding.code in BEYOND_OVERRULING
        else replace(finding, effect=effect)
    )


def _change(row: Row, rated: Rated | None, performance: Performance) -> PlayerChange:
    player = row.identity.player
    return PlayerChange(
        row=row.entrant.number,
        name=player.name if player else row.entrant.name,
        id=row.id,
        is_new=row.identity.outcome is Identified.NEW,
        rating=performance.rating,
        source=rated.source if rated else None,
        k=performance.k,
        games=len(performance.games),
        change=performance.change,
    )


def judge(facts: CaseFacts, policy: Policy, excused: Collection[str] = ()) -> Judgement:
    """Check and rate the dossier's latest version. Findings whose fingerprints are `excused` are left out."""
    dossier, accepted, rows = facts.dossier, facts.accepted, facts.rows
    report, table = dossier.report, dossier.crosstable
    first_day = first_day_of(report)
    if accepted and first_day == first_day_of(dossier.as_accepted.report):
        used = [(row, accepted.ratings.get(row.entrant.number)) for row in accepted.rows]
        ratings, rules = ratings_for(rows, facts.lists, used), accepted.rules
    else:
        ratings, rules = ratings_for(rows, facts.lists), policy.terms_for(report.sent, first_day).rating
    fide_ids = {row.entrant.number: id for row in rows if (id := facts.lists.confirmed_fide_id(row))}

    event = _registration(facts, report)
    report, taken = _as_registered(facts, report, event)
    dates = report.dates.value if report.dates else None
    verified = any(part.verified for part in dossier.parts if part.sender == facts.owner)
    report = replace(
        _with_amounts(facts, policy, report),
        sender=None if facts.owner is None else Sender(facts.owner, verified),
        arbiters=[each for each in facts.arbiters if each.held_since(report.sent)],
        identities={row.entrant.number: row.identity for row in rows} if facts.has_register else None,
        ratings=ratings,
        deposits=deposits_of(dossier.receipts, facts.holders, dates),
        payees=policy.payees_for(report.sent),
        twins=facts.twins,
        imported_as_of=facts.imported_as_of,
    )
    findings = without_erased_names(check_report(report), rows)
    findings = [
        weighed(each, facts, policy) for each in findings if not (excused and fingerprint(each) in excused)
    ]

    played = performances(table, ratings, rules) if table else {}
    start, end = dates or (None, None)
    outcome = Outcome(
        sent=report.sent,
        findings=tuple(findings),
        name=table.name if table else "",
        type=report.type.name if table else None,
        type_declared=report.declared.type is not None,
        start=start,
        end=end,
        due=due_date(end) if end else None,
        cutoff=cutoff_date(end) if end else None,
        fine=fine_of(report),
        fee=report.fee if table else None,
        rounds=table.rounds if table else 0,
        committee=report.declared.committee,
        international=international(report),
        players=tuple(
            _change(row, ratings.get(row.entrant.number), played[row.entrant.number]) for row in rows
        ),
        event=taken,
    )
    own_liga = next((each.liga for each in report.arbiters if each.address == facts.owner), None)
    liga = report.declared.liga or (None if accepted else own_liga)
    return Judgement(outcome, report, rows, played, rules, fide_ids, liga, event.id if event else None)

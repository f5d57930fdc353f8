"""A case's verdict, from its facts and the federation's policy alone.

An accepted version stands. What is sent afterwards is a correction, which replaces it once it is accepted
itself, and waits beside it until then.
"""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b

from core.fecodaz.calendar import bogota_day
from core.fecodaz.facts import Accepted, CaseFacts
from core.fecodaz.findings import Code, Finding, Verdict, found
from core.fecodaz.judging import Judgement, judge, weighed
from core.fecodaz.outcome import Outcome, moved_players
from core.fecodaz.policy import Policy
from core.fecodaz.rulings import fingerprint
from core.fecodaz.same_tournament import Likeness, likeness


def decide(facts: CaseFacts, policy: Policy) -> Judgement:
    """The version that holds now. If a correction waits, its own outcome is in `outcome.correction`."""
    if facts.accepted is None:
        latest = judge(facts, policy)
        return _holding(latest, _needs_an_officer(facts, latest, None), facts, policy)

    # Whatever would hold up the accepted version today arose since, through no act on this case.
    standing = judge(_as_accepted(facts, facts.accepted, with_new_ruling=False), policy)
    excused = {fingerprint(finding) for finding in standing.outcome.blocking}
    latest = judge(facts, policy, excused)
    if not facts.dossier.waiting:
        return latest
    latest = _holding(latest, _needs_an_officer(facts, latest, standing), facts, policy)
    if latest.outcome.verdict is Verdict.ACCEPTED:
        return latest
    standing = judge(_as_accepted(facts, facts.accepted, with_new_ruling=True), policy, excused)
    if standing.outcome.verdict is not Verdict.ACCEPTED:
        return replace(standing, drops_correction=True)  # an officer has just withdrawn it
    return replace(standing, outcome=replace(standing.outcome, correction=latest.outcome))


def _as_accepted(facts: CaseFacts, accepted: Accepted, *, with_new_ruling: bool) -> CaseFacts:
    dossier = facts.dossier.as_accepted
    if not with_new_ruling and any(ruling.id is None for ruling in dossier.rulings):
        dossier = replace(dossier, rulings=[ruling for ruling in dossier.rulings if ruling.id is not None])
    return replace(facts, dossier=dossier, rows=accepted.rows, twins=())


def _holding(latest: Judgement, reasons: Iterator[Finding], facts: CaseFacts, policy: Policy) -> Judgement:
    """Add the reasons that no officer has approved."""
    unapproved = [each for reason in reasons if not (each := weighed(reason, facts, policy)).overruled]
    return replace(latest, outcome=replace(latest.outcome, findings=(*latest.outcome.findings, *unapproved)))


def _needs_an_officer(facts: CaseFacts, latest: Judgement, standing: Judgement | None) -> Iterator[Finding]:
    """Why a correction that moves a rating cannot be accepted by its arbiter's word alone."""
    dossier, outcome = facts.dossier, latest.outcome
    if standing and _effects(standing) == _effects(latest):
        return
    # An approval holds for these changes only.
    changes = blake2b(repr(sorted(_changes(outcome))).encode(), digest_size=8).hexdigest()
    was_rated = bool(standing or (facts.last_accepted and moved_players(facts.last_accepted, outcome)))
    if was_rated and facts.is_listed:
        yield found(Code.CORRECTION_LISTED, changes=changes)

    with_tables = [part for part in (dossier.waiting if standing else dossier.parts) if part.trf]
    mended = [part for part in with_tables[1:] if part.crosstable != with_tables[0].crosstable]
    if not (parts := (with_tables or dossier.waiting) if standing else mended):
        return
    # The first message that brought the crosstable as it now is.
    part = next((each for each in parts if each.trf and each.crosstable == dossier.crosstable), parts[-1])
    cutoff = (standing or latest).outcome.cutoff
    if (
        cutoff
        and bogota_day(part.sent_at) > cutoff
        and not outcome.has(Code.PAST_CUTOFF, Code.STILL_INCOMPLETE)
    ):
        yield found(Code.CORRECTION_LATE, cutoff=cutoff.isoformat(), changes=changes)
    if not was_rated:
        return
    if not any(each.address == part.sender and each.held_since(part.sent_at) for each in facts.arbiters):
        yield found(Code.CORRECTION_SENDER, address=part.sender, changes=changes)
    if any(each.trf and each.crosstable == part.crosstable for each in dossier.refused):
        yield found(Code.CORRECTION_REFUSED, times=len(dossier.refused), changes=changes)
    before, now = standing.report.crosstable if standing else with_tables[0].crosstable, part.crosstable
    if before and now and now.pairings and likeness(before, now) is Likeness.OTHER:
        yield found(Code.CORRECTION_UNLIKE, changes=changes)


def _changes(outcome: Outcome) -> list[tuple[int, int, int, int]]:
    return [(each.row, each.rating or 0, each.games, each.change) for each in outcome.players]


def _effects(judgement: Judgement) -> dict[str, object]:
    """All that a version does to each player's rating, a newcomer's first one included."""
    played = {
        row.id or row.entrant.name: judgement.performances[row.entrant.number] for row in judgement.rows
    }
    return {who: (each.rating, each.change, each.first) for who, each in played.items() if each.played}

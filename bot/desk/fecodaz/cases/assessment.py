"""From a dossier to its verdict and rating changes. Nothing is written here."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from pydantic import TypeAdapter

from bot.desk.fecodaz.cases.deposits import deposits_of
from bot.desk.fecodaz.cases.dossier import Dossier, Ruling, crosstable_of
from bot.desk.fecodaz.cases.entrants import Rated, Row, identified_rows, ratings_for
from bot.desk.fecodaz.cases.registration import awaited_event, event_of, registered_event
from bot.desk.fecodaz.cases.wages import known_wages
from bot.desk.work import Work
from core.fecodaz.checks.table import check_report
from core.fecodaz.checks.timing import fine_of
from core.fecodaz.deadlines import cutoff_date, due_date
from core.fecodaz.declarations import Declarations
from core.fecodaz.event_types import EVENT_TYPES, MAYORES
from core.fecodaz.findings import BEYOND_OVERRULING, Code, Effect, Finding, Verdict, found
from core.fecodaz.international import international
from core.fecodaz.outcome import Outcome, PlayerChange
from core.fecodaz.rating import Performance, Played, RatingRules, RatingSource, rate_event
from core.fecodaz.report import Arbiter, Report, Rulings
from core.fecodaz.same_tournament import MARKS_SOUGHT, marks, same_tournament
from core.formats.crosstable import Crosstable
from core.identity import Outcome as Identified
from storage import cases, lists, people, players
from storage.cases import Case
from storage.events import Event

_PLACE_IN_A_FILE = ("file", "line", "at")


@dataclass(frozen=True)
class Assessment:
    outcome: Outcome
    report: Report
    rows: Sequence[Row]
    performances: Mapping[int, Performance]
    rules: RatingRules
    event: Event | None


def fingerprint(finding: Finding) -> str:
    """An overruling holds for as long as the facts are the same, wherever in the file they now stand."""
    facts = {name: fact for name, fact in finding.facts.items() if name not in _PLACE_IN_A_FILE}
    return f"{finding.code} {json.dumps(facts, sort_keys=True)}"


def same_tournament_as(work: Work, table: Crosstable, also: Sequence[Case] = ()) -> list[Case]:
    """The cases of this tournament, among `also` and those that share pairings with it."""
    likely = {case.id: case for case in (*cases.with_marks(work.db, marks(table, MARKS_SOUGHT)), *also)}
    return [
        case
        for case in likely.values()
        if (held := crosstable_of(work, case)) and same_tournament(held, table)
    ]


def _overruled(dossier: Dossier) -> set[str]:
    return {
        each
        for ruling in dossier.rulings(Ruling.ACCEPT, Ruling.OVERRULE)
        for each in ruling.facts["findings"]
    }


def _rulings(dossier: Dossier) -> Rulings:
    last_day = dossier.ruled(Ruling.LAST_DAY, "day")
    return Rulings(
        end=date.fromisoformat(last_day) if last_day else None,
        cutoff_lifted=any(each.startswith(Code.PAST_CUTOFF) for each in _overruled(dossier)),
        fine_waived=bool(dossier.rulings(Ruling.WAIVE)),
        fine_confirmed=bool(dossier.ruled(Ruling.PAID, "fine")),
        fee_confirmed=bool(dossier.ruled(Ruling.PAID, "fee")),
    )


def _dated_report(work: Work, dossier: Dossier) -> Report:
    report = Report(
        sent=dossier.parts[-1].sent_at,
        crosstable=dossier.crosstable,
        crosstable_file=dossier.trf.name if dossier.trf else "",
        pgn_files=dossier.pgn_files,
        unusable=dossier.unusable,
        links=dossier.parts[-1].links,
        declared=dossier.declared,
        earlier_ends=dossier.earlier_ends(),
        sender=dossier.sender,
        arbiters=[Arbiter(each.address, each.name, each.title) for each in people.arbiters(work.db)],
        wages=known_wages(work),
        fee_per_player=work.settings.fee_per_player,
        rulings=_rulings(dossier),
    )
    if (case := dossier.case) and case.verdict == Verdict.ACCEPTED and case.players:
        # A fee that was raised since is not asked of a case that paid the old one.
        report = replace(report, fee_per_player=None if case.fee is None else case.fee // case.players)
    if redated := dossier.ruled(Ruling.REDATE, "sent"):
        return replace(report, sent=datetime.fromisoformat(redated))
    dating = dossier.dating_part(report.dates.value[1] if report.dates else None)
    return replace(report, sent=dating.sent_at, claimed=dating.claimed_at)


def _registered(work: Work, dossier: Dossier, report: Report) -> Event | None:
    owner = dossier.sender.address if dossier.sender else ""
    if report.crosstable and report.dates:
        return registered_event(work, owner, report.crosstable.name, *report.dates.value)
    return (event_of(work, dossier.case) if dossier.case else None) or awaited_event(
        work, owner, report.sent_day
    )


def _as_registered(report: Report, event: Event) -> Report:
    # A festival is registered once, and its senior type must not reject its children's categories.
    kind = None if event.kind == MAYORES.name else EVENT_TYPES.get(event.kind or "")
    return replace(
        report,
        declared=Declarations(type=kind, liga=event.liga).then(report.declared),
        earlier_ends=[*report.earlier_ends, event.end or event.start],
        national_start=event.start if event.national else None,
        first_pairing_sent=event.first_pairing_at,
    )


def _case_findings(work: Work, dossier: Dossier, report: Report, twins: Sequence[Case]) -> Iterator[Finding]:
    """What the desk's own records add to the checks."""
    case = dossier.case
    if dossier.is_crowded:
        yield found(Code.SEVERAL_TOURNAMENTS)
    for twin in twins if case else ():
        assert case is not None
        came_first = twin.id < case.id and case.verdict != Verdict.ACCEPTED
        if not twin.voided and (came_first or twin.verdict == Verdict.ACCEPTED):
            yield found(Code.DUPLICATE, case=twin.number)
    imported = lists.imported(work.db)
    as_of = imported[-1].in_force_from if imported else None
    if report.dates and as_of and report.dates.value[1] < as_of and not (case and case.rules):
        yield found(Code.BEFORE_THE_LIST, as_of=as_of.isoformat())
    for lapse in dossier.rulings(Ruling.LAPSE):
        yield found(Code.STILL_INCOMPLETE, cutoff=lapse.facts["cutoff"])
    for closing in dossier.rulings(Ruling.REJECT, Ruling.VOID)[-1:]:
        corrected = dossier.trf is not None and dossier.trf.sha256 != closing.facts["crosstable"]
        closed = Code.VOIDED if closing.kind == Ruling.VOID else Code.OFFICER_REJECTED
        yield found(Code.REOPENED if corrected else closed, reason=closing.reason, decision=closing.id)


def _weighed(work: Work, finding: Finding, overruled: set[str]) -> Finding:
    """With the effect that the federation gives its code, or none if an officer has overruled it."""
    if overruled and fingerprint(finding) in overruled:
        return replace(finding, effect=Effect.NOTE, overruled=True)
    effect = work.settings.effects.get(finding.code, finding.effect)
    return (
        finding
        if effect is Effect.NOTE and finding.code in BEYOND_OVERRULING
        else replace(finding, effect=effect)
    )


def _performances(
    table: Crosstable | None, ratings: Mapping[int, Rated], rules: RatingRules
) -> dict[int, Performance]:
    if table is None:
        return {}
    games = [
        Played(p.round, p.white, p.black, p.white_halves, p.black_halves)
        for p in table.pairings
        if p.kind == "played"
    ]
    numbers = {
        each.number: ratings[each.number].rating if each.number in ratings else None
        for each in table.entrants
    }
    return rate_event(
        numbers, games, rules, round_robin=table.is_round_robin and len(games) == len(table.pairings)
    )


def _change(row: Row, rated: Rated | None, performance: Performance) -> PlayerChange:
    player = row.identity.player
    return PlayerChange(
        row=row.entrant.number,
        name=player.name if player else row.entrant.name,
        id=row.player_id,
        is_new=row.identity.outcome is Identified.NEW,
        rating=performance.rating,
        source=rated.source if rated else None,
        k=performance.k,
        games=len(performance.games),
        change=performance.change,
    )


def assess(work: Work, dossier: Dossier) -> Assessment:
    case, table = dossier.case, dossier.crosstable
    report = _dated_report(work, dossier)
    if event := _registered(work, dossier, report):
        report = _as_registered(report, event)
    dates = report.dates.value if report.dates else None
    rows = identified_rows(work, dossier)
    ratings = ratings_for(work, dossier, rows, dates[0] if dates else report.sent_day)
    twins = (
        [twin for twin in same_tournament_as(work, table) if not case or twin.id != case.id] if table else []
    )
    has_register = case is not None or not players.is_empty(work.db)
    report = replace(
        report,
        identities={row.entrant.number: row.identity for row in rows} if has_register else None,
        listed={row: each.rating for row, each in ratings.items() if each.source is RatingSource.LIST},
        deposits=deposits_of(work, dossier, dates, {twin.id for twin in twins}),
    )
    overruled = _overruled(dossier)
    findings = list(_case_findings(work, dossier, report, twins))
    report = replace(report, is_duplicate=any(finding.code is Code.DUPLICATE for finding in findings))
    findings += check_report(report)
    rules = (
        TypeAdapter(RatingRules).validate_python(case.rules) if case and case.rules else work.settings.rating
    )
    performances = _performances(table, ratings, rules)
    start, end = dates or (None, None)
    outcome = Outcome(
        sent=report.sent,
        findings=tuple(_weighed(work, finding, overruled) for finding in findings),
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
            _change(row, ratings.get(row.entrant.number), performances[row.entrant.number]) for row in rows
        ),
    )
    return Assessment(outcome, report, rows, performances, rules, event)

"""Reads all that bears on a case, and writes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.desk.fecodaz.cases.dossier import crosstables_of, outcome_of, read_outcome
from bot.desk.fecodaz.cases.entrants import accepted_rows, identified_rows, lists_for
from bot.desk.fecodaz.cases.registration import registrations_for
from bot.desk.fecodaz.lists.records import rules_of
from bot.desk.work import Work
from core.fecodaz.deposits import Holder
from core.fecodaz.dossier import Dossier
from core.fecodaz.entrants import Row
from core.fecodaz.facts import Accepted, CaseFacts
from core.fecodaz.findings import Verdict
from core.fecodaz.judging import first_day_of
from core.fecodaz.outcome import Outcome
from core.fecodaz.report import Arbiter, Twin
from core.fecodaz.same_tournament import MARKS_SOUGHT, Likeness, likeness_to_a_case, marks
from core.formats.crosstable import Crosstable
from storage import cases, lists, people, players, results
from storage.cases import Case

SAME_DAY_CASES = 30


def cases_alike(work: Work, table: Crosstable, owner: str | None) -> Sequence[Case]:
    """The cases that may share pairings with a crosstable."""
    found = {case.id: case for case in cases.with_marks(work.db, marks(table, MARKS_SOUGHT))}
    # Marks find a respelled copy only by its last day, and only if its surnames read the same.
    for case in (
        cases.beginning_on(work.db, owner, table.start, SAME_DAY_CASES) if owner and table.start else ()
    ):
        if case.end != table.end or case.name == table.name:
            found[case.id] = case
    return list(found.values())


def _twins(
    work: Work, case: Case | None, table: Crosstable, owner: str | None, gone: int | None
) -> list[Twin]:
    twins = []
    for other in cases_alike(work, table, owner):
        if other.id in (gone, case and case.id):
            continue
        is_accepted, same_arbiter = other.verdict == Verdict.ACCEPTED, other.owner == owner
        rated_as = other.kind if is_accepted and same_arbiter else None
        likeness = likeness_to_a_case(crosstables_of(work, other), rated_as, table)
        # An accepted case yields only to another that is accepted.
        came_first = case is None or (other.id < case.id and case.verdict != Verdict.ACCEPTED)
        if likeness is not Likeness.OTHER:
            twins.append(
                Twin(other.number, other.name, likeness, came_first, same_arbiter, is_accepted, other.voided)
            )
    return twins


def _holders(
    work: Work, case: Case | None, dossier: Dossier, owner: str | None, gone: int | None
) -> list[Holder]:
    return [
        Holder(
            other.number,
            came_first=case is None or other.id < case.id,
            same_arbiter=owner in (None, other.owner),
            start=other.start,
            end=other.end,
            fee=other.fee or 0,
            paid_fine=(other.fine or 0) if other.fine_paid else 0,
            receipts={key: piece.amount or 0 for key, piece in cases.receipts_of(work.db, other.id).items()},
        )
        for other in cases.holding_deposits(work.db, list(dossier.receipts))
        if other.id not in (gone, case and case.id)
    ]


def _arbiters(work: Work, dossier: Dossier) -> list[Arbiter]:
    former = people.former_arbiters(work.db, since=min(dossier.parts[0].sent_at, dossier.report.sent))
    return [
        *(Arbiter(each.address, each.name, each.title, each.liga) for each in people.arbiters(work.db)),
        *(Arbiter(each.address, each.name, each.title, each.liga, each.until) for each in former),
    ]


def _accepted(work: Work, case: Case, dossier: Dossier, outcome: Outcome, newcomers: set[str]) -> Accepted:
    entries = results.entries_of(work.db, case.id)
    ids = {entry.row: entry.player_id for entry in entries}
    return Accepted(
        replace(outcome, correction=None),
        accepted_rows(work, dossier.as_accepted, case.owner, ids, newcomers),
        {each.row: rated for each in entries if (rated := results.rated_with(each))},
        rules_of(case.rules),
        case.liga,
    )


def _withdrawn(work: Work, case: Case, dossier: Dossier, newcomers: set[str]) -> tuple[Outcome, list[Row]]:
    """The last accepted version of a case that no longer stands, and who its rows were."""
    version = cases.last_version(work.db, case.id, Verdict.ACCEPTED)
    outcome = read_outcome(version.outcome)
    then = Dossier([part for part in dossier.parts if part.sent_at <= version.at])
    ids = {player.row: player.id for player in outcome.players if player.id}
    # Its crosstable is known only by its time, so only those who could not be found again are taken from it.
    rows = accepted_rows(work, then, case.owner, ids, newcomers)
    return outcome, [row for row in rows if row.is_erased]


def _imported_as_of(work: Work) -> date | None:
    imported = lists.imported(work.db)
    return imported[-1].in_force_from if imported else None


def load_case_facts(
    work: Work,
    case: Case | None,
    dossier: Dossier,
    owner: str | None,
    *,
    filed: bool = True,
    gone: int | None = None,
) -> CaseFacts:
    """`case` is None for one about to be opened, or for files that are not `filed`. Case `gone` is joining this one."""
    db, table, first_day = work.db, dossier.crosstable, first_day_of(dossier.report)
    before = outcome_of(work, case) if case else None
    newcomers = {player.id for player in results.newcomers_of(db, case.id)} if case else set()
    accepted, last_accepted, settled = None, None, list[Row]()
    if case and before and case.verdict == Verdict.ACCEPTED:
        accepted = _accepted(work, case, dossier, before, newcomers)
        last_accepted, settled = accepted.outcome, list(accepted.rows)
    elif case and case.rules:
        last_accepted, settled = _withdrawn(work, case, dossier, newcomers)
    rows = identified_rows(work, case, dossier, owner or "", first_day, settled, newcomers)

    is_settled = accepted and table == dossier.as_accepted.crosstable
    twins = _twins(work, case, table, owner, gone) if table and not is_settled else []
    # An officer is already looking at a copy of the same tournament, whose receipt it is.
    copies = {twin.number for twin in twins if twin.likeness is Likeness.SAME}
    return CaseFacts(
        dossier,
        owner,
        _arbiters(work, dossier),
        rows,
        has_register=filed or not players.is_empty(db),
        lists=lists_for(work, rows, first_day),
        imported_as_of=None if last_accepted else _imported_as_of(work),
        registrations=registrations_for(work, case, dossier.report, owner),
        twins=twins if filed else (),
        holders=[each for each in _holders(work, case, dossier, owner, gone) if each.number not in copies],
        before=before,
        accepted=accepted,
        last_accepted=last_accepted,
        is_listed=bool(case and case.list_id),
    )

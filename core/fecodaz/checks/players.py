"""Articles 3.6, 3.8, 3.10 and 3.12: who played."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from core.fecodaz.entrants import fide_id_of
from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.rating import RatingSource
from core.fecodaz.report import Report, reported_birth
from core.fecodaz.starting_order import starting_place
from core.formats.crosstable import Entrant
from core.identity import Outcome

MOST_ABSENT = Fraction(5, 100)
FORFEITS_TO_WITHDRAW = 2
HOME = "COL"


_DOUBTS = {
    Outcome.NUMBER_OF_ANOTHER: Code.IDENTITY_NUMBER,
    Outcome.BIRTH_CLASH: Code.IDENTITY_BIRTH,
    Outcome.NEAR_TWIN: Code.IDENTITY_TWIN,
    Outcome.SEVERAL: Code.IDENTITY_SEVERAL,
    Outcome.SAME_PLAYER_TWICE: Code.IDENTITY_TWICE,
}


def _label(entrant: Entrant) -> str:
    return f"{entrant.number}. {entrant.name}"


def rows_are_identified(report: Report) -> Iterator[Finding]:
    if report.crosstable is None:
        return
    if report.identities is None:
        yield found(Code.REGISTER_UNCHECKED)
        return
    for entrant in report.entrants:
        identity = report.identities[entrant.number]
        row = {"row": entrant.number, "name": entrant.name}
        if identity.is_doubt:
            candidates = [{"id": known.id, "name": known.name} for known in identity.candidates]
            yield found(_DOUBTS[identity.outcome], **row, number=entrant.id or "", candidates=candidates)
        elif identity.is_listed and identity.player:
            yield found(Code.IDENTITY_BY_NAME, **row, id=identity.player.id, registered=identity.player.name)


def newcomers_have_birth_dates(report: Report) -> Iterator[Finding]:
    if report.identities is None:
        return
    for entrant in report.entrants:
        birth = reported_birth(entrant, report.declared)
        if report.identities[entrant.number].outcome is Outcome.NEW and not (birth and birth.day):
            abroad = entrant.federation not in (None, HOME) and fide_id_of(entrant)
            yield found(
                Code.BIRTH_MISSING_ABROAD if abroad else Code.BIRTH_MISSING,
                row=entrant.number,
                name=entrant.name,
            )


def _sat_at_a_board(entrant: Entrant) -> bool:
    return any(cell.opponent and cell.result not in ("+", "-") for cell in entrant.cells)


def few_players_are_absent(report: Report) -> Iterator[Finding]:
    table = report.crosstable
    # Games that a damaged or unfinished file does not show may still have been played.
    if table is None or report.is_cut_off or table.rounds < (table.planned_rounds or 0):
        return
    # By the cells, so that a game whose two lines disagree makes nobody absent.
    absent = [each for each in table.entrants if not _sat_at_a_board(each)]
    if len(absent) > MOST_ABSENT * len(table.entrants):
        allowed = int(MOST_ABSENT * len(table.entrants))
        yield found(
            Code.TOO_MANY_ABSENT,
            players=[_label(each) for each in absent],
            total=len(table.entrants),
            allowed=allowed,
        )


def nobody_is_paired_after_two_forfeits(report: Report) -> Iterator[Finding]:
    for entrant in report.entrants:
        lost = [cell.round for cell in entrant.cells if cell.forfeit_loss]
        if len(lost) >= FORFEITS_TO_WITHDRAW:
            withdrawn = lost[FORFEITS_TO_WITHDRAW - 1]
            if later := [cell.round for cell in entrant.cells if cell.round > withdrawn and cell.opponent]:
                yield found(Code.PAIRED_AFTER_FORFEITS, name=entrant.name, second=withdrawn, round=later[0])


def starting_order_follows_the_list(report: Report) -> Iterator[Finding]:
    table = report.crosstable
    # A round robin draws its numbers by lot, and a team event goes by boards.
    if table is None or not report.identities or table.is_round_robin or table.teams:
        return

    listed = {row: each.rating for row, each in report.ratings.items() if each.source is RatingSource.LIST}

    def place(entrant: Entrant) -> tuple[int, int, str]:
        fide = entrant.rating if report.type.is_international else None
        # The article orders by nothing after the first surname.
        return starting_place(entrant.name, listed.get(entrant.number), fide)[:3]

    sure = [each for each in table.entrants if not report.identities[each.number].is_doubt]
    for first, second in pairwise(sorted(sure, key=lambda entrant: entrant.number)):
        if place(second) < place(first):
            yield found(Code.STARTING_ORDER, first=_label(first), second=_label(second))
            return

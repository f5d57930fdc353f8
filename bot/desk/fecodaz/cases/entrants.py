"""Looks a crosstable's rows up in the register and the lists."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from bot.desk.fecodaz.policy import policy_of
from bot.desk.register import identify_rows, known, signature
from bot.desk.work import Work
from core.fecodaz.dossier import Dossier
from core.fecodaz.entrants import FideEntry, Lists, Row
from core.fecodaz.findings import Verdict
from core.fecodaz.report import reported_birth
from core.fecodaz.rulings import Kind
from core.fecodaz.settled_rows import settled_rows
from core.formats.crosstable import Entrant
from core.identity import Claim, Identity, Outcome
from storage import lists, players
from storage.cases import Case
from storage.lists import RatingList


def claims_in(dossier: Dossier) -> list[tuple[Entrant, Claim]]:
    def claim(entrant: Entrant) -> Claim:
        numbers = tuple(filter(None, (entrant.id, entrant.national_id)))
        birth = reported_birth(entrant, dossier.declared)
        return Claim(entrant.number, entrant.name, numbers, birth, entrant.rating)

    return [(each, claim(each)) for each in (dossier.crosstable.entrants if dossier.crosstable else ())]


def list_for(work: Work, first_day: date) -> RatingList | None:
    """The list in force that day. The first imported one also serves what began before it."""
    return lists.in_force(work.db, first_day) or next(iter(lists.imported(work.db)), None)


def listed_ratings(work: Work, first_day: date, ids: Collection[str]) -> dict[str, int]:
    rating_list = list_for(work, first_day)
    entries = lists.entries(work.db, rating_list.id, ids) if rating_list else {}
    return {id: entry.rating for id, entry in entries.items()}


def telling_ratings(work: Work, first_day: date, ids: Collection[str]) -> dict[str, int]:
    """The list ratings that help to tell who a row is. Thousands of players share a base."""
    bases = {base.rating for base in policy_of(work.db).terms.rating.bases}
    return {id: rating for id, rating in listed_ratings(work, first_day, ids).items() if rating not in bases}


def lists_for(work: Work, rows: Sequence[Row], first_day: date) -> Lists:
    national = listed_ratings(work, first_day, [row.player_id for row in rows if row.player_id])
    if not players.has_fide_list(work.db):
        return Lists(national)
    abroad = players.fide_players(work.db, [row.fide_id for row in rows if row.fide_id])
    return Lists(national, {id: FideEntry(each.name, each.rating) for id, each in abroad.items()})


def accepted_rows(
    work: Work, dossier: Dossier, owner: str, ids: Mapping[int, str], newcomers: Collection[str]
) -> list[Row]:
    """The rows of a version that was accepted, as the players whose `ids` they were then given."""
    register = players.by_ids(work.db, ids.values())

    def row(entrant: Entrant, claim: Claim) -> Row:
        player, key = players.surviving(work.db, register[ids[entrant.number]]), signature(claim, owner)
        if player.id in newcomers:
            return Row(entrant, claim, key, Identity(Outcome.NEW), player.id)
        return Row(entrant, claim, key, Identity(Outcome.BY_NUMBER, known(player)))

    return [
        row(entrant, claim) for entrant, claim in claims_in(dossier) if ids.get(entrant.number) in register
    ]


def identified_rows(
    work: Work,
    case: Case | None,
    dossier: Dossier,
    owner: str,
    first_day: date,
    accepted: Sequence[Row] = (),
    newcomers: Collection[str] = (),
) -> list[Row]:
    """Who each row of the latest crosstable is. `newcomers` are those whom this same case registered."""
    claims, picks = claims_in(dossier), dossier.ruled(Kind.PICK)
    keys = {claim.row: signature(claim, owner) for _, claim in claims}
    aliases = players.aliases(work.db, [pick.facts["signature"] for pick in picks])
    enrolled = {key: id for key, id in aliases.items() if id not in newcomers}
    since = (
        (case.correction_since if case.verdict == Verdict.ACCEPTED else case.verdict_since) if case else None
    )
    settled = settled_rows([entrant for entrant, _ in claims], keys, accepted, picks, enrolled, since)
    identities = identify_rows(
        work,
        [claim for _, claim in claims],
        owner,
        settled,
        unseen=newcomers,
        listed=lambda ids: telling_ratings(work, first_day, ids),
    )
    given = {row.signature: row.newcomer_id for row in accepted}
    return [
        Row(entrant, claim, key, identity, None if identity.player else given.get(key))
        for entrant, claim in claims
        for key, identity in [(keys[claim.row], identities[claim.row])]
    ]

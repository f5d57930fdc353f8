"""Looks a crosstable's rows up in the register and the lists."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from bot.desk.fecodaz.policy import policy_of
from bot.desk.register import identify_rows, known, signature
from bot.desk.work import Work
from core.fecodaz.dossier import Dossier
from core.fecodaz.entrants import FideEntry, Lists, Row
from core.fecodaz.report import reported_birth
from core.fecodaz.rulings import Kind
from core.fecodaz.same_tournament import rows_in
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
    """A row that was accepted and has not changed is still the same person, whoever has joined the register since."""
    claims = claims_in(dossier)
    keys = {claim.row: signature(claim, owner) for _, claim in claims}
    picks = {pick.facts["signature"]: pick for pick in dossier.ruled(Kind.PICK)}
    # A row that was picked as a newcomer has an alias once it has an ID.
    enrolled = {key: id for key, id in players.aliases(work.db, picks).items() if id not in newcomers}
    picked = {
        key: pick.facts["player"] or (enrolled.get(key) if pick.id else None) for key, pick in picks.items()
    }
    since = case.correction_since if case and case.verdict == "accepted" else None
    stands = case is not None and case.verdict == "accepted"
    newer = [
        key for key, pick in picks.items() if not stands or pick.id is None or (since and pick.at >= since)
    ]

    settled = picked | {row.signature: row.player_id for row in accepted}
    # An erased player's name is no longer there to match, so a mended row must keep its player.
    if erased := [row for row in accepted if row.identity.player and row.identity.player.erased]:
        moved = rows_in([row.entrant for row in accepted], [entrant for entrant, _ in claims])
        settled |= {keys[moved[row.claim.row]]: row.player_id for row in erased if row.claim.row in moved}
    settled |= {key: picked[key] for key in newer}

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

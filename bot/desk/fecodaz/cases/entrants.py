"""Who each row of a case's crosstable is, and the rating with which they played."""

from dataclasses import dataclass
from datetime import date

from bot.desk.fecodaz.cases.dossier import Dossier, Ruling
from bot.desk.register import identify_rows, signature
from bot.desk.work import Work
from core.fecodaz.checks.players import fide_id_of
from core.fecodaz.rating import RatingSource
from core.fecodaz.report import reported_birth
from core.formats.crosstable import Entrant
from core.identity import Claim, Identity
from core.names import names_are_close
from storage import lists, players, results
from storage.lists import RatingList


@dataclass(frozen=True)
class Row:
    entrant: Entrant
    claim: Claim
    signature: str
    identity: Identity

    @property
    def player_id(self) -> str | None:
        return self.identity.player.id if self.identity.player else None

    @property
    def fide_id(self) -> str | None:
        registered = self.identity.player.fide_id if self.identity.player else None
        return registered or fide_id_of(self.entrant, self.player_id)


@dataclass(frozen=True)
class Rated:
    rating: int
    source: RatingSource


def identified_rows(work: Work, dossier: Dossier) -> list[Row]:
    entrants = dossier.crosstable.entrants if dossier.crosstable else ()
    claims = [
        Claim(
            each.number,
            each.name,
            tuple(filter(None, (each.id, each.national_id))),
            reported_birth(each, dossier.declared),
        )
        for each in entrants
    ]
    settled: dict[str, str | None] = {}
    newcomers: set[str] = set()
    if case := dossier.case:
        # A row that was accepted and has not changed is still the same person, whoever has joined the register since.
        newcomers = {player.id for player in results.newcomers_of(work.db, case.id)}
        for entry in results.entries_of(work.db, case.id):
            settled[entry.signature] = None if entry.player_id in newcomers else entry.player_id
    picks = {pick.facts["signature"]: pick.facts["player"] for pick in dossier.rulings(Ruling.PICK)}
    # A row that was picked as a newcomer has an alias once it has an ID.
    enrolled = {key: id for key, id in players.aliases(work.db, picks).items() if id not in newcomers}
    settled |= {key: id or enrolled.get(key) for key, id in picks.items()}
    sender = dossier.sender.address if dossier.sender else ""
    identities = identify_rows(work, claims, sender, settled, unseen=newcomers)
    return [
        Row(entrant, claim, signature(claim, sender), identities[entrant.number])
        for entrant, claim in zip(entrants, claims, strict=True)
    ]


def list_for(work: Work, first_day: date) -> RatingList | None:
    """The list in force that day. The first imported one also serves what began before it."""
    return lists.in_force(work.db, first_day) or next(iter(lists.imported(work.db)), None)


def ratings_for(work: Work, dossier: Dossier, rows: list[Row], first_day: date) -> dict[int, Rated]:
    """By start number. What an accepted case was rated with stands, whatever was imported since."""
    case, rating_list = dossier.case, list_for(work, first_day)
    used = results.entries_of(work.db, case.id) if case and case.start == first_day else ()
    by_player = {entry.player_id: entry for entry in used}
    by_signature = {entry.signature: entry for entry in used}
    ids = [row.player_id for row in rows if row.player_id]
    listed = lists.entries(work.db, rating_list.id, ids) if rating_list else {}
    fide = players.fide_players(
        work.db, [row.fide_id for row in rows if row.fide_id and row.player_id not in listed]
    )

    def rated(row: Row) -> Rated | None:
        before = by_player.get(row.player_id) if row.player_id else by_signature.get(row.signature)
        if before and (before.origin != RatingSource.CROSSTABLE or before.rating == row.entrant.rating):
            if before.rating and before.origin:
                return Rated(before.rating, RatingSource(before.origin))
            if before.signature == row.signature and not (row.fide_id and row.entrant.rating):
                return None
        if row.player_id in listed:
            return Rated(listed[row.player_id].rating, RatingSource.LIST)
        if row.identity.is_doubt or not row.fide_id:
            return None
        abroad = fide.get(row.fide_id)
        if abroad and not names_are_close(row.entrant.name, abroad.name):
            return None
        if abroad and abroad.rating:
            return Rated(abroad.rating, RatingSource.FIDE_LIST)
        return Rated(row.entrant.rating, RatingSource.CROSSTABLE) if row.entrant.rating else None

    return {row.entrant.number: found for row in rows if (found := rated(row))}

"""Takes a player's personal data out of the tables. Their ID and games stay, since others' ratings rest on them."""

import json
from collections.abc import Collection, Sequence

from sqlmodel import Session, col, delete, select, update

from storage import players
from storage.aeac import ListLine, NameQuestion
from storage.births import BirthClaim
from storage.cases import CaseVersion
from storage.players import Alias, Player
from storage.results import Entry


def records_of(db: Session, player: Player) -> list[Player]:
    """This one, and all that were merged into it."""
    merged = db.exec(select(Player).where(Player.merged_into == player.id)).all()
    return [player, *(record for each in merged for record in records_of(db, each))]


def _erase_from_cases(db: Session, ids: Collection[str], blank_name: str) -> None:
    played = select(Entry.case_id).where(col(Entry.player_id).in_(ids))
    versions = db.exec(select(CaseVersion).where(col(CaseVersion.case_id).in_(played))).all()
    # As each crosstable spelled it. Versions from before a newcomer had an ID hold the same spelling.
    spellings = {
        json.dumps(row["name"], ensure_ascii=False)
        for version in versions
        for row in json.loads(version.outcome).get("players", ())
        if row.get("id") in ids
    }
    for version in versions:
        outcome = json.dumps(json.loads(version.outcome), ensure_ascii=False)
        for spelling in spellings:
            outcome = outcome.replace(spelling, json.dumps(blank_name, ensure_ascii=False))
        version.outcome = outcome


def erase(db: Session, records: Sequence[Player], blank_name: str) -> None:
    ids = [record.id for record in records]
    _erase_from_cases(db, ids, blank_name)
    for table in (Alias, BirthClaim, NameQuestion):
        db.exec(delete(table).where(col(table.player_id).in_(ids)))
    db.exec(update(ListLine).where(col(ListLine.player_id).in_(ids)).values(title=None))
    for record in records:
        record.name, record.erased, record.hidden = blank_name, True, True
        record.origin_case = None  # or its first case would write the name again
    players.save(db, *records)  # which blanks the rest

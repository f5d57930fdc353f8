"""Writes an accepted case into the register and the games."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from bot.desk.fecodaz.cases.assessment import Assessment
from bot.desk.fecodaz.cases.entrants import Row
from bot.desk.work import Work
from core.fecodaz.outcome import Outcome
from core.names import name_key, names_are_close
from storage import players, results
from storage.cases import Case
from storage.columns import insert_many
from storage.players import Alias, Player
from storage.results import Entry, Game


def _earlier_self(row: Row, spare: list[Player]) -> Player | None:
    """The newcomer whom an earlier version of the case registered for this row, so that the ID stands."""
    born = row.claim.birth.isoformat() if row.claim.birth else None
    key = name_key(row.entrant.name)
    same_name = [player for player in spare if name_key(player.name) == key]
    matches = same_name or [
        each for each in spare if each.born == born and names_are_close(row.entrant.name, each.name)
    ]
    return min(matches, key=lambda player: player.born != born, default=None)


def _register_newcomers(
    work: Work, case: Case, rows: Sequence[Row], spare: list[Player]
) -> dict[int, Player]:
    names = {name_key(player.name) for player in spare}
    registered = {}
    # Unchanged names first, so that a respelled one cannot take a sibling's ID.
    for row in sorted(rows, key=lambda row: name_key(row.entrant.name) not in names):
        if player := _earlier_self(row, spare):
            spare.remove(player)
        else:
            player = Player(id=players.new_id(work.db), name=row.entrant.name, origin_case=case.id)
        player.name = ", ".join(part.strip() for part in row.entrant.name.split(",", 1))
        player.sex, player.title = row.entrant.sex, row.entrant.title
        player.born = player.fide_id = None
        player.liga = player.liga or case.liga
        registered[row.entrant.number] = player
    return registered


def _fill_blanks(row: Row, player: Player, taken_fide_ids: set[str | None]) -> bool:
    if player.hidden:
        return False  # or what was erased would come back
    before = player.born, player.fide_id
    birth = row.claim.birth
    if birth and (player.birth is None or (birth.day and player.born == str(birth.year))):
        player.born = birth.isoformat()
    if player.fide_id is None and row.fide_id not in taken_fide_ids:
        player.fide_id = row.fide_id
    return (player.born, player.fide_id) != before


def _enrol(work: Work, case: Case, rows: Sequence[Row], picked_new: set[str]) -> dict[int, Player]:
    """Each row's player, with an ID for every newcomer."""
    db = work.db
    known = players.by_ids(db, [row.player_id for row in rows if row.player_id])
    spare = [player for player in results.newcomers_of(db, case.id) if player.id not in known]
    holders = players.by_numbers(db, [row.fide_id for row in rows if row.fide_id])
    taken = {number for player in holders if player not in spare for number in (player.id, player.fide_id)}
    newcomers = _register_newcomers(work, case, [row for row in rows if not row.player_id], spare)
    enrolled = {row.entrant.number: known[row.player_id] for row in rows if row.player_id} | newcomers
    changed = [
        enrolled[row.entrant.number]
        for row in rows
        if _fill_blanks(row, enrolled[row.entrant.number], taken) or not row.player_id
    ]
    for player in spare:
        db.delete(player)
    players.save(db, *changed)
    for row in rows:
        if row.signature in picked_new:
            db.merge(Alias(signature=row.signature, player_id=enrolled[row.entrant.number].id))
    return enrolled


def book(work: Work, case: Case, assessment: Assessment, picked_new: set[str]) -> Outcome:
    """Returns the outcome with the IDs that newcomers were given."""
    outcome, report = assessment.outcome, assessment.report
    assert report.crosstable is not None
    enrolled = _enrol(work, case, assessment.rows, picked_new)
    entries = []
    for row, change in zip(assessment.rows, outcome.players, strict=True):
        performance = assessment.performances[change.row]
        entries.append(
            {
                "case_id": case.id,
                "row": change.row,
                "player_id": enrolled[change.row].id,
                "signature": row.signature,
                "rating": change.rating,
                "origin": change.source,
                "k": change.k,
                "halves": sum(cell.halves for cell in row.entrant.cells),
                "played": performance.played,
                "rated_games": change.games,
                "change": change.change,
                "first_rating": performance.first.rating if performance.first else None,
                "first_games": performance.first.games if performance.first else 0,
            }
        )
    insert_many(work.db, Entry, entries)
    counted, days = report.matches.counted, dict(enumerate(report.crosstable.round_dates, start=1))
    games = [
        asdict(pairing)
        | {
            "case_id": case.id,
            "day": days.get(pairing.round) or (counted[pairing].date if pairing in counted else None),
            "moves": counted[pairing].moves if pairing in counted else None,
            "fen": counted[pairing].fen if pairing in counted else None,
        }
        for pairing in report.crosstable.pairings
    ]
    insert_many(work.db, Game, games)
    case.rules = asdict(assessment.rules)
    return replace(
        outcome, players=tuple(replace(each, id=enrolled[each.row].id) for each in outcome.players)
    )

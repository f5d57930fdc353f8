"""Writes an accepted version into the register and the games."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from bot.desk.work import Work
from core.fecodaz.entrants import Row
from core.fecodaz.judging import Judgement
from core.fecodaz.outcome import Outcome
from core.fecodaz.rating import Performance, RatingSource
from core.names import name_key, names_are_close
from storage import news, players, results
from storage.cases import Case
from storage.news import Topic
from storage.players import Player


def _earlier_self(row: Row, spare: list[Player]) -> Player | None:
    """The newcomer whom an earlier version of the case registered for this row, so that the ID stands."""
    born = row.claim.birth.isoformat() if row.claim.birth else None
    key = name_key(row.entrant.name)
    matches = (
        [each for each in spare if each.id == row.newcomer_id]
        or [each for each in spare if name_key(each.name) == key]
        or [each for each in spare if each.born == born and names_are_close(row.entrant.name, each.name)]
    )
    return min(matches, key=lambda player: player.born != born, default=None)


def _register_newcomers(
    work: Work, case: Case, rows: Sequence[Row], spare: list[Player]
) -> dict[int, Player]:
    names = {name_key(player.name) for player in spare}
    registered = {}
    # Unchanged rows first, so that a respelled one cannot take a sibling's ID.
    for row in sorted(rows, key=lambda row: (not row.newcomer_id, name_key(row.entrant.name) not in names)):
        if player := _earlier_self(row, spare):
            spare.remove(player)
        else:
            player = Player(id=players.new_id(work.db), name=row.entrant.name, origin_case=case.id)
        player.name = ", ".join(part.strip() for part in row.entrant.name.split(",", 1))
        player.sex, player.title = row.entrant.sex, row.entrant.title
        if not row.newcomer_id:
            player.born = player.fide_id = None
        player.liga = player.liga or case.liga
        registered[row.entrant.number] = player
    return registered


def _fill_blanks(row: Row, player: Player, fide_id: str | None) -> bool:
    if player.hidden or player.erased:
        return False
    before = player.born, player.fide_id
    birth = row.claim.birth
    if birth and (player.birth is None or (birth.day and player.born == str(birth.year))):
        player.born = birth.isoformat()
    player.fide_id = player.fide_id or fide_id
    return (player.born, player.fide_id) != before


def _enrol(
    work: Work, case: Case, rows: Sequence[Row], fide_ids: Mapping[int, str], spare: list[Player]
) -> dict[int, Player]:
    """Each row's player, with an ID for every newcomer. Those of an earlier version are taken out of `spare`."""
    db = work.db
    known = players.by_ids(db, [row.player_id for row in rows if row.player_id])
    holders = players.by_numbers(db, fide_ids.values())
    taken = {number for player in holders if player not in spare for number in (player.id, player.fide_id)}
    free = {row: id for row, id in fide_ids.items() if id not in taken}
    newcomers = _register_newcomers(work, case, [row for row in rows if not row.player_id], spare)
    enrolled = {row.entrant.number: known[row.player_id] for row in rows if row.player_id} | newcomers
    changed = [
        enrolled[number]
        for row in rows
        if _fill_blanks(row, enrolled[number := row.entrant.number], free.get(number)) or not row.player_id
    ]
    players.save(db, *changed)
    return enrolled


def rating_columns(source: RatingSource | None, performance: Performance) -> dict[str, Any]:
    return {
        "rating": performance.rating,
        "origin": source,
        "k": performance.k,
        "played": performance.played,
        "rated_games": len(performance.games),
        "change": performance.change,
        "first_rating": performance.first.rating if performance.first else None,
        "first_games": performance.first.games if performance.first else 0,
    }


def store_results(
    work: Work, case: Case, entries: Sequence[Mapping[str, Any]] = (), games: Sequence[Mapping[str, Any]] = ()
) -> None:
    """With none, the case's results are withdrawn."""
    touched = [each.player_id for each in results.entries_of(work.db, case.id)] + [
        each["player_id"] for each in entries
    ]
    if touched:
        results.replace_entries(work.db, case.id, entries)
        results.replace_games(work.db, case.id, games)
        news.add(work.db, work.now, Topic.EVENT, case.number, touched)


def book(work: Work, case: Case, judgement: Judgement, picked_new: set[str]) -> Outcome:
    """Returns the outcome with the IDs that newcomers were given."""
    db, outcome, report = work.db, judgement.outcome, judgement.report
    assert report.crosstable is not None
    known = {row.player_id for row in judgement.rows}
    spare = [player for player in results.newcomers_of(db, case.id) if player.id not in known]
    enrolled = _enrol(work, case, judgement.rows, judgement.fide_ids, spare)
    entries = [
        {
            "case_id": case.id,
            "row": change.row,
            "player_id": enrolled[change.row].id,
            "signature": row.signature,
            "halves": sum(cell.halves for cell in row.entrant.cells),
            **rating_columns(change.source, judgement.performances[change.row]),
        }
        for row, change in zip(judgement.rows, outcome.players, strict=True)
    ]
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
    store_results(work, case, entries, games)
    for player in spare:
        db.delete(player)
    for row in judgement.rows:
        if row.signature in picked_new and not row.player_id:
            players.set_alias(db, row.signature, enrolled[row.entrant.number].id)
    case.rules = asdict(judgement.rules)
    return replace(
        outcome, players=tuple(replace(each, id=enrolled[each.row].id) for each in outcome.players)
    )

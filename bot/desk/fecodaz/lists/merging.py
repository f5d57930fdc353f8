"""A merge moves a player's tournaments, and rates a newcomer's as if the row had been identified."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from bot.desk import merging
from bot.desk.fecodaz.cases.answers import reconsider
from bot.desk.fecodaz.cases.booking import rating_columns
from bot.desk.fecodaz.cases.dossier import crosstables_of, dossier_of, outcome_of
from bot.desk.fecodaz.cases.entrants import accepted_rows, listed_ratings, lists_for
from bot.desk.fecodaz.cases.revision import THE_DESK, record_version
from bot.desk.fecodaz.lists.records import rules_of
from bot.desk.work import Work
from bot.messages import merging as texts
from bot.messages.reply import Block, Paragraph
from core.fecodaz.entrants import performances
from core.fecodaz.rating import Rated, RatingSource
from storage import cases, news, results
from storage.cases import Case
from storage.news import Topic
from storage.players import Player


def _signatures(work: Work, player: Player) -> Mapping[int, str]:
    return results.signatures_of(work.db, player.id)


def _numbers(work: Work, case_ids: Collection[int]) -> list[str]:
    return [case.number for case in cases.by_ids(work.db, case_ids)]


def _rating_as(work: Work, case: Case, known: Player) -> Rated | None:
    assert case.start is not None
    rating = listed_ratings(work, case.start, [known.id]).get(known.id)
    return Rated(rating, RatingSource.LIST) if rating else None


def _own_rating(work: Work, case: Case, player: Player) -> Rated | None:
    """The rating of a row whose record is apart again. Only a list's rating can have been the other record's."""
    (entry,) = (each for each in results.entries_of(work.db, case.id) if each.player_id == player.id)
    if entry.origin != RatingSource.LIST or case.start is None:
        return results.rated_with(entry)
    rows = accepted_rows(work, dossier_of(work, case).as_accepted, case.owner, {entry.row: player.id}, ())
    return lists_for(work, rows, case.start).rating_of(rows[0])


def _rate_again(work: Work, case: Case, player: Player, ratings: Mapping[str, Rated | None]) -> bool:
    """Give the case's row its player's name and, if `ratings` has one, another rating. Returns whether it moved any."""
    db, outcome = work.db, outcome_of(work, case)
    entries = results.entries_of(db, case.id)
    used = {each.row: ratings.get(each.player_id, results.rated_with(each)) for each in entries}
    played = performances(
        crosstables_of(work, case)[0], {row: each for row, each in used.items() if each}, rules_of(case.rules)
    )
    sources = {row: each.source if each else None for row, each in used.items()}
    moved = results.replace_entries(
        db,
        case.id,
        [each.model_dump() | rating_columns(sources[each.row], played[each.row]) for each in entries],
    )
    (own,) = (each.row for each in entries if each.player_id == player.id)
    changes = [
        replace(
            each,
            rating=now.rating,
            source=sources[each.row],
            k=now.k,
            games=len(now.games),
            change=now.change,
        )
        for each in outcome.players
        for now in [played[each.row]]
    ]
    named = [
        replace(each, id=player.id, name=player.name, is_new=False) if each.row == own else each
        for each in changes
    ]
    if (rated := replace(outcome, players=tuple(named))) != outcome:
        record_version(work, case, rated, THE_DESK)
    news.add(db, work.now, Topic.EVENT, case.number, [each.player_id for each in entries])
    return moved


def _move(work: Work, move: merging.Move) -> list[Block]:
    db, source, target = work.db, move.source, move.target
    kept, absorbed = (source, target) if move.undone else (target, source)
    # Either record may be the newcomer's. The games of two imported records were each rated with a true rating.
    imported = results.with_imported_ratings(db, [kept.id, absorbed.id])
    newcomer, known = (kept, absorbed) if imported == {absorbed.id} else (absorbed, kept)
    results.move_entries(db, move.ids, source.id, target.id, undone=move.undone)
    theirs = set(_signatures(work, newcomer)) if move.undone or newcomer is kept else set(move.ids)
    if len(imported) == 2:
        theirs = set()
    elif newcomer is kept:
        theirs -= set(move.ids)

    touched, rated_anew = cases.by_ids(db, {*move.ids, *theirs}), []
    for case in touched:
        player, ratings = target if case.id in move.ids else kept, dict[str, Rated | None]()
        if case.id in theirs and move.undone:
            ratings[player.id] = _own_rating(work, case, player)
        elif case.id in theirs and (rated := _rating_as(work, case, known)):
            ratings[player.id] = rated
        if _rate_again(work, case, player, ratings):
            rated_anew.append(case.number)
    reconsider(work, touched, THE_DESK)
    remarks = [work.say(texts.RATED_ANEW, cases=rated_anew)] if rated_anew else []
    return list(map(Paragraph, remarks if move.undone else [*remarks, work.say(texts.WHAT_FOLLOWS)]))


RESULTS = merging.Results("cases", texts.OF_TOURNAMENTS, _signatures, _numbers, _move)

merge = partial(merging.merge, RESULTS)
part = partial(merging.part, RESULTS)

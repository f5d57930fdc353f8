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
from core.fecodaz.outcome import Outcome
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


def _rate_again(work: Work, case: Case, outcome: Outcome, player: Player, rating: Rated | None) -> Outcome:
    """Rate the case with that player's row at another rating, and every other row as it was."""
    entries = results.entries_of(work.db, case.id)
    used = {each.row: rating if each.player_id == player.id else results.rated_with(each) for each in entries}
    ratings = {row: each for row, each in used.items() if each}
    played = performances(crosstables_of(work, case)[0], ratings, rules_of(case.rules))
    sources = {row: each.source for row, each in ratings.items()}
    rated = [each.model_dump() | rating_columns(sources.get(each.row), played[each.row]) for each in entries]
    results.replace_entries(work.db, case.id, rated)
    changes = [
        replace(
            each,
            rating=now.rating,
            source=sources.get(each.row),
            k=now.k,
            games=len(now.games),
            change=now.change,
        )
        for each in outcome.players
        for now in [played[each.row]]
    ]
    return replace(outcome, players=tuple(changes))


def _record(work: Work, case: Case, outcome: Outcome, player: Player) -> None:
    """Keep the outcome as the case's new version, with the row under its player's name."""
    ids = {each.row: each.player_id for each in results.entries_of(work.db, case.id)}
    named = [
        replace(each, id=player.id, name=player.name, is_new=False) if ids[each.row] == player.id else each
        for each in outcome.players
    ]
    if (outcome := replace(outcome, players=tuple(named))) != outcome_of(work, case):
        record_version(work, case, outcome, THE_DESK)
    news.add(work.db, work.now, Topic.EVENT, case.number, ids.values())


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
        player, before = target if case.id in move.ids else kept, outcome_of(work, case)
        outcome = before
        if case.id in theirs and move.undone:
            outcome = _rate_again(work, case, before, player, _own_rating(work, case, player))
        elif case.id in theirs and (rating := _rating_as(work, case, known)):
            outcome = _rate_again(work, case, before, player, rating)
        if outcome != before:
            rated_anew.append(case.number)
        _record(work, case, outcome, player)
    reconsider(work, touched, THE_DESK)
    remarks = [work.say(texts.RATED_ANEW, cases=rated_anew)] if rated_anew else []
    return list(map(Paragraph, remarks if move.undone else [*remarks, work.say(texts.WHAT_FOLLOWS)]))


RESULTS = merging.Results("cases", texts.OF_TOURNAMENTS, _signatures, _numbers, _move)

merge = partial(merging.merge, RESULTS)
part = partial(merging.part, RESULTS)

"""A merge moves a player's tournaments to the other record. No game is rated anew."""

from collections.abc import Collection
from functools import partial

from sqlmodel import col, select, update

from bot.desk import merging
from bot.desk.work import Work
from bot.messages import merging as texts
from bot.messages.reply import Block, Paragraph
from storage import cases, news
from storage.cases import Case
from storage.news import Topic
from storage.players import Player
from storage.results import Amendment, Entry


def _signatures(work: Work, player: Player) -> dict[int, str]:
    """What each of the player's cases said of them."""
    return dict(
        work.db.exec(select(Entry.case_id, Entry.signature).where(Entry.player_id == player.id)).all()
    )


def _numbers(work: Work, case_ids: Collection[int]) -> list[str]:
    return [case.number for case in cases.where(work.db, col(Case.id).in_(case_ids))]


def _move(work: Work, move: merging.Move) -> list[Block]:
    db, source, target = work.db, move.source.id, move.target.id
    theirs = col(Entry.player_id) == source, col(Entry.case_id).in_(move.ids)
    db.exec(update(Entry).where(*theirs).values(player_id=target))
    corrections = col(Amendment.player_id) == source, col(Amendment.case_id).in_(move.ids)
    db.exec(update(Amendment).where(*corrections).values(player_id=target))
    pair = (source, target)
    db.add_all(
        Amendment(player_id=id, other_id=other, undone=move.undone) for id, other in (pair, pair[::-1])
    )
    for number in _numbers(work, move.ids):
        news.add(db, work.now, Topic.EVENT, number, pair)
    return [] if move.undone else [Paragraph(work.say(texts.WHAT_FOLLOWS))]


RESULTS = merging.Results("cases", texts.OF_TOURNAMENTS, _signatures, _numbers, _move)

merge = partial(merging.merge, RESULTS)
part = partial(merging.part, RESULTS)
duplicates = merging.duplicates

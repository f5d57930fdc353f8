"""A merge gives a player's games to the other record, and rates them as that record's."""

from collections.abc import Collection
from functools import partial

from bot.desk import merging
from bot.desk.aeac import ledger, registry, reseating
from bot.desk.aeac.names import Person
from bot.desk.aeac.statements import spelling_of
from bot.desk.work import Work
from bot.messages import merging as texts
from bot.messages.reply import Block, Paragraph
from storage import aeac
from storage.events import Event
from storage.players import Player


def _held(work: Work, player: Player) -> dict[int, str]:
    """A name that was asked about counts as the ID that answered it."""
    games = aeac.with_player(work.db, player.id)
    answers: dict[tuple[int, str | None], str] = {
        (event_id, spelling_of(each.name)): spelling_of(each.player_id)
        for event_id in {each.game.event_id for each in games}
        for each in aeac.questions(work.db, event_id)
        if each.player_id
    }
    return {
        each.game.id: answers.get((each.game.event_id, seat.spelling), seat.spelling or "")
        for each in games
        for seat in each.seats
        if seat.player_id == player.id
    }


def _spellings(player: Player) -> set[str]:
    id, name = player.id, player.name
    return set(map(spelling_of, [id, name, f"{id} {name}", f"{name} {id}"]))


def _numbers(_work: Work, ids: Collection[int]) -> list[str]:
    return [str(id) for id in sorted(ids)]


def _move(work: Work, move: merging.Move) -> list[Block]:
    db, source, ids = work.db, move.source.id, set(move.ids)
    moved = [each for each in aeac.with_player(db, source) if each.game.id in ids]
    reseating.reseat(
        work, moved, lambda seat: seat.player_id == source, Person(move.target.id, move.target.name)
    )
    # The kept record gains or loses the other's earlier lists, and with them the rating of its own games.
    kept = source if move.undone else move.target.id
    own = aeac.with_player(db, kept)
    ledger.rate_again(work, own, [seat for each in own for seat in each.seats if seat.player_id == kept])
    for event_id in sorted({each.game.event_id for each in own} - {each.game.event_id for each in moved}):
        registry.announce(work, db.get_one(Event, event_id))
    notes = [work.say(texts.GAMES_RATED_AGAIN), *reseating.repeats(work, moved)] if moved else []
    return [Paragraph(each) for each in notes]


RESULTS = merging.Results("games", texts.OF_GAMES, _held, _numbers, _move, _spellings)

merge = partial(merging.merge, RESULTS)
part = partial(merging.part, RESULTS)

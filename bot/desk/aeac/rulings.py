"""What an officer decides of a game stands until an officer changes it, and the director is told."""

from collections.abc import Sequence
from dataclasses import replace

from bot.desk import post
from bot.desk.aeac import ledger
from bot.desk.aeac.answer import game_line
from bot.desk.requests import Asker
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Bullets, plain
from storage import people
from storage.aeac import PostalGame, Seated
from storage.events import Event


def by(asker: Asker) -> str | None:
    """What `ruled_by` becomes when this person changes something."""
    return asker.signature if asker.is_officer else None


def binds(game: PostalGame, asker: Asker) -> bool:
    return bool(game.ruled_by) and not asker.is_officer


def binds_file(game: PostalGame, author: Asker, event: Event) -> bool:
    """An officer who directs the event sends its files as a director, so they undo no colleague's ruling."""
    as_director = author.address == event.arbiter and game.ruled_by not in (None, author.signature)
    return as_director or binds(game, author)


def explained(work: Work, stored: Seated, asker: Asker) -> str:
    say, (game,) = work.say, ledger.played(work, [stored])
    state = (
        say(texts.IS_VOID)
        if game.game.void
        else say(texts.STANDS_AS, game=game_line(say, game).partition(": ")[2])
    )
    remedy = say(texts.TAKE_THE_RULING, id=game.game.id) if asker.is_officer else say(texts.ASK_AN_OFFICER)
    return say(texts.RULED_GAME, id=game.game.id, by=game.game.ruled_by, state=state, remedy=remedy)


def tell_director(work: Work, asker: Asker, event: Event, lines: Sequence[str]) -> None:
    """Only of what an officer other than the director did."""
    director = people.by_address(work.db, event.arbiter)
    if lines and director and asker.is_officer and asker.address != director.address:
        notice = plain(work.say(texts.RULING_NOTICE, event=event.name, by=asker.name or asker.address))
        post.tell(work, director, replace(notice, blocks=[*notice.blocks, Bullets(lines)]))

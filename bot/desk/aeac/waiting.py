"""The questions that games wait for, and the answers given."""

from collections.abc import Callable
from functools import cache

from bot.desk.aeac.statements import Statement, files_of, read_statements, spelling_of
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Block, Bullets, Heading
from storage import aeac, players
from storage.aeac import NameQuestion
from storage.events import Event
from storage.players import Player


def _may_be_listed(game: Statement, question: NameQuestion, event: Event, year: int) -> bool:
    """Whether that question holds up this game, and the game may have finished by that year."""
    earliest = game.finished or max(event.start, game.began or event.start)
    is_named = spelling_of(question.name) in {who.spelling for who in game.people}
    return is_named and game.white_halves is not None and earliest.year <= year


def lines(work: Work, *, until: int | None = None, of: Callable[[Event], bool] = lambda _: True) -> list[str]:
    """A line for each open question. With `until`, only those whose games may belong to that year's list."""
    db, found = work.db, []
    games_in = cache(lambda message_id: read_statements(work, files_of(work, message_id)).games)
    for question in aeac.open_questions(db):
        event, sent = (
            db.get_one(Event, question.event_id),
            (game for id in question.messages for game in games_in(id)),
        )
        if of(event) and (
            until is None or any(_may_be_listed(game, question, event, until) for game in sent)
        ):
            found.append(work.say(texts.NAME_WAITS, id=question.id, name=question.name, event=event.name))
    for each in aeac.with_colours_in_doubt(db):
        if of(event := db.get_one(Event, each.game.event_id)) and (until is None or each.game.year <= until):
            found.append(work.say(texts.COLOURS_WAIT, id=each.game.id, event=event.name))
    return found


def answer_to(work: Work, question: NameQuestion) -> str:
    if question.player_id is None:
        return work.say(texts.ANSWERED_FOREIGN, typed=question.name)
    player = players.surviving(work.db, work.db.get_one(Player, question.player_id))
    return work.say(texts.ANSWERED, typed=question.name, name=player.name, id=player.id)


def of_event(work: Work, event: Event) -> list[Block]:
    settled = [
        work.say(texts.SETTLED_NAME, answer=answer_to(work, each), id=each.id)
        for each in aeac.questions(work.db, event.id)
        if each.is_answered
    ]
    sections = {texts.WAITING: lines(work, of=lambda each: each is event), texts.SETTLED_NAMES: settled}
    return [
        block
        for text, items in sections.items()
        if items
        for block in (Heading(work.say(text)), Bullets(items))
    ]

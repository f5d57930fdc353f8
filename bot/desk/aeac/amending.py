"""`/colores`, `/anular` and `/restaurar`: a director or an officer settles or takes back a game."""

from sqlmodel import col

from bot.desk.aeac import filing, ledger, registry, rulings
from bot.desk.aeac.answer import game_line
from bot.desk.aeac.scorebook import Replay
from bot.desk.requests import Asker, Request
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Refusal, Reply, plain
from core.names import fold
from storage import aeac
from storage.aeac import ColourQuestion, PostalGame
from storage.events import Event

SAME = ("misma", "mismo", "same")
OTHER = ("otra", "otro", "other")
DISMISS = ("descartar", "dismiss")


def number_in(typed: str) -> int:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


def own_event(work: Work, asker: Asker, event_id: int) -> Event:
    event = work.db.get_one(Event, event_id)
    if not registry.may_change(asker, event):
        raise Refusal(work.say(texts.NOT_YOURS, name=event.name))
    return event


def colours(work: Work, request: Request) -> Reply:
    say, asker, (number, choice, *_) = work.say, request.asker, [*fold(request.args).split(), "", ""]
    question = work.db.get(ColourQuestion, number_in(number))
    if question is None or choice not in (*SAME, *OTHER, *DISMISS):
        raise Refusal(say(texts.COLOURS_HOW))
    (stored,) = aeac.games(work.db, col(PostalGame.id) == question.game_id)
    event, messages = own_event(work, asker, stored.game.event_id), question.messages
    if choice in SAME and rulings.binds(stored.game, asker):
        raise Refusal(rulings.explained(work, stored, asker))
    work.db.delete(question)
    if choice in DISMISS:
        return plain(say(texts.DISMISSED))
    replay, before = (
        Replay(event, asker, colours={stored.game.id: choice in SAME}),
        filing.as_it_stands(work, event),
    )
    return filing.report_answer(work, replay, before, filing.take_up_again(work, replay, messages), [])


def set_void(work: Work, asker: Asker, game_id: int, *, void: bool) -> Reply:
    """An officer's word is a ruling, even if the game was already so."""
    say, stored = work.say, aeac.games(work.db, col(PostalGame.id) == game_id)
    if not stored:
        raise Refusal(say(texts.NO_GAME, command="anular" if void else "restaurar"))
    event = own_event(work, asker, stored[0].game.event_id)
    (played,), game, closed = ledger.played(work, stored), stored[0].game, ledger.last_closed(work)
    said, changes = (
        say(texts.VOID_DONE if void else texts.RESTORED, game=game_line(say, played)),
        game.void != void,
    )
    if changes and rulings.binds(game, asker):
        raise Refusal(rulings.explained(work, stored[0], asker))
    if changes or not game.ruled_by:
        rulings.tell_director(work, asker, event, [said])
    game.ruled_by = rulings.by(asker) or game.ruled_by
    if not changes:
        return plain(said)
    game.void, game.list_name, game.stated_by = void, None, asker.signature
    registry.announce(work, event)
    if game.year > closed:
        return plain(said)
    filing.tell_of_late_changes(work, asker, [said])
    return plain(f"{said}\n{say(texts.AFTER_LIST, year=closed)}")


def _game_in(request: Request) -> int:
    return number_in(next(iter(request.args.split()), ""))


def void(work: Work, request: Request) -> Reply:
    return set_void(work, request.asker, _game_in(request), void=True)


def restore(work: Work, request: Request) -> Reply:
    return set_void(work, request.asker, _game_in(request), void=False)

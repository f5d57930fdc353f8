"""`/quien`, `/anular` and `/restaurar`: a director settles a name or takes a game back."""

from dataclasses import replace

from sqlmodel import col

from bot.desk.aeac import filing, ledger, registry
from bot.desk.aeac.answer import game_line
from bot.desk.aeac.names import claim_in
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Paragraph, Refusal, Reply, plain
from core.names import fold
from storage import aeac, news, players
from storage.aeac import NameQuestion, PostalGame
from storage.events import Event
from storage.news import Topic
from storage.players import Player

NEW = ("nuevo", "nueva", "new")
FOREIGN = ("extranjero", "extranjera", "foreign")


def _number(typed: str) -> int:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


def _own_event(work: Work, request: Request, event_id: int) -> Event:
    event = work.db.get_one(Event, event_id)
    if not registry.may_change(request.asker, event):
        raise Refusal(work.say(texts.NOT_YOURS, name=event.name))
    return event


def _newcomer(work: Work, name: str) -> Player:
    player = Player(id=players.new_id(work.db), name=name)
    players.save(work.db, player)
    news.add(work.db, work.now, Topic.PLAYERS, players=[player.id])
    return player


def who(work: Work, request: Request) -> Reply:
    say, (number, choice, *_) = work.say, [*request.args.split(), "", ""]
    question = work.db.get(NameQuestion, _number(number))
    if question is None or not choice:
        raise Refusal(say(texts.WHO_HOW))
    event = _own_event(work, request, question.event_id)
    if question.player_id or question.foreign:
        raise Refusal(say(texts.ALREADY_ANSWERED))
    if fold(choice) in FOREIGN:
        if not ledger.takes_foreigners(event):
            raise Refusal(say(texts.NOT_ICCF, name=event.name, id=event.id))
        question.foreign, lead = True, say(texts.ANSWERED_FOREIGN, typed=question.name)
    else:
        player = (
            _newcomer(work, claim_in(question.name).name)
            if fold(choice) in NEW
            else work.db.get(Player, choice.upper())
        )
        if player is None:
            raise Refusal(say(texts.UNKNOWN_ID, id=choice[:20]))
        question.player_id = player.id
        lead = say(texts.ANSWERED, typed=question.name, name=player.name, id=player.id)
    reply = filing.take_up_again(work, request.asker, question.messages, event.id)
    return replace(reply, blocks=[Paragraph(lead), *reply.blocks], unabridged=(), ok=True)


def _set_void(work: Work, request: Request, void: bool) -> Reply:
    say, number = work.say, next(iter(request.args.split()), "")
    stored = aeac.games(work.db, col(PostalGame.id) == _number(number))
    if not stored:
        raise Refusal(say(texts.NO_GAME, command="anular" if void else "restaurar"))
    event = _own_event(work, request, stored[0].game.event_id)
    (game,), closed = ledger.played(work, stored), ledger.last_closed(work)
    said = say(texts.VOID_DONE if void else texts.RESTORED, game=game_line(say, game))
    if game.game.void == void:
        return plain(said)
    game.game.void, game.game.list_name, game.game.stated_by = void, None, request.asker.signature
    registry.announce(work, event)
    if game.game.year > closed:
        return plain(said)
    filing.tell_of_late_changes(work, request.asker, [said])
    return plain(f"{said}\n{say(texts.AFTER_LIST, year=closed)}")


def void(work: Work, request: Request) -> Reply:
    return _set_void(work, request, True)


def restore(work: Work, request: Request) -> Reply:
    return _set_void(work, request, False)

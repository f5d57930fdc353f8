"""`/seguir` and `/dejar`."""

from bot.desk.players.finding import for_player, refuse_if_hidden
from bot.desk.requests import Asker, Request
from bot.desk.work import Work
from bot.messages import following as texts
from bot.messages.reply import Button, Refusal, Reply, plain
from core.name_parts import fold
from storage import follows, players
from storage.follows import Follow
from storage.players import Player

MOST_FOLLOWED = 50
EVERYONE = ("todos", "todo", "all")


def way_back(asker: Asker) -> tuple[int | None, str]:
    """The chat, or else the proven address, at which to tell this person something later."""
    return asker.chat, asker.address if asker.chat is None else ""


def _followed(work: Work, asker: Asker) -> list[tuple[Follow, Player]]:
    if way_back(asker) == (None, ""):
        raise Refusal(work.say(texts.NEEDS_A_CHANNEL))
    return [
        (each, players.surviving(work.db, player)) for each, player in follows.of(work.db, *way_back(asker))
    ]


def _choices(work: Work, asker: Asker) -> Reply:
    say, followed = work.say, {player.id: player for _, player in _followed(work, asker)}
    buttons = [Button(f"{player.name} ({id})", f"/dejar {id}") for id, player in followed.items()]
    if len(buttons) > 1:
        buttons.append(Button(say(texts.STOP_ALL_BUTTON), f"/dejar {EVERYONE[0]}"))
    return plain(say(texts.FOLLOWED if followed else texts.FOLLOWS_NOBODY, count=len(followed)), *buttons)


def _follow(work: Work, request: Request, player: Player, _rest: str) -> Reply:
    refuse_if_hidden(work, player)
    followed = _followed(work, request.asker)
    if all(each.id != player.id for _, each in followed):
        if len(followed) >= MOST_FOLLOWED:
            raise Refusal(work.say(texts.TOO_MANY, most=MOST_FOLLOWED))
        chat, address = way_back(request.asker)
        work.db.add(
            Follow(player_id=player.id, chat=chat, address=address, after_news=follows.last_news(work.db))
        )
    stop = Button(work.say(texts.STOP_BUTTON), f"/dejar {player.id}")
    return plain(work.say(texts.FOLLOWING, name=player.name), stop)


def _stop(work: Work, request: Request, player: Player, _rest: str) -> Reply:
    ended = [each for each, followed in _followed(work, request.asker) if followed.id == player.id]
    for each in ended:
        work.db.delete(each)
    return plain(work.say(texts.STOPPED if ended else texts.NOT_FOLLOWING, name=player.name))


def follow(work: Work, request: Request) -> Reply:
    if not request.args:
        return _choices(work, request.asker)
    return for_player("seguir", _follow)(work, request)


def stop(work: Work, request: Request) -> Reply:
    if not request.args:
        return _choices(work, request.asker)
    if fold(request.args) not in EVERYONE:
        return for_player("dejar", _stop)(work, request)
    for each, _ in _followed(work, request.asker):
        work.db.delete(each)
    return plain(work.say(texts.STOPPED_ALL))

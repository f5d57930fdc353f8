"""On a player's or guardian's request: no public page, or no personal data at all."""

from bot.desk.players.finding import for_player
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import personal as texts
from bot.messages.reply import Button, Paragraph, Refusal, Reply, plain
from core.name_parts import fold
from storage import erasure, follows, news, players
from storage.news import Topic
from storage.players import Player

CONFIRMED = ("confirmar", "confirm")


def _set_hidden(work: Work, player: Player, hidden: bool) -> list[Player]:
    """Of every record that was merged into this one too, in case they are parted again."""
    records = erasure.records_of(work.db, player)
    ids = [record.id for record in records]
    for record in records:
        # No longer its first case's to amend or remove.
        record.hidden, record.origin_case = hidden, None
    players.save(work.db, *records)
    if hidden:
        follows.end_for_players(work.db, ids)
    news.add(work.db, work.now, Topic.PLAYERS, players=ids)
    return records


def _is_confirmed(request: Request, player: Player, rest: str) -> bool:
    """By ID only: a name with a typo may be someone else's."""
    return fold(rest) in CONFIRMED and request.args.split()[0].upper() == player.id


def _hide(work: Work, request: Request, player: Player, _rest: str) -> Reply:
    _set_hidden(work, player, True)
    undo = Button(work.say(texts.UNDO_BUTTON), f"/mostrar {player.id}")
    return plain(work.say(texts.HIDDEN, name=player.name, id=player.id), undo)


def _show(work: Work, request: Request, player: Player, rest: str) -> Reply:
    """For an erased player it asks first, since imports and reports could then give their data again."""
    say, records = work.say, erasure.records_of(work.db, player)
    was_erased = any(record.erased for record in records)
    if was_erased and not _is_confirmed(request, player, rest):
        confirm = Button(say(texts.UNERASE_BUTTON), f"/mostrar {player.id} {CONFIRMED[0]}")
        raise Refusal(say(texts.UNERASE_ASK, id=player.id), confirm)
    for record in records:
        record.erased = False
    _set_hidden(work, player, False)
    return plain(say(texts.UNERASED if was_erased else texts.SHOWN, name=player.name, id=player.id))


def _erase(work: Work, request: Request, player: Player, rest: str) -> Reply:
    say, facts = work.say, {"name": player.name, "id": player.id}
    stays = Paragraph(say(texts.WHAT_STAYS))
    if not _is_confirmed(request, player, rest):
        confirm = Button(say(texts.ERASE_BUTTON), f"/borrar {player.id} {CONFIRMED[0]}")
        return Reply(
            say(texts.ERASE_BUTTON), [Paragraph(say(texts.ERASE_ASK, **facts)), stays], [confirm], ok=False
        )
    erasure.erase(work.db, _set_hidden(work, player, True), say(texts.ERASED_NAME))
    lead = say(texts.ERASED, id=player.id, name=player.name)
    return Reply(lead.split(". ")[0], [Paragraph(lead), stays])


def show(work: Work, request: Request) -> Reply:
    """Only a confirmation may follow the player, so that half of a mistyped name finds nobody else."""
    confirms = fold(request.args).endswith(CONFIRMED)
    return for_player("mostrar", _show, then_more=confirms)(work, request)


hide = for_player("ocultar", _hide)
erase = for_player("borrar", _erase, then_more=True)

"""`/elo`: the rating in force, and the live one."""

from dataclasses import replace
from typing import Any

from bot.desk.players.finding import MOST_MATCHES, find_players, not_one
from bot.desk.ratings import Card, ratings_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ratings as texts
from bot.messages.reply import Button, Paragraph, Reply
from bot.publish.links import player_url
from storage.inbox import Channel
from storage.players import Player


def _data(player: Player, card: Card) -> dict[str, Any]:
    return card.data | {"id": player.id, "name": player.name, "rating": card.rating, "live": card.live}


def _line(work: Work, player: Player, card: Card) -> str:
    """What tells one match from the next."""
    facts = (f"ID {player.id}", str(card.rating or work.say(texts.UNRATED)), player.liga)
    return " · ".join(filter(None, (player.name, *facts)))


def _shown(work: Work, player: Player, card: Card) -> Reply:
    say = work.say
    about = (f"ID {player.id}", player.fide_id and f"FIDE {player.fide_id}", player.title, player.liga)
    lines = [
        say(texts.IN_FORCE, rating=card.rating or say(texts.UNRATED)),
        say(texts.LIVE, rating=card.live or say(texts.UNRATED))
        + (
            f" ({card.live - card.rating:+})"
            if card.live and card.rating and card.live != card.rating
            else ""
        ),
        *card.lines,
        " · ".join(filter(None, about)),
        None if player.hidden else player_url(work.settings, player.id),
    ]
    blocks = [Paragraph(player.name, strong=True), Paragraph("\n".join(filter(None, lines)))]
    return Reply(player.name, blocks, data={"matches": [_data(player, card)]})


def _next_steps(work: Work, request: Request, player: Player) -> list[Button]:
    steps = [(texts.HISTORY_BUTTON, "historial"), (texts.CALCULATION_BUTTON, "calculo")]
    if not request.asker.in_group:
        steps.append((texts.FOLLOW_BUTTON, "seguir"))
    if player.hidden or request.asker.channel is Channel.CLI:
        return []
    return [Button(work.say(label), f"/{command} {player.id}") for label, command in steps]


def _cards(work: Work, found: list[Player]) -> list[tuple[Player, Card]]:
    shown = found[:MOST_MATCHES]
    return list(zip(shown, ratings_of(work.settings).cards(work, shown), strict=True)) if shown else []


def elo(work: Work, request: Request) -> Reply:
    found, _ = find_players(work, request.args)
    cards = _cards(work, found)
    if len(cards) == 1:
        return replace(_shown(work, *cards[0]), buttons=_next_steps(work, request, found[0]))
    reply = not_one(work, "elo", request.args, found, lines=[_line(work, *each) for each in cards])
    return replace(reply, data={"matches": [_data(*each) for each in cards]}, ok=bool(cards))


def inline_cards(work: Work, query: str) -> list[tuple[str, Reply]]:
    """For each match, a line to choose it by and the card to share."""
    found, _ = find_players(work, query)
    return [
        (_line(work, player, card).removeprefix(f"{player.name} · "), _shown(work, player, card))
        for player, card in _cards(work, found)
    ]

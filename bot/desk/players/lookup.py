"""`/elo`: the rating in force, and the live one."""

from typing import Any

from bot.desk.players.finding import find_players
from bot.desk.requests import Command, Request
from bot.desk.work import Work
from bot.messages import ratings as texts
from bot.messages.reply import Bullets, Button, Paragraph, Reply
from core.fecodaz.first_rating import FirstResult
from core.fecodaz.ledger import EventResult, Standing, advance
from core.fecodaz.outcome import RatingSource
from core.fecodaz.quarters import Quarter
from storage import lists, results
from storage.players import Player


def _ratings(work: Work, player: Player) -> dict[str, Any]:
    in_force = lists.in_force(work.db, work.today)
    entry = lists.entries(work.db, in_force.id, [player.id]).get(player.id) if in_force else None
    events = [
        EventResult(
            case.number,
            case.start,
            case.end,
            each.rating,
            each.origin in (RatingSource.FIDE_LIST, RatingSource.CROSSTABLE),
            each.change,
            each.played,
            each.rated_games,
            FirstResult(each.first_rating, each.first_games) if each.first_rating else None,
        )
        for each, case in results.unlisted_entries(work.db, player.id)
        if case.start and case.end
    ]
    quarter = Quarter.containing(work.today).next
    base = work.settings.rating.base(player.birth_year, quarter.year)
    step = advance(Standing(entry.rating if entry else None), events, quarter=quarter, base=base)
    return {
        "id": player.id,
        "name": player.name,
        "rating": entry.rating if entry else None,
        "live": step.standing.rating,
    }


def elo(work: Work, request: Request) -> Reply:
    say = work.say
    matches = [_ratings(work, player) for player in find_players(work, request.args)]
    lines = [
        say(texts.RATINGS, **each | {key: each[key] or say(texts.UNRATED) for key in ("rating", "live")})
        for each in matches
    ]
    if len(matches) == 1:
        return Reply(matches[0]["name"], [Paragraph(lines[0])], data={"matches": matches})
    lead = say(
        texts.SEVERAL if matches else texts.NOBODY if request.args else texts.ELO_HOW, query=request.args[:80]
    )
    buttons = [Button(each["name"], f"/elo {each['id']}") for each in matches]
    return Reply(
        lead, [Paragraph(lead), Bullets(lines)], buttons, data={"matches": matches}, ok=bool(matches)
    )


COMMANDS = (Command("elo", elo, texts.ELO_SUMMARY, texts.ID_OR_NAME),)

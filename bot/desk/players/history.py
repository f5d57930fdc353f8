"""`/historial` and `/calculo`: where a rating came from."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import pairwise

from bot.desk.players.finding import for_player, named_events, refuse_if_hidden
from bot.desk.ratings import Calculation, GameLine, ListStep, Profile, ratings_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ratings as texts
from bot.messages.reply import Block, Bullets, Button, File, Heading, Paragraph, Refusal, Reply, Table
from bot.messages.text import Voice
from storage.players import Player

STEPS_IN_WORDS = 6
OTHER_EVENTS = 6
SCORES = ("0", "½", "1")


def profile_of(work: Work, player: Player) -> Profile:
    refuse_if_hidden(work, player)
    return next(ratings_of(work.settings).profiles(work, [player]))


def _step_lines(say: Voice, steps: Sequence[ListStep]) -> list[str]:
    """Newest first."""
    lines = [
        f"{step.list_name or say(texts.LIVE_STEP)}: {step.rating}"
        + (f" ({step.rating - before.rating:+})" if step.rating != before.rating else "")
        for before, step in zip([steps[0], *steps], steps, strict=False)
    ]
    return lines[::-1][:STEPS_IN_WORDS]


def _history(work: Work, request: Request, player: Player, _rest: str) -> Reply:
    from bot.publish.chart import chart_png

    say, profile = work.say, profile_of(work, player)
    if not profile.history:
        raise Refusal(say(texts.NO_HISTORY, name=player.name))
    blocks = [Paragraph(player.name, strong=True), Paragraph("\n".join(_step_lines(say, profile.history)))]
    if len(listed := [step for step in profile.history if step.list_name]) > 1:
        best = max(listed, key=lambda step: step.rating)
        blocks.append(Paragraph(say(texts.BEST, rating=best.rating, list=best.list_name)))
    return Reply(
        f"{say(texts.HISTORY_BUTTON)}: {player.name}",
        blocks,
        [Button(say(texts.CALCULATION_BUTTON), f"/calculo {player.id}")] if profile.calculations else [],
        [File("elo.png", chart_png(say, player.name, profile.history))],
        data={"id": player.id, "history": [asdict(step) for step in profile.history]},
        as_caption=True,
    )


def _game_line(say: Voice, game: GameLine) -> str:
    rating = game.opponent_rating or say(texts.UNRATED)
    figures = (
        game.expected is not None and say(texts.EXPECTED, expected=game.expected),
        game.change is not None and say(texts.CHANGE, change=game.change),
        game.remark,
    )
    line = f"{game.label}. {say(texts.OUTCOMES[game.halves])} {game.opponent} ({rating})"
    return ": ".join(filter(None, (line, ", ".join(each for each in figures if each))))


def _game_cells(say: Voice, game: GameLine) -> list[str]:
    return [
        game.label,
        game.opponent,
        str(game.opponent_rating or "–"),
        SCORES[game.halves],
        "–" if game.expected is None else say.format_field(game.expected, "hundredths"),
        game.remark if game.change is None else say.format_field(game.change, "change"),
    ]


def _blocks(say: Voice, player: Player, event: Calculation) -> list[Block]:
    total = "" if event.change is None else f": {say.format_field(event.change, 'change')}"
    where = say(texts.EVENT_LINE, name=event.name, day=event.day, key=event.event)
    standing = say(texts.ON_LIST if event.list_name else texts.ON_NO_LIST, list=event.list_name)
    return [
        Heading(player.name + total),
        Paragraph(where),
        Table(
            say(texts.GAME_HEADINGS).split("|"),
            [_game_cells(say, game) for game in event.games],
            [_game_line(say, game) for game in event.games],
        ),
        Paragraph("\n".join([*event.notes, standing])),
    ]


def _how_it_adds_up(say: Voice, history: Sequence[ListStep]) -> list[Block]:
    """The last change of the rating, item by item: events, adjustments, rounding and floors."""
    moved = [step for before, step in pairwise(history) if step.rating != before.rating] or history[-1:]
    if not moved or len((step := moved[-1]).items) < 2:
        return []
    return [Heading(f"{step.list_name or say(texts.LIVE_STEP)}: {step.rating}"), Bullets(step.items)]


def _calculation(work: Work, request: Request, player: Player, wanted: str) -> Reply:
    say, profile = work.say, profile_of(work, player)
    events, total = profile.calculations, _how_it_adds_up(say, profile.history)
    if not events:
        lead = say(texts.NO_EVENTS, name=player.name)
        return Reply(lead, [Paragraph(lead), *total], ok=False)
    named = named_events(events, wanted, lambda each: (each.event, each.name, each.day)) if wanted else events
    # From the one shown, the buttons lead one step forward and then back through all the rest.
    at = events.index(named[0]) if named else 0
    near = events[max(at - 1, 0) : at + OTHER_EVENTS + 1]
    buttons = [
        Button(f"{each.day:%Y-%m} {each.name}", f"/calculo {player.id} {each.event}")
        for each in near
        if each not in named[:1]
    ]
    if not named:
        raise Refusal(say(texts.NOT_THEIR_EVENT, name=player.name, query=wanted), *buttons[:OTHER_EVENTS])
    return Reply(
        f"{say(texts.CALCULATION_BUTTON)}: {player.name}",
        [*_blocks(say, player, named[0]), *(total if at == 0 else [])],
        buttons[:OTHER_EVENTS],
        data={"id": player.id} | asdict(named[0]),
    )


history = for_player("historial", _history)
calculation = for_player("calculo", _calculation, then_more=True)

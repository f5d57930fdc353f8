"""`/lista` and `/pgn`: answers that are files."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from bot.desk.players.finding import LONGEST_QUERY, MOST_MATCHES, find_players, named_events, not_one
from bot.desk.players.history import profile_of
from bot.desk.players.list_cache import ListCache, newest_list
from bot.desk.ratings import EventSummary, ratings_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.files.limits import MB
from bot.messages import ratings as texts
from bot.messages.reply import Button, File, Paragraph, Refusal, Reply
from bot.publish.links import slug
from bot.publish.pgn import pgn_of
from core.name_parts import plain_words
from storage import lists
from storage.inbox import Channel
from storage.lists import ListKind, RatingList

if TYPE_CHECKING:
    from bot.publish.files import Format

# What Telegram lets a bot send, and what fits in a mail of 25 MB once it is encoded.
LARGEST_MB = {Channel.TELEGRAM: 50, Channel.MAIL: 18}
FORMAT_WORDS: dict[str, "Format"] = {
    "excel": "xlsx",
    "xlsx": "xlsx",
    "csv": "csv",
    "fide": "fide",
    "txt": "fide",
    "json": "json",
}
LISTS_NAMED = 8


def _with_file(work: Work, request: Request, text: str, file: File, buttons: Sequence[Button] = ()) -> Reply:
    largest = LARGEST_MB.get(request.asker.channel)
    if largest and len(file.data) > largest * MB:
        raise Refusal(work.say(texts.TOO_LARGE, megabytes=largest), *buttons)
    return Reply(text.rstrip("."), [Paragraph(text)], buttons, [file], as_caption=True)


def _list_file(work: Work, rating_list: RatingList, format: "Format") -> File:
    from bot.publish.files import list_file

    return list_file(work, rating_list, format)


LIST_FILES = {format: ListCache(partial(_list_file, format=format)) for format in set(FORMAT_WORDS.values())}


def _typed_as(rating_list: RatingList) -> str:
    return rating_list.name + (" provisional" if rating_list.kind == ListKind.PROVISIONAL else "")


def _named_list(work: Work, every: Sequence[RatingList], words: Sequence[str]) -> RatingList:
    named = [each for each in every if set(words) <= set(plain_words(_typed_as(each)))]
    if not named:
        known = ", ".join(map(_typed_as, every[:LISTS_NAMED]))
        raise Refusal(
            work.say(texts.NO_SUCH_LIST, typed=" ".join(words), lists=known, formats="excel, csv, fide, json")
        )
    return min(named, key=lambda each: each.kind == ListKind.PROVISIONAL)


def rating_list_file(work: Work, request: Request) -> Reply:
    say, words = work.say, plain_words(request.args[:LONGEST_QUERY])
    every = lists.every(work.db)[::-1]
    name = [word for word in words if word not in FORMAT_WORDS]
    chosen = _named_list(work, every, name) if name and every else newest_list(work)
    format: Format = next((FORMAT_WORDS[word] for word in words if word in FORMAT_WORDS), "xlsx")
    buttons = [
        Button(say(label), f"/lista {_typed_as(chosen)} {other}")
        for other, label in texts.FORMATS.items()
        if other != format
    ]
    # An old list that was imported as history is no news.
    last = next(each for each in every if each.kind != ListKind.IMPORTED or each is newest_list(work))
    if last.kind == ListKind.PROVISIONAL and last is not chosen:
        buttons.append(Button(say(texts.PROVISIONAL_BUTTON, list=last.name), f"/lista {_typed_as(last)}"))
    about = texts.LIST_IN_FORCE if chosen.in_force_from else texts.LIST_PROVISIONAL
    text = say(about, list=chosen.name, day=chosen.in_force_from)
    return _with_file(work, request, text, LIST_FILES[format].get(work, chosen), buttons)


def _games(
    work: Work, request: Request, name: str, keys: Iterable[str], player_id: str | None = None
) -> Reply:
    keys, ratings = list(dict.fromkeys(keys)), ratings_of(work.settings)
    pgn = pgn_of(filter(None, (ratings.event(work, key) for key in keys)), player_id)
    if not pgn:
        raise Refusal(work.say(texts.NO_MOVES, name=name))
    text = work.say(texts.GAMES, name=name, count=pgn.count(b'\n[Result "'))
    return _with_file(work, request, text, File(f"{slug(player_id or keys[0])}.pgn", pgn))


def _choose_event(lead: str, events: Sequence[EventSummary]) -> Reply:
    buttons = [
        Button(f"{each.start:%Y-%m} {each.name}", f"/pgn torneo {each.key}") for each in events[:MOST_MATCHES]
    ]
    return Reply(lead.split(". ")[0], [Paragraph(lead)], buttons, ok=False)


def games(work: Work, request: Request) -> Reply:
    """A player goes before a tournament of the same name or number, unless the word for tournament leads."""
    say, query, events = work.say, request.args[:LONGEST_QUERY], ratings_of(work.settings).events(work)
    first, _, rest = query.partition(" ")
    says_event = bool(rest) and first.lower() in ("torneo", "tournament")
    found, more = ([], "") if says_event else find_players(work, query)
    if len(found) == 1 and not more:
        keys = [each.event for each in reversed(profile_of(work, found[0]).calculations)]
        return _games(work, request, found[0].name, keys, found[0].id)
    if found and not more:
        return not_one(work, "pgn", query, found)
    named = named_events(
        events, rest if says_event else query, lambda each: (each.key, each.name, each.start)
    )
    if len(named) == 1:
        return _games(work, request, named[0].name, [named[0].key])
    lead = texts.SEVERAL_EVENTS if named else texts.NO_SUCH_GAMES if query else texts.WHICH_GAMES
    return _choose_event(say(lead, query=query), named or events)

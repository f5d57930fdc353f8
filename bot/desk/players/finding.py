"""From what was typed to one player, for every command that takes one."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from itertools import takewhile
from typing import TypeVar

from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ratings as texts
from bot.messages.reply import BUTTON_BYTES, Bullets, Button, Paragraph, Refusal, Reply
from core.name_parts import plain_words
from storage import players
from storage.players import Player

T = TypeVar("T")

MOST_MATCHES = 8
LONGEST_QUERY = 100

_LABEL = re.compile(r"^(?:id\b)?\W*(fide)?(?:\W*id)?\W*(?=\d)", re.IGNORECASE)


def _has_digit(text: str) -> bool:
    return any(character.isdecimal() for character in text)


def _by_number(work: Work, typed: str, *, fide: bool) -> list[Player]:
    number = typed.upper().replace(".", "").lstrip("0")
    own = None if fide else work.db.get(Player, typed.upper()) or work.db.get(Player, number)
    found = (
        [own] if own else [each for each in players.by_numbers(work.db, [number]) if each.fide_id == number]
    )
    return list({each.id: each for each in (players.surviving(work.db, one) for one in found)}.values())


def _by_name(work: Work, name: str) -> list[Player]:
    # One more than is shown, to know whether there are more.
    ids = work.desk.names.search(work.db, name, MOST_MATCHES + 1)
    named = players.by_ids(work.db, ids)
    return [named[id] for id in ids if id in named]


def find_players(work: Work, query: str, *, then_more: bool = False) -> tuple[list[Player], str]:
    """By national ID, else by FIDE ID, else by name, best first. With `then_more`, also the words that follow."""
    query = query[:LONGEST_QUERY].replace("\0", " ").strip()
    label = _LABEL.match(query)
    words = query[label.end() if label else 0 :].split()
    if not words:
        return [], ""
    if _has_digit(words[0]):
        return _by_number(work, words[0], fide=bool(label and label[1])), " ".join(words[1:])
    if not then_more:
        return _by_name(work, query), ""
    for end in range(len(list(takewhile(lambda word: not _has_digit(word), words))), 0, -1):
        if found := _by_name(work, " ".join(words[:end])):
            return found, " ".join(words[end:])
    return [], ""


def _button(player: Player, command: str, rest: str) -> Button:
    typed = f"/{command} {player.id} {rest}".encode()[:BUTTON_BYTES].decode(errors="ignore")
    return Button(f"{player.name} ({player.id})", typed.strip())


def not_one(
    work: Work, command: str, query: str, found: Sequence[Player], rest: str = "", lines: Sequence[str] = ()
) -> Reply:
    """How to ask, that nobody matches, or a button for each match. `lines` says more of each."""
    say, query = work.say, " ".join(query[:LONGEST_QUERY].split()).removesuffix(rest).strip()
    if not found:
        lead = say(texts.NOBODY if query else texts.WHICH_PLAYER, query=query, command=command)
        return Reply(lead.split(". ")[0], [Paragraph(lead)], ok=False)
    lead = say(texts.MANY if len(found) > MOST_MATCHES else texts.SEVERAL, query=query, most=MOST_MATCHES)
    buttons = [_button(each, command, rest) for each in found[:MOST_MATCHES]]
    return Reply(lead, [Paragraph(lead), Bullets(lines)] if lines else [Paragraph(lead)], buttons, ok=False)


def for_player(
    command: str, answer: Callable[[Work, Request, Player, str], Reply], *, then_more: bool = False
) -> Callable[[Work, Request], Reply]:
    """A handler that calls `answer` once it has one player, with the words that followed the ID or name."""

    def handler(work: Work, request: Request) -> Reply:
        found, rest = find_players(work, request.args, then_more=then_more)
        if len(found) == 1:
            return answer(work, request, found[0], rest)
        return not_one(work, command, request.args, found, rest if found else "")

    return handler


def refuse_if_hidden(work: Work, player: Player) -> None:
    if player.hidden:
        raise Refusal(work.say(texts.HIDDEN, name=player.name))


def refuse_if_erased(work: Work, player: Player) -> None:
    """Call it before giving a record any personal data."""
    if player.erased:
        raise Refusal(work.say(texts.ERASED, id=player.id))


def named_events(events: Sequence[T], query: str, about: Callable[[T], tuple[str, str, date]]) -> list[T]:
    """The one with that key, or those whose name and year hold every word. `about` gives key, name and day."""
    wanted = plain_words(query[:LONGEST_QUERY])

    def fits(event: T) -> bool:
        _, name, day = about(event)
        words = plain_words(f"{name} {day.year}")
        return all(any(word.startswith(each) for word in words) for each in wanted)

    keyed = [event for event in events if plain_words(about(event)[0]) == wanted]
    return (keyed or list(filter(fits, events))) if wanted else []

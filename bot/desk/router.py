"""From a typed command to its use case."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from bot.desk import linking, people_desk, stuck
from bot.desk.help import help_for, is_offered
from bot.desk.players import commands as player_commands
from bot.desk.players.finding import LONGEST_QUERY
from bot.desk.requests import Command, Request, Role
from bot.desk.rulebook import rulebook_of
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.reply import BUTTON_BYTES, Button, Refusal, Reply, plain
from bot.messages.text import Text
from bot.settings import Settings
from core.name_parts import fold, plain_words
from storage.inbox import Channel

_TYPED = re.compile(r"\s*(/?)([^\W\d]+)(?:@\w+)?(?:[\s:]+|$)(.*)", re.DOTALL)
_NEARLY_TYPED = re.compile(r"\s*(/?)\s*([^\W\d]{1,32})(?:@\w+)?(.*)", re.DOTALL)  # "/elo1001" too
GREETINGS = ("hola", "buenas", "buenos", "hi", "hello", "menu")
CLOSE_ENOUGH, CLOSE_WITHOUT_SLASH = 0.65, 0.8


@dataclass(frozen=True)
class Call:
    command: Command
    args: str
    explicit: bool  # typed with its slash


def show_help(work: Work, request: Request) -> Reply:
    return help_for(work, request, commands_of(work.settings))


HELP = Command("ayuda", show_help, texts.HELP_SUMMARY, aliases=("start", "help"), quick=True)

_BY_RULEBOOK: dict[str, tuple[Sequence[Command], Mapping[str, Command]]] = {}


def _commands_and_words(settings: Settings) -> tuple[Sequence[Command], Mapping[str, Command]]:
    if settings.rulebook not in _BY_RULEBOOK:
        every = (
            *player_commands.COMMANDS,
            *player_commands.OF_ONE_RULEBOOK.get(settings.rulebook, ()),
            *rulebook_of(settings).commands,
            *people_desk.COMMANDS,
            *stuck.COMMANDS,
            *linking.COMMANDS,
            HELP,
        )
        commands = tuple({each.name: each for each in every}.values())
        words = {word: each for each in commands for word in (each.name, *each.aliases)}
        _BY_RULEBOOK[settings.rulebook] = commands, words
    return _BY_RULEBOOK[settings.rulebook]


def commands_of(settings: Settings) -> Sequence[Command]:
    return _commands_and_words(settings)[0]


def read_call(settings: Settings, text: str) -> Call | None:
    typed = _TYPED.match(text)
    if typed and (command := _commands_and_words(settings)[1].get(fold(typed[2]))):
        return Call(command, typed[3].strip(), explicit=bool(typed[1]))
    return None


def run(work: Work, command: Command, request: Request) -> Reply | None:
    """The command's reply. A refusal undoes whatever the command had written."""
    try:
        if not request.asker.may(command.role):
            raise Refusal(work.say(_why_not(command, request), command=command.name))
        if not command.writes:
            return command.handler(work, request)
        with work.db.begin_nested():
            return command.handler(work, request)
    except Refusal as refusal:
        return refusal.reply


def _why_not(command: Command, request: Request) -> Text:
    if request.asker.in_group:
        return texts.ONLY_IN_PRIVATE
    if command.role is Role.OFFICER:
        return texts.ONLY_OFFICERS
    return texts.LINK_FIRST if request.asker.channel is Channel.TELEGRAM else texts.ONLY_ARBITERS


def _nearest(work: Work, request: Request) -> Call | None:
    """The command that the first word is, or nearly is, among those that this person is offered."""
    typed = _NEARLY_TYPED.match(request.args)
    if typed is None:
        return None
    words = _commands_and_words(work.settings)[1]
    offered = [word for word, each in words.items() if is_offered(each, request.asker)]
    close = get_close_matches(fold(typed[2]), offered, 1, CLOSE_ENOUGH if typed[1] else CLOSE_WITHOUT_SLASH)
    return Call(words[close[0]], typed[3].strip(), explicit=bool(typed[1])) if close else None


def hint(work: Work, request: Request) -> Reply:
    """For text that is no command: the question or the player that it names, the nearest command, or where to start."""
    say, text = work.say, request.args
    if (plain_words(text[:LONGEST_QUERY]) or [""])[0] in GREETINGS:
        return show_help(work, replace(request, args=""))
    if not text.startswith("/"):
        meant = read_call(work.settings, text)
        if meant is None or meant.command.writes:
            meant = Call(player_commands.ELO, text, explicit=False)
        reply = run(work, meant.command, replace(request, args=meant.args))
        if reply and (reply.ok or reply.buttons or meant.args != text):
            return reply
    if nearest := _nearest(work, request):
        command = f"/{nearest.command.name} {nearest.args}".strip()
        guess = say(texts.DID_YOU_MEAN, command=nearest.command.name, summary=say(nearest.command.summary))
        return plain(
            guess, *([Button(command, command)] if len(command.encode()) <= BUTTON_BYTES else []), ok=False
        )
    return plain(say(texts.NOT_UNDERSTOOD), ok=False)

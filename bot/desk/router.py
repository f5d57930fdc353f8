"""From a typed command to its use case."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.desk import linking, people_desk, stuck
from bot.desk.players import commands as player_commands
from bot.desk.requests import Command, Request, Role
from bot.desk.rulebook import rulebook_of
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.reply import Bullets, Heading, Paragraph, Refusal, Reply, plain
from bot.messages.text import Text
from bot.settings import Settings
from core.names import fold
from storage.inbox import Channel

_TYPED = re.compile(r"\s*(/?)([^\W\d]+)(?:@\w+)?(?:[\s:]+|$)(.*)", re.DOTALL)
_SECTIONS = {
    Role.ANYONE: texts.FOR_ANYONE,
    Role.ARBITER: texts.FOR_ARBITERS,
    Role.OFFICER: texts.FOR_OFFICERS,
}


@dataclass(frozen=True)
class Call:
    command: Command
    args: str
    explicit: bool  # typed with its slash


def show_help(work: Work, request: Request) -> Reply:
    say, asker = work.say, request.asker
    blocks: list[Paragraph | Heading | Bullets] = [Paragraph(say(texts.WELCOME))]
    for role, heading in _SECTIONS.items():
        if asker.may(role):
            lines = [
                f"/{each.name}{' ' + say(each.usage) if each.usage else ''}: {say(each.summary)}"
                for each in commands_of(work.settings)
                if each.role is role
            ]
            blocks += [Heading(say(heading)), Bullets(lines)]
    if asker.channel is Channel.MAIL:
        blocks.append(Paragraph(say(texts.COMMANDS_BY_MAIL)))
    return Reply(say(texts.HELP_SUBJECT), blocks)


HELP = Command("ayuda", show_help, texts.HELP_SUMMARY, aliases=("start", "help"))


def commands_of(settings: Settings) -> Sequence[Command]:
    shared = (*people_desk.COMMANDS, *stuck.COMMANDS, *linking.COMMANDS, HELP)
    return (*player_commands.COMMANDS, *rulebook_of(settings).commands, *shared)


def read_call(settings: Settings, text: str) -> Call | None:
    if typed := _TYPED.match(text):
        word = fold(typed[2])
        for command in commands_of(settings):
            if word == command.name or word in command.aliases:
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


def hint(work: Work, request: Request) -> Reply:
    """For text that is no command: the player that it names, if any, or else where to start."""
    call = None if request.args.startswith("/") else read_call(work.settings, f"/elo {request.args}")
    named = call and run(work, call.command, request)
    return named if named and named.ok else plain(work.say(texts.NOT_UNDERSTOOD), ok=False)

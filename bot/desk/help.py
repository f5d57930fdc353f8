"""`/ayuda`, and which commands a person is offered."""

from collections.abc import Sequence

from bot.desk.requests import Asker, Command, Request, Role
from bot.desk.work import Work
from bot.messages import general as texts
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Reply
from bot.messages.text import Voice
from core.names import fold
from storage.inbox import Channel

LINK = "vincular"
OFFICERS_EVERYDAY = ("pendientes", "caso", "objeciones", "nacimientos", "tesoreria", "elo")
SECTIONS = {
    "jugadores": (Role.ANYONE, texts.FOR_ANYONE),
    "arbitros": (Role.ARBITER, texts.FOR_ARBITERS),
    "directivos": (Role.OFFICER, texts.FOR_OFFICERS),
}


def is_offered(command: Command, asker: Asker) -> bool:
    """Whether it can work for this person, where they are."""
    if not asker.may(command.role) or (asker.in_group and command.writes):
        return False
    if command.name == LINK:
        return asker.channel is Channel.TELEGRAM and not asker.address
    return asker.channel is not Channel.CLI or not (command.needs_proof or command.takes_files)


def _line(say: Voice, command: Command) -> str:
    return f"/{command.name}{' ' + say(command.usage) if command.usage else ''}: {say(command.summary)}"


def _section(say: Voice, heading: str, commands: Sequence[Command]) -> list[Block]:
    return [Heading(heading), Bullets([_line(say, each) for each in commands])] if commands else []


def _first_page(say: Voice, asker: Asker, offered: Sequence[Command]) -> tuple[str | None, list[Block]]:
    """The section that this person needs most, if it is shown whole, and its text."""
    if asker.is_officer:
        everyday = [each for name in OFFICERS_EVERYDAY for each in offered if each.name == name]
        return None, _section(say, say(texts.EVERYDAY), everyday)
    for_arbiters = any(each.role is Role.ARBITER for each in offered)
    name = "arbitros" if for_arbiters else "jugadores"
    role, heading = SECTIONS[name]
    return name, _section(say, say(heading), [each for each in offered if each.role is role])


def help_for(work: Work, request: Request, commands: Sequence[Command]) -> Reply:
    say, asker, topic = work.say, request.asker, fold(request.args).lstrip("/")
    offered = [each for each in commands if is_offered(each, asker)]
    sections = {
        name: blocks
        for name, (role, heading) in SECTIONS.items()
        if (blocks := _section(say, say(heading), [each for each in offered if each.role is role]))
    }
    if named := next((each for each in offered if topic in (each.name, *each.aliases)), None):
        return Reply(say(texts.HELP_SUBJECT), [Paragraph(_line(say, named))])
    if asker.channel is not Channel.TELEGRAM:
        closing = [Paragraph(say(texts.COMMANDS_BY_MAIL))] if asker.channel is Channel.MAIL else []
        whole = [block for blocks in sections.values() for block in blocks]
        return Reply(say(texts.HELP_SUBJECT), [Paragraph(say(texts.WELCOME)), *whole, *closing])
    shown: str | None = topic
    if topic in sections:
        blocks = sections[topic]
    else:
        shown, first = _first_page(say, asker, offered)
        blocks = [Paragraph(say(texts.WELCOME)), *first]
    buttons = [Button(say(SECTIONS[name][1]), f"/ayuda {name}") for name in sections if name != shown]
    return Reply(say(texts.HELP_SUBJECT), blocks, buttons)

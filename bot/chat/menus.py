"""Telegram's command menu: one for anyone, one for groups, and a chat's own for an arbiter or an officer."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn

from sqlmodel import col, select
from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeChat
from telegram.constants import BotCommandLimit
from telegram.error import BadRequest, Forbidden

from bot.desk import router
from bot.desk.help import is_offered
from bot.desk.requests import Asker, Role
from bot.desk.work import Desk, Work
from storage import blobs, state
from storage.inbox import Channel
from storage.people import Person

LOOK_EVERY_SECONDS = 2  # a role may be changed from another process
SET = "telegram.menus"  # by account, a digest of the menu that Telegram holds
MOST_COMMANDS = 100

Menu = Sequence[tuple[str, str]]
Roles = tuple[bool, bool]  # arbiter, officer


class Menus:
    def __init__(self, desk: Desk, bot: Bot) -> None:
        self._desk, self._bot = desk, bot

    def _menu(self, asker: Asker) -> Menu:
        """What a person's role adds comes first."""
        offered = [each for each in router.commands_of(self._desk.settings) if is_offered(each, asker)]
        offered.sort(key=lambda each: (each.role is not Role.OFFICER, each.role is Role.ANYONE))
        longest = BotCommandLimit.MAX_DESCRIPTION
        return [(each.name, self._desk.say(each.summary)[:longest]) for each in offered[:MOST_COMMANDS]]

    async def run(self) -> NoReturn:
        await self._bot.set_my_commands(self._menu(Asker(Channel.TELEGRAM)))
        await self._bot.set_my_commands(
            self._menu(Asker(Channel.TELEGRAM, chat=0)), BotCommandScopeAllGroupChats()
        )
        by_roles = {
            (arbiter, officer): self._menu(
                Asker(Channel.TELEGRAM, "linked", is_arbiter=arbiter, is_officer=officer)
            )
            for arbiter, officer in ((True, False), (False, True), (True, True))
        }
        digests = {roles: blobs.digest(repr(menu).encode())[:8] for roles, menu in by_roles.items()}
        while True:
            linked, held = await self._desk.read(_linked_and_held)
            wanted = {account: digests[roles] for account, roles in linked.items()}
            for account in [each for each in wanted | held if wanted.get(each) != held.get(each)]:
                await self._set(int(account), by_roles[linked[account]] if account in linked else None)
                await self._desk.write(partial(_note, account=account, digest=wanted.get(account)))
            await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def _set(self, account: int, menu: Menu | None) -> None:
        scope = BotCommandScopeChat(account)
        with suppress(BadRequest, Forbidden):  # the chat is gone
            await (self._bot.set_my_commands(menu, scope) if menu else self._bot.delete_my_commands(scope))


def _linked_and_held(work: Work) -> tuple[dict[str, Roles], dict[str, str]]:
    query = select(Person.account, Person.is_arbiter, Person.is_officer).where(
        col(Person.account).is_not(None)
    )
    linked = {
        str(account): (arbiter, officer)
        for account, arbiter, officer in work.db.exec(query)
        if arbiter or officer
    }
    return linked, state.get(work.db, SET, {})


def _note(work: Work, account: str, digest: str | None) -> None:
    held = state.get(work.db, SET, {}) | {account: digest}
    state.put(work.db, SET, {each: value for each, value in held.items() if value})

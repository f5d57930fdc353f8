"""Tells what an edit changed. Telegram also sends one when a message only gains a reaction."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from telegram import Update

from bot.chat.updates import file_in, text_in
from bot.desk.arrivals import ChatMessage
from bot.desk.questions import question_in
from bot.desk.work import Desk, Work
from storage import blobs, inbox

MESSAGES_REMEMBERED = 10_000


class Version(NamedTuple):
    """What a message held at one time."""

    text: str
    file: str | None

    @classmethod
    def of(cls, update: Update) -> "Version":
        file = file_in(update)
        return cls(text_in(update), file.file_unique_id if file else None)


class Change(NamedTuple):
    """An update to store, and whether its file is new."""

    update: Update
    said: ChatMessage
    with_file: bool


def changes_in(work: Work, kept: Sequence[tuple[Update, ChatMessage]]) -> list[Change]:
    """The updates, less the edits that change neither text nor file."""
    latest: dict[str, Version | None] = {}
    batch = {said.key for _, said in kept}  # after a crash it comes again, with some of it stored
    changes = []
    for update, said in kept:
        now, key = Version.of(update), said.original or said.key
        if key not in latest:
            latest[key] = _stored_version(work, key, now, batch) if said.original else None
        before, latest[key] = latest[key], now
        if now != before:
            with_file = before is None or now.file != before.file
            changes.append(Change(update, said if with_file else replace(said, album=None), with_file))
    return changes


def _stored_version(work: Work, key: str, now: Version, left_out: Collection[str]) -> Version | None:
    stored = [each for each in inbox.versions(work.db, key) if each.key not in left_out]
    if not stored:
        return None
    if stored[-1].raw is None:  # its contents were forgotten, and a reaction must not bring them back
        return now
    return Version.of(Update.de_json(json.loads(blobs.load(work.db, stored[-1].raw))))


class RecentMessages:
    """Questions are not stored, so what each one said is remembered here, until the service stops."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._asked: dict[str, int | None] = {}  # by key, a hash of the question; None for a message kept

    def note(self, said: ChatMessage, *, kept: bool) -> None:
        self._asked[said.original or said.key] = None if kept else hash(said.text)
        if len(self._asked) > MESSAGES_REMEMBERED:
            del self._asked[next(iter(self._asked))]

    async def edits_a_stored_message(self, said: ChatMessage) -> bool:
        if (key := said.original) is None or said.chat != said.account:
            return False
        if key in self._asked:
            return self._asked[key] is None
        return await self._desk.read(lambda work: bool(inbox.versions(work.db, key)))

    async def repeats_a_question(self, said: ChatMessage) -> bool:
        """An edit of a question that is no longer remembered counts as a repeat."""
        if said.original is None:
            return False
        if said.original in self._asked:
            return self._asked[said.original] == hash(said.text)
        return await self._desk.read(lambda work: question_in(work, said) is not None)

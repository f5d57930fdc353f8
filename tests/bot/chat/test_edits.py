"""Edits and reactions, from the stand-in server to the inbox."""

from contextlib import asynccontextmanager

import pytest
from sqlmodel import select

from bot.chat import polling
from storage.inbox import Message, Stage
from tests.bot.chat.test_telegram import chatting, server, until  # noqa: F401
from tests.federation import OLGA

WAGE = "/salario 2027 1.900.000"


class Chat:
    def __init__(self, federation, telegram):
        self._desk, self._telegram = federation.desk, telegram
        self.olga = telegram.person(federation.link(OLGA, 42), "Olga")
        self._last = telegram.person(99, "Otra")
        self.downloads = []

    @asynccontextmanager
    async def running(self):
        """One run of the service, which stops once it has dealt with every update."""
        async with chatting(self._desk, self._telegram):
            yield
            await self.handled()

    async def handled(self):
        for _ in range(2):  # the second comes in a later batch than anything before the first
            before = len(self.stored(99))
            self._last.send_file("x.txt", b"x")
            await until(lambda before=before: len(self.stored(99)) > before)

    def stored(self, account=42):
        with self._desk.reading() as work:
            return work.db.exec(select(Message).where(Message.account == account).order_by(Message.id)).all()


@pytest.fixture
def chat(federation, server, monkeypatch):  # noqa: F811
    made, download = Chat(federation, server), polling.download

    async def counted(file, last_try):
        upload = await download(file, last_try)
        made.downloads += [upload.name] if upload.name != "x.txt" else []
        return upload

    monkeypatch.setattr(polling, "download", counted)
    return made


async def test_a_reaction_does_nothing_at_once_later_or_after_a_restart(chat):
    olga = chat.olga
    sent = [
        olga.say("/elo 1001"),
        olga.say(WAGE),
        olga.send_file("a.trf", b"a", "liga: Valle"),
        olga.send_photo(b"p"),
        *olga.send_album({"b.trf": b"b", "c.pgn": b"c"}, "ritmo: 90+30"),
    ]

    def react_to_all():
        for each in sent:
            olga.react(each)

    react_to_all()
    async with chat.running():
        await olga.next_message()
        await chat.handled()
        react_to_all()
    async with chat.running():
        react_to_all()

    assert (len(chat.stored()), len(chat.downloads), len(olga.received)) == (5, 4, 1)


async def test_only_the_edits_that_change_a_command_are_taken(chat):
    async with chat.running():
        sent = chat.olga.say(WAGE)
        for text in ("/elo 1001", WAGE):
            chat.olga.edit(sent, text)
            chat.olga.react(sent)
            await chat.handled()
    async with chat.running():
        chat.olga.react(sent)

    assert [each.text for each in chat.stored()] == [WAGE, "/elo 1001", WAGE]


async def test_an_edited_question_is_answered_once(chat):
    async with chat.running():
        sent = chat.olga.say("/elo 1002")
        chat.olga.edit(sent, "/elo 1001")
        chat.olga.react(sent)
        await chat.olga.next_message()
        assert "Rojas Peña, Ana" in (await chat.olga.next_message()).text
        chat.olga.edit(sent, WAGE)

    assert (len(chat.olga.received), [each.text for each in chat.stored()]) == (2, [WAGE])


async def test_a_new_caption_is_taken_alone_and_tied_to_the_albums_files(chat):
    _, last = chat.olga.send_album({"a.trf": b"a", "b.pgn": b"b"}, "liga: Vale")
    async with chat.running():
        await chat.handled()
        chat.olga.edit(last, "liga: Valle")
        chat.olga.edit(last, "")

    first, part, edit, removal = chat.stored()
    assert (edit.text, edit.uploads, edit.stage) == ("liga: Valle", [], Stage.NEW)
    assert (edit.parents, removal.stage) == ([part.key, first.key], Stage.DONE)
    assert chat.downloads in (["a.trf", "b.pgn"], ["b.pgn", "a.trf"])


async def test_a_replaced_file_is_taken_once(chat):
    async with chat.running():
        sent = chat.olga.send_file("a.trf", b"a")
        chat.olga.replace_file(sent, "b.trf", b"b")
        await chat.handled()
        chat.olga.react(sent)

    original, edit = chat.stored()
    assert ([each["name"] for each in edit.uploads], edit.parents) == (["b.trf"], [original.key])
    assert sorted(chat.downloads) == ["a.trf", "b.trf"]

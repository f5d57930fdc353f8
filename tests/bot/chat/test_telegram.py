"""The chat's two tasks against the stand-in server, through sockets."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from bot.chat import menus
from bot.chat.client import telegram_bot
from bot.chat.polling import Poller
from bot.chat.sending import Courier
from bot.demo.telegram_server import TelegramServer
from bot.desk import post
from bot.messages.reply import plain
from bot.publish import chart
from bot.settings import Telegram
from storage import follows, outbox
from tests.bot.desk.players.club import CLUB, FAN, GROUP, OFFICER_CHAT, OTHER_FAN
from tests.federation import OLGA
from tests.telegram_spec import SpecCheck

pytestmark = pytest.mark.filterwarnings("error::telegram.warnings.PTBUserWarning")


@pytest.fixture
def club(federation_with):
    return federation_with(players=CLUB)


@asynccontextmanager
async def chatting(desk, telegram):
    async with telegram_bot(Telegram(token=telegram.token, api_url=telegram.url)) as bot:
        tasks = [asyncio.create_task(each.run()) for each in (Poller(desk, bot, 1), Courier(desk, bot))]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(menus, "LOOK_EVERY_SECONDS", 0.05)
    spec = SpecCheck()
    async with TelegramServer(spec) as telegram:
        yield telegram
    assert spec.violations == []


@pytest.fixture
async def telegram(club, server):
    async with chatting(club.desk, server):
        yield server


async def until(condition):
    async with asyncio.timeout(20):
        while True:
            if condition():
                return
            await asyncio.sleep(0.02)


async def test_buttons_lead_from_a_surname_to_a_chart_with_its_caption(telegram):
    fan = telegram.person(FAN, "Ana")
    fan.say("/elo rojas")
    fan.press(await fan.next_message(), "Rojas Peña, Ana (1)")
    fan.press(await fan.next_message(), "Historial")
    photo = await fan.next_message()
    assert photo.file_data.startswith(b"\x89PNG")
    assert photo.text == "Rojas Peña, Ana\n2026-Q3: 1850"
    fan.say("/lista csv")
    assert (await fan.next_message()).file_name == "elo-2026-Q3.csv"
    assert len(fan.received) == 4


async def test_a_name_stays_text_in_a_group_inline_and_in_a_caption(telegram):
    member = telegram.person(FAN, "Ana", GROUP)
    for text in ("buenas a todos", "/elo@otro_bot 1", f"/elo@{telegram.username} 6", "/historial 6"):
        member.say(text)
    for _ in range(2):
        assert (await member.next_message()).text.startswith("<b>Soto</b> & Cía, Leo\n")
    member.ask_inline("soto")
    (card,) = await member.next_inline_answer()
    assert card["title"] == "<b>Soto</b> & Cía, Leo"
    assert "&lt;b&gt;Soto" in card["input_message_content"]["message_text"]


async def test_a_slow_answer_holds_up_nobody_else(telegram, monkeypatch):
    drawn = threading.Event()
    monkeypatch.setattr(chart, "chart_png", lambda *_: drawn.wait(20) and b"picture")
    waiting = [telegram.person(600 + number, "Lenta") for number in range(8)]
    for person in waiting:
        person.say("/historial 1")
    other = telegram.person(OTHER_FAN, "Luis")
    other.say("/elo 2")
    assert "2100" in (await other.next_message()).text
    assert not any(person.received for person in waiting)
    drawn.set()
    for person in waiting:
        assert (await person.next_message()).file_data == b"picture"


@pytest.mark.parametrize("status", [403, 409, 429, 502])
async def test_polling_outlives_a_refusal(telegram, status):
    telegram.fail("getUpdates", status)
    fan = telegram.person(FAN, "Ana")
    fan.say("/elo 1")
    assert "1850" in (await fan.next_message()).text


async def test_an_answer_that_telegram_refuses_for_now_comes_later(telegram):
    telegram.fail("sendMessage", 429, retry_after=1)
    fan = telegram.person(FAN, "Ana")
    fan.say("/elo 1")
    assert "1850" in (await fan.next_message()).text


async def test_one_chats_flood_limit_holds_up_no_other_and_keeps_its_own_order(club, server):
    flooded, other = server.person(FAN, "Ana"), server.person(OTHER_FAN, "Luis")
    server.fail("sendMessage", 429, retry_after=600)
    with club.desk.writing() as work:
        for number in range(60):
            post.chat(work, FAN, plain(f"Aviso {number}"))
    async with chatting(club.desk, server):
        await until(lambda: not due(club))
        await club.desk.write(lambda work: post.chat(work, OTHER_FAN, plain("Para Luis")))
        assert (await other.next_message()).text == "Para Luis"
        assert flooded.received == []
        club.at("2026-10-05T09:15")
        assert [(await flooded.next_message()).text for _ in range(60)] == [f"Aviso {n}" for n in range(60)]


def due(club):
    with club.desk.reading() as work:
        return outbox.due(work.db, "telegram", work.now, 1)


async def test_a_flood_of_questions_gets_one_refusal_that_names_the_limit(telegram):
    fan, other = telegram.person(FAN, "Ana"), telegram.person(OTHER_FAN, "Luis")
    for _ in range(150):
        fan.say("/elo 1")
    other.say("/elo 2")
    assert "2100" in (await other.next_message()).text
    await until(lambda: len(fan.received) > 120)
    assert ["Elo vigente" in each.text for each in fan.received] == [True] * 120 + [False]
    assert "120" in fan.received[-1].text


async def test_blocking_the_bot_ends_following(club, server):
    await asyncio.to_thread(club.chat, FAN, "/seguir 1")
    server.person(FAN, "Ana").block()
    await club.desk.write(lambda work: post.chat(work, FAN, plain("Aviso")))

    def followed():
        with club.desk.reading() as work:
            return follows.of(work.db, FAN, "")

    assert followed()
    async with chatting(club.desk, server):
        await until(lambda: not followed())


async def test_the_menu_follows_the_role_even_across_a_restart(club, server):
    own = f"chat:{OFFICER_CHAT}"
    async with chatting(club.desk, server):
        club.link(OLGA, OFFICER_CHAT)
        await until(lambda: "pendientes" in server.commands.get(own, ()))
    assert {"elo", "seguir", "vincular"} <= server.commands["default"].keys()
    assert not {"pendientes", "reportar"} & server.commands["default"].keys()
    assert "seguir" not in server.commands["all_group_chats"]
    club.cli("officer", OLGA, "--remove")
    async with chatting(club.desk, server):
        await until(lambda: own not in server.commands)
    assert not [task for task in asyncio.all_tasks() if "keep_running" in repr(task)]


async def test_a_message_that_waits_for_the_write_lock_holds_up_only_its_sender(club, telegram):
    fan, other = telegram.person(FAN, "Ana"), telegram.person(OTHER_FAN, "Luis")
    with club.desk.writing():
        fan.say("/seguir 1")
        await asyncio.sleep(0.1)
        fan.say("/elo 1")
        other.say("/elo 2")
        assert "2100" in (await other.next_message()).text
        assert fan.received == []
    assert "1850" in (await fan.next_message()).text
    other.say("/elo 1")
    assert "1850" in (await other.next_message()).text


async def test_a_slow_answer_shows_that_the_bot_is_typing(club, monkeypatch):
    typing = threading.Event()
    monkeypatch.setattr(chart, "chart_png", lambda *_: typing.wait(20) and b"picture")

    async with (
        TelegramServer(lambda method, *_: method == "sendChatAction" and typing.set()) as server,
        chatting(club.desk, server),
    ):
        fan = server.person(FAN, "Ana")
        fan.say("/historial 1")
        assert (await fan.next_message()).file_data == b"picture"

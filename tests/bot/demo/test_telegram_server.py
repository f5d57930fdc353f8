import asyncio
from datetime import UTC, datetime

import pytest
import time_machine
from telegram import (
    Bot,
    BotCommandScopeChat,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
)
from telegram.error import BadRequest, Conflict, Forbidden, InvalidToken, NetworkError, RetryAfter

from bot.demo.telegram_server import TelegramServer
from tests.telegram_spec import SpecCheck, needs_spec

NOON = datetime(2026, 10, 5, 17, tzinfo=UTC)


def a_bot(telegram, token=None):
    return Bot(
        token or telegram.token, base_url=f"{telegram.url}/bot", base_file_url=f"{telegram.url}/file/bot"
    )


def keyboard(data):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Sí", callback_data=data)]])


async def waiting_poll(bot):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await asyncio.sleep(0.1)
    assert not poll.done()
    return poll


@pytest.fixture
async def telegram():
    check = SpecCheck()
    async with TelegramServer(observer=check) as server:
        yield server
    assert check.violations == []


@pytest.fixture
async def bot(telegram):
    async with a_bot(telegram) as bot:
        yield bot


@pytest.fixture
def ana(telegram):
    return telegram.person(7, "Ana")


async def test_updates_repeat_until_the_offset_confirms_them(bot, ana):
    ana.say("uno")
    ana.say("dos")
    first, second = await bot.get_updates()
    assert await bot.get_updates(limit=1) == (first,)
    assert await bot.get_updates(offset=second.update_id) == (second,)
    assert await bot.get_updates() == (second,)
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == ()


async def test_a_long_poll_waits_for_a_message_under_a_stopped_clock(bot, ana):
    with time_machine.travel(NOON, tick=False):
        assert await bot.get_updates(timeout=1) == ()
        poll = await waiting_poll(bot)
        ana.say("hola")
        (update,) = await poll
    assert (update.message.text, update.message.date) == ("hola", NOON)


async def test_a_second_poller_ends_the_first(telegram, bot):
    poll = await waiting_poll(bot)
    async with a_bot(telegram) as rival:
        await rival.get_updates()
    with pytest.raises(Conflict):
        await poll


async def test_kinds_of_update_that_were_not_asked_for_are_dropped(bot, ana):
    await bot.get_updates(allowed_updates=["message"])
    ana.ask_inline("rojas")
    assert await bot.get_updates() == ()


async def test_commands_are_marked_in_utf16_units_and_an_edit_is_a_new_update(bot, ana):
    ana.edit(ana.say("🙂 /elo@some_bot 1/2", at=NOON), "nada")
    original, edit = await bot.get_updates()
    assert [(e.type, e.offset, e.length) for e in original.message.entities] == [("bot_command", 3, 13)]
    assert (edit.edited_message.text, edit.edited_message.entities) == ("nada", ())
    assert edit.edited_message.date == NOON


async def test_an_album_and_a_photo_can_be_downloaded(bot, ana):
    ana.send_album({"a.trf": b"one", "b.pgn": b"two"}, caption="tipo: irt")
    ana.send_photo(b"picture")
    first, second, third = (update.message for update in await bot.get_updates())
    assert first.media_group_id == second.media_group_id is not None
    assert (first.caption, second.caption) == (None, "tipo: irt")
    assert await (await second.document.get_file()).download_as_bytearray() == b"two"
    assert await (await third.photo[-1].get_file()).download_as_bytearray() == b"picture"


async def test_a_file_over_20_mb_is_not_handed_over(bot, ana):
    ana.send_file("big.pgn", b"x", size=27_000_000)
    (update,) = await bot.get_updates()
    with pytest.raises(BadRequest, match="too big"):
        await update.message.document.get_file()


async def test_a_person_reads_each_message_once_as_displayed(bot, ana):
    await bot.send_chat_action(7, "typing")
    await bot.send_message(7, "<b>1</b> &lt; 2 &amp;lt; &nbsp;", "HTML", reply_to_message_id=ana.say("hola"))
    await bot.send_message(7, "1850")
    await bot.send_document(7, b"id;elo", filename="año 1.csv", caption="<i>Lista</i>", parse_mode="HTML")
    await bot.send_photo(7, b"chart")
    text, number, document, photo = [await ana.next_message() for _ in range(4)]
    assert (text.text, number.text) == ("1 < 2 &lt; &nbsp;", "1850")
    assert (document.text, document.html) == ("Lista", "<i>Lista</i>")
    assert (document.file_name, document.file_data, photo.file_data) == ("año 1.csv", b"id;elo", b"chart")
    with pytest.raises(TimeoutError):
        await ana.next_message(seconds=0.01)


async def test_everyone_in_a_group_reads_the_answer(telegram, bot, ana):
    members = [telegram.person(7, "Ana", group=-100), telegram.person(8, "Luis", group=-100)]
    members[0].say("/elo")
    (update,) = await bot.get_updates()
    await update.message.reply_text("1850")
    assert [(await member.next_message()).text for member in members] == ["1850", "1850"]
    assert ana.received == []


async def test_a_button_is_pressed_answered_and_removed(bot, ana):
    await bot.send_message(7, "¿Enviar?", reply_markup=keyboard("send:1"))
    question = await ana.next_message()
    ana.press(question, "Sí")
    query = (await bot.get_updates())[0].callback_query
    await query.answer("Listo")
    await query.edit_message_reply_markup()
    assert (query.data, await ana.next_button_answer()) == ("send:1", "Listo")
    assert ana.current(question).buttons == {}
    await query.edit_message_text("Enviado")
    assert (await ana.next_message()).text == "Enviado"
    with pytest.raises(BadRequest, match="not modified"):
        await query.edit_message_text("Enviado")


async def test_an_inline_query_gets_its_results(bot, ana):
    ana.ask_inline("rojas")
    (update,) = await bot.get_updates()
    await update.inline_query.answer([InlineQueryResultArticle("1", "Ana", InputTextMessageContent("1850"))])
    assert [result["title"] for result in await ana.next_inline_answer()] == ["Ana"]


async def test_menus_are_kept_by_scope(telegram, bot):
    await bot.set_my_commands([("elo", "Su Elo")])
    await bot.set_my_commands([("pendientes", "Casos")], scope=BotCommandScopeChat(7))
    assert telegram.commands == {"default": {"elo": "Su Elo"}, "chat:7": {"pendientes": "Casos"}}
    await bot.delete_my_commands(scope=BotCommandScopeChat(7))
    assert list(telegram.commands) == ["default"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("x" * 4097, "too long"),
        ("<b> </b>", "empty"),
        ("a<br>b", 'start tag "br" at byte offset 1'),
        ("ñ < 2", 'start tag "" at byte offset 3'),
        ("<b>a", "find end tag"),
        ("<b><i>a</b></i>", "(?i)unmatched end tag"),
        ("a</b>", "(?i)unexpected end tag"),
    ],
    ids=lambda value: value[:20],
)
async def test_text_that_telegram_refuses_is_not_delivered(bot, ana, text, error):
    with pytest.raises(BadRequest, match=error):
        await bot.send_message(7, text, "HTML")
    assert ana.received == []


async def test_limits_are_inclusive_and_leave_tags_out(bot, ana):
    await bot.send_message(7, f"<b>{'ñ' * 4096}</b>", "HTML", reply_markup=keyboard("x" * 64))
    await bot.send_document(7, b"x", caption="x" * 1024)
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_document(7, b"x", caption="x" * 1025)
    with pytest.raises(BadRequest, match=r"(?i)button_data_invalid"):
        await bot.send_message(7, "x", reply_markup=keyboard("ñ" * 33))


async def test_strangers_blockers_and_wrong_tokens_are_refused(telegram, bot, ana):
    ana.block()
    with pytest.raises(Forbidden):
        await bot.send_message(7, "hola")
    with pytest.raises(BadRequest, match="not found"):
        await bot.send_message(8, "hola")
    with pytest.raises(InvalidToken):
        async with a_bot(telegram, "1:wrong"):
            pass


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
@pytest.mark.parametrize(
    ("status", "error"), [(429, RetryAfter), (409, Conflict), (403, Forbidden), (502, NetworkError)]
)
async def test_a_scripted_failure_passes(telegram, bot, ana, status, error):
    telegram.fail("sendMessage", status, times=2)
    for _ in range(2):
        with pytest.raises(error):
            await bot.send_message(7, "hola")
    await bot.send_message(7, "hola")
    assert len(ana.received) == 1


async def test_a_scripted_failure_reaches_the_waiting_poll(telegram, bot):
    poll = await waiting_poll(bot)
    telegram.fail("getUpdates", 502)
    with pytest.raises(NetworkError):
        await poll
    assert await bot.get_updates() == ()


@needs_spec
async def test_the_spec_check_sees_a_field_that_telegram_does_not_know():
    check = SpecCheck()
    async with TelegramServer(observer=check) as telegram, a_bot(telegram) as bot:
        await bot.get_me(api_kwargs={"colour": "red"})
    assert check.violations == ["getMe.colour: unknown field"]


@needs_spec
def test_the_spec_check_names_wrong_methods_fields_and_types():
    check = SpecCheck()
    check("sendPigeon", {}, True)
    check("getFile", {}, {"file_id": 1, "file_unique_id": "u"})
    check("getUpdates", {"offset": True}, [{}])
    assert check.violations == [
        "sendPigeon: unknown method",
        "getFile.file_id: missing",
        "getFile result.file_id: expected String, found int",
        "getUpdates.offset: expected Integer, found bool",
        "getUpdates result[0].update_id: missing",
    ]

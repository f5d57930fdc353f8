"""Answers to questions, which leave at once and not by the outbox."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from telegram import Bot, InlineQuery, InlineQueryResultArticle, InputTextMessageContent
from telegram.constants import ChatAction, ParseMode
from telegram.error import TelegramError

from bot.chat.lanes import Lanes
from bot.chat.parts import NO_PREVIEW, parts_of, send_parts
from bot.chat.sending import record
from bot.desk import post
from bot.desk.arrivals import ChatMessage
from bot.desk.players.lookup import inline_cards
from bot.desk.questions import NOT_FOR_US, Question, question_in
from bot.desk.rates import Allowance, RateLimit
from bot.desk.work import Desk, Work
from bot.messages.general import FAILED
from bot.messages.render import as_telegram
from bot.messages.reply import Reply, plain

log = logging.getLogger(__name__)

SLOW_AT_A_TIME = 3  # fewer than the threads that read, so that one is always free for a quick question
INLINE_CACHE_SECONDS = 30
TYPING_AFTER_SECONDS, TYPING_EVERY_SECONDS = 0.5, 4  # Telegram shows it for five


class Answerer:
    """Each person in each chat has a lane: their answers keep their order, and a slow one delays nobody else."""

    def __init__(self, desk: Desk, bot: Bot, lanes: Lanes) -> None:
        self._desk, self._bot, self._lanes = desk, bot, lanes
        self._limit = RateLimit()
        self._slow = asyncio.Semaphore(SLOW_AT_A_TIME)

    async def take(self, said: ChatMessage) -> bool:
        """False if it is no question, and must be stored."""
        try:
            is_question, answer = await self._desk.read(partial(self._begin, said=said))
        except Exception:
            log.exception("A message could not be told from a question")
            is_question, answer = said.chat != said.account, None
        if answer:
            self._lanes.add((said.chat, said.account), partial(self._finish, said.chat, answer))
        return is_question

    def _begin(self, work: Work, said: ChatMessage) -> tuple[bool, Reply | Question | None]:
        """A quick question is answered in this same visit to the database."""
        question = question_in(work, said)
        if question is None or question is NOT_FOR_US:
            return question is not None, None
        allowance = self._limit.allow(said.account, said.sent_at)
        if allowance is not Allowance.ALLOWED:
            return True, self._limit.refusal(work.say) if allowance is Allowance.REFUSED else None
        return True, _answer(work, question) if question.quick else question

    async def _finish(self, chat: int, answer: Reply | Question) -> None:
        reply = answer if isinstance(answer, Reply) else await self._work_out(chat, answer)
        if reply is None:
            return
        sent, error = await send_parts(parts_of(self._bot, chat, reply))
        if error:
            await self._desk.write(lambda work: record(work, post.chat(work, chat, reply), sent, error))

    async def _work_out(self, chat: int, question: Question) -> Reply | None:
        typing = asyncio.create_task(self._keep_typing(chat))
        try:
            async with self._slow:
                return await self._desk.read(partial(_answer, question=question))
        finally:
            typing.cancel()

    async def _keep_typing(self, chat: int) -> None:
        await asyncio.sleep(TYPING_AFTER_SECONDS)
        with suppress(TelegramError):
            while True:
                await self._bot.send_chat_action(chat, ChatAction.TYPING)
                await asyncio.sleep(TYPING_EVERY_SECONDS)

    def acknowledge(self, press_id: str) -> None:
        async def stop_the_spinner() -> None:
            with suppress(TelegramError):
                await self._bot.answer_callback_query(press_id)

        self._lanes.add(press_id, stop_the_spinner)

    def take_inline(self, query: InlineQuery) -> None:
        """It comes at every keystroke, so it counts apart from the person's questions."""
        lane = "inline", query.from_user.id
        if self._limit.allow(lane) is Allowance.ALLOWED:
            self._lanes.add(lane, partial(self._answer_inline, query))

    async def _answer_inline(self, query: InlineQuery) -> None:
        cards = await self._desk.read(partial(inline_cards, query=query.query))
        results = [
            InlineQueryResultArticle(
                str(number),
                card.subject,
                InputTextMessageContent(
                    as_telegram(card)[0], ParseMode.HTML, link_preview_options=NO_PREVIEW
                ),
                description=line,
            )
            for number, (line, card) in enumerate(cards)
        ]
        with suppress(TelegramError):  # they have typed on, and the query has lapsed
            await self._bot.answer_inline_query(query.id, results, INLINE_CACHE_SECONDS)


def _answer(work: Work, question: Question) -> Reply | None:
    try:
        return question.answer(work)
    except Exception:
        log.exception("A question could not be answered")
        return plain(work.say(FAILED))

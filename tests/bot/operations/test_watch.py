import asyncio
from datetime import timedelta

import pytest
from telegram.error import InvalidToken

from bot.desk import post
from bot.desk.channels import NEVER
from bot.messages.reply import plain
from bot.operations import watch
from mail.errors import ConsentLapsed, LoginRefused, MailUnavailable
from storage import state
from storage.outbox import Outgoing, Progress
from tests.federation import MARTA, OLGA, OSCAR

LOOPBACK = {"host": "127.0.0.1", "user": "u", "password": "hunter22", "security": "none"}
OLGAS_CHAT = 11


@pytest.fixture
def federation(federation_with):
    made = federation_with(
        imap=LOOPBACK, smtp=LOOPBACK, telegram={"token": "1:sesame", "api_url": "http://127.0.0.1"}
    )
    made.link(OLGA, OLGAS_CHAT)
    return made


def look(federation, clock, *working):
    with federation.at(f"2026-10-05T{clock}").desk.writing() as work:
        for channel in working:
            state.put(work.db, f"caught_up.{channel}", work.now.isoformat())
        watch.watch_channels(work)


def heard(federation, clock, *working):
    look(federation, clock, *working)
    return federation.settle()


def fail(federation, channel, error):
    asyncio.run(watch.note_failure(federation.desk, channel, error))
    return federation.settle()


def test_a_silent_mailbox_is_told_by_telegram_once_and_again_when_back(federation):
    assert heard(federation, "09:10", "mail", "telegram") == []
    assert heard(federation, "09:20", "telegram") == []
    assert "No se puede leer el buzón" in heard(federation, "09:51", "telegram").to(OLGAS_CHAT).text
    assert heard(federation, "11:00", "telegram") == []
    assert "se lee de nuevo" in heard(federation, "11:05", "mail", "telegram").to(OLGAS_CHAT).text
    assert heard(federation, "11:06", "mail", "telegram") == []


def test_telegram_down_is_told_by_mail(federation):
    look(federation, "09:10", "mail")
    assert sorted(heard(federation, "09:41", "mail").recipients) == [OLGA, OSCAR]


def test_a_short_outage_or_a_restart_alarms_nobody(federation):
    assert fail(federation, "imap", MailUnavailable("connection closed")) == []
    assert heard(federation, "09:10", "mail", "telegram") == []
    assert heard(federation, "20:00") == []
    assert heard(federation, "20:01", "mail", "telegram") == []


def test_mail_that_cannot_leave_is_told_by_telegram_alone(federation):
    with federation.desk.writing() as work:
        post.mail(work, MARTA, plain("Hola"))
    look(federation, "09:10", "mail", "telegram")
    sent = heard(federation, "09:41", "mail", "telegram")
    assert (sent.recipients, "No se puede enviar" in sent.to(OLGAS_CHAT).text) == ([MARTA, OLGAS_CHAT], True)
    with federation.desk.reading() as work:
        assert work.db.get(Outgoing, 1).progress == Progress.SENT
    assert "sale de nuevo" in heard(federation, "09:42", "mail", "telegram").to(OLGAS_CHAT).text


def test_lapsed_consent_is_told_at_once_and_once(federation):
    assert "escalafon login" in fail(federation, "imap", ConsentLapsed("invalid_grant")).to(OLGAS_CHAT).text
    assert fail(federation, "imap", MailUnavailable("timeout")) == []
    assert fail(federation.at("2026-10-05T09:30"), "imap", ConsentLapsed("invalid_grant")) == []


def test_an_alarm_repeats_no_secret(federation):
    assert "NO bad ***" in fail(federation, "smtp", LoginRefused("NO bad hunter22")).to(OLGAS_CHAT).text
    assert (
        "token *** rejected"
        in fail(federation, "telegram", InvalidToken("token 1:sesame rejected")).to(OLGA).text
    )


def test_past_24_hours_linked_arbiters_are_asked_to_send_again(federation):
    federation.link(MARTA, 22)
    with federation.desk.writing() as work:
        for previous in (NEVER, work.now - timedelta(hours=23), *[work.now - timedelta(hours=30)] * 2):
            watch.after_telegram_gap(work, previous, work.now)
    sent = federation.settle()
    assert sent.recipients == [22, OLGAS_CHAT, OSCAR]
    assert "4 de octubre de 2026, 03:00 y el domingo 4 de octubre de 2026, 09:00" in sent.to(22).text
    assert "/fechar" in sent.to(OSCAR).text

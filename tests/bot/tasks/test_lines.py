"""The order in which messages are decided and replies leave."""

from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from bot.demo.letters import letter
from bot.desk import arrivals, post
from bot.messages.reply import plain
from bot.operations.restoring import lift_hold, resume_from
from mail.mailbox import Fetched
from storage import inbox, outbox
from storage.database import is_outage
from storage.inbox import Channel
from tests.federation import MARTA, PEDRO


@pytest.fixture
def work(federation):
    with federation.desk.writing() as work:
        yield work


def due(work, channel):
    return [row.reply["subject"] for row in outbox.due(work.db, channel, work.now, 50)]


@pytest.mark.parametrize(
    ("channel", "queue", "one", "other"),
    [(Channel.MAIL, post.mail, MARTA, PEDRO), (Channel.TELEGRAM, post.chat, 41, 43)],
)
def test_a_failing_reply_holds_back_only_its_own_recipient_and_not_for_ever(work, channel, queue, one, other):
    first, *_ = (queue(work, to, plain(text)) for to, text in ((one, "1"), (one, "2"), (other, "3")))
    assert due(work, channel) == ["1", "3"]

    first.attempts, first.next_at = 1, work.now + timedelta(seconds=2)
    assert due(work, channel) == ["3"]

    first.attempts = 10
    assert due(work, channel) == ["2", "3"]


def test_after_a_restore_nothing_is_due_until_the_operator_says(work):
    post.mail(work, MARTA, plain("1"))
    post.chat(work, 41, plain("2"))

    resume_from(work, work.now, {})
    assert due(work, Channel.MAIL) == due(work, Channel.TELEGRAM) == []

    lift_hold(work, drop=False)
    assert due(work, Channel.MAIL) + due(work, Channel.TELEGRAM) == ["1", "2"]


def test_one_senders_backlog_does_not_hide_anothers_message(work):
    for sender in [MARTA] * 30 + [PEDRO]:
        raw = letter(sender)
        arrivals.store_mail(work, Fetched(raw, work.now + timedelta(minutes=1), len(raw), too_large=False))

    next_up = inbox.next_in_line(work.db, looked_at=100, per_sender=2, limit=10)

    assert [message.sender for message in next_up] == [MARTA, MARTA, PEDRO]
    assert [inbox.is_first_in_line(work.db, message) for message in next_up] == [True, False, True]


def test_a_faulty_statement_is_no_outage(work):
    with pytest.raises(OperationalError) as raised:
        work.db.connection().exec_driver_sql("SELECT * FROM nowhere")

    assert not is_outage(raised.value)

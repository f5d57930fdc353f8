from datetime import UTC, datetime
from email import message_from_bytes, policy

import pytest

from mail.incoming import Attachment, read_mail
from mail.outgoing import compose

LONG_ID = f"<{'a' * 120}@example.org>"


def a_reply(**changes):
    fields = {
        "sender": "desk@example.net",
        "sender_name": "Escalafón, FECODAZ",
        "to": ["ana@example.org"],
        "cc": ["sg@example.net"],
        "subject": "Re: Ibagué",
        "text": "Aceptado.\nAño 2026",
        "html": "<p>Aceptado</p>",
        "message_id": "<reply@example.net>",
        "date": datetime(2026, 10, 16, tzinfo=UTC),
    }
    return compose(**fields | changes)


def test_a_reply_is_threaded_automatic_and_seven_bit():
    file = Attachment("Ibagué.trf", "text/plain", b"012 \xf1\n")
    raw = a_reply(references=[LONG_ID, "<first@example.org>"], attachments=[file], headers={"X-Case": "7"})
    message, mail = message_from_bytes(raw), read_mail(raw)
    assert raw.isascii()
    assert b"\n" not in raw.replace(b"\r\n", b"")
    assert (message["In-Reply-To"], message["X-Case"]) == (LONG_ID, "7")
    assert message["References"].split() == ["<first@example.org>", LONG_ID]
    assert (mail.sender_name, mail.subject) == ("Escalafón, FECODAZ", "Re: Ibagué")
    assert (mail.text, mail.attachments, mail.automatic) == ("Aceptado.\nAño 2026", (file,), True)


@pytest.mark.parametrize(
    "text", ["a\r\nBcc: x@example.com", "=?utf-8?q?a=0D=0ABcc:_x?=", 'a" <x@example.com>, "']
)
def test_users_text_stays_text_in_every_header(text):
    raw = a_reply(
        subject=text,
        sender_name=text,
        headers={"X-Name": text},
        references=[text],
        cc=[text],
        attachments=[Attachment(text, text, b"x")],
    )
    message = message_from_bytes(raw, policy=policy.default)
    assert b"\nBcc" not in raw
    assert message["Subject"] == message["X-Name"] == " ".join(text.split())
    assert [address.addr_spec for address in message["From"].addresses] == ["desk@example.net"]
    assert "Cc" not in message


def test_no_line_is_too_long_for_smtp():
    raw = a_reply(subject="x" * 3000, text="y" * 3000, attachments=[Attachment("𝔸" * 300, "", b"x")])
    assert max(map(len, raw.splitlines())) <= 998

import base64
import csv
import random
from datetime import UTC, datetime
from email.message import EmailMessage

import pytest

from mail.incoming import Attachment, looks_like_mail, read_headers, read_mail
from mail.tnef import open_tnef
from mail.verification import is_verified
from tests.mail.builders import a_bounce, a_mail, a_report, a_winmail
from tests.shared import SHARED, needs_shared

SAMPLES = SHARED / "samples" / "mail"


@needs_shared
def test_every_sample_agrees_with_the_manifest():
    rows = list(csv.DictReader((SAMPLES / "manifest.tsv").read_text().splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        raw = (SAMPLES / row["file"]).read_bytes()
        mail = read_mail(raw)
        assert looks_like_mail(raw), row["file"]
        assert "|".join(file.name for file in mail.attachments) == row["attachments"], row["file"]
        assert mail.automatic == read_headers(raw).automatic == (row["automatic"] == "true"), row["file"]


@needs_shared
def test_real_winmail_files_open():
    def inside(name):
        return open_tnef(read_mail((SAMPLES / name).read_bytes()).attachments[0].data)

    files = {file.name: file.data for file in inside("outlook-winmail-with-files.eml")}
    assert files["kitten-playing-with-a-christmas-tree.jpg"].startswith(b"\xff\xd8")
    assert inside("outlook-winmail-no-files.eml") == []


@needs_shared
@pytest.mark.parametrize(
    ("name", "returned"),
    [
        ("bounce-gmail-plain.eml", "<D992C2C3-F175-4C4D-97E2-53A90E4E5BF5@gmail.com>"),
        ("bounce-gmail-report.eml", "<00222222-2222-2222-2222-FF00FFFF0000@example.jp>"),
        ("bounce-office365.eml", "<000000000000.2222.22222222222200000000@NEKO-NYAAN>"),
    ],
)
def test_real_bounces_name_the_returned_mail(name, returned):
    assert read_mail((SAMPLES / name).read_bytes()).bounced_ids == (returned,)


@pytest.mark.parametrize("preamble", [b"", b"\xef\xbb\xbf", b"\r\n"])
def test_a_report_is_read_whole(preamble):
    mail = read_mail(preamble + a_report().as_bytes())
    assert (mail.sender, mail.sender_name) == ("ana@example.org", "Ana Peña")
    assert mail.recipients == ("desk@example.net", "sg@example.net")
    assert (mail.subject, mail.text) == ("Torneo de Ibagué", "tipo: irt")
    assert mail.message_id == "<report@example.org>"
    assert mail.date == datetime(2026, 10, 16, 14, 12, tzinfo=UTC)
    assert mail.attachments == (
        Attachment("logo.png", "image/png", b"PNG", embedded=True),
        Attachment("Ibagué.trf", "text/plain", b"012 Abierto\r\n", embedded=False),
    )


def test_a_comment_after_the_parent_does_not_break_the_thread():
    headers = "In-Reply-To: <c@example.org> (message from Ana <ana@example.org>)\n"
    headers += "References: <a@example.org>\n <b@example.org> <c@example.org>\n"
    references = read_mail(a_mail(headers=headers)).references
    assert references == ("<c@example.org>", "<b@example.org>", "<a@example.org>")


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("Rojas, Ana <ana@example.org>", "ana@example.org"),
        ('"jefe@example.org" <otro@example.com>', "otro@example.com"),
        ("=?utf-8?q?=3Cjefe=40example.org=3E?= <otro@example.com>", "otro@example.com"),
        ("ana@example.org, luis@example.org", ""),
        ("(" * 5000, ""),
    ],
)
def test_the_sender_is_one_address_or_none(written, address):
    assert read_headers(a_mail(sender=written)).sender == address


@pytest.mark.parametrize("date", ["ayer", "16 Oct 2026 09:12:00", "31 Dec 9999 23:59:00 -0500"])
def test_a_date_that_names_no_instant_is_unknown(date):
    assert read_headers(a_mail(headers=f"Date: {date}\n")).date is None


def test_windows_1252_with_no_label_keeps_its_accents():
    mail = read_mail(b"From: a@example.org\r\nSubject: Mu\xf1oz\r\n\r\nJos\xe9")
    assert (mail.subject, mail.text) == ("Muñoz", "José")


@pytest.mark.parametrize(
    ("raw", "automatic"),
    [
        (a_mail(headers="Auto-Submitted: auto-replied\n"), True),
        (a_bounce(), True),
        (a_mail(subject="Respuesta automática: Informe"), True),
        (a_mail(subject="Out of Office"), True),
        (a_mail(headers="List-Id: <ligas.example.org>\n"), True),
        (a_mail(sender="no-reply@example.org"), True),
        (a_mail(headers="Auto-Submitted: no\nX-Auto-Response-Suppress: DR, OOF\n"), False),
        (a_mail(subject="RE: Respuesta automática: Informe"), False),
    ],
)
def test_automatic_mail_is_told_from_a_persons(raw, automatic):
    assert read_mail(raw).automatic is automatic


def test_a_failure_names_our_mail_and_a_delay_does_not():
    assert read_mail(a_bounce("failed")).bounced_ids == ("<reply-1@example.net>",)
    assert read_mail(a_bounce("delayed")).bounced_ids == ()


def forwarded(times):
    message = a_report()
    for _ in range(times):
        outer = EmailMessage()
        outer["From"] = "luis@example.org"
        outer.add_attachment(message)
        message = outer
    return message.as_bytes()


def test_files_are_found_in_forwarded_mails():
    mail = read_mail(forwarded(10))
    assert (mail.sender, mail.text) == ("luis@example.org", "tipo: irt")
    assert [file.name for file in mail.attachments] == ["logo.png", "Ibagué.trf"]


def test_a_mail_attached_in_base64_comes_out_as_a_file():
    inner = a_report().as_bytes()
    encoded = base64.encodebytes(inner).decode()
    raw = a_mail(encoded, kind="message/rfc822", headers="Content-Transfer-Encoding: base64\n")
    assert [file.data for file in read_mail(raw).attachments] == [inner]


def test_past_a_limit_the_headers_are_read_and_the_mail_is_marked():
    many_parts = a_mail("--b\n\nx\n" * 3000, kind="multipart/mixed; boundary=b")
    for raw in (forwarded(25), many_parts):
        mail = read_mail(raw)
        assert mail.unreadable
        assert mail.sender.endswith("@example.org")


@pytest.mark.parametrize("data", [b"", b"012 Abierto", b'[Event "A"]', b"%PDF-1.4", b"Date: hoy\nSubject: x"])
def test_other_files_do_not_look_like_mail(data):
    assert not looks_like_mail(data)


@pytest.mark.parametrize("properties", [b"\0\0\0\0", b"\xff\xff\xff\xff"])
def test_winmail_gives_its_file_even_with_a_damaged_count(properties):
    files = open_tnef(a_winmail(properties=properties))
    assert [(file.name, file.data) for file in files] == [("Ibagué.trf", b"012 Abierto")]


def mutations(original, count):
    chance = random.Random(7)
    pieces = [
        b"\0",
        b"\xff\xff\xff\xff",
        b"\n",
        b"\n\n",
        b"=?",
        b"?=",
        b"*0*=",
        b'"',
        b"(",
        b";",
        b"<![",
        b"",
    ]
    for _ in range(count):
        data = bytearray(original)
        for _ in range(chance.randint(1, 8)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 1, 4, 40])] = chance.choice([*pieces, chance.randbytes(2)])
        yield bytes(data)


@pytest.mark.parametrize("original", [a_report().as_bytes(), a_bounce()], ids=["report", "bounce"])
def test_damaged_mail_gives_storable_text_and_the_same_headers(original):
    for raw in mutations(original, 500):
        mail = read_mail(raw)
        assert mail.sender == read_headers(raw).sender
        text = "".join([mail.subject, mail.text, mail.sender_name, *(file.name for file in mail.attachments)])
        assert b"\0" not in text.encode()
        assert not is_verified(mail, "mx.example.com")


def test_a_damaged_winmail_gives_named_files_or_none():
    for data in mutations(a_winmail(), 500):
        assert all(file.name for file in open_tnef(data))

"""Bytes to a tree of MIME parts, and the decoding of their headers and text.

This builds on `compat32`: `policy.default` loses file names that real clients send, and raises on some
broken headers.
"""

import re
import unicodedata
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesParser
from email.policy import Compat32

MAX_PARTS = 2_000
MAX_DEPTH = 40  # levels of MIME; a mail forwarded as an attachment takes two
MAX_HEADER_BLOCK = 1_000_000
MAX_HEADER = 32_000
MAX_CONTENT_HEADER = 4_000  # the standard library takes quadratic time over parameters

_PREAMBLE = re.compile(rb"(?:\xef\xbb\xbf)?\s*")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_ENCODED_WORD = r"=\?[^?\s]+\?[bBqQ]\?[^?]*\?="
_ENCODED_WORDS = re.compile(rf"{_ENCODED_WORD}(?:\s*{_ENCODED_WORD})*")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Clients put the first four labels on UTF-8 and on Windows-1252 alike. The last two are Python's codecs
# for host names, and take quadratic time.
_IGNORED_CHARSETS = {"us-ascii", "ascii", "iso-8859-1", "utf-8", "punycode", "idna"}


class TooComplex(Exception):
    """The mail is past `MAX_PARTS` or `MAX_DEPTH`."""


class _Lenient(Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        limit = MAX_CONTENT_HEADER if name.lower().startswith("content-") else MAX_HEADER
        text = to_text(value[:limit].encode("utf-8", "surrogateescape"))
        return text.replace("\r", "").replace("\n", "").strip()


def parse(raw: bytes) -> Message:
    """Raises `TooComplex` as soon as a limit is passed."""
    count = 0

    class Part(Message):
        depth = 0

        def attach(self, payload: Message | str) -> None:
            nonlocal count
            count += 1
            if count > MAX_PARTS or self.depth >= MAX_DEPTH:
                raise TooComplex
            if isinstance(payload, Part):
                payload.depth = self.depth + 1
            super().attach(payload)

    return BytesParser(Part, policy=_Lenient()).parsebytes(_without_preamble(raw))


def parse_headers(raw: bytes) -> Message:
    block = _BLANK_LINE.split(_without_preamble(raw[:MAX_HEADER_BLOCK]), maxsplit=1)[0]
    return BytesParser(Message, policy=_Lenient()).parsebytes(block + b"\n\n", headersonly=True)


def _without_preamble(raw: bytes) -> bytes:
    """An editor may have put a byte-order mark or empty lines above a saved mail."""
    preamble = _PREAMBLE.match(raw)
    return raw[preamble.end() :] if preamble else raw


def children(part: Message) -> list[Message]:
    if not part.is_multipart():
        return []
    return [child for child in part.get_payload() if isinstance(child, Message)]


def content(part: Message) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def to_text(data: bytes, charset: str | None = None) -> str:
    declared = charset if charset and charset.lower() not in _IGNORED_CHARSETS else "utf-8"
    for encoding in (declared, "utf-8"):
        with suppress(LookupError, ValueError):
            return data.decode(encoding).encode("utf-8", "replace").decode()
    return data.decode("cp1252", "replace")


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", text).split()))


def header_text(value: str) -> str:
    """A header as a person reads it, with its RFC 2047 words decoded."""
    return one_line(_ENCODED_WORDS.sub(_decode_words, value))


def _decode_words(words: re.Match[str]) -> str:
    try:
        return "".join(
            piece if isinstance(piece, str) else to_text(piece, charset)
            for piece, charset in decode_header(words[0])
        )
    except (HeaderParseError, ValueError):
        return words[0]


def file_name(part: Message) -> str:
    """The name that the sender gave, without folders; empty when there is none."""
    try:
        name = part.get_filename() or ""
    except (TypeError, ValueError):  # contradictory RFC 2231 pieces
        return ""
    return base_name(header_text(name))


def base_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]

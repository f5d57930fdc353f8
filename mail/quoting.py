"""What a person wrote, apart from the history and the signature that their client added."""

import re
from collections.abc import Iterator

from mail.html_text import HREF_MARK

MAX_FORWARDS = 10

_HREF = re.compile(f"{HREF_MARK}[^{HREF_MARK}]*{HREF_MARK}")
_URL = re.compile(rf"https?://[^\s<>\"{HREF_MARK}]+", re.I)
_FORWARD_SUBJECT = re.compile(r"(?:fwd?|rv|reenv)\s*:", re.I)
_FORWARD = re.compile(
    r"-{2,} ?(?:forwarded message|mensaje reenviado) ?-{2,}"
    r"|begin forwarded message:|inicio del mensaje reenviado:",
    re.I,
)
_ORIGINAL = re.compile(r"-{2,} ?(?:original message|mensaje original) ?-{2,}", re.I)
_FIELD = re.compile(
    r"\*?(?:(?P<sender>from|de)|(?P<date>sent|date|enviado(?: el)?|fecha)|(?P<subject>subject|asunto)"
    r"|to|para|cc|reply-to|responder a) ?:",
    re.I,
)
_ATTRIBUTION_START = re.compile(r"(?:El|On|En) .*\d")
_ATTRIBUTION_END = re.compile(r"(?:escribi[oó]|wrote) ?:$")
_TIME_OR_ADDRESS = re.compile(r"\d:\d\d|@")
_RULE = re.compile(r"[_-]{10,}")
_CLIENT_SIGNATURE = re.compile(
    r"(?:(?:enviado desde|enviado de|sent from) (?:mi |my )?"
    r"(?:i(?:phone|pad)|android|samsung|galaxy|huawei|xiaomi|smartphone|celular|tel[eé]fono|dispositivo"
    r"|outlook|yahoo|correo para|mail for)|(?:obtener|get|descargar?) outlook (?:para|for)).{0,120}",
    re.I,
)
_LONGEST_MARKER = 400  # characters; a longer line is prose
_FIELD_LINES = 8


def own_text(body: str, subject: str) -> str:
    """The writer's lines, then those of the message that they forward, if any."""
    forwarding = bool(_FORWARD_SUBJECT.match(subject))
    lines = _own_lines(body.splitlines(), forwarding=forwarding, forwards_left=MAX_FORWARDS)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def links_in(text: str) -> list[str]:
    return [url.rstrip(".,;:!?)]'*") for url in _URL.findall(text)]


def without_hrefs(text: str) -> str:
    return _HREF.sub("", text).replace(HREF_MARK, "")


def _own_lines(lines: list[str], *, forwarding: bool, forwards_left: int) -> Iterator[str]:
    seen = [_as_seen(line) for line in lines]
    in_signature = False
    resume_at = 0
    for index, line in enumerate(lines):
        if index < resume_at:
            continue
        marked = bool(_FORWARD.fullmatch(seen[index].lstrip("> ")))
        # Apple Mail quotes the mark of a forward too; in a reply, a quoted mark is history.
        is_forward = marked and (forwarding or not line.startswith(">"))
        if is_forward or _ORIGINAL.fullmatch(seen[index]) or _starts_fields(seen, index):
            if (is_forward or forwarding) and forwards_left:
                rest = lines[index if _FIELD.match(seen[index]) else index + 1 :]
                yield ""
                yield from _forwarded_lines(rest, forwards_left - 1)
            return
        if length := _attribution_length(seen, index):
            resume_at = index + length
            if not _quotation_follows(seen, resume_at):
                return
        elif line in ("-- ", "--\xa0"):
            in_signature = True
        elif not (in_signature or _is_furniture(seen[index])):
            yield line.rstrip()


def _as_seen(line: str) -> str:
    return " ".join(without_hrefs(line)[:_LONGEST_MARKER].split())


def _is_furniture(line: str) -> bool:
    return line.startswith(">") or bool(_RULE.fullmatch(line) or _CLIENT_SIGNATURE.fullmatch(line))


def _starts_fields(seen: list[str], index: int) -> bool:
    """Outlook puts From, Sent and Subject lines above the earlier message, and quotes nothing."""
    first = _FIELD.match(seen[index])
    if not first or first.lastgroup != "sender":
        return False
    fields = {field.lastgroup for line in seen[index : index + _FIELD_LINES] if (field := _FIELD.match(line))}
    return {"date", "subject"} <= fields


def _attribution_length(seen: list[str], index: int) -> int:
    """How many lines "El 3 oct, Ana escribió:" takes here, since Gmail wraps it; 0 if it is not here."""
    if not _ATTRIBUTION_START.match(seen[index]):
        return 0
    for length in (1, 2, 3):
        lines = seen[index : index + length]
        if not lines[-1] or (length > 1 and _ATTRIBUTION_START.match(lines[-1])):
            break
        joined = " ".join(lines)
        if _ATTRIBUTION_END.search(joined):
            is_real = _TIME_OR_ADDRESS.search(joined) or _quotation_follows(seen, index + length)
            return length if is_real else 0
    return 0


def _quotation_follows(seen: list[str], index: int) -> bool:
    return next(filter(None, seen[index : index + _FIELD_LINES]), "").startswith(">")


def _forwarded_lines(lines: list[str], forwards_left: int) -> Iterator[str]:
    if next(filter(str.strip, lines), "").startswith(">"):
        lines = [line.removeprefix(">").removeprefix(" ") for line in lines]
    start, subject = 0, ""
    for index, line in enumerate(map(_as_seen, lines[: 2 * _FIELD_LINES])):
        if field := _FIELD.match(line):
            start = index + 1
            if field.lastgroup == "subject":
                subject = line[field.end() :].strip("* ")
        elif start and (subject or not line):
            break
    forwarding = bool(_FORWARD_SUBJECT.match(subject))
    return _own_lines(lines[start:], forwarding=forwarding, forwards_left=forwards_left)

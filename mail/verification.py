"""Whether the mailbox's own provider vouches for a mail's From address (RFC 8601)."""

import re
from dataclasses import dataclass

from mail.message import Mail

MICROSOFT = "microsoft"

# Outlook's header starts with a result, or in its newer form with this name.
_MICROSOFT_START = re.compile(r"(?:spf|dkim|dmarc)=|mx\.microsoft\.com(?:\s|$)")
_IDENTITIES = {"dmarc": ("header.from",), "dkim": ("header.d", "header.i"), "spf": ("smtp.mailfrom",)}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')
_HARMLESS = re.compile(r"[\w.@+-]*")


@dataclass(frozen=True)
class _Result:
    method: str
    outcome: str
    domain: str


def is_verified(mail: Mail, authserv_id: str | None) -> bool:
    """True when the topmost header is the provider's and has a pass aligned with From.

    A DMARC failure outweighs any other pass.
    """
    if not (authserv_id and mail.sender and mail.authentication):
        return False
    clauses = [clause.strip() for clause in _bare(mail.authentication).lower().split(";")]
    if not _is_from(clauses[0], authserv_id.strip().lower()):
        return False
    results = [_result(clause) for clause in clauses if clause]
    if any((result.method, result.outcome) == ("dmarc", "fail") for result in results):
        return False
    domain = _domain(mail.sender)
    return any(result.outcome == "pass" and _aligned(result.domain, domain) for result in results)


def _is_from(first_clause: str, authserv_id: str) -> bool:
    if authserv_id == MICROSOFT:
        return bool(_MICROSOFT_START.match(first_clause))
    return first_clause.split()[:1] == [authserv_id]


def _bare(header: str) -> str:
    """The header without comments and quoted text, which the sender can word; empty if unbalanced."""
    kept: list[str] = []
    depth = index = 0
    while index < len(header):
        character, step = header[index], 1
        if character == "\\":
            step = 2
        elif character == '"':
            quoted = _QUOTED.match(header, index)
            if not quoted:
                return ""
            step = len(quoted[0])
            if not depth:
                kept.append(quoted[1] if _HARMLESS.fullmatch(quoted[1]) else "?")
        elif character in "()":
            depth += 1 if character == "(" else -1
            if depth < 0:
                return ""
            kept.append(" ")
        elif not depth:
            kept.append(character)
        index += step
    return "" if depth else "".join(kept)


def _result(clause: str) -> _Result:
    (method, _, outcome), *properties = (word.partition("=") for word in clause.split())
    identities = (
        value for wanted in _IDENTITIES.get(method, ()) for name, _, value in properties if name == wanted
    )
    return _Result(method, outcome, _domain(next(identities, "")))


def _domain(identity: str) -> str:
    return identity.rpartition("@")[2].strip(".>")


def _aligned(proven: str, claimed: str) -> bool:
    """The same domain, or one inside the other. Siblings need the provider's own DMARC pass."""
    shorter, longer = sorted((proven, claimed), key=len)
    return "." in shorter and (longer == shorter or longer.endswith(f".{shorter}"))

import re

_PREFIXES = re.compile(r"^(?:\s*(?:re|rv|fwd?|resp?)\s*:)+", re.IGNORECASE)


def bare_subject(subject: str) -> str:
    """Without what mail programs put before a reply or a forward."""
    return _PREFIXES.sub("", subject).strip()


def is_reply(subject: str) -> bool:
    return bool(re.match(r"\s*(?:re|resp?)\s*:", subject, re.IGNORECASE))

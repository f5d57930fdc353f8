from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from bot.messages.text import Text


class Result(StrEnum):
    OK = "ok"
    WARNING = "warning"  # the desk works, with less than it could do
    FAILED = "failed"


@dataclass(frozen=True)
class Check:
    name: str
    result: Result
    text: Text
    facts: dict[str, Any] = field(default_factory=dict)


def ok(name: str, text: Text, /, **facts: Any) -> Check:
    return Check(name, Result.OK, text, facts)


def warning(name: str, text: Text, /, **facts: Any) -> Check:
    return Check(name, Result.WARNING, text, facts)


def failed(name: str, text: Text, /, **facts: Any) -> Check:
    return Check(name, Result.FAILED, text, facts)

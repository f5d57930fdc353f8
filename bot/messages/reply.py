"""What the desk says, before any channel gives it a shape. All text in it is plain."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

BUTTON_BYTES = 64  # of its command, in Telegram


@dataclass(frozen=True)
class Paragraph:
    text: str
    strong: bool = False
    kind: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True)
class Heading:
    text: str
    kind: Literal["heading"] = "heading"


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]
    kind: Literal["bullets"] = "bullets"


@dataclass(frozen=True)
class Table:
    """`lines` says each row in words, for channels that cannot show columns on a phone."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[str]
    kind: Literal["table"] = "table"


Block = Paragraph | Heading | Bullets | Table


@dataclass(frozen=True)
class Button:
    """Pressing it is the same as typing its command, so it grants nothing to whoever it is forwarded to."""

    label: str
    command: str


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Reply:
    subject: str
    blocks: Sequence[Block]
    buttons: Sequence[Button] = ()
    files: Sequence[File] = ()
    headers: dict[str, str] = field(default_factory=dict)
    # For the command line: all the blocks if some were left to a file, what --json prints, and whether to exit with 0.
    unabridged: Sequence[Block] = ()
    data: dict[str, Any] = field(default_factory=dict)
    ok: bool = True
    as_caption: bool = False  # in Telegram the text goes under its one file, and a PNG shows as a photo


def plain(text: str, *buttons: Button, ok: bool = True) -> Reply:
    """A reply of one paragraph, whose first sentence serves as its subject."""
    return Reply(
        text.split("\n")[0].split(". ")[0], [Paragraph(text)], buttons, data={"message": text}, ok=ok
    )


class Refusal(Exception):
    """A request that cannot be met. Its transaction is undone and the person reads this reply."""

    def __init__(self, text: str, *buttons: Button) -> None:
        super().__init__(text)
        self.reply = plain(text, *buttons, ok=False)

"""A reply as plain text, as the HTML of a mail, or as Telegram messages."""

from collections.abc import Iterator
from html import escape
from urllib.parse import quote

from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Reply, Table

TELEGRAM_CHARACTERS = 4096  # of one message, in UTF-16 units, once its tags are parsed
LONGEST_LINE = TELEGRAM_CHARACTERS // 2  # a character takes two units at most


def _lines(block: Block) -> list[str]:
    match block:
        case Paragraph(text) | Heading(text):
            return text.split("\n")
        case Bullets(items):
            return [f"• {item}" for item in items]
        case Table():
            return list(block.lines)


def _spaced(reply: Reply) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it stands out. A heading and a lead sentence touch what follows them."""
    joined = True
    for block in reply.blocks:
        if not joined:
            yield "", False
        joined = isinstance(block, Heading) or (isinstance(block, Paragraph) and block.strong)
        for line in _lines(block):
            yield line, joined


def as_text(reply: Reply) -> str:
    lines = [line for line, _ in _spaced(reply)]
    if reply.buttons:
        lines += ["", *(f"→ {button.label}: {button.command}" for button in reply.buttons)]
    return "\n".join(lines) + "\n"


def as_telegram(reply: Reply) -> list[str]:
    """HTML messages within Telegram's limit, cut between lines."""
    messages: list[list[str]] = [[]]
    used = 0
    for line, strong in _spaced(reply):
        for start in range(0, len(line) or 1, LONGEST_LINE):
            part = line[start : start + LONGEST_LINE]
            size = len(part.encode("utf-16-le", "replace")) // 2 + 1
            if used + size > TELEGRAM_CHARACTERS:
                messages.append([])
                used = 0
            used += size
            safe = escape(part, quote=False)
            messages[-1].append(f"<b>{safe}</b>" if strong and safe else safe)
    return [text for lines in messages if (text := "\n".join(lines).strip())]


def _html(text: str) -> str:
    return escape(text).replace("\n", "<br>")


def _html_row(tag: str, cells: list[str]) -> str:
    style = "padding:4px 8px 4px 0;border-bottom:1px solid #ddd;text-align:left"
    return "<tr>" + "".join(f'<{tag} style="{style}">{_html(cell)}</{tag}>' for cell in cells) + "</tr>"


def _html_block(block: Block) -> str:
    match block:
        case Paragraph(text, strong=True):
            return f'<p style="font-size:18px;margin:12px 0 4px"><b>{_html(text)}</b></p>'
        case Paragraph(text):
            return f'<p style="margin:4px 0 12px">{_html(text)}</p>'
        case Heading(text):
            return f'<h2 style="font-size:16px;margin:20px 0 4px">{_html(text)}</h2>'
        case Bullets(items):
            points = "".join(f'<li style="margin-bottom:6px">{_html(item)}</li>' for item in items)
            return f'<ul style="margin:4px 0;padding-left:20px">{points}</ul>'
        case Table(headings, rows):
            lines = [_html_row("th", list(headings)), *(_html_row("td", list(row)) for row in rows)]
            return '<table style="border-collapse:collapse;font-size:14px">' + "\n".join(lines) + "</table>"


def _html_button(button: Button, desk_address: str) -> str:
    link = escape(f"mailto:{desk_address}?subject={quote(button.command, safe='')}")
    style = "display:inline-block;margin:4px 8px 4px 0;padding:8px 12px;border:1px solid;border-radius:6px"
    return f'<a href="{link}" style="{style}">{_html(button.label)}</a>'


def as_html(reply: Reply, language: str, desk_address: str) -> str:
    body = [_html_block(block) for block in reply.blocks]
    body += [_html_button(button, desk_address) for button in reply.buttons]
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1"></head>\n'
        '<body style="font:16px/1.4 system-ui,sans-serif;max-width:40em">\n'
        + "\n".join(body)
        + "\n</body></html>\n"
    )

"""An HTML body as the plain text that a mail client would have sent beside it."""

import re
from contextlib import suppress
from html.parser import HTMLParser

# A link's target travels in the text between two of these, so that it is dropped with a quotation.
HREF_MARK = "\x00"

_BLOCKS = {"p", "div", "li", "tr", "table", "pre", "hr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"style", "script", "title"}
_SIGNATURE = re.compile(r"(?:gmail_|moz-|ms-outlook-mobile-)?signature", re.I)
_MAX_QUOTE_LEVEL = 9


def html_to_text(html: str) -> str:
    reader = _Reader()
    # The parser asserts on some broken declarations, and `close` takes quadratic time on open tags.
    with suppress(AssertionError):
        reader.feed(html.replace(HREF_MARK, "") + "<br>")
    reader.end_line()
    return "\n".join(reader.lines)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._line: list[str] = []
        self._quote_level = 0
        self._preformatted = False
        self._skipped_tag = ""
        self._skipped_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if self._skipped_depth:
            self._skipped_depth += tag == self._skipped_tag
        elif tag in _UNSEEN or (tag in ("div", "pre") and _is_signature(values)):
            self._skipped_tag, self._skipped_depth = tag, 1
        elif tag == "br":
            self.end_line(even_if_empty=True)
        elif tag == "a" and values.get("href"):
            self._line.append(HREF_MARK + "".join(values["href"].split()) + HREF_MARK)
        elif tag in ("td", "th"):
            self._line.append(" ")
        elif tag in _BLOCKS:
            self.end_line()
            self._quote_level += tag == "blockquote"
            self._preformatted |= tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= tag == self._skipped_tag
        elif tag in _BLOCKS:
            self.end_line()
            self._quote_level = max(0, self._quote_level - (tag == "blockquote"))
            self._preformatted &= tag != "pre"

    def handle_data(self, data: str) -> None:
        if self._skipped_depth:
            return
        *whole_lines, rest = data.split("\n") if self._preformatted else [data]
        for line in whole_lines:
            self._line.append(line)
            self.end_line(even_if_empty=True)
        self._line.append(rest)

    def end_line(self, *, even_if_empty: bool = False) -> None:
        text = " ".join("".join(self._line).split())
        self._line.clear()
        if text or even_if_empty:
            quote = "> " * min(self._quote_level, _MAX_QUOTE_LEVEL)
            self.lines.append(quote + ("-- " if text == "--" else text))


def _is_signature(attributes: dict[str, str]) -> bool:
    names = [attributes.get("id", ""), *attributes.get("class", "").split()]
    return any(_SIGNATURE.fullmatch(name) for name in names)

"""Finds the games in a PGN's text, and the main line in a game's, without playing a move."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from core.formats.defects import Defect, DefectCode, defect

DEEPEST_VARIATION = 50

USUAL_TAGS = "(?i:Event|Site|Date|Round|White|Black|Result)"
TAG = (
    r'\[[ \t]*(?:(?P<name>[A-Za-z]\w{0,60})[ \t]*"(?P<value>[^\n]{0,500}?)"[ \t]*\]'
    rf"""|(?P<loose_name>[A-Za-z]\w{{0,60}}(?=[ \t]*["“”'])|{USUAL_TAGS}\b)"""
    r"(?P<loose_value>[^\n\]]*)(?P<closed>\])?)"
)
TAG_OR_COMMENT = re.compile(rf"{TAG}|\{{[^{{}}]*\}}|;[^\n]*")
RESULT = r"1 ?[-–—:] ?0(?![-\d])|0 ?[-–—:] ?1(?!\d)|(?:1/2|½|0[.,]5) ?[-–—:] ?(?:1/2|½|0[.,]5)|1/2|\*"
STRUCTURE = re.compile(
    rf"(?=[{{;%e()01½*])(?:(?P<aside>\{{[^}}]*\}}?|;[^\n]*|^%[^\n]*|e\. ?p\b\.?)|[()]|(?P<result>{RESULT}))",
    re.MULTILINE,
)


@dataclass(slots=True)
class Section:
    """A run of tags, named in lower case, and the text up to the next run."""

    start: int
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    defects: list[Defect] = field(default_factory=list)
    body: str = ""
    body_line: int = 0


@dataclass(frozen=True, slots=True)
class Stretch:
    """Text up to a result, with comments and variations blanked out. Its lines keep their places."""

    text: str
    line: int
    result: str | None
    defects: tuple[Defect, ...] = ()

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


def sections(text: str, first_line: int) -> Iterator[Section]:
    """The first section has no tags: it is whatever comes before them."""
    section = Section(0, first_line)
    line, tags_end, scanned, has_body = first_line, 0, 0, False
    for found in TAG_OR_COMMENT.finditer(text):
        start = found.start()
        has_body = has_body or bool(text[scanned:start].strip())
        scanned = found.end()
        if not (name := (found["name"] or found["loose_name"] or "").lower()):
            continue
        tag_line = line + text.count("\n", tags_end, start)
        if has_body or not section.tags or _begins_game(name, section, tag_line - line):
            section.body, section.body_line = text[tags_end:start], line
            yield section
            section = Section(start, tag_line)
        section.tags[name] = _tag_value(found)
        if found["loose_name"] and not found["closed"]:
            section.defects.append(defect(DefectCode.PGN_TAG, tag_line, found=found[0]))
        line, tags_end, has_body = tag_line, scanned, False
    section.body, section.body_line = text[tags_end:], line
    yield section


def _begins_game(name: str, section: Section, lines_down: int) -> bool:
    """A repeated tag after a game with no text at all. Some programs just write a tag twice."""
    return name in section.tags and (name == "event" or lines_down > 1)


def _tag_value(found: re.Match[str]) -> str:
    value = found["value"] if found["name"] else found["loose_value"].strip(" \t\"“”'")
    return (re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value).strip()


def stretches(body: str, line: int) -> Iterator[Stretch]:
    """The body cut after each result that stands outside comments and variations."""
    kept: list[str] = []
    defects: list[Defect] = []
    depth = position = lines = opened = 0
    for found in STRUCTURE.finditer(body):
        before, mark, position = body[position : found.start()], found[0], found.end()
        kept.append(_blank(before) if depth else before)
        lines += before.count("\n")
        if found["aside"]:
            if mark[0] == "{" and mark[-1] != "}":
                defects.append(defect(DefectCode.PGN_OPEN_COMMENT, line + lines))
            kept.append(_blank(mark))
            lines += mark.count("\n")
        elif mark == "(":
            opened = opened if depth else line + lines
            depth += 1
            if depth == DEEPEST_VARIATION + 1 and not defects:
                defects.append(defect(DefectCode.PGN_TOO_DEEP, line + lines, limit=DEEPEST_VARIATION))
        elif mark == ")":
            if not depth and not defects:
                defects.append(defect(DefectCode.PGN_OPEN_VARIATION, line + lines))
            depth = max(0, depth - 1)
        elif not depth:
            yield Stretch(" ".join(kept), line, mark, tuple(defects))
            kept, defects, line, lines = [], [], line + lines, 0
    if depth:
        defects.append(defect(DefectCode.PGN_OPEN_VARIATION, opened))
    else:
        kept.append(body[position:])
    yield Stretch(" ".join(kept), line, None, tuple(defects))


def _blank(text: str) -> str:
    return "\n" * text.count("\n")

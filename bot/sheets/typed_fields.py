"""`key: value` lines, whose keys are spelled as a spreadsheet's headings may be."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.sheets.header import heading_key
from bot.sheets.table import tidy

LONGEST_LINE = 1_000
MOST_LINES = 300
MOST_WORDS_IN_A_KEY = 4
AROUND = " *_,;.|•–-"


@dataclass(frozen=True)
class Field:
    key: str
    heading: str  # as typed
    value: str


@dataclass(frozen=True)
class Typed:
    lead: str  # what the first line says before its first key
    fields: Sequence[Field]
    unused: Sequence[str]  # lines with a key of their own


def read_fields(text: str, headings: Mapping[str, Sequence[str]]) -> Typed:
    """The first line may open with anything. Any other must open with a key: "hora de inicio" is not "inicio"."""
    keys = {heading_key(heading): key for key, spellings in headings.items() for heading in spellings}
    lead, fields, unused = "", list[Field](), list[str]()
    for number, raw in enumerate(text.split("\n")[:MOST_LINES]):
        line = tidy(raw[:LONGEST_LINE])
        found = list(_keys_in(line, keys))
        before = line[: found[0][1] if found else None].strip(AROUND)
        if number == 0:
            lead = before
        elif heading_key(before):
            unused += [line] if re.search(r":\s*\S", line) else []
            continue
        for (key, start, colon), following in pairwise([*found, (None, len(line), 0)]):
            if key and (value := line[colon + 1 : following[1]].strip(AROUND)):
                fields.append(Field(key, line[start:colon].strip(AROUND), value))
    return Typed(lead, fields, unused)


def _keys_in(line: str, keys: Mapping[str, str]) -> Iterator[tuple[str, int, int]]:
    """Each key, where its heading starts and where its colon is. The longest heading wins."""
    after = 0
    for colon in re.finditer("[:=]", line):
        starts = [after + word.start() for word in re.finditer(r"[^\W_]+", line[after : colon.start()])]
        for start in starts[-MOST_WORDS_IN_A_KEY:]:
            if key := keys.get(heading_key(line[start : colon.start()])):
                yield key, start, colon.start()
                break
        after = colon.end()

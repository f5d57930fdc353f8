"""The file that an import expects, with fictional rows to overwrite."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.messages.text import Language
from bot.sheets.columns import Column
from bot.sheets.writing import Value


def template(columns: Sequence[Column], language: Language) -> tuple[list[str], list[list[Value]]]:
    shown = [column for column in columns if column.examples]
    headings = [column.headings[0 if language == "es" else 1] for column in shown]
    return headings, [list(row) for row in zip_longest(*(column.examples for column in shown))]

"""A published list as a file."""

import json
from collections.abc import Iterator
from operator import attrgetter
from typing import Any, Literal

from bot.desk.ratings import ListView, ratings_of
from bot.desk.work import Work
from bot.messages.published import COLUMNS, EVENT_LINE, EVENTS_RATED, NOTES
from bot.messages.reply import File
from bot.messages.text import Voice
from bot.publish.fide_layout import write_fide_list
from bot.publish.links import list_slug
from bot.sheets.writing import write_csv, write_xlsx
from storage.lists import RatingList

Format = Literal["csv", "xlsx", "fide", "json"]
SUFFIXES: dict[Format, str] = {"csv": "csv", "xlsx": "xlsx", "fide": "txt", "json": "json"}
FORMATS = tuple(SUFFIXES)


def list_file(work: Work, rating_list: RatingList, format: Format, view: ListView | None = None) -> File:
    view = view or ratings_of(work.settings).list_view(work, rating_list.id)
    name = f"elo-{list_slug(rating_list)}.{SUFFIXES[format]}"
    return File(name, list_bytes(work.say, rating_list, view, format))


def list_bytes(say: Voice, rating_list: RatingList, view: ListView, format: Format) -> bytes:
    headings = [*map(say, COLUMNS.values()), *(heading for _, heading in view.extra_columns)]
    match format:
        case "csv":
            return write_csv(headings, _cells(view), say.language)
        case "xlsx":
            return write_xlsx(headings, _cells(view), rating_list.name, _notes(say, view))
        case "fide":
            return write_fide_list(view.rows)
        case "json":
            return as_json(list_data(rating_list, view))


def _notes(say: Voice, view: ListView) -> list[str]:
    events = [say(EVENT_LINE, **vars(event)) for event in view.events]
    return [say(NOTES), *view.notes, *([say(EVENTS_RATED), *events] if events else [])]


def list_summary(rating_list: RatingList) -> dict[str, Any]:
    return {
        "list": rating_list.name,
        "kind": rating_list.kind,
        "published_at": rating_list.published_at.isoformat(timespec="seconds"),
        "in_force_from": rating_list.in_force_from,
    }


def list_data(rating_list: RatingList, view: ListView) -> dict[str, Any]:
    keys = [*COLUMNS, *(key for key, _ in view.extra_columns)]
    return list_summary(rating_list) | {
        "notes": list(view.notes),
        "events": [vars(event) for event in view.events],
        "players": [dict(zip(keys, cells, strict=True)) for cells in _cells(view)],
    }


def _cells(view: ListView) -> Iterator[tuple[str | int | None, ...]]:
    common = attrgetter(*COLUMNS)
    return (common(row) + row.extra for row in view.rows)


def as_json(data: object) -> bytes:
    """Takes dates, and the dataclasses of `bot.desk.ratings`, which hold only what may be public."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=_plain).encode()


def _plain(value: object) -> object:
    return vars(value) if hasattr(value, "__dataclass_fields__") else str(value)

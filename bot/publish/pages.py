"""The files that show one player, one event or one list."""

from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.desk.ratings import EventSummary, EventView, ListRow, ListView, Profile
from bot.messages import published
from bot.messages import site as texts
from bot.publish import chart_layout
from bot.publish.crosstable import crosstable_of
from bot.publish.cursor import digest, release
from bot.publish.files import SUFFIXES, as_json, list_summary
from bot.publish.folder import Files
from bot.publish.links import event_path, list_path, player_path, slug
from bot.publish.pgn import pgn_of
from bot.settings import Settings
from storage.lists import ListKind, RatingList
from storage.players import Player

ASSETS = Path(__file__).with_name("assets")
ROWS_IN_PAGE = 30  # seen while the rest is on its way
PUBLIC_FIELDS = ("id", "name", "title", "sex", "liga", "fide_id")
CODED_COLUMNS = ("category", "sex", "title", "liga")


def points(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def _coded(values: Iterable[str | None]) -> dict[str, object]:
    words: dict[str, int] = {}
    codes = [words.setdefault(value or "", len(words)) for value in values]
    return {"words": list(words), "codes": codes}


def _extra(view: ListView, row: ListRow) -> str:
    cells = zip(view.extra_columns, row.extra, strict=True)
    return " · ".join(f"{heading}: {value}" for (_, heading), value in cells if value)


class Pages:
    def __init__(self, settings: Settings, without_page: Container[str]) -> None:
        self._say = say = settings.voice
        self._without_page = without_page
        labels = published.COLUMNS | texts.LABELS | {"chart": published.CHART, "now": published.LIVE}
        self._labels = {key: say(text) for key, text in labels.items()}
        self._templates = Environment(
            loader=PackageLoader("bot.publish"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            t=self._labels,
            language=say.language,
            site_title=settings.site.title or say(texts.TITLES[settings.rulebook]),
            release=release(),
            box=chart_layout,
            suffixes=SUFFIXES,
            player_path=player_path,
            event_path=event_path,
            list_path=list_path,
            has_page=self._has_page,
            list_title=self._list_title,
            list_day=self._list_day,
            period=self._period,
        )
        self._templates.filters.update(
            points=points,
            date=cache(lambda day: say(texts.DATE, day=day)),
            players=lambda count: say(texts.PLAYER_COUNT, count=count),
            change=cache(partial(say.format_field, format_spec="change")),
            hundredths=cache(partial(say.format_field, format_spec="hundredths")),
        )

    def assets(self) -> Files:
        return {f"assets/{path.name}": path.read_bytes() for path in ASSETS.iterdir()}

    def player(self, player: Player, profile: Profile) -> Files:
        who = {field: getattr(player, field) for field in PUBLIC_FIELDS}
        card, history, calculations = profile.card, profile.history, profile.calculations
        chart = chart_layout.lay_out(history, self._labels["now"]) if history else None
        data = card.data | who | {"rating": card.rating, "live": card.live}
        data |= {"history": history, "calculations": calculations}
        return self._page("player", player_path(player.id), data, who=who, profile=profile, chart=chart)

    def event(self, event: EventView) -> Files:
        key, pgn = event.summary.key, pgn_of([event])
        data = vars(event.summary) | {"rows": event.rows, "games": event.games}
        values = {"event": event, "table": crosstable_of(event), "has_pgn": bool(pgn)}
        return {event_path(key, "pgn"): pgn or None, **self._page("event", event_path(key), data, **values)}

    def no_event(self, key: str) -> Files:
        return dict.fromkeys(event_path(key, suffix) for suffix in ("html", "json", "pgn"))

    def no_player(self, id: str) -> Files:
        return dict.fromkeys(player_path(id, suffix) for suffix in ("html", "json"))

    def events(self, events: Sequence[EventSummary]) -> Files:
        newest_first = sorted(events, key=lambda event: event.start, reverse=True)
        years = [(year, list(group)) for year, group in groupby(newest_first, lambda event: event.start.year)]
        return self._page("events", "events.html", {"events": events}, years=years)

    def lists(self, lists: Sequence[RatingList]) -> Files:
        data = [list_summary(each) | {"file": list_path(each, "json")} for each in lists]
        return self._page("lists", "lists.html", {"lists": data}, lists=lists)

    def rating_list(
        self,
        rating_list: RatingList,
        view: ListView,
        paths: Mapping[str, RatingList | None],
        rated_events: Container[str],
    ) -> Files:
        """At each path, with the newer list that it should announce there."""
        script = b"showList(" + as_json(self._columns(view)) + b")"
        files = {list_path(rating_list, "js"): script}
        for path, newer in paths.items():
            files[path] = self._render(
                "list",
                path,
                json_path=list_path(rating_list, "json"),
                list=rating_list,
                view=view,
                first_rows=view.rows[:ROWS_IN_PAGE],
                edition=digest(script),
                newer=newer,
                rated_events=rated_events,
            )
        return files

    def no_list(self) -> Files:
        return {"index.html": self._render("no_list", "index.html", json_path="lists.json")}

    def _columns(self, view: ListView) -> dict[str, object]:
        """By column, with repeated words as numbers: small to fetch and quick to parse."""
        rows = view.rows
        plain = ("rank", "id", "name", "rating", "games", "change", "fide_id")
        columns: dict[str, object] = {key: [getattr(row, key) for row in rows] for key in plain}
        for key in CODED_COLUMNS:
            columns[key] = _coded(getattr(row, key) for row in rows)
        columns["extra"] = _coded(_extra(view, row) for row in rows)
        pages = {row.id: slug(row.id) if self._has_page(row.id) else None for row in rows}
        return columns | {"odd_pages": [(id, page) for id, page in pages.items() if page != id]}

    def _page(self, template: str, path: str, data: object, **values: object) -> Files:
        json_path = path.removesuffix("html") + "json"
        return {json_path: as_json(data), path: self._render(template, path, json_path=json_path, **values)}

    def _render(self, template: str, path: str, **values: object) -> bytes:
        page = self._templates.get_template(f"{template}.html")
        return page.render(root="../" * path.count("/"), path=path, **values).encode()

    def _has_page(self, player_id: str | None) -> bool:
        return player_id is not None and player_id not in self._without_page

    def _list_title(self, rating_list: RatingList) -> str:
        return self._say(texts.LIST_TITLES[rating_list.kind], name=rating_list.name)

    def _list_day(self, rating_list: RatingList) -> str:
        if rating_list.kind == ListKind.PROVISIONAL:
            return self._say(texts.PUBLISHED_ON, day=rating_list.published_at)
        return self._say(texts.IN_FORCE_FROM, day=rating_list.in_force_from)

    def _period(self, start: date, end: date | None) -> str:
        if end is None:
            return self._say(texts.SINCE, start=start)
        if start == end:
            return self._say(texts.DATE, day=start)
        same_month = start.replace(day=1) == end.replace(day=1)
        return self._say(texts.DAYS if same_month else texts.PERIOD, start=start, day=start.day, end=end)

"""Brings the public site up to date with the news."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from bot.desk.ratings import EventView, ListView, ratings_of
from bot.desk.work import Desk, Work
from bot.messages import site as texts
from bot.messages.operations import SITE_WAITS
from bot.messages.reply import Refusal
from bot.publish.cursor import CURSOR, current_cursor, saved_cursor, site_folder
from bot.publish.files import SUFFIXES, list_bytes
from bot.publish.folder import Folder, ForeignFile, opened_folder
from bot.publish.links import list_path
from bot.publish.pages import Pages
from storage import lists, news, outbox, players, published, publishing
from storage.columns import batches
from storage.lists import ListKind, RatingList
from storage.news import News, Topic

PLAYERS_AT_A_TIME = 1_000

Progress = Callable[[int, int], object]  # players' pages done, and in all


@dataclass(frozen=True)
class Update:
    folder: Path
    written: int
    removed: int


def update_site(
    desk: Desk,
    out: Path | None = None,
    *,
    everything: bool = False,
    progress: Progress = lambda done, total: None,
    now: datetime | None = None,
) -> Update:
    """Never writes to the database. Raises Refusal when the folder will not do, or after a restore."""
    with desk.reading() as work:
        if outbox.is_held(work.db):
            raise Refusal(desk.say(SITE_WAITS))
    root = out or site_folder(desk.settings)
    if desk.settings.data.resolve().is_relative_to(root.resolve()):
        raise Refusal(desk.say(texts.HOLDS_DATA, folder=root))
    try:
        with opened_folder(root) as folder:
            _Builder(desk, folder, now or datetime.now(UTC), progress).catch_up(everything)
    except ForeignFile as error:
        raise Refusal(desk.say(texts.FOREIGN_FILE, file=error)) from error
    except (OSError, sqlite3.Error) as error:
        raise Refusal(desk.say(texts.CANNOT_WRITE, folder=root, cause=error)) from error
    return Update(root, folder.written, folder.removed)


class _Builder:
    """It reads in short transactions. What changes meanwhile is news past its cursor, for the next run."""

    def __init__(self, desk: Desk, folder: Folder, now: datetime, progress: Progress) -> None:
        self._desk, self._folder, self._now, self._progress = desk, folder, now, progress
        self._ratings = ratings_of(desk.settings)
        self._saved = saved_cursor(folder.root)
        with self._reading() as work:
            self._cursor = current_cursor(work)
            self._is_same_desk = self._saved.belongs_to(work.db)
            self._news = news.after(work.db, self._saved.news_id)
            self._without_page = published.players_without_page(work.db)
            self._events = self._ratings.events(work)
        self._pages = Pages(desk.settings, self._without_page)

    @contextmanager
    def _reading(self) -> Iterator[Work]:
        with self._desk.reading() as work:
            yield replace(work, now=self._now)

    def catch_up(self, everything: bool) -> None:
        afresh = everything or self._saved.design != self._cursor.design
        new_season = self._saved.season != self._cursor.season
        if afresh or new_season or not self._is_same_desk or self._about(Topic.LIST):
            self._write_everything(afresh)
        elif self._news:
            self._follow_news()
        # Last, so that a run that is cut short is done again.
        self._folder.replace(CURSOR, self._cursor.as_bytes())

    def _about(self, topic: Topic) -> list[News]:
        return [item for item in self._news if item.topic == topic]

    def _write_everything(self, afresh: bool) -> None:
        self._folder.put(self._pages.assets())
        self._write_lists(afresh)
        for event in self._events:
            self._write_event(event.key, self._event(event.key))
        self._folder.put(self._pages.events(self._events))
        with self._reading() as work:
            ids = published.players_with_page(work.db)
        self._write_players([*self._without_page, *ids])
        self._folder.remove_the_rest()

    def _follow_news(self) -> None:
        edited = {id for item in self._about(Topic.PLAYERS) for id in item.players}
        with self._reading() as work:
            found = players.by_ids(work.db, edited)
            edited |= {players.surviving(work.db, player).id for player in found.values()}
        touched = edited | {id for item in self._about(Topic.EVENT) for id in item.players}
        keys = {item.key for item in self._about(Topic.EVENT)}
        unlisted = {event.key for event in self._events if event.list_name is None}
        # Their names and links are on the pages of their events and of their opponents.
        for key in (keys | {event.key for event in self._events}) if edited else keys:
            event = self._event(key)
            entrants = {row.player_id for row in event.rows if row.player_id} if event else set()
            if key in keys or entrants & edited:
                self._write_event(key, event)
                touched |= entrants
        self._folder.put(self._pages.events(self._events))
        # A rulebook may rate a period's games together, so that one result moves its player's other events.
        for key in (self._write_players(sorted(touched)) & unlisted) - keys:
            self._write_event(key, self._event(key))
        if edited or keys - unlisted:
            self._write_lists(afresh=False)

    def _event(self, key: str) -> EventView | None:
        with self._reading() as work:
            return self._ratings.event(work, key)

    def _write_event(self, key: str, event: EventView | None) -> None:
        self._folder.put(self._pages.event(event) if event else self._pages.no_event(key))

    def _write_players(self, ids: Sequence[str]) -> set[str]:
        """Gives the keys of the events that they played."""
        played: set[str] = set()
        for number, batch in enumerate(batches(ids, PLAYERS_AT_A_TIME)):
            self._progress(number * PLAYERS_AT_A_TIME, len(ids))
            with self._reading() as work:
                found = players.by_ids(work.db, (id for id in batch if id not in self._without_page))
                profiles = list(self._ratings.profiles(work, list(found.values())))
            pages = [self._pages.no_player(id) for id in batch if id not in found]
            pages += map(self._pages.player, found.values(), profiles)
            self._folder.put({path: data for files in pages for path, data in files.items()})
            played.update(each.event for profile in profiles for each in profile.calculations)
        return played

    def _write_lists(self, afresh: bool) -> None:
        with self._reading() as work:
            by_path = {list_path(each): each for each in lists.every(work.db)}
            front, skipped = lists.latest(work.db), publishing.skipped_through(work.db)
        newest_first = sorted(by_path.values(), key=lambda each: each.id, reverse=True)
        keys = {event.key for event in self._events}
        for rating_list in newest_first:
            with self._reading() as work:
                view = self._ratings.list_view(work, rating_list.id)
            paths: dict[str, RatingList | None] = {list_path(rating_list): None}
            if front and front.id == rating_list.id:
                newest = newest_first[0]
                is_coming = newest.kind == ListKind.PROVISIONAL and newest.name > skipped
                paths["index.html"] = newest if is_coming else None
            self._write_downloads(rating_list, view, afresh)
            self._folder.put(self._pages.rating_list(rating_list, view, paths, keys))
        if front is None:
            self._folder.put(self._pages.no_list())
        self._folder.put(self._pages.lists(newest_first))

    def _write_downloads(self, rating_list: RatingList, view: ListView, afresh: bool) -> None:
        """The JSON holds all that the others do and is written last, so while it stands they stand."""
        say, folder = self._desk.say, self._folder
        paths = {format: list_path(rating_list, suffix) for format, suffix in SUFFIXES.items()}
        json_path, data = paths.pop("json"), list_bytes(say, rating_list, view, "json")
        if afresh or not (folder.holds(json_path, data) and folder.keep(paths.values())):
            folder.put({path: list_bytes(say, rating_list, view, format) for format, path in paths.items()})
        folder.put({json_path: data})

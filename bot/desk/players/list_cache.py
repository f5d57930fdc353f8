"""What takes seconds to make from a large list is made once, and again when the list or one of its players changes."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from bot.desk.apart import apart
from bot.desk.work import Desk, Work
from bot.messages import ratings as texts
from bot.messages.reply import Refusal
from storage import follows, lists
from storage.lists import RatingList
from storage.news import Topic

T = TypeVar("T")

MADE_APART_FROM = 20_000  # players; a shorter list is done before a new process would be ready


def newest_list(work: Work) -> RatingList:
    """Leaving aside provisional ones."""
    if (newest := lists.latest(work.db)) is None:
        raise Refusal(work.say(texts.NO_LIST))
    return newest


def _made(make: Callable[[Work, RatingList], T], list_id: int, now: datetime, desk: Desk) -> T:
    with desk.reading() as work:
        return make(replace(work, now=now), work.db.get_one(RatingList, list_id))


@dataclass
class ListCache(Generic[T]):
    """It keeps the last list asked for. The stamp is read from the database, so any process's change counts."""

    make: Callable[[Work, RatingList], T]
    _kept: WeakKeyDictionary[Desk, tuple[object, T]] = field(default_factory=WeakKeyDictionary)
    _turn: threading.Lock = field(default_factory=threading.Lock)

    def get(self, work: Work, rating_list: RatingList) -> T:
        stamp = (
            rating_list.id,
            rating_list.published_at,
            lists.last_revision(work.db, rating_list.id),
            follows.last_news(work.db, Topic.LIST, Topic.PLAYERS),
        )
        with self._turn:
            kept = self._kept.get(work.desk)
            if kept is None or kept[0] != stamp:
                kept = self._kept[work.desk] = stamp, self._make(work, rating_list)
            return kept[1]

    def _make(self, work: Work, rating_list: RatingList) -> T:
        if lists.size(work.db, rating_list.id) < MADE_APART_FROM:
            return self.make(work, rating_list)
        return apart(work.settings, partial(_made, self.make, rating_list.id, work.now))

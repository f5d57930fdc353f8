"""Where each thing lives on the site."""

import re

from bot.settings import Settings
from storage.lists import ListKind, RatingList

UNSAFE_IN_PATH = re.compile(r"[^A-Za-z0-9-]")


def slug(key: str) -> str:
    """One harmless piece of a path or a URL, and a different one for each key."""
    return UNSAFE_IN_PATH.sub(lambda found: f"_{ord(found[0]):x}_", key)


def player_path(id: str, suffix: str = "html") -> str:
    return f"players/{slug(id)}.{suffix}"


def event_path(key: str, suffix: str = "html") -> str:
    return f"events/{slug(key)}.{suffix}"


def list_slug(rating_list: RatingList) -> str:
    return slug(rating_list.name) + ("-provisional" if rating_list.kind == ListKind.PROVISIONAL else "")


def list_path(rating_list: RatingList, suffix: str = "html") -> str:
    """An imported list goes by its day, since another list may have its name."""
    is_imported = rating_list.kind == ListKind.IMPORTED
    return f"lists/{rating_list.in_force_from if is_imported else list_slug(rating_list)}.{suffix}"


def _url(settings: Settings, path: str) -> str | None:
    return f"{settings.site.url.rstrip('/')}/{path}" if settings.site.url else None


def player_url(settings: Settings, id: str) -> str | None:
    """A hidden player has no page: do not ask for theirs."""
    return _url(settings, player_path(id))


def event_url(settings: Settings, key: str) -> str | None:
    return _url(settings, event_path(key))

"""How far a site has read the news. It is kept in the site's folder, so each folder has its own."""

import hashlib
import json
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path

from sqlmodel import Session

from bot.desk.work import Work
from bot.publish.folder import OWN
from bot.settings import Settings
from storage import lists, published
from storage.news import News

CURSOR = f"{OWN}/cursor.json"


@dataclass(frozen=True)
class Cursor:
    news_id: int = 0
    news_at: str = ""
    # With no news at all, pages change when a list comes into force, and categories when the year turns.
    season: str = ""
    design: str = ""

    def as_bytes(self) -> bytes:
        return json.dumps(astuple(self)).encode()

    def belongs_to(self, db: Session) -> bool:
        """Not after a backup is restored, which takes news back."""
        return _time_of(db.get(News, self.news_id)) == self.news_at


def site_folder(settings: Settings) -> Path:
    return settings.data / (settings.site.folder or Path("site")).expanduser()


def saved_cursor(root: Path) -> Cursor:
    try:
        return Cursor(*json.loads((root / CURSOR).read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return Cursor()


def current_cursor(work: Work) -> Cursor:
    settings, last = work.settings, published.last_news(work.db)
    in_force = lists.in_force(work.db, work.today)
    season = f"{work.today.year} {in_force and in_force.id}"
    design = f"{release()} {settings.rulebook} {settings.language} {settings.site.title}"
    return Cursor(last.id if last else 0, _time_of(last), season, design)


def is_behind(work: Work) -> bool:
    """A desk to which nothing has happened needs no site."""
    current = current_cursor(work)
    return current.news_id > 0 and current != saved_cursor(site_folder(work.settings))


def _time_of(news: News | None) -> str:
    return str(news.at.timestamp()) if news else ""


@cache
def release() -> str:
    """Changes with the templates, the assets and the code that fills them."""
    here = Path(__file__).parent
    files = sorted(path for kind in ("*.py", "templates/*", "assets/*") for path in here.glob(kind))
    return digest(b"".join(path.read_bytes() for path in files))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]

"""The site's folder, which may hold other people's files too."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

OWN = ".escalafon"  # the builder's records, which name nobody

Files = Mapping[str, bytes | None]  # by path; None for a file that must not exist


class ForeignFile(Exception):
    pass


class Folder:
    """Replaces and removes only what its ledger says that it wrote."""

    def __init__(self, root: Path, ledger: sqlite3.Connection) -> None:
        self.root, self._ledger = root, ledger
        self.written = self.removed = 0
        self._current: set[str] = set()

    def owns(self, path: str) -> bool:
        return self._ledger.execute("SELECT 1 FROM file WHERE path = ?", [path]).fetchone() is not None

    def holds(self, path: str, data: bytes) -> bool:
        try:
            return (self.root / path).read_bytes() == data
        except FileNotFoundError:
            return False

    def keep(self, paths: Iterable[str]) -> bool:
        """Take these as current, and say whether all are there."""
        kept = set(paths)
        self._current |= kept
        return all((self.root / path).exists() for path in kept)

    def put(self, files: Files) -> None:
        """In order. A file that would not change is not touched."""
        wanted = {path: data for path, data in files.items() if data is not None}
        self._remove(path for path in files if path not in wanted)
        changed = {path: data for path, data in wanted.items() if not self.holds(path, data)}
        for path in changed:
            if not self.owns(path) and (self.root / path).exists():
                raise ForeignFile(self.root / path)
        with self._ledger:  # first, so that a crash leaves no file that nobody answers for
            self._ledger.executemany("INSERT OR IGNORE INTO file VALUES (?)", zip(wanted))
        self._current.update(wanted)
        for path, data in changed.items():
            self.replace(path, data)
        self.written += len(changed)

    def replace(self, path: str, data: bytes) -> None:
        draft, target = self.root / OWN / "draft", self.root / path
        draft.write_bytes(data)
        target.parent.mkdir(exist_ok=True)
        draft.replace(target)

    def remove_the_rest(self) -> None:
        """Of its own files, those neither put nor kept since it was opened."""
        paths = [path for (path,) in self._ledger.execute("SELECT path FROM file")]
        self._remove(path for path in paths if path not in self._current)

    def _remove(self, paths: Iterable[str]) -> None:
        own = list(filter(self.owns, paths))
        for path in own:
            (self.root / path).unlink(missing_ok=True)
        with self._ledger:
            self._ledger.executemany("DELETE FROM file WHERE path = ?", zip(own))
        self.removed += len(own)


@contextmanager
def opened_folder(root: Path) -> Iterator[Folder]:
    """Waits for any other builder. The ledger's lock ends with its process, however that ends."""
    (root / OWN).mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(root / OWN / "files.sqlite3", timeout=1)) as ledger:
        while not _lock(ledger):
            pass
        with ledger:
            ledger.execute("PRAGMA locking_mode=EXCLUSIVE")
            ledger.execute("CREATE TABLE IF NOT EXISTS file (path TEXT PRIMARY KEY) WITHOUT ROWID")
        yield Folder(root, ledger)


def _lock(ledger: sqlite3.Connection) -> bool:
    """A second at a time, since Ctrl-C cannot interrupt SQLite's wait."""
    try:
        ledger.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True

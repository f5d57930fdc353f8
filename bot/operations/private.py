"""Files that only their owner may read, and that appear whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL = ".partial-"


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """Empty, with mode 600, in a folder of its own that also takes whatever SQLite puts beside it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as scratch:
        file = Path(scratch, "file")
        file.touch(mode=0o600)
        yield file


@contextmanager
def private_file(target: Path) -> Iterator[Path]:
    """The file to write. It takes the target's place if the block ends well."""
    with scratch_file(target.parent) as file:
        yield file
        with file.open("rb+") as written:
            os.fsync(written.fileno())
        file.replace(target)

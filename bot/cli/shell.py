"""What every subcommand shares: settings, the desk, files and printing."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from bot.cli.progress import Bar
from bot.data_folder import data_folder
from bot.messages import terminal as texts
from bot.messages.render import as_text
from bot.messages.reply import Refusal, Reply
from bot.messages.text import Text, Voice

if TYPE_CHECKING:
    from bot.desk.requests import Asker
    from bot.desk.work import Desk, Work
    from bot.files.document import Document, Upload
    from bot.settings import Settings

OTHER_VERDICT, BAD_USAGE = 1, 2
YEARS = range(1900, 2100)


@dataclass
class Options:
    data: Path | None = None
    json: bool = False

    def __post_init__(self) -> None:
        self.started = datetime.now(UTC)

    @cached_property
    def settings(self) -> Settings:
        from bot.settings import BadSettings, load_settings

        try:
            return load_settings(data_folder(self.data))
        except BadSettings as error:
            fail(str(error))


options = Options()
_bar = Bar()


def write_any_character() -> None:
    """A terminal that lacks an accent or an emoji must not cost the whole answer."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def settings() -> Settings:
    return options.settings


def voice() -> Voice:
    return settings().voice


def fail(message: str) -> NoReturn:
    if options.json:
        print(json.dumps({"error": message}))
    print(message, file=sys.stderr)
    raise typer.Exit(BAD_USAGE)


@contextmanager
def progress(label: Text = texts.WORKING) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that takes how much is done, and of how much."""
    with _bar.showing(voice()(label)):
        yield _bar.advance


@contextmanager
def using_storage() -> Iterator[None]:
    import sqlite3

    from sqlalchemy.exc import ArgumentError, DatabaseError

    from bot.operations.opening import CannotOpen

    try:
        yield
    except Refusal as refusal:
        show(refusal.reply)
    except CannotOpen as error:
        fail(str(error))
    except (OSError, DatabaseError, ArgumentError, sqlite3.Error) as error:
        from bot.logs import safe_reason

        fail(voice()(texts.STORAGE_FAILED, cause=safe_reason(settings(), error)))


@contextmanager
def desk() -> Iterator[Desk]:
    from bot.desk.work import Desk

    with using_storage(), closing(Desk(settings())) as opened:
        yield opened


@contextmanager
def reading() -> Iterator[Work]:
    with desk() as opened, progress(), opened.reading() as work:
        yield work


@contextmanager
def writing() -> Iterator[Work]:
    """Call `show` after the block, so that nothing is said before it is committed."""
    from bot.cli.site import refresh_site

    with desk() as opened, progress(), opened.writing() as work:
        yield work
    refresh_site()


def transact(change: Callable[[Work], Reply]) -> Reply:
    """As `writing`, for a change that checks a report: that part is done while the write lock is free."""
    from bot.cli.site import refresh_site

    with desk() as opened, progress():
        reply = opened.transact(change)
    refresh_site()
    return reply


def operator() -> Asker:
    """Whoever runs the command has the database in hand, and so an officer's powers."""
    from bot.desk.requests import Asker
    from storage.inbox import Channel

    return Asker(Channel.CLI, name=voice()(texts.OPERATOR), is_officer=True)


def ask(name: str, args: str = "") -> Reply:
    """Run one of the chat's commands as the operator."""
    from bot.desk import router
    from bot.desk.requests import Request

    call = router.read_call(settings(), f"/{name} {args}")
    assert call is not None

    def answer(work: Work) -> Reply:
        reply = router.run(work, call.command, Request(operator(), call.args, options.started))
        assert reply is not None
        return reply

    if call.command.writes:
        return transact(answer)
    with reading() as work:
        return answer(work)


def _file_failure(text: Text, path: Path, error: OSError) -> NoReturn:
    cause = texts.CAUSES.get(type(error))
    fail(voice()(text, file=path, cause=voice()(cause) if cause else error.strerror))


@contextmanager
def opening(path: Path, failure: Text = texts.CANNOT_READ) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _file_failure(failure, path, error)


def read_file(path: Path) -> bytes:
    """Up to one byte past the limit, which is enough for a reader to refuse it."""
    from bot.files.limits import MAX_FILE_BYTES

    with opening(path), path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def uploads(paths: Sequence[Path]) -> list[Upload]:
    from bot.files.document import Upload

    return [
        Upload(path.name.encode(errors="surrogateescape").decode(errors="replace"), read_file(path))
        for path in paths
    ]


def documents(files: Sequence[Upload]) -> list[Document]:
    from bot.files.readers import read_now

    with progress():
        return read_now(files)


def moment(typed: str | None) -> datetime:
    """Now, if nothing was typed."""
    from bot.desk.moments import read_moment

    found = options.started if typed is None else read_moment(typed, voice().zone)
    if found is None or found.year not in YEARS:
        fail(voice()(texts.BAD_DATE, typed=typed))
    return found


def day(typed: str) -> date:
    return moment(typed).astimezone(voice().zone).date()


def _json_value(value: object) -> str:
    if isinstance(value, datetime):
        return value.astimezone(voice().zone).isoformat(timespec="seconds")
    return str(value)


def _save(reply: Reply, out: Path) -> list[Path]:
    """Into `out` if it is a folder. A file is replaced only if it was named itself."""
    into_folder = out.is_dir() or len(reply.files) > 1
    paths = [out / Path(file.name).name if into_folder else out for file in reply.files]
    for path, file in zip(paths, reply.files, strict=True):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb" if into_folder else "wb") as target:
                target.write(file.data)
        except OSError as error:
            _file_failure(texts.CANNOT_WRITE, path, error)
    return paths


def show(reply: Reply, *, out: Path | None = None, failure: int = OTHER_VERDICT) -> NoReturn:
    """Print the reply and end the command. Its files are written only if `out` says where."""
    saved = _save(reply, out) if out else []
    if options.json:
        data = reply.data or {"message": as_text(reply).strip()}
        print(json.dumps(data | ({"files": saved} if saved else {}), default=_json_value))
    else:
        text = as_text(Reply("", reply.unabridged or reply.blocks, reply.buttons))
        text += "".join(voice()(texts.WRITTEN, file=path) + "\n" for path in saved)
        # Names come from users' files, and must not drive the terminal.
        print(text.translate(dict.fromkeys((*range(10), *range(11, 32), *range(127, 160)), " ")), end="")
    raise typer.Exit(0 if reply.ok else failure)

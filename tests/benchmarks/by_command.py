"""The command line, as whole processes."""

import subprocess
import sys
import zipfile
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.desk.ratings import ListRow
from bot.publish.fide_layout import write_fide_list
from tests.benchmarks.federation import (
    ARBITER,
    HELD,
    LATEST,
    TENTH,
    TODAY,
    YESTERDAY,
    copy_of,
    register,
    report,
)
from tests.benchmarks.figures import Figure, at_most_times, duration, timed, within

ESCALAFON = Path(sys.executable).with_name("escalafon")
STARTS = 9
FIDE_ROWS = 1_200_000


def _run(*command):
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert ran.returncode in (0, 1) and not ran.stderr, ran.stderr


def command(data, *arguments):
    return timed(_run, ESCALAFON, *arguments, "--data", data)


def start():
    with copy_of() as data:
        for arguments, libraries in (
            (["elo", register()[500].id], "typer, pydantic_settings, sqlmodel"),
            (["deadline", YESTERDAY], "typer, pydantic_settings, holidays"),
            (["--help"], "typer"),
        ):
            ours, theirs = zip(
                *[
                    (command(data, *arguments), timed(_run, sys.executable, "-c", f"import {libraries}"))
                    for _ in range(STARTS)
                ],
                strict=True,
            )
            what = f"`escalafon {arguments[0]}`, whole process"
            yield at_most_times(what, median(ours), median(theirs), 1.5, f"`import {libraries}`")


def sheets():
    with copy_of() as data, TemporaryDirectory() as empty:
        for suffix in ("csv", "xlsx"):
            file = data / f"list.{suffix}"
            seconds = command(data, "list", "export", LATEST.name, "--out", file)
            yield within(f"exporting 100,000 players as {suffix.upper()}", seconds, 10)
        for file in (data / "players.csv", data / "list.xlsx"):
            seconds = command(Path(empty) / file.stem, "import", "players", file, "--as-of", TODAY)
            yield within(f"importing 100,000 players from {file.suffix[1:].upper()}", seconds, 10)


def _write_fide_list(file):
    rows = (
        ListRow(1, str(999_000_000 + at), player.name, player.rating, 0, None, None, None, None, None, None)
        for at, player in zip(range(FIDE_ROWS), cycle(register()))
    )
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("players_list_foa.txt", write_fide_list(rows))


def bulk():
    with copy_of() as data, TemporaryDirectory() as empty:
        _write_fide_list(data / "fide.zip")
        seconds = command(data, "import", "fide", data / "fide.zip")
        yield Figure(f"`escalafon import fide`, {FIDE_ROWS:,} rows", duration(seconds))
        yield Figure("`escalafon backup`", duration(command(data, "backup", data / "copy.sqlite3")))
        yield Figure("`escalafon restore`", duration(command(empty, "restore", data / "copy.sqlite3")))
    with copy_of(TENTH) as data:
        yield Figure("`escalafon site`, all of it, 10,000 players", duration(command(data, "site")))


def commands():
    with copy_of() as data:
        for players, rounds in ((30, 5), (1_000, 9)):
            files = report(players, rounds)
            paths = [data / name for name in files]
            for path in paths:
                path.write_bytes(files[path.name])
            for name, *rest in (
                ["inspect", paths[1]],
                ["check", *paths],
                ["submit", *paths, "--from", ARBITER],
            ):
                yield Figure(f"`escalafon {name}`, {players:,} players", duration(command(data, name, *rest)))
        first, second = register()[700:702]
        for shown, *arguments in (
            ("elo NAME", "elo", first.name),
            ('chat "/historial ID"', "chat", f"/historial {first.id}"),
            ('chat "/top"', "chat", "/top"),
            ("cases", "cases"),
            ("queue", "queue"),
            ("ledger", "ledger", "--out", data / "ledger.xlsx"),
            ("ligas", "ligas", f"{TODAY.year - 1}-S2"),
            ("agenda", "agenda", "--from", TODAY, "--until", f"{TODAY.year + 1}-01-31"),
            ("duplicates", "duplicates"),
            ("merge", "merge", first.id, second.id, "--confirm"),
            ("list final", "list", "final", HELD.name, "--force"),
        ):
            yield Figure(f"`escalafon {shown}`", duration(command(data, *arguments)))

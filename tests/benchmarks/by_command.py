"""The command line, as whole processes."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.federation import ARBITER, HELD, LATEST, TODAY, YESTERDAY, copy_of, register, report
from tests.benchmarks.figures import Figure, at_most_times, duration, timed, within

ESCALAFON = Path(sys.executable).with_name("escalafon")
STARTS = 9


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
            ("list final", "list", "final", HELD.name),
            ("backup", "backup", data / "copy.sqlite3"),
        ):
            yield Figure(f"`escalafon {shown}`", duration(command(data, *arguments)))

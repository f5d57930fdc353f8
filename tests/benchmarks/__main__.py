"""python -m tests.benchmarks [PART...]: measures those parts, or all, and prints the tables of docs/speed.md."""

import argparse
import asyncio
import compileall
import gc
import inspect
import os
import platform
import sys
from time import perf_counter

from tests.benchmarks.association import association
from tests.benchmarks.by_chat import chat, elo, load
from tests.benchmarks.by_command import bulk, commands, sheets, start
from tests.benchmarks.by_mail import backlog, mail, memory
from tests.benchmarks.figures import tables
from tests.benchmarks.games import pgn, rating
from tests.benchmarks.growth import growth
from tests.benchmarks.stage import ROOT

PARTS = {
    part.__name__: part
    for part in (
        mail,
        pgn,
        elo,
        load,
        rating,
        backlog,
        start,
        sheets,
        memory,
        growth,
        association,
        chat,
        commands,
        bulk,
    )
}


async def _all_of(figures):
    gc.disable()  # a pause of the stand-in servers would pass for the service's
    try:
        return [figure async for figure in figures]
    finally:
        gc.enable()


def _measure(name):
    began, figures = perf_counter(), PARTS[name]()
    found = asyncio.run(_all_of(figures)) if inspect.isasyncgen(figures) else list(figures)
    print(f"{name}: measured in {perf_counter() - began:.0f} s", file=sys.stderr)
    return found


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - PARTS.keys():
        parser.error(f"no part is called {', '.join(unknown)}; there are {', '.join(PARTS)}")
    for package in ("bot", "core", "mail", "storage"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as an installer does
    figures = [figure for name in names for figure in _measure(name)]
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores, SQLite.\n")
    print(tables(figures))


if __name__ == "__main__":
    main()

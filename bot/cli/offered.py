"""Which subcommands a rulebook offers. It is settled without loading the settings, so that --help stays quick."""

import os
import tomllib
from itertools import pairwise
from pathlib import Path
from typing import Any

from typer.core import TyperGroup

from bot.data_folder import SETTINGS_FILE, data_folder

DEFAULT_RULEBOOK = "fecodaz"
ONLY_UNDER = {
    "fecodaz": (
        *("check", "deadline", "cases", "case", "decide", "wage", "payee", "ledger"),
        *("events", "event", "roster", "ligas", "liga", "miss", "import fide", "import ligas"),
        *("list provisional", "list next", "list hold", "list release", "list skip"),
        *("objections", "answer", "births", "recompute"),
    ),
    "aeac": ("do",),
}


def _of_others(rulebook: str) -> list[str]:
    others = ONLY_UNDER.keys() - {rulebook} if rulebook in ONLY_UNDER else ()
    return [path for other in others for path in ONLY_UNDER[other]]


def is_offered(path: str, rulebook: str) -> bool:
    return path not in _of_others(rulebook)


def rulebook_for(arguments: list[str]) -> str:
    """Settings that cannot be read are left for the command to explain."""
    if named := os.environ.get("ESCALAFON_RULEBOOK"):
        return named
    given = [value for name, value in pairwise(arguments) if name == "--data"]
    given += [each.removeprefix("--data=") for each in arguments if each.startswith("--data=")]
    folder = data_folder(Path(given[-1]) if given else None)
    try:
        written = tomllib.loads((folder / SETTINGS_FILE).read_text("utf-8-sig"))
    except (OSError, ValueError):
        return DEFAULT_RULEBOOK
    return str(written.get("rulebook", DEFAULT_RULEBOOK))


class OfferedCommands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for path in _of_others(rulebook_for(args)):
            parent, _, name = path.rpartition(" ")
            group = self.commands[parent] if parent else self
            assert isinstance(group, TyperGroup)
            group.commands.pop(name, None)
        return super().parse_args(ctx, args)

"""Keeps the name of an erased player out of new findings, although the original files still hold it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.fecodaz.entrants import Row
from core.fecodaz.findings import Finding
from core.names import names_are_close

_AS_THE_PGN_SPELLS_THEM = ("white", "black")


def without_erased_names(findings: Sequence[Finding], rows: Sequence[Row]) -> list[Finding]:
    blanks = {
        row.entrant.name: player.name for row in rows if (player := row.identity.player) and player.erased
    }
    return [replace(each, facts=_blanked("", each.facts, blanks)) if blanks else each for each in findings]


def _blanked(key: str, fact: Any, blanks: Mapping[str, str]) -> Any:
    if isinstance(fact, dict):
        return {key: _blanked(key, each, blanks) for key, each in fact.items()}
    if isinstance(fact, list):
        return [_blanked(key, each, blanks) for each in fact]
    for name, blank in blanks.items() if isinstance(fact, str) else ():
        fact = (
            blank
            if key in _AS_THE_PGN_SPELLS_THEM and names_are_close(fact, name)
            else fact.replace(name, blank)
        )
    return fact

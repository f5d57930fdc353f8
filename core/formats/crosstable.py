"""A tournament's crosstable, whatever program wrote it."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Literal

from core.birth import Birth
from core.formats.defects import Defect
from core.formats.time_control import TimeControl

Sex = Literal["m", "f"]
Colour = Literal["w", "b"]
PairingKind = Literal["played", "unrated", "forfeit"]

HALVES = {"1": 2, "W": 2, "+": 2, "F": 2, "U": 2, "=": 1, "D": 1, "H": 1}

TITLE_SPELLINGS = {
    "GM": "G",
    "IM": "M I MI",
    "FM": "F MF",
    "CM": "C MC",
    "WGM": "WG GMF",
    "WIM": "WM WI MIF WMI",
    "WFM": "WF MFF WMF",
    "WCM": "WC CMF MCF",
}
TITLES = {
    spelling: title for title, others in TITLE_SPELLINGS.items() for spelling in (title, *others.split())
}


def normal_title(text: str) -> str | None:
    """FIDE's spelling of a playing title. None for anything else, national titles included."""
    return TITLES.get(re.sub(r"[\s.]", "", text).upper())


@dataclass(frozen=True, slots=True)
class Cell:
    """One round of one player. The result is TRF's code in upper case, or empty."""

    round: int
    opponent: int | None
    colour: Colour | None
    result: str

    @property
    def halves(self) -> int:
        return HALVES.get(self.result, 0)

    @property
    def forfeit_loss(self) -> bool:
        # With no opponent, programs write the same sign for a player who was not paired.
        return self.result == "-" and self.opponent is not None


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    name: str
    line: int
    sex: Sex | None = None
    title: str | None = None
    rating: int | None = None
    federation: str | None = None
    id: str | None = None
    national_id: str | None = None
    birth: Birth | None = None
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Pairing:
    """A game on which both players' lines agree. With no colours, White is the lower number."""

    round: int
    white: int
    black: int
    white_halves: int
    black_halves: int
    kind: PairingKind = "played"


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    members: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Crosstable:
    """`rounds` is the last round in which somebody has an opponent.

    `round_dates` is empty, or has one item for each of them. `other_dates` is the second reading of start
    and end, where nothing in the file tells which is meant.
    """

    name: str = ""
    city: str = ""
    start: date | None = None
    end: date | None = None
    other_dates: tuple[date, date] | None = None
    chief_arbiter: str | None = None
    time_control_text: str = ""
    time_control: TimeControl | None = None
    round_dates: tuple[date | None, ...] = ()
    rounds: int = 0
    planned_rounds: int | None = None
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    teams: tuple[Team, ...] = ()
    is_round_robin: bool = False
    defects: tuple[Defect, ...] = ()

    @property
    def played_games(self) -> int:
        return sum(pairing.kind != "forfeit" for pairing in self.pairings)


def board_order(crosstable: Crosstable, round: int) -> list[Pairing]:
    """A round's pairings from the top board down, forfeits included, as Swiss programs order them."""
    scores: Counter[int] = Counter()
    for entrant in crosstable.entrants:
        scores[entrant.number] = sum(cell.halves for cell in entrant.cells if cell.round < round)

    def rank(pairing: Pairing) -> tuple[int, int, int]:
        leader = min(pairing.white, pairing.black, key=lambda number: (-scores[number], number))
        return -scores[leader], -scores[pairing.white] - scores[pairing.black], leader

    return sorted((pairing for pairing in crosstable.pairings if pairing.round == round), key=rank)


def split_trf(text: str) -> list[str]:
    """The text of each crosstable in a file. A header field, or players 1 and 2, met again begin the next."""
    lines = text.split("\n")
    starts = [0]
    seen: set[str] = set()
    heading: int | None = None  # where the header lines since the last player began
    for index, line in enumerate(lines):
        mark = _mark(line, "".join(lines[index + 1 : index + 2]))
        if mark is None:
            continue
        is_player = mark in ("player", "first player")
        if not is_player and heading is None:
            heading = index
        if mark != "player" and {mark, "player"} <= seen:
            starts.append(index if heading is None else heading)
            seen.clear()
        seen.add(mark)
        if is_player:
            heading = None
    return ["\n".join(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]


def _mark(line: str, following: str) -> str | None:
    if re.match(r"\s*001 +0*1 ", line) and re.match(r"\s*001 +0*2 ", following):
        return "first player"
    found = re.match(r"\s*(001|0[1-6]2)(?:\s|$)", line)
    if not found:
        return None
    return "player" if found[1] == "001" else found[1]

"""Whether the lines of a crosstable agree with one another, and the games on which they do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from core.formats.crosstable import Cell, Entrant, Pairing, PairingKind
from core.formats.defects import Defect, DefectCode, defect
from core.formats.trf_rows import Row, read_points

RESULT_PAIRS: dict[PairingKind, tuple[str, ...]] = {
    "played": ("10", "==", "01"),
    "unrated": ("WL", "DD", "LW"),
    "forfeit": ("+-", "-+", "--"),
}
KINDS = {pair: kind for kind, pairs in RESULT_PAIRS.items() for pair in pairs}


@dataclass(frozen=True, slots=True)
class Scale:
    """The points for a loss, a draw and a win, and the most that a bye may give."""

    by_halves: tuple[Decimal, Decimal, Decimal]
    bye: Decimal


def read_scale(text: str) -> Scale:
    """From record 162, XXS or the BB lines: `W 3.0 D 1.0`, `WW=3 WD=1`, `BBW 3.0`."""
    points = {"L": Decimal(0), "D": Decimal("0.5"), "W": Decimal(1)}
    for letter, number in re.findall(r"([A-Z])[ =]+([0-9.,]+)", text.upper()):
        if (value := read_points(number)) is not None:
            points[letter] = value
    return Scale((points["L"], points["D"], points["W"]), max(points.values()))


UNDECLARED_SCALES = (read_scale("W 3 D 1"), read_scale("W 2 D 1"))


def read_pairings(rows: dict[int, Row], lost: range, defects: list[Defect]) -> tuple[Pairing, ...]:
    """Each game once, adding disagreements to the list. `lost` holds numbers that a cut-off file may lack."""
    pairings = []
    for number, row in rows.items():
        for cell in row.entrant.cells:
            if cell.opponent is None or (cell.opponent in lost and cell.opponent not in rows):
                continue
            opponent = rows.get(cell.opponent) if cell.opponent != number else None
            for outcome in _meeting(row.entrant, cell, opponent):
                if isinstance(outcome, Pairing):
                    pairings.append(outcome)
                else:
                    defects.append(outcome)
    return tuple(sorted(pairings, key=lambda pairing: pairing.round))


def _meeting(player: Entrant, cell: Cell, opponent: Row | None) -> Iterator[Pairing | Defect]:
    """The game or its defects. Nothing when they are told on the opponent's line."""
    if opponent is None:
        yield _fault(DefectCode.TRF_OPPONENT_UNKNOWN, player, cell)
        return
    if cell.round in opponent.unread:
        return
    cells = opponent.entrant.cells
    other = cells[cell.round - 1] if cell.round <= len(cells) else Cell(cell.round, None, None, "")
    if other.opponent != player.number:
        yield _fault(DefectCode.TRF_OPPONENT_MISMATCH, player, cell, other=str(other.opponent or "0000"))
    elif player.number < opponent.entrant.number:
        if faults := list(_disagreements(player, cell, other)):
            yield from faults
        else:
            yield _pairing(player.number, cell, opponent.entrant.number, other)


def _disagreements(player: Entrant, cell: Cell, other: Cell) -> Iterator[Defect]:
    results = cell.result + other.result
    if len(results) < 2:
        yield _fault(DefectCode.TRF_RESULT_MISSING, player, cell)
    elif results not in KINDS:
        yield _fault(DefectCode.TRF_RESULT_MISMATCH, player, cell, found=cell.result, other=other.result)
    if results.strip("+-") and {cell.colour, other.colour} != {"w", "b"}:
        colours = {"found": cell.colour or "-", "other": other.colour or "-"}
        yield _fault(DefectCode.TRF_COLOUR_MISMATCH, player, cell, **colours)


def _fault(code: DefectCode, player: Entrant, cell: Cell, **facts: str) -> Defect:
    return defect(
        code, player.line, player=player.number, round=cell.round, opponent=cell.opponent or 0, **facts
    )


def _pairing(player: int, cell: Cell, opponent: int, other: Cell) -> Pairing:
    kind = KINDS[cell.result + other.result]
    if cell.colour == "b" or other.colour == "w":
        return Pairing(cell.round, opponent, player, other.halves, cell.halves, kind)
    return Pairing(cell.round, player, opponent, cell.halves, other.halves, kind)


def wrong_totals(rows: list[Row], declared: Scale) -> list[Defect]:
    """Totals that no value of the byes explains. Another usual scale is accepted if it explains them all."""
    wrong = list(_wrong_totals(rows, declared))
    if wrong and any(not any(_wrong_totals(rows, scale)) for scale in UNDECLARED_SCALES):
        return []
    return wrong


def _wrong_totals(rows: list[Row], scale: Scale) -> Iterator[Defect]:
    for row in rows:
        if row.points is None or row.unread:
            continue
        player = row.entrant
        games = sum(scale.by_halves[cell.halves] for cell in player.cells if cell.opponent and cell.result)
        byes = [cell for cell in player.cells if _may_score(cell) and cell.round not in row.blank]
        if not games <= row.points <= games + len(byes) * scale.bye:
            expected = games + sum(scale.by_halves[cell.halves] for cell in byes)
            facts = {"found": f"{row.points:.1f}", "expected": f"{expected:.1f}"}
            yield defect(DefectCode.TRF_POINTS, player.line, player=player.number, **facts)


def _may_score(cell: Cell) -> bool:
    return cell.opponent is None and cell.result not in ("Z", "-", "0")

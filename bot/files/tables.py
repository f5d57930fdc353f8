"""Whether a text shows a tournament's results. A list of entrants does not."""

import html
import re

FEWEST_ROWS = 3
LONGEST_ROW = 1_000
CHARACTERS_SEARCHED = 1_000_000

NAME_HEADING = re.compile(
    r"\b(?:nombres?|apellidos?|jugador(?:es|a)?|deportista|name|player|blancas|white)\b"
)
SCORE_HEADING = re.compile(
    r"\b(?:pts|ptos|puntos|puntaje|points|score|resultado|result|(?:r|rd|ronda|round) ?1|1\. ?(?:rd|ronda))\b"
)
PROSE = re.compile(r"\b(?:los|las|que|se|con|por|the|with|will)\b")
PLAYER_ROW = re.compile(r"[^\W\d]{2}\W.*[\d½]")
# 12w1 and 5b½ in Swiss-Manager's tables, +W12 and =B5 in Vega's.
ROUND_CELL = re.compile(r"(?<!\S)(?:\d{1,4} ?[wbn] ?[10½=+-]|[+=-][wbn]\d{1,4})(?!\S)")


def shows_results(text: str) -> bool:
    lines = re.sub(r"[;|\t]", " ", text[:CHARACTERS_SEARCHED].lower()).splitlines()
    rows = [line for line in lines if line.strip() and len(line) <= LONGEST_ROW]
    if sum(len(ROUND_CELL.findall(row)) >= 2 for row in rows) >= FEWEST_ROWS:
        return True
    return any(
        _is_heading(row) and _are_players(rows[index + 1 : index + 1 + FEWEST_ROWS])
        for index, row in enumerate(rows)
    )


def _is_heading(row: str) -> bool:
    return bool(NAME_HEADING.search(row) and SCORE_HEADING.search(row) and not PROSE.search(row))


def _are_players(rows: list[str]) -> bool:
    return len(rows) == FEWEST_ROWS and all(PLAYER_ROW.search(row) for row in rows)


def without_markup(text: str) -> str:
    """An HTML table as one line a row. Any other text is left as it is."""
    if not re.search(r"<tr\b", text, re.IGNORECASE):
        return text
    rows = re.split(r"(?i)<tr\b[^<>]*>", text)
    return "\n".join(" ".join(html.unescape(re.sub(r"<[^<>]*>", " ", row)).split()) for row in rows)

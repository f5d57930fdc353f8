"""Games written afresh from allowed fields: an arbiter's own file may hold anything."""

import textwrap
from collections.abc import Iterable, Iterator

from bot.desk.ratings import EventGame, EventRow, EventSummary, EventView

RESULTS = {(2, 0): "1-0", (1, 1): "1/2-1/2", (0, 2): "0-1"}
LINE_WIDTH = 79


def pgn_of(events: Iterable[EventView], player_id: str | None = None) -> bytes:
    """The games whose moves are known; empty if there is none."""
    return "".join(text for event in events for text in _games(event, player_id)).encode()


def _games(event: EventView, player_id: str | None) -> Iterator[str]:
    rows = {row.row: row for row in event.rows}
    for game in event.games:
        white, black = rows[game.white], rows[game.black]
        if game.moves and (player_id is None or player_id in (white.player_id, black.player_id)):
            tags = _tags(event.summary, game, white, black)
            head = "".join(f'[{tag} "{_escaped(value)}"]\n' for tag, value in tags.items() if value)
            moves = " ".join([*_numbered(game.moves, game.fen), _result(game)])
            yield f"{head}\n{textwrap.fill(moves, LINE_WIDTH, break_on_hyphens=False)}\n\n"


def _result(game: EventGame) -> str:
    return RESULTS.get((game.white_halves, game.black_halves), "*")


def _tags(event: EventSummary, game: EventGame, white: EventRow, black: EventRow) -> dict[str, object]:
    return {
        "Event": event.name or "?",
        "Site": event.city or "?",
        "Date": f"{game.day:%Y.%m.%d}" if game.day else f"{event.start.year}.??.??",
        "Round": game.round or "?",
        "White": white.name,
        "Black": black.name,
        "Result": _result(game),
        "WhiteElo": white.rating,
        "BlackElo": black.rating,
        "EventDate": f"{event.start:%Y.%m.%d}",
        "SetUp": game.fen and "1",
        "FEN": game.fen,
    }


def _escaped(value: object) -> str:
    return " ".join(str(value).split()).replace("\\", "\\\\").replace('"', '\\"')


def _numbered(moves: str, fen: str | None) -> Iterator[str]:
    first = _first_ply(fen) if fen else 0
    for ply, move in enumerate(moves.split(), start=first):
        if ply % 2 == 0 or ply == first:
            yield f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"
        yield move


def _first_ply(fen: str) -> int:
    import chess

    return chess.Board(fen).ply()

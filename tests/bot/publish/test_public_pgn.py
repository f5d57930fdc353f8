import io

import chess.pgn

from bot.publish.pgn import pgn_of
from core.formats.pgn import read_pgn
from tests.bot.publish.views import POSTAL


def test_python_chess_reads_the_games_that_have_moves():
    text = io.StringIO(pgn_of([POSTAL]).decode())

    mate, ending, nothing = (chess.pgn.read_game(text) for _ in range(3))

    assert (mate.errors, ending.errors, nothing) == ([], [], None)
    assert mate.end().board().is_checkmate()
    assert [mate.headers[tag] for tag in ("Event", "Date", "Result")] == [
        "Copa Ficticia",
        "2026.03.01",
        "1-0",
    ]
    assert "40... Kd7 41. e4 Ke6 1/2-1/2" in text.getvalue()


def test_our_reader_reads_them_back():
    pgn = read_pgn(pgn_of([POSTAL]).decode())

    assert [(game.white, game.white_halves, game.plies) for game in pgn.games] == [
        ("Rojas Peña, Ana", 2, 7),
        ('Muñoz, José "Pepe"', 1, 3),
    ]


def test_a_player_gets_their_own_games():
    assert [pgn_of([POSTAL], id).count(b"[Event ") for id in ("1001", "1002", "9")] == [1, 2, 0]

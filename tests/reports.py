"""Ways to alter a fictional tournament."""

from dataclasses import replace
from datetime import date

from bot.demo.people import FictionalPlayer
from tests.federation import PLAYERS, a_tournament

CHILDREN = [player for player in PLAYERS if player.birth.year >= 2006][:12]
NEWCOMER = FictionalPlayer("", "Zuluaga Ficticio, Tomás", None, date(2014, 3, 5), "M")


def with_player(tournament, row, player):
    return replace(tournament, players=(*tournament.players[: row - 1], player, *tournament.players[row:]))


def with_absentees(playing, absent, **options):
    tournament = a_tournament(PLAYERS[:playing], **options)
    return replace(tournament, players=(*tournament.players, *PLAYERS[playing : playing + absent]))


def with_result_reversed(tournament):
    """Of the last round's lowest decided board, which no PGN holds. Returns the new winner and loser too."""
    game = next(game for game in reversed(tournament.games) if game.result in ("1-0", "0-1"))
    games = tuple(
        replace(game, result=game.result[::-1]) if each is game else each for each in tournament.games
    )
    winner, loser = (game.black, game.white) if game.result == "1-0" else (game.white, game.black)
    return replace(tournament, games=games), tournament.players[winner - 1], tournament.players[loser - 1]


def without_line(trf, code):
    return b"\n".join(line for line in trf.split(b"\n") if not line.startswith(code + b" "))


def with_line(trf, line):
    return line + b"\r\n" + without_line(trf, line[:3])

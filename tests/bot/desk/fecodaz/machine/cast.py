"""The people of the state machine, and the ways in which its arbiters alter a crosstable."""

from dataclasses import replace
from datetime import date, timedelta
from functools import reduce

from bot.demo.people import FictionalPlayer
from bot.demo.tournaments import ARBITER
from tests.federation import MARTA, PEDRO, PLAYERS
from tests.reports import NEWCOMER, with_player

LUIS = "luis@arbitros.example"  # in no register at first
ARBITERS = {MARTA: ARBITER, PEDRO: "Pedro Lozano Gil", LUIS: "Luis Mora Díaz"}

REGISTER = PLAYERS[:12]
ANA, MISSPELLED_ONE = REGISTER[0], REGISTER[1]
MISSPELLED = replace(MISSPELLED_ONE, id="", name="Serna Romro, Gabriel Pedro")
# Ana again, under a name and a birth date that do not give her away.
ANA_AGAIN = FictionalPlayer("", "Inventada de Soto, Anita", None, date(1996, 11, 2))
LATECOMER = FictionalPlayer("", "Quintana Supuesta, Sara", None, date(2012, 8, 7))
UNBORN = replace(LATECOMER, birth=None)
GUESTS = {"newcomer": NEWCOMER, "unborn": UNBORN, "misspelled": MISSPELLED, "duplicate": ANA_AGAIN}
# Plain letters, so that a leaked name is found in any encoding.
ERASABLE = [each for each in [NEWCOMER, *REGISTER[2:]] if each.name.partition(",")[0].isascii()]

BLITZ = "3+2"
PLACES = ("Buga", "Tuluá", "Palmira", "Cartago", "Jamundí", "Yumbo", "Sevilla", "Dagua", "Ginebra", "Zarzal")
TITLES = ("Abierto de", "Copa", "Memorial de", "Magistral de", "Clásico de", "Encuentro de", "Liguilla de")


def event_name(serial):
    return f"{TITLES[serial % len(TITLES)]} {PLACES[serial % len(PLACES)]}"


def registered_as(player):
    """The national ID of whoever is behind a row, or None for someone who was not on the first list."""
    return MISSPELLED_ONE.id if player == MISSPELLED else player.id or None


def with_other_result(tournament, at):
    games = list(tournament.games)
    game = games[at % len(games)]
    games[at % len(games)] = replace(game, result={"1-0": "0-1", "0-1": "1/2-1/2"}.get(game.result, "1-0"))
    return replace(tournament, games=tuple(games))


def without_last_round(tournament):
    games = tuple(game for game in tournament.games if game.round < tournament.rounds)
    days = tournament.round_dates[:-1]
    return replace(tournament, games=games, round_dates=days, end=days[-1])


def with_unborn_player(tournament):
    return (
        tournament
        if UNBORN in tournament.players
        else with_player(tournament, len(tournament.players), UNBORN)
    )


def renamed_and_rewritten(tournament):
    """Too unlike the first crosstable to be taken as its correction unasked."""
    return replace(reduce(with_other_result, range(3, 20, 4), tournament), name="Torneo Rebautizado")


# What a correction changes besides one result.
CORRECTIONS = {
    "result": lambda tournament: tournament,
    "result and PGN": lambda tournament: tournament,
    "unborn player": with_unborn_player,
    "round missing": without_last_round,
    "too fast": lambda tournament: replace(tournament, time_control=BLITZ),
    "rewritten": renamed_and_rewritten,
}


def second_leg(tournament, end):
    """The same name and pairings, with the colours reversed."""
    later = timedelta(days=(end - tournament.end).days)
    return replace(
        tournament,
        games=tuple(replace(game, white=game.black, black=game.white) for game in tournament.games),
        start=tournament.start + later,
        end=end,
        round_dates=tuple(day + later for day in tournament.round_dates),
    )


def shares_pairings(one, other):
    """Whether most games have the same round, players and colours."""
    ours, theirs = (
        {(game.round, each.players[game.white - 1], each.players[game.black - 1]) for game in each.games}
        for each in (one, other)
    )
    return 2 * len(ours & theirs) > len(ours)

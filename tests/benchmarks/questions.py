"""What people ask."""

from random import Random

from tests.benchmarks.federation import LARGE, YESTERDAY, as_typed, register

OF_PLAYERS = (
    "/historial {id}",
    "/calculo {id}",
    "/pgn {id}",
    "/pgn torneo ficticio 1234",
    "/top",
    "/top sub 12 femenino valle",
    "/lista",
    "/lista csv",
    f"/plazo {YESTERDAY}",
    "/ligas",
    "/seguir {id}",
    "/ayuda",
)
OF_OFFICERS = ("/pendientes", "/publicacion", "/tesoreria", "/jugador {id}")


def by_id(count, seed=0, size=LARGE):
    return [f"/elo {player.id}" for player in Random(seed).sample(register(size), count)]


def by_name(count, seed=1, size=LARGE):
    """In turn: whole, in speaking order with no accents, one surname, a surname alone, and with a typo."""

    def spellings(name):
        surnames, given = as_typed(name).lower().split(", ")
        surname, first = surnames.split()[0], given.split()[0]
        return (
            name,
            f"{given} {surnames}",
            f"{first} {surname}",
            surname,
            f"{first} {surnames[:2]}{surnames[3:]}",
        )

    players = Random(seed).sample(register(size), count)
    return [f"/elo {spellings(player.name)[at % 5]}" for at, player in enumerate(players)]

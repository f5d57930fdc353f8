"""A fictional correspondence association under AEAC's rules, at the usual size and at ten times that."""

from itertools import permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.demo.people import arbiters_csv
from bot.sheets.writing import write_csv
from tests.benchmarks.by_command import command
from tests.benchmarks.federation import ARBITER, SEED, TODAY, register, succeed
from tests.benchmarks.figures import at_most_times
from tests.federation import write_settings

MEMBERS, GAMES_EACH, GROUP = 200, 20, 5
DIRECTORS_FILE = 100  # games
YEAR = TODAY.year - 1


def _found(data, size):
    """With a year's results, by ID and by name in turn, waiting in a file."""
    random, members = Random(SEED), register()[:size]
    events = [f"Preferente {number}" for number in range(size * GAMES_EACH // (GROUP * (GROUP - 1)) // 2)]
    games = [
        (event, white.id, black.name, random.choice(("1-0", "0-1", "tablas")), f"{YEAR}-06-15")
        for event in events
        for white, black in permutations(random.sample(members, GROUP), 2)
    ]
    write_settings(data, rulebook="aeac")
    (data / "arbiters.csv").write_bytes(arbiters_csv([("Marta Ficticia", ARBITER, "AN", "Valle")]))
    for name, headings, rows in (
        (
            "players",
            "id nombre elo partidas",
            [(m.id, m.name, m.rating, random.randint(12, 90)) for m in members],
        ),
        (
            "events",
            "torneo categoría inicio correo",
            [(e, "preferente", f"{YEAR}-01-15", ARBITER) for e in events],
        ),
        ("results", "torneo blancas negras resultado fecha", games[:-DIRECTORS_FILE]),
        ("latest", "torneo blancas negras resultado fecha", games[-DIRECTORS_FILE:]),
    ):
        (data / f"{name}.csv").write_bytes(write_csv(headings.split(), rows, "es"))
    succeed(data, "import", "players", data / "players.csv", "--as-of", f"{YEAR}-01-01")
    succeed(data, "import", "arbiters", data / "arbiters.csv")
    succeed(data, "import", "events", data / "events.csv")


def _times(size):
    with TemporaryDirectory() as folder:
        _found(data := Path(folder), size)
        member = register()[7].id
        return {
            "a year's results in one file": command(data, "submit", data / "results.csv", "--from", ARBITER),
            f"{DIRECTORS_FILE} more results": command(data, "submit", data / "latest.csv", "--from", ARBITER),
            "`elo`": command(data, "elo", member),
            "`/calculo`": command(data, "chat", f"/calculo {member}"),
            "the yearly list": command(data, "list", "final", YEAR),
            "the whole site": command(data, "site"),
        }


def association():
    usual, large = _times(MEMBERS), _times(10 * MEMBERS)
    for what in usual:
        yield at_most_times(
            f"AEAC, 2,000 members, not 200: {what}", large[what], usual[what], 12, "the usual"
        )

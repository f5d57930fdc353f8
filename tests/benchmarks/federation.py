"""A seeded fictional federation with a history, and the reports that its arbiters send."""

import hashlib
import itertools
import shutil
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import datetime, time, timedelta
from functools import cache
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from bot.demo.people import alphabetical, arbiters_csv, fictional_players, players_csv
from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_pdf
from bot.demo.tournaments import swiss
from bot.demo.trf_writer import write_trf
from bot.desk.fecodaz.lists.publishing import make_list
from bot.desk.work import Desk
from bot.publish.cursor import CURSOR, current_cursor, site_folder
from bot.publish.folder import opened_folder
from bot.settings import load_settings
from core.fecodaz.calendar import BOGOTA
from core.fecodaz.outcome import Outcome
from core.fecodaz.quarters import Quarter
from core.fecodaz.rating import Played, rate_event
from core.formats.pgn import read_pgn
from storage import cases, ledger, migrate
from storage.cases import CaseVersion
from storage.columns import insert_many
from storage.results import Entry, Game
from tests.federation import OLGA, escalafon, write_settings

SEED = 99
ENTRANTS, ROUNDS = 100, 7  # of each past tournament
NEWCOMERS = 5_000
TODAY = datetime.now(BOGOTA).date()
YESTERDAY = TODAY - timedelta(days=1)
# The list of the last quarter is overdue, and held: whenever this runs, there is one to publish.
HELD = Quarter.containing(TODAY).previous
LATEST = HELD.previous
ARBITERS = {
    f"arbitro{number}@arbitros.example": " ".join(reversed(person.name.split(", ")))
    for number, person in enumerate(fictional_players(51, seed=7)[1:])
}
ARBITER = next(iter(ARBITERS))

_serial = itertools.count(1)


@dataclass(frozen=True)
class Size:
    players: int
    games: int
    quarters: int  # the games of the last one are on no list yet


LARGE = Size(100_000, 1_000_000, 9)
TENTH = Size(10_000, 100_000, 9)


@cache
def _everyone():
    return fictional_players(LARGE.players + NEWCOMERS, SEED, year=TODAY.year)


def register(size=LARGE):
    return _everyone()[: size.players]


@cache
def _newcomers():
    return itertools.cycle(_everyone()[LARGE.players :])


def as_typed(name):
    return alphabetical(name).decode().title()


def report(players, rounds, arbiter=ARBITER, size=LARGE):
    """The three files, never the same twice. A tenth of the rows are new, and three tenths lack ID and accents."""
    serial = next(_serial)
    known = Random(serial).sample(register(size), players - players // 10)
    careless = 3 * players // 10
    field = [
        *(replace(each, id="", name=as_typed(each.name)) for each in known[:careless]),
        *known[careless:],
        *(replace(each, id="", rating=None) for each in itertools.islice(_newcomers(), players // 10)),
    ]
    name = f"Abierto Ficticio {serial}"
    played = swiss(field, end=YESTERDAY, rounds=rounds, seed=serial, name=name, arbiter=ARBITERS[arbiter])
    return {
        "cuadro.trf": write_trf(played),
        "partidas.pgn": write_pgn(played),
        "recibo.pdf": receipt_pdf(5_000 * players, YESTERDAY, str(700_000 + serial)),
    }


def succeed(data, *arguments):
    """A command in this process."""
    ran = escalafon(data, *arguments)
    assert ran.status == 0, ran.text
    return ran


@contextmanager
def copy_of(size=LARGE):
    """A data folder to use up."""
    with tempfile.TemporaryDirectory(prefix="escalafon-bench-") as folder:
        yield Path(shutil.copytree(_cached(size), Path(folder) / "data"))


def pass_the_site_as_written(data):
    """So that the service writes the pages that news changes, as on any day but its first."""
    settings = load_settings(data)
    with (
        closing(Desk(settings)) as desk,
        desk.reading() as work,
        opened_folder(site_folder(settings)) as folder,
    ):
        folder.replace(CURSOR, current_cursor(work).as_bytes())


def _cached(size):
    sources = [*sorted(Path(migrate.__file__).parent.glob("migrations/versions/*.py")), Path(__file__)]
    key = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:10]
    name = f"{key}-{HELD.name}-{size.players}-{size.games}-{size.quarters}"
    folder = Path(tempfile.gettempdir()) / "escalafon-bench" / name
    if not folder.exists():
        print(f"Building {folder}", file=sys.stderr)
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        _build(partial, size)
        partial.rename(folder)
    return folder


def _build(data, size):
    write_settings(data)
    opening, random = HELD.shifted(-size.quarters), Random(SEED)
    (data / "players.csv").write_bytes(players_csv(register(size)))
    (data / "arbiters.csv").write_bytes(
        arbiters_csv((name, address, "AN", "Valle") for address, name in ARBITERS.items())
    )
    succeed(data, "import", "players", data / "players.csv", "--as-of", opening.final_by)
    succeed(data, "import", "arbiters", data / "arbiters.csv")
    succeed(data, "officer", OLGA, "--name", "Olga Ficticia")
    events = -(-size.games // (ENTRANTS // 2 * ROUNDS * size.quarters))
    with closing(Desk(load_settings(data))) as desk:
        for quarter in map(opening.shifted, range(size.quarters)):
            with desk.writing() as work:
                latest = ledger.timeline(work.db)[-1]
                ratings = [tuple(line[:2]) for line in ledger.lines_on(work.db, None, list_id=latest.id)]
                for _ in range(events):
                    end = quarter.first_day + timedelta(days=random.randint(20, 70))
                    _store_event(work, random.sample(ratings, ENTRANTS), end, random)
                if quarter.next != HELD:
                    make_list(work, quarter.next, final=True, day=quarter.next.final_by)
    succeed(data, "list", "hold")


@cache
def _moves():
    sample = write_pgn(swiss(register()[:ENTRANTS], end=YESTERDAY, rounds=ROUNDS))
    return [game.moves for game in read_pgn(sample.decode()).games]


def random_games(random):
    """Of one past tournament, between start numbers."""
    games = []
    for number in range(1, ROUNDS + 1):
        seats = random.sample(range(ENTRANTS), ENTRANTS)
        for white, black in zip(seats[::2], seats[1::2], strict=True):
            halves = random.choice((0, 0, 1, 2, 2))
            games.append(Played(number, white + 1, black + 1, halves, 2 - halves))
    return games


def _store_event(work, entrants, end, random):
    """Straight into the tables, rated by the product's arithmetic. Half of the games have moves."""
    db, rules, games = work.db, work.settings.rating, random_games(random)
    sent = datetime.combine(end + timedelta(days=1), time(12), BOGOTA)
    case = cases.open_case(db, random.choice(list(ARBITERS)), sent.year, sent, sent)
    case.verdict, case.version, case.rules, case.players = "accepted", 1, asdict(rules), ENTRANTS
    case.name, case.city, case.liga, case.kind = (
        f"Memorial Ficticio {case.id}",
        "Cali",
        "Valle",
        "ten-mayores",
    )
    case.start, case.end = end - timedelta(days=3), end
    outcome = _OUTCOME.dump_json(Outcome(sent, (), case.name, case.kind, start=case.start, end=end)).decode()
    db.add(
        CaseVersion(case_id=case.id, version=1, at=sent, by=case.owner, verdict="accepted", outcome=outcome)
    )
    ratings = {row: rating for row, (_, rating) in enumerate(entrants, start=1)}
    entries = [
        {"case_id": case.id, "row": row, "player_id": entrants[row - 1][0], "signature": entrants[row - 1][0]}
        | {"rating": rated.rating, "origin": "list", "k": rated.k, "change": rated.change}
        | {"halves": sum(game.halves for game in rated.games), "played": ROUNDS, "rated_games": ROUNDS}
        | {"first_rating": None, "first_games": 0}
        for row, rated in rate_event(ratings, games, rules, round_robin=False).items()
    ]
    insert_many(db, Entry, entries)
    rows = [
        {name: getattr(game, name) for name in Played.__slots__}
        | {"case_id": case.id, "kind": "played", "day": end}
        | {"moves": random.choice(_moves()) if board % 2 else None}
        for board, game in enumerate(games)
    ]
    insert_many(db, Game, rows)


_OUTCOME = TypeAdapter(Outcome)

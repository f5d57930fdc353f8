"""What the tests of the lists share."""

from dataclasses import replace
from datetime import date, timedelta

from bot.demo.people import FictionalPlayer, players_csv
from bot.desk.fecodaz.ratings import RATINGS
from core.fecodaz.quarters import Quarter
from storage import lists
from storage.players import Player
from tests.federation import PLAYERS, a_tournament, files_of

OPENING = {player.id: player.rating for player in PLAYERS}
BIRTHS = {player.id: player.birth for player in PLAYERS}
# Ana Rojas Peña again, under her married name.
ANA_AGAIN = FictionalPlayer("", "Rojas de Zuluaga, Anita", None, date(1995, 4, 13))


def event(end, players=PLAYERS[:12], seed=0):
    return a_tournament(players, date.fromisoformat(end), seed=seed, name=f"Abierto Ficticio {end} {seed}")


def corrected(tournament):
    """With the result of the first game changed."""
    first, *rest = tournament.games
    return replace(
        tournament, games=(replace(first, result="1-0" if first.result == "0-1" else "0-1"), *rest)
    )


def report(federation, tournament):
    """On the morning after it ends."""
    federation.at(f"{tournament.end + timedelta(days=1)} 09:00").mail(files=files_of(tournament))
    assert federation.verdicts()[-1] == "accepted"


def publish(federation, name):
    """By hand, on its day 12, after any earlier list that is missing."""
    ran = federation.at(f"{Quarter.parse(name).final_by} 13:00").cli("list", "final", name)
    assert ran.status == 0, ran.text


def published(federation):
    """The lists after the first import."""
    with federation.desk.reading() as work:
        return [f"{each.name} {each.kind}" for each in lists.every(work.db)][1:]


def about_lists(sent):
    return type(sent)(out for out in sent if out.reply.subject.startswith("Listado"))


def exported(federation, name):
    return {
        each["id"]: each["rating"]
        for each in federation.cli("list", "export", name, "--json").json["players"]
    }


def profile(federation, id):
    with federation.desk.reading() as work:
        return next(RATINGS.profiles(work, [work.db.get_one(Player, id)]))


def import_players(federation, players, as_of, *options):
    (federation.data / "more.csv").write_bytes(players_csv(players))
    return federation.cli("import", "players", federation.data / "more.csv", "--as-of", as_of, *options)

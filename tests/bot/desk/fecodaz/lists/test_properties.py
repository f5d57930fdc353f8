from dataclasses import replace
from datetime import date

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.desk.fecodaz.lists.engine import next_lines
from bot.desk.fecodaz.lists.records import quarter_of, standing_of
from bot.desk.fecodaz.lists.replaying import replayed
from bot.desk.fecodaz.ratings import RATINGS
from storage import ledger, players
from tests import plain_ratings as plain
from tests.federation import PLAYERS, files_of
from tests.lists import ANA_AGAIN, BIRTHS, OPENING, corrected, event, exported, publish, report

# Each example founds a federation of its own, which is too slow for shrinking.
few = settings(
    max_examples=5, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
GUEST = replace(
    ANA_AGAIN, name="Kovalenko Ruiz, Iván", birth=date(2014, 5, 5), fide_id="4400999", fide_rating=1450
)
FIELDS = st.lists(st.sampled_from([*PLAYERS[1:16], ANA_AGAIN, GUEST]), min_size=12, max_size=12, unique=True)


@few
@given(order=st.permutations(range(4)), seed=st.integers(0, 1000))
def test_the_order_of_arrival_changes_nothing(federation_with, order, seed):
    federation = federation_with().at("2026-10-05 09:00")
    played = [event("2026-10-04", PLAYERS[4 * at : 4 * at + 12], seed + at) for at in range(4)]

    for at in order:
        federation.mail(files=files_of(played[at]))
    publish(federation, "2027-Q1")

    changes = [plain.changes(each, OPENING) for each in played]
    assert exported(federation, "2027-Q1") == plain.next_list(OPENING, 2027, BIRTHS, *changes)


def assert_everything_adds_up(work):
    timeline, years = ledger.timeline(work.db), ledger.birth_years(work.db)
    live = next_lines(work, timeline, quarter_of(timeline[-1].name).next, years)
    for line in live:
        assert sum(item.amount for item in line.items) == 100 * (line.step.standing.rating or 0)
    for profile in RATINGS.profiles(work, list(players.by_ids(work.db, years).values())):
        for calculation in profile.calculations:
            assert sum(game.change or 0 for game in calculation.games) == (calculation.change or 0)


@few
@given(
    fields=st.lists(FIELDS, min_size=3, max_size=3),
    mishaps=st.lists(st.sampled_from(["correct", "void", "merge", "part"]), min_size=3, max_size=3),
)
def test_computing_again_from_the_games_gives_the_same_lists(federation_with, fields, mishaps):
    federation = federation_with(players=PLAYERS[:16])
    ends, finals = ("2026-10-04", "2027-02-07", "2027-05-09"), ("2027-Q1", "2027-Q2", "2027-Q3")
    played = [event(end, field, seed) for seed, (end, field) in enumerate(zip(ends, fields, strict=True))]

    for tournament, final, mishap in zip(played, finals, mishaps, strict=True):
        report(federation, tournament)
        match mishap:
            case "correct":
                federation.mail(files=files_of(corrected(played[0])))
                federation.cli("decide", "2026-0001", "accept", "--reason", "Consta en la planilla")
            case "void":
                federation.cli("decide", "2026-0001", "void", "--reason", "No se jugó")
            case "merge":
                federation.cli("merge", "1001", "1017", "--confirm")
            case "part":
                federation.cli("unmerge", "1017")
        with federation.desk.reading() as work:
            assert_everything_adds_up(work)
        publish(federation, final)

        with federation.desk.reading() as work:
            timeline = ledger.timeline(work.db)
            stored = ledger.lines_on(work.db, None, list_id=timeline[-1].id)
            again = replayed(work.db, timeline, ledger.birth_years(work.db))
            assert {line.player_id: standing_of(line) for line in stored} == {
                id: standing for id, standing in again.items() if standing.rating
            }

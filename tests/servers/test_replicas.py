import asyncio

import pytest

from bot.service import LEAD_CHECK_SECONDS
from storage.cases import Case
from storage.tallies import Tally
from tests.federation import MARTA, OLGA, PEDRO, a_tournament, files_of
from tests.servers.stage import NO_SWEEP, assert_answered_once, drained, heard, until

pytestmark = [pytest.mark.servers, pytest.mark.timeout(900)]

LEADS, WAITS = "This service leads", "Another service leads"
ARBITERS = [(MARTA, {}), (PEDRO, {"arbiter": "Pedro Lozano Gil"})]


async def leader_and_follower(stage, *faults_of_leader):
    leader = await stage.serve(*faults_of_leader)
    await leader.says(LEADS)
    follower = await stage.serve()
    await follower.says(WAITS)
    return leader, follower


async def test_when_the_leader_is_killed_the_other_takes_over_and_nothing_is_doubled(postgres_stage):
    stage = postgres_stage
    leader, follower = await leader_and_follower(stage)
    reports = [await stage.report(sender, **options) for sender, options in ARBITERS * 20]
    await until(lambda: stage.count(Case) >= 15)
    assert LEADS not in follower.log
    await leader.kill()

    reports += [await stage.report(sender, **options) for sender, options in ARBITERS * 5]
    player = stage.telegram.person(7, "Ana")
    player.say("/elo 1001")
    await heard(player, "Rojas Peña, Ana")
    await until(lambda: stage.count(Case) >= 50)
    await drained(stage)
    await follower.stop()

    assert_answered_once(stage, reports, repeats=1)
    for own in (reports[::2], reports[1::2]):
        answered = [stage.replies_to(report)[0].at for report in own]
        assert answered == sorted(answered)


async def test_the_other_replica_decides_what_the_leader_stores_and_sweeps_once_it_leads(postgres_stage):
    stage = postgres_stage
    only_polls = ("set", "bot.tasks.dispatcher.AT_ONCE", 0)
    leader, follower = await leader_and_follower(stage, only_polls, NO_SWEEP)

    reply = await stage.reply_to(await stage.report())
    assert reply.message["X-Escalafon-Verdict"] == "accepted"
    assert not stage.count(Tally, Tally.key == "tidied")

    await leader.kill()
    await until(lambda: stage.count(Tally, Tally.key == "tidied"))
    await follower.stop()


async def test_dropped_connections_and_a_restart_of_postgresql_mend_by_themselves(postgres_stage, postgres):
    stage = postgres_stage
    replicas = await leader_and_follower(stage)
    reports = []
    for fault in (postgres.drop_connections, lambda: (postgres.stop(), postgres.start())):
        fault()
        await asyncio.sleep(2 * LEAD_CHECK_SECONDS)  # until the old leader knows that it no longer leads
        reports.append(await stage.report())
        await stage.reply_to(reports[-1])
        await drained(stage)

    for replica in replicas:
        await replica.stop()
    assert_answered_once(stage, reports, repeats=0)


async def test_a_second_service_on_one_sqlite_folder_stands_by(stage):
    first, second = await leader_and_follower(stage)
    reports = [await stage.report()]
    await stage.reply_to(reports[0])
    await drained(stage)
    assert LEADS not in second.log

    await first.kill()
    reports.append(await stage.report())
    await stage.reply_to(reports[1])
    await second.stop()

    assert_answered_once(stage, reports, repeats=0)


def test_postgresql_takes_nul_in_text_and_numbers_past_32_bits(federation_with, postgres_url):
    federation = federation_with(database_url=postgres_url)
    olga = federation.link(OLGA, 2**40)

    report = federation.mail(
        subject="Abierto", text="liga: Valle\0", files=files_of(a_tournament(name="A\0B"))
    )
    assert report.to(MARTA).verdict == "accepted"
    for command in ("/elo", "/historial", "/caso", "/liberar", "/seguir"):
        for argument in ("Rojas\0", "9999999999", "9" * 30):
            answer = federation.chat(olga, f"{command} {argument}").to(olga)
            assert "no pudimos procesarlo" not in answer.text

"""A year of a fictional federation through the real service, against a plain calculation."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.demo.letters import letter
from tests import plain_ratings as plain
from tests.federation import MARTA, OLGA, PEDRO, PLAYERS, a_receipt, bogota, files_of
from tests.lists import ANA_AGAIN, BIRTHS, OPENING, corrected, event
from tests.online import text_of

ANA, HER_SECOND_ID = "1001", "1121"


class Year:
    def __init__(self, online, service, clock):
        self.online, self.service, self.clock = online, service, clock

    async def verdict(self, moment, files):
        self.clock.move_to(bogota(moment))
        await self.online.mail.deliver(letter(MARTA, files=files))
        reply = await self.online.mail.next_mail(
            lambda mail: mail.recipients[0] == MARTA and mail.message["X-Escalafon-Verdict"], seconds=60
        )
        return reply.message["X-Escalafon-Verdict"]

    async def report(self, tournament):
        assert (
            await self.verdict(f"{tournament.end + timedelta(days=1)} 09:00", files_of(tournament))
            == "accepted"
        )

    async def _keep_sweeping(self):
        while True:
            for job in self.service.scheduler.get_jobs():
                job.modify(next_run_time=datetime.now(UTC))
            await asyncio.sleep(0.5)

    async def published(self, moment, kind, name):
        """The list, once an arbiter has it by mail."""
        self.clock.move_to(bogota(moment))
        sweeping = asyncio.create_task(self._keep_sweeping())
        try:
            await self.online.mail.next_mail(
                lambda mail: (
                    mail.recipients == (PEDRO,) and mail.message["Subject"] == f"Listado {kind} {name}"
                ),
                seconds=60,
            )
        finally:
            sweeping.cancel()
        return await self.exported(name)

    async def exported(self, name):
        ran = await self.online.cli("list", "export", name, "--json")
        return {each["id"]: each["rating"] for each in ran.json["players"]}


def with_her_second_id(tournament):
    players = [replace(each, id=each.id or HER_SECOND_ID) for each in tournament.players]
    return replace(tournament, players=tuple(players))


async def test_four_lists_with_a_late_report_a_correction_an_objection_and_a_merge(online, clock):
    october = event("2026-10-04")
    november = event("2026-11-08", [*PLAYERS[6:17], ANA_AGAIN])
    december = event("2026-12-13", PLAYERS[:16], seed=1)  # reported after the close, with its fine
    february = event("2027-02-07", [*PLAYERS[8:19], ANA_AGAIN], seed=2)
    may, august = event("2027-05-09", PLAYERS[:20], seed=3), event("2027-08-08", PLAYERS[:14], seed=4)

    async with online.service(sweeps=True) as service:
        year, player = Year(online, service, clock), online.telegram.person(7, "Ana")
        await year.report(october)
        await year.published("2026-10-05 10:00", "provisional", "2026-Q4")
        await year.published("2026-10-12 12:01", "definitivo", "2026-Q4")
        await year.report(november)
        assert await year.verdict("2026-12-29 09:00", files_of(december)) == "incomplete"
        assert (
            await year.verdict("2026-12-30 09:00", {"multa.pdf": a_receipt(437_726, december.end)})
            == "accepted"
        )

        provisional = await year.published("2027-01-04 09:00", "provisional", "2027-Q1")
        player.say("/objetar La primera partida de octubre tiene el resultado al revés")
        assert "OB-1" in (await player.next_message()).text
        first = await year.published("2027-01-12 12:01", "definitivo", "2027-Q1")

        assert await year.verdict("2027-01-20 09:00", files_of(corrected(october))) == "accepted"
        await online.mail.deliver(letter(OLGA, subject="/aceptar 2026-0001", text="Consta en la planilla"))
        await online.mail.next_mail(
            lambda mail: "aprobó la corrección" in text_of(mail) and MARTA in mail.recipients
        )
        await online.mail.deliver(
            letter(OLGA, subject="/responder OB-1", text="Corregido: lo verá en abril.")
        )
        assert "lo verá en abril" in (await player.next_message()).text
        await year.report(february)
        await year.published("2027-04-01 09:00", "provisional", "2027-Q2")
        second = await year.published("2027-04-09 09:00", "definitivo", "2027-Q2")

        await year.report(may)
        await online.mail.deliver(letter(OLGA, subject=f"/fusionar {ANA} {HER_SECOND_ID} confirmar"))
        await online.mail.next_mail(lambda mail: "quedó unido" in text_of(mail))
        await year.published("2027-07-01 09:00", "provisional", "2027-Q3")
        third = await year.published("2027-07-09 09:00", "definitivo", "2027-Q3")
        await year.report(august)
        await year.published("2027-10-01 09:00", "provisional", "2027-Q4")
        fourth = await year.published("2027-10-09 09:00", "definitivo", "2027-Q4")
        unchanged = [await year.exported(name) for name in ("2027-Q1", "2027-Q2", "2027-Q3")]

    births = BIRTHS | {HER_SECOND_ID: ANA_AGAIN.birth}

    def through(*quarters):
        ratings = OPENING
        for events in quarters:
            ratings = plain.next_list(ratings, 2027, births, *events)
        return ratings

    def merged(changes):
        return {ANA if id == HER_SECOND_ID else id: change for id, change in changes.items()}

    of_november = plain.changes(with_her_second_id(november), OPENING)
    q1 = through([plain.changes(october, OPENING), of_november])
    autumn = [plain.changes(corrected(october), OPENING), of_november]
    winter = [plain.changes(december, OPENING), plain.changes(with_her_second_id(february), q1)]
    q2 = through(autumn, winter)
    # The merge rates her two events again, with the rating that Ana had on each one's list.
    autumn[1] = plain.changes(with_her_second_id(november), OPENING | {HER_SECOND_ID: OPENING[ANA]})
    winter[1] = plain.changes(with_her_second_id(february), q1 | {HER_SECOND_ID: q1[ANA]})
    as_one = [*([*map(merged, events)] for events in (autumn, winter)), [plain.changes(may, q2)]]
    q3 = through(*as_one)
    q4 = through(*as_one, [plain.changes(august, q3)])

    assert [provisional, first, second, third, fourth] == [q1, q1, q2, q3, q4]
    assert unchanged == [q1, q2, q3]
    assert q1[HER_SECOND_ID] == 1600 and HER_SECOND_ID not in q3

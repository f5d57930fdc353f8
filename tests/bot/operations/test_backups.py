import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.demo.letters import letter
from bot.desk import post
from bot.desk.work import Desk
from bot.messages.reply import plain
from bot.operations import backups
from bot.settings import load_settings
from storage import births, objections, state
from tests.bot.operations.contents import contents
from tests.federation import MARTA, OLGA, OSCAR, PLAYERS, a_tournament, escalafon, files_of, write_settings
from tests.online import to


@pytest.fixture
def backup(federation, tmp_path):
    """Made when there was one case."""
    federation.mail(files=files_of(a_tournament()))
    assert federation.cli("backup", tmp_path / "copia").status == 0
    return tmp_path / "copia"


def another_report():
    return files_of(a_tournament(PLAYERS[20:32], name="Segundo Abierto Ficticio"))


def reopen(federation, data):
    federation.desk.close()
    federation.data, federation.desk = data, Desk(load_settings(data))


def test_a_restored_database_has_every_row_of_the_original(federation, backup, tmp_path):
    before, untouched = contents(federation.desk.database), backup.read_bytes()
    assert escalafon(tmp_path / "new", "restore", backup, "--moved").status == 0
    reopen(federation, tmp_path / "new")
    assert contents(federation.desk.database) == before
    assert len(before["report_case"]) == 1
    assert (backup.read_bytes(), backup.stat().st_mode & 0o777) == (untouched, 0o600)


def test_a_backup_neither_waits_for_a_writer_nor_sees_its_half_done_work(federation, tmp_path):
    with federation.desk.writing() as work:
        state.put(work.db, "half", 1)
        copying = threading.Thread(
            target=backups.back_up, args=(federation.desk.database, tmp_path / "c", work.now)
        )
        copying.start()
        copying.join()
    with closing(sqlite3.connect(tmp_path / "c")) as copy:
        assert copy.execute("SELECT count(*) FROM state WHERE key = 'half'").fetchone() == (0,)
        assert copy.execute("SELECT count(*) FROM player").fetchone() == (120,)


def test_a_backup_replaces_no_file_by_accident(federation, backup, tmp_path):
    assert "--force" in federation.cli("backup", backup).text
    assert federation.cli("backup", backup, "--force").status == 0
    assert (
        "propio servicio" in federation.cli("backup", federation.data / "escalafon.sqlite3", "--force").text
    )
    assert "es una carpeta" in federation.cli("backup", tmp_path, "--force").text
    assert escalafon(tmp_path / "mistyped", "backup", tmp_path / "empty").status == 2


def test_restore_needs_a_stopped_service_and_force_and_keeps_what_it_replaces(federation, backup, tmp_path):
    federation.mail(files=another_report())
    assert "en uso" in federation.cli("restore", backup, "--force").text
    federation.desk.close()
    refused = federation.cli("restore", backup)
    assert (refused.status, len(federation.verdicts())) == (2, 2)
    former = federation.cli("restore", backup, "--force", "--json").json["former"]
    assert len(federation.verdicts()) == 1
    escalafon(tmp_path / "undone", "restore", former)
    assert len(escalafon(tmp_path / "undone", "cases", "--json").json["cases"]) == 2


def test_after_a_lost_machine_no_number_is_given_twice(federation, backup, tmp_path):
    lost_player = federation.cli("player", "new", "--name", "Perdida Ruiz, Ana").text
    assert federation.mail(files=another_report()).to(MARTA).case == "2026-0002"
    federation.at("2026-10-07T10:00")
    write_settings(tmp_path / "new")
    assert escalafon(tmp_path / "new", "restore", backup).status == 0
    reopen(federation, tmp_path / "new")
    assert federation.cli("player", "new", "--name", "Perdida Ruiz, Ana").text != lost_player
    assert federation.mail(files=another_report()).to(MARTA).case == "2026-0142"
    with federation.desk.writing() as work:
        assert (objections.next_number(work.db), births.new_number(work.db)) == ("OB-1401", 1401)


def test_the_counters_of_a_replaced_database_are_honoured(federation, backup):
    with federation.desk.writing() as work:
        state.put(work.db, "cases.2026", 700)
    federation.desk.close()
    federation.cli("restore", backup, "--force")
    reopen(federation, federation.data)
    assert federation.mail(files=another_report()).to(MARTA).case == "2026-0701"


def test_a_damaged_database_is_set_aside(federation, backup):
    federation.desk.close()
    (federation.data / "escalafon.sqlite3").write_bytes(b"rubbish" * 1000)
    assert "escalafon restore" in federation.cli("doctor").text
    assert federation.cli("restore", backup).status == 2
    assert federation.cli("restore", backup, "--force").status == 0
    assert federation.verdicts() == ["accepted"]
    assert [file.read_bytes()[:7] for file in federation.data.glob("set-aside-*.sqlite3")] == [b"rubbish"]


def test_what_is_no_backup_of_ours_changes_nothing(backup, tmp_path):
    whole = backup.read_bytes()
    for content in (b"", b"hola", whole[: len(whole) // 2]):
        (tmp_path / "bad").write_bytes(content)
        ran = escalafon(tmp_path / "new", "restore", tmp_path / "bad")
        assert (ran.status, "no es una copia" in ran.text) == (2, True), ran.text
    assert "no existe" in escalafon(tmp_path / "new", "restore", tmp_path / "absent").text
    write_settings(tmp_path / "spain", rulebook="aeac")
    assert "reglamento fecodaz" in escalafon(tmp_path / "spain", "restore", backup).text


@pytest.mark.parametrize(("action", "sent"), [("release", 1), ("drop", 0)])
def test_the_operator_releases_or_drops_what_waits(federation, tmp_path, action, sent):
    with federation.desk.writing() as work:
        post.mail(work, MARTA, plain("Aviso viejo"))
    federation.cli("backup", tmp_path / "copia")
    assert federation.cli("outbox", action).status == 1
    escalafon(tmp_path / "new", "restore", tmp_path / "copia")
    reopen(federation, tmp_path / "new")
    listed = federation.cli("outbox", "--json").json
    assert (listed["held"], [row["subject"] for row in listed["waiting"]]) == (True, ["Aviso viejo"])
    federation.cli("outbox", action)
    assert (len(federation.settle()), federation.cli("outbox", "--json").json["held"]) == (sent, False)


async def test_mail_since_the_backup_is_read_again_and_its_reply_waits(online, tmp_path):
    async with online.service():
        await online.mail.deliver(letter(MARTA, files=files_of(a_tournament())))
        await online.mail.next_mail(to(MARTA), 60)
        await online.cli("backup", tmp_path / "copia")
        await online.mail.deliver(letter(MARTA, files=another_report()))
        await online.mail.next_mail(lambda mail: mail.message["X-Escalafon-Case"] == "2026-0002", 60)
    ran = await online.cli("restore", tmp_path / "copia", "--force")
    assert ran.status == 0, ran.text
    sent = len(online.mail.sent)
    async with online.service():
        while len((await online.cli("cases", "--json")).json["cases"]) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        assert (await online.cli("outbox", "--json")).json["waiting"]
        assert len(online.mail.sent) == sent
        await online.cli("outbox", "release")
        await online.mail.next_mail(lambda mail: mail.message["X-Escalafon-Case"] == "2026-0102", 60)


def test_one_backup_a_day_is_kept_for_as_long_as_the_settings_say(federation_with):
    federation = federation_with(backups={"keep": 2})
    for moment in ("2026-10-05T23:00", "2026-10-06T01:00", "2026-10-06T22:00", "2026-10-09T08:00"):
        backups.make_daily(federation.at(moment).desk)
    kept = {file.name: file.stat().st_mode & 0o777 for file in (federation.data / "backups").iterdir()}
    assert kept == {"daily-2026-10-06.sqlite3": 0o600, "daily-2026-10-09.sqlite3": 0o600}


def test_officers_hear_once_a_day_of_a_backup_that_fails(federation):
    (federation.data / "backups").write_text("in the way")
    for _ in range(2):
        asyncio.run(backups.try_daily(federation.desk))
    assert sorted(federation.settle().recipients) == [OLGA, OSCAR]

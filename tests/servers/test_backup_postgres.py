from contextlib import closing

import pytest

from bot.desk.work import Desk
from bot.operations.backups import back_up
from bot.settings import load_settings
from storage import state
from storage.transfer import file_database
from tests.bot.operations.contents import contents, in_any_order
from tests.federation import MARTA, PLAYERS, a_tournament, escalafon, files_of, write_settings
from tests.storage.test_migrations import differences, install_next_release, query

pytestmark = pytest.mark.servers


def test_a_federation_moves_to_postgresql_and_back_whole(federation, postgres, postgres_url, tmp_path):
    postgres.execute(f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET timezone = 'Asia/Tokyo'")
    federation.mail(files=files_of(a_tournament()))
    original = in_any_order(contents(federation.desk.database))
    federation.cli("backup", tmp_path / "from-sqlite")
    write_settings(tmp_path / "moved", database_url=postgres_url)

    ran = escalafon(tmp_path / "moved", "restore", tmp_path / "from-sqlite", "--moved")

    assert ran.status == 0, ran.text
    federation.desk.close()
    federation.data, federation.desk = tmp_path / "moved", Desk(load_settings(tmp_path / "moved"))
    assert in_any_order(contents(federation.desk.database)) == original
    assert federation.cli("backup", tmp_path / "from-postgres").status == 0
    assert escalafon(tmp_path / "back", "restore", tmp_path / "from-postgres", "--moved").status == 0
    with closing(Desk(load_settings(tmp_path / "back"))) as desk:
        assert in_any_order(contents(desk.database)) == original
    second = files_of(a_tournament(PLAYERS[20:32], name="Segundo Abierto Ficticio"))
    assert federation.mail(files=second).to(MARTA).case == "2026-0002"


def test_postgresql_is_overwritten_only_when_stopped_and_forced(federation_with, postgres_url, tmp_path):
    federation = federation_with(database_url=postgres_url)
    federation.cli("backup", tmp_path / "copia")
    federation.mail(files=files_of(a_tournament()))
    assert "en uso" in federation.cli("restore", tmp_path / "copia", "--force").text
    federation.desk.close()
    assert "--force" in federation.cli("restore", tmp_path / "copia").text
    assert federation.cli("restore", tmp_path / "copia", "--force").status == 0
    assert federation.verdicts() == []
    assert "PostgreSQL" in federation.cli("doctor").text


def test_a_backup_does_not_wait_for_a_writer(federation_with, postgres_url, tmp_path):
    desk = federation_with(database_url=postgres_url).desk
    with desk.writing() as work:
        state.put(work.db, "half", 1)
        back_up(desk.database, tmp_path / "copia", work.now)
    with closing(file_database(tmp_path / "copia")) as copy, copy.reading() as db:
        assert (state.get(db, "half"), state.get(db, "rulebook")) == (None, "fecodaz")


def test_postgresql_has_the_models_schema_and_is_backed_up_before_a_migration(
    federation_with, postgres_url, tmp_path, monkeypatch
):
    federation = federation_with(database_url=postgres_url)
    assert differences(federation.desk.database) == []
    install_next_release(tmp_path, monkeypatch)
    assert federation.cli("outbox").status == 0
    (backup,) = (federation.data / "backups").iterdir()
    assert query(backup, "SELECT count(*) FROM player") == [(120,)]
    assert query(backup, "SELECT * FROM alembic_version") != [("next",)]

import shutil
from contextlib import closing
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.desk.work import Desk
from bot.settings import load_settings
from storage import migrate
from storage.schema import metadata
from tests.bot.operations.contents import contents
from tests.federation import escalafon
from tests.storage.release import query

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("player", recreate=recreate) as player:
        player.add_column(sa.Column("nickname", sa.String()))
"""


def differences(database):
    with database.engine.connect() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata())


def test_the_migrations_give_exactly_the_models_schema(tmp_path):
    with closing(Desk(load_settings(tmp_path))) as desk:
        assert differences(desk.database) == []


def test_head_is_the_newest_migration():
    assert ScriptDirectory.from_config(migrate.alembic_config()).get_heads() == [migrate.HEAD]


def test_rows_can_be_copied_table_by_table():
    """`storage.transfer` inserts parents first, which a key to the same or a later table would defeat."""
    earlier = set()
    for table in metadata().sorted_tables:
        assert {key.column.table.name for key in table.foreign_keys} <= earlier
        earlier.add(table.name)


def test_a_database_of_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "escalafon.sqlite3"
    escalafon(tmp_path, "outbox")
    query(file, "UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    for ran in (escalafon(tmp_path, "outbox"), escalafon(tmp_path / "other", "restore", file)):
        assert (ran.status, "versión más nueva" in ran.text) == (2, True)
    assert file.read_bytes() == before


def install_next_release(tmp_path, monkeypatch):
    shutil.copytree(Path(migrate.__file__).with_name("migrations"), tmp_path / "migrations")
    (tmp_path / "migrations/versions/next.py").write_text(NEXT_MIGRATION.format(head=migrate.HEAD))
    monkeypatch.setattr(migrate, "__file__", str(tmp_path / "migrate.py"))
    monkeypatch.setattr(migrate, "HEAD", "next")


def test_a_database_is_backed_up_before_it_is_migrated(federation, tmp_path, monkeypatch):
    head, before = migrate.HEAD, contents(federation.desk.database)
    install_next_release(tmp_path, monkeypatch)

    assert federation.cli("outbox").status == 0

    (backup,) = (federation.data / "backups").iterdir()
    assert query(backup, "SELECT * FROM alembic_version") == [(head,)]
    assert (migrate.revision_of(federation.desk.database), contents(federation.desk.database)) == (
        "next",
        before,
    )
    assert escalafon(tmp_path / "restored", "restore", backup).status == 0
    assert query(tmp_path / "restored/escalafon.sqlite3", "SELECT count(*), max(nickname) FROM player") == [
        (120, None)
    ]

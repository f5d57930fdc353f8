import pytest
import time_machine
from hypothesis import settings

from tests.servers.chosen import REAL_SERVERS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="keep each federation in PostgreSQL")
    parser.addoption("--dovecot", action="store_true", help="keep each mailbox in Dovecot, with TLS")


@pytest.fixture(scope="session")
def postgres():
    from tests.servers.postgres import Postgres

    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    yield postgres.new_database()
    postgres.drop_databases()


@pytest.fixture(scope="session")
def dovecot():
    from tests.servers.dovecot import Dovecot

    with Dovecot() as server:
        yield server


@pytest.fixture(autouse=True)
def chosen_servers(request):
    """The options above put real servers under `Federation` and `Online`."""
    chosen = [name for name in ("postgres", "dovecot") if request.config.getoption(name)]
    REAL_SERVERS.update({name: request.getfixturevalue(name) for name in chosen})
    yield
    if "postgres" in chosen:
        REAL_SERVERS["postgres"].drop_databases()


@pytest.fixture
def clock():
    """It runs from Monday 5 October 2026, 09:00 in Bogotá: the day after the fictional tournaments end."""
    with time_machine.travel("2026-10-05T14:00:00+00:00") as traveller:
        yield traveller


@pytest.fixture
def without_ocr(monkeypatch):
    """So that a photo is unread whether or not the extra is installed."""
    monkeypatch.setattr("bot.files.ocr.is_installed", lambda: False)


@pytest.fixture
def federation_with(tmp_path, clock):
    """Makes a federation with other players or settings."""
    from tests.federation import Federation

    made = []

    def make(**options):
        made.append(Federation(tmp_path / f"data{len(made)}", clock, **options))
        return made[-1]

    yield make
    for each in made:
        each.desk.close()


@pytest.fixture
def federation(federation_with):
    return federation_with()


@pytest.fixture
async def online(tmp_path, clock):
    from tests.online import Online

    async with Online(tmp_path / "data") as servers:
        yield servers

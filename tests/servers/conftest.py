"""Servers that the tests start themselves. Import a fixture from here to use it in another folder."""

import pytest

from tests.servers.dovecot import Dovecot
from tests.servers.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    return postgres.new_database()


@pytest.fixture(scope="session")
def dovecot():
    with Dovecot() as server:
        yield server

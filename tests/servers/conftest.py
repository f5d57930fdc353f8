import pytest

from tests.conftest import dovecot, postgres, postgres_url
from tests.servers.stage import Stage

__all__ = ["dovecot", "postgres", "postgres_url"]


@pytest.fixture
async def stage(tmp_path, dovecot):
    async with Stage(tmp_path / "data", dovecot=dovecot) as servers:
        yield servers


@pytest.fixture
async def postgres_stage(tmp_path, dovecot, postgres_url):
    async with Stage(tmp_path / "data", dovecot=dovecot, database_url=postgres_url) as servers:
        yield servers

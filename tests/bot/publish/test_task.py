import asyncio
import subprocess

import pytest

from bot.desk import apart
from bot.publish import task
from bot.publish.cursor import CURSOR, is_behind
from bot.publish.folder import opened_folder
from bot.publish.site import update_site
from tests.federation import PLAYERS


async def test_one_builder_is_started_for_the_news_and_none_after(federation_with, monkeypatch):
    federation, builds, build = federation_with(players=PLAYERS[:3]), [], task.build_apart

    async def counted(desk):
        await build(desk)
        builds.append(desk)

    monkeypatch.setattr(task, "PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(task, "build_apart", counted)
    with federation.desk.writing():  # the builder never needs the write lock
        keeping = asyncio.create_task(task.keep_site(federation.desk))
        while not builds and not keeping.done():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    await asyncio.sleep(0.1)
    keeping.cancel()

    assert len(builds) == 1
    assert not await federation.desk.read(is_behind)
    assert (federation.data / "site/players/1001.html").exists()


async def test_a_failed_build_gives_its_cause(federation_with):
    federation = federation_with(players=PLAYERS[:3], site={"folder": "players.csv"})

    with pytest.raises(apart.FailedApart, match="No se pudo escribir el sitio"):
        await task.build_apart(federation.desk)


def test_the_builder_dies_with_the_service(federation):
    order = apart.order(federation.desk.settings, update_site)

    with opened_folder(federation.data / "site"):  # it would wait for ever
        ended = subprocess.run(apart.COMMAND, input=order, capture_output=True)

    assert (ended.returncode, ended.stderr) == (1, b"")
    assert not (federation.data / "site" / CURSOR).exists()

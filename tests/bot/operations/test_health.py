import asyncio
import socket
from contextlib import asynccontextmanager

import httpx
import pytest

from bot.demo.mail_servers import free_port
from bot.desk import post
from bot.messages.reply import plain
from bot.operations import watch
from bot.operations.health import serve_health
from mail.errors import LoginRefused
from storage import cases, state
from tests.federation import MARTA


@pytest.fixture
def federation(federation_with):
    return federation_with(
        health={"port": free_port()}, imap={"host": "127.0.0.1", "user": "u", "security": "none"}
    )


@asynccontextmanager
async def serving(federation):
    task = asyncio.create_task(serve_health(federation.desk))
    await asyncio.sleep(0.1)
    async with httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{federation.desk.settings.health.port}", trust_env=False
    ) as client:
        yield client
    assert not task.done()
    task.cancel()


async def test_metrics_give_contacts_queues_and_the_oldest_undecided_case(federation):
    with federation.desk.writing() as work:
        state.put(work.db, "caught_up.mail", "2026-10-05T14:00:00+00:00")
        post.mail(work, MARTA, plain("Hola"))
        since = work.now.replace(hour=13, minute=0, second=0)
        cases.open_case(work.db, MARTA, 2026, since, since).needs_officer = True
    async with serving(federation) as client:
        metrics = (await client.get("/metrics")).text.splitlines()
        assert (await client.get("/other")).status_code == 404
    assert {
        'escalafon_last_contact_timestamp_seconds{channel="imap"} 1791208800',
        'escalafon_queue_depth{queue="outbox_mail"} 1',
        "escalafon_oldest_undecided_case_timestamp_seconds 1791205200",
    } <= set(metrics)


async def test_the_health_command_follows_the_service(federation):
    assert "no responde" in federation.cli("health").text
    async with serving(federation) as client:
        assert (await asyncio.to_thread(federation.cli, "health")).status == 0
        await watch.note_failure(federation.desk, "imap", LoginRefused("NO"))
        ran = await asyncio.to_thread(federation.cli, "health", "--json")
        assert (ran.status, ran.json["problems"], (await client.get("/health")).status_code) == (
            1,
            ["imap"],
            503,
        )


async def test_a_port_in_use_stops_nothing(federation, caplog):
    with socket.create_server(("127.0.0.1", federation.desk.settings.health.port)):
        async with serving(federation):
            assert "health.port" in caplog.text

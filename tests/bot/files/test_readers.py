import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.files import limits
from bot.files import readers as module
from bot.files.document import Kind, Problem, Upload
from bot.files.readers import ReaderFailed, Readers, read_now
from bot.files.reading import read_upload
from tests.bot.files import jobs, made

BIG = Upload("todas.pgn", made.PGN * 1_200 + made.PGN.replace(b"Nf3", b"Ke3"))
SERVICE = """
import asyncio
from bot.files.readers import Readers
from tests.bot.files.jobs import announce_and_hang

async def serve():
    async with Readers(2) as readers:
        await readers.call(announce_and_hang)

asyncio.run(serve())
"""


async def test_workers_give_what_one_process_gives_in_the_same_order():
    uploads = [BIG, Upload("a.zip", made.zipped({"t": made.trf(), "p": BIG.data})), Upload("nada", b"")]
    async with Readers() as readers:
        documents = await readers.read(uploads)
    assert documents == [document for upload in uploads for document in read_upload(upload)]
    assert (len(documents[0].reading.pgn.games), documents[0].reading.pgn.legal_games) == (1_201, 1_200)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(("name", "problem"), [("dies", Problem.reader_died), ("hangs", Problem.timed_out)])
async def test_a_file_that_stops_its_worker_spoils_no_other(monkeypatch, name, problem):
    monkeypatch.setattr(module, "read_file", jobs.read_or_fail)
    async with Readers(1) as readers:
        await readers.call(jobs.read_or_fail, Upload("warm", made.PGN))
        with monkeypatch.context() as patch:
            patch.setattr(limits, "MAX_SECONDS_PER_FILE", 2 if name == "hangs" else 60)
            good, bad = await readers.read([Upload("a.zip", made.zipped({"r": made.PGN, name: made.PGN}))])
        (later,) = await readers.read([Upload("t", made.trf())])
    assert (good.reading.kind, later.reading.kind) == (Kind.pgn, Kind.trf)
    assert (bad.name, bad.reading.kind, bad.reading.problem) == (f"a.zip/{name}", Kind.unreadable, problem)


async def test_a_call_raises_its_own_error_or_that_its_worker_died():
    async with Readers(1) as readers:
        with pytest.raises(ValueError, match="literal"):
            await readers.call(int, "x")
        with pytest.raises(ReaderFailed):
            await readers.call(jobs.die)
        assert await readers.call(int, "7") == 7


@pytest.mark.parametrize("pause", [0, 0.3])
async def test_a_worker_killed_while_idle_costs_no_job(pause):
    async with Readers(1) as readers:
        os.kill(await readers.call(os.getpid), signal.SIGKILL)
        await asyncio.sleep(pause)
        assert await readers.call(int, "7") == 7


async def test_workers_give_way_and_ignore_an_interrupt():
    async with Readers(1) as readers:
        worker = await readers.call(os.getpid)
        os.kill(worker, signal.SIGINT)
        assert await readers.call(os.getpid) == worker
        assert await readers.call(os.nice, 0) == min(os.nice(0) + 10, 19)


async def test_closing_cancels_a_reading_instead_of_blaming_the_file(monkeypatch):
    monkeypatch.setattr(module, "read_file", jobs.read_or_fail)
    async with Readers(1) as readers:
        await readers.call(os.getpid)
        reading = asyncio.create_task(readers.read([Upload("hangs", made.PGN)] * 2))
        await asyncio.sleep(0.2)
    with pytest.raises(asyncio.CancelledError):
        await reading
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a worker stuck in C outlives its parent")
def test_idle_and_stuck_workers_die_with_their_parent():
    command = [sys.executable, "-c", SERVICE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as service:
        stuck = int(service.stdout.readline())
        service.kill()
        try:
            service.communicate(timeout=30)  # the pipe ends when the last process that holds it does
        except subprocess.TimeoutExpired:
            os.kill(stuck, signal.SIGKILL)
            raise


def test_the_command_line_gets_the_same_with_and_without_workers(monkeypatch):
    alone = read_now([BIG])
    monkeypatch.setattr(module, "WORTH_STARTING_BYTES", 1)
    assert read_now([BIG]) == alone == read_upload(BIG)

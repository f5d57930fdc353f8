from pathlib import Path

import pytest

from storage.cases import Case
from tests.servers.stage import NO_SWEEP, drained, until

pytestmark = [pytest.mark.servers, pytest.mark.timeout(900)]


def megabytes(pid):
    """Of a process and its descendants, with the pages that they share counted once."""
    own = next(line for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines() if "Pss:" in line)
    children = [
        child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
    ]
    return int(own.split()[1]) / 1024 + sum(map(megabytes, children))


async def test_the_service_and_its_workers_stay_small_and_flat(stage):
    served = await stage.serve(NO_SWEEP, ("set", "bot.publish.task.PAUSE_SECONDS", 3600))
    sizes = []
    for total in (20, 60):
        for _ in range(total - stage.count(Case)):
            await stage.report()
        await until(lambda: stage.count(Case) == total)  # noqa: B023
        await drained(stage)
        sizes.append(megabytes(served.process.pid))

    print(sizes)
    assert sizes[1] < 250 and sizes[1] - sizes[0] < 20

"""Long reading in a process of its own, so that no question waits for the interpreter and its memory goes back."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from bot.desk.work import Desk
from bot.memory import collect_seldom
from bot.settings import Settings

T = TypeVar("T")

COMMAND = (sys.executable, "-Pm", "bot.desk.apart")


class FailedApart(Exception):
    def __init__(self, complaint: bytes, status: int) -> None:
        super().__init__(complaint.decode(errors="replace").strip().rpartition("\n")[2] or status)


def order(settings: Settings, job: Callable[[Desk], object]) -> bytes:
    """For the child's input, which it then watches to know that its parent lives: settings hold passwords."""
    return pickle.dumps((settings, job))


def apart(settings: Settings, job: Callable[[Desk], T]) -> T:
    """The job must be importable, and sees only what is committed."""
    with (
        tempfile.TemporaryFile() as complaint,
        subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=complaint) as child,
    ):
        assert child.stdin and child.stdout
        child.stdin.write(order(settings, job))
        child.stdin.flush()
        answer = child.stdout.read()
        if status := child.wait():
            complaint.seek(0)
            raise FailedApart(complaint.read(), status)
    result: T = pickle.loads(answer)
    return result


def _die_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the parent's end of the pipe closes
    os._exit(1)


def main() -> None:
    collect_seldom()
    settings, job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with closing(Desk(settings)) as desk:
        pickle.dump(job(desk), sys.stdout.buffer)


if __name__ == "__main__":
    main()

"""Jobs that misbehave. Workers import them by name."""

import os
import re
import signal

from bot.files.reading import read_file


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def hang():
    re.match(r"(a+)+b", "a" * 80)  # stuck inside C, where no other thread gets a turn


def announce_and_hang():
    print(os.getpid(), flush=True)
    hang()


def read_or_fail(file):
    if file.name.endswith("dies"):
        die()
    if file.name.endswith("hangs"):
        hang()
    return read_file(file)

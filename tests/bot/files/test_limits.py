import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from bot.files import limits
from bot.files.document import Kind, Problem, Upload
from bot.files.reading import read_upload
from tests.bot.files import made

MEMORY_CAP = 500 * limits.MB
READ_UNDER_CAP = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_CAP}, {MEMORY_CAP}))
from bot.files.document import Upload
from bot.files.reading import read_upload
print(*(each.reading.problem for each in read_upload(Upload("archivo", sys.stdin.buffer.read()))))
"""


def nested(depth):
    return made.zipped({"a": nested(depth - 1)}) if depth else made.PGN


def zeros(megabytes):
    return gzip.compress(bytes(limits.MB)) * megabytes


PAST_A_LIMIT = {
    "a file": (lambda: bytes(limits.MAX_FILE_BYTES + 1), Problem.too_large),
    "ten gigabytes of zeros": (lambda: zeros(10_000), Problem.unpacks_too_large),
    "archives that add up": (lambda: made.zipped(dict.fromkeys("abc", zeros(40))), Problem.unpacks_too_large),
    "files": (lambda: made.zipped({str(n): "x" for n in range(1_001)}), Problem.too_many_files),
    "depth": (lambda: nested(6), Problem.nested_too_deep),
    "pixels": (lambda: made.png_header(11_000, 11_000), Problem.too_many_pixels),
    "far more pixels": (lambda: made.png_header(90_000, 90_000), Problem.too_many_pixels),
    "pages": (lambda: made.pdf(["Hola"], pages=1_001), Problem.too_many_pages),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_past_a_limit_the_refusal_names_it_and_takes_little_memory(case):
    make, problem = PAST_A_LIMIT[case]
    command = [sys.executable, "-c", READ_UNDER_CAP]
    run = subprocess.run(
        command, input=make(), capture_output=True, cwd=Path(__file__).parents[3], check=True
    )
    assert run.stdout.decode().split() == [problem]


def test_at_the_limits_everything_is_read():
    files = made.zipped({f"{n}.pgn": made.PGN for n in range(1_000)})
    assert [each.reading.kind for each in read_upload(Upload("a.zip", files))] == [Kind.pgn] * 1_000
    assert [each.reading.kind for each in read_upload(Upload("a.zip", nested(5)))] == [Kind.pgn]

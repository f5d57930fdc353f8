"""Makes the small fictional database that later releases must still open.

Run it once for each release that changes the schema, and commit the file:

    python -m tests.storage.make_release_database
"""

import gzip
import tempfile
from pathlib import Path

import time_machine

from storage.migrate import HEAD
from tests.federation import MARTA, PEDRO, PLAYERS, Federation, a_tournament, files_of

RELEASES = Path(__file__).with_name("releases")


def make(target):
    with tempfile.TemporaryDirectory() as folder, time_machine.travel("2026-10-05T14:00:00+00:00") as clock:
        federation = Federation(Path(folder, "data"), clock, PLAYERS[:24])
        federation.link(PEDRO, 1001)
        federation.mail(MARTA, files_of(a_tournament()))
        unpaid = files_of(a_tournament(PLAYERS[12:24], name="Segundo Abierto Ficticio"))
        del unpaid["recibo.pdf"]
        federation.mail(MARTA, unpaid)
        federation.chat(1001, f"/seguir {PLAYERS[0].id}")
        federation.at("2026-10-20T09:00").sweep()
        assert federation.cli("backup", Path(folder, "backup")).status == 0
        federation.desk.close()
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(gzip.compress(Path(folder, "backup").read_bytes(), mtime=0))


if __name__ == "__main__":
    make(RELEASES / f"{HEAD}.sqlite3.gz")

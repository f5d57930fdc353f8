"""Makes the small fictional databases that later releases must still open, one for each rulebook.

Run it once for each release that changes the schema, and commit the files:

    python -m tests.storage.make_release_database
"""

import gzip
import json
import shutil
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import time_machine

from storage.migrate import HEAD
from tests.storage import aeac_history, fecodaz_history
from tests.storage.release import RELEASES, case_answers, elo_answers, exports, query

HISTORIES = {"fecodaz": fecodaz_history, "aeac": aeac_history}


def column(file, sql):
    return [value for (value,) in query(file, sql)]


def make(history, target):
    """Write the database, its settings and this release's answers. Return the tables that stayed empty."""
    with tempfile.TemporaryDirectory() as folder, time_machine.travel(history.BEGINS) as clock:
        federation, backup = history.play(Path(folder, "data"), clock), Path(folder, "backup")
        with closing(federation.desk):
            assert federation.cli("backup", backup).status == 0
            answers = {
                "at": datetime.now(UTC).isoformat(timespec="seconds"),
                "cases": case_answers(
                    federation, column(backup, "SELECT number FROM report_case ORDER BY 1")
                ),
                "elo": elo_answers(federation, column(backup, "SELECT id FROM player ORDER BY 1")),
                "lists": exports(federation, column(backup, "SELECT name FROM rating_list ORDER BY id")),
            }
            name, moment = history.NEXT_LIST
            assert federation.at(moment).cli("list", "final", name).status == 0
            answers["next_list"] = {"name": name, "at": moment, "players": exports(federation, [name])[name]}
        shutil.copyfile(federation.data / "escalafon.toml", target.with_suffix(".toml"))
        target.with_suffix(".json").write_text(json.dumps(answers, ensure_ascii=False) + "\n", "utf-8")
        target.with_suffix(".sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
        tables = column(backup, "SELECT name FROM sqlite_master WHERE type = 'table'")
        return {table for table in tables if not query(backup, f'SELECT 1 FROM "{table}" LIMIT 1')}


if __name__ == "__main__":
    empty = [make(history, RELEASES / f"{HEAD}-{rulebook}") for rulebook, history in HISTORIES.items()]
    if unfilled := set.intersection(*empty):
        sys.exit(f"Extend a history so that these tables have rows: {', '.join(sorted(unfilled))}")

"""What is asked of a release's database: once by the release that made it, and again by today's code."""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASES = Path(__file__).with_name("releases")


def query(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def only(keys, rows):
    """Later releases may add keys and reword sentences."""
    return [{key: row.get(key) for key in keys} for row in rows]


def case_answers(federation, numbers):
    cases = {number: federation.case(number) for number in numbers}
    return {
        number: {
            **{key: case[key] for key in ("verdict", "name", "type", "sent", "end", "fine")},
            "findings": only(("code", "effect"), case["findings"]),
            "players": only(("row", "id", "rating", "k", "games", "change"), case["players"]),
            "decisions": only(("kind", "by"), case["decisions"]),
        }
        for number, case in cases.items()
    }


def elo_answers(federation, ids):
    return {
        id: only(("id", "name", "rating", "live"), federation.cli("elo", id, "--json").json["matches"])
        for id in map(str, ids)
    }


def exports(federation, names):
    return {
        name: only(("id", "name", "rating"), federation.cli("list", "export", name, "--json").json["players"])
        for name in names
    }

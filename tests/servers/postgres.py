"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from bot.demo.mail_servers import free_port

# It refuses to run as root.
AS_USER = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}


def _program(name):
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    assert found, "PostgreSQL is not installed: apt-get install postgresql"
    return found


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        self._port, self._numbers = free_port(), itertools.count(1)
        self._databases = {}
        if AS_USER:
            shutil.chown(self._folder, AS_USER["user"])
        self._run("initdb", "--username=desk", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def new_database(self):
        """The URL of an empty one."""
        return self.database_of(object())

    def database_of(self, owner):
        if owner not in self._databases:
            self._databases[owner] = f"federation{next(self._numbers)}"
            self.execute(f"CREATE DATABASE {self._databases[owner]}")
        return self._url(self._databases[owner])

    def drop_databases(self):
        while self._databases:
            self.execute(f"DROP DATABASE {self._databases.popitem()[1]} WITH (FORCE)")

    def drop_connections(self):
        self.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname LIKE 'federation%'"
        )

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://desk@127.0.0.1:{self._port}/{name}"

    def _run(self, name, *arguments):
        command = [_program(name), "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, cwd=self._folder, stdout=subprocess.DEVNULL, **AS_USER)

import gzip
import sqlite3
from contextlib import closing

import pytest

from tests.federation import escalafon
from tests.storage.make_release_database import RELEASES


@pytest.mark.parametrize("blank_name", ["Anónimo", "Anonymous"])
def test_whom_the_first_release_erased_stays_erased(tmp_path, clock, blank_name):
    file, sheet = tmp_path / "escalafon.sqlite3", tmp_path / "sheet.csv"
    file.write_bytes(gzip.decompress((RELEASES / "0001.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE player SET name = ?, hidden = 1 WHERE id = '1001'", [blank_name])
    sheet.write_text("id;nombre;elo\n1001;Rojas Peña, Ana;\n")

    ran = escalafon(tmp_path, "import", "players", sheet, "--as-of", "2026-12-01", "--json")

    assert (ran.json["erased"], ran.json["left"]) == (["1001"], [])
    assert escalafon(tmp_path, "elo", "1001", "--json").json["matches"][0]["name"] == blank_name

import csv

import pytest

from core.formats.games import Pgn
from core.formats.pgn import cut_pgn, looks_like_pgn, read_pgn
from core.formats.text import decode
from core.formats.trf import looks_like_trf, read_trf
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared


def manifest(kind):
    path = SHARED / "samples" / kind / "manifest.tsv"
    rows = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t") if path.exists() else []
    return [pytest.param(row, id=row["file"]) for row in rows]


def sample(kind, name):
    return decode((SHARED / "samples" / kind / name).read_bytes())


@pytest.mark.parametrize("row", manifest("trf"))
def test_a_real_crosstable_gives_the_known_counts(row):
    text = sample("trf", row["file"])
    table = read_trf(text)

    assert looks_like_trf(text) and not looks_like_pgn(text)
    assert [len(table.entrants), table.rounds, table.played_games] == [
        int(row[column]) for column in ("players", "rounds", "played_games")
    ]
    assert any(defect.blocking for defect in table.defects) == ("unfinished" in row["file"])


@pytest.mark.parametrize("row", manifest("pgn"))
def test_a_real_pgn_gives_the_known_counts(row):
    text = sample("pgn", row["file"])
    pgn = Pgn.join(read_pgn(piece, line) for line, piece in cut_pgn(text, 3))

    assert looks_like_pgn(text) and not looks_like_trf(text)
    assert [len(pgn.games), pgn.legal_games, pgn.plies] == [
        int(row[column]) for column in ("games", "legal_games", "plies")
    ]


@pytest.mark.parametrize(
    ("name", "start", "end", "arbiter"),
    [
        ("armstrong-bom-2012", "2011-09-26", "2012-04-01", "Peter Scott"),
        ("armstrong-league-2011", "2010-09-13", "2011-03-13", "Peter Scott"),
        ("ascid-primavera-2025", "2025-05-04", "2025-06-15", "Bersan Vrioni"),
        ("gros-2010", "2010-09-24", "2010-10-02", "Mikel Larreategi Arana"),
        ("karl-mala-2005", "2005-07-28", "2005-07-31", "Ralph Blum"),
        ("san-viator-2018", "2018-04-08", "2018-06-10", "Francisco Javier Sanz Morinigo"),
    ],
)
def test_real_headers_are_read(name, start, end, arbiter):
    table = read_trf(sample("trf", f"{name}.trf"))

    assert (str(table.start), str(table.end), table.other_dates) == (start, end, None)
    assert table.chief_arbiter == arbiter

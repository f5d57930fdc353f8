"""Damaged files are data: they are read, stored and put into words."""

import pickle
import random
from datetime import UTC
from string import Formatter

import pytest
from pydantic import TypeAdapter

from bot.messages.defects import DEFECTS
from bot.messages.text import Voice
from core.formats.crosstable import Crosstable
from core.formats.dates import read_birth
from core.formats.defects import DefectCode
from core.formats.games import Pgn
from core.formats.pgn import cut_pgn, read_pgn
from core.formats.time_control import read_coded_time_control
from core.formats.trf import read_trf
from tests.core.formats.fixtures import SWISS_MANAGER, VEGA, a_game

SCRAPS = [
    *'0123456789 \n\t{}()[]";*+-=/.:ñ²٣½wbZRK',
    "001 ",
    "\n132 ",
    "1-0",
    "O-O",
    "9" * 5000,
    " " * 1200,
    "(" * 60,
]
GAMES = (
    a_game("1. d4 {uno} d5 (1... e5) 2. Nf3 Nf6 3. Nbd2 e6 1-0", TimeControl="40/5400+30:1800")
    + a_game("1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. 0-0 1-0")
    + a_game("1... Kd7 2. O-O-O+ 1-0", FEN="4k3/8/8/8/8/8/8/R3K3 b Q - 0 1")
)


def damaged(text, count):
    chance = random.Random(7)
    for _ in range(count):
        copy = text
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(copy) + 1)
            copy = (
                copy[:at]
                + chance.choice(["", chance.choice(SCRAPS), *SCRAPS[:10]])
                + copy[at + chance.choice([0, 1, 1, 1, 40]) :]
            )
        yield copy


def assert_storable_and_sayable(adapter, value, defects):
    assert adapter.validate_json(adapter.dump_json(value)) == value == pickle.loads(pickle.dumps(value))
    for defect in defects:
        for language in ("es", "en"):
            assert f" {defect.line}: " in Voice(language, UTC)(
                DEFECTS[defect.code], line=defect.line, **defect.facts
            )


@pytest.mark.parametrize("code", DefectCode)
def test_every_defect_has_the_same_facts_in_both_languages(code):
    spanish, english = (
        {name for _, name, _, _ in Formatter().parse(text)} for text in (DEFECTS[code].es, DEFECTS[code].en)
    )

    assert spanish == english
    assert "line" in spanish


@pytest.mark.parametrize("original", [SWISS_MANAGER, VEGA], ids=["Swiss-Manager", "Vega"])
def test_a_damaged_crosstable_gives_only_games_between_its_players(original):
    adapter = TypeAdapter(Crosstable)
    for text in damaged(original, 400):
        table = read_trf(text)
        paired = {number for pairing in table.pairings for number in (pairing.white, pairing.black)}

        assert paired <= {entrant.number for entrant in table.entrants}
        assert_storable_and_sayable(adapter, table, table.defects)


def test_a_damaged_pgn_reads_the_same_whole_and_in_pieces():
    adapter = TypeAdapter(Pgn)
    for text in damaged(GAMES, 800):
        pgn = read_pgn(text)

        assert Pgn.join(read_pgn(piece, line) for line, piece in cut_pgn(text, 3)) == pgn
        assert all(game.legal or any(defect.blocking for defect in game.defects) for game in pgn.games)
        assert_storable_and_sayable(adapter, pgn, pgn.all_defects)


def test_damaged_fields_give_a_sensible_value_or_none():
    for text in damaged("90 min/40 jugadas + 30 min + 30 seg desde la jugada 1", 1000):
        assert (control := read_coded_time_control(text)) is None or 0 <= control.minutes < 1000
    for text in damaged("25/03/1998", 1000):
        assert (birth := read_birth(text)) is None or birth.year >= 1890

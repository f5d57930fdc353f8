from datetime import date

import pytest

from core.birth import Birth
from core.formats.crosstable import Pairing, Team, board_order, normal_title, split_trf
from core.formats.text import decode
from core.formats.time_control import TimeControl
from core.formats.trf import looks_like_trf, read_trf
from tests.core.formats.fixtures import HEADER, SWISS_MANAGER, VEGA, rows


def edited(*changes):
    text = SWISS_MANAGER
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return read_trf(text)


def found(table):
    return [(defect.code.removeprefix("trf."), defect.line) for defect in table.defects]


def dated(start, end, rounds=""):
    return edited(("2026/10/02", start), ("2026/10/04", end), ("26/10/02  26/10/03  26/10/04", rounds))


def test_a_swiss_manager_file_is_read():
    table = read_trf(SWISS_MANAGER)
    first, second, third, *_ = table.entrants

    assert (table.name, table.city, table.chief_arbiter) == ("Abierto Ficticio", "Tuluá", "Pérez Mora, Inés")
    assert (table.start, table.end, table.other_dates) == (date(2026, 10, 2), date(2026, 10, 4), None)
    assert table.round_dates == (date(2026, 10, 2), date(2026, 10, 3), date(2026, 10, 4))
    assert table.time_control == TimeControl(120, 30, True)
    assert (table.rounds, table.planned_rounds, table.played_games, table.defects) == (3, 3, 5, ())
    assert (first.name, first.sex, first.title, first.rating) == ("Muñoz Peña,María José", "f", "WIM", 2105)
    assert (first.id, first.birth, second.birth) == ("4400011", Birth.on(date(1998, 3, 25)), Birth(2001))
    assert (third.id, third.birth, table.entrants[3].rating) == (None, None, None)
    assert Pairing(2, 3, 4, 2, 0, "forfeit") in table.pairings
    assert [cell.forfeit_loss for cell in table.entrants[3].cells] == [False, True, False]


@pytest.mark.parametrize(
    "data",
    [
        VEGA.encode(),
        VEGA.encode("cp1252"),
        SWISS_MANAGER.encode("utf-8-sig"),
        SWISS_MANAGER.encode("utf-16"),
        SWISS_MANAGER.replace("\n", "  \r\n").encode("cp1252"),
        SWISS_MANAGER.replace("001    3", "\ufeff001    3").encode(),
        SWISS_MANAGER.replace("  ", " \xa0").encode(),
        SWISS_MANAGER.replace("\n0", "\n  0").rstrip().encode(),
        SWISS_MANAGER.replace(" w ", " W ").replace("- U", "- u").encode(),
        SWISS_MANAGER.replace("Gil,Luis ", "Gil,Luis").encode(),
    ],
    ids=range(10),
)
def test_padding_and_encoding_change_nothing(data):
    assert read_trf(decode(data)) == read_trf(SWISS_MANAGER)


def test_a_name_that_overflows_its_columns_is_kept_whole():
    name = "Gil de la Espriella Santamaria,Luis Alberto"
    table = edited(("Gil,Luis".ljust(33), name))

    assert (table.entrants[2].name, table.entrants[2].rating, table.defects) == (name, 1850, ())


def test_a_link_is_no_arbiter_and_a_month_may_be_named():
    table = edited(
        ("2026/10/02", "Oct 2, 2026"), ("AN Pérez Mora, Inés (4400999)", "https://example.org/swiss")
    )

    assert (table.start, table.chief_arbiter, table.defects) == (date(2026, 10, 2), None, ())


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "blocking"),
    [
        ("   4 w 1", "   4 w Z", "bye_with_opponent", 16, True),
        ("   4 w 1", "   4 x 1", "cell", 16, True),
        ("   4 w 1", "   4 b 1", "colour_mismatch", 16, True),
        ("   1 b 0     3", "   1 b       3", "result_missing", 16, True),
        ("   1 b 0     3 - -     5 w =", "   1 b L     3 - -     5 w =", "result_mismatch", 16, True),
        ("1 w =  0000 - U", "1 w =  0000 w", "colour_without_opponent", 17, False),
        ("1 w =  0000 - U", "1 w =     9 w 1", "opponent_unknown", 17, True),
        ("1 w =  0000 - U", "1 w =     2 w 1", "opponent_unknown", 17, True),
        ("1 w =  0000 - U", "1 w =     1 w 1", "opponent_mismatch", 17, True),
        (" 2.5    1", " 3.0    1", "points", 16, False),
        ("2105", "21o5", "rating", 16, False),
        ("1998/03/25", "1998/02/31", "birth", 16, False),
        ("Gil,Luis", "        ", "name_missing", 18, True),
        ("Gil,Luis".ljust(33), "Gil,Luis", "row_misaligned", 18, True),
        ("     1 b 0\n", "     1 b 0" + "  0000 - Z" * 98 + "\n", "too_many_rounds", 18, True),
        ("062 5", "062 4", "player_count", 6, False),
        ("042 2026/10/02", "042 octubre", "date", 4, False),
        ("042 2026/10/02", "042 2026/10/05", "ends_before_start", 5, True),
        ("042 2026/10/02", "042 2026/10/03", "round_before_start", 11, True),
        ("052 2026/10/04", "052 2026/10/03", "round_after_end", 11, True),
        ("26/10/03", "26/13/33", "round_date", 11, False),
    ],
    ids=lambda value: str(value)[:24],
)
def test_one_fault_is_one_defect(old, new, code, line, blocking):
    table = edited((old, new))

    assert found(table) == [(code, line)]
    assert table.defects[0].blocking == blocking


def test_a_defect_does_not_hide_the_next():
    table = edited(("   4 w 1", "   4 w Z"), ("   5 b 1", "   5 w W"), ("2014/05/03", "2014/15/33"))

    assert found(table) == [
        ("bye_with_opponent", 16),
        ("result_mismatch", 17),
        ("colour_mismatch", 17),
        ("birth", 19),
    ]
    assert table.defects[0].facts == {"player": 1, "round": 1, "found": "4 w Z"}
    assert table.played_games == 3


def test_unusable_start_numbers_are_named():
    last = rows().splitlines()[-1]

    assert ("repeated_number", 21) in found(read_trf(SWISS_MANAGER + last))
    assert ("start_number", 20) in found(edited(("001    5", "001    x")))


def test_a_file_cut_anywhere_has_a_blocking_defect():
    for size in range(4, len(SWISS_MANAGER) - 1):
        assert looks_like_trf(SWISS_MANAGER[: max(size, 5)])
        assert any(defect.blocking for defect in read_trf(SWISS_MANAGER[:size]).defects), size


def test_lost_rows_are_one_defect():
    assert found(read_trf(SWISS_MANAGER[: SWISS_MANAGER.index("001    4")])) == [("cut_off", 18)]


def test_a_total_is_right_whatever_a_bye_is_worth():
    assert edited((" 2.5    2", " 1.5    2"), (" 2.0    3", " 1.5    3")).defects == ()


def test_a_game_of_no_moves_is_played_but_unrated():
    table = edited(("   4 w 1", "   4 w W"), ("   1 b 0     3", "   1 b l     3"))

    assert (table.pairings[0], table.played_games) == (Pairing(1, 1, 4, 2, 0, "unrated"), 5)


@pytest.mark.parametrize(
    ("start", "end", "rounds", "other"),
    [
        ("02/10/2026", "04/10/2026", "", (date(2026, 2, 10), date(2026, 4, 10))),
        ("02/10/2026", "04/10/2026", "26/10/02  26/10/03  26/10/04", None),
        ("10/02/2026", "10/04/2026", "26/10/02  26/10/03  26/10/04", None),
        ("26.10.02", "26.10.04", "", None),
        ("2026-10-02", "4 de octubre de 2026", "26.02.10  26.03.10  26.04.10", None),
        ("2026-10-02", "2026-10-04", "2026/10/02 2026/10/03 2026/10/04", None),
        ("2026-10-02", "2026-10-04", "02/10/26            04/10/26", None),
    ],
)
def test_the_order_of_a_date_is_settled_by_the_other_dates(start, end, rounds, other):
    table = dated(start, end, rounds)

    assert (table.start, table.end, table.other_dates) == (date(2026, 10, 2), date(2026, 10, 4), other)
    assert (table.round_dates[2:], table.defects) == ((date(2026, 10, 4),) if rounds else (), ())


def test_missing_dates_are_no_defect():
    table = dated("", "")

    assert (table.start, table.end, table.defects) == (None, None, ())


@pytest.mark.parametrize("table", [SWISS_MANAGER, rows()], ids=["with header", "without"])
def test_joined_crosstables_are_not_merged(table):
    assert [read_trf(piece) for piece in split_trf(table + table)] == [read_trf(table)] * 2
    assert found(read_trf(table + table)) == [("several", table.count("\n") + 1)]


def test_a_header_may_follow_the_players():
    assert read_trf(rows() + HEADER).defects == ()


def test_the_newer_records_are_read():
    national = f"COL    3{'':49}{'00731':>11}\n"
    team = f"310   1 {'Alfiles':<65}   1    3\n"
    table = read_trf(SWISS_MANAGER + "### nota\n222 3600+15\n" + national + team)

    assert (len(table.entrants), table.entrants[2].national_id) == (5, "731")
    assert (table.teams, table.time_control) == ((Team("Alfiles", (1, 3)),), TimeControl(75, 15, True))


def test_boards_follow_the_leader_of_each_pair():
    boards = board_order(read_trf(SWISS_MANAGER), 2)

    assert [(pairing.white, pairing.black) for pairing in boards] == [(2, 1), (3, 4)]


def test_titles_take_fides_spelling():
    spellings = ["g", "m", "wf", "M.I.", "MF", "GMF", "WGM", "1N", ""]

    assert [normal_title(text) for text in spellings] == [
        "GM",
        "IM",
        "WFM",
        "IM",
        "FM",
        "WGM",
        "WGM",
        None,
        None,
    ]

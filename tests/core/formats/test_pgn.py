from datetime import date

import pytest

from core.formats.games import Game, Pgn
from core.formats.pgn import cut_pgn, looks_like_pgn, read_pgn
from core.formats.text import decode
from core.formats.time_control import TimeControl
from tests.core.formats.fixtures import a_game

PROMOTION = "1. e4 d5 2. exd5 c6 3. dxc6 a6 4. cxb7 a5 5. "


def only(text):
    (game,) = read_pgn(text).games
    return game


def found(text):
    return [(defect.code.removeprefix("pgn."), defect.line) for defect in read_pgn(text).all_defects]


def test_a_game_is_read():
    assert only(a_game(TimeControl="5400+30")) == Game(
        1, "Abierto Ficticio", 3, 1, date(2026, 10, 2), "Muñoz, José", "Gil, Luis", 2,
        TimeControl(120, 30, True), 4, True, "e4 e5 Nf3 Nc6",
    )  # fmt: skip


def test_unknown_tags_are_blank_and_no_defect():
    text = a_game("*", Event="?", Date="????.??.??", Round="-", White="", Black="?", Result="*")

    assert only(text) == Game(1)


def test_the_board_may_have_its_own_tag():
    game = only(a_game(Round="Ronda 4", Board="12"))

    assert (game.round, game.board) == (4, 12)


@pytest.mark.parametrize(
    "data",
    [
        (a_game() * 2).encode("cp1252"),
        a_game().encode("utf-8-sig") * 2,
        (a_game().replace("]\n\n", "]\n\n\n") * 2).encode(),
        (a_game().replace("\n\n", "\n") * 2).encode(),
        (a_game().strip() * 2).encode(),
        (a_game().replace("\n", "\n\n") * 2).encode(),
        (a_game().replace(' "', " “").replace('"', "”") * 2).encode(),
        (a_game().replace("White", "WHITE") * 2).encode(),
    ],
    ids=range(8),
)
def test_layout_and_encoding_change_nothing(data):
    games = read_pgn(decode(data)).games

    assert [(game.white, game.plies, game.defects) for game in games] == [("Muñoz, José", 4, ())] * 2


@pytest.mark.parametrize(
    ("written", "ending"),
    [
        ("1. e4 e5 2. Cf3 Cc6 3. Re2 Tb8 *", "Nf3 Nc6 Ke2 Rb8"),
        ("1. e4 e5 2. Re2 Re7 *", "Ke2 Ke7"),
        ("1. a4 a5 2. Ra3 Ra6 *", "Ra3 Ra6"),
        ("1.e4 e5 2.♘f3 ♞c6 *", "Nf3 Nc6"),
        ("1. e2-e4 e7e5 2. Ng1-f3!? $1 +- b8c6 *", "e4 e5 Nf3 Nc6"),
        (PROMOTION + "bxa8Q *", "bxa8=Q"),
        (PROMOTION + "bxa8=C *", "bxa8=N"),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0 1-0", "O-O O-O"),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.0-0 0-01-0", "O-O O-O"),
        ("1. e4 e5 2. g3 Qg5 3. g4 Qh4 4. a3 Qh3 5. a4 Qg20-1", "Qg2"),
        ("1. e4 a6 2. e5 d5 3. exd6e.p. *", "exd6"),
        ("1. f3 e5 2. g4 Dh4++", "Qh4#"),
        ('1. e4 {1-0 (\n[Event "x"]\n} (1. d4 (1. c4 *) d5) 1... e5 ; Ke3 {\n *', "e4 e5"),
    ],
)
def test_moves_are_read_as_meant(written, ending):
    game = only(a_game(written, Result="*"))

    assert (game.moves[-len(ending) :], game.defects) == (ending, ())


def test_an_illegal_move_is_named_and_the_other_games_are_read():
    pgn = read_pgn(a_game() + a_game("1. e4 {a\nb} e5\n2. Ke3 Nc6 1-0") + a_game())

    assert [game.legal for game in pgn.games] == [True, False, True]
    assert [(defect.line, defect.facts) for defect in pgn.all_defects] == [(19, {"move": "2. Ke3"})]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2 1-0", "ambiguous_move"),
        ("1. e4 e5 2. Nf3 Nc6 3. Ab5 1-0", "not_a_move"),
        ("1. e4 y ganan 1-0", "not_a_move"),
        ("1. e4 -- 1-0", "not_a_move"),
        (PROMOTION + "bxa8 1-0", "illegal_move"),
        ("1. e4 {sin cerrar 1-0", "open_comment"),
        ("1. e4 (1. d4 1-0", "open_variation"),
        ("1. e4 " + "(" * 51 + ")" * 51 + " 1-0", "too_deep"),
        ("1. e4 e5 2.", "cut_off"),
        ("1. e4 e5 0-1", "result_mismatch"),
    ],
)
def test_a_damaged_game_cannot_count_and_spares_the_next(moves, code):
    text = a_game(moves) + a_game("1. d4 {bien} 1-0")

    assert found(text) == [(code, 8)]
    assert read_pgn(text).games[0].defects[0].blocking
    assert read_pgn(text).games[1].moves == "d4"


def test_unreadable_tags_are_named():
    text = a_game(Date="ayer", Round="final").replace('Luis"]', "Luis")

    assert found(text) == [("round", 1), ("date", 1), ("tag", 5)]


@pytest.mark.parametrize("draw", ["1/2-1/2", "½-½", "0.5-0.5", "1/2"])
def test_a_draw_has_several_spellings(draw):
    game = only(a_game(f"1. e4 {draw}", Result=draw))

    assert (game.white_halves, game.defects) == (1, ())


def test_a_game_may_start_from_a_position():
    assert only(a_game("30... Kd7 31. Ra7+ 1-0", FEN="4k3/8/8/8/8/8/8/R3K3 b - - 0 30")).moves == "Kd7 Ra7+"
    assert found(a_game(FEN="8/8/8/8/8/8/8/8 w - - 0 1")) == [("position", 7)]


def test_vegas_pairings_are_games_with_no_moves():
    games = read_pgn(a_game("1-0") + a_game("0-0", Round="3.2", Result="0-0")).games

    assert [(game.board, game.plies, game.defects) for game in games] == [(1, 0, ()), (2, 0, ())]


def test_prose_is_a_defect_outside_the_games():
    text = "Partidas del torneo\n" + a_game() + "Gracias :)\n1. d4 d5 0-1\n"

    assert found(text)[:2] == [("stray_text", 1), ("stray_text", 11)]
    assert [game.moves for game in read_pgn(text).games] == ["e4 e5 Nf3 Nc6", "d4 d5"]
    assert found("Estimado señor") == found("") == [("no_games", 1)]
    assert not looks_like_pgn("Estimado señor")


def test_a_game_cut_anywhere_has_a_defect():
    text = a_game().strip()

    assert all(found(text[:size]) for size in range(len(text)))


@pytest.mark.parametrize("parts", [1, 2, 3, 50])
def test_the_pieces_of_a_file_join_to_the_whole(parts):
    text = "Hola\n" * 200 + (a_game() + a_game("1. e5 1-0") + "nota\n") * 3
    pieces = cut_pgn(text, parts)

    assert len(pieces) == min(parts, 6)
    assert Pgn.join(read_pgn(piece, line) for line, piece in pieces) == read_pgn(text)

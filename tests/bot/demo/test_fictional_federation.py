import io
from dataclasses import replace
from datetime import date
from email import message_from_bytes, policy

import chess.pgn
import pypdfium2
import pytest
from PIL import Image

from bot.demo.letters import letter
from bot.demo.people import arbiters_csv, fictional_players, players_csv
from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_pdf, receipt_photo
from bot.demo.tournaments import points, round_robin, swiss
from bot.demo.trf_writer import write_trf

END = date(2026, 10, 4)


def parsed(raw):
    return message_from_bytes(raw, policy=policy.default)


def test_players_are_distinct_fit_a_crosstable_and_stand_on_their_base():
    players = fictional_players(5000)
    assert len({player.name for player in players}) == 5000
    assert max(len(player.name.encode()) for player in players) <= 33
    assert min(player.rating for player in players) >= 1300
    assert min(player.rating for player in players if player.birth.year < 2012) >= 1600
    assert players[:10] == fictional_players(10) != fictional_players(10, seed=1)


def test_registers_have_spanish_headings():
    assert players_csv(fictional_players(1)).decode().splitlines() == [
        "id,nombre,elo,nacimiento,id fide,sexo,título,liga",
        '1001,"Rojas Peña, Ana",1850,1995-03-14,,F,,Valle',
    ]
    assert arbiters_csv([]).decode() == "nombre,correo,título,liga\r\n"


@pytest.mark.parametrize("count", [5, 6, 7, 8, 21, 200])
def test_a_swiss_seats_everyone_once_a_round_and_repeats_no_pairing(count):
    event = swiss(fictional_players(count), end=END)
    assert len({frozenset((game.white, game.black)) for game in event.games}) == 5 * (count // 2)
    seats = [(game.round, player) for game in event.games for player in (game.white, game.black)]
    seats += [(bye.round, bye.player) for bye in event.byes]
    assert len(seats) == len(set(seats)) == 5 * count
    assert [day.day for day in event.round_dates] == [2, 2, 3, 3, 4]


def test_boards_follow_the_higher_score_and_then_the_sum():
    event = swiss(fictional_players(40), end=END)
    scores = points([game for game in event.games if game.round < 5], [], 40)
    boards = [(scores[game.white], scores[game.black]) for game in event.games if game.round == 5]
    assert boards == sorted(boards, key=lambda pair: (-max(pair), -sum(pair)))


def test_a_round_robin_follows_bergers_table():
    event = round_robin(fictional_players(6), end=END)
    assert {(game.white, game.black) for game in event.games if game.round == 2} == {(6, 4), (5, 3), (1, 2)}
    odd = round_robin(fictional_players(7), end=END)
    assert len({frozenset((game.white, game.black)) for game in odd.games}) == len(odd.games) == 21


def test_swiss_manager_counts_columns_in_characters_and_vega_in_bytes():
    event = swiss([replace(fictional_players(1)[0], id=""), *fictional_players(6)[1:]], end=END)
    by_characters = next(line for line in write_trf(event).decode().splitlines() if "Peña" in line)
    by_bytes = next(line for line in write_trf(event, dialect="vega").splitlines() if b"Rojas" in line)
    assert by_characters[14:47].strip() == "Rojas Peña,Ana"
    assert by_characters[48:79] == by_bytes[48:79].decode() == "1850 COL           0 1995/03/14"
    assert by_characters[96] in "wb"
    assert len(by_characters) == len(by_bytes) == 139


def test_the_pgn_holds_legal_games_of_the_top_boards_rounded_up():
    text = io.StringIO(write_pgn(swiss(fictional_players(10), end=END), rounds=[1, 5]).decode())
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [game.headers["Round"] for game in games] == ["1.1", "1.2", "1.3", "5.1", "5.2", "5.3"]
    assert [(game.errors, game.end().ply()) for game in games] == [([], 80)] * 6


def test_a_receipt_has_a_text_layer_and_its_photo_is_phone_sized():
    with pypdfium2.PdfDocument(receipt_pdf(437726, END, "555")) as document:
        text = document[0].get_textpage().get_text_bounded()
    assert all(part in text for part in ("$ 437.726,00", "04/10/2026", "consignación", "ficticio"))
    photo = Image.open(io.BytesIO(receipt_photo(437726, END, "555")))
    assert (photo.format, photo.size) == ("JPEG", (1536, 2048))


def test_a_letter_carries_its_files_its_thread_and_the_providers_verdict():
    long_id = f"<{'a' * 90}@federacion.example>"
    first = parsed(
        letter("Marta <m@liga.example>", files={"año.trf": b"\xf1\n"}, headers={"Message-ID": long_id})
    )
    assert first.keys()[0] == "Authentication-Results"
    assert "dmarc=pass header.from=liga.example" in first["Authentication-Results"]
    assert [(f.get_filename(), f.get_payload(decode=True)) for f in first.iter_attachments()] == [
        ("año.trf", b"\xf1\n")
    ]
    answer = letter("m@liga.example", replying_to=first, verified=False)
    assert f"In-Reply-To: {long_id}\r\n".encode() in answer
    assert "pass" not in parsed(answer)["Authentication-Results"]

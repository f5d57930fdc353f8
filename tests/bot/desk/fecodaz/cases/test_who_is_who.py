from dataclasses import replace
from datetime import date

import pytest

from bot.demo.people import FictionalPlayer
from bot.demo.tournaments import Game, Tournament
from tests.federation import END, MARTA, OLGA, PLAYERS, a_tournament, files_of
from tests.reports import NEWCOMER, with_player

USUAL = a_tournament(PLAYERS[1:13])
ANA = PLAYERS[0]


def with_last(player, **options):
    return files_of(with_player(a_tournament(PLAYERS[1:13], **options), 12, player))


def import_fide(federation, *lines):
    (file := federation.data / "fide.csv").write_text("\n".join(["id fide;nombre;elo", *lines]), "utf-8")
    assert federation.cli("import", "fide", file).status == 0


def last_row(federation, number="2026-0001"):
    return federation.case(number)["players"][11]


@pytest.mark.parametrize(
    "typed",
    [
        replace(ANA, name="ROJAS PENA ANA", rating=1234),
        replace(ANA, id="", name="Ana Rojas Peña"),
        replace(ANA, id="", name="Rojas Pena, Ana", birth=None),
    ],
)
def test_a_known_player_has_the_registered_name_and_the_lists_rating(federation, typed):
    federation.mail(files=with_last(typed))

    row = last_row(federation)
    assert (federation.verdicts(), row["id"], row["name"], row["rating"]) == (
        ["accepted"],
        "1001",
        ANA.name,
        1850,
    )


def test_a_match_by_name_alone_is_listed(federation):
    reply = federation.mail(files=with_last(replace(ANA, id="", birth=None))).to(MARTA)

    assert "se tomó por su nombre como Rojas Peña, Ana (ID 1001)" in reply.text


def test_a_newcomer_gets_the_next_id_and_keeps_it_when_the_name_is_mended(federation):
    federation.mail(files=with_last(replace(NEWCOMER, name="Zuloaga Ficticio, Tomás")))
    assert last_row(federation)["id"] == "1121"

    federation.mail(files=with_last(NEWCOMER))

    (match,) = federation.cli("elo", "zuluaga ficticio", "--json").json["matches"]
    assert (federation.verdicts(), match["id"], match["name"]) == (["accepted"], "1121", NEWCOMER.name)
    assert (match["rating"], match["live"]) == (None, 1400)  # born in 2014: Sub 12 on the list 2026-Q4


def test_a_newcomer_in_two_tournaments_is_one_player(federation):
    federation.mail(files=with_last(NEWCOMER))
    federation.mail(files=with_last(NEWCOMER, seed=1, end=date(2026, 10, 1)))

    assert [last_row(federation, number)["id"] for number in ("2026-0001", "2026-0002")] == ["1121", "1121"]


def test_a_newcomer_with_a_fide_rating_is_rated_from_it_and_the_reply_says_which(federation, tmp_path):
    visitor = replace(NEWCOMER, fide_id="4499001", fide_rating=1900)
    by_crosstable = federation.mail(files=with_last(visitor)).to(MARTA)
    (tmp_path / "fide.csv").write_text("id fide;nombre;elo\n4499001;Zuluaga Ficticio, Tomas;1950\n")
    assert federation.cli("import", "fide", tmp_path / "fide.csv").status == 0

    by_list = federation.mail(files=with_last(visitor, seed=1, end=date(2026, 10, 1))).to(MARTA)
    federation.mail(subject="2026-0001", text="liga: Valle")

    assert "1900 (FIDE, según el cuadro)" in by_crosstable.text and "1950 (del listado FIDE)" in by_list.text
    assert last_row(federation)["rating"] == 1900


def test_an_officer_picks_among_candidates_and_the_desk_remembers(federation):
    olga, misspelled = federation.link(OLGA, 42), replace(ANA, id="", name="Rojas Pña, Ana")
    sent = federation.mail(files=with_last(misspelled))
    assert (federation.codes(), federation.live("1001")) == (["identity.near_twin"], 1850)
    assert "14 de marzo de 1995" in sent.to(olga).text and "1995" not in sent.to(MARTA).text

    decided = federation.chat(olga, sent.to(olga).button("es 1001")).to(MARTA)
    federation.mail(files=with_last(misspelled, seed=1, end=date(2026, 10, 1)))

    assert (decided.verdict, federation.verdicts()) == ("accepted", ["accepted", "accepted"])
    assert last_row(federation, "2026-0002")["id"] == "1001"


def test_a_twin_whom_an_officer_calls_new_stays_that_player(federation):
    twin = replace(ANA, id="", name="Rojas Peña, Eva", rating=None)
    federation.mail(files=with_last(twin))
    assert federation.cli("decide", "2026-0001", "accept", "--reason", "Da igual").status == 1

    federation.cli("decide", "2026-0001", "pick", "12", "new")
    federation.mail(files=with_last(twin, seed=1, end=date(2026, 10, 1)))
    federation.mail(subject="2026-0001", text="liga: Valle")

    assert [last_row(federation, number)["id"] for number in ("2026-0001", "2026-0002")] == ["1121", "1121"]
    assert federation.live("1001") == 1850


def test_a_declared_birth_date_follows_its_player_when_rows_are_renumbered(federation):
    unborn = with_player(USUAL, 12, replace(NEWCOMER, birth=None))
    asked = federation.mail(files=files_of(unborn)).to(MARTA)
    federation.mail(replying_to=asked, text="nacimiento: 12 = 05/03/2014")

    swap = {11: 12, 12: 11}
    games = tuple(
        replace(g, white=swap.get(g.white, g.white), black=swap.get(g.black, g.black)) for g in unborn.games
    )
    federation.mail(
        files=files_of(replace(unborn, players=(*unborn.players[:10], *unborn.players[:9:-1]), games=games))
    )

    assert federation.verdicts() == ["accepted"] and "2014-03-05" in federation.cli("player", "1121").text


def test_an_accepted_crosstable_fills_a_blank_birth_date_and_a_fide_id_that_fide_confirms(federation_with):
    federation = federation_with(players=[replace(ANA, birth=None), *PLAYERS[1:]])
    import_fide(federation, "4499002;Rojas Pena, Ana;1900")

    federation.mail(files=with_last(replace(ANA, fide_id="4499002")))

    assert "Nacimiento: 1995-03-14. ID FIDE: 4499002." in federation.cli("player", "1001").text


def test_the_worked_example_of_the_rules(federation_with):
    """1850 beats 2300, draws with 1900, loses to 1700, wins one by forfeit and beats a newcomer."""
    names = ("Alfa Uno, Luis", "Beta Dos, Eva", "Gama Tres, Hugo", "Delta Cuatro, Inés")
    rivals = [
        FictionalPlayer(str(2001 + n), name, rating, date(1990, 5, 1 + n))
        for n, (name, rating) in enumerate(zip(names, (2300, 1900, 1700, 2000), strict=True))
    ]
    others = {
        1: [(3, 6), (4, 5)],
        2: [(2, 4), (5, 6)],
        3: [(2, 6), (3, 5)],
        4: [(2, 3), (4, 6)],
        5: [(2, 5), (3, 4)],
    }
    games = [
        Game(n, 1, 1, n + 1, result)
        for n, result in enumerate(("1-0", "1/2-1/2", "0-1", "+-", "1-0"), start=1)
    ]
    games += [
        Game(n, 2 + board, *pair, "1/2-1/2")
        for n, pairs in others.items()
        for board, pair in enumerate(pairs)
    ]
    days = tuple(date(2026, 9, 30) + (END - date(2026, 10, 3)) * n for n in range(5))
    event = Tournament(
        "Ejemplo",
        "Cali",
        days[0],
        END,
        USUAL.arbiter,
        "90+30",
        (ANA, *rivals, NEWCOMER),
        tuple(games),
        (),
        days,
    )
    federation = federation_with(players=[ANA, *rivals])

    federation.mail(files=files_of(event))

    ana = federation.case()["players"][0]
    assert (ana["k"], ana["games"], ana["change"], federation.live("1001")) == (25, 3, "6.50", 1857)


def test_an_identity_card_in_the_id_column_is_no_fide_id(federation):
    federation.mail(files=with_last(replace(NEWCOMER, fide_id="1107845123", fide_rating=1500)))

    assert last_row(federation)["rating"] is None and "1107845123" not in federation.cli("elo", "1121").text


@pytest.mark.parametrize(
    "typed",
    [
        replace(ANA, id="", name="Rojas Peña, Ana Lucía", birth=None, rating=None),
        replace(ANA, id="", name="Rohas Pema, Ana", rating=None),
    ],
)
def test_a_longer_name_or_two_typos_are_neither_credited_nor_registered(federation, typed):
    federation.mail(files=with_last(typed))

    assert "identity.near_twin" in federation.codes() and federation.live("1001") == 1850

"""Rows matched against a stored register."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.desk.register import identify_rows, signature
from core.birth import Birth
from core.identity import Claim, Outcome
from storage import players
from storage.players import Alias, Player
from tests.federation import PLAYERS

ANA = PLAYERS[0]
BORN = Birth.on(ANA.birth)


def identified(federation, claim, settled={}, **options):  # noqa: B006
    with federation.desk.reading() as work:
        return identify_rows(work, [claim], "", settled, **options)[claim.row]


def ids(identity):
    return [each.id for each in identity.candidates]


def test_a_name_two_typos_away_is_found_by_its_birth_date(federation):
    claim = Claim(1, "Rohas Pema, Ana", birth=BORN)

    assert ids(identified(federation, claim)) == [ANA.id]
    assert identified(federation, claim, unseen={ANA.id}).outcome is Outcome.NEW


def test_a_longer_name_is_a_doubt_unless_the_list_rating_agrees(federation):
    claim = Claim(1, "Rojas Peña, Ana Lucía", rating=1850)

    assert ids(identified(federation, claim, listed=lambda ids: {})) == [ANA.id]
    assert identified(federation, claim, listed=lambda ids: dict.fromkeys(ids, 1850)).player.id == ANA.id
    assert signature(claim, "") == signature(Claim(1, claim.name), "")


@pytest.mark.parametrize("number", ["9001", "09001", "9002"])
def test_an_erased_players_id_is_a_doubt_until_an_officer_settles_that_report(federation, number):
    claim = Claim(1, ANA.name, (number,), BORN)
    with federation.desk.writing() as work:
        erased = Player(id="9001", name=ANA.name, erased=True)
        players.save(work.db, erased, Player(id="9002", name=ANA.name, merged_into="9001"))
        work.db.add(Alias(signature=signature(claim, ""), player_id="9001"))

    assert ids(identified(federation, claim)) == ["9001", ANA.id]
    assert identified(federation, claim, {signature(claim, ""): "9001"}).player.id == "9001"


def test_what_a_transaction_has_not_committed_is_seen_by_it_alone(federation):
    old, new = Claim(1, ANA.name), Claim(1, "Zuluaga Ficticia, Inés")
    with pytest.raises(InterruptedError), federation.desk.writing() as work:
        players.save(work.db, work.db.get_one(Player, ANA.id).sqlmodel_update({"name": new.name}))
        assert identify_rows(work, [new], "", {})[1].player.id == ANA.id
        assert work.desk.names.search(work.db, "zuluaga ficticia", 5) == [ANA.id]
        assert identified(federation, old).player.id == ANA.id
        raise InterruptedError

    assert identified(federation, old).player.id == ANA.id
    assert identified(federation, new).outcome is Outcome.NEW


def test_threads_identify_rows_while_the_register_grows(federation):
    def look_up(player):
        return identified(federation, Claim(1, player.name, birth=Birth.on(player.birth))).player.id

    with ThreadPoolExecutor(4) as threads:
        found = threads.map(look_up, PLAYERS)
        for number in range(20):
            with federation.desk.writing() as work:
                players.save(work.db, Player(id=f"X{number}", name=f"Ficticio{number} Paz, Iván"))

        assert list(found) == [player.id for player in PLAYERS]

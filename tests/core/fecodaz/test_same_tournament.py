from dataclasses import replace
from datetime import date

import pytest

from bot.demo.tournaments import round_robin
from bot.demo.trf_writer import write_trf
from core.fecodaz.event_names import event_names_agree, speaks_of
from core.fecodaz.same_tournament import Likeness, likeness, likeness_to_a_case
from tests.core.fecodaz.case_facts import a_part
from tests.federation import END, PLAYERS, a_tournament

SAME, UNSURE, OTHER = Likeness
LEG = round_robin(PLAYERS[:5], end=END)  # ten games
LATER = {"start": date(2026, 10, 9), "end": date(2026, 10, 11), "round_dates": ()}


def table(tournament):
    return a_part({"cuadro.trf": write_trf(tournament)}).crosstable


def with_other_results(count, **changes):
    games = [replace(each, result="0-1" if each.result == "1-0" else "1-0") for each in LEG.games[:count]]
    return replace(LEG, games=(*games, *LEG.games[count:]), **changes)


def reversed_colours(tournament):
    games = (
        replace(g, white=g.black, black=g.white, result=g.result if "/" in g.result else g.result[::-1])
        for g in tournament.games
    )
    return replace(tournament, games=tuple(games))


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (with_other_results(10), SAME),
        (with_other_results(1, name="Otro", **LATER), SAME),
        (with_other_results(2, **LATER), UNSURE),
        (with_other_results(10, **LATER), UNSURE),
        (with_other_results(5, name="Otro"), UNSURE),
        (with_other_results(6, name="Otro"), OTHER),
        (reversed_colours(with_other_results(0, **LATER)), OTHER),
        (reversed_colours(with_other_results(2)), OTHER),
        (reversed_colours(LEG), UNSURE),
        (replace(LEG, games=tuple(replace(g, round=6 - g.round) for g in LEG.games), byes=()), SAME),
        (replace(LEG, players=tuple(PLAYERS[20:25])), OTHER),
    ],
)
def test_a_crosstable_is_a_correction_another_tournament_or_asked_about(later, expected):
    assert likeness(table(LEG), table(later)) is expected


def test_the_same_players_with_other_pairings_are_another_tournament():
    one, other = (a_tournament(PLAYERS[:40], seed=seed) for seed in (1, 2))

    assert likeness(table(one), table(other)) is OTHER


@pytest.mark.parametrize(
    ("rated_as", "control", "expected"),
    [
        ("ten-mayores", "45+15", UNSURE),
        ("ten-sub20", "45+15", SAME),
        ("ten-sub20", "3+2", UNSURE),
        (None, "3+2", SAME),
    ],
)
def test_what_makes_a_rated_event_too_fast_is_asked_about(rated_as, control, expected):
    assert likeness_to_a_case([table(LEG)], rated_as, table(replace(LEG, time_control=control))) is expected


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("Festival Infantil", "III FESTIVAL INFANTIL 2026 Sub-10", True),
        ("Torneo Abierto de Bogotá", "Abierto Bogota", True),
        ("Memorial Echeverri", "Memorial Echeverry", True),
        ("Festival Infantil", "Torneo de Veteranos", False),
        ("Torneo Infantil de Ajedrez del Valle", "Torneo de Veteranos de Ajedrez del Valle", False),
        ("Festival Sub 12", "Festival Sub 14", False),
        ("Torneo de Ajedrez", "Torneo de Veteranos", False),
    ],
)
def test_events_names(one, other, agree):
    assert event_names_agree(one, other) is agree


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Recibo del Abierto de Tuluá", True),
        ("pago de la copa navidad, gracias", False),
        ("Adjunto el recibo del torneo", None),
        ("Recibo del torneo que jugamos ayer", None),
        ("", None),
    ],
)
def test_which_tournament_a_message_speaks_of(text, expected):
    assert speaks_of(text, "Abierto de Tuluá") is expected

import re

import pytest
import typer

from bot.cli import offered
from bot.cli.main import app
from bot.desk.aeac.sheets import parse_category
from bot.messages.aeac.events import CATEGORIES
from tests.association import EVENTS, sheet
from tests.federation import MARTA, PEDRO


@pytest.mark.parametrize("key", CATEGORIES)
def test_a_category_is_known_by_its_key_and_by_its_name(key):
    assert {parse_category(each) for each in (key.upper(), CATEGORIES[key].es, CATEGORIES[key].en)} == {key}


def test_an_unknown_category_lists_the_valid_ones(aeac):
    ran = aeac.load("events", EVENTS.replace("maestro", "superior"))
    assert ran.status == 2
    assert "mundial-final: Finales del Campeonato del Mundo · 2600" in ran.text
    assert "preferente: " in aeac.order("/torneo Copa 7 categoría: superior inicio: 01/03/2026")


def test_the_womens_semifinal_asks_which_rating_is_meant(aeac):
    typed = "/torneo Mundial categoría: Semifinales del Campeonato del Mundo Femenino inicio: 01/03/2026"
    assert "¿Cuál corresponde?" in aeac.order(typed)


def test_importing_again_changes_nothing(aeac):
    assert aeac.load("events", EVENTS, "--json").json["unchanged"] == 3


def test_another_years_edition_needs_its_own_name(aeac):
    assert "ya hay otro torneo" in aeac.load("events", EVENTS.replace("2026", "2027")).text


def test_a_director_registers_and_mends_only_their_own(aeac):
    assert "Torneo registrado: Copa 7" in aeac.order("/torneo Copa 7 categoría: abierta inicio: 01/03/2026")
    aeac.send(sheet("copa 7;2;5;1-0;10/06/2026"))
    assert aeac.live("2") == 2005  # against 1800
    assert "tiene otro director" in aeac.order("/torneo Copa 7 categoría: maestro", PEDRO)
    aeac.order("/torneo 4 categoría: maestro")
    assert aeac.live("2") == 2015  # against 2200


def test_directors_are_reminded_once_on_each_december_day(aeac):
    assert aeac.at("2026-12-14 09:00").sweep() == []
    assert "Preferente 12: 0 partidas" in aeac.at("2026-12-15 09:00").sweep().to(MARTA).text
    assert aeac.sweep() == []
    planned = aeac.cli("agenda", "--from", "2026-12-20", "--until", "2026-12-31", "--json").json["reminders"]
    assert [(each["at"], each["to"]) for each in planned] == [
        ("2026-12-28T08:00:00+01:00", to) for to in (MARTA, PEDRO)
    ]


def test_the_other_rulebooks_commands_are_neither_listed_nor_run(aeac):
    assert not re.search(r"^  (deadline|cases|ligas|check) ", aeac.cli("--help").text, re.MULTILINE)
    assert "fide" not in aeac.cli("import", "--help").text
    assert aeac.cli("deadline", "2026-10-04").status == 2
    assert not re.search("/(plazo|ligas|nomina|objetar)", aeac.order("/ayuda"))


def test_every_command_that_is_withheld_exists():
    root = typer.main.get_command(app)
    for paths in offered.ONLY_UNDER.values():
        for parent, _, name in (path.rpartition(" ") for path in paths):
            assert name in (root.commands[parent] if parent else root).commands


def test_neither_help_nor_templates_speak_of_ligas(aeac, tmp_path):
    refused = aeac.cli("import", "template", "ligas", "--out", tmp_path)

    assert (refused.status, "no usa «import ligas»" in refused.text) == (2, True)
    assert "/top [categoría] [femenino]:" in aeac.cli("chat", "/ayuda").text

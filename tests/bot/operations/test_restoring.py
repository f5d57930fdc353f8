"""A restore neither repeats nor undoes what happened after its backup."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.demo.letters import letter
from bot.desk.work import Desk
from bot.settings import load_settings
from tests.association import Association, pgn
from tests.federation import MARTA, OLGA, PLAYERS, escalafon, files_of, write_settings
from tests.lists import ANA_AGAIN, about_lists, event, import_players, publish, published, report


@pytest.fixture
def december(federation):
    report(federation, event("2026-10-04"))
    publish(federation, "2026-Q4")
    federation.sweep()
    return back_up(federation.at("2026-12-20 09:00"))


def back_up(federation):
    assert federation.cli("backup", federation.data / "copia", "--force").status == 0
    return federation


def restore(federation, data=None):
    """In place, or on a new machine."""
    federation.desk.close()
    if data:
        write_settings(data)
    ran = escalafon(data or federation.data, "restore", federation.data / "copia", "--force")
    assert ran.status == 0, ran.text
    federation.data = data or federation.data
    federation.desk = Desk(load_settings(federation.data))
    return ran.text


def site(federation):
    files = (path for path in (federation.data / "site").rglob("*.*") if ".escalafon" not in path.parts)
    return {path.name: path.read_text(errors="ignore") for path in files}


def naming(federation, pattern):
    return [name for name, text in site(federation).items() if re.search(pattern, text)]


def erase(federation, id):
    assert federation.mail(OLGA, subject=f"/borrar {id} confirmar").to(OLGA).reply.ok


def test_lists_and_the_site_wait_and_erasures_and_hidden_pages_survive(december):
    erase(december, "1001")
    december.mail(OLGA, subject="/ocultar 1002")
    publish(december, "2027-Q1")
    december.cli("site")
    before = site(december)

    said = restore(december.at("2027-01-20 09:00"))
    december.sweep()
    december.cli("player", "new", "--name", "Nueva Ruiz, Eva")

    assert "ID: 1001." in said and "ID: 1002." in said and "Listado definitivo 2027-Q1" in said
    assert (december.cli("site").status, site(december)) == (2, before)
    assert "restauración" in december.cli("list", "final", "2027-Q1").text
    december.cli("outbox", "release")
    december.sweep()
    assert published(december) == ["2026-Q4 final"]
    assert naming(december, "Rojas Pe.a") == [] and naming(december, "Nueva Ruiz")
    assert "1002.html" not in site(december) and "1003.html" in site(december)


@pytest.mark.parametrize("action", ["release", "drop"])
def test_officers_are_asked_once_about_a_list_that_fell_due_meanwhile(december, tmp_path, action):
    assert "/borrar" in restore(december.at("2027-01-05 09:00"), tmp_path / "new")
    queued = about_lists(december.sweep()).to(OLGA)

    december.cli("outbox", action)
    again = about_lists(december.sweep())

    assert "copia de seguridad" in queued.text and (OLGA in again.recipients) is (action == "drop")
    assert published(december) == ["2026-Q4 final"]
    december.mail(OLGA, subject=f"{queued.button('provisional')} confirmar")
    december.at("2027-01-12 12:00").sweep()
    assert published(december)[1:] == ["2027-Q1 provisional", "2027-Q1 final"]


def test_a_list_that_falls_due_after_the_wait_comes_out_by_itself(december):
    restore(december.at("2026-12-30 09:00"))
    december.cli("outbox", "release")

    december.at("2027-01-04 09:00").sweep()

    assert published(december)[-1] == "2027-Q1 provisional"


def test_a_final_list_that_came_out_early_is_not_repeated_and_can_be_imported(december):
    december.at("2027-01-04 09:00").sweep()
    back_up(december)
    december.at("2027-01-05 09:00").cli("list", "final", "2027-Q1")
    for day in ("06", "07"):
        restore(december.at(f"2027-01-{day} 09:00"))
        december.cli("outbox", "release")

    december.at("2027-01-13 09:00").sweep()
    assert published(december)[-1] == "2027-Q1 provisional"
    import_players(december, PLAYERS, "2027-01-06")

    assert december.cli("list", "next", "--json").json["list"] == "2027-Q2"


def test_a_newcomer_erased_since_the_backup_is_erased_again_when_the_report_is_read_again(december):
    newcomer = replace(ANA_AGAIN, name="Zuluaga Toro, Inés")
    mail = letter(MARTA, files=files_of(event("2026-12-19", [*PLAYERS[20:31], newcomer])))
    december.deliver(mail)
    erase(december, "1121")

    restore(december)
    assert december.deliver(mail).to(MARTA).verdict == "accepted"
    december.cli("outbox", "release")
    december.cli("site")

    assert naming(december, "Zuluaga Toro, In") == [] and naming(december, "Anónimo")
    assert naming(december, PLAYERS[20].name)


def test_under_aeac_an_erased_name_does_not_come_back_with_a_result(tmp_path, clock):
    aeac = Association(tmp_path / "data", clock)
    back_up(aeac)
    aeac.order("/jugador nuevo nombre: Novato Puig, Marc", OLGA)
    for id in ("1", "6"):
        erase(aeac, id)

    restore(aeac)
    for name in ("Ficticia Soler, Lucía", "Novato Puig, Marc"):
        aeac.send(pgn(name, "Ejemplo Vidal, Andrés", "1-0", event="Open ICCF", WhiteElo="2100"))
    aeac.send(pgn("Supuesto Marín, Jordi", "Ejemplo Vidal, Andrés", "1-0"))
    assert "restauración" in aeac.at("2027-01-08 09:00").cli("list", "final", "2026").text
    aeac.cli("outbox", "release")
    aeac.cli("site")
    aeac.desk.close()

    assert naming(aeac, "Ficticia Soler|Novato") == [] and naming(aeac, "Ejemplo Vidal")


def sqlite_only(federation):
    if not federation.desk.database.is_sqlite:
        pytest.skip("It edits the database's file")
    federation.desk.close()
    return federation.data / "escalafon.sqlite3"


def test_erasure_survives_going_back_from_a_newer_release(december):
    erase(december, "1001")
    with closing(sqlite3.connect(sqlite_only(december), isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")

    restore(december)

    assert december.cli("elo", "1001", "--json").json["matches"][0]["name"] == "Anónimo"


def spoil_an_original(file):
    whole = file.read_bytes()
    at = whole.index(b"[White ")
    file.write_bytes(whole[:at] + bytes(64) + whole[at + 64 :])


def test_a_backup_with_an_altered_original_is_refused(december, tmp_path):
    spoil_an_original(backup := december.data / "copia")

    refused = escalafon(tmp_path / "new", "restore", backup, "--force")

    assert refused.status == 2 and "1 archivo original alterado" in refused.text
    assert escalafon(tmp_path / "new", "cases", "--json").json["cases"] == []
    assert escalafon(tmp_path / "new", "restore", backup, "--damaged").status == 0


def test_doctor_finds_an_altered_original(december):
    assert "alterado" not in december.cli("doctor").text
    spoil_an_original(sqlite_only(december))

    ran = december.cli("doctor")

    assert ran.status == 1 and "1 archivo original alterado" in ran.text

from datetime import date

import pytest

from core.fecodaz.ligas import last_day_barred, liga_key
from core.fecodaz.semesters import Semester
from tests.federation import OLGA, a_tournament, files_of

HUILA = "huila@ligas.example"
NATIONAL = "/torneo Nacional Ficticio fecha: {} liga: huila nacional: sí árbitro: Pedro Lozano"


@pytest.fixture
def desk(federation):
    federation.link(OLGA, 3)
    federation.chat(3, f"/liga Liga del Huila correo: {HUILA}")
    return federation


def proposals(desk, moment):
    return [out for out in desk.at(moment).sweep() if out.to == 3 and "no tuvo ningún torneo" in out.text]


def test_names_match_as_people_type_them():
    assert {
        liga_key(name) for name in ("valle", "Liga de Ajedrez del Valle del Cauca", "LIGA VALLECAUCANA")
    } == {"valle"}
    assert (
        len({liga_key(name) for name in ("Valle del Cauca", "Cauca", "Santander", "Norte de Santander")}) == 4
    )
    assert liga_key("Bogotá, D.C.") == liga_key("bogota")


def test_semesters_and_bars_have_their_days():
    assert Semester.parse("2026-s2").first_day == date(2026, 7, 1)
    assert Semester.parse("2026-S3") is None
    assert last_day_barred(date(2027, 4, 1)) == date(2028, 3, 31)
    assert last_day_barred(date(2028, 2, 29)) == date(2029, 2, 28)


def test_compliance_lists_registered_and_merely_mentioned_ligas(desk):
    desk.mail(files=files_of(a_tournament()))

    found = {
        liga_key(each["name"]): each["complies"]
        for each in desk.cli("ligas", "2026-S2", "--json").json["ligas"]
    }

    assert (found["valle"], found["huila"], found["antioquia"]) == (True, False, False)
    assert HUILA not in desk.chat(99, "/ligas").to(99).text


def test_a_miss_is_proposed_once_and_only_after_the_cut_off(desk):
    assert proposals(desk, "2027-03-31 23:00") == []
    (proposal,) = proposals(desk, "2027-04-01 09:00")

    assert "2026-S2" in proposal.text
    assert proposals(desk, "2027-04-02 09:00") == []


def test_an_undecided_case_holds_the_proposal_back(desk):
    desk.mail(files={"a.trf": files_of(a_tournament())["cuadro.trf"]}, text="liga: Huila")

    assert proposals(desk, "2027-04-01 09:00") == []


def test_an_unread_channel_holds_the_proposal_back(federation_with):
    desk = federation_with(telegram={"token": "1:fictional"})
    desk.link(OLGA, 3)
    desk.cli("liga", "Huila")

    assert proposals(desk, "2027-04-01 09:00") == []


def test_a_confirmed_miss_bars_for_a_year_and_a_second_drafts_the_referral(desk):
    (first,) = proposals(desk, "2027-04-01 09:00")
    assert "no puede organizar" not in desk.chat(3, NATIONAL.format("1/5/2028")).to(3).text

    assert "31 de marzo de 2028" in desk.chat(3, first.button("Confirmar")).to(HUILA).text
    assert "no puede organizar" in desk.chat(3, NATIONAL.format("31/3/2028")).to(3).text
    assert "no puede organizar" not in desk.chat(3, NATIONAL.format("1/4/2028")).to(3).text

    (second,) = proposals(desk, "2027-10-01 09:00")
    draft = desk.chat(3, second.button("Confirmar")).to(3).reply.files[0].data.decode()
    assert all(words in draft for words in ("Comisión Disciplinaria", "2026-S2", "2027-S1"))


def test_a_dismissal_needs_a_reason_and_bars_nothing(desk):
    (proposal,) = proposals(desk, "2027-04-01 09:00")

    assert "Falta el motivo" in desk.chat(3, proposal.button("Descartar")).to(3).text
    assert "«Reportó en papel»" in desk.chat(3, "Reportó en papel").to(3).text
    assert "no puede organizar" not in desk.chat(3, NATIONAL.format("1/5/2027")).to(3).text


def test_a_tournament_accepted_afterwards_lifts_the_bar(desk, tmp_path):
    (proposal,) = proposals(desk, "2027-04-01 09:00")
    desk.chat(3, proposal.button("Confirmar"))
    for name, data in (files := files_of(a_tournament())).items():
        (tmp_path / name).write_bytes(data)
    options = ("--from", "marta@arbitros.example", "--sent", "2026-10-05", "--declare", "liga: Huila")
    desk.cli("submit", *(tmp_path / name for name in files), *options)

    assert any(out.to == HUILA and "sí cumplió" in out.text for out in desk.sweep())
    assert "no puede organizar" not in desk.chat(3, NATIONAL.format("1/5/2027")).to(3).text


def test_an_import_gathers_contacts_and_a_second_changes_nothing(desk, tmp_path):
    sheet = tmp_path / "ligas.csv"
    sheet.write_text(
        "liga;correo\nhuila;Ana <ana@ligas.example>, b@ligas.example\nMeta;\nLiga del Meta;c@ligas.example\n"
    )

    counts = [desk.cli("import", "ligas", sheet, "--json").json for _ in range(2)]

    assert [(each["added"], each["updated"], each["unchanged"]) for each in counts] == [(1, 1, 0), (0, 0, 2)]
    assert f"{HUILA}, ana@ligas.example y b@ligas.example" in desk.chat(3, "/liga").to(3).text
    assert desk.cli("liga", "meta", "--remove").status == 0
    assert "Meta" not in desk.chat(3, "/liga").to(3).text

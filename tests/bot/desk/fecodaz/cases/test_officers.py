from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from bot.demo.receipts import receipt_photo
from bot.demo.trf_writer import write_trf
from bot.desk import router
from bot.desk.requests import Request, mail_asker
from bot.sheets.grid import read_grid
from tests.federation import (
    END,
    MARTA,
    OLGA,
    OSCAR,
    PLAYERS,
    SECRETARY,
    a_receipt,
    a_tournament,
    bogota,
    files_of,
)
from tests.reports import with_result_reversed

IN_REVIEW = a_tournament(arbiter="Pedro Lozano Gil")
NEW_ARBITER = "luis@arbitros.example"


def test_the_queue_is_oldest_first_with_the_days_left(federation):
    federation.mail(files=files_of(IN_REVIEW))
    federation.at("2026-10-07 09:00").mail(
        files=files_of(a_tournament(PLAYERS[20:32], arbiter="Pedro Lozano Gil"))
    )
    federation.mail(files=files_of(a_tournament(PLAYERS[40:52])))

    queue = federation.at("2026-10-13 09:00").cli("queue", "--json").json["cases"]

    assert [(each["case"], each["days_left"]) for each in queue] == [("2026-0001", -1), ("2026-0002", 1)]
    assert "plazo vencido hace 1 día" in federation.mail(OLGA, subject="pendientes").to(OLGA).text


def test_an_officer_decides_by_answering_the_notice(federation):
    notice = federation.mail(files=files_of(IN_REVIEW)).to(OLGA)

    sent = federation.mail(OLGA, replying_to=notice, text="Aceptar: Pedro delegó\nel reporte en Marta")

    assert (sent.to(MARTA).verdict, sent.to(MARTA).copies) == ("accepted", (SECRETARY,))
    assert "Motivo: «Pedro delegó el reporte en Marta»" in sent.to(MARTA).text
    assert [(each["by"], each["kind"]) for each in federation.case()["decisions"]] == [(OLGA, "accept")]


@pytest.mark.parametrize("words", ["Aceptar, tiene razón", "Aceptar. Tiene razón", "aprobar: tiene razón"])
def test_an_officers_answer_may_be_punctuated(federation, words):
    notice = federation.mail(files=files_of(IN_REVIEW)).to(OLGA)

    assert federation.mail(OLGA, replying_to=notice, text=words).to(MARTA).verdict == "accepted"


def test_a_mails_button_takes_its_reason_from_the_body(federation):
    notice = federation.mail(files=files_of(IN_REVIEW)).to(OLGA)

    assert "Falta el motivo" in federation.mail(OLGA, subject=notice.button("Rechazar")).to(OLGA).text
    assert (
        federation.mail(OLGA, subject=notice.button("Rechazar"), text="No lo dirigió").to(MARTA).verdict
        == "rejected"
    )


def test_another_command_backs_out_of_a_decision(federation):
    olga = federation.link(OLGA, 42)
    federation.chat(olga, federation.mail(files=files_of(IN_REVIEW)).to(olga).button("Rechazar"))

    federation.chat(olga, "/pendientes")
    federation.chat(olga, "rojas peña")

    assert federation.verdicts() == ["review"]


def test_of_two_officers_who_press_at_once_only_the_first_decides(federation):
    olga, oscar = federation.link(OLGA, 42), federation.link(OSCAR, 43)
    sent = federation.mail(files=files_of(IN_REVIEW))
    federation.chat(olga, sent.to(olga).button("Aceptar"))
    federation.chat(oscar, sent.to(oscar).button("Rechazar"))

    federation.chat(olga, "Está bien")
    second = federation.chat(oscar, "No está bien")

    assert second.recipients == [oscar] and "No se cambió nada" in second.to(oscar).text
    assert federation.verdicts() == ["accepted"]


def test_two_decisions_in_two_threads_leave_one(federation):
    federation.mail(files=files_of(IN_REVIEW))

    def decide(address, typed):
        call = router.read_call(federation.desk.settings, typed)
        with federation.desk.writing() as work:
            router.run(
                work, call.command, Request(mail_asker(work, address), call.args, bogota("2026-10-05 09:00"))
            )

    with ThreadPoolExecutor() as pool:
        list(pool.map(decide, (OLGA, OSCAR), ("/aceptar 2026-0001 Sí", "/anular 2026-0001 No")))

    assert len(federation.case()["decisions"]) == 1


def test_overruling_holds_for_those_facts_only(federation):
    short = a_tournament(rounds=4)
    federation.mail(files=files_of(short))
    assert federation.cli("decide", "2026-0001", "accept", "--reason", "x").status == 1

    federation.cli("decide", "2026-0001", "overrule", "rounds.too_few", "--reason", "Fuerza mayor")
    assert federation.settle().to(MARTA).verdict == "accepted"

    federation.mail(files={"cuadro.trf": write_trf(with_result_reversed(short)[0])})
    assert federation.verdicts() == ["accepted"]
    federation.mail(files=files_of(a_tournament(rounds=3)))
    assert federation.correction_codes() == ["rounds.too_few"]


@pytest.mark.parametrize("decision", [("waive",), ("redate", "2026-10-07")])
def test_a_fine_ends_by_waiving_or_by_an_earlier_date_but_not_by_overruling(federation, decision):
    federation.at("2026-10-09 09:00").mail(files=files_of(a_tournament()))
    assert federation.cli("decide", "2026-0001", "overrule", "--reason", "x").status == 1
    assert federation.cli("decide", "2026-0001", *decision).status == 1

    ran = federation.cli("decide", "2026-0001", *decision, "--reason", "Falló el correo", "--json")

    assert (ran.status, ran.json["verdict"], ran.json["fine"]) == (0, "accepted", 0)


def test_lifting_the_cutoff_leaves_the_fine(federation):
    federation.at("2026-12-01 09:00").mail(files=files_of(a_tournament(end=date(2026, 8, 2))))

    federation.cli("decide", "2026-0001", "overrule", "--reason", "Lo había entregado en papel")

    assert federation.codes() == ["fine.receipt_missing"]


def test_voiding_withdraws_the_games_and_the_same_files_do_not_bring_them_back(federation):
    files = files_of(a_tournament())
    federation.mail(files=files)
    assert federation.live("1001") != 1850

    federation.cli("decide", "2026-0001", "void", "--reason", "Recibo falso")
    federation.mail(files=files)

    assert (federation.verdicts(), federation.live("1001")) == (["rejected"], 1850)


def test_a_correction_reopens_a_rejected_case_for_an_officer(federation):
    federation.mail(files=files_of(IN_REVIEW))
    federation.cli("decide", "2026-0001", "reject", "--reason", "No es su torneo")

    federation.mail(files={"cuadro.trf": write_trf(a_tournament())})

    assert federation.codes() == ["case.reopened"]


def test_the_files_of_a_case_come_on_request(federation, tmp_path):
    olga, files = federation.link(OLGA, 42), files_of(IN_REVIEW)
    notice = federation.mail(files=files).to(olga)

    sent = federation.chat(olga, notice.button("archivos")).to(olga)
    federation.cli("case", "2026-0001", "--files", tmp_path / "out")

    assert [file.data for file in sent.reply.files] == list(files.values())
    assert [path.read_bytes() for path in sorted((tmp_path / "out").iterdir())] == list(files.values())


def test_registering_an_arbiter_settles_the_case_that_waited_for_it(federation):
    olga = federation.link(OLGA, 42)
    federation.mail(NEW_ARBITER, files_of(a_tournament(arbiter="Luis Mora Díaz")))

    sent = federation.chat(olga, f"/arbitro {NEW_ARBITER} Nombre: Luis Mora Díaz, título: AN liga: Cauca")

    assert sent.to(NEW_ARBITER).verdict == "accepted"
    assert sent.to(olga).text == f"Luis Mora Díaz, {NEW_ARBITER}: árbitro. Título: AN. Liga: Cauca.\n"


def test_an_arbiters_cases_follow_a_new_address(federation):
    federation.mail(files=files_of(a_tournament()))

    federation.cli("arbiter", MARTA, "--new-address", NEW_ARBITER)

    assert "2026-0001" in federation.mail(NEW_ARBITER, subject="/estado").to(NEW_ARBITER).text


def test_an_officer_names_and_removes_another_and_edits_players(federation):
    olga = federation.link(OLGA, 42)

    def said(text):
        return federation.chat(olga, text).to(olga).text

    assert "directivo" in said(f"/directivo {MARTA}")
    assert "fuera del registro" in said(f"/directivo {OSCAR} baja")
    assert "(ID 1121)" in said("/jugador nuevo nombre: Ficticia Nueva, Eva nacimiento: 5/3/2014 sexo: F")
    assert "Nacimiento: 2014-03-06" in said("/jugador 1121 nacimiento: 6/3/2014")
    assert "no sirve como nacimiento" in said("/jugador 1121 nacimiento: ayer")
    assert "No se entendió «elo»" in said("/jugador 1121 elo: 2800")


@pytest.mark.usefixtures("without_ocr")
def test_the_ledger_shows_what_is_paid_owed_and_to_be_verified(federation_with):
    federation = federation_with(fee_per_player=5_000)
    federation.mail(
        files=files_of(a_tournament(name="=1+1")) | {"recibo.pdf": receipt_photo(60_000, END, "660001")}
    )
    federation.at("2026-10-09 09:00").mail(files=files_of(a_tournament(PLAYERS[20:32])))
    federation.mail(files=files_of(a_tournament(PLAYERS[40:52])) | {"multa.pdf": a_receipt(437_726)})

    (sheet,) = federation.mail(OLGA, subject="/tesoreria 2026").to(OLGA).reply.files

    _, *rows = read_grid(sheet.data)
    assert rows[0][1] == "=1+1"
    assert [row[6:11] for row in rows] == [
        ["60000", "por verificar", "", "", "0"],
        ["60000", "leído en el recibo", "437726", "pendiente", "60000"],
        ["60000", "leído en el recibo", "437726", "leído en el recibo", "497726"],
    ]

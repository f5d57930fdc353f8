import io
import zipfile
from dataclasses import replace
from datetime import date

import pytest

from bot.demo.letters import letter
from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_photo, text_pdf
from bot.demo.tournaments import round_robin
from bot.demo.trf_writer import write_trf
from tests.federation import (
    END,
    MARTA,
    OLGA,
    OSCAR,
    PEDRO,
    PLAYERS,
    SECRETARY,
    a_receipt,
    a_tournament,
    files_of,
)
from tests.reports import with_result_reversed

USUAL = a_tournament()


def only(files, *names):
    return {name: files[name] for name in names}


def changes(case):
    return {player["id"]: round(float(player["change"]) * 100) for player in case["players"]}


def test_the_crosstable_tonight_and_a_photo_tomorrow_from_the_phone(federation):
    marta = federation.link(MARTA, 41)
    first = federation.mail(files=only(files_of(USUAL), "cuadro.trf", "partidas.pgn")).to(MARTA)

    sent = federation.at("2026-10-09 08:00").chat(
        marta, files={"foto.jpg": receipt_photo(60_000, END, "770001")}
    )

    assert first.text.splitlines()[1:3] == [
        "Falta el recibo de consignación de los derechos de Elo.",
        "Envíe el recibo en PDF o en foto.",
    ]
    assert (sent.to(marta).case, sent.to(marta).verdict) == ("2026-0001", "accepted")
    assert "Resuelto: Falta el recibo" in sent.to(marta).text and "lunes 5 de octubre" in sent.to(marta).text
    assert [file.name for file in sent.to(SECRETARY).reply.files] == ["foto.jpg"]


@pytest.mark.parametrize("by", ["thread", "number", "commented In-Reply-To"])
def test_a_receipt_finds_its_case_among_two_that_lack_one(federation, by):
    first = federation.mail(files=only(files_of(USUAL), "cuadro.trf", "partidas.pgn")).to(MARTA)
    federation.mail(files=only(files_of(a_tournament(PLAYERS[20:32])), "cuadro.trf", "partidas.pgn"))
    pointer = {
        "thread": {"replying_to": first},
        "number": {"subject": "recibo del 2026-0001"},
        "commented In-Reply-To": {"headers": {"In-Reply-To": f"{first.message_id} (message from Elo)"}},
    }

    federation.mail(files={"recibo.pdf": a_receipt()}, **pointer[by])

    assert federation.verdicts() == ["accepted", "incomplete"]


def test_a_receipt_that_could_be_of_two_cases_is_asked_about(federation):
    marta = federation.link(MARTA, 41)
    for players in (PLAYERS[:12], PLAYERS[20:32]):
        federation.mail(files=only(files_of(a_tournament(players)), "cuadro.trf", "partidas.pgn"))

    asked = federation.chat(marta, files={"recibo.pdf": a_receipt()}).to(marta)
    federation.chat(marta, asked.button("2026-0002"))

    assert federation.verdicts() == ["incomplete", "accepted"]


def test_one_pgn_a_round_adds_up(federation):
    federation.mail(files=only(files_of(USUAL), "cuadro.trf", "recibo.pdf"))

    verdicts = [
        federation.mail(files={"r.pgn": write_pgn(USUAL, rounds=[n], plies=6)}).to(MARTA).verdict
        for n in range(1, 6)
    ]

    assert verdicts == ["incomplete"] * 4 + ["accepted"]


def test_files_are_told_by_content_inside_a_zip_or_a_forwarded_mail(federation):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in zip(("a.pgn", "b.txt", "c.dat"), files_of(USUAL).values(), strict=True):
            zipped.writestr(name, data)
    forwarded = letter(PEDRO, files=files_of(a_tournament(PLAYERS[20:32])))

    federation.mail(files={"todo.zip": archive.getvalue()})
    federation.mail(files={"reenviado.eml": forwarded})

    assert federation.verdicts() == ["accepted", "accepted"]


def test_the_same_mail_twice_is_answered_once(federation):
    raw = letter(MARTA, files=files_of(USUAL))

    assert (len(federation.deliver(raw)), len(federation.deliver(raw))) == (1, 0)


def test_the_same_files_again_by_either_channel_are_rated_once(federation):
    files, marta = files_of(USUAL), federation.link(MARTA, 41)
    federation.mail(files=files)
    live = federation.live("1001")

    again = federation.at("2026-10-20 12:00").mail(files=files).to(MARTA)
    federation.chat(marta, files=files)

    assert "nada se computa dos veces" in again.text
    assert (federation.verdicts(), federation.live("1001"), len(federation.case()["versions"])) == (
        ["accepted"],
        live,
        1,
    )


def test_the_same_tournament_from_someone_else_goes_to_an_officer_and_is_never_rated_twice(federation):
    federation.mail(files=files_of(USUAL))
    live = federation.live("1001")

    sent = federation.mail(PEDRO, files_of(replace(USUAL, arbiter="Pedro Lozano Gil", name="Otro nombre")))
    refused = federation.cli("decide", "2026-0002", "overrule", "--reason", "Insiste")

    assert (federation.codes("2026-0002"), set(sent.recipients)) == (["case.duplicate"], {PEDRO, OLGA, OSCAR})
    assert (refused.status, federation.live("1001")) == (1, live)
    federation.cli("decide", "2026-0001", "void", "--reason", "Lo dirigió Pedro")
    assert (federation.verdicts(), federation.live("1001")) == (["rejected", "accepted"], live)


def shortened(name):
    surnames, given = name.split(", ")
    return f"{given.split()[0]} {surnames.split()[0]}"


@pytest.mark.parametrize(("sender", "cases"), [(MARTA, 1), (PEDRO, 2)])
def test_the_same_tournament_is_known_with_another_title_and_every_name_respelled(federation, sender, cases):
    federation.mail(files=files_of(USUAL))
    live = federation.live("1001")
    players = tuple(replace(each, name=shortened(each.name)) for each in USUAL.players)

    federation.mail(sender, files_of(replace(USUAL, name="Otro nombre", players=players)))

    assert (len(federation.verdicts()), federation.live("1001")) == (cases, live)
    assert sender == MARTA or "case.duplicate" in federation.codes("2026-0002")


def test_a_correction_of_the_title_the_last_day_and_every_name_joins_its_case(federation):
    federation.mail(files=files_of(USUAL))
    players = tuple(replace(each, name=shortened(each.name)) for each in USUAL.players)

    federation.mail(
        files=files_of(replace(USUAL, name="Otro nombre", end=date(2026, 10, 5), players=players))
    )

    assert len(federation.verdicts()) == 1


def test_a_correction_replaces_the_games_and_every_version_is_kept(federation):
    federation.mail(files=files_of(USUAL))
    before = federation.case()
    corrected, winner, loser = with_result_reversed(USUAL)

    reply = federation.at("2026-10-14 10:00").mail(files={"cuadro.trf": write_trf(corrected)}).to(MARTA)

    after = federation.case()
    k = {player["id"]: player["k"] for player in after["players"]}
    moved = {
        id: change - changes(before)[id]
        for id, change in changes(after).items()
        if change != changes(before)[id]
    }
    assert moved == {winner.id: 100 * k[winner.id], loser.id: -100 * k[loser.id]}
    assert f"{winner.name}: su cambio de Elo pasa de" in reply.text
    assert (after["verdict"], after["sent"]) == ("accepted", before["sent"])
    assert [(each["by"], each["at"][:10]) for each in after["versions"]] == [
        (MARTA, "2026-10-05"),
        (MARTA, "2026-10-14"),
    ]


def test_a_festivals_categories_stay_apart_in_one_thread_and_share_a_deposit_as_far_as_it_goes(
    federation_with,
):
    federation, deposit = federation_with(fee_per_player=5_000), a_receipt(60_000)
    reply = None
    for first in (0, 6, 12):
        # Round robins of one size have the same pairings by start number.
        category = round_robin(PLAYERS[first : first + 6], end=END, name="Festival")
        reply = federation.mail(files=files_of(category) | {"recibo.pdf": deposit}, replying_to=reply).to(
            MARTA
        )

    assert (federation.verdicts(), federation.codes("2026-0003")) == (
        ["accepted", "accepted", "review"],
        ["receipt.short"],
    )


def test_a_club_can_play_the_same_round_robin_twice(federation):
    federation.at("2026-09-07 09:00").mail(files=files_of(round_robin(PLAYERS[:6], end=date(2026, 9, 6))))
    asked = federation.at("2026-10-05 09:00").mail(files=files_of(round_robin(PLAYERS[:6], end=END, seed=5)))

    federation.mail(replying_to=asked.to(MARTA), text="corrige: no")

    assert federation.verdicts() == ["accepted", "accepted"]


def test_a_receipt_used_for_another_tournament_goes_to_review(federation):
    receipt = {"recibo.pdf": a_receipt()}
    federation.at("2026-09-07 09:00").mail(files=files_of(a_tournament(end=date(2026, 9, 6))) | receipt)

    federation.at("2026-10-05 09:00").mail(files=files_of(a_tournament(PLAYERS[20:32])) | receipt)

    assert federation.codes("2026-0002") == ["receipt.reused"]


def test_a_pdf_that_is_something_else_is_no_receipt(federation):
    call = text_pdf(
        [
            "CONVOCATORIA",
            "Abierto Ficticio del Valle",
            "Sistema suizo a 5 rondas, ritmo 90+30",
            "Inscripciones hasta el viernes",
            "Premios para los tres primeros puestos de cada categoría",
        ]
    )

    reply = federation.mail(files=files_of(USUAL) | {"recibo.pdf": call}).to(MARTA)

    assert federation.codes() == ["receipt.missing"] and "«recibo.pdf» no parece" in reply.text


def test_two_tournaments_in_one_mail_are_asked_for_apart_and_both_keep_the_date(federation):
    one, other = files_of(USUAL), files_of(a_tournament(PLAYERS[20:32]))
    sent = federation.mail(files=one | {f"b-{name}": data for name, data in other.items()})
    assert [federation.codes(out.case) for out in sent] == [["report.several"]] * 2

    for files in (one, other):
        federation.at("2026-10-20 12:00").mail(files=files)

    assert federation.verdicts() == ["accepted", "accepted"]


def test_only_its_arbiter_or_an_officer_changes_a_case(federation):
    files = files_of(USUAL)
    federation.mail(files=only(files, "cuadro.trf", "partidas.pgn"))

    federation.mail(PEDRO, only(files, "recibo.pdf"), subject="2026-0001")
    assert federation.verdicts() == ["incomplete"]

    sent = federation.mail(OLGA, only(files, "recibo.pdf"), subject="2026-0001")
    assert (sent.to(OLGA).verdict, sent.to(MARTA).verdict) == ("accepted", "accepted")


@pytest.mark.parametrize("subject", ["revisar", "Revisar: Abierto del Valle", "Abierto /revisar"])
def test_revisar_in_a_subject_checks_without_filing(federation, subject):
    reply = federation.mail(files=files_of(USUAL), subject=subject).to(MARTA)

    assert reply.text.startswith("🔎 Solo revisión, sin radicar") and reply.verdict == "accepted"
    assert (reply.case, federation.verdicts(), federation.live("1001")) == (None, [], 1850)


def test_revisar_in_the_chat_gathers_the_files_and_then_lets_the_real_report_through(federation):
    marta, files = federation.link(MARTA, 41), files_of(USUAL)
    federation.chat(marta, "/revisar")

    *_, checked = [federation.chat(marta, files={name: data}).to(marta) for name, data in files.items()]
    assert (checked.verdict, federation.verdicts()) == ("accepted", [])

    assert federation.chat(marta, files=files).to(marta).case == "2026-0001"


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2), (2, 0, 1)])
def test_one_by_one_in_any_order_there_is_a_checklist_and_then_one_verdict(federation, order):
    marta, files = federation.link(MARTA, 41), list(files_of(USUAL).items())

    replies = [federation.chat(marta, files=dict([files[index]])).to(marta) for index in order]

    assert [(reply.verdict, reply.text.count("⬜")) for reply in replies] == [
        (None, 2),
        (None, 1),
        ("accepted", 0),
    ]


def test_a_chat_that_stops_halfway_gets_its_verdict_later(federation):
    marta = federation.link(MARTA, 41)
    federation.chat(marta, files=only(files_of(USUAL), "cuadro.trf"))

    assert marta not in federation.at("2026-10-05 09:10").sweep().recipients
    sent = federation.at("2026-10-05 09:16").sweep()

    assert (sent.to(marta).verdict, sent.to(SECRETARY).case) == ("incomplete", "2026-0001")


def test_buttons_ask_what_the_files_leave_open(federation):
    marta = federation.link(MARTA, 41)
    asked = federation.chat(marta, files=files_of(a_tournament(time_control="90 minutos"))).to(marta)

    assert federation.chat(marta, asked.button("30 s")).to(marta).verdict == "accepted"


def test_a_typed_declaration_finds_the_case_that_waits(federation):
    marta = federation.link(MARTA, 41)
    federation.chat(marta, files=files_of(a_tournament(time_control="")))

    assert federation.chat(marta, "Ritmo: 90 + 30").to(marta).verdict == "accepted"


def test_estado_shows_an_arbiters_own_cases_only(federation):
    marta, pedro = federation.link(MARTA, 41), federation.link(PEDRO, 43)
    federation.mail(files=files_of(USUAL))

    assert (
        "2026-0001 · Abierto Ficticio del Valle · aceptado"
        in federation.chat(marta, "/estado").to(marta).text
    )
    assert "2026-0001" in federation.mail(subject="estado").to(MARTA).text
    assert "2026-0001" not in federation.chat(pedro, "/estado").to(pedro).text


def test_the_secretary_gets_the_files_only_if_the_arbiter_left_that_address_out(federation):
    copied = federation.mail(files=files_of(USUAL), headers={"Cc": SECRETARY}).to(MARTA)
    left_out = federation.mail(files=files_of(a_tournament(PLAYERS[20:32]))).to(MARTA)

    assert [(out.copies, len(out.reply.files)) for out in (copied, left_out)] == [
        ((SECRETARY,), 0),
        ((SECRETARY,), 3),
    ]


def test_a_subject_that_replies_repeat_does_not_undo_a_later_declaration(federation):
    files = files_of(USUAL)
    reply = federation.mail(files=only(files, "cuadro.trf"), subject="Abierto tipo: IRT").to(MARTA)
    federation.mail(replying_to=reply, text="Perdón, tipo: mayores")

    federation.mail(replying_to=reply, files=only(files, "partidas.pgn", "recibo.pdf"))

    assert (federation.case()["verdict"], federation.case()["type"]) == ("accepted", "ten-mayores")


def test_an_attachment_forgotten_in_a_reply_is_named(federation):
    reply = federation.mail(files=only(files_of(USUAL), "cuadro.trf", "partidas.pgn")).to(MARTA)

    answer = federation.mail(replying_to=reply, text="Adjunto el recibo.").to(MARTA)

    assert "sin archivos adjuntos, así que el radicado 2026-0001 sigue igual" in answer.text


def test_an_accepted_report_is_given_its_public_page(federation_with):
    federation = federation_with(site={"url": "https://elo.example"})

    assert (
        "https://elo.example/events/2026-0001.html" in federation.mail(files=files_of(USUAL)).to(MARTA).text
    )


@pytest.mark.parametrize("answer", ["90+30", "Ritmo 90+30", "Buenas.\nEl ritmo fue 90 + 30."])
def test_a_time_control_is_understood_without_its_key(federation, answer):
    asked = federation.mail(files=files_of(a_tournament(time_control=""))).to(MARTA)

    assert federation.mail(replying_to=asked, text=answer).to(MARTA).verdict == "accepted"


def test_words_in_a_cases_thread_reach_the_officers(federation):
    verdict = federation.mail(files=files_of(USUAL)).to(MARTA)

    sent = federation.mail(replying_to=verdict, text="El resultado de la ronda 2 está mal")

    assert "ronda 2 está mal" in sent.to(OLGA).text and "envíe el cuadro corregido" in sent.to(MARTA).text


@pytest.mark.parametrize("subject", ["Reporte del Abierto, favor revisar", "Revisar y procesar torneo"])
def test_asking_politely_for_a_review_files_the_report(federation, subject):
    assert federation.mail(files=files_of(USUAL), subject=subject).to(MARTA).case == "2026-0001"


def test_a_late_second_sender_is_not_fined_for_a_tournament_that_was_reported(federation):
    files = files_of(USUAL)
    federation.mail(files=files)

    sent = federation.at("2026-10-20 09:00").mail(PEDRO, only(files, "cuadro.trf"))

    assert federation.case("2026-0002")["fine"] == 0 and OLGA in sent.recipients


def test_a_large_event_is_answered_briefly_in_the_chat_and_whole_by_mail(federation_with):
    files, by_chat = files_of(a_tournament(PLAYERS[:60])), federation_with()

    brief = by_chat.chat(by_chat.link(MARTA, 41), files=files).to(41)
    whole = federation_with().mail(files=files).to(MARTA)

    assert (brief.text.count("(ID "), whole.text.count("(ID ")) == (40, 60)
    assert brief.reply.files[0].data.decode("utf-8-sig").count("(ID ") == 60

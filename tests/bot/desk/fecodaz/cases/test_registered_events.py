"""What a registered event, and a declared international type, add to a report's answer."""

from dataclasses import replace
from datetime import date

import pytest

from bot.demo.receipts import text_pdf
from bot.demo.tournaments import round_robin
from bot.demo.trf_writer import write_trf
from storage import cases, events
from storage.events import Event
from tests.federation import END, MARTA, PLAYERS, a_tournament, files_of

USUAL = a_tournament()  # from 2 to 4 October


def register(federation, **changes):
    details = {
        "name": "Abierto del Valle",
        "arbiter": MARTA,
        "start": USUAL.start,
        "end": END,
        "registered_by": MARTA,
    } | changes
    with federation.desk.writing() as work:
        work.db.add(Event(registered_at=work.now, **details))


def unreported(federation):
    with federation.desk.reading() as work:
        return [event.name for event in events.unreported(work.db)]


def notes(federation):
    return [each["code"] for each in federation.case()["findings"]]


def first_pairing():
    """Round one with its colours and opponents, and no result."""
    lines = write_trf(replace(USUAL, games=USUAL.games[:6])).decode().split("\r\n")
    return "\r\n".join(line[:97] if line.startswith("001") else line for line in lines).encode()


def test_a_report_finds_its_event_and_takes_its_liga(federation):
    register(federation, liga="Cauca")
    register(federation, name="Copa de septiembre", start=date(2026, 9, 18), end=date(2026, 9, 20))

    federation.mail(files=files_of(USUAL))

    with federation.desk.reading() as work:
        assert cases.by_number(work.db, "2026-0001").liga == "Cauca"
    assert unreported(federation) == ["Copa de septiembre"]


def test_an_event_that_is_registered_after_its_report_is_not_chased(federation):
    federation.mail(files=files_of(USUAL))
    register(federation)

    federation.sweep()

    assert unreported(federation) == []


def test_a_registered_end_that_would_change_the_fine_goes_to_an_officer(federation):
    register(federation, end=date(2026, 10, 2))
    federation.at("2026-10-05 09:00").mail(files=files_of(USUAL))
    assert federation.verdicts() == ["accepted"]

    longer = a_tournament(PLAYERS[20:32], end=date(2026, 10, 18), name="Liga larga")
    register(federation, name="Liga larga", start=date(2026, 10, 10), end=date(2026, 10, 11))
    federation.at("2026-10-19 09:00").mail(files=files_of(replace(longer, start=date(2026, 10, 10))))

    assert federation.codes("2026-0002") == ["dates.end_earlier"]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("2026-10-01 20:00", []),
        ("2026-10-01 20:01", ["first_pairing.late"]),
        (None, ["first_pairing.missing"]),
    ],
)
def test_a_national_events_first_pairing_is_due_at_eight_the_evening_before(federation, sent, expected):
    register(federation, national=True)
    if sent:
        reply = federation.at(sent).mail(files={"ronda1.trf": first_pairing()}).to(MARTA)
        assert "pareo inicial de «Abierto del Valle»" in reply.text and federation.verdicts() == []

    federation.at("2026-10-05 09:00").mail(files=files_of(USUAL))

    assert (federation.verdicts(), notes(federation)) == (["accepted"], expected)


def test_a_first_pairing_in_a_pdf_is_known_by_its_subject(federation):
    register(federation, national=True)
    pairing = text_pdf(["Abierto del Valle", "Ronda 1", "Mesa 1 Rojas Peña, Ana - Herrera Forero, Tomás"])

    reply = federation.at("2026-10-01 18:00").mail(files={"r1.pdf": pairing}, subject="Pareo").to(MARTA)

    assert "Esto no es el reporte" in reply.text and federation.verdicts() == []


def rated(players, ratings, **details):
    return [
        replace(player, fide_id=str(4_499_000 + int(player.id)), fide_rating=rating, **details)
        for player, rating in zip(players, ratings, strict=True)
    ]


@pytest.mark.parametrize(("with_rating", "met"), [(4, True), (3, False)])
def test_an_irt_needs_a_third_rated_and_national_inclusion_does_not_depend_on_it(
    federation, with_rating, met
):
    players = rated(PLAYERS[:12], [2000] * with_rating + [None] * (12 - with_rating))

    reply = federation.mail(files=files_of(a_tournament(players)), subject="Abierto tipo: IRT").to(MARTA)

    answer = federation.case()["international"]
    assert (reply.verdict, answer["met"], answer["report_by"]) == ("accepted", met, "2026-10-18")
    assert f"Jugadores con ID y Elo FIDE: {with_rating} de 12; mínimo 4" in reply.text


def test_thirty_seconds_a_move_binds_an_itt_and_is_a_note_for_a_taei(federation):
    closed = round_robin(rated(PLAYERS[:10], [2300] * 10), end=END, time_control="110+10")
    federation.mail(files=files_of(closed), text="tipo: taei")
    assert federation.case()["international"]["met"] is True

    federation.mail(subject="2026-0001", text="tipo: itt")

    unmet = [
        each["measure"] for each in federation.case()["international"]["requirements"] if not each["met"]
    ]
    assert unmet == ["increment", "countries", "titled"]


def test_an_itt_gives_rt_rp_and_a_hint_of_a_norm(federation):
    """7 of 9 is 0.78, which FIDE's table makes +220: against a mean of 2380 that is exactly a GM norm."""
    players = rated(PLAYERS[:10], [2380] * 10, title="IM")
    players = [
        replace(player, federation=("COL", "ECU", "PER")[index % 3]) for index, player in enumerate(players)
    ]
    closed = round_robin(players, end=END)

    def result(game):
        wins = 1 in (game.white, game.black) and game.round <= 5
        return replace(game, result=("1-0" if game.white == 1 else "0-1") if wins else "1/2-1/2")

    reply = federation.mail(
        files=files_of(replace(closed, games=tuple(map(result, closed.games)))), text="tipo: ITT"
    ).to(MARTA)

    answer = federation.case()["international"]
    assert answer["met"] is True
    assert [each for each in answer["players"] if each["norm"]] == [
        {"row": 1, "games": 9, "rt": 2380, "rp": 2600, "norm": "GM"}
    ]
    assert "Rt 2380, Rp 2600" in reply.text and "no un certificado" in reply.text


def test_national_ratings_do_not_pass_for_fides(federation):
    federation.mail(files=files_of(round_robin(PLAYERS[:10], end=END)), text="tipo: taei")

    answer = federation.case()["international"]
    assert (answer["met"], answer["players"]) == (None, [])


def test_an_event_of_another_name_lends_nothing_and_is_asked_about(federation):
    register(federation, name="Festival Infantil", kind="ten-sub20", liga="Cauca")

    asked = federation.mail(
        files=files_of(a_tournament(name="Torneo de Veteranos", time_control="45+15"))
    ).to(MARTA)

    assert (federation.codes(), unreported(federation)) == (["minutes.need_type"], ["Festival Infantil"])
    told = federation.mail(subject=asked.button("Festival Infantil")).to(MARTA)
    assert (told.verdict, unreported(federation)) == ("accepted", [])
    assert "se tomó el tipo (Torneo Sub 20) y la Liga (Cauca)" in told.text


@pytest.mark.parametrize("missing", [None, "recibo.pdf"])
def test_what_someone_else_registers_afterwards_takes_no_case_to_their_liga(federation, missing):
    files = files_of(USUAL)
    federation.mail(files={name: data for name, data in files.items() if name != missing})
    register(federation.at("2026-10-06 09:00"), liga="Meta", kind="irt", registered_by="meta@ligas.example")

    federation.sweep()
    federation.mail(files=files)

    with federation.desk.reading() as work:
        case = cases.by_number(work.db, "2026-0001")
        assert (case.verdict, case.liga, case.kind) == ("accepted", "Valle", "ten-mayores")

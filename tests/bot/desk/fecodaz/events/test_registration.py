import pytest

from tests.federation import MARTA, OLGA, PEDRO

FORM = """/torneo
nombre: Abierto Ficticio
inicio: 09/10/2026
fin: 11/10/2026
tipo: mayores
ritmo: 60+15
rondas: 6
"""
VALLE = "valle@ligas.example"


@pytest.fixture
def say(federation):
    for address, account in ((MARTA, 1), (PEDRO, 2), (OLGA, 3)):
        federation.link(address, account)
    return lambda text, account=1: federation.chat(account, text).to(account)


def listed(federation):
    return federation.cli("events", "--all", "--json").json["events"]


def test_registering_gives_the_deadlines_the_forfeit_time_and_two_files(say, federation):
    out = say(FORM + "nacional: sí")

    for words in (
        "El plan cumple",
        "jueves 8 de octubre de 2026, 20:00",
        "jueves 15 de octubre de 2026",
        "$437.726",
        "11 de enero de 2027",
        "no llegue en 60 minutos",
    ):
        assert words in out.text
    calendar, call = (file.data for file in out.reply.files)
    assert b"DTSTART;VALUE=DATE:20261009\r\nDTEND;VALUE=DATE:20261012\r\n" in calendar
    assert b"DTSTART:20261009T010000Z" in calendar
    assert all(f"\n{number}. " in call.decode() for number in range(1, 12))
    assert [(each["arbiter"], each["liga"]) for each in listed(federation)] == [(MARTA, "Valle")]


@pytest.mark.parametrize(
    "typed",
    [
        "/torneo Abierto Ficticio, fin: 2026-10-11; INICIO: 9/10/26",
        "/torneo\n*Fechas:* del 9 al 11 de octubre\n- Nombre del torneo : Abierto Ficticio",
        "/torneo Abierto Ficticio\nfecha: 9-11 oct 2026",
        "/torneo Abierto Ficticio\nFecha de inicio: viernes 9 de octubre\nHora de inicio: 9:00\nHasta: 11/10",
    ],
)
def test_the_lines_come_in_any_order_and_spelling(say, federation, typed):
    say(typed)

    assert [(each["name"], each["start"], each["end"]) for each in listed(federation)] == [
        ("Abierto Ficticio", "2026-10-09", "2026-10-11")
    ]


def test_a_mail_registers_by_its_subject_and_body(federation):
    body = "Buenos días.\ninicio: 9/10/2026\nfin: 11/10/2026\nritmo: 45\nincremento: 15\ntipo: sub 12\nCelular: 300"

    out = federation.mail(subject="Torneo Copa Ficticia", text=body).to(MARTA)

    assert "Torneo 1 inscrito: Copa Ficticia" in out.text
    assert "no llegue en 45 minutos" in out.text
    assert "«Celular: 300»" in out.text


def test_a_mail_that_the_provider_did_not_vouch_for_registers_nothing_yet(federation):
    out = federation.mail(subject="/torneo", text=FORM.partition("\n")[2], verified=False).to(MARTA)

    assert "confirm" in out.text.lower()
    assert listed(federation) == []


def test_a_stranger_cannot_register(say, federation):
    assert not say(FORM, account=99).reply.ok
    assert listed(federation) == []


def test_a_liga_registers_for_an_arbiter_who_is_then_told(federation):
    federation.cli("liga", "Liga del Valle", "--contact", VALLE)

    sent = federation.mail(VALLE, subject="torneo", text=FORM.partition("\n")[2] + "árbitro: Pedro Lozano")

    assert sorted(sent.recipients) == [PEDRO, VALLE]
    assert [(each["arbiter"], each["liga"]) for each in listed(federation)] == [(PEDRO, "Liga del Valle")]


def test_with_nothing_it_shows_a_template_that_works_and_the_persons_events(say):
    say(FORM)
    out = say("/torneo")

    assert "N.º 1: Abierto Ficticio" in out.text
    assert "El plan cumple" in say(out.reply.blocks[1].text).text


def test_the_same_event_twice_is_updated_and_next_months_is_another(say, federation):
    say(FORM)

    assert "sin cambios" in say(FORM).text
    assert "Torneo 1 actualizado" in say(FORM.replace("11/10", "12/10")).text
    assert "se llama igual" in say(FORM.replace("/10/", "/11/")).text
    assert [each["end"] for each in listed(federation)] == ["2026-10-12", "2026-11-11"]


def test_moving_keeps_the_length_and_only_its_people_may(say, federation):
    say(FORM)

    assert not say("/torneo 1 cancelar", account=2).reply.ok
    assert b"SEQUENCE:1" in say("/torneo 1 inicio: 16/10/2026").reply.files[0].data
    assert listed(federation)[0]["end"] == "2026-10-18"
    assert "cancelado" in federation.chat(3, "/torneo cancelar 1").to(1).text
    assert federation.cli("events", "--json").json["events"] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("inicio: 31/11/2026\nfin: 1/12/2026", "31/11/2026"),
        ("inicio: 9/10/2026", "agregando: fin"),
        ("inicio: 9/10/2026\nfin: 8/10/2026", "después de empezar"),
        ("fecha: 9/10/2026\nritmo: lento", "como 60+15"),
        ("fecha: 9/10/2026\nfin: 12/10/2026", "contradice"),
    ],
)
def test_what_cannot_be_read_is_named_and_nothing_is_saved(say, federation, line, cause):
    assert cause in say(f"/torneo Copa Ficticia\n{line}").text
    assert listed(federation) == []


def test_an_arbiter_with_no_title_is_warned(say, federation):
    federation.cli("arbiter", MARTA, "--title", "-")

    assert say(FORM).reply.blocks[2].text == "Corrija esto antes de jugar"


@pytest.mark.parametrize("typed", ["31/03/2026", "2026-03-31", "del 28 al 31 de marzo de 2026"])
def test_anyone_can_ask_for_a_deadline(say, typed):
    assert "martes 7 de abril de 2026" in say(f"/plazo {typed}", account=99).text


def test_a_second_import_changes_nothing_and_revives_nothing(federation, tmp_path):
    sheet = tmp_path / "torneos.csv"
    sheet.write_text(
        f"torneo;inicio;fin;correo;liga;tipo;nacional\nCopa;9/10/2026;11/10/2026;{MARTA};valle;IRT;sí\n"
    )

    first = federation.cli("import", "events", sheet, "--json").json
    federation.cli("event", "1", "cancel")
    second = federation.cli("import", "events", sheet, "--json").json

    assert (first["added"], second["added"], second["unchanged"]) == (1, 0, 1)
    assert [(each["type"], each["national"], each["cancelled"]) for each in listed(federation)] == [
        ("irt", True, True)
    ]


def test_one_bad_row_stops_the_import(federation, tmp_path):
    sheet = tmp_path / "torneos.csv"
    rows = ("A,9/10/2026,11/10/2026", "B,9/10/2026,8/10/2026", "C,pronto,8/10/2026", "a,9/10/2026,9/10/2026")
    sheet.write_text("torneo,inicio,fin,correo\n" + "".join(f"{row},{MARTA}\n" for row in rows))

    ran = federation.cli("import", "events", sheet, "--json")

    assert (ran.status, [each["row"] for each in ran.json["defects"]]) == (2, [3, 4, 5])
    assert listed(federation) == []


@pytest.mark.parametrize("kind", ["events", "ligas"])
def test_the_template_imports(federation, tmp_path, kind):
    federation.cli("import", "template", kind, "--out", tmp_path / "t.xlsx")

    assert federation.cli("import", kind, tmp_path / "t.xlsx", "--json").json["added"] == 2

import pytest

from bot.desk.work import Desk
from bot.jobs import sweep
from bot.settings import load_settings
from storage import lists, state
from storage.ligas import Liga
from tests.federation import MARTA, OLGA, OSCAR, PEDRO, bogota, escalafon, files_of
from tests.lists import OPENING, about_lists, event, exported, publish, published, report


@pytest.fixture
def in_january(federation):
    """With one tournament, on the day of the provisional 2027-Q1."""
    report(federation, event("2026-10-04"))
    publish(federation, "2026-Q4")
    federation.at("2027-01-04 09:00").sweep()
    return federation


def test_the_dates_are_those_of_the_rulebook(federation):
    dates = federation.cli("list", "dates", "2026-q3", "--json").json

    assert [dates[key] for key in ("close", "provisional", "objections_until", "final_by")] == [
        "2026-06-24",
        "2026-07-01",
        "2026-07-08",
        "2026-07-12",
    ]
    assert federation.cli("list", "dates", "enero").status == 2


def test_the_provisional_list_is_mailed_once_with_its_tournaments_and_is_not_in_force(federation):
    report(federation, event("2026-10-04"))
    publish(federation, "2026-Q4")
    with federation.desk.writing() as work:
        work.db.add(Liga(name="Valle", contacts=["liga@valle.example", MARTA]))
    federation.at("2027-01-03 23:59").sweep()

    sent = about_lists(federation.at("2027-01-04 00:01").sweep())

    assert sorted(sent.recipients) == ["liga@valle.example", MARTA, OLGA, OSCAR, PEDRO]
    mail = sent.to(MARTA)
    assert mail.text.startswith("Listado provisional 2027-Q1: 120 jugadores y 1 torneo.")
    assert "2026-0001" in mail.text and "hasta el lunes 11 de enero" in mail.text
    assert mail.reply.files[0].name.endswith(".xlsx")
    assert about_lists(federation.sweep()) == []
    assert federation.cli("elo", "1001", "--json").json["matches"][0]["rating"] == 1850


def test_a_final_list_is_in_force_from_the_next_day(in_january):
    live = in_january.live("1001")
    in_january.at("2027-01-11 23:59").sweep()
    assert published(in_january)[-1] == "2027-Q1 provisional"

    in_january.at("2027-01-12 00:01").sweep()

    assert exported(in_january, "2027-Q1")["1001"] == live != 1850
    assert in_january.cli("elo", "1001", "--json").json["matches"][0]["rating"] == 1850
    assert in_january.at("2027-01-13 00:01").cli("elo", "1001", "--json").json["matches"][0]["rating"] == live


@pytest.mark.parametrize(("sent", "events"), [("2026-12-28 23:58", 1), ("2026-12-29 00:01", 0)])
def test_a_list_holds_what_was_sent_by_its_close(federation, sent, events):
    federation.at(sent).mail(files=files_of(event("2026-12-27")))
    publish(federation, "2027-Q1")

    assert len(federation.cli("list", "export", "2027-Q1", "--json").json["events"]) == events
    assert federation.live("1001") != 1850


def test_officers_hear_beforehand_what_is_undecided_and_it_joins_the_final_list(federation):
    publish(federation, "2026-Q4")
    files = files_of(event("2026-12-20"))
    receipt = {"recibo.pdf": files.pop("recibo.pdf")}
    asked = federation.at("2026-12-21 09:00").mail(files=files).to(MARTA)
    federation.sweep()

    notice = about_lists(federation.at("2026-12-31 08:01").sweep()).to(OLGA)
    federation.at("2027-01-04 09:00").sweep()
    assert exported(federation, "2027-Q1") == OPENING
    federation.mail(files=receipt, replying_to=asked)
    federation.at("2027-01-12 09:00").sweep()

    assert "sale el lunes 4 de enero" in notice.text and "2026-0001" in notice.text
    assert notice.button("Detener") == "/detener"
    assert exported(federation, "2027-Q1")["1001"] == federation.live("1001") != 1850


def test_a_held_list_waits_for_its_release(in_january):
    olga = in_january.link(OLGA, 42)
    in_january.chat(olga, "/detener")

    reminder = about_lists(in_january.at("2027-01-12 13:00").sweep()).to(olga)
    assert published(in_january)[-1] == "2027-Q1 provisional"
    assert about_lists(in_january.sweep()) == []
    in_january.chat(olga, reminder.button("Reanudar"))
    in_january.sweep()

    assert "Olga Ficticia" in reminder.text
    assert published(in_january)[-1] == "2027-Q1 final"


async def test_nothing_is_published_with_no_list_to_start_from(tmp_path, clock):
    desk = Desk(load_settings(tmp_path))
    await sweep(desk)
    with desk.reading() as work:
        assert lists.every(work.db) == []
    desk.close()

    assert "No hay un listado del cual partir" in escalafon(tmp_path, "list", "final", "2026-Q4").text


def test_no_list_comes_out_while_a_channel_is_unread_and_officers_are_told(federation_with):
    federation = federation_with(telegram={"token": "1:fictional", "api_url": "http://127.0.0.1:1"})
    assert about_lists(federation.sweep()) == []

    told = about_lists(federation.at("2026-10-05 09:11").sweep()).to(OLGA)
    assert published(federation) == []
    assert "sin leer" in federation.cli("list", "final", "2026-Q4").text
    with federation.desk.writing() as work:
        state.put(work.db, "caught_up.telegram", bogota("2026-10-05 09:11").isoformat())
    federation.sweep()

    assert "mensajes sin leer" in told.text
    assert published(federation) == ["2026-Q4 provisional"]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["2026-Q3"], "ya quedó atrás"),
        (["2027-Q1"], "recibe reportes hasta"),
        (["2026-Q4", "--on", "2026-10-06"], "aún no llega"),
        (["2026-Q4", "--on", "2026-09-25"], "recibe reportes hasta"),
        (["2026-Q4", "--on", "2026-09-30"], "desde el 1 de octubre"),
        (["2026-Q4", "--on", "2026-10-01"], "2026-0001"),
    ],
)
def test_a_list_by_hand_is_refused_at_the_wrong_moment(federation, arguments, why):
    report(federation, event("2026-10-04"))

    ran = federation.cli("list", "final", *arguments)

    assert (ran.status, published(federation)) == (1, []) and why in ran.text


def test_a_final_list_by_hand_says_that_objections_were_still_open(federation):
    assert "iba hasta el 8 de octubre de 2026" in federation.cli("list", "final", "2026-Q4").text


def test_a_past_publication_is_recorded_once_and_not_mailed(federation):
    made = federation.cli("list", "final", "2026-Q4", "--on", "2026-10-02", "--json").json

    assert made["in_force_from"] == "2026-10-03"
    assert about_lists(federation.sweep()) == []
    assert federation.cli("list", "final", "2026-Q4").status == 1


@pytest.mark.parametrize(
    ("file", "start"), [("a.csv", b"\xef\xbb\xbf"), ("a.xlsx", b"PK"), ("a.json", b"{"), ("a.txt", b"ID")]
)
def test_an_imported_list_is_exported_by_its_quarter(federation, tmp_path, file, start):
    assert federation.cli("list", "export", "2026-Q3", "--out", tmp_path / file).status == 0

    assert (tmp_path / file).read_bytes().startswith(start)
    assert "2026-Q3" in federation.cli("list", "export", "2030-Q1").text


def test_an_objection_by_chat_is_answered_by_mail_and_frees_the_list(in_january):
    in_january.chat(7, "/objetar")
    sent = in_january.chat(7, "Falta el torneo de Buga")
    in_january.at("2027-01-12 08:00").sweep()
    assert published(in_january)[-1] == "2027-Q1 provisional"

    answered = in_january.mail(OLGA, subject="/responder OB-1", text="Nunca se reportó.")
    in_january.sweep()

    assert "OB-1" in sent.to(7).text and "Falta el torneo de Buga" in sent.to(OLGA).text
    assert "Nunca se reportó." in answered.to(7).text
    assert published(in_january)[-1] == "2027-Q1 final"
    assert "ya fue respondida" in in_january.cli("answer", "1", "Otra cosa").text


def test_an_open_objection_carries_over_and_delays_no_later_list(in_january):
    liga, olga = "liga@valle.example", in_january.link(OLGA, 42)
    in_january.mail(liga, subject="Objeción", text="El Elo de 1001 está mal.")

    in_january.at("2027-01-12 12:00").sweep()
    assert published(in_january)[-1] == "2027-Q1 final"
    in_january.at("2027-04-01 00:01").sweep()
    in_january.at("2027-04-09 00:01").sweep()
    assert published(in_january)[-1] == "2027-Q2 final"

    in_january.chat(olga, in_january.chat(olga, "/objeciones").to(olga).button("OB-1"))
    assert "Está bien" in in_january.chat(olga, "Está bien calculado").to(liga).text
    assert in_january.cli("objections", "--json").json == {"objections": []}


def test_a_late_objection_goes_to_the_next_list_and_a_repeat_keeps_its_number(in_january):
    in_january.at("2027-01-12 00:01")

    first, again = (in_january.chat(7, "/objetar Falta Buga").to(7).text for _ in range(2))

    assert first == again and "OB-1" in first and "2027-Q2" in first
    assert "directivos" in in_january.chat(7, "/responder OB-1 sí").to(7).text
    assert "no se registró" in in_january.chat(7, "/objetar " + "x" * 3001).to(7).text


def test_a_list_by_hand_brings_the_skipped_ones_out_first(federation):
    ran = federation.at("2027-01-12 09:00").cli("list", "final", "2027-Q1")

    assert (ran.status, "2026-Q4" in ran.text) == (0, True)
    assert federation.cli("list", "export", "2026-Q4", "--json").json["kind"] == "final"


@pytest.mark.parametrize(
    ("sent", "name", "closed"),
    [("2026-12-28 23:00", "2027-Q1", False), ("2026-12-29 00:30", "2027-Q2", True)],
)
def test_arbiter_and_player_hear_which_list_a_report_is_in_time_for(federation, sent, name, closed):
    federation.cli("list", "final", "2026-Q4")

    reply = federation.at(sent).mail(files=files_of(event("2026-12-27"))).to(MARTA)

    assert f"Entrará en el listado {name};" in reply.text
    assert ("Ese listado ya cerró" in federation.cli("elo", "1001").text) is closed

from datetime import date

import pytest

from bot.desk import channels
from storage.inbox import Message, Stage
from storage.objections import Objection
from tests.federation import MARTA, OLGA, OSCAR, PEDRO, SECRETARY, a_tournament, bogota, files_of
from tests.reminders import VALLE, add_liga, change, kinds, register, reminders_in, swept


@pytest.fixture
def federation(federation):
    """With the lists held, so that none that the clock jumps over is among the reminders."""
    federation.cli("list", "hold")
    return federation


def agenda(federation, first, last):
    rows = federation.cli("agenda", "--from", first, "--until", last, "--json").json["reminders"]
    return [(row["at"], row["to"], row["kind"], row["state"]) for row in rows]


def incomplete(federation):
    files = files_of(a_tournament())
    del files["recibo.pdf"]
    assert federation.mail(MARTA, files).to(MARTA).verdict == "incomplete"


def store(federation, stage, sent):
    with federation.desk.writing() as work:
        work.db.add(
            Message(
                key="k",
                channel="mail",
                stage=stage,
                sender=MARTA,
                sent_at=bogota(sent),
                received_at=bogota(sent),
            )
        )


def read_to(monkeypatch, moment):
    monkeypatch.setattr(channels, "caught_up", lambda _: {"mail": bogota(moment)})


def test_nothing_goes_out_at_night(federation):
    register(federation.desk)

    assert swept(federation, "2026-10-12T07:59") == []
    assert swept(federation, "2026-10-12T20:00") == []
    assert kinds(swept(federation, "2026-10-13T08:00")) == [(MARTA, "event_ended")]


def test_a_late_reminder_states_the_fine(federation):
    register(federation.desk)

    text = swept(federation, "2026-10-16T08:00").to(MARTA).text

    assert "El plazo venció el jueves 15 de octubre de 2026" in text
    assert "La multa es de $437.726 si lo envía en 2026" in text


def test_a_fine_never_takes_the_wage_of_the_year_before(federation):
    register(federation.desk, end="2026-12-30")

    text = swept(federation, "2027-01-06T08:00").to(MARTA).text

    assert "un cuarto del salario mínimo de 2027, que aún no está registrado" in text
    assert "$" not in text


def test_a_reported_event_is_left_alone(federation):
    register(federation.desk, a_tournament().name, "2026-10-04")
    federation.mail(MARTA, files_of(a_tournament()))

    assert swept(federation, "2026-10-08T08:00") == []


def test_a_cancelled_event_is_left_alone(federation):
    change(federation.desk, register(federation.desk), cancelled=True)

    assert agenda(federation, "2026-10-05", "2026-12-31") == []


def test_a_first_pairing_that_came_is_not_asked_for(federation):
    register(federation.desk, national=True, first_pairing_at=bogota("2026-10-07T10:00"))

    assert swept(federation, "2026-10-08T08:00") == []


def test_a_moved_event_is_reminded_of_its_new_dates(federation):
    event = register(federation.desk)
    swept(federation, "2026-10-12T08:00")
    change(federation.desk, event, start=date(2026, 10, 23), end=date(2026, 10, 25))

    assert swept(federation, "2026-10-16T08:00") == []
    assert "miércoles 28 de octubre" in swept(federation, "2026-10-26T08:00").to(MARTA).reply.subject


def test_a_stop_ends_in_one_message_with_the_most_pressing_first(federation):
    register(federation.desk, "Atrasado", "2026-10-06")
    register(federation.desk, "Urgente", "2026-10-11")
    incomplete(federation)

    sent = swept(federation, "2026-10-15T11:00")

    assert kinds(sent) == [(MARTA, "report_due, case_incomplete, report_late")]
    assert sent[0].text.startswith("Envíe el reporte de «Urgente» hoy")
    assert swept(federation, "2026-10-15T11:01") == []


def test_a_reply_to_a_reminder_completes_its_case(federation):
    incomplete(federation)
    reminder = swept(federation, "2026-10-08T08:00").to(MARTA)

    answer = federation.mail(
        MARTA, {"recibo.pdf": files_of(a_tournament())["recibo.pdf"]}, replying_to=reminder
    )

    assert "recibo" in reminder.text
    assert answer.to(MARTA).verdict == "accepted"
    assert swept(federation, "2026-10-15T08:00") == []


def test_an_unread_channel_holds_a_late_notice_and_officers_hear_once(federation, monkeypatch):
    register(federation.desk)
    register(federation.desk, end="2026-10-15", arbiter=PEDRO)
    read_to(monkeypatch, "2026-10-15T23:00")

    assert swept(federation, "2026-10-16T08:00") == []
    sent = federation.at("2026-10-16T08:16").sweep()
    assert kinds(reminders_in(sent)) == [(PEDRO, "event_ended")]
    sent += federation.at("2026-10-17T08:00").sweep()
    assert [out.to for out in sent if "1 aviso de retraso" in out.text] == [OLGA, OSCAR]
    assert MARTA not in sent.recipients
    assert agenda(federation, "2026-10-16", "2026-10-16")[0][2:] == ("report_late", "held")

    read_to(monkeypatch, "2026-10-17T08:00")
    assert kinds(swept(federation, "2026-10-17T08:01")) == [(MARTA, "report_late")]


@pytest.mark.parametrize("stage", [Stage.HELD, Stage.PARKED])
def test_nobody_is_called_late_while_their_message_is_stuck(federation, stage):
    register(federation.desk)
    store(federation, stage, "2026-10-12T10:00")

    assert kinds(swept(federation, "2026-10-16T08:00")) == [
        (OLGA, "stuck_messages"),
        (OSCAR, "stuck_messages"),
    ]
    federation.cli("release", 1, "--dismiss")
    assert kinds(swept(federation, "2026-10-17T08:00")) == [(MARTA, "report_late")]


def test_officers_get_one_digest_a_day(federation):
    federation.mail(PEDRO, files_of(a_tournament()))
    store(federation, Stage.PARKED, "2026-10-07T10:00")

    both = "stuck_messages, case_waiting"
    assert kinds(swept(federation, "2026-10-08T08:00")) == [(OLGA, both), (OSCAR, both)]
    assert swept(federation, "2026-10-08T15:00") == []


def test_after_a_stop_an_overdue_case_reaches_officers_and_the_secretary_once(federation):
    federation.mail(PEDRO, files_of(a_tournament()))

    sent = swept(federation, "2026-10-14T08:00")

    assert sent.recipients == [OLGA, OSCAR, SECRETARY]
    assert sent.to(OLGA).reply.subject.endswith("el plazo venció el lunes 12 de octubre de 2026")


def test_the_week_of_a_lapsed_case_starts_when_it_lapses(federation):
    incomplete(federation)
    federation.cli("wage", 2027, "2.000.000")  # fictional

    assert swept(federation, "2027-01-05T08:00") == []
    assert kinds(swept(federation, "2027-01-08T08:00")) == [(OLGA, "case_waiting"), (OSCAR, "case_waiting")]


def test_open_objections_are_in_the_digest_until_they_are_answered(federation):
    with federation.desk.writing() as work:
        work.db.add(
            Objection(
                number="OB-1",
                list_name="2026-Q4",
                text="Falta un torneo",
                sender="Ana",
                sender_key="7",
                created_at=work.now,
            )
        )

    assert swept(federation, "2026-10-05T15:00") == []
    subject = swept(federation, "2026-10-06T08:00").to(OLGA).reply.subject
    assert subject == "Responda 1 objeción abierta a más tardar el lunes 12 de octubre de 2026"
    with federation.desk.writing() as work:
        work.db.get_one(Objection, 1).answered_at = work.now
    assert swept(federation, "2026-10-07T08:00") == []


def test_a_missing_wage_is_asked_for_weekly_until_it_is_entered(federation):
    assert swept(federation, "2027-01-01T08:00") == []
    assert swept(federation, "2027-01-07T08:00") == []
    assert kinds(swept(federation, "2027-01-08T08:00")) == [(OLGA, "wage_missing"), (OSCAR, "wage_missing")]
    federation.cli("wage", 2027, "2.000.000")  # fictional
    assert swept(federation, "2027-01-15T08:00") == []


def test_an_event_counts_for_its_arbiters_liga_when_the_list_closes(federation):
    add_liga(federation.desk, "Valle", VALLE)
    register(federation.desk, end="2026-12-20")

    sent = swept(federation, "2026-12-21T08:00")

    assert "lunes 28 de diciembre de 2026, cuando cierra el listado 2027-Q1" in sent.to(VALLE).reply.subject
    assert f"Árbitro: {MARTA}" in sent.to(VALLE).text


def test_an_international_event_that_nobody_registered_is_reminded_of_fide(federation):
    federation.mail(MARTA, files_of(a_tournament(time_control="90+30")), subject="tipo: IRT")

    assert (
        swept(federation, "2026-10-15T08:00")
        .to(MARTA)
        .reply.subject.endswith("a la FIDE a más tardar el domingo 18 de octubre de 2026")
    )


def test_the_agenda_lists_what_will_go_out(federation):
    register(federation.desk, national=True)

    assert agenda(federation, "2026-10-05", "2026-12-27") == [
        ("2026-10-08T08:00:00-05:00", MARTA, "first_pairing", "planned"),
        ("2026-10-12T08:00:00-05:00", MARTA, "event_ended", "planned"),
        ("2026-10-15T08:00:00-05:00", MARTA, "report_due", "planned"),
        ("2026-10-16T08:00:00-05:00", MARTA, "report_late", "planned"),
        ("2026-12-21T08:00:00-05:00", MARTA, "list_closes_in_a_week", "planned"),
        ("2026-12-27T08:00:00-05:00", MARTA, "list_closes_tomorrow", "planned"),
    ]


def test_the_agenda_of_past_days_says_what_became_of_each(federation):
    register(federation.desk)
    swept(federation, "2026-10-12T08:00")
    federation.at("2026-10-19T22:00")

    assert [row[2:] for row in agenda(federation, "2026-10-01", "2026-10-19")] == [
        ("event_ended", "sent"),
        ("report_due", "skipped"),
        ("report_late", "due"),
    ]
    assert agenda(federation, "2026-10-19", "2026-10-20") == [
        ("2026-10-20T08:00:00-05:00", MARTA, "report_late", "due")
    ]


@pytest.mark.parametrize(
    ("first", "last"), [("2026-10-05", "2026-10-04"), ("1900-01-01", "2099-01-01"), ("ayer no", "2026-10-04")]
)
def test_the_agenda_refuses_a_range_that_makes_no_sense(federation, first, last):
    assert federation.cli("agenda", "--from", first, "--until", last).status == 2

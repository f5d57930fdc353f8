from datetime import timedelta

import pytest
from sqlmodel import func, select

from bot.desk import strangers
from bot.desk.rates import Allowance, RateLimit
from storage.blobs import Blob
from storage.outbox import Enclosure, Outgoing
from storage.people import Token
from tests.federation import MARTA, OLGA, PLAYERS, SECRETARY, a_tournament, bogota, files_of

STRANGER = "nadie@correo.example"


def repeated(times, action):
    return [out for number in range(times) for out in action(number)]


def rows(federation, table, *conditions):
    with federation.desk.reading() as work:
        return work.db.exec(select(func.count()).select_from(table).where(*conditions)).one()


def test_past_the_rate_one_refusal_names_it_and_the_next_minute_is_free():
    limit, start = RateLimit(2), bogota("2026-10-05 09:00")
    burst = [limit.allow("ana", start + timedelta(seconds=second)) for second in (0, 1, 2, 59, 60)]

    assert [each.name for each in burst] == ["ALLOWED", "ALLOWED", "REFUSED", "DROPPED", "ALLOWED"]
    assert limit.allow("luis", start) is Allowance.ALLOWED


def test_mailed_questions_past_the_rate_are_refused_once_and_a_report_still_passes(federation, clock):
    clock.move_to(bogota("2026-10-05 09:00"), tick=False)
    answers = repeated(125, lambda _: federation.mail(subject="/elo 1001"))
    report = federation.mail(files=files_of(a_tournament()))

    assert len(answers) == 121 and "120 mensajes por minuto" in answers[-1].text
    assert report.to(MARTA).verdict == "accepted"


def test_questions_that_piled_up_in_an_outage_are_no_flood(federation):
    def ask(number):
        sent = bogota("2026-10-05 08:00") + timedelta(seconds=number)
        return federation.mail(subject="/elo 1001", date=sent, arrived=sent)

    assert ["1850" in answer.text for answer in repeated(125, ask)] == [True] * 125


@pytest.mark.parametrize("verified", [True, False])
def test_a_stranger_gets_ten_replies_a_day_and_the_last_says_so(federation, verified):
    def ask(_):
        return federation.mail(STRANGER, subject="/elo 1001", verified=verified)

    today = repeated(15, ask)
    federation.at("2026-10-06 09:00")

    assert len(today) == 10 and "el límite es de 10 al día" in today[-1].text
    assert len(ask(0)) == 1


def test_forged_mail_to_many_addresses_stops_short_of_the_accounts_quota(federation, monkeypatch):
    monkeypatch.setattr(strangers, "UNPROVEN_REPLIES_A_DAY", 5)

    sent = repeated(8, lambda n: federation.mail(f"{n}@correo.example", subject="/elo 1001", verified=False))

    assert len(sent) == 5


def test_forged_reports_flood_neither_officers_nor_the_secretary(federation):
    def forge(number):
        files = files_of(a_tournament(PLAYERS[number * 6 : number * 6 + 12], seed=number))
        return federation.mail(f"{number}@correo.example", files, verified=False)

    sent = repeated(14, forge)
    notices = [out for out in sent if out.to == OLGA]
    real = federation.mail(files=files_of(a_tournament(PLAYERS[100:112], arbiter="Luis Otro Árbitro")))

    assert len(notices) == 11 and "/pendientes" in notices[-1].text
    assert sum(SECRETARY in out.copies for out in sent) == 10
    assert federation.verdicts() == ["review"] * 15
    assert OLGA in real.recipients and real.to(MARTA).copies == (SECRETARY,)


def test_forgeries_in_an_arbiters_name_use_up_none_of_her_replies(federation):
    forged = {"files": files_of(a_tournament(PLAYERS[40:52])), "verified": False}
    sent = repeated(30, lambda _: federation.mail(**forged))
    sent += repeated(15, lambda _: federation.mail(subject="/elo 1001", verified=False))
    assert len(sent) == 20

    assert federation.mail(files=files_of(a_tournament())).to(MARTA).verdict == "accepted"

    federation.at("2026-10-08 10:00")
    assert sum("sin confirmar" in out.text for out in federation.sweep() if out.to == OLGA) == 10
    queue = federation.mail(OLGA, subject="/pendientes").to(OLGA).text
    assert queue.count("sin confirmar") == 20 and "y 10 más" in queue


def test_unproven_mail_that_came_amid_forgeries_is_asked_about_the_next_day(federation):
    repeated(10, lambda _: federation.mail(files=files_of(a_tournament(PLAYERS[40:52])), verified=False))
    assert federation.mail(files=files_of(a_tournament()), verified=False) == []

    (request,) = [out for out in federation.at("2026-10-06 09:05").sweep() if "CONFIRMO" in out.text]

    assert federation.mail(replying_to=request, text="CONFIRMO").to(MARTA).verdict == "accepted"
    assert federation.case()["sent"].startswith("2026-10-05")


def test_unlinked_chats_have_a_quota_each_and_together_and_an_arbiter_has_none(federation, monkeypatch):
    monkeypatch.setattr(strangers, "CHAT_BYTES", 25_000)
    monkeypatch.setattr(strangers, "ALL_CHATS_BYTES", 35_000)

    def send(account, number):
        return federation.chat(account, files={"a.bin": bytes([account, number]) * 5_000})

    def kept():
        return rows(federation, Blob, func.length(Blob.data) == 10_000)

    assert "No guardamos este archivo" in repeated(3, lambda number: send(7, number))[-1].text
    assert kept() == 2
    repeated(3, lambda number: send(8, number))
    assert kept() == 3
    repeated(4, lambda number: send(federation.link(MARTA, 41), number))
    assert kept() == 7


def test_an_unlinked_chat_leaves_only_so_many_messages_a_day(federation, monkeypatch):
    monkeypatch.setattr(strangers, "CHAT_MESSAGES_A_DAY", 3)

    answers = repeated(20, lambda _: federation.chat(7, "/vincular"))

    assert len(answers) == 13 and "puede dejar 3 al día" in answers[-1].text


def test_what_nothing_needs_is_forgotten_after_120_days_and_a_report_is_not(federation):
    files = files_of(a_tournament())
    federation.mail(files=files)
    federation.chat(7, f"/vincular {MARTA}")
    federation.chat(7, files={"cuadro.trf": files["cuadro.trf"], "otro.bin": b"never linked"})
    assert rows(federation, Enclosure) == 3

    federation.at("2027-02-05 09:00").sweep()

    old = bogota("2027-01-01 00:00")
    assert rows(federation, Outgoing, Outgoing.created_at < old) == 0
    assert rows(federation, Enclosure, Enclosure.used_at < old) == rows(federation, Token) == 0
    assert rows(federation, Blob, Blob.data == b"never linked") == 0
    assert rows(federation, Blob, Blob.data == files["cuadro.trf"]) == 1

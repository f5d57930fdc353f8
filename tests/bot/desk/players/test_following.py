from tests.bot.desk.players.club import FAN, OFFICER_CHAT, OTHER_FAN, ask, report
from tests.federation import OLGA, Sent

FAN_ADDRESS = "aficionada@correo.example"


def of_tournaments(sent):
    """The sweep also brings out the quarter's list."""
    return Sent(out for out in sent if "torneo" in out.reply.subject.lower() and "listado" not in out.text)


def test_one_message_tells_of_every_followed_player_in_a_tournament_and_only_once(federation):
    for id in ("1001", "1002", "1002", "1100"):
        ask(federation, f"/seguir {id}")
    ask(federation, "/seguir 1100", OTHER_FAN)
    report(federation)
    sent = of_tournaments(federation.sweep())
    notice = sent.to(FAN)
    assert notice.text.count("•") == 2
    assert "Rojas Peña, Ana: puntaje 1½, cambio -40,75, Elo en vivo 1809" in notice.text
    assert OTHER_FAN not in sent.recipients
    assert FAN not in federation.sweep().recipients


def test_news_from_before_following_or_from_days_ago_is_not_told(federation):
    ask(federation, "/seguir 1001", OTHER_FAN)
    report(federation)
    ask(federation, "/seguir 1001")
    federation.at("2026-10-09T09:00")
    assert not [out for out in federation.sweep() if "Torneo calculado" in out.text]


def test_following_begins_after_the_last_news(federation):
    report(federation)
    ask(federation, "/seguir 1001")
    assert not [out for out in federation.sweep() if "Torneo calculado" in out.text]


def test_a_follower_hears_that_a_tournament_was_withdrawn(federation):
    federation.link(OLGA, OFFICER_CHAT)
    ask(federation, "/seguir 1001")
    report(federation)
    federation.sweep()
    federation.chat(OFFICER_CHAT, "/anular 2026-0001 recibo falso")
    assert "ya no cuenta" in of_tournaments(federation.sweep()).to(FAN).text


def test_a_follower_hears_of_a_list(federation):
    ask(federation, "/seguir 1001")
    federation.at("2026-10-12T13:00").cli("list", "final", "2026-Q4")
    heard = [out.text for _ in range(3) for out in federation.sweep() if out.to == FAN]
    assert "Salió el listado" in heard[0]
    assert "Rojas Peña, Ana: 1850, puesto" in heard[0]


def test_there_is_a_way_to_stop(federation):
    stop = ask(federation, "/seguir 1001").button("Dejar")
    ask(federation, "/seguir 1002"), ask(federation, "/seguir 1003")
    assert ask(federation, stop).text.startswith("Ya no sigue a Rojas Peña")
    ask(federation, ask(federation, "/dejar").button("todos"))
    report(federation)
    assert FAN not in federation.sweep().recipients


def test_only_a_proven_address_follows_by_mail(federation):
    federation.mail(FAN_ADDRESS, subject="/seguir 1001")
    federation.mail("otra@correo.example", subject="/seguir 1001", verified=False)
    report(federation)
    assert [out.to for out in federation.sweep() if "Torneo calculado" in out.text] == [FAN_ADDRESS]
    assert federation.cli("chat", "/seguir 1001").status == 1

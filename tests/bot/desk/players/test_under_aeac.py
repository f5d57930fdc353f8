from tests.bot.desk.players.club import FAN, ask
from tests.federation import MARTA


def test_the_same_questions_are_answered_under_the_correspondence_rulebook(federation_with):
    federation = federation_with(rulebook="aeac")
    events = federation.data / "events.csv"
    events.write_text(f"torneo,inicio,categoría,correo\nCopa Postal,2026-08-01,Preferente,{MARTA}\n", "utf-8")
    federation.cli("import", "events", events)
    ask(federation, "/seguir 1001")
    results = b"torneo,blancas,negras,resultado,fecha\nCopa Postal,1001,1002,1-0,2026-09-30\n"
    federation.mail(files={"resultados.csv": results})

    assert "Torneo calculado: Copa Postal" in federation.sweep().to(FAN).text
    # 1850 against 1698 expects 0.70.
    assert "Ganó a Serna Romero, Gabriel Pedro (1698): esperado 0,70" in ask(federation, "/calculo 1001").text
    assert "Elo vigente: 1850" in ask(federation, "/elo 1001").text
    assert len(ask(federation, "/top").reply.data["players"]) == 10
    assert ask(federation, "/historial 1001").reply.files
    assert ask(federation, "/lista").reply.files
    assert "/nacimiento" not in ask(federation, "/ayuda").text

"""A week at a fictional federation. Its dates count back from today, so that it works on any."""

from dataclasses import replace
from datetime import timedelta

from bot.demo.mail_servers import SentMail
from bot.demo.people import arbiters_csv, fictional_players, players_csv
from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_pdf
from bot.demo.stage import PATIENCE_SECONDS, Stage
from bot.demo.tournaments import ARBITER, Tournament, swiss
from bot.demo.trf_writer import write_trf
from bot.desk.fecodaz.policy import enter_wage, known_wages
from bot.desk.fecodaz.reminders.commands import send_reminders
from bot.desk.imports import import_arbiters, import_players
from bot.desk.reminding import next_daytime
from bot.desk.work import Work
from bot.messages import demo as texts
from bot.sheets.arbiters import read_arbiters
from bot.sheets.players import read_players
from core.fecodaz.deadlines import fine_for
from storage.events import Event

MARTA, PEDRO = "marta@arbitros.example", "pedro@arbitros.example"
FEE = 40_000
FICTIONAL_WAGE = 2_000_000


def _report(tournament: Tournament, reference: str, share: float = 0.5) -> dict[str, bytes]:
    return {
        "cuadro.trf": write_trf(tournament),
        "partidas.pgn": write_pgn(tournament, share=share, plies=40),
        "recibo.pdf": receipt_pdf(FEE, tournament.end, reference),
    }


def _this_years_wage(work: Work) -> int:
    if work.today.year not in known_wages(work.db):
        enter_wage(work.db, work.today.year, FICTIONAL_WAGE, work.now)
    return known_wages(work.db)[work.today.year]


def _remind(work: Work) -> None:
    """Reminders go out by day, so at night the demo sends the one of the last morning."""
    if next_daytime(work) > work.now:
        work = replace(work, now=next_daytime(work) - timedelta(days=1))
    ended = work.today - timedelta(days=1)
    start = ended - timedelta(days=1)
    work.db.add(
        Event(
            name="Torneo Ficticio de Tuluá",
            arbiter=PEDRO,
            start=start,
            end=ended,
            registered_by=PEDRO,
            registered_at=work.now - timedelta(days=30),
        )
    )
    send_reminders(work)


async def tell(stage: Stage) -> None:
    today, players = stage.today, fictional_players(24, year=stage.today.year)
    yesterday = today - timedelta(days=1)

    stage.scene(texts.REGISTERS)
    sheets = {
        "jugadores.csv": players_csv(players),
        "arbitros.csv": arbiters_csv(
            [(ARBITER, MARTA, "AN", "Valle"), ("Pedro Lozano Gil", PEDRO, "AR", "Valle")]
        ),
    }
    stage.keep("registros", sheets)
    as_of = today - timedelta(days=30)
    await stage.operate(lambda work: import_players(work, read_players(sheets["jugadores.csv"]), as_of))
    await stage.operate(lambda work: import_arbiters(work, read_arbiters(sheets["arbitros.csv"])))
    wage = await stage.desk.write(_this_years_wage)

    stage.scene(texts.ON_TIME)
    punctual = swiss(players[:8], end=yesterday)
    await stage.write(MARTA, punctual.name, stage.keep("a-tiempo", _report(punctual, "700101")))

    stage.scene(texts.LATE_WITH_A_FICTIONAL_WAGE if wage == FICTIONAL_WAGE else texts.LATE, wage=wage)
    late = swiss(players[8:16], end=today - timedelta(days=20), name="Copa Ficticia de Palmira")
    fined = await stage.write(MARTA, late.name, stage.keep("tarde", _report(late, "700102")))
    stage.scene(texts.FINE_PAID)
    await stage.write(
        MARTA, files={"multa.pdf": receipt_pdf(fine_for(wage), today, "700103")}, replying_to=fined
    )

    stage.scene(texts.FAULTY)
    rapid = swiss(players[16:], end=yesterday, rounds=4, name="Rápido Ficticio de Buga", time_control="15+10")
    newcomer = replace(rapid.players[-1], id="", name="Ficticio Nuevo, Tomás", rating=None, birth=None)
    faulty = _report(replace(rapid, players=(*rapid.players[:-1], newcomer)), "700104")
    faulty["partidas.pgn"] = write_pgn(rapid, rounds=[1, 2, 3], plies=40).replace(b"1. ", b"1. Ke3 ", 1)
    marta = stage.telegram.person(1, "Marta")
    await stage.link(marta, MARTA)
    marta.send_album(stage.keep("con-errores", faulty))
    await stage.hear(marta)

    stage.scene(texts.A_PLAYER_ASKS)
    await stage.ask(stage.telegram.person(2, "Ana"), "/elo rojas pena")

    stage.scene(texts.A_REMINDER)
    await stage.desk.write(_remind)
    stage.show_mail(await stage.mail.next_mail(_is_pedros_reminder, PATIENCE_SECONDS))


def _is_pedros_reminder(mail: SentMail) -> bool:
    return PEDRO in mail.recipients and "X-Escalafon-Reminder" in mail.message

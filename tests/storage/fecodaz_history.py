"""Three quarters of a small fictional federation, which leave rows in FECODAZ's tables and cases of every kind.

It ends in the objection week of 2027-Q2, with adjustments pending and cases open.
"""

import itertools
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random

from bot.demo.people import FictionalPlayer
from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_pdf, text_pdf
from bot.demo.tournaments import round_robin, swiss
from bot.demo.trf_writer import write_trf
from core.fecodaz.calendar import BOGOTA
from tests.federation import MARTA, OLGA, PEDRO, PLAYERS, Federation
from tests.lists import corrected, import_players
from tests.reports import with_player, without_line

BEGINS = "2026-08-03T14:00:00+00:00"
NEXT_LIST = ("2027-Q2", "2027-04-12 09:00")
FEE, FINE_2026, FINE_2027 = 5_000, 437_726, 475_000

IMPORTED_FIDE_ID, LISTED_FIDE_ID, IDENTITY_CARD = "4499001", "4499002", "94123456"
REGISTER = [
    PLAYERS[0],
    replace(PLAYERS[1], fide_id=IMPORTED_FIDE_ID),
    *PLAYERS[2:29],
    replace(PLAYERS[29], birth=None),
]
VISITOR = FictionalPlayer(
    "", "Kovalenko Ruiz, Iván", None, date(1999, 5, 5), "M", fide_id=LISTED_FIDE_ID, fide_rating=1900
)
WITH_CARD = FictionalPlayer(
    "", "Ibarguen Ficticio, Elías", None, date(1984, 2, 9), "M", fide_id=IDENTITY_CARD
)
CHILD = FictionalPlayer("", "Zuluaga Ficticio, Tomás", None, date(2014, 3, 5), "M")
ANA_AGAIN = FictionalPlayer("", "Inventada de Soto, Anita", None, date(1995, 4, 13))
ERASED = PLAYERS[5]
HUGO, LUIS, STRANGER = "hugo@arbitros.example", "luis@arbitros.example", "nadie@correo.example"


class History(Federation):
    def __init__(self, data, clock):
        super().__init__(data, clock, REGISTER, fee_per_player=FEE)
        self.serial = itertools.count(1)

    @property
    def today(self):
        return datetime.now(BOGOTA).date()

    def do(self, *arguments):
        ran = self.cli(*arguments)
        assert ran.status == 0, (arguments, ran.text)
        self.settle()

    def decide(self, number, *action):
        self.do("decide", number, *action, "--reason", "Motivo ficticio", "--by", "Olga Ficticia")

    def event(self, name, *guests, days_ago=1, system=round_robin, size=6, **options):
        """The guests are the last rows."""
        seed, end = next(self.serial), self.today - timedelta(days=days_ago)
        field = Random(seed).sample([each for each in REGISTER[6:29] if each not in guests], size)
        event = system(field, end=end, name=name, seed=seed, **options)
        for row, guest in enumerate(guests, start=size - len(guests) + 1):
            event = with_player(event, row, guest)
        return event

    def receipt(self, amount):
        return receipt_pdf(amount, self.today, str(700_000 + next(self.serial)))

    def files(self, event, *, without=None):
        files = {
            "cuadro.trf": write_trf(event),
            "partidas.pgn": write_pgn(event, plies=2),
            "recibo.pdf": self.receipt(FEE * len(event.players)),
        }
        return {name: data for name, data in files.items() if name != without}

    def report(self, event, more={}, *, sender=MARTA, without=None, **fields):  # noqa: B006
        """The case's number."""
        return self.mail(sender, self.files(event, without=without) | more, **fields).to(sender).case

    def correct(self, number, event):
        self.mail(files=self.files(event, without="recibo.pdf"), subject=f"Corrección de {number}")


def play(data, clock):
    desk = History(data, clock)
    setting_up(desk)
    listed, to_void = third_quarter(desk)
    desk.at("2026-10-01 09:00").sweep()
    desk.chat(501, "/objetar Falta un torneo de mi club")
    desk.do("answer", "OB-1", "Ese torneo no fue reportado")
    desk.at("2026-10-12 13:00").sweep()
    decisions(desk.at("2026-10-19 09:00"))
    fines(desk.at("2026-11-23 09:00"))
    desk.at("2027-01-04 09:00").sweep()
    desk.at("2027-01-12 13:00").sweep()
    after_the_lists(desk.at("2027-02-08 09:00"), listed, to_void)
    open_cases(desk.at("2027-03-15 09:00"))
    desk.at("2027-04-01 09:00").sweep()
    left_waiting(desk.at("2027-04-02 09:00"))
    return desk


def setting_up(desk):
    (desk.data / "fide.csv").write_text(
        f"id fide;nombre;elo\n{IMPORTED_FIDE_ID};{PLAYERS[1].name};1800\n{LISTED_FIDE_ID};{VISITOR.name};1950\n",
        "utf-8",
    )
    desk.do("import", "fide", desk.data / "fide.csv")
    desk.do("liga", "Valle", "--contact", "valle@ligas.example")
    desk.do("liga", "Huila", "--contact", "huila@ligas.example")
    desk.link(PEDRO, 43)
    desk.chat(501, "/seguir 1001")
    desk.mail(
        subject="/torneo Abierto de Agosto",
        text="fechas: del 14 al 16 de agosto\ntipo: mayores\nnacional: sí",
    )


def third_quarter(desk):
    """Cases for the first final list. Returns two that change after it."""
    desk.at("2026-08-17 09:00")
    opening = desk.event("Abierto de Agosto", *REGISTER[:6], system=swiss, size=12)
    listed = desk.report(opening), opening
    desk.report(desk.event("Copa de los Nuevos", VISITOR, WITH_CARD, CHILD, system=swiss, size=10))

    desk.at("2026-08-31 09:00")
    desk.chat(43, files=desk.files(desk.event("Cerrado por Telegram", arbiter="Pedro Lozano Gil")))
    mended = desk.event("Memorial Corregido", ERASED)
    desk.correct(desk.report(mended), corrected(mended))

    desk.at("2026-09-14 09:00")
    deposit = {"recibo.pdf": desk.receipt(12 * FEE)}
    for category in ("A", "B"):
        desk.report(desk.event(f"Festival Ficticio {category}"), deposit)
    to_void = desk.report(desk.at("2026-09-21 09:00").event("Torneo Luego Anulado"))
    desk.report(desk.event("Copa de Anita", ANA_AGAIN))
    return listed, to_void


def decisions(desk):
    desk.decide(desk.report(desk.event("Reporte Delegado", arbiter="Pedro Lozano Gil")), "accept")
    desk.decide(desk.report(desk.event("Reporte Ajeno", arbiter="Pedro Lozano Gil")), "reject")
    desk.decide(desk.report(desk.event("Cuatro Rondas", system=swiss, size=8, rounds=4)), "overrule")

    desk.at("2026-11-02 09:00")
    misspelled = replace(PLAYERS[0], id="", name="Rojas Pña, Ana")
    desk.decide(desk.report(desk.event("Nombre Mal Escrito", misspelled)), "pick", "6", "1001")
    twin = replace(PLAYERS[0], id="", name="Rojas Peña, Eva", rating=None)
    desk.decide(desk.report(desk.event("Copa de la Gemela", twin)), "pick", "6", "new")
    short = {"recibo.pdf": desk.receipt(10_000)}
    desk.decide(desk.report(desk.event("Pago en Efectivo"), short), "paid", "fee")

    desk.at("2026-11-09 09:00")
    unborn = replace(CHILD, name="Quiñones Ficticia, Sara", birth=None, sex="F")
    asked = desk.mail(files=desk.files(desk.event("Torneo Declarado", unborn, time_control=""))).to(MARTA)
    desk.mail(replying_to=asked, text="ritmo: 90+30\nnacimiento: 6 = 07/08/2013\nliga: Valle\ntipo: IRT")
    desk.report(desk.event("Nunca Completado"), without="partidas.pgn")


def fines(desk):
    desk.report(desk.event("Multa Pagada", days_ago=10), {"multa.pdf": desk.receipt(FINE_2026)})
    desk.decide(desk.report(desk.event("Multa Exonerada", days_ago=11)), "waive")
    desk.decide(desk.report(desk.event("Multa Confirmada", days_ago=12)), "paid", "fine")
    desk.decide(desk.report(desk.event("Envío Refechado", days_ago=8)), "redate", "2026-11-17")
    desk.decide(desk.report(desk.event("Último Día Fijado", days_ago=9)), "last-day", "2026-11-22")


def after_the_lists(desk, listed, to_void):
    number, opening = listed
    desk.correct(number, corrected(opening))
    if desk.case(number).get("correction"):
        desk.decide(number, "accept")
    desk.decide(to_void, "void")
    (again,) = desk.cli("elo", ANA_AGAIN.name, "--json").json["matches"]
    desk.do("merge", "1001", again["id"], "--confirm")
    desk.do("merge", "1030", "1004", "--confirm")
    desk.do("unmerge", "1004")

    desk.report(desk.event("Salario Nuevo", days_ago=15), {"multa.pdf": desk.receipt(FINE_2027)})
    desk.do("wage", "2027", 4 * FINE_2027)

    # An accepted case that today's register would not let through.
    desk.do("arbiter", HUGO, "--name", "Hugo Ficticio Mesa", "--title", "AR")
    desk.report(desk.event("Árbitro Luego Retirado", arbiter="Hugo Ficticio Mesa"), sender=HUGO)
    desk.do("arbiter", HUGO, "--remove")

    # The second import restates a rating that is taken to include this event.
    desk.report(desk.event("Incluido en la Hoja", PLAYERS[3]))
    latecomer = replace(PLAYERS[31], id="2001", rating=1777)
    desk.report(desk.event("Copa de Febrero", PLAYERS[2]))
    sheet = [replace(PLAYERS[2], rating=2010), latecomer]
    if import_players(desk.at("2027-02-15 09:00"), sheet, "2027-02-15").status:
        desk.do("import", "players", desk.data / "more.csv", "--as-of", "2027-02-15", "--force")
    desk.do("hide", "1005")


def open_cases(desk):
    desk.report(desk.event("Abierto de Marzo", CHILD, PLAYERS[0], system=swiss, size=9))
    spoiled = desk.event("Corrección Dañada")
    number = desk.report(spoiled)
    desk.correct(number, with_player(spoiled, 6, replace(CHILD, name="Sinfecha Ficticio, Leo", birth=None)))

    twice = desk.event("Reportado Dos Veces")
    desk.report(twice)
    desk.report(twice, sender=PEDRO)
    desk.report(desk.event("Árbitro sin Registro", arbiter="Luis Mora Díaz"), sender=LUIS)
    desk.report(desk.event("Relámpago Ficticio", time_control="3+2", rounds_a_day=5))
    desk.report(desk.event("Fuera de Plazo", days_ago=110))
    desk.report(desk.event("Multa Pendiente", days_ago=20), {"multa.pdf": desk.receipt(100_000)})

    doubtful = (
        replace(PLAYERS[0], id="", name="Rojas Peña, Ana", birth=date(1980, 1, 2)),
        replace(CHILD, id="1003", name="Número Ajeno, Raúl", birth=date(1970, 6, 7)),
        replace(PLAYERS[3], id="", birth=None),
    )
    desk.report(desk.event("Filas Dudosas", *doubtful), {"recibo.pdf": desk.receipt(10_000)})

    careless = desk.event("Reporte Descuidado", time_control="90 minutos", system=swiss, size=8)
    pieces = {
        "cuadro.trf": without_line(write_trf(careless), b"102"),
        "partidas.pgn": write_pgn(corrected(careless), rounds=[1, 2], plies=2),
        "convocatoria.pdf": text_pdf(["CONVOCATORIA", *["Sistema suizo a cinco rondas, con premios"] * 4]),
    }
    desk.mail(files=pieces, text="tipo: raro\nhttps://drive.google.com/file/d/ficticio/view")
    desk.mail(files={"cuadro.trf": write_trf(desk.event("Cuadro Cortado"))[:-40]})


def left_waiting(desk):
    desk.do("miss", "1", "confirm")
    desk.do("erase", ERASED.id, "--yes")
    desk.mail(STRANGER, subject="/objetar Mi Elo está mal sumado")
    desk.do("answer", "OB-2", "La suma es correcta")
    desk.chat(502, "/nacimiento 1030 25/03/2014")
    desk.chat(503, f"/vincular {OLGA}")
    desk.mail(subject="/torneo Abierto de Mayo", text="fechas: del 14 al 16 de mayo\nritmo: 90+30\nrondas: 6")
    desk.do("arbiter", "rosa@arbitros.example", "--name", "Rosa Ficticia Paz", "--title", "AR")
    desk.mail("rosa@arbitros.example", {"recibo.pdf": desk.receipt(6 * FEE)})
    desk.mail(files=desk.files(desk.event("Sin Confirmar")), verified=False)
    desk.report(desk.event("Tras el Cierre"))
    desk.chat(43, "/revisar")
    desk.sweep()
    # Its verdict stays in the outbox.
    assert (
        desk.cli("decide", desk.report(desk.event("Sin Recibo"), without="recibo.pdf"), "paid", "fee").status
        == 0
    )

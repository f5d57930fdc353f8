"""What officers read about cases."""

from collections.abc import Mapping
from typing import Any

from bot.messages.text import Text, Voice

QUEUE = Text(
    "{count:caso espera|casos esperan} una decisión, el más antiguo primero",
    "{count:case awaits|cases await} a decision, oldest first",
)
QUEUE_EMPTY = Text("Ningún caso espera una decisión.", "No case awaits a decision.")
STUCK = Text(
    "Mensajes detenidos (/liberar o /descartar, con su número)",
    "Stuck messages (/liberar or /descartar, with the number)",
)
DAYS_LEFT = Text("{days:día|días} para responder", "{days:day|days} left to answer")
DUE_TODAY = Text("el plazo para responder vence hoy", "the time to answer ends today")
OVERDUE = Text("plazo vencido hace {days:día|días}", "{days:day|days} overdue")

CASE_TITLE = Text("Radicado {case}, {name}: {verdict}", "Case {case}, {name}: {verdict}")
CASE_FACTS = Text("Enviado por {owner} el {sent:time}", "Sent by {owner} on {sent:time}")
TO_DECIDE = Text("Lo que lo detiene", "What holds it up")
HOLDS_THE_CORRECTION = Text("Lo que detiene la corrección", "What holds the correction up")
DEBTS = Text("Lo que se debe", "What is owed")
CORRECTION_WAITS = Text("aceptado, con una corrección en espera", "accepted, with a correction waiting")
ROW = Text("Fila {row}: {name}, {born}. Candidatos:", "Row {row}: {name}, {born}. Candidates:")
CANDIDATE = Text("ID {id}: {name}, {born}, Liga {liga}", "ID {id}: {name}, {born}, Liga {liga}")
BORN_ON = Text("nació el {day:date}", "born {day:date}")
BORN_IN = Text("nació en {year}", "born in {year}")
BIRTH_UNKNOWN = Text("sin fecha de nacimiento", "no birth date")
HISTORY = Text("Historia", "History")
HISTORY_LINE = Text("{at:time}, {by}: {what}", "{at:time}, {by}: {what}")
VERSION = Text("versión {version}, {verdict}.", "version {version}, {verdict}.")

ACCEPT_BUTTON = Text("Aceptar", "Accept")
APPROVE_BUTTON = Text("Aceptar la corrección", "Accept the correction")
REFUSE_BUTTON = Text("Negar la corrección", "Refuse the correction")
FEE_PAID_BUTTON = Text("Confirmar el pago de los derechos", "Confirm the fee's payment")
FEE_UNPAID_BUTTON = Text("Los derechos no llegaron", "The fee did not arrive")
REMEMBER_BUTTON = Text("Recordar a {payees:list}", "Remember {payees:list}")
WAGE_REPLACE_BUTTON = Text("Reemplazar el salario de {year}", "Replace the wage of {year}")
REJECT_BUTTON = Text("Rechazar", "Reject")
OVERRULE_BUTTON = Text("Levantar los reparos", "Overrule the findings")
VOID_BUTTON = Text("Anular este caso", "Void this case")
FILES_BUTTON = Text("Ver los archivos", "See the files")
PAID_BUTTON = Text("Confirmar el pago de la multa", "Confirm the fine's payment")
WAIVE_BUTTON = Text("Exonerar la multa", "Waive the fine")
PICK_BUTTON = Text("Fila {row} es {id} {name}", "Row {row} is {id} {name}")
PICK_NEW_BUTTON = Text("Fila {row} es alguien nuevo", "Row {row} is a newcomer")
HEADER_BUTTON = Text("Vale la hora de envío", "The sending time holds")
ARRIVAL_BUTTON = Text("Vale la hora de llegada", "The arrival time holds")
LAST_DAY_BUTTON = Text("Terminó el {day:date}", "It ended on {day:date}")
WAGE_BUTTON = Text("Registrar el salario de {year}", "Enter the wage of {year}")

DONE = Text("Hecho. {decision}", "Done. {decision}")
DECISIONS = {
    "accept": Text(
        "Un directivo aceptó lo que estaba en revisión.", "An officer accepted what was in review."
    ),
    "reject": Text("Un directivo rechazó el reporte.", "An officer rejected the report."),
    "approve": Text("Un directivo aprobó la corrección.", "An officer approved the correction."),
    "refuse": Text(
        "Un directivo negó la corrección, y sigue vigente lo aceptado.",
        "An officer refused the correction, and the accepted version stands.",
    ),
    "unpaid": Text(
        "Un directivo anotó que un pago no llegó.", "An officer noted that a payment did not arrive."
    ),
    "overrule": Text("Un directivo levantó reparos.", "An officer overruled findings."),
    "redate": Text(
        "Un directivo fijó el envío en el {sent:time}.", "An officer set the send time to {sent:time}."
    ),
    "last-day": Text(
        "Un directivo fijó el último día en el {day:date}.", "An officer set the last day to {day:date}."
    ),
    "waive": Text("Un directivo exoneró la multa.", "An officer waived the fine."),
    "pick": Text("Un directivo decidió quién es la fila {row}.", "An officer decided who row {row} is."),
    "paid": Text("Un directivo confirmó un pago.", "An officer confirmed a payment."),
    "void": Text("Un directivo anuló el caso.", "An officer voided the case."),
    "lapse": Text("Seguía incompleto a los tres meses.", "It was still incomplete after three months."),
}
WITHDRAWN = Text(
    "Sus partidas dejan de computarse mientras no vuelva a quedar aceptado; un listado ya publicado no cambia.",
    "Its games are no longer rated unless it is accepted again; a list already published does not change.",
)
CORRECTION_DROPPED = Text(
    "La corrección que esperaba quedó sin efecto; para retomarla, envíe el cuadro con «corrige: {case}».",
    "The correction that was waiting is dropped; to take it up again, send the crosstable with “corrects: {case}”.",
)
BECAUSE = Text("{decision} Motivo: «{reason}».", "{decision} Reason: “{reason}”.")

ASK_REASON = Text(
    "Escriba el motivo de su decisión sobre {case}. El árbitro lo leerá. Para desistir, escriba /pendientes.",
    "Type the reason for your decision on {case}. The arbiter will read it. To back out, type /pendientes.",
)
REASON_NEEDED = Text(
    "Falta el motivo, que el árbitro leerá. No se cambió nada; repita la decisión con su motivo.",
    "The reason, which the arbiter will read, is missing. Nothing changed; give the decision again with its reason.",
)
OVERTAKEN = Text(
    "{by} ya decidió sobre {case} el {at:time}. No se cambió nada; véalo con /caso {case}.",
    "{by} already decided on {case} on {at:time}. Nothing changed; see it with /caso {case}.",
)
CHANGED_SINCE = Text(
    "El caso {case} cambió después de que usted lo vio. No se cambió nada; véalo con /caso {case}.",
    "Case {case} has changed since you saw it. Nothing changed; see it with /caso {case}.",
)
NOTHING_TO_LIFT = Text(
    "En {case} no hay nada de eso por decidir. Véalo con /caso {case}.",
    "Nothing of the kind is left to decide in {case}. See it with /caso {case}.",
)
NOT_IN_REVIEW = Text(
    "El caso {case} está incompleto o rechazado. Para pasar por encima de sus reparos use /levantar {case} con el motivo.",
    "Case {case} is incomplete or rejected. To set its findings aside use /levantar {case} with the reason.",
)
NEEDS_OWN_DECISION = Text(
    "En {case} primero hay que resolver {codes:list}: un jugador con /elegir, un pago con /pago, /exonerar o /salario, una fecha con /fechar o /ultimodia, un duplicado con /anular, si corrige otro radicado con /declarar. El cuadro solo lo puede enviar el árbitro.",
    "In {case}, {codes:list} must be settled first: a player with /elegir, a payment with /pago, /exonerar or /salario, a date with /fechar or /ultimodia, a duplicate with /anular, whether it corrects another case with /declarar. Only the arbiter can send the crosstable.",
)
ALREADY_ACCEPTED = Text(
    "El caso {case} ya está aceptado. Para retirarlo use /anular {case} con el motivo.",
    "Case {case} is already accepted. To withdraw it use /anular {case} with the reason.",
)
REFUSE_OR_VOID = Text(
    "El caso {case} está aceptado. Para negar su corrección use /negar {case}, y para retirarlo, /anular {case}; ambos con el motivo.",
    "Case {case} is accepted. To refuse its correction use /negar {case}, and to withdraw it, /anular {case}; both with the reason.",
)
NO_CORRECTION = Text("En {case} no hay ninguna corrección en espera.", "No correction is waiting in {case}.")
CORRECTION_REJECTS = Text(
    "Con esa corrección {case} no cumpliría el reglamento. Si es cierta, retire el torneo con /anular {case}; si no, use /negar {case}. Para computarla de todos modos use /levantar {case}.",
    "With that correction {case} would not meet the rules. If it is true, withdraw the tournament with /anular {case}; if not, use /negar {case}. To rate it all the same use /levantar {case}.",
)
ALREADY_UNPAID = Text(
    "Ese pago de {case} ya figura como pendiente.", "That payment of {case} is already on record as owed."
)
REMEMBER_PAYEE = Text(
    "El recibo está a nombre de {payees:list}. Si suele recibir estos pagos, recuérdelo con /beneficiario {case} (en la terminal, «payee {case}») y sus recibos no volverán a revisión.",
    "The receipt is made out to {payees:list}. If they often take these payments, remember them with /beneficiario {case} (in the terminal, “payee {case}”) and their receipts will not go to review again.",
)
PAYEES = Text(
    "Los recibos pueden estar a nombre de {payees:list}.", "Receipts may be made out to {payees:list}."
)
NO_UNKNOWN_PAYEE = Text(
    "El radicado {case} no tiene recibos con un beneficiario desconocido.",
    "Case {case} has no receipt with an unknown payee.",
)
PAYEE_NOT_ADDED = Text(
    "«{payee}» no está entre los beneficiarios que agregaron los directivos. Los demás se cambian en el ajuste payment.payees.",
    "“{payee}” is not among the payees that officers added. The others are changed in the setting payment.payees.",
)
ALREADY_CLOSED = Text(
    "Un directivo ya cerró el caso {case}. Para reabrirlo use /levantar {case} con el motivo.",
    "An officer already closed case {case}. To reopen it use /levantar {case} with the reason.",
)
ALREADY_PAID = Text(
    "Ese pago de {case} ya estaba confirmado.", "That payment of {case} was already confirmed."
)
NO_FINE = Text(
    "El caso {case} no tiene una multa con valor por resolver.",
    "Case {case} has no fine of a known amount to settle.",
)
BAD_DATE = Text(
    "Falta una fecha válida, que no sea futura, después del radicado: por ejemplo 2026-10-07.",
    "A valid date, not in the future, must follow the case number: for example 2026-10-07.",
)
PAID_WHAT = Text(
    "Diga qué pago: /{command} {case} multa o /{command} {case} derechos.",
    "Say which payment: /{command} {case} fine or /{command} {case} fee.",
)
PICK_HOW = Text(
    "Indique una fila del cuadro y un ID del registro, o «nuevo»: /elegir {case} 17 1001.",
    "Give a row of the crosstable and an ID in the register, or “new”: /elegir {case} 17 1001.",
)

WAGE_HOW = Text(
    "Escriba el año y el salario mínimo mensual: /salario 2026 1.750.905.",
    "Give the year and the monthly minimum wage: /salario 2026 1,750,905.",
)
WAGE_ASK = Text(
    "¿Cuál es el salario mínimo mensual de {year}, en pesos y sin auxilio de transporte?",
    "What is the monthly minimum wage of {year}, in pesos and without the transport allowance?",
)
WAGE_UNLIKELY = Text(
    "{pesos:money} no parece el salario mínimo: el de {year} fue {wage:money}. Revise la cifra; no se cambió nada.",
    "{pesos:money} does not look like the minimum wage: that of {year} was {wage:money}. Check the figure; nothing changed.",
)
WAGE_SET = Text(
    "Salario mínimo de {year}: {pesos:money}. La multa es de {fine:money}; {cases:caso abierto la recibe|casos abiertos la reciben}.",
    "Minimum wage of {year}: {pesos:money}. The fine is {fine:money}; {cases:open case gets|open cases get} it.",
)
WAGE_KNOWN = Text(
    "El salario mínimo de {year} ya es {known:money}, y no se cambió. Para reemplazarlo por {pesos:money}, confírmelo (en la terminal, con --force). Ningún reporte ya enviado pagará más.",
    "The minimum wage of {year} is already {known:money}, and was not changed. To replace it with {pesos:money}, confirm (in the terminal, with --force). No report already sent will pay more.",
)
WAGE_MISSING = Text(
    "Falta el salario mínimo de {year}. Sin él no se puede fijar la multa de un reporte tardío; regístrelo con /salario {year} y la cifra.",
    "The minimum wage of {year} is missing. Without it a late report's fine cannot be set; enter it with /salario {year} and the figure.",
)

LEDGER = Text(
    "Libro de derechos y multas: {count:caso|casos}.", "Ledger of fees and fines: {count:case|cases}."
)
LEDGER_HOW = Text(
    "Escriba un año, o nada para verlos todos: /tesoreria 2026.",
    "Give a year, or nothing for all: /tesoreria 2026.",
)
LEDGER_TITLE = Text("Tesorería", "Ledger")
LEDGER_FILE = Text("tesoreria.xlsx", "ledger.xlsx")
LEDGER_HEADINGS = Text(
    "Radicado|Torneo|Árbitro|Enviado|Estado|Jugadores|Derechos|Pago de derechos|Multa|Pago de multa|Valor leído en recibos|Recibos",
    "Case|Tournament|Arbiter|Sent|Verdict|Players|Fee|Fee payment|Fine|Fine payment|Amount read in receipts|Receipts",
)
READ = Text("leído en el recibo", "read in the receipt")
CONFIRMED = Text("confirmado por un directivo", "confirmed by an officer")
TO_VERIFY = Text("por verificar", "to be verified")
OWED = Text("pendiente", "owed")
WAIVED = Text("exonerada", "waived")

CASE_AND_REASON = Text("RADICADO motivo", "CASE reason")
QUEUE_SUMMARY = Text("los casos que esperan una decisión", "the cases that await a decision")
ACCEPT_SUMMARY = Text(
    "aceptar un caso en revisión, o una corrección", "accept a case in review, or a correction"
)
REJECT_SUMMARY = Text("rechazar un caso", "reject a case")
OVERRULE_SUMMARY = Text("levantar un reparo, o todos", "overrule one finding, or all")
OVERRULE_USAGE = Text("RADICADO [código] motivo", "CASE [code] reason")
PICK_SUMMARY = Text("decir quién es una fila del cuadro", "say who a row of the crosstable is")
PICK_USAGE = Text("RADICADO fila ID|nuevo", "CASE row ID|new")
PAID_SUMMARY = Text("confirmar un pago", "confirm a payment")
PAID_USAGE = Text("RADICADO multa|derechos", "CASE fine|fee")
UNPAID_SUMMARY = Text("anotar que un pago no llegó", "note that a payment did not arrive")
REFUSE_SUMMARY = Text("negar una corrección", "refuse a correction")
PAYEE_SUMMARY = Text("a nombre de quién pueden venir los recibos", "whom receipts may be made out to")
PAYEE_USAGE = Text("[nombre] [baja]", "[name] [remove]")
WAIVE_SUMMARY = Text("exonerar la multa", "waive the fine")
REDATE_SUMMARY = Text("cambiar la fecha de envío", "change the send time")
LAST_DAY_SUMMARY = Text("fijar el último día del torneo", "set the tournament's last day")
DATE_USAGE = Text("RADICADO fecha motivo", "CASE date reason")
VOID_SUMMARY = Text("anular un caso y retirar sus partidas", "void a case and withdraw its games")
WAGE_SUMMARY = Text("registrar el salario mínimo de un año", "enter a year's minimum wage")
WAGE_USAGE = Text("año pesos", "year pesos")
LEDGER_SUMMARY = Text("el libro de derechos y multas, en Excel", "the ledger of fees and fines, in Excel")
LEDGER_USAGE = Text("[año]", "[year]")


def time_left(say: Voice, days: int) -> str:
    return say(DAYS_LEFT if days > 0 else DUE_TODAY if days == 0 else OVERDUE, days=abs(days))


def decision_line(say: Voice, kind: str, reason: str, facts: Mapping[str, Any]) -> str:
    decision = say(DECISIONS["approve" if kind == "accept" and facts.get("correction") else kind], **facts)
    return say(BECAUSE, decision=decision, reason=reason) if reason else decision

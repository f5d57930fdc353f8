"""Dates, money, and what officers have decided."""

from bot.messages.findings.wording import NOTHING_TO_DO, OFFICER_LOOKS, Wording
from bot.messages.text import Text
from core.fecodaz.findings import Code

SEND_THE_RIGHT_RECEIPT = Text(
    "Lo revisará un directivo. Si adjuntó el recibo equivocado, envíe el de este torneo.",
    "An officer will look at it. If you attached the wrong receipt, send this tournament's.",
)
PAY_THE_DEBT = Text(
    "Haga el pago y envíe el recibo, o escriba a un directivo si ya pagó.",
    "Pay and send the receipt, or write to an officer if you have paid.",
)

WORDING: dict[Code, Wording] = {
    Code.RECEIPT_MISSING: Wording(
        Text(
            "Falta el recibo de consignación de los derechos de Elo.",
            "The receipt for the rating fee is missing.",
        ),
        Text("Envíe el recibo en PDF o en foto.", "Send the receipt as a PDF or a photo."),
    ),
    Code.RECEIPT_SHORT: Wording(
        Text(
            "Los derechos de {players:jugador|jugadores} suman {fee:money}, y los recibos cubren {paid:money}.",
            "The fee for {players:player|players} is {fee:money}, and the receipts cover {paid:money}.",
        ),
        Text(
            "Envíe el recibo de la diferencia, o espere a que lo revise un directivo.",
            "Send a receipt for the difference, or wait for an officer to look at it.",
        ),
    ),
    Code.RECEIPT_REUSED: Wording(
        Text(
            "El recibo «{file}» ya se presentó en el radicado {case}.",
            "The receipt “{file}” was already presented in case {case}.",
        ),
        OFFICER_LOOKS,
    ),
    Code.RECEIPT_UNREAD: Wording(
        Text(
            "No se pudo leer el valor del recibo, así que el pago queda sin verificar.",
            "The receipt's amount could not be read, so the payment is unverified.",
        ),
        Text(
            "No detiene el reporte: la tesorería lo verificará.",
            "It does not hold up the report: the treasurer will verify it.",
        ),
    ),
    Code.RECEIPT_OLD: Wording(
        Text(
            "El recibo «{file}» es del {day:date}, más de {days} días antes del torneo.",
            "The receipt “{file}” is dated {day:date}, over {days} days before the tournament.",
        ),
        SEND_THE_RIGHT_RECEIPT,
    ),
    Code.RECEIPT_PAYEE: Wording(
        Text(
            "El recibo «{file}» está a nombre de «{payee}», que no figura entre quienes reciben los pagos de la federación.",
            "The receipt “{file}” is made out to “{payee}”, who is not among the federation's payees.",
        ),
        SEND_THE_RIGHT_RECEIPT,
    ),
    Code.FEE_UNPAID: Wording(
        Text(
            "Un directivo anotó que el pago de los derechos de Elo no llegó.",
            "An officer noted that the rating fee did not arrive.",
        ),
        PAY_THE_DEBT,
    ),
    Code.DEBT_RECEIPT: Wording(
        Text(
            "Llegó otro recibo para un pago que figuraba como pendiente.",
            "Another receipt came for a payment that was on record as owed.",
        ),
        Text(
            "Un directivo lo confirmará; no pague de nuevo.", "An officer will confirm it; do not pay again."
        ),
    ),
    Code.DATES_MISSING: Wording(
        Text(
            "Los archivos no dicen cuándo se jugó el torneo.",
            "The files do not say when the tournament was played.",
        ),
        Text(
            "Responda con las dos fechas, así: «inicio: día/mes/año» y «fin: día/mes/año».",
            "Reply with both dates, like this: “inicio: day/month/year” and “fin: day/month/year”.",
        ),
    ),
    Code.DATES_UNSURE: Wording(
        Text(
            "El último día parece ser el {end:date}, pero el cuadro no lo dice con claridad y de eso depende el plazo.",
            "The last day seems to be {end:date}, but the crosstable does not say so plainly and the deadline depends on it.",
        ),
        Text(
            "Responda con el último día, así: «fin: día/mes/año».",
            "Reply with the last day, like this: “fin: day/month/year”.",
        ),
    ),
    Code.SENT_TOO_EARLY: Wording(
        Text(
            "El reporte se envió antes del último día del torneo, el {end:date}.",
            "The report was sent before the tournament's last day, {end:date}.",
        ),
        Text(
            "Envíe el cuadro cuando el torneo termine o, si esa fecha está mal, corríjala y envíelo de nuevo.",
            "Send the crosstable when the tournament ends or, if that date is wrong, mend it and send it again.",
        ),
    ),
    Code.ENDS_EARLIER: Wording(
        Text(
            "El cuadro termina el {end:date}, pero otros datos del torneo indican el {earlier:date}, y eso cambiaría el plazo.",
            "The crosstable ends on {end:date}, but other records of the tournament point to {earlier:date}, which would change the deadline.",
        ),
        OFFICER_LOOKS,
    ),
    Code.SENT_TIME_DISPUTED: Wording(
        Text(
            "El correo dice haberse enviado el {claimed:time}, pero llegó el {arrived:time}, y de eso depende el plazo.",
            "The mail says that it was sent on {claimed:time}, but it arrived on {arrived:time}, and the deadline depends on it.",
        ),
        Text(
            "Un directivo decidirá qué hora vale; no pague nada por ahora.",
            "An officer will decide which time holds; pay nothing for now.",
        ),
    ),
    Code.PAST_CUTOFF: Wording(
        Text(
            "El torneo terminó el {end:date} y solo podía reportarse hasta el {cutoff:date}, tres meses después.",
            "The tournament ended on {end:date} and could be reported only until {cutoff:date}, three months later.",
        ),
        Text(
            "Si la fecha del cuadro está mal, envíelo corregido; si ya lo había enviado antes, escriba a un directivo.",
            "If the crosstable's date is wrong, send it mended; if you had sent it earlier, write to an officer.",
        ),
    ),
    Code.STILL_INCOMPLETE: Wording(
        Text(
            "El reporte seguía incompleto el {cutoff:date}, al cumplirse los tres meses.",
            "The report was still incomplete on {cutoff:date}, when the three months ran out.",
        ),
        Text(
            "Un directivo decidirá si todavía se procesa.",
            "An officer will decide whether it is still processed.",
        ),
    ),
    Code.FINE_RECEIPT_MISSING: Wording(
        Text(
            "El reporte se envió fuera de plazo y tiene una multa de {fine:money}.",
            "The report was sent late and carries a fine of {fine:money}.",
        ),
        Text(
            "Consigne {fine:money} a nombre de FECODAZ y envíe el recibo. Si el recibo que ya envió la incluye, responda «multa: incluida».",
            "Deposit {fine:money} to FECODAZ and send the receipt. If the receipt that you sent includes it, reply “multa: incluida”.",
        ),
    ),
    Code.FINE_UNCONFIRMED: Wording(
        Text(
            "No se pudo comprobar en los recibos el pago de la multa de {fine:money}.",
            "The payment of the {fine:money} fine could not be verified in the receipts.",
        ),
        Text(
            "Un directivo lo confirmará; no pague de nuevo.", "An officer will confirm it; do not pay again."
        ),
    ),
    Code.FINE_SHORT: Wording(
        Text(
            "La multa es de {fine:money}, y los recibos cubren {paid:money} de ella.",
            "The fine is {fine:money}, and the receipts cover {paid:money} of it.",
        ),
        Text(
            "Envíe el recibo de la diferencia, o espere a que lo revise un directivo.",
            "Send a receipt for the difference, or wait for an officer to look at it.",
        ),
    ),
    Code.FINE_WAGE_UNKNOWN: Wording(
        Text(
            "El reporte se envió fuera de plazo, y aún no está registrado el salario mínimo de {year}, que fija la multa.",
            "The report was sent late, and the minimum wage of {year}, which sets the fine, is not yet on record.",
        ),
        Text(
            "Le diremos el valor en cuanto un directivo lo registre.",
            "We will tell you the amount as soon as an officer enters it.",
        ),
    ),
    Code.FINE_RECEIPT_EARLY: Wording(
        Text(
            "El recibo «{file}» es del {day:date}, antes del torneo, cuando aún no había una multa de {fine:money} que pagar.",
            "The receipt “{file}” is dated {day:date}, before the tournament, when there was no fine of {fine:money} to pay yet.",
        ),
        SEND_THE_RIGHT_RECEIPT,
    ),
    Code.FINE_UNPAID: Wording(
        Text(
            "Un directivo anotó que el pago de la multa de {fine:money} no llegó.",
            "An officer noted that the {fine:money} fine did not arrive.",
        ),
        PAY_THE_DEBT,
    ),
    Code.FINE_PAID: Wording(
        Text("La multa de {fine:money} está pagada.", "The fine of {fine:money} is paid."), NOTHING_TO_DO
    ),
    Code.FINE_WAIVED: Wording(
        Text("Un directivo exoneró la multa.", "An officer waived the fine."), NOTHING_TO_DO
    ),
    Code.BEFORE_THE_LIST: Wording(
        Text(
            "El torneo terminó antes del listado del {as_of:date}, que quizá ya lo incluye.",
            "The tournament ended before the list of {as_of:date}, which may already include it.",
        ),
        OFFICER_LOOKS,
    ),
    Code.DUPLICATE: Wording(
        Text(
            "Este torneo ya fue reportado en el radicado {case}, y solo se computa una vez.",
            "This tournament was already reported as case {case}, and is rated only once.",
        ),
        Text(
            "Un directivo decidirá cuál de los dos reportes vale.",
            "An officer will decide which of the two reports stands.",
        ),
    ),
    Code.OFFICER_REJECTED: Wording(
        Text("Un directivo rechazó el reporte: «{reason}».", "An officer rejected the report: “{reason}”."),
        Text("Un cuadro corregido lo reabre.", "A mended crosstable reopens it."),
    ),
    Code.REOPENED: Wording(
        Text(
            "Llegó un cuadro corregido después de que un directivo cerró el caso («{reason}»).",
            "A mended crosstable came after an officer closed the case (“{reason}”).",
        ),
        OFFICER_LOOKS,
    ),
    Code.VOIDED: Wording(
        Text(
            "Un directivo anuló el caso, y sus partidas no se computan: «{reason}».",
            "An officer voided the case, and its games are not rated: “{reason}”.",
        ),
        Text("Si no está de acuerdo, escriba a un directivo.", "If you disagree, write to an officer."),
    ),
}

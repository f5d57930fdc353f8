"""FECODAZ's reminders. The first line of each says what to do and by when."""

from bot.messages.text import Text

FIRST_PAIRING = Text(
    "Publique y envíe el primer pareo de «{name}» hoy, {day:day}, antes de las 8 de la noche.\nPor ser un torneo nacional o del Gran Prix, el pareo y el listado de jugadores se publican la víspera (art. 3.11). Envíe aquí una copia.",
    "Post and send the first pairing of “{name}” today, {day:day}, before 8 pm.\nA national or Grand Prix event posts its pairing and list of players the day before it starts (art. 3.11). Send a copy here.",
)
ENDED = Text(
    "Envíe el reporte de «{name}» a más tardar el {due:day}.\nEl torneo terminó el {end:date}. Adjunte el cuadro (TRF), las partidas (PGN) y el recibo. Pasada la medianoche de ese plazo hay multa (arts. 3.12 y 3.13).",
    "Send the report of “{name}” by {due:day}.\nThe tournament ended on {end:date}. Attach the crosstable (TRF), the games (PGN) and the receipt. After midnight on the due date there is a fine (arts. 3.12 and 3.13).",
)
DUE_TODAY = Text(
    "Envíe el reporte de «{name}» hoy, {due:day}, antes de la medianoche.\nDesde mañana hay multa (art. 3.13). Si le falta el PGN o el recibo, envíe hoy el cuadro (TRF): con él queda fijada la fecha.",
    "Send the report of “{name}” today, {due:day}, before midnight.\nFrom tomorrow there is a fine (art. 3.13). If the PGN or the receipt is not ready, send the crosstable (TRF) today: it fixes the date.",
)
LATE = Text(
    "Envíe cuanto antes el reporte de «{name}», con la multa, a más tardar el {cutoff:day}.\nEl plazo venció el {due:day} y no tenemos el reporte. {fine} Adjunte el cuadro (TRF), las partidas (PGN) y los recibos. Si el torneo se aplazó o no se jugó, corríjalo con /torneo. Si ya lo reportó, avise a la federación antes de pagar.",
    "Send the report of “{name}” now, with the fine, and by {cutoff:day} at the latest.\nIt was due on {due:day} and we do not have it. {fine} Attach the crosstable (TRF), the games (PGN) and the receipts. If the tournament was moved or not played, correct it with /torneo. If you have reported it, tell the federation before you pay.",
)
CUTOFF = Text(
    "Último aviso: envíe el reporte de «{name}» a más tardar el {cutoff:day}.\nDespués ya no se procesa, y sus partidas no contarán para el Elo. {fine} Adjunte el cuadro (TRF), las partidas (PGN) y los recibos.",
    "Last notice: send the report of “{name}” by {cutoff:day}.\nAfter that it is no longer processed, and its games will not be rated. {fine} Attach the crosstable (TRF), the games (PGN) and the receipts.",
)
FINE = Text(
    "La multa es de {fine:money} si lo envía en {year} (art. 3.13).",
    "The fine is {fine:money} if you send it in {year} (art. 3.13).",
)
FINE_UNKNOWN = Text(
    "La multa es un cuarto del salario mínimo de {year}, que aún no está registrado (art. 3.13).",
    "The fine is a quarter of the minimum wage of {year}, which is not yet on record (art. 3.13).",
)
INCOMPLETE = Text(
    "Complete el reporte de «{name}» (radicado {case}) a más tardar el {cutoff:day}.\nMientras siga incompleto no cuenta para el Elo. Responda con lo que falta:",
    "Complete the report of “{name}” (case {case}) by {cutoff:day}.\nIt is not rated while it is incomplete. Reply with what is missing:",
)
MORE_FINDINGS = Text(
    "Y {count} más: véalos con /caso {case}.", "And {count} more: see them with /caso {case}."
)
FIDE = Text(
    "Reporte {names:list} a la FIDE a más tardar el {due:day}.\nUn IRT, TAEI o ITT tiene dos semanas desde su final (art. 1), y el reporte al Elo nacional no reemplaza ese trámite. Si ya lo hizo, no necesita responder.",
    "Report {names:list} to FIDE by {due:day}.\nAn IRT, TAEI or ITT has two weeks from its end (art. 1), and the national report does not replace that one. If you have done it, there is no need to answer.",
)
QUOTED = Text("«{name}»", "“{name}”")
EVENT_BUTTON = Text("Mover o cancelar «{name}»", "Move or cancel “{name}”")
CASE_BUTTON = Text("Ver {case}", "See {case}")

CLOSING = Text(
    "Envíe lo pendiente a más tardar el {close:day}, cuando cierra el listado {list}.\nUn torneo reportado después, o que siga incompleto cuando se publique, pasa al listado siguiente (art. 3 bis). El cierre no amplía el plazo de cada reporte.",
    "Send what is outstanding by {close:day}, when list {list} closes.\nA tournament reported later, or still incomplete when the list comes out, goes to the next list (art. 3 bis). The close does not extend any report's due date.",
)
CLOSING_FOR_LIGA = Text(
    "Pida a sus árbitros que envíen lo pendiente a más tardar el {close:day}, cuando cierra el listado {list}.\nUn torneo de {liga} reportado después, o que siga incompleto cuando se publique, pasa al listado siguiente (art. 3 bis).",
    "Ask your arbiters to send what is outstanding by {close:day}, when list {list} closes.\nA tournament of {liga} reported later, or still incomplete when the list comes out, goes to the next list (art. 3 bis).",
)
UNREPORTED_LINE = Text(
    "«{name}»: sin reporte; plazo sin multa: {due:date}.",
    "“{name}”: not reported; due without a fine: {due:date}.",
)
INCOMPLETE_LINE = Text("«{name}»: incompleto (radicado {case}).", "“{name}”: incomplete (case {case}).")
WITH_ARBITER = Text("{line} Árbitro: {arbiter}", "{line} Arbiter: {arbiter}")
SEMESTER = Text(
    "Realice y reporte un torneo de {liga} que termine a más tardar el {last:day}.\nLa Liga aún no tiene un torneo aceptado en el semestre {semester}. Sin uno, puede quedar un año sin torneos nacionales ni del Gran Prix (art. 2).",
    "Hold and report a tournament of {liga} that ends by {last:day}.\nThe Liga has no accepted tournament yet in semester {semester}. Without one it may be barred from national and Grand Prix events for a year (art. 2).",
)

CASE_WAITS = Text(
    "Decida el radicado {case} («{name}») a más tardar el {due:day}.\nEspera a un directivo desde el {since:date}, y el árbitro debe tener respuesta en una semana (art. 3.14).",
    "Decide case {case} (“{name}”) by {due:day}.\nIt has waited for an officer since {since:date}, and the arbiter is owed an answer within a week (art. 3.14).",
)
CORRECTION_WAITS = Text(
    "Una corrección del radicado {case}, «{name}», espera desde el {since:date}; sigue vigente lo aceptado. Apruébela o niéguela antes del {due:date}.",
    "A correction of case {case}, “{name}”, has waited since {since:date}; the accepted version stands. Approve or refuse it by {due:date}.",
)
CASE_OVERDUE = Text(
    "Decida hoy el radicado {case} («{name}»): el plazo venció el {due:day}.\nEspera a un directivo desde el {since:date}, y el árbitro debía tener respuesta en una semana (art. 3.14).",
    "Decide case {case} (“{name}”) today: it was due on {due:day}.\nIt has waited for an officer since {since:date}, and the arbiter was owed an answer within a week (art. 3.14).",
)
UNDECIDED = Text(
    "Pida hoy a un directivo que decida el radicado {case} («{name}»).\nEspera desde el {since:date}, y la semana para responder al árbitro va hasta el {due:day} (art. 3.14).",
    "Ask an officer today to decide case {case} (“{name}”).\nIt has waited since {since:date}, and the week for answering the arbiter runs to {due:day} (art. 3.14).",
)
OBJECTIONS = Text(
    "Responda {count:objeción abierta|objeciones abiertas} a más tardar el {due:day}.\nMientras haya alguna abierta, el próximo listado definitivo espera hasta el día 12 de su trimestre (art. 3 bis).",
    "Answer {count:open objection|open objections} by {due:day}.\nWhile any is open, the next final list waits until day 12 of its quarter (art. 3 bis).",
)
OBJECTIONS_BUTTON = Text("Ver las objeciones", "See the objections")
WAGE = Text(
    "Registre hoy el salario mínimo de {year}.\nSin él no se puede fijar la multa de un reporte tardío. Escriba /salario {year} y la cifra.",
    "Enter the minimum wage of {year} today.\nWithout it a late report's fine cannot be set. Write /salario {year} and the figure.",
)
STUCK = Text(
    "Libere o descarte hoy los mensajes que siguen sin procesar.\nPueden traer un reporte, y su remitente espera respuesta.",
    "Release or dismiss today the messages that are still unprocessed.\nThey may hold a report, and their senders await an answer.",
)
QUEUE_BUTTON = Text("Ver los pendientes", "See the queue")

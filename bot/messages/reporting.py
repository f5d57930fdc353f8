"""What an arbiter reads about a report."""

from bot.messages.text import Text
from core.fecodaz.findings import Code, Effect, Verdict

HEADLINES = {
    Verdict.ACCEPTED: Text(
        "✅ Aceptado: {name} entra al Elo nacional. Radicado {case}.",
        "✅ Accepted: {name} is included in the national rating. Case {case}.",
    ),
    Verdict.REVIEW: Text(
        "🕓 En revisión: {name} espera la decisión de un directivo, en máximo una semana. Radicado {case}.",
        "🕓 In review: {name} awaits an officer's decision, within a week. Case {case}.",
    ),
    Verdict.INCOMPLETE: Text(
        "⚠️ Incompleto: {name} todavía no entra al Elo nacional. Radicado {case}.",
        "⚠️ Incomplete: {name} is not yet included in the national rating. Case {case}.",
    ),
    Verdict.REJECTED: Text(
        "❌ Rechazado: {name} no entra al Elo nacional. Radicado {case}.",
        "❌ Rejected: {name} is not included in the national rating. Case {case}.",
    ),
}
CORRECTION_HEADLINES = {
    Verdict.REVIEW: Text(
        "🕓 La corrección de {name} espera la decisión de un directivo. Sigue vigente lo aceptado. Radicado {case}.",
        "🕓 The correction of {name} awaits an officer's decision. The accepted version stands. Case {case}.",
    ),
    Verdict.INCOMPLETE: Text(
        "⚠️ La corrección de {name} está incompleta y aún no se aplica. Sigue vigente lo aceptado. Radicado {case}.",
        "⚠️ The correction of {name} is incomplete and does not apply yet. The accepted version stands. Case {case}.",
    ),
    Verdict.REJECTED: Text(
        "⚠️ La corrección de {name} no cumple el reglamento, y la verá un directivo. Sigue vigente lo aceptado. Radicado {case}.",
        "⚠️ The correction of {name} does not meet the rules, and an officer will see it. The accepted version stands. Case {case}.",
    ),
}
IF_CORRECTED = Text("Qué cambiaría con la corrección", "What the correction would change")
MOVES_NO_RATING = Text("Ningún cambio de Elo sería distinto.", "No rating change would differ.")
MORE_MOVED = Text("Y {count:jugador más|jugadores más}.", "And {count:more player|more players}.")
JOINS = Text("{name}: entra al cuadro, con {now:change}.", "{name}: joins the crosstable, with {now:change}.")
LEAVES = Text(
    "{name}: sale del cuadro, donde tenía {before:change}.",
    "{name}: leaves the crosstable, where the change was {before:change}.",
)
CORRECTION_SETTLED = Text("Ya no queda ninguna corrección en espera.", "No correction is waiting any longer.")
OUTDATED = Text(
    "No se tomó {files:list}: es un cuadro que ya había enviado, y después fue reemplazado o negado. Si quiere volver a él, envíelo con la línea «corrige: {case}».",
    "We did not take {files:list}: it is a crosstable that you had sent, and that was later replaced or refused. To go back to it, send it with the line “corrects: {case}”.",
)
ABSORBED = Text(
    "Lo enviado en el radicado {absorbed} pasó a ser una corrección del {case}, y aquel número ya no se usa.",
    "What was sent as case {absorbed} is now a correction of {case}, and that number is no longer used.",
)
CHECKED = Text(
    "🔎 Solo revisión, sin radicar ni reservar fecha: {name} quedaría {verdict}.",
    "🔎 Checked only, not filed and no date reserved: {name} would be {verdict}.",
)
NAMED = Text("«{name}»", "“{name}”")
UNNAMED = Text("el torneo", "the tournament")
ON_TIME = Text("El reporte está completo y dentro del plazo.", "The report is complete and on time.")
FINE_SETTLED = Text(
    "El reporte está completo y la multa quedó saldada.", "The report is complete and the fine is settled."
)
NOTHING_MORE = Text("No tiene que hacer nada más.", "You need do nothing more.")
NOW_FILE_IT = Text(
    "Para radicarlo, envíe los mismos archivos sin pedir revisión.",
    "To file it, send the same files without asking for a check.",
)
AND_MORE = Text("Abajo hay {count:punto más|puntos más}.", "Below: {count:more point|more points}.")

WHAT_CHANGED = Text("Qué cambió", "What changed")
RECEIVED = Text("Recibimos {files:list}.", "We received {files:list}.")
NOTHING_CHANGED = Text(
    "El resultado es el mismo de antes; nada se computa dos veces.",
    "The result is the same as before; nothing is rated twice.",
)
VERDICT_MOVED = Text("Antes estaba {before}; ahora está {now}.", "It was {before}; now it is {now}.")
RESOLVED = Text("Resuelto: {problem}", "Resolved: {problem}")
CHANGE_MOVED = Text(
    "{name}: su cambio de Elo pasa de {before:change} a {now:change}.",
    "{name}: the rating change goes from {before:change} to {now:change}.",
)

THE_REPORT = Text("El reporte", "The report")
COUNTS_AS_SENT = Text(
    "Cuenta como enviado el {sent:time} (hora de Bogotá).", "It counts as sent on {sent:time} (Bogotá time)."
)
DUE = Text(
    "Plazo: hasta el {due:day}, tercer día hábil después del {end:date} (art. 3.12).",
    "Due by {due:day}, the third business day after {end:date} (art. 3.12).",
)
NO_FINE = Text("Multa: ninguna.", "Fine: none.")
FINE = Text(
    "Multa: {fine:money}, un cuarto del salario mínimo (art. 3.13).",
    "Fine: {fine:money}, a quarter of the minimum wage (art. 3.13).",
)
FINE_PAID = Text("Multa: {fine:money}, pagada (art. 3.13).", "Fine: {fine:money}, paid (art. 3.13).")
FINE_TO_BE_SET = Text(
    "Multa: un cuarto del salario mínimo, valor por confirmar (art. 3.13).",
    "Fine: a quarter of the minimum wage, amount to be confirmed (art. 3.13).",
)
NO_FINE_WHILE_REJECTED = Text(
    "Multa: no pague ninguna mientras el reporte siga rechazado.",
    "Fine: pay none while the report stands rejected.",
)
COMING_LIST = Text(
    "Entrará en el listado {name}; el Elo en vivo ya lo incluye.",
    "It will be on list {name}; live ratings already include it.",
)
TYPE_DECLARED = Text(
    "{type} (declarado), {players:jugador|jugadores}, {rounds:ronda|rondas}.",
    "{type} (declared), {players:player|players}, {rounds:round|rounds}.",
)
TYPE_INFERRED = Text(
    "{type} (según las edades), {players:jugador|jugadores}, {rounds:ronda|rondas}.",
    "{type} (by the ages), {players:player|players}, {rounds:round|rounds}.",
)
OF_EVENT = Text(
    "Es el torneo registrado «{name}» (n.º {id}).", "It is the registered event “{name}” (no. {id})."
)
TOOK_FROM_EVENT = Text(
    "De ese registro se tomó {facts:list}.", "From that registration it took {facts:list}."
)
TOOK_TYPE = Text("el tipo ({type})", "the type ({type})")
TOOK_LIGA = Text("la Liga ({liga})", "the Liga ({liga})")
TYPE_NAMES = {
    "ten-sub20": Text("Torneo Sub 20", "Sub 20 event"),
    "ten-mayores": Text("Torneo de mayores", "Senior event"),
    "irt": Text("Torneo IRT", "IRT event"),
    "taei": Text("Torneo TAEI", "TAEI event"),
    "itt": Text("Torneo ITT", "ITT event"),
}

SECTIONS = {
    Effect.REJECTED: Text("Motivos del rechazo", "Why it is rejected"),
    Effect.INCOMPLETE: Text("Lo que debe enviar o corregir", "What you must send or mend"),
    Effect.REVIEW: Text("Lo que decide un directivo", "What an officer decides"),
    Effect.NOTE: Text("Observaciones, que no cambian el resultado", "Notes, which do not change the result"),
}
FINDING = Text("Art. {article}. {problem} {remedy}", "Art. {article}. {problem} {remedy}")
OVERRULED = Text("Un directivo lo dio por superado.", "An officer overruled this.")
ATTESTED = Text(
    "Al reportar, usted da fe de lo que los archivos no muestran: la convocatoria, el comité de apelaciones (art. 3.5) y las publicaciones en la sede.",
    "By reporting, you attest what the files cannot show: the call for entries, the appeals committee (art. 3.5) and the postings at the venue.",
)
COMMITTEE = Text("Comité declarado: {committee}.", "Declared committee: {committee}.")

PUBLIC_PAGE = Text(
    "La página del torneo, para sus jugadores: {url}", "The tournament's page, for its players: {url}"
)
CHANGES = Text("Cambios de Elo", "Rating changes")
CHANGES_IF_ACCEPTED = Text("Cambios de Elo si se acepta", "Rating changes if it is accepted")
CHANGE_HEADINGS = Text("Jugador|Elo|K|Partidas|Cambio", "Player|Rating|K|Games|Change")
CHANGE_LINE = Text(
    "{change} {name}: Elo {rating}, K {k}, {games:partida|partidas}",
    "{change} {name}: rating {rating}, K {k}, {games:game|games}",
)
UNRATED_LINE = Text("— {name}: aún sin Elo", "— {name}: no rating yet")
NEWCOMER = Text("primer registro", "newcomer")
FROM_FIDE_LIST = Text("(del listado FIDE)", "(from FIDE's list)")
FROM_CROSSTABLE = Text("(FIDE, según el cuadro)", "(FIDE, by the crosstable)")
FIDE_BY_THE_CROSSTABLE = Text(
    "Sin un listado FIDE que lo confirme, se tomó como Elo FIDE (art. 4.1) el del cuadro en estas filas: {rows:list}. Si no lo es, quítelo del cuadro y envíelo de nuevo. Un número solo se guarda como ID FIDE cuando el listado FIDE lo confirma.",
    "With no FIDE list to confirm it, the crosstable's rating was taken as FIDE's (art. 4.1) in these rows: {rows:list}. If it is not, take it out of the crosstable and send it again. A number is stored as a FIDE ID only when FIDE's list confirms it.",
)
WHOLE_FILE = Text("respuesta-completa.txt", "whole-reply.txt")
ABRIDGED = Text(
    "Esta respuesta va resumida; el adjunto «{file}» trae todos los puntos y jugadores.",
    "This reply is abridged; the attachment “{file}” has every point and player.",
)
FILES_TOO_HEAVY_TO_COPY = Text(
    "Los archivos pesan demasiado para adjuntarlos; un directivo puede pedirlos con /archivos.",
    "The files are too heavy to attach; an officer can ask for them with /archivos.",
)

# The buttons that answer a finding: the line that each declares, and its label.
_TIME_CONTROLS = {
    f"ritmo: {each}": Text(f"Ritmo {each}", f"Time control {each}")
    for each in ("90+30", "60+30", "60+15", "45+15")
}
ANSWERS: dict[Code, dict[str, Text]] = {
    Code.TIME_CONTROL_MISSING: _TIME_CONTROLS,
    Code.TIME_CONTROL_UNREAD: _TIME_CONTROLS,
    Code.MINUTES_FROM_PGN: _TIME_CONTROLS,
    Code.MINUTES_NEED_TYPE: {
        "tipo: sub 20": Text("Fue Sub 20", "It was Sub 20"),
        "tipo: mayores": Text("Fue de mayores", "It was a senior event"),
    },
    Code.INCREMENT_UNSTATED: {
        f"incremento: {each}": Text(f"Incremento de {each} s", f"{each} s increment") for each in (30, 15, 10)
    }
    | {"incremento: no": Text("No hubo incremento", "There was no increment")},
    Code.ROUNDS_A_DAY_GUESSED: {
        f"rondas por día: {each}": Text(f"Hasta {each} rondas por día", f"Up to {each} rounds a day")
        for each in (2, 3, 4)
    },
    Code.FINE_RECEIPT_MISSING: {
        "multa: incluida": Text("El recibo ya incluye la multa", "The receipt includes the fine")
    },
}
CORRECTS = Text("Corrige el {case}", "It corrects {case}")
CORRECTS_NONE = Text("Es otro torneo", "It is another tournament")
IS_THAT_EVENT = Text("Es «{name}»", "It is “{name}”")
ENDED_ON = Text("Terminó el {day:date}", "It ended on {day:date}")

SEND_THE_FILES = Text(
    "Envíe los tres archivos del torneo, juntos o uno por uno.",
    "Send the tournament's three files, together or one by one.",
)
CASE_OPENED = Text(
    "Recibido: «{name}», radicado {case}.\nCuenta como enviado el {sent:time}. Envíe lo que sigue en blanco:",
    "Received: “{name}”, case {case}.\nIt counts as sent on {sent:time}. Send what is still blank:",
)
USE_KEPT_RECEIPT = Text(
    "Usar el recibo que envió antes, «{file}»", "Use the receipt that you sent before, “{file}”"
)
SEE_SO_FAR = Text("Ver la revisión hasta ahora", "See the check so far")
KEPT_FOR_THE_CROSSTABLE = Text(
    "Guardamos {files:list}.\nLa fecha de envío solo queda reservada cuando llega el cuadro. Envíe lo que sigue en blanco:",
    "We have kept {files:list}.\nThe send date is reserved only when the crosstable comes. Send what is still blank:",
)
NOTHING_USABLE = Text(
    "No pudimos usar lo que envió; abajo está el motivo.\nEste mensaje no reserva fecha de envío. Un reporte lleva:",
    "We could not use what you sent; the cause is below.\nThis message reserves no send date. A report has:",
)
NO_ATTACHMENT = Text(
    "El mensaje llegó sin archivos adjuntos.\nNo reserva fecha de envío. Si olvidó adjuntarlos, envíelos ahora. Un reporte lleva:",
    "The message came with no attachment.\nIt reserves no send date. If you forgot to attach the files, send them now. A report has:",
)
NOTHING_CAME = Text(
    "El mensaje llegó sin archivos adjuntos, así que el radicado {case} sigue igual. Si olvidó adjuntarlos, envíelos ahora.",
    "The message came with no attachment, so case {case} stands as it was. If you forgot to attach the files, send them now.",
)
PASSED_ON = Text(
    "Su mensaje no cambió el radicado {case}, y se lo pasamos a los directivos.\nPara corregir un resultado, envíe el cuadro corregido. Para declarar un dato, escríbalo con su nombre y dos puntos, como «ritmo: 90+30».",
    "Your message did not change case {case}, and we have passed it to the officers.\nTo mend a result, send the mended crosstable. To declare something, write it with its name and a colon, such as “ritmo: 90+30”.",
)
ARBITER_WRITES = Text(
    "Mensaje sobre el radicado {case}. Contéstele a {sender}, que escribió:\n{text}",
    "A message about case {case}. Answer {sender}, who wrote:\n{text}",
)
CHECKED_ON_TIME = Text(
    "Está completo y estaría dentro del plazo, pero aún no está reportado.",
    "It is complete and would be on time, but it is not yet reported.",
)
WHICH_CASE_FOR_FILES = Text(
    "Guardamos {files:list}, pero no está claro de qué caso es. Elíjalo; si es de un torneo que aún no reporta, esperará su cuadro.",
    "We have kept {files:list}, but it is not clear which case it is for. Choose it; if it is for a tournament not yet reported, it will wait for its crosstable.",
)
WHICH_CASE_FOR_TEXT = Text(
    "No está claro a qué caso se refiere, y no se cambió ninguno. Elíjalo, o envíe lo mismo con el radicado adelante, por ejemplo {example}.",
    "It is not clear which case you mean, and none was changed. Choose it, or send the same with the case number first, for example {example}.",
)
NOTHING_TO_ATTACH = Text(
    "No hay archivos suyos esperando un caso. Envíelos con el radicado en el texto.",
    "No file of yours is waiting for a case. Send them with the case number in the text.",
)
NOTHING_DECLARED = Text(
    "Falta lo que quiere declarar, por ejemplo «ritmo: 90+30» o «tipo: IRT».",
    "What you want to declare is missing, for example “ritmo: 90+30” or “tipo: IRT”.",
)
THE_FEDERATION = Text("la federación", "the federation")
CHECK_ONLY = Text(
    "🔎 Solo revisión: nada de esto se radica ni reserva fecha.\nEnvíe lo que sigue en blanco:",
    "🔎 Check only: none of this is filed or reserves a date.\nSend what is still blank:",
)
CHECK_NOW = Text("Revisar lo que hay", "Check what is here")
NOW = Text("ya", "now")
FILE_INSTEAD = Text("Salir y reportar de verdad", "Leave and report for real")

PAIRING_FILED = Text(
    "Recibimos el pareo inicial de «{name}». Cuenta como enviado el {sent:time}.",
    "We have the first pairing of “{name}”. It counts as sent on {sent:time}.",
)
PAIRING_LATE = Text(
    "Recibimos el pareo inicial de «{name}». Cuenta como enviado el {sent:time}, y vencía el {due:time} (art. 3.11); eso no impide reportar el torneo.",
    "We have the first pairing of “{name}”. It counts as sent on {sent:time}, and was due on {due:time} (art. 3.11); that does not bar the tournament's report.",
)
PAIRING_IS_NO_REPORT = Text(
    "Esto no es el reporte: al terminar el torneo envíe el cuadro final, el PGN y el recibo.",
    "This is not the report: when the tournament ends, send the final crosstable, the PGN and the receipt.",
)
PAIRING_WITHOUT_EVENT = Text(
    "Esto parece un pareo inicial, y usted no tiene registrado ese torneo. Regístrelo con /torneo y envíe el pareo de nuevo.\nSi quería reportar un torneo terminado, envíe el cuadro con los resultados: este mensaje no reserva fecha.",
    "This looks like a first pairing, and you have not registered that event. Register it with /torneo and send the pairing again.\nIf you meant to report a finished tournament, send the crosstable with its results: this message reserves no date.",
)
REGISTER_EVENT = Text("Registrar el torneo", "Register the event")

WHICH_CASE = Text(
    "Falta el radicado. Escríbalo después del comando, por ejemplo 2026-0042.",
    "The case number is missing. Put it after the command, for example 2026-0042.",
)
NO_SUCH_CASE = Text("No hay un caso suyo con ese radicado.", "You have no case with that number.")
NO_CASE_NUMBERED = Text("No existe el radicado {case}.", "There is no case {case}.")
YOUR_CASES = Text("Sus casos", "Your cases")
ALL_CASES = Text("{count:caso|casos}", "{count:case|cases}")
NO_CASES_YET = Text("Todavía no ha reportado ningún torneo.", "You have not reported a tournament yet.")
CASE_HEADINGS = Text("Radicado|Torneo|Estado|Plazo del directivo", "Case|Tournament|Verdict|Officer's time")
FILES_OF = Text(
    "Radicado {case}: {count:archivo|archivos}, del más antiguo al más reciente.",
    "Case {case}: {count:file|files}, oldest first.",
)

CASE = Text("RADICADO", "CASE")
REPORT_SUMMARY = Text(
    "reportar un torneo (o simplemente envíe los archivos)", "report a tournament (or just send the files)"
)
CHECK_SUMMARY = Text("revisar los archivos sin radicarlos", "check the files without filing them")
STATUS_SUMMARY = Text("sus casos y cómo van", "your cases and how they stand")
CASE_SUMMARY = Text("ver un caso", "see one case")
FILES_SUMMARY = Text("los archivos de un caso", "the files of a case")
DECLARE_SUMMARY = Text("declarar lo que los archivos no dicen", "declare what the files leave open")
DECLARE_USAGE = Text("RADICADO ritmo: 90+30", "CASE ritmo: 90+30")
ATTACH_SUMMARY = Text("sumar a un caso el último archivo enviado", "add the last file sent to a case")

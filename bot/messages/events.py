"""Registering, changing, listing and importing events."""

from bot.messages.text import Text

SUMMARY = Text(
    "árbitros y ligas: inscribir, mover o cancelar un torneo",
    "arbiters and Ligas: register, move or cancel a tournament",
)
WHO_MAY_REGISTER = Text(
    "Los torneos los inscriben los árbitros, las ligas y los directivos. Escriba desde el correo que tiene registrado en la federación o, en Telegram, use primero /vincular.",
    "Tournaments are registered by arbiters, Ligas and officers. Write from the address that the federation has for you or, on Telegram, use /vincular first.",
)


TEMPLATE_SUBJECT = Text("Cómo inscribir un torneo", "How to register a tournament")
TEMPLATE_LEAD = Text("Copie esto, cambie los datos y envíelo:", "Copy this, change the details and send it:")
TEMPLATE = Text(
    "/torneo\nnombre: Abierto de ejemplo\ninicio: {start}\nfin: {end}\ntipo: mayores\nritmo: 60+15\nrondas: 6\nrondas por día: 2\nnacional: no",
    "/torneo\nname: Example Open\nstart: {start}\nend: {end}\ntype: mayores\ntime control: 60+15\nrounds: 6\nrounds a day: 2\nnational: no",
)
TEMPLATE_ARBITER = Text("árbitro: su nombre o su correo", "arbiter: their name or address")
TEMPLATE_HOW = Text(
    "El tipo es mayores, sub 20, IRT, TAEI o ITT. «Nacional» es un torneo de carácter nacional o del Gran Prix. También puede indicar la liga y la ciudad.",
    "The type is mayores, sub 20, IRT, TAEI or ITT. “National” is a national or Grand Prix event. You can also give the Liga and the city.",
)
YOURS = Text(
    "Sus torneos por reportar ({shown} de {count})", "Your tournaments to report ({shown} of {count})"
)
HOW_TO_CHANGE = Text(
    "Para ver uno: /torneo {id}\nPara moverlo: /torneo {id} inicio: día/mes/año\nPara cancelarlo: /torneo {id} cancelar",
    "To see one: /torneo {id}\nTo move it: /torneo {id} start: day/month/year\nTo cancel it: /torneo {id} cancel",
)

REGISTERED = Text("Torneo {id} inscrito: {name}", "Tournament {id} registered: {name}")
UPDATED = Text("Torneo {id} actualizado: {name}", "Tournament {id} updated: {name}")
UNCHANGED = Text("Torneo {id}, sin cambios: {name}", "Tournament {id}, unchanged: {name}")
SHOWN = Text("Torneo {id}: {name}", "Tournament {id}: {name}")
CANCELLED = Text("Torneo {id} cancelado: {name}", "Tournament {id} cancelled: {name}")
NO_MORE_REMINDERS = Text(
    "No habrá más recordatorios de este torneo.", "There will be no more reminders of it."
)
DAYS = Text("Del {start:day} al {end:day}", "From {start:day} to {end:day}")
NATIONAL = Text("nacional", "national")
ROUNDS = Text("{rounds:ronda|rondas}", "{rounds:round|rounds}")
RUN_BY = Text("Árbitro: {arbiter} · Liga: {liga}", "Arbiter: {arbiter} · Liga: {liga}")
ATTACHED = Text(
    "Van adjuntos el calendario y el texto que debe llevar la convocatoria. Antes de la primera ronda, envíe los inscritos con /nomina {id}.",
    "The calendar and the text that the call for entries must carry are attached. Before round one, send the entrants with /nomina {id}.",
)
NAMESAKE = Text(
    "El torneo {id}, del {start:date}, se llama igual y sigue inscrito. Si este lo reemplaza, cancélelo.",
    "Tournament {id}, of {start:date}, has the same name and is still registered. If this one replaces it, cancel it.",
)
IN_THE_PAST = Text(
    "Esas fechas ya pasaron. Si hay un error, corríjalo con /torneo {id} inicio: día/mes/año",
    "Those dates are past. If that is a mistake, mend it with /torneo {id} start: day/month/year",
)
DONE_BY = Text("Lo hizo {who}.", "This was done by {who}.")
UNUSED_LINES = Text("Líneas que no se usaron: {lines:list}.", "Lines that were not used: {lines:list}.")
SEE_TEMPLATE = Text("Ver un ejemplo", "See an example")
SEE_CALL = Text("Ver el texto de la convocatoria", "See the text for the call")
CANCEL = Text("Cancelar el torneo {id}", "Cancel tournament {id}")
RESTORE = Text("Reactivarlo", "Restore it")

NOT_SAVED = Text(
    "No se guardó nada. Corrija esto y envíelo de nuevo:", "Nothing was saved. Mend this and send it again:"
)
NOT_UNDERSTOOD = Text(
    "• No se entiende «{field}: {value}». {remedy}", "• “{field}: {value}” is unclear. {remedy}"
)
SAID_TWICE = Text(
    "• «{field}: {value}» contradice otra línea. Deje una sola, y envíe un torneo por mensaje.",
    "• “{field}: {value}” contradicts another line. Leave one, and send one tournament a message.",
)
WRITE_A_NAME = Text("Escriba un nombre de hasta 120 letras.", "Write a name of up to 120 letters.")
HOW_TO_WRITE = {
    "event.day": Text(
        "Escriba una fecha que exista, como día/mes/año.", "Write a real date, as day/month/year."
    ),
    "event.kind": Text(
        "Escriba mayores, sub 20, IRT, TAEI o ITT.", "Write mayores, sub 20, IRT, TAEI or ITT."
    ),
    "event.yes_or_no": Text("Escriba sí o no.", "Write yes or no."),
    "event.time_control": Text(
        "Escriba los minutos y los segundos de incremento, como 60+15.",
        "Write the minutes and the seconds of increment, as in 60+15.",
    ),
    "event.count": Text("Escriba un solo número, en cifras.", "Write one number, in figures."),
    "event.arbiter": Text(
        "Escriba el correo del árbitro, o su nombre tal como está registrado.",
        "Write the arbiter's address, or their name as it is registered.",
    ),
}
INCREMENT_ALONE = Text(
    "No se guardó nada. Escriba el ritmo y el incremento juntos y una sola vez, como «ritmo: 60+15».",
    "Nothing was saved. Write the time control and its increment together and once, as in “time control: 60+15”.",
)
NEEDED = {
    "name": Text("nombre", "name"),
    "start": Text("inicio", "start"),
    "end": Text("fin", "end"),
    "arbiter": Text("árbitro", "arbiter"),
}
MISSING = Text(
    "No se inscribió el torneo. Envíelo de nuevo completo, agregando: {fields:list}.",
    "The tournament was not registered. Send it again whole, adding: {fields:list}.",
)
BAD_DATES = Text(
    "No se guardó nada. El torneo iría del {start:date} al {end:date}, y debe terminar después de empezar y durar {days} días o menos. Escriba las fechas como día/mes/año.",
    "Nothing was saved. It would run from {start:date} to {end:date}, and must end after it starts and last {days} days or fewer. Write the dates as day/month/year.",
)
NO_SUCH_EVENT = Text(
    "No hay un torneo con el número {id}. Vea los suyos con /torneo.",
    "There is no tournament number {id}. See yours with /torneo.",
)
NOT_YOURS = Text(
    "«{name}» ya está inscrito, con el número {id}. Solo pueden cambiarlo su árbitro, quien lo inscribió o un directivo.",
    "“{name}” is already registered, as number {id}. Only its arbiter, whoever registered it or an officer can change it.",
)
ALREADY_REPORTED = Text(
    "«{name}» ya fue reportado ({cases:list}). Ahora solo un directivo puede cambiarlo.",
    "“{name}” has been reported ({cases:list}). Only an officer can change it now.",
)

LINE = Text(
    "N.º {id}: {name}, del {start:date} al {end:date}", "No. {id}: {name}, {start:date} to {end:date}"
)
IS_CANCELLED = Text("cancelado", "cancelled")
COUNT = Text("{count:torneo inscrito|torneos inscritos}.", "{count:tournament|tournaments} registered.")
COUNT_UNREPORTED = Text("{count:torneo|torneos} por reportar.", "{count:tournament|tournaments} to report.")

AN_IMPORT = Text("importación", "import")
IMPORTED = Text(
    "{events:torneo|torneos}: {added:nuevo|nuevos}, {updated:actualizado|actualizados}, {unchanged:number} sin cambios.",
    "{events:tournament|tournaments}: {added:number} new, {updated:number} updated, {unchanged:number} unchanged.",
)
IMPORTED_FLAWS = Text("Para revisar antes de jugar", "To look at before play begins")

ROW_DEFECTS = {
    code: Text(
        "Fila {row}, columna «{column}»: no se entiende «{value}». " + remedy.es,
        "Row {row}, column “{column}”: “{value}” is unclear. " + remedy.en,
    )
    for code, remedy in HOW_TO_WRITE.items()
} | {
    "event.dates": Text(
        "Fila {row}: «{value}» termina antes de empezar o dura más de un año. Escriba sus fechas como día/mes/año.",
        "Row {row}: “{value}” ends before it starts, or lasts over a year. Write its dates as day/month/year.",
    ),
    "event.repeated": Text(
        "Fila {row}: «{value}» ya está en una fila anterior, en los mismos días. Borre una, o agregue la categoría al nombre.",
        "Row {row}: “{value}” is already in an earlier row, on the same days. Delete one, or add the category to the name.",
    ),
}

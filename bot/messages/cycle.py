"""What officers, arbiters and Ligas read as each list comes out."""

from bot.messages.text import Text

OUTLOOK_SUMMARY = Text(
    "cuándo sale el próximo listado y qué falta decidir",
    "when the next list comes out, and what is undecided",
)
HOLD_SUMMARY = Text("detener la publicación de los listados", "hold the publication of lists")
RELEASE_SUMMARY = Text("reanudar la publicación de los listados", "release the publication of lists")
OUTLOOK_BUTTON = Text("Ver la publicación", "See the publication")
HOLD = Text("Detener la publicación", "Hold the publication")
RELEASE = Text("Reanudar la publicación", "Release the publication")

COMES_OUT = Text("{title}: sale el {day:day}.", "{title}: it comes out on {day:day}.")
HELD = Text("La publicación está detenida por {by}.", "Publication is held by {by}.")
UNDECIDED = Text(
    "{count:reporte llegó a tiempo y sigue|reportes llegaron a tiempo y siguen} sin decidir",
    "{count:report came in time and is|reports came in time and are} still undecided",
)
WAITING = {
    "review": Text("{case} «{name}»: espera a un directivo", "{case} “{name}”: waits for an officer"),
    "incomplete": Text("{case} «{name}»: incompleto", "{case} “{name}”: incomplete"),
    "accepted": Text(
        "{case} «{name}»: su corrección espera a un directivo; mientras tanto vale la versión aceptada",
        "{case} “{name}”: its correction waits for an officer; meanwhile the accepted version counts",
    ),
}
UNDECIDED_ROLL = Text(
    "Lo que no esté aceptado al salir el definitivo pasa al listado siguiente. Para decidir: /pendientes.",
    "What is not accepted when the final list comes out rolls to the next one. To decide: /pendientes.",
)
UNANSWERED = Text(
    "Hay {count:objeción|objeciones} sin responder: /objeciones. El definitivo espera las respuestas hasta el mediodía del día 12.",
    "Unanswered: {count:objection|objections}. See /objeciones. The final list waits for the answers until noon on day 12.",
)
ALL_DECIDED = Text("No queda nada por decidir.", "Nothing is left to decide.")
NOW_HELD = Text(
    "Publicación detenida. No saldrá ningún listado hasta que un directivo la reanude. El definitivo debe salir a más tardar el día 12 (art. 3 bis).",
    "Publication is held. No list will come out until an officer releases it. The final one is due by day 12 (art. 3 bis).",
)
RELEASED = Text(
    "Publicación reanudada. Si un listado ya debía salir, saldrá en un minuto.",
    "Publication is released. A list that was due will come out within a minute.",
)
RELEASED_IN_DOUBT = Text("Publicación reanudada.", "Publication is released.")
NOT_HELD = Text("La publicación no estaba detenida.", "Publication was not held.")
HELD_UP = Text(
    "{title}: ya debía salir. Sigue detenido por {by}.", "{title}: it is due. It is still held by {by}."
)
UNREAD = Text(
    "{title}: aún no puede salir. Puede haber mensajes sin leer, enviados antes del {deadline:time}. Saldrá cuando el correo y Telegram estén al día; revise las cuentas con «escalafon doctor».",
    "{title}: it cannot come out yet. Messages sent before {deadline:time} may be unread. It will once the mailbox and Telegram have been read; test the accounts with “escalafon doctor”.",
)

DROPOUTS = Text(
    "{count:torneo del listado provisional queda|torneos del listado provisional quedan} fuera del definitivo",
    "{count:tournament of the provisional list is|tournaments of the provisional list are} left out of the final one",
)
DROPOUTS_SUBJECT = Text("Listado {name}: {heading}", "List {name}: {heading}")
DROPOUT = Text("{case} «{name}»: {cause}", "{case} “{name}”: {cause}")
VOIDED = Text("anulado", "voided")
REDATED = Text(
    "su fecha de envío es ahora posterior al cierre, y pasa al listado siguiente",
    "it now counts as sent after the close, and goes to the next list",
)

NEEDS_A_DECISION = Text(
    "{title}: no sale hasta que un directivo decida.",
    "{title}: it will not come out until an officer decides.",
)
DOUBTS = {
    "missed": Text(
        "Sus fechas ya pasaron, y un listado definitivo no se puede retirar. Según el reloj del servidor, hoy es {today:date}.",
        "Its dates have passed, and a final list cannot be taken back. By the server's clock, today is {today:date}.",
    ),
    "restored": Text(
        "Se restauró una copia de seguridad, y este listado pudo haber salido después de hacerse la copia. Otro con el mismo nombre podría ser distinto.",
        "A backup was restored, and this list may have come out after the backup was made. Another of the same name could differ.",
    ),
    "objected": Text(
        "Terminó su semana de objeciones y quedan algunas sin responder: /objeciones. Saldrá cuando se respondan.",
        "Its week of objections is over and some are unanswered: /objeciones. It will come out once they are answered.",
    ),
}
MANY_OVERDUE = Text(
    "Hay {count} listados vencidos, del {first} al {last}. Ninguno posterior sale mientras falten.",
    "{count} lists are overdue, from {first} to {last}. No later one comes out while they are missing.",
)
TO_PUBLISH = Text("Para publicarlo: /publicar {name}.", "To publish it: /publicar {name}.")
TO_IMPORT = Text(
    "Si ya salió, cargue el último listado que salió con «escalafon import players ARCHIVO --as-of FECHA», con la fecha desde la que rige.",
    "If it is already out, load the last list that came out with “escalafon import players FILE --as-of DATE”, dated the day it came into force.",
)
TO_SKIP = Text(
    "Para omitir lo vencido, y que sus torneos pasen al listado {next}: /omitir {name}.",
    "To skip what is overdue, so that its tournaments go to the list {next}: /omitir {name}.",
)
PUBLISH_BUTTONS = {
    "provisional": Text("Publicar el provisional {name}", "Publish the provisional {name}"),
    "final": Text("Publicar el definitivo {name}", "Publish the final {name}"),
}
SKIP_BUTTON = Text("Omitir hasta el {name}", "Skip through {name}")

SKIP_SUMMARY = Text(
    "omitir un listado vencido y los anteriores que falten", "skip an overdue list and any missing before it"
)
SKIP_USAGE = Text("listado", "list")
WHICH_TO_SKIP = Text(
    "Indique hasta cuál listado omitir. El último vencido es {name}.",
    "Say through which list to skip. The last overdue one is {name}.",
)
NONE_OVERDUE = Text(
    "No hay ningún listado vencido, y solo esos se pueden omitir. El próximo es {name}.",
    "No list is overdue, and only those can be skipped. The next is {name}.",
)
NOT_OVERDUE = Text(
    "El listado {name} no ha vencido, y no se omitió nada. El último vencido es {last}.",
    "The list {name} is not overdue, and nothing was skipped. The last overdue one is {last}.",
)
SKIPPED_ONE = Text(
    "Se omitió el listado {last}. Sus torneos pasan al {next}.",
    "The list {last} is skipped. Its tournaments go to {next}.",
)
SKIPPED_MANY = Text(
    "Se omitieron {count} listados, del {first} al {last}. Sus torneos pasan al {next}.",
    "{count} lists are skipped, from {first} to {last}. Their tournaments go to {next}.",
)

PUBLISH_SUMMARY = Text("publicar un listado a mano", "publish a list by hand")
PUBLISH_USAGE = Text("listado provisional|definitivo", "list provisional|final")
HOW_TO_PUBLISH = Text(
    "No se publicó nada. Escriba el listado y su clase: /publicar {name} provisional, o /publicar {name} definitivo.",
    "Nothing was published. Give the list and its kind: /publicar {name} provisional, or /publicar {name} final.",
)
CONFIRM = Text(
    "{title}: confirme para publicarlo. Se enviará a los árbitros y a las Ligas.",
    "{title}: confirm to publish it. It will be sent to the arbiters and the Ligas.",
)
FOR_GOOD = Text("Un listado definitivo no se puede retirar.", "A final list cannot be taken back.")
NO_PROVISIONAL = Text(
    "No tuvo listado provisional, así que nadie ha podido objetarlo.",
    "It had no provisional list, so nobody has been able to object to it.",
)
MISSING_COME_FIRST = Text(
    "Antes saldrá como definitivo lo que falta: {names:list}. Para evitarlo: /omitir {last}.",
    "What is missing will first come out as final: {names:list}. To avoid that: /omitir {last}.",
)
CONFIRM_BUTTON = Text("Sí, publicar", "Yes, publish")
FORCE_BUTTON = Text("Publicar de todos modos", "Publish all the same")
NOT_PUBLISHED = Text("No se publicó el listado {name}.", "The list {name} was not published.")
OBSTACLES = {
    "held": Text(
        "La publicación está detenida por {by}. Para seguir: /reanudar.",
        "Publication is held by {by}. To go on: /reanudar.",
    ),
    "restoring": Text(
        "Los listados esperan desde la restauración, hasta que se revise la salida con «escalafon outbox».",
        "Lists have waited since the restore, until the outbox is looked over with “escalafon outbox”.",
    ),
    "objections": Text(
        "Hay {count:objeción|objeciones} sin responder: /objeciones.",
        "Unanswered: {count:objection|objections}. See /objeciones.",
    ),
    "many_missing": Text(
        "Antes saldrían como definitivos {missing} listados que faltan. Para omitirlos: «escalafon list skip {last}».",
        "{missing} missing lists would first come out as final. To skip them: “escalafon list skip {last}”.",
    ),
}
USE_FORCE = Text(
    "Un listado definitivo no se puede retirar. Para publicar de todos modos, agregue --force.",
    "A final list cannot be taken back. To publish all the same, add --force.",
)

HOW_TO_OBJECT = Text(
    "Para objetar, escriba a esta dirección un correo nuevo con el asunto /objetar, o use /objetar en Telegram.",
    "To object, send a new mail to this address with the subject /objetar, or use /objetar in Telegram.",
)
FOR_PAIRING = Text(
    "El archivo para los programas de emparejamiento se pide con /lista.",
    "Ask for the file for pairing programs with /lista.",
)
EVENTS = Text("Torneos incluidos", "Tournaments included")
EVENT = Text("{case} «{name}», {end:date}", "{case} “{name}”, {end:date}")

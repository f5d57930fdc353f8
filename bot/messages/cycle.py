"""What officers, arbiters and Ligas read as each list comes out."""

from bot.messages.text import Text

OUTLOOK_SUMMARY = Text(
    "cuándo sale el próximo listado y qué falta decidir",
    "when the next list comes out, and what is undecided",
)
HOLD_SUMMARY = Text("detener la publicación de los listados", "hold the publication of lists")
RELEASE_SUMMARY = Text("reanudar la publicación de los listados", "release the publication of lists")
HOLD = Text("Detener la publicación", "Hold the publication")
RELEASE = Text("Reanudar la publicación", "Release the publication")

COMES_OUT = Text("{title}: sale el {day:day}.", "{title}: it comes out on {day:day}.")
HELD = Text("La publicación está detenida por {by}.", "Publication is held by {by}.")
UNDECIDED = Text(
    "{count:reporte llegó a tiempo y sigue|reportes llegaron a tiempo y siguen} sin aceptar",
    "{count:report came in time and is|reports came in time and are} not accepted yet",
)
WAITING = {
    "review": Text("{case} «{name}»: espera a un directivo", "{case} “{name}”: waits for an officer"),
    "incomplete": Text("{case} «{name}»: incompleto", "{case} “{name}”: incomplete"),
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
NOT_HELD = Text("La publicación no estaba detenida.", "Publication was not held.")
HELD_UP = Text(
    "{title}: ya debía salir. Sigue detenido por {by}.", "{title}: it is due. It is still held by {by}."
)
UNREAD = Text(
    "{title}: aún no puede salir. Puede haber mensajes sin leer, enviados antes del {deadline:time}. Saldrá cuando el correo y Telegram estén al día; revise las cuentas con «escalafon doctor».",
    "{title}: it cannot come out yet. Messages sent before {deadline:time} may be unread. It will once the mailbox and Telegram have been read; test the accounts with “escalafon doctor”.",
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

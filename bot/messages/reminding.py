"""What is said about reminders in any rulebook."""

from bot.messages.text import Text

AND_MORE = Text("{subject} (y {more:pendiente|pendientes} más)", "{subject} (and {more} more)")
UNREAD = Text(
    "Revise hoy la conexión del correo y de Telegram. Hay mensajes sin leer, y por eso se retiene el envío de {count:aviso|avisos} de retraso: el reporte puede estar entre ellos. Quien administra el servicio puede ver la causa con «escalafon doctor».",
    "Check the mail and Telegram connections today. Some messages are unread, which holds back {count:late notice|late notices}: the report may be among them. Whoever runs the service can see the cause with “escalafon doctor”.",
)

AGENDA = Text(
    "{count:recordatorio|recordatorios} del {first:date} al {last:date}, según lo registrado hoy.",
    "{count:reminder|reminders} from {first:date} to {last:date}, as things stand today.",
)
AGENDA_LINE = Text("{at:%H:%M} · {to} · {lead}{state}", "{at:%H:%M} · {to} · {lead}{state}")
AGENDA_DAY = Text("{day:day}", "{day:day}")
STATES = {
    "planned": Text("", ""),
    "due": Text(" [por salir]", " [about to go]"),
    "held": Text(" [retenido: su reporte puede estar sin leer]", " [held: the report may be unread]"),
    "sent": Text(" [enviado]", " [sent]"),
    "skipped": Text(" [no se envió]", " [not sent]"),
}
BAD_RANGE = Text(
    "La fecha de --until debe ser la de --from o una posterior, a lo sumo {years} años después.",
    "The --until date must be the --from date or a later one, at most {years} years on.",
)

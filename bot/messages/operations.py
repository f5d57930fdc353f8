"""Outages, backups and restoring."""

from bot.messages.text import Text

DOWN = {
    "imap": Text("No se puede leer el buzón de correo", "The mailbox cannot be read"),
    "smtp": Text("No se puede enviar correo", "Mail cannot be sent"),
    "telegram": Text("No hay conexión con Telegram", "There is no connection to Telegram"),
}
MEANWHILE = {
    "imap": Text(
        "Los reportes esperan en el buzón y conservan su fecha.",
        "Reports wait in the mailbox and keep their date.",
    ),
    "smtp": Text(
        "Las respuestas quedan en cola y saldrán después.", "Replies are queued and will leave later."
    ),
    "telegram": Text(
        "Telegram guarda los mensajes solo 24 horas; después se pierden.",
        "Telegram keeps messages for only 24 hours; after that they are lost.",
    ),
}
REMEDIES = {
    "down": Text(
        "Quien administra el servidor puede ver la causa con «escalafon doctor».",
        "Whoever runs the server can see the cause with “escalafon doctor”.",
    ),
    "refused": Text(
        "La clave fue rechazada. Quien administra el servidor debe poner la nueva en la configuración y reiniciar el servicio.",
        "The password or token was refused. Whoever runs the server must put the new one in the settings and restart the service.",
    ),
    "consent": Text(
        "El permiso de Microsoft venció o fue retirado. Quien administra el servidor debe ejecutar «escalafon login» y entrar con la cuenta del buzón.",
        "Microsoft's consent has lapsed or was withdrawn. Whoever runs the server must run “escalafon login” and sign in with the mailbox's account.",
    ),
}
ALARM = Text(
    "⚠️ {what}. Falla desde el {since:time}.\n{remedy}\n{meanwhile}",
    "⚠️ {what}. It has been failing since {since:time}.\n{remedy}\n{meanwhile}",
)
DETAIL = Text("Detalle técnico: {reason}", "Technical detail: {reason}")
BACK = {
    "imap": Text("El buzón de correo se lee de nuevo", "The mailbox is being read again"),
    "smtp": Text("El correo sale de nuevo", "Mail is leaving again"),
    "telegram": Text("Telegram funciona de nuevo", "Telegram works again"),
}
RECOVERED = Text(
    "✅ {what}. Fallaba desde el {since:time}.", "✅ {what}. It had been failing since {since:time}."
)
SEND_AGAIN = Text(
    "Es posible que un mensaje suyo se haya perdido. Si envió algo a este chat entre el {since:time} y el {until:time}, envíelo de nuevo.\nSi era un reporte, guarde una captura del envío original: con ella un directivo puede reconocerle esa fecha.",
    "A message of yours may have been lost. If you sent anything to this chat between {since:time} and {until:time}, please send it again.\nIf it was a report, keep a screenshot of the original: with it an officer can credit that date.",
)
MESSAGES_LOST = Text(
    "Pudieron perderse mensajes de Telegram. Son los enviados entre el {since:time} y el {until:time}.\nSe pidió a los árbitros vinculados ({count}) que los envíen de nuevo.",
    "Telegram messages may have been lost. They are those sent between {since:time} and {until:time}.\nThe linked arbiters ({count}) were asked to send them again.",
)
REDATE = Text(
    "Si un reporte llega tarde por esto, restituya su fecha con /fechar.",
    "If a report is late because of this, restore its date with /fechar.",
)

BACKUP_FAILED = Text(
    "⚠️ No se pudo hacer la copia de seguridad de hoy. Quien administra el servidor debe revisar el espacio libre y los permisos con «escalafon doctor». Se reintenta cada hora.\nDetalle técnico: {reason}",
    "⚠️ Today's backup could not be made. Whoever runs the server should check free space and permissions with “escalafon doctor”. It is tried again every hour.\nTechnical detail: {reason}",
)
BACKED_UP = Text(
    "Copia escrita: {file}\nContiene datos personales y no incluye la configuración. Guárdela fuera de este servidor.",
    "Backup written: {file}\nIt holds personal data, and not the settings. Keep it off this server.",
)
BACKUP_EXISTS = Text(
    "«{file}» ya existe. Use otro nombre, o --force para reemplazarlo.",
    "“{file}” already exists. Use another name, or --force to replace it.",
)
OWN_FILE = Text(
    "«{file}» es un archivo del propio servicio, no una copia. Use otro nombre.",
    "“{file}” is one of the service's own files, not a backup. Use another name.",
)
NOT_A_FILE = Text(
    "«{file}» es una carpeta o un dispositivo. Dé el nombre de un archivo, como copia.sqlite3.",
    "“{file}” is a folder or a device. Give the name of a file, such as backup.sqlite3.",
)
NOTHING_TO_BACK_UP = Text(
    "En {folder} no hay base de datos que copiar. Revise --data o ESCALAFON_DATA.",
    "There is no database to back up in {folder}. Check --data or ESCALAFON_DATA.",
)
NOT_A_BACKUP = Text(
    "«{file}» no es una copia de escalafon, o está dañada. No se cambió nada. Pruebe con otra copia.",
    "“{file}” is not a backup of escalafon, or it is damaged. Nothing was changed. Try another backup.",
)
BACKUP_DAMAGED = Text(
    "La copia «{file}» está dañada: tiene {count:archivo original alterado|archivos originales alterados}. No se cambió nada. Pruebe con otra copia; si no hay ninguna sana, agregue --damaged.",
    "The backup “{file}” is damaged: it has {count:altered original file|altered original files}. Nothing was changed. Try another backup; if none is sound, add --damaged.",
)
ORIGINALS_DAMAGED = Text(
    "Está dañada: tiene {count:archivo original alterado|archivos originales alterados}. Revise el disco y guarde aparte las copias de seguridad anteriores; «escalafon restore» solo acepta una sana.",
    "It is damaged: it has {count:altered original file|altered original files}. Check the disk and keep the earlier backups apart; “escalafon restore” takes only a sound one.",
)
IN_USE = Text(
    "La base de datos está en uso. Detenga el servicio, con todas sus réplicas, y repita el comando.",
    "The database is in use. Stop the service, with all its replicas, and run the command again.",
)
WOULD_OVERWRITE = Text(
    "Aquí ya hay datos, y no se cambió nada. Para reemplazarlos agregue --force: antes se guardará una copia de ellos.",
    "There are data here already, and nothing was changed. To replace them add --force: a copy of them is kept first.",
)
RESTORED = Text("Restaurada la copia del {made_at:time}.", "The backup of {made_at:time} is restored.")
FORMER_DATA = Text("Los datos anteriores quedaron en {what}.", "The former data are in {what}.")
STILL_ERASED = Text(
    "Siguen borrados los datos personales que se borraron después de la copia. ID: {what:list}.",
    "The personal data that was erased after the backup stays erased. IDs: {what:list}.",
)
STILL_HIDDEN = Text(
    "Siguen ocultas las páginas que se ocultaron después de la copia. ID: {what:list}.",
    "The pages that were hidden after the backup stay hidden. IDs: {what:list}.",
)
LISTS_LOST = Text(
    "Atención: la copia no tiene lo que se publicó después: {what:list}. No saldrá de nuevo sin que un directivo lo decida.",
    "Note: the backup lacks what was published since: {what:list}. It will not come out again unless an officer decides so.",
)
ERASE_AGAIN = Text(
    "Si desde la copia se borraron u ocultaron los datos de algún jugador, repítalo con /borrar u /ocultar antes de reanudar la salida.",
    "If a player's data was erased or hidden since the backup, do it again with /borrar or /ocultar before you release the outbox.",
)
SITE_WAITS = Text(
    "El sitio espera desde la restauración, y no se cambió. Se pondrá al día después de «escalafon outbox release» o «escalafon outbox drop».",
    "The site has waited since the restore, and was not changed. It is brought up to date after “escalafon outbox release” or “escalafon outbox drop”.",
)
AFTER_RESTORE = (
    Text(
        "Inicie el servicio: leerá de nuevo el correo llegado desde la copia.",
        "Start the service: it reads again the mail that came since the backup.",
    ),
    Text(
        "No saldrá ningún mensaje ni listado, ni cambiará el sitio, hasta que usted revise la salida con «escalafon outbox».",
        "No message or list comes out, and the site does not change, until you have looked over “escalafon outbox”.",
    ),
    Text(
        "Los números de caso y los ID nuevos dan un salto, para no repetir ninguno.",
        "Case numbers and new IDs skip ahead, so that none is used twice.",
    ),
    Text(
        "Lo hecho por Telegram o por la línea de comandos desde la copia debe repetirse.",
        "What was done by Telegram or the command line since the backup must be done again.",
    ),
)
WAITING = Text("En cola: {count:mensaje|mensajes}.", "Queued: {count:message|messages}.")
HELD = Text(
    "La salida está retenida desde la restauración, y con ella los listados y el sitio. «escalafon outbox release» envía la cola y «escalafon outbox drop» la descarta; con cualquiera de los dos se reanuda el envío.",
    "The outbox has been held since the restore, and with it the lists and the site. “escalafon outbox release” sends the queue and “escalafon outbox drop” discards it; either one resumes sending.",
)
NOT_HELD = Text(
    "La salida no está retenida: los mensajes salen solos. No se cambió nada.",
    "The outbox is not held: messages leave by themselves. Nothing was changed.",
)
RELEASED = Text(
    "Envío reanudado, con {count:mensaje|mensajes} en cola.",
    "Sending resumes, with {count:message|messages} queued.",
)
DROPPED = Text(
    "Envío reanudado, tras descartar {count:mensaje|mensajes}.",
    "Sending resumes, after dropping {count:message|messages}.",
)

HEALTHY = Text("El servicio funciona.", "The service is working.")
UNHEALTHY = Text(
    "El servicio corre, pero falla: {problems:list}. Ejecute «escalafon doctor».",
    "The service runs, but this fails: {problems:list}. Run “escalafon doctor”.",
)
PROBLEMS = {
    "imap": Text("la lectura del correo", "reading mail"),
    "smtp": Text("el envío de correo", "sending mail"),
    "telegram": Text("Telegram", "Telegram"),
    "inbox": Text("el trámite de los mensajes recibidos", "deciding the messages received"),
    "outbox_held": Text("la salida, retenida desde la restauración", "the outbox, held since the restore"),
    "database": Text("la base de datos", "the database"),
}
NO_ANSWER = Text(
    "El servicio no responde en {host}:{port}. Inícielo con «escalafon serve», o revise health.port.",
    "The service does not answer at {host}:{port}. Start it with “escalafon serve”, or check health.port.",
)

"""The questions of `init`, signing in to Microsoft, and what `doctor` finds."""

from bot.messages.text import Text

LANGUAGE = Text("Idioma / Language", "Idioma / Language")
INTRO = Text(
    "Unas preguntas y queda listo. Enter acepta lo que va entre corchetes; las claves no se ven al escribirlas.",
    "A few questions and it is ready. Enter takes what is in brackets; passwords do not show as you type.",
)
RULEBOOK = Text("Reglamento", "Rulebook")
PROVIDER = Text("Correo (outlook incluye Hotmail)", "Mail (outlook includes Hotmail)")
PROVIDERS = Text("gmail outlook otro ninguno", "gmail outlook other none")
CHOOSE = Text("Escriba una de estas opciones: {options}.", "Type one of these: {options}.")
ADDRESS = Text("Dirección del buzón que recibe los reportes", "Address of the mailbox that takes the reports")
APP_PASSWORD = Text(
    "Contraseña de aplicación (se crea en myaccount.google.com/apppasswords)",
    "App password (made at myaccount.google.com/apppasswords)",
)
CLIENT_ID = Text(
    "ID de la aplicación registrada en Microsoft (vea docs/setup.md)",
    "ID of the application registered with Microsoft (see docs/setup.md)",
)
IMAP_HOST = Text("Servidor IMAP, con TLS", "IMAP server, with TLS")
SMTP_HOST = Text(
    "Servidor SMTP (465 usa TLS; otro puerto, STARTTLS)",
    "SMTP server (465 uses TLS; any other port, STARTTLS)",
)
BAD_HOST = Text("Escríbalo como servidor:puerto.", "Write it as host:port.")
USER = Text("Usuario", "User")
PASSWORD = Text("Contraseña", "Password")
AUTHSERV_ID = Text(
    "Nombre del proveedor en Authentication-Results (Enter si no lo sabe)",
    "The provider's name in Authentication-Results (Enter if you do not know)",
)
SECRETARY = Text(
    "Correo de la Secretaría General (Enter para omitir)", "The Secretaría General's address (Enter to skip)"
)
FEE = Text(
    "Derechos de Elo por jugador, en pesos (Enter para omitir)", "Fee per player, in pesos (Enter to skip)"
)
BAD_FEE = Text("Escriba solo los pesos, por ejemplo 5000.", "Type the pesos alone, such as 5000.")
TOKEN = Text(
    "Token del bot de Telegram, de @BotFather (Enter para omitir)",
    "Telegram bot token, from @BotFather (Enter to skip)",
)
BAD_TOKEN = Text(
    "Un token tiene la forma 123456:ABC-def. Cópielo entero.",
    "A token looks like 123456:ABC-def. Copy all of it.",
)
OFFICER_ADDRESS = Text("Correo del primer directivo", "The first officer's address")
OFFICER_NAME = Text("Su nombre", "Their name")
PAYEES = Text(
    "Además de la Federación, ¿a quién se le pagan derechos y multas (tesorero, Liga)? Nombres o números de cuenta, separados por comas (Enter para omitir)",
    "Besides the federation, who is paid fees and fines (a treasurer, a Liga)? Names or account numbers, with commas between them (Enter to skip)",
)
CANCELLED = Text("Cancelado. No se escribió nada.", "Cancelled. Nothing was written.")
ALREADY_SET_UP = Text(
    "Ya existe {file}, y no se tocó. Edítelo, o empiece de nuevo con «escalafon init --force».",
    "{file} already exists, and was not touched. Edit it, or start again with “escalafon init --force”.",
)
FILE_HEADER = Text(
    "# Configuración de escalafon. Contiene claves: no la comparta. Todos los ajustes: docs/settings.md",
    "# The settings of escalafon. They hold passwords: do not share them. Every setting: docs/settings.md",
)
WRITTEN = Text(
    "Configuración escrita en {file}, que solo usted puede leer. {name} tiene el rol de directivo.",
    "Settings written to {file}, which only you can read. {name} is an officer.",
)
FORMER_SETTINGS = Text(
    "La anterior quedó en {file}. Copie de allí lo que no se preguntó, como database_url.",
    "The former ones are in {file}. Copy from there what was not asked, such as database_url.",
)
NEXT = Text("Lo que sigue", "What comes next")
NEXT_LOGIN = Text("Autorice el buzón: {command} login", "Authorise the mailbox: {command} login")
NEXT_DOCTOR = Text("Pruebe las cuentas: {command} doctor", "Try the accounts: {command} doctor")
NEXT_PLAYERS = Text(
    "Cargue los jugadores: {command} import players ARCHIVO --as-of FECHA",
    "Load the players: {command} import players FILE --as-of DATE",
)
NEXT_ARBITERS = Text(
    "Cargue los árbitros: {command} import arbiters ARCHIVO",
    "Load the arbiters: {command} import arbiters FILE",
)
NEXT_SERVE = Text("Inicie el servicio: {command} serve", "Start the service: {command} serve")
NEXT_LINK = Text(
    "Escríbale al bot en Telegram: /vincular {address}", "Write to the bot in Telegram: /vincular {address}"
)

NO_MICROSOFT = Text(
    "Este comando es para buzones de Outlook o Hotmail. Defina microsoft.client_id en la configuración.",
    "This command is for Outlook and Hotmail mailboxes. Set microsoft.client_id in the settings.",
)
ENTER_CODE = Text(
    "Abra {url}, escriba el código {code} y entre con la cuenta {address}. Esperando…",
    "Open {url}, enter the code {code} and sign in as {address}. Waiting…",
)
SIGNED_IN = Text(
    "Buzón autorizado. No hace falta reiniciar el servicio. Compruébelo con «escalafon doctor».",
    "The mailbox is authorised. The service needs no restart. Check it with “escalafon doctor”.",
)
NOT_SIGNED_IN = Text(
    "No se obtuvo el permiso de Microsoft ({reason}). Revise la conexión, microsoft.client_id y que la aplicación admita flujos de clientes públicos, y repita el comando.",
    "Microsoft's consent was not obtained ({reason}). Check the connection, microsoft.client_id and that the application allows public client flows, and run the command again.",
)

CHECKS = {
    "settings": Text("Configuración", "Settings"),
    "database": Text("Base de datos", "Database"),
    "officers": Text("Directivos", "Officers"),
    "outbox": Text("Salida", "Outbox"),
    "wage": Text("Salario mínimo", "Minimum wage"),
    "backups": Text("Copias", "Backups"),
    "channels": Text("Canales", "Channels"),
    "imap": Text("Lectura de correo (IMAP)", "Reading mail (IMAP)"),
    "verification": Text("Verificación de remitentes", "Sender verification"),
    "smtp": Text("Envío de correo (SMTP)", "Sending mail (SMTP)"),
    "telegram": Text("Telegram", "Telegram"),
    "clock": Text("Reloj", "Clock"),
    "archives": Text("Archivos RAR y 7z", "RAR and 7z archives"),
}
ALL_WELL = Text("Todo en orden.", "All is well.")
TALLY = Text(
    "{failed:falla|fallas} y {warned:aviso|avisos}.",
    "{failed:failure|failures} and {warned:warning|warnings}.",
)
SETTINGS_READ = Text("reglamento {rulebook}, carpeta {folder}.", "{rulebook} rulebook, folder {folder}.")
SETTINGS_EXPOSED = Text(
    "otros usuarios pueden leer las claves. Ejecute: chmod 600 {file}",
    "other users can read the passwords. Run: chmod 600 {file}",
)
UNKNOWN_VARIABLES = Text(
    "se ignora {names:list}, que no es ningún ajuste. Una sección se separa con dos guiones bajos: ESCALAFON_IMAP__HOST.",
    "{names:list} is no setting, and is ignored. A section is set off by two underscores: ESCALAFON_IMAP__HOST.",
)
DATABASE_WORKS = Text("{engine}, se puede leer y escribir.", "{engine}, readable and writable.")
DATABASE_FAILS = Text(
    "no se puede usar ({reason}). Revise database_url, los permisos de la carpeta y el espacio libre.",
    "it cannot be used ({reason}). Check database_url, the folder's permissions and free space.",
)
DATABASE_DAMAGED = Text(
    "está dañada. Detenga el servicio y ejecute «escalafon restore COPIA --force» con la última copia de {folder}.",
    "it is damaged. Stop the service and run “escalafon restore BACKUP --force” with the newest backup in {folder}.",
)
DISK_LOW = Text(
    "quedan {megabytes:number} MB libres. Libere espacio en {folder}.",
    "{megabytes:number} MB are free. Make room in {folder}.",
)
AS_IS = Text("{text}", "{text}")
OFFICERS = Text("{names:list}.", "{names:list}.")
NO_OFFICER = Text(
    "no hay ninguno. Nombre uno: escalafon officer CORREO --name NOMBRE",
    "there is none. Name one: escalafon officer ADDRESS --name NAME",
)
NO_LINKED_OFFICER = Text(
    "ninguno ha vinculado Telegram, así que nadie sabría que el correo falla. Escríbale al bot: /vincular SU_CORREO",
    "none has linked Telegram, so nobody would hear that mail fails. Write to the bot: /vincular YOUR_ADDRESS",
)
WAGE = Text("{pesos:money} en {year}.", "{pesos:money} in {year}.")
NO_WAGE = Text(
    "falta el de {year}, y sin él no se calculan las multas. Un directivo debe enviar: /salario {year} PESOS",
    "that of {year} is missing, and fines cannot be worked out without it. An officer must send: /salario {year} PESOS",
)
LAST_BACKUP = Text("la última es del {at:time}.", "the newest is of {at:time}.")
NO_BACKUP_YET = Text(
    "el servicio hará una cada día en {folder}.", "the service will make one a day in {folder}."
)
BACKUPS_OFF = Text(
    "las diarias están apagadas. Ponga backups.keep = 7.", "daily ones are off. Set backups.keep = 7."
)
BACKUP_OLD = Text(
    "la última es del {at:time}. Revise que el servicio esté corriendo.",
    "the newest is of {at:time}. Check that the service runs.",
)
BACKUPS_UNWRITABLE = Text(
    "no se puede escribir en {folder} ({reason}). Revise sus permisos o backups.folder.",
    "{folder} cannot be written to ({reason}). Check its permissions or backups.folder.",
)
CONNECTED = Text("conexión correcta con {host}:{port}.", "connected to {host}:{port}.")
MAIL_FAULTS = {
    "down": Text(
        "no se pudo usar {host}:{port} ({reason}). Revise {section}.host, {section}.port, {section}.security y el cortafuegos.",
        "{host}:{port} could not be used ({reason}). Check {section}.host, {section}.port, {section}.security and the firewall.",
    ),
    "certificate": Text(
        "el certificado de {host} no es de confianza ({reason}). Revise {section}.host y el reloj; con una autoridad propia, defina {section}.ca_file.",
        "the certificate of {host} is not trusted ({reason}). Check {section}.host and the clock; for an authority of your own, set {section}.ca_file.",
    ),
    "refused": Text(
        "{host} rechazó el acceso ({reason}). Revise {section}.user y {section}.password. Gmail exige una contraseña de aplicación; Outlook y Hotmail, «escalafon login» con la cuenta del buzón.",
        "{host} refused the login ({reason}). Check {section}.user and {section}.password. Gmail needs an app password; Outlook and Hotmail need “escalafon login” with the mailbox's account.",
    ),
    "consent": Text(
        "falta el permiso de Microsoft, o venció. Ejecute «escalafon login».",
        "Microsoft's consent is missing, or has lapsed. Run “escalafon login”.",
    ),
}
NO_SMTP = Text(
    "sin smtp no salen los códigos para vincular Telegram ni los avisos por correo. Defina smtp.",
    "without smtp no code for linking Telegram and no notice by mail can leave. Set smtp.",
)
VERIFIED = Text("pasan {passed} de los últimos {seen} correos.", "{passed} of the last {seen} mails pass.")
NO_MAIL = Text(
    "no hay correos con que probarla. Envíe uno al buzón desde otro proveedor y repita el comando.",
    "there is no mail to try it on. Send one to the mailbox from another provider and run the command again.",
)
NO_AUTHSERV_ID = Text(
    "falta mail.authserv_id, así que cada reporte pedirá confirmación.",
    "mail.authserv_id is not set, so every report will ask for a confirmation.",
)
NONE_VERIFIED = Text(
    "no pasa ninguno de los últimos correos ({seen}), así que cada reporte pedirá confirmación. Revise mail.authserv_id, y pruebe con un correo enviado desde otro proveedor.",
    "none of the last mails ({seen}) passes, so every report will ask for a confirmation. Check mail.authserv_id, and try a mail sent from another provider.",
)
STAMPED_BY = Text(
    'Los correos recientes llevan el sello de «{name}»: si ese es su proveedor, ponga mail.authserv_id = "{name}".',
    'Recent mail is stamped by “{name}”: if that is your provider, set mail.authserv_id = "{name}".',
)
UNSTAMPED = Text(
    "{bare} de los últimos {seen} correos no traen Authentication-Results. Si vinieron de fuera, un remitente podría falsificarlo: pida al proveedor que selle todos, o quite mail.authserv_id.",
    "{bare} of the last {seen} mails have no Authentication-Results. If they came from outside, a sender could forge it: ask the provider to stamp all mail, or unset mail.authserv_id.",
)
BOT = Text("el bot es @{name}.", "the bot is @{name}.")
NO_INLINE = Text(
    "el bot es @{name}, y no tiene modo inline para consultar desde otros chats. Envíe /setinline a @BotFather.",
    "the bot is @{name}, and lacks inline mode for look-ups from other chats. Send /setinline to @BotFather.",
)
TOKEN_REFUSED = Text(
    "el token fue rechazado. Pídalo a @BotFather con /token y póngalo en telegram.token.",
    "the token was refused. Ask @BotFather for it with /token and put it in telegram.token.",
)
TELEGRAM_AWAY = Text(
    "no responde ({reason}). Revise la conexión y telegram.api_url.",
    "it does not answer ({reason}). Check the connection and telegram.api_url.",
)
CLOCK_RIGHT = Text("{now:time}; coincide con el de Telegram.", "{now:time}; it agrees with Telegram's.")
CLOCK_UNCOMPARED = Text(
    "{now:time} ({zone}). Sin Telegram no hay con qué compararlo: confirme que es la hora correcta.",
    "{now:time} ({zone}). Without Telegram there is nothing to compare it with: see that this is the right time.",
)
CLOCK_WRONG = Text(
    "marca {now:time}, y un servidor ya marcó {theirs:time}. Los plazos dependen de él. Ejecute: timedatectl set-ntp true",
    "it says {now:time}, and a server has said {theirs:time}. Deadlines depend on it. Run: timedatectl set-ntp true",
)
ARCHIVES_OPEN = Text("se pueden abrir.", "they can be opened.")
NO_LIBARCHIVE = Text(
    "no se pueden abrir; los ZIP sí. Instale libarchive: apt install libarchive-tools",
    "they cannot be opened; ZIP can. Install libarchive: apt install libarchive-tools",
)

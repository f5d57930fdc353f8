"""Help, refusals, and notices about messages that got stuck."""

from bot.messages.text import Text

DESK_NAME = Text("Elo Nacional", "Rating desk")
WELCOME = Text(
    "Esta es la mesa de Elo: recibe los resultados de los torneos y responde sobre el Elo de cada jugador.",
    "This is the rating desk: it takes tournament results and answers about each player's rating.",
)
HELP_SUBJECT = Text("Ayuda", "Help")
HELP_SUMMARY = Text("esta ayuda", "this help")
FOR_ANYONE = Text("Para todos", "For anyone")
FOR_ARBITERS = Text("Para árbitros", "For arbiters")
FOR_OFFICERS = Text("Para directivos", "For officers")
EVERYDAY = Text("Lo más usado", "Most used")
DID_YOU_MEAN = Text(
    "¿Quiso decir /{command} ({summary})? /ayuda muestra todos los comandos.",
    "Did you mean /{command} ({summary})? /ayuda shows every command.",
)
COMMANDS_BY_MAIL = Text(
    "Por correo, escriba el comando en el asunto.", "By mail, put the command in the subject."
)
NOT_UNDERSTOOD = Text(
    "No entendí. Para ver un Elo escriba /elo y un ID o un nombre; /ayuda muestra todo lo demás.",
    "I did not understand. For a rating, type /elo and an ID or a name; /ayuda shows everything else.",
)
ONLY_IN_PRIVATE = Text(
    "/{command} solo funciona en un chat privado con el bot.",
    "/{command} works only in a private chat with the bot.",
)
ONLY_OFFICERS = Text(
    "/{command} es solo para directivos de la federación.",
    "/{command} is only for the federation's officers.",
)
ONLY_ARBITERS = Text(
    "/{command} es solo para árbitros. Escriba desde la dirección que tiene registrada en la federación.",
    "/{command} is only for arbiters. Write from the address that the federation has on record for you.",
)
LINK_FIRST = Text(
    "/{command} es para árbitros. Si usted lo es, vincule primero este chat con /vincular y su correo registrado.",
    "/{command} is for arbiters. If you are one, first link this chat with /vincular and your registered address.",
)
FILES_KEPT_LINK_FIRST = Text(
    "Guardamos sus archivos con la hora de envío, pero este chat aún no está vinculado a un árbitro. Escriba /vincular y su correo registrado, y los revisaremos de inmediato.",
    "We have kept your files and their send time, but this chat is not yet linked to an arbiter. Type /vincular and your registered address, and we will check them at once.",
)
FAILED = Text(
    "Algo falló de nuestro lado al responderle. Inténtelo de nuevo en unos minutos.",
    "Something failed on our side while answering. Try again in a few minutes.",
)

PARKED_RECEIPT = Text(
    "Recibimos su mensaje, pero no pudimos procesarlo. Queda guardado con su hora de envío, {sent:time}, y ya avisamos a los directivos. No tiene que reenviarlo.",
    "We received your message but could not process it. It is kept with its send time, {sent:time}, and the officers have been told. You need not send it again.",
)
PARKED_NOTICE = Text(
    "No se pudo procesar un mensaje. Es el {id}, de {sender}, enviado el {sent:time}; está guardado y la causa quedó en el registro del servicio.",
    "A message could not be processed. It is number {id}, from {sender}, sent on {sent:time}; it is kept, and the cause is in the service's log.",
)
HELD_NOTICE = Text(
    "Un correo sigue sin confirmar. Es el {id}, «{subject}», que dice ser de {sender} y se envió el {sent:time}. Libérelo solo si sabe que es suyo.",
    "A mail is still unconfirmed. It is number {id}, “{subject}”, which claims to be from {sender} and was sent on {sent:time}. Release it only if you know that it is theirs.",
)
PARKED_LINE = Text(
    "{id}: no se pudo procesar; de {sender}, {sent:time}",
    "{id}: could not be processed; from {sender}, {sent:time}",
)
HELD_LINE = Text(
    "{id}: sin confirmar; «{subject}», de {sender}, {sent:time}",
    "{id}: unconfirmed; “{subject}”, from {sender}, {sent:time}",
)
UNDELIVERED = Text(
    "Un correo nuestro no se pudo entregar. Iba para {address}, con el asunto «{subject}». Avísele por otro medio y revise su dirección.",
    "A mail of ours could not be delivered. It was for {address}, with the subject “{subject}”. Reach them another way and check their address.",
)
RELEASE_BUTTON = Text("Procesarlo", "Process it")
RELEASED = Text(
    "El mensaje {id} se procesará con su hora de envío, {sent:time}.",
    "Message {id} will be processed with its send time, {sent:time}.",
)
DISMISSED = Text("El mensaje {id} queda guardado sin procesar.", "Message {id} is kept, unprocessed.")
NOTHING_STUCK = Text(
    "No hay un mensaje detenido con ese número. /pendientes los muestra.",
    "No stuck message has that number. /pendientes lists them.",
)
RELEASE_SUMMARY = Text("procesar un mensaje detenido", "process a stuck message")
DISMISS_SUMMARY = Text("descartar un mensaje detenido", "dismiss a stuck message")
NUMBER = Text("número", "number")

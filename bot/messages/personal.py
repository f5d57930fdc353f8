"""Birth dates that are sent in, and requests for privacy."""

from bot.messages.text import Text

BIRTH_SUMMARY = Text("enviar una fecha de nacimiento que falta", "send in a missing birth date")
BIRTH_USAGE = Text("jugador día/mes/año", "player day/month/year")
WHICH_DATE = Text(
    "Falta la fecha de nacimiento de {name}. Escríbala así: /nacimiento {id} 25/03/2014",
    "The birth date of {name} is missing. Type it like this: /nacimiento {id} 25/03/2014",
)
BAD_DATE = Text(
    "«{typed}» no sirve como fecha de nacimiento. Escriba día, mes y año: /nacimiento {id} 25/03/2014",
    "“{typed}” will not do as a birth date. Give day, month and year: /nacimiento {id} 25/03/2014",
)
ALREADY_KNOWN = Text(
    "Ya tenemos la fecha de nacimiento de {name}. Si su categoría está mal, pida la corrección con /objetar.",
    "We already have the birth date of {name}. If their category is wrong, ask for a correction with /objetar.",
)
TOO_MANY = Text(
    "Ya hay {most} fechas suyas por revisar, que es el máximo. Envíe las demás cuando le respondamos.",
    "{most} dates of yours are waiting already, which is the limit. Send the rest once we answer.",
)
RECEIVED = Text(
    "Recibimos la fecha de nacimiento de {name}. Leímos {born:date}; si no es así, envíela de nuevo. Un directivo la revisará y le avisaremos. La fecha nunca se publica.",
    "We have received the birth date of {name}. We read {born:date}; if that is wrong, send it again. An officer will review it and we will tell you. The date is never published.",
)
APPROVED = Text(
    "Quedó registrada la fecha de nacimiento de {name}.", "The birth date of {name} is now on record."
)
REFUSED = Text(
    "No se aprobó la fecha de nacimiento que envió para {name}. Revísela o consulte con su Liga.",
    "The birth date that you sent for {name} was not approved. Check it, or ask your Liga.",
)

BIRTHS_SUMMARY = Text("fechas de nacimiento por aprobar", "birth dates to approve")
BIRTHS_USAGE = Text("[aprobar|rechazar números]", "[approve|refuse numbers]")
WAITING = Text(
    "{count:fecha de nacimiento|fechas de nacimiento} por revisar", "{count:birth date|birth dates} to review"
)
NONE_WAITING = Text("No hay fechas de nacimiento por revisar.", "No birth dates are waiting.")
CLAIM = Text(
    "N.º {number}: {name} (ID {id}), {born:date}. La envió {sender}.",
    "No. {number}: {name} (ID {id}), {born:date}. Sent by {sender}.",
)
CLASHES = Text(
    " ⚠ No coincide con otra enviada o con el registro ({known}); solo se aprueba por su número.",
    " ⚠ It differs from another that was sent, or from the register ({known}); it is approved only by its number.",
)
HOW_TO_DECIDE = Text(
    "Para decidir por número: /nacimientos aprobar {number} o /nacimientos rechazar {number}",
    "To decide by number: /nacimientos approve {number} or /nacimientos refuse {number}",
)
APPROVE_BUTTON = Text("Aprobar {count:fecha|fechas}", "Approve {count:date|dates}")
NOT_WAITING = Text(
    "No se cambió nada, porque estos números no están por revisar: {numbers:list}. /nacimientos muestra los que sí.",
    "Nothing was changed, as these numbers are not waiting: {numbers:list}. /nacimientos shows those that are.",
)
NOTHING_CHOSEN = Text(
    "No se cambió nada. Dé una sola orden, con números que estén por revisar: /nacimientos aprobar 3 5-9 o /nacimientos rechazar 4.",
    "Nothing was changed. Give one order, with numbers that are waiting: /nacimientos approve 3 5-9 or /nacimientos refuse 4.",
)
TWO_DATES = Text(
    "No se cambió nada: eligió dos fechas distintas para {name}. Apruebe solo una.",
    "Nothing was changed: you chose two different dates for {name}. Approve only one.",
)
DID_APPROVE = Text("Aprobó {count:fecha|fechas}.", "You approved {count:date|dates}.")
DID_REFUSE = Text("Rechazó {count:fecha|fechas}.", "You refused {count:date|dates}.")

HIDE_SUMMARY = Text("quitar la página y el historial de un jugador", "turn off a player's page and history")
SHOW_SUMMARY = Text("volver a mostrarlos", "turn them on again")
ERASE_SUMMARY = Text("borrar los datos personales de un jugador", "erase a player's personal data")
HIDDEN = Text(
    "{name} (ID {id}) ya no tiene página, historial en el chat ni seguidores. Su nombre y su Elo siguen en el listado, en /elo y en los torneos que jugó.",
    "{name} (ID {id}) no longer has a page, a history in the chat or followers. Their name and rating stay on the list, in /elo and in the tournaments that they played.",
)
UNDO_BUTTON = Text("Deshacer", "Undo")
SHOWN = Text(
    "{name} (ID {id}) vuelve a tener página e historial. Quien quiera sus avisos debe pedirlos de nuevo.",
    "{name} (ID {id}) has a page and a history again. Whoever wants their notices must ask anew.",
)
ERASE_ASK = Text(
    "¿Borrar los datos personales de {name} (ID {id})? No se puede deshacer. Se borran nombre, nacimiento, ID FIDE, sexo, título, Liga, otras grafías, página y seguidores.",
    "Erase the personal data of {name} (ID {id})? It cannot be undone. Name, birth, FIDE ID, sex, title, Liga, other spellings, page and followers are erased.",
)
ERASE_BUTTON = Text("Borrar sus datos", "Erase their data")
ERASED_NAME = Text("Anónimo", "Anonymous")
ERASED = Text(
    "Se borraron los datos personales del jugador {id}. Ahora figura como «{name}».",
    "The personal data of player {id} is erased. They now appear as “{name}”.",
)
UNERASE_ASK = Text(
    "Los datos personales del jugador {id} se borraron a pedido suyo. Si levanta el borrado, la próxima importación volverá a publicarlos. Hágalo solo si lo pide el jugador o su acudiente.",
    "The personal data of player {id} was erased at their request. If you lift the erasure, the next import will publish it again. Do so only if the player or their guardian asks.",
)
UNERASE_BUTTON = Text("Levantar el borrado", "Lift the erasure")
UNERASED = Text(
    "Se levantó el borrado del jugador {id}, que vuelve a tener página e historial. Figura como «{name}» hasta que importe sus datos o los escriba con /jugador {id} nombre: …",
    "The erasure of player {id} is lifted, and they have a page and a history again. They appear as “{name}” until you import their data or type it with /jugador {id} name: …",
)
WHAT_STAYS = Text(
    "Quedan su ID, su Elo y sus partidas, sin nombre, para que el Elo de los demás no cambie. Sus datos siguen en lo que no es público: los archivos originales de los árbitros, los mensajes ya recibidos o enviados, la lista FIDE importada y las copias de seguridad. Importar un archivo con su ID no los devuelve.",
    "Their ID, rating and games stay, with no name, so that others' ratings stand. Their data remains in what is not public: arbiters' original files, messages already received or sent, the imported FIDE list and backups. Importing a file with their ID does not bring it back.",
)

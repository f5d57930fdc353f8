"""The answer to a director's results."""

from bot.messages.text import Text

SUBJECT = Text("Resultados", "Results")
LEAD = Text("{recorded:partida anotada|partidas anotadas}", "{recorded:game|games} recorded")
COUNTS = {
    "corrected": Text("{count:corregida|corregidas}", "{count:number} corrected"),
    "known": Text("{count:ya conocida|ya conocidas}", "{count:number} already known"),
    "unfinished": Text("{count:number} en juego", "{count:number} in play"),
    "unused": Text("{count:number} sin usar", "{count:number} not used"),
}
HEADINGS = {
    "unused": Text("No se ha podido usar", "Could not be used"),
    "corrected": Text("Corregidas", "Corrected"),
    "recorded": Text("Anotadas", "Recorded"),
    "notes": Text("Para revisar", "To check"),
    "unfinished": Text("En juego: envíelas cuando terminen", "In play: send them when they finish"),
    "known": Text("Ya conocidas", "Already known"),
}
MORE = Text(
    "… y {count:number} más, en el archivo adjunto.", "… and {count:number} more, in the attached file."
)
SEND_TO_CHECK = Text(
    "Envíe el PGN o la hoja que quiere revisar. No se anotará nada hasta que escriba /reportar y lo envíe de nuevo.",
    "Send the PGN or the sheet to check. Nothing will be recorded until you write /reportar and send it again.",
)
ONLY_A_CHECK = Text(
    "Es solo una revisión: no se ha guardado nada.", "This is only a check: nothing was stored."
)

GAME = Text(
    "n.º {id}: {white} – {black}, {result} ({when})", "no. {id}: {white} – {black}, {result} ({when})"
)
IN_PLACE_OF = Text("{player} (por {replaced})", "{player} (for {replaced})")
WAS = Text("{now}. Antes: {before}", "{now}. Before: {before}")
ROW = Text("fila {row}", "row {row}")
LINE = Text("línea {line}", "line {line}")

NO_DIRECTOR = Text(
    "No se ha anotado nada: {address} no figura como director de torneo. Escriba desde su dirección registrada, o pida a la Junta Directiva que añada esta.",
    "Nothing was recorded: {address} is not a registered tournament director. Write from your registered address, or ask the board to add this one.",
)
HOW = Text(
    "Envíe las partidas terminadas en un PGN o en una hoja de cálculo con las columnas torneo, blancas, negras, resultado y fecha (la de finalización). Va adjunta una plantilla con un ejemplo ficticio.",
    "Send the finished games as a PGN, or as a spreadsheet with the columns event, white, black, result and date (the finishing one). A template with a fictional example is attached.",
)
NOT_RESULTS = Text(
    "«{name}» no es un PGN ni una hoja de resultados. /reportar envía la plantilla.",
    "“{name}” is neither a PGN nor a results sheet. /reportar sends the template.",
)
TOO_MANY = Text(
    "«{name}» supera el límite de {limit:number} partidas por envío. Divídalo por torneos.",
    "“{name}” is past the limit of {limit:number} games in one message. Split it by event.",
)
UNKNOWN_EVENT = Text(
    "El torneo «{name}» no está registrado. Regístrelo con /torneo y repita el envío; si lo está con otro nombre, repítalo con la línea «torneo: su nombre o su número».",
    "The event “{name}” is not registered. Register it with /torneo and send again; if it is under another name, send again with the line “event: its name or number”.",
)
NOT_YOURS = Text(
    "«{name}» tiene otro director. Solo él o un directivo pueden cambiar sus partidas.",
    "“{name}” has another director. Only they or an officer may change its games.",
)
NO_PLAYER = Text("Falta el nombre de un jugador.", "A player's name is missing.")
UNKNOWN_ID = Text(
    "Ningún socio tiene el ID {id}. Corríjalo o escriba el nombre.",
    "No member has the ID {id}. Correct it or write the name.",
)
UNKNOWN_NAME = Text(
    "«{name}» no está entre los socios. Si es nuevo, dele de alta con /quien {id} nuevo; si no, escriba /quien {id} y su ID. Sus partidas se anotarán entonces.",
    "“{name}” is not among the members. If new, register them with /quien {id} new; if not, write /quien {id} and their ID. Their games will be recorded then.",
)
DOUBTFUL_NAME = Text(
    "No es seguro quién es «{name}»: puede ser {candidates}. Escriba /quien {id} y su ID, o «nuevo»{foreign}. Sus partidas se anotarán entonces.",
    "It is not certain who “{name}” is: perhaps {candidates}. Write /quien {id} and their ID, or “new”{foreign}. Their games will be recorded then.",
)
OR_FOREIGN = Text(" o «extranjero»", " or “foreign”")
NOT_ICCF = Text(
    "«{name}» no es un torneo ICCF, y no admite extranjeros. Si lo es, escriba /torneo {id} iccf: sí y repita el envío.",
    "“{name}” is not an ICCF event, and takes no foreigners. If it is one, write /torneo {id} iccf: yes and send again.",
)
NO_MEMBER = Text(
    "No juega ningún socio, y en torneos ICCF solo se evalúa a los de la AEAC.",
    "No member plays, and in ICCF events only AEAC's players are rated.",
)
SAME_PLAYER = Text(
    "Un mismo jugador figura dos veces en la partida. Revise los nombres.",
    "One player appears twice in the game. Check the names.",
)
NO_END = Text(
    "Falta la fecha de finalización, que decide el año (art. 12); en un PGN, Date es la de inicio. Añada la columna «fecha» o la etiqueta EndDate, o repita el envío con una línea «año: » y el año en que terminaron todas estas, entre {first} y {last}.",
    "The finishing date, which decides the year (art. 12), is missing; in a PGN, Date is the start. Add the column “date” or the tag EndDate, or send again with a line “year: ” and the year in which all these finished, from {first} to {last}.",
)
IN_THE_FUTURE = Text(
    "La fecha de finalización aún no ha llegado. Corríjala.",
    "The finishing date has not come yet. Correct it.",
)
BEFORE_START = Text(
    "Termina antes del inicio del torneo, el {start:date}. Corrija una de las dos fechas.",
    "It finishes before the event's start, {start:date}. Correct one of the two dates.",
)
IN_IMPORT = Text(
    "Terminó en {year}, y se entiende incluida en la lista importada. Si no lo está, un directivo debe corregir ese Elo.",
    "It finished in {year}, and is taken to be in the imported list. If it is not, an officer must correct that rating.",
)
CONFLICT = Text(
    "La misma partida viene con datos distintos. Deje los correctos; si son partidas diferentes con los mismos colores, numérelas en «ronda».",
    "The same game comes with different details. Keep the right ones; if they are different games with the same colours, number them under “round”.",
)
WHICH_GAME = Text(
    "Hay varias partidas de esos jugadores con esos colores. Indique su «ronda».",
    "Those players have several games with those colours. Give its “round”.",
)
OLDER = Text(
    "Un envío posterior dice otra cosa de la partida n.º {id}, y vale aquel.",
    "A later message says otherwise of game no. {id}, and that one stands.",
)
VOIDED = Text(
    "La partida n.º {id} está anulada. Para que vuelva a contar, escriba /restaurar {id}.",
    "Game no. {id} is void. For it to count again, write /restaurar {id}.",
)

MATCHED = Text("«{typed}» se ha tomado por {name} (ID {id}).", "“{typed}” was taken for {name} (ID {id}).")
FOREIGNER = Text(
    "«{name}» no es socio: cuenta como extranjero, con {rating}.",
    "“{name}” is no member, and counts as a foreigner, rated {rating}.",
)
SAME_FOREIGNER = Text(
    "«{typed}» se ha tomado por el extranjero «{name}».", "“{typed}” was taken for the foreigner “{name}”."
)
OTHER_FOREIGNER = Text(
    "«{typed}» se parece a «{name}», y se ha tomado por otra persona. Si es una errata, quite con /anular la partida repetida.",
    "“{typed}” looks like “{name}”, and was taken for someone else. If it is a typo, remove the repeated game with /anular.",
)
AGAIN = Text(
    "La n.º {id} es otra partida de los mismos jugadores con los mismos colores. Si es la misma, escriba /anular {id}.",
    "No. {id} is a further game of the same players with the same colours. If it is the same one, write /anular {id}.",
)
NO_MOVES = Text(
    "De la n.º {id} se anota el resultado, pero no las jugadas. {fault}",
    "Of no. {id} the result is recorded, but not the moves. {fault}",
)
STILL_COUNTS = Text(
    "La n.º {id} viene sin resultado, pero ya estaba anotada y sigue contando. Para quitarla, escriba /anular {id}.",
    "No. {id} comes with no result, but was already recorded and still counts. To remove it, write /anular {id}.",
)
COUNTS_FOR = Text("La n.º {id} cuenta para {name} (art. 17).", "No. {id} counts for {name} (art. 17).")
AFTER_LIST = Text(
    "La lista {year} ya está publicada y no cambia. Lo que afecta a ese año se recalcula y entra en la próxima lista.",
    "The {year} list is already published and does not change. What affects that year is worked out again and enters the next list.",
)
AFTER_LIST_NOTICE = Text(
    "Cambios en partidas de un año ya publicado. Los ha enviado {sender}, y entrarán en la próxima lista.",
    "Changes to games of a year already published. {sender} sent them, and they will enter the next list.",
)

NEW_BUTTON = Text("Alta: {name}", "Register {name}")
IS_BUTTON = Text("Es {name} ({id})", "It is {name} ({id})")
FOREIGN_BUTTON = Text("Extranjero: {name}", "Foreign: {name}")
WHO_HOW = Text(
    "Escriba /quien, el número de la pregunta y el ID del jugador, «nuevo» o «extranjero». Por ejemplo: /quien 3 1001.",
    "Write /quien, the question's number and the player's ID, “new” or “foreign”. For example: /quien 3 1001.",
)
ANSWERED = Text("«{typed}» es {name} (ID {id}).", "“{typed}” is {name} (ID {id}).")
ANSWERED_FOREIGN = Text("«{typed}» es extranjero.", "“{typed}” is a foreigner.")
ALREADY_ANSWERED = Text("Esa pregunta ya tiene respuesta: {answer}", "That question has its answer: {answer}")
HOW_TO_MEND = Text(
    "Si no es así, escriba /quien {id} con la respuesta correcta, y sus partidas cambiarán de jugador.",
    "If that is wrong, write /quien {id} with the right answer, and the games will change player.",
)
ALREADY_REGISTERED = Text(
    "Ya se le había dado de alta, y no se crea otro registro. Si son dos personas con el mismo nombre, escriba /quien {id} nuevo confirmar.",
    "They had already been registered, so no other record is made. If they are two people of one name, write /quien {id} new confirm.",
)
REGISTERED_SINCE = Text(
    "No se ha dado de alta a «{typed}»: entre los socios figura ahora {candidates}. ¿Es la misma persona?",
    "“{typed}” was not registered: the members now include {candidates}. Is it the same person?",
)
ANOTHER_PERSON_BUTTON = Text("Es otra persona", "It is someone else")
IS_THE_OPPONENT = Text(
    "No se ha cambiado nada: {name} ya juega en la partida n.º {id}, y figuraría dos veces.",
    "Nothing was changed: {name} already plays in game no. {id}, and would appear twice.",
)
NEWCOMER_REMOVED = Text(
    "Se ha retirado el alta de {name} (ID {id}), que no tiene otras partidas.",
    "The record of {name} (ID {id}), which has no other games, was removed.",
)
NEWCOMER_STAYS = Text(
    "{name} (ID {id}) sigue en el registro. Si es la misma persona, un directivo puede unir los dos con /fusionar.",
    "{name} (ID {id}) stays in the register. If it is the same person, an officer can join the two with /fusionar.",
)
DISMISSED = Text(
    "Descartado: esas partidas no se anotan. Si se envían otra vez, se preguntará de nuevo.",
    "Dismissed: those games are not recorded. If they are sent again, the question will be asked again.",
)
NAME_WAITS = Text(
    "{event}: quién es «{name}». Escriba /quien {id} y su ID, «nuevo» o «descartar».",
    "{event}: who “{name}” is. Write /quien {id} and their ID, “new” or “dismiss”.",
)
COLOURS_WAIT = Text(
    "{event}: si la partida n.º {id} tiene los colores al revés. Escriba /colores {id} y «misma», «otra» o «descartar».",
    "{event}: whether game no. {id} has its colours reversed. Write /colores {id} and “same”, “other” or “dismiss”.",
)
WAITING = Text("Esperan respuesta", "Waiting for an answer")
SETTLED_NAMES = Text("Nombres aclarados", "Settled names")
SETTLED_NAME = Text("{answer} Se corrige con /quien {id}.", "{answer} It is mended with /quien {id}.")

MAYBE_ERASED = Text(
    "«{name}» puede ser alguien cuyos datos se borraron. Lo decide un directivo, al que se avisa; sus partidas se anotarán entonces.",
    "“{name}” may be someone whose data was erased. An officer decides, and is being told; their games will be recorded then.",
)
ERASED_NOTICE = Text(
    "Unos resultados de «{event}» pueden ser de un jugador cuyos datos se borraron. Nombran a «{name}», y no se han anotado. Con /quien {id} y el ID del registro borrado ({ids:list}) contarán sin nombre. Si es otra persona, escriba /quien {id} y su ID, «nuevo» o «extranjero»; para no anotarlos, «descartar».",
    "Some results of “{event}” may belong to a player whose data was erased. They name “{name}”, and were not recorded. With /quien {id} and the erased record's ID ({ids:list}) they will count with no name. If it is someone else, write /quien {id} and their ID, “new” or “foreign”; to leave them out, “dismiss”.",
)
ERASED_FOR_OFFICERS = Text(
    "Puede ser alguien cuyos datos se borraron, y eso solo lo decide un directivo. Pídale que responda a /quien {id}.",
    "It may be someone whose data was erased, which only an officer decides. Ask one to answer /quien {id}.",
)

RULED_GAME = Text(
    "La partida n.º {id} no cambia: la decidió un directivo ({by}), y {state}. {remedy}",
    "Game no. {id} does not change: an officer ({by}) ruled on it, and {state}. {remedy}",
)
IS_VOID = Text("está anulada", "it is void")
STANDS_AS = Text("queda como {game}", "it stands as {game}")
ASK_AN_OFFICER = Text(
    "Si no está de acuerdo, escríbale: solo un directivo puede cambiarlo.",
    "If you disagree, write to them: only an officer can change it.",
)
TAKE_THE_RULING = Text(
    "Para cambiarla como directivo, escriba /restaurar {id} y repita el envío.",
    "To change it as an officer, write /restaurar {id} and send again.",
)
RULED_ANSWER = Text(
    "Esa pregunta la respondió un directivo ({by}): {answer} {remedy}",
    "An officer ({by}) answered that question: {answer} {remedy}",
)
RULING_NOTICE = Text(
    "Decisión de un directivo en «{event}». La ha tomado {by}, y vale aunque usted envíe de nuevo su archivo; corríjalo para que coincida.",
    "An officer's ruling in “{event}”. {by} made it, and it stands even if you send your file again; mend the file to match.",
)

COLOURS_DOUBT = Text(
    "Ya está anotada con los colores al revés la {game}. Si es la misma partida, corregida, escriba /colores {id} misma; si es otra, /colores {id} otra. Mientras tanto no cambia nada.",
    "Game {game} is already recorded with the opposite colours. If this is the same game, mended, write /colores {id} same; if it is another, /colores {id} other. Nothing changes meanwhile.",
)
IF_ANOTHER = Text(
    "Si esta, con los colores al revés, es otra partida, escriba /colores {id} otra.",
    "If this one, with the opposite colours, is another game, write /colores {id} other.",
)
SAME_GAME_BUTTON = Text("Corrige la n.º {id}", "It mends no. {id}")
OTHER_GAME_BUTTON = Text("Es otra, además de la n.º {id}", "It is another, besides no. {id}")
COLOURS_HOW = Text(
    "No hay ninguna pregunta pendiente sobre los colores de esa partida. Se responde así: /colores 12 misma, /colores 12 otra o /colores 12 descartar.",
    "No question is open about that game's colours. One is answered like this: /colores 12 same, /colores 12 other or /colores 12 dismiss.",
)
SENT_TWICE = Text(
    "La n.º {id} viene repetida en el archivo, y cuenta una vez. Si son partidas distintas, numérelas en «ronda».",
    "No. {id} is repeated in the file, and counts once. If they are different games, number them under “round”.",
)
MAYBE_ONE_GAME = Text(
    "La n.º {first} y la n.º {id} pueden ser la misma partida, y cuentan las dos. Si lo son, escriba /anular {id}.",
    "No. {first} and no. {id} may be one game, and both count. If they are one, write /anular {id}.",
)
NOW_A_MEMBER = Text(
    "«{typed}» contaba como extranjero, y ahora cuenta como el socio {name} (ID {id}).",
    "“{typed}” counted as a foreigner, and now counts as the member {name} (ID {id}).",
)
STAYS_FOREIGN = Text(
    "En los años ya publicados, «{typed}» sigue contando como extranjero. Solo si ya era socio entonces, escriba /quien {question} {id} confirmar.",
    "In the years already published, “{typed}” still counts as a foreigner. Only if they were already a member then, write /quien {question} {id} confirm.",
)
NO_GAME = Text(
    "Escriba el número de una partida, como /{command} 12. /torneo y el nombre del torneo las muestra.",
    "Write a game's number, as in /{command} 12. /torneo and the event's name lists them.",
)
VOID_DONE = Text(
    "Partida anulada. Ya no cuenta la {game}.", "The game is void. Game {game} no longer counts."
)
RESTORED = Text(
    "Partida restaurada. Vuelve a contar la {game}.", "The game is restored. Game {game} counts again."
)

REPORT_SUMMARY = Text("enviar resultados, o pedir la plantilla", "send results, or ask for the template")
CHECK_SUMMARY = Text("revisar unos resultados sin anotarlos", "check results without recording them")
WHO_SUMMARY = Text(
    "aclarar un nombre dudoso, o corregir la respuesta", "settle a doubtful name, or mend the answer"
)
WHO_USAGE = Text("pregunta ID|nuevo|extranjero", "question ID|new|foreign")
COLOURS_SUMMARY = Text(
    "aclarar si una partida con los colores al revés es la misma",
    "say whether a game with reversed colours is the same one",
)
COLOURS_USAGE = Text("partida misma|otra", "game same|other")
VOID_SUMMARY = Text("anular una partida", "void a game")
RESTORE_SUMMARY = Text("volver a contar una partida anulada", "count a void game again")

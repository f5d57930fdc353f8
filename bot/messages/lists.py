"""The national list: what it shows of a player, and its publication."""

from bot.messages.text import Text

ADULTS = Text("Mayores", "Adults")
CARD = {
    "k": Text("K: {value}", "K: {value}"),
    "category": Text("Categoría: {value}", "Category: {value}"),
    "rank": Text("Puesto nacional: {value:number}", "National rank: {value:number}"),
}
NEXT_LIST = Text("Próximo listado: {name}, a más tardar el {day:date}", "Next list: {name}, by {day:date}")
NEXT_HAS_CLOSED = Text(
    "Ese listado ya cerró: lo reportado después del cierre entra en el siguiente.",
    "That list has closed: what was reported since goes on the following one.",
)
NEXT_OVERDUE = Text(
    "Próximo listado: {name}, pendiente de publicar", "Next list: {name}, awaiting publication"
)
OFF_THE_LIST = Text(
    "No figura en el listado actual. Al jugar vuelve con su último Elo: {rating}.",
    "Not on the current list. Playing brings them back with their last rating: {rating}.",
)

IMPORTED = Text("Elo cargado por la federación", "Rating loaded by the federation")
ITEMS = {
    "previous": Text("Listado anterior: {points}", "Previous list: {points}"),
    "replayed": Text(
        "Elo anterior, recalculado tras una corrección o fusión: {points}",
        "Previous rating, worked out again after a correction or merge: {points}",
    ),
    "return": Text("Vuelve con su último Elo: {points}", "Returns with the last rating: {points}"),
    "fide": Text("Ingresa con su Elo FIDE: {points}", "Enters with the FIDE rating: {points}"),
    "base": Text("Ingresa con el Elo base: {points}", "Enters at the base rating: {points}"),
    "corrected": Text(
        "Ajuste por corrección del torneo {about}: {amount:change}",
        "Adjustment for a correction to tournament {about}: {amount:change}",
    ),
    "withdrawn": Text(
        "Ajuste porque el torneo {about} ya no le cuenta: {amount:change}",
        "Adjustment because tournament {about} no longer counts: {amount:change}",
    ),
    "merged": Text(
        "Ajuste por fusión con el registro {about}: {amount:change}",
        "Adjustment for the merge with record {about}: {amount:change}",
    ),
    "parted": Text(
        "Ajuste por separación del registro {about}: {amount:change}",
        "Adjustment for the parting from record {about}: {amount:change}",
    ),
    "replay": Text(
        "Ajuste al recalcular los listados anteriores (redondeo, Elo base o inicial): {amount:change}",
        "Adjustment from replaying earlier lists (rounding, base or first rating): {amount:change}",
    ),
    "event": Text("Torneo {about}: {amount:change}", "Tournament {about}: {amount:change}"),
    "rounding": Text("Redondeo: {amount:change}", "Rounding: {amount:change}"),
    "floor": Text(
        "Sube al Elo base de su edad: {amount:change}", "Rise to the base for the age: {amount:change}"
    ),
    "first": Text(
        "Elo inicial de {about}, que se aplica si es mayor: {amount:change}",
        "First rating of {about}, applied if higher: {amount:change}",
    ),
}

FORFEIT = Text("no se jugó", "not played")
MARKED_UNRATED = Text("marcada como no válida para Elo", "marked as unrated")
HAD_NO_RATING = Text("aún no tenía Elo", "had no rating yet")
OPPONENT_UNRATED = Text("rival sin Elo", "unrated opponent")
RATED_WITH = {
    "list": Text(
        "Jugó con Elo {rating} y K {k}, del listado vigente al empezar el torneo.",
        "Played with rating {rating} and K {k}, from the list in force when the tournament began.",
    ),
    "fide_list": Text(
        "Jugó con Elo {rating}, del listado FIDE, y K {k}.",
        "Played with rating {rating}, from FIDE's list, and K {k}.",
    ),
    "crosstable": Text(
        "Jugó con el Elo FIDE del cuadro, {rating}, y K {k}.",
        "Played with the crosstable's FIDE rating, {rating}, and K {k}.",
    ),
}
PLAYED_UNRATED = Text(
    "Jugó sin Elo nacional, así que estas partidas no suman ni restan.",
    "Played without a national rating, so these games neither add nor subtract.",
)
TOWARD_FIRST = Text(
    "Para el Elo inicial, que requiere 9 partidas: {rating} en {games:partida|partidas}.",
    "Toward the first rating, which takes 9 games: {rating} in {games:game|games}.",
)
COVERED = Text(
    "Este cambio no se suma de nuevo: ya está en el Elo que la federación cargó después.",
    "This change is not added again: it is in the rating that the federation loaded later.",
)

ADJUSTMENT = Text("Ajuste", "Adjustment")
IMPORTED_NOTE = Text(
    "Listado cargado por la federación. Rige desde el {day:date}.",
    "A list loaded by the federation. It is in force from {day:date}.",
)
HOLDS = Text(
    "Incluye los torneos aceptados que se reportaron hasta el {close:date}.",
    "It holds the accepted tournaments that were reported by {close:date}.",
)
IN_FORCE = Text(
    "Rige para los torneos que empiecen desde el {day:date}.",
    "It is in force for tournaments that start on or after {day:date}.",
)
NOT_IN_FORCE = Text("Es provisional: todavía no rige.", "It is provisional: it is not in force yet.")
COMPUTED_WITH = Text(
    "Calculado con K {bands:list}; diferencia máxima de {cap}; Elo base de {bases:list}, según la edad.",
    "Computed with K {bands:list}; differences capped at {cap}; base ratings of {bases:list}, by age.",
)
BAND = Text("{k} desde {start}", "{k} from {start}")

DATES = Text("Fechas del listado {name}", "Dates of the list {name}")
CLOSE = Text("Cierre de reportes: {close:day}.", "Reports close: {close:day}.")
PROVISIONAL_ON = Text("Listado provisional: {provisional:day}.", "Provisional list: {provisional:day}.")
UNTIL = Text("Objeciones: hasta el {objections_until:day}.", "Objections: until {objections_until:day}.")
UNTIL_NOON = Text(
    "Objeciones: hasta el mediodía del {objections_until:day}.",
    "Objections: until noon on {objections_until:day}.",
)
FINAL_BY = Text("Listado definitivo: a más tardar el {final_by:day}.", "Final list: by {final_by:day}.")

SUBJECTS = {
    "imported": Text("Listado {name}", "List {name}"),
    "provisional": Text("Listado provisional {name}", "Provisional list {name}"),
    "final": Text("Listado definitivo {name}", "Final list {name}"),
}
PUBLISHED = Text(
    "{subject}: {players:jugador|jugadores} y {events:torneo|torneos}.",
    "{subject}: {players:player|players} and {events:tournament|tournaments}.",
)
WILL_BE_MAILED = Text(
    "El servicio lo enviará por correo a los árbitros y a las Ligas.",
    "The service will mail it to the arbiters and the Ligas.",
)
NOT_MAILED = Text(
    "Queda registrado con esa fecha y no se envía por correo.",
    "It is recorded with that date and is not mailed.",
)
STILL_HELD = Text(
    "La publicación automática sigue detenida por {by}. Para seguir: /reanudar.",
    "Automatic publication is still held by {by}. To go on: /reanudar.",
)
BAD_NAME = Text(
    "«{typed}» no es el nombre de un listado. Escriba el año y el trimestre: {example}.",
    "“{typed}” is not a list's name. Give the year and the quarter: {example}.",
)
NO_OPENING = Text(
    "No hay un listado del cual partir. Cárguelo con «escalafon import players».",
    "There is no list to start from. Load one with “escalafon import players”.",
)
ALREADY_PAST = Text(
    "El listado {name} ya quedó atrás y no cambia. El próximo es {due}.",
    "The list {name} is past and does not change. The next is {due}.",
)
SKIPPED_CAME_FIRST = Text(
    "Los listados salen en orden, así que antes se publicó como definitivo lo que faltaba: {names:list}.",
    "Lists come out in order, so what was missing was first published as final: {names:list}.",
)
ALREADY_PROVISIONAL = Text(
    "El listado provisional {name} ya salió. Lo que haya cambiado entrará en el definitivo.",
    "The provisional list {name} is already out. What has changed will be in the final one.",
)
NOT_PAST = Text(
    "El {day:date} aún no llega: --on registra una publicación pasada.",
    "{day:date} is yet to come: --on records a past publication.",
)
NOT_CLOSED = Text(
    "El listado {name} recibe reportes hasta el {close:date}: solo puede salir después de ese día.",
    "The list {name} takes reports until {close:date}: it can only come out after that day.",
)
BEFORE_ITS_QUARTER = Text(
    "El listado {name} sale en su trimestre, desde el {day:date}.",
    "The list {name} comes out in its quarter, from {day:date}.",
)
OBJECTIONS_CUT_SHORT = Text(
    "El plazo de objeciones iba hasta el {day:date}: lo que se corrija aparecerá como ajuste en el próximo listado.",
    "Objections were open until {day:date}: whatever is corrected will be an adjustment on the next list.",
)
NOT_READ = Text(
    "Aún puede haber reportes sin leer, enviados antes del cierre de {name}. Deje que «escalafon serve» se ponga al día e intente de nuevo.",
    "Reports sent before the close of {name} may still be unread. Let “escalafon serve” catch up and try again.",
)
BEFORE_THE_LAST = Text(
    "El listado {name} rige desde el {day:date}: el siguiente no puede ser anterior. Indique una fecha posterior.",
    "The list {name} is in force from {day:date}: the next cannot be earlier. Give a later date.",
)
RATED_SINCE = Text(
    "No puede quedar con fecha del {day:date}: hay {count:torneo posterior ya computado|torneos posteriores ya computados} con el listado anterior ({cases:list}). Publíquelo sin --on.",
    "It cannot be dated {day:date}: the previous list has already rated {count:later tournament|later tournaments} ({cases:list}). Publish it without --on.",
)
NO_SUCH_LIST = Text(
    "No hay un listado «{typed}». Los que hay: {names:list}.",
    "There is no list “{typed}”. There are: {names:list}.",
)
NO_LISTS = Text(
    "Todavía no hay listados. Cargue el primero con «escalafon import players».",
    "There are no lists yet. Load the first with “escalafon import players”.",
)

RAISED = Text(
    "En el próximo, el Elo base subirá a {raised:jugador|jugadores} (art. 4.1).",
    "On the next one the bases will raise {raised:rating|ratings} (art. 4.1).",
)
TAKEN_AS_INCLUDED = Text(
    "Atención: hay {count:torneo ya computado|torneos ya computados} con fin anterior al {day:date} ({cases:list}). A quienes el archivo les cambia el Elo no se les suman de nuevo; a los demás, sí. Si el archivo no los incluye, súmeles el cambio que muestra /calculo e impórtelo de nuevo con esta misma fecha.",
    "Note: {count:rated tournament|rated tournaments} ended before {day:date} ({cases:list}). They are not added again for those whose rating the file changes; for the others they are. If the file does not include them, add the change that /calculo shows and import it again with this same date.",
)
STILL_COUNT = Text(
    "El próximo listado sumará a estos Elo {count:torneo ya computado|torneos ya computados} ({cases:list}).",
    "The next list will add {count:tournament|tournaments} already rated to these ratings ({cases:list}).",
)
OVERDUE_WAIT = Text(
    "Con esa fecha ya venció lo siguiente, que no saldrá hasta que un directivo decida: {names:list}. Si este Elo es el vigente hoy, impórtelo con una fecha de este trimestre. Si no, importe el listado que sí salió, omita lo vencido con «escalafon list skip {last}» o publíquelo, empezando por «escalafon list final {first}».",
    "With that date the following is overdue, and will not come out until an officer decides: {names:list}. If these are today's ratings, import them with a date in this quarter. If not, import the list that really came out, pass over what is overdue with “escalafon list skip {last}”, or publish it, starting with “escalafon list final {first}”.",
)

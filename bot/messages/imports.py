"""What an import reports."""

from bot.messages.text import Text

STOPPED = Text(
    "No se importó nada. Corrija lo señalado e importe de nuevo.",
    "Nothing was imported. Mend what is listed and import again.",
)
DRY_RUN = Text("Fue un ensayo: no se guardó nada.", "This was a dry run: nothing was stored.")
TO_MEND = Text("Lo que debe corregir", "What you must mend")
NOT_LOADED = Text("Avisos, que no detienen la importación", "Notices, which do not stop the import")
IGNORED = Text("Columnas que no se usan: {headings:list}.", "Columns that are not used: {headings:list}.")
PLAYERS = Text(
    "{players:jugador|jugadores}: {added:nuevo|nuevos}, {updated:actualizado|actualizados}, {unchanged:number} sin cambios.",
    "{players:player|players}: {added:number} new, {updated:number} updated, {unchanged:number} unchanged.",
)
IN_FORCE = Text("El listado rige desde el {as_of:date}.", "The list is in force from {as_of:date}.")
BEHIND_A_FINAL = Text(
    "No se importó nada: el listado definitivo {name}, que no cambia, rige desde el {day:date} y es posterior a esa fecha. Para cambiar un Elo, importe con --as-of {day} o un día posterior.",
    "Nothing was imported: the final list {name}, which never changes, is in force from {day:date}, after that date. To change a rating, import with --as-of {day} or a later day.",
)
SUPERSEDED = Text(
    "Desde el {day:date} sigue rigiendo el listado {name}: este archivo queda como historial, y no reemplaza los Elo ni los datos actuales.",
    "From {day:date} the list {name} still applies: this file is kept as history, and replaces neither today's ratings nor today's details.",
)
MERGED_ROWS = Text(
    "No se cargó el Elo de {count:registro fusionado|registros fusionados} con otro (ID {ids:list}). Use el ID que se conservó.",
    "The rating of {count:record|records} merged into another was not loaded (ID {ids:list}). Use the ID that was kept.",
)
NOTHING = Text("No se importó nada.", "Nothing was imported.")
WOULD_UNDO = Text(
    "No se importó nada: el archivo desharía Elo que ya se calcularon aquí.",
    "Nothing was imported: the file would undo ratings that were computed here.",
)
UNDO_REMEDY = Text(
    "Si es una hoja antigua, quite esas filas o deje su Elo en blanco, e importe de nuevo. Si el archivo tiene la razón, repita con --force.",
    "If it is an old sheet, remove those rows or leave their ratings blank, and import again. If the file is right, repeat with --force.",
)
UNDONE = Text(
    "El archivo reemplaza el Elo calculado de {count:jugador|jugadores}:",
    "The file replaces the computed rating of {count:player|players}:",
)
UNDONE_LINE = Text("{name} (ID {id}): {rating} → {imported}", "{name} (ID {id}): {rating} → {imported}")
LEFT = Text(
    "Fuera del listado actual, por figurar solo en una importación antigua y no haber jugado desde entonces: {count:jugador|jugadores}. Quien juegue, o aparezca en un archivo reciente, vuelve con su último Elo.",
    "Off the current list, being only in an old import and having no game since: {count:player|players}. Whoever plays, or is in a recent file, returns with their last rating.",
)
LEFT_LINE = Text("{name} (ID {id})", "{name} (ID {id})")
STAY_ERASED = Text(
    "Siguen borrados los datos personales de {count:jugador|jugadores} (ID {ids:list}): del archivo solo se tomó el Elo. Quite esos datos también de su hoja.",
    "The personal data of {count:player|players} stays erased (ID {ids:list}): only the rating was taken from the file. Remove that data from your sheet too.",
)
YEAR_STAYS_OPEN = Text(
    "El archivo no cambia ningún Elo, así que solo completa la lista {closed}. El año {year} sigue abierto a resultados.",
    "The file changes no rating, so it only adds to the {closed} list. The year {year} is still open to results.",
)
PUBLISH_BEFORE_CHANGING = Text(
    "¿Va a importar otros Elo con esa fecha? Publique antes la lista {year}, que tiene partidas pendientes: /publicar {year}.",
    "To import other ratings with that date, first publish the {year} list, which has games waiting: /publicar {year}.",
)
WOULD_CLOSE_YEAR = Text(
    "Con esa fecha el archivo sería la lista {year}, y ya no se recibirían resultados de ese año ni de los anteriores. Cambia el Elo de {count:socio|socios} (ID {ids:list}). Si solo corrige la lista {closed}, impórtelo con --as-of {day}. Si de verdad es la lista {year}, repita con --force.",
    "With that date the file would be the {year} list, and no more results of that year or earlier ones would be taken. It changes the rating of {count:member|members} (ID {ids:list}). If it only mends the {closed} list, import it with --as-of {day}. If it really is the {year} list, repeat with --force.",
)
ARBITERS = Text(
    "{arbiters:árbitro|árbitros}: {added:nuevo|nuevos}, {updated:actualizado|actualizados}, {unchanged:number} sin cambios.",
    "{arbiters:arbiter|arbiters}: {added:number} new, {updated:number} updated, {unchanged:number} unchanged.",
)
FIDE = Text("Listado FIDE: {players:jugador|jugadores}.", "FIDE's list: {players:player|players}.")
READING_FIDE = Text("Leyendo el listado FIDE", "Reading FIDE's list")
TEMPLATE = Text(
    "Plantilla con un ejemplo ficticio, que debe reemplazar.",
    "A template with a fictional example, for you to replace.",
)
NO_SUCH_IMPORT = Text(
    "El reglamento de esta federación no usa «import {kind}».",
    "This federation's rulebook has no use for “import {kind}”.",
)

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
    "Desde el {day:date} sigue rigiendo el listado {name}: este archivo no cambia los Elo actuales.",
    "From {day:date} the list {name} still applies: this file does not change today's ratings.",
)
MERGED_ROWS = Text(
    "No se cargó el Elo de {count:registro fusionado|registros fusionados} con otro (ID {ids:list}). Use el ID que se conservó.",
    "The rating of {count:record|records} merged into another was not loaded (ID {ids:list}). Use the ID that was kept.",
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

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
IN_FORCE = Text(
    "El listado rige desde el {as_of:date}. En el próximo, el Elo base subirá a {raised:jugador|jugadores} (art. 4.1).",
    "The list is in force from {as_of:date}. On the next one the bases will raise {raised:rating|ratings} (art. 4.1).",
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

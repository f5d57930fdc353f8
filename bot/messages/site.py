"""The public site, and the command that writes it."""

from bot.messages.text import Text

TITLES = {
    "fecodaz": Text("Escalafón nacional", "National ratings"),
    "aeac": Text("Elo de la AEAC", "AEAC ratings"),
}
LIST_TITLES = {
    "imported": Text("Listado inicial {name}", "Opening list {name}"),
    "provisional": Text("Listado provisional {name}", "Provisional list {name}"),
    "final": Text("Listado {name}", "List {name}"),
}
IN_FORCE_FROM = Text("En vigor desde el {day:date}", "In force from {day:date}")
PUBLISHED_ON = Text("Publicado el {day:date}", "Published on {day:date}")
PLAYER_COUNT = Text("{count:jugador|jugadores}", "{count:player|players}")
DATE = Text("{day:date}", "{day:date}")
PERIOD = Text("Del {start:date} al {end:date}", "{start:date} to {end:date}")
DAYS = Text("Del {day} al {end:date}", "{day} to {end:date}")
SINCE = Text("Desde el {start:date}", "From {start:date}")

# The templates know these as `t.key`.
LABELS = {
    "skip": Text("Ir al contenido", "Skip to the content"),
    "sections": Text("Secciones", "Sections"),
    "list": Text("Listado", "List"),
    "events": Text("Torneos", "Tournaments"),
    "archive": Text("Archivo", "Archive"),
    "all_lists": Text("Todos los listados", "All lists"),
    "as_json": Text("Estos datos en JSON", "This data as JSON"),
    "no_list": Text("Todavía no se ha publicado ningún listado.", "No list has been published yet."),
    "no_events": Text("Todavía no hay torneos calculados.", "No tournament has been rated yet."),
    "newer": Text("Ya puede revisar el próximo listado:", "The next list is out for review:"),
    "about": Text("Notas y torneos de este listado", "This list's notes and tournaments"),
    "download": Text("Descargar", "Download"),
    "xlsx": Text("Excel", "Excel"),
    "csv": Text("CSV", "CSV"),
    "fide": Text("TXT pareos", "Pairing TXT"),
    "json": Text("JSON", "JSON"),
    "search": Text("Buscar un jugador", "Find a player"),
    "search_hint": Text("Nombre, ID nacional o ID FIDE", "Name, national ID or FIDE ID"),
    "any": Text("Todos", "All"),
    "f": Text("Femenino", "Women"),
    "m": Text("Masculino", "Men"),
    "player_one": Text("jugador", "player"),
    "player_many": Text("jugadores", "players"),
    "nobody": Text("Nadie coincide. Pruebe con un solo apellido o quite algún filtro.", "Nobody matches. Try one surname alone, or remove a filter."),
    "first_only": Text("Se ven solo los primeros puestos. Para buscar, active JavaScript o descargue el listado.", "Only the first places are shown. To search, turn JavaScript on or download the list."),
    "in_force": Text("Elo vigente", "Rating in force"),
    "live": Text("Elo en vivo", "Live rating"),
    "live_hint": Text("si el listado saliera hoy", "if the list came out today"),
    "calculations": Text("Cálculos", "Calculations"),
    "no_calculations": Text("Todavía no tiene partidas calculadas.", "No game has been rated yet."),
    "history": Text("Listado por listado", "List by list"),
    "next_list": Text("Para el próximo listado", "For the next list"),
    "round": Text("Ronda", "Round"),
    "opponent": Text("Rival", "Opponent"),
    "score": Text("Puntos", "Score"),
    "expected": Text("Esperado", "Expected"),
    "total": Text("Total", "Total"),
    "crosstable": Text("Cuadro", "Crosstable"),
    "number": Text("N.º", "No."),
    "colours": Text("bn", "wb"),
    "key": Text("Cada casilla da el número del rival, el color (b: blancas, n: negras) y el resultado; + y − son incomparecencias.", "Each cell gives the opponent's number, the colour (w: white, b: black) and the result; + and − are forfeits."),
    "order": Text("El orden es por puntos, sin desempates.", "The order is by score, with no tie-breaks."),
    "pgn": Text("Descargar las partidas (PGN)", "Download the games (PGN)"),
    "games_played": Text("Resultados", "Results"),
    "white": Text("Blancas", "White"),
    "black": Text("Negras", "Black"),
    "result": Text("Resultado", "Result"),
}  # fmt: skip

WRITING = Text("Escribiendo el sitio", "Writing the site")
UPDATED = Text(
    "El sitio está al día en {folder}: {written:archivo escrito|archivos escritos} y {removed:retirado|retirados}.",
    "The site in {folder} is up to date: {written:file|files} written and {removed:number} removed.",
)
FOREIGN_FILE = Text(
    "El sitio necesita escribir {file}, pero ahí hay un archivo que no es suyo. Muévalo o elija una carpeta vacía.",
    "The site needs to write {file}, but a file that is not its own is there. Move it, or choose an empty folder.",
)
HOLDS_DATA = Text(
    "La carpeta {folder} contiene los datos privados de la federación y no debe publicarse. Elija otra para el sitio.",
    "The folder {folder} holds the federation's private data and must not be published. Choose another for the site.",
)
CANNOT_WRITE = Text(
    "No se pudo escribir el sitio en {folder}: {cause}. Corríjalo y ejecute «escalafon site».",
    "The site could not be written in {folder}: {cause}. Mend that and run “escalafon site”.",
)

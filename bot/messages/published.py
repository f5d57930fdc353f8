"""The list files and the chart."""

from bot.messages.text import Text

NOTES = Text("Notas", "Notes")
EVENTS_RATED = Text("Torneos evaluados:", "Events rated:")
EVENT_LINE = Text("{key}: {name}, {start:date}", "{key}: {name}, {start:date}")

# `import players` knows these headings, so that an exported list can be loaded again.
COLUMNS = {
    "rank": Text("Puesto", "Rank"),
    "id": Text("ID", "ID"),
    "name": Text("Nombre", "Name"),
    "rating": Text("Elo", "Rating"),
    "games": Text("Partidas", "Games"),
    "change": Text("Cambio", "Change"),
    "category": Text("Categoría", "Category"),
    "sex": Text("Sexo", "Sex"),
    "title": Text("Título", "Title"),
    "liga": Text("Liga", "Liga"),
    "fide_id": Text("ID FIDE", "FIDE ID"),
}

CHART = Text("Elo en cada listado", "Rating on each list")
LIVE = Text("En vivo", "Live")
NO_HISTORY = Text("Todavía no tiene Elo", "No rating yet")

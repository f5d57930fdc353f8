"""What players read about their ratings."""

from bot.messages.text import Text

ID_OR_NAME = Text("ID o nombre", "ID or name")
WHICH_PLAYER = Text(
    "Escriba un ID o un nombre: /{command} 1001 o /{command} rojas peña.",
    "Give an ID or a name: /{command} 1001 or /{command} rojas peña.",
)
NOBODY = Text(
    "No hay ningún jugador que corresponda a «{query}». Pruebe con el ID o solo con los apellidos.",
    "No player matches “{query}”. Try the ID, or the surnames alone.",
)
SEVERAL = Text(
    "Varios jugadores corresponden a «{query}». Elija uno:", "Several players match “{query}”. Choose one:"
)
MANY = Text(
    "Más de {most} jugadores corresponden a «{query}». Elija uno, o escriba el nombre más completo:",
    "Over {most} players match “{query}”. Choose one, or give more of the name:",
)
HIDDEN = Text(
    "{name} pidió que su historial no sea público y que nadie reciba avisos suyos.",
    "{name} asked for no public history and no following.",
)
ERASED = Text(
    "Los datos personales del jugador {id} se borraron a pedido suyo, así que no se guardó nada. Si quiere volver a figurar, un directivo debe usar antes /mostrar {id}.",
    "The personal data of player {id} was erased at their request, so nothing was stored. If they want to appear again, an officer must first use /mostrar {id}.",
)

ELO_SUMMARY = Text("el Elo de un jugador", "a player's rating")
IN_FORCE = Text("Elo vigente: {rating}", "Rating in force: {rating}")
LIVE = Text("Elo en vivo: {rating}", "Live rating: {rating}")
UNRATED = Text("sin Elo", "unrated")
HISTORY_BUTTON = Text("Historial", "History")
CALCULATION_BUTTON = Text("Cálculo", "Calculation")
FOLLOW_BUTTON = Text("Seguir", "Follow")

HISTORY_SUMMARY = Text("la gráfica del Elo", "a chart of the rating")
NO_HISTORY = Text(
    "{name} todavía no tiene Elo, así que no hay historial que mostrar.",
    "{name} has no rating yet, so there is no history to show.",
)
LIVE_STEP = Text("En vivo", "Live")
BEST = Text("Su mejor Elo en un listado: {rating} ({list}).", "Best on a list: {rating} ({list}).")

CALCULATION_SUMMARY = Text("un torneo, partida por partida", "a tournament, game by game")
CALCULATION_USAGE = Text("jugador [torneo]", "player [tournament]")
NO_EVENTS = Text("{name} no tiene torneos calculados.", "{name} has no rated tournaments.")
NOT_THEIR_EVENT = Text(
    "{name} no tiene un torneo calculado que corresponda a «{query}». Estos son los últimos:",
    "{name} has no rated tournament that matches “{query}”. These are the latest:",
)
EVENT_LINE = Text("{name}, {day:date} ({key})", "{name}, {day:date} ({key})")
ON_LIST = Text("Entró en el listado {list}.", "It is on list {list}.")
ON_NO_LIST = Text("Aún no entra en un listado.", "It is on no list yet.")
GAME_HEADINGS = Text(
    "Partida|Rival|Elo|Resultado|Esperado|Cambio", "Game|Opponent|Rating|Result|Expected|Change"
)
OUTCOMES = (Text("Perdió con", "Lost to"), Text("Tablas con", "Drew with"), Text("Ganó a", "Beat"))
EXPECTED = Text("esperado {expected:hundredths}", "expected {expected:hundredths}")
CHANGE = Text("cambio {change:change}", "change {change:change}")

TOP_SUMMARY = Text("los mejores", "the best players")
TOP_USAGE = Text("[sub 12] [femenino] [Liga]", "[under 12] [women] [Liga]")
TOP_USAGE_WITHOUT_AGES = Text("[categoría] [femenino]", "[category] [women]")
TOP = Text("Los mejores del listado {list}", "The best of list {list}")
SEXES = {"f": Text("femenino", "women"), "m": Text("masculino", "men")}
UNDER = Text("Sub {age}", "Under {age}")
TOP_HEADINGS = Text("Puesto|Jugador|Elo", "Place|Player|Rating")
TOP_EMPTY = Text("Nadie del listado {list} cumple con: {filters}.", "Nobody on list {list} fits: {filters}.")
TOP_UNKNOWN = Text(
    "«{typed}» no es una categoría ni una Liga del listado. Puede usar sub 12 u otra edad, {known}.",
    "“{typed}” is no category or Liga on the list. You can use under 12 or another age, {known}.",
)
TOP_AMBIGUOUS = Text(
    "«{typed}» puede ser más de una: {known}. Escriba el nombre completo.",
    "“{typed}” could be more than one: {known}. Give the whole name.",
)

LIST_SUMMARY = Text("el archivo del listado", "the list as a file")
LIST_USAGE = Text("[listado] [formato]", "[list] [format]")
NO_LIST = Text("Todavía no hay ningún listado publicado.", "No list has been published yet.")
NO_SUCH_LIST = Text(
    "«{typed}» no es un listado ni un formato. Listados: {lists}. Formatos: {formats}.",
    "“{typed}” is no list or format. Lists: {lists}. Formats: {formats}.",
)
LIST_IN_FORCE = Text("Listado {list}, vigente desde el {day:date}.", "List {list}, in force from {day:date}.")
LIST_PROVISIONAL = Text(
    "Listado provisional {list}: todavía puede cambiar.", "Provisional list {list}: it may still change."
)
PROVISIONAL_BUTTON = Text("Provisional {list}", "Provisional {list}")
FORMATS = {
    "xlsx": Text("Excel", "Excel"),
    "csv": Text("CSV", "CSV"),
    "fide": Text("Para emparejar", "For pairing programs"),
}
TOO_LARGE = Text(
    "El archivo pesa más de {megabytes} MB, el límite de este medio. Pida algo más pequeño, o descárguelo del sitio de la federación.",
    "The file is over {megabytes} MB, this channel's limit. Ask for something smaller, or download it from the federation's site.",
)

PGN_SUMMARY = Text("las partidas en PGN", "games as PGN")
PGN_USAGE = Text("torneo o jugador", "tournament or player")
WHICH_GAMES = Text(
    "Escriba un torneo o un jugador: /pgn abierto de cali, /pgn 1001.",
    "Give a tournament or a player: /pgn cali open, /pgn 1001.",
)
NO_SUCH_GAMES = Text(
    "Ningún torneo ni jugador corresponde a «{query}». Pruebe con el radicado del torneo o el ID del jugador.",
    "No tournament or player matches “{query}”. Try the tournament's number or the player's ID.",
)
SEVERAL_EVENTS = Text(
    "Varios torneos corresponden a «{query}». Estos son los últimos:",
    "Several tournaments match “{query}”. These are the latest:",
)
NO_MOVES = Text(
    "No tenemos las jugadas de ninguna partida de {name}.", "We have the moves of no game of {name}."
)
GAMES = Text("{name}: {count:partida|partidas}.", "{name}: {count:game|games}.")

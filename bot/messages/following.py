"""What followers read."""

from bot.messages.text import Text

FOLLOW_SUMMARY = Text("recibir avisos del Elo de un jugador", "get notices of a player's rating")
STOP_SUMMARY = Text("dejar de seguir", "stop following")
NEEDS_A_CHANNEL = Text(
    "Para seguir a un jugador hay que escribir por Telegram o por correo: allí llegan los avisos.",
    "To follow a player, write by Telegram or by mail: that is where the notices go.",
)
FOLLOWING = Text(
    "Ahora sigue a {name}. Le avisaremos cuando se calcule un torneo suyo y cuando salga un listado.",
    "You now follow {name}. We will tell you when a tournament of theirs is rated and when a list comes out.",
)
FOLLOWED = Text(
    "Usted sigue a {count:jugador|jugadores}. Elija a quién quiere dejar de seguir:",
    "You follow {count:player|players}. Choose whom to stop following:",
)
FOLLOWS_NOBODY = Text(
    "Usted no sigue a nadie. Para empezar, escriba /seguir y un ID o un nombre.",
    "You follow nobody. To begin, type /seguir and an ID or a name.",
)
TOO_MANY = Text(
    "Ya sigue a {most} jugadores, que es el máximo. Quite alguno con /dejar.",
    "You already follow {most} players, which is the limit. Drop one with /dejar.",
)
STOP_BUTTON = Text("Dejar de seguir", "Stop following")
STOP_ALL_BUTTON = Text("A todos", "Everyone")
STOPPED = Text("Ya no sigue a {name}.", "You no longer follow {name}.")
STOPPED_ALL = Text("Ya no sigue a nadie.", "You no longer follow anyone.")
NOT_FOLLOWING = Text(
    "Usted no seguía a {name}. /dejar muestra a quiénes sigue.",
    "You did not follow {name}. /dejar shows whom you do.",
)

EVENT_RATED = Text("Torneo calculado: {name}", "Tournament rated: {name}")
EVENT_WITHDRAWN = Text("Se retiró del cálculo el torneo {key}", "Tournament {key} was withdrawn from rating")
SCORED = Text("{name}: puntaje {points}", "{name}: score {points}")
LIVE = Text("Elo en vivo {rating}", "live rating {rating}")
WITHDRAWN = Text("{name}: este torneo ya no cuenta para su Elo", "{name}: this tournament no longer counts")
LIST_OUT = Text("Salió el listado {list}", "List {list} is out")
PROVISIONAL_OUT = Text("Salió el listado provisional {list}", "Provisional list {list} is out")
LISTED = Text(
    "{name}: {rating}{change}, puesto {rank:number}", "{name}: {rating}{change}, rank {rank:number}"
)

"""Registering AEAC's events."""

from bot.messages.text import Text

# As article 11 names them, so that either this or the key may be typed.
CATEGORIES = {
    "abierta": Text("Categoría Abierta", "Open Class"),
    "copa-preliminar": Text("Rondas preliminares de Copa", "Cup preliminaries"),
    "open-preliminar": Text(
        "Rondas preliminares de openes internacionales", "International open preliminaries"
    ),
    "amistoso": Text("Matches amistosos", "Friendly matches"),
    "mundial-femenino-semifinal-1900": Text(
        "Semifinales del Campeonato del Mundo Femenino (1900)", "Women's World Championship semifinals (1900)"
    ),
    "olimpiada-femenina": Text("Olimpiadas Femeninas", "Women's Olympiads"),
    "preferente": Text("Categoría Preferente", "Higher Class"),
    "copa-mundial-semifinal": Text("Semifinales de Copas Mundiales", "World Cup semifinals"),
    "copa-nacional-final": Text("Finales de Copas Nacionales", "National Cup finals"),
    "open-semifinal": Text("Semifinales de openes internacionales", "International open semifinals"),
    "mundial-femenino-semifinal-2100": Text(
        "Semifinales del Campeonato Mundial Femenino (2100)", "Women's World Championship semifinals (2100)"
    ),
    "maestro": Text("Categoría Maestro", "Master Class"),
    "copa-final": Text("Finales de Copa", "Cup finals"),
    "olimpiada": Text("Olimpiadas", "Olympiads"),
    "zonal-preliminar": Text("Preliminares de Campeonatos Zonales", "Zonal Championship preliminaries"),
    "invitacion": Text("Torneos por invitación", "Invitational tournaments"),
    "open-final": Text("Finales de openes internacionales", "International open finals"),
    "masternorm": Text("Torneos Masternorm", "Master Norm tournaments"),
    "candidatos": Text("Candidatos Nacionales", "National Candidates"),
    "mundial-semifinal": Text("Semifinales del Campeonato del Mundo", "World Championship semifinals"),
    "zonal-semifinal": Text("Semifinales de Campeonatos Zonales", "Zonal Championship semifinals"),
    "espana-final": Text("Finales del Campeonato de España", "Spanish Championship finals"),
    "mundial-tres-cuartos": Text("¾ de Final del Campeonato del Mundo", "World Championship ¾ finals"),
    "zonal-final": Text("Finales de Campeonatos Zonales", "Zonal Championship finals"),
    "mundial-final": Text("Finales del Campeonato del Mundo", "World Championship finals"),
}
VALID_CATEGORIES = Text("Categorías válidas (art. 11)", "Valid categories (art. 11)")

# Each follows the place of the cell or the line, and takes its `value`.
FAULTS = {
    "aeac.category": Text(
        "«{value}» no es una categoría del artículo 11. Elija una de la lista.",
        "“{value}” is not a category of article 11. Choose one from the list.",
    ),
    "aeac.womens_semifinal": Text(
        "el artículo 11 da dos valores a la semifinal del mundial femenino. ¿Cuál corresponde? Escriba mundial-femenino-semifinal-1900 o mundial-femenino-semifinal-2100.",
        "article 11 gives the women's world semifinal two ratings. Which is meant? Write mundial-femenino-semifinal-1900 or mundial-femenino-semifinal-2100.",
    ),
    "aeac.day": Text(
        "«{value}» no es una fecha. Escriba día/mes/año, como 15/03/2026.",
        "“{value}” is not a date. Write day/month/year, such as 15/03/2026.",
    ),
    "aeac.year": Text(
        "«{value}» no es un año. Escriba sus cuatro cifras.",
        "“{value}” is not a year. Write its four digits.",
    ),
    "aeac.yes_or_no": Text(
        "«{value}» no se entiende. Escriba sí o no.", "“{value}” is not understood. Write yes or no."
    ),
    "aeac.text": Text(
        "«{value}» no parece un nombre. Escríbalo con letras y en menos de 120 caracteres.",
        "“{value}” does not look like a name. Write it with letters, in under 120 characters.",
    ),
    "aeac.address": Text(
        "«{value}» no es una dirección de correo. Escriba una sola.",
        "“{value}” is not a mail address. Write just one.",
    ),
    "aeac.result": Text(
        "«{value}» no es un resultado. Escriba 1-0, 0-1 o tablas, o deje la celda vacía si sigue en juego. Si Excel lo cambió por una fecha, dé formato de texto a la columna.",
        "“{value}” is not a result. Write 1-0, 0-1 or draw, or leave the cell blank if it is in play. If Excel made it a date, format the column as text.",
    ),
    "aeac.colour": Text(
        "«{value}» no se entiende. Escriba el color del extranjero: blancas o negras.",
        "“{value}” is not understood. Write the foreigner's colour: white or black.",
    ),
    "aeac.round": Text(
        "«{value}» no es una ronda. Escriba su número.", "“{value}” is not a round. Write its number."
    ),
    "aeac.repeated": Text(
        "«{value}» está en más de una fila. Dé a cada torneo un nombre propio.",
        "“{value}” is in more than one row. Give each event a name of its own.",
    ),
    "aeac.ends_first": Text(
        "«{value}» termina antes de empezar. Revise sus fechas.",
        "“{value}” ends before it starts. Check its dates.",
    ),
    "aeac.name_taken": Text(
        "ya hay otro torneo llamado «{value}». Dé a este un nombre propio, por ejemplo con su año. Para corregir aquel, use /torneo con su número.",
        "another event is already called “{value}”. Give this one its own name, with its year for example. To mend that one, use /torneo with its number.",
    ),
}
IN_CELL = Text("Fila {row}, columna «{column}»: {fault}", "Row {row}, column “{column}”: {fault}")
IN_ROW = Text("Fila {row}: {fault}", "Row {row}: {fault}")
NOT_SAVED = Text("No se ha guardado nada: {fault}", "Nothing was saved: {fault}")

IMPORTED = Text(
    "{events:torneo|torneos}: {added:nuevo|nuevos}, {updated:actualizado|actualizados}, {unchanged:number} sin cambios.",
    "{events:event|events}: {added:number} new, {updated:number} updated, {unchanged:number} unchanged.",
)
AN_IMPORT = Text("importación", "import")
NOT_A_DIRECTOR = Text(
    "{address} no figura en el registro de directores, y no podrá enviar resultados hasta que un directivo lo añada con /arbitro.",
    "{address} is not in the register of directors, and cannot send results until an officer adds it with /arbitro.",
)
NO_LIST_THEN = Text(
    "No hay lista cargada del día en que empezó {names:list}, así que allí cada socio cuenta, como rival, con el Elo de la categoría. Para evitarlo, un directivo puede importar la lista de entonces antes de publicar la próxima.",
    "No list is loaded for the day on which {names:list} began, so there each member counts, as an opponent, with the category's rating. To avoid that, an officer may import the list of that time before publishing the next.",
)

SUMMARY = Text("registrar, ver o corregir un torneo", "register, see or mend an event")
USAGE = Text("nombre categoría: … inicio: …", "name category: … start: …")
HOW = Text(
    "Para registrar un torneo escriba, por ejemplo:\n/torneo Preferente 12 categoría: preferente inicio: 15/03/2026\nPuede añadir «iccf: sí» si juegan extranjeros, y «fin:» con su fecha cuando acabe.",
    "To register an event write, for example:\n/torneo Preferente 12 category: preferente start: 15/03/2026\nYou may add “iccf: yes” if foreigners play, and “end:” with its date once it is over.",
)
MISSING = Text(
    "Ese torneo no está registrado. Para registrarlo falta: {missing}.",
    "That event is not registered. Registering it still needs: {missing}.",
)
UNUSED = Text(
    "No se ha usado la línea «{line}». Los datos de un torneo son {fields:list}.",
    "The line “{line}” was not used. An event's details are {fields:list}.",
)
NOT_YOURS = Text(
    "«{name}» tiene otro director. Solo él o un directivo pueden cambiarlo.",
    "“{name}” has another director. Only they or an officer may change it.",
)
ONLY_OFFICERS_ASSIGN = Text(
    "Solo un directivo puede poner un torneo a nombre de otro director.",
    "Only an officer may put an event in another director's name.",
)
REGISTERED = Text("Torneo registrado: {name}", "Event registered: {name}")
CHANGED = Text("Torneo actualizado: {name}", "Event updated: {name}")
DETAILS = Text(
    "N.º {id} · {category}{iccf}\nInicio oficial: {start:date}{end}\nUn rival sin Elo cuenta como {rating} (art. 11).\nDirector: {director}",
    "No. {id} · {category}{iccf}\nOfficial start: {start:date}{end}\nAn unrated opponent counts as {rating} (art. 11).\nDirector: {director}",
)
ENDS = Text("\nFin: {end:date}", "\nEnd: {end:date}")
GAMES = Text("Partidas anotadas: {count:number}", "Games recorded: {count:number}")
OWN_EVENTS = Text("Sus torneos: {count:number}", "Your events: {count:number}")
EVENT_LINE = Text(
    "N.º {id}, {name}: {games:partida|partidas}; empezó el {start:date}",
    "No. {id}, {name}: {games:game|games}; began on {start:date}",
)
STATUS_SUMMARY = Text("sus torneos y cuántas partidas llevan", "your events and their games so far")
QUEUE_SUMMARY = Text("lo que espera a un directivo", "what awaits an officer")
QUEUE = Text("Pendiente: {count:number}", "Waiting: {count:number}")
LIST_DUE = Text("Publicar la lista {year}.", "Publish the {year} list.")
NO_SUCH_COMMAND = Text(
    "No existe esa orden. Las disponibles son {commands:list}.",
    "There is no such command. Those offered are {commands:list}.",
)
NO_SUCH_NUMBER = Text(
    "Ningún torneo tiene ese número. /estado muestra los suyos.",
    "No event has that number. /estado lists yours.",
)

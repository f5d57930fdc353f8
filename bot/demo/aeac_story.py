"""Last year at a fictional correspondence association, so that its list can be published on any date."""

from datetime import date

from bot.data_folder import SETTINGS_FILE
from bot.demo.people import arbiters_csv
from bot.demo.stage import Stage
from bot.desk.aeac.event_import import import_events
from bot.desk.aeac.yearly import publish
from bot.desk.imports import import_arbiters, import_players
from bot.messages.aeac import demo as texts
from bot.sheets.arbiters import read_arbiters
from bot.sheets.players import read_players

MARTA = "marta@directores.example"
PLAYERS = """id;nombre;elo;partidas
101;Ficticia Soler, Lucía;2150;64
102;Ejemplo Vidal, Andrés;1980;11
103;Supuesto Marín, Jordi;2310;120
104;Inventada Roca, Nuria;2040;35
"""
EVENTS = """torneo;categoría;inicio;correo
Preferente Ficticio 12;preferente;15/01/{year};{director}
Equipos Ficticio;maestro;01/02/{year};{director}
Open Ficticio ICCF;open-preliminar;01/02/{year};{director}
"""
GAME = """[Event "Preferente Ficticio 12"]
[Date "{year}.01.15"]
[EndDate "{end}"]
[White "{white}"]
[Black "{black}"]
[Result "{result}"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {result}

"""
RESULTS = """torneo;blancas;negras;resultado;fecha;sustituido blancas;elo negras
Preferente Ficticio 12;101;102;1-0;10/06/{year};;
Preferente Ficticio 12;102;101;tablas;02/07/{year};;
Preferente Ficticio 12;104;101;0-1;20/09/{year};;
Preferente Ficticio 12;102;Novato Ficticio, Tomás;1-0;05/10/{year};;
Equipos Ficticio;104;103;0-1;12/11/{year};102;
Open Ficticio ICCF;101;Fictional, John;1-0;01/12/{year};;2215
"""


def _pgn(year: int) -> bytes:
    lucia, andres, nuria = "Ficticia Soler, Lucía", "Ejemplo Vidal, Andrés", "Inventada Roca, Nuria"
    games = (
        (lucia, andres, "1-0", f"{year}.06.10"),
        (andres, lucia, "0-1", f"{year}.07.02"),
        (nuria, lucia, "*", "????.??.??"),
    )
    return "".join(
        GAME.format(year=year, white=white, black=black, result=result, end=end)
        for white, black, result, end in games
    ).encode()


async def tell(stage: Stage) -> None:
    year = stage.today.year - 1
    stage.keep("data", {SETTINGS_FILE: b'rulebook = "aeac"\n'})  # so that the folder can be tried afterwards

    stage.scene(texts.REGISTERS, year=year - 1)
    sheets = {
        "jugadores.csv": PLAYERS.encode(),
        "directores.csv": arbiters_csv([("Directora Ficticia, Marta", MARTA, "", "")]),
        "torneos.csv": EVENTS.format(year=year, director=MARTA).encode(),
    }
    stage.keep("registros", sheets)
    await stage.operate(
        lambda work: import_players(work, read_players(sheets["jugadores.csv"]), date(year, 1, 1))
    )
    await stage.operate(lambda work: import_arbiters(work, read_arbiters(sheets["directores.csv"])))
    await stage.operate(lambda work: import_events(work, sheets["torneos.csv"]))

    stage.scene(texts.FIRST_GAMES, year=year)
    await stage.write(MARTA, "Resultados", stage.keep("resultados", {"partidas.pgn": _pgn(year)}))
    stage.scene(texts.GROWN)
    await stage.write(
        MARTA, "Resultados", stage.keep("resultados", {"resultados.csv": RESULTS.format(year=year).encode()})
    )
    stage.scene(texts.NEWCOMER)
    await stage.write(MARTA, "/quien 1 nuevo")

    stage.scene(texts.A_PLAYER_ASKS)
    lucia, andres = stage.telegram.person(1, "Lucía"), stage.telegram.person(2, "Andrés")
    await stage.ask(lucia, "/elo ficticia soler")
    await stage.ask(lucia, "/calculo 101 preferente")
    await stage.ask(andres, "/calculo 102")

    stage.scene(texts.LIST, year=year)
    await stage.operate(lambda work: publish(work, str(year)))
    await stage.ask(andres, "/top")

"""The narration of AEAC's demo."""

from bot.messages.text import Text

REGISTERS = Text(
    "La asociación carga su lista de {year}, sus directores y sus torneos.",
    "The association loads its list of {year}, its directors and its events.",
)
FIRST_GAMES = Text(
    "1. Marta, directora de torneo, envía por correo un PGN con las primeras partidas de {year}.",
    "1. Marta, a tournament director, mails a PGN with the first games of {year}.",
)
GROWN = Text(
    "2. Envía después su hoja de cálculo: repite partidas, corrige un resultado y trae una sustitución, un rival extranjero y un jugador nuevo.",
    "2. Later she sends her spreadsheet: it repeats games, corrects a result, and has a substitution, a foreign opponent and a newcomer.",
)
NEWCOMER = Text(
    "3. Da de alta al jugador nuevo, y su partida se anota sin reenviar nada.",
    "3. She registers the newcomer, and his game is recorded with nothing sent again.",
)
A_PLAYER_ASKS = Text(
    "4. Lucía y Andrés consultan su Elo y su cálculo.",
    "4. Lucía and Andrés ask for their rating and its working.",
)
LIST = Text("5. Se publica la lista de {year}.", "5. The list of {year} is published.")

"""What players read about their ratings."""

from bot.messages.text import Text

ELO_SUMMARY = Text("el Elo de un jugador", "a player's rating")
ID_OR_NAME = Text("ID o nombre", "ID or name")
ELO_HOW = Text(
    "Escriba un ID o un nombre: /elo 1001 o /elo rojas peña.",
    "Give an ID or a name: /elo 1001 or /elo rojas peña.",
)
NOBODY = Text(
    "No hay ningún jugador que corresponda a «{query}». Pruebe con el ID o solo con los apellidos.",
    "No player matches “{query}”. Try the ID, or the surnames alone.",
)
SEVERAL = Text("Varios jugadores corresponden a «{query}»:", "Several players match “{query}”:")
RATINGS = Text(
    "{name} (ID {id})\nElo vigente: {rating}\nElo en vivo: {live}",
    "{name} (ID {id})\nRating in force: {rating}\nLive rating: {live}",
)
UNRATED = Text("sin Elo", "unrated")

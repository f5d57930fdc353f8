"""A fictional correspondence event, as a rulebook would show it."""

from datetime import date

from bot.desk.ratings import EventGame, EventRow, EventSummary, EventView

ROWS = [
    EventRow(1, "1001", "Rojas Peña, Ana", 1850, 3, 650),
    EventRow(2, "1002", 'Muñoz, José "Pepe"', None, 1, None),
    EventRow(3, None, "Ficticio, Hans", 2000, 2, None),
]
GAMES = [
    EventGame(None, 1, 2, 2, 0, day=date(2026, 3, 1), moves="e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"),
    EventGame(None, 2, 3, 1, 1, moves="Kd7 e4 Ke6", fen="4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"),
    EventGame(None, 3, 1, 1, 1),
]
POSTAL = EventView(EventSummary("copa-1", "Copa\nFicticia", "", date(2026, 1, 10), None, None), ROWS, GAMES)

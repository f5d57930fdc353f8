from bot.desk.work import Work
from storage import players
from storage.players import Player

MOST_MATCHES = 8
LONGEST_QUERY = 100


def find_players(work: Work, query: str) -> list[Player]:
    """By national ID, else by FIDE ID, else by name. The best match comes first."""
    db, query = work.db, query.strip()[:LONGEST_QUERY]
    if not any(character.isdecimal() for character in query):
        ids = work.desk.names.search(db, query, MOST_MATCHES) if query else []
        named = players.by_ids(db, ids)
        return [named[id] for id in ids if id in named]
    number = query.upper().replace(".", "").lstrip("#0")
    own = db.get(Player, query.upper()) or db.get(Player, number)
    return [players.surviving(db, player) for player in ([own] if own else players.by_numbers(db, [number]))]

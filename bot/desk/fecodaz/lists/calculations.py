"""Players' tournaments game by game, with the ratings, K and cap that each was rated with."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from bot.desk.ratings import Calculation, GameLine
from bot.desk.work import Work
from bot.messages import lists as texts
from core.fecodaz.rating import game_change
from storage import ledger
from storage.ledger import Record


def calculations(work: Work, ids: Collection[str]) -> Mapping[str, list[Calculation]]:
    """Each player's, newest first."""
    games: defaultdict[tuple[str, int], list[Record]] = defaultdict(list)
    for game in ledger.games_of(work.db, ids):
        games[game[0], game[1]].append(game)
    found: defaultdict[str, list[Calculation]] = defaultdict(list)
    for entry in sorted(
        ledger.tournaments(work.db, ids), key=lambda each: (each.end, each.number), reverse=True
    ):
        played = sorted(games[entry.player_id, entry.case_id], key=lambda game: game[2])
        rated = entry.rating, entry.k, entry.rules["cap"]
        found[entry.player_id].append(
            Calculation(
                entry.number,
                entry.name,
                entry.end,
                entry.list_name,
                [_line(work, game, *rated) for game in played],
                None if entry.rating is None else entry.change,
                _notes(work, entry),
            )
        )
    return found


def _line(work: Work, game: Record, rating: int | None, k: int, cap: int) -> GameLine:
    _, _, round, kind, halves, opponent_id, opponent, against = game
    known = (str(round), opponent_id, opponent, against, halves)
    if kind != "played":
        why = texts.FORFEIT if kind == "forfeit" else texts.MARKED_UNRATED
    elif rating is None:
        why = texts.HAD_NO_RATING
    elif against is None:
        why = texts.OPPONENT_UNRATED
    else:
        return GameLine(*known, *game_change(rating, against, halves, k, cap))
    return GameLine(*known, remark=work.say(why))


def _notes(work: Work, entry: Record) -> list[str]:
    say = work.say
    if entry.rating is not None:
        notes = [say(texts.RATED_WITH[entry.origin], rating=entry.rating, k=entry.k)]
    else:
        notes = [say(texts.PLAYED_UNRATED)]
        if entry.first_rating:
            notes.append(say(texts.TOWARD_FIRST, rating=entry.first_rating, games=entry.first_games))
    return [*notes, say(texts.COVERED)] if entry.covered else notes

"""A fictional tournament's crosstable, as the two usual pairing programs export it."""

from collections.abc import Iterator
from typing import Literal

from bot.demo.people import NAME_WIDTH, FictionalPlayer
from bot.demo.tournaments import Tournament, points

Dialect = Literal["swiss-manager", "vega"]

RESULT_CODES = {"1-0": "10", "0-1": "01", "1/2-1/2": "==", "+-": "+-", "-+": "-+"}
ABSENT = "0000 - Z"
WIDTH_BEFORE_ROUNDS = 89
COLUMN_RULER = "DDD SSSS sTTT " + "N" * NAME_WIDTH + " RRRR FFF IIIIIIIIIII BBBB/BB/BB PPPP RRRR"


def write_trf(tournament: Tournament, *, dialect: Dialect = "swiss-manager") -> bytes:
    lines = [*_header(tournament, dialect), *_player_lines(tournament, dialect)]
    return "".join(f"{line}\r\n" for line in lines).encode()


def _header(tournament: Tournament, dialect: Dialect) -> Iterator[str]:
    count = len(tournament.players)
    yield f"012 {tournament.name}"
    yield f"022 {tournament.city}"
    yield "032 COL"
    yield f"042 {tournament.start:%Y/%m/%d}"
    yield f"052 {tournament.end:%Y/%m/%d}"
    yield f"062 {count}" if dialect == "vega" else f"062 {count} ({count})"
    yield f"072 {sum(1 for player in tournament.players if player.fide_rating)}"
    yield f"092 {tournament.system}"
    yield f"102 {tournament.arbiter}"
    yield f"122 {tournament.time_control}"
    yield "132".ljust(WIDTH_BEFORE_ROUNDS) + "".join(f"  {day:%y/%m/%d}" for day in tournament.round_dates)
    if dialect == "vega":
        yield f"XXR {tournament.rounds}"
    else:
        yield f"142 {tournament.rounds}"
        yield ""
        yield from _rulers(tournament.rounds)


def _rulers(rounds: int) -> Iterator[str]:
    tens = range(1, 10 + rounds)
    yield "".join(f"{ten:10}" for ten in tens)
    yield "1234567890" * len(tens)
    yield COLUMN_RULER + "".join("  #### # #".replace("#", str(n % 10)) for n in range(1, rounds + 1))


def _player_lines(tournament: Tournament, dialect: Dialect) -> Iterator[str]:
    scores = points(tournament.games, tournament.byes, len(tournament.players))
    standing = sorted(scores, key=lambda number: -scores[number])
    places = {number: place for place, number in enumerate(standing, start=1)}
    cells, rounds = _cells(tournament), range(1, tournament.rounds + 1)
    for number, player in enumerate(tournament.players, start=1):
        results = "".join(f"  {cells.get((number, round_), ABSENT)}" for round_ in rounds)
        yield f"001 {number:4} {_person(player, dialect)} {scores[number]:4.1f} {places[number]:4}{results}"


def _cells(tournament: Tournament) -> dict[tuple[int, int], str]:
    cells = {(bye.player, bye.round): f"0000 - {bye.code}" for bye in tournament.byes}
    for game in tournament.games:
        codes = RESULT_CODES[game.result]
        cells[game.white, game.round] = f"{game.black:4} w {codes[0]}"
        cells[game.black, game.round] = f"{game.white:4} b {codes[1]}"
    return cells


def _person(player: FictionalPlayer, dialect: Dialect) -> str:
    sex = player.sex.lower().replace("f", "w") if dialect == "vega" else player.sex.lower()
    # Beside a FIDE ID, a national rating would pass for a FIDE one.
    rating = player.fide_rating or (None if player.fide_id else player.rating)
    birth = f"{player.birth:%Y/%m/%d}" if player.birth else ""
    return (
        f"{sex:1}{player.title or '':>3} {_padded_name(player.name, dialect)} {rating or '':>4} "
        f"{player.federation:3} {player.fide_id or player.id or '0':>11} {birth:10}"
    )


def _padded_name(name: str, dialect: Dialect) -> str:
    if dialect == "vega":  # it counts bytes, not characters
        cut = name.encode()[:NAME_WIDTH].decode(errors="ignore")
        return cut.encode().ljust(NAME_WIDTH).decode()
    return name.replace(", ", ",")[:NAME_WIDTH].ljust(NAME_WIDTH)

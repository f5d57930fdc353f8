"""Time controls, coded or as arbiters type them. A misread rejects a tournament, so doubt gives None."""

import re
import unicodedata
from dataclasses import dataclass, replace

MOVES_COUNTED = 60
LONGEST_TEXT = 300
MOST_MINUTES = 300  # a bare number above this is seconds
MOST_INCREMENT = 60
USUAL_PERIOD_MOVES = range(10, 61)


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Each player's minutes for 60 moves, and the seconds added a move: None when none is mentioned."""

    minutes: int
    increment: int | None = None
    increment_from_start: bool = False


@dataclass(frozen=True, slots=True)
class _Period:
    seconds: int
    moves: int | None = None
    increment: int | None = None


ONLINE_BLITZ = _Period(180, increment=2)
CODED_PERIOD = re.compile(r"(?:([0-9]{1,3})/)?([0-9]{1,5})(?: ?\+ ?([0-9]{1,3}))?")
UNEQUAL_CLOCKS = re.compile(r"W([0-9/+:]+)-B([0-9/+:]+)")

NUMBER = r"(?<![\d.,])(\d+(?:[.,]\d+)?)"
HOURS = r"(?:horas?|hours?|hrs?|hs?)(?![a-z])"
MINUTES = r"(?:(?:minutos?|minutes?|mins?|mn|m)(?![a-z])|')"
SECONDS = r'(?:(?:segundos?|seconds?|segs?|secs?|sgs?|s)(?![a-z])|")'
MOVES = r"(?:jugadas?|movimientos?|movidas?|lances?|moves?|movs?|jug|mm)(?![a-z])"
BONUS = r"(?:incremento|increment|incr?|adicion|bonus|bonificacion)"
NUMBER_WORDS = {"una": 1, "un": 1, "one": 1, "an": 1, "dos": 2, "two": 2, "tres": 3, "three": 3}
NO_UNIT = rf"(?!\d| ?(?:{HOURS}|{MOVES}|{MINUTES}|{SECONDS}))"

# Each rewrites one way of speaking, so that what is left is numbers with their units.
REWRITES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"''|[”“]", '"'),
        (rf"(?:(?<![\d.,])1 ?|\b){HOURS} (?:y media|and a half)", "90 min"),
        (r"\bmedia hora|\bhalf 1 hour", "30 min"),
        (rf"(?<![\d:])([0-3]):([0-5]\d)(?::00)?(?![\d:/])(?: ?{HOURS})?", r"\1 h \2 min"),  # 1:30
        (rf"(\d)h([0-5]\d){NO_UNIT}", r"\1 h \2 min"),  # 1h30
        (rf"\b(?:g|sd|game) ?(?:/|in)? ?(\d+){NO_UNIT}", r"\1 min"),  # G/90
        (rf"{BONUS}(?: de| of|:)? ?(\d+){NO_UNIT}", r" + \1 s"),  # inc 30
        (rf"(?<!\d)(\d+) (?:de )?{BONUS}(?! ?(?:de|of|:)? ?\d)", r"\1 s"),  # 30 de incremento
        (rf"({MINUTES}|{HOURS}) ?[x/] ?(40|\d\d(?=\D+\d)){NO_UNIT}", r"\1 \2 moves"),  # 100'x40
        (rf"(?<![\d.,])([6-9]\d|1\d\d) ?/ ?40{NO_UNIT}", r"\1 min 40 moves"),  # 90/40
        (rf"(?<![\d.,])([1-5]\d) ?/ ?([6-9]\d|1\d\d|\d(?= ?{HOURS}))(?!\d)", r"\1 moves \2"),  # 40/120
    )
)
FROM_MOVE = re.compile(
    r"(?:desde|a partir de|from|starting (?:at|on|with))(?: la| el|l| the)? ?"
    rf"(?:{MOVES} (?:no\.? ?|n[o°] ?|numero |#)?(\d+)|(\d+)[a-z.°]{{0,3}}(?: {MOVES})?)"
)
QUANTITY = re.compile(rf"{NUMBER} ?(?:({HOURS})|({MOVES})|({MINUTES})|({SECONDS}))?")
NO_INCREMENT = re.compile(rf"\b(?:sin|no|without) {BONUS}")
NOT_UNDERSTOOD = re.compile(
    r"\b(?:dias?|days?|rondas?|rounds?|blancas|white|ambos|both|total|o|or)\b|delay|retardo|demora"
)


def read_coded_time_control(text: str) -> TimeControl | None:
    """TRF's record 222 or PGN's tag, which count in seconds. People type `90+30` there too."""
    code = text.strip()
    if unequal := UNEQUAL_CLOCKS.fullmatch(code):
        clocks = [clock for side in unequal.groups() if (clock := _in_seconds(side))]
        return min(clocks, key=lambda clock: clock.minutes) if len(clocks) == 2 else None
    periods = _coded_periods(code)
    if periods and (periods[0].seconds >= ONLINE_BLITZ.seconds or _is_bullet(periods[0])):
        return _in_seconds(code)
    return read_time_control(text)


def read_time_control(text: str) -> TimeControl | None:
    """Free text in Spanish or English. Every number in it must find its place."""
    if len(text) > LONGEST_TEXT:
        return None
    coded = _coded_periods(text)
    if coded and (coded[0].seconds >= MOST_MINUTES or coded[0] == ONLINE_BLITZ):
        return None if coded[0].seconds % 60 else _total(coded)
    plain = _plain(text)
    if NOT_UNDERSTOOD.search(plain):
        return None
    first_moves = [int(found[1] or found[2]) for found in FROM_MOVE.finditer(plain)]
    plain = FROM_MOVE.sub(" ", plain)
    for pattern, replacement in REWRITES:
        plain = pattern.sub(replacement, plain)
    periods = _periods(_quantities(plain))
    if not periods:
        return None
    control = _total(_spread_increment(periods), first_moves[0] if first_moves else 1)
    if control and control.increment is None and NO_INCREMENT.search(plain):
        return replace(control, increment=0)
    return control


def _is_bullet(period: _Period) -> bool:
    """`60+1` is a minute online, while `60+15` is an hour in a club."""
    return period.moves is None and period.increment in (1, 2) and period.seconds in (60, 120)


def _coded_periods(code: str) -> list[_Period]:
    periods = []
    for part in code.split(":"):
        if not (found := CODED_PERIOD.fullmatch(part.strip())):
            return []
        moves, seconds, increment = found.groups()
        periods.append(
            _Period(int(seconds), int(moves) if moves else None, int(increment) if increment else None)
        )
    return periods


def _in_seconds(code: str) -> TimeControl | None:
    return _total(_coded_periods(code))


def _plain(text: str) -> str:
    marked = re.sub("[’‘´`′]", "'", text.lower().replace("″", '"').replace("½", ".5"))
    plain = " ".join(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", marked)).split())
    words = "|".join(NUMBER_WORDS)
    return re.sub(
        rf"\b({words})(?= {HOURS})", lambda found: str(NUMBER_WORDS[found[1]]), plain.replace(" .5", ".5")
    )


def _quantities(plain: str) -> list[tuple[str, int]]:
    """Each number as ("time", seconds), ("moves", count) or ("bonus", seconds). Empty when one is unclear."""
    found = list(QUANTITY.finditer(plain))
    quantities: list[tuple[str, int]] = []
    for index, match in enumerate(found):
        amount = float(match[1].replace(",", "."))
        before = found[index - 1] if index else None
        gap = plain[before.end() : match.start()].strip() if before else ""
        kind = _kind(match, quantities, gap, is_last=index == len(found) - 1)
        if kind is None or amount > 99_999 or (amount % 1 and not (match[2] and amount % 0.25 == 0)):
            return []
        if before and before[2] and match[4] and gap in ("", "y", "and", "con", "."):
            quantities[-1] = ("time", quantities[-1][1] + int(amount * 60))
        else:
            scale = 3600 if match[2] else 60 if kind == "time" and not match[5] else 1
            quantities.append((kind, int(amount * scale)))
    return quantities


def _kind(match: re.Match[str], earlier: list[tuple[str, int]], gap: str, *, is_last: bool) -> str | None:
    kinds = [kind for kind, _ in earlier]
    amount = float(match[1].replace(",", "."))
    if match[3]:
        return "moves"
    if match[2] or match[4]:
        return "time"
    if match[5]:
        return "time" if amount >= MOST_MINUTES else "bonus"
    if "time" not in kinds:
        may_be_hours = amount < 3
        is_among_words = is_last and not earlier and match.string.strip(" .") != match[1]  # Sub 12
        return None if may_be_hours or is_among_words else "time"
    if gap == "+" and kinds[-1] != "bonus" and (is_last or kinds[-1] == "time"):
        # After 40/90, "+30" may as well be the second period.
        return "bonus" if kinds.count("time") > kinds.count("moves") or not is_last else None
    return "time" if kinds.count("moves") >= kinds.count("time") else None


def _periods(quantities: list[tuple[str, int]]) -> list[_Period]:
    """Pairs each time with its moves, which may come before or after it."""
    times = [amount for kind, amount in quantities if kind == "time"]
    moves = [amount for kind, amount in quantities if kind == "moves"]
    if (
        not times
        or len(times) - len(moves) not in (0, 1)
        or any(count not in USUAL_PERIOD_MOVES for count in moves)
    ):
        return []
    periods: list[_Period] = []
    for kind, amount in quantities:
        if kind == "time":
            periods.append(_Period(amount, moves[len(periods)] if len(periods) < len(moves) else None))
        elif kind == "bonus":
            if not periods or periods[-1].increment is not None:
                return []
            periods[-1] = replace(periods[-1], increment=amount)
    return periods


def _spread_increment(periods: list[_Period]) -> list[_Period]:
    """An increment that is stated once is meant for the whole game."""
    stated = [period.increment for period in periods if period.increment is not None]
    return [replace(period, increment=stated[0]) for period in periods] if len(stated) == 1 else periods


def _total(periods: list[_Period], first_move: int = 1) -> TimeControl | None:
    if not periods or any(not period.moves for period in periods[:-1]):
        return None
    if any(
        not 0 < period.seconds <= MOST_MINUTES * 60 or (period.increment or 0) > MOST_INCREMENT
        for period in periods
    ):
        return None
    seconds = played = 0
    for period in periods:
        if played >= MOVES_COUNTED:
            break
        last = MOVES_COUNTED if period is periods[-1] else min(played + (period.moves or 0), MOVES_COUNTED)
        seconds += period.seconds + (period.increment or 0) * max(0, last - max(played, first_move - 1))
        played = last
    increments = [period.increment for period in periods if period.increment is not None]
    from_start = bool(periods[0].increment) and first_move <= 1
    return TimeControl(seconds // 60, max(increments, default=None), from_start)

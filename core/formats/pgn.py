"""A PGN: each game with its defects, and the text that belongs to no game."""

import re
from functools import lru_cache
from itertools import pairwise

from core.formats.dates import read_date
from core.formats.defects import Defect, DefectCode, defect
from core.formats.games import Game, Pgn
from core.formats.pgn_text import RESULT, USUAL_TAGS, Section, Stretch, sections, stretches
from core.formats.time_control import read_coded_time_control

FIRST_MOVE = r"(?<![\w.])1 ?\.\s{0,9}(?:[a-h][34]|[NC♘][acfh]3|[a-h]2-?[a-h][34])\b"
UNTAGGED_GAME = re.compile(FIRST_MOVE)
SIGN_OF_PGN = re.compile(rf"""\[[ \t]*{USUAL_TAGS}[ \t]*["“']|\A\s*{FIRST_MOVE}""")
ROUND = re.compile(r"\D{0,12}?([0-9]{1,4})(?:[-.,/]([0-9]{1,4}))?(?:\D.*)?")
END_DATE_TAGS = (
    "enddate",
    "dateend",
    "finishdate",
    "terminationdate",
    "resultdate",
    "fechafin",
    "fechafinal",
)
ELO = re.compile(r"[1-9][0-9]{2,3}")

# The games of a file share a few dates and time controls.
_date = lru_cache(maxsize=256)(read_date)
_time_control = lru_cache(maxsize=256)(read_coded_time_control)


def looks_like_pgn(text: str) -> bool:
    return bool(SIGN_OF_PGN.search(text))


def cut_pgn(text: str, parts: int) -> list[tuple[int, str]]:
    """At most `parts` pieces of about equal size, cut between games, each with its first line's number."""
    cuts = [(1, 0)]
    for index, section in enumerate(sections(text, 1)):
        if len(cuts) >= parts:
            break
        if index > 1 and section.start >= len(text) * len(cuts) / parts:
            cuts.append((section.line, section.start))
    return [(line, text[start:end]) for (line, start), (_, end) in pairwise([*cuts, (0, len(text))])]


def read_pgn(text: str, first_line: int = 1) -> Pgn:
    games: list[Game] = []
    defects: list[Defect] = []
    for section in sections(text, first_line):
        rest = stretches(section.body, section.body_line)
        if section.tags:
            games.append(_game(section, next(rest)))
        for stretch in rest:
            _read_untagged(stretch, games, defects)
    if not games:
        defects = [defect(DefectCode.PGN_NO_GAMES, first_line)]
    return Pgn(tuple(games), tuple(defects))


def _read_untagged(stretch: Stretch, games: list[Game], defects: list[Defect]) -> None:
    """Text after a result, or before any tag: a game with no tags, prose, or both."""
    moves = UNTAGGED_GAME.search(stretch.text)
    prose = stretch.text[: moves.start()] if moves else stretch.text
    if word := re.search(r"[\w\[].*", prose):
        defects.append(defect(DefectCode.PGN_STRAY_TEXT, stretch.line_at(word.start()), found=word[0]))
    if moves:
        line = stretch.line_at(moves.start())
        own_defects = tuple(found for found in stretch.defects if found.line >= line)
        movetext = Stretch(stretch.text[moves.start() :], line, stretch.result, own_defects)
        games.append(_game(Section(0, line), movetext))
    elif stretch.result is None and not word:
        defects += (defect(DefectCode.PGN_STRAY_TEXT, found.line, found="…") for found in stretch.defects[:1])


def _game(section: Section, stretch: Stretch) -> Game:
    tags = {name: value for name, value in section.tags.items() if value.strip("?-. ")}
    defects = list(section.defects)
    round, board = _round_and_board(tags, section.line, defects)
    day = _date(written := tags.get("date", ""))
    if day is None and "?" not in written and written.strip("0./-"):
        defects.append(defect(DefectCode.PGN_DATE, section.line, found=written))
    moves, faults = _moves(stretch, tags)
    return Game(
        line=section.line,
        event=tags.get("event", ""),
        round=round,
        board=board,
        date=day,
        white=tags.get("white", ""),
        black=tags.get("black", ""),
        white_halves=_result(tags.get("result", ""), stretch, defects),
        time_control=_time_control(tags.get("timecontrol", "")),
        plies=0 if faults else len(moves),
        legal=not faults,
        moves="" if faults else " ".join(moves),
        defects=(*defects, *faults),
        fen=tags.get("fen", ""),
        finished=next((_date(tags[name]) for name in END_DATE_TAGS if name in tags), None),
        white_elo=_elo(tags.get("whiteelo", "")),
        black_elo=_elo(tags.get("blackelo", "")),
    )


def _elo(tag: str) -> int | None:
    return int(tag) if ELO.fullmatch(tag) else None


def _moves(stretch: Stretch, tags: dict[str, str]) -> tuple[list[str], list[Defect]]:
    from core.formats.pgn_moves import play_main_line  # imports python-chess

    if stretch.text.strip() == tags.get("result"):  # a forfeit, such as 0-0 or +/-
        return [], list(stretch.defects)
    main_line = play_main_line(stretch, tags.get("fen", ""))
    faults = [main_line.defect, *stretch.defects] if main_line.defect else list(stretch.defects)
    if stretch.result is None and not stretch.defects and not main_line.is_mate:
        faults.append(defect(DefectCode.PGN_CUT_OFF, stretch.line_at(len(stretch.text.rstrip()))))
    return main_line.moves, faults


def _round_and_board(tags: dict[str, str], line: int, defects: list[Defect]) -> tuple[int | None, int | None]:
    found = ROUND.fullmatch(tags.get("round", ""))
    if "round" in tags and not found:
        defects.append(defect(DefectCode.PGN_ROUND, line, found=tags["round"]))
    round, board = (int(number or 0) for number in found.groups()) if found else (0, 0)
    if not board and (tagged := ROUND.fullmatch(tags.get("board", ""))):
        board = int(tagged[1])
    return round or None, board or None


def _result(tag: str, stretch: Stretch, defects: list[Defect]) -> int | None:
    """White's half points by the tag, else by the mark after the moves."""
    tagged, marked = _halves(tag), _halves(stretch.result or "")
    if tagged is not None and marked is not None and tagged != marked:
        line = stretch.line_at(len(stretch.text))
        defects.append(defect(DefectCode.PGN_RESULT_MISMATCH, line, tag=tag, found=stretch.result or ""))
    return marked if tagged is None else tagged


def _halves(result: str) -> int | None:
    if result == "*" or not re.fullmatch(RESULT, result):
        return None
    return {"0": 2, "1": 0}.get(result[-1], 1)

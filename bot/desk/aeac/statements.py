"""What a PGN or a results sheet says of each game, before anything is looked up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from sqlmodel import col, select

from bot.desk.aeac.sheets import RESULTS_SHEET, defect_line
from bot.desk.pieces import reading_of
from bot.desk.work import Work
from bot.files.document import Kind, Problem, Reading
from bot.messages.aeac import results as texts
from bot.messages.defects import DEFECTS
from bot.messages.files import PROBLEMS
from bot.messages.imports import IGNORED
from bot.messages.text import Voice
from bot.sheets.players import RATINGS, normal_id
from bot.sheets.table import Row, Table, read_table
from core.aeac.games import Details
from core.formats.defects import Defect, DefectCode
from core.formats.games import Game
from core.name_parts import plain_words
from storage import blobs
from storage.inbox import Piece

MOST_GAMES = 20_000


@dataclass(frozen=True, slots=True)
class Sent:
    name: str
    data: bytes
    reading: Reading


@dataclass(frozen=True, slots=True)
class Who:
    white: bool
    replaced: bool
    typed: str  # an ID, a name or both
    foreign: bool = False
    rating: int | None = None

    @property
    def spelling(self) -> str:
        return spelling_of(self.typed)


@dataclass(frozen=True, slots=True)
class Statement:
    file: str
    place: str
    event: str
    people: tuple[Who, ...]  # White, Black, then anyone replaced
    white_halves: int | None
    finished: date | None
    round: int | None
    board: int | None
    began: date | None = None
    moves: str = ""
    fen: str = ""
    bad_moves: str = ""
    fault: str = ""  # why it cannot be believed

    @property
    def details(self) -> Details:
        return Details(self.round, self.board, self.finished, moves=self.moves)

    @property
    def label(self) -> str:
        return f"{self.people[0].typed[:60] or '?'} – {self.people[1].typed[:60] or '?'} ({self.place})"


@dataclass
class Statements:
    games: list[Statement] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # files and rows
    notes: list[str] = field(default_factory=list)


@lru_cache(maxsize=4096)
def spelling_of(typed: str) -> str:
    """A hash of a name or an ID, whatever its accents and punctuation. It outlives an erased name."""
    return blobs.digest(" ".join(plain_words(normal_id(typed) or typed)).encode())


def _said(say: Voice, defect: Defect) -> str:
    return say(DEFECTS[defect.code], line=defect.line, **defect.facts)


def _from_pgn(say: Voice, prefix: str, game: Game) -> Statement:
    sides = ((True, game.white, game.white_elo), (False, game.black, game.black_elo))
    mismatch = [each for each in game.defects if each.code is DefectCode.PGN_RESULT_MISMATCH]
    return Statement(
        prefix,
        prefix + say(texts.LINE, line=game.line),
        game.event,
        tuple(Who(white, False, name, rating=elo if elo in RATINGS else None) for white, name, elo in sides),
        game.white_halves,
        game.finished,
        game.round,
        game.board,
        game.date,
        game.moves,
        game.fen,
        "" if game.legal else _said(say, game.defects[-1]),
        _said(say, mismatch[0]) if mismatch else "",
    )


def _from_row(say: Voice, prefix: str, row: Row) -> Statement:
    cells, foreign = row.values, row.values["foreign"] or ()
    keys = {
        "white": (True, False),
        "black": (False, False),
        "white_replaced": (True, True),
        "black_replaced": (False, True),
    }
    people = tuple(
        Who(white, replaced, cells[key], white in foreign, cells[f"{key}_elo"])
        for key, (white, replaced) in keys.items()
        if cells[key]
    )
    place = prefix + say(texts.ROW, row=row.row)
    round, board = cells["round"] or (None, None)
    return Statement(prefix, place, cells["event"], people, cells["result"], cells["finished"], round, board)


def results_table(data: bytes, reading: Reading) -> Table | None:
    """None unless most of the required headings are there."""
    if reading.kind in (Kind.pgn, Kind.trf, Kind.unreadable):
        return None
    table = read_table(data, RESULTS_SHEET)
    codes = [defect.code for defect in table.defects]
    required = sum(column.required for column in RESULTS_SHEET)
    return None if "file.unreadable" in codes or 2 * codes.count("column.missing") > required else table


def _why_unread(work: Work, file: Sent) -> str:
    problem = file.reading.problem
    if file.reading.kind is Kind.unreadable and problem and problem is not Problem.unknown:
        return work.say(PROBLEMS[problem], name=file.name, address=work.settings.mail.address)
    return work.say(texts.NOT_RESULTS, name=file.name)


def _games_in(work: Work, file: Sent, prefix: str, found: Statements) -> Iterator[Statement]:
    say = work.say
    if pgn := file.reading.pgn:
        (found.notes if pgn.games else found.unread).extend(prefix + _said(say, each) for each in pgn.defects)
        yield from (_from_pgn(say, prefix, game) for game in pgn.games)
    elif table := results_table(file.data, file.reading):
        for defect in table.defects:
            (found.unread if defect.blocking else found.notes).append(prefix + defect_line(say, defect))
        if table.ignored:
            found.notes.append(prefix + say(IGNORED, headings=table.ignored))
        # Two columns for one thing leave every row in doubt.
        if not any(each.blocking and each.code.startswith("column.") for each in table.defects):
            yield from (_from_row(say, prefix, row) for row in table.rows)
    else:
        found.unread.append(_why_unread(work, file))


def files_of(work: Work, message_id: int) -> list[Sent]:
    pieces = work.db.exec(select(Piece).where(Piece.message_id == message_id).order_by(col(Piece.id))).all()
    return [Sent(each.name, blobs.load(work.db, each.sha256), reading_of(work, each)) for each in pieces]


def read_statements(work: Work, files: Iterable[Sent]) -> Statements:
    found, distinct = Statements(), list({file.data: file for file in files}.values())
    for file in distinct:
        games = list(_games_in(work, file, f"{file.name}, " if len(distinct) > 1 else "", found))
        if len(found.games) + len(games) > MOST_GAMES:
            found.unread.append(work.say(texts.TOO_MANY, name=file.name, limit=MOST_GAMES))
        else:
            found.games += games
    return found

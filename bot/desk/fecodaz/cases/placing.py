"""Which case each file of a message belongs to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from sqlmodel import col

from bot.desk.fecodaz.cases.assessment import same_tournament_as
from bot.desk.fecodaz.cases.dossier import crosstable_of, dossier_of, stands_in_for_a_crosstable
from bot.desk.fecodaz.cases.revision import outcome_of
from bot.desk.pieces import reading_of
from bot.desk.requests import Asker
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Kind
from core.fecodaz.findings import Code, Verdict
from core.fecodaz.game_matching import Pairings
from core.fecodaz.same_tournament import dates_overlap, same_tournament
from core.formats.crosstable import Crosstable
from core.formats.games import Pgn
from storage import cases
from storage.cases import Case
from storage.inbox import Message, Piece

CASE_NUMBER = re.compile(r"(?<![\d-])(20\d\d-\d{4,5})(?![\d-])")
STILL_OPEN = timedelta(days=120)  # past any cut-off
ONE_SITTING = timedelta(hours=1)
RECENT_CASES = 30
WANTS_RECEIPT = (
    Code.RECEIPT_MISSING,
    Code.RECEIPT_SHORT,
    Code.FINE_RECEIPT_MISSING,
    Code.FINE_SHORT,
    Code.FINE_WAGE_UNKNOWN,
)


@dataclass
class Placement:
    case: Case
    pieces: list[Piece] = field(default_factory=list)


def may_change(asker: Asker, case: Case) -> bool:
    return asker.is_officer or asker.address == case.owner


def cases_named(work: Work, message: Message, text: str) -> list[Case]:
    """By a number that was typed, else by the thread, else by the chat message that was answered."""

    def numbered(words: str) -> list[Case]:
        numbers = CASE_NUMBER.findall(words)[:RECENT_CASES]
        return list(cases.where(work.db, col(Case.number).in_(numbers))) if numbers else []

    return (
        numbered(text)
        or list(cases.in_thread(work.db, message.parents))
        or numbered(" ".join(message.parents))
    )


def is_pgn_of(pgn: Pgn, table: Crosstable | None) -> bool:
    """A few shared pairings are chance, among players who meet every month."""
    shared = Pairings(table).count_in(pgn) if table else 0
    return bool(table and shared and 3 * shared >= min(len(pgn.games), table.played_games))


def is_stand_in(piece: Piece) -> bool:
    return stands_in_for_a_crosstable(piece.name, piece.kind)


class Placer:
    """With `fresh`, the sender has said that this is a new report, so loose files join no earlier case."""

    def __init__(self, work: Work, submission: Submission, fresh: bool) -> None:
        self._work, self._message, self._asker, self._fresh = (
            work,
            submission.message,
            submission.asker,
            fresh,
        )
        self._typed_a_number = bool(CASE_NUMBER.search(submission.message.text))
        self.named = [
            each
            for each in cases_named(work, self._message, submission.text)
            if may_change(self._asker, each)
        ]

    @cached_property
    def _own(self) -> Sequence[Case]:
        recent = (
            Case.owner == self._message.sender,
            Case.changed_at > self._work.now - STILL_OPEN,
            ~col(Case.voided),
        )
        return cases.newest(self._work.db, RECENT_CASES, *recent)

    @property
    def _in_hand(self) -> list[Case]:
        """The case whose files this chat is in the middle of sending."""
        return [case for case in self._own if case.unanswered_since and self._message.chat][:1]

    def place(self, pieces: Sequence[Piece]) -> list[Placement]:
        """Empty when the pieces have no case yet, or could be of several."""
        placements = self._by_crosstable([piece for piece in pieces if piece.kind == Kind.trf])
        rest = [piece for piece in pieces if piece.kind != Kind.trf]
        if not placements:
            placements = [Placement(case) for case in self._without_crosstable(rest)]
        for piece in rest:
            pgn = reading_of(self._work, piece).pgn if len(placements) > 1 else None
            its_own = [each for each in placements if pgn and is_pgn_of(pgn, self._table_of(each))]
            for placement in its_own or placements:
                placement.pieces.append(piece)
        return placements

    def _table_of(self, placement: Placement) -> Crosstable | None:
        brought = placement.pieces and reading_of(self._work, placement.pieces[0]).crosstable
        return brought or crosstable_of(self._work, placement.case)

    def _by_crosstable(self, pieces: Sequence[Piece]) -> list[Placement]:
        placements: list[Placement] = []
        for piece in pieces:
            table = reading_of(self._work, piece).crosstable
            assert table is not None
            again = (
                each for each in placements if (held := self._table_of(each)) and same_tournament(held, table)
            )
            if (placement := next(again, None)) is None:
                placement = Placement(self._case_of(table, [each.case for each in placements]))
                placements.append(placement)
            placement.pieces.append(piece)
        return placements

    def _case_of(self, table: Crosstable, taken: Sequence[Case]) -> Case:
        # Marks find a respelled copy only by its last day, and only if its surnames read the same.
        alike = [
            case
            for case in self._own
            if (case.name == table.name if case.end == table.end else case.start == table.start)
        ]
        same = same_tournament_as(self._work, table, also=[*self.named, *alike])
        mine = [case for case in same if may_change(self._asker, case)]
        if mine:
            return min(mine, key=lambda case: (case.owner != self._message.sender, case.voided, case.id))
        if not table.pairings and self.named:
            return self.named[0]
        awaited = (
            case
            for case in (*self.named, *reversed(self._own))
            if case not in taken and self._awaits(case, table)
        )
        if case := next(awaited, None):
            return case
        spare = self._spare_stand_in(table)
        case = self._open()
        if spare:
            cases.attach(self._work.db, case, *spare)
        return case

    def _spare_stand_in(self, table: Crosstable) -> tuple[Message, list[Piece]] | None:
        """An unreadable crosstable that another case took in passing, such as a festival's second category.

        It dates this tournament, and brings the receipts and games that came with it.
        """
        work, db = self._work, self._work.db
        with_others = cases.with_other_pieces(db, self._own, (Kind.trf, Kind.pgn, Kind.receipt))
        for case in (each for each in reversed(self._own) if each.id in with_others):
            pieces = cases.pieces_of(db, case.id)
            tables = [each for each in pieces if each.kind == Kind.trf or is_stand_in(each)]
            festival = (
                not case.start
                or not case.end
                or dates_overlap(table, Crosstable(start=case.start, end=case.end))
            )
            for piece in filter(is_stand_in, tables[1:]):
                if cases.count_holding(db, piece) > 1:
                    continue
                message = db.get_one(Message, piece.message_id)
                together = is_stand_in(tables[0]) and tables[0].message_id == message.id
                newer = table.end is not None and table.end > work.day_of(case.sent_at)
                if (
                    (festival or together or newer)
                    and table.end
                    and table.end <= work.day_of(message.sent_at)
                ):
                    beside = [
                        each for each in pieces if each.message_id == message.id and self._serves(each, table)
                    ]
                    return message, [piece, *beside]
        return None

    def _serves(self, piece: Piece, table: Crosstable) -> bool:
        pgn = reading_of(self._work, piece).pgn
        return is_pgn_of(pgn, table) if pgn else piece.kind == Kind.receipt

    def _awaits(self, case: Case, table: Crosstable) -> bool:
        """Whether the case was opened by a crosstable that could not be read, and this may be that one."""
        if case.verdict != Verdict.INCOMPLETE or (
            (held := crosstable_of(self._work, case)) and held.pairings
        ):
            return False
        if case in self.named:
            return True
        games = dossier_of(self._work, case).pgn_files
        over = (
            table.end is None or table.other_dates is not None or table.end <= self._work.day_of(case.sent_at)
        )
        return over and (not games or not table.pairings or any(is_pgn_of(file.pgn, table) for file in games))

    def _open(self) -> Case:
        work, sent = self._work, self._message.sent_at
        return cases.open_case(work.db, self._message.sender, work.day_of(sent).year, sent, work.now)

    def _without_crosstable(self, pieces: Sequence[Piece]) -> list[Case]:
        pgns = [pgn for piece in pieces if (pgn := reading_of(self._work, piece).pgn)]
        for candidates in (self.named, self._own) if pgns else ():
            tables = [(case, crosstable_of(self._work, case)) for case in candidates]
            if played := [case for case, table in tables if any(is_pgn_of(pgn, table) for pgn in pgns)]:
                return played
        if pgns and not self._typed_a_number:
            # People answer an old mail to report a new tournament, whose games are not that case's.
            self.named = [case for case in self.named if self._lacks_games(case)]
        if self.named:
            return self.waiting_for(pieces, self.named) or self.named
        if self._in_hand:
            return self._in_hand
        if any(map(is_stand_in, pieces)):
            return [next(iter(self._holding(pieces) or self._overtaken()), None) or self._open()]
        if self._fresh:
            return []
        waiting = self.waiting_for(pieces)
        return waiting if len(waiting) == 1 else [] if waiting else self._holding(pieces)[:1]

    def _lacks_games(self, case: Case) -> bool:
        return not case.players or outcome_of(self._work, case).has(Code.PGN_MISSING, Code.PGN_ROUND_SHORT)

    def _overtaken(self) -> list[Case]:
        """The cases whose TRF was sent after this message, but read before it."""
        sent = self._message.sent_at
        return [
            each
            for each in self._own
            if each.end and each.end <= self._work.day_of(sent) and sent < each.sent_at
        ]

    def _holding(self, pieces: Sequence[Piece]) -> list[Case]:
        """The sender's cases that have one of these very files."""
        hashes = {piece.sha256 for piece in pieces if piece.kind != Kind.unreadable}
        return [
            case
            for case in self._own
            if hashes & {each.sha256 for each in cases.pieces_of(self._work.db, case.id)}
        ]

    def waiting_for(self, pieces: Sequence[Piece], among: Sequence[Case] = ()) -> list[Case]:
        """The cases that lack what a message with no crosstable brings."""
        undecided = [
            case for case in among or self._own if case.verdict in (Verdict.INCOMPLETE, Verdict.REVIEW)
        ]
        kinds = {piece.kind for piece in pieces}
        if Kind.pgn in kinds:
            return [case for case in undecided if not case.players]
        if Kind.receipt in kinds:
            return [case for case in undecided if outcome_of(self._work, case).has(*WANTS_RECEIPT)]
        just_answered = [
            case for case in self._own if self._work.now - case.changed_at < ONE_SITTING and not pieces
        ]
        return [case for case in undecided if case.verdict == Verdict.INCOMPLETE] or just_answered

"""A case is what its messages say, in the order in which they were sent, and what officers decided."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from bot.desk.pieces import deposit_of, reading_of
from bot.desk.subjects import bare_subject
from bot.desk.work import Work
from bot.files.document import Kind, Reading
from core.fecodaz.calendar import bogota_day
from core.fecodaz.declarations import Declarations, read_declarations
from core.fecodaz.game_matching import PgnFile
from core.fecodaz.report import Sender, Unusable, last_day_of
from core.fecodaz.same_tournament import rows_in
from core.formats.crosstable import Crosstable
from storage import cases
from storage.cases import Case, Decision
from storage.inbox import Piece


class Ruling(StrEnum):
    """The kinds of decision. All but the last are an officer's."""

    ACCEPT = auto()
    REJECT = auto()
    OVERRULE = auto()
    REDATE = auto()
    LAST_DAY = "last-day"
    WAIVE = auto()
    PICK = auto()
    PAID = auto()
    VOID = auto()
    LAPSE = auto()  # still incomplete at the cut-off


def stands_in_for_a_crosstable(name: str, kind: str) -> bool:
    """One in another form, or a TRF so damaged that only its name tells."""
    return kind == Kind.crosstable_other or (kind == Kind.unreadable and name.lower().endswith(".trf"))


@dataclass(frozen=True)
class CaseFile:
    name: str
    sha256: str
    reading: Reading

    @property
    def is_crosstable(self) -> bool:
        """In any form."""
        return self.reading.kind is Kind.trf or stands_in_for_a_crosstable(self.name, self.reading.kind)


@dataclass(frozen=True)
class Part:
    """What one message brought."""

    sent_at: datetime
    files: Sequence[CaseFile]
    text: str = ""
    links: Sequence[str] = ()
    claimed_at: datetime | None = None
    crowded: bool = False

    @property
    def trf(self) -> CaseFile | None:
        return next((file for file in reversed(self.files) if file.reading.crosstable), None)

    @property
    def crosstable(self) -> Crosstable | None:
        return self.trf.reading.crosstable if self.trf else None


@dataclass(frozen=True)
class Dossier:
    parts: Sequence[Part]
    sender: Sender | None = None
    case: Case | None = None
    decisions: Sequence[Decision] = ()

    @cached_property
    def trf(self) -> CaseFile | None:
        return next((part.trf for part in reversed(self.parts) if part.trf), None)

    @property
    def crosstable(self) -> Crosstable | None:
        return self.trf.reading.crosstable if self.trf else None

    @property
    def pgn_files(self) -> list[PgnFile]:
        return [
            PgnFile(file.name, file.reading.pgn, batch)
            for batch, part in enumerate(self.parts)
            for file in {each.sha256: each for each in part.files}.values()
            if file.reading.pgn
        ]

    @property
    def receipts(self) -> dict[str, tuple[str, int | None]]:
        """The file's name and the amount of each deposit, however many times or pictures of it came."""
        return {
            deposit_of(receipt, file.sha256): (file.name, receipt.amount)
            for part in self.parts
            for file in part.files
            if (receipt := file.reading.receipt)
        }

    @property
    def unusable(self) -> list[Unusable]:
        """Those of the latest message with files, and the latest stand-in for a crosstable that is still missing."""
        latest = next((part for part in reversed(self.parts) if part.files), self.parts[-1])
        # Beside its TRF, a spreadsheet of the standings is a courtesy and needs no remark.
        files = [
            file for file in latest.files if not (latest.trf and file.reading.kind is Kind.crosstable_other)
        ]
        if self.trf is None and not any(file.is_crosstable for file in files):
            files += [file for part in self.parts for file in part.files if file.is_crosstable][-1:]
        return [
            Unusable(each.name, each.reading.problem, each.is_crosstable)
            for each in files
            if each.reading.problem
        ]

    @cached_property
    def declared(self) -> Declarations:
        """A birth date follows its player, should a correction renumber the rows."""
        declared, seen = Declarations(), None
        for part in self.parts:
            if (table := part.crosstable) and seen and declared.births:
                rows = rows_in(seen, table)
                declared = replace(
                    declared, births={rows[row]: day for row, day in declared.births.items() if row in rows}
                )
            seen = table or seen
            declared = declared.then(read_declarations(part.text))
        return declared

    @property
    def is_crowded(self) -> bool:
        """Its crosstable has so far come only together with other tournaments'."""
        return self.trf is not None and all(part.crowded for part in self.parts if part.trf)

    def dating_part(self, last_day: date | None) -> Part:
        """The first message that holds the finished tournament's crosstable, in any form."""
        holding = [
            part for part in self.parts if any(file.is_crosstable for file in part.files)
        ] or self.parts
        for part in holding:
            table, day = part.crosstable, bogota_day(part.sent_at)
            mid_play = day == last_day and table and table.rounds < (table.planned_rounds or 0)
            if not mid_play and (last_day is None or day >= last_day):
                return part
        return holding[-1]

    def earlier_ends(self) -> list[date]:
        """The last days that the case's other crosstables of the whole event gave."""
        rounds = self.crosstable.rounds if self.crosstable else 0
        tables = [table for part in self.parts if (table := part.crosstable) and table.rounds >= rounds]
        latest = self.crosstable.end if self.crosstable else None
        ends = [last for table in tables if not table.other_dates and (last := last_day_of(table))]
        # The same day of another year is a slip of the keyboard.
        return [end for end in ends if not (latest and (end.month, end.day) == (latest.month, latest.day))]

    def rulings(self, *kinds: Ruling) -> list[Decision]:
        return [decision for decision in self.decisions if decision.kind in kinds]

    def ruled(self, kind: Ruling, fact: str) -> Any:
        """That fact of the latest such decision, if there is one."""
        return next((each.facts[fact] for each in reversed(self.rulings(kind)) if fact in each.facts), None)


def case_file(work: Work, piece: Piece) -> CaseFile:
    return CaseFile(piece.name, piece.sha256, reading_of(work, piece))


def dossier_of(work: Work, case: Case) -> Dossier:
    files: dict[int, list[CaseFile]] = {}
    for piece in cases.pieces_of(work.db, case.id):
        files.setdefault(piece.message_id, []).append(case_file(work, piece))
    messages = cases.messages_of(work.db, case.id)
    parts, subjects = [], set()
    for each, crowded in messages:
        # A subject that a reply only repeats must not undo what was declared since.
        subject = bare_subject(each.subject)
        text = each.text if subject in subjects else f"{subject}\n{each.text}"
        subjects.add(subject)
        parts.append(Part(each.sent_at, files.get(each.id, []), text, each.links, each.claimed_at, crowded))
    verified = any(message.verified for message, _ in messages if message.sender == case.owner)
    return Dossier(parts, Sender(case.owner, verified), case, cases.decisions_of(work.db, case.id))


def crosstable_of(work: Work, case: Case) -> Crosstable | None:
    latest = [piece for piece in cases.pieces_of(work.db, case.id) if piece.kind == Kind.trf][-1:]
    return reading_of(work, latest[0]).crosstable if latest else None

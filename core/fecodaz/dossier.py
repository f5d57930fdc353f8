"""A case's messages, in the order in which they were sent, and its officers' decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from core.fecodaz.calendar import bogota_day
from core.fecodaz.declarations import Declarations, read_declarations
from core.fecodaz.findings import Code
from core.fecodaz.game_matching import Matches, PgnFile, match_games
from core.fecodaz.report import Payment, Report, Rulings, Unusable, last_day_of
from core.fecodaz.rulings import Kind, Ruling
from core.fecodaz.same_tournament import rows_in
from core.formats.crosstable import Crosstable
from core.formats.games import Pgn
from core.formats.receipt import Receipt


class Aside(StrEnum):
    """Why a message is no part of its case's accepted version."""

    WAITING = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class CaseFile:
    name: str
    sha256: str
    crosstable: Crosstable | None = None
    pgn: Pgn | None = None
    receipt: Receipt | None = None
    problem: str | None = None
    is_other_crosstable: bool = False  # a pairing program's own file, a spreadsheet or the like
    is_unreadable: bool = False

    @property
    def is_stand_in(self) -> bool:
        """A crosstable in another form, or a TRF so damaged that only its name tells. It still dates a report."""
        return self.is_other_crosstable or (self.is_unreadable and self.name.lower().endswith(".trf"))

    @property
    def is_crosstable(self) -> bool:
        """In any form."""
        return self.crosstable is not None or self.is_stand_in


@dataclass(frozen=True)
class Part:
    """What one message brought to a case."""

    sent_at: datetime
    files: Sequence[CaseFile] = ()
    text: str = ""
    subject: str = ""
    is_reply: bool = False
    links: Sequence[str] = ()
    claimed_at: datetime | None = None
    sender: str = ""
    verified: bool = True
    crowded: bool = False  # it brought other tournaments too
    aside: Aside | None = None
    message_id: int | None = None  # None for the message that is being filed

    @property
    def words(self) -> str:
        return f"{self.subject}\n{self.text}"

    @property
    def trf(self) -> CaseFile | None:
        return next((file for file in reversed(self.files) if file.crosstable), None)

    @property
    def crosstable(self) -> Crosstable | None:
        return self.trf.crosstable if self.trf else None


def deposit_key(receipt: Receipt, sha256: str) -> str:
    """The same for two pictures of one payment. Short approval numbers repeat, so amount and day go with them."""
    return f"{receipt.reference} {receipt.amount} {receipt.day}" if receipt.reference else sha256


@dataclass(frozen=True)
class Dossier:
    parts: Sequence[Part] = ()
    rulings: Sequence[Ruling] = ()
    refused: Sequence[Part] = ()

    def adding(self, *parts: Part) -> "Dossier":
        return replace(self, parts=sorted([*self.parts, *parts], key=lambda part: part.sent_at))

    @property
    def waiting(self) -> list[Part]:
        return [part for part in self.parts if part.aside]

    @cached_property
    def as_accepted(self) -> "Dossier":
        """Without the messages that wait as a correction."""
        return replace(self, parts=[part for part in self.parts if not part.aside]) if self.waiting else self

    @cached_property
    def trf(self) -> CaseFile | None:
        return next((part.trf for part in reversed(self.parts) if part.trf), None)

    @property
    def crosstable(self) -> Crosstable | None:
        return self.trf.crosstable if self.trf else None

    @property
    def files(self) -> Iterator[CaseFile]:
        return (file for part in self.parts for file in part.files)

    @property
    def pgn_files(self) -> list[PgnFile]:
        return [
            PgnFile(file.name, file.pgn, batch)
            for batch, part in enumerate(self.parts)
            for file in {each.sha256: each for each in part.files}.values()
            if file.pgn
        ]

    @property
    def receipts(self) -> dict[str, tuple[str, Receipt]]:
        """The file's name and the receipt of each deposit, however many times or pictures of it came."""
        return {
            deposit_key(file.receipt, file.sha256): (file.name, file.receipt)
            for file in self.files
            if file.receipt
        }

    @cached_property
    def declared(self) -> Declarations:
        """A birth date follows its player, should a correction renumber the rows."""
        declared, seen, subjects = Declarations(), None, set[str]()
        for part in self.parts:
            if (table := part.crosstable) and seen and declared.births:
                rows = rows_in(seen.entrants, table.entrants)
                declared = replace(
                    declared, births={rows[row]: day for row, day in declared.births.items() if row in rows}
                )
            seen = table or seen
            # A reply's subject only repeats an earlier one, which may be another tournament's.
            repeats = part.subject in subjects or (part.is_reply and not subjects)
            subjects.add(part.subject)
            said = read_declarations(part.text if repeats else part.words)
            # A row's number does not say of which tournament it is.
            declared = declared.then(replace(said, births={}) if part.crowded else said)
        return declared

    def ruled(self, *kinds: Kind) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.kind in kinds]

    @cached_property
    def overruled(self) -> set[str]:
        """The fingerprints of the findings that officers have set aside."""
        return {
            each for ruling in self.ruled(Kind.ACCEPT, Kind.OVERRULE) for each in ruling.facts["findings"]
        }

    def payment(self, what: str) -> Payment | None:
        """What an officer last said of the "fee" or the "fine"."""
        said = [ruling for ruling in self.ruled(Kind.PAID, Kind.UNPAID) if what in ruling.facts]
        if not said or said[-1].kind == Kind.PAID:
            return Payment.CONFIRMED if said else None
        return (
            Payment.DENIED if self.receipts.keys() <= {*said[-1].facts["receipts"]} else Payment.OFFERED_AGAIN
        )

    @cached_property
    def report(self) -> Report:
        """What the messages and decisions say by themselves, with the time at which it counts as sent."""
        table, last_day = self.crosstable, self._latest(Kind.LAST_DAY, "day")
        earlier = [part.crosstable for part in self.parts if part.crosstable and part.crosstable is not table]
        report = Report(
            sent=self.parts[-1].sent_at,
            crosstable=table,
            crosstable_file=self.trf.name if self.trf else "",
            pgn_files=self.pgn_files,
            matches=match_games(table, self.pgn_files, earlier) if table else Matches({}, []),
            unusable=self._unusable(),
            links=self.parts[-1].links,
            declared=self.declared,
            earlier_ends=self._earlier_ends(),
            is_crowded=table is not None and all(part.crowded for part in self.parts if part.trf),
            lapses=[ruling.facts["cutoff"] for ruling in self.ruled(Kind.LAPSE)],
            rulings=Rulings(
                end=date.fromisoformat(last_day) if last_day else None,
                cutoff_lifted=any(each.startswith(Code.PAST_CUTOFF) for each in self.overruled),
                fine_waived=bool(self.ruled(Kind.WAIVE)),
                fine=self.payment("fine"),
                fee=self.payment("fee"),
                closing=next(reversed(self.ruled(Kind.REJECT, Kind.VOID)), None),
                overruled=self.overruled,
            ),
            crosstable_sha256=self.trf.sha256 if self.trf else None,
        )
        if redated := self._latest(Kind.REDATE, "sent"):
            return replace(report, sent=datetime.fromisoformat(redated))
        dating = self._dating_part(report.dates.value[1] if report.dates else None)
        return replace(report, sent=dating.sent_at, claimed=dating.claimed_at)

    def _latest(self, kind: Kind, fact: str) -> Any:
        return next((ruling.facts[fact] for ruling in reversed(self.ruled(kind))), None)

    def _unusable(self) -> list[Unusable]:
        """Those of the latest message with files, and the latest stand-in for a crosstable that is still missing."""
        latest = next((part for part in reversed(self.parts) if part.files), self.parts[-1])
        # Beside its TRF, a spreadsheet of the standings is a courtesy and needs no remark.
        files = [file for file in latest.files if not (latest.trf and file.is_other_crosstable)]
        if self.trf is None and not any(file.is_crosstable for file in files):
            files += [file for file in self.files if file.is_crosstable][-1:]
        return [Unusable(each.name, each.problem, each.is_crosstable) for each in files if each.problem]

    def _dating_part(self, last_day: date | None) -> Part:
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

    def _earlier_ends(self) -> list[date]:
        """The last days that the case's other crosstables of the whole event gave."""
        rounds = self.crosstable.rounds if self.crosstable else 0
        tables = [table for part in self.parts if (table := part.crosstable) and table.rounds >= rounds]
        latest = self.crosstable.end if self.crosstable else None
        ends = [last for table in tables if not table.other_dates and (last := last_day_of(table))]
        # The same day of another year is a slip of the keyboard.
        return [end for end in ends if not (latest and (end.month, end.day) == (latest.month, latest.day))]

"""Which case each file and declaration of a message belongs to. What could be of several cases joins none."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cached_property

from core.fecodaz.arrival import (
    ONE_SITTING,
    Arrival,
    KnownCase,
    Placement,
    in_one_sitting,
    is_pgn_of,
    likeness_to,
)
from core.fecodaz.calendar import bogota_day
from core.fecodaz.declarations import NO, YES, Declarations, read_declarations
from core.fecodaz.dossier import CaseFile
from core.fecodaz.earlier_files import adopted, first_sending, spare_stand_in
from core.fecodaz.event_names import gives_name, speaks_of
from core.fecodaz.findings import Code, Verdict
from core.fecodaz.game_matching import Pairings
from core.fecodaz.same_tournament import Likeness, likeness
from core.formats.crosstable import Crosstable

CASES_OFFERED = 5
WANTS_RECEIPT = (
    Code.MAY_CORRECT,
    Code.RECEIPT_MISSING,
    Code.RECEIPT_SHORT,
    Code.RECEIPT_OLD,
    Code.RECEIPT_PAYEE,
    Code.FEE_UNPAID,
    Code.FINE_RECEIPT_MISSING,
    Code.FINE_SHORT,
    Code.FINE_UNPAID,
    Code.FINE_WAGE_UNKNOWN,
)
_OF_THE_CLOCK = (
    Code.TIME_CONTROL_MISSING,
    Code.TIME_CONTROL_UNREAD,
    Code.MINUTES_FROM_PGN,
    Code.INCREMENT_UNSTATED,
    Code.INCREMENT_NONE,
)
# The findings that ask for each declaration.
ASKED_BY = {
    "type": (Code.MINUTES_NEED_TYPE, Code.TYPE_CONTRADICTED),
    "time_control": _OF_THE_CLOCK,
    "increment": _OF_THE_CLOCK,
    "rounds_a_day": (Code.ROUNDS_A_DAY_GUESSED,),
    "start": (Code.DATES_MISSING, Code.DATES_UNSURE),
    "end": (Code.DATES_MISSING, Code.DATES_UNSURE),
    "arbiter": (Code.CHIEF_UNNAMED,),
    "fine_included": (Code.FINE_RECEIPT_MISSING,),
    "corrects": (Code.MAY_CORRECT,),
    "registration": (Code.EVENT_UNMATCHED,),
    "births": (Code.BIRTH_MISSING, Code.BIRTH_MISSING_ABROAD),
}


def _asked_about(case: KnownCase) -> list[str]:
    """The numbers of the cases that it may correct, while its arbiter has not said."""
    return [finding.facts["case"] for finding in case.outcome.findings if finding.code is Code.MAY_CORRECT]


class Matcher:
    def __init__(self, arrival: Arrival) -> None:
        self._arrival, self._part, self._recent = arrival, arrival.part, arrival.recent
        self._pgns = [file.pgn for file in self._part.files if file.pgn]
        # A PGN that waits for its crosstable shows that a new report is being sent, file by file.
        self._fresh = arrival.fresh or any(
            file.pgn for part in arrival.loose if in_one_sitting(part, self._part) for file in part.files
        )

    @cached_property
    def _words(self) -> str:
        """A reply's subject is not the sender's own."""
        return self._part.text if self._part.is_reply else self._part.words

    @cached_property
    def _declared(self) -> Declarations:
        return read_declarations(self._words)

    @cached_property
    def _spoken_of(self) -> Sequence[KnownCase]:
        """The sender's cases that the message calls by their tournament's name."""
        in_full = [case for case in self._recent if gives_name(self._words, case.name)]
        return in_full or [case for case in self._recent if speaks_of(self._words, case.name)]

    def _unless_contradicted(self, cases: Sequence[KnownCase]) -> Sequence[KnownCase]:
        """Leave out those that a thread or a question points to, when the message's words name another tournament."""
        if self._arrival.typed_a_number:
            return cases
        if self._spoken_of:
            return [case for case in cases if case in self._spoken_of or not case.name]
        if self.named and not self._part.files:
            return cases
        return [case for case in cases if speaks_of(self._words, case.name) is not False]

    @cached_property
    def named(self) -> Sequence[KnownCase]:
        """People answer an old mail to report a new tournament, whose games are not that case's."""
        if self._pgns and not self._part.trf and not self._arrival.typed_a_number:
            lacking = (Code.PGN_MISSING, Code.PGN_ROUND_SHORT)
            return [
                each for each in self._arrival.named if not each.tables or each.outcome.latest.has(*lacking)
            ]
        return self._arrival.named

    def placements(self) -> list[Placement]:
        """Empty when the message brings nothing, has no case yet, or could be of several."""
        if not (self._part.files or self._declared):
            return []
        placements = self._by_crosstable() or self._without_crosstable()
        for file in self._part.files:
            if file.crosstable is None:
                pgn = file.pgn if len(placements) > 1 else None
                for placement in [
                    each for each in placements if pgn and is_pgn_of(pgn, each.tables)
                ] or placements:
                    placement.files.append(file)
        for placement in placements:
            if any(file.is_crosstable for file in placement.files):
                taken = {part.message_id for each in placements for part in each.earlier}
                loose = [part for part in self._arrival.loose if part.message_id not in taken]
                placement.earlier += adopted(placement, loose, self._arrival)
        return placements

    def choices(self) -> Sequence[KnownCase]:
        """The cases to offer for a message that joined none."""
        if self._part.files:
            if self._fresh and not self.named:
                return ()
            lacking = self._lacking([*self.named, *self._spoken_of] if self.named else self._recent)
            return list(dict.fromkeys([*lacking, *self.named]))
        if not self._declared or self._takes_back_an_answer:
            return ()
        likely = [*self._answered(), *self._spoken_of] or self._recent[:CASES_OFFERED]
        return list(dict.fromkeys(likely))

    def subject(self) -> KnownCase | None:
        """The case that a message is about, when it changes none and so is for an officer to read."""
        about = (*self.named, self._arrival.corrected, *(self._recent if self._takes_back_an_answer else ()))
        return next(filter(None, about), None)

    @property
    def _takes_back_an_answer(self) -> bool:
        """It says what a crosstable corrects when no case asks that any longer."""
        return bool(self._declared.corrects) and not self._answered()

    def _by_crosstable(self) -> list[Placement]:
        placements: list[Placement] = []
        for file in self._part.files:
            if (table := file.crosstable) is None:
                continue
            again = (each for each in placements if likeness(each.tables[0], table) is Likeness.SAME)
            if (placement := next(again, None)) is None:
                placement = self._place_of(table, [each.case for each in placements])
                placements.append(placement)
            (placement.outdated if self._is_outdated(file, placement) else placement.files).append(file)
        return placements

    def _is_outdated(self, file: CaseFile, placement: Placement) -> bool:
        """People send old files again along with new ones. Only `corrige:` makes one undo a correction."""
        case = placement.case
        if case is None or self._declared.corrects not in (None, NO):
            return False
        return file.sha256 in case.hashes and file.crosstable not in case.tables[-1:]

    def _place_of(self, table: Crosstable, taken: Sequence[KnownCase | None]) -> Placement:
        known = {
            each.number: each for each in (*self._arrival.alike(table), *self.named) if each not in taken
        }
        same = [case for case in known.values() if likeness_to(case, table) is Likeness.SAME]
        if self._declared.corrects == NO:
            same = [case for case in same if table in case.tables or _asked_about(case)]
        case = min(
            same,
            key=lambda each: (
                not each.is_own,
                each.is_voided,
                table not in each.tables,
                each not in self.named,
                each.number,
            ),
            default=None,
        )
        if case and _asked_about(case):
            return self._as_answered(case)
        if self._arrival.corrected and not taken:
            return Placement(self._arrival.corrected)
        if case is None and self.named and (not table.pairings or self._declared.corrects == YES):
            case = self.named[0]
        awaited = (
            each
            for each in (*self.named, *reversed(self._recent))
            if each not in taken and self._awaits(each, table)
        )
        case = case or next(awaited, None)
        if case:
            return Placement(case)
        return Placement(
            None, earlier=first_sending(known.values(), table) or spare_stand_in(self._recent, table)
        )

    def _as_answered(self, case: KnownCase) -> Placement:
        """Join a case that was asked whether it corrects another to that other, if the message says that it does."""
        corrected, asked = self._arrival.corrected, _asked_about(case)
        if self._declared.corrects == YES and len(asked) == 1:
            alike = self._arrival.alike(case.tables[0])
            corrected = next((each for each in alike if each.number == asked[0]), None)
        if asked and corrected and corrected is not case:
            return Placement(corrected, earlier=list(case.dossier.parts), absorbs=case)
        return Placement(case)

    def _awaits(self, case: KnownCase, table: Crosstable) -> bool:
        """Whether the case was opened by a crosstable that could not be read, and this may be that one."""
        if case.verdict is not Verdict.INCOMPLETE or any(held.pairings for held in case.tables):
            return False
        if case in self.named:
            return True
        games = case.dossier.pgn_files
        over = (
            table.end is None or table.other_dates is not None or table.end <= bogota_day(case.outcome.sent)
        )
        return over and (
            not games or not table.pairings or any(is_pgn_of(file.pgn, [table]) for file in games)
        )

    def _without_crosstable(self) -> list[Placement]:
        files = self._part.files
        if not files:
            answered = self._unless_contradicted(self._answered())
            return [self._as_answered(answered[0])] if len(answered) == 1 else []
        for candidates in (self._arrival.named, self._recent) if self._pgns else ():
            if played := self._playing(candidates):
                return list(map(Placement, played))
        is_payment = all(file.receipt for file in files)
        in_hand: Sequence[KnownCase] = [
            case for case in self._recent if case.is_in_hand and self._arrival.in_chat
        ]
        if self.named:
            # One deposit may pay for all the categories of a festival that were sent together.
            named = self._unless_contradicted(self.named) if is_payment else self.named
            cases = self._lacking(named) or named
            return list(map(Placement, cases)) if len(cases) == 1 or not self._declared else []
        if is_payment and in_hand:
            lacking = self._unless_contradicted(self._lacking(in_hand) or in_hand)
            in_hand = lacking if len(lacking) == 1 else ()
        if in_hand:
            return [Placement(in_hand[0])]
        if any(file.is_stand_in for file in files):
            return [Placement(next(iter(self._holding() or self._overtaken()), None))]
        if self._fresh:
            return []
        cases = self._unless_contradicted(self._lacking(self._recent)) or self._holding()[:1]
        return [Placement(cases[0])] if len(cases) == 1 else []

    def _playing(self, cases: Sequence[KnownCase]) -> list[KnownCase]:
        """The cases whose games the PGN files hold. Of two with the same pairings, the one with those results."""
        played = []
        for pgn in self._pgns:
            fitting = [case for case in cases if is_pgn_of(pgn, case.tables)]
            agreeing = {
                case.number: {at for at, game in enumerate(pgn.games) if pairings.agrees_with(game)}
                for case in (fitting if len(fitting) > 1 else ())
                if (pairings := Pairings(case.tables[-1]))
            }
            played += [
                case
                for case in fitting
                if not any(agreeing[case.number] < each for each in agreeing.values())
            ]
        return [case for case in cases if case in played]

    def _answered(self) -> Sequence[KnownCase]:
        """The cases that a declaration may be for: those named, else those that ask for it, else the one in hand."""
        declared = self._declared
        keys = [each.name for each in fields(declared) if getattr(declared, each.name) not in (None, {})]
        codes = [code for key in keys for code in ASKED_BY.get(key, ())]
        if declared.corrects:
            about = self._arrival.corrected
            asked = [
                case
                for case in self._recent
                if _asked_about(case) and (not about or about.number in _asked_about(case))
            ]
            return [case for case in self.named if _asked_about(case)] or asked
        named = self.named or self._spoken_of
        if asking := [case for case in named or self._recent if case.outcome.latest.has(*codes)]:
            return asking
        lately = [case for case in self._recent if abs(self._part.sent_at - case.changed_at) < ONE_SITTING]
        return named or lately

    def _lacking(self, cases: Sequence[KnownCase]) -> list[KnownCase]:
        """Those that lack what a message with files and no crosstable brings."""
        cases = [case for case in cases if case.verdict is not Verdict.REJECTED]
        if self._pgns:
            return [case for case in cases if not case.outcome.players]
        if any(file.receipt for file in self._part.files):
            return [case for case in cases if case.outcome.latest.has(*WANTS_RECEIPT)]
        return [case for case in cases if case.outcome.latest.verdict is Verdict.INCOMPLETE]

    def _overtaken(self) -> list[KnownCase]:
        """The cases whose TRF was sent after this message, but read before it."""
        sent = self._part.sent_at
        return [
            case
            for case in self._recent
            if case.outcome.end and case.outcome.end <= bogota_day(sent) and sent < case.outcome.sent
        ]

    def _holding(self) -> list[KnownCase]:
        """The sender's cases that have one of these very files."""
        hashes = {file.sha256 for file in self._part.files if not file.is_unreadable}
        return [case for case in self._recent if hashes & case.hashes]

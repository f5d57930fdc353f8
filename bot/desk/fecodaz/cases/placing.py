"""Gathers the cases that a message may be for, so that `core` can say which it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import groupby

from bot.desk.fecodaz.cases.dossier import crosstables_of, dossier_of, outcome_of, stored_part
from bot.desk.fecodaz.cases.facts import cases_alike
from bot.desk.fecodaz.policy import policy_of
from bot.desk.requests import Asker
from bot.desk.work import Work
from bot.files.document import Kind
from core.fecodaz.arrival import Arrival
from core.fecodaz.declarations import CASE_NUMBER, read_declarations
from core.fecodaz.dossier import Dossier, Part
from core.fecodaz.findings import Verdict
from core.fecodaz.outcome import Outcome
from core.formats.crosstable import Crosstable
from storage import cases, inbox
from storage.cases import Case

STILL_OPEN = timedelta(days=120)  # past any cut-off
LOOSE_FOR = timedelta(days=14)
RECENT_CASES = 30
_CORRECTS = re.compile(r"\b(?:corrige|corrects)[ \t*]{0,3}:[^\n]*", re.IGNORECASE)


@dataclass(frozen=True)
class Incoming:
    """A message as plain values, which outlast the transaction that read it."""

    part: Part
    asker: Asker
    parents: Sequence[str] = ()
    in_chat: bool = False
    fresh: bool = False
    case: str | None = None  # the number that a command gave


class StoredCase:
    def __init__(self, work: Work, row: Case, sender: str, has_odd_files: bool) -> None:
        self._work, self.row, self.has_odd_files = work, row, has_odd_files
        self.number, self.verdict, self.changed_at = row.number, Verdict(row.verdict), row.changed_at
        self.is_own, self.is_voided = row.owner == sender, row.voided
        self.name, self.is_corrected = row.name, row.version > 1
        self.is_in_hand = row.unanswered_since is not None

    @cached_property
    def outcome(self) -> Outcome:
        return outcome_of(self._work, self.row)

    @cached_property
    def tables(self) -> Sequence[Crosstable]:
        return crosstables_of(self._work, self.row)

    @cached_property
    def hashes(self) -> set[str]:
        return {piece.sha256 for piece in cases.pieces_of(self._work.db, self.row.id)}

    @cached_property
    def dossier(self) -> Dossier:
        return dossier_of(self._work, self.row)


def may_change(asker: Asker, case: Case) -> bool:
    return asker.is_officer or asker.address == case.owner


def _numbers_in(text: str) -> list[str]:
    """The case that a crosstable corrects is not the case that the message is about."""
    return CASE_NUMBER.findall(_CORRECTS.sub("", text))[:RECENT_CASES]


def cases_named(work: Work, parents: Sequence[str], *texts: str) -> Sequence[Case]:
    """By a number in the first text that has one, else by the thread, else by the chat message that was answered."""
    typed = (found for text in texts if (found := cases.by_numbers(work.db, _numbers_in(text))))
    return (
        next(typed, None)
        or cases.in_thread(work.db, parents)
        or cases.by_numbers(work.db, _numbers_in(" ".join(parents)))
    )


def loose_parts(work: Work, part: Part) -> list[Part]:
    """The sender's earlier files that no case has taken."""
    found = inbox.loose_pieces(work.db, part.sender, part.sent_at - LOOSE_FOR) if part.verified else ()
    by_message = (list(pairs) for _, pairs in groupby(found, key=lambda pair: pair[1].id))
    return [
        stored_part(work, pairs[0][1], [piece for piece, _ in pairs])
        for pairs in by_message
        if pairs[0][1].verified
    ]


def arrival_of(work: Work, incoming: Incoming) -> Arrival:
    db, part = work.db, incoming.part
    recent = cases.recent_of(db, part.sender, work.now - STILL_OPEN, RECENT_CASES)
    odd = cases.with_other_pieces(db, recent, (Kind.trf, Kind.pgn, Kind.receipt))
    seen: dict[int, StoredCase] = {}

    def known(rows: Sequence[Case]) -> list[StoredCase]:
        return [
            seen.setdefault(row.id, StoredCase(work, row, part.sender, row.id in odd))
            for row in rows
            if may_change(incoming.asker, row)
        ]

    named = (
        cases.by_numbers(db, [incoming.case])
        if incoming.case
        else cases_named(work, incoming.parents, part.text, part.subject)
    )
    corrects = read_declarations(part.words).corrects
    own = [StoredCase(work, row, part.sender, row.id in odd) for row in recent]
    seen |= {each.row.id: each for each in own}
    loose = loose_parts(work, part)
    return Arrival(
        part,
        known(named),
        own,
        lambda table: known(cases_alike(work, table, part.sender)),
        loose,
        next(iter(known(cases.by_numbers(db, [corrects] if corrects else []))), None),
        fee_per_player=policy_of(db).terms.fee_per_player if loose else None,
        typed_a_number=bool(incoming.case or _numbers_in(part.text)),
        in_chat=incoming.in_chat,
        fresh=incoming.fresh,
    )

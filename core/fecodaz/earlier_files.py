"""Files of earlier messages that a new crosstable claims."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.fecodaz.arrival import Arrival, KnownCase, Placement, in_one_sitting, is_pgn_of
from core.fecodaz.calendar import bogota_day
from core.fecodaz.dossier import CaseFile, Part
from core.fecodaz.event_names import speaks_of
from core.fecodaz.same_tournament import dates_overlap
from core.formats.crosstable import Crosstable


def _with_only(part: Part, files: Sequence[CaseFile]) -> Part:
    return replace(part, files=files, crowded=False, aside=None)


def _with_its_files(part: Part, crosstable: CaseFile, table: Crosstable) -> Part:
    beside = [each for each in part.files if each.receipt or (each.pgn and is_pgn_of(each.pgn, [table]))]
    return _with_only(part, [crosstable, *beside])


def first_sending(cases: Iterable[KnownCase], table: Crosstable) -> list[Part]:
    """Find this very crosstable in a case where it was mistaken for a version of another. That sending dates it."""
    for case in (each for each in cases if each.is_own and each.is_corrected):
        for part in (*case.dossier.parts, *case.dossier.refused):
            if part.trf and part.crosstable == table:
                return [_with_its_files(part, part.trf, table)]
    return []


def spare_stand_in(recent: Sequence[KnownCase], table: Crosstable) -> list[Part]:
    """Find an unreadable crosstable that another case took in passing, such as a festival's second category.

    It dates this tournament, and brings the receipts and games that came with it.
    """
    if table.end is None:
        return []
    holders = [case for case in reversed(recent) if case.has_odd_files]
    for case in holders:
        outcome = case.outcome
        held = [(part, file) for part in case.dossier.parts for file in part.files if file.is_crosstable]
        festival = not outcome.end or dates_overlap(table, Crosstable(start=outcome.start, end=outcome.end))
        newer = table.end > bogota_day(outcome.sent)
        for part, file in held[1:]:
            together = held[0][0] is part and held[0][1].is_stand_in
            is_spare = file.is_stand_in and sum(file.sha256 in each.hashes for each in holders) == 1
            if is_spare and (festival or together or newer) and table.end <= bogota_day(part.sent_at):
                return [_with_its_files(part, file, table)]
    return []


def _games_for(placement: Placement, part: Part, now: Part) -> list[CaseFile]:
    """With no crosstable to compare them to, those of the same sitting."""
    tables = placement.tables
    return [
        file
        for file in part.files
        if file.pgn and (is_pgn_of(file.pgn, tables) if tables else in_one_sitting(part, now))
    ]


def _are_another_sum(parts: Sequence[Part], placement: Placement, arrival: Arrival) -> bool:
    """In a chat a tournament's own receipt may still follow, so an earlier one must show its fee."""
    amounts = [file.receipt.amount for part in parts for file in part.files if file.receipt]
    if not (arrival.in_chat and arrival.fee_per_player and placement.tables) or None in amounts:
        return False
    return arrival.fee_per_player * len(placement.tables[0].entrants) not in (
        *amounts,
        sum(filter(None, amounts)),
    )


def _paying_for(placement: Placement, loose: Sequence[Part], arrival: Arrival) -> list[Part]:
    """The messages whose receipts are this tournament's.

    Those that say so, by their games or their words. If none does and it has no receipt of its own, those that
    say nothing, as long as they came in one sitting.
    """
    name, now = placement.tables[0].name if placement.tables else "", arrival.part
    theirs, silent = [], []
    for part in (each for each in loose if any(file.receipt for file in each.files)):
        has_games = any(file.pgn for file in part.files)
        said = bool(_games_for(placement, part, now)) if has_games else speaks_of(part.words, name)
        if said:
            theirs.append(part)
        elif said is None:
            silent.append(part)
    if theirs or not silent:
        return theirs
    if any(
        file.receipt for file in (*placement.files, *(placement.case.dossier.files if placement.case else ()))
    ):
        return []
    together = all(in_one_sitting(part, silent[0]) for part in silent)
    likely = [part for part in silent if in_one_sitting(part, now)] or (silent if together else [])
    return [] if _are_another_sum(likely, placement, arrival) else likely


def last_kept(loose: Sequence[Part]) -> Part | None:
    """The games and receipts of the last message that has any. They are what `/adjuntar` gives a case."""
    kept = (
        replace(part, files=[file for file in part.files if file.pgn or file.receipt])
        for part in reversed(loose)
    )
    return next((part for part in kept if part.files), None)


def adopted(placement: Placement, loose: Sequence[Part], arrival: Arrival) -> list[Part]:
    """The games and receipts that came before their crosstable."""
    paying, parts = _paying_for(placement, loose, arrival), []
    for part in loose:
        receipts = [file for file in part.files if file.receipt and part in paying]
        if files := [*_games_for(placement, part, arrival.part), *receipts]:
            parts.append(_with_only(part, files))
    return parts

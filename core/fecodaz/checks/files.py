"""Articles 3.12 and 3.14: the files are there, and the crosstable agrees with itself."""

from collections.abc import Iterator

from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report


def files_are_there(report: Report) -> Iterator[Finding]:
    substitutes = [file for file in report.unusable if file.is_crosstable and report.crosstable is None]
    for file in substitutes:
        yield found(Code.CROSSTABLE_NOT_TRF, file=file.name, problem=file.problem)
    if report.crosstable is None and not substitutes:
        yield found(Code.CROSSTABLE_MISSING)
    if not report.pgn_files:
        yield found(Code.PGN_MISSING)
    for file in report.unusable:
        if file not in substitutes:
            yield found(Code.FILE_UNUSED, file=file.name, problem=file.problem)
    yield from (found(Code.FILE_LINKED, link=link) for link in report.links)


def declarations_are_understood(report: Report) -> Iterator[Finding]:
    for line in report.declared.unread:
        yield found(Code.DECLARATION_UNREAD, typed=line)


def crosstable_agrees_with_itself(report: Report) -> Iterator[Finding]:
    if (table := report.crosstable) is None:
        return
    for defect in table.defects:
        mild = Code.CROSSTABLE_TOTAL if defect.code == "trf.points" else Code.CROSSTABLE_REMARK
        code = Code.CROSSTABLE_DEFECT if defect.blocking else mild
        yield found(
            code, file=report.crosstable_file, defect=defect.code, at=defect.line, details=dict(defect.facts)
        )
    if table.planned_rounds and table.rounds < table.planned_rounds:
        yield found(Code.CROSSTABLE_UNFINISHED, played=table.rounds, planned=table.planned_rounds)

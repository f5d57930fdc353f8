"""A finding as its problem and its remedy."""

from collections.abc import Sequence
from dataclasses import replace

from bot.files.document import Problem
from bot.messages import reporting as texts
from bot.messages.checklist import problem_line
from bot.messages.defects import DEFECTS
from bot.messages.findings.table import WORDING
from bot.messages.text import Voice
from core.fecodaz.findings import Code, Finding
from core.formats.defects import DefectCode

FINDINGS_OF_A_KIND = 20  # past these, a message shows the first ones


def problem_and_remedy(say: Voice, finding: Finding, desk_address: str | None) -> tuple[str, str]:
    """The problem and its remedy."""
    try:
        return _worded(say, finding, desk_address)
    except (
        KeyError,
        ValueError,
    ):  # an earlier release stored a defect, or facts, that this one has no words for
        return _worded(say, replace(finding, code=Code.RETIRED, facts={"code": finding.name}), desk_address)


def _worded(say: Voice, finding: Finding, desk_address: str | None) -> tuple[str, str]:
    facts = dict(finding.facts)
    if "defect" in facts:
        facts["cause"] = say(DEFECTS[DefectCode(facts["defect"])], **facts["details"] | {"line": facts["at"]})
    if "problem" in facts:
        facts["cause"] = problem_line(say, facts["file"], Problem(facts["problem"]), desk_address)
    if "candidates" in facts:
        facts["candidates"] = [f"{each['name']} (ID {each['id']})" for each in facts["candidates"]]
    wording = WORDING[finding.code]
    return say(wording.problem, **facts), say(
        texts.OVERRULED if finding.overruled else wording.remedy, **facts
    )


def finding_lines(
    say: Voice, findings: Sequence[Finding], desk_address: str | None, for_officer: bool = False
) -> list[str]:
    lines = []
    for finding in findings[: FINDINGS_OF_A_KIND if for_officer else None]:
        problem, remedy = problem_and_remedy(say, finding, desk_address)
        if for_officer:
            remedy = (
                f"{remedy if {'defect', 'problem'} & finding.facts.keys() else ''} [{finding.name}]".strip()
            )
        lines.append(say(texts.FINDING, article=finding.code.article, problem=problem, remedy=remedy))
    return lines

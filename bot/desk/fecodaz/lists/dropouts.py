"""Tournaments that were on the provisional list and will not be on the final one."""

from collections.abc import Sequence

from bot.desk import post
from bot.desk.work import Work
from bot.messages import cycle as texts
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Reply
from bot.messages.verdict import VERDICT_NAMES
from core.fecodaz.findings import Verdict
from core.fecodaz.quarters import Quarter
from storage import publishing, state
from storage.cases import Case

TOLD = "lists.dropouts_told"


def of(work: Work, quarter: Quarter) -> Sequence[Case]:
    return publishing.dropouts(work.db, quarter.closes_at)


def _lines(work: Work, dropped: Sequence[Case]) -> Bullets:
    causes = {**VERDICT_NAMES, Verdict.ACCEPTED: texts.REDATED}

    def line(case: Case) -> str:
        cause = work.say(texts.VOIDED if case.voided else causes[Verdict(case.verdict)])
        return work.say(texts.DROPOUT, case=case.number, name=case.name or "?", cause=cause)

    return Bullets([line(case) for case in dropped])


def blocks(work: Work, dropped: Sequence[Case]) -> list[Block]:
    return [Heading(work.say(texts.DROPOUTS, count=len(dropped))), _lines(work, dropped)] if dropped else []


def note_as_told(work: Work, dropped: Sequence[Case]) -> bool:
    """Whether any is news. One that came back and dropped out again is."""
    told, numbers = set(state.get(work.db, TOLD, ())), {case.number for case in dropped}
    if numbers != told:
        state.put(work.db, TOLD, sorted(numbers))
    return not numbers <= told


def tell_officers(work: Work, quarter: Quarter) -> None:
    """Of all of them, whenever there is a new one."""
    say, dropped = work.say, of(work, quarter)
    if note_as_told(work, dropped):
        lead = say(texts.DROPOUTS_SUBJECT, name=quarter.name, heading=say(texts.DROPOUTS, count=len(dropped)))
        said: list[Block] = [Paragraph(f"{lead}.", strong=True), _lines(work, dropped)]
        post.tell_officers(work, Reply(lead, said, [Button(say(texts.OUTLOOK_BUTTON), "/publicacion")]))

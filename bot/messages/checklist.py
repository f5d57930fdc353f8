"""Replies to a report that is still arriving."""

from collections.abc import Collection, Sequence

from bot.files.document import Kind, Problem, Reading
from bot.messages import reporting as texts
from bot.messages.files import PROBLEMS
from bot.messages.findings.table import WORDING
from bot.messages.reply import Block, Bullets, Button, Paragraph, Reply
from bot.messages.text import Text, Voice
from core.fecodaz.findings import Code

THE_THREE: dict[str, Text] = {
    Kind.trf: Text("Cuadro del torneo (TRF)", "Crosstable (TRF)"),
    Kind.pgn: Text("Partidas (PGN)", "Games (PGN)"),
    Kind.receipt: Text("Recibo de consignación (PDF o foto)", "Fee receipt (PDF or photo)"),
}


def problem_line(say: Voice, name: str, problem: Problem, desk_address: str | None) -> str:
    return say(PROBLEMS[problem], name=name, address=desk_address or say(texts.THE_FEDERATION))


def problems_of(say: Voice, files: Sequence[tuple[str, Reading]], desk_address: str | None) -> list[str]:
    return [
        problem_line(say, name, reading.problem, desk_address) for name, reading in files if reading.problem
    ]


def link_lines(say: Voice, links: Sequence[str]) -> list[str]:
    linked = WORDING[Code.FILE_LINKED]
    return [f"{say(linked.problem, link=link)} {say(linked.remedy)}" for link in links]


def checklist(
    say: Voice, lead: str, kinds: Collection[str], remarks: Sequence[str] = (), buttons: Sequence[Button] = ()
) -> Reply:
    headline, _, rest = lead.partition("\n")
    boxes = "\n".join(f"{'✅' if kind in kinds else '⬜'} {say(name)}" for kind, name in THE_THREE.items())
    blocks: list[Block] = [Paragraph(headline, strong=True), Paragraph(f"{rest}\n{boxes}".strip())]
    return Reply(headline, [*blocks, Bullets(remarks)] if remarks else blocks, buttons, ok=False)


def waiting_reply(
    say: Voice,
    files: Sequence[tuple[str, Reading]],
    kinds: Collection[str],
    links: Sequence[str],
    choices: Sequence[tuple[str, str]],
    desk_address: str | None,
    declaration: str = "",
) -> Reply:
    """For a message that joined no case. `choices` are the numbers and names of those that it could be for."""
    remarks = problems_of(say, files, desk_address) + link_lines(say, links)
    usable = [name for name, reading in files if reading.kind in THE_THREE]
    if choices and (usable or not files):
        lead = say(
            texts.WHICH_CASE_FOR_FILES if usable else texts.WHICH_CASE_FOR_TEXT,
            files=usable,
            example=choices[0][0],
        )
        cases = [f"{number} {name}".strip() for number, name in choices]
        buttons = [
            Button(label, f"/adjuntar {number}" if usable else f"/declarar {number} {declaration.strip()}")
            for label, (number, _) in zip(cases, choices, strict=True)
            if usable or len(declaration.strip().splitlines()) == 1
        ]
        return Reply(lead, [Paragraph(lead), Bullets([*cases, *remarks])], buttons, ok=False)
    lead = say(
        texts.KEPT_FOR_THE_CROSSTABLE if usable else texts.NOTHING_USABLE if files else texts.NO_ATTACHMENT,
        files=usable,
    )
    return checklist(say, lead, kinds, remarks)

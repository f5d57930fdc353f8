"""Looking at cases: an arbiter's own, the officers' queue, one case, its files."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col

from bot.desk import stuck
from bot.desk.fecodaz.cases.access import case_in
from bot.desk.fecodaz.cases.case_view import days_left, officer_view, standing_name, with_history
from bot.desk.fecodaz.cases.dossier import outcome_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import officers, reporting
from bot.messages.reply import Block, Bullets, Button, File, Heading, Paragraph, Reply, Table, plain
from bot.messages.verdict import Occasion, verdict_reply
from core.fecodaz.findings import Verdict
from storage import blobs, cases
from storage.cases import Case

CASES_IN_A_CHAT = 15


def case_list(work: Work, title: str, listed: Sequence[Case]) -> Reply:
    say = work.say
    rows = [
        (
            case.number,
            case.name or "–",
            standing_name(say, case),
            officers.time_left(say, days_left(work, case)) if case.needs_officer else "",
        )
        for case in listed
    ]
    table = Table(
        say(reporting.CASE_HEADINGS).split("|"), rows, [" · ".join(filter(None, row)) for row in rows]
    )
    data = [
        case.model_dump(include={"verdict", "name", "start", "end", "fine"})
        | {
            "case": case.number,
            "arbiter": case.owner,
            "sent": case.sent_at,
            "correction_since": case.correction_since,
        }
        | {"days_left": days_left(work, case) if case.needs_officer else None}
        for case in listed
    ]
    blocks: list[Block] = [Paragraph(title, strong=True), *([table] if rows else [])]
    return Reply(title, blocks, data={"cases": data}, ok=bool(rows))


def _with_buttons(reply: Reply, listed: Sequence[Case]) -> Reply:
    buttons = [
        Button(f"{case.number} {case.name}".strip(), f"/caso {case.number}")
        for case in listed[:CASES_IN_A_CHAT]
    ]
    return replace(reply, buttons=buttons)


def own_cases(work: Work, request: Request) -> Reply:
    if request.args:
        return show_case(work, request)
    own = cases.where(work.db, Case.owner == request.asker.address)[::-1]
    open_ones = [
        case for case in own if case.verdict in (Verdict.INCOMPLETE, Verdict.REVIEW) or case.correction_since
    ]
    listed = [*open_ones, *(case for case in own[:CASES_IN_A_CHAT] if case not in open_ones)]
    title = work.say(reporting.YOUR_CASES if own else reporting.NO_CASES_YET)
    return _with_buttons(case_list(work, title, listed), listed)


def queue(work: Work, request: Request) -> Reply:
    waiting = sorted(
        cases.where(work.db, col(Case.needs_officer)),
        key=lambda case: case.correction_since or case.verdict_since,
    )
    title = work.say(officers.QUEUE if waiting else officers.QUEUE_EMPTY, count=len(waiting))
    reply = _with_buttons(case_list(work, title, waiting), waiting)
    if messages := stuck.waiting(work):
        return replace(
            reply, blocks=[*reply.blocks, Heading(work.say(officers.STUCK)), Bullets(messages)], ok=True
        )
    return reply


def whole_case(work: Work, case: Case) -> Reply:
    verdict = verdict_reply(
        work.say, outcome_of(work, case), Occasion(case.number, work.settings.mail.address)
    )
    return with_history(work, case, verdict)


def show_case(work: Work, request: Request) -> Reply:
    case, _ = case_in(work, request)
    if request.asker.is_officer:
        return with_history(work, case, officer_view(work, case, outcome_of(work, case)))
    occasion = Occasion(case.number, work.settings.mail.address, in_chat=request.asker.chat is not None)
    return verdict_reply(work.say, outcome_of(work, case), occasion)


def case_files(work: Work, request: Request) -> Reply:
    case, _ = case_in(work, request)
    names = {piece.sha256: piece.name for piece in cases.pieces_of(work.db, case.id)}
    # Numbered, since a correction usually has the name of the file that it corrects.
    files = [
        File(f"{place}-{name.rpartition('/')[2]}", data)
        for place, (sha256, name) in enumerate(names.items(), start=1)
        if (data := blobs.load(work.db, sha256))
    ]
    return replace(plain(work.say(reporting.FILES_OF, case=case.number, count=len(files))), files=files)

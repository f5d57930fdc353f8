"""Who hears of a verdict: its arbiter, the Secretaría General and, when they must decide, the officers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.desk import post
from bot.desk.conversation import await_files
from bot.desk.fecodaz.cases.case_view import officer_view
from bot.desk.fecodaz.cases.dossier import outcome_of, part_of
from bot.desk.fecodaz.cases.placing import loose_parts
from bot.desk.fecodaz.cases.revision import Revision, revise
from bot.desk.fecodaz.lists import cycle
from bot.desk.pieces import reading_of
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Kind
from bot.files.limits import MB
from bot.messages import reporting as texts
from bot.messages.checklist import THE_THREE, checklist, problems_of
from bot.messages.reply import Button, File, Paragraph, Reply
from bot.messages.verdict import Occasion, verdict_reply
from bot.publish.links import event_url
from core.fecodaz.earlier_files import last_kept
from core.fecodaz.findings import Code, Verdict
from core.fecodaz.quarters import Quarter
from storage import blobs, cases, people
from storage.cases import Case
from storage.inbox import Message, Piece
from storage.outbox import Outgoing

# A heavier mail could be refused, and the verdict with it.
MOST_BYTES_COPIED = 10 * MB


def _coming_list(work: Work, case: Case) -> str | None:
    if case.verdict != Verdict.ACCEPTED or case.list_id or not (due := cycle.next_quarter(work)):
        return None
    return max(due, Quarter.receiving(case.sent_at)).name


def _reply(
    work: Work,
    revision: Revision,
    after: Message | None,
    received: Sequence[str] = (),
    decision: str | None = None,
) -> Reply:
    """It goes the way that `after` came."""
    occasion = Occasion(
        revision.case.number,
        work.settings.mail.address,
        revision.before,
        received,
        decision,
        event_url(work.settings, revision.case.number),
        _coming_list(work, revision.case),
        in_chat=bool(after and after.chat),
    )
    return verdict_reply(work.say, revision.outcome, occasion)


def _with_files(work: Work, reply: Reply, pieces: Sequence[Piece]) -> Reply:
    names = {piece.sha256: piece.name for piece in pieces}
    files = [File(name, data) for sha256, name in names.items() if (data := blobs.load(work.db, sha256))]
    if sum(len(file.data) for file in files) > MOST_BYTES_COPIED:
        return replace(reply, blocks=[*reply.blocks, Paragraph(work.say(texts.FILES_TOO_HEAVY_TO_COPY))])
    return replace(reply, files=[*reply.files, *files])


def _threaded(work: Work, case: Case, *sent: Outgoing | None) -> None:
    for row in filter(None, sent):
        cases.join_thread(work.db, case, row.message_id)


def _tell_arbiter(
    work: Work, case: Case, reply: Reply, pieces: Sequence[Piece], last: Message | None
) -> None:
    """By the way that the arbiter last wrote. The Secretaría General's copy is always a mail, with `pieces`."""
    copy = _with_files(work, reply, pieces)
    person = people.by_address(work.db, case.owner)
    if last and last.chat and person and person.account:
        _threaded(work, case, post.tell(work, person, reply), post.mail(work, post.SECRETARY, copy))
    elif person or not post.is_flooded(work, case.owner):
        _threaded(work, case, post.mail(work, case.owner, copy, copies=[post.SECRETARY], after=last))


def _last_from_owner(work: Work, case: Case) -> Message | None:
    return next(
        (each for each, _ in reversed(cases.messages_of(work.db, case.id)) if each.sender == case.owner), None
    )


def _call_officers(work: Work, revision: Revision) -> None:
    """When a case comes to need them, or brings them a new question."""
    before, case = revision.before, revision.case
    latest = revision.outcome.latest
    known = before.latest.blocking if before and before.latest.verdict is latest.verdict else []
    # What a correction still lacks is its arbiter's to send. Officers see that one in their digest.
    theirs = not (revision.outcome.correction and latest.verdict is Verdict.INCOMPLETE)
    if case.needs_officer and theirs and any(finding not in known for finding in latest.blocking):
        _threaded(work, case, *post.tell_officers(work, officer_view(work, case, revision.outcome)))


def _offering_kept_files(work: Work, revision: Revision, message: Message, reply: Reply) -> Reply:
    """For a case that lacks a receipt, when the sender's last file that has no case is one."""
    if not revision.outcome.latest.has(Code.RECEIPT_MISSING, Code.FINE_RECEIPT_MISSING):
        return reply
    kept = last_kept(loose_parts(work, part_of(message, ())))
    if not (kept and kept.files[-1].receipt):
        return reply
    use = Button(
        work.say(texts.USE_KEPT_RECEIPT, file=kept.files[-1].name), f"/adjuntar {revision.case.number}"
    )
    return replace(reply, buttons=[use, *reply.buttons])


def answer_message(
    work: Work,
    revision: Revision,
    submission: Submission,
    brought: Sequence[Piece],
    remark: str | None = None,
) -> Reply:
    case, message = revision.case, submission.message
    pieces = cases.pieces_of(work.db, case.id)
    is_first = revision.before is None or case.unanswered_since is not None
    kinds = {piece.kind for piece in pieces}
    is_asked = revision.outcome.has(Code.MAY_CORRECT)
    await_files(work, message, None)
    if message.chat and is_first and Kind.trf in kinds and not (kinds >= set(THE_THREE) or is_asked):
        # Files come one by one in a chat, so what is missing is not yet a fault.
        case.unanswered_since = work.now
        reply = _offering_kept_files(work, revision, message, _checklist(work, revision, kinds, brought))
        post.answer(work, message, reply)
        return reply
    case.unanswered_since = None
    if is_first:
        revision, brought = replace(revision, before=None), pieces
    reply = _reply(work, revision, message, received=[piece.name for piece in brought], decision=remark)
    reply = _offering_kept_files(work, revision, message, reply)
    if message.sender != case.owner:
        post.answer(work, message, reply)
        _tell_arbiter(work, case, reply, brought, _last_from_owner(work, case))
    elif message.chat and not revision.changed:
        post.answer(work, message, reply)
    else:
        _tell_arbiter(work, case, reply, () if submission.copied_to_secretary else brought, message)
    _call_officers(work, revision)
    return reply


def _checklist(work: Work, revision: Revision, kinds: set[str], brought: Sequence[Piece]) -> Reply:
    say, number = work.say, revision.case.number
    lead = say(
        texts.CASE_OPENED, case=number, name=revision.outcome.name or number, sent=revision.outcome.sent
    )
    problems = problems_of(
        say, [(piece.name, reading_of(work, piece)) for piece in brought], work.settings.mail.address
    )
    return checklist(say, lead, kinds, problems, [Button(say(texts.SEE_SO_FAR), f"/caso {number}")])


def answer_in_full(work: Work, case: Case) -> None:
    """For a chat that stopped before its three files had come."""
    case.unanswered_since = None
    revision, last = Revision(case, None, outcome_of(work, case)), _last_from_owner(work, case)
    _tell_arbiter(work, case, _reply(work, revision, last), cases.pieces_of(work.db, case.id), last)
    _call_officers(work, revision)


def announce(work: Work, revision: Revision, decision: str | None = None) -> None:
    """For a change that the arbiter did not make. It is answered like any other."""
    case = revision.case
    if case.unanswered_since:
        answer_in_full(work, case)
        return
    last = _last_from_owner(work, case)
    _tell_arbiter(work, case, _reply(work, revision, last, decision=decision), (), last)
    _call_officers(work, revision)


def _decide_again(case_id: int, work: Work) -> None:
    case = work.db.get(Case, case_id)
    if case and case.stale_by and (revision := revise(work, case, case.stale_by)).changed:
        announce(work, revision)


def reconsider(work: Work, among: Sequence[Case], by: str, *held_by: Code) -> int:
    """Have the open ones decided again once this transaction is committed, and return how many they are.

    With `held_by`, only those that have such a finding. An accepted case is open only while a correction waits.
    """
    waiting = [
        case
        for case in among
        if not case.voided and (case.verdict != Verdict.ACCEPTED or case.correction_since)
    ]
    waiting = [case for case in waiting if not held_by or outcome_of(work, case).latest.has(*held_by)]
    for case in waiting:
        case.stale_by = by
        work.follow_ups.append(partial(_decide_again, case.id))
    cases.note_change(work.db)
    return len(waiting)

"""A report, or a piece of one, joins its case and gets its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.desk import post
from bot.desk.conversation import await_files
from bot.desk.fecodaz.cases import answers
from bot.desk.fecodaz.cases.access import case_in
from bot.desk.fecodaz.cases.checking import verdict_if_filed
from bot.desk.fecodaz.cases.dossier import as_captioned, files_in, part_of
from bot.desk.fecodaz.cases.first_pairing import file_first_pairing, is_first_pairing
from bot.desk.fecodaz.cases.placing import Incoming, StoredCase, arrival_of
from bot.desk.fecodaz.cases.revision import Decided, decided, lapse_of, outside_the_lock, record_outcome
from bot.desk.fecodaz.cases.sorting import promises_a_file
from bot.desk.pieces import keep_pieces
from bot.desk.requests import Request
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Kind
from bot.messages import reporting as texts
from bot.messages.checklist import checklist, link_lines, waiting_reply
from bot.messages.reply import Button, Refusal, Reply, plain
from core.fecodaz.arrival import KnownCase, Placement, in_one_sitting
from core.fecodaz.case_matching import Matcher
from core.fecodaz.declarations import read_declarations
from core.fecodaz.dossier import Aside, Dossier, Part
from core.fecodaz.earlier_files import last_kept
from core.fecodaz.findings import Verdict
from storage import cases, events
from storage.cases import Case
from storage.inbox import Channel, Message

LONGEST_QUOTED = 2_000


@dataclass(frozen=True)
class Filing:
    """What a message adds to one case, and the outcome that this gives."""

    case_id: int | None  # None for a new case
    parts: Sequence[Part]  # the message itself is the last
    decided: Decided
    absorbed_id: int | None = None
    outdated: Sequence[str] = ()  # the names of files that were not taken again


@dataclass(frozen=True)
class Plan:
    """With no filings, the rest is what the sender is told or asked."""

    filings: Sequence[Filing] = ()
    named_id: int | None = None
    choices: Sequence[tuple[str, str]] = ()  # the number and name of each case that it could be for
    kinds_kept: set[str] = field(default_factory=set)  # of the files that wait for a crosstable
    checked: dict[str, Any] = field(default_factory=dict)


def _row(case: KnownCase | None) -> Case | None:
    return case.row if isinstance(case, StoredCase) else None


def _filing(work: Work, part: Part, placement: Placement, crowded: bool = False) -> Filing:
    case, absorbed = _row(placement.case), _row(placement.absorbs)
    aside = Aside.WAITING if case and case.verdict == Verdict.ACCEPTED else None
    parts = [
        replace(each, aside=aside)
        for each in (*placement.earlier, replace(part, files=placement.files, crowded=crowded))
    ]
    dossier = (placement.case.dossier if placement.case else Dossier()).adding(*parts)
    lapse = lapse_of(work, case, work.day_of(part.sent_at)) if case else None
    owner, gone = case.owner if case else part.sender, absorbed.id if absorbed else None
    verdict = decided(work, case, dossier, owner, lapse, gone)
    return Filing(case.id if case else None, parts, verdict, gone, [file.name for file in placement.outdated])


def _plan(work: Work, incoming: Incoming) -> Plan:
    part, arrival = incoming.part, arrival_of(work, incoming)
    matcher = Matcher(arrival)
    if placements := matcher.placements():
        crowded = sum(any(file.crosstable for file in each.files) for each in placements) > 1
        return Plan([_filing(work, part, each, crowded) for each in placements])
    choices = [(case.number, case.name) for case in matcher.choices()]
    if not choices and (named := _row(matcher.subject())):
        return Plan(named_id=named.id)
    kept = [file for each in (*arrival.loose, part) if in_one_sitting(each, part) for file in each.files]
    kinds: set[str] = {Kind.pgn if file.pgn else Kind.receipt for file in kept if file.pgn or file.receipt}
    return Plan(choices=choices, kinds_kept=kinds, checked=verdict_if_filed(work, part, None).data)


def _plan_to_attach(work: Work, incoming: Incoming) -> Plan:
    arrival = arrival_of(work, incoming)
    if (kept := last_kept(arrival.loose)) is None:
        return Plan()
    return Plan([_filing(work, incoming.part, Placement(arrival.named[0], earlier=[kept]))])


def _incoming(submission: Submission, fresh: bool = False, case: Case | None = None) -> Incoming:
    message = submission.message
    part = part_of(message, files_in(submission.documents))
    return Incoming(
        part,
        submission.asker,
        tuple(message.parents),
        message.chat is not None,
        fresh,
        case.number if case else None,
    )


def take(work: Work, submission: Submission, fresh: bool = False, case: Case | None = None) -> Reply:
    if is_first_pairing(work, submission):
        return file_first_pairing(work, submission)
    message = submission.message
    documents = as_captioned(submission.documents, submission.text.strip(), message.chat is not None)
    submission = replace(submission, documents=documents)
    plan = outside_the_lock(work, _plan, _incoming(submission, fresh, case))
    keep_pieces(work, message, documents)
    if plan.filings:
        return _file(work, submission, plan.filings)
    if plan.named_id:
        return _only_words(work, message, work.db.get_one(Case, plan.named_id))
    reply = waiting_reply(
        work.say,
        [(each.name, each.reading) for each in documents],
        plan.kinds_kept,
        message.links,
        plan.choices,
        work.settings.mail.address,
        message.text if read_declarations(submission.text) else "",
    )
    post.answer(work, message, reply)
    return replace(reply, data=plan.checked | {"sent": None})


def _only_words(work: Work, message: Message, case: Case) -> Reply:
    """For a message about a case that has no file and declares nothing. What it says is for an officer."""
    say, button = work.say, Button(work.say(texts.SEE_SO_FAR), f"/caso {case.number}")
    if promises_a_file(message):
        lines = [say(texts.NOTHING_CAME, case=case.number), *link_lines(say, message.links)]
    else:
        lines = [say(texts.PASSED_ON, case=case.number)]
        quoted = say(
            texts.ARBITER_WRITES, sender=message.sender, case=case.number, text=message.text[:LONGEST_QUOTED]
        )
        for notice in post.tell_officers(work, plain(quoted, button)):
            cases.join_thread(work.db, case, notice.message_id)
    reply = plain("\n".join(lines), button, ok=False)
    if sent := post.answer(work, message, reply):
        cases.join_thread(work.db, case, sent.message_id)
    return reply


def _record(work: Work, submission: Submission, filing: Filing) -> Reply:
    db, message, remark = work.db, submission.message, None
    if filing.case_id:
        case = db.get_one(Case, filing.case_id)
    else:
        case = cases.open_case(
            db, message.sender, work.day_of(message.sent_at).year, message.sent_at, work.now
        )
    if filing.absorbed_id:
        absorbed = db.get_one(Case, filing.absorbed_id)
        remark = work.say(texts.ABSORBED, absorbed=absorbed.number, case=case.number)
        events.link(db, absorbed.id, None)
        cases.absorb(db, absorbed, into=case)
    elif filing.outdated:
        remark = work.say(texts.OUTDATED, files=filing.outdated, case=case.number)
    brought = []
    for part in filing.parts:
        hashes = {file.sha256 for file in part.files}
        brought += cases.attach(db, case, part.message_id or message.id, hashes, part.crowded, part.aside)
    if message.channel == Channel.MAIL:
        cases.join_thread(db, case, message.external_id)
    revision = record_outcome(work, case, filing.decided, by=message.sender)
    return answers.answer_message(work, revision, submission, brought, remark)


def _file(work: Work, submission: Submission, filings: Sequence[Filing]) -> Reply:
    replies = [_record(work, submission, filing) for filing in filings]
    if len(replies) == 1:
        return replies[0]
    data = replies[0].data | {"cases": [reply.data for reply in replies]}
    blocks = [block for reply in replies for block in reply.blocks]
    return Reply(replies[0].subject, blocks, data=data, ok=all(reply.ok for reply in replies))


def start_report(work: Work, request: Request) -> Reply | None:
    """`/reportar`: what comes next is a new report."""
    if request.message and request.documents:
        take(work, Submission(request.message, request.asker, request.documents), fresh=True)
        return None
    for case in cases.unanswered_of(work.db, request.asker.address):
        answers.answer_in_full(work, case)
    await_files(work, request.message, "/reportar")
    return checklist(work.say, work.say(texts.SEND_THE_FILES), set())


def attach_loose(work: Work, request: Request) -> None:
    """`/adjuntar NUMBER`: the files that were waiting for a case are this one's."""
    case, _ = case_in(work, request)
    assert request.message is not None
    submission = Submission(request.message, request.asker, ())
    if not (filings := outside_the_lock(work, _plan_to_attach, _incoming(submission, case=case)).filings):
        raise Refusal(work.say(texts.NOTHING_TO_ATTACH))
    _file(work, submission, filings)


def declare(work: Work, request: Request) -> None:
    """`/declarar NUMBER tipo: irt`, which is what the buttons under a verdict send."""
    case, typed = case_in(work, request)
    assert request.message is not None
    if not read_declarations(f"{typed}\n{request.body}"):
        raise Refusal(work.say(texts.NOTHING_DECLARED))
    take(work, Submission(request.message, request.asker, ()), case=case)

"""A report, or a piece of one, joins its case and gets its answer."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlmodel import col

from bot.desk import post
from bot.desk.conversation import await_files
from bot.desk.fecodaz.cases import answers
from bot.desk.fecodaz.cases.access import case_in
from bot.desk.fecodaz.cases.checking import check_files
from bot.desk.fecodaz.cases.dossier import case_file, crosstable_of
from bot.desk.fecodaz.cases.first_pairing import file_first_pairing, is_first_pairing
from bot.desk.fecodaz.cases.lapses import note_lapse
from bot.desk.fecodaz.cases.placing import ONE_SITTING, Placement, Placer, is_pgn_of
from bot.desk.fecodaz.cases.revision import revise
from bot.desk.fecodaz.cases.sorting import promises_a_file
from bot.desk.pieces import keep_pieces, reading_of
from bot.desk.requests import Request
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Kind
from bot.messages import reporting as texts
from bot.messages.checklist import checklist, link_lines, waiting_reply
from bot.messages.reply import Button, Reply, plain
from core.fecodaz.declarations import read_declarations
from storage import cases, inbox
from storage.cases import Case
from storage.inbox import Channel, Message, Piece

LOOSE_FOR = timedelta(days=14)
LONGEST_QUOTED = 2_000


def take(work: Work, submission: Submission, fresh: bool = False) -> Reply:
    if is_first_pairing(work, submission):
        return file_first_pairing(work, submission)
    message = submission.message
    loose = _loose(work, message)
    pieces = keep_pieces(work, message, submission.documents)
    drafting = any(piece.kind == Kind.pgn and _same_sitting(earlier, message) for piece, earlier in loose)
    placer = Placer(work, submission, fresh or drafting)
    brings_something = pieces or read_declarations(message.text if message.parents else submission.text)
    if placements := placer.place(pieces) if brings_something else []:
        return _file(work, submission, placements, loose)
    if placer.named:
        return _only_words(work, message, placer.named[0])
    sitting = [piece for piece, earlier in loose if _same_sitting(earlier, message)]
    choices = [] if fresh or drafting or not brings_something else placer.waiting_for(pieces)
    reply = waiting_reply(
        work.say,
        [(piece.name, reading_of(work, piece)) for piece in pieces],
        {piece.kind for piece in (*sitting, *pieces)},
        message.links,
        [(case.number, case.name) for case in choices],
        work.settings.mail.address,
    )
    post.answer(work, message, reply)
    checked = check_files(work, submission.documents, message.text, message.sent_at)
    return replace(reply, data=checked.data | {"sent": None})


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


def _loose(work: Work, message: Message) -> list[tuple[Piece, Message]]:
    pieces = inbox.loose_pieces(work.db, message.sender, message.sent_at - LOOSE_FOR)
    return [(piece, earlier) for piece, earlier in pieces if earlier.verified and message.verified]


def _same_sitting(earlier: Message, message: Message) -> bool:
    return abs(message.sent_at - earlier.sent_at) < ONE_SITTING


def _adopt(work: Work, case: Case, message: Message, loose: Sequence[tuple[Piece, Message]]) -> None:
    """Files that came before their crosstable join it now."""
    table = crosstable_of(work, case)
    has_receipt = any(piece.kind == Kind.receipt for piece in cases.pieces_of(work.db, case.id))
    for piece, earlier in loose:
        pgn = reading_of(work, piece).pgn
        together = _same_sitting(earlier, message)
        if pgn:
            belongs = is_pgn_of(pgn, table) or (together and table is None)
        else:
            belongs = piece.kind == Kind.receipt and (together or not has_receipt)
        if belongs and piece.loose:
            cases.attach(work.db, case, earlier, [piece])


def _file(
    work: Work,
    submission: Submission,
    placements: Sequence[Placement],
    loose: Sequence[tuple[Piece, Message]],
) -> Reply:
    message = submission.message
    crowded = sum(any(piece.kind == Kind.trf for piece in each.pieces) for each in placements) > 1
    replies = []
    for placement in placements:
        case = placement.case
        if case.version:
            note_lapse(work, case, work.day_of(message.sent_at))
        cases.attach(work.db, case, message, placement.pieces, crowded)
        if any(case_file(work, piece).is_crosstable for piece in placement.pieces):
            _adopt(work, case, message, loose)
        if message.channel == Channel.MAIL:
            cases.join_thread(work.db, case, message.external_id)
        replies.append(
            answers.answer_message(work, revise(work, case, by=message.sender), submission, placement.pieces)
        )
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
    for case in cases.where(
        work.db, Case.owner == request.asker.address, col(Case.unanswered_since).is_not(None)
    ):
        answers.answer_in_full(work, case)
    await_files(work, request.message, "/reportar")
    return checklist(work.say, work.say(texts.SEND_THE_FILES), set())


def attach_loose(work: Work, request: Request) -> Reply | None:
    """`/adjuntar NUMBER`: the files that were waiting for a case are this one's."""
    case, _ = case_in(work, request)
    assert request.message is not None
    loose = [pair for pair in _loose(work, request.message) if pair[0].kind in (Kind.pgn, Kind.receipt)]
    if not loose:
        return plain(work.say(texts.NOTHING_TO_ATTACH), ok=False)
    _, latest = loose[-1]
    pieces = [piece for piece, message in loose if message is latest]
    cases.attach(work.db, case, latest, pieces)
    _file(work, Submission(request.message, request.asker, ()), [Placement(case, pieces)], ())
    return None


def declare(work: Work, request: Request) -> Reply | None:
    """`/declarar NUMBER tipo: irt`, which is what the buttons under a verdict send."""
    case, typed = case_in(work, request)
    assert request.message is not None
    if not read_declarations(f"{typed}\n{request.body}"):
        return plain(work.say(texts.NOTHING_DECLARED), ok=False)
    _file(work, Submission(request.message, request.asker, ()), [Placement(case)], ())
    return None

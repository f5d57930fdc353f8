"""What becomes of a stored message, once its files are read: a command, a report, or nothing of ours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.exc import IntegrityError

from bot.desk import confirmation, post, router, stuck
from bot.desk.conversation import CONVERSATION_LASTS
from bot.desk.requests import Asker, Request, Role, asker_of
from bot.desk.router import Call
from bot.desk.rulebook import Submission, rulebook_of
from bot.desk.subjects import bare_subject
from bot.desk.work import Work
from bot.files.document import Document, Kind
from bot.files.links import shared_links
from bot.messages import general as texts
from bot.messages.reply import plain
from mail.message import Mail
from storage import blobs, cases, outbox, people
from storage.cases import Case
from storage.inbox import Message, Stage

# A mail that says more than this under a subject such as "Elo de mi hijo" is a letter to the officers.
LONGEST_BODY_OF_A_COMMAND = 80
CHECK_ONLY = "revisar"

_CONNECTIVE = re.compile(r"(?:del?|para|a|al|en|sobre|por|y|nacional|of|for|on|about)\b", re.IGNORECASE)
_AFTER_A_FIRST_WORD = re.compile(r"^(\w+)[,.;!]+(?:\s|$)")  # "Aceptar, tiene razón"
_FIELD = re.compile(r"[^\W\d]: *\d")  # such as "inicio: 2/10/2026"
# "Favor revisar" and "revisar y procesar" are a report's good manners, and leaving it unfiled would cost a fine.
_PLEASE_CHECK = re.compile(
    rf"\b(?:favor|de|para|pueden?|podr[ií]an?|agradezco)\W+{CHECK_ONLY}\b|(?<!/)\b{CHECK_ONLY}\W+(?:y|e|por favor)\b",
    re.IGNORECASE,
)
_CHECK_ONLY = re.compile(rf"/?\b{CHECK_ONLY}\b", re.IGNORECASE)


@dataclass(frozen=True)
class Contents:
    documents: Sequence[Document]
    mail: Mail | None = None


def handle(work: Work, message: Message, contents: Contents) -> None:
    documents = [each for each in contents.documents if each.reading.kind is not Kind.decoration]
    message.stage = Stage.DONE
    if contents.mail:
        _handle_mail(work, message, contents.mail, documents)
    else:
        _handle_chat(work, message, documents)


def _handle_mail(work: Work, message: Message, mail: Mail, documents: Sequence[Document]) -> None:
    if mail.automatic or mail.sender == work.settings.mail.address:
        stuck.report_bounce(work, mail.bounced_ids)
        _ignore(work, message)
        return
    message.text, message.links = mail.text, shared_links(mail.links)
    if confirmation.is_answer(work, message):
        return
    asker, rulebook = asker_of(work, message), rulebook_of(work.settings)
    submission = Submission(message, asker, documents, work.settings.mail.secretary in mail.recipients)
    call = _call_in_mail(work, message, documents)
    if call and (call.explicit or call.command.name == CHECK_ONLY or not rulebook.wants(work, submission)):
        _run_by_mail(work, message, call, asker, documents)
    elif not rulebook.wants(work, submission):
        _ignore(work, message)
    elif not message.verified and _has_something_to_lose(work, message.sender):
        confirmation.hold(work, message)
    else:
        rulebook.take(work, submission)


def _has_something_to_lose(work: Work, address: str) -> bool:
    """A stranger's first report goes to an officer anyway. Anything else under a forged From could do harm."""
    return bool(people.by_address(work.db, address) or cases.where(work.db, Case.owner == address))


def _call_in_mail(work: Work, message: Message, documents: Sequence[Document]) -> Call | None:
    """A command in the subject or, in an answer to the desk, in the first line."""
    first_line, _, rest = message.text.strip().partition("\n")
    answered = outbox.by_message_id(work.db, message.parents) if message.parents else None
    call = router.read_call(work.settings, _AFTER_A_FIRST_WORD.sub(r"\1 ", first_line))
    if call and (call.explicit or (answered and call.command.role is Role.OFFICER)):
        call = Call(call.command, f"{call.args}\n{rest}".strip(), call.explicit)
    elif (answered and (not documents or answered.reply["headers"])) or (
        documents and _PLEASE_CHECK.search(message.subject)
    ):
        return None
    elif documents and _CHECK_ONLY.search(message.subject):
        call = router.read_call(work.settings, f"{CHECK_ONLY} {_CHECK_ONLY.sub('', message.subject)}")
    else:
        call = router.read_call(work.settings, bare_subject(message.subject))
        if call and not (call.explicit or call.command.unmistakable) and _reads_as_prose(call, message.text):
            return None
    reports = any(each.reading.kind in (Kind.trf, Kind.pgn) for each in documents)
    return None if call and reports and not call.command.takes_files else call


def _reads_as_prose(call: Call, body: str) -> bool:
    """A subject such as "Lista de inscritos" or "Torneo nacional" only happens to begin with a command's name."""
    if call.command.writes and call.command.role is Role.ANYONE:
        return bool(call.args) and not (call.args[0].isdecimal() or _FIELD.search(f"{call.args}\n{body}"))
    return bool(_CONNECTIVE.match(call.args))


def _run_by_mail(
    work: Work, message: Message, call: Call, asker: Asker, documents: Sequence[Document]
) -> None:
    command = call.command
    claimed = people.by_address(work.db, message.sender)
    has_role = claimed is not None and (claimed.is_officer or command.role is Role.ARBITER)
    if not message.verified and (command.needs_proof or (command.role is not Role.ANYONE and has_role)):
        confirmation.hold(work, message)
        return
    body = "" if message.text.strip().endswith(call.args) and call.args else message.text
    reply = router.run(work, command, Request(asker, call.args, message.sent_at, body, documents, message))
    meant_for_us = (
        call.explicit
        or (documents and command.takes_files)
        or (
            asker.may(command.role)
            and (command.role is Role.OFFICER or len(body) <= LONGEST_BODY_OF_A_COMMAND)
        )
    )
    if reply and (reply.ok or meant_for_us):
        post.answer(work, message, reply)
    elif reply:
        _ignore(work, message)


def _ignore(work: Work, message: Message) -> None:
    raw, message.raw = message.raw, None
    message.stage, message.uploads, message.parents, message.links = Stage.IGNORED, [], [], []
    message.sender = message.sender_name = message.subject = message.text = message.external_id = ""
    work.db.flush()
    if raw:
        try:
            with work.db.begin_nested():
                blobs.forget(work.db, raw)
        except IntegrityError:
            pass  # the same bytes also came as a file of a report


def _call_in_chat(work: Work, message: Message, has_files: bool) -> Call | None:
    """The command typed, or the one that the conversation was waiting to complete."""
    assert message.account is not None
    talk = people.conversation(work.db, message.account)
    awaited, talk.awaiting = talk.awaiting, None
    recent = message.sent_at - CONVERSATION_LASTS
    if message.text.startswith("/"):
        call = router.read_call(work.settings, message.text)
        return None if call and has_files and not call.command.takes_files else call
    if awaited and talk.awaiting_since and talk.awaiting_since > recent and not has_files:
        return router.read_call(work.settings, f"{awaited} {message.text}")
    if talk.draft and talk.draft_since and talk.draft_since > recent and has_files:
        return router.read_call(work.settings, f"{talk.draft} {message.text}")
    return None


def _handle_chat(work: Work, message: Message, documents: Sequence[Document]) -> None:
    asker, rulebook = asker_of(work, message), rulebook_of(work.settings)
    message.sender, message.links = asker.address, shared_links(message.text.split())
    submission = Submission(message, asker, documents)
    call = _call_in_chat(work, message, bool(documents))
    if documents and not asker.address and not (call and asker.may(call.command.role)):
        message.stage = Stage.HELD
        if outbox.first_time(work.db, f"link first:{message.account}:{work.now:%F %H}", work.now):
            post.answer(work, message, plain(work.say(texts.FILES_KEPT_LINK_FIRST)))
    elif call:
        request = Request(asker, call.args, message.sent_at, documents=documents, message=message)
        if reply := router.run(work, call.command, request):
            post.answer(work, message, reply)
    elif asker.address and (documents or rulebook.wants(work, submission)):
        rulebook.take(work, submission)
    else:
        post.answer(work, message, router.hint(work, Request(asker, message.text, message.sent_at)))

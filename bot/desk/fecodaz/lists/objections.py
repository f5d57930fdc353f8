"""A player or a Liga objects to a list, gets a number, and gets an officer's answer."""

import re

from bot.desk import post
from bot.desk.conversation import await_text
from bot.desk.fecodaz.lists import cycle
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import objections as texts
from bot.messages.reply import Bullets, Button, Paragraph, Refusal, Reply, plain
from storage import objections
from storage.inbox import Message
from storage.objections import Objection

LONGEST_TEXT = 3_000
OPEN_PER_SENDER = 20
SHOWN, EXCERPT = 10, 200

_NUMBER = re.compile(r"(?:OB[- ]?)?([0-9]{1,9})\b[\s:,.-]*", re.IGNORECASE)


def _text_of(work: Work, typed: str, request: Request) -> str:
    text = " ".join(f"{typed} {request.body}".split())
    if len(text) > LONGEST_TEXT:
        raise Refusal(work.say(texts.TOO_LONG, limit=LONGEST_TEXT))
    return text


def _receipt(work: Work, objection: Objection, in_time: bool) -> Reply:
    text = texts.RECEIVED if in_time else texts.RECEIVED_FOR_NEXT
    said = plain(work.say(text, number=objection.number, name=objection.list_name))
    return Reply(said.subject, said.blocks, data={"objection": objection.number, "list": objection.list_name})


def object_to_list(work: Work, request: Request) -> Reply:
    say, asker, text = work.say, request.asker, _text_of(work, request.args, request)
    if asker.in_group:
        raise Refusal(say(texts.IN_PRIVATE))
    if (quarter := cycle.next_quarter(work)) is None:
        raise Refusal(say(texts.NO_LIST))
    if not text:
        await_text(work, request, "/objetar")
        return plain(say(texts.ASK if asker.account else texts.ASK_BY_MAIL), ok=False)
    while request.sent_at >= cycle.dates_of(work, quarter).objections_end:
        quarter = quarter.next
    in_time = request.sent_at >= quarter.closes_at
    key = asker.address or str(asker.account or "")
    own = [each for each in objections.open_objections(work.db) if each.sender_key == key]
    if repeated := [each for each in own if each.text == text]:
        return _receipt(work, repeated[0], in_time)
    if len(own) >= OPEN_PER_SENDER:
        raise Refusal(say(texts.TOO_MANY, limit=OPEN_PER_SENDER))
    objection = Objection(
        number=objections.next_number(work.db),
        list_name=quarter.name,
        text=text,
        sender=", ".join(filter(None, (asker.name, asker.address))),
        sender_key=key,
        message_id=request.message.id if request.message else None,
        created_at=request.sent_at,
    )
    work.db.add(objection)
    post.tell_officers(work, _whole(work, objection))
    return _receipt(work, objection, in_time)


def _answer_button(work: Work, objection: Objection) -> Button:
    return Button(work.say(texts.ANSWER_BUTTON, number=objection.number), f"/responder {objection.number}")


def _whole(work: Work, objection: Objection) -> Reply:
    lead = work.say(texts.FROM, **objection.model_dump())
    blocks = [Paragraph(lead, strong=True), Paragraph(objection.text)]
    if objection.answer:
        blocks.append(Paragraph(work.say(texts.WAS_ANSWERED, **objection.model_dump())))
    buttons = [] if objection.answer else [_answer_button(work, objection)]
    return Reply(work.say(texts.SUBJECT, number=objection.number), blocks, buttons, data=_data(objection))


def _data(objection: Objection) -> dict[str, object]:
    shown = objection.model_dump(include={"text", "sender", "created_at", "answer"})
    return {"objection": objection.number, "list": objection.list_name, **shown}


def _numbered(work: Work, typed: str) -> tuple[Objection, str]:
    number = _NUMBER.match(typed)
    if not number or not (objection := objections.by_serial(work.db, int(number[1]))):
        raise Refusal(work.say(texts.WHICH))
    return objection, typed[number.end() :]


def show_objections(work: Work, request: Request) -> Reply:
    if request.args:
        return _whole(work, _numbered(work, request.args)[0])
    say, waiting = work.say, objections.open_objections(work.db)
    lead = Paragraph(say(texts.OPEN, count=len(waiting)) if waiting else say(texts.NONE_OPEN), strong=True)
    lines = [f"{say(texts.FROM, **each.model_dump())} {each.text}" for each in waiting]
    short = [line if len(line) <= EXCERPT else f"{line[:EXCERPT]}…" for line in lines[:SHOWN]]
    more = [Paragraph(say(texts.SEE_ONE))] if short != lines else []
    return Reply(
        lead.text,
        [lead, Bullets(short), *more] if waiting else [lead],
        [_answer_button(work, each) for each in waiting[:SHOWN]],
        unabridged=[lead, Bullets(lines)] if waiting else (),
        data={"objections": [_data(each) for each in waiting]},
    )


def answer_objection(work: Work, request: Request) -> Reply:
    say, (objection, rest) = work.say, _numbered(work, request.args)
    if objection.answer:
        raise Refusal(say(texts.WAS_ANSWERED, **objection.model_dump()))
    if not (answer := _text_of(work, rest, request)):
        await_text(work, request, f"/responder {objection.number}")
        ask = texts.ASK_ANSWER if request.asker.account else texts.ASK_ANSWER_BY_MAIL
        return plain(say(ask, number=objection.number, text=objection.text), ok=False)
    objection.answer, objection.answered_by, objection.answered_at = answer, request.asker.signature, work.now
    lead = say(texts.ANSWER, number=objection.number)
    reply = Reply(lead, [Paragraph(lead, strong=True), Paragraph(answer)])
    message = work.db.get(Message, objection.message_id) if objection.message_id else None
    if message and message.chat is not None:
        post.chat(work, message.chat, reply, fallback=message.sender)
    elif message and message.sender:
        post.mail(work, message.sender, reply, after=message)
    else:
        return plain(say(texts.ANSWER_KEPT, number=objection.number))
    return plain(say(texts.ANSWER_SENT, number=objection.number))

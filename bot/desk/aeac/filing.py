"""A director's results come in, are recorded and get their answer."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlmodel import col, select

from bot.desk import post
from bot.desk.aeac import ledger, registry, rulings
from bot.desk.aeac.answer import Tally, correction_line, game_line, results_reply
from bot.desk.aeac.names import Unusable
from bot.desk.aeac.scorebook import Origin, Replay, Scorebook
from bot.desk.aeac.sheets import RESULTS_SHEET, YEARS
from bot.desk.aeac.statements import Sent, Statement, files_of, read_statements, results_table
from bot.desk.conversation import await_files
from bot.desk.pieces import keep_pieces
from bot.desk.requests import Asker, Request, Role, asker_of
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Document, Kind
from bot.messages.aeac import results as texts
from bot.messages.reply import Bullets, File, Paragraph, Reply, plain
from bot.sheets import templates, writing
from bot.sheets.typed_fields import read_fields
from core.names import fold
from storage import aeac, people
from storage.events import Event
from storage.inbox import Channel, Message

DECLARATIONS = {"event": ("torneo", "event"), "year": ("año", "year")}

_ABOUT_RESULTS = re.compile(r"\b(resultado|partidas|pgn|results|games)")


def wants(work: Work, submission: Submission) -> bool:
    """People share the mailbox, so only what is plainly results is the desk's."""
    documents = submission.documents
    if any(
        each.reading.kind is Kind.pgn
        or each.name.lower().endswith(".pgn")
        or results_table(each.data, each.reading)
        for each in documents
    ):
        return True
    person = people.by_address(work.db, submission.message.sender)
    return bool(
        person and (documents or submission.message.links) and _ABOUT_RESULTS.search(fold(submission.text))
    )


def _record(
    work: Work,
    message: Message,
    asker: Asker,
    files: Sequence[Sent],
    tally: Tally,
    replay: Replay | None = None,
) -> None:
    """In a replay only its event's games are looked at, and `asker` is whoever answered."""
    say, book, found = work.say, registry.Registry(work), read_statements(work, files)
    author, only = (asker_of(work, message), replay.event.id) if replay else (asker, None)
    declared = {
        each.key: each.value
        for text in (message.subject, message.text)
        for each in read_fields(text, DECLARATIONS).fields
    }
    year = next((each for each in YEARS if str(each) == declared.get("year")), None)
    by_name: dict[str, list[Statement]] = defaultdict(list)
    for statement in found.games:
        by_name[statement.event].append(statement)
    events = {name: book.find(name) for name in by_name}
    unknown = [name for name, event in events.items() if event is None]
    if len(unknown) == 1 and "event" in declared:
        events[unknown[0]] = book.find(declared["event"])
    by_event: dict[int, list[Statement]] = defaultdict(list)
    for name, event in events.items():
        if event and registry.may_change(asker, event):
            by_event[event.id] += by_name[name]
        elif only is None:
            why = Unusable(
                say(
                    texts.NOT_YOURS if event else texts.UNKNOWN_EVENT,
                    name=event.name if event else name[:120] or "?",
                )
            )
            for statement in by_name[name]:
                tally.refuse(statement.label, why)
    for event in {each.id: each for each in events.values() if each and each.id in by_event}.values():
        if only in (None, event.id):
            Scorebook(work, event, Origin(message, author, year), tally, replay).record(by_event[event.id])
    if only is None:
        tally.unread += found.unread
        tally.notes += found.notes


def tell_of_late_changes(work: Work, asker: Asker, lines: Sequence[str]) -> None:
    if lines and not asker.is_officer:
        notice = plain(work.say(texts.AFTER_LIST_NOTICE, sender=asker.name))
        post.tell_officers(work, replace(notice, blocks=[*notice.blocks, Bullets(lines)]))


def _results(work: Work, message: Message, asker: Asker, documents: Sequence[Document]) -> Reply:
    tally = Tally()
    _record(work, message, asker, [Sent(each.name, each.data, each.reading) for each in documents], tally)
    tell_of_late_changes(work, asker, tally.after_list)
    for event_id, lines in tally.rulings.items():
        rulings.tell_director(work, asker, work.db.get_one(Event, event_id), lines)
    return results_reply(work.say, tally)


def take_up_again(work: Work, replay: Replay, message_ids: Collection[int]) -> Tally:
    """Reads messages again after an answer. Each keeps its send time, so it undoes no later correction."""
    tally = Tally()
    in_order = (
        select(Message)
        .where(col(Message.id).in_(message_ids))
        .order_by(col(Message.sent_at), col(Message.id))
    )
    for message in work.db.exec(in_order).all():
        _record(work, message, replay.asker, files_of(work, message.id), tally, replay)
    return tally


class Shown(NamedTuple):
    line: str
    year: int
    players: tuple[str | None, ...]  # namesakes have the same line


def as_it_stands(work: Work, event: Event) -> dict[int, Shown]:
    """The games that count, by number."""
    games = [each for each in aeac.of_event(work.db, event.id) if not each.game.void]
    return {
        game.game.id: Shown(
            game_line(work.say, game), game.game.year, (game.white.player.id, game.black.player.id)
        )
        for game in ledger.played(work, games)
    }


def report_answer(
    work: Work, replay: Replay, before: Mapping[int, Shown], tally: Tally, leads: Sequence[str]
) -> Reply:
    """The reply to an answer: what differs from `before`. Officers and the director hear of what concerns them."""
    say, event, closed = work.say, replay.event, ledger.last_closed(work)
    tally.games.clear()
    changes, late = [], []
    for id, now in as_it_stands(work, event).items():
        if (was := before.get(id)) != now:
            changes.append(line := correction_line(say, was.line, now.line) if was else now.line)
            tally.games["corrected" if was else "recorded"].append((event.name, line))
            late += [f"{event.name}, {line}"] if min(now.year, (was or now).year) <= closed else []
    tally.notes += [say(texts.AFTER_LIST, year=closed)] if late else []
    tell_of_late_changes(work, replay.asker, late)
    rulings.tell_director(work, replay.asker, event, [*leads[:1], *changes])
    reply, said = results_reply(say, tally), [Paragraph(each) for each in leads]
    return replace(reply, blocks=[*said, *reply.blocks], unabridged=[*said, *reply.unabridged], ok=True)


def how_to_report(work: Work) -> Reply:
    sheet = writing.write_xlsx(
        *templates.template(RESULTS_SHEET, work.settings.language), work.say(texts.SUBJECT)
    )
    return replace(
        plain(work.say(texts.HOW)), subject=work.say(texts.SUBJECT), files=[File("resultados.xlsx", sheet)]
    )


def take(work: Work, submission: Submission) -> Reply:
    message, asker, documents = submission.message, submission.asker, submission.documents
    if not asker.may(Role.ARBITER):
        reply = plain(work.say(texts.NO_DIRECTOR, address=message.sender), ok=False)
        reply = replace(
            reply, subject=work.say(texts.SUBJECT), data=reply.data | {"case": None, "verdict": "rejected"}
        )
    elif not documents:
        reply = replace(how_to_report(work), ok=False)
    else:
        keep_pieces(work, message, documents)
        reply = _results(work, message, asker, documents)
    if message.channel == Channel.CLI and asker.may(Role.ARBITER):
        post.mail(work, message.sender, reply)
    else:
        post.answer(work, message, reply)
    return reply


def report(work: Work, request: Request) -> Reply | None:
    await_files(work, request.message, None)
    if request.message is None or not request.documents:
        return how_to_report(work)
    take(work, Submission(request.message, request.asker, request.documents))
    return None


def check(work: Work, request: Request) -> Reply:
    say = work.say
    if request.message is None or not request.documents:
        await_files(work, request.message, "revisar")
        return plain(say(texts.SEND_TO_CHECK))
    with work.db.begin_nested() as rehearsal:
        reply = _results(work, request.message, request.asker, request.documents)
        rehearsal.rollback()
    return replace(reply, blocks=[Paragraph(say(texts.ONLY_A_CHECK)), *reply.blocks], buttons=(), headers={})

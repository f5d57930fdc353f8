"""A first pairing (3.11) is dated and filed with its event. It is no report, and opens no case."""

import re
from datetime import timedelta

from sqlmodel import col, select

from bot.desk import post
from bot.desk.fecodaz.cases.registration import as_registration
from bot.desk.pieces import keep_pieces
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Kind, Reading
from bot.messages import reporting as texts
from bot.messages.reply import Button, Reply, plain
from core.fecodaz.deadlines import first_pairing_due
from core.fecodaz.registrations import registration_of
from core.names import fold
from storage.events import Event

SENT_AT_MOST_BEFORE = timedelta(days=14)
PLAINLY_ITS_EVE = timedelta(days=2)

_NAMED = re.compile(r"\b(pareo|emparejamiento|pairing)")
_NAMED_AS_FIRST = re.compile(
    r"\b((pareo|emparejamiento)s? (inicial|de la primera|de la ronda 1\b)|primer pareo|first (round )?pairing)"
)


def _shows_play(reading: Reading) -> bool:
    if table := reading.crosstable:
        results = (cell.result for entrant in table.entrants for cell in entrant.cells if cell.opponent)
        return not table.entrants or table.rounds > 1 or any(results)
    return bool(
        reading.pgn and any(game.plies or game.white_halves is not None for game in reading.pgn.games)
    )


def _coming_events(work: Work, submission: Submission) -> list[Event]:
    """The sender's, that had not ended when the message was sent."""
    day = work.day_of(submission.message.sent_at)
    query = select(Event).where(
        ~col(Event.cancelled), col(Event.end) >= day, Event.start <= day + SENT_AT_MOST_BEFORE
    )
    sender = submission.asker.address
    return [
        event
        for event in work.db.exec(query.order_by(col(Event.start)))
        if sender in (event.arbiter, event.registered_by)
    ]


def is_first_pairing(work: Work, submission: Submission) -> bool:
    """Only where that is plain, since a report mistaken for one would lose its date."""
    readings = [document.reading for document in submission.documents]
    if not readings or any(_shows_play(each) or (each.receipt and each.receipt.amount) for each in readings):
        return False
    day = work.day_of(submission.message.sent_at)
    if tables := [each.crosstable for each in readings if each.crosstable]:
        return all(table.rounds == 1 or table.end is None or table.end >= day for table in tables)
    words = fold(
        " ".join([submission.text, *(document.name for document in submission.documents)]).replace("_", " ")
    )
    coming = _coming_events(work, submission)
    if _NAMED_AS_FIRST.search(words) or (coming and _NAMED.search(words)):
        return True
    on_its_eve = any(
        event.national and timedelta(0) < event.start - day <= PLAINLY_ITS_EVE for event in coming
    )
    return on_its_eve and all(each.kind is Kind.pgn for each in readings)


def _event_for(work: Work, submission: Submission) -> Event | None:
    coming = _coming_events(work, submission)
    table = next((each.reading.crosstable for each in submission.documents if each.reading.crosstable), None)
    if table and table.start and table.end:
        candidates = [as_registration(event, submission.asker.address) for event in coming]
        # Only the time of sending is noted, so the days are enough when the name is spelled otherwise.
        named_so = registration_of(candidates, table.name, table.start, table.end)
        ids = (
            [named_so.id]
            if named_so
            else [each.id for each in candidates if each.falls_on(table.start, table.end)]
        )
        return next((event for event in coming if [event.id] == ids), None)
    named = [event for event in coming if fold(event.name) in fold(submission.text)]
    return min(
        named or coming,
        key=lambda event: (event.first_pairing_at is not None, not event.national, event.start),
        default=None,
    )


def file_first_pairing(work: Work, submission: Submission) -> Reply:
    message, say = submission.message, work.say
    for piece in keep_pieces(work, message, submission.documents):
        piece.loose = False
    if (event := _event_for(work, submission)) is None:
        reply = plain(
            say(texts.PAIRING_WITHOUT_EVENT), Button(say(texts.REGISTER_EVENT), "/torneo"), ok=False
        )
    else:
        if event.first_pairing_at is None or message.sent_at < event.first_pairing_at:
            event.first_pairing_at, event.first_pairing_message = message.sent_at, message.id
        due = first_pairing_due(event.start)
        timing = (
            texts.PAIRING_LATE if event.national and event.first_pairing_at > due else texts.PAIRING_FILED
        )
        reply = plain(
            f"{say(timing, name=event.name, sent=event.first_pairing_at, due=due)}\n{say(texts.PAIRING_IS_NO_REPORT)}"
        )
    post.answer(work, message, reply)
    return reply

"""What a restored database needs, since the world went on after its backup was made."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from sqlmodel import col, select

from bot.desk.work import Work
from bot.messages import operations as texts
from bot.messages.reply import Block, Bullets, Paragraph, Refusal, Reply, plain
from bot.operations.replaced import hide_newcomers_again
from bot.operations.resending import ask_to_send_again
from storage import outbox, restores, state
from storage.outbox import HOLD, Outgoing, Progress, is_held

CASES_SKIPPED, MORE_CASES_A_DAY, DAYS_COUNTED = 100, 20, 90
PLAYERS_PER_CASE = 10
YEAR_END = timedelta(days=31)  # a report sent in December may get its number in January


def _skip_numbers(work: Work, made_at: datetime, replaced: Mapping[str, int]) -> None:
    """A lost machine cannot say which numbers it gave out, so skip more than it plausibly did."""
    cases = CASES_SKIPPED + MORE_CASES_A_DAY * min(max((work.now - made_at).days, 0), DAYS_COUNTED)
    years = range(work.day_of(made_at - YEAR_END).year, work.today.year + 1)
    skips = {f"cases.{year}": cases for year in years}
    skips |= dict.fromkeys(restores.COUNTERS, cases * PLAYERS_PER_CASE)
    for key in {*skips, *replaced}:
        state.put(work.db, key, max(state.get(work.db, key, 0) + skips.get(key, 0), replaced.get(key, 0)))


def _read_mail_since(work: Work, made_at: datetime) -> None:
    """A backup has the mailbox's position of its day. If it has none, a first start would skip what is there."""
    if work.settings.imap and state.get(work.db, key := f"imap.{work.settings.imap.user}.INBOX") is None:
        state.put(work.db, key, [0, 0, made_at.replace(microsecond=0).isoformat()])


def resume_from(work: Work, made_at: datetime, replaced: Mapping[str, int]) -> None:
    """`replaced` has the counters of the database that the backup took the place of."""
    _skip_numbers(work, made_at, replaced)
    _read_mail_since(work, made_at)
    state.put(work.db, HOLD, [made_at.isoformat(), work.now.isoformat()])
    restores.note(work.db, work.now)


def _waiting(work: Work) -> Sequence[Outgoing]:
    return work.db.exec(
        select(Outgoing).where(Outgoing.progress == Progress.WAITING).order_by(col(Outgoing.id))
    ).all()


def show_outbox(work: Work) -> Reply:
    held = is_held(work.db)
    waiting = [
        {
            "channel": row.channel,
            "to": row.address or row.chat,
            "subject": row.reply["subject"],
            "at": row.created_at,
        }
        for row in _waiting(work)
    ]
    blocks: list[Block] = [
        Paragraph(work.say(texts.WAITING, count=len(waiting)), strong=True),
        Bullets([f"{row['to']} ({row['channel']}): {row['subject']}" for row in waiting]),
    ]
    advice = [Paragraph(work.say(texts.HELD))] if held else []
    return Reply("", [*blocks, *advice], data={"held": held, "waiting": waiting})


def lift_hold(work: Work, *, drop: bool) -> Reply:
    hold = state.get(work.db, HOLD)
    if hold is None:
        raise Refusal(work.say(texts.NOT_HELD))
    waiting = _waiting(work)
    for row in waiting:
        row.next_at = work.now
        if drop:
            row.progress, row.error = Progress.FAILED, "dropped after a restore"
    if drop:
        outbox.forget_marks(work.db, "lists.asked.")  # so that officers are asked again
    restores.end_wait_by(work.db, work.now)
    hide_newcomers_again(work)
    state.put(work.db, HOLD, None)
    if work.settings.telegram:
        ask_to_send_again(work, datetime.fromisoformat(hold[0]), datetime.fromisoformat(hold[1]))
    reply = plain(work.say(texts.DROPPED if drop else texts.RELEASED, count=len(waiting)))
    reply.data["dropped" if drop else "released"] = len(waiting)
    return reply

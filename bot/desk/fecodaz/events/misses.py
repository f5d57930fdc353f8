"""A semester with no tournament: the desk proposes it once it is sure, and an officer decides (article 2)."""

import re
from collections.abc import Iterator
from datetime import date

from sqlmodel import col, or_

from bot.desk import channels, post
from bot.desk.conversation import await_text
from bot.desk.fecodaz.events.ligas import UNDECIDED, complying
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ligas as texts
from bot.messages.reply import Bullets, Button, File, Paragraph, Refusal, Reply, plain
from core.fecodaz.deadlines import cutoff_date
from core.fecodaz.ligas import last_day_barred, liga_key
from core.fecodaz.semesters import Semester
from core.names import fold
from storage import cases, ligas, people
from storage.cases import Case
from storage.ligas import Liga, Miss, MissState

LONGEST_REASON = 500
MOST_BUTTONS = 10

_ORDER = re.compile(r"([0-9]{1,9})(?:\s+([^\W\d]+)[\s:,]*(.*))?", re.DOTALL)


def _semester(miss: Miss) -> Semester:
    semester = Semester.parse(miss.semester)
    assert semester is not None
    return semester


def _closed_semesters(since: date, today: date) -> Iterator[Semester]:
    """Those for which even a late report can no longer come (3.13)."""
    semester = Semester.containing(since)
    while cutoff_date(semester.last_day) < today:
        yield semester
        semester = semester.next


def _may_yet_comply(work: Work, semester: Semester) -> set[str]:
    ended = or_(col(Case.end).between(semester.first_day, semester.last_day), col(Case.end).is_(None))
    undecided = cases.where(work.db, col(Case.verdict).in_(UNDECIDED), ~col(Case.voided), ended)
    return {liga_key(case.liga or "") for case in undecided}


def propose_misses(work: Work) -> None:
    known = [(liga, liga.known_since) for liga in ligas.all_ligas(work.db) if liga.known_since]
    if not known:
        return
    raised = {
        (liga.id, miss.semester)
        for miss, liga in ligas.misses(work.db, *MissState)
        if miss.state != MissState.MENDED
    }
    proposed = []
    for semester in _closed_semesters(
        min(since for _, since in known), work.day_of(channels.read_up_to(work))
    ):
        clear = complying(work, semester) | _may_yet_comply(work, semester)
        for liga, since in known:
            if (
                since <= semester.last_day
                and liga.key not in clear
                and (liga.id, semester.name) not in raised
            ):
                proposed.append((Miss(liga_id=liga.id, semester=semester.name), liga))
    if proposed:
        work.db.add_all(miss for miss, _ in proposed)
        work.db.flush()
        post.tell_officers(
            work, _proposal(work, *proposed[0]) if len(proposed) == 1 else _proposals(work, proposed)
        )


def lift_mended_misses(work: Work) -> None:
    """An officer may still accept a tournament of that semester, or correct its Liga."""
    standing = ligas.misses(work.db, MissState.PROPOSED, MissState.CONFIRMED)
    mended = {semester: complying(work, semester) for semester in {_semester(miss) for miss, _ in standing}}
    for miss, liga in standing:
        if liga.key in mended[_semester(miss)]:
            notice = plain(work.say(texts.MENDED, name=liga.name, semester=miss.semester))
            post.tell_officers(work, notice)
            if miss.state == MissState.CONFIRMED:
                _tell_liga(work, liga, notice)
            miss.state = MissState.MENDED


def _tell_liga(work: Work, liga: Liga, reply: Reply) -> None:
    for address in liga.contacts:
        if person := people.by_address(work.db, address):
            post.tell(work, person, reply)
        else:
            post.mail(work, address, reply)


def _confirmed(work: Work, liga: Liga) -> list[Miss]:
    return [miss for miss, _ in ligas.misses(work.db, MissState.CONFIRMED) if miss.liga_id == liga.id]


def _proposal(work: Work, miss: Miss, liga: Liga) -> Reply:
    say, order = work.say, f"/incumplimiento {miss.id}"
    lead = say(texts.PROPOSED, name=liga.name, semester=miss.semester)
    lines = [say(texts.IF_CONFIRMED)]
    if liga.known_since and liga.known_since > _semester(miss).first_day:
        lines.append(say(texts.KNOWN_LATE, since=liga.known_since))
    if earlier := [each.semester for each in _confirmed(work, liga)]:
        lines.append(say(texts.WOULD_BE_REPEATED, semesters=earlier))
    buttons = [
        Button(say(texts.CONFIRM), f"{order} confirmar"),
        Button(say(texts.DISMISS), f"{order} descartar"),
    ]
    return Reply(lead, [Paragraph(lead, strong=True), *map(Paragraph, lines)], buttons)


def _proposals(work: Work, proposed: list[tuple[Miss, Liga]]) -> Reply:
    lead = work.say(texts.SEVERAL_PROPOSED, count=len(proposed))
    lines = [f"{liga.name}, {miss.semester}: /incumplimiento {miss.id}" for miss, liga in proposed]
    buttons = [
        Button(f"{liga.name}, {miss.semester}", f"/incumplimiento {miss.id}") for miss, liga in proposed
    ]
    return Reply(lead, [Paragraph(lead, strong=True), Bullets(lines)], buttons[:MOST_BUTTONS])


def decide_miss(work: Work, request: Request) -> Reply:
    order = _ORDER.fullmatch(request.args.strip())
    if order is None or (miss := work.db.get(Miss, int(order[1]))) is None:
        raise Refusal(work.say(texts.MISS_HOW))
    liga, verb = work.db.get_one(Liga, miss.liga_id), fold(order[2] or "")
    if verb in ("descartar", "dismiss") and miss.state in (MissState.PROPOSED, MissState.CONFIRMED):
        return _dismiss(
            work, request, miss, liga, " ".join((order[3] or request.body).split())[:LONGEST_REASON]
        )
    if miss.state != MissState.PROPOSED:
        return _outcome(work, miss, liga)
    if verb not in ("confirmar", "confirm"):
        return _proposal(work, miss, liga)
    if liga.key in complying(work, _semester(miss)) | _may_yet_comply(work, _semester(miss)):
        raise Refusal(work.say(texts.NO_LONGER_SURE, name=liga.name, semester=miss.semester))
    _record(work, request, miss, MissState.CONFIRMED)
    facts = {"name": liga.name, "semester": miss.semester, "until": last_day_barred(work.today)}
    _tell_liga(work, liga, plain(work.say(texts.TO_THE_LIGA, **facts)))
    return _outcome(work, miss, liga)


def _record(work: Work, request: Request, miss: Miss, state: MissState) -> None:
    miss.state, miss.decided_on, miss.decided_by = state, work.today, request.asker.signature
    work.db.flush()


def _dismiss(work: Work, request: Request, miss: Miss, liga: Liga, reason: str) -> Reply:
    order = f"/incumplimiento {miss.id} descartar"
    if not reason:
        await_text(work, request, order)
        return plain(work.say(texts.REASON_NEEDED, order=order), ok=False)
    if miss.state == MissState.CONFIRMED:
        _tell_liga(work, liga, plain(work.say(texts.LIFTED, name=liga.name, semester=miss.semester)))
    miss.reason = reason
    _record(work, request, miss, MissState.DISMISSED)
    return _outcome(work, miss, liga)


def _outcome(work: Work, miss: Miss, liga: Liga) -> Reply:
    say = work.say
    facts = {"name": liga.name, "semester": miss.semester, "by": miss.decided_by, "reason": miss.reason}
    if miss.state != MissState.CONFIRMED or miss.decided_on is None:
        return plain(say(texts.DISMISSED if miss.state == MissState.DISMISSED else texts.MENDED, **facts))
    reply = plain(say(texts.CONFIRMED, **facts, until=last_day_barred(miss.decided_on)))
    if len(confirmed := _confirmed(work, liga)) < 2:
        return reply
    record = [
        say(texts.REFERRAL_LINE, semester=each.semester, on=each.decided_on, by=each.decided_by)
        for each in confirmed
    ]
    draft = say(texts.REFERRAL, name=liga.name, today=work.today, record="\n".join(record))
    blocks = [*reply.blocks, Paragraph(say(texts.REFERRAL_ATTACHED)), Paragraph(draft)]
    return Reply(reply.subject, blocks, files=[File("remision.txt", draft.encode("utf-8-sig"))])

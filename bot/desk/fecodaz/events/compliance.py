"""`/ligas`: who has sent a tournament in a semester (article 2)."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date

from sqlmodel import col, select

from bot.desk.fecodaz.events.ligas import UNDECIDED, bars, cases_by_liga
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import ligas as texts
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Refusal, Reply
from core.fecodaz.findings import Verdict
from core.fecodaz.ligas import liga_key
from core.fecodaz.semesters import Semester
from storage import ligas
from storage.cases import Case
from storage.ligas import MissState
from storage.people import Person
from storage.players import Player


@dataclass(frozen=True)
class Standing:
    name: str
    complies: bool
    tournaments: int
    undecided: int
    registered: bool
    barred_until: date | None


def _mentioned(work: Work) -> Iterator[str]:
    counted = select(Case.liga).where(~col(Case.voided))
    for query in (select(Person.liga), select(Player.liga), counted):
        yield from sorted(filter(None, work.db.exec(query.distinct())))


def standings(work: Work, semester: Semester) -> list[Standing]:
    registered = {liga.key: liga.name for liga in ligas.all_ligas(work.db)}
    accepted, undecided = (
        cases_by_liga(work, semester, Verdict.ACCEPTED),
        cases_by_liga(work, semester, *UNDECIDED),
    )
    names = dict(registered)
    for name in _mentioned(work):
        names.setdefault(liga_key(name), name)
    barred = bars(work, work.today)
    return [
        Standing(
            name,
            complies=key in accepted,
            tournaments=accepted[key],
            undecided=undecided[key],
            registered=key in registered,
            barred_until=barred.get(key),
        )
        for key, name in sorted(names.items())
        if key
    ]


def _line(work: Work, liga: Standing) -> str:
    say = work.say
    notes = [
        say(texts.TOURNAMENTS, count=liga.tournaments) if liga.complies else "",
        say(texts.UNDECIDED, count=liga.undecided) if liga.undecided and not liga.complies else "",
        say(texts.BARRED, until=liga.barred_until) if liga.barred_until else "",
    ]
    return " · ".join(filter(None, (liga.name, *notes)))


def _for_officers(work: Work, listed: list[Standing]) -> Iterator[Block]:
    if outside := [liga.name for liga in listed if not liga.registered]:
        yield Paragraph(work.say(texts.UNREGISTERED, names=outside))
    if waiting := ligas.misses(work.db, MissState.PROPOSED):
        yield Heading(work.say(texts.WAITING))
        yield Bullets([f"{liga.name}, {miss.semester}: /incumplimiento {miss.id}" for miss, liga in waiting])


def show_ligas(work: Work, request: Request) -> Reply:
    say, current = work.say, Semester.containing(work.today)
    if (semester := Semester.parse(request.args) if request.args else current) is None:
        raise Refusal(say(texts.SEMESTER_HOW, example=current.name))
    listed = standings(work, semester)
    complying = sum(liga.complies for liga in listed)
    lead = say(
        texts.LEAD if listed else texts.NO_LIGAS,
        semester=semester.name,
        complying=complying,
        total=len(listed),
    )
    blocks: list[Block] = [
        Paragraph(lead, strong=True),
        Paragraph(say(texts.RULE, first=semester.first_day, last=semester.last_day)),
    ]
    lacking = texts.NOT_YET if semester >= current else texts.WITHOUT
    for heading, complies in ((texts.COMPLY, True), (lacking, False)):
        if lines := [_line(work, liga) for liga in listed if liga.complies is complies]:
            blocks += [Heading(say(heading)), Bullets(lines)]
    if request.asker.is_officer:
        blocks += _for_officers(work, listed)
    earlier = Button(say(texts.PREVIOUS), f"/ligas {semester.previous.name}")
    data = {"semester": semester.name, "ligas": [asdict(liga) for liga in listed]}
    return Reply(lead, blocks, [earlier], data=data, ok=bool(listed))

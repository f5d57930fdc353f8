"""The lists come out by themselves when they may, and officers hear beforehand what is undecided."""

from datetime import datetime, timedelta

from bot.desk import channels, post
from bot.desk.fecodaz.lists import cycle, dropouts, overdue
from bot.desk.fecodaz.lists.publishing import CASES_NAMED, kind_of, make_list, require_coming, title_of
from bot.desk.reminding import morning
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import cycle as texts
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Reply, plain
from core.fecodaz.calendar import add_business_days
from core.fecodaz.publication import Obstacle, Publication, obstacle
from core.fecodaz.publication import overdue as overdue_lists
from storage import outbox, publishing, state

UNREAD_FOR = timedelta(minutes=10)  # a service that has just started needs a moment to catch up
UNREAD_SINCE = "lists.unread_since"


def _key(publication: Publication) -> str:
    return f"{publication.quarter.name}.{kind_of(final=publication.final)}"


def _title(work: Work, publication: Publication) -> str:
    return title_of(work, publication.quarter, final=publication.final)


def _tell_once(work: Work, key: str, reply: Reply) -> None:
    if outbox.first_time(work.db, f"lists.{key}", work.now):
        post.tell_officers(work, reply)


def _note_unread(work: Work, publication: Publication) -> None:
    key = f"{UNREAD_SINCE}.{_key(publication)}"
    if (since := state.get(work.db, key)) is None:
        state.put(work.db, key, work.now.isoformat())
    elif work.now - datetime.fromisoformat(since) >= UNREAD_FOR:
        unread = work.say(texts.UNREAD, title=_title(work, publication), deadline=publication.read_past)
        _tell_once(work, f"unread.{_key(publication)}.{work.today}", plain(unread))


def publish_lists(work: Work) -> None:
    if (publication := cycle.coming(work)) is None:
        return
    say, by = work.say, cycle.holder(work)
    dropouts.tell_officers(work, publication.quarter)
    match obstacle(publication, work.now, held=bool(by), read_up_to=channels.read_up_to(work)):
        case None:
            make_list(work, publication.quarter, final=publication.final, day=work.today)
        case Obstacle.HELD:
            held = say(texts.HELD_UP, title=_title(work, publication), by=by)
            reply = plain(held, Button(say(texts.RELEASE), "/reanudar"))
            _tell_once(work, f"held.{_key(publication)}.{work.today}", reply)
        case Obstacle.IN_DOUBT:
            overdue.ask_officers(work, publication)
        case Obstacle.UNREAD:
            _note_unread(work, publication)


def _standing(work: Work, publication: Publication) -> Reply:
    """When the list comes out, or what keeps it back."""
    say = work.say
    lead = say(texts.COMES_OUT, title=_title(work, publication), day=max(publication.due, work.now))
    if by := cycle.holder(work):
        held = Paragraph(say(texts.HELD, by=by), strong=True)
        return Reply(lead, [held], [Button(say(texts.RELEASE), "/reanudar")])
    if publication.doubt:
        return overdue.question(work, publication)
    waits = [Paragraph(say(texts.OBSTACLES[Obstacle.RESTORING]))] if outbox.is_held(work.db) else []
    return Reply(lead, [Paragraph(lead, strong=True), *waits], [Button(say(texts.HOLD), "/detener")])


def outlook(work: Work, publication: Publication) -> Reply:
    say, quarter, standing = work.say, publication.quarter, _standing(work, publication)
    undecided, objections = (
        publishing.undecided(work.db, quarter.closes_at),
        cycle.objections_to(work, quarter),
    )
    dropped = dropouts.of(work, quarter)
    blocks: list[Block] = [*standing.blocks, *dropouts.blocks(work, dropped)]
    if undecided:
        newest = undecided[-CASES_NAMED:]
        lines = [say(texts.WAITING[case.verdict], case=case.number, name=case.name or "?") for case in newest]
        blocks += [Heading(say(texts.UNDECIDED, count=len(undecided))), Bullets(lines)]
        blocks.append(Paragraph(say(texts.UNDECIDED_ROLL)))
    if objections and not publication.doubt:
        blocks.append(Paragraph(say(texts.UNANSWERED, count=len(objections))))
    if not (undecided or objections or publication.doubt):
        blocks.append(Paragraph(say(texts.ALL_DECIDED)))
    data = {
        "list": quarter.name,
        "kind": kind_of(final=publication.final),
        "due": publication.due,
        "held_by": cycle.holder(work),
        "doubt": publication.doubt,
        "overdue": [each.name for each in overdue_lists(publication, work.now)],
        "undecided": [case.number for case in undecided],
        "dropped": [case.number for case in dropped],
        "objections": [each.number for each in objections],
    }
    return Reply(standing.subject, blocks, standing.buttons, data=data)


def warn_officers(work: Work) -> None:
    """On the morning of the last business day before each publication."""
    if (publication := cycle.coming(work)) is None:
        return
    earliest = publication.read_past if publication.final else publication.due
    in_time = morning(work, add_business_days(work.day_of(earliest), -1)) <= work.now < publication.due
    if in_time and outbox.first_time(work.db, f"lists.notice.{_key(publication)}", work.now):
        dropouts.note_as_told(work, dropouts.of(work, publication.quarter))
        post.tell_officers(work, outlook(work, publication))


def show_outlook(work: Work, _: Request) -> Reply:
    return outlook(work, require_coming(work))


def hold(work: Work, request: Request) -> Reply:
    state.put(work.db, cycle.HOLD, request.asker.name or request.asker.signature)
    return plain(work.say(texts.NOW_HELD), Button(work.say(texts.RELEASE), "/reanudar"))


def release(work: Work, _: Request) -> Reply:
    """It lifts an officer's hold, and settles no doubt about a list."""
    was_held, publication = cycle.holder(work), cycle.coming(work)
    state.put(work.db, cycle.HOLD, "")
    if publication is None or not publication.doubt:
        return plain(work.say(texts.RELEASED if was_held else texts.NOT_HELD))
    question = overdue.question(work, publication)
    released = [Paragraph(work.say(texts.RELEASED_IN_DOUBT))] if was_held else []
    return Reply(question.subject, [*released, *question.blocks], question.buttons)

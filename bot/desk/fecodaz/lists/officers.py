"""`/publicar` and `/omitir`."""

from bot.desk.fecodaz.lists import cycle, dropouts, overdue, publishing
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import cycle as texts
from bot.messages.reply import Block, Button, Paragraph, Refusal, Reply
from core.fecodaz.quarters import Quarter

IS_FINAL = {"provisional": False, "definitivo": True, "final": True}
IS_FORCED = {"confirmar": False, "confirm": False, "forzar": True, "force": True}


def _words(request: Request) -> list[str]:
    """Of the first line, since a mail goes on with a signature."""
    return request.args.partition("\n")[0].lower().rstrip(". \r").split()


def _confirmation(work: Work, quarter: Quarter, final: bool) -> Reply:
    say, missing = work.say, publishing.missing_before(work, quarter, final=final, day=work.today)
    lead = say(texts.CONFIRM, title=publishing.title_of(work, quarter, final=final))
    notes = [say(texts.FOR_GOOD)] if final or missing else []
    if final and cycle.provisional_on(work, quarter) is None:
        notes.append(say(texts.NO_PROVISIONAL))
    elif final:
        notes += publishing.objections_cut_short(work, quarter)
    if missing:
        names = [each.name for each in missing]
        notes.append(say(texts.MISSING_COME_FIRST, names=names, last=names[-1]))
    obstacles = publishing.obstacles(work, missing, final=final)
    blocks: list[Block] = [Paragraph(lead, strong=True), *map(Paragraph, notes + obstacles)]
    blocks += dropouts.blocks(work, dropouts.of(work, quarter))
    label, word = (texts.FORCE_BUTTON, "forzar") if obstacles else (texts.CONFIRM_BUTTON, "confirmar")
    button = Button(say(label), f"{overdue.publish_command(quarter, final=final)} {word}")
    return Reply(lead.split(". ")[0], blocks, [button], ok=False)


def publish(work: Work, request: Request) -> Reply:
    """It shows what would come out, and publishes only a list that is named in full and confirmed."""
    name, *rest = _words(request) or [publishing.require_coming(work).quarter.name]
    quarter = publishing.quarter_named(work, name)
    match rest:
        case []:
            final = quarter < Quarter.on(work.now) or cycle.provisional_on(work, quarter) is not None
            return _confirmation(work, quarter, final)
        case [kind] if kind in IS_FINAL:
            return _confirmation(work, quarter, IS_FINAL[kind])
        case [kind, word] if kind in IS_FINAL and word in IS_FORCED:
            final, force = IS_FINAL[kind], IS_FORCED[word]
            missing = publishing.missing_before(work, quarter, final=final, day=work.today)
            if not force and publishing.obstacles(work, missing, final=final):
                return _confirmation(work, quarter, final)
            return publishing.by_hand(work, name, final=final, on=None, force=force)
    raise Refusal(work.say(texts.HOW_TO_PUBLISH, name=quarter.name))


def skip(work: Work, request: Request) -> Reply:
    return overdue.skip(work, " ".join(_words(request)))

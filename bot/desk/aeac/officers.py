"""`/pendientes`, `/publicar` and `/socio`."""

from collections.abc import Mapping
from typing import Any

from bot.desk import stuck
from bot.desk.aeac import waiting, yearly
from bot.desk.aeac.sheets import MEMBERS, defect_line, typed_headings
from bot.desk.merging import confirmed_words
from bot.desk.players.finding import refuse_if_erased
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages.aeac import events as event_texts
from bot.messages.aeac import ratings as texts
from bot.messages.reply import Bullets, Button, Paragraph, Refusal, Reply
from bot.sheets.columns import Doubtful
from bot.sheets.table import read_table
from bot.sheets.typed_fields import read_fields
from storage import news, players
from storage.aeac import Member
from storage.news import Topic
from storage.players import Player


def queue(work: Work, request: Request) -> Reply:
    say, lines, buttons = work.say, [*waiting.lines(work), *stuck.waiting(work)], []
    if year := yearly.due_year(work, work.today):
        lines.insert(0, say(event_texts.LIST_DUE, year=year))
        buttons.append(Button(say(texts.PUBLISH_BUTTON, year=year), f"/publicar {year}"))
    title = say(event_texts.QUEUE, count=len(lines))
    return Reply(title, [Paragraph(title, strong=True), Bullets(lines)], buttons, data={"waiting": lines})


def publish(work: Work, request: Request) -> Reply:
    words, confirmed = confirmed_words(request.args.partition("\n")[0])
    return yearly.publish(work, " ".join(words), force=confirmed)


def _save_member(work: Work, values: Mapping[str, Any]) -> str:
    if (player := work.db.get(Player, values["id"])) is None:
        raise Refusal(work.say(texts.NO_MEMBER, id=values["id"][:20]))
    if values.get("title"):
        refuse_if_erased(work, player)
    member = work.db.get(Member, player.id) or Member(player_id=player.id)
    work.db.add(
        member.sqlmodel_update({key: values[key] for key in ("category", "last_year") if values.get(key)})
    )
    player.title = values.get("title") or player.title
    players.save(work.db, player)
    facts = {"category": member.category, "title": player.title, "last_year": member.last_year}
    return work.say(
        texts.MEMBER, name=player.name, id=player.id, **{key: value or "–" for key, value in facts.items()}
    )


def _members_in(work: Work, request: Request) -> list[dict[str, Any]]:
    say = work.say
    if request.documents:
        tables = [read_table(each.data, MEMBERS) for each in request.documents]
        if faults := [defect_line(say, each) for table in tables for each in table.defects if each.blocking]:
            raise Refusal(say(event_texts.NOT_SAVED, fault="\n".join(faults)))
        return [row.values for table in tables for row in table.rows]
    typed = read_fields(f"{request.args}\n{request.body}", typed_headings(MEMBERS[1:]))
    if not typed.lead:
        raise Refusal(say(texts.MEMBER_HOW))
    values: dict[str, Any] = {"id": typed.lead.upper()}
    parsers = {column.key: column.parse for column in MEMBERS}
    for each in typed.fields:
        try:
            values[each.key] = parsers[each.key](each.value)
        except Doubtful as doubt:
            fault = say(event_texts.FAULTS[doubt.code], value=each.value)
            raise Refusal(say(event_texts.NOT_SAVED, fault=fault)) from None
    return [values]


def member(work: Work, request: Request) -> Reply:
    """What the list shows and the players' import does not hold, correspondence titles included."""
    rows = _members_in(work, request)
    lines = [_save_member(work, values) for values in rows]
    news.add(work.db, work.now, Topic.PLAYERS, players=[values["id"] for values in rows])
    title = work.say(texts.MEMBERS_SAVED, count=len(lines))
    return Reply(title, [Paragraph(title, strong=True), Bullets(lines)])

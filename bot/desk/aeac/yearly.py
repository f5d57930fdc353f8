"""Publishing the yearly list (intro 4, article 12)."""

from dataclasses import replace
from datetime import date, datetime

from sqlmodel import col, select

from bot.desk.aeac import ledger
from bot.desk.moments import MIDDAY
from bot.desk.work import Work
from bot.messages.aeac import ratings as texts
from bot.messages.cycle import OBSTACLES
from bot.messages.reply import Button, Paragraph, Refusal, Reply, plain
from storage import aeac, lists, news, outbox
from storage.aeac import ListLine, PostalGame
from storage.columns import insert_many
from storage.lists import ListEntry, ListKind, RatingList
from storage.news import Topic
from storage.players import Player

YEARS = range(1950, 2099)


def year_named(work: Work, name: str) -> int:
    name = name.strip()
    if not (name.isdecimal() and len(name) == 4 and int(name) in YEARS):
        raise Refusal(work.say(texts.BAD_NAME, name=name[:40]))
    return int(name)


def due_year(work: Work, today: date) -> int | None:
    """The first year that has closed by that day and has no list."""
    closed = ledger.last_closed(work)
    year = closed + 1 if closed else aeac.first_year_after(work.db, 0)
    return year if year and year < today.year else None


def refuse_to_skip(work: Work, closed: int, year: int) -> None:
    """No list for `year` while games of an earlier one await theirs."""
    pending = aeac.first_year_after(work.db, closed)
    if pending and pending < year:
        raise Refusal(work.say(texts.EARLIER_FIRST, year=pending))


def dates(work: Work, name: str) -> Reply:
    year = year_named(work, name)
    days = {"close": date(year, 12, 31), "start": date(year + 1, 1, 1), "end": date(year + 1, 12, 31)}
    data = {"close": days["close"], "in_force_from": days["start"], "in_force_until": days["end"]}
    none = dict.fromkeys(("provisional", "objections_until", "final_by"))
    return replace(plain(work.say(texts.DATES, year=year, **days)), data={"list": str(year), **data, **none})


def _count_games(work: Work, year: int) -> set[int]:
    """Marks the games that this list is the first to count, keeps their ratings, and gives their events."""
    fresh = aeac.counted(work.db, col(PostalGame.year) <= year, col(PostalGame.list_name).is_(None))
    for stored, game in zip(fresh, ledger.played(work, fresh), strict=True):
        stored.game.list_name = str(year)
        for seat in stored.seats:
            seat.rating, seat.source = game.at(seat).rating, game.at(seat).source
    return {each.game.event_id for each in fresh}


def _write_lines(work: Work, list_id: int, year: int) -> int:
    titles = dict(
        work.db.exec(select(Player.id, Player.title).where(col(Player.merged_into).is_(None))).all()
    )
    listed = {
        id: (rating, career)
        for id, career in ledger.careers(work, list(titles), year).items()
        if (rating := career.at(year).published(year))
    }
    ranks = lists.ranks(rating for rating, _ in listed.values())
    entries, lines = [], []
    for id, (rating, career) in listed.items():
        key = {"list_id": list_id, "player_id": id}
        entries.append(key | {"rating": rating, "games": career.at(year).games, "rank": ranks[rating]})
        lines.append(
            key
            | {"title": titles[id], "category": career.member.category, "last_year": career.last_year(year)}
        )
    insert_many(work.db, ListEntry, entries)
    insert_many(work.db, ListLine, lines)
    return len(listed)


def publish(work: Work, name: str, on: date | None = None, force: bool = False) -> Reply:
    from bot.desk.aeac import waiting  # it loads the readers of files, which a player's question never needs

    say, year, closed = work.say, year_named(work, name), ledger.last_closed(work)
    if year <= closed:
        raise Refusal(say(texts.ALREADY_OUT, name=closed, following=closed + 1))
    if (on or work.today).year <= year:
        raise Refusal(say(texts.NOT_CLOSED, year=year))
    if on and on > work.today:
        raise Refusal(say(texts.NOT_YET, day=on))
    refuse_to_skip(work, closed, year)
    if not force and outbox.is_held(work.db):
        anyway = Button(say(texts.PUBLISH_ANYWAY), f"/publicar {year} confirmar")
        raise Refusal(say(OBSTACLES["restoring"]), anyway)
    if not force and (lines := waiting.lines(work, until=year)):
        asked = say(texts.GAMES_WAIT, year=year, lines="\n".join(f"- {line}" for line in lines))
        raise Refusal(asked, Button(say(texts.PUBLISH_ANYWAY), f"/publicar {year} confirmar"))
    rated = sorted(_count_games(work, year))
    published = RatingList(
        name=str(year),
        kind=ListKind.FINAL,
        in_force_from=date(year + 1, 1, 1),
        published_at=datetime.combine(on, MIDDAY, say.zone) if on else work.now,
        rules={"events": rated},
    )
    work.db.add(published)
    work.db.flush()
    counts = {"players": _write_lines(work, published.id, year), "events": len(rated)}
    news.add(work.db, work.now, Topic.LIST, str(published.id))
    reply = plain(say(texts.PUBLISHED, year=year, following=year + 1, **counts))
    data = {"list": published.name, "kind": published.kind, "in_force_from": published.in_force_from}
    return replace(reply, blocks=[*reply.blocks, Paragraph(say(texts.ASSUMED))], data=data | counts)

"""The sweep's job that tells followers the news."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import timedelta

from bot.desk import post
from bot.desk.ratings import EventRow, ratings_of
from bot.desk.work import Work
from bot.messages import following as texts
from bot.messages import ratings as rating_texts
from bot.messages.reply import Bullets, Button, Paragraph, Reply
from storage import follows, lists, news, players, state
from storage.follows import Follow
from storage.lists import ListKind, RatingList
from storage.news import News, Topic
from storage.players import Player

POSITION = "follows.news"
NEWS_LASTS = timedelta(days=3)
CALCULATION_BUTTONS = 5

Followed = Sequence[tuple[Follow, Player]]


def send_to(work: Work, chat: int | None, address: str, reply: Reply) -> None:
    if chat is not None:
        post.chat(work, chat, reply)
    elif address:
        post.mail(work, address, reply)


def _tell(
    work: Work,
    lead: str,
    lines: Sequence[tuple[Follow, Player, str]],
    buttons: Callable[[list[Player]], list[Button]],
) -> None:
    """One message for each follower, however many of the lines are theirs."""
    by_follower: defaultdict[tuple[int | None, str], dict[str, tuple[Player, str]]] = defaultdict(dict)
    for follow, player, line in lines:
        by_follower[follow.chat, follow.address][player.id] = player, line
    stop = Button(work.say(texts.STOP_BUTTON), "/dejar")
    for (chat, address), theirs in by_follower.items():
        blocks = Paragraph(lead, strong=True), Bullets([line for _, line in theirs.values()])
        offered = buttons([player for player, _ in theirs.values()])
        send_to(work, chat, address, Reply(lead, blocks, [*offered, stop]))


def _event_line(work: Work, player: Player, row: EventRow | None) -> str:
    say = work.say
    if row is None:
        return say(texts.WITHDRAWN, name=player.name)
    live = ratings_of(work.settings).cards(work, [player])[0].live
    parts = (
        say(texts.SCORED, name=player.name, points=f"{row.halves // 2 or ''}{'½' * (row.halves % 2)}" or "0"),
        row.change is not None and say(rating_texts.CHANGE, change=row.change),
        live and say(texts.LIVE, rating=live),
    )
    return ", ".join(part for part in parts if part)


def _tell_event(work: Work, item: News, followed: Followed) -> None:
    say, event = work.say, ratings_of(work.settings).event(work, item.key)
    rows = {row.player_id: row for row in event.rows} if event else {}
    lines, said = [], {}
    for follow, player in followed:
        row = rows.get(player.id) or rows.get(follow.player_id)
        result = [row.halves, row.change] if row else None
        # A correction that leaves a player as they were is no news of theirs.
        if follow.told.get(item.key) != result and not {player.id, follow.player_id}.isdisjoint(item.players):
            follow.told = follow.told | {item.key: result}
            if player.id not in said:
                said[player.id] = _event_line(work, player, row)
            lines.append((follow, player, said[player.id]))

    def calculations(theirs: list[Player]) -> list[Button]:
        return [
            Button(f"{say(rating_texts.CALCULATION_BUTTON)}: {each.name}", f"/calculo {each.id} {item.key}")
            for each in theirs[:CALCULATION_BUTTONS]
            if each.id in rows
        ]

    lead = (
        say(texts.EVENT_RATED, name=event.summary.name) if event else say(texts.EVENT_WITHDRAWN, key=item.key)
    )
    _tell(work, lead, lines, calculations)


def _tell_list(work: Work, item: News, followed: Followed) -> None:
    say, rating_list = work.say, work.db.get(RatingList, int(item.key))
    # An older list that is imported as history is no news.
    if rating_list is None or (rating_list.in_force_from and rating_list != lists.latest(work.db)):
        return
    rows = {row.id: row for row in ratings_of(work.settings).list_view(work, rating_list.id).rows}
    lines = [
        (
            follow,
            player,
            say(
                texts.LISTED,
                name=player.name,
                rating=row.rating,
                rank=row.rank,
                change=f" ({row.change:+})" if row.change else "",
            ),
        )
        for follow, player in followed
        if (row := rows.get(player.id))
    ]
    lead = texts.PROVISIONAL_OUT if rating_list.kind == ListKind.PROVISIONAL else texts.LIST_OUT
    _tell(work, say(lead, list=rating_list.name), lines, lambda _: [])


def tell_followers(work: Work) -> None:
    db = work.db
    unread = news.after(db, state.get(db, POSITION, 0))
    if not unread:
        return
    state.put(db, POSITION, unread[-1].id)
    everyone = [(follow, players.surviving(db, player)) for follow, player in follows.everyone(db)]
    # Of several lists that come out together, after a long stop, only the last is news.
    last_list = max((item.id for item in unread if item.topic == Topic.LIST), default=None)
    for item in unread:
        if work.now - item.at > NEWS_LASTS:
            continue
        followed = [
            (follow, player)
            for follow, player in everyone
            if follow.after_news < item.id and not player.hidden
        ]
        if followed and item.topic == Topic.EVENT:
            _tell_event(work, item, followed)
        elif followed and item.id == last_list:
            _tell_list(work, item, followed)

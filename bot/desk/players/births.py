"""`/nacimiento`: someone sends a missing birth date in, and officers decide on them in batches."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from bot.desk import post
from bot.desk.players.finding import for_player, refuse_if_erased
from bot.desk.players.following import way_back
from bot.desk.players.notices import send_to
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import personal as texts
from bot.messages.reply import Bullets, Button, Paragraph, Refusal, Reply, plain
from core.formats.dates import read_date
from core.name_parts import fold
from storage import births, news, outbox, players, state
from storage.births import BirthClaim
from storage.news import Topic
from storage.players import Player

AGES = range(3, 111)
MOST_WAITING_FROM_ONE = 30
BATCH = 20
ANNOUNCED = "births.announced"
ANNOUNCED_IN_HOURS = range(8, 20)
APPROVE, REFUSE = ("aprobar", "approve"), ("rechazar", "refuse")

_NUMBERS = re.compile(r"(\d{1,9})(?:\s*-\s*(\d{1,9}))?")

Waiting = Sequence[tuple[BirthClaim, Player]]


def _has_full_date(player: Player) -> bool:
    return bool(player.birth and player.birth.day)


def _date_in(work: Work, player: Player, typed: str) -> date:
    born = read_date(typed)
    if born is None or work.today.year - born.year not in AGES:
        raise Refusal(
            work.say(
                texts.BAD_DATE if typed else texts.WHICH_DATE, typed=typed, id=player.id, name=player.name
            )
        )
    return born


def _claim(work: Work, request: Request, player: Player, typed: str) -> Reply:
    db, say = work.db, work.say
    refuse_if_erased(work, player)
    if _has_full_date(player):
        raise Refusal(say(texts.ALREADY_KNOWN, name=player.name))
    born = _date_in(work, player, typed)
    chat, address = way_back(request.asker)
    earlier = births.sent_by(db, chat, address)
    replaced = [each for each in earlier if each.player_id == player.id]
    if len(earlier) - len(replaced) >= MOST_WAITING_FROM_ONE:
        raise Refusal(say(texts.TOO_MANY, most=MOST_WAITING_FROM_ONE))
    for each in replaced:
        db.delete(each)
    sender = request.asker.signature
    db.add(
        BirthClaim(
            number=births.new_number(db),
            player_id=player.id,
            born=born,
            sender_name=sender,
            chat=chat,
            address=address,
        )
    )
    return plain(say(texts.RECEIVED, name=player.name, born=born))


send_birth = for_player("nacimiento", _claim, then_more=True)


def _waiting(work: Work) -> Waiting:
    return [(claim, players.surviving(work.db, player)) for claim, player in births.waiting(work.db)]


def _doubtful(waiting: Waiting) -> set[int]:
    """Those that disagree with the register, or with another that was sent in."""
    dates = defaultdict(set)
    for claim, player in waiting:
        dates[player.id].add(claim.born)
    return {
        claim.number
        for claim, player in waiting
        if len(dates[player.id]) > 1
        or player.born not in (None, str(claim.born.year), claim.born.isoformat())
    }


def _queue(work: Work, *before: Paragraph) -> Reply:
    say, waiting = work.say, _waiting(work)
    doubtful = _doubtful(waiting)
    # The doubtful go last, so that they never keep the plain ones out of sight.
    shown = sorted(waiting, key=lambda each: each[0].number in doubtful)[:BATCH]
    lines = [
        say(
            texts.CLAIM,
            number=claim.number,
            name=player.name,
            id=player.id,
            born=claim.born,
            sender=claim.sender_name or "–",
        )
        + (say(texts.CLASHES, known=player.born or "–") if claim.number in doubtful else "")
        for claim, player in shown
    ]
    data = {
        "births": [
            {"number": claim.number, "id": player.id, "name": player.name, "born": claim.born}
            for claim, player in waiting
        ]
    }
    if not waiting:
        return Reply(say(texts.NONE_WAITING), [*before, Paragraph(say(texts.NONE_WAITING))], data=data)
    clear = [claim.number for claim, _ in shown if claim.number not in doubtful]
    buttons = (
        [Button(say(texts.APPROVE_BUTTON, count=len(clear)), f"/nacimientos aprobar {clear[0]}-{clear[-1]}")]
        if clear
        else []
    )
    lead = say(texts.WAITING, count=len(waiting))
    how = Paragraph(say(texts.HOW_TO_DECIDE, number=shown[0][0].number))
    return Reply(lead, [*before, Paragraph(lead, strong=True), Bullets(lines), how], buttons, data=data)


def _chosen(work: Work, waiting: Waiting, typed: str, *, approving: bool) -> Waiting:
    """A doubtful date is approved only by its own number, never within a range."""
    pairs = _NUMBERS.findall(typed)
    singles = {int(first) for first, last in pairs if not last}
    ranges = [range(int(first), int(last) + 1) for first, last in pairs if last]
    skipped = _doubtful(waiting) if approving else set()
    if gone := singles - {claim.number for claim, _ in waiting}:
        raise Refusal(work.say(texts.NOT_WAITING, numbers=sorted(gone)[:BATCH]))
    chosen = [
        (claim, player)
        for claim, player in waiting
        if claim.number in singles
        or (claim.number not in skipped and any(claim.number in each for each in ranges))
    ]
    if not chosen:
        raise Refusal(work.say(texts.NOTHING_CHOSEN))
    return chosen


def _approve(work: Work, chosen: Waiting) -> None:
    dates: dict[str, date] = {}
    for claim, player in chosen:
        refuse_if_erased(work, player)
        if dates.setdefault(player.id, claim.born) != claim.born:
            raise Refusal(work.say(texts.TWO_DATES, name=player.name))
        # No longer its first case's to amend, which would blank the date again.
        player.born, player.origin_case = claim.born.isoformat(), None
    players.save(work.db, *(player for _, player in chosen))
    news.add(work.db, work.now, Topic.PLAYERS, players=dates)


def _close(work: Work, decided: Waiting, *, approving: bool) -> None:
    """Each sender hears once."""
    lines = defaultdict(list)
    for claim, player in decided:
        approved = approving and player.born == claim.born.isoformat()
        lines[claim.chat, claim.address].append(
            work.say(texts.APPROVED if approved else texts.REFUSED, name=player.name)
        )
        work.db.delete(claim)
    for (chat, address), theirs in lines.items():
        send_to(work, chat, address, plain("\n".join(theirs)))


def decide_births(work: Work, request: Request) -> Reply:
    verb, _, typed = fold(request.args.partition("\n")[0]).partition(" ")
    if not verb:
        return _queue(work)
    # Any other word may be a second order, as in "aprobar 3 rechazar 4".
    if verb not in APPROVE + REFUSE or re.search(r"[^\d\s,;.y-]", typed.replace("and", "")):
        raise Refusal(work.say(texts.NOTHING_CHOSEN))
    approving, waiting = verb in APPROVE, _waiting(work)
    decided = chosen = _chosen(work, waiting, typed, approving=approving)
    if approving:
        _approve(work, chosen)
        settled = {player.id for _, player in chosen}
        decided = [(claim, player) for claim, player in waiting if player.id in settled]
    _close(work, decided, approving=approving)
    work.db.flush()
    return _queue(
        work, Paragraph(work.say(texts.DID_APPROVE if approving else texts.DID_REFUSE, count=len(chosen)))
    )


def announce_births(work: Work) -> None:
    """By day and at most once a day, when there are new ones."""
    db = work.db
    newest = state.get(db, births.LAST_NUMBER, 0)
    if (
        newest == state.get(db, ANNOUNCED, 0)
        or work.now.astimezone(work.say.zone).hour not in ANNOUNCED_IN_HOURS
    ):
        return
    if outbox.first_time(db, f"births:{work.today}", work.now):
        state.put(db, ANNOUNCED, newest)
        if births.waiting(db):
            post.tell_officers(work, _queue(work))

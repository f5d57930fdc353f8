"""Two records of one person become one, and can be parted again. No game is rated anew."""

from collections.abc import Collection

from sqlmodel import col, select, update

from bot.desk.fecodaz.lists.cards import Cards
from bot.desk.register import known, signature
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import merging as texts
from bot.messages.reply import Bullets, Button, Paragraph, Refusal, Reply, plain
from core.duplicates import likely_duplicates
from core.identity import Claim, Known
from core.names import fold, names_are_close
from storage import cases, merges, news, players
from storage.cases import Case
from storage.merges import Merge
from storage.news import Topic
from storage.players import Alias, Player
from storage.results import Amendment, Entry

CONFIRMATIONS = ("confirmar", "confirm")
FILLED = ("born", "fide_id", "sex", "title", "liga")


def _player(work: Work, id: str) -> Player:
    if (player := work.db.get(Player, id)) is None:
        raise Refusal(work.say(texts.NO_SUCH_ID, id=id[:40]))
    return player


def _unmerged(work: Work, id: str) -> Player:
    player = _player(work, id)
    if player.merged_into:
        raise Refusal(work.say(texts.ALREADY_MERGED, id=player.id, into=player.merged_into))
    return player


def _signatures(work: Work, player: Player) -> dict[int, str]:
    """What each of the player's cases said of them."""
    return dict(
        work.db.exec(select(Entry.case_id, Entry.signature).where(Entry.player_id == player.id)).all()
    )


def _numbers(work: Work, case_ids: Collection[int]) -> list[str]:
    return [case.number for case in cases.where(work.db, col(Case.id).in_(case_ids))]


def _move(work: Work, case_ids: Collection[int], source: Player, target: Player, *, undone: bool) -> None:
    db, pair = work.db, (source.id, target.id)
    theirs = col(Entry.player_id) == source.id, col(Entry.case_id).in_(case_ids)
    db.exec(update(Entry).where(*theirs).values(player_id=target.id))
    corrections = col(Amendment.player_id) == source.id, col(Amendment.case_id).in_(case_ids)
    db.exec(update(Amendment).where(*corrections).values(player_id=target.id))
    db.add_all(Amendment(player_id=id, other_id=other, undone=undone) for id, other in (pair, pair[::-1]))
    players.save(db, source, target)
    news.add(db, work.now, Topic.PLAYERS, players=pair)
    for number in _numbers(work, case_ids):
        news.add(db, work.now, Topic.EVENT, number, pair)


def _described(work: Work, *records: Player) -> Bullets:
    say, cards = work.say, Cards(work, records)
    return Bullets(
        [
            say(texts.RECORD, name=each.name, id=each.id, live=cards.card(each).live or say(texts.UNRATED))
            for each in records
        ]
    )


def _look_different(kept: Player, absorbed: Player) -> bool:
    births_clash = kept.birth and absorbed.birth and kept.birth.clashes_with(absorbed.birth)
    fide_ids = {kept.fide_id, absorbed.fide_id} - {None}
    return bool(births_clash) or len(fide_ids) > 1 or not names_are_close(kept.name, absorbed.name)


def _exact_signatures(player: Player) -> set[str]:
    """Of the rows that give this record's name and one of its numbers, with its birth date or none."""
    numbers = [number for number in (player.id, player.fide_id) if number]
    spellings = [*((number,) for number in numbers), tuple(reversed(numbers))]
    return {
        signature(Claim(0, player.name, each, birth), "")
        for each in spellings
        for birth in (player.birth, None)
    }


def _remember(work: Work, absorbed: Player, seen: Collection[str]) -> None:
    """Rows that describe the absorbed record must find it, however unlike the kept one it is."""
    signatures = _exact_signatures(absorbed).union(seen)
    unknown = signatures - players.aliases(work.db, signatures).keys()
    work.db.add_all(Alias(signature=each, player_id=absorbed.id) for each in unknown)


def merge(work: Work, request: Request) -> Reply:
    """`/fusionar KEPT ABSORBED`"""
    say, words = work.say, request.args.replace(",", " ").split()
    confirmed = len(words) == 3 and fold(words.pop()) in CONFIRMATIONS
    if len(words) != 2 or words[0] == words[1]:
        raise Refusal(say(texts.MERGE_HOW))
    kept, absorbed = (_unmerged(work, id) for id in words)
    own, moved = _signatures(work, kept), _signatures(work, absorbed)
    if both := own.keys() & moved.keys():
        raise Refusal(say(texts.BOTH_PLAYED, cases=_numbers(work, both)))
    if _look_different(kept, absorbed) and not confirmed:
        anyway = Button(say(texts.MERGE_ANYWAY), f"/fusionar {kept.id} {absorbed.id} {CONFIRMATIONS[0]}")
        raise Refusal(say(texts.LOOK_DIFFERENT, kept=kept.name, absorbed=absorbed.name), anyway)
    filled = [name for name in FILLED if getattr(absorbed, name) and not getattr(kept, name)]
    for name in filled:
        setattr(kept, name, getattr(absorbed, name))
    absorbed.merged_into, kept.hidden = kept.id, kept.hidden or absorbed.hidden
    work.db.add(
        Merge(
            kept_id=kept.id,
            absorbed_id=absorbed.id,
            at=work.now,
            by=request.asker.signature,
            moved=list(moved),
            own=list(own),
            filled=filled,
        )
    )
    _remember(work, absorbed, moved.values())
    _move(work, list(moved), absorbed, kept, undone=False)
    lead = say(texts.MERGED, absorbed=absorbed.id, kept=kept.id, count=len(moved))
    return Reply(
        lead,
        [Paragraph(lead, strong=True), _described(work, kept), Paragraph(say(texts.WHAT_FOLLOWS))],
        [Button(say(texts.UNDO), f"/separar {absorbed.id}")],
        data={"kept": kept.id, "absorbed": absorbed.id, "cases": _numbers(work, list(moved))},
    )


def _standing_merge(work: Work, request: Request) -> tuple[Merge, Player, Player]:
    if len(request.args.split()) != 1:
        raise Refusal(work.say(texts.PART_HOW))
    absorbed = _player(work, request.args.strip())
    if (record := merges.standing(work.db, absorbed.id)) is None:
        raise Refusal(work.say(texts.NOT_MERGED, id=absorbed.id))
    kept = _player(work, record.kept_id)
    if kept.merged_into:
        raise Refusal(work.say(texts.PART_THAT_FIRST, id=kept.id, into=kept.merged_into))
    return record, kept, absorbed


def part(work: Work, request: Request) -> Reply:
    """`/separar ABSORBED`. It takes back its own tournaments, and later ones reported under its number."""
    say, (record, kept, absorbed) = work.say, _standing_merge(work, request)
    for name in record.filled:
        if getattr(kept, name) == getattr(absorbed, name):
            setattr(kept, name, None)
    absorbed.merged_into, record.undone_at, record.undone_by = None, work.now, request.asker.signature
    rows = {case: row for case, row in _signatures(work, kept).items() if case not in record.own}
    theirs = _exact_signatures(absorbed) - _exact_signatures(kept)
    back = {case for case, row in rows.items() if case in record.moved or row in theirs}
    _move(work, back, kept, absorbed, undone=True)
    lead = say(texts.PARTED, absorbed=absorbed.id, kept=kept.id, count=len(back))
    stayed = _numbers(work, rows.keys() - back)
    notes = [Paragraph(say(texts.STAYED, kept=kept.id, cases=stayed))] if stayed else []
    return Reply(
        lead,
        [Paragraph(lead, strong=True), _described(work, kept, absorbed), *notes],
        data={"kept": kept.id, "parted": absorbed.id, "cases": _numbers(work, back), "stayed": stayed},
    )


def _met(work: Work, first: Known, second: Known) -> bool:
    theirs = select(Entry.case_id).where(Entry.player_id == second.id)
    shared = select(Entry.case_id).where(Entry.player_id == first.id, col(Entry.case_id).in_(theirs))
    return work.db.exec(shared).first() is not None


def duplicates(work: Work) -> Reply:
    """Two who played in one tournament are two people, however alike."""
    say = work.say
    register = work.db.exec(select(Player).where(col(Player.merged_into).is_(None)).order_by(col(Player.id)))
    found = [
        pair for pair in likely_duplicates([known(each) for each in register]) if not _met(work, *pair[:2])
    ]
    pairs = [{"ids": [a.id, b.id], "names": [a.name, b.name], "reason": reason} for a, b, reason in found]
    lead = say(texts.DUPLICATES, count=len(found)) if found else say(texts.NO_DUPLICATES)
    lines = [say(texts.PAIR, a=a, b=b, reason=say(texts.REASONS[reason])) for a, b, reason in found]
    rest = [Bullets(lines), *plain(say(texts.HOW_TO_MERGE)).blocks] if found else []
    return Reply(lead, [Paragraph(lead, strong=True), *rest], data={"duplicates": pairs}, ok=bool(found))

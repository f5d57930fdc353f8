"""Two records of one person become one, and can be parted again. Each rulebook moves its own results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlmodel import col, select

from bot.desk.ratings import ratings_of
from bot.desk.register import known, signature
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import merging as texts
from bot.messages.reply import Block, Bullets, Button, Paragraph, Refusal, Reply, plain
from core.duplicates import likely_duplicates
from core.identity import Claim, Known
from core.names import fold, names_are_close
from storage import aeac, merges, news, players
from storage.merges import Merge
from storage.news import Topic
from storage.players import Alias, Player
from storage.results import Entry

CONFIRMATIONS = ("confirmar", "confirm")
FILLED = ("born", "fide_id", "sex", "title", "liga")


@dataclass(frozen=True)
class Move:
    """Results that pass from one record to the other."""

    ids: Collection[int]  # of cases, or of games
    source: Player
    target: Player
    undone: bool  # the two are being parted


@dataclass(frozen=True)
class Results:
    """How a rulebook keeps a player's results: by case, or by game."""

    key: str  # their name in JSON
    wording: texts.Wording
    held: Callable[[Work, Player], Mapping[int, str]]  # each with the signature of the row that named them
    numbers: Callable[[Work, Collection[int]], list[str]]  # as officers know them
    move: Callable[[Work, Move], Sequence[Block]]  # it returns what to add to the reply
    # Of the rows that can only mean this record.
    signatures: Callable[[Player], set[str]] = lambda player: _exact_signatures(player)


def confirmed_words(typed: str) -> tuple[list[str], bool]:
    """The words of a command, less a last one that confirms it, and whether there was one."""
    words = typed.split()
    confirmed = bool(words) and fold(words[-1]) in CONFIRMATIONS
    return words[:-1] if confirmed else words, confirmed


def _player(work: Work, id: str) -> Player:
    if (player := work.db.get(Player, id)) is None:
        raise Refusal(work.say(texts.NO_SUCH_ID, id=id[:40]))
    return player


def _unmerged(work: Work, id: str) -> Player:
    player = _player(work, id)
    if player.merged_into:
        raise Refusal(work.say(texts.ALREADY_MERGED, id=player.id, into=player.merged_into))
    return player


def _move(work: Work, results: Results, move: Move) -> Sequence[Block]:
    players.save(work.db, move.source, move.target)
    news.add(work.db, work.now, Topic.PLAYERS, players=(move.source.id, move.target.id))
    return results.move(work, move)


def _described(work: Work, *records: Player) -> Bullets:
    say, cards = work.say, ratings_of(work.settings).cards(work, records)
    return Bullets(
        [
            say(texts.RECORD, name=each.name, id=each.id, live=card.live or say(texts.UNRATED))
            for each, card in zip(records, cards, strict=True)
        ]
    )


def _look_different(kept: Player, absorbed: Player) -> bool:
    births_clash = kept.birth and absorbed.birth and kept.birth.clashes_with(absorbed.birth)
    fide_ids = {kept.fide_id, absorbed.fide_id} - {None}
    return bool(births_clash) or len(fide_ids) > 1 or not names_are_close(kept.name, absorbed.name)


def _exact_signatures(player: Player) -> set[str]:
    """Of the rows that give this record's name and one of its numbers, its birth date, or both."""
    numbers = [number for number in (player.id, player.fide_id) if number]
    spellings = [*((number,) for number in numbers), tuple(reversed(numbers)), ()]
    return {
        signature(Claim(0, player.name, each, birth), "")
        for each in spellings
        for birth in (player.birth, None)
        if each or birth
    }


def _remember(work: Work, absorbed: Player, signatures: set[str]) -> None:
    """Rows that describe the absorbed record must find it, however unlike the kept one it is."""
    unknown = signatures - players.aliases(work.db, signatures).keys()
    work.db.add_all(Alias(signature=each, player_id=absorbed.id) for each in unknown)


def merge_records(
    work: Work, results: Results, kept_id: str, absorbed_id: str, *, by: str, confirmed: bool
) -> Reply:
    say, wording = work.say, results.wording
    if kept_id == absorbed_id:
        raise Refusal(say(texts.MERGE_HOW))
    kept, absorbed = _unmerged(work, kept_id), _unmerged(work, absorbed_id)
    if absorbed.erased != kept.erased:
        erased, other = (kept, absorbed) if kept.erased else (absorbed, kept)
        raise Refusal(say(texts.ONE_IS_ERASED, erased=erased.id, other=other.id))
    own, moved = results.held(work, kept), results.held(work, absorbed)
    if both := own.keys() & moved.keys():
        raise Refusal(say(wording.both_played, numbers=results.numbers(work, both)))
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
            by=by,
            moved=list(moved),
            own=list(own),
            filled=filled,
        )
    )
    _remember(work, absorbed, results.signatures(absorbed).union(moved.values()) - {""})
    remarks = _move(work, results, Move(list(moved), absorbed, kept, undone=False))
    lead = say(
        texts.MERGED, absorbed=absorbed.id, kept=kept.id, results=say(wording.amount, count=len(moved))
    )
    return Reply(
        lead,
        [Paragraph(lead, strong=True), _described(work, kept), *remarks],
        [Button(say(texts.UNDO), f"/separar {absorbed.id}")],
        data={"kept": kept.id, "absorbed": absorbed.id, results.key: results.numbers(work, list(moved))},
    )


def _standing_merge(work: Work, absorbed_id: str) -> tuple[Merge, Player, Player]:
    absorbed = _player(work, absorbed_id)
    if (record := merges.standing(work.db, absorbed.id)) is None:
        raise Refusal(work.say(texts.NOT_MERGED, id=absorbed.id))
    kept = _player(work, record.kept_id)
    if kept.merged_into:
        raise Refusal(work.say(texts.PART_THAT_FIRST, id=kept.id, into=kept.merged_into))
    return record, kept, absorbed


def part_records(work: Work, results: Results, absorbed_id: str, *, by: str) -> Reply:
    """The absorbed record takes back its own results, and later ones reported under its number."""
    say, wording, (record, kept, absorbed) = work.say, results.wording, _standing_merge(work, absorbed_id)
    for name in record.filled:
        if getattr(kept, name) == getattr(absorbed, name):
            setattr(kept, name, None)
    absorbed.merged_into, record.undone_at, record.undone_by = None, work.now, by
    rows = {id: row for id, row in results.held(work, kept).items() if id not in record.own}
    theirs = results.signatures(absorbed) - results.signatures(kept)
    back = {id for id, row in rows.items() if id in record.moved or row in theirs}
    remarks = _move(work, results, Move(back, kept, absorbed, undone=True))
    lead = say(texts.PARTED, absorbed=absorbed.id, kept=kept.id, results=say(wording.amount, count=len(back)))
    stayed = results.numbers(work, rows.keys() - back)
    notes = [Paragraph(say(wording.stayed, kept=kept.id, numbers=stayed))] if stayed else []
    return Reply(
        lead,
        [Paragraph(lead, strong=True), _described(work, kept, absorbed), *remarks, *notes],
        data={
            "kept": kept.id,
            "parted": absorbed.id,
            results.key: results.numbers(work, back),
            "stayed": stayed,
        },
    )


def merge(results: Results, work: Work, request: Request) -> Reply:
    """`/fusionar KEPT ABSORBED`"""
    words, confirmed = confirmed_words(request.args.replace(",", " "))
    if len(words) != 2:
        raise Refusal(work.say(texts.MERGE_HOW))
    return merge_records(work, results, *words, by=request.asker.signature, confirmed=confirmed)


def part(results: Results, work: Work, request: Request) -> Reply:
    """`/separar ABSORBED`"""
    if len(request.args.split()) != 1:
        raise Refusal(work.say(texts.PART_HOW))
    return part_records(work, results, request.args.strip(), by=request.asker.signature)


def _met(work: Work, first: Known, second: Known) -> bool:
    """Whether they played in one tournament over the board, or in one game by correspondence."""
    theirs = select(Entry.case_id).where(Entry.player_id == second.id)
    shared = select(Entry.case_id).where(Entry.player_id == first.id, col(Entry.case_id).in_(theirs))
    return work.db.exec(shared).first() is not None or aeac.have_met(work.db, first.id, second.id)


def duplicates(work: Work) -> Reply:
    """Two who have met are two people, however alike."""
    say = work.say
    standing = col(Player.merged_into).is_(None), ~col(Player.erased)
    register = work.db.exec(select(Player).where(*standing).order_by(col(Player.id)))
    found = [
        pair for pair in likely_duplicates([known(each) for each in register]) if not _met(work, *pair[:2])
    ]
    pairs = [{"ids": [a.id, b.id], "names": [a.name, b.name], "reason": reason} for a, b, reason in found]
    lead = say(texts.DUPLICATES, count=len(found)) if found else say(texts.NO_DUPLICATES)
    lines = [say(texts.PAIR, a=a, b=b, reason=say(texts.REASONS[reason])) for a, b, reason in found]
    rest = [Bullets(lines), *plain(say(texts.HOW_TO_MERGE)).blocks] if found else []
    return Reply(lead, [Paragraph(lead, strong=True), *rest], data={"duplicates": pairs}, ok=bool(found))

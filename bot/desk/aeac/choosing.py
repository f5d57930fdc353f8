"""`/quien`: who a name in an event's results is. A second answer mends the first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.desk.aeac import filing, ledger, members, registry, reseating, rulings, waiting
from bot.desk.aeac.amending import DISMISS, number_in, own_event
from bot.desk.aeac.names import MOST_CANDIDATES, Names, Person, choices, foreign_key, listed, seated
from bot.desk.aeac.scorebook import Replay
from bot.desk.aeac.statements import spelling_of
from bot.desk.merging import CONFIRMATIONS, confirmed_words
from bot.desk.requests import Asker, Request
from bot.desk.work import Work
from bot.messages.aeac import results as texts
from bot.messages.reply import Bullets, Button, Refusal, Reply, plain
from bot.sheets.players import normal_id
from core.aeac.names import without_titles
from core.name_parts import plain_words
from core.names import fold
from storage import aeac, news, players
from storage.aeac import NameQuestion, Seat, Seated
from storage.events import Event
from storage.news import Topic
from storage.players import Player

NEW = ("nuevo", "nueva", "new")
FOREIGN = ("extranjero", "extranjera", "foreign")


def _newcomer(work: Work, question: NameQuestion, confirmed: bool) -> Player:
    """Someone registered since the question was asked, perhaps from another event, is not registered again."""
    say, name = work.say, without_titles(members.claim_in(question.name).name)
    if question.newcomer_id and (registered := members.surviving(work, question.newcomer_id)):
        return registered
    found = members.find(work, name)
    since = [
        each for each in (found.player, *found.candidates) if each and each.id not in (question.offered or ())
    ]
    if since and not confirmed:
        if len(since) == 1 and (since[0] is found.player or plain_words(since[0].name) == plain_words(name)):
            return work.db.get_one(Player, since[0].id)
        another = Button(say(texts.ANOTHER_PERSON_BUTTON), f"/quien {question.id} nuevo {CONFIRMATIONS[0]}")
        asked = say(texts.REGISTERED_SINCE, typed=question.name, candidates=listed(since[:MOST_CANDIDATES]))
        raise Refusal(asked, *choices(work, question, since[:MOST_CANDIDATES]), another)
    player = Player(id=players.new_id(work.db), name=name)
    players.save(work.db, player)
    news.add(work.db, work.now, Topic.PLAYERS, players=[player.id])
    question.newcomer_id = player.id
    return player


def _chosen(work: Work, event: Event, question: NameQuestion, choice: str, confirmed: bool) -> Player | None:
    """None is a foreigner."""
    say = work.say
    if fold(choice) in (*NEW, *FOREIGN) and normal_id(question.name):
        raise Refusal(say(texts.WHO_HOW))
    if fold(choice) in NEW:
        return _newcomer(work, question, confirmed)
    if fold(choice) in FOREIGN:
        if not ledger.takes_foreigners(event):
            raise Refusal(say(texts.NOT_ICCF, name=event.name, id=event.id))
        return None
    if (player := members.surviving(work, normal_id(choice) or "")) is None:
        raise Refusal(say(texts.UNKNOWN_ID, id=choice[:20]))
    return player


def _refuse_if_for_officers(work: Work, question: NameQuestion, names: Names, player: Player | None) -> None:
    say = work.say
    if question.ruled_by:
        answer, remedy = waiting.answer_to(work, question), say(texts.ASK_AN_OFFICER)
        raise Refusal(say(texts.RULED_ANSWER, by=question.ruled_by, answer=answer, remedy=remedy))
    makes_public = player is None or player.id == question.newcomer_id
    if (player and player.erased) or names.erased_in(question.name, among_strangers=makes_public):
        raise Refusal(say(texts.ERASED_FOR_OFFICERS, id=question.id))


def _is_named(question: NameQuestion, seat: Seat) -> bool:
    return seat.spelling == spelling_of(question.name) or seated(seat) == foreign_key(question.name)


def _learn_spellings(work: Work, replay: Replay, question: NameQuestion, theirs: Sequence[Seated]) -> None:
    """The first release kept no spellings. Reading the messages again, under the old answer, fills them in."""
    if moments := {each.game.stated_at for each in theirs if not all(seat.spelling for seat in each.seats)}:
        filing.take_up_again(work, replay, {*question.messages, *aeac.messages_sent_at(work.db, moments)})


def _movable(
    work: Work, asker: Asker, question: NameQuestion, person: Person, confirmed: bool
) -> tuple[list[Seated], list[str]]:
    """The games that the answer moves, and why others stay."""
    say, closed, games, notes = work.say, ledger.last_closed(work), [], []
    for each in aeac.of_event(work.db, question.event_id):
        seat = next((s for s in each.seats if _is_named(question, s) and seated(s) != person.key), None)
        if seat is None or not (person.id or seat.player_id):
            continue
        if rulings.binds(each.game, asker):
            notes.append(rulings.explained(work, each, asker))
        elif seat.foreigner and each.game.year <= closed and not confirmed:
            notes.append(say(texts.STAYS_FOREIGN, typed=seat.foreigner, question=question.id, id=person.id))
        elif person.key in map(seated, each.seats):
            raise Refusal(say(texts.IS_THE_OPPONENT, name=person.name, id=each.game.id))
        else:
            games.append(each)
    return games, notes


def _drop_newcomer(work: Work, question: NameQuestion) -> list[str]:
    """A member whom a mistaken "nuevo" registered goes, unless something else refers to them."""
    player = work.db.get(Player, question.newcomer_id or "")
    if player is None or player.merged_into or player.id == question.player_id:
        return []
    if not aeac.is_unused(work.db, player.id):
        return [work.say(texts.NEWCOMER_STAYS, name=player.name, id=player.id)]
    question.newcomer_id = None
    work.db.delete(player)
    news.add(work.db, work.now, Topic.PLAYERS, players=[player.id])
    return [work.say(texts.NEWCOMER_REMOVED, name=player.name, id=player.id)]


def choose(work: Work, asker: Asker, question: NameQuestion, choice: str, *, confirmed: bool) -> Reply:
    say, db, event = work.say, work.db, own_event(work, asker, question.event_id)
    player, stored = _chosen(work, event, question, choice, confirmed), aeac.of_event(db, event.id)
    person = Person(player.id, player.name) if player else Person(None, question.name)
    former = members.surviving(work, question.player_id or "")
    is_repeated = question.is_answered and former is player
    if not asker.is_officer and not is_repeated:
        _refuse_if_for_officers(work, question, Names(work, event, 0, stored), player)
    replay, before = Replay(event, asker, spelling_of(question.name)), filing.as_it_stands(work, event)
    theirs = [each for each in stored if former and not is_repeated and former.id in map(seated, each.seats)]
    _learn_spellings(work, replay, question, theirs)
    moved, notes = _movable(work, asker, question, person, confirmed)
    question.ruled_by = rulings.by(asker) or question.ruled_by
    if is_repeated and not moved:
        return plain(
            "\n".join(
                [say(texts.ALREADY_ANSWERED, answer=waiting.answer_to(work, question)), *dict.fromkeys(notes)]
            ),
            ok=False,
        )
    question.player_id, question.foreign = person.id, player is None
    reseating.reseat(work, moved, partial(_is_named, question), person)
    # A game sent under this name may have been taken for a correction of one of the former player's own.
    rewound = [
        each.game for each in theirs if each.game.messages and not (each.game.ruled_by or each.game.void)
    ]
    messages = {*question.messages, *(id for game in rewound for id in game.messages or ())}
    tally = filing.take_up_again(
        work,
        replace(replay, former=former.id if former else None, rewound={game.id for game in rewound}),
        messages,
    )
    tally.notes += [*notes, *reseating.repeats(work, moved), *_drop_newcomer(work, question)]
    is_reused = player and fold(choice) in NEW and player.id != question.newcomer_id
    hint = say(texts.ALREADY_REGISTERED if is_reused else texts.HOW_TO_MEND, id=question.id)
    return filing.report_answer(work, replay, before, tally, [waiting.answer_to(work, question), hint])


def _dismiss(work: Work, asker: Asker, question: NameQuestion) -> Reply:
    own_event(work, asker, question.event_id)
    if question.is_answered:
        raise Refusal(work.say(texts.ALREADY_ANSWERED, answer=waiting.answer_to(work, question)))
    question.messages = []
    return plain(work.say(texts.DISMISSED))


def who(work: Work, request: Request) -> Reply:
    words, confirmed = confirmed_words(request.args)
    number, choice, *_ = [*words, "", ""]
    question = work.db.get(NameQuestion, number_in(number))
    if question is None or not choice:
        how, lines = (
            plain(work.say(texts.WHO_HOW), ok=False),
            waiting.lines(work, of=partial(registry.may_change, request.asker)),
        )
        return replace(how, blocks=[*how.blocks, Bullets(lines)]) if lines else how
    if fold(choice) in DISMISS:
        return _dismiss(work, request.asker, question)
    return choose(work, request.asker, question, choice, confirmed=confirmed)

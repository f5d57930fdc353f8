"""Which member, if any, a name in a result is. Nothing here depends on the event."""

import re
from itertools import combinations

from bot.desk.aeac.statements import spelling_of
from bot.desk.register import known
from bot.desk.work import Work
from core.aeac.names import resemble, without_titles
from core.identity import Claim, Identity, Known, Outcome, identify
from core.name_parts import plain_words, words_of
from storage import players
from storage.players import Player

MOST_ALIKE = 20  # of each search
_ID_AND_NAME = re.compile(r"(?P<id>\d{1,9})[ .:-]+(?P<name>\D+)")
_NAME_AND_ID = re.compile(r"(?P<name>[^(]+)\((?:ID )?(?P<id>\d{1,9})\)")


def claim_in(typed: str) -> Claim:
    both = _ID_AND_NAME.fullmatch(typed) or _NAME_AND_ID.fullmatch(typed)
    return Claim(0, both["name"].strip(), (both["id"],)) if both else Claim(0, typed)


def surviving(work: Work, id: str) -> Player | None:
    player = work.db.get(Player, id)
    return player and players.surviving(work.db, player)


def _identify(work: Work, claim: Claim) -> Identity:
    db = work.db
    (ids,) = work.desk.names.candidates(db, [claim])
    found = [known(each) for each in players.by_ids(db, [*claim.numbers, *ids]).values()]
    identity = identify(claim, found)
    # Someone registered with one surname, and written just so, has nothing more to be known by.
    alone = identity.candidates if identity.outcome is Outcome.NEAR_TWIN and not claim.numbers else ()
    if len(alone) == 1 and plain_words(alone[0].name) == plain_words(claim.name):
        return Identity(Outcome.BY_NAME, alone[0])
    return identity


def _alike(work: Work, name: str) -> list[Known]:
    """The members whom this name may be but for a title, the order of its words, or one word more or less."""
    db, bare = work.db, without_titles(name)
    words = words_of(bare)
    queries = [words, *(combinations(words, len(words) - 1) if len(words) > 2 else ())]
    ids = {id for each in queries for id in work.desk.names.search(db, " ".join(each), MOST_ALIKE)}
    alike = [known(each) for _, each in sorted(players.by_ids(db, ids).items()) if resemble(bare, each.name)]
    untitled = _identify(work, Claim(0, bare)) if bare != name else Identity(Outcome.NEW)
    return list(dict.fromkeys([*filter(None, [untitled.player]), *untitled.candidates, *alike]))


def find(work: Work, typed: str) -> Identity:
    claim = claim_in(typed)
    identity = _identify(work, claim)
    if identity.player:
        return identity
    candidates = identity.candidates or tuple(_alike(work, claim.name))
    # A record that was merged into another is no longer found by its name.
    for id in players.aliases(work.db, [spelling_of(typed)]).values():
        kept = known(players.surviving(work.db, work.db.get_one(Player, id)))
        if set(candidates) <= {kept}:
            return Identity(Outcome.BY_NAME, kept)
        candidates = tuple(dict.fromkeys((kept, *candidates)))
    return Identity(Outcome.NEAR_TWIN, candidates=candidates) if candidates else identity

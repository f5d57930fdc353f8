"""Who the rows of a report are, by the register and by what officers have chosen."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from bot.desk.work import Work
from core.identity import Claim, Identity, Known, Outcome, identify_all, is_beyond_doubt, plain_numbers
from core.names import name_key
from storage import blobs, players
from storage.players import Player


def known(player: Player) -> Known:
    return Known(player.id, player.name, player.birth, player.fide_id, player.erased)


def signature(claim: Claim, sender: str) -> str:
    """A hash of what a row says of its player. A bare name means the same person only from the same sender."""
    birth = claim.birth.isoformat() if claim.birth else ""
    said = (name_key(claim.name), birth, ",".join(claim.numbers) or ("" if birth else sender))
    return blobs.digest("|".join(said).encode())


def identify_rows(
    work: Work,
    claims: Sequence[Claim],
    sender: str,
    settled: Mapping[str, str | None],
    unseen: Collection[str] = (),
    *,
    listed: Callable[[Collection[str]], Mapping[str, int]] | None = None,
) -> dict[int, Identity]:
    """Who each row is. It only reads, so any number of threads may call it at once.

    `settled` gives a player's ID, or None for a newcomer, by signature. Nobody is matched by name to the
    `unseen`. `listed` gives, for players' IDs, their list ratings that are no base.
    """
    db = work.db
    signatures = {claim.row: signature(claim, sender) for claim in claims}
    remembered = {key: id for key, id in players.aliases(db, signatures.values()).items() if id not in unseen}
    numbered = _holders_of_numbers(work, claims)
    sought = [claim for claim in claims if not is_beyond_doubt(claim, numbered[claim.row])]
    by_name = dict(zip((claim.row for claim in sought), work.desk.names.candidates(db, sought), strict=True))
    wanted = {id for ids in by_name.values() for id in ids} | {
        *remembered.values(),
        *filter(None, settled.values()),
    }
    loaded = players.by_ids(db, wanted)
    register = {id: known(players.surviving(db, player)) for id, player in loaded.items()}

    candidates = {}
    for claim in claims:
        named = [register[id] for id in by_name.get(claim.row, ()) if id in register and id not in unseen]
        candidates[claim.row] = list(dict.fromkeys([*numbered[claim.row], *named]))
    to_compare = {player.id for claim in sought if claim.rating for player in candidates[claim.row]}
    identities = identify_all(claims, candidates, listed(to_compare) if listed and to_compare else {})

    for row, key in signatures.items():
        found = identities[row]
        if key in settled:
            chosen = register.get(settled[key] or "")
            identities[row] = Identity(Outcome.BY_NUMBER, chosen) if chosen else Identity(Outcome.NEW)
        elif erased := [player for player in numbered[row] if player.erased]:
            offered = dict.fromkeys(filter(None, [*erased, found.player, *found.candidates]))
            identities[row] = Identity(Outcome.NUMBER_OF_ANOTHER, None, tuple(offered))
        elif key in remembered and not found.outcome.is_sure:
            identities[row] = Identity(Outcome.BY_NAME, register[remembered[key]])
    return _once_each(identities)


def _holders_of_numbers(work: Work, claims: Sequence[Claim]) -> dict[int, list[Known]]:
    """By row, the players whose national or FIDE ID it carries, padded with zeros or not."""
    numbers = {claim.row: sorted({*claim.numbers, *plain_numbers(claim.numbers)}) for claim in claims}
    holders: dict[str | None, list[Known]] = {}
    for player in players.by_numbers(work.db, {number for each in numbers.values() for number in each}):
        for number in {player.id, player.fide_id}:
            holders.setdefault(number, []).append(known(players.surviving(work.db, player)))
    return {
        row: [player for number in each for player in holders.get(number, ())]
        for row, each in numbers.items()
    }


def _once_each(identities: Mapping[int, Identity]) -> dict[int, Identity]:
    rows = Counter(identity.player for identity in identities.values())
    return {
        row: Identity(Outcome.SAME_PLAYER_TWICE, None, (each.player,))
        if each.player and rows[each.player] > 1
        else each
        for row, each in identities.items()
    }

"""Who the rows of a report are, by the register and by what officers have chosen."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from bot.desk.work import Work
from core.identity import Claim, Identity, Known, Outcome, identify_all
from core.names import name_key
from storage import blobs, players
from storage.players import Player


def known(player: Player) -> Known:
    return Known(player.id, player.name, player.birth, player.fide_id)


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
) -> dict[int, Identity]:
    """`settled` gives a player's ID, or None for a newcomer, by signature. Nobody is matched to the `unseen`."""
    db = work.db
    signatures = {claim.row: signature(claim, sender) for claim in claims}
    remembered = {key: id for key, id in players.aliases(db, signatures.values()).items() if id not in unseen}
    by_name = work.desk.names.candidates(db, claims)
    wanted = {id for ids in by_name for id in ids} | {*remembered.values(), *filter(None, settled.values())}
    loaded = players.by_ids(db, wanted)
    register = {id: known(players.surviving(db, player)) for id, player in loaded.items()}
    by_number: dict[str | None, list[Known]] = {}
    for player in players.by_numbers(db, {number for claim in claims for number in claim.numbers}):
        for number in {player.id, player.fide_id}:
            by_number.setdefault(number, []).append(known(players.surviving(db, player)))

    candidates = {}
    for claim, ids in zip(claims, by_name, strict=True):
        named = [register[id] for id in ids if id in register and id not in unseen]
        numbered = [player for number in claim.numbers for player in by_number.get(number, ())]
        candidates[claim.row] = list(dict.fromkeys([*numbered, *named]))
    identities = identify_all(claims, candidates)

    for row, key in signatures.items():
        if key in settled:
            chosen = register.get(settled[key] or "")
            identities[row] = Identity(Outcome.BY_NUMBER, chosen) if chosen else Identity(Outcome.NEW)
        elif key in remembered and not identities[row].outcome.is_sure:
            identities[row] = Identity(Outcome.BY_NAME, register[remembered[key]])
    return _once_each(identities)


def _once_each(identities: Mapping[int, Identity]) -> dict[int, Identity]:
    rows = Counter(identity.player for identity in identities.values())
    return {
        row: Identity(Outcome.SAME_PLAYER_TWICE, None, (each.player,))
        if each.player and rows[each.player] > 1
        else each
        for row, each in identities.items()
    }

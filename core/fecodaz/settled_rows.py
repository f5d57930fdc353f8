"""Which rows of a crosstable need no matching, since an acceptance or an officer has said who they are."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from core.fecodaz.entrants import Row
from core.fecodaz.rulings import Ruling
from core.fecodaz.same_tournament import rows_in
from core.formats.crosstable import Entrant


def settled_rows(
    entrants: Sequence[Entrant],
    signatures: Mapping[int, str],
    accepted: Sequence[Row],
    picks: Sequence[Ruling],
    enrolled: Mapping[str, str],
    picks_count_since: datetime | None,
) -> dict[str, str | None]:
    """By a row's signature, its player's ID, or None for a newcomer.

    An accepted row that has not changed is still the same person, whoever has joined the register since. Only a pick
    that is being made, or was made since `picks_count_since`, changes that. `enrolled` has the ID that a row
    picked as a newcomer has been given.
    """

    def chosen(pick: Ruling) -> str | None:
        return pick.facts["player"] or (enrolled.get(pick.facts["signature"]) if pick.id else None)

    settled = {pick.facts["signature"]: chosen(pick) for pick in picks}
    settled |= {row.signature: row.player_id for row in accepted}
    # An erased player's name is no longer there to match, so a mended row must keep its player.
    if erased := [row for row in accepted if row.is_erased]:
        moved = rows_in([row.entrant for row in accepted], entrants)
        settled |= {
            signatures[moved[row.claim.row]]: row.player_id for row in erased if row.claim.row in moved
        }
    newer = [
        pick for pick in picks if pick.id is None or (picks_count_since and pick.at >= picks_count_since)
    ]
    return settled | {pick.facts["signature"]: chosen(pick) for pick in newer}

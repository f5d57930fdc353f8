"""A verdict as `--json` prints it."""

from dataclasses import asdict
from decimal import Decimal
from typing import Any

from bot.messages.findings.sentences import problem_and_remedy
from bot.messages.international import international_data
from bot.messages.text import Voice
from core.fecodaz.findings import Code
from core.fecodaz.outcome import Outcome, moved_players


def _points(hundredths: int | None) -> str | None:
    return None if hundredths is None else f"{Decimal(hundredths) / 100:.2f}"


def _correction_data(
    say: Voice, outcome: Outcome, case: str | None, desk_address: str | None
) -> dict[str, Any] | None:
    if (correction := outcome.correction) is None:
        return None
    changes = [
        {"id": each.id, "name": each.name, "before": _points(each.before), "after": _points(each.after)}
        for each in moved_players(outcome, correction)
    ]
    data = verdict_data(say, correction, case, desk_address)
    return {key: value for key, value in data.items() if key not in ("case", "correction")} | {
        "changes": changes
    }


def verdict_data(say: Voice, outcome: Outcome, case: str | None, desk_address: str | None) -> dict[str, Any]:
    findings = [
        {
            "code": each.name,
            "article": each.code.article,
            "effect": each.effect,
            "message": " ".join(problem_and_remedy(say, each, desk_address)),
        }
        for each in outcome.findings
    ]
    players = [
        {
            "id": each.id,
            "name": each.name,
            "rating": each.rating,
            "k": each.k,
            "games": each.games,
            "change": _points(each.change),
            "row": each.row,
            "new": each.is_new,
        }
        for each in outcome.players
    ]
    sent = None if outcome.has(Code.CROSSTABLE_MISSING) and case else outcome.sent
    dates = {
        "sent": sent,
        "start": outcome.start,
        "end": outcome.end,
        "due": outcome.due,
        "cutoff": outcome.cutoff,
    }
    heading = {"case": case, "verdict": outcome.verdict, "name": outcome.name, "type": outcome.type}
    abroad = {"international": international_data(outcome.international)} if outcome.international else {}
    rest = {"fine": outcome.fine, "findings": findings, "players": players}
    more = {
        "event": outcome.event and asdict(outcome.event),
        "correction": _correction_data(say, outcome, case, desk_address),
    }
    return heading | dates | abroad | rest | more

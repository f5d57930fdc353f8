"""What became of each game of a message, and the reply that says so."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.desk.aeac.ledger import Played
from bot.desk.aeac.names import Unusable
from bot.desk.aeac.working import when
from bot.messages.aeac import results as texts
from bot.messages.render import as_text
from bot.messages.reply import Block, Bullets, Button, File, Heading, Paragraph, Reply
from bot.messages.text import Voice
from core.aeac.games import Side

MOST_LINES = 15  # of a section
MOST_GAMES_OF_A_REASON = 3
MOST_BUTTONS = 12
RESULTS = ("0-1", "½-½", "1-0")


def game_line(say: Voice, game: Played) -> str:
    def named(side: Side) -> str:
        name = side.player.name
        return say(texts.IN_PLACE_OF, player=name, replaced=side.replaced.name) if side.replaced else name

    stored, white, black = game.game, named(game.white), named(game.black)
    return say(
        texts.GAME,
        id=stored.id,
        white=white,
        black=black,
        result=RESULTS[stored.white_halves],
        when=when(stored),
    )


def correction_line(say: Voice, before: str, now: str) -> str:
    """The players are repeated only if they changed."""
    players, _, result = before.rpartition(", ")
    return say(texts.WAS, now=now, before=result if now.rpartition(", ")[0] == players else before)


def _by_event(games: Sequence[tuple[str, str]]) -> list[str]:
    """An event is named once, above its first game."""
    previous = ["", *(event for event, _ in games)]
    return [
        line if event == last else f"{event}\n  {line}"
        for (event, line), last in zip(games, previous, strict=False)
    ]


@dataclass
class Tally:
    games: defaultdict[str, list[tuple[str, str]]] = field(
        default_factory=lambda: defaultdict(list)
    )  # by outcome: event, line
    unread: list[str] = field(default_factory=list)
    refused: defaultdict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))  # by reason
    notes: list[str] = field(default_factory=list)
    buttons: dict[Button, None] = field(default_factory=dict)
    after_list: list[str] = field(default_factory=list)  # changes to a published year
    rulings: defaultdict[int, list[str]] = field(default_factory=lambda: defaultdict(list))  # by event

    def refuse(self, label: str, why: Unusable) -> None:
        self.refused[why.reason][label] = None
        self.buttons |= dict.fromkeys(why.buttons)

    def counts(self) -> dict[str, int]:
        unused = len(self.unread) + len({label for labels in self.refused.values() for label in labels})
        return {key: len(self.games[key]) for key in ("recorded", "corrected", "known", "unfinished")} | {
            "unused": unused
        }

    def sections(self, most: int | None) -> dict[str, list[str]]:
        refused = [
            "\n".join(
                [
                    reason,
                    *(f"  {label}" for label in list(labels)[:most]),
                    *["  …"] * bool(most and len(labels) > most),
                ]
            )
            for reason, labels in self.refused.items()
        ]
        games = {key: _by_event(lines) for key, lines in self.games.items()}
        return games | {"unused": [*self.unread, *refused], "notes": list(dict.fromkeys(self.notes))}


def _blocks(say: Voice, lead: str, sections: Mapping[str, list[str]], most: int | None) -> list[Block]:
    blocks: list[Block] = [Paragraph(lead, strong=True)]
    for key, heading in texts.HEADINGS.items():
        if lines := sections.get(key):
            more = [say(texts.MORE, count=len(lines) - most)] if most and lines[most:] else []
            blocks += [Heading(say(heading)), Bullets([*lines[:most], *more])]
    return blocks


def results_reply(say: Voice, tally: Tally) -> Reply:
    counts, whole = tally.counts(), tally.sections(None)
    others = [say(text, count=counts[key]) for key, text in texts.COUNTS.items() if counts[key]]
    lead = ", ".join([say(texts.LEAD, **counts), *others]) + "."
    unabridged = _blocks(say, lead, whole, None)
    blocks = _blocks(say, lead, tally.sections(MOST_GAMES_OF_A_REASON), MOST_LINES)
    files = (
        []
        if blocks == unabridged
        else [File("resultados.txt", as_text(Reply("", unabridged)).encode("utf-8-sig"))]
    )
    verdict = "incomplete" if counts["unused"] else "accepted"
    return Reply(
        f"{say(texts.SUBJECT)}: {lead[:-1]}",
        blocks,
        list(tally.buttons)[:MOST_BUTTONS],
        files,
        {"X-Escalafon-Verdict": verdict},
        unabridged,
        {"case": None, "verdict": verdict, **counts, "lines": whole},
        ok=not counts["unused"],
    )

"""The reply to a report. Its first three lines say what happened and what to do next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.messages import reporting as texts
from bot.messages.findings.sentences import FINDINGS_OF_A_KIND, finding_lines, problem_and_remedy
from bot.messages.international import international_blocks
from bot.messages.render import as_text
from bot.messages.reply import Block, Bullets, Button, File, Heading, Paragraph, Reply, Table
from bot.messages.text import Text, Voice
from bot.messages.verdict_data import verdict_data
from core.fecodaz.findings import DEBTS, Code, Effect, Verdict
from core.fecodaz.outcome import Moved, Outcome, PlayerChange, moved_players
from core.fecodaz.rating import RatingSource

# Past these, the message shows the first ones and an attached file has them all.
PLAYERS_SHOWN = 200
PLAYERS_IN_A_CHAT = 40  # more would scroll the verdict out of sight
NOTES_OF_A_KIND = 5

VERDICT_NAMES = {
    Verdict.ACCEPTED: Text("aceptado", "accepted"),
    Verdict.REVIEW: Text("en revisión", "in review"),
    Verdict.INCOMPLETE: Text("incompleto", "incomplete"),
    Verdict.REJECTED: Text("rechazado", "rejected"),
}


@dataclass(frozen=True)
class Occasion:
    case: str | None  # None when the files were only checked
    desk_address: str | None = None
    before: Outcome | None = None
    received: Sequence[str] = ()
    decision: str | None = None
    page: str | None = None  # where the site shows it once it is accepted
    coming_list: str | None = None  # the list that will then hold it
    in_chat: bool = False


def _opening(say: Voice, outcome: Outcome, occasion: Occasion) -> list[str]:
    name = say(texts.NAMED, name=outcome.name) if outcome.name else say(texts.UNNAMED)
    verdict = outcome.latest.verdict
    blocking = outcome.latest.blocking or [each for each in outcome.findings if each.code in DEBTS]
    if occasion.case is None:
        headline = say(texts.CHECKED, name=name, verdict=say(VERDICT_NAMES[verdict]))
    else:
        headlines = texts.CORRECTION_HEADLINES if outcome.correction else texts.HEADLINES
        headline = say(headlines[verdict], name=name, case=occasion.case)
    if not blocking:
        timing = say(
            texts.ON_TIME if outcome.fine == 0 and not outcome.has(Code.FINE_WAIVED) else texts.FINE_SETTLED
        )
        if occasion.case is None and outcome.fine == 0:
            timing = say(texts.CHECKED_ON_TIME)
        return [headline, timing, say(texts.NOTHING_MORE if occasion.case else texts.NOW_FILE_IT)]
    problem, remedy = problem_and_remedy(say, blocking[0], occasion.desk_address)
    if len(blocking) > 1:
        problem += " " + say(texts.AND_MORE, count=len(blocking) - 1)
    return [headline, problem, remedy]


def _changes(say: Voice, outcome: Outcome, occasion: Occasion) -> Iterator[str]:
    if occasion.decision:
        yield occasion.decision
    if (before := occasion.before) is None:
        return
    if occasion.received:
        yield say(texts.RECEIVED, files=occasion.received)
    if before == outcome:
        yield say(texts.NOTHING_CHANGED)
    if before.verdict is not outcome.verdict:
        yield say(
            texts.VERDICT_MOVED,
            before=say(VERDICT_NAMES[before.verdict]),
            now=say(VERDICT_NAMES[outcome.verdict]),
        )
    standing = {
        (each.code, each.facts.get("row"), each.facts.get("round")) for each in outcome.latest.blocking
    }
    gone = [
        each
        for each in before.latest.blocking
        if (each.code, each.facts.get("row"), each.facts.get("round")) not in standing
    ]
    if before.correction and not outcome.correction:
        if not occasion.decision:
            yield say(texts.CORRECTION_SETTLED)
    else:
        for problem in dict.fromkeys(
            problem_and_remedy(say, each, occasion.desk_address)[0] for each in gone[:FINDINGS_OF_A_KIND]
        ):
            yield say(texts.RESOLVED, problem=problem)
    if before.verdict is outcome.verdict is Verdict.ACCEPTED:
        yield from _moved_lines(say, moved_players(before, outcome))
    else:
        yield from _moved_lines(
            say, [each for each in moved_players(before, outcome) if None not in (each.before, each.after)]
        )


def _moved_lines(say: Voice, moved: Sequence[Moved]) -> Iterator[str]:
    for each in moved[:FINDINGS_OF_A_KIND]:
        text = (
            texts.JOINS if each.before is None else texts.LEAVES if each.after is None else texts.CHANGE_MOVED
        )
        yield say(text, name=each.name, before=each.before, now=each.after)
    if more := len(moved[FINDINGS_OF_A_KIND:]):
        yield say(texts.MORE_MOVED, count=more)


def before_and_after(say: Voice, standing: Outcome, correction: Outcome) -> list[Block]:
    lines = list(_moved_lines(say, moved_players(standing, correction))) or [say(texts.MOVES_NO_RATING)]
    return [Heading(say(texts.IF_CORRECTED)), Bullets(lines)]


def _dates(say: Voice, outcome: Outcome) -> Iterator[str]:
    if not outcome.has(Code.CROSSTABLE_MISSING):
        yield say(texts.COUNTS_AS_SENT, sent=outcome.sent)
    if outcome.due and not outcome.has(Code.DATES_UNSURE):
        yield say(texts.DUE, due=outcome.due, end=outcome.end)
    if outcome.has(Code.PAST_CUTOFF) or (outcome.fine != 0 and outcome.verdict is Verdict.REJECTED):
        yield say(texts.NO_FINE_WHILE_REJECTED)
    elif outcome.fine is None:
        yield say(texts.FINE_TO_BE_SET)
    elif outcome.fine:
        yield say(texts.FINE_PAID if outcome.has(Code.FINE_PAID) else texts.FINE, fine=outcome.fine)
    elif outcome.due and not outcome.has(
        Code.DATES_UNSURE, Code.SENT_TIME_DISPUTED, Code.ENDS_EARLIER, Code.DUPLICATE, Code.MAY_CORRECT
    ):
        yield say(texts.NO_FINE)
    if outcome.type:
        kind = say(texts.TYPE_NAMES[outcome.type])
        yield say(
            texts.TYPE_DECLARED if outcome.type_declared else texts.TYPE_INFERRED,
            type=kind,
            players=len(outcome.players),
            rounds=outcome.rounds,
        )
    if event := outcome.event:
        took = [say(texts.TOOK_TYPE, type=say(texts.TYPE_NAMES[event.type]))] if event.type else []
        took += [say(texts.TOOK_LIGA, liga=event.liga)] if event.liga else []
        yield f"{say(texts.OF_EVENT, name=event.name, id=event.id)} {say(texts.TOOK_FROM_EVENT, facts=took) if took else ''}".strip()


def _player_cells(say: Voice, player: PlayerChange) -> tuple[list[str], str]:
    marks = [f"ID {player.id}"] if player.id else []
    marks += [say(texts.NEWCOMER)] if player.is_new else []
    name = f"{player.name} ({', '.join(marks)})" if marks else player.name
    if player.rating is None:
        return [name, "–", "–", "–", "–"], say(texts.UNRATED_LINE, name=name)
    source = {
        RatingSource.FIDE_LIST: texts.FROM_FIDE_LIST,
        RatingSource.CROSSTABLE: texts.FROM_CROSSTABLE,
    }.get(player.source or RatingSource.LIST)
    rating = f"{player.rating} {say(source)}" if source else str(player.rating)
    change = say.format_field(player.change, "change")
    line = say(texts.CHANGE_LINE, name=name, rating=rating, k=player.k, games=player.games, change=change)
    return [name, rating, str(player.k), str(player.games), change], line


def _sections(say: Voice, outcome: Outcome, occasion: Occasion) -> Iterator[Block]:
    for effect in reversed(Effect):
        if findings := [
            each for each in outcome.findings if each.effect is effect and each.code is not Code.FINE_PAID
        ]:
            yield Heading(say(texts.SECTIONS[effect]))
            yield Bullets(finding_lines(say, findings, occasion.desk_address))


def _body(say: Voice, outcome: Outcome, occasion: Occasion) -> Iterator[Block]:
    if changes := list(_changes(say, outcome, occasion)):
        yield from (Heading(say(texts.WHAT_CHANGED)), Bullets(changes))
    if correction := outcome.correction:
        yield from _sections(say, correction, occasion)
        yield from before_and_after(say, outcome, correction)
        if occasion.before:
            return  # the arbiter has already read the version that stands
    facts = list(_dates(say, outcome))
    if occasion.coming_list:
        facts.append(say(texts.COMING_LIST, name=occasion.coming_list))
    yield from (Heading(say(texts.THE_REPORT)), Bullets(facts))
    if not correction:
        yield from _sections(say, outcome, occasion)
    if outcome.players and outcome.verdict is not Verdict.REJECTED and not outcome.has(Code.MAY_CORRECT):
        rated = occasion.case and outcome.verdict is Verdict.ACCEPTED
        rows, lines = zip(*(_player_cells(say, player) for player in outcome.players), strict=True)
        yield Heading(say(texts.CHANGES if rated else texts.CHANGES_IF_ACCEPTED))
        yield Table(say(texts.CHANGE_HEADINGS).split("|"), rows, lines)
        if unconfirmed := [each.row for each in outcome.players if each.source is RatingSource.CROSSTABLE]:
            yield Paragraph(say(texts.FIDE_BY_THE_CROSSTABLE, rows=unconfirmed))
    if occasion.page and outcome.verdict is Verdict.ACCEPTED:
        yield Paragraph(say(texts.PUBLIC_PAGE, url=occasion.page))
    yield from international_blocks(say, outcome)
    committee = " " + say(texts.COMMITTEE, committee=outcome.committee) if outcome.committee else ""
    yield Paragraph(say(texts.ATTESTED) + committee)


def _abridged(outcome: Outcome) -> Outcome:
    seen: Counter[Code] = Counter()
    kept = []
    for finding in outcome.findings:
        seen[finding.code] += 1
        # A match by name is there for the arbiter to check.
        may_wait = finding.effect is Effect.NOTE and finding.code is not Code.IDENTITY_BY_NAME
        if seen[finding.code] <= (NOTES_OF_A_KIND if may_wait else FINDINGS_OF_A_KIND):
            kept.append(finding)
    return replace(
        outcome, findings=tuple(kept), correction=outcome.correction and _abridged(outcome.correction)
    )


def answer_buttons(say: Voice, outcome: Outcome, case: str) -> Iterator[Button]:
    for finding in outcome.findings:
        if finding.code is Code.MAY_CORRECT:
            yield Button(
                say(texts.CORRECTS, **finding.facts), f"/declarar {case} corrige: {finding.facts['case']}"
            )
        if finding.code is Code.EVENT_UNMATCHED:
            line = f"torneo registrado: {finding.facts['event']}"
            yield Button(say(texts.IS_THAT_EVENT, **finding.facts), f"/declarar {case} {line}")
    if outcome.has(Code.MAY_CORRECT):
        yield Button(say(texts.CORRECTS_NONE), f"/declarar {case} corrige: no")
    for finding in outcome.blocking if outcome.verdict is Verdict.INCOMPLETE else ():
        answers = dict(texts.ANSWERS.get(finding.code, {}))
        if finding.code is Code.DATES_UNSURE:
            days = filter(None, (finding.facts["end"], finding.facts["other"]))
            yield from (Button(say(texts.ENDED_ON, day=day), f"/declarar {case} fin: {day}") for day in days)
        yield from (Button(say(label), f"/declarar {case} {line}") for line, label in answers.items())


def verdict_reply(say: Voice, outcome: Outcome, occasion: Occasion) -> Reply:
    headline, *next_steps = _opening(say, outcome, occasion)
    opening: list[Block] = [Paragraph(headline, strong=True), Paragraph("\n".join(next_steps))]
    reply = Reply(
        headline,
        [*opening, *_body(say, outcome, occasion)],
        list(answer_buttons(say, outcome.latest, occasion.case)) if occasion.case else [],
        headers={"X-Escalafon-Verdict": outcome.verdict}
        | ({"X-Escalafon-Case": occasion.case} if occasion.case else {}),
        data=verdict_data(say, outcome, occasion.case, occasion.desk_address),
        ok=outcome.verdict is Verdict.ACCEPTED,
    )
    shorter, shown = _abridged(outcome), PLAYERS_IN_A_CHAT if occasion.in_chat else PLAYERS_SHOWN
    if shorter == outcome and len(outcome.players) <= shown:
        return reply
    whole = File(say(texts.WHOLE_FILE), as_text(reply).encode("utf-8-sig"))
    blocks = [
        _first_rows(block, shown) if isinstance(block, Table) else block
        for block in _body(say, shorter, occasion)
    ]
    return replace(
        reply,
        blocks=[*opening, Paragraph(say(texts.ABRIDGED, file=whole.name)), *blocks],
        files=[whole],
        unabridged=reply.blocks,
    )


def _first_rows(table: Table, count: int) -> Table:
    return Table(table.headings, table.rows[:count], table.lines[:count])

"""A case as an officer sees it: what is to be decided, with a button for each way of deciding it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from bot.desk.fecodaz.cases.dossier import crosstables_of
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.findings.sentences import finding_lines
from bot.messages.reply import Block, Bullets, Button, Heading, Paragraph, Reply
from bot.messages.text import Voice
from bot.messages.verdict import (
    VERDICT_NAMES,
    Occasion,
    answer_buttons,
    before_and_after,
    verdict_reply,
)
from core.birth import Birth
from core.fecodaz.findings import DEBTS, IDENTITY_DOUBTS, Code, Finding, Verdict
from core.fecodaz.outcome import Outcome
from core.fecodaz.rulings import may_accept
from storage import cases, players
from storage.cases import Case

DAYS_TO_ANSWER = 7  # article 3.14
DOUBTS_AT_A_TIME = 5
CANDIDATES_SHOWN = 4
FINE_UNSETTLED = (Code.FINE_UNCONFIRMED, Code.FINE_SHORT, Code.FINE_RECEIPT_MISSING, Code.FINE_RECEIPT_EARLY)


def days_left(work: Work, case: Case) -> int:
    return (
        work.day_of(case.correction_since or case.verdict_since) + timedelta(days=DAYS_TO_ANSWER) - work.today
    ).days


def standing_name(say: Voice, case: Case) -> str:
    return say(texts.CORRECTION_WAITS if case.correction_since else VERDICT_NAMES[Verdict(case.verdict)])


def _born(work: Work, birth: Birth | None) -> str:
    if birth is None:
        return work.say(texts.BIRTH_UNKNOWN)
    return work.say(texts.BORN_ON, day=birth.day) if birth.day else work.say(texts.BORN_IN, year=birth.year)


def _doubts(outcome: Outcome) -> list[Finding]:
    return [finding for finding in outcome.blocking if finding.code in IDENTITY_DOUBTS][:DOUBTS_AT_A_TIME]


def _candidates(work: Work, case: Case, outcome: Outcome) -> Iterator[Block]:
    """With birth dates, which only officers see."""
    entrants = (
        {each.number: each for each in crosstables_of(work, case)[-1].entrants} if _doubts(outcome) else {}
    )
    for doubt in _doubts(outcome):
        entrant = entrants[doubt.facts["row"]]
        known = players.by_ids(work.db, [candidate["id"] for candidate in doubt.facts["candidates"]])
        yield Heading(
            work.say(texts.ROW, row=entrant.number, name=entrant.name, born=_born(work, entrant.birth))
        )
        yield Bullets(
            [
                work.say(
                    texts.CANDIDATE,
                    id=each.id,
                    name=each.name,
                    born=_born(work, each.birth),
                    liga=each.liga or "–",
                )
                for each in known.values()
            ]
        )


def _buttons(work: Work, case: Case, whole: Outcome) -> Iterator[Button]:
    say, seen, outcome = work.say, f"{case.number} v{case.version}", whole.latest
    yield from answer_buttons(say, outcome, case.number) if outcome.has(Code.MAY_CORRECT) else ()
    for doubt in _doubts(outcome):
        row = doubt.facts["row"]
        for candidate in doubt.facts["candidates"][:CANDIDATES_SHOWN]:
            yield Button(
                say(texts.PICK_BUTTON, row=row, **candidate), f"/elegir {case.number} {row} {candidate['id']}"
            )
        yield Button(say(texts.PICK_NEW_BUTTON, row=row), f"/elegir {case.number} {row} nuevo")
    for finding in outcome.blocking:
        if finding.code is Code.SENT_TIME_DISPUTED:
            for label, fact in ((texts.HEADER_BUTTON, "claimed"), (texts.ARRIVAL_BUTTON, "arrived")):
                moment = datetime.fromisoformat(finding.facts[fact]).astimezone(say.zone)
                yield Button(say(label), f"/fechar {seen} {moment:%Y-%m-%dT%H:%M}")
        if finding.code is Code.ENDS_EARLIER:
            day = finding.facts["earlier"]
            yield Button(say(texts.LAST_DAY_BUTTON, day=day), f"/ultimodia {seen} {day}")
        if finding.code is Code.FINE_WAGE_UNKNOWN:
            yield Button(say(texts.WAGE_BUTTON, **finding.facts), f"/salario {finding.facts['year']}")
    debts = {each.facts.get("debt", each.code) for each in outcome.findings}
    if outcome.has(*FINE_UNSETTLED) or Code.FINE_UNPAID in debts:
        yield Button(say(texts.PAID_BUTTON), f"/pago {seen} multa")
        yield Button(say(texts.WAIVE_BUTTON), f"/exonerar {seen}")
    if outcome.has(Code.RECEIPT_OLD, Code.RECEIPT_PAYEE) or Code.FEE_UNPAID in debts:
        yield Button(say(texts.FEE_PAID_BUTTON), f"/pago {seen} derechos")
        if Code.FEE_UNPAID not in debts:
            yield Button(say(texts.FEE_UNPAID_BUTTON), f"/impago {seen} derechos")
    if whole.correction:
        if may_accept(outcome.blocking, is_correction=True):
            yield Button(say(texts.APPROVE_BUTTON), f"/aceptar {seen}")
        yield Button(say(texts.REFUSE_BUTTON), f"/negar {seen}")
    elif outcome.verdict is Verdict.REVIEW:
        yield Button(say(texts.ACCEPT_BUTTON), f"/aceptar {seen}")
    elif outcome.verdict is not Verdict.ACCEPTED and not outcome.has(Code.MAY_CORRECT):
        yield Button(say(texts.OVERRULE_BUTTON), f"/levantar {seen}")
    if outcome.has(Code.DUPLICATE) or whole.verdict is Verdict.ACCEPTED:
        yield Button(say(texts.VOID_BUTTON), f"/anular {seen}")
    elif outcome.verdict is not Verdict.REJECTED:
        yield Button(say(texts.REJECT_BUTTON), f"/rechazar {seen}")
    yield Button(say(texts.FILES_BUTTON), f"/archivos {case.number}")


def officer_view(work: Work, case: Case, outcome: Outcome, lead: str | None = None) -> Reply:
    say = work.say
    verdict = verdict_reply(say, outcome, Occasion(case.number, work.settings.mail.address))
    title = say(texts.CASE_TITLE, case=case.number, name=case.name or "–", verdict=standing_name(say, case))
    facts = say(texts.CASE_FACTS, owner=case.owner, sent=outcome.sent)
    if case.needs_officer:
        facts += "\n" + texts.time_left(say, days_left(work, case))
    blocks: list[Block] = [Paragraph(f"{lead}\n{title}" if lead else title, strong=True), Paragraph(facts)]
    latest = outcome.latest
    if shown := [
        *latest.blocking,
        *(each for each in latest.findings if each.code in DEBTS and each not in latest.blocking),
    ]:
        lines = finding_lines(say, shown, work.settings.mail.address, for_officer=True)
        heading = (
            texts.HOLDS_THE_CORRECTION
            if outcome.correction
            else texts.TO_DECIDE
            if latest.blocking
            else texts.DEBTS
        )
        blocks += [Heading(say(heading)), Bullets(lines), *_candidates(work, case, latest)]
    if outcome.correction:
        blocks += before_and_after(say, outcome, outcome.correction)
    return Reply(title, blocks, list(_buttons(work, case, outcome)), data=verdict.data, ok=verdict.ok)


def with_history(work: Work, case: Case, reply: Reply) -> Reply:
    say = work.say
    versions = [
        {"version": version, "at": at, "by": by, "verdict": verdict}
        for version, at, by, verdict in cases.history_of(work.db, case.id)
    ]
    decisions = cases.decisions_of(work.db, case.id)
    events = [
        *(
            (each.at, each.by, texts.decision_line(say, each.kind, each.reason, each.facts))
            for each in decisions
        ),
        *(
            (at, by, say(texts.VERSION, version=version, verdict=say(VERDICT_NAMES[Verdict(verdict)])))
            for version, at, by, verdict in cases.history_of(work.db, case.id)
        ),
    ]
    lines = [
        say(texts.HISTORY_LINE, at=at, by=by, what=what)
        for at, by, what in sorted(events, key=lambda each: each[0])
    ]
    data = {
        "arbiter": case.owner,
        "versions": versions,
        "decisions": [each.model_dump(include={"at", "by", "kind", "reason"}) for each in decisions],
    }
    return replace(
        reply, blocks=[*reply.blocks, Heading(say(texts.HISTORY)), Bullets(lines)], data=reply.data | data
    )

"""An officer's commands, as they are typed or pressed in a chat or a mail."""

import re
from functools import partial

from sqlmodel import col

from bot.desk.conversation import await_text
from bot.desk.fecodaz.cases.access import case_in
from bot.desk.fecodaz.cases.answers import reconsider
from bot.desk.fecodaz.cases.dossier import Ruling
from bot.desk.fecodaz.cases.rulings import NEED_NO_REASON, Order, decide, facts_of
from bot.desk.fecodaz.cases.wages import enter_wage, known_wages
from bot.desk.requests import Command, Request, Role
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Refusal, Reply, plain
from bot.messages.text import Text
from core.fecodaz.deadlines import fine_for
from storage import cases
from storage.cases import Case

LONGEST_REASON = 500
WAGE_MAY_GROW_BY = 2  # from one year to the next; beyond that, a digit was mistyped

_VERSION = re.compile(r"v(\d{1,6})\b\s*")
_DATE = r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}"
_VALUES = {
    Ruling.OVERRULE: r"[a-z_]+\.[a-z_]+",
    Ruling.REDATE: rf"{_DATE}(?:[ T]\d\d?:\d\d(?::\d\d)?)?",
    Ruling.LAST_DAY: _DATE,
    Ruling.PICK: r"\S+ +\S+",
    Ruling.PAID: r"\w+",
}


def _rule(name: str, ruling: Ruling, work: Work, request: Request) -> Reply:
    case, rest = case_in(work, request)
    version = _VERSION.match(rest)
    rest = rest[version.end() :] if version else rest
    value = re.match(_VALUES.get(ruling, ""), rest)
    reason = " ".join(f"{rest[value.end() :] if value else rest} {request.body}".split()).lstrip(":,.- ")
    order = Order(
        ruling,
        " ".join(value[0].split()) if value else "",
        reason[:LONGEST_REASON],
        request.asker.signature,
        request.sent_at,
        int(version[1]) if version else None,
    )
    if not reason and ruling not in NEED_NO_REASON and request.asker.account:
        facts_of(work, case, order)
        await_text(work, request, f"/{name} {case.number} v{case.version} {order.value}")
        return plain(work.say(texts.ASK_REASON, case=case.number))
    return decide(work, case, order)


def _ruling(name: str, ruling: Ruling, summary: Text, usage: Text) -> Command:
    aliases = (ruling.value.replace("-", ""),)
    return Command(
        name, partial(_rule, name, ruling), summary, usage, Role.OFFICER, writes=True, aliases=aliases
    )


def set_wage(work: Work, request: Request) -> Reply:
    """`/salario 2027 1.900.000`"""
    typed = re.fullmatch(
        r"(20\d\d)(?:[\s:=]+\$? ?(\d[\d.,' ]*?)(?:[.,]00?)?(?: pesos)?)?", request.args.strip()
    )
    if typed is None:
        raise Refusal(work.say(texts.WAGE_HOW))
    year = int(typed[1])
    if typed[2] is None:
        await_text(work, request, f"/salario {year}")
        return plain(work.say(texts.WAGE_ASK, year=year), ok=False)
    pesos, wages = int(re.sub(r"\D", "", typed[2])[:12]), known_wages(work)
    last = max((each for each in wages if each < year), default=min(wages))
    if not wages[last] <= pesos <= wages[last] * WAGE_MAY_GROW_BY ** max(1, year - last):
        raise Refusal(work.say(texts.WAGE_UNLIKELY, pesos=pesos, year=last, wage=wages[last]))
    enter_wage(work, year, pesos)
    unsettled = cases.where(
        work.db, col(Case.fine).is_distinct_from(0), ~col(Case.fine_paid), ~col(Case.voided)
    )
    of_that_year = [case for case in unsettled if work.day_of(case.sent_at).year == year]
    moved = reconsider(work, of_that_year, request.asker.signature)
    return plain(work.say(texts.WAGE_SET, year=year, pesos=pesos, fine=fine_for(pesos), cases=moved))


COMMANDS = (
    _ruling("aceptar", Ruling.ACCEPT, texts.ACCEPT_SUMMARY, texts.CASE_AND_REASON),
    _ruling("rechazar", Ruling.REJECT, texts.REJECT_SUMMARY, texts.CASE_AND_REASON),
    _ruling("levantar", Ruling.OVERRULE, texts.OVERRULE_SUMMARY, texts.OVERRULE_USAGE),
    _ruling("elegir", Ruling.PICK, texts.PICK_SUMMARY, texts.PICK_USAGE),
    _ruling("pago", Ruling.PAID, texts.PAID_SUMMARY, texts.PAID_USAGE),
    _ruling("exonerar", Ruling.WAIVE, texts.WAIVE_SUMMARY, texts.CASE_AND_REASON),
    _ruling("fechar", Ruling.REDATE, texts.REDATE_SUMMARY, texts.DATE_USAGE),
    _ruling("ultimodia", Ruling.LAST_DAY, texts.LAST_DAY_SUMMARY, texts.DATE_USAGE),
    _ruling("anular", Ruling.VOID, texts.VOID_SUMMARY, texts.CASE_AND_REASON),
    Command(
        "salario",
        set_wage,
        texts.WAGE_SUMMARY,
        texts.WAGE_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("wage",),
    ),
)

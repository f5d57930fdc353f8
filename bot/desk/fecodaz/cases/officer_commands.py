"""An officer's commands, as they are typed or pressed in a chat or a mail."""

import re
from functools import partial

from bot.desk.conversation import await_text
from bot.desk.fecodaz.cases.access import case_in
from bot.desk.fecodaz.cases.payees import payees_command
from bot.desk.fecodaz.cases.rulings import NEED_NO_REASON, Order, rule, ruling_of
from bot.desk.fecodaz.cases.wages import wage_command
from bot.desk.requests import Command, Request, Role
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Reply, plain
from bot.messages.text import Text
from core.fecodaz.rulings import Kind

LONGEST_REASON = 500


_VERSION = re.compile(r"v(\d{1,6})\b\s*")
_DATE = r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}"
_VALUES = {
    Kind.OVERRULE: r"[a-z_]+\.[a-z_]+",
    Kind.REDATE: rf"{_DATE}(?:[ T]\d\d?:\d\d(?::\d\d)?)?",
    Kind.LAST_DAY: _DATE,
    Kind.PICK: r"\S+ +\S+",
    Kind.PAID: r"\w+",
    Kind.UNPAID: r"\w+",
}


def _rule(name: str, kind: Kind, work: Work, request: Request) -> Reply:
    case, rest = case_in(work, request)
    version = _VERSION.match(rest)
    rest = rest[version.end() :] if version else rest
    value = re.match(_VALUES.get(kind, ""), rest)
    reason = " ".join(f"{rest[value.end() :] if value else rest} {request.body}".split()).lstrip(":,.- ")
    order = Order(
        kind,
        " ".join(value[0].split()) if value else "",
        reason[:LONGEST_REASON],
        request.asker.signature,
        request.sent_at,
        int(version[1]) if version else None,
    )
    if not reason and kind not in NEED_NO_REASON and request.asker.account:
        ruling_of(work, case, order)
        await_text(work, request, f"/{name} {case.number} v{case.version} {order.value}")
        return plain(work.say(texts.ASK_REASON, case=case.number))
    return rule(work, case, order)


def _ruling(name: str, kind: Kind, summary: Text, usage: Text, *also: str) -> Command:
    aliases = (kind.value.replace("-", ""), *also)
    return Command(
        name, partial(_rule, name, kind), summary, usage, Role.OFFICER, writes=True, aliases=aliases
    )


COMMANDS = (
    _ruling("aceptar", Kind.ACCEPT, texts.ACCEPT_SUMMARY, texts.CASE_AND_REASON, "aprobar", "approve"),
    _ruling("rechazar", Kind.REJECT, texts.REJECT_SUMMARY, texts.CASE_AND_REASON),
    _ruling("negar", Kind.REFUSE, texts.REFUSE_SUMMARY, texts.CASE_AND_REASON),
    _ruling("levantar", Kind.OVERRULE, texts.OVERRULE_SUMMARY, texts.OVERRULE_USAGE),
    _ruling("elegir", Kind.PICK, texts.PICK_SUMMARY, texts.PICK_USAGE),
    _ruling("pago", Kind.PAID, texts.PAID_SUMMARY, texts.PAID_USAGE),
    _ruling("impago", Kind.UNPAID, texts.UNPAID_SUMMARY, texts.PAID_USAGE),
    _ruling("exonerar", Kind.WAIVE, texts.WAIVE_SUMMARY, texts.CASE_AND_REASON),
    _ruling("fechar", Kind.REDATE, texts.REDATE_SUMMARY, texts.DATE_USAGE),
    _ruling("ultimodia", Kind.LAST_DAY, texts.LAST_DAY_SUMMARY, texts.DATE_USAGE),
    _ruling("anular", Kind.VOID, texts.VOID_SUMMARY, texts.CASE_AND_REASON),
    Command(
        "salario",
        wage_command,
        texts.WAGE_SUMMARY,
        texts.WAGE_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("wage",),
    ),
    Command(
        "beneficiario",
        payees_command,
        texts.PAYEE_SUMMARY,
        texts.PAYEE_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("payee",),
    ),
)

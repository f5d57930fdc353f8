"""The payees that officers add to `payment.payees`, such as a treasurer or a Liga."""

from collections.abc import Sequence
from dataclasses import replace

from bot.desk.fecodaz.cases.answers import reconsider
from bot.desk.fecodaz.cases.dossier import dossier_of
from bot.desk.fecodaz.cases.revision import Revision
from bot.desk.fecodaz.policy import PAYEES, policy_of
from bot.desk.people_desk import REMOVE
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Button, Paragraph, Refusal, Reply, plain
from core.fecodaz.declarations import CASE_NUMBER
from core.fecodaz.findings import Code
from core.formats.payee import paid_to_another
from core.names import fold
from storage import cases, state

LONGEST_PAYEE = 200


def offer_to_remember(work: Work, revision: Revision, reply: Reply) -> Reply:
    """Add the offer to an officer's reply, if the decision vouched for a receipt to an unknown payee."""
    doubted = revision.before.latest.blocking if revision.before else []
    payees = [each.facts["payee"] for each in doubted if each.code is Code.RECEIPT_PAYEE]
    if not payees or revision.outcome.latest.has(Code.RECEIPT_PAYEE):
        return reply
    say, number = work.say, revision.case.number
    return replace(
        reply,
        blocks=[*reply.blocks, Paragraph(say(texts.REMEMBER_PAYEE, payees=payees, case=number))],
        buttons=[
            Button(say(texts.REMEMBER_BUTTON, payees=payees), f"/beneficiario {number}"),
            *reply.buttons,
        ],
        data=reply.data | {"unknown_payees": payees},
    )


def _named(work: Work, typed: str) -> Sequence[str]:
    """A name or an account as typed, or the unknown payees on the receipts of the case with that number."""
    if not CASE_NUMBER.fullmatch(typed):
        return [typed[:LONGEST_PAYEE]]
    case, known = cases.by_number(work.db, typed), policy_of(work.db).payees_for(work.now)
    receipts = [receipt for _, receipt in dossier_of(work, case).receipts.values()] if case else []
    if not (unknown := [each.payee for each in receipts if each.payee and paid_to_another(each, known)]):
        raise Refusal(work.say(texts.NO_UNKNOWN_PAYEE, case=typed))
    return unknown


def change_payees(work: Work, typed: str, by: str, *, remove: bool = False) -> Reply:
    """Add one, remove one that was added, or with nothing typed only list them."""
    added: list[str] = state.get(work.db, PAYEES, [])
    if remove:
        if fold(typed) not in map(fold, added):
            raise Refusal(work.say(texts.PAYEE_NOT_ADDED, payee=typed[:LONGEST_PAYEE]))
        state.put(work.db, PAYEES, [each for each in added if fold(each) != fold(typed)])
    elif typed:
        state.put(work.db, PAYEES, list(dict.fromkeys([*added, *_named(work, typed)])))
        reconsider(work, cases.not_settled(work.db), by, Code.RECEIPT_PAYEE)
    payees = policy_of(work.db).payees_for(work.now)
    return replace(plain(work.say(texts.PAYEES, payees=payees)), data={"payees": payees})


def payees_command(work: Work, request: Request) -> Reply:
    """`/beneficiario [NAME [baja]]`"""
    words = request.args.split()
    remove = len(words) > 1 and fold(words[-1]) in REMOVE
    return change_payees(
        work, " ".join(words[:-1] if remove else words), request.asker.signature, remove=remove
    )

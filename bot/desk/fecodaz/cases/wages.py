"""An officer enters a year's minimum wage, which sets the fine."""

import re

from bot.desk.conversation import await_text
from bot.desk.fecodaz.cases.answers import reconsider
from bot.desk.fecodaz.policy import enter_wage, known_wages
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Button, Refusal, Reply, plain
from core.fecodaz.deadlines import fine_for
from storage import cases

MAY_GROW_BY = 2  # from one year to the next; beyond that, a digit was mistyped
_PESOS = re.compile(r"\$? ?(\d[\d.,' ]*?)(?:[.,]00?)?(?: pesos)?")
_TYPED = re.compile(r"(20\d\d)(?:[\s:=]+(.+?))?(?:\s+(confirmar|confirm))?", re.IGNORECASE)


def set_wage(work: Work, year: int, typed: str, by: str, *, force: bool) -> Reply:
    say, wages = work.say, known_wages(work.db)
    if not (figure := _PESOS.fullmatch(typed.strip())) or not 2000 <= year < 2100:
        raise Refusal(say(texts.WAGE_HOW))
    pesos = int(re.sub(r"\D", "", figure[1])[:12])
    last = max((each for each in wages if each < year), default=min(wages))
    if not wages[last] <= pesos <= wages[last] * MAY_GROW_BY ** max(1, year - last):
        raise Refusal(say(texts.WAGE_UNLIKELY, pesos=pesos, year=last, wage=wages[last]))
    if wages.get(year, pesos) != pesos and not force:
        replace = Button(say(texts.WAGE_REPLACE_BUTTON, year=year), f"/salario {year} {pesos} confirmar")
        return plain(say(texts.WAGE_KNOWN, year=year, known=wages[year], pesos=pesos), replace, ok=False)
    enter_wage(work.db, year, pesos, work.now)
    fine = fine_for(pesos)
    unsettled = [case for case in cases.not_settled(work.db) if work.day_of(case.sent_at).year == year]
    helped = [case for case in unsettled if not case.fine_paid and (case.fine is None or case.fine > fine)]
    return plain(say(texts.WAGE_SET, year=year, pesos=pesos, fine=fine, cases=reconsider(work, helped, by)))


def wage_command(work: Work, request: Request) -> Reply:
    """`/salario 2027 1.900.000`"""
    if (typed := _TYPED.fullmatch(request.args.strip())) is None:
        raise Refusal(work.say(texts.WAGE_HOW))
    year = int(typed[1])
    if typed[2] is None:
        await_text(work, request, f"/salario {year}")
        return plain(work.say(texts.WAGE_ASK, year=year), ok=False)
    return set_wage(work, year, typed[2], request.asker.signature, force=bool(typed[3]))

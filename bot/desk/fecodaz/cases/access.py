"""The case that a command is about, if the asker may see it."""

from bot.desk.fecodaz.cases.placing import cases_named, may_change
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import reporting as texts
from bot.messages.reply import Refusal
from core.fecodaz.declarations import CASE_NUMBER
from storage import cases
from storage.cases import Case


def case_in(work: Work, request: Request) -> tuple[Case, str]:
    """The case, by the number that the arguments begin with or by the thread, and the remaining arguments."""
    args, message = request.args.strip(), request.message
    if typed := CASE_NUMBER.match(args):
        found, args = [cases.by_number(work.db, typed[1])], args[typed.end() :].strip()
    else:
        found = [*cases_named(work, message.parents, message.subject)] if message else []
    if len(found) != 1:
        raise Refusal(work.say(texts.WHICH_CASE))
    # Someone else's case and one that does not exist get the same words.
    if found[0] is None or not may_change(request.asker, found[0]):
        raise Refusal(work.say(texts.NO_SUCH_CASE))
    return found[0], args

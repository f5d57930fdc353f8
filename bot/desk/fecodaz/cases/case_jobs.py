"""What the passing of time does to cases."""

from datetime import timedelta

from sqlmodel import col

from bot.desk import post
from bot.desk.channels import read_up_to
from bot.desk.fecodaz.cases.answers import answer_in_full, reconsider
from bot.desk.fecodaz.cases.lapses import THE_DESK, note_lapse
from bot.desk.fecodaz.cases.wages import known_wages
from bot.desk.reminding import next_daytime
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Button, plain
from core.fecodaz.findings import Verdict
from storage import cases, outbox, people
from storage.cases import Case

CHAT_FALLS_SILENT = timedelta(minutes=15)


def answer_abandoned_chats(work: Work) -> None:
    for case in cases.where(work.db, col(Case.unanswered_since) < read_up_to(work) - CHAT_FALLS_SILENT):
        answer_in_full(work, case)


def hand_over_lapsed_cases(work: Work) -> None:
    day = work.day_of(read_up_to(work))
    incomplete = cases.where(work.db, Case.verdict == Verdict.INCOMPLETE, ~col(Case.needs_officer))
    reconsider(work, [case for case in incomplete if note_lapse(work, case, day)], THE_DESK)


def ask_for_the_wage(work: Work) -> None:
    year = work.today.year
    if (
        year not in known_wages(work)
        and next_daytime(work) <= work.now
        and people.officers(work.db)
        and outbox.first_time(work.db, f"wage:{year}", work.now)
    ):
        button = Button(work.say(texts.WAGE_BUTTON, year=year), f"/salario {year}")
        post.tell_officers(work, plain(work.say(texts.WAGE_MISSING, year=year), button))


def reconsider_reviews(work: Work) -> None:
    reconsider(work, cases.where(work.db, Case.verdict == Verdict.REVIEW), THE_DESK)

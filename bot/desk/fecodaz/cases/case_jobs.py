"""What the passing of time, and a change to the register, do to open cases."""

from datetime import timedelta

from bot.desk import post
from bot.desk.channels import read_up_to
from bot.desk.fecodaz.cases.answers import answer_in_full, reconsider
from bot.desk.fecodaz.cases.revision import THE_DESK, lapse_of, record_ruling
from bot.desk.fecodaz.policy import known_wages
from bot.desk.reminding import next_daytime
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Button, plain
from core.fecodaz.findings import Code
from storage import cases, outbox, people

CHAT_FALLS_SILENT = timedelta(minutes=15)
OF_THE_ARBITER = (
    Code.SENDER_UNREGISTERED,
    Code.SENDER_NOT_CHIEF,
    Code.ARBITER_UNTITLED,
    Code.CORRECTION_SENDER,
)


def answer_abandoned_chats(work: Work) -> None:
    for case in cases.unanswered_before(work.db, read_up_to(work) - CHAT_FALLS_SILENT):
        answer_in_full(work, case)


def hand_over_lapsed_cases(work: Work) -> None:
    day = work.day_of(read_up_to(work))
    for case in cases.awaiting_their_arbiters(work.db):
        if lapse := lapse_of(work, case, day):
            record_ruling(work, case, lapse, THE_DESK)
            reconsider(work, [case], THE_DESK)


def finish_reconsidering(work: Work) -> None:
    """For the cases that a stop left marked, between a change and their new verdict."""
    for case in cases.stale(work.db):
        reconsider(work, [case], case.stale_by or THE_DESK)


def ask_for_the_wage(work: Work) -> None:
    year = work.today.year
    if (
        year not in known_wages(work.db)
        and next_daytime(work) <= work.now
        and people.officers(work.db)
        and outbox.first_time(work.db, f"wage:{year}", work.now)
    ):
        button = Button(work.say(texts.WAGE_BUTTON, year=year), f"/salario {year}")
        post.tell_officers(work, plain(work.say(texts.WAGE_MISSING, year=year), button))


def reconsider_for_the_register(work: Work) -> None:
    reconsider(work, cases.not_settled(work.db), THE_DESK, *OF_THE_ARBITER)

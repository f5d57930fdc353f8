"""Arbiters and officers act at random, and after every step what was settled is still settled.

With ESCALAFON_TEST_RUNS=200 it plays that many histories, each longer, and shortens one that fails.
"""

import os
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests import plain_ratings as plain
from tests.bot.desk.fecodaz.machine.steps import OTHER_BANDS, Steps
from tests.federation import MARTA, PEDRO

RUNS = int(os.environ.get("ESCALAFON_TEST_RUNS", "0"))
ENOUGH_RUNS = 100
QUICK = {"max_examples": 5, "stateful_step_count": 20, "phases": [Phase.generate]}
LONG = {"max_examples": RUNS, "stateful_step_count": 50, "phases": [Phase.generate, Phase.shrink]}

MILESTONES = {
    "a case is accepted",
    "an answer",
    "a row is picked",
    "a second leg",
    "a copy",
    "a correction is accepted",
    "a correction waits",
    "a correction is asked about",
    "a correction is refused",
    "a listed case is corrected",
    "an accepted case is touched",
    "an accepted case is voided",
    "a payment is ruled on",
    "other settings",
    "a merge",
    "a merge is undone",
    "an erasure",
    "an import is stopped",
    "an import is forced",
    "a provisional list",
    "a final list",
    "a list is skipped",
}
# A case is picked by counting back from the newest that suits the step.
TOUR = [
    (Steps.begin, False),
    (Steps.correct, 1, "result", 0),
    (Steps.correct, 0, "unborn player", 1),
    (Steps.settle, 0, False),
    (Steps.correct, 0, "rewritten", 1),
    (Steps.report, PEDRO, "misspelled", "partidas.pgn"),
    (Steps.supply_what_is_missing, 0),
    (Steps.settle, 0, True),
    (Steps.report, MARTA, "newcomer", "late"),
    (Steps.the_next_list_falls_due, "service"),
    (Steps.report_a_lookalike, 3, "second leg"),
    (Steps.restart_with_other_settings, 8_000, 100, OTHER_BANDS),
    (Steps.the_next_list_falls_due, "service"),
    (Steps.merge_or_undo,),
    (Steps.erase, 0),
    (Steps.correct, 1, "result and PGN", 2),
    (Steps.settle, 0, True),
    (Steps.enter_a_wage, 40_000, True, True),
    (Steps.change_an_arbiter, MARTA, "remove"),
    (Steps.send_again, 1, "partidas.pgn"),
    (Steps.rule_on_a_payment, 1, "unpaid fine"),
    (Steps.register_a_past_event, 1, False),
    (Steps.declare, 1, "liga: Huila"),
    (Steps.days_pass, 9),
    (Steps.report, PEDRO, None, None),
    (Steps.restart_with_other_settings, 5_000, plain.CAP, plain.BANDS),
    (Steps.report_a_lookalike, 0, "copy"),
    (Steps.the_next_list_falls_due, "skipped"),
    (Steps.void, 2),
    (Steps.merge_or_undo,),
    (Steps.change_a_player, 0, "birth"),
    (Steps.import_the_first_sheet_again, True, False),
    (Steps.import_the_first_sheet_again, True, True),
    (Steps.the_next_list_falls_due, "by hand"),
]


def test_one_history_that_passes_every_milestone(federation_with, clock):
    reached = Counter()
    machine = Steps(federation_with, clock, reached)

    for step, *arguments in TOUR:
        step(machine, *arguments)
        machine.what_is_settled_stays_settled()

    assert set(+reached) == MILESTONES


@pytest.mark.timeout(0 if RUNS else None)
def test_random_histories(federation_with, clock):
    reached = Counter()

    run_state_machine_as_test(
        seed(2006)(lambda: Steps(federation_with, clock, reached)),
        settings=settings(
            **LONG if RUNS else QUICK, suppress_health_check=list(HealthCheck), report_multiple_bugs=False
        ),
    )

    # A few histories cannot promise every milestone, so a quick run relies on the tour for that.
    assert RUNS < ENOUGH_RUNS or set(+reached) == MILESTONES

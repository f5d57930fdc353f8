"""An accepted version stands until a correction is accepted itself."""

from dataclasses import replace

import pytest

from bot.demo.trf_writer import write_trf
from core.fecodaz.decide import decide
from core.fecodaz.entrants import Lists
from core.fecodaz.policy import TermsChange
from core.fecodaz.rating import Band, RatingRules
from core.fecodaz.registrations import Registration
from core.fecodaz.rulings import Kind, Ruling, fingerprint
from tests.core.fecodaz.case_facts import POLICY, a_part, after_acceptance, changes, codes, facts_of
from tests.federation import END, OLGA, PLAYERS, a_tournament, bogota, files_of
from tests.reports import with_result_reversed

USUAL = a_tournament()
FIRST = a_part(files_of(USUAL))
ACCEPTED = decide(facts_of(FIRST), POLICY).outcome
CORRECTED, WINNER, LOSER = with_result_reversed(USUAL)


def a_correction(tournament=CORRECTED, sent="2026-10-14 09:00", **fields):
    return a_part({"cuadro.trf": write_trf(tournament)}, sent=sent, **fields)


def moved(outcome):
    return {id for id, change in changes(outcome).items() if change != changes(ACCEPTED)[id]}


def test_a_sound_correction_replaces_it():
    outcome = decide(after_acceptance(FIRST, a_correction()), POLICY).outcome

    assert (outcome.verdict, outcome.correction, moved(outcome)) == ("accepted", None, {WINNER.id, LOSER.id})


def test_a_game_of_the_pgn_still_counts_when_only_its_result_is_corrected():
    top, *rest = USUAL.games
    corrected = replace(USUAL, games=(replace(top, result="0-1" if top.result == "1-0" else "1-0"), *rest))

    judged = decide(after_acceptance(FIRST, a_correction(corrected)), POLICY)

    assert (judged.outcome.correction, len(moved(judged.outcome)), len(judged.report.matches.counted)) == (
        None,
        2,
        15,
    )


def test_one_that_cannot_be_accepted_waits_with_its_own_findings():
    outcome = decide(after_acceptance(FIRST, a_correction(a_tournament(rounds=4))), POLICY).outcome

    assert (replace(outcome, correction=None), codes(outcome.correction)) == (ACCEPTED, ["rounds.too_few"])


@pytest.mark.parametrize(
    ("correction", "facts", "code"),
    [
        ({}, {"listed": True}, "correction.listed"),
        ({"sent": "2027-01-05 00:00"}, {}, "correction.after_cutoff"),
        ({"sender": OLGA}, {}, "correction.sender"),
        ({}, {"refused": [a_correction()]}, "correction.refused_before"),
    ],
)
def test_these_need_an_officer_only_if_they_move_a_rating(correction, facts, code):
    waiting = after_acceptance(FIRST, a_correction(**correction), **facts)
    outcome = decide(waiting, POLICY).outcome
    approval = Ruling(
        Kind.ACCEPT, bogota("2027-02-01"), {"findings": list(map(fingerprint, outcome.correction.blocking))}
    )
    approved = decide(replace(waiting, dossier=replace(waiting.dossier, rulings=[approval])), POLICY).outcome
    renamed = after_acceptance(FIRST, a_correction(replace(USUAL, name="Otro"), **correction), **facts)

    assert (moved(outcome), codes(outcome.correction)) == (set(), [code])
    assert (moved(approved), approved.correction) == ({WINNER.id, LOSER.id}, None)
    assert decide(renamed, POLICY).outcome.name == "Otro"


def test_the_cutoffs_own_day_is_in_time():
    assert (
        decide(after_acceptance(FIRST, a_correction(sent="2027-01-04 23:59")), POLICY).outcome.correction
        is None
    )


def test_a_rejected_report_that_is_mended_after_its_cutoff_needs_an_officer():
    first = a_part(files_of(replace(USUAL, time_control="10+5")))

    outcome = decide(facts_of(first, a_correction(USUAL, "2027-02-01 09:00")), POLICY).outcome

    assert codes(outcome) == ["correction.after_cutoff"]


def test_nothing_that_changed_around_it_moves_it():
    harsher = replace(
        POLICY.terms, fee_per_player=90_000, rating=RatingRules((Band(0, 99),)), payees=("Otro",)
    )
    policy = replace(
        POLICY, first_terms=harsher, changes=[TermsChange(bogota("2026-10-06"), harsher)], wages={}
    )
    elsewhere = Registration(7, USUAL.name, USUAL.start, END, True, "irt", "Meta")
    around = {
        "arbiters": (),
        "lists": Lists(dict.fromkeys((each.id for each in PLAYERS), 2000)),
        "registrations": [elsewhere],
    }

    judged = decide(
        after_acceptance(FIRST, replace(FIRST, sent_at=bogota("2027-06-01")), listed=True, **around), policy
    )

    assert (judged.outcome, judged.liga) == (ACCEPTED, "Valle")


@pytest.mark.parametrize("what", ["fee", "fine"])
def test_a_debt_is_recorded_and_moves_no_rating(what):
    late = a_part(files_of(USUAL, 497_726), sent="2026-10-09 09:00")
    unpaid = Ruling(
        Kind.UNPAID, late.sent_at, {what: True, "receipts": list(facts_of(late).dossier.receipts)}
    )

    outcome = decide(after_acceptance(late, rulings=[unpaid]), POLICY).outcome

    assert (outcome.verdict, moved(outcome), outcome.has(f"{what}.unpaid")) == ("accepted", set(), True)
    assert outcome.has("fine.paid") is (what == "fee")


def test_voiding_withdraws_it_with_the_correction_that_waits():
    waiting = after_acceptance(FIRST, a_correction(), listed=True)
    void = Ruling(Kind.VOID, bogota("2026-11-01"), {"crosstable": FIRST.trf.sha256, "number": 1})

    outcome = decide(replace(waiting, dossier=replace(waiting.dossier, rulings=[void])), POLICY).outcome

    assert (outcome.verdict, outcome.correction, outcome.has("case.voided")) == ("rejected", None, True)

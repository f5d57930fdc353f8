"""Each article's verdict, from facts and policy alone."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from bot.demo.receipts import receipt_pdf, text_pdf
from core.fecodaz.decide import decide
from core.fecodaz.deposits import Holder
from core.fecodaz.entrants import FideEntry
from core.fecodaz.findings import Effect
from core.fecodaz.policy import ReplacedWage, TermsChange
from core.fecodaz.rating import Band, RatingRules
from core.fecodaz.registrations import Registration
from core.fecodaz.rulings import Kind, Ruling
from tests.articles import INCIDENTAL, REPORTS, USUAL
from tests.core.fecodaz.case_facts import ARBITERS, LISTS, POLICY, a_part, codes, facts_of
from tests.federation import END, PLAYERS, a_receipt, a_tournament, bogota, files_of
from tests.reports import NEWCOMER, with_player

FINE = 437_726  # a quarter of 2026's minimum wage of 1,750,905
LATE = "2026-10-09 09:00"


def outcome_of(files, policy=POLICY, sent="2026-10-05 09:00", text="", **facts):
    return decide(facts_of(a_part(files, text, sent), **facts), policy).outcome


def changing(*steps):
    """The policy after its terms changed at each of these times."""
    terms = [TermsChange(bogota(seen), replace(POLICY.terms, **changes)) for seen, changes in steps]
    return replace(POLICY, first_terms=terms[0].terms, changes=terms[1:])


@pytest.mark.parametrize("name", REPORTS)
def test_each_article(name):
    files, text, verdict, expected = REPORTS[name]

    outcome = outcome_of(files(), text=text)

    found = [each.code for each in outcome.findings if each.code not in INCIDENTAL - set(expected)]
    assert (outcome.verdict, found) == (verdict, expected)


@pytest.mark.parametrize(
    ("until", "expected"),
    [("2026-10-05 09:01", []), ("2026-10-05 08:59", ["sender.unregistered", "arbiter.untitled"])],
)
def test_3_4_the_register_is_that_of_the_time_of_sending(until, expected):
    assert (
        codes(outcome_of(files_of(USUAL), arbiters=[replace(ARBITERS[0], until=bogota(until))])) == expected
    )


@pytest.mark.parametrize(
    ("seen", "fee", "owed"),
    [
        ("2026-10-02 23:00", 8_000, 96_000),
        ("2026-10-03 00:00", 8_000, 60_000),
        ("2026-10-20 00:00", 8_000, 60_000),
        ("2026-10-20 00:00", 4_000, 48_000),
    ],
)
def test_3_7_the_fee_is_that_of_the_first_day_or_a_lower_one_since(seen, fee, owed):
    policy = changing(("2026-01-01", {"fee_per_player": 5_000}), (seen, {"fee_per_player": fee}))

    assert outcome_of(files_of(USUAL), policy).fee == owed  # twelve players, from 2 October


@pytest.mark.parametrize(("seen", "k"), [("2026-10-02 12:00", 40), ("2026-10-03 12:00", 20)])
def test_4_2_the_rating_rules_are_those_of_the_first_day(seen, k):
    old, new = ({"rating": RatingRules(bands=(Band(0, each),))} for each in (20, 40))

    outcome = outcome_of(files_of(USUAL), changing(("2026-01-01", old), (seen, new)))

    assert {player.k for player in outcome.players} == {k}


@pytest.mark.parametrize(("then", "now"), [(Effect.NOTE, Effect.REJECTED), (Effect.REJECTED, Effect.NOTE)])
def test_an_effect_changed_since_the_sending_only_helps(then, now):
    steps = ("2026-01-01", then), ("2026-10-06", now)
    policy = changing(*((seen, {"effects": {"rounds.too_few": effect}}) for seen, effect in steps))

    assert outcome_of(files_of(a_tournament(rounds=4)), policy).verdict == "accepted"


@pytest.mark.parametrize(
    ("replaced", "wage", "fine"),
    [("2026-10-10", 1_900_000, FINE), ("2026-10-08", 1_900_000, 475_000), ("2026-10-10", 1_600_000, 400_000)],
)
def test_3_13_the_wage_is_that_of_the_day_of_sending_or_a_lower_one_since(replaced, wage, fine):
    policy = replace(
        POLICY, wages={2026: wage}, replaced_wages=[ReplacedWage(2026, 1_750_905, bogota(replaced))]
    )

    assert outcome_of(files_of(USUAL), policy, LATE).fine == fine


@pytest.mark.parametrize(("days", "expected"), [(120, []), (121, ["receipt.too_old"])])
def test_3_7_a_receipt_may_be_120_days_older_than_the_first_day(days, expected):
    receipt = receipt_pdf(60_000, USUAL.start - timedelta(days), "700001")

    assert codes(outcome_of(files_of(USUAL) | {"recibo.pdf": receipt})) == expected


@pytest.mark.parametrize(("days", "expected"), [(0, []), (1, ["fine.receipt_too_early"])])
def test_3_13_a_fine_is_not_paid_before_the_first_day(days, expected):
    receipt = receipt_pdf(FINE, USUAL.start - timedelta(days), "700002")

    outcome = outcome_of(files_of(USUAL) | {"multa.pdf": receipt}, sent=LATE)

    assert (codes(outcome), outcome.has("fine.paid")) == (expected, not expected)


def paid_to(payee, amount="60.000"):
    lines = ["Transferencia exitosa", "Comprobante No. 700003", "Fecha: 04/10/2026", f"Valor: $ {amount}"]
    return {"recibo.pdf": text_pdf([*lines, f"Destinatario: {payee}"])}


@pytest.mark.parametrize(
    ("payee", "expected"),
    [("FECODAZ", []), ("Fer*** El T***", []), ("Ferretería El Tornillo", ["receipt.other_payee"])],
)
def test_3_7_a_receipt_to_someone_else_goes_to_review(payee, expected):
    assert codes(outcome_of(files_of(USUAL) | paid_to(payee))) == expected


@pytest.mark.parametrize("amount", ["497.726", "900.000"])
def test_3_13_a_doubtful_receipt_settles_no_fine(amount):
    outcome = outcome_of(files_of(USUAL) | paid_to("Ferretería El Tornillo", amount), sent=LATE)

    assert (codes(outcome), outcome.has("fine.paid")) == (["fine.unconfirmed", "receipt.other_payee"], False)


@pytest.mark.parametrize(
    ("start", "came_first", "expected"),
    [(END, True, ["receipt.short"]), (END, False, []), (date(2026, 9, 6), True, ["receipt.reused"])],
)
def test_3_7_a_festival_draws_on_one_deposit_in_order(start, came_first, expected):
    facts = facts_of(a_part(files_of(USUAL, 100_000)))
    other = Holder(
        "2026-0009", came_first, True, start, start, 60_000, 0, dict.fromkeys(facts.dossier.receipts, 100_000)
    )

    outcome = decide(
        replace(facts, holders=[other]), changing(("2026-01-01", {"fee_per_player": 5_000}))
    ).outcome

    assert codes(outcome) == expected


def test_3_7_an_open_case_whose_payment_an_officer_denies_waits_for_it():
    first, again = a_part(files_of(USUAL)), a_part({"otro.pdf": a_receipt()}, sent=LATE)
    unpaid = Ruling(
        Kind.UNPAID, first.sent_at, {"fee": True, "receipts": list(facts_of(first).dossier.receipts)}
    )
    paid = Ruling(Kind.PAID, again.sent_at, {"fee": True})

    steps = ([first], [unpaid]), ([first, again], [unpaid]), ([first, again], [unpaid, paid])
    found = [codes(decide(facts_of(*parts, rulings=rulings), POLICY).outcome) for parts, rulings in steps]

    assert found == [["fee.unpaid"], ["receipt.for_a_debt"], []]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("2026-10-01 20:00", []),
        ("2026-10-01 20:01", ["first_pairing.late"]),
        (None, ["first_pairing.missing"]),
    ],
)
def test_3_11_a_national_events_first_pairing(sent, expected):
    event = Registration(
        1, USUAL.name, USUAL.start, END, True, national=True, first_pairing_at=sent and bogota(sent)
    )

    assert [each.code for each in outcome_of(files_of(USUAL), registrations=[event]).findings] == expected


@pytest.mark.parametrize(
    ("fide", "rating", "stored"),
    [
        (None, 1900, {}),
        ({}, None, {}),
        ({"16789231": FideEntry("Otra Persona, Luz", 2100)}, None, {}),
        ({"16789231": FideEntry("Zuluaga Ficticio, Tomas", 1950)}, 1950, {12: "16789231"}),
    ],
)
def test_4_1_a_number_is_fides_only_when_its_list_has_it_under_that_name(fide, rating, stored):
    visitor = replace(NEWCOMER, fide_id="16789231", fide_rating=1900)
    files = files_of(with_player(a_tournament(PLAYERS[1:13]), 12, visitor))

    judged = decide(facts_of(a_part(files), lists=replace(LISTS, fide=fide)), POLICY)

    assert (judged.outcome.players[11].rating, judged.fide_ids) == (rating, stored)

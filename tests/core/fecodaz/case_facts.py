"""A case's facts as plain values, with no database."""

from dataclasses import replace

from bot.demo.tournaments import ARBITER
from bot.desk.fecodaz.cases.dossier import files_in
from bot.desk.fecodaz.cases.entrants import claims_in
from bot.files.document import Upload
from bot.files.reading import read_upload
from core.birth import Birth
from core.fecodaz.decide import decide
from core.fecodaz.dossier import Aside, Dossier, Part
from core.fecodaz.entrants import Lists, Row
from core.fecodaz.facts import Accepted, CaseFacts
from core.fecodaz.policy import Policy, Terms
from core.fecodaz.report import Arbiter
from core.identity import Known, identify_all
from tests.federation import AS_OF, MARTA, PEDRO, PLAYERS, bogota

ARBITERS = (Arbiter(MARTA, ARBITER, "AN", "Valle"), Arbiter(PEDRO, "Pedro Lozano Gil", "AR", "Antioquia"))
REGISTER = [Known(each.id, each.name, each.birth and Birth.on(each.birth)) for each in PLAYERS]
LISTS = Lists({each.id: each.rating for each in PLAYERS if each.rating})
POLICY = Policy(Terms(payees=("Federación de Ajedrez", "FECODAZ")))


def a_part(files=None, text="", sent="2026-10-05 09:00", sender=MARTA, **fields):
    documents = [each for name, data in (files or {}).items() for each in read_upload(Upload(name, data))]
    return Part(bogota(sent), files_in(documents), text, sender=sender, **fields)


def rows_of(dossier):
    claims = claims_in(dossier)
    identities = identify_all([claim for _, claim in claims], {claim.row: REGISTER for _, claim in claims})
    return [Row(entrant, claim, claim.name, identities[claim.row]) for entrant, claim in claims]


def facts_of(*parts, rulings=(), refused=(), **fields):
    dossier = Dossier(parts, rulings, refused)
    usual = {"owner": MARTA, "arbiters": ARBITERS, "lists": LISTS, "imported_as_of": AS_OF}
    return CaseFacts(dossier, rows=rows_of(dossier), **usual | fields)


def after_acceptance(first, *later, policy=POLICY, listed=False, **fields):
    """The facts of a case that was accepted with its `first` message, and has had the `later` ones since."""
    judged = decide(facts_of(first), policy)
    assert judged.outcome.verdict == "accepted"
    accepted = Accepted(judged.outcome, judged.rows, judged.report.ratings, judged.rules, judged.liga)
    waiting = [replace(part, aside=Aside.WAITING) for part in later]
    settled = {
        "before": judged.outcome,
        "accepted": accepted,
        "last_accepted": judged.outcome,
        "is_listed": listed,
    }
    return facts_of(first, *waiting, **settled | fields)


def codes(outcome):
    """Of the findings that hold it up."""
    return [finding.code for finding in outcome.blocking]


def changes(outcome):
    return {player.id: player.change for player in outcome.players}

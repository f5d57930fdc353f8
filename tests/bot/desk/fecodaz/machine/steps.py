"""What arbiters and officers do, as the rules of a state machine. `which` picks a case or a person."""

import itertools
from datetime import timedelta
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_pdf
from bot.demo.tournaments import swiss
from bot.demo.trf_writer import write_trf
from bot.desk.work import Desk
from bot.settings import load_settings
from tests import plain_ratings as plain
from tests.bot.desk.fecodaz.machine import cast
from tests.bot.desk.fecodaz.machine.audit import OFFICERS_CHAT, Audit
from tests.bot.desk.fecodaz.machine.cast import ANA, ANA_AGAIN, ARBITERS, GUESTS, LUIS, REGISTER, UNBORN
from tests.bot.desk.fecodaz.machine.model import Report
from tests.federation import AS_OF, MARTA, PEDRO, write_settings

FEE, FIELD, LATE = 5_000, 8, 12
WAGES = {2026: 1_750_905}
OTHER_BANDS = ((0, 40), (1700, 20))
WHICH = st.integers(0, 19)


def one_of(*values):
    return st.sampled_from(values)


def pick(things, which):
    """Counted from the newest."""
    things = list(things)
    return things[-1 - which % len(things)]


def usual_wage(year):
    return 1_800_000 + 100_000 * (year - 2026)


def with_cases(condition=lambda machine, report: True):
    return precondition(
        lambda machine: any(condition(machine, each) for each in machine.model.reports.values())
    )


def waits(machine, report):
    return report.has_correction or machine.audit.cases[report.number]["verdict"] in ("incomplete", "review")


def has_the_duplicate(machine, report):
    return report.standing and ANA_AGAIN in report.standing.players


class Steps(RuleBasedStateMachine):
    def __init__(self, federation_with, clock, reached):
        super().__init__()
        clock.move_to("2026-10-05T18:00:00+00:00")
        self.federation, self.reached = federation_with(players=REGISTER, fee_per_player=FEE), reached
        self.audit = Audit(self.federation, reached)
        self.model, self.cli = self.audit.model, self.federation.cli
        self.serial = itertools.count()
        self.fees, self.wages = [(AS_OF, FEE)], dict(WAGES)
        # What can keep a faultless report from being accepted at once.
        self.titled, self.edited, self.asked_days, self.imported_on = {MARTA, PEDRO}, set(), set(), AS_OF

    def teardown(self):
        self.federation.desk.close()

    @initialize(listed=st.booleans())
    def begin(self, listed):
        """With accepted cases, since a history that has none shows little."""
        for guest in (None, "duplicate"):
            self.report(MARTA, guest, None)
        for _ in range(2 * listed):
            self.audit.check()
            self.the_next_list_falls_due("service")

    @invariant()
    def what_is_settled_stays_settled(self):
        self.audit.check()
        self.federation.clock.shift(timedelta(minutes=1))

    @property
    def today(self):
        return self.audit.today

    def a_case(self, which, condition=lambda machine, report: True):
        return pick((each for each in self.model.reports.values() if condition(self, each)), which)

    def findings(self, report):
        """Those that hold up the case, or its correction."""
        case = self.audit.cases[report.number]
        return [each for each in (case.get("correction") or case)["findings"] if each["effect"] != "note"]

    def new_case(self):
        numbers = {case["case"] for case in self.cli("cases", "--json").json["cases"]}
        return min(numbers - self.model.reports.keys(), default=None)

    def receipt(self, amount):
        return receipt_pdf(amount, self.today, str(700_000 + next(self.serial)))

    def files(self, event):
        fee = [fee for since, fee in self.fees if since <= event.start][-1]
        return {
            "cuadro.trf": write_trf(event),
            "partidas.pgn": write_pgn(event, plies=2),
            "recibo.pdf": self.receipt(fee * FIELD),
        }

    def fine_receipt(self, year):
        return {"multa.pdf": self.receipt((self.wages.get(year, usual_wage(year)) + 2) // 4)}

    def is_plain(self, event, sender):
        """Whether nothing in the registers gives the desk a reason to ask about this event."""
        return (
            sender in self.titled
            and event.arbiter == ARBITERS[sender]
            and all(each.id and each.id not in {*self.edited, *self.audit.erased} for each in event.players)
            and self.asked_days.isdisjoint(event.round_dates)
            and event.end >= self.imported_on
        )

    def open_case(self, sender, event, files, without=None):
        self.federation.mail(sender, {name: data for name, data in files.items() if name != without})
        number = self.new_case()
        assert number, f"{event.name} did not get a case of its own"
        self.model.reports[number] = Report(number, sender, self.today, event, files, [event])
        return self.audit.case(number)

    def write_about(self, report, files={}, text=""):  # noqa: B006
        self.federation.mail(report.sender, files, subject=f"Radicado {report.number}", text=text)
        assert not self.new_case(), f"A message about {report.number} opened a case"

    def decide(self, report, *action):
        done = self.cli("decide", report.number, *action, "--reason", "Motivo ficticio")
        assert done.status in (0, 1), done.text
        recorded = len(self.audit.case(report.number)["decisions"])
        return recorded > len(self.audit.cases[report.number]["decisions"])

    # Arbiters

    @rule(
        sender=one_of(MARTA, MARTA, PEDRO, LUIS),
        guest=one_of(None, None, "duplicate", *GUESTS),
        flaw=one_of(
            None, None, None, "late", "late and unpaid", "partidas.pgn", "recibo.pdf", "time control"
        ),
    )
    def report(self, sender, guest, flaw):
        serial, guest = next(self.serial), GUESTS.get(guest)
        if guest and self.audit.guest_ids.get(guest.name) in self.audit.erased:
            guest = None  # with no ID in the row, nothing could tell the desk that this is the erased person
        same_person = ANA.id if guest == ANA_AGAIN else guest and cast.registered_as(guest)
        field = Random(serial).sample([each for each in REGISTER if each.id != same_person], FIELD)
        event = swiss(
            [*field[1:], guest or field[0]],
            end=self.today - timedelta(days=LATE if flaw in ("late", "late and unpaid") else 1),
            seed=serial,
            name=cast.event_name(serial),
            arbiter=ARBITERS[sender],
            time_control="" if flaw == "time control" else "90+30",
        )
        files = self.files(event) | (self.fine_receipt(self.today.year) if flaw == "late" else {})

        case = self.open_case(sender, event, files, without=flaw)

        if flaw not in (None, "late"):
            assert case["verdict"] != "accepted", f"A report was accepted despite: {flaw}"
        elif self.is_plain(event, sender) and (flaw is None or self.today.year in self.wages):
            assert case["verdict"] == "accepted", case["findings"]

    @with_cases(lambda machine, report: report.standing)
    @rule(which=WHICH, kind=one_of("second leg", "copy"))
    def report_a_lookalike(self, which, kind):
        first = self.a_case(which, lambda machine, report: report.standing)
        if kind == "second leg":
            sender, event = first.sender, cast.second_leg(first.standing, self.today - timedelta(days=1))
        else:
            sender, event = PEDRO if first.sender == MARTA else MARTA, first.standing
        if any(
            each.sender == sender and cast.shares_pairings(each.tried[0], event)
            for each in self.model.reports.values()
        ):
            return
        if any(
            not each.id and self.audit.guest_ids.get(each.name) in self.audit.erased for each in event.players
        ):
            return

        case = self.open_case(sender, event, self.files(event))

        assert kind == "second leg" or case["verdict"] != "accepted", "One tournament is rated twice"
        self.reached[f"a {kind}"] += 1

    @with_cases()
    @rule(which=WHICH, change=one_of("result", *cast.CORRECTIONS), game=WHICH)
    def correct(self, which, change, game):
        report = self.a_case(which)
        basis = report.standing or report.tried[0]
        versions = (cast.CORRECTIONS[change](cast.with_other_result(basis, game + at)) for at in range(20))
        if (event := next((each for each in versions if each not in report.tried), None)) is None:
            return
        was_plain = self.is_plain(event, report.sender) and len(report.tried) == 1
        files = {"cuadro.trf": write_trf(event)}
        if change != "result":
            files["partidas.pgn"] = write_pgn(event, plies=2)

        self.federation.mail(report.sender, files, subject="Reporte" if game % 2 else report.number)
        if asked := self.new_case():
            assert not (was_plain and change.startswith("result")), "A plain correction was not recognised"
            self.confirm_the_correction(asked, report)

        report.latest, report.corrected_on = event, self.today
        report.corrected_by_arbiter = report.sender in self.audit.registered
        report.tried.append(event)
        report.files |= files
        if report.standing:
            waiting = self.audit.case(report.number).get("correction")
            self.reached["a correction waits"] += bool(waiting)
            if was_plain and change.startswith("result") and not self.audit.needs_officer(report):
                assert not waiting, waiting["findings"]

    def confirm_the_correction(self, asked, report):
        """The desk has numbered a crosstable and asks what it is. Nothing moves before the answer."""
        assert self.audit.case(asked)["verdict"] != "accepted"
        self.audit.check()
        self.federation.mail(report.sender, subject=asked, text=f"corrige: {report.number}")
        assert not self.new_case(), f"{asked} outlived the answer"
        self.reached["a correction is asked about"] += 1

    @with_cases()
    @rule(which=WHICH, name=one_of("cuadro.trf", "partidas.pgn", "recibo.pdf"))
    def send_again(self, which, name):
        report = self.a_case(which)
        self.write_about(report, {name: report.files[name]})
        self.reached["an accepted case is touched"] += bool(report.standing)

    @with_cases()
    @rule(which=WHICH, line=one_of("liga: Huila", "tipo: mayores", "ritmo: 90+30", "comité: Eva, Leo y Sol"))
    def declare(self, which, line):
        self.write_about(self.a_case(which), text=line)

    @with_cases(waits)
    @rule(which=WHICH)
    def supply_what_is_missing(self, which):
        report = self.a_case(which, waits)
        codes, files, lines = {each["code"] for each in self.findings(report)}, {}, ["ritmo: 90+30"]
        if codes & {"pgn.missing", "pgn.round_short"}:
            files["partidas.pgn"] = write_pgn(report.latest, plies=2)
        if "receipt.missing" in codes:
            files["recibo.pdf"] = report.files["recibo.pdf"]
        if "fine.receipt_missing" in codes:
            files |= self.fine_receipt(report.sent.year)
        if UNBORN in report.latest.players:
            lines.append(
                f"nacimiento: {report.latest.players.index(UNBORN) + 1} = {cast.LATECOMER.birth:%d/%m/%Y}"
            )
        self.write_about(report, files, "\n".join(lines))
        self.reached["an answer"] += 1

    @with_cases()
    @rule(which=WHICH, same_name=st.booleans())
    def register_a_past_event(self, which, same_name):
        report = self.a_case(which)
        event = report.latest
        self.audit.ask(
            f"/torneo {event.name if same_name else 'Festival Infantil'}\ninicio: {event.start}\nfin: {event.end}\n"
            f"tipo: sub 12\nliga: Huila\nárbitro: {MARTA if report.sender == LUIS else report.sender}",
            OFFICERS_CHAT,
        )
        self.asked_days.update(event.round_dates)

    # Officers

    @with_cases(waits)
    @rule(which=WHICH, approve=one_of(True, True, False))
    def settle(self, which, approve):
        report = self.a_case(which, waits)
        if not approve:
            if report.has_correction:
                assert self.decide(report, "refuse"), f"The correction of {report.number} cannot be refused"
                report.latest = report.standing
                self.reached["a correction is refused"] += 1
            return
        self.audit.causes.add(report.number)
        if any(each["code"].startswith("identity.") for each in self.findings(report)):
            for row, player in enumerate(report.latest.players, start=1):
                if (id := cast.registered_as(player)) and (
                    not player.id or id in {*self.edited, *self.audit.erased}
                ):
                    self.reached["a row is picked"] += self.decide(report, "pick", row, id)
        self.decide(report, "accept")

    @with_cases()
    @rule(which=WHICH)
    def void(self, which):
        report = self.a_case(which)
        self.audit.causes.add(report.number)
        self.decide(report, "void")
        assert self.audit.case(report.number)["verdict"] == "rejected"
        self.reached["an accepted case is voided"] += bool(report.standing)

    @with_cases()
    @rule(which=WHICH, action=one_of("paid fee", "paid fine", "unpaid fee", "unpaid fine", "waive"))
    def rule_on_a_payment(self, which, action):
        report = self.a_case(which)
        if self.decide(report, *action.split()):
            self.reached["a payment is ruled on"] += 1

    @rule(
        address=one_of(MARTA, MARTA, PEDRO, LUIS), change=one_of("remove", "untitle", "register", "register")
    )
    def change_an_arbiter(self, address, change):
        details = ("--name", ARBITERS[address], "--title", "AN" if change == "register" else "-")
        self.cli("arbiter", address, *(("--remove",) if change == "remove" else details))
        self.audit.registered = self.audit.registered - {address} | (
            {address} if change != "remove" else set()
        )
        self.titled = self.titled - {address} | ({address} if change == "register" else set())

    @rule(which=WHICH, change=one_of("liga", "birth", "namesake"))
    def change_a_player(self, which, change):
        player = pick(REGISTER[2:], which)
        if player.id in self.audit.erased or (change == "namesake" and player in cast.ERASABLE):
            return
        if change == "namesake":
            self.cli("player", "new", "--name", player.name, "--birth", "1961-02-03")
        elif change == "birth":
            self.cli("player", player.id, "--birth", player.birth.replace(day=player.birth.day % 28 + 1))
            self.edited.add(player.id)
        else:
            self.cli("player", player.id, "--liga", "Huila")

    @rule(extra=one_of(0, 40_000), last_year=st.booleans(), force=st.booleans())
    def enter_a_wage(self, extra, last_year, force):
        year = max(2026, self.today.year - last_year)
        pesos = usual_wage(year) + extra
        done = self.cli("wage", year, pesos, *["--force"] * force).status == 0
        assert done == (force or self.wages.get(year, pesos) == pesos), "Only --force replaces a known wage"
        if done:
            self.wages[year] = pesos

    @rule(fee=one_of(FEE, 8_000, 3_000), cap=one_of(plain.CAP, 100), bands=one_of(plain.BANDS, OTHER_BANDS))
    def restart_with_other_settings(self, fee, cap, bands):
        federation = self.federation
        write_settings(federation.data, fee_per_player=fee, rating={"cap": cap})
        with (federation.data / "escalafon.toml").open("a") as file:
            steps = ", ".join(f"{{from_rating = {lowest}, k = {k}}}" for lowest, k in bands)
            file.write(f"\nrating.bands = [{steps}]")
        federation.desk.close()
        federation.desk = Desk(load_settings(federation.data))
        self.fees.append((self.today, fee))
        self.model.rules.append((self.today, cap, bands))
        federation.sweep()
        self.reached["other settings"] += 1

    @precondition(lambda machine: ANA_AGAIN.name in machine.audit.guest_ids)
    @rule()
    def merge_or_undo(self):
        audit = self.audit
        duplicate = audit.guest_ids[ANA_AGAIN.name]
        done = self.cli(
            *(("unmerge", duplicate) if audit.merged else ("merge", ANA.id, duplicate, "--confirm"))
        )
        assert done.status == 0, done.text
        audit.merged = not audit.merged
        audit.causes |= {each.number for each in self.model.accepted if has_the_duplicate(self, each)}
        self.reached["a merge" if audit.merged else "a merge is undone"] += 1

    @with_cases()
    @rule(which=WHICH)
    def erase(self, which):
        player = cast.ERASABLE[which % len(cast.ERASABLE)]
        id = player.id or self.audit.guest_ids.get(player.name)
        unrated = [
            each
            for each in self.model.reports.values()
            if player in each.tried[0].players and id not in each.ids
        ]
        if id is None or id in self.audit.erased or (unrated and not player.id):
            return
        assert self.cli("erase", id, "--yes").status == 0
        self.audit.erased[id], self.model.births[id] = player, None
        self.reached["an erasure"] += 1

    @rule(dated_today=one_of(True, True, False), force=st.booleans())
    def import_the_first_sheet_again(self, dated_today, force):
        sheet, day = {each.id: each.rating for each in REGISTER}, self.today if dated_today else AS_OF
        live = self.model.next_ratings(self.audit.next_list)
        undoes = dated_today and any(live[id] != sheet[id] for id in self.model.restated_by(sheet))
        done = self.cli(
            "import", "players", self.federation.data / "players.csv", "--as-of", day, *["--force"] * force
        )
        assert force or not undoes or done.status != 0, "An import undid the desk's ratings unasked"
        self.reached["an import is stopped"] += undoes and not force
        if done.status == 0 and dated_today:
            self.model.take_import(sheet, day)
            self.imported_on = day
            self.reached["an import is forced"] += undoes

    # Time

    def move_to(self, day):
        if day > self.today:
            self.federation.at(f"{day} 13:00")

    def sweep_on(self, day):
        self.move_to(day)
        self.federation.sweep()

    @rule(days=one_of(1, 4, 9, 30, 100))
    def days_pass(self, days):
        self.sweep_on(self.today + timedelta(days=days))

    @rule(how=one_of("service", "service", "provisional only", "by hand", "skipped"))
    def the_next_list_falls_due(self, how):
        name = self.audit.next_list
        if how == "skipped":
            self.move_to(self.audit.list_date(name, "final_by") + timedelta(days=1))
            self.reached["a list is skipped"] += self.cli("list", "skip", name).status == 0
            return
        self.sweep_on(self.audit.list_date(name, "provisional"))
        self.audit.check()
        if how == "service":
            self.sweep_on(self.audit.list_date(name, "final_by"))
        elif how == "by hand":
            self.cli("list", "final", name, "--force")

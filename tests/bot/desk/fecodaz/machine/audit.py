"""What must hold after every step, judged by what the desk tells its users."""

import io
import zipfile
from collections import Counter
from datetime import date, datetime, timedelta
from decimal import Decimal

from core.fecodaz.calendar import BOGOTA
from tests.bot.desk.fecodaz.machine.cast import (
    ANA,
    ANA_AGAIN,
    ARBITERS,
    BLITZ,
    LATECOMER,
    LUIS,
    REGISTER,
    UNBORN,
    registered_as,
)
from tests.bot.desk.fecodaz.machine.model import Model, quarter_number
from tests.federation import AS_OF, OSCAR

OFFICERS_CHAT, PLAYERS_CHAT = 43, 500


def rows_of(case):
    return [
        (row["id"], row["rating"], row["k"], int(Decimal(row["change"]) * 100)) for row in case["players"]
    ]


def cutoff_of(end):
    """The same day three months later, or that month's last (3.13)."""
    year, month = divmod(12 * end.year + end.month + 3, 12)
    last = date(year, month + 1, 1) - timedelta(days=1)
    return last.replace(day=min(end.day, last.day))


def unpacked(data):
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        return b"".join(book.read(name) for name in book.namelist())


class Audit:
    """A step names the cases whose ratings it may move in `causes`. `check` then brings the model up to date."""

    def __init__(self, federation, reached: Counter):
        self.federation, self.reached = federation, reached
        federation.link(OSCAR, OFFICERS_CHAT)
        self.model = Model(REGISTER, AS_OF)
        self.cases = {}  # as last shown
        self.finals = {}  # as first shown
        self.provisionals = set()
        self.causes = set()
        self.registered = set(ARBITERS) - {LUIS}
        self.guest_ids = {}  # by name
        self.merged = False
        self.accepted_while_merged = set()
        self.erased = {}  # by ID
        self.next_list = "2026-Q4"

    @property
    def today(self):
        return datetime.now(BOGOTA).date()

    def ask(self, text, chat=PLAYERS_CHAT):
        return self.federation.chat(chat, text).to(chat)

    def case(self, number):
        return self.ask(f"/caso {number}", OFFICERS_CHAT).reply.data

    def list_date(self, name, step):
        return date.fromisoformat(self.federation.cli("list", "dates", name, "--json").json[step])

    def check(self):
        self.federation.settle()
        for report in self.model.reports.values():
            self._check_case(report, self.case(report.number))
        self.causes = set()
        self._check_new_lists()
        self._check_final_lists()
        self._check_players()
        if self.erased:
            self._check_erasure()

    def needs_officer(self, report):
        """Whether the correction that waits may move a rating only with an officer's approval."""
        by_arbiter = report.corrected_by_arbiter or report.sender in self.registered
        return (
            bool(report.listed_on) or report.corrected_on > cutoff_of(report.standing.end) or not by_arbiter
        )

    def _check_case(self, report, case):
        number, before = report.number, self.cases.get(report.number)
        self.cases[number] = case
        accepted, was_accepted = case["verdict"] == "accepted", report.standing is not None
        replaced = accepted and report.has_correction and not case.get("correction")
        if was_accepted and number not in self.causes:
            assert accepted, f"{number} was withdrawn without a cause: {case['findings']}"
            if rows_of(case) != rows_of(before):
                assert replaced, f"The ratings of {number} moved without a cause"
                assert not self.needs_officer(report), f"A correction moved {number} without an officer"
        if not accepted:
            report.standing = None
            return
        if replaced or not was_accepted:
            self.reached["a correction is accepted" if replaced else "a case is accepted"] += 1
            self.reached["a listed case is corrected"] += replaced and bool(report.listed_on)
            report.standing = report.latest
            if self.merged:
                self.accepted_while_merged.add(number)
        assert report.standing.rounds >= 5 and report.standing.time_control != BLITZ, (
            f"{number} cannot be rated"
        )
        report.ids = tuple(row["id"] for row in case["players"])
        for player, id in zip(report.standing.players, report.ids, strict=True):
            self._check_identity(number, player, id)
        assert rows_of(case) == self.model.rows(report), f"{number} differs from the plain calculation"

    def _check_identity(self, number, player, id):
        if player == ANA_AGAIN and (self.merged or (id == ANA.id and number in self.accepted_while_merged)):
            assert id == ANA.id, f"{number} still has the merged record"
        elif known := registered_as(player):
            assert id == known, f"{number} credits {player.name} to {id}"
        else:
            assert id not in self.model.lists[0].ratings, (
                f"{number} credits the newcomer {player.name} to {id}"
            )
            assert self.guest_ids.setdefault(player.name, id) == id, f"{player.name} has two records"
            self.model.births.setdefault(id, (LATECOMER if player == UNBORN else player).birth)

    def _listed(self, name):
        """The kind of the list of that name, and its ratings."""
        found = self.federation.cli("list", "export", name, "--json").json
        return found.get("kind"), {each["id"]: each["rating"] for each in found.get("players", ())}

    def _check_new_lists(self):
        """Every quarter that has begun may have had its list, in order."""
        current = 4 * self.today.year + (self.today.month + 2) // 3
        for number in range(quarter_number(self.next_list), current + 1):
            name = f"{(number - 1) // 4}-Q{(number - 1) % 4 + 1}"
            kind, ratings = self._listed(name)
            if kind == "final" or (kind == "provisional" and name not in self.provisionals):
                close = self.list_date(name, "close")
                assert ratings == self.model.next_ratings(name, close), (
                    f"{name} differs from the plain calculation"
                )
                self.reached[f"a {kind} list"] += 1
                self.provisionals.add(name)
            if kind == "final":
                self.model.publish(name, close, self.today)
                self.finals[name] = ratings

    def _check_final_lists(self):
        for name, ratings in self.finals.items():
            assert self._listed(name) == ("final", ratings), f"The final list {name} changed"

    def _check_players(self):
        absorbed = self.guest_ids.get(ANA_AGAIN.name) if self.merged else None
        cards = {
            id: self.ask(f"/elo {id}").reply.data["matches"][0] for id in self.model.births if id != absorbed
        }
        self.next_list = cards[ANA.id]["next_list"]
        in_force, live = self.model.in_force(self.today), self.model.next_ratings(self.next_list)
        shown = {id: (card["rating"], card["live"]) for id, card in cards.items()}
        assert shown == {id: (in_force.get(id), live.get(id)) for id in cards}, "A player's rating differs"

    def _check_erasure(self):
        site = self.federation.data / "site"
        assert self.federation.cli("site").status == 0
        public = {
            str(file.relative_to(site)): file.read_bytes() for file in site.rglob("*") if file.is_file()
        }
        theirs = [report for report in self.model.accepted if self.erased.keys() & report.ids]
        questions = [
            "/top 50",
            "/lista csv",
            *(f"/{command} {id}" for command in ("elo", "calculo") for id in self.erased),
            *(f"/{command} {report.ids[0]}" for command in ("calculo", "pgn") for report in theirs[-1:]),
        ]
        for question in questions:
            answer = self.ask(question)
            public[question] = b"".join([answer.text.encode(), *(file.data for file in answer.reply.files)])
        for player in self.erased.values():
            surnames = player.name.partition(",")[0].encode().lower()
            leaks = [place for place, data in public.items() if surnames in unpacked(data).lower()]
            assert not leaks, f"The erased name {player.name} is public"

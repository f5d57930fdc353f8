"""A director and an officer act at random, and a plain model of the rulebook follows them.

ESCALAFON_TEST_RUNS=200 plays that many histories.
"""

import itertools
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlmodel import select

from bot.desk.aeac.ratings import RATINGS
from storage import players
from storage.aeac import NameQuestion, PostalGame
from storage.lists import ListKind, RatingList
from tests import plain_aeac
from tests.association import PLAYERS, Association, pgn, sheet
from tests.federation import MARTA, OLGA

RUNS = int(os.environ.get("ESCALAFON_TEST_RUNS", "6"))
FIRST_YEAR, LAST_YEAR, ICCF = 2026, 2029, 2
OPENING = {"1": (2200, 80), "2": (2000, 80), "3": (2100, 80), "4": (1900, 11)}
LUCIA, NURIA, TITLED = "Ficticia Soler, Lucía", "Inventada Roca, Nuria", "SIM Ficticia Soler, Lucía"
DOUBTFUL, NEWCOMER, FOREIGNER = "Supuesto Marín, J.", "Novato Ficticio, Tomás", "Fictional, John"
FOREIGN, FOREIGN_RATING = "extranjero", 2250
RESULTS = ("0-1", "1/2-1/2", "1-0")
# One of each list plays every game, so that no answer or merge sets a player against themselves.
HOSTS, GUESTS = ("2", "4", NURIA), ("1", "3", "5", LUCIA, TITLED, DOUBTFUL, DOUBTFUL, None, None)

picks, results, actors = st.integers(0, 99), st.integers(0, 2), st.sampled_from((MARTA, OLGA))
new_games = st.tuples(st.sampled_from(HOSTS), st.sampled_from(GUESTS), st.booleans(), results, picks)


@dataclass
class Row:
    """A line of the director's file."""

    event: int
    number: int  # its round is 1.number
    host: str
    guest: str
    host_is_white: bool
    halves: int  # White's
    year: int

    def cells(self):
        white, black = (self.host, self.guest)[:: 1 if self.host_is_white else -1]
        return white, black, RESULTS[self.halves]


@dataclass
class Game:
    row: Row
    host: str
    guest: str  # an ID, or FOREIGN
    void: bool = False
    ruled: bool = False


def pick(items, number):
    items = list(items)
    return items[number % len(items)]


def as_sheet(rows):
    lines = [
        ";".join(
            map(
                str, (r.event, *r.cells(), f"20/02/{r.year}", f"1.{r.number}", FOREIGN_RATING, FOREIGN_RATING)
            )
        )
        for r in rows
    ]
    return sheet(*lines, more=";ronda;elo blancas;elo negras")


def as_pgn(rows):
    elos = {"WhiteElo": FOREIGN_RATING, "BlackElo": FOREIGN_RATING}
    games = [
        pgn(*r.cells(), event=r.event, Round=f"1.{r.number}", EndDate=f"{r.year}.02.20", **elos) for r in rows
    ]
    return {"partidas.pgn": b"\n".join(each["partidas.pgn"] for each in games)}


class Model:
    """What the rulebook and the manual say should stand."""

    def __init__(self):
        self.year = FIRST_YEAR
        self.events = {1: (FIRST_YEAR, 2000), ICCF: (FIRST_YEAR, 1800)}  # first year, and article 11's rating
        self.ids = {id: id for id in "12345"} | {LUCIA: "1", NURIA: "4"}
        self.lists = {FIRST_YEAR - 1: {id: rating for id, (rating, games) in OPENING.items() if games >= 12}}
        self.games, self.answers, self.ruled_answers, self.asked = {}, {}, set(), {}
        self.merged, self.erased = {}, set()

    def record_of(self, id):
        return self.merged.get(id, id)

    def records(self, id):
        return [id, *(absorbed for absorbed, kept in self.merged.items() if kept == id)]

    def who(self, event, typed):
        known = self.answers.get((event, typed)) or self.ids.get(typed)
        return known or (FOREIGN if typed == FOREIGNER else None)

    def seat(self, game, guest):
        """A foreigner of a published year stays one."""
        if game.guest == FOREIGN and game.row.year < self.year:
            return FOREIGN
        return game.guest if self.record_of(game.guest) == self.record_of(guest) else guest

    def hear(self, row, by):
        guest, game = self.who(row.event, row.guest), self.games.get(row.number)
        if guest is None:
            self.asked.setdefault((row.event, row.guest), {})[row.number] = replace(row)
        elif game is None:
            self.games[row.number] = Game(replace(row), self.ids[row.host], guest)
        elif not game.void and (by == OLGA or not game.ruled):
            stated = replace(row), self.seat(game, guest)
            game.ruled |= by == OLGA and stated != (game.row, game.guest)
            game.row, game.guest = stated

    def answer(self, event, typed, guest, by):
        if by == MARTA and (event, typed) in self.ruled_answers:
            return
        self.answers[event, typed] = guest if guest == FOREIGN else self.record_of(guest)
        self.ruled_answers |= {(event, typed)} if by == OLGA else set()
        for game in self.games.values():
            if (game.row.event, game.row.guest) == (event, typed) and (by == OLGA or not game.ruled):
                game.guest = self.seat(game, guest)
        for number, row in self.asked.pop((event, typed), {}).items():
            if number not in self.games:
                self.hear(row, MARTA)

    def rating_in(self, event, id):
        """Article 8: the rating on the list in force at the event's start, or else the category's."""
        began, unrated = self.events[event]
        if id == FOREIGN:
            return FOREIGN_RATING
        listed = self.lists[began - 1]
        return next((listed[each] for each in self.records(self.record_of(id)) if each in listed), unrated)

    def standing(self, id):
        years = {year: [] for year in range(FIRST_YEAR, self.year + 1)}
        for game in self.games.values():
            host_points = Fraction(game.row.halves if game.row.host_is_white else 2 - game.row.halves, 2)
            for own, other, points in (
                (game.host, game.guest, host_points),
                (game.guest, game.host, 1 - host_points),
            ):
                if self.record_of(own) == id and not game.void:
                    years[game.row.year].append((self.rating_in(game.row.event, other), points))
        return plain_aeac.standing(
            next(filter(None, map(OPENING.get, self.records(id))), None), years.values()
        )

    def standings(self):
        return {id: self.standing(id) for id in sorted(set(self.ids.values()) - self.merged.keys())}


class Season(RuleBasedStateMachine):
    def __init__(self, data, clock):
        super().__init__()
        clock.move_to("2026-10-05T14:00:00+00:00")
        self.aeac, self.model, self.file = Association(data, clock), Model(), []
        self.published, self.before, self.has_cause, self.mails = {}, None, True, 0

    def teardown(self):
        self.aeac.desk.close()

    def read(self, query):
        with self.aeac.desk.reading() as work:
            return work.db.exec(query).first()

    def mail(self, sender, subject="Resultados", files=()):
        self.mails += 1
        self.aeac.clock.shift(timedelta(minutes=20))
        return self.aeac.mail(sender, dict(files), subject=subject)

    def send(self, rows, sender=MARTA, form=as_sheet):
        """The officer approves at once each row that names an erased player."""
        model, sent = self.model, self.mail(sender, files=form(rows))
        for button in [each for out in sent if out.to == OLGA for each in out.reply.buttons]:
            if "Anónimo" in button.label:
                self.mail(OLGA, button.command)
        for row in rows:
            if row.guest == TITLED and "1" in model.erased:
                model.answer(row.event, TITLED, "1", OLGA)
            model.hear(row, sender)
        return sent

    def game_id(self, game):
        return self.read(select(PostalGame.id).where(PostalGame.board == game.row.number))

    def counting(self):
        return [game for game in self.model.games.values() if not game.void]

    def own_file(self, event):
        return [row for row in self.file if row.event == event]

    @initialize(
        games=st.lists(new_games, min_size=2, max_size=4), other=st.lists(new_games, min_size=2, max_size=4)
    )
    def first_results(self, games, other):
        self.report(0, games, as_sheet)
        self.report(1, other, as_pgn)

    @precondition(lambda self: len(self.file) < 90)
    @rule(
        event=picks,
        games=st.lists(new_games, min_size=1, max_size=4),
        form=st.sampled_from((as_sheet, as_pgn)),
    )
    def report(self, event, games, form):
        event = pick(self.model.events, event)
        for host, guest, host_is_white, halves, late in games:
            year = pick(range(self.model.year, self.model.events[event][0] - 1, -1), late)
            guest = guest or (FOREIGNER if event == ICCF else NEWCOMER)
            self.file.append(Row(event, len(self.file) + 1, host, guest, host_is_white, halves, year))
        self.send(self.own_file(event), form=form)
        self.has_cause = True

    @rule(form=st.sampled_from((as_sheet, as_pgn)))
    def send_the_same_files_again(self, form):
        """Only a game that waited, or an open year's game of someone who has joined, may move."""
        seats = {number: game.guest for number, game in self.model.games.items()}
        self.send(self.file, form=form)
        self.has_cause = seats != {number: game.guest for number, game in self.model.games.items()}

    @precondition(lambda self: self.counting())
    @rule(game=picks, halves=results, by=actors)
    def correct(self, game, halves, by):
        game = pick(self.counting(), game)
        own, changes = self.file[game.row.number - 1], halves != game.row.halves
        if by == OLGA:
            told = self.send([replace(game.row, halves=halves)], OLGA).recipients
            assert MARTA in told or not changes
        else:
            own.halves = halves
            answer = self.send(self.own_file(own.event)).to(MARTA)
            assert not (game.ruled and changes) or "la decidió un directivo" in str(answer.reply)
        self.has_cause = True

    @precondition(lambda self: any(not game.ruled for game in self.counting()))
    @rule(game=picks)
    def mend_the_colours(self, game):
        game = pick((each for each in self.counting() if not each.ruled), game)
        own, before = self.file[game.row.number - 1], self.standings()
        own.host_is_white = not own.host_is_white
        asked = self.mail(MARTA, files=as_sheet([own])).to(MARTA)
        assert self.standings() == before
        self.mail(MARTA, asked.button("Corrige"))
        self.model.hear(own, MARTA)
        self.has_cause = True

    @precondition(lambda self: self.model.games)
    @rule(game=picks, by=actors)
    def void_or_restore(self, game, by):
        game = pick(self.model.games.values(), game)
        sent = self.mail(by, f"/{'restaurar' if game.void else 'anular'} {self.game_id(game)}")
        assert MARTA in sent.recipients
        if by == OLGA or not game.ruled:
            game.void, game.ruled, self.has_cause = not game.void, by == OLGA, True

    @precondition(lambda self: self.counting())
    @rule(game=picks, voids=st.booleans())
    def resist_a_ruling(self, game, voids):
        """The officer rules, and the director tries both ways to have her own result back."""
        game = pick(self.counting(), game)
        if voids:
            self.mail(OLGA, f"/anular {self.game_id(game)}")
            game.void = game.ruled = True
        else:
            self.send([replace(game.row, halves=(game.row.halves + 1) % 3)], OLGA)
        self.mail(MARTA, f"/restaurar {self.game_id(game)}")
        self.send(self.own_file(game.row.event))
        self.has_cause = True

    def questions(self):
        mendable = [] if self.model.merged else [key for key in self.model.answers if key[1] == DOUBTFUL]
        return [
            key for key in (*self.model.asked, *mendable) if key[1] != TITLED or "1" not in self.model.erased
        ]

    @precondition(lambda self: self.questions())
    @rule(question=picks, choice=picks, by=actors)
    def answer(self, question, choice, by):
        model, (event, typed) = self.model, pick(self.questions(), question)
        doubtful = pick(("3", "5", FOREIGN) if event == ICCF else ("3", "5"), choice)
        choice = {TITLED: "1", NEWCOMER: "nuevo", DOUBTFUL: doubtful}[typed]
        id = self.read(
            select(NameQuestion.id).where(NameQuestion.event_id == event, NameQuestion.name == typed)
        )
        self.mail(by, f"/quien {id} {choice}")
        if choice == "nuevo":
            choice = model.ids[NEWCOMER] = model.ids.get(NEWCOMER) or self.only_member(NEWCOMER)
        model.answer(event, typed, choice, by)
        self.has_cause = True

    def only_member(self, name):
        with self.aeac.desk.reading() as work:
            (id,) = work.db.exec(select(players.Player.id).where(players.Player.name == name))
        return id

    @rule(change=st.sampled_from(("join", "join", "rename", "title")))
    def change_the_register(self, change):
        if change == "join" and FOREIGNER not in self.model.ids:
            self.mail(OLGA, f"/jugador nuevo nombre: {FOREIGNER}")
            self.model.ids[FOREIGNER] = self.only_member(FOREIGNER)
        else:
            self.mail(
                OLGA,
                "/jugador 2 nombre: Otro Nombre, Andrés" if change == "rename" else "/socio 2 título: SIM",
            )

    @rule(pair=picks)
    def merge_or_part(self, pair):
        model = self.model
        if model.merged:
            self.mail(OLGA, f"/separar {model.merged.popitem()[0]}")
        else:
            kept, absorbed = pick(
                itertools.permutations(filter(None, ("3", "5", model.ids.get(NEWCOMER))), 2), pair
            )
            self.mail(OLGA, f"/fusionar {kept} {absorbed} confirmar")
            model.merged[absorbed] = kept
        self.has_cause = True

    @precondition(lambda self: not self.model.erased and self.mails > 15)
    @rule()
    def erase(self):
        """Late in the history, since from then on each step writes the site."""
        self.mail(OLGA, "/borrar 1 confirmar")
        self.model.erased.add("1")

    @rule(number=st.sampled_from((100, 200, 300)), with_old_rows=st.booleans())
    def import_a_sheet(self, number, with_old_rows):
        """Dated today, with one new member. Whether it is taken or stops, it moves nobody's rating."""
        rows = PLAYERS if with_old_rows else PLAYERS.splitlines(keepends=True)[0]
        self.aeac.load(
            "players",
            f'{rows}{number},"Alta Reciente{"abc"[number // 100 - 1]}, Eva",1850,40\n',
            "--as-of",
            f"{self.model.year}-03-01",
        )

    @precondition(lambda self: self.model.year < LAST_YEAR)
    @rule()
    def publish(self):
        model, year = self.model, self.model.year
        self.aeac.at(f"{year + 1}-01-10 10:00")
        answer = self.mail(OLGA, f"/publicar {year}").to(OLGA)
        assert ("no se ha publicado" in answer.text) == bool(model.asked), answer.text
        with suppress(StopIteration):
            self.mail(OLGA, answer.button("Publicar sin"))
        model.lists[year] = {id: rating for id, (rating, _) in model.standings().items() if rating}
        self.published[year] = self.final_lists()[year]
        assert {
            id: rating for id, rating, *_ in self.published[year] if id in model.ids.values()
        } == model.lists[year]
        self.aeac.at(f"{year + 1}-03-01 10:00")
        self.mail(MARTA, f"/torneo Maestro {year + 1} categoría: maestro inicio: 01/02/{year + 1}")
        model.year, model.events[len(model.events) + 2] = year + 1, (year + 1, 2200)

    def final_lists(self):
        with self.aeac.desk.reading() as work:
            return {
                int(each.name): [
                    (r.id, r.rating, r.games, r.rank)
                    for r in sorted(RATINGS.list_view(work, each.id).rows, key=lambda r: r.id)
                ]
                for each in work.db.exec(select(RatingList).where(RatingList.kind == ListKind.FINAL)).all()
            }

    def standings(self):
        with self.aeac.desk.reading() as work:
            found = players.by_ids(work.db, self.model.standings())
            cards = RATINGS.cards(work, list(found.values()))
            return {id: (card.live, card.data["games"]) for id, card in zip(found, cards, strict=True)}

    @invariant()
    def ratings_move_only_for_a_cause_and_equal_the_plain_calculation(self):
        now = self.standings()
        assert self.has_cause or self.before.items() <= now.items()
        assert now == self.model.standings()
        self.before, self.has_cause = now, False

    @invariant()
    def no_final_list_changes(self):
        assert self.final_lists() == self.published

    @invariant()
    def no_erased_name_is_public(self):
        if self.model.erased:
            public = self.aeac.public_text()
            assert ("Andrés" in public, "Soler" in public, "Lucía" in public) == (True, False, False)


@pytest.mark.timeout(60 + 20 * RUNS)
def test_what_is_settled_stays_settled_whatever_the_director_and_the_officer_do(tmp_path, clock):
    folders = (tmp_path / str(number) for number in itertools.count())
    run_state_machine_as_test(
        lambda: Season(next(folders), clock),
        settings=settings(
            max_examples=RUNS,
            stateful_step_count=25,
            phases=[Phase.generate],  # shrinking would take minutes, and the steps are printed anyway
            suppress_health_check=list(HealthCheck),
        ),
    )

"""A fictional federation for tests: its people, its files, and a desk that answers with no sockets."""

import asyncio
import itertools
import json
from dataclasses import dataclass
from datetime import UTC, date, datetime
from email.message import EmailMessage

from sqlmodel import select
from typer.testing import CliRunner

from bot import jobs
from bot.cli.main import app, with_options_first
from bot.demo.letters import AUTHSERV_ID, DESK_ADDRESS, letter
from bot.demo.people import arbiters_csv, fictional_players, players_csv
from bot.demo.pgn_writer import write_pgn
from bot.demo.receipts import receipt_pdf
from bot.demo.tournaments import ARBITER, swiss
from bot.demo.trf_writer import write_trf
from bot.desk import arrivals, post
from bot.desk.questions import question_in
from bot.desk.work import Desk
from bot.files.document import Upload
from bot.files.reading import read_upload
from bot.messages.render import as_text
from bot.messages.reply import Reply
from bot.settings import load_settings
from bot.tasks.dispatcher import Dispatcher
from core.fecodaz.calendar import BOGOTA
from mail.mailbox import Fetched
from storage import inbox, people
from storage.outbox import Outgoing, Progress
from tests.servers.chosen import REAL_SERVERS

MARTA, PEDRO = "marta@arbitros.example", "pedro@arbitros.example"  # arbiters; Marta is every event's chief
OLGA, OSCAR = "olga@federacion.example", "oscar@federacion.example"  # officers
SECRETARY = "secretaria@federacion.example"
PLAYERS = fictional_players(120)
AS_OF = date(2026, 7, 13)
END = date(2026, 10, 4)  # a Sunday: due on Wednesday the 7th

_references = itertools.count(500_001)


def bogota(text):
    return datetime.fromisoformat(text).replace(tzinfo=BOGOTA)


def a_tournament(players=PLAYERS[:12], end=END, **options):
    return swiss(players, end=end, **options)


def a_receipt(amount=60_000, day=END):
    return receipt_pdf(amount, day, str(next(_references)))


def files_of(tournament, amount=60_000):
    """The three files of a report that passes every check."""
    return {
        "cuadro.trf": write_trf(tournament),
        "partidas.pgn": write_pgn(tournament, plies=6),
        "recibo.pdf": a_receipt(amount, tournament.end),
    }


@dataclass
class Ran:
    status: int
    text: str

    @property
    def json(self):
        return json.loads(self.text)


def escalafon(data, *arguments):
    result = CliRunner().invoke(
        app, with_options_first([*map(str, arguments), "--data", str(data)]), catch_exceptions=False
    )
    return Ran(result.exit_code, result.stdout or result.stderr)


def write_settings(data, **settings):
    """Nested sections are dicts."""
    mail = {"address": DESK_ADDRESS, "secretary": SECRETARY, "authserv_id": AUTHSERV_ID}
    if postgres := REAL_SERVERS.get("postgres"):
        settings.setdefault("database_url", postgres.database_of(data))
    lines = []
    for name, value in ({"mail": mail} | settings).items():
        items = (
            {f'{name}."{key}"': each for key, each in value.items()}
            if isinstance(value, dict)
            else {name: value}
        )
        lines += [f"{key} = {json.dumps(each)}" for key, each in items.items() if each is not None]
    data.mkdir(parents=True, exist_ok=True)
    (data / "escalafon.toml").write_text("\n".join(lines))


def found(data, players=PLAYERS, as_of=AS_OF):
    """Load the players, two arbiters and two officers."""
    (data / "players.csv").write_bytes(players_csv(players))
    arbiters = [(ARBITER, MARTA, "AN", "Valle"), ("Pedro Lozano Gil", PEDRO, "AR", "Antioquia")]
    (data / "arbiters.csv").write_bytes(arbiters_csv(arbiters))
    for command in (
        ("import", "players", data / "players.csv", "--as-of", as_of),
        ("import", "arbiters", data / "arbiters.csv"),
        ("officer", OLGA, "--name", "Olga Ficticia"),
        ("officer", OSCAR, "--name", "Óscar Ficticio"),
    ):
        ran = escalafon(data, *command)
        assert ran.status == 0, ran.text


@dataclass
class Out:
    """A message that the desk sent."""

    to: str | int
    reply: Reply
    copies: tuple = ()
    message_id: str = ""

    @property
    def text(self):
        return as_text(self.reply)

    @property
    def verdict(self):
        return self.reply.headers.get("X-Escalafon-Verdict")

    @property
    def case(self):
        return self.reply.headers.get("X-Escalafon-Case")

    def button(self, label):
        return next(button.command for button in self.reply.buttons if label in button.label)

    def as_mail(self):
        mail = EmailMessage()
        mail["Message-ID"], mail["Subject"] = self.message_id, self.reply.subject
        return mail


class Sent(list):
    def to(self, recipient):
        """The one message for that address or chat."""
        (only,) = [out for out in self if out.to == recipient]
        return only

    @property
    def recipients(self):
        return [out.to for out in self]


def _blocking(verdict):
    return [finding["code"] for finding in verdict["findings"] if finding["effect"] != "note"]


class _ReadersInProcess:
    async def call(self, function, *args):
        return function(*args)

    async def read(self, uploads):
        return [document for upload in uploads for document in read_upload(upload)]


class Federation:
    """Each action returns what the desk sent because of it. `clock.move_to` changes the time."""

    def __init__(self, data, clock, players=PLAYERS, **settings):
        self.data, self.clock = data, clock
        write_settings(data, **settings)
        found(data, players)
        self.desk = Desk(load_settings(data))
        self._keys = itertools.count(1)

    def restart(self, **settings):
        self.desk.close()
        write_settings(self.data, **settings)
        self.desk = Desk(load_settings(self.data))
        return self

    def saved(self, files):
        """Their paths, for the command line."""
        for name, data in files.items():
            (self.data / name).write_bytes(data)
        return [self.data / name for name in files]

    def at(self, moment):
        self.clock.move_to(bogota(moment))
        return self

    def mail(self, sender=MARTA, files={}, *, replying_to=None, arrived=None, **fields):  # noqa: B006
        fields.setdefault("subject", "" if replying_to else "Reporte")
        return self.deliver(
            letter(sender, files=files, replying_to=replying_to and replying_to.as_mail(), **fields), arrived
        )

    def deliver(self, raw, arrived=None):
        with self.desk.writing() as work:
            arrivals.store_mail(work, Fetched(raw, arrived or work.now, len(raw), too_large=False))
        return self.settle()

    def link(self, address, account):
        with self.desk.writing() as work:
            people.by_address(work.db, address).account = account
        return account

    def chat(self, account, text="", files={}, *, group=None):  # noqa: B006
        """Typed text, a pressed button's command, or files as one album."""
        uploads = [Upload(name, data) for name, data in files.items()]
        key = f"chat:{next(self._keys)}"
        said = arrivals.ChatMessage(
            key, key.encode(), account, group or account, "Alguien", datetime.now(UTC), text, files=uploads
        )
        with self.desk.reading() as work:
            if question := None if files else question_in(work, said):
                reply = question.answer(work)
                return Sent([Out(said.chat, reply)] if reply else [])
        with self.desk.writing() as work:
            arrivals.store_chat(work, said)
        return self.settle()

    def sweep(self):
        asyncio.run(jobs.sweep(self.desk))
        return self.settle()

    def cli(self, *arguments):
        return escalafon(self.data, *arguments)

    def case(self, number="2026-0001"):
        return self.cli("case", number, "--json").json

    def codes(self, number="2026-0001"):
        """Of the findings that hold the case up."""
        return _blocking(self.case(number))

    def correction_codes(self, number="2026-0001"):
        """Of the findings that hold its correction up."""
        return _blocking(self.case(number)["correction"])

    def verdicts(self):
        return [case["verdict"] for case in self.cli("cases", "--json").json["cases"]]

    def live(self, player_id):
        return self.cli("elo", player_id, "--json").json["matches"][0]["live"]

    def settle(self):
        """Decide what is stored, and take what is in the outbox."""
        while True:
            with self.desk.reading() as work:
                waiting = inbox.at_stage(work.db, inbox.Stage.NEW, limit=1)
            if not waiting:
                break
            asyncio.run(Dispatcher(self.desk, _ReadersInProcess()).take(waiting[0]))
        sent = Sent()
        with self.desk.writing() as work:
            for row in work.db.exec(
                select(Outgoing).where(Outgoing.progress == Progress.WAITING).order_by(Outgoing.id)
            ).all():
                row.progress = Progress.SENT
                address, *copies = (
                    SECRETARY if each == post.SECRETARY else each for each in (row.address, *row.copies)
                )
                sent.append(
                    Out(row.chat or address, post.stored_reply(work.db, row), tuple(copies), row.message_id)
                )
        return sent

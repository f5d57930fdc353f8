"""What differs from one federation to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

from bot.desk.requests import Asker, Command
from bot.desk.work import Work
from bot.files.document import Document
from bot.messages.reply import Reply
from bot.settings import Settings
from storage.inbox import Message

Job = Callable[[Work], None]


@dataclass(frozen=True)
class Submission:
    """A message that is no command, with its files read."""

    message: Message
    asker: Asker
    documents: Sequence[Document]
    copied_to_secretary: bool = False

    @property
    def text(self) -> str:
        return f"{self.message.subject}\n{self.message.text}"


@dataclass(frozen=True)
class Rulebook:
    wants: Callable[[Work, Submission], bool]  # whether it is a report, or part of one
    take: Callable[[Work, Submission], Reply]  # files it and posts the answer, which it also returns
    commands: Sequence[Command]
    jobs: Sequence[Job]  # for the sweep, each in a transaction of its own
    # The register of arbiters changed, which may settle what waited for it.
    people_changed: Job = lambda work: None


def rulebook_of(settings: Settings) -> Rulebook:
    rulebook: Rulebook = import_module(f"bot.desk.{settings.rulebook}.rulebook").RULEBOOK
    return rulebook

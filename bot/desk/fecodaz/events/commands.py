from bot.desk.requests import Command
from bot.desk.rulebook import Job

COMMANDS: tuple[Command, ...] = ()
JOBS: tuple[Job, ...] = ()

from bot.desk.players import lookup
from bot.desk.rulebook import Job

COMMANDS = lookup.COMMANDS
JOBS: tuple[Job, ...] = ()

from bot.desk.rulebook import Job

JOBS: tuple[Job, ...] = ()

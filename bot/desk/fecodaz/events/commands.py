from bot.desk.fecodaz.events.compliance import show_ligas
from bot.desk.fecodaz.events.liga_register import change_liga
from bot.desk.fecodaz.events.limits import show_deadline
from bot.desk.fecodaz.events.misses import decide_miss, lift_mended_misses, propose_misses
from bot.desk.fecodaz.events.registration import register
from bot.desk.fecodaz.events.roster import show_roster
from bot.desk.requests import Command, Role
from bot.desk.rulebook import Job
from bot.messages import events, ligas, plans, roster

COMMANDS = (
    Command("plazo", show_deadline, plans.DEADLINE_SUMMARY, plans.DEADLINE_USAGE, aliases=("deadline",)),
    Command("ligas", show_ligas, ligas.LIGAS_SUMMARY, ligas.LIGAS_USAGE),
    # It admits a Liga's contacts, who hold no role, and so checks the asker itself.
    Command("torneo", register, events.SUMMARY, writes=True, aliases=("event",)),
    Command(
        "nomina",
        show_roster,
        roster.SUMMARY,
        roster.USAGE,
        Role.ARBITER,
        writes=True,
        takes_files=True,
        aliases=("roster",),
    ),
    Command("liga", change_liga, ligas.LIGA_SUMMARY, ligas.LIGA_USAGE, Role.OFFICER, writes=True),
    Command(
        "incumplimiento",
        decide_miss,
        ligas.MISS_SUMMARY,
        ligas.MISS_USAGE,
        Role.OFFICER,
        writes=True,
        aliases=("miss",),
    ),
)
JOBS: tuple[Job, ...] = (lift_mended_misses, propose_misses)

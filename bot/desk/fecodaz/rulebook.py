from bot.desk.fecodaz.cases import case_jobs, filing, sorting
from bot.desk.fecodaz.cases import commands as cases
from bot.desk.fecodaz.events import commands as events
from bot.desk.fecodaz.lists import commands as lists
from bot.desk.fecodaz.reminders import commands as reminders
from bot.desk.rulebook import Rulebook

RULEBOOK = Rulebook(
    wants=sorting.wants,
    take=filing.take,
    people_changed=case_jobs.reconsider_for_the_register,
    commands=(*lists.COMMANDS, *cases.COMMANDS, *events.COMMANDS),
    jobs=(*cases.JOBS, *lists.JOBS, *events.JOBS, *reminders.JOBS),
)

from bot.desk.fecodaz.cases import (
    case_jobs,
    checking,
    filing,
    officer_commands,
    registration,
    status,
    treasury,
)
from bot.desk.requests import Command, Role
from bot.messages import officers, reporting

ARBITER, OFFICER = Role.ARBITER, Role.OFFICER

COMMANDS = (
    Command(
        "reportar",
        filing.start_report,
        reporting.REPORT_SUMMARY,
        None,
        ARBITER,
        writes=True,
        takes_files=True,
        aliases=("report",),
    ),
    Command(
        "revisar",
        checking.check,
        reporting.CHECK_SUMMARY,
        None,
        ARBITER,
        writes=True,
        takes_files=True,
        aliases=("check",),
    ),
    Command("estado", status.own_cases, reporting.STATUS_SUMMARY, None, ARBITER, aliases=("status",)),
    Command("caso", status.show_case, reporting.CASE_SUMMARY, reporting.CASE, ARBITER, aliases=("case",)),
    Command(
        "archivos", status.case_files, reporting.FILES_SUMMARY, reporting.CASE, ARBITER, aliases=("files",)
    ),
    Command(
        "declarar",
        filing.declare,
        reporting.DECLARE_SUMMARY,
        reporting.DECLARE_USAGE,
        ARBITER,
        writes=True,
        aliases=("declare",),
    ),
    Command(
        "adjuntar",
        filing.attach_loose,
        reporting.ATTACH_SUMMARY,
        reporting.CASE,
        ARBITER,
        writes=True,
        aliases=("attach",),
    ),
    Command("pendientes", status.queue, officers.QUEUE_SUMMARY, None, OFFICER, aliases=("queue",)),
    Command(
        "tesoreria",
        treasury.ledger,
        officers.LEDGER_SUMMARY,
        officers.LEDGER_USAGE,
        OFFICER,
        aliases=("ledger",),
    ),
    *officer_commands.COMMANDS,
)

JOBS = (
    registration.link_late_registrations,
    case_jobs.answer_abandoned_chats,
    case_jobs.hand_over_lapsed_cases,
    case_jobs.finish_reconsidering,
    case_jobs.ask_for_the_wage,
)

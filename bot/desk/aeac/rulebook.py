from functools import partial

from bot.desk.aeac import agenda, amending, event_desk, filing, officers
from bot.desk.requests import Command, Role
from bot.desk.rulebook import Rulebook
from bot.messages.aeac import events, ratings, results
from bot.messages.general import NUMBER

_director = partial(Command, role=Role.ARBITER, writes=True)
_officer = partial(Command, role=Role.OFFICER, writes=True)

RULEBOOK = Rulebook(
    wants=filing.wants,
    take=filing.take,
    commands=(
        _director("reportar", filing.report, results.REPORT_SUMMARY, takes_files=True, aliases=("report",)),
        _director("revisar", filing.check, results.CHECK_SUMMARY, takes_files=True, aliases=("check",)),
        _director("torneo", event_desk.event, events.SUMMARY, events.USAGE, aliases=("event",)),
        _director("estado", event_desk.own_events, events.STATUS_SUMMARY, writes=False, aliases=("status",)),
        _director("quien", amending.who, results.WHO_SUMMARY, results.WHO_USAGE, aliases=("who",)),
        _director("anular", amending.void, results.VOID_SUMMARY, NUMBER, aliases=("void",)),
        _director("restaurar", amending.restore, results.RESTORE_SUMMARY, NUMBER, aliases=("restore",)),
        _officer("pendientes", officers.queue, events.QUEUE_SUMMARY, writes=False, aliases=("queue",)),
        _officer("publicar", officers.publish, ratings.PUBLISH_SUMMARY, ratings.YEAR, aliases=("publish",)),
        _officer(
            "socio",
            officers.member,
            ratings.MEMBER_SUMMARY,
            ratings.MEMBER_USAGE,
            takes_files=True,
            aliases=("member",),
        ),
    ),
    jobs=(agenda.remind,),
)

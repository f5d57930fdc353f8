from dataclasses import replace
from functools import partial

from bot.desk.aeac import agenda, amending, choosing, erasing, event_desk, filing, merging, officers
from bot.desk.players import commands as player_commands
from bot.desk.requests import Command, Role
from bot.desk.rulebook import Rulebook
from bot.messages import merging as of_merges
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
        _director("quien", choosing.who, results.WHO_SUMMARY, results.WHO_USAGE, aliases=("who",)),
        _director(
            "colores", amending.colours, results.COLOURS_SUMMARY, results.COLOURS_USAGE, aliases=("colours",)
        ),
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
        _officer(
            "fusionar", merging.merge, of_merges.MERGE_SUMMARY, of_merges.MERGE_USAGE, aliases=("merge",)
        ),
        _officer("separar", merging.part, of_merges.PART_SUMMARY, of_merges.PART_USAGE, aliases=("unmerge",)),
        replace(
            next(each for each in player_commands.COMMANDS if each.name == "borrar"), handler=erasing.erase
        ),
    ),
    jobs=(agenda.remind,),
)

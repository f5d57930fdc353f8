from functools import partial

from bot.desk.fecodaz.lists import mailing, merging, objections, officers, schedule
from bot.desk.requests import Command, Role
from bot.messages import cycle
from bot.messages import merging as of_merges
from bot.messages import objections as of_objections

_officers = partial(Command, role=Role.OFFICER)

COMMANDS = (
    Command(
        "objetar",
        objections.object_to_list,
        of_objections.OBJECT_SUMMARY,
        of_objections.OBJECT_USAGE,
        writes=True,
        needs_proof=True,
        unmistakable=True,
        aliases=("objecion", "object"),
    ),
    _officers("objeciones", objections.show_objections, of_objections.LIST_SUMMARY, aliases=("objections",)),
    _officers(
        "responder",
        objections.answer_objection,
        of_objections.ANSWER_SUMMARY,
        of_objections.ANSWER_USAGE,
        writes=True,
        aliases=("answer",),
    ),
    _officers("publicacion", schedule.show_outlook, cycle.OUTLOOK_SUMMARY, aliases=("publication",)),
    _officers("detener", schedule.hold, cycle.HOLD_SUMMARY, writes=True, aliases=("hold",)),
    _officers("reanudar", schedule.release, cycle.RELEASE_SUMMARY, writes=True, aliases=("resume",)),
    _officers(
        "publicar",
        officers.publish,
        cycle.PUBLISH_SUMMARY,
        cycle.PUBLISH_USAGE,
        writes=True,
        aliases=("publish",),
    ),
    _officers("omitir", officers.skip, cycle.SKIP_SUMMARY, cycle.SKIP_USAGE, writes=True, aliases=("skip",)),
    _officers(
        "fusionar",
        merging.merge,
        of_merges.MERGE_SUMMARY,
        of_merges.MERGE_USAGE,
        writes=True,
        aliases=("merge",),
    ),
    _officers(
        "separar",
        merging.part,
        of_merges.PART_SUMMARY,
        of_merges.PART_USAGE,
        writes=True,
        aliases=("unmerge",),
    ),
)

JOBS = (schedule.warn_officers, schedule.publish_lists, mailing.mail_lists)

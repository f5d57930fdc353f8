from bot.desk.players import births, downloads, following, history, lookup, notices, privacy, top
from bot.desk.requests import Command, Role
from bot.desk.rulebook import Job
from bot.messages import following as follow_texts
from bot.messages import personal
from bot.messages import ratings as texts

PLAYER, OFFICER = texts.ID_OR_NAME, Role.OFFICER

ELO = Command("elo", lookup.elo, texts.ELO_SUMMARY, PLAYER, aliases=("rating",), quick=True)
COMMANDS = (
    ELO,
    Command("historial", history.history, texts.HISTORY_SUMMARY, PLAYER, aliases=("history",)),
    Command(
        "calculo",
        history.calculation,
        texts.CALCULATION_SUMMARY,
        texts.CALCULATION_USAGE,
        aliases=("calculation",),
    ),
    Command("top", top.top, texts.TOP_SUMMARY, texts.TOP_USAGE),
    Command("lista", downloads.rating_list_file, texts.LIST_SUMMARY, texts.LIST_USAGE, aliases=("list",)),
    Command("pgn", downloads.games, texts.PGN_SUMMARY, texts.PGN_USAGE),
    Command(
        "seguir",
        following.follow,
        follow_texts.FOLLOW_SUMMARY,
        PLAYER,
        writes=True,
        needs_proof=True,
        aliases=("follow",),
    ),
    Command(
        "dejar",
        following.stop,
        follow_texts.STOP_SUMMARY,
        writes=True,
        needs_proof=True,
        aliases=("unfollow", "stop"),
    ),
    Command("ocultar", privacy.hide, personal.HIDE_SUMMARY, PLAYER, OFFICER, writes=True, aliases=("hide",)),
    Command(
        "mostrar", privacy.show, personal.SHOW_SUMMARY, PLAYER, OFFICER, writes=True, aliases=("unhide",)
    ),
    Command(
        "borrar", privacy.erase, personal.ERASE_SUMMARY, PLAYER, OFFICER, writes=True, aliases=("erase",)
    ),
)
# Each takes the place of a command of its name. Births matter only where a rating depends on age.
OF_ONE_RULEBOOK = {
    "aeac": (Command("top", top.top, texts.TOP_SUMMARY, texts.TOP_USAGE_WITHOUT_AGES),),
    "fecodaz": (
        Command(
            "nacimiento",
            births.send_birth,
            personal.BIRTH_SUMMARY,
            personal.BIRTH_USAGE,
            writes=True,
            needs_proof=True,
            aliases=("birth",),
        ),
        Command(
            "nacimientos",
            births.decide_births,
            personal.BIRTHS_SUMMARY,
            personal.BIRTHS_USAGE,
            OFFICER,
            writes=True,
            aliases=("births",),
        ),
    ),
}
JOBS: tuple[Job, ...] = (notices.tell_followers, births.announce_births)

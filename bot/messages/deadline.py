"""The limits of a tournament."""

from collections.abc import Callable, Mapping
from datetime import date, datetime

from bot.messages.reply import Paragraph, Reply
from bot.messages.text import Text, Voice
from core.fecodaz.calendar import bogota_day
from core.fecodaz.deadlines import Punctuality, cutoff_date, due_date, fine_for, punctuality

DUE = Text("Plazo: hasta la medianoche del {due:day}.", "Due by midnight on {due:day}.")
LIMITS = Text(
    "Es el tercer día hábil después del {end:date} (art. 3.12). Después hay multa, y pasado el {cutoff:day} el torneo ya no se procesa (art. 3.13).",
    "That is the third business day after {end:date} (art. 3.12). Later there is a fine, and after {cutoff:day} the tournament is no longer processed (art. 3.13).",
)
ON_TIME = Text("Enviado el {sent:date}, no tiene multa.", "Sent on {sent:date}, it has no fine.")
FINED = Text(
    "Enviado el {sent:date}, tiene una multa de {fine:money}.",
    "Sent on {sent:date}, it has a fine of {fine:money}.",
)
FINE_UNKNOWN = Text(
    "Enviado el {sent:date}, tiene una multa de un cuarto del salario mínimo de ese año, que aún no está registrado.",
    "Sent on {sent:date}, it has a fine of a quarter of that year's minimum wage, which is not yet on record.",
)
TOO_LATE = Text(
    "Enviado el {sent:date}, ya no se procesa.", "Sent on {sent:date}, it is no longer processed."
)


def deadline_reply(say: Voice, end: date, sent: datetime, wages: Callable[[], Mapping[int, int]]) -> Reply:
    """`wages` is called only for a late report."""
    standing = punctuality(end, sent)
    fine: int | None = 0
    if standing is not Punctuality.ON_TIME:
        wage = wages().get(bogota_day(sent).year)
        fine = wage and fine_for(wage)
    facts = {"end": end, "due": due_date(end), "cutoff": cutoff_date(end), "sent": sent, "fine": fine}
    late = FINED if fine else FINE_UNKNOWN
    verdict = {Punctuality.ON_TIME: ON_TIME, Punctuality.LATE: late, Punctuality.PAST_CUTOFF: TOO_LATE}[
        standing
    ]
    lead = say(DUE, **facts)
    return Reply(
        lead,
        [Paragraph(lead, strong=True), Paragraph(f"{say(LIMITS, **facts)}\n{say(verdict, **facts)}")],
        data=facts,
    )

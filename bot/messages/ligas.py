"""Ligas: their register, their semesters and their misses (article 2)."""

from bot.messages.text import Text

LIGA_SUMMARY = Text("registrar una liga y sus correos", "register a Liga and its addresses")
LIGA_USAGE = Text("nombre correo: …", "name email: …")
REGISTER = Text("Registro de ligas", "Register of Ligas")
LIGA_HOW = Text(
    "Escriba, por ejemplo: /liga Valle correo: valle@example.org, otro@example.org\nEsos correos reemplazan a los anteriores. Para retirarla: /liga Valle baja",
    "Write, for example: /liga Valle email: valle@example.org, other@example.org\nThose addresses replace the earlier ones. To remove it: /liga Valle remove",
)
LIGA_UNCLEAR = Text("No se entiende el nombre o algún correo.", "The name or an address is unclear.")
LIGA = Text("{name}: {contacts:list}", "{name}: {contacts:list}")
NO_CONTACTS = Text("sin correos, así que no recibe avisos", "no addresses, so it gets no notices")
NO_SUCH_LIGA = Text(
    "«{name}» no está en el registro. Véalo con /liga.", "“{name}” is not in the register. See it with /liga."
)
HAS_MISSES = Text(
    "{name} tiene incumplimientos confirmados, que se perderían al retirarla. Para quitarle los correos: /liga {name} correo: -",
    "{name} has confirmed misses, which would be lost with it. To erase its addresses: /liga {name} email: -",
)
REMOVED = Text("{name} salió del registro de ligas.", "{name} is off the register of Ligas.")
IMPORTED = Text(
    "{ligas:liga|ligas}: {added:nueva|nuevas}, {updated:actualizada|actualizadas}, {unchanged:number} sin cambios.",
    "{ligas:Liga|Ligas}: {added:number} new, {updated:number} updated, {unchanged:number} unchanged.",
)

LIGAS_SUMMARY = Text(
    "qué ligas han enviado su torneo del semestre", "which Ligas have sent the semester's tournament"
)
LIGAS_USAGE = Text("semestre", "semester")
SEMESTER_HOW = Text(
    "Escriba el semestre así: /ligas {example}", "Write the semester like this: /ligas {example}"
)
LEAD = Text(
    "{semester}: {complying} de {total:liga|ligas} con torneo.",
    "{semester}: {complying} of {total:Liga|Ligas} with a tournament.",
)
NO_LIGAS = Text("Aún no hay ligas registradas.", "No Liga is registered yet.")
RULE = Text(
    "Cada una debe tener un torneo aceptado que termine entre el {first:date} y el {last:date} (art. 2).",
    "Each needs an accepted tournament that ends between {first:date} and {last:date} (art. 2).",
)
COMPLY, NOT_YET = Text("Cumplen", "Comply"), Text("Aún sin torneo", "No tournament yet")
WITHOUT = Text("Sin torneo aceptado en este sistema", "No tournament accepted in this system")
TOURNAMENTS = Text("{count:torneo|torneos}", "{count:tournament|tournaments}")
UNDECIDED = Text("{count:reporte|reportes} en trámite", "{count:report|reports} undecided")
BARRED = Text("sin torneos nacionales hasta el {until:date}", "no national events until {until:date}")
UNREGISTERED = Text(
    "No están en el registro, así que no reciben avisos ni sanciones: {names:list}. Agréguelas con /liga.",
    "Not in the register, so they get no notices and no sanctions: {names:list}. Add them with /liga.",
)
WAITING = Text("Incumplimientos por decidir", "Misses to decide")
PREVIOUS = Text("Semestre anterior", "Previous semester")

MISS_SUMMARY = Text(
    "decidir el semestre sin torneos de una liga", "decide a Liga's semester with no tournament"
)
MISS_USAGE = Text("número", "number")
MISS_HOW = Text(
    "Falta el número de un incumplimiento. Vea en /ligas los que están por decidir.",
    "The number of a miss is needed. /ligas shows those to decide.",
)
PROPOSED = Text(
    "{name} no tuvo ningún torneo aceptado en {semester}.", "{name} had no accepted tournament in {semester}."
)
SEVERAL_PROPOSED = Text(
    "Hay {count} semestres de ligas sin torneo, por confirmar o descartar (art. 2).",
    "There are {count} Liga semesters with no tournament, to confirm or dismiss (art. 2).",
)
IF_CONFIRMED = Text(
    "Ya venció el plazo para reportar y no tiene casos en trámite. Si usted lo confirma, queda un año sin torneos nacionales ni del Gran Prix, y se le avisará (art. 2).",
    "The time to report has run out, and it has no undecided case. If you confirm, it is barred from national and Grand Prix events for a year, and will be told (art. 2).",
)
KNOWN_LATE = Text(
    "La liga entró al registro el {since:date}. Verifique que no haya reportado antes por otro medio.",
    "The Liga was registered on {since:date}. Check that it did not report earlier by other means.",
)
WOULD_BE_REPEATED = Text(
    "Sería reincidencia, pues también incumplió en {semesters:list}.",
    "It would be a repeat, since it also missed {semesters:list}.",
)
CONFIRM, DISMISS = Text("Confirmar", "Confirm"), Text("Descartar", "Dismiss")
NO_LONGER_SURE = Text(
    "No se confirmó. {name} tiene ahora un reporte de {semester}, aceptado o en trámite. Revíselo primero.",
    "It was not confirmed. {name} now has a report of {semester}, accepted or undecided. Look at that first.",
)
REASON_NEEDED = Text(
    "Falta el motivo. Escríbalo así: {order} motivo", "A reason is needed. Write it like this: {order} reason"
)
CONFIRMED = Text(
    "Incumplimiento de {name} en {semester} confirmado. Queda sin torneos nacionales ni del Gran Prix hasta el {until:date}. Lo decidió {by}.",
    "The miss of {name} in {semester} is confirmed. It is barred from national and Grand Prix events until {until:date}. Decided by {by}.",
)
DISMISSED = Text(
    "Incumplimiento de {name} en {semester} descartado. Motivo de {by}: «{reason}».",
    "The miss of {name} in {semester} is dismissed. The reason, from {by}: “{reason}”.",
)
MENDED = Text(
    "{name} sí cumplió en {semester}. Se aceptó un torneo suyo de ese semestre, y el incumplimiento queda sin efecto.",
    "{name} did comply in {semester}. A tournament of that semester was accepted, and the miss is void.",
)
LIFTED = Text(
    "La federación retiró el incumplimiento de {name} en {semester}. Su sanción queda sin efecto.",
    "The federation withdrew the miss of {name} in {semester}. Its sanction is void.",
)
TO_THE_LIGA = Text(
    "{name} no tuvo torneos en el Elo nacional en {semester}. Por eso la federación no le asignará torneos nacionales ni del Gran Prix hasta el {until:date}, y podrá revocar los asignados (art. 2). Si hay un error, escriba a un directivo.",
    "{name} had no nationally rated tournament in {semester}. The federation will therefore award it no national or Grand Prix event until {until:date}, and may revoke those awarded (art. 2). If this is a mistake, write to an officer.",
)
REFERRAL_ATTACHED = Text(
    "Es reincidencia. Este es el borrador de la remisión, que no se ha enviado: revíselo, fírmelo y envíelo.",
    "It is a repeat. This is the draft of the referral, which has not been sent: check it, sign it and send it.",
)
REFERRAL_LINE = Text(
    "- {semester}, confirmado el {on:date} por {by}.", "- {semester}, confirmed on {on:date} by {by}."
)
REFERRAL = Text(
    "{today:date}\n\nSeñores\nComisión Disciplinaria\n\nAsunto: remisión por reincidencia ({name})\n\nEl artículo segundo de la Resolución 099 de 2006 obliga a cada liga a enviar al Elo nacional al menos un torneo por semestre. Esta liga no tuvo ninguno aceptado en los siguientes semestres:\n\n{record}\n\nPor tratarse de una reincidencia, remitimos el caso para lo de su competencia.\n\nAtentamente,\n\n[Nombre, cargo y firma]",
    "{today:date}\n\nTo the Comisión Disciplinaria\n\nSubject: referral for a repeated miss ({name})\n\nArticle two of Resolution 099 of 2006 requires each Liga to send at least one tournament a semester for the national rating. This Liga had none accepted in these semesters:\n\n{record}\n\nAs this is a repeat, we refer the matter to you.\n\nYours faithfully,\n\n[Name, office and signature]",
)

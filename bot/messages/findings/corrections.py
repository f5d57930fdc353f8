"""Which case a crosstable is, and why a correction waits."""

from bot.messages.findings.wording import Wording
from bot.messages.text import Text
from core.fecodaz.findings import Code

OFFICER_APPROVES = Text(
    "Un directivo la aprobará o la negará, en máximo una semana.",
    "An officer will approve or refuse it, within a week.",
)

WORDING: dict[Code, Wording] = {
    Code.MAY_CORRECT: Wording(
        Text(
            "Este cuadro se parece al de «{name}», radicado {case}, y no está claro si lo corrige o es otro torneo.",
            "This crosstable is like that of “{name}”, case {case}, and it is not clear whether it corrects it or is another tournament.",
        ),
        Text(
            "Responda «corrige: {case}» o, si es otro torneo, «corrige: no». La fecha de envío ya quedó reservada.",
            "Reply “corrige: {case}” or, if it is another tournament, “corrige: no”. The send date is already reserved.",
        ),
    ),
    Code.MAY_BE_DUPLICATE: Wording(
        Text(
            "Este cuadro tiene casi los mismos pareos que el radicado {case}, de otro árbitro, y podría ser el mismo torneo.",
            "This crosstable has most of the pairings of case {case}, another arbiter's, and may be the same tournament.",
        ),
        Text(
            "Un directivo decidirá si son dos torneos.",
            "An officer will decide whether they are two tournaments.",
        ),
    ),
    Code.EVENT_UNMATCHED: Wording(
        Text(
            "Para estos días usted tiene registrado «{name}», que se llama de otro modo; no se tomó su tipo ni su Liga. ¿Es este mismo torneo?",
            "For these days you have “{name}” registered, under another name; its type and Liga were not taken. Is it this same tournament?",
        ),
        Text(
            "Si lo es, responda «torneo registrado: {event}». Si no, aquel sigue esperando su reporte.",
            "If it is, reply “registered event: {event}”. If not, that one still awaits its report.",
        ),
    ),
    Code.CORRECTION_LISTED: Wording(
        Text(
            "Esta versión cambia el Elo de un torneo que ya salió en un listado definitivo.",
            "This version changes the ratings of a tournament that is already on a final list.",
        ),
        OFFICER_APPROVES,
    ),
    Code.CORRECTION_LATE: Wording(
        Text(
            "La corrección cambia el Elo y se envió después del {cutoff:date}, último día para reportar el torneo.",
            "The correction changes ratings and was sent after {cutoff:date}, the last day to report the tournament.",
        ),
        OFFICER_APPROVES,
    ),
    Code.CORRECTION_SENDER: Wording(
        Text(
            "La corrección cambia el Elo y la envió {address}, que no figura en el registro de árbitros.",
            "The correction changes ratings and was sent by {address}, who is not in the register of arbiters.",
        ),
        OFFICER_APPROVES,
    ),
    Code.CORRECTION_REFUSED: Wording(
        Text(
            "Un directivo ya había negado esta misma corrección.",
            "An officer had already refused this same correction.",
        ),
        OFFICER_APPROVES,
    ),
    Code.CORRECTION_UNLIKE: Wording(
        Text(
            "El cuadro corregido parece el de otro torneo, y reemplazaría todas las partidas.",
            "The corrected crosstable looks like another tournament's, and would replace every game.",
        ),
        OFFICER_APPROVES,
    ),
    Code.RETIRED: Wording(
        Text(
            "Una versión anterior del programa anotó el reparo «{code}».",
            "An earlier release of the program noted the finding “{code}”.",
        ),
        Text("Un directivo puede explicarlo.", "An officer can explain it."),
    ),
}

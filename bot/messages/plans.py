"""What is said of a tournament's plan and of its deadlines."""

from bot.messages.text import Text
from core.fecodaz.plan import Flaw

SOUND = Text("El plan cumple la resolución", "The plan meets the resolution")
SO_FAR = Text("Lo que indicó cumple la resolución", "What you gave meets the resolution")
TO_MEND = Text("Corrija esto antes de jugar", "Mend this before play begins")
UNCHECKED = Text(
    "Sin revisar, porque faltan: {fields:list}. Envíe /torneo {id} con esas líneas.",
    "Not checked, for lack of: {fields:list}. Send /torneo {id} with those lines.",
)
CHECKED_WITH = {"time_control": Text("«ritmo»", "“time control”"), "rounds": Text("«rondas»", "“rounds”")}

FLAWS = {
    Flaw.MINUTES: Text(
        "El ritmo da {minutes:minuto|minutos} por jugador para 60 jugadas. Súbalo al menos a {required}, o el torneo será rechazado (art. 3.1).",
        "The time control gives each player {minutes:minute|minutes} for 60 moves. Raise it to {required} or more, or the tournament will be rejected (art. 3.1).",
    ),
    Flaw.ONLY_SUB_20: Text(
        "Con {minutes} minutos solo sirve si todos son Sub 20. Si juegan mayores, suba el ritmo a {required}, como 60+15 (art. 3.1).",
        "{minutes} minutes will do only if everyone is Sub 20. If adults play, raise it to {required}, as with 60+15 (art. 3.1).",
    ),
    Flaw.NO_INCREMENT: Text(
        "Sin incremento el torneo será rechazado: úselo al menos en la primera mitad de las mesas (art. 3.1).",
        "With no increment the tournament will be rejected: use one on the top half of the boards at least (art. 3.1).",
    ),
    Flaw.INCREMENT_UNSTATED: Text(
        "El ritmo no menciona el incremento, obligatorio al menos en la primera mitad de las mesas. Indíquelo, como en 60+15 (art. 3.1).",
        "The time control mentions no increment, which the top half of the boards must have. Give it, as in 60+15 (art. 3.1).",
    ),
    Flaw.ROUNDS: Text(
        "Con {rounds:ronda|rondas} el torneo será rechazado: programe al menos {required} (art. 3.3).",
        "With {rounds:round|rounds} the tournament will be rejected: plan at least {required} (art. 3.3).",
    ),
    Flaw.ROUNDS_A_DAY: Text(
        "Habría {rounds} rondas en un día y el máximo es {allowed}. Repártalas en más días, o el torneo será rechazado (art. 3.2).",
        "There would be {rounds} rounds in one day, and the most is {allowed}. Spread them over more days, or the tournament will be rejected (art. 3.2).",
    ),
    Flaw.ROW_MINUTES: Text(
        "Para ser {type} necesita {required} minutos, como 90+30, y el ritmo da {minutes} (art. 1 B).",
        "To be an {type} it needs {required} minutes, as with 90+30, and the time control gives {minutes} (art. 1 B).",
    ),
    Flaw.ROW_ROUNDS: Text(
        "Para ser {type} necesita {required} rondas, y tiene {rounds} (art. 1 B).",
        "To be an {type} it needs {required} rounds, and has {rounds} (art. 1 B).",
    ),
    Flaw.ROW_ROUNDS_A_DAY: Text(
        "Para ser {type} puede jugar hasta {allowed} rondas por día, y habría {rounds} (art. 1 B).",
        "An {type} may play up to {allowed} rounds a day, and there would be {rounds} (art. 1 B).",
    ),
    Flaw.ROW_INCREMENT: Text(
        "Para ser {type} necesita {required} segundos de incremento desde la primera jugada (art. 1 B).",
        "To be an {type} it needs an increment of {required} seconds from move one (art. 1 B).",
    ),
    Flaw.ROW_INCREMENT_ADVISED: Text(
        "Para un {type} se recomiendan {required} segundos de incremento desde la primera jugada (art. 1 B).",
        "For an {type}, an increment of {required} seconds from move one is advised (art. 1 B).",
    ),
    Flaw.ARBITER_UNREGISTERED: Text(
        "{address} no está en el registro de árbitros. Revise el correo, o pida a un directivo que lo registre con su título (art. 3.4).",
        "{address} is not in the register of arbiters. Check the address, or ask an officer to add it with its title (art. 3.4).",
    ),
    Flaw.ARBITER_UNTITLED: Text(
        "{name} no tiene título de árbitro en el registro. Pida a un directivo que lo registre, o nombre a otro árbitro principal (art. 3.4).",
        "{name} has no arbiter's title in the register. Ask an officer to record it, or name another chief arbiter (art. 3.4).",
    ),
    Flaw.LIGA_BARRED: Text(
        "{liga} no puede organizar torneos nacionales ni del Gran Prix hasta el {until:date}, por un semestre sin torneos. Consulte a la federación antes de convocarlo (art. 2).",
        "{liga} is barred from national and Grand Prix events until {until:date}, for a semester with no tournament. Ask the federation before announcing it (art. 2).",
    ),
}
FIELD_NEEDED = {
    "irt": Text(
        "Un IRT se preinscribe en la FIDE, y un tercio de sus jugadores debe tener Elo FIDE.",
        "An IRT is registered with FIDE beforehand, and a third of its players must be FIDE-rated.",
    ),
    "taei": Text(
        "Un TAEI se juega todos contra todos, y el {rated:.0%} de sus jugadores debe tener Elo FIDE.",
        "A TAEI is a round robin, and {rated:.0%} of its players must be FIDE-rated.",
    ),
    "itt": Text(
        "Un ITT necesita {countries} países, el {rated:.0%} de jugadores con Elo FIDE y el {titled:.0%} con título.",
        "An ITT needs {countries} countries, {rated:.0%} of its players FIDE-rated and {titled:.0%} titled.",
    ),
}

DEADLINES = Text("Plazos", "Deadlines")
FINE = Text("de {fine:money}", "of {fine:money}")
FINE_UNKNOWN = Text("de un cuarto de salario mínimo", "of a quarter of the minimum wage")
LIMITS = {
    "first_pairing": Text(
        "Pareo inicial y nómina: publíquelos y envíelos a más tardar el {when:time} (art. 3.11).",
        "First pairing and list of players: post them and send them by {when:time} (art. 3.11).",
    ),
    "due": Text(
        "Cuadro, PGN y recibo: hasta el {when:day}. Después hay multa {fine} (arts. 3.12 y 3.13).",
        "Crosstable, PGN and receipt: by {when:day}. Later there is a fine {fine} (arts. 3.12 and 3.13).",
    ),
    "fide": Text(
        "Reporte a la FIDE: hasta el {when:day} (art. 1).", "Report to FIDE: by {when:day} (art. 1)."
    ),
    "cutoff": Text(
        "Pasado el {when:day}, el torneo ya no se procesa (art. 3.13).",
        "After {when:day}, the tournament is no longer processed (art. 3.13).",
    ),
}
APPOINTMENTS = {
    "first_pairing": Text("Enviar el pareo inicial: {name}", "Send the first pairing: {name}"),
    "due": Text("Último día para reportar sin multa: {name}", "Last day to report with no fine: {name}"),
    "fide": Text("Último día para reportar a la FIDE: {name}", "Last day to report to FIDE: {name}"),
    "cutoff": Text("Último día para reportar, con multa: {name}", "Last day to report, with a fine: {name}"),
}
FORFEIT = Text(
    "Pierde por W.O. quien no llegue en {minutes} minutos (art. 3.8).",
    "A player who has not come in {minutes} minutes loses by forfeit (art. 3.8).",
)
FORFEIT_RULE = Text(
    "Pierde por W.O. quien no llegue en 60 minutos. Si hay incremento y el primer control dura menos de una hora, pierde al vencerse ese control (art. 3.8).",
    "A player who has not come in 60 minutes loses by forfeit. With an increment and a first period of under an hour, the game is lost when that period runs out (art. 3.8).",
)

DEADLINE_SUMMARY = Text("hasta cuándo se puede reportar un torneo", "by when a tournament must be reported")
DEADLINE_USAGE = Text("último día", "last day")
DEADLINE_HOW = Text(
    "Escriba el último día del torneo, como día/mes/año: /plazo {example}",
    "Give the tournament's last day, as day/month/year: /plazo {example}",
)

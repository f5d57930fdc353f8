"""What a call for entries must carry: numerals 1 to 11 of article 3, restated."""

from bot.messages.reply import Paragraph, Reply
from bot.messages.text import Text, Voice

SUBJECT = Text("Texto para la convocatoria de «{name}»", "Text for the call for entries of “{name}”")
OPENING = Text(
    "«{name}» se reportará al Elo nacional. Se rige por el artículo tercero de la Resolución 099 de 2006 de FECODAZ, cuyos once primeros numerales se resumen así:",
    "“{name}” will be reported for the national rating. It follows article three of FECODAZ's Resolution 099 of 2006, whose first eleven numerals are, in short:",
)
FEE = Text(", hoy {fee:money}", ", now {fee:money}")
NUMERALS = (
    Text(
        "Ritmo. Para 60 jugadas, con el incremento, cada jugador tendrá al menos 75 minutos, o 60 en torneos Sub 20 y menores. Al menos la mitad de las partidas, las de las primeras mesas, tendrá incremento.",
        "Time control. For 60 moves, increment included, each player has at least 75 minutes, or 60 in Sub 20 and younger events. At least half of the games, those on the top boards, have an increment.",
    ),
    Text(
        "Rondas por día. No habrá más de tres, o de cuatro si las partidas son de una hora.",
        "Rounds a day. There are no more than three, or four if the games are of one hour.",
    ),
    Text("Rondas. Se jugarán al menos cinco.", "Rounds. At least five are played."),
    Text(
        "Arbitraje. El árbitro principal tendrá título internacional o registrado en FECODAZ.",
        "Arbiter. The chief arbiter holds an international title or one registered with FECODAZ.",
    ),
    Text(
        "Apelaciones. Habrá un comité de apelaciones, según las normas de FECODAZ.",
        "Appeals. There is an appeals committee, under FECODAZ's rules.",
    ),
    Text(
        "Orden inicial. Lo da el Elo nacional del listado trimestral vigente y luego el primer apellido. Si el torneo vale para el Elo internacional, este va primero.",
        "Starting order. It goes by national rating on the quarterly list in force, then by first surname. If the event is internationally rated, that rating comes first.",
    ),
    Text(
        "Costo. Por cada jugador del cuadro se paga la suma que fije FECODAZ{fee}. El recibo se adjunta al reporte.",
        "Fee. The sum that FECODAZ sets is paid for each player in the crosstable{fee}. The receipt goes with the report.",
    ),
    Text(
        "W.O. {forfeit} Quien pierda así sale del torneo, salvo que avise al árbitro que desea seguir. Con el segundo W.O. queda retirado.",
        "Forfeits. {forfeit} Whoever loses so leaves the tournament, unless they tell the arbiter that they wish to go on. A second forfeit withdraws them.",
    ),
    Text(
        "Partidas. El ganador, o quien llevó las blancas si hubo tablas, debe digitar la partida; no hacerlo es falta grave y el árbitro puede retirarlo. La sede tendrá para ello un computador, programas y un auxiliar. Cada PGN lleva torneo, ronda, fecha, jugadores, resultado y jugadas en notación algebraica. En las 24 horas siguientes a cada ronda se publica al menos la mitad de sus partidas, las de las primeras mesas, y jugadores y entrenadores pueden pedir copia si traen dónde guardarla. Los boletines se envían a FECODAZ y a una página colombiana de ajedrez en los tres días hábiles siguientes al torneo.",
        "Games. The winner, or White after a draw, must key in the game; not doing so is a serious fault, and the arbiter may withdraw the player. The venue provides a computer, programs and an assistant. Each PGN has event, round, date, players, result and moves in algebraic notation. Within 24 hours of each round at least half of its games, those of the top boards, are published, and players and coaches may have a copy if they bring something to store it on. The bulletins go to FECODAZ and to a Colombian chess site within three business days of the end.",
    ),
    Text(
        "Inscripción. Solo se parea a quien haya pagado la inscripción y el fondo especial de FECODAZ. Los jugadores nuevos entregan copia de un documento de identidad con día, mes y año de nacimiento. Como máximo el 5 % de los inscritos puede quedar sin jugar, por lo que se verificará la asistencia antes de empezar. También antes se publican el ID y el Elo de cada jugador, y la fecha de nacimiento de los nuevos.",
        "Entries. Only those who have paid the entry fee and FECODAZ's special fund are paired. New players hand in a copy of an identity document with day, month and year of birth. At most 5% of those entered may play no game, so attendance is checked before the start. Each player's ID and rating, and the new players' birth dates, are also posted beforehand.",
    ),
    Text(
        "Publicaciones. En torneos nacionales y del Gran Prix, la nómina y el pareo inicial se publican y se envían a FECODAZ a más tardar a las 8 p. m. de la víspera. En los locales, las inscripciones cierran al menos dos horas antes y el pareo se publica al menos una hora antes. Quien se inscriba tarde entra con bye de medio punto. Antes de la segunda ronda se publica el cuadro definitivo, con ID, nombre, Elo y las fechas de nacimiento que falten en el Elo nacional; sin él, cualquier miembro del comité de apelaciones puede suspenderla. Cada pareo se publica en los 15 minutos siguientes a la ronda anterior, y pueden presenciarlo el comité y el delegado de FECODAZ.",
        "Postings. In national and Grand Prix events, the list of players and the first pairing are posted and sent to FECODAZ by 8 p.m. on the eve. In local ones, entries close at least two hours before, and the pairing is posted at least one hour before. A late entrant starts with a half-point bye. Before round two the final table is posted, with ID, name, rating and the birth dates that the national list lacks; without it, any member of the appeals committee may hold up that round. Each pairing is posted within 15 minutes of the previous round, and the committee and FECODAZ's delegate may watch it being made.",
    ),
)


def call_for_entries(say: Voice, name: str, forfeit: str, fee: int | None) -> Reply:
    facts = {"forfeit": forfeit, "fee": say(FEE, fee=fee) if fee else ""}
    numerals = [Paragraph(f"{number}. {say(text, **facts)}") for number, text in enumerate(NUMERALS, start=1)]
    return Reply(say(SUBJECT, name=name), [Paragraph(say(OPENING, name=name)), *numerals])

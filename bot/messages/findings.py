"""Each finding: what was found, and its remedy. Both take the finding's facts."""

from dataclasses import dataclass

from bot.messages.text import Text
from core.fecodaz.findings import Code


@dataclass(frozen=True)
class Wording:
    problem: Text
    remedy: Text


NOTHING_TO_DO = Text("No tiene que hacer nada.", "You need do nothing.")
FOR_NEXT_TIME = Text(
    "No afecta este reporte; téngalo en cuenta en el próximo torneo.",
    "It does not affect this report; keep it in mind for the next tournament.",
)
OFFICER_LOOKS = Text("Lo revisará un directivo.", "An officer will look at it.")
RESEND_CROSSTABLE = Text(
    "Corríjalo en su programa y envíe el cuadro de nuevo.",
    "Mend it in your program and send the crosstable again.",
)
IF_WRONG_RESEND = Text(
    "Si el cuadro tiene un error, corríjalo y envíelo de nuevo.",
    "If the crosstable is wrong, mend it and send it again.",
)
RESEND_GAME = Text(
    "Esa partida no cuenta; si la ronda queda corta, corríjala y envíe el PGN de nuevo.",
    "That game does not count; if the round falls short, mend it and send the PGN again.",
)
SETTLE_IDENTITY = Text(
    "Un directivo elegirá al jugador. Puede adelantarse enviando el cuadro con el nombre, el ID y el nacimiento corregidos.",
    "An officer will pick the player. You can get ahead by sending the crosstable with the name, ID and birth date mended.",
)
DECLARE_TIME_CONTROL = Text(
    "Responda con el ritmo de juego, por ejemplo «ritmo: 90+30».",
    "Reply with the time control, for example “ritmo: 90+30”.",
)
CAUSE = Text("{cause}", "{cause}")
GAME = Text("Ronda {round}, {white} – {black}", "Round {round}, {white} – {black}")
ROW = Text("Fila {row}, {name}", "Row {row}, {name}")


def _about(subject: Text, es: str, en: str) -> Text:
    return Text(f"{subject.es}: {es}", f"{subject.en}: {en}")


WORDING: dict[Code, Wording] = {
    Code.CROSSTABLE_MISSING: Wording(
        Text(
            "Falta el cuadro del torneo, y sin él no queda reservada la fecha de envío.",
            "The crosstable is missing, and without it no send date is reserved.",
        ),
        Text("Envíe el cuadro en formato FIDE (TRF).", "Send the crosstable in FIDE's format (TRF)."),
    ),
    Code.CROSSTABLE_NOT_TRF: Wording(
        Text(
            "«{file}» reserva la fecha de envío, pero no se puede leer como cuadro en formato FIDE (TRF).",
            "“{file}” reserves the send date, but cannot be read as a crosstable in FIDE's format (TRF).",
        ),
        CAUSE,
    ),
    Code.CROSSTABLE_DEFECT: Wording(
        Text("El cuadro «{file}» tiene un error.", "The crosstable “{file}” has a fault."), CAUSE
    ),
    Code.CROSSTABLE_REMARK: Wording(
        Text("Un dato del cuadro «{file}» no se usó.", "An item of the crosstable “{file}” was not used."),
        CAUSE,
    ),
    Code.CROSSTABLE_TOTAL: Wording(
        Text(
            "Un total de «{file}» no coincide con sus partidas.",
            "A total in “{file}” does not match its games.",
        ),
        CAUSE,
    ),
    Code.CROSSTABLE_UNFINISHED: Wording(
        Text(
            "El cuadro trae {played:ronda|rondas} de las {planned} previstas.",
            "The crosstable has {played:round|rounds} of the {planned} planned.",
        ),
        Text(
            "Envíe el cuadro final. Si el torneo terminó antes, ajuste el número de rondas en su programa y expórtelo de nuevo.",
            "Send the final crosstable. If the tournament ended early, set the number of rounds in your program and export it again.",
        ),
    ),
    Code.FILE_UNUSED: Wording(Text("Un archivo no se pudo usar.", "A file could not be used."), CAUSE),
    Code.FILE_LINKED: Wording(
        Text(
            "El mensaje trae un enlace a un archivo en la nube ({link}), y los enlaces no se abren.",
            "The message has a link to a file in the cloud ({link}), and links are not opened.",
        ),
        Text(
            "Si es parte del reporte, descárguelo y envíelo como adjunto.",
            "If it is part of the report, download it and send it as an attachment.",
        ),
    ),
    Code.SEVERAL_TOURNAMENTS: Wording(
        Text(
            "El mensaje trae más de un torneo, y cada uno se reporta por separado.",
            "The message holds more than one tournament, and each is reported on its own.",
        ),
        Text(
            "Envíe cada cuadro en un mensaje aparte; todos conservan la fecha de este envío.",
            "Send each crosstable in a message of its own; they all keep this message's date.",
        ),
    ),
    Code.DECLARATION_UNREAD: Wording(
        Text("No se entendió «{typed}».", "“{typed}” was not understood."),
        Text(
            "Si quería declarar algo, escríbalo como «tipo: IRT», «ritmo: 90+30» o «nacimiento: 17 = 05/03/2014».",
            "If you meant to declare something, write it as “tipo: IRT”, “ritmo: 90+30” or “nacimiento: 17 = 05/03/2014”.",
        ),
    ),
    Code.SENDER_UNREGISTERED: Wording(
        Text(
            "{address} no figura en el registro de árbitros.", "{address} is not in the register of arbiters."
        ),
        Text(
            "Lo revisará un directivo, que puede registrar esa dirección.",
            "An officer will look at it, and can register that address.",
        ),
    ),
    Code.SENDER_UNVERIFIED: Wording(
        Text(
            "No se pudo comprobar que el correo venga de {address}.",
            "It could not be proven that the mail comes from {address}.",
        ),
        OFFICER_LOOKS,
    ),
    Code.SENDER_NOT_CHIEF: Wording(
        Text(
            "Reporta {sender}, pero el árbitro principal según el cuadro es {chief}.",
            "{sender} reports, but the crosstable's chief arbiter is {chief}.",
        ),
        Text(
            "Lo revisará un directivo. Si el nombre del cuadro está mal, envíelo corregido.",
            "An officer will look at it. If the crosstable has the wrong name, send it mended.",
        ),
    ),
    Code.SENDER_UNCHECKED: Wording(
        Text("No se revisó quién envía el reporte.", "Who sends the report was not checked."),
        Text(
            "Debe enviarlo el árbitro principal, con título registrado, desde su dirección registrada.",
            "The chief arbiter, with a registered title, must send it from a registered address.",
        ),
    ),
    Code.CHIEF_UNNAMED: Wording(
        Text(
            "El cuadro no dice quién fue el árbitro principal.",
            "The crosstable does not name the chief arbiter.",
        ),
        Text(
            "Responda «árbitro: » seguido del nombre, o espere a que lo revise un directivo.",
            "Reply “árbitro: ” followed by the name, or wait for an officer to look at it.",
        ),
    ),
    Code.ARBITER_UNTITLED: Wording(
        Text(
            "{chief} no tiene título de árbitro en el registro de la federación.",
            "{chief} has no arbiter's title in the federation's register.",
        ),
        Text(
            "Lo revisará un directivo, que puede registrar el título.",
            "An officer will look at it, and can register the title.",
        ),
    ),
    Code.TIME_CONTROL_MISSING: Wording(
        Text(
            "Ni el cuadro ni el PGN dicen el ritmo de juego.",
            "Neither the crosstable nor the PGN states the time control.",
        ),
        DECLARE_TIME_CONTROL,
    ),
    Code.TIME_CONTROL_UNREAD: Wording(
        Text(
            "No se entiende el ritmo de juego del cuadro: «{typed}».",
            "The crosstable's time control is not understood: “{typed}”.",
        ),
        DECLARE_TIME_CONTROL,
    ),
    Code.MINUTES_TOO_FEW: Wording(
        Text(
            "El ritmo da {minutes:minuto|minutos} por jugador para 60 jugadas, y el mínimo es {required}.",
            "The time control gives each player {minutes:minute|minutes} for 60 moves, and the minimum is {required}.",
        ),
        IF_WRONG_RESEND,
    ),
    Code.MINUTES_FROM_PGN: Wording(
        Text(
            "El cuadro no dice el ritmo, y el del PGN da {minutes:minuto|minutos} por jugador cuando el mínimo es {required}.",
            "The crosstable states no time control, and the PGN's gives each player {minutes:minute|minutes} when the minimum is {required}.",
        ),
        DECLARE_TIME_CONTROL,
    ),
    Code.MINUTES_NEED_TYPE: Wording(
        Text(
            "Con {minutes} minutos por jugador solo vale un torneo Sub 20 (uno de mayores exige 75), y {player} figura como mayor de Sub 20.",
            "At {minutes} minutes a player only a Sub 20 event qualifies (a senior one needs 75), and {player} is on record as over Sub 20.",
        ),
        Text("Responda «tipo: sub 20» o «tipo: mayores».", "Reply “tipo: sub 20” or “tipo: mayores”."),
    ),
    Code.INCREMENT_UNSTATED: Wording(
        Text(
            "El ritmo no muestra incremento, que se exige al menos en la mitad de las mesas. Sin él son {minutes} minutos, y el mínimo es {required}.",
            "The time control shows no increment, which at least half the boards must have. Without it there are {minutes} minutes, and the minimum is {required}.",
        ),
        Text(
            "Responda con los segundos por jugada de las primeras mesas, por ejemplo «incremento: 30», o con «incremento: no».",
            "Reply with the seconds a move on the top boards, for example “incremento: 30”, or with “incremento: no”.",
        ),
    ),
    Code.INCREMENT_NONE: Wording(
        Text(
            "Se jugó sin incremento, que se exige al menos en la mitad de las mesas.",
            "It was played with no increment, which at least half the boards must have.",
        ),
        Text(
            "Si sí lo hubo, responda con los segundos por jugada, por ejemplo «incremento: 30».",
            "If there was one, reply with the seconds a move, for example “incremento: 30”.",
        ),
    ),
    Code.TYPE_CONTRADICTED: Wording(
        Text(
            "Se declaró Sub 20, pero hay jugadores que figuran como mayores, por ejemplo {players:list}.",
            "It was declared Sub 20, but some players are on record as older, for example {players:list}.",
        ),
        Text(
            "Revise sus fechas de nacimiento, o responda «tipo: mayores».",
            "Check their birth dates, or reply “tipo: mayores”.",
        ),
    ),
    Code.ROUNDS_A_DAY: Wording(
        Text(
            "Se jugaron {rounds} rondas en un día, y con este ritmo el máximo es {allowed}.",
            "{rounds} rounds were played in one day, and at this time control the most is {allowed}.",
        ),
        Text(
            "Si las fechas de las rondas están mal, corríjalas y envíe el cuadro de nuevo.",
            "If the round dates are wrong, mend them and send the crosstable again.",
        ),
    ),
    Code.ROUNDS_OVER_DAYS: Wording(
        Text(
            "{rounds} rondas no caben en {days:día|días}: con este ritmo el máximo es {allowed} por día.",
            "{rounds} rounds do not fit in {days:day|days}: at this time control the most is {allowed} a day.",
        ),
        Text(
            "Si las fechas del torneo están mal, corríjalas y envíe el cuadro de nuevo.",
            "If the tournament's dates are wrong, mend them and send the crosstable again.",
        ),
    ),
    Code.ROUNDS_A_DAY_GUESSED: Wording(
        Text(
            "Parece que se jugaron {rounds} rondas en un día, y el máximo sería {allowed}.",
            "It seems that {rounds} rounds were played in one day, and the most would be {allowed}.",
        ),
        Text(
            "Envíe el cuadro con el ritmo y las fechas de las rondas, o responda con lo que se jugó, por ejemplo «rondas por día: {allowed}».",
            "Send the crosstable with its time control and round dates, or reply with what was played, for example “rondas por día: {allowed}”.",
        ),
    ),
    Code.ROUNDS_TOO_FEW: Wording(
        Text(
            "El torneo tiene {played:ronda|rondas}, y el mínimo es {required}.",
            "The tournament has {played:round|rounds}, and the minimum is {required}.",
        ),
        IF_WRONG_RESEND,
    ),
    Code.STARTING_ORDER: Wording(
        Text(
            "El orden inicial no sigue el listado vigente y el primer apellido: {second} debería ir antes que {first}.",
            "The starting order does not follow the list in force and the first surname: {second} should come before {first}.",
        ),
        FOR_NEXT_TIME,
    ),
    Code.PAIRED_AFTER_FORFEITS: Wording(
        Text(
            "{name} completó dos W.O. en la ronda {second} y aun así figura en el pareo de la ronda {round}.",
            "{name} lost a second game by forfeit in round {second} and was still paired in round {round}.",
        ),
        FOR_NEXT_TIME,
    ),
    Code.TOO_MANY_ABSENT: Wording(
        Text(
            "De {total} jugadores, el 5 % permite {allowed} sin ninguna partida jugada, y no jugaron: {players:list}.",
            "Of {total} players, 5% allows {allowed} with no game played, and these played none: {players:list}.",
        ),
        IF_WRONG_RESEND,
    ),
    Code.FIRST_PAIRING_MISSING: Wording(
        Text(
            "Es un torneo nacional o del Gran Prix, y no recibimos su pareo inicial, que vencía el {due:time}.",
            "It is a national or Grand Prix event, and we did not receive its first pairing, due on {due:time}.",
        ),
        FOR_NEXT_TIME,
    ),
    Code.FIRST_PAIRING_LATE: Wording(
        Text(
            "El pareo inicial se envió el {sent:time}, y vencía el {due:time}.",
            "The first pairing was sent on {sent:time}, and was due on {due:time}.",
        ),
        FOR_NEXT_TIME,
    ),
    Code.PGN_MISSING: Wording(
        Text("Falta el PGN.", "The PGN is missing."),
        Text(
            "Envíe un PGN con al menos la mitad de las partidas de cada ronda, las de las primeras mesas.",
            "Send a PGN with at least half of each round's games, those of the top boards.",
        ),
    ),
    Code.PGN_ROUND_SHORT: Wording(
        Text(
            "Ronda {round}: el PGN trae {counted:partida válida|partidas válidas}, y como se jugaron {played} el mínimo es {required}.",
            "Round {round}: the PGN has {counted:valid game|valid games} of {played} played, and the minimum is {required}.",
        ),
        Text(
            "Envíe las partidas que faltan o corrija las señaladas en las observaciones.",
            "Send the missing games, or mend those named in the notes.",
        ),
    ),
    Code.PGN_NOT_TOP_BOARDS: Wording(
        Text(
            "Las partidas del PGN no parecen ser las de las primeras mesas (rondas: {rounds:list}).",
            "The PGN's games do not seem to be those of the top boards (rounds: {rounds:list}).",
        ),
        FOR_NEXT_TIME,
    ),
    Code.PGN_DEFECT: Wording(
        Text("«{file}» trae algo que no es una partida.", "“{file}” holds something that is not a game."),
        CAUSE,
    ),
    Code.PGN_GAME_DEFECT: Wording(
        _about(GAME, "la partida de «{file}» no cuenta.", "the game in “{file}” does not count."), CAUSE
    ),
    Code.PGN_TAGS_MISSING: Wording(
        _about(
            GAME,
            "en «{file}», línea {line}, falta el dato de {tags:list}.",
            "“{file}”, line {line}, lacks {tags:list}.",
        ),
        RESEND_GAME,
    ),
    Code.PGN_NO_MOVES: Wording(
        _about(
            GAME, "no tiene jugadas («{file}», línea {line}).", "it has no moves (“{file}”, line {line})."
        ),
        RESEND_GAME,
    ),
    Code.PGN_NO_PAIRING: Wording(
        _about(
            GAME,
            "el cuadro no tiene esa partida, con esos colores, en esa ronda («{file}», línea {line}).",
            "the crosstable has no such game, with those colours, in that round (“{file}”, line {line}).",
        ),
        RESEND_GAME,
    ),
    Code.PGN_REPEATED: Wording(
        _about(
            GAME,
            "está repetida («{file}», línea {line}) y cuenta una sola vez.",
            "it is repeated (“{file}”, line {line}) and counts once.",
        ),
        NOTHING_TO_DO,
    ),
    Code.PGN_RESULT_DIFFERS: Wording(
        _about(
            GAME,
            "el resultado del PGN no es el del cuadro («{file}», línea {line}).",
            "the PGN's result is not the crosstable's (“{file}”, line {line}).",
        ),
        Text(
            "Vale el del cuadro y esa partida no cuenta para el PGN. Corrija el archivo que esté mal y envíelo.",
            "The crosstable governs, and that game does not count toward the PGN. Mend whichever file is wrong and send it.",
        ),
    ),
    Code.BIRTH_MISSING: Wording(
        _about(
            ROW,
            "no está en el registro y le falta el día, mes y año de nacimiento.",
            "is not in the register and lacks the day, month and year of birth.",
        ),
        Text(
            "Responda con la fecha, así: «nacimiento: {row} = día/mes/año».",
            "Reply with the date, like this: “nacimiento: {row} = day/month/year”.",
        ),
    ),
    Code.BIRTH_MISSING_ABROAD: Wording(
        _about(
            ROW,
            "es de otra federación y entra sin fecha completa de nacimiento.",
            "is from another federation and enters with no full birth date.",
        ),
        Text(
            "Si la tiene, responda «nacimiento: {row} = día/mes/año».",
            "If you have it, reply “nacimiento: {row} = day/month/year”.",
        ),
    ),
    Code.IDENTITY_NUMBER: Wording(
        _about(
            ROW,
            "el ID {number} es de otra persona: {candidates:list}.",
            "ID {number} is someone else's: {candidates:list}.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_BIRTH: Wording(
        _about(
            ROW,
            "su nacimiento no es el registrado para {candidates:list}.",
            "the birth date is not the one registered for {candidates:list}.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_TWIN: Wording(
        _about(
            ROW,
            "se parece mucho a {candidates:list}, pero podría ser otra persona.",
            "is very like {candidates:list}, but may be another person.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_SEVERAL: Wording(
        _about(
            ROW,
            "podría ser más de un jugador: {candidates:list}.",
            "could be more than one player: {candidates:list}.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_TWICE: Wording(
        _about(
            ROW,
            "parece ser la misma persona de otra fila del cuadro.",
            "seems to be the same person as another row of the crosstable.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_BY_NAME: Wording(
        _about(
            ROW,
            "se tomó por su nombre como {registered} (ID {id}).",
            "was taken by name to be {registered} (ID {id}).",
        ),
        Text(
            "Si es otra persona, envíe el cuadro con su ID o su fecha de nacimiento.",
            "If it is someone else, send the crosstable with their ID or birth date.",
        ),
    ),
    Code.REGISTER_UNCHECKED: Wording(
        Text(
            "No se revisó quién es cada jugador, porque el registro está vacío.",
            "Who each player is was not checked, since the register is empty.",
        ),
        Text("Cárguelo con «escalafon import players».", "Load it with “escalafon import players”."),
    ),
    Code.RECEIPT_MISSING: Wording(
        Text(
            "Falta el recibo de consignación de los derechos de Elo.",
            "The receipt for the rating fee is missing.",
        ),
        Text("Envíe el recibo en PDF o en foto.", "Send the receipt as a PDF or a photo."),
    ),
    Code.RECEIPT_SHORT: Wording(
        Text(
            "Los derechos de {players:jugador|jugadores} suman {fee:money}, y los recibos cubren {paid:money}.",
            "The fee for {players:player|players} is {fee:money}, and the receipts cover {paid:money}.",
        ),
        Text(
            "Envíe el recibo de la diferencia, o espere a que lo revise un directivo.",
            "Send a receipt for the difference, or wait for an officer to look at it.",
        ),
    ),
    Code.RECEIPT_REUSED: Wording(
        Text(
            "El recibo «{file}» ya se presentó en el radicado {case}.",
            "The receipt “{file}” was already presented in case {case}.",
        ),
        OFFICER_LOOKS,
    ),
    Code.RECEIPT_UNREAD: Wording(
        Text(
            "No se pudo leer el valor del recibo; los derechos suman {fee:money}.",
            "The receipt's amount could not be read; the fee is {fee:money}.",
        ),
        Text(
            "No detiene el reporte: la tesorería lo verificará.",
            "It does not hold up the report: the treasurer will verify it.",
        ),
    ),
    Code.DATES_MISSING: Wording(
        Text(
            "Los archivos no dicen cuándo se jugó el torneo.",
            "The files do not say when the tournament was played.",
        ),
        Text(
            "Responda con las dos fechas, así: «inicio: día/mes/año» y «fin: día/mes/año».",
            "Reply with both dates, like this: “inicio: day/month/year” and “fin: day/month/year”.",
        ),
    ),
    Code.DATES_UNSURE: Wording(
        Text(
            "El último día parece ser el {end:date}, pero el cuadro no lo dice con claridad y de eso depende el plazo.",
            "The last day seems to be {end:date}, but the crosstable does not say so plainly and the deadline depends on it.",
        ),
        Text(
            "Responda con el último día, así: «fin: día/mes/año».",
            "Reply with the last day, like this: “fin: day/month/year”.",
        ),
    ),
    Code.SENT_TOO_EARLY: Wording(
        Text(
            "El reporte se envió antes del último día del torneo, el {end:date}.",
            "The report was sent before the tournament's last day, {end:date}.",
        ),
        Text(
            "Envíe el cuadro cuando el torneo termine o, si esa fecha está mal, corríjala y envíelo de nuevo.",
            "Send the crosstable when the tournament ends or, if that date is wrong, mend it and send it again.",
        ),
    ),
    Code.ENDS_EARLIER: Wording(
        Text(
            "El cuadro termina el {end:date}, pero otros datos del torneo indican el {earlier:date}, y eso cambiaría el plazo.",
            "The crosstable ends on {end:date}, but other records of the tournament point to {earlier:date}, which would change the deadline.",
        ),
        OFFICER_LOOKS,
    ),
    Code.SENT_TIME_DISPUTED: Wording(
        Text(
            "El correo dice haberse enviado el {claimed:time}, pero llegó el {arrived:time}, y de eso depende el plazo.",
            "The mail says that it was sent on {claimed:time}, but it arrived on {arrived:time}, and the deadline depends on it.",
        ),
        Text(
            "Un directivo decidirá qué hora vale; no pague nada por ahora.",
            "An officer will decide which time holds; pay nothing for now.",
        ),
    ),
    Code.PAST_CUTOFF: Wording(
        Text(
            "El torneo terminó el {end:date} y solo podía reportarse hasta el {cutoff:date}, tres meses después.",
            "The tournament ended on {end:date} and could be reported only until {cutoff:date}, three months later.",
        ),
        Text(
            "Si la fecha del cuadro está mal, envíelo corregido; si ya lo había enviado antes, escriba a un directivo.",
            "If the crosstable's date is wrong, send it mended; if you had sent it earlier, write to an officer.",
        ),
    ),
    Code.STILL_INCOMPLETE: Wording(
        Text(
            "El reporte seguía incompleto el {cutoff:date}, al cumplirse los tres meses.",
            "The report was still incomplete on {cutoff:date}, when the three months ran out.",
        ),
        Text(
            "Un directivo decidirá si todavía se procesa.",
            "An officer will decide whether it is still processed.",
        ),
    ),
    Code.FINE_RECEIPT_MISSING: Wording(
        Text(
            "El reporte se envió fuera de plazo y tiene una multa de {fine:money}.",
            "The report was sent late and carries a fine of {fine:money}.",
        ),
        Text(
            "Consigne {fine:money} a nombre de FECODAZ y envíe el recibo. Si el recibo que ya envió la incluye, responda «multa: incluida».",
            "Deposit {fine:money} to FECODAZ and send the receipt. If the receipt that you sent includes it, reply “multa: incluida”.",
        ),
    ),
    Code.FINE_UNCONFIRMED: Wording(
        Text(
            "No se pudo leer en los recibos el pago de la multa de {fine:money}.",
            "The payment of the {fine:money} fine could not be read in the receipts.",
        ),
        Text(
            "Un directivo lo confirmará; no pague de nuevo.", "An officer will confirm it; do not pay again."
        ),
    ),
    Code.FINE_SHORT: Wording(
        Text(
            "La multa es de {fine:money}, y los recibos cubren {paid:money} de ella.",
            "The fine is {fine:money}, and the receipts cover {paid:money} of it.",
        ),
        Text(
            "Envíe el recibo de la diferencia, o espere a que lo revise un directivo.",
            "Send a receipt for the difference, or wait for an officer to look at it.",
        ),
    ),
    Code.FINE_WAGE_UNKNOWN: Wording(
        Text(
            "El reporte se envió fuera de plazo, y aún no está registrado el salario mínimo de {year}, que fija la multa.",
            "The report was sent late, and the minimum wage of {year}, which sets the fine, is not yet on record.",
        ),
        Text(
            "Le diremos el valor en cuanto un directivo lo registre.",
            "We will tell you the amount as soon as an officer enters it.",
        ),
    ),
    Code.FINE_PAID: Wording(
        Text("La multa de {fine:money} está pagada.", "The fine of {fine:money} is paid."), NOTHING_TO_DO
    ),
    Code.FINE_WAIVED: Wording(
        Text("Un directivo exoneró la multa.", "An officer waived the fine."), NOTHING_TO_DO
    ),
    Code.BEFORE_THE_LIST: Wording(
        Text(
            "El torneo terminó antes del listado del {as_of:date}, que quizá ya lo incluye.",
            "The tournament ended before the list of {as_of:date}, which may already include it.",
        ),
        OFFICER_LOOKS,
    ),
    Code.DUPLICATE: Wording(
        Text(
            "Este torneo ya fue reportado en el radicado {case}, y solo se computa una vez.",
            "This tournament was already reported as case {case}, and is rated only once.",
        ),
        Text(
            "Un directivo decidirá cuál de los dos reportes vale.",
            "An officer will decide which of the two reports stands.",
        ),
    ),
    Code.OFFICER_REJECTED: Wording(
        Text("Un directivo rechazó el reporte: «{reason}».", "An officer rejected the report: “{reason}”."),
        Text("Un cuadro corregido lo reabre.", "A mended crosstable reopens it."),
    ),
    Code.REOPENED: Wording(
        Text(
            "Llegó un cuadro corregido después de que un directivo cerró el caso («{reason}»).",
            "A mended crosstable came after an officer closed the case (“{reason}”).",
        ),
        OFFICER_LOOKS,
    ),
    Code.VOIDED: Wording(
        Text(
            "Un directivo anuló el caso, y sus partidas no se computan: «{reason}».",
            "An officer voided the case, and its games are not rated: “{reason}”.",
        ),
        Text("Si no está de acuerdo, escriba a un directivo.", "If you disagree, write to an officer."),
    ),
}

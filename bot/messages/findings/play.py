"""The time control, the rounds and the games."""

from bot.messages.findings.wording import (
    CAUSE,
    DECLARE_TIME_CONTROL,
    FOR_NEXT_TIME,
    GAME,
    IF_WRONG_RESEND,
    NOTHING_TO_DO,
    RESEND_GAME,
    Wording,
    about,
)
from bot.messages.text import Text
from core.fecodaz.findings import Code

WORDING: dict[Code, Wording] = {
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
    Code.TIME_CONTROL_CONTRADICTED: Wording(
        Text(
            "El ritmo declarado no es el del cuadro, y vale el del cuadro.",
            "The declared time control is not the crosstable's, and the crosstable's governs.",
        ),
        IF_WRONG_RESEND,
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
        about(GAME, "la partida de «{file}» no cuenta.", "the game in “{file}” does not count."), CAUSE
    ),
    Code.PGN_TAGS_MISSING: Wording(
        about(
            GAME,
            "en «{file}», línea {line}, falta el dato de {tags:list}.",
            "“{file}”, line {line}, lacks {tags:list}.",
        ),
        RESEND_GAME,
    ),
    Code.PGN_NO_MOVES: Wording(
        about(GAME, "no tiene jugadas («{file}», línea {line}).", "it has no moves (“{file}”, line {line})."),
        RESEND_GAME,
    ),
    Code.PGN_NO_PAIRING: Wording(
        about(
            GAME,
            "el cuadro no tiene esa partida, con esos colores, en esa ronda («{file}», línea {line}).",
            "the crosstable has no such game, with those colours, in that round (“{file}”, line {line}).",
        ),
        RESEND_GAME,
    ),
    Code.PGN_REPEATED: Wording(
        about(
            GAME,
            "está repetida («{file}», línea {line}) y cuenta una sola vez.",
            "it is repeated (“{file}”, line {line}) and counts once.",
        ),
        NOTHING_TO_DO,
    ),
    Code.PGN_RESULT_DIFFERS: Wording(
        about(
            GAME,
            "el resultado del PGN no es el del cuadro («{file}», línea {line}).",
            "the PGN's result is not the crosstable's (“{file}”, line {line}).",
        ),
        Text(
            "Vale el del cuadro y esa partida no cuenta para el PGN. Corrija el archivo que esté mal y envíelo.",
            "The crosstable governs, and that game does not count toward the PGN. Mend whichever file is wrong and send it.",
        ),
    ),
}

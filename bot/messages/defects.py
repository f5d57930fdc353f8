"""What is wrong in a crosstable or a PGN. Each text takes `line` and the defect's facts."""

from bot.messages.text import Text
from core.formats.defects import DefectCode

DEFECTS: dict[DefectCode, Text] = {
    DefectCode.TRF_NO_PLAYERS: Text(
        "Línea {line}: el archivo no trae ningún jugador (líneas 001); puede estar cortado. Expórtelo de nuevo en formato FIDE (TRF).",
        "Line {line}: the file has no players (001 lines); it may be cut off. Export it again in FIDE's format (TRF).",
    ),
    DefectCode.TRF_SEVERAL: Text(
        "Línea {line}: aquí empieza otro cuadro; el archivo trae {count}. Envíe cada torneo en su propio archivo.",
        "Line {line}: another crosstable begins here; the file holds {count}. Send each tournament in its own file.",
    ),
    DefectCode.TRF_CUT_OFF: Text(
        "Línea {line}: el archivo anuncia {declared:jugador|jugadores} (línea 062) y solo trae {found}; parece cortado. Expórtelo de nuevo y envíelo completo.",
        "Line {line}: the file announces {declared:player|players} (line 062) and has only {found}; it seems cut off. Export it again and send it whole.",
    ),
    DefectCode.TRF_PLAYER_COUNT: Text(
        "Línea {line}: el archivo anuncia {declared:jugador|jugadores} y trae {found}. Se leyeron todos; revise que no sobre ninguno.",
        "Line {line}: the file announces {declared:player|players} and has {found}. All were read; check that none is there by mistake.",
    ),
    DefectCode.TRF_ROW_CUT_OFF: Text(
        "Línea {line}: el archivo termina a mitad de la fila del jugador {player}. Expórtelo de nuevo y envíelo completo.",
        "Line {line}: the file ends in the middle of player {player}'s row. Export it again and send it whole.",
    ),
    DefectCode.TRF_ROW_MISALIGNED: Text(
        "Línea {line}: los datos del jugador {player} no están en las columnas del formato FIDE. Exporte el archivo de nuevo y adjúntelo sin editarlo.",
        "Line {line}: player {player}'s details are not in the columns of FIDE's format. Export the file again and attach it unedited.",
    ),
    DefectCode.TRF_TOO_MANY_ROUNDS: Text(
        "Línea {line}: la fila del jugador {player} pasa del límite de {limit} rondas. Exporte el archivo de nuevo y adjúntelo sin editarlo.",
        "Line {line}: player {player}'s row is past the limit of {limit} rounds. Export the file again and attach it unedited.",
    ),
    DefectCode.TRF_START_NUMBER: Text(
        "Línea {line}: en las columnas 5 a 8 debe ir el número inicial del jugador y dice «{found}». Corríjalo o exporte el archivo de nuevo.",
        "Line {line}: columns 5 to 8 must hold the player's start number and say “{found}”. Correct it or export the file again.",
    ),
    DefectCode.TRF_REPEATED_NUMBER: Text(
        "Línea {line}: el número inicial {player} ya aparece en la línea {other}. Borre la fila repetida o dé a cada jugador su propio número.",
        "Line {line}: start number {player} is already on line {other}. Delete the repeated row or give each player their own number.",
    ),
    DefectCode.TRF_NAME_MISSING: Text(
        "Línea {line}: el jugador {player} no tiene nombre. Escriba sus apellidos y su nombre y exporte de nuevo.",
        "Line {line}: player {player} has no name. Enter the surnames and given name and export again.",
    ),
    DefectCode.TRF_RATING: Text(
        "Línea {line}: el Elo del jugador {player}, «{found}», no es un número y no se tuvo en cuenta. Escríbalo en cifras o déjelo en blanco.",
        "Line {line}: player {player}'s rating, “{found}”, is not a number and was left out. Write it in figures or leave it blank.",
    ),
    DefectCode.TRF_BIRTH: Text(
        "Línea {line}: no se entiende la fecha de nacimiento del jugador {player}. Escríbala como año/mes/día, por ejemplo 2014/03/25.",
        "Line {line}: player {player}'s birth date cannot be read. Write it as year/month/day, such as 2014/03/25.",
    ),
    DefectCode.TRF_POINTS: Text(
        "Línea {line}: el jugador {player} figura con {found} puntos y sus resultados suman {expected}. Valen los resultados; revise que estén bien.",
        "Line {line}: player {player} is shown with {found} points and the results add up to {expected}. The results govern; check that they are right.",
    ),
    DefectCode.TRF_CELL: Text(
        "Línea {line}: no se entiende la ronda {round} del jugador {player}: «{found}». Debe llevar rival, color y resultado, como «12 w 1», en sus columnas. Corríjala o exporte de nuevo.",
        "Line {line}: round {round} of player {player} cannot be read: “{found}”. It needs opponent, colour and result, like “12 w 1”, in their columns. Correct it or export again.",
    ),
    DefectCode.TRF_BYE_WITH_OPPONENT: Text(
        "Línea {line}: en la ronda {round}, el jugador {player} tiene a la vez rival y código de descanso: «{found}». Ponga el resultado (1, =, 0, + o -) o, si descansó, el rival 0000.",
        "Line {line}: in round {round}, player {player} has both an opponent and a bye code: “{found}”. Enter the result (1, =, 0, + or -) or, for a bye, opponent 0000.",
    ),
    DefectCode.TRF_COLOUR_WITHOUT_OPPONENT: Text(
        "Línea {line}: en la ronda {round}, el jugador {player} tiene color pero no rival: «{found}». No cuenta como partida. Si jugó, ponga rival y resultado, como «12 w 1»; si no, «0000 - Z».",
        "Line {line}: in round {round}, player {player} has a colour but no opponent: “{found}”. It does not count as a game. If it was played, enter opponent and result, like “12 w 1”; if not, “0000 - Z”.",
    ),
    DefectCode.TRF_OPPONENT_UNKNOWN: Text(
        "Línea {line}: en la ronda {round}, el jugador {player} tiene por rival al {opponent}, que no es otro jugador del archivo. Corrija el número o agregue la fila que falta.",
        "Line {line}: in round {round}, player {player} meets number {opponent}, who is not another player in the file. Correct the number or add the missing row.",
    ),
    DefectCode.TRF_OPPONENT_MISMATCH: Text(
        "Línea {line}: en la ronda {round}, el jugador {player} tiene por rival al {opponent}, pero la fila del {opponent} dice {other}. Corrija el emparejamiento y exporte de nuevo.",
        "Line {line}: in round {round}, player {player} meets number {opponent}, but the row of {opponent} says {other}. Correct the pairing and export again.",
    ),
    DefectCode.TRF_COLOUR_MISMATCH: Text(
        "Línea {line}: en la ronda {round}, los jugadores {player} y {opponent} figuran con los colores «{found}» y «{other}». Uno debe llevar blancas (w) y el otro negras (b); corríjalo.",
        "Line {line}: in round {round}, players {player} and {opponent} have colours “{found}” and “{other}”. One must have White (w) and the other Black (b); correct it.",
    ),
    DefectCode.TRF_RESULT_MISMATCH: Text(
        "Línea {line}: en la ronda {round}, los resultados de los jugadores {player} («{found}») y {opponent} («{other}») no concuerdan. Corrija el resultado y exporte de nuevo.",
        "Line {line}: in round {round}, the results of players {player} (“{found}”) and {opponent} (“{other}”) do not agree. Correct the result and export again.",
    ),
    DefectCode.TRF_RESULT_MISSING: Text(
        "Línea {line}: en la ronda {round} falta el resultado entre los jugadores {player} y {opponent}. Regístrelo y exporte de nuevo.",
        "Line {line}: in round {round}, the result between players {player} and {opponent} is missing. Enter it and export again.",
    ),
    DefectCode.TRF_DATE: Text(
        "Línea {line}: no se entiende la fecha «{found}». Escríbala como año/mes/día, por ejemplo 2026/10/25.",
        "Line {line}: the date “{found}” cannot be read. Write it as year/month/day, such as 2026/10/25.",
    ),
    DefectCode.TRF_ENDS_BEFORE_START: Text(
        "Línea {line}: el torneo termina el {end:date}, antes de empezar el {start:date}. Corrija las fechas y exporte de nuevo.",
        "Line {line}: the tournament ends on {end:date}, before it starts on {start:date}. Correct the dates and export again.",
    ),
    DefectCode.TRF_ROUND_DATE: Text(
        "Línea {line}: no se entiende la fecha de la ronda {round}: «{found}». Escríbala como año/mes/día, por ejemplo 26/10/25.",
        "Line {line}: the date of round {round} cannot be read: “{found}”. Write it as year/month/day, such as 26/10/25.",
    ),
    DefectCode.TRF_ROUND_BEFORE_START: Text(
        "Línea {line}: la ronda {round} figura el {day:date}, antes del inicio del torneo, el {start:date}. Corrija una de las dos fechas.",
        "Line {line}: round {round} is dated {day:date}, before the tournament starts on {start:date}. Correct one of the two dates.",
    ),
    DefectCode.TRF_ROUND_AFTER_END: Text(
        "Línea {line}: la ronda {round} figura el {day:date}, después del final del torneo, el {end:date}. Corrija una de las dos fechas.",
        "Line {line}: round {round} is dated {day:date}, after the tournament ends on {end:date}. Correct one of the two dates.",
    ),
    DefectCode.PGN_NO_GAMES: Text(
        "Línea {line}: el archivo no trae ninguna partida. Exporte las partidas en formato PGN y envíelas de nuevo.",
        "Line {line}: the file has no games. Export the games as PGN and send them again.",
    ),
    DefectCode.PGN_STRAY_TEXT: Text(
        "Línea {line}: hay texto fuera de las partidas y no se leyó: «{found}». Si es parte de una partida, póngalo antes de su resultado; si no, bórrelo.",
        "Line {line}: there is text outside the games, which was not read: “{found}”. If it is part of a game, put it before the result; if not, delete it.",
    ),
    DefectCode.PGN_TAG: Text(
        'Línea {line}: la etiqueta «{found}» está sin cerrar. Escríbala como [White "Rojas, Ana"].',
        'Line {line}: the tag “{found}” is not closed. Write it like [White "Rojas, Ana"].',
    ),
    DefectCode.PGN_DATE: Text(
        "Línea {line}: no se entiende la fecha de la partida: «{found}». Escríbala como año.mes.día, por ejemplo 2026.10.25.",
        "Line {line}: the game's date cannot be read: “{found}”. Write it as year.month.day, such as 2026.10.25.",
    ),
    DefectCode.PGN_ROUND: Text(
        "Línea {line}: no se entiende la ronda de la partida: «{found}». Escriba su número, como 3, o ronda y mesa, como 3.1.",
        "Line {line}: the game's round cannot be read: “{found}”. Write its number, such as 3, or round and board, such as 3.1.",
    ),
    DefectCode.PGN_POSITION: Text(
        "Línea {line}: la posición inicial (FEN) no es válida: «{found}». Corríjala o borre esa etiqueta.",
        "Line {line}: the starting position (FEN) is not valid: “{found}”. Correct it or delete that tag.",
    ),
    DefectCode.PGN_ILLEGAL_MOVE: Text(
        "Línea {line}: la jugada {move} es ilegal. Compare esa jugada y las anteriores con la planilla y corríjala.",
        "Line {line}: the move {move} is illegal. Compare it and the moves before it with the scoresheet and correct it.",
    ),
    DefectCode.PGN_AMBIGUOUS_MOVE: Text(
        "Línea {line}: más de una pieza puede hacer la jugada {move}. Agregue la columna o la fila de salida, como en Cbd2.",
        "Line {line}: more than one piece can make the move {move}. Add the file or rank that it leaves, as in Nbd2.",
    ),
    DefectCode.PGN_NOT_A_MOVE: Text(
        "Línea {line}: «{move}» no se entiende como jugada. Use las letras R D T A C o K Q R B N, sin mezclarlas, y ponga los comentarios entre llaves.",
        "Line {line}: “{move}” cannot be read as a move. Use the letters K Q R B N or R D T A C, unmixed, and put comments in braces.",
    ),
    DefectCode.PGN_OPEN_COMMENT: Text(
        "Línea {line}: un comentario abre con «{{» y no cierra. Ciérrelo con «}}» o exporte la partida de nuevo.",
        "Line {line}: a comment opens with “{{” and never closes. Close it with “}}” or export the game again.",
    ),
    DefectCode.PGN_OPEN_VARIATION: Text(
        "Línea {line}: un paréntesis de una variante no tiene pareja. Complételo o exporte la partida sin variantes.",
        "Line {line}: a variation's bracket has no partner. Add it or export the game without variations.",
    ),
    DefectCode.PGN_TOO_DEEP: Text(
        "Línea {line}: hay más de {limit} variantes una dentro de otra. Exporte la partida sin variantes.",
        "Line {line}: more than {limit} variations lie one inside another. Export the game without variations.",
    ),
    DefectCode.PGN_CUT_OFF: Text(
        "Línea {line}: la partida termina sin resultado; parece cortada. Complete las jugadas y ponga al final 1-0, 0-1 o 1/2-1/2.",
        "Line {line}: the game ends with no result; it seems cut off. Complete the moves and end them with 1-0, 0-1 or 1/2-1/2.",
    ),
    DefectCode.PGN_RESULT_MISMATCH: Text(
        "Línea {line}: la etiqueta Result dice {tag} y las jugadas terminan en {found}. Deje el resultado correcto en ambos sitios.",
        "Line {line}: the Result tag says {tag} and the moves end in {found}. Put the right result in both places.",
    ),
}

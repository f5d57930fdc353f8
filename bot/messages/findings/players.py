"""Who played."""

from bot.messages.findings.wording import FOR_NEXT_TIME, IF_WRONG_RESEND, ROW, SETTLE_IDENTITY, Wording, about
from bot.messages.text import Text
from core.fecodaz.findings import Code

WORDING: dict[Code, Wording] = {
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
    Code.BIRTH_MISSING: Wording(
        about(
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
        about(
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
        about(
            ROW,
            "el ID {number} es de otra persona: {candidates:list}.",
            "ID {number} is someone else's: {candidates:list}.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_BIRTH: Wording(
        about(
            ROW,
            "su nacimiento no es el registrado para {candidates:list}.",
            "the birth date is not the one registered for {candidates:list}.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_TWIN: Wording(
        about(
            ROW,
            "se parece mucho a {candidates:list}, pero podría ser otra persona.",
            "is very like {candidates:list}, but may be another person.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_SEVERAL: Wording(
        about(
            ROW,
            "podría ser más de un jugador: {candidates:list}.",
            "could be more than one player: {candidates:list}.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_TWICE: Wording(
        about(
            ROW,
            "parece ser la misma persona de otra fila del cuadro.",
            "seems to be the same person as another row of the crosstable.",
        ),
        SETTLE_IDENTITY,
    ),
    Code.IDENTITY_BY_NAME: Wording(
        about(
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
}

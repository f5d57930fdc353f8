"""The files and their sender."""

from bot.messages.findings.wording import CAUSE, OFFICER_LOOKS, Wording
from bot.messages.text import Text
from core.fecodaz.findings import Code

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
}

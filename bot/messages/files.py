"""Why a file is of no use, and what to send instead. Each text takes the file's `name` and the desk's `address`."""

from bot.files import limits
from bot.files.document import Problem
from bot.messages.text import Text

FILE_MB = limits.MAX_FILE_BYTES // limits.MB
MAIL_MB = limits.MAX_MAIL_BYTES // limits.MB
CHAT_MB = limits.MAX_CHAT_FILE_BYTES // limits.MB
UNPACKED_MB = limits.MAX_UNPACKED_BYTES // limits.MB
MEGAPIXELS = limits.MAX_IMAGE_PIXELS // 1_000_000

FROM_SWISS_MANAGER = Text(
    "En Swiss-Manager, ingrese las fechas de las rondas y use la exportación FIDE del menú Extras: el archivo FIDE_Export_….TXT queda en la carpeta Listen.",
    "In Swiss-Manager, enter the round dates and use the FIDE export in the Extras menu: the file FIDE_Export_….TXT lands in the Listen folder.",
)
FROM_VEGA = Text("En Vega, use Rating Report y luego FIDE.", "In Vega, use Rating Report and then FIDE.")
EXPORT_TRF = Text(
    f"Envíe el TRF que exporta su programa de emparejamientos. {FROM_SWISS_MANAGER.es} {FROM_VEGA.es}",
    f"Send the TRF that your pairing program exports. {FROM_SWISS_MANAGER.en} {FROM_VEGA.en}",
)

PROBLEMS: dict[Problem, Text] = {
    Problem.empty: Text(
        "«{name}» está vacío. Guárdelo o expórtelo de nuevo, compruebe que abre y vuelva a enviarlo.",
        "“{name}” is empty. Save or export it again, check that it opens and send it again.",
    ),
    Problem.damaged: Text(
        "«{name}» llegó incompleto o dañado. Compruebe que abre en su equipo y vuelva a enviarlo; si es un archivo comprimido, envíe los archivos sueltos y sin contraseña.",
        "“{name}” arrived cut off or damaged. Check that it opens on your device and send it again; if it is an archive, send the files on their own, with no password.",
    ),
    Problem.password: Text(
        "«{name}» está protegido con contraseña. Envíe una copia sin contraseña; si es un comprobante, sirve una captura de pantalla.",
        "“{name}” is protected by a password. Send a copy without one; for a receipt, a screenshot will do.",
    ),
    Problem.too_large: Text(
        f"«{{name}}» pesa más de {FILE_MB} MB, el límite por archivo. Divídalo en partes, por ejemplo un PGN por ronda.",
        f"“{{name}}” is over {FILE_MB} MB, the limit for one file. Split it, for example into one PGN per round.",
    ),
    Problem.mail_too_large: Text(
        f"El correo «{{name}}» pesa más de {MAIL_MB} MB, que es el límite. Envíe los archivos en varios correos, primero el cuadro, o comprímalos en un ZIP.",
        f"The mail “{{name}}” is over the limit of {MAIL_MB} MB. Send the files in several mails, the crosstable first, or in a ZIP.",
    ),
    Problem.chat_too_large: Text(
        f"«{{name}}» pesa más de {CHAT_MB} MB, lo máximo que Telegram entrega a un bot. Comprímalo en un ZIP o envíelo por correo a {{address}}; lo que ya envió queda guardado.",
        f"“{{name}}” is over {CHAT_MB} MB, the most that Telegram hands to a bot. Put it in a ZIP or mail it to {{address}}; what you already sent is kept.",
    ),
    Problem.mail_unreadable: Text(
        "No se pudieron abrir los adjuntos del correo «{name}». Envíe los archivos en un correo nuevo, sin reenviar otro.",
        "The attachments of the mail “{name}” could not be opened. Send the files in a new mail, without forwarding another.",
    ),
    Problem.not_downloaded: Text(
        "Telegram no entregó «{name}». Envíelo de nuevo, aquí o por correo a {address}.",
        "Telegram did not hand over “{name}”. Send it again, here or by mail to {address}.",
    ),
    Problem.unpacks_too_large: Text(
        f"«{{name}}» ocupa más de {UNPACKED_MB} MB al descomprimirlo, que es el límite. Envíe solo el TRF, el PGN y el comprobante.",
        f"“{{name}}” unpacks to more than the limit of {UNPACKED_MB} MB. Send only the TRF, the PGN and the receipt.",
    ),
    Problem.too_many_files: Text(
        f"«{{name}}» contiene más de {limits.MAX_ARCHIVE_FILES} archivos, que es el límite. Reúna las partidas en un solo PGN, o en uno por ronda.",
        f"“{{name}}” holds more than the limit of {limits.MAX_ARCHIVE_FILES} files. Gather the games into one PGN, or one per round.",
    ),
    Problem.nested_too_deep: Text(
        f"«{{name}}» supera el límite de {limits.MAX_ARCHIVE_DEPTH} archivos comprimidos o correos, uno dentro de otro. Extraiga los archivos y envíelos sueltos.",
        f"“{{name}}” is past the limit of {limits.MAX_ARCHIVE_DEPTH} archives or mails, one inside another. Take the files out and send them on their own.",
    ),
    Problem.too_many_pixels: Text(
        f"La imagen «{{name}}» supera el límite de {MEGAPIXELS} megapíxeles. Envíe una captura de pantalla o una foto de menor resolución.",
        f"The picture “{{name}}” is over the limit of {MEGAPIXELS} megapixels. Send a screenshot or a smaller photo.",
    ),
    Problem.too_many_pages: Text(
        f"«{{name}}» supera el límite de {limits.MAX_PDF_PAGES} páginas. Si contiene el comprobante, envíe solo esa página.",
        f"“{{name}}” is over the limit of {limits.MAX_PDF_PAGES} pages. If it holds the receipt, send that page alone.",
    ),
    Problem.no_libarchive: Text(
        "«{name}» está comprimido como RAR, 7z o similar, y a este servidor le falta la biblioteca libarchive para abrirlo. Envíe un ZIP normal o los archivos sueltos.",
        "“{name}” is packed as RAR, 7z or the like, and this server lacks the libarchive library to open it. Send an ordinary ZIP or the files on their own.",
    ),
    Problem.timed_out: Text(
        f"La lectura de «{{name}}» superó el límite de {limits.MAX_SECONDS_PER_FILE} segundos. Expórtelo de nuevo, o divídalo en partes, y vuelva a enviarlo.",
        f"Reading “{{name}}” went past the limit of {limits.MAX_SECONDS_PER_FILE} seconds. Export it again, or split it, and send it again.",
    ),
    Problem.reader_died: Text(
        "La lectura de «{name}» falló de forma inesperada. Guárdelo o expórtelo de nuevo y vuelva a enviarlo; si se repite, avise a la federación.",
        "Reading “{name}” failed unexpectedly. Save or export it again and resend it; if this happens again, tell the federation.",
    ),
    Problem.swiss_manager: Text(
        f"«{{name}}» es el archivo propio de Swiss-Manager, que solo ese programa abre. Envíe el TRF. {FROM_SWISS_MANAGER.es}",
        f"“{{name}}” is Swiss-Manager's own file, which only that program opens. Send the TRF. {FROM_SWISS_MANAGER.en}",
    ),
    Problem.vega: Text(
        f"«{{name}}» es el archivo propio de Vega, que solo ese programa abre. Envíe el TRF. {FROM_VEGA.es}",
        f"“{{name}}” is Vega's own file, which only that program opens. Send the TRF. {FROM_VEGA.en}",
    ),
    Problem.spreadsheet: Text(
        f"«{{name}}» trae los resultados en una hoja de cálculo, que no sirve para calcular el Elo. {EXPORT_TRF.es}",
        f"“{{name}}” has the results in a spreadsheet, which cannot be rated. {EXPORT_TRF.en}",
    ),
    Problem.pdf_table: Text(
        f"«{{name}}» trae los resultados en un PDF, que no sirve para calcular el Elo. {EXPORT_TRF.es}",
        f"“{{name}}” has the results in a PDF, which cannot be rated. {EXPORT_TRF.en}",
    ),
    Problem.text_table: Text(
        f"«{{name}}» muestra una tabla de resultados, pero no es un archivo TRF. {EXPORT_TRF.es}",
        f"“{{name}}” shows a table of results, but it is not a TRF file. {EXPORT_TRF.en}",
    ),
    Problem.chessbase: Text(
        "«{name}» es parte de una base de ChessBase, que solo ese programa abre. En ChessBase, copie las partidas a una base nueva de tipo PGN y envíe ese archivo.",
        "“{name}” is part of a ChessBase database, which only that program opens. In ChessBase, copy the games to a new database of type PGN and send that file.",
    ),
    Problem.word_processor: Text(
        "«{name}» es un documento de un procesador de texto, y no se leyó. Si contiene el comprobante, envíelo como PDF o foto; los resultados van en TRF y las partidas en PGN.",
        "“{name}” is a word-processor document, and it was not read. If it holds the receipt, send that as a PDF or a photo; results go in a TRF and games in a PGN.",
    ),
    Problem.unrelated: Text(
        "«{name}» no parece un cuadro, un PGN ni un recibo de un pago hecho. Si debía ser uno de ellos, revise que sea el archivo correcto y envíelo de nuevo.",
        "“{name}” does not seem to be a crosstable, a PGN or a receipt for a payment made. If it was meant as one, check that it is the right file and send it again.",
    ),
    Problem.called_otherwise: Text(
        "La imagen «{name}» no se tomó como recibo, porque el mensaje dice que es otra cosa. Si es el recibo, envíela con la palabra «recibo»; el cuadro debe ir como archivo TRF.",
        "The picture “{name}” was not taken as a receipt, since the message calls it something else. If it is the receipt, send it with the word “receipt”; the crosstable must come as a TRF file.",
    ),
    Problem.unknown: Text(
        "No se reconoce el formato de «{name}». Envíe los resultados en TRF, las partidas en PGN y el comprobante como PDF o foto.",
        "The format of “{name}” is not recognised. Send the results as a TRF, the games as a PGN and the receipt as a PDF or a photo.",
    ),
}

"""What the words that came with a picture say it is."""

import re

from core.name_parts import fold

LONGEST_CAPTION = 1_024  # characters, as in Telegram; a longer text is about more than the picture

_RECEIPT = r"(?:recibo|recivo|comprobante|receipt)s?"
PAYMENT = re.compile(
    rf"\b(?:{_RECEIPT}|pag(?:o|os|ue|ad[oa]s?|amos|ar)|consign\w+|transf\w+|deposit\w*|giro|abono|soporte|multa"
    r"|homologacion|tarifa|plata|tirilla|colilla|desprendible|factura|[bv]au?cher|voucher|transaccion|banco\w*"
    r"|nequi|daviplata|davivienda|efecty|pse|pay\w*|paid|fees?|fine|bank)\b|\$"
)
DENIAL = re.compile(rf"\b(?:no es (?:el|un)|(?:is not|isn'?t) (?:the|a)) {_RECEIPT}")
STILL_TO_COME = re.compile(
    rf"\b(?:falta|debo|luego (?:le )?(?:mando|envio)) el {_RECEIPT}"
    rf"|\b{_RECEIPT}(?: \w+){{0,4}} (?:manana|luego|despues|mas tarde|tomorrow|later)\b"
)
PICTURE_OF = re.compile(
    r"\b(?:fotos?|fotografias?|imagen(?:es)?|pantallazos?|capturas?) (?:del? (?!pantalla|lo\b)|con |grupal)"
    r"|\b(?:photos?|pictures?|screenshots?) (?:of|from) "
)
POINTING = re.compile(r"\b(?:est[aeo]s? (?:es|son)|fotos?|imagen|pantallazo|captura|this is|photo|picture)\b")
NO_FILE_OF_A_REPORT = re.compile(
    r"\b(?:tablas?|posiciones|clasificacion|premiacion|podio|ganador\w*|campeon(?:a|es|as)?|trofeos?|medallas?"
    r"|(?:asi|como) (?:qued|termin)\w+"
    r"|planillas?|pareos?|emparejamientos?|afiche|convocatoria|logo|cedula|tarjeta de identidad|registro civil"
    r"|diploma|acta|inauguracion|clausura|sala de juego|salon|tablero|selfie"
    r"|standings|ranking|podium|winners?|prize\w*|score ?sheets?|pairings|poster|ceremony)\b"
)
CROSSTABLE = re.compile(r"\b(?:cuadros?|resultados?|cross ?table|results)\b")
LISTS_FILES = re.compile(
    r"\b(?:adjunt\w+|anex\w+|archivos?|pgn|trf|partidas|reporte|informe|attach\w+|files?|games|report)\b"
)
DECLARATION = re.compile(r"^(?!foto|imagen|nota|photo|picture|note)\w+ ?:.*\w")
EVENT_NAME = re.compile(r"\b(?:torneo|copa|abierto|festival|campeonato|memorial|tournament)\b[^,.;:]*")


def calls_it_something_else(caption: str, *, alone: bool = False, of_all_files: bool = False) -> bool:
    """Whether the words say that their picture is no receipt.

    `alone` says that no other file came with it, so that "adjunto el cuadro" can only mean the picture.
    Words `of_all_files`, as a mail's body is, count only where they speak of a picture.
    """
    if len(caption) > LONGEST_CAPTION:
        return False
    lines = [fold(line) for line in caption.splitlines()]
    if any(map(DENIAL.search, lines)):
        return True
    lines = [STILL_TO_COME.sub("", line) for line in lines]
    if any(map(PAYMENT.search, lines)):
        return False
    said = [line for line in lines if not DECLARATION.match(line) or CROSSTABLE.match(line)]
    if any(map(PICTURE_OF.search, said)):
        return True
    if of_all_files and not alone:
        return False
    text = " ".join(EVENT_NAME.sub("", line) for line in said)
    if NO_FILE_OF_A_REPORT.search(text) and not CROSSTABLE.search(text) and not re.search("pgn|trf", text):
        return True
    may_be_the_picture = alone or POINTING.search(text) or not LISTS_FILES.search(text)
    return bool(may_be_the_picture and (CROSSTABLE.search(text) or NO_FILE_OF_A_REPORT.search(text)))

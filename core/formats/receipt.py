"""The amount, day, number and payee of a payment, from the text of its receipt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from core.formats.dates import read_date
from core.formats.receipt_destination import read_destination
from core.name_parts import fold

T = TypeVar("T")

LONGEST_RECEIPT = 20_000  # characters; a bank's small print takes a few thousand
SMALLEST_PAYMENT = 1_000  # anything less is a figure that was cut short

ABOUT_A_PAYMENT = re.compile(
    r"comprobante|\brecibo\b|transfer|transacci|consigna|deposit|recaudo|\bpag(?:o|ado|aste)\b|\bgiro\b"
    r"|enviaste|envio (?:realizado|exitoso)|pasaste|pasar plata|nequi|daviplata|efecty|\bpse\b"
)
WENT_THROUGH = re.compile(r"exitos[oa]|aprobad[oa]|realizad[oa]|transferiste|enviaste|pagaste|pasaste")
NOT_PAID = re.compile(
    r"\b(?:estado|resultado|transaccion|transferencia|pago|envio)\W*(?:fue )?"
    r"(?:rechazad|fallid|declinad|anulad|reversad|no (?:fue )?(?:exitos|aprobad|realizad))"
)
NOT_PAID_YET = re.compile(r"\b(?:estado|transaccion|transferencia|pago)\W*(?:pendiente|en proceso|programad)")
ANOTHER_PAPER = re.compile(
    r"convocatoria|\binvita|\bpremi(?:os|acion)|\britmo\b|sistema (?:de juego|suizo)|desempate|\brondas\b"
    r"|clasificacion|posiciones|cordial|atentamente|\badjunt[oa]\b|cuenta de cobro|\bextracto\b"
    r"|\bresolucion\b|\bconsignar\b|\bdebe(?:n|ra|ran)? (?:ser |enviar|pagar|realizar)"
    r"|enviar (?:el )?comprobante|pagar antes|pague hasta|fecha limite"
)

FIGURE = re.compile(
    r"(?P<sign>(?:\bcop ?)?\$ ?|\bcop ?)?(?<![\d.,'/*-])"
    r"(?P<pesos>\d{1,3}(?:[.,']\d{3}){1,2}|\d{1,8})(?:[.,](?:\d\d?|oo))?(?P<unit> ?(?:cop|pesos)\b)?"
    r"(?!\w|[.,'/:-]\d|[.,] \d{3}\b| \d{3}\b)|\b(?:gratis|sin costo)\b"
)
AMOUNT_LABEL = re.compile(
    r"\b(?:valor|vlr|vr|monto|cuanto|importe|cantidad|total)\b\.?"
    r"(?: (?:de|del|la|el|a|en|total|pago|pagar|transferencia|transaccion|operacion|envio|giro|deposito"
    r"|consignacion|recaudo|efectivo|(?:paga|envia|transferi|consigna|deposita|recibi)d[oa]"
    r"|pagaste|enviaste|pasaste)| ?\(?(?:cop|\$)\)?)*\W*$"
)
NOT_THE_AMOUNT = re.compile(
    r"\b(?:saldo|disponible|costos?|comision|iva|impuestos?|gmf|flete|cupo|tope|cambio|descuento)\b"
    r"|tarifa(?! de homologacion)"
)
FOREIGN_MONEY = re.compile(r"\b(?:usd|eur|dolares|euros)\b|us\$")

NUMBER_SIGN = r"(?:numero|num|nro|no|n|codigo|cod|id)\b"
# The most telling first. A plain "referencia" is what the payer typed, often an identity card.
REFERENCE_LABELS = (
    r"\bcus\b|codigo unico(?: de seguimiento)?(?: \(?cus\)?)?",
    *(
        rf"\b{NUMBER_SIGN}\W*(?:de (?:la )?)?{noun}\b|\b{noun}\W*{NUMBER_SIGN}|\b{noun} ?[:#]|^{noun}$"
        for noun in ("comprobante", "(?:aprobacion|autorizacion|apro)", "(?:transaccion|operacion|recibo)")
    ),
    r"\breferencia\b(?=\W*[a-z]\d{6,}\b)",  # Nequi's own
)
REFERENCE = r"[ .:#°)]*(?:\n(?=\S+$(?!\n[\d -]+$)))?(?P<number>[a-z]{0,4}\d[a-z\d-]{3,40})(?!\w|[.,/:]\d)"

DAY = re.compile(
    r"\b(?:\d{1,4}[/-]\d\d?[/-]\d{2,4}|\d{4}[/-]\d\d?[/-]\d"
    r"|\d\d?(?: de |[ /-])[a-z]{3,10}\.?,?(?: del? |[ /-])\d{4}"
    r"|[a-z]{3,10}\.? \d\d?(?:,| del?)? \d{4})(?!\d)"
)
ANOTHER_DAY = re.compile(r"venc|limite|impres|genera|consulta|corte|concepto|descripcion|motivo")


@dataclass(frozen=True, slots=True)
class Receipt:
    """What could not be read with certainty is None."""

    amount: int | None = None  # pesos
    day: date | None = None
    reference: str | None = None  # the transaction's own number
    payee: str | None = None  # the name as shown, or else the account; a masked name is unread
    account: str | None = None  # the destination account's digits, or the last ones if it is masked


@dataclass(frozen=True, slots=True)
class _Sum:
    label: str
    pesos: int


def read_receipt(text: str) -> Receipt | None:
    """None when the text is no proof of a payment: another kind of paper, or a payment that failed."""
    plain = _plain(text) if len(text) <= LONGEST_RECEIPT else ""
    if not ABOUT_A_PAYMENT.search(plain) or NOT_PAID.search(plain):
        return None
    reference = _reference(plain)
    signs_for = bool(reference) + bool(WENT_THROUGH.search(plain))
    if signs_for < 2 and len(set(ANOTHER_PAPER.findall(plain))) > signs_for:
        return None
    doubtful = NOT_PAID_YET.search(plain) or FOREIGN_MONEY.search(plain)
    lines = plain.split("\n")
    amount = None if doubtful else _amount(lines, went_through=signs_for > 0)
    return Receipt(amount, _day(lines), reference, *read_destination(text))


def _plain(text: str) -> str:
    lines = map(fold, re.sub("[’´]", "'", text).splitlines())
    return "\n".join(line for line in lines if line)


def _only(values: set[T]) -> T | None:
    return next(iter(values)) if len(values) == 1 else None


def _amount(lines: list[str], went_through: bool) -> int | None:
    """With no sign of a transaction, a figure may be a price: it counts only under a receipt's title."""
    if not went_through and not any(line.startswith(("comprobante", "recibo")) for line in lines):
        return None
    sums = [found for found in _sums(lines) if found.pesos]
    payments = [found for found in sums if not NOT_THE_AMOUNT.search(found.label)]
    labelled = [found for found in payments if AMOUNT_LABEL.search(found.label)]
    is_muddled = _has_loose_label(lines) or any(not re.search("[a-z]", found.label) for found in sums)
    if is_muddled and (len({found.pesos for found in sums}) > 1 or not labelled):
        return None
    before_costs = [found for found in labelled if "total" not in found.label]
    amount = _only({found.pesos for found in before_costs or labelled or payments})
    return amount if amount and amount >= SMALLEST_PAYMENT else None


def _sums(lines: list[str]) -> Iterator[_Sum]:
    """Each sum of money, with the words before it: on its line, or else on the line above."""
    above = ""
    for line in lines:
        start = 0
        for figure in FIGURE.finditer(line):
            before = line[start : figure.start()]
            label = (before if start or re.search("[a-z]", before) else above)[-80:].strip()
            if figure["sign"] or figure["unit"] or not figure["pesos"] or AMOUNT_LABEL.search(label):
                yield _Sum(label, int(re.sub(r"\D", "", figure["pesos"] or "0")))
                start = figure.end()
        above = "" if start else line


def _has_loose_label(lines: list[str]) -> bool:
    """A balance or a cost with no figure after it: in such a layout, labels and figures do not pair up."""
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        label = NOT_THE_AMOUNT.search(line)
        is_short = len(line.split()) <= 6
        if label and is_short and not FIGURE.search(line, label.start()) and not FIGURE.match(below):
            return True
    return False


def _reference(plain: str) -> str | None:
    for label in REFERENCE_LABELS:
        found = re.finditer(f"(?:{label}){REFERENCE}", plain, re.MULTILINE)
        numbers = [match["number"] for match in found]
        if real := {number for number in numbers if number.strip("0-") and not DAY.fullmatch(number)}:
            return _only({number.upper() for number in real})
    return None


def _day(lines: list[str]) -> date | None:
    labelled: set[date] = set()
    others: set[date] = set()
    for above, line in zip(["", *lines], lines, strict=False):
        for found in DAY.finditer(line):
            label = line[: found.start()] or above
            if not ANOTHER_DAY.search(label) and (day := read_date(found[0])):
                (labelled if "fecha" in label else others).add(day)
    return _only(labelled or others)

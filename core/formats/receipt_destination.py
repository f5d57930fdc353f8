"""The name and the account that a receipt shows the money going to."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from core.name_parts import fold, plain_words

LONGEST_NAME = 10  # words
LONGEST_LINE = 400  # characters; a bank's text message is one line

# Words that name a bank, a kind of account or a number, and so no payee.
BANKING = re.compile(
    r"\b(?:banco(?: (?:de|del|caja|av|gnb))?(?: [a-z]+)?(?: de colombia)?|bancolombia|davivienda|daviplata"
    r"|nequi|bbva|colpatria|scotiabank|davibank|av villas|itau|bancoomeva|movii|lulo|nu|efecty|pse|bre-?b"
    r"|coopcentral|wompi|payu|epayco"
    r"|otros? bancos?|cuentas?|cta|ahorros?|aho|corriente|cte|deposito|bajo monto|electronico|a la mano"
    r"|producto|celular|llave|numero|nro|no|n|terminad[ao] en|terceros?|inscrita|propia|nacional|s\.?a)\b"
)
FILLERS = frozenset({"de", "del", "la", "el", "a", "en", "o", "y", "x", "otra", "una"})
ACCOUNT = re.compile(r"(?<![\w$.,/:-])[\d*•x]+(?:[ -]{1,3}[\d*•x]+)*(?<=\d{4})(?![\w*•]|[.,/:-]\w)")
DASHED_ACCOUNT = re.compile(r"(?<![\w$.,/:-])\d{2,4}[ -]+\d{5,}[ -]+\d{1,3}(?![\w*•]|[.,/:-]\w)")
IDENTITY_NUMBER = re.compile(r"\b(?:nit|c\.? ?c|cedula|documento)\b\W*(?:no\b\W*)?[\d*][\d.* -]*")
MASK = re.compile(r"[a-z] ?[*•●·]{2,}|[a-z][*•●]|[*•●][a-z]|[a-z]x{3}")

_OF = r"(?: (?:de la|del|de|a))? "
_PAYEE = r"(?:beneficiari[oa]|destinatari[oa]|destino|receptor|(?:quien|que) recibe)"
PAYEE_LABEL = re.compile(
    rf"\W*(?:(?:(?:datos|nombre|titular|numero|no\.?|cuenta|cta\.?|producto|celular|llave){_OF}){{0,3}}{_PAYEE}"
    r"|(?:(?:envia|paga|transferi|consigna|abona)d[oa]|pago|transferencia|pasaste plata|enviaste) a"
    r"|a (?:favor|nombre) de|a quien le (?:llego|enviaste)(?: la plata)?|hacia|(?:cuenta )?a acreditar)\b"
)
# These also begin sentences, so they need a colon, a line of their own or a capitalised name.
SHORT_LABEL = re.compile(
    rf"\W*(?:para|a(?= )|recibe|(?:(?:nombre|razon social){_OF})?(?:empresa|comercio|convenio|establecimiento))\b"
)
# These are the payee's only under its heading, or on a deposit slip, which shows one account.
HOLDER_LABEL = re.compile(
    rf"\W*(?:(?:nombre{_OF})?titular(?:{_OF}cuenta)?|nombre(?={_OF}cuenta|\s*:|$)(?:{_OF}cuenta)?|razon social"
    rf"|(?=(?:(?:numero|no\.?|nro\.?){_OF})?(?:cuenta|cta|celular|nequi|producto|ahorros|corriente)\b))"
)
PAYER_LABEL = re.compile(
    r"\b(?:origen|remitente|pagador|depositante|ordenante|consignante|cliente|debitad[ao]|debitar|quien envia)\b"
    r"|^\W*(?:de ?:|de$|desde|de donde|(?:enviado|pagado|realizado) por)"
)
OTHER_LABEL = re.compile(
    r"\b(?:fecha|hora|valor|monto|cuanto|total|costo|saldo|referencia|comprobante|aprobacion|estado|concepto"
    r"|descripcion|motivo|mensaje|detalle|ciudad|oficina|tipo|cus|banco destino|entidad|codigo)\b"
)
SENTENCE = re.compile(
    r"^(?:(?:el|la) )?(?:tus?|sus?|este|esta|que|mas|mayor|cualquier|gracias|conserve|verificar|pago|pagar"
    r"|homologacion|inscripcion|multa|torneo|transaccion|transferencia)\b|\w@\w|^@|[¿?¡!$]"
)
KIND_OF_ACCOUNT = re.compile(r"\b(?:cuenta|cta|ahorros|corriente|celular)\b")
TOLD_IN_A_SENTENCE = re.compile(
    r"\b(?:transferiste|pagaste|enviaste|pasaste)\b[^\n]{0,80}? a (?P<value>.+?)"
    r"(?= desde | el \d| por |[.,;] |\.?$)"
)
ADVERTISEMENT = re.compile(r"escanea|\bqr\b|al instante")


class Destination(NamedTuple):
    payee: str | None
    account: str | None


class _Side(Enum):
    PAYEE = auto()
    PAYER = auto()
    UNSAID = auto()


def read_destination(text: str) -> Destination:
    """The payee is its name, or its account where no name is shown. A masked name leaves it unread."""
    values = list(_payee_values(text))
    account = next(filter(None, map(account_in, values)), None)
    name = next(filter(None, map(name_in, values)), None)
    if name and MASK.search(fold(name)):
        return Destination(None, last_digits(account))
    return Destination(name or account, last_digits(account))


def account_in(value: str) -> str | None:
    """The account's number as it is written, with any mask."""
    plain = IDENTITY_NUMBER.sub("", fold(value))
    found = DASHED_ACCOUNT.search(plain) or ACCOUNT.search(plain)
    return found[0] if found else None


def last_digits(account: str | None) -> str | None:
    """The digits after any mask."""
    return re.sub(r"\D", "", re.split("[*•x]", account)[-1]) if account else None


def name_in(value: str) -> str | None:
    """The value less its numbers, if what is left is more than a bank, a label or a sentence."""
    plain = _in_step(value)
    numbers = [found for each in (IDENTITY_NUMBER, DASHED_ACCOUNT, ACCOUNT) if (found := each.search(plain))]
    ends = [found.start() for found in (*numbers, KIND_OF_ACCOUNT.search(plain)) if found] if numbers else []
    for part in (value[: min(ends, default=None)], re.split(r"\d(?!.*\d)", value)[-1]):
        name = part.strip(" -–:,(/|")
        folded = fold(name)
        words = set(plain_words(BANKING.sub("", folded))) - FILLERS
        is_label = SENTENCE.search(folded) or OTHER_LABEL.match(folded) or PAYER_LABEL.match(folded)
        if any(word.isalpha() for word in words) and len(words) <= LONGEST_NAME and not is_label:
            return name
    return None


def _in_step(line: str) -> str:
    """Folded letter by letter, so that a place in it is the same place in the line."""
    return "".join(fold(character)[:1] or " " for character in line)


def _lines(text: str) -> list[str]:
    """A mail's text may run several `Label: value` pairs into one line."""
    text = re.sub(
        r"(?<=\S) +(?=(?:Empresa|Descripción|Fecha|Valor|Concepto|Beneficiario)\b[\w ]{0,20}:)", "\n", text
    )
    lines = (" ".join(line.split())[:LONGEST_LINE] for line in text.splitlines())
    return [line for line in lines if line and not ADVERTISEMENT.search(fold(line))]


def _payee_values(text: str) -> Iterator[str]:
    """What the receipt puts under or beside the payee's labels, in order."""
    lines = _lines(unicodedata.normalize("NFC", text))
    folded = [_in_step(line) for line in lines]
    is_deposit = any(re.search("consignacion|deposito en", line) for line in folded[:5])
    is_mail = any(line.startswith("asunto") for line in folded)  # whose "Para" is the payer
    side, awaited = _Side.UNSAID, False
    for line, plain, above in zip(lines, folded, ["", *folded], strict=False):
        label = PAYEE_LABEL.match(plain)
        if side is _Side.PAYER and label and "nombre de" in label[0]:
            label = None
        if not label and not (is_mail and plain.startswith("para")):
            label = _short_label(line, plain, above, side)
        if not label and (side is _Side.PAYEE or (side is _Side.UNSAID and is_deposit)):
            label = None if PAYER_LABEL.search(plain) else HOLDER_LABEL.match(plain)
        if told := TOLD_IN_A_SENTENCE.search(plain):
            side, awaited = _Side.PAYEE, False
            yield line[told.start("value") : told.end("value")]
        elif label:
            value = line[label.end() :].lstrip(" :?.")
            # Labels in a column of their own: the next value is an earlier label's.
            in_a_column = not value and _is_bare_label(above)
            side = _Side.UNSAID if in_a_column else _Side.PAYEE
            awaited = not in_a_column and not name_in(value) and not account_in(value)
            yield value
        elif PAYER_LABEL.search(plain):
            side, awaited = _Side.PAYER, False
        elif OTHER_LABEL.search(plain) or ":" in plain:
            awaited = False
        elif awaited:
            awaited = not account_in(line)
            yield line


def _short_label(line: str, plain: str, above: str, side: _Side) -> re.Match[str] | None:
    label = SHORT_LABEL.match(plain)
    if not label or (side is _Side.PAYER and label[0].strip() not in ("para", "a", "recibe")):
        return None
    if OTHER_LABEL.fullmatch(above.strip(" :")):  # the concept's own text: "Para el Elo"
        return None
    value = line[label.end() :].strip()
    is_named = value[:1].isdigit() or (value[:1].isupper() and not line.startswith(("PARA ", "A ")))
    return label if not value or value[0] == ":" or is_named else None


def _is_bare_label(plain: str) -> bool:
    bare = plain.strip(" :")
    is_label = PAYER_LABEL.search(bare) or (
        OTHER_LABEL.match(bare) and not re.match("comprobante|detalle", bare)
    )
    return bool(is_label) and len(bare.split()) <= 2 and not re.search(r"[\d:]", bare)

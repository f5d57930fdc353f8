"""Who a fictional receipt was paid to, and what a caption calls a picture."""

import pytest

from bot.settings import Payment
from core.formats.captions import calls_it_something_else
from core.formats.payee import paid_to_another
from core.formats.receipt import Receipt, read_receipt

EVA = "Eva Castro León"


def a_receipt(body):
    return read_receipt(f"Transferencia exitosa\n{body}\nValor: $ 60.000")


@pytest.mark.parametrize(
    ("body", "payee", "account"),
    [
        (f"Beneficiario: {EVA}\nConcepto: Elo nacional", EVA, None),
        (f"Nombre del beneficiario\n{EVA}", EVA, None),
        (f"Destino: {EVA}\nCuenta de ahorros terminada en 0123", EVA, "0123"),
        (f"Destino: {EVA} NIT 900.000.000-1", EVA, None),
        (f"Destino: Ahorros 123-456789-01 {EVA}", EVA, "12345678901"),
        (f"Para\n{EVA}\n¿Cuánto?\n$ 60.000\nNúmero Nequi\n300 000 0001", EVA, "3000000001"),
        (f"Para\nEscanea este QR\n{EVA}\nLlave\n@eva1\nBanco destino\nBancolombia", EVA, None),
        (f"¿A quién le llegó la plata?\nEnviado a   {EVA}\nCelular\n3000000001", EVA, "3000000001"),
        (f"Pasaste plata\n$60.000\na {EVA}\ncelular 310 *** 4567", EVA, "4567"),
        (f"Pagaste $60.000 a {EVA} desde tu cuenta *1111 el 12/06/2026", EVA, None),
        ("¡Hola, Luis Mora!\nEmpresa: TORNILLOS S.A.S\nDescripción: Pago", "TORNILLOS S.A.S", None),
        ("Hola Empresa: TORNILLOS Descripción: Pago", "TORNILLOS", None),
        (f"Producto origen\nAhorros\n*1111\nProducto destino\n{EVA}\nAhorros\n*2222", EVA, "2222"),
        (f"Cuenta origen: 1111\nTitular: Luis Mora\nCuenta destino: 2222\nTitular: {EVA}", EVA, "2222"),
        (f"Consignación\nCuenta No. 000123456\nTitular: {EVA}\nDepositante: Luis Mora", EVA, "000123456"),
        ("Producto destino\nNequi\n3000000001", "3000000001", "3000000001"),
        ("Producto destino\nAhorros\n123 - 456789 - 01", "123 - 456789 - 01", "12345678901"),
        ("Transferiste $60.000 desde tu cuenta 1111 a la cuenta *2222 el 12/06/2026", "*2222", "2222"),
        ("Para\nEva** Cas***\nNúmero Nequi\n300 000 0001", None, "3000000001"),
        ("Beneficiario: Ferretería Total", "Ferretería Total", None),
        (f"Beneficiario: {EVA} Cuenta 2222", EVA, "2222"),
        ("Destino: Cuenta de Ahorros Fijo Diario 2222", "2222", "2222"),
        ("Beneficiario: FED*** COL***", None, None),
        ("Beneficiario: E*A C****O", None, None),
    ],
)
def test_the_payee_and_the_account_are_read(body, payee, account):
    receipt = a_receipt(body)

    assert (receipt.payee, receipt.account) == (payee, account)


@pytest.mark.parametrize(
    "body",
    [
        "Remitente: Luis Mora\nCuenta 11112222",
        "Titular: Luis Mora",
        "Consignación\nDepositante\nNombre: Luis Mora\nCelular 3000000002",
        "Cuenta origen 11112222\nA nombre de Luis Mora",
        "Origen\nDestino\nLuis Mora\nEva Castro",
        "Destino\nOrigen\nEva Castro\nLuis Mora",
        "Banco destino: Bancolombia",
        "Destino: Banco de Bogotá",
        "Ciudad destino: Cali",
        "Concepto: pago a Luis Mora",
        "Mensaje\nPara Elo Nacional",
        "Para mayor información llame al 018000000000",
        "PARA CUALQUIER RECLAMO CONSERVE ESTE PAPEL",
        "PARA EFECTOS TRIBUTARIOS",
        "Producto destino\nAhorros\nGracias por preferirnos",
        "De: Banco\nPara: Luis Mora\nAsunto: Su pago",
        "Beneficiario\nFecha: 16/10/2026",
    ],
)
def test_the_payer_the_bank_and_the_concept_are_no_payee(body):
    assert a_receipt(body).payee is None


@pytest.mark.parametrize(
    ("shown", "another"),
    [
        ("Fecodaz", False),
        ("FECODAZ NIT 900000000-1", False),
        ("FED COLOMBIANA DE AJEDR", False),
        ("Fed. Cbiana. de Ajedrez", False),
        ("FEDERACION COLOMBIANA DE", False),
        ("FEDERACIONCOLOMBIANADEAJE", False),
        ("Federacion Colomblana de Ajedrez", False),
        ("Federación Ficticia de Ajedrez", False),
        ("Federación Colombiana de Fútbol", True),
        ("Federación Nacional de Cafeteros", True),
        ("Liga de Ajedrez del Valle", True),
        ("Ferretería El Tornillo", True),
        ("Fe y Alegría", True),
        (EVA, True),
    ],
)
def test_the_federation_is_known_however_a_bank_writes_it(shown, another):
    assert paid_to_another(Receipt(payee=shown), Payment().payees) is another


@pytest.mark.parametrize(
    ("receipt", "payees", "another"),
    [
        (Receipt(payee="EVA CASTRO"), [EVA], False),
        (Receipt(payee="CASTRO LEON EVA MARIA"), [EVA], False),
        (Receipt(payee="Eva María Castro"), [EVA], False),
        (Receipt(payee="Luis Castro León"), [EVA], True),
        (Receipt(payee="Eva Castro Ruiz"), [EVA], True),
        (Receipt(payee="Luis Mora"), ["Luisa Morales"], True),
        (Receipt(payee="Liga de Ajedrez del Cauca"), ["Liga de Ajedrez del Valle"], True),
        (Receipt(payee=EVA, account="8901"), ["FECODAZ", "Ahorros 123-456789-01"], False),
        (Receipt(payee=EVA, account="2222"), [EVA, "123-456789-01"], False),
        (Receipt(payee=EVA, account="2222"), ["123-456789-01"], True),
        (Receipt(payee="*2222", account="2222"), ["123-456789-01"], True),
        (Receipt(payee="*2222", account="2222"), ["*2222"], False),
        (Receipt(payee="*2222", account="2222"), ["FECODAZ NIT 900.000.000-1"], False),
        (Receipt(account="2222"), ["123-456789-01"], False),
        (Receipt(), [EVA], False),
    ],
)
def test_a_listed_person_or_account_is_no_other_payee(receipt, payees, another):
    assert paid_to_another(receipt, payees) is another


@pytest.mark.parametrize(
    "caption",
    [
        "este es el cuadro final",
        "así quedó el torneo",
        "el cuadro final, el recibo lo mando mañana",
        "Cuadro final del torneo Copa Uno",
        "foto de la premiación",
        "Adjunto el PGN y una foto de los niños",
        "ritmo: 90+30\nTabla de posiciones",
        "Planilla de la mesa 2",
        "the standings",
        "Esto no es el recibo",
    ],
)
def test_a_caption_may_call_a_picture_something_else(caption):
    assert calls_it_something_else(caption)


@pytest.mark.parametrize(
    "caption",
    [
        "",
        "Buenas tardes, ahí va la foto",
        "foto de la consignación",
        "ritmo: 90+30",
        "torneo: Copa de Campeones",
        "reporte del torneo Copa de Campeones",
        "adjunto cuadro, pgn y recibo",
        "Adjunto el cuadro",
        "cuadro y partidas",
    ],
)
def test_other_words_leave_a_picture_a_receipt(caption):
    assert not calls_it_something_else(caption)


def test_the_crosstable_said_to_be_attached_is_the_picture_when_nothing_else_came():
    assert calls_it_something_else("Adjunto el cuadro", alone=True)

"""Fictional receipts, worded after Colombian banks and wallets."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.formats.receipt import Receipt, read_receipt

DAY = date(2026, 10, 16)

RECEIPTS = {
    "bancolombia": (
        "¡Transferencia exitosa!\nComprobante No. 0000045100\n16 Oct 2026 - 09:12 a. m.\n"
        "Valor de la transferencia\n$ 437.726,00\nCosto de la transacción\n$ 7.590,00\n"
        "Producto destino\nAhorros\n123-456789-01\nSaldo disponible\n$ 2.500.000,00",
        "0000045100",
    ),
    "nequi": (
        "Envío realizado\nPara\nLiga Ficticia\n¿Cuánto?\n$ 437.726,00\nNúmero Nequi\n300 000 0000\n"
        "Fecha\n16 de octubre de 2026 a las 09:12 a. m.\nReferencia\nM1234567\n"
        "¿De dónde salió la plata?\nDisponible",
        "M1234567",
    ),
    "davivienda": (
        "DAVIVIENDA\nResultado de la transferencia\nCuenta destino 0550000000001234\nMonto $437,726.00\n"
        "Fecha y hora 16/10/2026 09:12\nNúmero de aprobación 884211\nCosto de la transacción $0",
        "884211",
    ),
    "daviplata": (
        "DaviPlata\nTransacción exitosa\nPasaste plata a 3000000000\n$437.726\n"
        "Octubre 16 de 2026\nN° de autorización: 553201",
        "553201",
    ),
    "pse": (
        "Comprobante de pago PSE\nEstado: Aprobada\nNIT 900.000.000-1\nReferencia 1: 1000000001\n"
        "Descripción: Homologación torneo de 5 rondas\nValor: COP 437726\nIVA: $ 69.889\n"
        "Fecha de la transacción: 2026-10-16\nCUS: 1987654321\nFecha de impresión: 2026-10-20",
        "1987654321",
    ),
    "efecty": (
        "EFECTY\nNIT 800.000.000-1\nGiro nacional\nRecibo No. 77001234\nFecha: 16/10/2026\n"
        "Tel: 6010000000\nValor giro: $437.726\nFlete: $12.000\nTotal: $449.726",
        "77001234",
    ),
    "banco de bogota": (
        "Banco de Bogotá\nComprobante de consignación\nCuenta No. 000123456\nValor efectivo 437,726.00\n"
        "Valor cheque 0.00\nValor total 437,726.00\n2026/10/16\nNo. de transacción\n4455667",
        "4455667",
    ),
}


@pytest.mark.parametrize("bank", RECEIPTS)
def test_amount_day_and_number_are_read(bank):
    text, reference = RECEIPTS[bank]
    for spelling in (text, text.upper().replace("\n", "\r\n\r\n")):
        receipt = read_receipt(spelling)
        assert (receipt.amount, receipt.day, receipt.reference) == (437_726, DAY, reference)


@pytest.mark.parametrize(
    "written",
    ["$ 1.437.726,00", "$1,437,726.00", "1.437.726", "COP 1437726", "$1'437.726", "$\xa01.437.726.oo"],
)
def test_every_spelling_of_an_amount(written):
    assert read_receipt(f"Pago exitoso\nValor pagado: {written}").amount == 1_437_726


@pytest.mark.parametrize(
    "body",
    [
        "Saldo disponible $ 900.000",
        "$ 900.000\nSaldo disponible",
        "Costo de la transacción\n$ 7.590",
        "Valor de la comisión: $ 7.590",
        "Saldo\nValor\n$ 900.000\n$ 50.000",
        "Valor Saldo\n$ 50.000 $ 900.000",
        "Saldo Valor\n$ 900.000 $ 50.000",
        "$ 50.000\nValor\n$ 900.000\nSaldo",
        "Valor $ 50.000\nValor $ 60.000",
        "Valor\n900.000.000-1",
        "Valor\n3000000000",
        "Valor\nCuenta\n123456789",
        "Valor\nCuenta 123456789\nCelular 3000000000",
        "Valor $ 437.72O",
        "Valor $ 1.437. 726",
        "Valor USD 1,500.00",
        "Estado: pendiente\nValor $ 50.000",
    ],
)
def test_a_doubtful_amount_is_left_unread(body):
    assert read_receipt(f"Comprobante de transferencia\n{body}").amount is None


@pytest.mark.parametrize(
    "body",
    [
        "Cuenta No. 123456789",
        "Referencia: 1000000001",
        "NIT 900000000\nCelular 3000000000",
        "Comprobante No. 0000000000",
        "Comprobante No.\n16-10-2026",
        "Número de cuenta\nNúmero de aprobación\n123456789\n884211",
        "Cuenta Número de aprobación\n123456789 884211",
    ],
)
def test_only_the_transactions_own_number_is_its_reference(body):
    assert read_receipt(f"Transferencia exitosa\n{body}").reference is None


@pytest.mark.parametrize(
    "text",
    [
        "Convocatoria\nAbierto Ficticio\nValor: $ 50.000\nConsignar en la cuenta de ahorros 123-456789-01 "
        "y enviar el comprobante.\nPremios: $ 1.000.000",
        "Clasificación final\n1 Rojas, Ana 4,5\n2 Mora, Luis 4",
        "Cordial saludo.\nAdjunto el torneo realizado. El pago de $ 50.000 va luego.\nAtentamente,",
        "Cuenta de cobro No. 0012\nValor $ 50.000\nPago por transferencia",
        "Comprobante de pago PSE\nEstado de la transacción: Rechazada\nValor $ 50.000\nCUS 1987654321",
    ],
)
def test_another_paper_or_a_failed_payment_is_no_receipt(text):
    assert read_receipt(text) is None


def test_a_price_beside_an_account_is_not_money_paid():
    assert read_receipt("Inscripción\nValor $ 50.000\nNequi 3000000000") in (None, Receipt())


@given(st.lists(st.sampled_from([line for text, _ in RECEIPTS.values() for line in text.split("\n")])))
def test_shuffled_lines_never_raise(lines):
    receipt = read_receipt("\n".join(lines))
    assert receipt is None or receipt.amount is None or receipt.amount >= 1_000

"""Receipts from a fictional bank, as a PDF and as a phone's photo."""

import io
from collections.abc import Iterable
from datetime import date
from random import Random

PHOTO_SIZE = (1536, 2048)


def receipt_pdf(amount: int, day: date, reference: str) -> bytes:
    pesos = f"{amount:,}".replace(",", ".")
    return text_pdf(
        [
            "Banco Ficticio de Colombia",
            "Comprobante de consignación",
            "Transacción exitosa",
            f"Fecha: {day:%d/%m/%Y}",
            f"Número de comprobante: {reference}",
            "Destino: Federación Ficticia de Ajedrez",
            "Cuenta de ahorros terminada en 0000",
            f"Valor: $ {pesos},00",
            "Documento ficticio, sin validez",
        ]
    )


def text_pdf(lines: Iterable[str]) -> bytes:
    """One A5 page whose text layer holds the lines."""
    shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj T*" for line in lines)
    content = f"BT /F1 14 Tf 28 TL 40 540 Td {shown} ET"
    objects = (
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 420 595] /Contents 4 0 R"
        " /Resources << /Font << /F1 5 0 R >> >> >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    )
    size = len(objects) + 1
    body, index = "%PDF-1.4\n", f"xref\n0 {size}\n0000000000 65535 f \n"
    for number, source in enumerate(objects, start=1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{source}\nendobj\n"
    return f"{body}{index}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n".encode()


def receipt_photo(amount: int, day: date, reference: str, format: str = "JPEG") -> bytes:
    """The printed receipt lying a little askew on a grainy table, in one of Pillow's formats."""
    import pypdfium2
    from PIL import Image, ImageOps

    with pypdfium2.PdfDocument(receipt_pdf(amount, day, reference)) as document:
        paper = (
            document[0].render(scale=3).to_pil().convert("RGBA").rotate(2, Image.Resampling.BILINEAR, True)
        )
    grain = Image.frombytes("L", (192, 256), Random(reference).randbytes(192 * 256))
    photo = ImageOps.colorize(grain.resize(PHOTO_SIZE), "#5a3d24", "#8a6542")
    photo.paste(paper, (105, 110), paper)
    saved = io.BytesIO()
    photo.save(saved, format)
    return saved.getvalue()

"""Fictional files of each kind."""

import io
import struct
import zipfile
import zlib
from email.message import EmailMessage

import xlsxwriter
from PIL import Image, ImageDraw, ImageFont

RECEIPT = ["Transferencia exitosa", "Comprobante No. 0000045100", "16/10/2026", "Valor $ 437.726,00"]
STANDINGS = [["Rk.", "Nombre", "Pts."], [1, "Rojas, Ana", 2], [2, "Mora, Luis", 1], [3, "Gil, Eva", 0]]
PGN = b'[Event "Copa"]\n[White "Rojas, Ana"]\n[Black "Mora, Luis"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 1-0\n\n'


def trf(title="Abierto Ficticio"):
    players = [(1, "Muñoz, José", "1.0", "   2 w 1"), (2, "Rojas, Ana", "0.0", "   1 b 0")]
    rows = [
        f"001 {n:4}      {name:33} 1800{'':28}{points:>4} {n:4}  {cell}" for n, name, points, cell in players
    ]
    return "\n".join([f"012 {title}", "042 2026/10/10", "052 2026/10/11", *rows, ""]).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def by_libarchive(files, form, compression=None):
    import libarchive

    out = io.BytesIO()
    with libarchive.custom_writer(out.write, form, compression) as archive:
        for name, data in files.items():
            archive.add_file_from_memory(name, len(data), data)
    return out.getvalue()


def rar(files, flags=0):
    """RAR 4, stored."""

    def block(kind, flags, body):
        head = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(head) & 0xFFFF) + head

    out = b"Rar!\x1a\x07\x00" + block(0x73, 0, bytes(6))
    for name, data in files.items():
        fields = (len(data), len(data), 3, zlib.crc32(data), 0, 20, 0x30, len(name), 0o100644)
        out += block(0x74, 0x8000 | flags, struct.pack("<IIBIIBBHI", *fields) + name.encode()) + data
    return out + block(0x7B, 0, b"")


def mail(files):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "ana@example.org", "luis@example.org", "Informe"
    message["Date"] = "Fri, 16 Oct 2026 09:12:00 -0500"
    message.set_content("Va el informe.")
    for name, data in files.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def winmail(files):
    def attribute(level, code, data):
        return struct.pack("<BII", level, code, len(data)) + data + struct.pack("<H", sum(data) & 0xFFFF)

    out = b"\x78\x9f\x3e\x22\x01\x00" + attribute(1, 0x89006, b"\x00\x00\x01\x00")
    for name, data in files.items():
        out += attribute(2, 0x69002, bytes(14)) + attribute(2, 0x18010, name.encode() + b"\0")
        out += attribute(2, 0x6800F, data)
    return out


def picture(form="JPEG", size=(720, 1280), lines=(), mode="RGB", colour="white", **options):
    import pillow_heif

    pillow_heif.register_heif_opener()
    image = Image.new(mode, size, colour)
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((40, 60 + 70 * row), line, "black", ImageFont.load_default(36))
    out = io.BytesIO()
    image.save(out, form, **options)
    return out.getvalue()


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


def pdf(lines, pages=1, locked=False):
    text = "BT /F1 12 Tf 16 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    kids = " ".join(f"{5 + page} 0 R" for page in range(pages))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]/MediaBox[0 0 612 792]>>",
        f"<</Length {len(text)}>>stream\n{text}\nendstream",
        f"<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>",
        *[f"<</Type/Page/Parent 2 0 R/Contents 3 0 R/Resources<</Font<</F1{font}>>>>>>"] * pages,
    ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, start=1))
    lock = "/Encrypt 4 0 R/ID[<00><00>]" if locked else ""
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{lock}>>\n%%EOF".encode("cp1252")


def workbook(rows):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return out.getvalue()

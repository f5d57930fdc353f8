import gzip
import hashlib
import sys
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pydantic import TypeAdapter

from bot.files import ocr
from bot.files.archives import TNEF_FILE_DATA
from bot.files.document import Kind, Problem, Reading, Upload
from bot.files.foreign import OLE, SIGNED_DATA
from bot.files.reading import read_upload
from core.formats.receipt import Receipt
from tests.bot.files import made
from tests.shared import SHARED, needs_shared

PAID = Receipt(437_726, date(2026, 10, 16), "0000045100")
BINARY = bytes(range(256))
REPORT = {"torneo.txt": made.trf(), "ronda1.pgn": made.PGN, "pago.pdf": made.pdf(made.RECEIPT)}
TABLE = [" ".join(map(str, row)) for row in made.STANDINGS]
HTML = "<table>" + "".join(
    f"<tr>\n<td>{a}</td>\n<td>{b}</td>\n<td>{c}</td></tr>" for a, b, c in made.STANDINGS
)
PHOTO = made.picture(lines=made.RECEIPT)

needs_ocr = pytest.mark.skipif(not ocr.is_installed(), reason="the ocr extra is absent")


def read(data, name="archivo", embedded=False):
    (document,) = read_upload(Upload(name, data, embedded))
    return document.reading


def outline(name, data):
    return [
        (each.name, each.reading.problem or each.reading.kind) for each in read_upload(Upload(name, data))
    ]


FILES = {
    "trf.pgn": (made.trf(), Kind.trf, None),
    "trf.TUNx": (made.trf().decode().encode("utf-16"), Kind.trf, None),
    "pgn.trf": (made.PGN, Kind.pgn, None),
    "pdf.jpg": (made.pdf(made.RECEIPT), Kind.receipt, None),
    "abierto.TUNx": (BINARY, Kind.crosstable_other, Problem.swiss_manager),
    "abierto.vegz": (made.zipped({"a": BINARY}), Kind.crosstable_other, Problem.vega),
    "tabla.xlsx": (made.workbook(made.STANDINGS), Kind.crosstable_other, Problem.spreadsheet),
    "tabla.pdf": (made.pdf(TABLE), Kind.crosstable_other, Problem.pdf_table),
    "tabla.html": (HTML.encode(), Kind.crosstable_other, Problem.text_table),
    "cuadro.txt": (b"1 Rojas, Ana 4w1 2b= 3w1\n" * 4, Kind.crosstable_other, Problem.text_table),
    "inscritos.xlsx": (
        made.workbook([["Nombre", "Elo"], *[["Rojas, Ana", 1850]] * 4]),
        Kind.other,
        Problem.unrelated,
    ),
    "bases.pdf": (
        made.pdf(["Convocatoria", "Valor $ 50.000 por transferencia"]),
        Kind.other,
        Problem.unrelated,
    ),
    "nota.txt": (b"Buenas tardes.", Kind.other, Problem.unrelated),
    "partidas.cbv": (BINARY, Kind.other, Problem.chessbase),
    "carta.docx": (
        made.zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
        Kind.other,
        Problem.word_processor,
    ),
    "carta.rtf": (rb"{\rtf1 Hola}", Kind.other, Problem.word_processor),
    "smime.p7s": (b"\x30\x80" + SIGNED_DATA + BINARY, Kind.decoration, None),
    "ana.vcf": (b"BEGIN:VCARD\r\nFN:Ana\r\nEND:VCARD", Kind.decoration, None),
    "Thumbs.db": (OLE + BINARY, Kind.decoration, None),
    "icono.png": (made.picture("PNG", (32, 32)), Kind.decoration, None),
    "winmail.dat": (made.winmail({}), Kind.decoration, None),
    "vacio.trf": (b"", Kind.unreadable, Problem.empty),
    "vacio.zip": (made.zipped({}), Kind.unreadable, Problem.empty),
    "blanco.pdf": (made.pdf([]), Kind.unreadable, Problem.empty),
    "cortado.zip": (made.zipped(REPORT)[:-60], Kind.unreadable, Problem.damaged),
    "cortado.7z": (made.by_libarchive(REPORT, "7zip")[:300], Kind.unreadable, Problem.damaged),
    "roto.dat": (made.winmail({}) + TNEF_FILE_DATA + BINARY, Kind.unreadable, Problem.damaged),
    "cortado.pdf": (made.pdf(made.RECEIPT)[:60], Kind.unreadable, Problem.damaged),
    "cortado.jpg": (PHOTO[: len(PHOTO) // 2], Kind.unreadable, Problem.damaged),
    "clave.pdf": (made.pdf(made.RECEIPT, locked=True), Kind.unreadable, Problem.password),
    "clave.rar": (made.rar(REPORT, flags=0x4), Kind.unreadable, Problem.password),
    "clave.xlsx": (OLE + "EncryptedPackage".encode("utf-16-le"), Kind.unreadable, Problem.password),
    "datos.bin": (BINARY, Kind.unreadable, Problem.unknown),
}


@pytest.mark.parametrize("name", FILES)
def test_files_are_told_apart_and_their_readings_survive_json(name):
    data, kind, problem = FILES[name]
    reading = read(data, name)
    assert (reading.kind, reading.problem) == (kind, problem)
    stored = TypeAdapter(Reading)
    assert stored.validate_json(stored.dump_json(reading)) == reading


def test_a_pdf_receipt_is_read():
    assert read(made.pdf(made.RECEIPT)).receipt == PAID


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "PDF"])
def test_a_picture_that_cannot_be_read_is_still_a_receipt(form):
    assert read(made.picture(form, (320, 480))) == Reading(Kind.receipt, receipt=Receipt())


@needs_ocr
@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "PDF"])
def test_ocr_reads_photos_and_scans(form):
    assert read(made.picture(form, lines=made.RECEIPT)).receipt == PAID


@needs_ocr
def test_ocr_finds_a_pasted_receipt_that_has_the_shape_of_a_banner():
    assert read(made.picture("PNG", (900, 360), made.RECEIPT), embedded=True).receipt == PAID


def camera():
    exif = Image.Exif()
    exif[0x010F] = "Fictional"
    return exif


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        ({"form": "PNG", "size": (1170, 2532)}, Kind.receipt),
        ({"size": (1280, 960)}, Kind.receipt),
        ({"size": (320, 240), "exif": camera()}, Kind.receipt),
        ({"form": "PNG", "size": (300, 120)}, Kind.decoration),
        ({"size": (1200, 300)}, Kind.decoration),
        ({"size": (800, 800)}, Kind.decoration),
        ({"form": "PNG", "size": (600, 900), "mode": "RGBA", "colour": (0, 0, 0, 0)}, Kind.decoration),
    ],
)
def test_an_embedded_photo_is_a_receipt_and_a_logo_is_not(options, kind):
    assert read(made.picture(**options), embedded=True).kind == kind


PACKED = {
    "zip": made.zipped(REPORT),
    "bzip2 zip": made.zipped(REPORT, zipfile.ZIP_BZIP2),
    "rar": made.rar(REPORT),
    "7z": made.by_libarchive(REPORT, "7zip"),
    "tar": made.by_libarchive(REPORT, "ustar"),
    "mail": made.mail(REPORT),
    "winmail": made.winmail(REPORT),
}


@pytest.mark.parametrize("form", PACKED)
def test_a_report_is_found_inside_whatever_wraps_it(form):
    assert outline("envio", PACKED[form]) == [
        ("envio/torneo.txt", Kind.trf),
        ("envio/ronda1.pgn", Kind.pgn),
        ("envio/pago.pdf", Kind.receipt),
    ]


def test_wrappings_nest():
    data = made.mail({"a.zip": made.zipped({"r.pgn.gz": gzip.compress(made.PGN)})})
    (document,) = read_upload(Upload("fw.eml", data))
    assert (document.name, document.data) == ("fw.eml/a.zip/r.pgn.gz/r.pgn", made.PGN)
    assert document.sha256 == hashlib.sha256(made.PGN).hexdigest()


def test_a_bad_file_in_an_archive_spoils_no_other():
    data = made.zipped({"mal.zip": b"PK\x03\x04", "__MACOSX/._r.pgn": BINARY, "r.pgn": made.PGN})
    assert [found for _, found in outline("a.zip", data)] == [Problem.damaged, Kind.decoration, Kind.pgn]


@pytest.mark.parametrize("written", ["Ñu".encode("cp850") + b"_", "Ñu".encode()])
def test_accents_in_a_zips_unmarked_names_survive(written):
    data = made.zipped({"XYZ.pgn": made.PGN}).replace(b"XYZ", written)
    assert outline("a.zip", data)[0][0].startswith("a.zip/Ñu")


def test_a_zip_with_a_password_says_so():
    data = bytearray(made.zipped({"r.pgn": made.PGN}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert read(bytes(data)).problem == Problem.password


def test_without_libarchive_only_rar_and_7z_are_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "libarchive", None)
    assert [read(PACKED[form]).problem for form in ("rar", "7z")] == [Problem.no_libarchive] * 2
    assert [len(outline("a", PACKED[form])) for form in ("zip", "tar")] == [3, 3]


def test_joined_crosstables_are_one_document_each():
    first, second = read_upload(Upload("festival.trf", made.trf("Sub 8") + made.trf("Sub 10")))
    assert (first.name, second.name) == ("festival.trf (1)", "festival.trf (2)")
    assert first.sha256 != second.sha256
    assert first.reading.crosstable != second.reading.crosstable


@needs_shared
@pytest.mark.parametrize("kind", [Kind.trf, Kind.pgn])
def test_real_files_are_recognised_without_their_names(kind):
    files = (SHARED / "samples" / kind).glob(f"*.{kind}")
    assert {read(file.read_bytes()).kind for file in files} == {kind}


@given(st.sampled_from([*PACKED.values(), *REPORT.values(), made.picture(size=(64, 64))]), st.data())
def test_a_mutated_file_always_gives_a_document(data, draw):
    at = draw.draw(st.integers(0, len(data)))
    mutated = data[:at] + draw.draw(st.binary(max_size=8)) + data[at + draw.draw(st.integers(0, 40)) :]
    assert read_upload(Upload("archivo", mutated))

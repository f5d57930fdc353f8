"""A PDF, by its text or else as a scan."""

import pypdfium2
import pypdfium2.raw

from bot.files import limits, ocr
from bot.files.document import Kind, Problem, Reading, Unreadable
from bot.files.papers import FEW_WORDS, read_paper, read_scan

PAGES_READ = 10  # enough to tell what a document is
LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)


def read_pdf(data: bytes) -> Reading:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        raise Unreadable(Problem.password if error.err_code in LOCKED else Problem.damaged) from error
    with pdf:
        if len(pdf) > limits.MAX_PDF_PAGES:
            raise Unreadable(Problem.too_many_pages)
        return _read_pages([pdf[number] for number in range(min(len(pdf), PAGES_READ))])


def _read_pages(pages: list[pypdfium2.PdfPage]) -> Reading:
    text = "\n".join(page.get_textpage().get_text_bounded() for page in pages)
    reading = read_paper(text, Problem.pdf_table)
    if len(text.split()) > FEW_WORDS or (reading.receipt and reading.receipt.amount):
        return reading
    if any(map(_has_graphics, pages)):
        scanned = map(_scanned_text, pages[: limits.MAX_SCANNED_PAGES] if ocr.is_installed() else [])
        return read_scan("\n".join(scanned).strip() or text, Problem.pdf_table)
    return reading if text.strip() else Reading(Kind.unreadable, Problem.empty)


def _has_graphics(page: pypdfium2.PdfPage) -> bool:
    return any(part.type != pypdfium2.raw.FPDF_PAGEOBJ_TEXT for part in page.get_objects())


def _scanned_text(page: pypdfium2.PdfPage) -> str:
    return ocr.text_in(page.render(scale=ocr.LONGEST_SIDE / max(page.get_size())).to_pil())

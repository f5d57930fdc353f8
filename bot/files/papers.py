"""What a PDF or a picture is, going by its words."""

from bot.files.document import Kind, Problem, Reading
from bot.files.tables import shows_results
from core.formats.receipt import Receipt, read_receipt

FEW_WORDS = 12  # a scanner's watermark, or what OCR makes of a blurred photo
UNREAD_RECEIPT = Reading(Kind.receipt, receipt=Receipt())


def read_paper(text: str, table: Problem) -> Reading:
    if shows_results(text):
        return Reading(Kind.crosstable_other, table)
    receipt = read_receipt(text)
    return Reading(Kind.receipt, receipt=receipt) if receipt else Reading(Kind.other, Problem.unrelated)


def read_scan(text: str, table: Problem) -> Reading:
    """Too few words to show that it is something else leave it a receipt, for the treasurer to look at."""
    reading = read_paper(text, table)
    return UNREAD_RECEIPT if reading.kind is Kind.other and len(text.split()) <= FEW_WORDS else reading

"""Photos and screenshots, which are receipts, and logos, which are not."""

import io
import warnings

import pillow_heif
from PIL import ExifTags, Image, ImageOps

from bot.files import limits, ocr
from bot.files.document import Kind, Problem, Reading, Unreadable, Upload
from bot.files.papers import UNREAD_RECEIPT, read_scan

pillow_heif.register_heif_opener()

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "TIFF", "BMP")

LARGEST_ICON = 100  # pixels on the short side: no receipt is legible in that
# Least width, and range of height to width, of what phones and cameras produce.
UPRIGHT = (240, 1.2, 6.0)
SIDEWAYS = (640, 0.55, 0.8)


def read_picture(upload: Upload) -> Reading:
    image = _open(upload.data)
    is_icon = min(image.size) < LARGEST_ICON
    may_be_logo = upload.embedded and not _looks_photographed(image)
    image.thumbnail((ocr.LONGEST_SIDE, ocr.LONGEST_SIDE), reducing_gap=1.0)
    image.load()  # a picture that is cut off fails here
    if is_icon:
        return Reading(Kind.decoration)
    reading = read_scan(ocr.text_in(ImageOps.exif_transpose(image)), Problem.text_table)
    shows_a_payment = reading.receipt is not None and reading != UNREAD_RECEIPT
    return Reading(Kind.decoration) if may_be_logo and not shows_a_payment else reading


def _open(data: bytes) -> Image.Image:
    """Reads the header alone, so that the limit holds before any memory is spent."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise Unreadable(Problem.too_many_pixels) from error
    if image.width * image.height > limits.MAX_IMAGE_PIXELS:
        raise Unreadable(Problem.too_many_pixels)
    return image


def _looks_photographed(image: Image.Image) -> bool:
    if ExifTags.Base.Make in image.getexif():
        return True
    if image.format == "GIF" or _has_clear_background(image):
        return False
    shape = image.height / image.width
    return any(image.width >= width and low <= shape <= high for width, low, high in (UPRIGHT, SIDEWAYS))


def _has_clear_background(image: Image.Image) -> bool:
    """More than the shadow and the round corners of a window's screenshot."""
    if not image.has_transparency_data:
        return False
    clear = image.resize((64, 64), Image.Resampling.NEAREST).convert("RGBA").getchannel("A").histogram()[0]
    return clear > 64 * 64 / 4

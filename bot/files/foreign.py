"""Files of other programs, which are recognised so that the reply can say what to send instead."""

import io
import re
import zipfile

from bot.files import limits
from bot.files.archives import ZIP
from bot.files.document import Kind, Problem, Reading, Unreadable, Upload

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # Office before 2007, and any Office file with a password
RTF = b"{\\rtf"
APPLE_DOUBLE = b"\x00\x05\x16\x07"
SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")  # the PKCS #7 object identifier

# These formats are undocumented, so only their names tell them apart.
NATIVE_FILES = {
    r"\.tu[nrmt]x?$": Reading(Kind.crosstable_other, Problem.swiss_manager),
    r"\.vegz?$": Reading(Kind.crosstable_other, Problem.vega),
    r"\.(cb[a-z]{1,2}|2cb[a-z]{1,2})$": Reading(Kind.other, Problem.chessbase),
}
WORD_PROCESSOR = Reading(Kind.other, Problem.word_processor)
SYSTEM_FILE = re.compile(r"(?:^|/)(?:__MACOSX/|(?:Thumbs\.db|\.DS_Store|desktop\.ini)$)", re.IGNORECASE)
DECORATIVE_TEXT = re.compile(r"\s*(?:BEGIN:VCARD|-----BEGIN PGP SIGNATURE|(?:<\?xml[^>]*>\s*)?<svg\b)", re.I)


def is_decoration(upload: Upload) -> bool:
    head = upload.data[:256]
    return bool(
        SYSTEM_FILE.search(upload.name)
        or head.startswith(APPLE_DOUBLE)
        or (SIGNED_DATA in head[:20] and not upload.name.lower().endswith(".p7m"))  # a .p7m holds content
        or DECORATIVE_TEXT.match(head.decode("latin-1"))
    )


def native_file(name: str) -> Reading | None:
    return next((reading for end, reading in NATIVE_FILES.items() if re.search(end, name.lower())), None)


def is_office_package(data: bytes) -> bool:
    """A ZIP that is one document, and so is not to be unpacked."""
    return not _package_parts(data).keys().isdisjoint(("[Content_Types].xml", "META-INF/manifest.xml"))


def word_processor_file(data: bytes) -> Reading | None:
    """Raises for an Office file that no reader should be given."""
    parts = _package_parts(data)
    if _has_ole_stream(data, "EncryptedPackage"):
        raise Unreadable(Problem.password)
    if sum(parts.values()) > limits.MAX_UNPACKED_BYTES:
        raise Unreadable(Problem.unpacks_too_large)
    is_written = (
        "word/document.xml" in parts
        or b"application/vnd.oasis.opendocument.text" in data[:100]
        or data.startswith(RTF)
        or _has_ole_stream(data, "WordDocument")
    )
    return WORD_PROCESSOR if is_written else None


def _has_ole_stream(data: bytes, name: str) -> bool:
    return data.startswith(OLE) and name.encode("utf-16-le") in data


def _package_parts(data: bytes) -> dict[str, int]:
    if not data.startswith(ZIP):
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return {part.filename: part.file_size for part in package.infolist()}

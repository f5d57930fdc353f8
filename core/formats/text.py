import unicodedata

import charset_normalizer

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text of a file, composed, with plain line ends and no byte-order marks. None if it is not text."""
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        return None
    text = str(match).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)

"""The text in a picture, when the `ocr` extra is installed."""

import functools
import importlib.util
import logging
import os
from typing import Any

from PIL import Image

log = logging.getLogger(__name__)

LONGEST_SIDE = 1600  # pixels; print is legible at this size, and time grows with the area


def is_installed() -> bool:
    return importlib.util.find_spec("rapidocr") is not None


@functools.cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error"})


def text_in(image: Image.Image) -> str:
    """Line by line. Empty when nothing can be read."""
    if not is_installed():
        return ""
    try:
        found = _engine()(image.convert("RGB"))
    except Exception:  # a broken installation must not turn good receipts into damaged files
        log.exception("OCR failed")
        return ""
    return _in_lines(found.txts, found.boxes) if found.txts else ""


def _in_lines(texts: tuple[str, ...], boxes: Any) -> str:
    """A label and its value come as two boxes: they are joined when they stand side by side."""
    lines: list[list[tuple[float, str]]] = []
    bottom = float("-inf")
    for text, corners in sorted(zip(texts, boxes, strict=True), key=lambda pair: pair[1][:, 1].mean()):
        if corners[:, 1].mean() > bottom:
            lines.append([])
            bottom = corners[2:, 1].mean()
        lines[-1].append((corners[:, 0].min(), text))
    return "\n".join(" ".join(text for _, text in sorted(line)) for line in lines)

"""The files inside Outlook's winmail.dat."""

import logging
import mimetypes
from collections.abc import Iterator

from tnefparse import TNEF

from mail.message import Attachment
from mail.mime import base_name, one_line, to_text


class _StopAtDamage(logging.Filter):
    """tnefparse logs once for each property that a damaged count promises, up to four billion times."""

    def filter(self, record: logging.LogRecord) -> bool:
        if str(record.msg).startswith("Skipping property"):
            raise ValueError("fewer properties than promised")  # ends that list; the library goes on
        return False


logging.getLogger("tnefparse").addFilter(_StopAtDamage())
logging.getLogger("tnefparse").setLevel(logging.WARNING)


def open_tnef(data: bytes) -> list[Attachment]:
    """Those of embedded mails too. Empty when there are none, or the container is damaged."""
    try:
        return list(_files(TNEF(data, do_checksum=False)))
    except Exception:  # the library has no error type of its own
        return []


def _files(container: TNEF) -> Iterator[Attachment]:
    for file in container.attachments:
        if hasattr(file, "embed"):
            yield from _files(file.embed)
            continue
        try:
            name = file.long_filename()
        except UnicodeDecodeError as error:  # a short name in Windows' code page, which it reads as UTF-8
            name = to_text(error.object)
        name = base_name(one_line(name)) or "attachment"
        yield Attachment(name, mimetypes.guess_type(name)[0] or "application/octet-stream", bytes(file.data))

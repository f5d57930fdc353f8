"""Opens an upload down to its plain files, within the limits."""

import logging
import unicodedata
from dataclasses import dataclass

from bot.files import archives, foreign, limits
from bot.files.document import Document, Kind, Problem, Reading, Unreadable, Upload

log = logging.getLogger(__name__)

LONGEST_NAME = 120
REFUSES_THE_WHOLE = (Problem.unpacks_too_large, Problem.too_many_files)
WHEN_EMPTY: dict[archives.Opener, Reading] = {
    archives.winmail: Reading(Kind.decoration),
    archives.forwarded_mail: Reading(Kind.other, Problem.unrelated),
}


@dataclass
class _Allowance:
    """What one upload may still unpack. Sizes are counted as they come, since an archive may lie."""

    files: int
    size: int

    def take(self, member: archives.Member) -> bytes:
        self.files -= 1
        if self.files < 0:
            raise Unreadable(Problem.too_many_files)
        blocks = []
        for block in member.blocks:
            self.size -= len(block)
            if self.size < 0:
                raise Unreadable(Problem.unpacks_too_large)
            blocks.append(block)
        return b"".join(blocks)


def unpack(upload: Upload) -> list[Upload | Document]:
    """The files that are left to read, and a Document for whatever could not be opened."""
    if len(upload.data) > limits.MAX_FILE_BYTES:
        return [Document.unreadable(upload, Problem.too_large)]
    try:
        return _open(upload, _Allowance(limits.MAX_ARCHIVE_FILES, limits.MAX_UNPACKED_BYTES), depth=0)
    except Unreadable as refusal:
        return [Document.unreadable(upload, refusal.problem)]


def _open(upload: Upload, allowance: _Allowance, depth: int) -> list[Upload | Document]:
    found: list[Upload | Document] = []
    try:
        opener = archives.opener_for(upload.data)
        if opener is None or _is_one_document(upload):
            return [upload]
        if depth >= limits.MAX_ARCHIVE_DEPTH:
            raise Unreadable(Problem.nested_too_deep)
        for member in opener(upload):
            inner = Upload(f"{upload.name}/{_tidy(member.name)}", allowance.take(member), member.embedded)
            found += _open(inner, allowance, depth + 1)
    except Unreadable as refusal:
        if refusal.problem in REFUSES_THE_WHOLE:
            raise
        return [*found, Document.unreadable(upload, refusal.problem)]
    except Exception:  # each archive library has errors of its own for a broken file
        log.info("Could not unpack %r", upload.name, exc_info=True)
        return [*found, Document.unreadable(upload, Problem.damaged)]
    return found or [Document.of(upload, WHEN_EMPTY.get(opener, Reading(Kind.unreadable, Problem.empty)))]


def _is_one_document(upload: Upload) -> bool:
    return bool(foreign.native_file(upload.name)) or foreign.is_office_package(upload.data)


def _tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")
    return "".join(filter(str.isprintable, name[-LONGEST_NAME:]))

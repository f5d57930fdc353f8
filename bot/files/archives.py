"""The files inside an archive, a forwarded mail or a winmail.dat, one level down."""

import ctypes
import gzip
import io
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, TypeVar

from bot.files import limits
from bot.files.document import Problem, Unreadable, Upload
from mail.incoming import looks_like_mail, read_mail
from mail.message import Attachment
from mail.tnef import open_tnef

T = TypeVar("T")

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
RAR_OR_7Z = (b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c")
GZIP = b"\x1f\x8b\x08"
TNEF = b"\x78\x9f\x3e\x22"
TNEF_FILE_DATA = b"\x02\x0f\x80\x06\x00"  # attAttachData, which precedes each file
TAR, TAR_OFFSET = (b"ustar\x00", b"ustar  \x00"), 257
ZIP_ENCRYPTED, ZIP_UTF8_NAME = 0x1, 0x800


@dataclass(frozen=True, slots=True)
class Member:
    """Its blocks are read before the next member is asked for, and only as far as the limits allow."""

    name: str
    blocks: Iterable[bytes]
    embedded: bool = False


Opener = Callable[[Upload], Iterator[Member]]


def opener_for(data: bytes) -> Opener | None:
    if data.startswith(ZIP):
        return _zip
    if data.startswith(RAR_OR_7Z):
        return _by_libarchive
    if data.startswith(GZIP):
        return _gzip
    if data.startswith(TAR, TAR_OFFSET):
        return _tar
    if data.startswith(TNEF):
        return winmail
    return forwarded_mail if looks_like_mail(data) else None


def _blocks(stream: IO[bytes] | gzip.GzipFile) -> Iterator[bytes]:
    while block := stream.read(limits.MB):
        yield block


def _zip(upload: Upload) -> Iterator[Member]:
    with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        if any(entry.flag_bits & ZIP_ENCRYPTED for entry in entries):
            raise Unreadable(Problem.password)
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            yield from _by_libarchive(upload)  # zipfile inflates bzip2 and LZMA with no bound on memory
            return
        for entry in entries:
            with archive.open(entry) as stream:
                yield Member(_zip_name(entry), _blocks(stream))


def _zip_name(entry: zipfile.ZipInfo) -> str:
    """An unmarked name is UTF-8 from a Mac, or code page 850 from a Spanish Windows."""
    if entry.flag_bits & ZIP_UTF8_NAME:
        return entry.filename
    try:
        return entry.orig_filename.encode("cp437").decode()
    except UnicodeDecodeError as error:
        return error.object.decode("cp850")


def _by_libarchive(upload: Upload) -> Iterator[Member]:
    try:
        import libarchive
    except (ImportError, OSError, AttributeError, TypeError) as error:  # how ctypes fails varies by system
        raise Unreadable(Problem.no_libarchive) from error

    def guarded(items: Iterable[T]) -> Iterator[T]:
        try:
            yield from items
        except libarchive.ArchiveError as error:
            locked = re.search("encrypt|passphrase", str(error.msg), re.IGNORECASE)
            raise Unreadable(Problem.password if locked else Problem.damaged) from error

    with libarchive.memory_reader(upload.data) as archive:
        for number, entry in enumerate(guarded(archive), start=1):
            # The binding has no name for this, and a locked RAR would yield its cipher text.
            if libarchive.ffi.libarchive.archive_entry_is_encrypted(ctypes.c_void_p(entry._entry_p)):
                raise Unreadable(Problem.password)
            if entry.isfile:
                name = entry.pathname if isinstance(entry.pathname, str) else str(number)
                yield Member(name, guarded(entry.get_blocks()))


def _gzip(upload: Upload) -> Iterator[Member]:
    with gzip.GzipFile(fileobj=io.BytesIO(upload.data)) as stream:
        yield Member(PurePosixPath(upload.name).stem, _blocks(stream))


def _tar(upload: Upload) -> Iterator[Member]:
    with tarfile.open(fileobj=io.BytesIO(upload.data), mode="r:", errors="replace") as archive:
        for entry in archive:
            if entry.isfile() and (stream := archive.extractfile(entry)):
                yield Member(entry.name, _blocks(stream))


def winmail(upload: Upload) -> Iterator[Member]:
    attachments = open_tnef(upload.data)
    if not attachments and TNEF_FILE_DATA in upload.data:
        raise Unreadable(Problem.damaged)
    return map(_attached, attachments)


def forwarded_mail(upload: Upload) -> Iterator[Member]:
    mail = read_mail(upload.data)
    if mail.unreadable:
        raise Unreadable(Problem.damaged)
    return map(_attached, mail.attachments)


def _attached(attachment: Attachment) -> Member:
    return Member(attachment.name, [attachment.data], attachment.embedded)

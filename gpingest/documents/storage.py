"""Writing files whole, and the booklet document on disk."""

import contextlib
import errno
import os
import secrets
import shutil
from pathlib import Path

from gpingest.documents.booklet import Booklet
from gpingest.documents.encoding import decode_text
from gpingest.documents.json_reading import parse_booklet
from gpingest.documents.json_writing import lay_out
from ingest.errors import GpingestError, InputError
from ingest.sources.opening import MAX_BYTES

PARTIAL_FILES = ".gpingest-*.partial"

_NO_ROOM = "the disk is full; free some space and run again"
_NO_RIGHT = "the folder is not writable; change its permissions or choose another"
_IN_THE_WAY = "a file stands where a folder is needed; move it or choose another place"
_WRITE_FAULTS = {
    errno.ENOSPC: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EACCES: _NO_RIGHT,
    errno.EPERM: _NO_RIGHT,
    errno.EROFS: "the disk is read-only; choose another folder",
    errno.EISDIR: "it is a folder; name a file",
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
}


class WriteError(GpingestError):
    pass


class DiskFullError(WriteError):
    pass


def write_error(path: Path, error: OSError) -> WriteError:
    cause = _WRITE_FAULTS.get(error.errno or 0, f"{error.strerror or error}; choose another place")
    return (DiskFullError if cause == _NO_ROOM else WriteError)(f"{path}: cannot be written: {cause}")


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folders. After a failure or a kill it is as it was."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be renamed over
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise write_error(path, error) from error


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(PARTIAL_FILES.replace("*", secrets.token_hex(6)))
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # there may be no earlier file, or no modes on this disk
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def read_text(path: Path) -> str:
    """A file that a person saved, in whichever encoding their editor chose."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: is larger than the limit of {MAX_BYTES // 10**6} MB; split it")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the path and its permissions") from error
    if (text := decode_text(data)) is None:
        raise InputError(f"{path}: is not text in a known encoding; save it as UTF-8")
    return text


def load_booklet(path: Path) -> Booklet:
    """Raises InputError, naming the line or field at fault."""
    try:
        return parse_booklet(read_text(path))
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error


def dump_booklet(booklet: Booklet) -> str:
    """The same text for the same document, laid out for a person to read and edit."""
    # The entries are dumped one by one as they are laid out, since all at once would take ten times the text's memory.
    rest = booklet.model_copy(update={"puzzles": []}).model_dump(mode="json")
    return lay_out(rest | {"puzzles": booklet.puzzles}) + "\n"

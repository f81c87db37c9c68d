"""An input that is in memory and not in a file: standard input, a member of a ZIP, or a program's bytes."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from gpingest.run.options import Result
from ingest.errors import GpingestError, InputError
from ingest.sources.opening import MAX_BYTES


@dataclass(frozen=True)
class Held:
    data: bytes = field(repr=False)
    name: str  # the document's `source`; a file's name, with no folder
    called: str | None = None  # in messages, if not by its name


def through_file(held: Held, process: Callable[[Path], Result]) -> Result:
    """The readers and their workers open files, so it is put in a private folder for as long as that takes."""
    called = held.called or held.name
    if len(held.data) > MAX_BYTES:
        raise InputError(f"{called}: it is over the limit of {MAX_BYTES // 10**6} MB; split or compress it")
    with tempfile.TemporaryDirectory(prefix="gpingest-") as folder:
        path = Path(folder, held.name)
        try:
            path.write_bytes(held.data)
        except OSError as error:
            from gpingest.documents.storage import write_error

            raise write_error(path, error) from error
        try:
            return process(path)
        except GpingestError as error:
            raise type(error)(str(error).replace(str(path), called)) from None

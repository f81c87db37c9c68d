"""Opens an input by what it holds, whatever its name says."""

import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, Protocol

from ingest.errors import InputError
from ingest.page import Page

MAX_BYTES = 500 * 1000 * 1000
MAX_PAGES = 2000
_PICTURE_STARTS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"II+\x00", b"MM\x00+")
_JSON_PADDING = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"  # byte-order marks and white space, in UTF-8 or UTF-16


class Source(Protocol):
    def __len__(self) -> int: ...

    def page(self, number: int) -> Page:
        """The page with this number, from 1. Raises InputError if that page is damaged."""

    def close(self) -> None: ...


def sniff(path: Path) -> Literal["pdf", "picture", "json"]:
    head = _head(path)
    if head.startswith(_PICTURE_STARTS) or (head.startswith(b"RIFF") and head[8:12] == b"WEBP"):
        return "picture"
    if head.lstrip(_JSON_PADDING).startswith(b"{"):
        return "json"
    if b"%PDF-" in head:
        return "pdf"
    raise InputError(f"{path}: not a PDF, a picture (PNG, JPEG, TIFF, WebP) or gpingest JSON; export it as one of them")


@contextmanager
def open_source(path: Path, password: str | None = None) -> Iterator[Source]:
    with closing(_open(path, password)) as source:
        if len(source) > MAX_PAGES:
            raise InputError(f"{path}: {len(source):,} pages is over the limit of {MAX_PAGES:,}; split the file")
        yield source


def _open(path: Path, password: str | None) -> Source:
    kind = sniff(path)
    if kind == "json":
        raise InputError(f"{path}: JSON has no pages; give the booklet's PDF or picture")
    if kind == "picture":
        from ingest.sources.pictures import PictureSource

        return PictureSource(path)
    from ingest.sources.pdf import PdfSource

    return PdfSource(path, password)


def _head(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(f"{path}: this is a folder; name a file in it, or use `gpingest convert`")
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{path}: not an ordinary file; save it to a file first")
        if status.st_size > MAX_BYTES:
            raise InputError(f"{path}: the file is over the limit of {MAX_BYTES // 10**6} MB; split or compress it")
        with path.open("rb") as file:
            head = file.read(1024)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the path and its permissions") from None
    if not head:
        raise InputError(f"{path}: the file is empty; download or export it again")
    return head

"""The sound inputs that the fuzzer starts from, and what must hold for a damaged one."""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.storage import dump_booklet, load_booklet
from gpingest.keys.read import read_key
from gpingest.keys.write import write_key
from gpingest.run.any_input import process
from gpingest.run.options import Options, Progress, Result
from gpingest.verify.checks import verify_booklet
from ingest.errors import InputError
from scripts.build_sample import FIXTURES, SAMPLE
from scripts.fuzzing.mutation import (
    damage_bytes,
    damage_clues,
    damage_header,
    damage_json,
    damage_link,
    damage_stream,
    damage_zip,
)
from solvers.penpa.writing import to_link
from solvers.puzzlink import from_url, to_url

TARGETS = {"key": 1000, "json": 1000, "url": 1000, "penpa": 1000, "pdf": 50, "picture": 50}  # cases by default
_LINKS = ("url", "penpa")
_OPTIONS = Options(timeout=2)


class Seed(NamedTuple):
    suffix: str
    data: bytes
    mutators: list[Callable[..., bytes]]


class Case(NamedTuple):
    target: str
    name: str
    data: bytes
    booklet: Booklet | None = None  # that a key belongs to


def seeds(target: str, booklet: Booklet) -> list[Seed]:
    """`booklet` is the sample, solved."""
    if target == "key":
        texts = [Seed(suffix, _key(booklet, suffix), [damage_bytes]) for suffix in (".txt", ".csv")]
        return [*texts, Seed(".xlsx", _key(booklet, ".xlsx"), [damage_bytes, damage_zip, damage_zip])]
    if target == "json":
        singles = [Booklet(source=booklet.source, puzzles=[entry]) for entry in [*booklet.puzzles, *_one_a_genre()]]
        return [Seed(".json", dump_booklet(one).encode(), [damage_bytes, damage_json, damage_json]) for one in singles]
    if target == "url":
        urls = [to_url(entry.genre, entry.puzzle) for entry in _one_a_genre()]
        return [Seed(".url", url.encode(), [damage_bytes, damage_clues]) for url in urls if url]
    if target == "penpa":
        links = [to_link(entry.puzzle, title=entry.genre, tags=[entry.genre]) for entry in _one_a_genre()]
        return [Seed(".url", link.encode(), [damage_bytes, *[damage_link] * 5]) for link in links if link]
    with pypdfium2.PdfDocument(SAMPLE) as sample:
        page = booklet.puzzles[0].page - 1
        if target == "pdf":
            with pypdfium2.PdfDocument.new() as single:
                single.import_pages(sample, [page])
                return [Seed(".pdf", _saved(single.save), [damage_bytes, damage_stream])]
        picture = sample[page].render(scale=1, grayscale=True).to_pil()
        return [
            Seed(f".{kind}", _saved(picture.save, kind), [damage_bytes, damage_header])
            for kind in ("png", "jpeg", "tiff", "webp")
        ]


def _one_a_genre() -> list[Entry]:
    return [Entry.model_validate_json(path.read_bytes()) for path in sorted(FIXTURES.glob("puzzles/*.json"))]


def _saved(save: Callable[..., object], *arguments: str) -> bytes:
    save(file := io.BytesIO(), *arguments)
    return file.getvalue()


def _key(booklet: Booklet, suffix: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        write_key(path := Path(folder, f"key{suffix}"), booklet)
        return path.read_bytes()


def try_case(case: Case, progress: Progress) -> str:
    """`read` or `refused`. Any exception is a finding."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, case.name)
        path.write_bytes(case.data)
        try:
            _read(case, path, progress)
        except InputError as error:
            assert case.target in _LINKS or case.name in str(error), "the refusal does not name the file"
            return "refused"
        return "read"


def _read(case: Case, path: Path, progress: Progress) -> None:
    if case.booklet:
        verify_booklet(Result(case.booklet), _OPTIONS, read_key(path, case.data, case.booklet))
        return
    url = case.data.decode(errors="surrogateescape") if case.target in _LINKS else None
    booklet = process(path if url is None else url, _OPTIONS, progress).booklet
    if case.target == "url":
        slug, puzzle = from_url(url)
        assert from_url(to_url(slug, puzzle) or url) == (slug, puzzle), "the URL changes when it is written again"
    path.write_text(dump_booklet(booklet), encoding="utf-8")
    try:
        load_booklet(path)
    except InputError as error:
        raise AssertionError(f"what was written does not open: {error}") from error

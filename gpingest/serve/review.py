"""One document under review: its reading, its edits and their undoing, its checks and its saving."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from gpingest.archive.ledger import file_hash
from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.storage import WriteError, dump_booklet, write_whole
from gpingest.keys.files import read_bytes
from gpingest.keys.read import read_key
from gpingest.run.answer_strings import give_answers, give_urls
from gpingest.run.any_input import process
from gpingest.run.options import Options, Result
from gpingest.run.penpa_links import give_penpa_urls
from gpingest.run.printed_findings import forget_stale_findings, heed_examples
from gpingest.run.solve_again import solve_again
from gpingest.run.verdicts import Worked
from gpingest.verify.checks import verify_booklet
from gpingest.verify.problem import Verdict
from ingest.errors import GpingestError, PasswordError
from ingest.sources.opening import MAX_BYTES
from solvers.parts.registry import UnknownGenreError, find_genre
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.outcome import IncompletePuzzleError, Solution
from solvers.solving.clash import clashing_clues
from solvers.solving.solve import solve

READER = threading.RLock()  # PDFium is not thread-safe
_UNDO_STEPS = 200
_GLANCE = 2.0  # seconds that a person may be kept waiting


@dataclass
class Item:
    """An entry, and what the document does not keep of it."""

    entry: Entry
    solutions: list[Solution] = field(default_factory=list)
    crop: bytes | None = None

    @cached_property
    def suspects(self) -> set[Cell]:
        """The clues that clash in a reading that is too doubtful to blame. One of them is likely misread."""
        entry = self.entry
        if entry.status == "unreadable" and entry.genre and entry.puzzle:
            with suppress(IncompletePuzzleError, UnknownGenreError):
                genre = find_genre(entry.genre)
                if solve(genre, entry.puzzle, _GLANCE).status == "no-solution":
                    return set(clashing_clues(genre, entry.puzzle, _GLANCE).cells)
        return set()


def items_of(result: Result) -> list[Item]:
    return [
        Item(entry, result.solutions.get(index, []), result.crops.get(index))
        for index, entry in enumerate(result.booklet.puzzles)
    ]


class Review:
    def __init__(self, source: Path | str, target: Path | None, options: Options) -> None:
        self.source, self.target, self.options = source, target, options
        self.name = source.name if isinstance(source, Path) else "Pasted link"
        self.lock = threading.RLock()
        self.items: list[Item] = []
        self.verdict = Verdict()
        self.revision = 0
        self.progress: tuple[int, int] | None = None  # while something is being read
        self.error: str | None = None
        self.locked: Callable[[str | None], None] | None = None  # the reading that waits for a password
        self.beside: dict[str, str] = {}  # the names of the key and the other booklets
        self._front = Booklet(source=self.name)
        self._history: list[list[Item]] = []
        self._saved: list[Item] | None = None
        self._key: Path | None = None
        self._instructions: Result | None = None
        self._digest = _digest(target) if target == source else None
        self._stopping = False
        self.start(self._read, options.password)

    @property
    def booklet(self) -> Booklet:
        return self._front.model_copy(update={"puzzles": [item.entry for item in self.items]})

    @property
    def result(self) -> Result:
        solutions = {index: item.solutions for index, item in enumerate(self.items) if item.solutions}
        return Result(self.booklet, solutions, {index: item.crop for index, item in enumerate(self.items) if item.crop})

    @property
    def is_read(self) -> bool:
        return self._saved is not None

    @property
    def unsaved(self) -> bool:
        return self.is_read and self.items is not self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def is_outdated(self) -> bool:
        """Its file has changed, and no edit would be lost by opening it afresh."""
        return not self.unsaved and _digest(self.target) != self._digest

    def start(self, reading: Callable[[str | None], None], password: str | None) -> None:
        def work() -> None:
            try:
                with READER:
                    reading(password)
            except PasswordError:
                self.locked, self.error = reading, "That password is wrong." if password else None
            except GpingestError as error:
                self.error = str(error)
            except Exception as error:
                self.error = f"{self.name}: the reader failed ({type(error).__name__}); try a picture of it"
            self.progress, self.revision = None, self.revision + 1

        self.progress, self.error, self.locked = (0, 1), None, None
        self._reader = threading.Thread(target=work, daemon=True)
        self._reader.start()

    def stop(self) -> None:
        """Ends the reading at its next step, so that it closes its file itself."""
        self._stopping = True
        self._reader.join(_GLANCE)

    def _advance(self, done: int, steps: int) -> None:
        if self._stopping:
            raise GpingestError("The reading was stopped.")
        self.progress = done, steps

    def _read(self, password: str | None) -> None:
        def found(page: list[Worked]) -> None:
            new = [Item(w.entry.model_copy(deep=True), w.solutions, w.crop) for w in page]
            self.items, self.revision = self.items + new, self.revision + 1

        self.options = replace(self.options, password=password)
        result = process(self.source, self.options, self._advance, found)
        items = items_of(result)
        if self.target and self.target == self.source:
            for item in items:
                item.crop = _saved_crop(self.target, item.entry)
        with self.lock:
            self._front, self.items = result.booklet, items
            self._check()
            self._saved = items

    def put_beside(self, kind: str, path: Path) -> None:
        """`kind` is `key`, `instructions` or `solutions`."""

        def read(password: str | None) -> None:
            options = replace(self.options, password=password, crops=False)
            if kind == "key":
                read_key(path, read_bytes(path), self.booklet)  # a file that is no key must not replace one
                self._key = path
            elif kind == "instructions":
                self._instructions = process(path, options, self._advance)
            else:
                compared = process(self.booklet, replace(options, solutions=path), self._advance)
                with self.change() as items:
                    for item, again in zip(items, items_of(compared), strict=True):
                        item.entry, item.solutions = again.entry, again.solutions
            self.beside[kind] = path.name
            self._check()

        self.start(read, self.options.password)

    @contextmanager
    def change(self) -> Iterator[list[Item]]:
        """The items to edit. They replace the present ones only if all goes well."""
        with self.lock:
            before = self.items
            items = [replace(item, entry=item.entry.model_copy(deep=True)) for item in before]
            yield items
            self.items = items
            try:
                result = self.result
                forget_stale_findings(result)
                heed_examples(result, self.options)
                give_answers(result.booklet, result.solutions)
                self._check()
            except BaseException:
                self.items = before
                raise
            self._history = [*self._history[-_UNDO_STEPS:], before]

    def solve(self, item: Item) -> None:
        item.entry.status = item.entry.reason = None
        item.solutions = solve_again(item.entry, replace(self.options, overrides={}))

    def undo(self) -> None:
        if self._history:
            self.items = self._history.pop()
            self._check()

    def _check(self) -> None:
        result, key = self.result, None
        if self._key:
            try:
                key = read_key(self._key, read_bytes(self._key), result.booklet)
            except GpingestError as error:  # it named a puzzle that has since been removed
                self.error, self._key = str(error), None
                del self.beside["key"]
        self.verdict = verify_booklet(result, self.options, key, self._instructions)
        self.revision += 1

    def document(self) -> bytes:
        give_links(booklet := self.booklet)
        return dump_booklet(booklet).encode()

    def save(self) -> None:
        if self.target is None:
            raise WriteError(f"{self.name} came from no folder; download its JSON instead")
        data = self.document()
        if _digest(self.target) not in (self._digest, None):
            cause = "was changed since it was opened" if self._digest else "is there already"
            raise WriteError(f"{self.target.name} {cause}, so it is left alone; download the JSON to keep your edits")
        write_whole(self.target, data)
        self._digest, self._saved = hashlib.sha256(data).hexdigest(), self.items
        self.revision += 1


def give_links(booklet: Booklet) -> None:
    give_urls(booklet)
    give_penpa_urls(booklet)


def _digest(path: Path | None) -> str | None:
    return (file_hash(path) or "unreadable") if path and path.exists() else None


def _saved_crop(document: Path, entry: Entry) -> bytes | None:
    """Only a picture that lies beside the document, whatever the document names."""
    with suppress(OSError, ValueError):
        path = (document.parent / (entry.crop or "")).resolve()
        if path.parent == document.parent.resolve() and path.is_file() and path.stat().st_size < MAX_BYTES:
            data = path.read_bytes()
            return data if data.startswith(b"\x89PNG") else None
    return None

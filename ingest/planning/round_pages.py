"""A quick look through a PDF's plain text for the pages on which its rounds begin."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ingest.text.prose import reads_as_prose
from ingest.text.round_names import parse_round, same_round

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument

_LONGEST_TITLE = 8  # words


@dataclass
class RoundPages:
    first: dict[int, int] = field(default_factory=dict)  # for each page, the one on which its round begins
    numbers: dict[int, str] = field(default_factory=dict)  # of the round that begins on a page
    covers: set[int] = field(default_factory=set)  # first pages without prose: the round's rules are overleaf

    def openings(self, pages: Iterable[int]) -> set[int]:
        """The pages that say what holds in the rounds of these."""
        pairs = [(self.first[page], page) for page in pages if page in self.first]
        return {first for first, _ in pairs} | {f + 1 for f, page in pairs if f in self.covers and f < page}

    def of_round(self, number: str) -> set[int]:
        """With the page after it, which it may share with the next."""
        pages = {page for page, first in self.first.items() if same_round(self.numbers[first], number)}
        return pages | {page + 1 for page in pages}


def find_round_pages(path: Path, password: str | None, last: int) -> RoundPages:
    """Up to the page `last`. Empty for a scan, and for a file that is no PDF."""
    found, first = RoundPages(), 0
    for page, lines in enumerate(_plain_text(path, password, last), 1):
        titles = [said for line in lines if len(line.split()) <= _LONGEST_TITLE and (said := parse_round(line))]
        numbers = {number for number, _, _ in titles}
        if len(numbers) == 1 and (number := numbers.pop()) != found.numbers.get(first):
            first, found.numbers[page] = page, number
            if not any(reads_as_prose(line) and ".." not in line.replace(" ", "") for line in lines):
                found.covers.add(page)
        if first:
            found.first[page] = first
    return found


def _plain_text(path: Path, password: str | None, last: int) -> list[list[str]]:
    import pypdfium2 as pdfium  # a picture has no need of it

    for attempt in dict.fromkeys([password or None, None]):
        try:
            with closing(pdfium.PdfDocument(path, password=attempt)) as document:
                return [_lines(document, index) for index in range(min(last, len(document)))]
        except (pdfium.PdfiumError, UnicodeError, OSError):
            continue
    return []


def _lines(document: "PdfDocument", index: int) -> list[str]:
    with closing(document[index]) as page, closing(page.get_textpage()) as text:
        return [" ".join(line.split()) for line in text.get_text_range().splitlines()]

"""The puzzle number that starts a line or fills a cell: `3`, `3a:`, `Puzzle 3 (b)`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_LEAD = r"(?:[-*•]\s+)?(?:(?:puzzle|problem|rätsel|aufgabe|nr|no|p|q)\.?\s*)?#?"
_LETTER = r"(?P<joined>[a-z])|\s?\((?P<bracketed>[a-z])\)|[ ._/-](?P<apart>[a-z])(?=[:.)=]|$)"
# A dot or a dash can also begin an answer in other characters, so only one that is plainly a separator is taken.
_SEPARATOR = r"$|\.?\s*(?::|=>?|->|→)|\.?\s+[-–—]+\s|\.?\)|[.\-–—,;|]|\s"
_DATE_OR_TIME = re.compile(r"\d{1,4}([./-])\d{1,2}\1\d{2,4}\b|\d{1,2}:\d\d:\d\d\b")


@dataclass(frozen=True)
class Label:
    puzzle: str
    space: int | None  # from 0
    rest: str
    known: bool  # the booklet has such a puzzle


class LabelReader:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name.lower(): name for name in names}
        # Beside the booklet's own, any number of the same series counts, so that an extra answer is noticed.
        series = sorted({name.rstrip("0123456789") for name in self._names} | {""}, key=len, reverse=True)
        numbers = [re.escape(name) for name in sorted(self._names, key=len, reverse=True)]
        numbers += [rf"{re.escape(prefix)}(?:[1-9]\d{{0,2}}|0)" for prefix in series]
        self._pattern = re.compile(
            rf"(?:{_LEAD})??0{{0,2}}?(?P<number>{'|'.join(numbers)})(?:[.,]0$|{_LETTER})?(?:{_SEPARATOR})",
            re.IGNORECASE,
        )

    def leading(self, text: str) -> Label | None:
        text = text.strip("'\"“”")
        match = None if _DATE_OR_TIME.match(text) else self._pattern.match(text)
        if not match:
            return None
        number = match["number"].lower()
        letter = match["joined"] or match["bracketed"] or match["apart"]
        space = space_index(letter) if letter else None
        return Label(self._names.get(number, number), space, text[match.end() :].strip(), number in self._names)

    def whole(self, text: str) -> Label | None:
        label = self.leading(text)
        return label if label and not label.rest else None

    def count_known(self, texts: Iterable[str]) -> int:
        """How many different puzzles and answer spaces of the booklet these cells name."""
        return len({(label.puzzle, label.space) for label in map(self.whole, texts) if label and label.known})


def space_index(letter: str) -> int:
    return ord(letter.lower()[0]) - ord("a")

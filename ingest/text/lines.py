"""Groups words into lines by their position alone."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from operator import add, attrgetter, sub
from statistics import median

from ingest.page import Box, Word

_WIDEST_SPACE = 0.9  # in font sizes; a wider gap starts another line
_BAND = 32  # pixels
_LOWER_CASE_WORD = re.compile(r"[^\W\d_][a-zα-ωа-я]")


class Line:
    """Words that follow each other on one baseline."""

    def __init__(self, words: Iterable[Word]) -> None:
        self.words: list[Word] = []
        self.rest: Line | None = None  # the text that runs on after a heading in the same line
        self.extend(words)

    def extend(self, words: Iterable[Word]) -> None:
        self.words += words
        texts = [word.text for word in self.words]
        lefts, tops, rights, bottoms = zip(*[word.box for word in self.words], strict=True)
        self.text = " ".join(texts)
        self.box = Box(min(lefts), min(tops), max(rights), max(bottoms))
        heights = list(map(sub, bottoms, tops))
        if len(texts) == 1:  # as most clues are
            self.size, self.y, self.bold = max(1.0, heights[0]), self.box.y, bool(self.words[0].bold and texts[0])
            return
        by_letter = [[height] * (len(text) or 1) for height, text in zip(heights, texts, strict=True)]
        self.size = max(1.0, median(chain.from_iterable(by_letter)))
        self.y = median(map(add, tops, bottoms)) / 2
        self.bold = 2 * sum(len(word.text) for word in self.words if word.bold) > sum(map(len, texts))

    def level_with(self, other: "Line") -> bool:
        return abs(self.y - other.y) < 0.45 * (self.size if self.size > other.size else other.size)

    def overlap(self, box: Box) -> float:
        """The width that the two share; negative when they share none."""
        return min(self.box.right, box.right) - max(self.box.left, box.left)

    def drop_to(self, other: "Line") -> float:
        """How far the other line's middle lies below this one's, in font sizes."""
        return (other.y - self.y) / (self.size if self.size > other.size else other.size)

    def sized_like(self, other: "Line", tolerance: float = 1.2) -> bool:
        return max(self.size, other.size) <= tolerance * min(self.size, other.size)

    def aligned_with(self, other: "Line") -> bool:
        return min(abs(self.box.left - other.box.left), abs(self.box.x - other.box.x)) < self.size


def has_lower_case_word(text: str) -> bool:
    return bool(_LOWER_CASE_WORD.search(text))


class _Run:
    """A line in the making, with the measures of its last word."""

    def __init__(self) -> None:
        self.words: list[Word] = []
        self.right = self.y = self.height = 0.0

    def goes_on_to(self, left: float, y: float, height: float) -> bool:
        small, large = (height, self.height) if height < self.height else (self.height, height)
        gap = left - self.right
        if abs(self.y - y) > 0.4 * large or gap < -0.5 * small:
            return False
        return gap < (_WIDEST_SPACE if large < 1.35 * small else 0.4) * large and large < 2.2 * small


def make_lines(words: Iterable[Word]) -> list[Line]:
    """From top to bottom."""
    runs: list[_Run] = []
    by_band: dict[int, list[_Run]] = defaultdict(list)  # each run, under the height of its last word
    for word in sorted(words, key=attrgetter("box.left")):
        left, top, right, bottom = word.box
        y, height = (top + bottom) / 2, bottom - top
        reach, nearest = min(height, 10 * _BAND), None
        for band in range(int((y - reach) // _BAND), int((y + reach) // _BAND) + 1):
            for run in by_band[band]:
                if run.goes_on_to(left, y, height) and (nearest is None or abs(run.y - y) < abs(nearest.y - y)):
                    nearest = run
        if nearest:
            by_band[int(nearest.y // _BAND)].remove(nearest)
        else:
            runs.append(nearest := _Run())
        nearest.words.append(word)
        nearest.right, nearest.y, nearest.height = right, y, height
        by_band[int(y // _BAND)].append(nearest)
    return sorted((Line(run.words) for run in runs), key=attrgetter("y"))


def to_the_right(line: Line, lines: Iterable[Line]) -> list[Line]:
    """The lines on the same baseline, nearest first."""
    x, y, size = line.box.x, line.y, line.size
    near = [other for other in lines if -size - other.size < other.y - y < size + other.size and other.box.left > x]
    return sorted((other for other in near if other is not line and line.level_with(other)), key=attrgetter("box.left"))


def next_below(line: Line, lines: Iterable[Line], reach: float) -> Line | None:
    """The nearest line under this one, at most `reach` font sizes down."""
    y = line.y
    lower = [other for other in lines if other.y > y and 0.5 < line.drop_to(other) <= reach]
    under = [other for other in lower if line.overlap(other.box) > 0]
    return min(under, key=lambda other: (round(line.drop_to(other) * 2), other.box.left), default=None)

"""Running text holds no grid, and tracing its thousands of letters would slow the search for one."""

from collections.abc import Iterator, Sequence

import cv2

from ingest.lattice.strokes import kernel
from ingest.page import Image, Word

_FEWEST_WORDS = 4
_WIDEST_SPACE = 0.6  # font sizes
_MARGIN = 0.08  # font sizes, for the letters that stand out of a word's box
_PAPER, _RULE = 250, 200  # grey levels; serifs and soft edges fill a row of text too, but paler


def without_prose(grey: Image, words: Sequence[Word], factor: int) -> Image:
    """A page that was reduced by this factor, with its lines of running text wiped where they stand on bare paper."""
    wiped = grey.copy() if words else grey
    for run in _runs(words):
        if len(run) >= _FEWEST_WORDS and any(len(word.text) > 2 and word.text.islower() for word in run):
            box = run[0].box.joined(run[-1].box).grown(_MARGIN * run[0].box.height)
            left, top, right, bottom = (max(0, round(side / factor)) for side in box)
            line = wiped[top:bottom, left:right]
            if line.size and _is_only_text(line):
                line[:] = 255
    return wiped


def _is_only_text(line: Image) -> bool:
    """No tint lies under it, no rule crosses it, and no grid's frame runs along it."""
    level = cv2.dilate(line, kernel(2 * len(line) + 1, 1), borderValue=(255,))
    return bool(line.max(axis=0).min() >= _PAPER and level.min() > _RULE)


def _runs(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """The words that follow each other closely on one line."""
    start, end, level = 0, 0.0, 0.0
    for index, word in enumerate(words):
        left, top, right, bottom = word.box
        if abs(top - level) > _MARGIN * (bottom - top) or not 0 <= left - end < _WIDEST_SPACE * (bottom - top):
            yield words[start:index]
            start = index
        end, level = right, top
    yield words[start:]

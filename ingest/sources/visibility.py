"""Keeps the characters that a person would see, each once."""

from collections import defaultdict
from collections.abc import Iterator

import cv2
import numpy as np

from ingest.page import Box, Image
from ingest.sources.canvas import Canvas
from ingest.sources.text_layer import Letter

_SHOWN = 0.6  # of a character's width and of its height
_SAME_PLACE = 0.12  # in font sizes
_OVERLAP = 0.15  # of the smaller character's box


def visible_letters(letters: list[Letter], canvas: Canvas) -> list[Letter]:
    """In the order given, spaces included. Each box is narrowed to the character's ink."""
    glyphs = canvas.glyphs()
    inked: list[Letter] = []
    owners: dict[Letter, int] = {}
    for letter in letters:
        if letter.text == " ":
            continue
        if (glyph := _glyph(letter, glyphs)) is not None:
            letter.box, owners[letter] = glyph
        left, top, right, bottom = canvas.clamp(letter.box)
        ink = canvas.text_ink[top:bottom, left:right]
        if glyph is None:
            x, y, width, height = cv2.boundingRect(ink)
            letter.box = Box(left + x, top + y, left + x + width, top + y + height)
        if _fills(ink, letter.box):
            inked.append(letter)
    copies: set[Letter] = set()
    crowded: set[Letter] = set()
    for first, second in _overlapping(inked):
        if first.text == second.text and np.hypot(first.x - second.x, first.y - second.y) < _SAME_PLACE * first.size:
            copies.add(second)
            first.bold |= (first.x, first.y) != (second.x, second.y)  # struck twice for want of a bold font
        elif owners.get(first) != owners.get(second):
            crowded |= {first, second}
    shown = set(inked) - copies - _covered(crowded - copies, owners, canvas)
    return [letter for letter in letters if letter in shown or letter.text == " "]


def _glyph(letter: Letter, glyphs: dict[tuple[int, int], list[tuple[str, Box, int]]]) -> tuple[Box, int] | None:
    """The outline that pdfium has for this character, and the text object that draws it."""
    x, y = round(letter.x), round(letter.y)
    for across, down in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        here = glyphs.get((x + across, y + down), [])
        for text, box, owner in here:
            if text == letter.text[:1]:
                return box, owner
        if len(here) == 1 and not (letter.text.isalnum() and here[0][0].isalnum()):
            return here[0][1:]
    return None


def _fills(ink: Image, box: Box) -> bool:
    _, _, width, height = cv2.boundingRect(ink)
    return width > 0 and width + 1 >= _SHOWN * box.width and height + 1 >= _SHOWN * box.height


def _overlapping(letters: list[Letter]) -> Iterator[tuple[Letter, Letter]]:
    """The pairs whose boxes overlap, the one drawn earlier first."""
    boxes = np.array([letter.box for letter in letters]).reshape(-1, 4)
    order = np.argsort(boxes[:, 0])
    left, top, right, bottom = boxes[order].T
    area = (right - left) * (bottom - top)
    first = np.arange(len(letters))
    for step in range(1, len(letters)):
        first = first[first + step < len(letters)]
        first = first[left[first + step] < right[first]]
        if not first.size:
            return
        second = first + step
        width = np.minimum(right[first], right[second]) - left[second]
        height = np.minimum(bottom[first], bottom[second]) - np.maximum(top[first], top[second])
        for index in first[width * height > _OVERLAP * np.minimum(area[first], area[second])]:
            earlier, later = sorted(order[[index, index + step]])
            yield letters[earlier], letters[later]


def _covered(crowded: set[Letter], owners: dict[Letter, int], canvas: Canvas) -> set[Letter]:
    """Where characters overlap, the ink may be the other's: draw each as the page's only text, and look again."""
    by_owner: dict[int, list[Letter]] = defaultdict(list)
    for letter in crowded:
        if letter in owners:
            by_owner[owners[letter]].append(letter)
    if not by_owner:
        return set()
    with canvas.without_text():
        return {
            letter
            for owner, letters in by_owner.items()
            for letter, ink in zip(letters, canvas.ink_alone(owner, [letter.box for letter in letters]), strict=True)
            if not _fills(ink, letter.box)
        }

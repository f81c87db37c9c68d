"""Keeps the characters that a person would see, each once."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, compress

import cv2
import numpy as np

from ingest.page import Image
from ingest.sources.canvas import Canvas
from ingest.sources.text_layer import Letter

_SHOWN = 0.6  # of a character's width and of its height
_SAME_PLACE = 0.12  # in font sizes
_OVERLAP = 0.15  # of the smaller character's box


def visible_letters(letters: list[Letter], canvas: Canvas) -> list[Letter]:
    """In the order given, spaces included."""
    inked = [letter for letter in letters if letter.text != " "]
    boxes = np.fromiter(chain.from_iterable(letter.box for letter in inked), float).reshape(-1, 4)
    ink = canvas.text_ink
    showing = _filled([ink[top:bottom, left:right] for left, top, right, bottom in canvas.clamped(boxes)], boxes)
    inked = list(compress(inked, showing.tolist()))
    copies: set[Letter] = set()
    crowded: set[Letter] = set()
    for first, second in _overlapping(inked, boxes[showing]):
        if first.text == second.text and np.hypot(first.x - second.x, first.y - second.y) < _SAME_PLACE * first.size:
            copies.add(first)
            second.bold |= (first.x, first.y) != (second.x, second.y)  # struck twice for want of a bold font
        elif first.owner != second.owner:
            crowded |= {first, second}
    shown = set(inked) - copies - _covered(crowded - copies, canvas)
    return [letter for letter in letters if letter in shown or letter.text == " "]


def _filled(inks: list[Image], boxes: Image) -> Image:
    sizes = np.fromiter(chain.from_iterable(map(cv2.boundingRect, inks)), int).reshape(-1, 4)[:, 2:]
    return np.asarray(((sizes > 0) & (sizes + 1 >= _SHOWN * (boxes[:, 2:] - boxes[:, :2]))).all(axis=1))


def _overlapping(letters: list[Letter], boxes: Image) -> Iterator[tuple[Letter, Letter]]:
    """The pairs whose boxes overlap, the one drawn earlier first."""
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


def _covered(crowded: set[Letter], canvas: Canvas) -> set[Letter]:
    """Where characters overlap, the ink may be the other's: draw each as the page's only text, and look again."""
    by_owner: dict[int, list[Letter]] = defaultdict(list)
    for letter in crowded:
        by_owner[letter.owner].append(letter)
    if not by_owner:
        return set()
    covered: set[Letter] = set()
    with canvas.without_text():
        for owner, letters in by_owner.items():
            boxes = [letter.box for letter in letters]
            covered.update(compress(letters, ~_filled(canvas.ink_alone(owner, boxes), np.array(boxes))))
    return covered

"""Which way up a straight page is, as quarter turns anticlockwise that put it right."""

import cv2
import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Lattice
from ingest.lattice.strokes import above, kernel
from ingest.page import Image
from ingest.straighten.light import shrunk

MOST_GLYPHS = 24
SURE = 5.0  # standard deviations by which rising strokes outnumber hanging ones
LIKELY = 2.5
_CERTAIN = 8.0  # then the other two turns need no look
_LEAST_GAIN = 0.04  # in how surely the clues read, of one turn over the next best


def turns_by_text(grey: Image) -> tuple[int, float]:
    """More letters rise above a line of text than hang below it. Gives the turns and how strong the evidence is."""
    ink = above(cv2.bitwise_not(shrunk(grey, 2400)), 100)
    level = _rising(ink)
    sideways = _rising(cv2.rotate(ink, cv2.ROTATE_90_COUNTERCLOCKWISE)) if abs(level) < _CERTAIN else 0.0
    turns, evidence, other = (0, level, sideways) if abs(level) >= abs(sideways) else (1, sideways, level)
    return turns if evidence > 0 else turns + 2, abs(evidence) - abs(other) / 2


def turns_by_clues(grey: Image, lattices: list[Lattice], expected: int) -> int:
    """The turn in which the marks in the cells look most like digits and letters, if one stands out."""
    glyphs = [glyph for lattice in lattices for glyph in _glyphs(grey, lattice)][:MOST_GLYPHS]
    if len(glyphs) < 4:
        return expected
    from ingest.ocr.classifier import confidence

    def sureness(some: list[Image], turns: int) -> list[float]:
        return confidence([np.ascontiguousarray(np.rot90(glyph, turns)) for glyph in some])

    first, rest = glyphs[::2], glyphs[1::2]
    as_expected = sureness(first, expected)
    if np.mean(as_expected) > 1 - _LEAST_GAIN:
        return expected
    scores = np.array([as_expected if turns == expected else sureness(first, turns) for turns in range(4)])
    second, best = np.argsort(scores.mean(axis=1))[-2:].tolist()
    scores = np.hstack([scores[[best, second]], [sureness(rest, turns) for turns in (best, second)]])
    gain = scores[0] - scores[1]
    if gain.mean() < 0:
        best, gain = second, -gain
    # Turning a picture takes more evidence than leaving it.
    enough = max(_LEAST_GAIN, (2 if best else 1) * gain.std() / np.sqrt(len(gain)))
    return best if scores.mean(axis=1).max() > 0.6 and gain.mean() > enough else expected


def _rising(ink: Image) -> float:
    lines = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, kernel(round(max(ink.shape) / 160) | 1, 1))
    outlines, _ = cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    rising = hanging = 0
    for left, top, width, height in map(cv2.boundingRect, outlines):
        if 7 <= height <= 70 and width >= 3 * height:
            line = ink[top : top + height, left : left + width] > 0
            strokes = (line[:, 1:] > line[:, :-1]).sum(axis=1)
            body = np.flatnonzero(strokes >= 0.55 * strokes.max())
            size = body[-1] - body[0] + 1
            if size >= 0.35 * height and strokes.max() >= 0.8 * width / size:
                clear = max(2, round(0.25 * size))
                rising += strokes[body[0] - clear] if body[0] >= clear else 0
                hanging += strokes[body[-1] + clear] if body[-1] + clear < height else 0
    return float((rising - hanging) / np.sqrt(max(1, rising + hanging)))


def _glyphs(grey: Image, lattice: Lattice) -> list[Image]:
    glyphs = []
    inset = 0.12 * lattice.pitch
    for top, bottom in zip(lattice.ys, lattice.ys[1:], strict=False):
        for left, right in zip(lattice.xs, lattice.xs[1:], strict=False):
            cell = grey[max(0, int(top + inset)) : int(bottom - inset), max(0, int(left + inset)) : int(right - inset)]
            if cell.size and cell.min() < 150 < median(cell):
                ink = cv2.threshold(cell, 0, 255, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
                stats = cv2.connectedComponentsWithStats(ink)[2][1:]
                x, y, width, height, _ = stats[stats[:, 4].argmax()]
                if 0.25 * lattice.pitch < max(width, height) < min(cell.shape):
                    glyphs.append(np.pad(cell, 2, constant_values=255)[y : y + height + 4, x : x + width + 4])
            if len(glyphs) == MOST_GLYPHS:
                return glyphs
    return glyphs

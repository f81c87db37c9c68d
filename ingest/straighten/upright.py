"""Which way up a straight page is, as quarter turns anticlockwise that put it right."""

import cv2
import numpy as np

from ingest.lattice.model import Lattice
from ingest.lattice.strokes import above, kernel
from ingest.page import Image
from ingest.straighten.light import shrunk

MOST_GLYPHS = 40
SURE = 6.0  # standard deviations by which rising letters outnumber falling ones


def turns_by_text(grey: Image) -> int | None:
    """Words are long, and more of their letters rise above the line than hang below it. None without enough text."""
    ink = above(cv2.bitwise_not(shrunk(grey, 1800)), 110)
    level, sideways = _rising(ink), _rising(cv2.rotate(ink, cv2.ROTATE_90_COUNTERCLOCKWISE))
    turns, evidence, other = (0, level, sideways) if abs(level) >= abs(sideways) else (1, sideways, level)
    if abs(evidence) < max(SURE, 2 * abs(other)):
        return None
    return turns if evidence > 0 else turns + 2


def turns_by_clues(grey: Image, lattices: list[Lattice]) -> int:
    """The turn in which the marks in the cells look most like digits and letters."""
    glyphs = [glyph for lattice in lattices for glyph in _glyphs(grey, lattice)][:MOST_GLYPHS]
    if len(glyphs) < 4:
        return 0
    from ingest.ocr.classifier import confidence

    crops = [np.ascontiguousarray(np.rot90(glyph, turns)) for turns in range(4) for glyph in glyphs]
    scores = np.reshape(confidence(crops), (4, -1))
    best = int(scores.mean(axis=1).argmax())
    gain = scores[best] - scores[0]
    return best if gain.mean() > max(0.05, 2 * gain.std() / np.sqrt(len(gain))) else 0


def _rising(ink: Image) -> float:
    words = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, kernel(max(3, round(max(ink.shape) / 350)) | 1, 1))
    contours, _ = cv2.findContours(words, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    votes = []
    for left, top, width, height in map(cv2.boundingRect, contours):
        if 7 <= height <= 60 and 2 * height <= width <= 30 * height:
            rows = ink[top : top + height, left : left + width].sum(axis=1)
            if 0.15 < rows.mean() / (255 * width) < 0.65:
                body = np.flatnonzero(rows >= 0.5 * rows.max())
                rise = body[0] - (height - 1 - body[-1])
                if abs(rise) >= 0.15 * height and body[-1] - body[0] >= 0.4 * height:
                    votes.append(np.sign(rise))
    return float(np.sum(votes) / np.sqrt(max(1, len(votes))))


def _glyphs(grey: Image, lattice: Lattice) -> list[Image]:
    glyphs = []
    inset = 0.12 * lattice.pitch
    for top, bottom in zip(lattice.ys, lattice.ys[1:], strict=False):
        for left, right in zip(lattice.xs, lattice.xs[1:], strict=False):
            cell = grey[max(0, int(top + inset)) : int(bottom - inset), max(0, int(left + inset)) : int(right - inset)]
            if cell.size and cell.min() < 150 < np.median(cell):
                ink = cv2.threshold(cell, 0, 255, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
                stats = cv2.connectedComponentsWithStats(ink)[2][1:]
                x, y, width, height, _ = stats[stats[:, 4].argmax()]
                if 0.25 * lattice.pitch < max(width, height) < min(cell.shape):
                    glyphs.append(np.pad(cell, 2, constant_values=255)[y : y + height + 4, x : x + width + 4])
            if len(glyphs) == MOST_GLYPHS:
                return glyphs
    return glyphs

"""What is drawn on the grid lines: thick borders, links and dots."""

import cv2
import numpy as np

from ingest.marks.sheet import CELL, MARGIN, Sheet
from ingest.marks.tiles import BLACK, Tiles
from ingest.page import Image
from ingest.reading import Reading, either
from solvers.coordinates import Edge

_ACROSS = 9
_THICKER = 1.3  # two kinds of line differ at least so much in ink


def edge_weights(tiles: Tiles) -> tuple[dict[Edge, float], float]:
    """The ink across each inner edge that can be seen, and across the frame."""
    weights: dict[Edge, float] = {}
    frame = []
    for turned in (False, True):
        dark, fill = (tiles.sheet.dark.T, tiles.fill.T) if turned else (tiles.sheet.dark, tiles.fill)
        rows, cols = fill.shape
        fill = np.pad(fill, ((1, 1), (0, 0)))
        for line in range(rows + 1):
            y = MARGIN + line * CELL
            band = dark[y - _ACROSS : y + _ACROSS, MARGIN:-MARGIN].reshape(2 * _ACROSS, cols, CELL)[:, :, 12:-12]
            # The lighter stretches of an edge: a dashed line has gaps, and a clue may touch a line.
            profiles = np.sort(band)[:, :, 8:20].mean(axis=2)
            background = np.repeat(fill[line : line + 2], _ACROSS, axis=0)
            ink = np.clip(profiles - background, 0, 1) / np.maximum(1 - background, 0.3)
            # Ink that rises again beyond the line's own belongs to a clue.
            ink[_ACROSS + 2 :] = np.minimum.accumulate(ink[_ACROSS + 2 :])
            ink[_ACROSS - 3 :: -1] = np.minimum.accumulate(ink[_ACROSS - 3 :: -1])
            mass = ink.sum(axis=0)
            for col in np.flatnonzero(fill[line : line + 2].max(axis=0) < BLACK).tolist():
                if line in (0, rows):
                    frame.append(float(mass[col]))
                else:
                    edge = ((col, line - 1), (col, line)) if turned else ((line - 1, col), (line, col))
                    weights[edge] = float(mass[col])
    return weights, float(np.median(frame)) if frame else 0.0


def read_borders(weights: dict[Edge, float], frame: float, reading: Reading, *, expected: bool) -> None:
    """Split the edges into thin and thick. Where no borders are expected, only an unmistakable split counts."""
    if len(weights) < 2:
        return
    # The offset keeps faint and missing lines from forming classes of their own.
    levels = np.log(np.array(list(weights.values())) + 0.6)
    thin, thick = _two_classes(levels)
    contrast = float(np.exp(np.median(thick) - np.median(thin)))
    spread = float(thin.std() + thick.std())
    apart = contrast > _THICKER or (contrast > 1.12 and thick.min() - thin.max() > 2 * spread)
    if not apart or np.exp(np.median(thick)) - 0.6 < 0.3 * frame:
        return
    if not expected and (contrast < 1.8 or np.exp(np.median(thick)) - 0.6 < max(1.8, 0.6 * frame)):
        return
    low, high = float(np.median(thin)), float(np.median(thick))
    cut = float(thin.max() + thick.min()) / 2
    if not expected:
        cut = max(cut, low + 0.7 * (high - low))
    doubt = 0.13 * (high - low)
    for edge, level in zip(weights, levels.tolist(), strict=True):
        reading.add("border", edge, either(True, level, cut - doubt, cut + doubt))


def _two_classes(levels: Image) -> tuple[Image, Image]:
    """Otsu's split, on values that have no histogram."""
    ordered = np.sort(levels)
    below = np.arange(1, len(ordered))
    above = len(ordered) - below
    sums = np.cumsum(ordered)[:-1]
    between = below * above * ((ordered.sum() - sums) / above - sums / below) ** 2
    cut = int(between.argmax()) + 1
    return ordered[:cut], ordered[cut:]


def read_links(sheet: Sheet, reading: Reading) -> None:
    """Find the lines that join cell centres, and wipe them from the sheet."""
    found = []
    for row, col in np.ndindex(reading.rows, reading.cols):
        for other in ((row, col + 1), (row + 1, col)):
            if other[0] >= reading.rows or other[1] >= reading.cols:
                continue
            x, y = sheet.pixel((row + other[0]) / 2, (col + other[1]) / 2)
            patch = sheet.dark[y - 14 : y + 15, x - 14 : x + 15]
            patch = patch if other[0] == row else patch.T
            beside = np.median(patch[[0, 1, -2, -1]], axis=0)
            strength = float((patch[11:18].max(axis=0) - beside)[np.r_[0:8, 21:29]].min())
            reading.add("link", ((row, col), other), either(True, strength, 0.25, 0.45))
            if strength > 0.25:
                found.append((sheet.pixel(row, col), sheet.pixel(*other)))
    for start, end in found:
        _wipe_black_line(sheet.dark, start, end)


def _wipe_black_line(dark: Image, start: tuple[int, int], end: tuple[int, int]) -> None:
    """Fill a link with what lies beside it, which keeps a grey key dot that the link runs over."""
    (left, top), (right, bottom) = start, end
    area = (slice(top - 12, bottom + 13), slice(left - 12, right + 13))
    stroke = np.zeros_like(dark[area], np.uint8)
    cv2.line(stroke, (12, 12), (right - left + 12, bottom - top + 12), (1,), 13)
    line = cv2.dilate((dark[area] > 0.5).astype(np.uint8) & stroke, np.ones((3, 3), np.uint8))
    dark[area] = cv2.inpaint((dark[area] * 255).astype(np.uint8), line, 2, cv2.INPAINT_TELEA) / 255


def read_dots(sheet: Sheet, reading: Reading, *, corners_only: bool) -> None:
    """Find the dots and small rings on corners, edges and centres, and wipe them from the sheet."""
    step = 1 if corners_only else 0.5
    start = 0.5 if corners_only else 0
    points = [
        (float(row), float(col))
        for row in np.arange(start, reading.rows - 0.9, step)
        for col in np.arange(start, reading.cols - 0.9, step)
    ]
    if not points:
        return
    centres = np.array([sheet.pixel(*point) for point in points], np.float32) - 0.5
    radii = np.arange(5, 20, dtype=np.float32)
    angles = np.radians([quarter + turn for quarter in (0, 90, 180, 270) for turn in (38, 52)]).astype(np.float32)
    xs = centres[:, :1] + np.outer(radii, np.cos(angles)).ravel()
    ys = centres[:, 1:] + np.outer(radii, np.sin(angles)).ravel()
    rings = sheet.dark[np.rint(ys).astype(int), np.rint(xs).astype(int)].reshape(len(points), len(radii), -1)
    # What most crossings share is the grid's own lines.
    corners = np.array([row % 1 == col % 1 == 0.5 for row, col in points])
    if corners.any():
        rings[corners] -= np.percentile(rings[corners], 25, axis=0)
    closed = np.sort(np.maximum(rings[:, 1:], rings[:, :-1]), axis=2)[:, :, 1]
    strengths = closed.max(axis=1)
    clear = max(0.25, 0.5 * float(strengths.max()))
    for point, ring, strength in zip(points, closed, strengths.tolist(), strict=True):
        reading.add("dot", point, either(True, strength, 0.6 * clear, clear))
        if strength > 0.6 * clear:
            radius = radii[1:][ring > 0.4 * strength].max()
            cv2.circle(sheet.dark, sheet.pixel(*point), int(radius) + 3, (0,), -1)

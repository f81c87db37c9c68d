"""Given pieces of a loop, and dots whose colour means nothing."""

import math

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.figures.reading import either
from ingest.marks.shapes import find_key_dot
from ingest.marks.sheet import FROM_CENTRE, Sheet
from ingest.marks.sighting import Sighting
from ingest.marks.tiles import BLACK, Tiles
from solvers.puzzles.coordinates import Edge


def find_links(sheet: Sheet) -> list[Sighting]:
    """The lines that join cell centres."""
    found: dict[Edge, tuple[float, int]] = {}
    for row, col in np.ndindex(sheet.lattice.rows, sheet.lattice.cols):
        for other in ((row, col + 1), (row + 1, col)):
            if other[0] >= sheet.lattice.rows or other[1] >= sheet.lattice.cols:
                continue
            x, y = sheet.pixel((row + other[0]) / 2, (col + other[1]) / 2)
            patch = sheet.dark[y - 14 : y + 15, x - 14 : x + 15]
            patch = patch if other[0] == row else patch.T
            beside = median(patch[[0, 1, -2, -1]], axis=0)
            strength = float((patch[11:18].max(axis=0) - beside)[np.r_[0:8, 21:29]].min())
            if strength > 0.25:
                found[(row, col), other] = strength, int((patch[:, 4] - beside[4] > 0.15 * strength).sum()) + 3
    strokes = np.zeros(sheet.dark.shape, np.uint8)
    for (first, second), (_, width) in found.items():
        cv2.line(strokes, sheet.pixel(*first), sheet.pixel(*second), (1,), width)
    sightings = []
    for link, (strength, _) in found.items():
        (left, top), (right, bottom) = (sheet.pixel(*cell) for cell in link)
        area = (slice(top - 14, bottom + 15), slice(left - 14, right + 15))
        # Filling it with what lies beside it keeps a grey key dot that it runs over.
        under = cv2.inpaint((sheet.dark[area] * 255).astype(np.uint8), strokes[area], 2, cv2.INPAINT_TELEA) / 255
        sightings.append(Sighting([("link", link, either(True, strength, 0.25, 0.45))], area, strokes[area] > 0, under))
    return sightings


def find_dots(tiles: Tiles, *, corners_only: bool, keyed: bool) -> list[Sighting]:
    """The dots and small rings on corners, edges and centres, but not the paler dots of a key."""
    sheet, black = tiles.sheet, tiles.fill >= BLACK
    step = 1 if corners_only else 0.5
    start = 0.5 if corners_only else 0
    points = [
        (float(row), float(col))
        for row in np.arange(start, sheet.lattice.rows - 0.9, step)
        for col in np.arange(start, sheet.lattice.cols - 0.9, step)
        if not black[int(row) : math.ceil(row) + 1, int(col) : math.ceil(col) + 1].any()
    ]
    if not points:
        return []
    centres = np.array([sheet.pixel(*point) for point in points], np.float32) - 0.5
    radii = np.arange(5, 20, dtype=np.float32)
    angles = np.radians([quarter + turn for quarter in (0, 90, 180, 270) for turn in (38, 52)]).astype(np.float32)
    xs = centres[:, :1] + np.outer(radii, np.cos(angles)).ravel()
    ys = centres[:, 1:] + np.outer(radii, np.sin(angles)).ravel()
    rings = sheet.dark[np.rint(ys).astype(int), np.rint(xs).astype(int)].reshape(len(points), len(radii), -1)
    # What most crossings share is the grid's own lines.
    corners = np.array([row % 1 == col % 1 == 0.5 for row, col in points])
    if corners.any():
        rings[corners] -= percentile(rings[corners], 25, axis=0)
    closed = np.sort(np.maximum(rings[:, 1:], rings[:, :-1]), axis=2)[:, :, 1]
    strengths = closed.max(axis=1)
    clear = max(0.25, 0.5 * float(strengths.max()))
    sightings = []
    for point, ring, strength in zip(points, closed, strengths.tolist(), strict=True):
        area = sheet.around(*point)
        tile = sheet.dark[area]
        if strength <= 0.6 * clear:
            continue
        if keyed and point[0] % 1 == point[1] % 1 == 0 and strength < 1.2 * clear and find_key_dot(tile):
            continue
        claim = radii[1:][ring > 0.4 * strength].max() + 6 >= FROM_CENTRE
        sightings.append(Sighting([("dot", point, either(True, strength, 0.6 * clear, clear))], area, claim))
    return sightings

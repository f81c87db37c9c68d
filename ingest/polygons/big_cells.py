"""Cells that span several rows or columns: the lines between their parts are left out."""

import math
from dataclasses import replace

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.beside.blobs import INK, area_of
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.lattice.sides import side_weights
from ingest.page import Box, Chars, Image, Page
from ingest.polygons.open_sides import open_sides, round_missing_dots
from solvers.boards.graph import groups, square_edges
from solvers.puzzles.coordinates import Cell, Edge, Point
from solvers.puzzles.marks import Marks

_TWO_WEIGHTS = 1.8
_LARGEST_MARK = 0.72  # of a plain cell


def big_cells(image: Image, lattice: Lattice, marks: Marks, reading: Reading) -> list[list[Cell]]:
    """Lines are also left out within a hole, and within regions that are drawn by their outlines alone."""
    sides = frozenset() if reading.blurred else lattice.open_sides
    if marks.big_cells or (not reading.blurred and round_missing_dots(image, lattice)):
        sides |= open_sides(image, lattice)
    signs = _covering_signs(marks, reading, sides)
    sides = frozenset(side for side in sides if not any(_is_on(side, at) for at in signs))
    if not sides:
        return []
    parts = [sorted(part) for part in groups(lattice.cells, sides) if len(part) > 1]
    # A large number may pass for a line within its cell, where big cells are known to be.
    if not marks.big_cells and any(edge not in sides for part in parts for edge in square_edges(part)):
        return []
    if marks.regions or marks.borders:
        weights = np.concatenate([weight[1:-1].ravel() for weight in side_weights(image, lattice)])
        drawn = np.sort(weights)[len(sides) :]
        if not drawn.size or percentile(drawn, 90) < _TWO_WEIGHTS * percentile(drawn, 25):
            return []
    holes = {mark.at for mark in reading.marks if mark.kind == "symbol" and mark.best == "block"}
    return [part for part in parts if "block" not in marks.symbols or not holes.issuperset(part)]


def _is_on(side: Edge, point: Point) -> bool:
    return math.dist(np.mean(side, axis=0), point) <= 0.5


def _covering_signs(marks: Marks, reading: Reading, sides: frozenset[Edge]) -> list[Point]:
    """A sign on a side, or on its ends, may cover the line. None covers four, so that is a big cell's own mark."""
    signs = [mark.at for mark in (*reading.marks, *reading.foreign) if mark.kind.startswith(("sign", "dot"))]
    if marks.signs or marks.dots:
        return signs
    return [] if marks.big_cells else [at for at in signs if sum(_is_on(side, at) for side in sides) < 4]


def with_plain_cells(page: Page, lattice: Lattice, merged: list[list[Cell]]) -> Page:
    """A copy with every line ruled, and the marks of each big cell in its first cell."""
    image = page.image.copy()
    polygons = lattice.polygons()
    chars = {char.box: char for char in page.chars.within(lattice.box)}
    inset = max(3, round(0.1 * lattice.pitch))
    for cells in merged:
        corners = np.concatenate([polygons[cell] for cell in cells])
        rows, cols = area_of(Box(*corners.min(axis=0), *corners.max(axis=0)))
        patch = image[rows, cols]
        inside = np.zeros(patch.shape, np.uint8)
        for cell in cells:
            cv2.fillConvexPoly(inside, np.rint(polygons[cell] - (cols.start, rows.start)).astype(np.int32), (1,))
        core = cv2.erode(inside, np.ones((2 * inset + 1,) * 2, np.uint8), borderValue=(0,))
        content = np.where(core, patch, 255).astype(np.uint8)
        patch[core > 0] = 255
        for first, second in square_edges(cells):
            start, end = polygons[second][0], polygons[first][2]
            cv2.line(image, np.rint(start).astype(int).tolist(), np.rint(end).astype(int).tolist(), (INK,), 1)
        left, top, width, height = cv2.boundingRect((content < INK).view(np.uint8))
        if width:
            ink = Box(left, top, left + width, top + height).grown(2)
            scale = min(1.0, _LARGEST_MARK * lattice.pitch / max(ink.width, ink.height))
            small = cv2.resize(content[area_of(ink)], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            x, y = (round(at - size / 2) for at, size in zip(lattice.centre(cells[0]), small.shape[::-1], strict=True))
            image[y : y + len(small), x : x + small.shape[1]] = small
            ink = ink.shifted(cols.start, rows.start)
            for box in [box for box in chars if ink.grown(inset).holds(box)]:
                moved = Box(*(scale * at for at in box.shifted(-ink.left, -ink.top))).shifted(x, y)
                chars[box] = replace(chars[box], box=moved)
    return replace(page, pixels=image, chars=Chars((c.text for c in chars.values()), (c.box for c in chars.values())))

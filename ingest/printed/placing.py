"""Laying a puzzle's lattice over a drawing whose own was not found, as when its lines are left out or drawn over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.lattice.geometry import Lattice
from ingest.page import Box, Image
from ingest.printed.hexagons import stretched, unit_hexagons
from solvers.puzzles.outcome import Solution
from solvers.puzzles.puzzle import Puzzle

SMALLEST_PITCH = 14  # pixels
_INK = 170
_SQUARE = 0.04  # how far a cell's width may be from its height
_FRAME = 0.8  # of a piece's width or height, at least
_THICKEST = 0.25  # of a cell: thicker ink at a drawing's edge is shading, and no line


def even_lattice(left: float, top: float, wide: float, high: float, puzzle: Puzzle) -> Lattice:
    if puzzle.lattice == "hexagonal":
        return stretched(unit_hexagons(puzzle), left, top, wide, high)
    xs = tuple(left + wide * col for col in range(puzzle.cols + 1))
    return Lattice(xs, tuple(top + high * row for row in range(puzzle.rows + 1)))


def with_hidden_dots(lattice: Lattice) -> Iterator[Lattice]:
    """A lattice of dots with one more row or column on any side, since a loop may cover all of an outer one."""
    if lattice.style == "dots":
        xs, ys, pitch = lattice.xs, lattice.ys, lattice.pitch
        yield from (replace(lattice, xs=more) for more in ((xs[0] - pitch, *xs), (*xs, xs[-1] + pitch)))
        yield from (replace(lattice, ys=more) for more in ((ys[0] - pitch, *ys), (*ys, ys[-1] + pitch)))


@dataclass
class Outlines:
    """The large pieces of connected ink on a page: frames, loops and walls."""

    image: Image
    area: Box | None = None  # the part of the page to look in

    @cached_property
    def _pieces(self) -> list[tuple[Box, list[float]]]:
        """Each with the thickness of its stroke at the left, top, right and bottom."""
        x, y, right, bottom = (max(0, int(at)) for at in self.area or (0, 0, *self.image.shape[::-1]))
        ink = (self.image[y:bottom, x:right] < _INK).view(np.uint8)
        pieces = []
        for contour in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            left, top, width, height = cv2.boundingRect(contour)
            # The outlines of holes run the other way round.
            if min(width, height) > 4 * SMALLEST_PITCH and cv2.contourArea(contour, oriented=True) < 0:
                for at_x, at_y, crop in _whole_and_framed(left, top, ink[top : top + height, left : left + width]):
                    strokes = [_stroke(side) for side in (crop.T, crop, crop.T[::-1], crop[::-1])]
                    box = Box(0, 0, *crop.shape[::-1]).shifted(x + at_x - 0.5, y + at_y - 0.5)
                    pieces.append((box, strokes))
        return sorted(pieces, key=lambda piece: (piece[0].top, piece[0].left))

    def lattices(self, puzzle: Puzzle, solution: Solution) -> Iterator[Lattice]:
        """Where a piece would be the frame, or all of the solution's walls, lines or shading."""
        for extent in _extents(puzzle, solution):
            for box, strokes in self._pieces:
                thickest = _THICKEST * box.width / extent.width
                left, top, right, bottom = (stroke / 2 if stroke < thickest else 0 for stroke in strokes)
                wide, high = (box.width - left - right) / extent.width, (box.height - top - bottom) / extent.height
                if wide >= SMALLEST_PITCH and abs(wide / high - 1) < _SQUARE:
                    corner = (box.left + left - extent.left * wide, box.top + top - extent.top * high)
                    yield even_lattice(*corner, wide, high, puzzle)


def _whole_and_framed(left: int, top: int, ink: Image) -> Iterator[tuple[int, int, Image]]:
    """A piece with its left and top, and again without any caption or scrap that touches its frame."""
    yield left, top, ink
    cols, rows = (np.flatnonzero(ink.mean(axis=axis) > _FRAME) for axis in (0, 1))
    if rows.size and cols.size:
        framed = ink[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
        if _FRAME**2 * ink.size < framed.size < ink.size:
            yield left + int(cols[0]), top + int(rows[0]), framed


def _stroke(ink: Image) -> float:
    """The usual depth of the ink that touches the first rows."""
    depths = np.pad(ink[1:60], ((0, 1), (0, 0))).argmin(axis=0)
    return percentile(depths[depths > 0], 30) + 1 if depths.any() else 1.0


def _extents(puzzle: Puzzle, solution: Solution) -> list[Box]:
    """In cells, from the grid's top left corner."""
    if puzzle.lattice == "hexagonal":
        return [unit_hexagons(puzzle).box]
    corners = [(b[0], b[1]) for _, b in solution.walls] + [(a[0] + 1, a[1] + 1) for a, _ in solution.walls]
    centres = [(row + 0.5, col + 0.5) for line in solution.lines for row, col in line]
    shaded = [(row + far, col + far) for row, col in solution.shaded for far in (0, 1)]
    extents = [Box(0, 0, puzzle.cols, puzzle.rows)]
    drawn: list[Sequence[tuple[float, float]]] = [corners, centres, shaded]
    for points in filter(None, drawn):
        rows, cols = zip(*points, strict=True)
        extents.append(Box(min(cols), min(rows), max(cols), max(rows)))
    return [extent for extent in dict.fromkeys(extents) if min(extent.width, extent.height) >= 2]

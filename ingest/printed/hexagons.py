"""A printed solution on hexagons, which are measured as squares are."""

from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Honeycomb, Lattice
from ingest.marks.sheet import CELL, FROM_CENTRE, MARGIN, Sheet, redraw
from ingest.page import Box, Image, Page
from ingest.printed.drawing import Drawing
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.geometry import present_cells
from solvers.puzzles.puzzle import Puzzle

_CLEAR = 0.41 * CELL  # from a hexagon's centre: as far as no border reaches
_GROUND = (FROM_CENTRE < _CLEAR) & (FROM_CENTRE > _CLEAR - 4)
_ROW = 3**0.5 / 2  # between rows of hexagons whose centres are one unit apart


def drawing_of(page: Page, lattice: Lattice) -> Drawing:
    return HexDrawing(page, lattice) if lattice.honeycomb else Drawing(page, lattice)


class HexDrawing(Drawing):
    side = CELL / 3**0.5

    @cached_property
    def _square_units(self) -> Lattice:
        """Over the drawing, with the hexagons' pitch."""
        box, pitch = self.lattice.box, self.lattice.pitch
        xs, ys = (np.arange(start, end + pitch, pitch) for start, end in ((box.left, box.right), (box.top, box.bottom)))
        return Lattice(tuple(xs.tolist()), tuple(ys.tolist()))

    @cached_property
    def canvas(self) -> Image:
        (grey, left, top), units = self._surroundings, self._square_units
        return redraw(grey, Lattice(tuple(x - left for x in units.xs), tuple(y - top for y in units.ys))).dark

    def centres(self, cells: Image) -> Image:
        comb, box = self.lattice.honeycomb, self.lattice.box
        assert comb
        at = comb.origin - complex(box.left, box.top) + cells[..., 0] * comb.down + cells[..., 1] * comb.across
        return np.asarray(MARGIN - 0.5 + np.stack([at.imag, at.real], axis=-1) * CELL / self.lattice.pitch)

    @cached_property
    def sheet(self) -> Sheet:
        """Each hexagon's middle, on a tile of its background."""
        dark = np.zeros((self.lattice.rows * CELL + 2 * MARGIN, self.lattice.cols * CELL + 2 * MARGIN), np.float32)
        sheet = Sheet(self.lattice, dark)
        for row, col in np.ndindex(self.lattice.rows, self.lattice.cols):
            y, x = self.centres(np.array([row, col]) - self.rim).tolist()
            tile = cv2.getRectSubPix(self.canvas, (CELL, CELL), (x, y))
            dark[sheet.around(row, col)] = np.where(FROM_CENTRE < _CLEAR, tile, median(tile[_GROUND]))
        return sheet

    def on_page(self, cell: Cell, box: Box) -> Box:
        scaled = Box(*((at - CELL / 2) * self.lattice.pitch / CELL for at in box))
        return scaled.shifted(*self.lattice.centre(cell))


def unit_hexagons(puzzle: Puzzle) -> Lattice:
    """The puzzle's hexagons with their centres one unit apart, and their bounds' top left corner at 0, 0."""
    across, down = (complex(_ROW, 0.5), 1j) if puzzle.flat_top else (1 + 0j, complex(0.5, _ROW))
    comb = Honeycomb(0j, across, down, frozenset(present_cells(puzzle)))
    corners = np.array([comb.corners(cell) for cell in comb.cells])
    xs = np.linspace(0, np.ptp(corners.real), puzzle.cols + 1).tolist()
    ys = np.linspace(0, np.ptp(corners.imag), puzzle.rows + 1).tolist()
    origin = -complex(corners.real.min(), corners.imag.min())
    return Lattice(tuple(xs), tuple(ys), honeycomb=replace(comb, origin=origin))


def stretched(unit: Lattice, left: float, top: float, wide: float, high: float) -> Lattice:
    """Unit hexagons, scaled and moved."""
    comb = unit.honeycomb
    assert comb
    origin, across, down = (complex(at.real * wide, at.imag * high) for at in (comb.origin, comb.across, comb.down))
    xs, ys = tuple(left + x * wide for x in unit.xs), tuple(top + y * high for y in unit.ys)
    return Lattice(xs, ys, honeycomb=Honeycomb(origin + complex(left, top), across, down, comb.cells))

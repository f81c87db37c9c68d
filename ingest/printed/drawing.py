"""A printed solution laid under a lattice, and the measures of its cells and edges. None depends on the puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

import cv2
import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Lattice
from ingest.marks.sheet import CELL, MARGIN, Sheet, redraw
from ingest.ocr.glyphs import Ranked
from ingest.page import Box, Image, Page
from solvers.puzzles.coordinates import Cell, Edge

INSET = 9  # pixels of a tile that a thick border may cover
_RING = 5  # the width of the band inside that, where the background shows round most marks


@dataclass
class Drawing:
    side: ClassVar[float] = CELL  # the length of a cell's side on the canvas

    page: Page
    lattice: Lattice
    rim: int = 0  # rings of the lattice that lie outside the puzzle's grid
    texts: dict[tuple[Cell, str, int], Ranked] = field(default_factory=dict)  # read so far, by alphabet and length

    @cached_property
    def _surroundings(self) -> tuple[Image, int, int]:
        """The page round the drawing, with its left and top. A pale colour's darkest channel counts for half."""
        left, top, right, bottom = (max(0, int(at)) for at in self.lattice.box.grown(self.lattice.pitch))
        grey, colour = self.page.image[top:bottom, left:right], self.page.colour_in(Box(left, top, right, bottom))
        if colour is not None and colour.shape[:2] == grey.shape:
            red, green, blue = cv2.split(colour)
            grey = cv2.addWeighted(grey, 0.5, cv2.min(cv2.min(red, green), cv2.min(blue, grey)), 0.5, 0)
        return grey, left, top

    @cached_property
    def sheet(self) -> Sheet:
        """Each cell as a square tile."""
        grey, left, top = self._surroundings
        xs, ys = tuple(x - left for x in self.lattice.xs), tuple(y - top for y in self.lattice.ys)
        return Sheet(self.lattice, redraw(grey, replace(self.lattice, xs=xs, ys=ys)).dark)

    @cached_property
    def with_rim(self) -> "Drawing":
        """The same, with the places just off the grid."""
        xs, ys = ((2 * at[0] - at[1], *at, 2 * at[-1] - at[-2]) for at in (self.lattice.xs, self.lattice.ys))
        return type(self)(self.page, replace(self.lattice, xs=xs, ys=ys), self.rim + 1)

    @property
    def canvas(self) -> Image:
        """The darkness of the whole drawing, with `CELL` pixels from one cell's centre to the next."""
        return self.sheet.dark

    def centres(self, cells: Image) -> Image:
        """The y and x on the canvas, for an array whose last axis is row and column."""
        return np.asarray(MARGIN - 0.5 + (cells + self.rim + 0.5) * CELL)

    def on_page(self, cell: Cell, box: Box) -> Box:
        """Where a box within a cell's tile stands."""
        return self.sheet.on_page(cell[0] + self.rim, cell[1] + self.rim, box)

    @cached_property
    def _insides(self) -> Image:
        return self.sheet.tiles[:, :, INSET:-INSET, INSET:-INSET]

    @cached_property
    def _tones(self) -> Image:
        ring = np.ones(self._insides.shape[2:], bool)
        ring[_RING:-_RING, _RING:-_RING] = False
        ring[1::2] = False
        return median(self._insides[:, :, ring], axis=2)

    def _index(self, cells: Sequence[Cell]) -> tuple[Image, Image]:
        places = np.array(cells, int).reshape(-1, 2) + self.rim
        return places[:, 0].clip(0, self.lattice.rows - 1), places[:, 1].clip(0, self.lattice.cols - 1)

    def insides(self, cells: Sequence[Cell]) -> Image:
        """The darkness of each cell, without its grid lines."""
        return np.asarray(self._insides[self._index(cells)])

    def tones(self, cells: Sequence[Cell]) -> Image:
        """The darkness of each cell's background."""
        return np.asarray(self._tones[self._index(cells)])

    def strips(self, steps: Sequence[Edge], along: Image, across: Image) -> Image:
        """The darkness by step, place along and place across.

        `along` is in shares of the way from the first cell's centre to the second's, and `across` is in pixels.
        """
        ends = self.centres(np.array(steps, np.float32))
        way = ends[:, 1] - ends[:, 0]
        normal = way[:, ::-1] * (1, -1) / np.linalg.norm(way, axis=1, keepdims=True)
        points = (
            ends[:, 0, None, None]
            + way[:, None, None] * along[:, None, None]
            + normal[:, None, None] * across[None, :, None]
        )
        flat = points.reshape(len(steps), -1, 2).astype(np.float32)
        # OpenCV maps fewer than 32,767 rows at a time.
        parts = np.array_split(flat, 1 + len(steps) // 30_000)
        taken = [cv2.remap(self.canvas, part[..., 1], part[..., 0], cv2.INTER_LINEAR) for part in parts]
        return np.concatenate(taken).reshape(points.shape[:3])

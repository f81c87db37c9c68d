"""One grid cut from its page, as the separate strokes within its cells."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.lattice.geometry import Lattice
from ingest.lattice.strokes import kernel
from ingest.page import Box, Image, Page
from solvers.puzzles.coordinates import Cell

INKED = 45  # grey levels below its ground, from which a pixel is ink
_LINE_REACH = 0.07  # pitches from the middle of a grid line, of which the line may be made
_BOWED = 0.17  # and to which it may stray
_BROAD = 0.3  # pitches; what is wider than this both ways is a fill or a disc, and no stroke
_PAPER = 190  # grey levels
_SOLID = 0.27  # thickness over height: a disc has 0.39, and a bold digit 0.2
_SPECK = 0.09  # pitches


@dataclass(frozen=True)
class Stroke:
    """Connected ink. Its measures are in pitches."""

    label: int
    cell: Cell
    height: float
    middle: float  # from the top of its cell
    weight: float  # its thickness, times how dark it is
    depth: float  # grey levels
    loose: bool  # it touches no grid line
    ground: int  # the grey of what it lies on

    @property
    def is_line_on_paper(self) -> bool:
        """Not a dot, and not the edge of a filled cell."""
        return self.ground > _PAPER and self.weight * 255 / self.depth < _SOLID * self.height


@dataclass
class Patch:
    page: Page
    lattice: Lattice
    floor: int = INKED

    @cached_property
    def box(self) -> Box:
        return Box(*np.clip(self.lattice.box, 0, self.page.image.shape[::-1] * 2).astype(int).tolist())

    @cached_property
    def grey(self) -> Image:
        return self._of(self.page.image)

    @cached_property
    def broad(self) -> Image:
        side = round(_BROAD * self.lattice.pitch) | 1
        return kernel(side, side)

    @cached_property
    def ground(self) -> Image:
        """The paper and the fills, without the strokes on them."""
        return cv2.morphologyEx(self.grey, cv2.MORPH_CLOSE, self.broad)

    @cached_property
    def depth(self) -> Image:
        return cv2.subtract(self.ground, self.grey)

    @cached_property
    def inside(self) -> Image:
        """True away from the grid lines."""
        down, across = (
            self._off_lines(np.subtract(lines, start), depth)
            for lines, start, depth in (
                (self.lattice.ys, self.box.top, self.depth),
                (self.lattice.xs, self.box.left, self.depth.T),
            )
        )
        return np.outer(down, across)

    @cached_property
    def _pieces(self) -> tuple[Image, Image]:
        _, labels, stats, _ = cv2.connectedComponentsWithStats(((self.depth > self.floor) & self.inside).view(np.uint8))
        return labels, stats

    @cached_property
    def strokes(self) -> list[Stroke]:
        labels, stats = self._pieces
        pitch, found = self.lattice.pitch, []
        for label in np.flatnonzero(stats[1:, 2:4].max(axis=1, initial=0) > _SPECK * pitch) + 1:
            left, top, width, height, _ = stats[label].tolist()
            area = np.s_[max(0, top - 1) : top + height + 1, max(0, left - 1) : left + width + 1]
            ink = np.where(labels[area] == label, self.depth[area], 0)
            solid = ink > ink.max() / 2
            outline = np.count_nonzero(solid[1:] != solid[:-1]) + np.count_nonzero(solid[:, 1:] != solid[:, :-1])
            x, y = self.box.left + left + width / 2, self.box.top + top + height / 2
            row, col = self.cell_at(x, y)
            middle = (y - self.lattice.ys[row]) / pitch
            weight = float(ink.sum()) / 255 / max(1, outline / 2) / pitch
            depth, loose = percentile(ink[solid], 75), bool(self.inside[area].all())
            if not loose and self._lies_along_a_line(x, y, width, height):
                continue
            ground = int(self.ground[area].min())
            found.append(Stroke(int(label), (row, col), height / pitch, middle, weight, depth, loose, ground))
        return found

    def cell_at(self, x: float, y: float) -> Cell:
        lattice = self.lattice
        return int(np.searchsorted(lattice.ys[1:-1], y)), int(np.searchsorted(lattice.xs[1:-1], x))

    def mask(self, strokes: list[Stroke]) -> Image:
        return np.isin(self._pieces[0], [stroke.label for stroke in strokes])

    def sums(self, values: Image) -> Image:
        """Over each stroke, by its label."""
        labels, stats = self._pieces
        inked = labels > 0
        return np.bincount(labels[inked], values[inked], len(stats))

    def shares(self, mask: Image) -> dict[Stroke, float]:
        """How much of each stroke's darkness lies under the mask."""
        under, whole = self.sums(self.depth * mask), self.sums(self.depth)
        return {stroke: under[stroke.label] / whole[stroke.label] for stroke in self.strokes}

    def changed_cells(self, other: "Patch") -> list[Cell]:
        changed = (cv2.absdiff(self.grey, other.grey) > INKED / 3) & self.inside
        centres = cv2.connectedComponentsWithStats(changed.view(np.uint8))[3][1:]
        return sorted({self.cell_at(self.box.left + x, self.box.top + y) for x, y in centres})

    def without(self, mask: Image) -> "Patch":
        """With the ink under the mask wiped, and its soft edge too, but no other stroke."""
        reach = 2 * max(2, round(self.lattice.pitch / 25)) + 1
        near = cv2.dilate(mask.view(np.uint8), kernel(reach, reach)).view(bool)
        others = (self.depth > self.floor) & ~mask
        return self.repainted(np.where(near & self.inside & ~others, self.ground, self.grey))

    def repainted(self, grey: Image) -> "Patch":
        image = self.page.image.copy()
        self._of(image)[:] = grey
        return Patch(replace(self.page, pixels=image), self.lattice)

    def _lies_along_a_line(self, x: float, y: float, width: int, height: int) -> bool:
        """As the edge of a grid line does where the paper bows."""
        at, lines, breadth = (y, self.lattice.ys, height) if width > height else (x, self.lattice.xs, width)
        return bool(np.abs(np.subtract(lines, at)).min() + breadth / 2 < _BOWED * self.lattice.pitch)

    def _of(self, image: Image) -> Image:
        left, top, right, bottom = map(int, self.box)
        return image[top:bottom, left:right]

    def _off_lines(self, lines: Image, depth: Image) -> Image:
        distance = np.abs(np.arange(len(depth))[:, None] - lines).min(axis=1)
        ruled = (depth[:, ::3] > self.floor).mean(axis=1) > 0.6
        ruled = np.convolve(ruled, np.ones(3), "same") > 0
        reach = max(1.5, _LINE_REACH * self.lattice.pitch)
        return np.asarray((distance > reach) & ~(ruled & (distance < 2.5 * reach)))

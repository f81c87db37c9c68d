"""A grid redrawn at one size and one contrast, so that every measure is a share of a cell."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from ingest.averages import quantile
from ingest.lattice.geometry import Lattice
from ingest.lattice.strokes import reduced
from ingest.page import Box, Image

CELL = 64
MARGIN = CELL // 2  # room for a circled number on the frame
FROM_CENTRE = np.hypot(*(np.indices((CELL, CELL)) - (CELL - 1) / 2))  # each pixel of a tile
_PALEST, _DEEPENED = 0.035, 0.17  # the faintest tint that shows on paper, and one that the detectors cannot miss
_SLACK = 0.2  # of a cell; the outermost ones may be wider than the rest
_EVEN = 0.25  # of a new pixel; lines that stray less from even spacing are resampled in the quicker way
_GRAIN = 8  # grey levels
_PATCHES = 40  # samples; a tenth of a cell

Area = tuple[slice, slice]


@dataclass
class Sheet:
    lattice: Lattice
    dark: Image  # 0 for paper to 1 for ink, with MARGIN round the grid

    @cached_property
    def tiles(self) -> Image:
        """Indexed by row, column, y, x. Each tile runs from the middle of one grid line to the next."""
        inner = self.dark[MARGIN:-MARGIN, MARGIN:-MARGIN]
        return inner.reshape(self.lattice.rows, CELL, self.lattice.cols, CELL).swapaxes(1, 2)

    def on_page(self, row: float, col: float, box: Box) -> Box:
        """Where a box within the tile round a cell's centre, or round any other point, stands on the page."""
        xs, ys = self.lattice.xs, self.lattice.ys
        places = ((xs, col, box.left), (ys, row, box.top), (xs, col, box.right), (ys, row, box.bottom))
        return Box(*(_at(lines, start + offset / CELL) for lines, start, offset in places))

    def around(self, row: float, col: float) -> Area:
        """The part of `dark` that is such a tile."""
        x, y = self.pixel(row, col)
        return slice(y - CELL // 2, y + CELL // 2), slice(x - CELL // 2, x + CELL // 2)

    def pixel(self, row: float, col: float) -> tuple[int, int]:
        """The x and y in `dark` of a point of the grid."""
        return round(MARGIN + (col + 0.5) * CELL), round(MARGIN + (row + 0.5) * CELL)


def redraw(image: Image, lattice: Lattice, *, pale: bool = False, noisy: bool = False) -> Sheet:
    """`pale` deepens a flat tint that would pass for paper. In `noisy` print it must be broader and a little darker."""
    grey = resample(image, lattice, CELL, MARGIN)
    sample = grey[MARGIN - 2 : -MARGIN : 3, MARGIN - 2 : -MARGIN : 3]
    ink, paper = np.searchsorted(
        np.bincount(sample.ravel()).cumsum(), (0.003 * sample.size, 0.85 * sample.size)
    ).tolist()
    paper = max(paper, 215.0)
    # A grid of faint lines alone must not have its grey stretched to black.
    ink = min(ink, paper - 130)
    levels = np.clip((paper - np.arange(256, dtype=np.float32)) / (paper - ink), 0, 1)
    if pale and (tint := _pale_tint(sample, levels, noisy=noisy)):
        levels = np.interp(levels, (0, tint / 2, tint, 2 * _DEEPENED, 1), (0, tint / 2, _DEEPENED, 2 * _DEEPENED, 1))
    return Sheet(lattice, cv2.LUT(grey, levels.astype(np.float32)))


def _pale_tint(sample: Image, levels: Image, *, noisy: bool) -> float:
    """The commonest pale level of which there are whole patches, as the soft edges of strokes have none."""
    if noisy:
        smooth: Image = cv2.medianBlur(sample, 5)
        tones = levels[smooth[cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8)) <= _GRAIN]]
        tones = tones[(tones > 2 * _PALEST) & (tones < _DEEPENED)]
        return quantile(tones, 0.3) if tones.size >= 2 * _PATCHES else 0.0
    flat = sample[cv2.morphologyEx(sample, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) <= 1]
    counts = np.bincount(flat, minlength=256) * ((levels > _PALEST) & (levels < _DEEPENED))
    return float(levels[counts.argmax()]) if counts.max() >= _PATCHES else 0.0


def without_shadows(sheet: Sheet) -> Sheet:
    """For a genre in which no cell is filled: whatever is dark and broader than a stroke is the light's doing."""
    broad = np.ones((CELL // 3, CELL // 3), np.uint8)
    shadow = cv2.blur(cv2.morphologyEx(cv2.blur(sheet.dark, (5, 5)), cv2.MORPH_OPEN, broad), (5, 5))
    # The grain of a shadow or a halftone rises above its mean, so it is smoothed and a little more is taken.
    dark = np.where(shadow > 0.1, cv2.blur(sheet.dark, (3, 3)), sheet.dark) - np.minimum(1.4 * shadow, shadow + 0.07)
    return Sheet(sheet.lattice, np.clip(dark / np.maximum(1 - shadow, 0.6), 0, 1))


def resample(image: Image, lattice: Lattice, cell: int, margin: int = 0) -> Image:
    """The grid with `cell` pixels to each cell, however unevenly its lines are spaced."""
    area = lattice.box.grown(lattice.pitch * (margin / cell + _SLACK))
    left, top = max(0, int(area.left)), max(0, int(area.top))
    crop = image[top : int(area.bottom), left : int(area.right)]
    xs, ys = _positions(lattice.xs, cell, margin) - left, _positions(lattice.ys, cell, margin) - top
    step = lattice.pitch / cell
    while step > 3:
        crop, xs, ys, step = reduced(crop, 2), xs / 2 - 0.25, ys / 2 - 0.25, step / 2
    if step > 1.2:  # as much as averaging over each new pixel would, which takes ten times as long
        side = 3 if step < 1.6 else 5
        crop = cv2.GaussianBlur(crop, (side, side), math.sqrt(step**2 / 4 - 1 / 12))
    smooth = cv2.INTER_CUBIC if step < 0.8 else cv2.INTER_LINEAR
    if (across := _even_step(xs)) and (down := _even_step(ys)):
        move = np.array([[across, 0, xs[0]], [0, down, ys[0]]])
        return cv2.warpAffine(crop, move, (len(xs), len(ys)), flags=smooth | cv2.WARP_INVERSE_MAP, borderValue=(255,))
    map_x, map_y = np.meshgrid(xs.astype(np.float32), ys.astype(np.float32))
    return cv2.remap(crop, map_x, map_y, smooth, borderMode=cv2.BORDER_CONSTANT, borderValue=(255,))


def _even_step(places: Image) -> float | None:
    step = float(places[-1] - places[0]) / (len(places) - 1)
    return step if np.abs(places - places[0] - step * np.arange(len(places))).max() < _EVEN * step else None


def _positions(lines: tuple[float, ...], cell: int, margin: int) -> Image:
    return _along(lines, (np.arange(-margin, (len(lines) - 1) * cell + margin) + 0.5) / cell)


def _at(lines: tuple[float, ...], distance: float) -> float:
    line = min(max(int(distance), 0), len(lines) - 2)
    return lines[line] + (distance - line) * (lines[line + 1] - lines[line])


def _along(lines: tuple[float, ...], wanted: Image) -> Image:
    """Page positions, for distances from the first line that are given in cells."""
    extended = (2 * lines[0] - lines[1], *lines, 2 * lines[-1] - lines[-2])
    return np.asarray(np.interp(wanted, np.arange(-1, len(lines) + 1), extended))


@cache
def round_kernel(width: int) -> Image:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))


def grown(mask: Image, reach: int) -> Image:
    return np.asarray(cv2.dilate(mask.astype(bool, copy=False).view(np.uint8), round_kernel(2 * reach + 1)).view(bool))

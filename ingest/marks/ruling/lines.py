"""How heavily each edge of a grid is drawn, and the holes that missing edges leave."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ingest.averages import median
from ingest.marks.sheet import CELL, MARGIN
from ingest.marks.tiles import BLACK, Tiles
from ingest.page import Image
from solvers.puzzles.coordinates import Cell, Edge

_ACROSS = 9
_NO_FRAME = 0.02  # of the frame's weight
_AS_THE_FRAME = 0.6
_MOSTLY_THIN = 0.6  # of the inner edges
_TRACE = 0.06  # the faintest line


@dataclass
class Lines:
    """Each pair holds the horizontal edges by line and column, then the vertical ones by line and row."""

    weight: tuple[Image, Image]  # pixels of ink across the edge; NaN beside a black cell
    trace: tuple[Image, Image]  # the darkest part of it, which a dotted line has too

    @cached_property
    def frame(self) -> float:
        outer = np.concatenate([weight[[0, -1]].ravel() for weight in self.weight])
        outer = outer[outer > 0.2]
        return median(outer) if outer.size else 0.0

    @property
    def traced(self) -> bool:
        """Whether nearly every inner edge has some line."""
        return bool(np.mean(np.concatenate([trace[1:-1].ravel() for trace in self.trace]) > _TRACE) > 0.9)

    def inner(self) -> dict[Edge, float]:
        return {
            edge_at(turned, line + 1, index): float(weight[line + 1, index])
            for turned, weight in enumerate(self.weight)
            for line, index in np.argwhere(~np.isnan(weight[1:-1])).tolist()
        }


def edge_at(turned: int, line: int, index: int) -> Edge:
    return ((index, line - 1), (index, line)) if turned else ((line - 1, index), (line, index))


def measure_lines(tiles: Tiles) -> Lines:
    across, down = _measure(tiles.sheet.dark, tiles.fill), _measure(tiles.sheet.dark.T, tiles.fill.T)
    return Lines((across[0], down[0]), (across[1], down[1]))


def _measure(dark: Image, fill: Image) -> tuple[Image, Image]:
    rows, cols = fill.shape
    ys = (MARGIN + CELL * np.arange(rows + 1))[:, None] + np.arange(-_ACROSS, _ACROSS)
    bands = np.sort(dark[ys, MARGIN:-MARGIN].reshape(rows + 1, 2 * _ACROSS, cols, CELL)[..., 12:-12:2])
    fill = np.pad(fill, ((1, 1), (0, 0)))
    background = np.repeat(np.stack([fill[:-1], fill[1:]], axis=1), _ACROSS, axis=1)
    # The lighter stretches of an edge: a dashed line has gaps, and a clue may touch a line.
    ink = np.clip(bands[..., 4:10].mean(axis=3) - background, 0, 1) / np.maximum(1 - background, 0.3)
    # Ink that rises again beyond the line's own belongs to a clue.
    ink[:, _ACROSS + 2 :] = np.minimum.accumulate(ink[:, _ACROSS + 2 :], axis=1)
    ink[:, _ACROSS - 3 :: -1] = np.minimum.accumulate(ink[:, _ACROSS - 3 :: -1], axis=1)
    weight = np.where(background.max(axis=1) < BLACK, ink.sum(axis=1), np.nan)
    return weight, bands[:, _ACROSS - 3 : _ACROSS + 3, :, -2].max(axis=1)


def find_holes(lines: Lines) -> list[Cell]:
    """The cells that no line parts from the outside, or from each other, in a grid that is otherwise ruled."""
    across, down = (trace > _TRACE for trace in lines.trace)
    rows, cols = down.shape[1], across.shape[1]
    if lines.frame < 1 or (across[1:-1].sum() + down[1:-1].sum()) < 0.6 * (2 * rows * cols - rows - cols):
        return []
    for drawn, weight in zip((across, down), lines.weight, strict=True):  # what only crosses the frame is none of it
        drawn[[0, -1]] &= ~(weight[[0, -1]] < _NO_FRAME * lines.frame)
    # Cells and the gaps between them, as pixels, with a ring of outside round them.
    open_ = np.ones((2 * rows + 3, 2 * cols + 3), np.uint8)
    open_[1:-1:2, 1:-1:2] = 0
    open_[1:-1:2, 2:-2:2], open_[2:-2:2, 1:-1:2] = ~across, ~down.T
    _, labels, stats, _ = cv2.connectedComponentsWithStats(open_, connectivity=4)
    heavy = np.zeros(open_.shape, bool)
    level, upright = (~(weight < _AS_THE_FRAME * lines.frame) for weight in lines.weight)
    heavy[1:-1:2, 2:-2:2], heavy[2:-2:2, 1:-1:2] = level, upright.T
    holes: list[Cell] = []
    for label in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > 1) + 1:
        cells = np.argwhere(labels[2:-2:2, 2:-2:2] == label).tolist()
        sides = [(2 * r + 2 + dr, 2 * c + 2 + dc) for r, c in cells for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        # A hole is walled like the frame; a grid without a frame at its rim is not holed.
        if all(open_[side] or heavy[side] for side in sides):
            holes += [(row, col) for row, col in cells]
    return holes


def find_boxed(lines: Lines, holes: list[Cell], *, among_walls: bool) -> list[Cell]:
    """Single cells with the frame's line all round them. Unless `among_walls`, no other inner line may be as bold."""
    level, upright = (weight >= _AS_THE_FRAME * lines.frame for weight in lines.weight)
    boxed = level[:-1] & level[1:] & (upright[:-1] & upright[1:]).T
    if lines.frame < 1 or not boxed.any():
        return []
    cells, inner = [(row, col) for row, col in np.argwhere(boxed).tolist()], lines.inner()
    bold = [edge for edge, weight in inner.items() if weight >= _AS_THE_FRAME * lines.frame]
    walled = {*cells, *holes}
    if len(bold) > (1 - _MOSTLY_THIN) * len(inner) or (not among_walls and any(map(walled.isdisjoint, bold))):
        return []
    return [cell for cell in cells if cell not in holes]

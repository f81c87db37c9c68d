"""The strokes that run from one cell's centre to a neighbour's, by side or by corner."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.marks.across.discs import find_disc
from ingest.marks.ground import Ground
from ingest.marks.sheet import CELL, MARGIN
from ingest.marks.tiles import BLACK, GREY
from ingest.page import Image
from solvers.puzzles.coordinates import Cell

RING = 16  # pixels of radius; a smaller circle in a cell is a dot or a digit
_ACROSS = np.arange(-24, 25)
_MIDDLE = len(_ACROSS) // 2
_OFF_CENTRE = 3
_BROADEST_GUIDE = 15
_DOT_GAP = 5  # a dotted line's gaps are shorter than this
# From the middle of a join, as a share of the way to a centre. A digit or an arrowhead may stop one half short.
_LONG, _SHORT = 0.6, 0.3


@dataclass(frozen=True)
class Join:
    ends: tuple[Cell, Cell]
    width: float
    tone: float
    outlined: bool = False  # only its two sides are drawn


def find_joins(ground: Ground, *, outlined: bool) -> list[Join]:
    lattice = ground.sheet.lattice
    joins: list[Join] = []
    for row, col in np.ndindex(lattice.rows, lattice.cols):
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
            other = (row + down, col + right)
            if not (other[0] < lattice.rows and 0 <= other[1] < lattice.cols):
                continue
            between = ground.at_lines[ground.sheet.around(row + down / 2, col + right / 2)][10:-10, 10:-10]
            in_the_open = max(ground.tiles.fill[row, col], ground.tiles.fill[other]) < BLACK
            if (between.any() or lattice.style == "letters") and in_the_open:
                joins += filter(None, [_join(ground, ((row, col), other), outlined)])
    # Among solid strokes, an outlined one is the gap between two of them.
    solid = [join for join in joins if not join.outlined]
    return solid if len(solid) > 0.8 * len(joins) else joins


def diagonal_joins(ground: Ground) -> list[Join]:
    """Those of each main diagonal that is drawn from corner to corner, however long its dashes are."""
    count, found = ground.sheet.lattice.rows, []
    for right in (1, -1) if count == ground.sheet.lattice.cols > 2 else ():
        cells = [(row, row if right > 0 else count - 1 - row) for row in range(count)]
        along = np.arange(count * CELL)[:, None]
        ys, xs = MARGIN + along, MARGIN + (along if right > 0 else count * CELL - 1 - along) + _ACROSS
        ink = np.where(ground.hidden[ys, xs], 0, ground.ink[ys, xs])
        peaks = ink[:, _MIDDLE - _OFF_CENTRE : _MIDDLE + _OFF_CENTRE + 1].max(axis=1)
        # Where a digit stands on the line, there is ink beside it too.
        free = ~ground.hidden[ys, xs][:, _MIDDLE] & (ink[:, np.abs(_ACROSS) > _BROADEST_GUIDE].max(axis=1) < GREY)
        drawn = free & (peaks > GREY)
        if drawn.sum() > max(0.35 * free.sum(), 0.1 * len(free)) and drawn.reshape(count, -1).any(axis=1).mean() > 0.7:
            tone = median(peaks[drawn])
            width = percentile((ink[drawn] > 0.5 * tone).sum(axis=1), 60) / math.sqrt(2)
            found += [Join(ends, width, tone) for ends in pairwise(cells)]
    return found


@cache
def _half_strip(down: int, right: int) -> tuple[Image, Image]:
    """Offsets in y and x from the middle of a join: by distance towards the end in this direction, and across."""
    length = math.hypot(down, right)
    along = np.arange(0.5, 0.75 * length * CELL / 2)[:, None]
    ys, xs = (along * down + _ACROSS * right) / length, (along * right - _ACROSS * down) / length
    return np.floor(ys).astype(int), np.floor(xs).astype(int)


def _join(ground: Ground, ends: tuple[Cell, Cell], outlined: bool) -> Join | None:
    (row, col), (next_row, next_col) = ends
    down, right = next_row - row, next_col - col
    x, y = ground.sheet.pixel(row + down / 2, col + right / 2)
    halves, seen = [], []
    for sign in (-1, 1):
        ys, xs = (offsets[:, ::sign] for offsets in _half_strip(sign * down, sign * right))
        seen.append(~ground.hidden[y + ys, x + xs])
        halves.append(ground.ink[y + ys, x + xs] * seen[-1])
    reach = np.array([_reach(half, known) for half, known in zip(halves, seen, strict=True)])
    reach = reach / (math.hypot(down, right) * CELL / 2)
    runs = reach.max(axis=0) >= _LONG
    if not runs.any():
        return None
    longer = int(reach[:, _MIDDLE - _OFF_CENTRE : _MIDDLE + _OFF_CENTRE + 1].max(axis=1).argmax())
    if reach[1 - longer, runs].max() < _SHORT and find_disc(ground, ends[1 - longer], RING):
        reach[1 - longer] = _SHORT  # it ends on the circle
    runs &= cv2.dilate((reach.min(axis=0) >= _SHORT).astype(np.uint8), np.ones(3, np.uint8)).ravel() > 0
    if runs[_MIDDLE - _OFF_CENTRE : _MIDDLE + _OFF_CENTRE + 1].any():
        return min(
            filter(None, (_solid(ends, *half) for half in zip(halves, seen, strict=True))), key=_width, default=None
        )
    sides = _ACROSS[runs]
    if outlined and len(sides) >= 2 and abs(sides[0] + sides[-1]) <= _OFF_CENTRE and sides[-1] > 2 * _OFF_CENTRE:
        return Join(ends, float(sides[-1] - sides[0]), float(halves[longer][:, runs].max()), outlined=True)
    return None


def _width(join: Join) -> float:
    return join.width


def _reach(half: Image, seen: Image) -> Image:
    """For each distance across, how far the ink runs on from the grid line without a real gap."""
    inked = cv2.dilate((half > GREY).astype(np.uint8), np.ones((1, 3), np.uint8)) & seen
    bridged = cv2.morphologyEx(inked | ~seen, cv2.MORPH_CLOSE, np.ones((_DOT_GAP, 1), np.uint8)) > 0
    unbroken = np.logical_and.accumulate(bridged, axis=0) & (inked > 0)
    return np.asarray((unbroken * np.arange(1, len(half) + 1)[:, None]).max(axis=0))


def _solid(ends: tuple[Cell, Cell], half: Image, seen: Image) -> Join | None:
    """The stroke in one half, if it is of one width, as the edge of a big circle is not."""
    near = half[: int(_LONG / 0.75 * len(half))][seen[: int(_LONG / 0.75 * len(half)), _MIDDLE]]
    peaks = near[:, _MIDDLE - _OFF_CENTRE : _MIDDLE + _OFF_CENTRE + 1].max(axis=1)
    if np.count_nonzero(peaks > GREY) < 4:
        return None
    tone = median(peaks[peaks > GREY])
    inked = near[peaks > GREY] > 0.5 * tone
    widths = np.zeros(len(inked))
    for index, line in enumerate(inked):  # the run of ink through the middle
        labels = np.cumsum(~line) * line + line
        middle = labels[_MIDDLE - _OFF_CENTRE : _MIDDLE + _OFF_CENTRE + 1]
        widths[index] = np.isin(labels, middle[middle > 0]).sum()
    low, high = np.percentile(widths, (15, 70))
    diagonal = ends[0][0] != ends[1][0] and ends[0][1] != ends[1][1]
    if high > 0.65 * CELL or (high > 1.3 * low + 3 and not (diagonal and tone < BLACK)):
        return None
    return Join(ends, float(high), tone)

"""Paper that curls away from the camera, so that a grid's rows converge and its columns grow ever narrower."""

from collections.abc import Callable
from itertools import product

import cv2
import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Lattice
from ingest.lattice.sides import indices
from ingest.lattice.strokes import kernel, reduced
from ingest.page import Image, Page

_NARROWING = (0.4, 1.3)  # the next column's width, as shares of the one before it
# The widest column over the narrowest that is left alone, where the search found the same lines and where not.
_UNEVEN, _EVEN = 1.25, 1.12
_ABRUPT = 0.33  # change, from one column to the next, in the log of how much they narrow
_ASTRAY = 0.15  # pitches
_LINE = 100  # how much darker than the paper the grid's usual line is made
_DEPTH = 35  # and the least that counts as a line, which the grain of newsprint stays under
_WHOLE = 0.7  # of a line must show
_PITCH = 40  # pixels to a cell are enough to follow its lines
_STEP = 4  # pixels along the lines at a time
_MOST_BLIND = 4  # steps in which the lines cannot be seen, as under a crossing line or a column of digits
_VEERS = np.array(list(product((0, -0.5, 0.5, -1, 1), repeat=2)))  # of the first and the last line, at one step


def uncurling(page: Page, lattice: Lattice) -> Callable[[Image], Image] | None:
    """How to redraw the page with equal cells, those that the search missed included. None if there is no need."""
    factor = max(1, int(lattice.pitch // _PITCH))
    side = max(5, round(lattice.pitch / factor / 5)) | 1
    depth = cv2.morphologyEx(reduced(page.image, factor), cv2.MORPH_BLACKHAT, kernel(side, side))
    xs, ys = ((np.array(lines) + 0.5) / factor - 0.5 for lines in (lattice.xs, lattice.ys))
    if maps := _unrolling(depth, xs, ys):
        across, down = maps
    elif maps := _unrolling(cv2.transpose(depth), ys, xs):
        down, across = map(cv2.transpose, maps)
    else:
        return None

    def unrolled(picture: Image) -> Image:
        scale = factor * len(picture) / len(page.image)
        sources = (cv2.resize((part + 0.5) * scale - 0.5, None, fx=scale, fy=scale) for part in (across, down))
        return cv2.remap(picture, next(sources), next(sources), cv2.INTER_CUBIC, borderValue=(255,) * 3)

    return unrolled


def _unrolling(depth: Image, xs: Image, ys: Image) -> tuple[Image, Image] | None:
    """For a curl to the left or right: the x and the y that each pixel of the flat picture comes from."""
    if _is_even(depth, xs, ys) and not _runs_on(depth, xs, ys):
        return None
    height, width = depth.shape
    middle = round(xs[len(xs) // 2])
    sway = np.arange(-2, 3)
    rows = np.clip(np.add.outer(ys.round().astype(int), sway), 0, height - 1)
    usual = median(depth[rows, max(0, int(xs[0])) : int(xs[-1])].max(axis=1))
    depth = cv2.convertScaleAbs(depth, alpha=_LINE / max(usual, 30))
    soft = cv2.GaussianBlur(np.minimum(depth, _LINE), (5, 5), 1)
    leftward, rightward = (_followed(soft, middle, ys, step) for step in (-_STEP, _STEP))
    stops, tops, bottoms = np.array([*leftward[::-1], (middle, ys[0], ys[-1]), *rightward]).T
    shares = (np.arange(height)[:, None] - ys[0]) / (ys[-1] - ys[0])

    def levelling(columns: Image) -> tuple[Image, Image]:
        top, bottom = np.interp(columns, stops, tops), np.interp(columns, stops, bottoms)
        return np.tile(columns.astype(np.float32), (height, 1)), (top + shares * (bottom - top)).astype(np.float32)

    level = cv2.remap(depth, *levelling(np.arange(width)), cv2.INTER_LINEAR)[max(0, int(ys[0])) : int(ys[-1])]
    pitch = median(np.diff(xs))
    lines = _uprights(level > _DEPTH, middle, pitch, (stops[0] - 3 * _STEP, stops[-1] + 3 * _STEP))
    gaps = np.diff(lines)
    # Paper bends by degrees: one narrow column after equal ones is something beside the grid.
    if len(lines) < len(xs) or np.abs(np.diff(np.log(gaps), 2)).max(initial=0) > _ABRUPT:
        return None
    as_found = len(lines) == len(xs) and np.abs(lines - xs).max() < _ASTRAY * pitch
    bowed = len(lines) > len(xs) and max(np.ptp(tops), np.ptp(bottoms)) > _ASTRAY * pitch
    if not bowed and gaps.max() < (_UNEVEN if as_found else _EVEN) * gaps.min():
        return None
    even = lines[0] + (ys[-1] - ys[0]) / (len(ys) - 1) * np.arange(len(lines))
    end = even[-1] + width - lines[-1]
    return levelling(np.interp(np.arange(round(end)), [0, *even, end], [0, *lines, width]))


def _is_even(depth: Image, xs: Image, ys: Image) -> bool:
    """Whether the upright lines are evenly spaced, and all really there: the search fills in hidden ones."""
    cols = indices(np.add.outer(xs, np.arange(-2, 3)), depth.shape[1])
    inked = depth[max(0, int(ys[0])) : int(ys[-1]) : 3, cols].max(axis=2) > _DEPTH / 2
    return bool(np.diff(xs).max() < _EVEN * np.diff(xs).min() and inked.mean(axis=0).min() >= _WHOLE)


def _runs_on(depth: Image, xs: Image, ys: Image) -> bool:
    """Whether the level lines go on beyond the first or the last upright one, straight or not."""
    pitch = (xs[-1] - xs[0]) / (len(xs) - 1)
    rows = indices(np.add.outer(ys, np.arange(-0.2 * pitch, 0.2 * pitch)), len(depth))
    beyond = indices(np.array([xs[0], xs[-1]]) + np.outer((0.15, 0.25), (-pitch, pitch)), depth.shape[1])
    inked = depth[rows[..., None, None], beyond].max(axis=1).min(axis=1) > _DEPTH / 2
    return bool(inked.mean(axis=0).max() >= _WHOLE)


def _followed(soft: Image, x: int, ys: Image, step: int) -> list[tuple[float, float, float]]:
    """The level lines, followed together as far as they run: an x, and there the y of the first and of the last."""
    shares = (ys - ys[0]) / (ys[-1] - ys[0])
    ends, heading, trail, blind = ys[[0, -1]], np.zeros(2), [], 0
    while 0 <= (x := x + step) < soft.shape[1]:
        tried = ends + heading + _VEERS
        rows = np.clip(np.rint(tried[:, :1] + shares * (tried[:, 1:] - tried[:, :1])), 0, len(soft) - 1).astype(int)
        ink = soft[rows, x]
        best = int(np.argmax(ink.mean(axis=1) - np.abs(_VEERS).sum(axis=1)))
        between = median(soft[(rows[best, 1:] + rows[best, :-1]) // 2, x])
        blind = 0 if (ink[best] > between + _DEPTH / 2).mean() >= _WHOLE else blind + 1
        if blind > _MOST_BLIND:
            break
        ends, heading = tried[best], heading + 0.3 * _VEERS[best]
        trail.append((float(x), float(ends[0]), float(ends[1])))
    return trail[: len(trail) - max(0, blind - 1)]


def _uprights(ink: Image, middle: int, pitch: float, span: tuple[float, float]) -> list[float]:
    """The upright lines within the span, outward from the middle one."""
    sway = max(1, round(0.06 * pitch))
    length = cv2.dilate(ink.view(np.uint8), kernel(2 * sway + 1, 1)).mean(axis=0)
    near = indices(middle + np.arange(-0.3 * pitch, 0.3 * pitch), len(length))
    lines = [float(near[length[near] >= 0.95 * length[near].max()].mean())]
    for gap in (pitch, -pitch):
        while True:
            start, stop = sorted(int(np.clip(lines[-1] + share * gap, 0, len(length))) for share in _NARROWING)
            whole = start + np.flatnonzero(length[start:stop] > _WHOLE)[:: 1 if gap > 0 else -1]
            if not whole.size:
                break
            nearest = whole[np.abs(whole - whole[0]) == np.arange(len(whole))]
            found = float(np.average(nearest, weights=length[nearest] - _WHOLE))
            if not span[0] <= found <= span[1] or abs(found - lines[-1]) < 2 * sway + 2:
                break
            gap = found - lines[-1]
            lines.append(found)
        lines.reverse()
    return lines

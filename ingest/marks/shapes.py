"""Telling circles, diamonds, squares, ship pieces, crosses and waves apart."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.averages import quantile
from ingest.marks.sheet import CELL, FROM_CENTRE
from ingest.marks.tiles import Blot, against
from ingest.page import Image
from solvers.puzzles.symbols import Symbol

_SHARP, _BLUNT, _ROUND, _CUT = 0.02, 0.08, 0.207, 0.33
# How far the outline stays from the corners of its box, as a share of its size: NW, NE, SE, SW.
_SOLID: dict[Symbol, tuple[float, ...]] = {
    "black-circle": (_ROUND,) * 4,
    "black-diamond": (_CUT,) * 4,
    "square": (_SHARP,) * 4,
    "rounded-square": (_BLUNT,) * 4,
    "ship-top": (_ROUND, _ROUND, _SHARP, _SHARP),
    "ship-right": (_SHARP, _ROUND, _ROUND, _SHARP),
    "ship-bottom": (_SHARP, _SHARP, _ROUND, _ROUND),
    "ship-left": (_ROUND, _SHARP, _SHARP, _ROUND),
}
_HOLLOW: dict[Symbol, tuple[float, ...]] = {
    "white-circle": (_ROUND,) * 4,
    "white-diamond": (_CUT,) * 4,
    "square": (_SHARP,) * 4,
    "rounded-square": (_BLUNT,) * 4,
}
_FITS = 0.06


@dataclass
class Shape:
    options: list[tuple[Symbol, float]]
    solid: bool
    tone: float
    inside: Image  # a mask of the room within the outline
    ink: Image  # what is drawn there


def convex_hull(mask: Image) -> Image:
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.convexHull(np.concatenate(outlines))


def corner_gaps(outline: Image) -> list[float]:
    """How far a convex outline stays from each corner of its box: NW, NE, SE, SW."""
    points = outline.reshape(-1, 2).astype(np.float32)
    points = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1)
    x, y = points[:, 0], points[:, 1]
    return [float(sums.min()) / math.sqrt(2) for sums in (x + y, 1 - x + y, 2 - x - y, 1 + x - y)]


def find_shape(ink: Image, blot: Blot, expected: Collection[Symbol], *, smallest: float) -> Shape | None:
    """The shape whose outline is the blot's hull, if there is one."""
    box = blot.box
    size = min(box.width, box.height)
    if size < smallest * CELL or size < 0.72 * max(box.width, box.height):
        return None
    hull = convex_hull(blot.mask)
    body = np.zeros((CELL + 2, CELL + 2), np.uint8)
    cv2.fillConvexPoly(body, hull + 1, (1,))
    depth = cv2.distanceTransform(body, cv2.DIST_L2, 3)[1:-1, 1:-1]
    near_ink = cv2.dilate(blot.mask.astype(np.uint8), np.ones((3, 3), np.uint8))
    if near_ink[(depth > 0) & (depth < 1.5)].mean() < (0.7 if size > 0.8 * CELL else 0.88):
        return None
    tone = quantile(ink[blot.mask], 0.75)
    body_tones = ink[(depth > 2) & (depth < 0.25 * size)]
    if not body_tones.size:
        return None
    solid = quantile(body_tones, 0.2) > max(0.15, 0.25 * tone)
    core = ink[depth > 0.33 * size]
    solid &= not (core.size and quantile(core, 0.95) < 0.25 * tone)  # a very bold ring
    if not solid and size < 0.85 * max(box.width, box.height):
        return None
    known = dict(_SOLID if solid else _HOLLOW)
    if not solid and "white-square" in expected:
        known["white-square"] = known.pop("square")
    round_ones = ["black-circle"] * ("grey-circle" in expected)
    options = _rank(corner_gaps(hull), known, [*expected, *round_ones])
    if not options:
        return None
    if solid:
        tone, inside = quantile(body_tones, 0.5), depth > 3.5
        return Shape(options, True, tone, inside, against(ink, tone, inside))
    stroke = next(
        (
            d
            for d in range(2, max(9, int(size / 3)))
            if quantile(ink[(depth > d - 0.5) & (depth <= d + 0.5)], 0.5) < 0.4 * tone
        ),
        None,
    )
    if stroke is None:
        return None
    inside = depth > stroke + 0.5
    return Shape(options, False, tone, inside, ink * inside)


def _rank(
    gaps: list[float], known: dict[Symbol, tuple[float, ...]], expected: Collection[Symbol]
) -> list[tuple[Symbol, float]]:
    misfit = {symbol: math.dist(gaps, corners) / 2 for symbol, corners in known.items()}
    fitting = {symbol: off for symbol, off in misfit.items() if symbol in expected and off < 1.25 * _FITS}
    if not fitting:
        nearest = min(misfit, key=lambda symbol: misfit[symbol])
        return [(nearest, 1.0)] if misfit[nearest] < _FITS / 2 else []
    weights = {symbol: math.exp(-((off / 0.025) ** 2)) for symbol, off in fitting.items()}
    total = sum(weights.values())
    return sorted(((symbol, weight / total) for symbol, weight in weights.items()), key=lambda pair: -pair[1])


def is_cross(blot: Blot) -> bool:
    box = blot.box
    if min(box.width, box.height) < max(0.25 * CELL, 0.55 * max(box.width, box.height)):
        return False
    ys, xs = np.nonzero(blot.mask)
    x, y = (xs + 0.5 - box.x) / box.width, (ys + 0.5 - box.y) / box.height
    on_diagonal = np.abs(np.abs(x) - np.abs(y)) < 0.22
    arms = all(((x * across > 0.3) & (y * down > 0.3)).any() for across in (-1, 1) for down in (-1, 1))
    return bool(arms and on_diagonal.mean() > 0.93 and (np.hypot(x, y) < 0.1).any())


def is_water(ink: Image, blot: Blot) -> bool:
    """Wavy lines: strokes that all run across, or all run down."""
    box = blot.box
    if max(box.width, box.height) < 0.3 * CELL:
        return False
    across, down = (float(np.square(np.diff(ink, axis=axis)).sum()) for axis in (1, 0))
    mask = blot.mask if down > across else blot.mask.T
    strokes = (np.diff(mask.astype(np.int8), axis=0) == 1).sum(axis=0)
    stacked = quantile(strokes[strokes > 0], 0.5) if strokes.any() else 0
    thin = blot.area < 0.7 * box.width * box.height
    return thin and (stacked >= 2 or box.width > 2 * box.height) and max(across, down) > 1.25 * min(across, down)


def is_star(blot: Blot) -> bool:
    contours, _ = cv2.findContours(blot.mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return len(contours) == 1 and (has_five_points(contours[0]) or _is_fivefold(blot))


def _is_fivefold(blot: Blot) -> bool:
    """Blur rounds the points of a small star, but leaves its ink in five equal arms."""
    ys, xs = np.nonzero(blot.mask)
    offsets = xs - xs.mean() + 1j * (ys - ys.mean())
    weights = np.abs(offsets) ** 3
    folds = [abs((weights * np.exp(1j * count * np.angle(offsets))).sum()) / weights.sum() for count in range(2, 7)]
    fivefold = folds.pop(3)
    return bool(fivefold > max(0.25, 2.5 * max(folds)))


def has_five_points(outline: Image) -> bool:
    _, _, width, height = cv2.boundingRect(outline)
    if len(outline) < 10 or not 0.8 < width / height < 1.3:
        return False
    hull = cv2.convexHull(outline)
    corners = cv2.approxPolyDP(outline, 0.07 * width, True)
    return len(corners) == 10 and 0.4 < cv2.contourArea(outline) / cv2.contourArea(hull) < 0.75


def find_key_dot(ink: Image) -> float:
    """The tone of a small grey disc in the middle of the cell, which a clue may be printed over; 0 if there is none."""
    core = ink[FROM_CENTRE < 0.11 * CELL]
    tone = quantile(core, 0.15)
    around = ink[(FROM_CENTRE > 0.31 * CELL) & (FROM_CENTRE < 0.38 * CELL)]
    flat = (np.abs(core - tone) < 0.08).mean() > 0.35
    return tone if 0.1 < tone < 0.62 and flat and quantile(around, 0.6) < 0.4 * tone else 0.0

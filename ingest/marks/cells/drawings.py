"""Small drawings in a cell that are no plain shape: crescents, suns, pips, a firefly's dot and shaded halves."""

import math

import cv2
import numpy as np

from ingest.averages import quantile
from ingest.marks.pointers import filled
from ingest.marks.shapes import convex_hull, corner_gaps
from ingest.marks.sheet import CELL, FROM_CENTRE, grown, round_kernel
from ingest.marks.tiles import GREY, Blot, pieces_of
from ingest.page import Image
from solvers.puzzles.coordinates import STEPS, Direction
from solvers.puzzles.symbols import Symbol

_Y, _X = np.indices((CELL, CELL)) - (CELL - 1) / 2
_CLEAR_OF_LINES = np.maximum(np.abs(_X), np.abs(_Y)) < CELL / 2 - 7
_HALVES: dict[Symbol, Image] = {"half-nw": -_X - _Y, "half-ne": _X - _Y, "half-sw": _Y - _X, "half-se": _X + _Y}
_PIP_SIZES = (6, 17)  # pixels; the dot of a question mark is smaller
_ROUND_GAP = 0.1  # the least that a round outline stays from the corners of its box


def hull_of(mask: Image) -> tuple[Image, Image]:
    """As an outline and as a mask."""
    outline = convex_hull(mask)
    return outline, cv2.fillConvexPoly(np.zeros(mask.shape, np.uint8), outline, (1,)) > 0


def is_crescent(blot: Blot) -> bool:
    """Part of a disc, with one round bite out of it."""
    body = filled(blot.mask)
    outline, hull = hull_of(body)
    bites = [bite for bite in pieces_of(hull & ~grown(body, 1)) if bite.area > 0.03 * hull.sum()]
    (x, y), radius = cv2.minEnclosingCircle(outline)
    if len(bites) != 1 or radius < 0.2 * CELL or not 0.1 < bites[0].area / hull.sum() < 0.7:
        return False
    turns = np.linspace(0, 2 * math.pi, 36, endpoint=False)
    xs, ys = (np.rint(at + (radius - 1.5) * turn(turns)).astype(int) for at, turn in ((x, np.cos), (y, np.sin)))
    return bool(grown(body, 1)[ys.clip(0, CELL - 1), xs.clip(0, CELL - 1)].mean() > 0.45)


def is_sun(blot: Blot) -> bool:
    """Round, with rays all about it."""
    if min(blot.box.width, blot.box.height) < max(0.45 * CELL, 0.85 * blot.size):
        return False
    if (blot.tight & grown(blot.tight[::-1, ::-1], 1)).sum() < 0.85 * blot.area and not _is_mirrored(blot):
        return False
    turns = np.linspace(0, 2 * math.pi, 120, endpoint=False)
    xs, ys = (at + 0.43 * blot.size * turn(turns) for at, turn in ((blot.box.x, np.cos), (blot.box.y, np.sin)))
    inked = filled(blot.mask)[ys.astype(int).clip(0, CELL - 1), xs.astype(int).clip(0, CELL - 1)]
    return bool(np.count_nonzero(inked & ~np.roll(inked, 1)) >= 7)


def _is_mirrored(blot: Blot) -> bool:
    return bool((blot.tight & grown(blot.tight[:, ::-1], 1)).sum() >= 0.85 * blot.area)


def is_dark(ink: Image, blot: Blot) -> bool:
    return float(ink[hull_of(blot.mask)[1]].mean()) > 0.45


def count_pips(blot: Blot) -> int:
    """How many dots or rings the blot is, since they may touch in a row; 0 if it is something else."""
    short = min(blot.box.width, blot.box.height)
    body = filled(blot.mask)
    if not _PIP_SIZES[0] <= short <= _PIP_SIZES[1] or body.sum() < 0.65 * blot.box.width * blot.box.height:
        return 0
    if blot.size <= 1.22 * short:
        return int(short < 9 or min(corner_gaps(hull_of(body)[0])) > _ROUND_GAP)
    breadths = body.sum(axis=int(blot.box.height > blot.box.width))
    breadths = breadths[breadths > 0][2:-2]
    necks = breadths <= min(breadths.max() - 2, (breadths.max() + breadths[1:-1].min()) / 2)
    count = np.count_nonzero(np.diff(necks, prepend=True) & ~necks)
    return int(count) if count > 1 and 0.8 < blot.size / count / short < 1.3 else 0


def dot_on_ring(tile: Image) -> tuple[Direction, float] | None:
    """The side on which a circle carries a dot, and the circle's radius."""
    inked = tile > 0.4
    radii = range(round(0.25 * CELL), round(0.47 * CELL))
    shares = [float(grown(inked, 1)[np.abs(FROM_CENTRE - radius) < 0.6].mean()) for radius in radii]
    if max(shares) < 0.9:
        return None
    radius = float(np.mean([radius for radius, share in zip(radii, shares, strict=True) if share >= 0.9]))
    solid = cv2.morphologyEx(inked.astype(np.uint8), cv2.MORPH_OPEN, round_kernel(7)) > 0
    sides = [
        side
        for side, (down, right) in STEPS.items()
        if solid[np.hypot(_X - right * radius, _Y - down * radius) < 3].mean() > 0.8
        and inked[np.hypot(_X - right * (radius - 3), _Y - down * (radius - 3)) < 1].all()  # not a line that it touches
    ]
    return (sides[0], radius) if len(sides) == 1 else None


def shaded_half(tile: Image) -> Symbol | None:
    if tile[12:-12:39, 12:-12:39].max() < GREY:  # none of its corners is shaded
        return None
    for name, depth in _HALVES.items():
        shaded, bare = (tile[_CLEAR_OF_LINES & (sign * depth > 6)] for sign in (1, -1))
        tone = quantile(shaded, 0.1)
        if tone > 1.5 * GREY and quantile(bare, 0.9) < 0.4 * tone:
            return name
    return None

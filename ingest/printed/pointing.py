"""Objects whose name says which way they lie: arrows, strokes and half-shaded cells."""

import numpy as np

from ingest.averages import median
from ingest.page import Image
from solvers.puzzles.coordinates import HEADINGS, Cell

_DIAGONALS = {"slash": (-1, 1), "backslash": (1, 1)}
_STRAIGHT = ("horizontal", "vertical")
_STROKE = 0.25  # contrast with the cell's background
_OFF_MIDDLE = 5  # pixels
_ACROSS = 0.75  # of the cell's inside
_WAYS = {name.lower(): np.array(step) / np.hypot(*step) for name, step in HEADINGS.items()}
_ALIGNED = 0.96  # the cosine of 16 degrees
_SLENDER = 2.2  # how many times more the ink spreads along a stroke than across it
_MIRRORED = 0.75  # of the mismatch about the next best line
_TIP, _HEAD = 0.04, 0.3  # of an arrow's length
_POINTED = 0.2  # of an arrow's width: how much more it widens behind its tip than before its tail
_LOPSIDED = 0.08  # of its width: how much wider its head's half is than its tail's
_OFF_DIAGONAL = 4.0  # pixels, on average
_RINGS = 10  # pixels
_NARROWEST_HEAD = 6.0  # pixels from its axis


def is_oriented(piece: str) -> bool:
    family, _, way = piece.partition("-")
    return piece in _DIAGONALS or piece in _STRAIGHT or (family in ("arrow", "half") and way in _WAYS)


def seen_as(inside: Image, piece: str) -> str | None:
    """The object of this piece's family that a cell shows, if it clearly shows one."""
    if piece in _STRAIGHT:
        return _straight(inside)
    if piece in _DIAGONALS:  # without the corners, where a ring may stand
        inside = inside[_RINGS:-_RINGS, _RINGS:-_RINGS]
    family, points = piece.partition("-")[0], _ink(inside)
    if family == "half" and len(points):
        pull = (points.mean(axis=0) - (len(inside) - 1) / 2) / len(inside)
        way = _nearest(pull) if 0.3 < len(points) / inside.size < 0.7 and np.hypot(*pull) > 0.15 else None
        return way and f"half-{way}"
    if (stroke := _stroke(points)) is None:
        return None
    axis, is_arrow = stroke
    if family != "arrow":
        if np.abs((points - (len(inside) - 1) / 2) @ (axis[1], -axis[0])).mean() > _OFF_DIAGONAL:
            return None
        return next((name for name, step in _DIAGONALS.items() if abs(axis @ step) > _ALIGNED * 2**0.5), None)
    way = _nearest(axis) if is_arrow else None
    return way and f"arrow-{way}"


def runs_on(inside: Image, step: Cell, *, last: bool) -> bool:
    """Whether a cell shows a shaft or an arrow that way. The last cell of a ray must show the arrow."""
    if (stroke := _stroke(_ink(inside))) is None:
        return False
    axis, is_arrow = stroke
    along = float(axis @ step / np.hypot(*step))
    return along > _ALIGNED if is_arrow else abs(along) > _ALIGNED and not last


def _straight(inside: Image) -> str | None:
    """The one stroke that runs right across the middle, whatever stands in a corner."""
    inked = np.abs(inside - median(inside)) > _STROKE
    middle = slice(len(inside) // 2 - _OFF_MIDDLE, len(inside) // 2 + _OFF_MIDDLE)
    shares = dict(zip(_STRAIGHT, (view[middle].any(axis=0).mean() for view in (inked, inked.T)), strict=True))
    other, best = sorted(shares, key=shares.__getitem__)
    return best if shares[best] > _ACROSS > 2 * shares[other] else None


def _ink(inside: Image) -> Image:
    low, high = float(inside.min()), float(inside.max())
    return np.argwhere((inside > (low + high) / 2) & (high - low > 0.15)).astype(float)


def _stroke(points: Image) -> tuple[Image, bool] | None:
    """The way that the ink lies, and whether it comes to a point at that end."""
    if len(points) < 12:
        return None
    points = points - points.mean(axis=0)
    spreads, axes = np.linalg.eigh(np.cov(points.T))
    slender = spreads[1] > _SLENDER * spreads[0]
    axis = axes[:, 1] if slender else _mirror_line(points)
    if axis is None:
        return None
    along, across = points @ axis, np.abs(points @ (axis[1], -axis[0]))
    share = (along - along.min()) / np.ptp(along)
    width = max(float(across.max()), _NARROWEST_HEAD)
    back, front = (across[end < _HEAD].max() - across[end < _TIP].max() for end in (share, 1 - share))
    pointed = float(front - back) / width / _POINTED
    if abs(pointed) < 1 and slender:  # the tip may be cut off at the cell's side
        pointed = float(across[share > 0.5].mean() - across[share <= 0.5].mean()) / width / _LOPSIDED
    return axis * (1 if pointed > 0 else -1), abs(pointed) > 1


def _mirror_line(points: Image) -> Image | None:
    """A stubby arrow is about as broad as long, but has one line of symmetry."""

    def mismatch(way: Image) -> float:
        mirrored = 2 * np.outer(some @ way, way) - some
        return float(np.linalg.norm(mirrored[:, None] - points, axis=2).min(axis=1).mean())

    some = points[:: 1 + len(points) // 100]
    (best, name), (second, _), *_ = sorted((mismatch(_WAYS[name]), name) for name in ("e", "se", "s", "sw"))
    return _WAYS[name] if best < _MIRRORED * second else None


def _nearest(vector: Image) -> str | None:
    return next((name for name, way in _WAYS.items() if way @ vector > _ALIGNED * np.hypot(*vector)), None)

"""The patches of paper that ink encloses where no ruled grid was found: circles and hexagons."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from ingest.lattice.spots import Marks
from ingest.page import Box, Image

PALE = 215  # a thin or grey line on the reduced page is darker than this
_SMALLEST = 12  # pixels
_PLAINLY_ROUND = 30  # pixels across; a smaller hexagon may pass for a circle too
_DASHES = 60  # so many specks may be the dashes of a few hexagons
_BRIDGE = 9  # pixels; closes the gaps between dashes
_TURNS = np.exp(-1j * np.radians(np.arange(0, 360, 30)))


class Hexagon(NamedTuple):
    centre: complex
    width: float  # to the middle of its lines
    height: float
    flat_top: bool


@dataclass(frozen=True)
class Holes:
    circles: Marks
    hexagons: list[Hexagon]


def find_holes(grey: Image, words: list[tuple[slice, slice]], taken: list[Box]) -> Holes:
    ink = cv2.threshold(grey, PALE, 255, cv2.THRESH_BINARY_INV)[1]
    for left, top, right, bottom in np.maximum(np.array(taken, int).reshape(-1, 4), 0):
        ink[top:bottom, left:right] = 0
    for word in words:
        if ink[word].shape[0] < 0.4 * ink[word].shape[1]:
            ink[word] = 0
    hulls, specks = _hulls(ink)
    rounds = [_circle(hull) for hull in hulls]
    circles = np.array([circle for circle in rounds if circle]).reshape(-1, 3)
    angular = (hull for hull, circle in zip(hulls, rounds, strict=True) if not circle or circle[2] < _PLAINLY_ROUND)
    hexagons = [hexagon for hull in angular if (hexagon := _hexagon(hull, 1))]
    if len(specks) >= _DASHES and _count_apart(specks, words) >= _DASHES:
        closed = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (_BRIDGE, _BRIDGE)))
        hexagons += [hexagon for hull in _hulls(closed)[0] if (hexagon := _hexagon(hull, _BRIDGE))]
    return Holes(Marks(circles[:, :2], circles[:, 2]), hexagons)


def _count_apart(specks: list[Image], words: list[tuple[slice, slice]]) -> int:
    """How many are not the dots and commas of a word."""
    x, y = np.array(specks).T[..., None]
    top, bottom, left, right = np.reshape([(ys.start, ys.stop, xs.start, xs.stop) for ys, xs in words], (-1, 4)).T
    near = (y > top - _BRIDGE) & (y < bottom + _BRIDGE) & (x > left - _BRIDGE) & (x < right + _BRIDGE)
    return int((~near.any(axis=1)).sum())


def _hulls(ink: Image) -> tuple[list[Image], list[Image]]:
    """The convex hull of each squarish hole as x + iy, and a point of each speck of ink."""
    outlines, family = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    hulls, specks = [], []
    for outline, parent in zip(outlines, family[0, :, 3].tolist() if outlines else [], strict=True):
        if parent < 0:
            specks += [outline[0, 0]] * (len(outline) <= 8)
        elif len(outline) > 12:
            _, _, width, height = cv2.boundingRect(outline)
            if min(width, height) >= max(_SMALLEST, 0.7 * max(width, height)):
                hull = cv2.convexHull(outline)[:, 0]
                hulls.append(hull[:, 0] + 1j * hull[:, 1])
    return hulls, specks


def _measured(hull: Image) -> tuple[complex, float, float]:
    width, height = float(np.ptp(hull.real)), float(np.ptp(hull.imag))
    return complex(hull.real.min() + width / 2, hull.imag.min() + height / 2), width, height


def _circle(hull: Image) -> tuple[float, float, float] | None:
    centre, width, height = _measured(hull)
    reach = np.outer(hull - centre, _TURNS).real.max(axis=0)
    return (centre.real, centre.imag, (width + height) / 2) if np.ptp(reach) < 0.9 + 0.05 * reach.mean() else None


def _hexagon(hull: Image, line: float) -> Hexagon | None:
    """A hexagon may be a little squashed, so it is stretched back before its corners and sides are measured."""
    centre, width, height = _measured(hull)
    narrow = np.sqrt(3) / 2
    for flat_top, (across, down) in enumerate(((narrow, 1.0), (1.0, narrow))):
        points = 2 * across * (hull - centre).real / width + 2j * down * (hull - centre).imag / height
        reach = np.outer(points, _TURNS).real.max(axis=0)
        corners, sides = reach[1 - flat_top :: 2], reach[flat_top::2]
        squashed = width * down / (height * across)
        if (
            corners.min() > 0.94
            and 0.82 < sides.min() <= sides.max() < corners.mean() - 0.055
            and 0.78 < squashed < 1.28
        ):
            return Hexagon(centre, width + line, height + line, bool(flat_top))
    return None

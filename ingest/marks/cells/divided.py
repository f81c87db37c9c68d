"""Cells that diagonals divide into triangles, each of which may hold a number."""

from collections.abc import Collection

import cv2
import numpy as np

from ingest.averages import median, quantile
from ingest.marks.pointers import filled
from ingest.marks.sheet import CELL
from ingest.marks.tiles import BLACK, GREY, against
from ingest.page import Image
from solvers.puzzles.coordinates import Heading

_Y, _X = np.indices((CELL, CELL))
_FALLING = _X - _Y  # above the diagonal from the top left corner this is positive
_RISING = _X + _Y - (CELL - 1)
_DISC_RADII = (11, 21)
_OPEN_RIM = 0.25  # of the way round a disc; a white triangle is open further
_REACH = 11
_ALONG = np.arange(14, 50)
_OFFSETS = np.arange(-_REACH, _REACH + 1)[:, None]


def triangles(tile: Image, inside: Image, sides: Collection[Heading]) -> dict[Heading, tuple[Image, Image]]:
    """Each triangle's ink and mask: two for a diagonal, four for a cross if `sides` allows for one, else none."""
    tile = _without_discs(tile, inside)
    falling = _diagonal(tile)
    rising = _diagonal(tile[::-1]) if "NW" in sides or (falling and "N" in sides) else None
    masks: dict[Heading, Image] = {}
    if falling:
        below, above = falling[0] > _FALLING, falling[1] < _FALLING
        masks = {"NE": above, "SW": below} if "E" not in sides else {"E": above, "S": below}
    if rising:
        before, after = rising[0] > _RISING, rising[1] < _RISING
        masks = {"NW": before, "SE": after}
    if falling and rising:
        masks = {"N": above & before, "E": above & after, "S": below & after, "W": below & before}
    parts = {}
    for direction, triangle in masks.items():
        mask = triangle & inside
        if mask.any():
            parts[direction] = (against(tile, _background(tile[mask]), mask), mask)
    return parts


def _without_discs(tile: Image, inside: Image) -> Image:
    """Numbers that stand in white discs on a shaded cell, as if they stood on the shade."""
    tones = tile[inside & (tile > GREY)]
    if not 0.3 < tones.size / inside.sum() < 0.85:
        return tile
    shade = quantile(tones, 0.5)
    white = filled(inside & (tile < shade / 2))
    depth = cv2.distanceTransform(white.view(np.uint8), cv2.DIST_L2, 5)
    for _ in range(2):
        _, radius, _, (x, y) = cv2.minMaxLoc(depth)
        distance = np.hypot(_X - x, _Y - y) - radius
        in_a_triangle = _DISC_RADII[0] < radius < min(_DISC_RADII[1], abs(x - y))
        if not in_a_triangle or white[np.abs(distance - 3) < 1].mean() > _OPEN_RIM:
            break
        ink = tile * (distance < -1.5)
        shaded = shade * (1 - ink) if shade > BLACK else shade + (1 - shade) * ink
        tile = np.where((distance < 2) & inside & (np.abs(_FALLING) > 1), shaded, tile)
        depth[distance < 0] = 0
    return tile


def _background(tones: Image) -> float:
    """The commonest tone, since a bold number can cover much of a triangle."""
    counts = np.convolve(np.bincount((tones * 20).round().astype(int), minlength=21), (1, 2, 1), "same")
    tone = quantile(tones[np.abs(tones * 20 - counts.argmax()) <= 1.5], 0.5)
    return tone if tone > GREY / 2 else 0.0


def _diagonal(tile: Image) -> tuple[int, int] | None:
    """The first and last offset from the falling diagonal that a line, or a change of tone, covers."""
    band = tile[_ALONG - _OFFSETS // 2, _ALONG + (_OFFSETS + 1) // 2]
    profile = median(band, axis=1)
    # Beside the line lies background, unless a number is in the way: take the tone where the profile levels off.
    near = profile[_REACH - 4 : _REACH + 5]
    lower, upper = quantile(profile[:4], 0.5), quantile(profile[-4:], 0.5)
    line = np.minimum(np.abs(near - lower), np.abs(near - upper))
    if line.max() < 0.15 and abs(lower - upper) < 0.2:
        return None
    centre = _REACH - 4 + int(line.argmax()) if line.max() >= 0.1 else _REACH
    # A dot or a digit may lie on the diagonal too, but does not run its length.
    stretches = median(band[centre - 3 : centre + 4].reshape(7, 6, -1), axis=2)
    if min(lower, upper) > BLACK:  # a white line may stop short of the corner that no sum is near
        stretches = stretches[:, 1:]
    if np.ptp(stretches, axis=0).min() < 0.3 * np.ptp(profile[centre - 3 : centre + 4]):
        return None
    # In a cell that is not quite square, a thin line drifts to one side.
    if np.abs(stretches[1:-1] - profile[centre]).min(axis=0).max() > max(0.3, 0.7 * line.max()):
        return None
    first = last = centre
    while first > 0 and abs(profile[first - 1] - lower) > max(0.08, 0.25 * abs(profile[centre] - lower)):
        first -= 1
    while last < 2 * _REACH and abs(profile[last + 1] - upper) > max(0.08, 0.25 * abs(profile[centre] - upper)):
        last += 1
    return first - _REACH - 1, last - _REACH + 1

"""Cells that diagonals divide into triangles, each of which may hold a number."""

import numpy as np

from ingest.marks.sheet import CELL
from ingest.marks.tiles import GREY, against
from ingest.page import Image
from solvers.coordinates import Direction

_Y, _X = np.indices((CELL, CELL))
_FALLING = _X - _Y  # above the diagonal from the top left corner this is positive
_RISING = _X + _Y - (CELL - 1)
_REACH = 11
_ALONG = np.arange(16, 48)
_OFFSETS = np.arange(-_REACH, _REACH + 1)[:, None]


def triangles(tile: Image, inside: Image) -> dict[Direction, tuple[Image, Image]]:
    """Each triangle's ink and mask: two for one diagonal, four for a cross, none for an undivided cell."""
    falling = _diagonal(tile)
    if falling is None:
        return {}
    below, above = _FALLING < falling[0], _FALLING > falling[1]
    rising = _diagonal(tile[::-1])
    masks: dict[Direction, Image] = {"E": above, "S": below}
    if rising is not None:
        before, after = _RISING < rising[0], _RISING > rising[1]
        masks = {"N": above & before, "E": above & after, "S": below & after, "W": below & before}
    parts = {}
    for direction, triangle in masks.items():
        mask = triangle & inside
        if mask.any():
            parts[direction] = (against(tile, _background(tile[mask]), mask), mask)
    return parts


def _background(tones: Image) -> float:
    """The commonest tone, since a bold number can cover much of a triangle."""
    counts = np.convolve(np.bincount((tones * 20).round().astype(int), minlength=21), (1, 2, 1), "same")
    tone = float(np.median(tones[np.abs(tones * 20 - counts.argmax()) <= 1.5]))
    return tone if tone > GREY / 2 else 0.0


def _diagonal(tile: Image) -> tuple[int, int] | None:
    """The first and last offset from the falling diagonal that a line, or a change of tone, covers."""
    profile = np.median(tile[_ALONG - _OFFSETS // 2, _ALONG + (_OFFSETS + 1) // 2], axis=1)
    # Beside the line lies background, unless a number is in the way: take the tone where the profile levels off.
    near = profile[_REACH - 4 : _REACH + 5]
    lower, upper = float(np.median(profile[:4])), float(np.median(profile[-4:]))
    line = np.minimum(np.abs(near - lower), np.abs(near - upper))
    if line.max() < 0.15 and abs(lower - upper) < 0.2:
        return None
    centre = _REACH - 4 + int(line.argmax()) if line.max() >= 0.1 else _REACH
    along = tile[_ALONG, _ALONG + centre - _REACH]
    if np.percentile(np.abs(along - profile[centre]), 80) > max(0.25, 0.6 * line.max()):
        return None
    first = last = centre
    while first > 0 and abs(profile[first - 1] - lower) > max(0.08, 0.25 * abs(profile[centre] - lower)):
        first -= 1
    while last < 2 * _REACH and abs(profile[last + 1] - upper) > max(0.08, 0.25 * abs(profile[centre] - upper)):
        last += 1
    return first - _REACH - 1, last - _REACH + 1

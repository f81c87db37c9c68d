"""Signs of a few straight strokes, which the glyph reader does not know: operators and inequality signs."""

import math
from collections.abc import Collection
from itertools import pairwise

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.marks.pointers import filled
from ingest.marks.tiles import Blot, pieces_of
from ingest.page import Image

Stroke = list[tuple[float, float]]  # x and y in the sign's box
_LEVEL: Stroke = [(0, 0.5), (1, 0.5)]
_RISING: Stroke = [(0, 1), (1, 0)]
_FALLING: Stroke = [(0, 0), (1, 1)]
_SIGNS: dict[str, list[Stroke]] = {
    "+": [_LEVEL, [(0.5, 0), (0.5, 1)]],
    "*": [_RISING, _FALLING],
    "÷": [_LEVEL, [(0.5, 0), (0.5, 0.05)], [(0.5, 0.95), (0.5, 1)]],
    "=": [[(0, 0), (1, 0)], [(0, 1), (1, 1)]],
    "/": [_RISING],
    "\\": [_FALLING],
    "<": [[(1, 0), (0, 0.5), (1, 1)]],
    ">": [[(0, 0), (1, 0.5), (0, 1)]],
    "^": [[(0, 1), (0.5, 0), (1, 1)]],
    "v": [[(0, 0), (0.5, 1), (1, 0)]],
}
_POINTS = {
    name: np.concatenate([np.linspace(start, end, 15) for stroke in strokes for start, end in pairwise(stroke)])
    for name, strokes in _SIGNS.items()
}
_FITS = 0.13  # of the sign's size: how far its ink and its strokes may lie from each other
_RUN_TOGETHER = 0.02  # how likely the parts of a division sign are to touch
_SMALLEST = 4  # pixels


def match_sign(blot: Blot, among: Collection[str] = ("-", *_SIGNS)) -> list[tuple[str, float]]:
    """The signs that the ink may be, likeliest first; none if it is like none."""
    mask = blot.tight
    height, width = mask.shape
    if blot.size < _SMALLEST:
        return []
    if width >= (2 if height > 5 else 1.5) * height and blot.area > 0.7 * width * height:
        return [("-", 1.0)] if "-" in among else []
    if min(width, height) < 0.25 * blot.size or blot.area > 0.85 * width * height:
        return []
    half = _half_width(mask)
    if half > 0.14 * blot.size + 1:  # a solid drawing covers any strokes
        return []
    if filled(mask).sum() > blot.area + 3:  # an 8 is no cross, but a grid line may close a chevron
        among = set(among) & set("<>^v")
    ink = np.argwhere(mask)[:, ::-1] + 0.5
    misfits = {}
    for name in set(among) & set(_POINTS):
        drawn = half + _POINTS[name] * (np.array([width, height]) - 2 * half)
        apart = np.hypot(*(ink[:, None] - drawn).transpose(2, 0, 1))
        astray, missing = percentile(apart.min(axis=1), 95) - half, apart.min(axis=0).max() - 0.7
        misfits[name] = (max(0.0, float(astray)) + max(0.0, float(missing))) / blot.size
    if min(misfits.values(), default=1) > _FITS + 0.5 / blot.size:
        return []
    spread = 0.015 + 0.15 / blot.size  # small print is less decisive
    weights = {name: math.exp(-misfit / spread) for name, misfit in misfits.items()}
    if "÷" in weights and len(pieces_of(mask)) == 1:
        weights["÷"] *= _RUN_TOGETHER
    total = sum(weights.values())
    return sorted(((name, w / total) for name, w in weights.items() if w > 0.002 * total), key=lambda one: -one[1])


def _half_width(mask: Image) -> float:
    """Of a stroke: its area over the length of its two sides."""
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    return max(0.5, 1.1 * float(mask.sum()) / sum(cv2.arcLength(outline, True) + 3 for outline in outlines))

"""Which way one arrow points, whether it is thin, solid or outlined."""

import math
from collections.abc import Iterable

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.page import Image
from solvers.puzzles.coordinates import HEADINGS, Heading

SURE = 0.6  # a likeness that no digit or letter reaches


def arrow_heading(
    mask: Image, among: Iterable[Heading] = HEADINGS, *, bare_head: bool = False
) -> tuple[Heading, float]:
    """The likeliest heading, and how like an arrow the ink is, from 0 to 1. `bare_head` asks for a triangle."""
    ys, xs = np.nonzero(mask)
    likeness = _like_a_head if bare_head else _like_an_arrow
    scores = {heading: likeness(*_profile(xs, ys, heading)) if len(xs) > 8 else 0.0 for heading in among}
    best = max(scores, key=scores.__getitem__)
    return best, scores[best]


def filled(mask: Image) -> Image:
    """With all that it encloses."""
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.drawContours(np.zeros(mask.shape, np.uint8), outlines, -1, (1,), cv2.FILLED) > 0)


def _profile(xs: Image, ys: Image, heading: Heading) -> tuple[Image, float]:
    """The ink's breadth at each step from tail to tip, and how far it strays from one axis, as a share of that."""
    down, right = np.array(HEADINGS[heading]) / math.hypot(*HEADINGS[heading])
    along, across = xs * right + ys * down, xs * down - ys * right
    steps = ((along - along.min()) / (1.42 if down and right else 1) + 0.01).astype(int)
    low, high = np.full(steps.max() + 1, np.inf), np.full(steps.max() + 1, -np.inf)
    np.minimum.at(low, steps, across)
    np.maximum.at(high, steps, across)
    inked = high >= low
    breadths = np.zeros(len(low))
    breadths[inked] = high[inked] - low[inked] + 1
    middles = (high[inked] + low[inked]) / 2
    lopsided = float(np.abs(middles - (across.min() + across.max()) / 2).mean() / breadths.max())
    return (np.repeat(breadths, 10)[::7] if down and right else breadths), lopsided


def _like_an_arrow(breadths: Image, lopsided: float) -> float:
    length, head = len(breadths), float(breadths.max())
    widest = int(breadths.argmax())
    if length < max(10, 0.8 * head) or head < 5 or (breadths == 0).mean() > 0.1 or not 0.3 < widest / length < 0.92:
        return 0.0
    shaft = breadths[1 : max(2, int(0.7 * widest))]
    even = float(percentile(shaft, 90) - percentile(shaft, 10)) <= max(2.0, 0.15 * head)
    if not even or median(shaft) > 0.75 * head:
        return 0.0
    return _like_a_head(breadths[widest:], lopsided)


def _like_a_head(breadths: Image, lopsided: float) -> float:
    """Evenly narrowing to a point."""
    head = float(breadths.max())
    if len(breadths) < max(3, 0.3 * head) or breadths[-1] > max(3.0, 0.4 * head) or breadths[:3].max() < 0.85 * head:
        return 0.0
    crooked = float(np.abs(breadths - np.linspace(head, breadths[-1], len(breadths))).mean()) / head
    return float(np.clip(1.5 - 12 * lopsided, 0, 1) * np.clip(1.8 - 8 * crooked, 0, 1))

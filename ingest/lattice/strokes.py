"""The straight strokes of a page: solid, dashed and dotted lines, and the sides of filled areas."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.page import Box, Image

FAINTEST = 14  # grey levels between a solid line and what lies beside it
SHORTEST = 13  # pixels; the strokes of ordinary text are shorter
SMALLEST_FIGURE = 36


@dataclass(frozen=True)
class Strokes:
    grey: Image
    across: Image  # 255 on horizontal strokes
    down: Image


@dataclass(frozen=True)
class Network:
    """Strokes that touch one another."""

    box: Box
    across: Image  # cut to the box, without the strokes of other networks
    down: Image


def find_strokes(grey: Image) -> Strokes:
    return Strokes(grey, _horizontal(grey), cv2.transpose(_horizontal(cv2.transpose(grey))))


def networks(strokes: Strokes) -> Iterator[Network]:
    """Each network large enough to hold a grid, the largest first."""
    joined = cv2.dilate(strokes.across | strokes.down, kernel(5, 5))[::2, ::2]
    _, labels, stats, _ = cv2.connectedComponentsWithStats(joined, connectivity=8)
    sides = 2 * stats[:, 2:4]
    large = (sides.max(axis=1) >= SMALLEST_FIGURE) & (sides.min(axis=1) >= SMALLEST_FIGURE / 2)
    for label in sorted(np.flatnonzero(large[1:]) + 1, key=lambda label: -int(sides[label].prod())):
        left, top, width, height = (int(value) for value in stats[label, :4])
        own = (labels[top : top + height, left : left + width] == label).view(np.uint8)
        window = np.s_[2 * top : 2 * (top + height), 2 * left : 2 * (left + width)]
        across, down = strokes.across[window], strokes.down[window]
        rows, cols = across.shape
        own = cv2.resize(own, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)[:rows, :cols]
        yield Network(Box(2 * left, 2 * top, 2 * left + cols, 2 * top + rows), across & own, down & own)


def kernel(width: int, height: int) -> Image:
    return np.ones((height, width), np.uint8)


def above(image: Image, level: float) -> Image:
    return cv2.threshold(image, level, 255, cv2.THRESH_BINARY)[1]


def _horizontal(grey: Image) -> Image:
    padded = cv2.copyMakeBorder(grey, 3, 3, 0, 0, cv2.BORDER_CONSTANT, value=(255,))
    return cv2.morphologyEx(_solid(padded) | _broken(padded), cv2.MORPH_CLOSE, kernel(1, 5))


def _solid(padded: Image) -> Image:
    """Unbroken changes of tone: both sides of a line, or the one side of a filled area."""
    upper, lower = padded[2:-4], padded[4:-2]
    run = kernel(SHORTEST, 1)
    lasting = cv2.max(cv2.erode(cv2.subtract(upper, lower), run), cv2.erode(cv2.subtract(lower, upper), run))
    return cv2.dilate(above(lasting, FAINTEST), run)


def _broken(padded: Image) -> Image:
    """Dashes and dots: smeared along their row they make a thin line with quiet on both sides, as text never does."""
    smeared = cv2.blur(padded, (SHORTEST, 1))
    upper, middle, lower = smeared[:-6], smeared[3:-3], smeared[6:]
    depth = cv2.subtract(cv2.min(upper, lower), middle)
    uneven = cv2.absdiff(upper, lower)
    ridge = above(cv2.subtract(depth, uneven), FAINTEST / 2)
    ridge = cv2.morphologyEx(ridge, cv2.MORPH_CLOSE, kernel(5, 1))
    return cv2.morphologyEx(ridge, cv2.MORPH_OPEN, kernel(2 * SHORTEST - 5, 1))

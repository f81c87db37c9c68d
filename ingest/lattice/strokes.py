"""The straight strokes of a page: solid, dashed and dotted lines, and the sides of filled areas."""

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.lattice.bits import Bits
from ingest.page import Box, Image

FAINTEST = 14  # grey levels between a solid line and what lies beside it
SHORTEST = 13  # pixels
LONG = 25
SMALLEST_FIGURE = 48
_MOST_SUMMED = 16  # a square of so many pixels adds up within 16 bits
_BEYOND_RING = 8  # pixels from the inside of a ring, where a line that meets it is a clean stroke again


@dataclass(frozen=True)
class Strokes:
    grey: Image
    across: Image  # 255 on horizontal strokes
    down: Image

    def within(self, room: Box) -> "Strokes":
        """With bare paper all round the room."""
        left, top, right, bottom = map(int, room)
        height, width = self.grey.shape
        if (left, top, right, bottom) == (0, 0, width, height):
            return self
        margins = (top, height - bottom), (left, width - right)
        layers = (self.grey, 255), (self.across, 0), (self.down, 0)
        return Strokes(*(np.pad(one[top:bottom, left:right], margins, constant_values=bare) for one, bare in layers))


@dataclass(frozen=True)
class Network:
    """Strokes that touch one another."""

    box: Box
    across: Image  # cut to the box, without the strokes of other networks
    down: Image
    room: Box  # the page, up to any gutter that parts it from a neighbour

    @property
    def window(self) -> tuple[slice, slice]:
        return np.s_[int(self.box.top) : int(self.box.bottom), int(self.box.left) : int(self.box.right)]

    def erase(self, box: Box) -> None:
        left, top, right, bottom = np.maximum(np.subtract(box, self.box[:2] * 2), 0).astype(int)
        self.across[top:bottom, left:right] = self.down[top:bottom, left:right] = 0


def reduction(image: Image, long_side: int) -> int:
    return math.ceil(int(max(image.shape)) / long_side)


def reduced(image: Image, factor: int) -> Image:
    """A copy scaled down by a whole factor, which is quick."""
    if factor == 1:
        return image
    height, width = (max(1, side // factor) for side in image.shape)
    whole = image[: height * factor, : width * factor]
    if not 2 < factor <= min(_MOST_SUMMED, *image.shape):
        return cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)
    # The same means as OpenCV's, which is quick only at halving.
    rows = whole.reshape(height, factor, -1).sum(axis=1, dtype=np.uint16)
    sums = functools.reduce(np.add, (rows[:, start::factor] for start in range(factor)))
    return np.asarray(cv2.convertScaleAbs(sums, alpha=1 / factor**2))


def thin_ink(grey: Image) -> Image:
    """255 where a pixel is darker than those a little above and below it."""
    padded = cv2.copyMakeBorder(grey, 3, 3, 0, 0, cv2.BORDER_REPLICATE)
    return above(cv2.subtract(cv2.min(padded[:-6], padded[6:]), grey), FAINTEST)


def find_strokes(grey: Image, words: list[tuple[slice, slice]]) -> Strokes:
    across, down = cv2.transpose(_upright(cv2.transpose(grey))), _upright(grey)
    for word in words:
        across[word] = down[word] = 0
    return Strokes(grey, across, down)


def join_under_rings(strokes: Strokes, centres: Image, widths: Image) -> None:
    """Draw in the lines that a ringed clue hides where three or four of them meet."""
    for (x, y), width in zip(np.rint(centres).astype(int).tolist(), widths.tolist(), strict=True):
        reach = round(width / 2) + _BEYOND_RING
        arms = [
            mask[max(0, line - 1) : line + 2, max(0, middle - reach * before) : middle + reach * (not before)][
                :, :: -1 if before else 1
            ]
            for mask, line, middle in ((strokes.across, y, x), (strokes.down.T, x, y))
            for before in (True, False)
        ]
        met = [arm for arm in arms if arm.size and arm[:, -2:].any(axis=0).all()]
        for arm in met if len(met) >= 3 else ():
            arm[:] = 255


def networks(strokes: Strokes) -> Iterator[Network]:
    """Each network large enough to hold a grid, the largest first."""
    # Text makes strokes too, but short ones.
    long = Bits.of(strokes.across).opened(LONG, 1) | Bits.of(strokes.down).opened(1, LONG)
    joined = long.dilated(7, 7).mask(every=2)
    outlines, family = cv2.findContours(joined, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = [
        (cv2.boundingRect(outline), outline[0, 0].tolist())
        for outline, parent in zip(outlines, family[0, :, 3].tolist() if outlines else [], strict=True)
        if parent < 0
    ]
    for (left, top, width, height), (x, y) in sorted(outer, key=lambda one: (-one[0][2] * one[0][3], one[1][::-1])):
        if 2 * max(width, height) < SMALLEST_FIGURE or 4 * min(width, height) < SMALLEST_FIGURE:
            continue
        own = joined[top : top + height, left : left + width].copy()
        cv2.floodFill(own, None, (x - left, y - top), (1,), flags=8)
        own = (own == 1).view(np.uint8)
        window = np.s_[2 * top : 2 * (top + height), 2 * left : 2 * (left + width)]
        across, down = strokes.across[window], strokes.down[window]
        rows, cols = across.shape
        own = cv2.resize(own, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)[:rows, :cols]
        box = Box(2 * left, 2 * top, 2 * left + cols, 2 * top + rows)
        yield Network(box, across & own, down & own, Box(0, 0, *strokes.grey.shape[::-1]))


def kernel(width: int, height: int) -> Image:
    return np.ones((height, width), np.uint8)


def above(image: Image, level: float) -> Image:
    return cv2.threshold(image, level, 255, cv2.THRESH_BINARY)[1]


def _upright(grey: Image) -> Image:
    padded = cv2.copyMakeBorder(grey, 0, 0, 3, 3, cv2.BORDER_CONSTANT, value=(255,))
    # A solid stroke is an unbroken change of tone: a side of a line, or of a filled area.
    left, right = padded[:, 2:-4], padded[:, 4:-2]
    rising, falling = (Bits.of(cv2.subtract(*pair) > FAINTEST) for pair in ((left, right), (right, left)))
    solid = rising.eroded(1, SHORTEST) | falling.eroded(1, SHORTEST)
    # Smeared along their column, dashes make a thin line with quiet on both sides, as text never does.
    smeared = cv2.blur(padded, (1, SHORTEST))
    left, middle, right = smeared[:, :-6], smeared[:, 3:-3], smeared[:, 6:]
    depth = cv2.min(left, right)
    cv2.subtract(cv2.subtract(depth, middle, depth), cv2.absdiff(left, right), depth)
    ridge = Bits.of(depth > FAINTEST // 2).dilated(1, 5).eroded(1, 2 * SHORTEST - 1).dilated(1, SHORTEST - 4)
    return (solid | ridge).dilated(5, SHORTEST).eroded(5, 1).mask()

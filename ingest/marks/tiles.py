"""Each cell's background, and its inside with the grid lines taken away."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from ingest.averages import median
from ingest.marks.sheet import CELL, MARGIN, Sheet
from ingest.page import Box, Image

GREY = 0.11  # darker than this is not paper
BLACK = 0.6
_DEPTH = 13  # how far into a cell a grid line can reach
_BOLD = 8
_CORNER = 14
_FRINGE = 2  # pixels
_NEAR_CORNERS = (slice(6, 10), slice(-10, -6))


@dataclass
class Tiles:
    """Arrays indexed by row and column."""

    sheet: Sheet
    fill: Image  # the background's darkness; 0 for paper
    insets: Image  # pixels of grid line at the top, bottom, left and right
    peak: Image  # the strongest contrast with the background, away from the lines
    usual_insets: Image  # as `insets`, from the grid's plain lines and frame, for a cell that has no one background

    def inside(self, row: int, col: int, *, divided: bool = False) -> Image:
        insets, usual = self.insets[row, col], self.usual_insets[row, col]
        if divided:  # on an even tint a bolder line can still be measured
            insets = np.where((0 < self.fill[row, col] < BLACK) & (insets > usual) & (insets < _BOLD), insets, usual)
        top, bottom, left, right = insets
        mask = np.zeros((CELL, CELL), bool)
        mask[top : CELL - bottom, left : CELL - right] = True
        return mask

    def count_ink(self, besides: Image) -> int:
        """The pixels within the cells' lines that are darker than their tint, outside a mask of the whole grid."""
        (rows, cols), steps = self.fill.shape, np.arange(CELL)
        top, bottom, left, right = self.insets.transpose(2, 0, 1)[..., None]
        darker = (
            self.sheet.tiles
            > (self.fill + 1.3 * GREY * (1 - self.fill) + (self.fill >= BLACK)).astype(np.float32)[..., None, None]
        )
        darker &= ((steps >= top) & (steps < CELL - bottom))[..., None]
        darker &= ((steps >= left) & (steps < CELL - right))[..., None, :]
        return int(np.count_nonzero(darker > besides.reshape(rows, CELL, cols, CELL).swapaxes(1, 2)))

    def ink(self, row: int, col: int) -> Image:
        return against(self.sheet.tiles[row, col], float(self.fill[row, col]), self.inside(row, col))


def against(tile: Image, background: float, mask: Image) -> Image:
    """Ink from 0 to 1 within the mask, whether it is dark on light or light on dark."""
    if not background:
        return np.asarray(tile * mask, np.float32)
    darker = np.clip(tile - background, 0, 1) * mask
    if background < 0.35:
        return np.asarray(darker / (1 - background), np.float32)
    lighter = np.clip(background - tile, 0, 1) * mask
    if np.count_nonzero(lighter > 0.25) >= np.count_nonzero(darker > 0.25):
        return np.asarray(lighter / background, np.float32)
    return np.asarray(darker / max(1 - background, 0.4), np.float32)


def measure_tiles(sheet: Sheet) -> Tiles:
    tiles = sheet.tiles
    rows, cols = tiles.shape[:2]
    along = slice(13, 52, 3)
    rims = np.sort(
        np.stack(
            [
                tiles[:, :, :_DEPTH, along],
                tiles[:, :, : -_DEPTH - 1 : -1, along],
                tiles[:, :, along, :_DEPTH].swapaxes(2, 3),
                tiles[:, :, along, : -_DEPTH - 1 : -1].swapaxes(2, 3),
            ],
            axis=2,
        )
    )
    steady, strongest = rims[..., 3], rims[..., -3]
    middle = median(tiles[:, :, 8:-7:4, 8:-7:4].reshape(rows, cols, -1), axis=2)
    # A big black piece leaves a strip of paper along the lines; a filled cell does not.
    palest = np.sort(steady[..., 3:])
    # Resampling leaves a pale fringe along a bold line, which on a light tint is as white as paper.
    strip = np.where(middle[..., None] < 2 * GREY, palest[..., _FRINGE], palest[..., 0])
    open_sides = (strip < 0.55 * middle[..., None]).sum(axis=2)
    # Nor does it leave the corners, as a thermometer's bulb does.
    corners = [tiles[:, :, ys, xs].mean(axis=(2, 3)) for ys in _NEAR_CORNERS for xs in _NEAR_CORNERS]
    nw, ne, sw, se = np.array(corners) < 0.3 * middle
    rounded = (nw | se) & (ne | sw) & (open_sides > 1)  # the end of a ship, which may touch the frame
    fill = np.where((middle > GREY) & (open_sides < 3) & (1 * nw + ne + sw + se < 3) & ~rounded, middle, 0)
    fill = np.where(fill > 0, fill, _round_a_symbol(tiles, middle))
    background = fill[..., None, None]
    dashes = int(median(_reach(np.abs(strongest - background))))
    profiles = np.abs(steady - background)
    profiles[fill >= BLACK, :, 3:] = np.minimum.accumulate(profiles[fill >= BLACK][..., 2:], axis=-1)[..., 1:]
    insets = np.maximum(_reach(profiles), min(dashes, 6)) + 1
    if sheet.lattice.style == "letters":  # only a frame is a line; the rest is a circle as large as its cell
        insets = np.where(_framed(insets), insets, 2)
    usual = _usual_insets(sheet, insets, fill)
    insets = np.where((insets >= _DEPTH - 1) & (middle > BLACK)[..., None], usual, insets)  # a mark ran into the line
    return Tiles(sheet, fill, insets, _peaks(tiles, fill, np.minimum(insets, usual + 4)), usual)


def _framed(insets: Image) -> Image:
    """Which of them lie along a side of the grid that has a line at every cell."""
    framed = np.zeros(insets.shape, bool)
    for side in (np.s_[0, :, 0], np.s_[-1, :, 1], np.s_[:, 0, 2], np.s_[:, -1, 3]):
        framed[side] = insets[side].min() > 2
    return framed


def _round_a_symbol(tiles: Image, middle: Image) -> Image:
    """The tint of a cell whose middle a big symbol covers: one flat grey in all four corners."""
    corners = np.concatenate([tiles[:, :, ys, xs] for ys in _NEAR_CORNERS for xs in _NEAR_CORNERS], axis=2)
    low, high = np.sort(corners.reshape(*middle.shape, -1))[..., [4, -12]].transpose(2, 0, 1)
    flat = (low > GREY) & (high < BLACK) & (high - low < 0.08) & (np.abs(middle - low) > GREY)
    return np.where(flat, (low + high) / 2, 0)


def _usual_insets(sheet: Sheet, insets: Image, fill: Image) -> Image:
    plain = insets[fill == 0]
    usual = np.full_like(insets, median(plain) if plain.size else 3)
    # The frame is as thick on its outer side, where there is paper.
    outer = median(sheet.dark[MARGIN - 1 : MARGIN - 1 - _DEPTH : -1, MARGIN:-MARGIN:4], axis=1)
    frame = max(int(_reach(outer)) + 1, usual[0, 0, 0])
    usual[0, :, 0] = usual[-1, :, 1] = usual[:, 0, 2] = usual[:, -1, 3] = frame
    return usual


def _reach(profiles: Image) -> Image:
    """How far each profile runs before the line has faded."""
    start = profiles[..., :5].argmax(axis=-1)[..., None]
    height = np.take_along_axis(profiles, start, axis=-1)
    rising = np.diff(profiles, axis=-1, append=2) > 0.02
    ended = (profiles < np.maximum(0.25 * height, 0.07)) | (rising & (profiles < 0.7 * height))
    ended &= np.arange(_DEPTH) >= start
    ended[..., -2] = True
    return np.where(height[..., 0] < 0.07, 1, ended.argmax(axis=-1))


def _peaks(tiles: Image, fill: Image, insets: Image) -> Image:
    ranges = [
        cv2.minMaxLoc(tile[top:-bottom, left:-right])[:2]
        for row, margins in zip(tiles, np.maximum(insets + 2, 8).tolist(), strict=True)
        for tile, (top, bottom, left, right) in zip(row, margins, strict=True)
    ]
    lightest, darkest = np.reshape(ranges, (-1, 2)).T.reshape(2, *fill.shape)
    return np.asarray(np.maximum(darkest - fill, np.where(fill > 0.35, fill - lightest, 0)))


@dataclass
class Blot:
    """Connected ink within a tile."""

    mask: Image
    box: Box
    area: int

    def joined(self, other: "Blot") -> "Blot":
        return Blot(self.mask | other.mask, self.box.joined(other.box), self.area + other.area)

    @property
    def tight(self) -> Image:
        return self.mask[int(self.box.top) : int(self.box.bottom), int(self.box.left) : int(self.box.right)]

    @property
    def size(self) -> float:
        return max(self.box.width, self.box.height)


def blot_of(mask: Image) -> Blot:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return Blot(mask, Box(left, top, left + width, top + height), int(np.count_nonzero(mask)))


def pieces_of(mask: Image) -> list[Blot]:
    """Every connected piece, however small."""
    count, labels = cv2.connectedComponents(mask.astype(np.uint8))
    return [blot_of(labels == index) for index in range(1, count)]


@lru_cache(maxsize=64)
def _depth(inside: bytes) -> Image:
    """Of each pixel of a tile's mask. A grid's cells share a few masks."""
    mask = np.frombuffer(inside, np.uint8).reshape(CELL, CELL)
    return cv2.distanceTransform(np.pad(mask, 1), cv2.DIST_C, 3)[1:-1, 1:-1]


def find_blots(ink: Image, inside: Image, floor: float = GREY, *, fine_print: bool = False) -> list[Blot]:
    """The separate pieces of ink, without specks and what is left of the lines round them.

    Blur leaves small print paler than the large print beside it, so `fine_print` gives it a threshold of its own.
    """
    depth = _depth(inside.tobytes())
    strongest = float(ink[depth > 2].max(initial=0))
    if strongest < floor:
        return []
    inked = (ink > max(0.45 * strongest, 0.08)).astype(np.uint8)
    if fine_print:
        rest = ink * (1 - cv2.dilate((ink > 0.75 * strongest).astype(np.uint8), np.ones((7, 7), np.uint8)))
        faint = float(rest[depth > 2].max(initial=0))
        inked |= (rest > 0.5 * faint) & (faint > 0.25 * strongest)
    return [blot for blot in pieces_of(inked) if blot.area >= 5 and not _is_on_the_rim(blot, depth)]


def _is_on_the_rim(blot: Blot, depth: Image) -> bool:
    (left, top, right, bottom), depths = blot.box, depth[blot.mask]
    in_corner = (right <= _CORNER or left >= CELL - _CORNER) and (bottom <= _CORNER or top >= CELL - _CORNER)
    return bool(depths.min() <= 1 and (depths.max() <= 3 or in_corner))


def with_pale_strokes(blot: Blot, ink: Image) -> Blot:
    """Blur leaves the strokes that run one way much paler than the rest, and they belong to the glyph too."""
    smooth = cv2.blur(ink, (3, 3))
    darkest = smooth[blot.mask].max()
    for share in (0.25, 0.33):
        count, labels = cv2.connectedComponents(((smooth > share * darkest) | blot.mask).view(np.uint8))
        mask = (np.bincount(labels[blot.mask], minlength=count) > 0)[labels]
        whole = blot_of(mask)
        left, top, right, bottom = whole.box
        if min(left, top, CELL - right, CELL - bottom) > 6:  # else it has run into a grid line
            return whole
    return blot


def join_blots(blots: list[Blot]) -> Blot:
    whole = blots[0]
    for blot in blots[1:]:
        whole = whole.joined(blot)
    return whole


def is_speck(blot: Blot) -> bool:
    return blot.size < 0.125 * CELL

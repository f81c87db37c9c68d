"""The bare grid that marks are drawn on, its tints and ruled lines, and the ink that stands out from it."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.lib.stride_tricks import as_strided

from ingest.averages import percentile
from ingest.marks.sheet import CELL, MARGIN, Sheet, grown
from ingest.marks.tiles import BLACK, GREY, Tiles
from ingest.page import Image

INKED = 0.3  # of the way from the ground to black; the soft edge of a stroke is paler
REACH = 9  # no ruled line is wider than this on either side
_ALONG = slice(5, CELL - 4, 2)  # an edge without the lines that cross it
_ENDS = (slice(5, 16, 2), slice(-15, -4, 2))
_BORDER = slice(REACH - 5, REACH + 5)
_OFF_THE_LINES = slice(REACH - 3, REACH + 3, 5)  # four pixels round a corner
_NEAR_LINE = 3  # pixels; print that belongs to one cell keeps further off


@dataclass
class Ground:
    """Each array has the shape of the sheet's `dark`."""

    tiles: Tiles

    @property
    def sheet(self) -> Sheet:
        return self.tiles.sheet

    @cached_property
    def ink(self) -> Image:
        """How much darker than its cell's tint each pixel is, the ruled lines included. Black cells show none."""
        if not self.tiles.fill.any():
            return self.sheet.dark
        ink = self.sheet.dark.copy()
        for row, col in np.argwhere(self.tiles.fill).tolist():
            tile, fill = ink[self.sheet.around(row, col)], self.tiles.fill[row, col]
            tile[:] = np.clip((tile - fill) / (1 - fill), 0, 1) if fill < BLACK else 0
        return ink

    @cached_property
    def hidden(self) -> Image:
        """Where a mark cannot be told from the grid: on its lines and in its black cells."""
        hidden = np.zeros(self.ink.shape, bool)
        if self.sheet.lattice.style != "letters":
            hidden = (self._cover(self.ink) | cv2.transpose(self._cover(cv2.transpose(self.ink)))).view(bool)
        else:
            hidden[MARGIN - 5 : 5 - MARGIN, MARGIN - 5 : 5 - MARGIN] = True
            hidden[MARGIN + 5 : -5 - MARGIN, MARGIN + 5 : -5 - MARGIN] = False
        self._cover_dots(hidden)
        for row, col in np.argwhere(self.tiles.fill >= BLACK).tolist():
            x, y = self.sheet.pixel(row, col)
            hidden[y - CELL // 2 - 4 : y + CELL // 2 + 4, x - CELL // 2 - 4 : x + CELL // 2 + 4] = True
        return hidden

    @cached_property
    def loose(self) -> Image:
        """The ink that is no part of the grid."""
        return np.asarray((self.ink > INKED) & ~self.hidden)

    @cached_property
    def at_lines(self) -> Image:
        """The ink, pale ink too, that comes up to a line: the sign that some mark is not within one cell."""
        near = cv2.dilate(self.hidden.view(np.uint8), np.ones((2 * _NEAR_LINE + 1,) * 2, np.uint8)).view(bool)
        found = near & ~self.hidden & (self.ink > 1.3 * GREY)
        found[:MARGIN] = found[-MARGIN:] = found[:, :MARGIN] = found[:, -MARGIN:] = False
        return np.asarray(found)

    @cached_property
    def dashed(self) -> bool:
        """Whether the plain lines have gaps of their own."""
        middles = across_lines(self.ink)[1:-1, REACH - 2 : REACH + 2, :, _ALONG].max(axis=1)
        return not middles.size or bool(percentile(middles.min(axis=2) / (middles.max(axis=2) + 0.01), 75) < 0.4)

    @staticmethod
    def _cover(ink: Image) -> Image:
        """The level lines, each edge as wide as it is drawn."""
        lines = across_lines(ink)
        bands = np.sort(lines[..., _ALONG])
        count = bands.shape[-1]
        steady, dashes = bands[..., count // 4], bands[..., -count // 4]
        # A white dot may cover the middle of a border, and a number one of its ends.
        ends = np.maximum(*(lines[:, _BORDER, :, end].min(axis=-1) for end in _ENDS))
        steady[:, _BORDER] = np.maximum(steady[:, _BORDER], ends * (ends > BLACK))
        usual = _from_the_middle(np.percentile(dashes, 30, axis=(0, 2))[None, :, None])
        widths = _from_the_middle(steady) | usual
        for frame in (0, -1):  # marks may hide most of one of its edges
            widths[frame] |= _from_the_middle(percentile(steady[frame], 70, axis=1)[None, :, None])[0]
        cover = np.zeros(ink.shape, np.uint8)
        cover[_rows_of_lines(len(ink)), MARGIN:-MARGIN] = np.repeat(widths, CELL, axis=2)
        return cv2.dilate(cover, np.ones((3, 11), np.uint8))

    def _cover_dots(self, hidden: Image) -> None:
        """Those that stand on every corner, with lines between them or without."""
        ys, xs = (_rows_of_lines(length) for length in self.ink.shape)
        at_corners = (ys[:, None, :, None], xs[None, :, None, :])
        corners = self.ink[at_corners]
        dotted = corners[..., _OFF_THE_LINES, _OFF_THE_LINES].min(axis=(2, 3)) > INKED
        if self.sheet.lattice.style == "dots" or dotted.mean() > 0.9:
            hidden[at_corners] |= grown(np.percentile(corners, 30, axis=(0, 1)) > GREY, 2)

    def bare(self, claimed: Image) -> Image:
        """The sheet with the claimed ink lifted off, and the tints and lines that it covered carried on."""
        dark = self.sheet.dark.copy()
        dark[claimed] = 0
        for row, col in np.argwhere(self.tiles.fill).tolist():
            area = self.sheet.around(row, col)
            dark[area][claimed[area]] = self.tiles.fill[row, col]
        _rule_again(dark, self.sheet.dark, claimed)
        _rule_again(dark.T, self.sheet.dark.T, claimed.T)
        return dark


def _rows_of_lines(length: int) -> Image:
    return np.arange(MARGIN, length - MARGIN + 1, CELL)[:, None] + np.arange(-REACH, REACH)


def across_lines(image: Image) -> Image:
    """Indexed by level line, distance across it, column, and distance along that edge."""
    inner, (down, across) = image[MARGIN - REACH :, MARGIN:-MARGIN], image.strides
    shape = (len(image) // CELL, 2 * REACH, inner.shape[1] // CELL, CELL)
    return as_strided(inner, shape, (CELL * down, down, CELL * across, across), writeable=False)


def _from_the_middle(profiles: Image) -> Image:
    """The part of each profile, along its second axis, that is dark without a break from the line's middle."""
    dark = profiles > np.maximum(0.25 * profiles[:, REACH - 2 : REACH + 2].max(axis=1, keepdims=True), 0.08)
    dark[:, REACH - 1 : REACH + 1] = True
    dark[:, REACH:] = np.logical_and.accumulate(dark[:, REACH:], axis=1)
    dark[:, REACH - 1 :: -1] = np.logical_and.accumulate(dark[:, REACH - 1 :: -1], axis=1)
    return np.asarray(dark)


def _rule_again(dark: Image, printed: Image, claimed: Image) -> None:
    covered, lines = across_lines(claimed), across_lines(printed)
    usual = np.median(lines[..., _ALONG], axis=(0, 2, 3))
    for line, col in np.argwhere(covered.any(axis=(1, 3))).tolist():
        clear = ~covered[line, REACH - 2 : REACH + 2, col, _ALONG].any(axis=0)
        shown = np.sort(lines[line, :, col, _ALONG][:, clear])
        profile = shown[:, shown.shape[1] // 3] if shown.shape[1] >= 3 else usual
        profile = profile * _from_the_middle(profile[None])[0]
        top, left = MARGIN + line * CELL - REACH, MARGIN + col * CELL
        edge = dark[top : top + 2 * REACH, left : left + CELL]
        np.maximum(edge, profile[:, None], out=edge, where=covered[line, :, col])

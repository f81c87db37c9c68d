"""Finds lines of print in a page's pixels, so that OCR spends no time on anything else."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.averages import median, percentile, quantile
from ingest.page import Box, Image

_SMALLEST_LETTER = 6  # pixels
_REACH = 0.85  # how far a letter reaches for the next, in its own heights
_SHRINK = 2  # of the mask on which letters are linked

_Piece = list[Image]  # connected ink: its outline, and those of its holes


@dataclass(eq=False)
class InkLine:
    box: Box
    image: Image  # of the box, with all other ink wiped out
    letters: NDArray[Any]  # left, top, right and bottom of each, from left to right

    def __post_init__(self) -> None:
        self.baseline = percentile(self.letters[:, 3], 40)
        self.height = max(1.0, quantile(self.baseline - self.letters[:, 1], 0.9))

    @property
    def has_word(self) -> bool:
        """Whether three letters stand close together, as clues round a grid do not."""
        close = self.letters[1:, 0] - self.letters[:-1, 2] < 0.4 * self.height
        run_together = self.letters[:, 2] - self.letters[:, 0] > 2.2 * self.height
        return bool((close[1:] & close[:-1]).any() or run_together.any())

    def count_letters(self, left: float, right: float) -> int:
        """How many capitals or figures stand there, allowing for those that touch."""
        middles = (self.letters[:, 0] + self.letters[:, 2]) / 2
        letters = self.letters[(left <= middles) & (middles <= right)]
        letters = letters[letters[:, 3] - letters[:, 1] > 0.65 * self.height]
        return int(np.maximum(np.round((letters[:, 2] - letters[:, 0]) / (0.85 * self.height)), 1).sum())

    def baselines_at(self, xs: NDArray[Any]) -> NDArray[Any]:
        """A line on curled paper is not quite level."""
        nearest = np.argsort(np.abs(self.letters[:, 0] - xs[:, None]))[:, :15]
        return np.sort(self.letters[nearest, 3])[:, nearest.shape[1] * 2 // 5]


def find_ink_lines(image: Image, grids: list[Box]) -> list[InkLine]:
    """The lines outside the grids. White lettering on a dark banner comes out dark on white."""
    lines, banners = _dark_lines(image, grids, max(image.shape) / 12)
    for left, top, right, bottom in banners:
        inverted = cv2.normalize(255 - image[top:bottom, left:right], np.empty(0), 0, 255, cv2.NORM_MINMAX)
        for line in _dark_lines(inverted, [], 0.8 * (bottom - top))[0]:
            shift = np.array([left, top, left, top])
            if line.has_word:
                lines.append(InkLine(Box(*(shift + line.box).tolist()), line.image, line.letters + shift))
    return lines


def _dark_lines(image: Image, grids: list[Box], tallest: float) -> tuple[list[InkLine], list[list[int]]]:
    """The lines of dark print, and the dark areas that are wide enough to hold light print."""
    level, _ = cv2.threshold(image[::3, ::3].copy(), 0, 255, cv2.THRESH_OTSU)
    ink = cv2.threshold(image, min(max(level, 120), 175), 255, cv2.THRESH_BINARY_INV)[1]
    for grid in grids:
        left, top, right, bottom = (max(0, round(edge)) for edge in grid.grown(min(image.shape) / 400))
        ink[top:bottom, left:right] = 0
    pieces, stats = _pieces(ink)
    width, height, area = stats[:, 2], stats[:, 3], stats[:, 4]
    boxes = np.column_stack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])
    shaped = (height >= _SMALLEST_LETTER) & (height < tallest) & (width < 12 * height)
    if shaped.sum() < 3:
        return [], []
    usual = _usual_height(height[shaped], area[shaped])
    banners = (height > 1.6 * usual) & (width > np.maximum(2 * height, 8 * usual)) & (area > 0.6 * width * height)
    blot = banners.copy()
    for piece in np.flatnonzero(
        shaped & (np.minimum(width, height) > 1.6 * usual) & (area > 0.35 * width * height)
    ).tolist():
        blot[piece] |= _is_solid(pieces[piece], boxes[piece])
    for left, top, right, bottom in boxes[banners]:  # the holes in its letters
        blot |= (boxes[:, 0] > left) & (boxes[:, 1] > top) & (boxes[:, 2] < right) & (boxes[:, 3] < bottom)
    is_letter = shaped & ~blot & (height > 0.6 * usual) & (height < 7 * usual)
    is_mark = ~blot & (height <= 0.6 * usual) & (width < 3 * usual) & (area >= usual**2 / 100)
    owners = _link(boxes, is_letter, is_mark & (width > 0.5 * usual), usual, image.shape)
    # The comma of a large heading is as tall as a small letter, but hangs too low to link.
    alone = is_letter & (np.bincount(owners[is_letter], minlength=owners.max() + 1)[owners] == 1)
    linked = owners.copy()
    _adopt_marks(owners, boxes, is_letter & ~alone, is_mark | alone, usual)
    is_letter &= owners == linked
    lines = []
    for owner in sorted(set(owners[is_letter].tolist())):
        members = owners == owner
        letters = boxes[members & is_letter]
        lines.append(InkLine(*_cut_out(image, ink, pieces, boxes, members), letters[np.argsort(letters[:, 0])]))
    return lines, boxes[banners].tolist()


def _pieces(ink: Image) -> tuple[list[_Piece], NDArray[Any]]:
    """With the left, top, width, height and area of each. Tracing them is much quicker than labelling a page."""
    outlines, family = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    pieces: dict[int, _Piece] = {}
    areas: dict[int, float] = {}
    for index, parent in enumerate(family[0, :, 3].tolist() if outlines else []):
        outline, piece = outlines[index], index if parent < 0 else parent
        pieces.setdefault(piece, []).append(outline)
        # Pick's theorem counts the pixels. An outline runs through the ink's own, round a hole too.
        enclosed = cv2.contourArea(outline) + 1
        areas[piece] = areas.get(piece, 0) + len(outline) / 2 + (enclosed if parent < 0 else -enclosed)
    stats = [(*cv2.boundingRect(outlines[piece]), round(areas[piece])) for piece in pieces]
    return list(pieces.values()), np.array(stats, int).reshape(-1, 5)


def _is_solid(piece: _Piece, box: NDArray[Any]) -> bool:
    """An arrow or a ship is thicker than the boldest letter."""
    left, top, right, bottom = box.tolist()
    mask = np.zeros((bottom - top + 2, right - left + 2), np.uint8)
    cv2.fillPoly(mask, piece, (1,), offset=(1 - left, 1 - top))
    return bool(cv2.distanceTransform(mask, cv2.DIST_L2, 3).max() > 0.19 * (bottom - top))


def _usual_height(heights: NDArray[Any], areas: NDArray[Any]) -> float:
    """Of a small letter. Specks and the dots of a halftone are many, so they count for less."""
    order = np.argsort(heights)
    weights = np.cumsum(np.minimum(areas[order], 120))
    return float(heights[order][np.searchsorted(weights, 0.4 * weights[-1])])


def _link(
    boxes: NDArray[Any], is_letter: NDArray[Any], is_dash: NDArray[Any], usual: float, shape: tuple[int, ...]
) -> NDArray[Any]:
    """The number of each piece's line, or 0. Only a letter's middle links, so that lines stay apart."""
    mask = np.zeros((shape[0] // _SHRINK + 1, shape[1] // _SHRINK + 1), np.uint8)
    linking = is_letter | is_dash
    pieces = boxes[linking] / _SHRINK
    size = np.maximum(pieces[:, 3] - pieces[:, 1], usual / _SHRINK)
    x, y = (pieces[:, 0] + pieces[:, 2]) / 2, (pieces[:, 1] + pieces[:, 3]) / 2
    bands = np.column_stack([pieces[:, 0] - _REACH * size, y - size / 6, pieces[:, 2] + _REACH * size, y + size / 6])
    for left, top, right, bottom in bands.clip(0).astype(int).tolist():
        mask[top : bottom + 1, left : right + 1] = 1
    owners = np.zeros(len(boxes), int)
    owners[linking] = cv2.connectedComponents(mask)[1][y.astype(int), x.astype(int)]
    return owners


def _adopt_marks(
    owners: NDArray[Any], boxes: NDArray[Any], is_letter: NDArray[Any], is_mark: NDArray[Any], usual: float
) -> None:
    """Give dots, commas and quotes to the nearest line that they could belong to."""
    marks = np.flatnonzero(is_mark & ~np.isin(owners, owners[is_letter]))
    x, y = (boxes[marks, 0] + boxes[marks, 2]) / 2, (boxes[marks, 1] + boxes[marks, 3]) / 2
    nearest = np.full(len(marks), np.inf)
    for owner in sorted(set(owners[is_letter].tolist())):
        letters = boxes[is_letter & (owners == owner)]
        (left, top), (right, bottom) = letters[:, :2].min(axis=0), letters[:, 2:].max(axis=0)
        size = median(letters[:, 3] - letters[:, 1])
        distance = np.abs(y - (top + bottom) / 2)
        mine = (x > left - size / 2) & (x < right + size) & (distance < (bottom - top + size * 0.7) / 2)
        mine &= (distance < nearest) & (boxes[marks, 3] - boxes[marks, 1] <= 0.6 * max(size, usual))
        owners[marks[mine]], nearest[mine] = owner, distance[mine]


def _cut_out(image: Image, ink: Image, pieces: list[_Piece], boxes: Image, members: Image) -> tuple[Box, Image]:
    """The box round these pieces, and what it shows without any others."""
    start = (boxes[members, :2].min(axis=0) - 2).clip(0)
    end = np.minimum(boxes[members, 2:].max(axis=0) + 2, image.shape[::-1])
    (left, top), (right, bottom) = start.tolist(), end.tolist()
    own, crop = ink[top:bottom, left:right].copy(), image[top:bottom, left:right]
    others = ~members & (boxes[:, 0] < right) & (boxes[:, 1] < bottom) & (boxes[:, 2] > left) & (boxes[:, 3] > top)
    for other in np.flatnonzero(others).tolist():
        points = np.concatenate(pieces[other])
        if ((points >= start) & (points < end)).all(axis=2).any():  # a frame round the text never comes in
            cv2.fillPoly(own, pieces[other], (0,), offset=(-left, -top))
    cleaned = cv2.convertScaleAbs(crop, alpha=255 / max(percentile(crop[::2, ::2], 85), 128.0))
    return Box(left, top, right, bottom), cv2.max(cleaned, cv2.bitwise_not(cv2.dilate(own, np.ones((5, 5), np.uint8))))

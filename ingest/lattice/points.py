"""Grids without lines: dots at the corners, or letters in the cells."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.lattice.combs import SMALLEST_PITCH
from ingest.lattice.model import Lattice
from ingest.lattice.strokes import above, kernel
from ingest.page import Box, Image


@dataclass(frozen=True)
class Spots:
    """Small marks that stand alone."""

    centres: Image  # x and y
    sizes: Image  # width and height


def find_spots(grey: Image, level: int, taken: list[Box]) -> Spots:
    ink = above(cv2.bitwise_not(grey), 255 - level)
    for box in taken:
        ink[max(0, int(box.top)) : int(box.bottom) + 1, max(0, int(box.left)) : int(box.right) + 1] = 0
    # The letters of a word run together, and a word is too wide to be a spot.
    contours, _ = cv2.findContours(cv2.dilate(ink, kernel(5, 1)), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = [contour for contour, links in zip(contours, _[0], strict=True) if links[3] < 0] if contours else []
    boxes = np.array([cv2.boundingRect(contour) for contour in outer], float).reshape(-1, 4) + np.array([2, 0, -4, 0])
    boxes = boxes[(boxes[:, 2] <= 1.5 * boxes[:, 3] + 1) & (boxes[:, 3] < len(grey) / 3)]
    return Spots(boxes[:, :2] + (boxes[:, 2:] - 1) / 2, boxes[:, 2:])


def dotted_lattices(grey: Image, spots: Spots) -> Iterator[Lattice]:
    width, height = spots.sizes.T
    round_ = (np.abs(width - height) <= 1 + 0.2 * height) & (height >= 2)
    for xs, ys, members in _arrays(spots.centres[round_], height[round_], widest=0.34, wobble=0.06):
        xs, ys = _extended(grey, xs, ys)
        if members >= 4 and min(len(xs), len(ys)) >= 4 and _inked(grey, xs, ys).mean() > 0.9:
            between = _inked(grey, xs[:-1] + np.diff(xs) / 4, ys[:-1] + np.diff(ys) / 4, reach=0)
            if between.mean() < 0.3:
                yield Lattice(tuple(xs.tolist()), tuple(ys.tolist()), "dots")


def lettered_lattices(spots: Spots) -> Iterator[Lattice]:
    tall = spots.sizes[:, 1] >= 7
    for xs, ys, members in _arrays(spots.centres[tall], spots.sizes[tall, 1], widest=0.8, wobble=0.15):
        if min(len(xs), len(ys)) >= 4 and members >= 0.7 * len(xs) * len(ys):
            yield Lattice(_between(xs), _between(ys), "letters")


def _between(centres: Image) -> tuple[float, ...]:
    half = (centres[1] - centres[0]) / 2
    return tuple(np.linspace(centres[0] - half, centres[-1] + half, len(centres) + 1).tolist())


def _arrays(centres: Image, heights: Image, widest: float, wobble: float) -> Iterator[tuple[Image, Image, int]]:
    """The columns, rows and number of members of each square array of like spots."""
    if len(centres) < 4:
        return
    right = _next_in_line(centres, heights)
    below = _next_in_line(centres[:, ::-1], heights)
    steps = np.stack([centres[right, 0] - centres[:, 0], centres[below, 1] - centres[:, 1]], axis=1)
    shorter, longer = steps.min(axis=1), steps.max(axis=1)
    square = (shorter >= np.maximum(SMALLEST_PITCH, heights / widest)) & (longer < (1.1 + wobble) * shorter)
    free = np.ones(len(centres), bool)
    for seed in sorted(np.flatnonzero(square), key=lambda seed: longer[seed]):
        if not free[seed]:
            continue
        like = np.flatnonzero(free & _alike(heights, heights[seed]))
        pitch = np.median(steps[square & (np.abs(longer / longer[seed] - 1) < wobble)], axis=0)
        members, places = _grow(centres[like], int(np.searchsorted(like, seed)), pitch, wobble)
        if np.ptp(places, axis=0).min() < 1:
            continue
        free[like[members]] = False
        xs, ys = (
            np.polyval(np.polyfit(index, position, 1), np.arange(index.min(), index.max() + 1))
            for index, position in zip(places.T, centres[like[members]].T, strict=True)
        )
        yield xs, ys, len(members)


def _alike(heights: Image, height: Image) -> Image:
    return np.asarray(np.abs(heights - height) <= 1 + 0.25 * np.minimum(heights, height))


def _next_in_line(centres: Image, heights: Image) -> Image:
    """For each spot the nearest like one to its right, or itself."""
    nearest = np.arange(len(centres))
    order = np.argsort(centres[:, 1])
    sorted_y = centres[order, 1]
    reach = 1 + 0.2 * heights.max()
    for start in range(0, len(order), 64):
        some = order[start : start + 64]
        low, high = np.searchsorted(sorted_y, (centres[some[0], 1] - reach, centres[some[-1], 1] + reach))
        others = order[low:high]
        ahead = centres[others, 0] - centres[some, 0, None]
        level = np.abs(centres[others, 1] - centres[some, 1, None]) <= 1 + 0.2 * heights[some, None]
        ahead[~(level & (ahead > 0) & _alike(heights[others], heights[some, None]))] = np.inf
        nearest[some] = np.where(np.isfinite(ahead.min(axis=1)), others[ahead.argmin(axis=1)], some)
    return nearest


def _grow(centres: Image, seed: int, pitch: Image, wobble: float) -> tuple[list[int], Image]:
    """The spots reached from the seed by steps of one pitch, and the column and row of each."""
    scaled = (centres / pitch).tolist()
    buckets: dict[tuple[int, int], list[int]] = {}
    for index, (x, y) in enumerate(scaled):
        buckets.setdefault((int(x), int(y)), []).append(index)
    places = {seed: (0, 0)}
    queue = [seed]
    for index in queue:
        col, row = places[index]
        for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            x, y = scaled[index][0] + across, scaled[index][1] + down
            for key in {(int(x + dx), int(y + dy)) for dx in (-wobble, wobble) for dy in (-wobble, wobble)}:
                for other in buckets.get(key, ()):
                    if other not in places and max(abs(scaled[other][0] - x), abs(scaled[other][1] - y)) <= wobble:
                        places[other] = (col + across, row + down)
                        queue.append(other)
    return queue, np.array([places[index] for index in queue])


def _extended(grey: Image, xs: Image, ys: Image) -> tuple[Image, Image]:
    """Take in further rows and columns of dots, which a drawn loop may have joined up."""
    while True:
        size = len(xs) + len(ys)
        xs = _lengthened(grey, xs, ys)
        ys = _lengthened(grey.T, ys, xs)
        if len(xs) + len(ys) == size:
            return xs, ys


def _lengthened(grey: Image, xs: Image, ys: Image) -> Image:
    step = xs[1] - xs[0]
    for x in (xs[0] - step, xs[-1] + step):
        if -1 <= x <= grey.shape[1] and _inked(grey, np.array([x]), ys).mean() > 0.9:
            xs = np.sort(np.append(xs, x))
    return xs


def _inked(grey: Image, xs: Image, ys: Image, reach: int = 1) -> Image:
    near = np.arange(-reach, reach + 1)[:, None]
    cols = np.clip(np.rint(xs).astype(int) + near, 0, grey.shape[1] - 1)
    rows = np.clip(np.rint(ys).astype(int) + near, 0, grey.shape[0] - 1)
    return np.asarray(grey[rows[:, None, :, None], cols[None, :, None, :]].min(axis=(0, 1)) < 170)

"""Grids without lines: dots at the corners, letters in the cells, or a box for each cell."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ingest.averages import median
from ingest.lattice.combs import SMALLEST_PITCH
from ingest.lattice.geometry import Lattice, between
from ingest.lattice.layout import marked_crossings
from ingest.lattice.sides import indices
from ingest.lattice.spots import INK, Marks
from ingest.page import Box, Image


def dotted_lattices(grey: Image, dots: Marks) -> Iterator[Lattice]:
    for xs, ys, filled in _arrays(dots, sizes=(0.02, 0.34), wobble=0.06):
        if filled.mean() > 0.6:
            xs, ys, filled = _trimmed(xs, ys, filled, 0.35)
        if min(filled.shape) >= 2 and _nearly_all(_marked(grey, xs, ys)):
            xs, ys = _extended(grey, xs, ys)
            in_cells = _inked(grey, xs[:-1] + np.diff(xs) / 4, ys[:-1] + np.diff(ys) / 4, reach=0)
            if min(len(xs), len(ys)) >= 4 and in_cells.mean() < 0.3:
                lattice = Lattice(tuple(xs.tolist()), tuple(ys.tolist()), "dots")
                middles = _inked(grey, xs[:-1] + np.diff(xs) / 2, ys[:-1] + np.diff(ys) / 2, round(lattice.pitch / 8))
                on_dots = not middles.any() and bool(marked_crossings(grey, lattice).sum() >= 3)
                yield replace(lattice, on_crossings=on_dots)


def _marked(grey: Image, xs: Image, ys: Image) -> Image:
    """Where there is a dot, or a circle in its place."""
    inked = _inked(grey, xs, ys)
    if inked.all() or inked.mean() < 0.5:
        return inked
    return np.asarray(inked | marked_crossings(grey, Lattice(tuple(xs.tolist()), tuple(ys.tolist()))))


def _nearly_all(dots: Image) -> bool:
    """Big cells leave out some inner dots, but few of the frame's."""
    frame = np.concatenate([dots[[0, -1]].ravel(), dots[:, [0, -1]].ravel()])
    return bool(dots.mean() > (0.75 if frame.all() and min(dots.shape) > 4 else 0.9))


def boxed_lattices(boxes: Marks) -> Iterator[Lattice]:
    """Cells that are boxes of their own, with gaps between them."""
    for xs, ys, filled in _arrays(boxes, sizes=(0.35, 0.95), wobble=0.06):
        if min(filled.shape) >= 3 and filled.mean() >= 0.6:
            lattice = Lattice(between(xs), between(ys))
            side = median(boxes.heights[boxes.inside(lattice.box)])
            yield replace(lattice, gap=1 - side / lattice.pitch)


def lettered_lattices(grey: Image, letters: Marks, frames: list[Box]) -> Iterator[Lattice]:
    """Letters in rows and columns: those in each frame, then those with none."""
    free = ~_solid(grey, letters)
    for frame in sorted(frames, key=lambda frame: frame.width):
        inside = free & letters.inside(frame)
        for xs, ys in _letter_arrays(letters.only(inside), 3, 0.6):
            lattice = Lattice(between(xs), between(ys), "letters")
            if np.abs(np.subtract(lattice.box, frame)).max() < 0.7 * lattice.pitch:
                free &= ~inside
                yield _fitted(lattice, frame)
    for xs, ys in _letter_arrays(letters.only(free), 4, 0.9):
        yield Lattice(between(xs), between(ys), "letters")


def _solid(grey: Image, marks: Marks) -> Image:
    """Which are inked all over their middles, as the parts of a fleet are and no letter is."""
    offsets = np.array([-0.25, 0, 0.25]) * marks.heights[:, None]
    xs, ys = (indices(marks.centres[:, axis, None] + offsets, grey.shape[1 - axis]) for axis in (0, 1))
    return np.asarray((grey[ys[:, :, None], xs[:, None, :]].max(axis=(1, 2)) < INK) & (marks.heights >= 16))


def _letter_arrays(letters: Marks, fewest: int, share: float) -> Iterator[tuple[Image, Image]]:
    for xs, ys, filled in _arrays(letters, sizes=(0.25, 0.8), wobble=0.15):
        xs, ys, filled = _trimmed(xs, ys, filled, share - 0.25)
        if min(filled.shape) >= fewest and filled.mean() >= share:
            yield xs, ys


def _trimmed(xs: Image, ys: Image, filled: Image, share: float) -> tuple[Image, Image, Image]:
    """Without the sparse outer rows and columns, where a caption has fallen in step with the array."""
    down, across = (
        slice(kept[0], kept[-1] + 1) if len(kept := np.flatnonzero(filled.mean(axis=axis) >= share)) else slice(0)
        for axis in (1, 0)
    )
    return xs[across], ys[down], filled[down, across]


def _fitted(lattice: Lattice, frame: Box) -> Lattice:
    """Letters sit a little off their cells' centres, so a close frame is the better guide."""
    if np.abs(np.subtract(lattice.box, frame)).max() > 0.2 * lattice.pitch:
        return lattice
    xs, ys = np.linspace(*frame[::2], lattice.cols + 1), np.linspace(*frame[1::2], lattice.rows + 1)
    return Lattice(tuple(xs.tolist()), tuple(ys.tolist()), "letters")


def _arrays(marks: Marks, sizes: tuple[float, float], wobble: float) -> Iterator[tuple[Image, Image, Image]]:
    """The columns and rows of each square array of like marks, and which places are filled. Sizes are in pitches."""
    centres, heights = marks
    if len(centres) < 3:
        return
    right = _next_in_line(centres, heights)
    below = _next_in_line(centres[:, ::-1], heights)
    steps = np.stack([centres[right, 0] - centres[:, 0], centres[below, 1] - centres[:, 1]], axis=1)
    shorter, longer = steps.min(axis=1), steps.max(axis=1)
    square = (shorter >= np.maximum(SMALLEST_PITCH, heights / sizes[1])) & (longer < (1.1 + wobble) * shorter)
    square &= longer < heights / sizes[0]
    free = np.ones(len(centres), bool)
    for seed in sorted(np.flatnonzero(square), key=lambda seed: longer[seed]):
        if not free[seed]:
            continue
        like = np.flatnonzero(free & _alike(heights, heights[seed]))
        pitch = median(steps[square & (np.abs(longer / longer[seed] - 1) < wobble)], axis=0)
        members, places = _grow(centres[like], int(np.searchsorted(like, seed)), pitch, wobble)
        if np.ptp(places, axis=0).min() < 1:
            continue
        free[like[members]] = False
        xs, ys = (
            np.polyval(np.polyfit(index, position, 1), np.arange(index.min(), index.max() + 1))
            for index, position in zip(places.T, centres[like[members]].T, strict=True)
        )
        filled = np.zeros((len(ys), len(xs)), bool)
        filled[tuple((places - places.min(axis=0)).T[::-1])] = True
        yield xs, ys, filled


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
    along = np.linspace(0.25, 0.75, 9)
    for last, step in ((xs[0], xs[0] - xs[1]), (xs[-1], xs[1] - xs[0])):
        x = np.array([last + step])
        if -1 <= x[0] <= grey.shape[1] and _inked(grey, x, ys).mean() > 0.9:
            beside = _inked(grey, x, np.add.outer(ys[:-1], along * (ys[1] - ys[0])).ravel()).reshape(-1, len(along))
            if (beside.all(axis=1) | ~beside.any(axis=1)).mean() >= 0.75:  # a line or a gap, not a row of text
                xs = np.sort(np.append(xs, x))
    return xs


def _inked(grey: Image, xs: Image, ys: Image, reach: int = 1) -> Image:
    near = np.arange(-reach, reach + 1)[:, None]
    cols, rows = indices(xs + near, grey.shape[1]), indices(ys + near, grey.shape[0])
    return np.asarray(grey[rows[:, None, :, None], cols[None, :, None, :]].min(axis=(0, 1)) < INK + 20)

"""The sides that big cells leave out, where the search for the grid could not tell: among dots, and on grey paper."""

import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Lattice
from ingest.lattice.sides import indices
from ingest.page import Image
from solvers.boards.graph import square_edges
from solvers.puzzles.coordinates import Edge

_PARTS, _SAMPLES = 4, 8  # of a side, and in each part: a dashed line has ink in every one
_REACH = 0.09  # of the pitch, to either side of a line
_FAINTEST = 6  # grey levels; below this the grid has no lines to miss
_DARK = 140  # a line along such a cell does not show
_ABSENT = 0.25  # of the usual line's or dot's ink


def open_sides(image: Image, lattice: Lattice) -> frozenset[Edge]:
    """A side is open if half of it, or both its ends, show far less of a line than most sides do."""
    flat, upright = _traces(image, lattice.ys, lattice.xs), _traces(image.T, lattice.xs, lattice.ys)
    measured = np.concatenate([traces[np.isfinite(traces)] for traces in (flat, upright)])
    usual = median(measured) if measured.size else 0.0
    found = set(round_missing_dots(image, lattice))
    for turned, traces in enumerate((flat, upright) if usual > _FAINTEST else ()):
        bare = traces < _ABSENT * usual
        for line, at in np.argwhere(sum(bare[..., pair].all(axis=2) for pair in ([0, 1], [2, 3], [0, 3]))).tolist():
            found.add(((at, line), (at, line + 1)) if turned else ((line, at), (line + 1, at)))
    return frozenset(found)


def _traces(image: Image, lines: tuple[float, ...], stops: tuple[float, ...]) -> Image:
    """For each part of each inner side, how much darker it is than the cells beside it. NaN by a dark cell."""
    reach = max(3, round(_REACH * (lines[1] - lines[0])))
    places = np.linspace(0.14, 0.86, _PARTS * _SAMPLES)
    along = indices(np.add(stops[:-1], np.outer(places, np.diff(stops))).T, image.shape[1])
    across = indices(np.add.outer(lines[1:-1], np.arange(-reach, reach + 1)), len(image))
    tones = image[across[:, :, None, None], along].reshape(*across.shape, -1, _PARTS, _SAMPLES).mean(axis=4)
    beside = np.minimum(tones[:, 0], tones[:, -1])
    return np.asarray(np.where(beside > _DARK, beside - tones[:, 1:-1].min(axis=1), np.nan))


def round_missing_dots(image: Image, lattice: Lattice) -> list[Edge]:
    """The four sides at each inner corner of a dotted grid that has no dot. A number may stand there instead."""
    if lattice.style != "dots":
        return []
    offsets = np.rint(np.linspace(-0.2, 0.2, 11) * lattice.pitch)
    rows, cols = (
        indices(np.add.outer(lines[1:-1], offsets), size)
        for lines, size in zip((lattice.ys, lattice.xs), image.shape, strict=True)
    )
    patches = image[rows[:, None, :, None], cols[None, :, None, :]].astype(float)
    dot = np.median(patches, axis=(0, 1))
    unlike = np.abs(patches - dot).mean(axis=(2, 3)) > (1 - _ABSENT) * (dot.max() - dot).mean()
    middle = len(offsets) // 2
    pale = (
        patches[..., middle - 1 : middle + 2, middle - 1 : middle + 2]
        - dot[middle - 1 : middle + 2, middle - 1 : middle + 2]
    )
    gone = unlike & (pale.max(axis=(2, 3)) > np.ptp(dot) / 2)
    return [
        side
        for row, col in np.argwhere(gone).tolist()
        for side in square_edges([(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)])
    ]

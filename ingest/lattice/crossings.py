"""Grids whose lines a sign breaks at nearly every side, so that only their crossings show where they run."""

from dataclasses import replace

import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Lattice
from ingest.lattice.ruled import SHORTEST_SIDE, Ruling
from ingest.lattice.sides import cell_tones, indices
from ingest.page import Box, Image

_ARM = np.linspace(0.06, 0.16, 4)  # pitches from a crossing; a sign in the middle of a side leaves so much
_LINE = 215  # a thin line on the reduced page is darker than this
_CROSSED = 0.95  # of the inner crossings


def by_crossings(grey: Image, frame: Box, ruling: Ruling) -> Ruling:
    """The whole frame, ruled at this pitch or a finer one, if that has a cross at every corner. Else the ruling."""
    for parts in (3, 2, 1):
        pitch = ruling.lattice.pitch / parts
        cols, rows = round(frame.width / pitch), round(frame.height / pitch)
        if pitch < SHORTEST_SIDE or min(rows, cols) < 4 or rows * cols <= ruling.cells.size:
            continue
        xs, ys = (np.linspace(frame[axis], frame[axis + 2], count + 1) for axis, count in enumerate((cols, rows)))
        lattice = Lattice(tuple(xs.tolist()), tuple(ys.tolist()))
        crossed = _has_arms(grey, xs, ys) & _has_arms(grey.T, ys, xs).T
        if crossed.mean() >= _CROSSED and median(cell_tones(grey, lattice)) > _LINE:
            return replace(ruling, lattice=lattice, cells=np.ones((rows, cols), bool), drawn=1.0)
    return ruling


def _has_arms(grey: Image, xs: Image, ys: Image) -> Image:
    """Whether a level line leaves each inner crossing both ways."""
    along = indices(np.add.outer(xs[1:-1], (xs[1] - xs[0]) * np.r_[-_ARM, _ARM]), grey.shape[1])
    across = indices(np.add.outer(ys[1:-1], np.arange(-2, 3)), len(grey))
    return np.asarray((grey[across[:, :, None, None], along].max(axis=3) < _LINE).any(axis=1))

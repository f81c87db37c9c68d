"""What the page shows along the sides of a lattice's cells."""

import cv2
import numpy as np

from ingest.lattice.combs import slack
from ingest.lattice.geometry import Lattice
from ingest.lattice.strokes import FAINTEST, Strokes
from ingest.page import Image

DRAWN = 0.75  # the share of a side that a stroke must cover
PARTS = 5  # a dashed side has ink in all of these but one
_LEAST_INK = 0.2  # and along this share of its length
_CLEAR_OF_CIRCLES = np.r_[0.1:0.28:7j, 0.72:0.9:7j]  # places along a side


def drawn_sides(strokes: Strokes, lattice: Lattice) -> tuple[Image, Image]:
    """Which horizontal sides (rows + 1 by cols) and vertical sides (rows by cols + 1) are drawn."""
    reach = round(slack(lattice.pitch))
    flat = _drawn(strokes.across, strokes.grey, lattice.ys, lattice.xs, reach)
    return flat, _drawn(strokes.down.T, strokes.grey.T, lattice.xs, lattice.ys, reach).T


def cell_tones(grey: Image, lattice: Lattice) -> Image:
    """The grey of each cell's ground, whatever is written on it."""
    xs, ys = (
        indices(np.add(lines[:-1], np.outer(parts, np.diff(lines))), size)
        for lines, parts, size in (
            (lattice.xs, (0.15, 0.3, 0.7, 0.85), grey.shape[1]),
            (lattice.ys, (0.15, 0.5, 0.85), grey.shape[0]),
        )
    )
    samples = grey[ys[:, None, :, None], xs[None, :, None, :]].reshape(-1, lattice.rows, lattice.cols)
    return np.asarray(np.sort(samples, axis=0)[len(samples) // 2], int)


def cross_sections(
    grey: Image, lines: tuple[float, ...], stops: tuple[float, ...], reach: int, *, level: bool = False
) -> Image:
    """The mean ink across each horizontal side: line, cell, offset from the nearest pixel row.

    Where the lines are `level`, only ink at both ends of a side counts, which leaves out a mark beside the line.
    """
    rows = np.rint(lines).astype(int)[:, None] + np.arange(-reach, reach + 1)
    cols = indices(np.asarray(stops[:-1])[:, None] + np.diff(stops)[:, None] * _CLEAR_OF_CIRCLES, grey.shape[1])
    ends = cols.T.reshape(2 if level else 1, -1, len(cols))
    lightest = sampled(grey, indices(rows, len(grey)), ends).sum(axis=3, dtype=np.uint16).max(axis=2)
    on_page = (rows >= 0) & (rows < len(grey))
    return np.asarray((255 - lightest.swapaxes(1, 2) / np.float32(ends.shape[1])) * on_page[:, None, :])


def side_weights(grey: Image, lattice: Lattice) -> tuple[Image, Image]:
    """The ink in each horizontal side by line and column, and in each vertical one by line and row."""
    reach = max(3, round(0.12 * lattice.pitch))
    flat, upright = (
        (ink - ink.min(axis=2, keepdims=True)).sum(axis=2)
        for ink in (
            cross_sections(grey, lattice.ys, lattice.xs, reach),
            cross_sections(grey.T, lattice.xs, lattice.ys, reach),
        )
    )
    return flat, upright


def indices(positions: Image | tuple[float, ...], size: int) -> Image:
    """Halves round up: rounding them to even would skip every other pixel of a run."""
    return np.asarray(np.minimum(np.maximum(np.add(positions, 0.5).astype(int), 0), size - 1))


def sampled(image: Image, rows: Image, cols: Image) -> Image:
    """The pixels where these rows and columns cross, indexed as `rows` and then as `cols`."""
    turned = image.strides[0] < image.strides[1]
    stored, first, second = (image.T, cols.ravel(), rows.ravel()) if turned else (image, rows.ravel(), cols.ravel())
    start = second.min()
    crossings = stored[:, start : second.max() + 1][first].take(second - start, axis=1)
    return np.asarray(cv2.transpose(crossings) if turned else crossings).reshape(rows.shape + cols.shape)


def _drawn(mask: Image, grey: Image, lines: tuple[float, ...], stops: tuple[float, ...], reach: int) -> Image:
    # Crossings break a stroke, so the ends of a side are not looked at.
    starts, lengths = np.add(stops[:-1], reach), np.diff(stops) - 2 * reach
    count = PARTS * max(1, min(round(lengths.max() / PARTS), 12))
    along = indices(starts[:, None] + lengths[:, None] * np.linspace(0, 1, count), mask.shape[1])
    band = indices(np.add.outer(lines, np.arange(-reach - 3, reach + 4)), len(mask))
    inked = sampled(mask, band[:, 3:-3].T, along) > 0
    cover = np.einsum("...i->...", (inked[:-2] | inked[1:-1] | inked[2:]).view(np.uint8)).max(axis=0)
    on_page = np.outer(
        np.abs(band[:, reach + 3] - lines) <= reach, np.abs(along[:, count // 2] - starts - lengths / 2) < 3 + reach
    )
    drawn = (cover >= DRAWN * count) & on_page
    if not (unsure := ~drawn & on_page).any():
        return np.asarray(drawn)
    tones = sampled(grey, band.T, along)
    changing = tones.max(axis=0) - tones.min(axis=0) > FAINTEST // 2
    line, cell = np.nonzero(unsure & (changing.sum(axis=2) >= _LEAST_INK * count))
    if len(line):
        drawn[line, cell] = _dashed(np.ascontiguousarray(tones[:, line, cell].T), 3 if reach > 3 else 2)
    return np.asarray(drawn)


def _dashed(bands: Image, aside: int) -> Image:
    """A closer look, for dashes too faint or crowded to be strokes: thin ink all along one row, and none beside it.

    The bands are indexed by distance along, side and row, as NumPy sums fastest over the first axis.
    """
    upper, lower = (part.astype(np.int16) for part in (bands[..., : -2 * aside], bands[..., 2 * aside :]))
    beside, length = np.minimum(upper, lower), len(bands)
    quiet = beside >= beside.max(axis=0) - 2 * FAINTEST
    thin = (beside - bands[..., aside:-aside] > FAINTEST // 2) & quiet
    parts = _count(thin.reshape(PARTS, -1, *thin.shape[1:]).any(axis=1))
    drawn = (parts >= PARTS - 1) & (_count(thin) >= _LEAST_INK * length) & (_count(quiet) >= 0.7 * length)
    # Dashes along the side of a shaded cell fray it.
    for light, dark in ((upper, lower), (lower, upper)):
        even = light > light.max(axis=0) - FAINTEST
        drawn |= _count((light - dark > 2 * FAINTEST) & even) >= 0.85 * length
    return np.asarray(drawn.any(axis=1))


def _count(flags: Image) -> Image:
    """Along the first axis, which is short."""
    return np.asarray(flags.view(np.uint8).sum(axis=0, dtype=np.uint8))

"""The true middle of each line, measured on the full-sized page."""

from dataclasses import replace

import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Lattice
from ingest.lattice.ruled import DARK
from ingest.lattice.sides import cell_tones, cross_sections, indices
from ingest.page import Image

_CURLED = 0.15  # pitches that a photo's outer column may be too narrow by


def refined(image: Image, lattice: Lattice, *, photo: bool = False) -> Lattice:
    if lattice.style == "letters" or lattice.honeycomb or lattice.gap:
        return lattice
    if lattice.style == "dots":
        return replace(
            lattice, xs=_dot_rows(image.T, lattice.xs, lattice.ys), ys=_dot_rows(image, lattice.ys, lattice.xs)
        )
    ys = _middles(image, lattice.ys, lattice.xs, lattice.pitch)
    xs = _middles(image.T, lattice.xs, lattice.ys, lattice.pitch)
    if photo:
        xs, ys = _framed(image.T, xs, ys, lattice.pitch), _framed(image, ys, xs, lattice.pitch)
    return replace(lattice, xs=xs, ys=ys)


def _framed(image: Image, lines: tuple[float, ...], stops: tuple[float, ...], pitch: float) -> tuple[float, ...]:
    """An outer line that does not show may be the edge of a panel, with the frame a little further in."""
    first, last = lines[0], lines[-1]
    middle, clear = side_middles(image, (first, last, first + _CURLED * pitch, last - _CURLED * pitch), stops, pitch)
    ends = [first, last]
    for end in (0, 1):
        if clear[end].mean() < 0.3 and clear[end + 2].mean() > 0.7:
            ends[end] = median(middle[end + 2, clear[end + 2]])
    return (ends[0], *lines[1:-1], ends[1])


def _dot_rows(image: Image, lines: tuple[float, ...], stops: tuple[float, ...]) -> tuple[float, ...]:
    reach = max(3, round(0.12 * (lines[1] - lines[0])))
    offsets = np.arange(-reach, reach + 1)
    rows = indices(np.add.outer(lines, offsets), len(image))
    cols = indices(np.add.outer(stops, (-1, 0, 1)), image.shape[1])
    ink = 255 - image[rows[:, None, :, None], cols[None, :, None, :]].mean(axis=3)
    core = np.maximum(ink - 0.6 * ink.max(axis=2, keepdims=True), 1e-6)
    return tuple(median((core * rows[:, None, :]).sum(axis=2) / core.sum(axis=2), axis=1).tolist())


def side_middles(
    image: Image, lines: tuple[float, ...], stops: tuple[float, ...], pitch: float, *, level: bool = False
) -> tuple[Image, Image]:
    """The height of the middle of each horizontal side, and whether it shows as a line with paper on both sides."""
    reach = max(4, round(0.17 * pitch))
    offsets = np.arange(-reach, reach + 1)
    starts = np.rint(lines).astype(int)
    ink = cross_sections(image, lines, stops, reach, level=level)
    beside = np.maximum(ink[..., 0], ink[..., -1])
    depth = ink.max(axis=2) - beside
    core = np.maximum(ink - (beside + 0.4 * depth)[..., None], 0)
    middle = (core * offsets).sum(axis=2) / np.maximum(core.sum(axis=2), 1e-6)
    return starts[:, None] + middle, (depth > 12) & (beside < 0.6 * ink.max(axis=2))


def _middles(image: Image, lines: tuple[float, ...], stops: tuple[float, ...], pitch: float) -> tuple[float, ...]:
    middle, clear = side_middles(image, lines, stops, pitch, level=True)
    # White sums in a black cell leave a strip of it that would pass for the line.
    filled = np.pad(cell_tones(image, Lattice(stops, lines)) < DARK, ((1, 1), (0, 0)))
    clear &= ~(filled[:-1] | filled[1:])
    seen = clear.any(axis=1)
    if seen.sum() < 2:
        return lines
    index = np.arange(len(lines))
    ordered = np.sort(np.where(clear, middle, np.inf), axis=1)
    count = clear.sum(axis=1)
    measured = (ordered[index, (count - 1) // 2] + ordered[index, count // 2]) / 2
    even = np.polyval(np.polyfit(index[seen], measured[seen], 1, w=np.sqrt(count[seen])), index)
    trusted = (count >= max(1, 0.25 * (len(stops) - 1))) & (np.abs(measured - even) < 0.12 * pitch)
    return tuple(np.where(trusted, measured, even).tolist())

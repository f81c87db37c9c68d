"""The true middle of each line, measured on the full-sized page."""

from dataclasses import replace

import numpy as np

from ingest.lattice.model import Lattice
from ingest.page import Image


def refined(image: Image, lattice: Lattice) -> Lattice:
    if lattice.style != "lines" or lattice.kind != "square":
        return lattice
    ys = _middles(image, lattice.ys, lattice.xs, lattice.pitch)
    xs = _middles(image.T, lattice.xs, lattice.ys, lattice.pitch)
    return replace(lattice, xs=xs, ys=ys)


def _middles(image: Image, lines: tuple[float, ...], stops: tuple[float, ...], pitch: float) -> tuple[float, ...]:
    reach = max(4, round(0.17 * pitch))
    offsets = np.arange(-reach, reach + 1)
    starts = np.rint(lines).astype(int)
    rows = starts[:, None] + offsets
    along = np.asarray(stops[:-1])[:, None] + np.diff(stops)[:, None] * np.linspace(0.15, 0.85, 12)
    cols = np.clip(np.rint(along).astype(int), 0, image.shape[1] - 1)
    samples = image[np.clip(rows, 0, len(image) - 1)[:, None, :, None], cols[None, :, None, :]]
    # Line, cell, offset. Beyond the picture's edge lies paper.
    ink = (255 - samples.mean(axis=3, dtype=np.float32)) * ((rows >= 0) & (rows < len(image)))[:, None, :]
    beside = np.maximum(ink[..., 0], ink[..., -1])
    depth = ink.max(axis=2) - beside
    core = np.maximum(ink - (beside + 0.4 * depth)[..., None], 0)
    middle = (core * offsets).sum(axis=2) / np.maximum(core.sum(axis=2), 1e-6)
    clear = (depth > 12) & (beside < 0.6 * ink.max(axis=2))
    seen = clear.any(axis=1)
    if seen.sum() < 2:
        return lines
    index = np.arange(len(lines))
    ordered = np.sort(np.where(clear, middle, np.inf), axis=1)
    count = clear.sum(axis=1)
    measured = starts + (ordered[index, (count - 1) // 2] + ordered[index, count // 2]) / 2
    even = np.polyval(np.polyfit(index[seen], measured[seen], 1, w=np.sqrt(count[seen])), index)
    trusted = (count >= max(1, 0.25 * (len(stops) - 1))) & (np.abs(measured - even) < 0.12 * pitch)
    return tuple(np.where(trusted, measured, even).tolist())

"""Pictures that a program drew in flat colours. They have no light to level, but their grounds may be any tone."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.lattice.find import find_lattices
from ingest.lattice.geometry import Lattice
from ingest.lattice.ruled import DARK, widened
from ingest.lattice.sides import cell_tones, indices
from ingest.lattice.strokes import kernel
from ingest.page import Image, Page
from ingest.straighten.light import tone_shares
from ingest.straighten.negative import inversion

_GROUND = 0.15  # of the picture; a tone that covers less is no paper
_WHITE = 250
_PRINT = 51  # pixels; a character on the ground is smaller, and a board larger


def with_white_paper(page: Page) -> Page:
    """The lightest tone that is common is made white, and so is a grey ground that lies all round."""
    image, common = page.image, np.flatnonzero(tone_shares(page.image[::3, ::3]) > _GROUND)
    if common.size and DARK < common[-1] < _WHITE:
        image = cv2.convertScaleAbs(image, alpha=255 / common[-1])
    around = median(_rim(image))
    if DARK < around < _WHITE:
        broad = cv2.morphologyEx(cv2.inRange(image, (around - 3,), (around + 3,)), cv2.MORPH_OPEN, kernel(7, 7))
        _, labels, stats, _ = cv2.connectedComponentsWithStats(broad)
        for label in np.flatnonzero((stats[1:, 2:4] == image.shape[::-1]).all(axis=1)) + 1:
            ground = cv2.morphologyEx((labels == label).view(np.uint8), cv2.MORPH_CLOSE, kernel(_PRINT, _PRINT))
            image = np.where(ground, cv2.convertScaleAbs(image, alpha=255 / around), image)
    return replace(page, pixels=image)


def on_white(page: Page, lattices: list[Lattice]) -> tuple[Page, list[Lattice]]:
    """The largest grid's cells and its surroundings are both made white, where each has a tone of its own."""
    if not lattices or (board := max(lattices, key=lambda one: one.box.width * one.box.height)).honeycomb:
        return page, lattices
    image, fitted = page.image, _on_dark_ground(page.image, board)
    lattices = [fitted if one is board else one for one in lattices]
    tones = cell_tones(image, widened(fitted))
    around = median(_rim(tones))
    cells = percentile(tones[1:-1, 1:-1], 95)
    if min(around, cells) >= _WHITE:
        return page, lattices
    result = cv2.LUT(image, inversion(around)) if around < DARK else cv2.convertScaleAbs(image, alpha=255 / around)
    for lattice in lattices:
        left, top, right, bottom = np.maximum(lattice.box.grown(2), 0).astype(int)
        part = image[top : bottom + 1, left : right + 1]
        result[top : bottom + 1, left : right + 1] = cv2.convertScaleAbs(part, alpha=255 / cells if cells > DARK else 1)
    page = replace(page, pixels=result)
    # The edge of a grey panel may have passed for the grid's frame.
    return page, lattices if min(around, cells) <= DARK else find_lattices(page) or lattices


def _on_dark_ground(image: Image, lattice: Lattice) -> Lattice:
    """Black cells at the rim cannot be told from a black ground, unless they are divided to hold sums."""
    whole = widened(lattice)
    tones, divided = cell_tones(image, whole), _divided(image, whole)
    lit_rows, lit_cols = (np.flatnonzero((tones[1:-1, 1:-1] > DARK).any(axis=axis)) + 1 for axis in (1, 0))
    if min(len(lit_rows), len(lit_cols)) < 3 or (_rim(tones) < DARK).mean() < 0.9:
        return lattice
    top, bottom, left, right = lit_rows[0], lit_rows[-1] + 1, lit_cols[0], lit_cols[-1] + 1
    if divided[top - 1].any() and divided[:, left - 1].any():
        top, left = top - 1, left - 1
        # A picture that is cut to the cells keeps its last black row and column.
        if lattice.rows - bottom == 0 == lattice.cols - right and _fills(image, lattice):
            bottom, right = bottom + 1, right + 1
    return replace(lattice, xs=whole.xs[left : right + 1], ys=whole.ys[top : bottom + 1])


def _rim(tones: Image) -> Image:
    return np.concatenate([tones[0], tones[-1], tones[:, 0], tones[:, -1]])


def _fills(image: Image, lattice: Lattice) -> bool:
    return bool(np.abs(np.subtract(lattice.box, (0, 0, *image.shape[::-1]))).max() < 0.2 * lattice.pitch)


def _divided(image: Image, lattice: Lattice) -> Image:
    """The dark cells with a light line along their falling diagonal."""
    parts, sway = np.linspace(0.4, 0.85, 8), np.arange(-0.08 * lattice.pitch, 0.08 * lattice.pitch)[:, None, None]
    xs, ys = (np.add(lines[:-1], np.outer(parts, np.diff(lines))) for lines in (lattice.xs, lattice.ys))
    along = image[indices(ys, len(image))[None, :, :, None], indices(xs + sway, image.shape[1])[:, :, None, :]]
    tones = cell_tones(image, lattice)
    return np.asarray((along.max(axis=0).min(axis=0) > tones + 40) & (tones < DARK))

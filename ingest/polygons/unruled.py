"""A copy of the page without the lines that are no sides of cells: separate boxes, and lines through the marks."""

import cv2
import numpy as np

from ingest.averages import median
from ingest.beside.blobs import INK, area_of
from ingest.lattice.geometry import Lattice
from ingest.page import Box, Image

_LINE = 0.07  # of the pitch: how far from its middle a line reaches
_DOT = 0.2  # of the pitch: ink that reaches no further only marks the place
_TINTED = 225


def without_boxes(image: Image, lattice: Lattice) -> Image:
    """The signs in the gaps stay, and a box's tint spreads over its whole cell."""
    image = image.copy()
    half = lattice.pitch * (1 - lattice.gap) / 2
    line = max(3.0, 2 * _LINE * half)
    for cell in lattice.cells:
        middle = Box(*lattice.centre(cell) * 2)
        inside = image[area_of(middle.grown(half - line - 1))].copy()
        if not inside.size:
            continue
        tone = int(median(inside[[0, -1]]))
        if tone < _TINTED:
            whole = image[area_of(middle.grown(lattice.pitch / 2))]
            np.minimum(whole, tone, out=whole)
        image[area_of(middle.grown(half + 3))] = tone
        image[area_of(middle.grown(half - line - 1))] = inside
    return image


def without_lines(image: Image, lattice: Lattice) -> Image:
    """Each cell keeps a disc as large as its mark, which is measured away from the lines."""
    image = image.copy()
    for cell in lattice.cells:
        x, y = lattice.centre(cell)
        rows, cols = area_of(Box(x, y, x, y).grown(lattice.pitch / 2))
        tile = image[rows, cols]
        down, across = np.ogrid[: tile.shape[0], : tile.shape[1]]
        down, across = np.abs(down + rows.start - y), np.abs(across + cols.start - x)
        radius = np.hypot(down, across)
        marked = (tile < INK) & (np.minimum(down, across) > max(2, _LINE * lattice.pitch))
        whole = cv2.countNonZero(marked.view(np.uint8)) > 4 and radius[marked].max() > _DOT * lattice.pitch
        tile[radius > (radius[marked].max() + 1 if whole else -1)] = 255
    return image

"""Every grid on a straight page: found on a reduced copy, measured at full size."""

import math
from dataclasses import replace

import cv2

from ingest.lattice.model import Lattice
from ingest.lattice.points import dotted_lattices, find_spots, lettered_lattices
from ingest.lattice.refine import refined
from ingest.lattice.ruled import Ruling, best_ruling
from ingest.lattice.strokes import find_strokes, networks
from ingest.page import Box, Image, Page

WORKING_SIDE = 1800  # pixels: a page at about 150 dpi


def find_lattices(page: Page) -> list[Lattice]:
    """The grids of a page, examples and printed solutions included, from the top down."""
    factor = math.ceil(max(page.image.shape) / WORKING_SIDE)
    height, width = (side // factor for side in page.image.shape)
    if min(height, width) < 16:
        return []
    small = cv2.resize(page.image[: height * factor, : width * factor], (width, height), interpolation=cv2.INTER_AREA)
    found = [refined(page.image, _enlarged(lattice, factor)) for lattice in _search(small)]
    return sorted(found, key=lambda lattice: (lattice.box.top, lattice.box.left))


def _search(grey: Image) -> list[Lattice]:
    strokes = find_strokes(grey)
    found: list[Lattice] = []
    for network in networks(strokes):
        if _covered(network.box, found):
            continue
        ruling = best_ruling(strokes, network)
        if ruling and _is_grid(ruling):
            found.append(ruling.lattice)
    spots = find_spots(grey, 130, [lattice.box.grown(3) for lattice in found])
    for lattice in (*dotted_lattices(grey, spots), *lettered_lattices(spots)):
        if not _covered(lattice.box, found):
            found.append(lattice)
    return found


def _is_grid(ruling: Ruling) -> bool:
    rows, cols = ruling.cells.shape
    if rows == 1:
        return cols >= 4 and ruling.drawn == 1 and ruling.dark == 0
    return min(rows, cols) >= 3 and ruling.cells.sum() >= 9 and ruling.drawn >= 0.65 and ruling.dark < 0.9


def _covered(box: Box, found: list[Lattice]) -> bool:
    return any(lattice.box.holds(box) and lattice.box.width > 0.5 * box.width for lattice in found)


def _enlarged(lattice: Lattice, factor: int) -> Lattice:
    xs, ys = (tuple((line + 0.5) * factor - 0.5 for line in lines) for lines in (lattice.xs, lattice.ys))
    return replace(lattice, xs=xs, ys=ys)

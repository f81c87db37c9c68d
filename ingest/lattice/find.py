"""Every grid on a straight page: found on a reduced copy, measured at full size."""

from dataclasses import replace

from ingest.lattice.circles import circled_lattices
from ingest.lattice.geometry import Honeycomb, Lattice
from ingest.lattice.hexagons import hexagonal_lattices
from ingest.lattice.holes import find_holes
from ingest.lattice.points import boxed_lattices, dotted_lattices, lettered_lattices
from ingest.lattice.prose import without_prose
from ingest.lattice.refine import refined
from ingest.lattice.search import overlaps, search_lines
from ingest.lattice.spots import find_spots
from ingest.lattice.strokes import find_strokes, join_under_rings, reduced, reduction
from ingest.page import Box, Image, Page

WORKING_SIDE = 1800  # pixels: a page at about 150 dpi


def find_lattices(page: Page) -> list[Lattice]:
    """The grids of a page, examples and printed solutions included, from the top down."""
    factor = reduction(page.image, WORKING_SIDE)
    found = _at_scale(page, factor) or _at_scale(page, 2 * factor)  # a close-up has broad, soft lines
    return sorted(found, key=lambda lattice: (lattice.box.top, lattice.box.left))


def _at_scale(page: Page, factor: int) -> list[Lattice]:
    image = page.image
    if min(image.shape) < 16 * factor:
        return []
    grey = without_prose(reduced(image, factor), page.words, factor)
    return [refined(image, _enlarged(lattice, factor), photo=page.photo) for lattice in _search(grey)]


def _search(grey: Image) -> list[Lattice]:
    spots = find_spots(grey)
    strokes = find_strokes(grey, spots.words)
    join_under_rings(strokes, *spots.rings)
    lines = search_lines(strokes)
    # Outlined cells in a pattern may stand free of a grid's dashed lines.
    found = [
        boxes
        for boxes in boxed_lattices(spots.boxes)
        if not any(
            grid.box.holds(boxes.box) and grid.box.width > boxes.box.width + 0.5 * grid.pitch for grid in lines.grids
        )
    ]
    found += [lattice for lattice in lines.grids if not overlaps(lattice.box, found)]
    taken = [lattice.box.grown(3) for lattice in found]
    dots = spots.dots.outside(taken)
    holes = find_holes(grey, spots.words, taken)
    for lattice in (
        *hexagonal_lattices(grey, holes.hexagons, dots),
        *dotted_lattices(grey, dots),
        *circled_lattices(grey, holes.circles),
        *lettered_lattices(grey, spots.letters.outside(taken), lines.frames),
    ):
        if not overlaps(lattice.box, found):
            found.append(lattice)
    for frame in lines.frames:
        if not overlaps(frame, found) and (twin := _twin(frame, found)):
            found.append(twin)
    for loop in lines.others:
        if not overlaps(loop, found) and (twin := _twin(loop, [one for one in found if one.style == "dots"])):
            found.append(twin)
    return found


def _twin(frame: Box, found: list[Lattice]) -> Lattice | None:
    """A printed solution may hide its lines or letters, but it is as large as its puzzle and in line with it."""
    for lattice in found:
        box, near = lattice.box, 0.2 * lattice.pitch
        alike = abs(box.width - frame.width) < near and abs(box.height - frame.height) < near
        if alike and lattice.kind == "square" and min(abs(box.x - frame.x), abs(box.y - frame.y)) < lattice.pitch:
            xs = tuple(frame.left + (x - box.left) * frame.width / box.width for x in lattice.xs)
            ys = tuple(frame.top + (y - box.top) * frame.height / box.height for y in lattice.ys)
            return replace(lattice, xs=xs, ys=ys)
    return None


def _enlarged(lattice: Lattice, factor: int) -> Lattice:
    xs, ys = (tuple((line + 0.5) * factor - 0.5 for line in lines) for lines in (lattice.xs, lattice.ys))
    if comb := lattice.honeycomb:
        origin = (comb.origin + 0.5 + 0.5j) * factor - 0.5 - 0.5j
        lattice = replace(lattice, honeycomb=Honeycomb(origin, comb.across * factor, comb.down * factor, comb.cells))
    return replace(lattice, xs=xs, ys=ys)

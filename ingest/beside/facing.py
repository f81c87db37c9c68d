"""Which line of a grid a mark faces, and where that line ends."""

from bisect import bisect

from ingest.lattice.geometry import Lattice
from ingest.page import Box


def line_faced(lattice: Lattice, box: Box, *, upright: bool) -> float:
    """The column, or else the row, that is level with the box. It is counted from 1 and not rounded."""
    if lattice.honeycomb and lattice.honeycomb.flat_top == upright:
        return lattice.place(box.x, box.y)[upright] + 1
    lines, at = (lattice.xs, box.x) if upright else (lattice.ys, box.y)
    line = min(max(bisect(lines, at), 1), len(lines) - 1)
    return line - 0.5 + min(max((at - lines[line - 1]) / (lines[line] - lines[line - 1]), 0), 1)


def bounds_faced(lattice: Lattice, box: Box, *, upright: bool) -> Box:
    """The grid's bounds, cut to the ends of that line, since a line of hexagons may be shorter than the grid."""
    grid = lattice.box
    if not lattice.honeycomb or lattice.honeycomb.flat_top != upright:
        return grid
    line = round(line_faced(lattice, box, upright=upright)) - 1
    along = [lattice.centre(cell)[upright] for cell in lattice.cells if cell[upright] == line]
    if not along:
        return grid
    start, end = min(along) - lattice.pitch / 2, max(along) + lattice.pitch / 2
    return grid._replace(top=start, bottom=end) if upright else grid._replace(left=start, right=end)

"""Regions that run off one edge of a grid and on at the opposite one: the frame is thin where they do."""

from ingest.averages import median
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.lattice.sides import side_weights
from ingest.page import Image
from solvers.puzzles.coordinates import Edge, edge_name


def read_frame_gaps(image: Image, lattice: Lattice, reading: Reading) -> None:
    """A piece of the frame is weighed against the borders and the plain lines within the grid."""
    flat, upright = side_weights(image, lattice)
    weights: dict[Edge, float] = {}
    for row, col in lattice.cells:
        weights |= {((row - 1, col), (row, col)): flat[row, col]} if row else {}
        weights |= {((row, col - 1), (row, col)): upright[col, row]} if col else {}
    borders = {mark.at for mark in reading.marks if mark.kind == "border" and mark.best}
    if not 0 < len(borders) < len(weights):
        return
    thick, thin = (median([w for edge, w in weights.items() if (edge in borders) == bold]) for bold in (True, False))
    across = [(((0, col), (lattice.rows - 1, col)), flat[[0, -1], col]) for col in range(lattice.cols)]
    across += [(((row, 0), (row, lattice.cols - 1)), upright[[0, -1], row]) for row in range(lattice.rows)]
    for edge, both in across:
        gaps = both < (thick + thin) / 2
        if gaps.all():
            reading.frame_gaps.append(edge)
        elif gaps.any():
            reading.stray.append(edge_name(edge))

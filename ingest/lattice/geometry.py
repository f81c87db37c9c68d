"""Where a grid stands on a straight page."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal

import numpy as np

from ingest.page import Box, Image
from solvers.puzzles.coordinates import Cell, Edge
from solvers.puzzles.geometry import HEX_STEPS


@dataclass(frozen=True)
class Honeycomb:
    """Hexagons on the slanted axes of `Puzzle`. A point of the page is x + iy."""

    origin: complex  # the centre of row 0, column 0, whether or not a hexagon is drawn there
    across: complex  # to the next column
    down: complex  # to the next row
    cells: frozenset[Cell]

    @property
    def flat_top(self) -> bool:
        return abs(self.down.real) < abs(self.across.imag)

    def at(self, row: float, col: float) -> complex:
        return self.origin + row * self.down + col * self.across

    def place(self, point: complex) -> tuple[float, float]:
        """The row and column of a point, unrounded."""
        offset, area = point - self.origin, (self.across.conjugate() * self.down).imag
        return (self.across.conjugate() * offset).imag / area, (offset.conjugate() * self.down).imag / area

    def corners(self, cell: Cell) -> list[complex]:
        """Clockwise. The side from corner k to the next faces `HEX_STEPS[k]`."""
        steps = zip(HEX_STEPS[-1:] + HEX_STEPS, HEX_STEPS, strict=False)
        return [self.at(cell[0] + (a[0] + b[0]) / 3, cell[1] + (a[1] + b[1]) / 3) for a, b in steps]


@dataclass(frozen=True)
class Lattice:
    xs: tuple[float, ...]  # the middle of each vertical grid line, the frame's included
    ys: tuple[float, ...]
    style: Literal["lines", "dots", "letters"] = "lines"  # "letters" has no lines between its cells
    honeycomb: Honeycomb | None = None  # then xs and ys only divide its bounds evenly
    gap: float = 0.0  # the share of the pitch that lies between two boxes, where each cell is a box of its own
    core: tuple[int, int, int, int] | None = None  # the lines of a frame within the grid: top, bottom, left, right
    open_sides: frozenset[Edge] = frozenset()  # bare paper between two cells
    rimmed: bool = False  # its outermost cells lack the corners, or are empty round full ones
    on_crossings: bool = False  # its marks stand where the lines cross
    through_cells: bool = False  # the printed lines run through the middles of its cells

    @property
    def kind(self) -> Literal["square", "hexagonal"]:
        return "hexagonal" if self.honeycomb else "square"

    @property
    def rows(self) -> int:
        return len(self.ys) - 1

    @property
    def cols(self) -> int:
        return len(self.xs) - 1

    @cached_property
    def box(self) -> Box:
        return Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    @cached_property
    def pitch(self) -> float:
        if self.honeycomb:
            return (abs(self.honeycomb.across) + abs(self.honeycomb.down)) / 2
        return (self.box.width / self.cols + self.box.height / self.rows) / 2

    @property
    def cells(self) -> list[Cell]:
        return sorted(self.honeycomb.cells) if self.honeycomb else list(product(range(self.rows), range(self.cols)))

    def centre(self, cell: Cell) -> tuple[float, float]:
        """The x and y of a cell's middle."""
        row, col = cell
        if self.honeycomb:
            point = self.honeycomb.at(row, col)
            return point.real, point.imag
        return (self.xs[col] + self.xs[col + 1]) / 2, (self.ys[row] + self.ys[row + 1]) / 2

    def place(self, x: float, y: float) -> tuple[float, float]:
        """The row and column of a point, unrounded, and beyond the grid too."""
        if self.honeycomb:
            return self.honeycomb.place(complex(x, y))
        box = self.box
        return (y - box.top) / box.height * self.rows - 0.5, (x - box.left) / box.width * self.cols - 0.5

    def has(self, cell: Cell) -> bool:
        return cell in self.honeycomb.cells if self.honeycomb else 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def polygons(self, grown: float = 0.0) -> dict[Cell, Image]:
        """Each cell's corners as x and y, clockwise, and further from its middle by this share."""
        polygons = {}
        for row, col in self.cells:
            if self.honeycomb:
                corners = [(corner.real, corner.imag) for corner in self.honeycomb.corners((row, col))]
            else:
                corners = [
                    (self.xs[col + right], self.ys[row + down]) for down, right in ((0, 0), (0, 1), (1, 1), (1, 0))
                ]
            middle = np.array(self.centre((row, col)))
            polygons[row, col] = middle + (np.array(corners) - middle) * (1 + grown - self.gap)
        return polygons


def between(centres: Image) -> tuple[float, ...]:
    """The lines that part evenly spaced centres."""
    half = (centres[-1] - centres[0]) / (len(centres) - 1) / 2
    return tuple(np.linspace(centres[0] - half, centres[-1] + half, len(centres) + 1).tolist())

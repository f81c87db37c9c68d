"""Penpa+ numbers the centres, corners and sides of its sheet. These classes go between those numbers and places."""

import math
from functools import cached_property

from solvers.puzzles.coordinates import Cell, Edge, Heading, Point, edge
from solvers.puzzles.geometry import HEX_STEPS, SQUARE_STEPS


class Points:
    """A sheet of `width` by `height` cells, on which the puzzle's first cell stands at `origin`."""

    steps: tuple[Cell, ...]  # to a cell's neighbours
    kinds: dict[int, Point]  # each block of numbers, and where its points lie from a cell's centre
    small: dict[Heading, tuple[int, int]]  # the block and slot of small text towards each side
    slots: int  # of small text, in one cell and block

    def __init__(self, width: int, height: int, origin: Cell) -> None:
        self.width, self.area, self.origin = width, width * height, origin

    def cell(self, cell: Cell) -> int:
        raise NotImplementedError

    def cell_at(self, number: int) -> Cell:
        raise NotImplementedError

    def corners(self, cell: Cell) -> set[int]:
        raise NotImplementedError

    def number(self, place: Point) -> int | None:
        for block, (down, right) in self.kinds.items():
            row, col = place[0] - down, place[1] - right
            if row % 1 == col % 1 == 0:
                return block * self.area + self.cell((int(row), int(col)))
        return None

    def place(self, number: int) -> Point | None:
        block, rest = divmod(number, self.area)
        if block not in self.kinds:
            return None
        (row, col), (down, right) = self.cell_at(rest), self.kinds[block]
        return row + down, col + right

    def small_number(self, cell: Cell, way: Heading) -> int:
        block, slot = self.small[way]
        return block * self.area + self.slots * self.cell(cell) + slot

    def small_place(self, number: int) -> tuple[Cell, Heading] | None:
        for way, (block, slot) in self.small.items():
            cell, rest = divmod(number - block * self.area, self.slots)
            if rest == slot and 0 <= cell < self.area:
                return self.cell_at(cell), way
        return None

    def near(self, number: int) -> Point:
        """Where to look for a point that has no place in a puzzle."""
        small = self.small_place(number)
        return self.place(number) or (small[0] if small else self.cell_at(number % self.area))

    def shows(self, place: Point) -> bool:
        return True

    def side(self, between: Edge) -> str:
        return joined(*self.corners(between[0]) & self.corners(between[1]))

    def edges(self, cell: Cell) -> list[Edge]:
        return [edge(cell, (cell[0] + down, cell[1] + right)) for down, right in self.steps]

    def edge_at(self, side: str) -> Edge | None:
        return self._edges.get(side)

    @cached_property
    def _edges(self) -> dict[str, Edge]:
        pairs = {between for number in range(self.area) for between in self.edges(self.cell_at(number))}
        return {self.side(between): between for between in sorted(pairs) if self._on_sheet(between)}

    def _on_sheet(self, between: Edge) -> bool:
        return all(self.cell_at(self.cell(cell) % self.area) == cell for cell in between)


class Squares(Points):
    def __init__(self, across: int, down: int, origin: Cell) -> None:
        super().__init__(across + 4, down + 4, origin)
        self.steps, self.slots = SQUARE_STEPS, 4
        self.kinds = {0: (0, 0), 1: (0.5, 0.5), 2: (0.5, 0), 3: (0, 0.5)}
        self.small = {"NW": (4, 0), "NE": (4, 1), "SW": (4, 2), "SE": (4, 3)}
        self.small |= {"N": (8, 0), "E": (8, 1), "W": (8, 2), "S": (8, 3)}

    def cell(self, cell: Cell) -> int:
        return (cell[0] + self.origin[0]) * self.width + cell[1] + self.origin[1]

    def cell_at(self, number: int) -> Cell:
        return number // self.width - self.origin[0], number % self.width - self.origin[1]

    def shows(self, place: Point) -> bool:
        """Shrinking a grid leaves marks behind beyond the canvas, where nobody sees them."""
        row, col = place[0] + self.origin[0], place[1] + self.origin[1]
        return 1 <= row <= self.area // self.width - 2 and 1 <= col <= self.width - 2

    def corners(self, cell: Cell) -> set[int]:
        last = self.area + self.cell(cell)
        return {last, last - 1, last - self.width, last - self.width - 1}


class Hexagons(Points):
    """Penpa+ shifts every other row, where a puzzle has slanted axes."""

    def __init__(self, side: int, origin: Cell) -> None:
        super().__init__(3 * side + 1, 3 * side + 1, origin)
        self.steps, self.slots = HEX_STEPS, 6
        self.kinds = {0: (0, 0), 3: (0.5, -0.5), 4: (0.5, 0), 5: (0, 0.5)}
        self.small = {"NW": (6, 0), "NE": (6, 1), "W": (6, 2), "E": (6, 3), "SW": (6, 4), "SE": (6, 5)}
        self.small |= {"N": (12, 1), "S": (12, 4)}

    def cell(self, cell: Cell) -> int:
        row = cell[0] + self.origin[0]
        return row * self.width + cell[1] + self.origin[1] + row // 2

    def cell_at(self, number: int) -> Cell:
        row, col = divmod(number, self.width)
        return row - self.origin[0], col - row // 2 - self.origin[1]

    def corners(self, cell: Cell) -> set[int]:
        row, col = cell
        below = {self.area + self.cell(other) for other in (cell, (row - 1, col), (row - 1, col + 1))}
        return below | {2 * self.area + self.cell(other) for other in (cell, (row, col + 1), (row - 1, col + 1))}


def joined(*numbers: int) -> str:
    return ",".join(map(str, sorted(numbers)))


def as_cell(place: Point | None) -> Cell | None:
    return None if place is None or place[0] % 1 or place[1] % 1 else (math.floor(place[0]), math.floor(place[1]))

"""Where the cells, edges and outside places of a square or hexagonal puzzle fall on the drawing."""

import math
from collections.abc import Iterable, Iterator

from gpingest.report.svg import box, moved, polygon
from solvers.puzzles.coordinates import Cell, Edge, Point, Side, edge
from solvers.puzzles.geometry import OUTWARDS, neighbours, present_cells
from solvers.puzzles.puzzle import Puzzle

Segment = tuple[Point, Point]

_HEX_ROW = math.sqrt(3) / 2  # between rows of hexagons whose centres are one unit apart
_HEX_SIDE = 1 / math.sqrt(3)


class Layout:
    def __init__(self, puzzle: Puzzle, placed: Iterable[Cell] = ()) -> None:
        """`placed` has the places of the solution's objects, which may stand round the grid."""
        self.puzzle = puzzle
        self.hexagonal = puzzle.lattice == "hexagonal"
        self.cells = present_cells(puzzle)
        self.present = set(self.cells)
        self.has_rim = bool(puzzle.rim) or not self.present.issuperset(placed)
        self._big = {cell: cells for cells in puzzle.merged for cell in cells}

    def at(self, place: Point) -> Point:
        row, col = place
        if not self.hexagonal:
            return place
        return (row + col / 2, col * _HEX_ROW) if self.puzzle.flat_top else (row * _HEX_ROW, col + row / 2)

    def parts(self, cell: Cell) -> list[Cell]:
        return self._big.get(cell, [cell])

    def centre(self, cell: Cell) -> Point:
        """Of a big cell, its middle, unless that falls outside it, as in an L."""
        parts = self.parts(cell)
        row, col = (sum(along) / len(parts) for along in zip(*parts, strict=True))
        around = {(r, c) for r in (math.floor(row), math.ceil(row)) for c in (math.floor(col), math.ceil(col))}
        return self.at((row, col) if around <= set(parts) else cell)

    def patch(self, cell: Cell, style: str, size: float = 1) -> str:
        """The cell's own shape."""
        if not self.hexagonal:
            return "".join(box(part, style, size, size) for part in self.parts(cell))
        angles = [math.radians(60 * step + (0 if self.puzzle.flat_top else 30)) for step in range(6)]
        corners = [(size * _HEX_SIDE * math.sin(angle), size * _HEX_SIDE * math.cos(angle)) for angle in angles]
        return "".join(polygon(self.at(part), style, corners) for part in self.parts(cell))

    def edges(self) -> list[Edge]:
        """Those of the rim too, but none within a big cell."""
        pairs = ((cell, other) for cell in self.cells for other in neighbours(self.puzzle, cell))
        return sorted({edge(cell, other) for cell, other in pairs if other not in self.parts(cell)})

    def is_rim(self, between: Edge) -> bool:
        return not self.present.issuperset(between)

    def side(self, between: Edge) -> Segment:
        (top, left), (bottom, right) = map(self.at, between)
        half = (_HEX_SIDE if self.hexagonal else 1) / 2
        middle, down, across = ((top + bottom) / 2, (left + right) / 2), (right - left) * half, (top - bottom) * half
        return moved(middle, -down, -across), moved(middle, down, across)

    def unwrapped(self, between: Edge) -> Iterator[Edge]:
        """A step round a torus shows twice: where it leaves the grid, and where it comes back."""
        first, second = between
        down, right = (
            int(math.copysign(size, end - start)) if abs(end - start) == size - 1 > 1 else 0
            for start, end, size in zip(first, second, (self.puzzle.rows, self.puzzle.cols), strict=True)
        )
        near = (second[0] - down, second[1] - right)
        if near == second or max(abs(near[0] - first[0]), abs(near[1] - first[1])) > 1:
            yield between
        else:
            yield first, near
            yield second, (first[0] + down, first[1] + right)

    def beyond(self, side: Side, line: int, distance: float) -> Point:
        """So far past the last cell of a row or column."""
        down, right = OUTWARDS[side]
        cells = [cell for cell in self.cells if cell[1 if down else 0] == line] or [(0, line) if down else (line, 0)]
        last = cells[0] if down + right < 0 else cells[-1]
        return self.at(moved(last, down * (0.5 + distance), right * (0.5 + distance)))

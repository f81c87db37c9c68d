"""What the puzzle itself has printed at each place, which a printed solution may repeat."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from solvers.puzzles.coordinates import HEADINGS, Cell, Edge, edge
from solvers.puzzles.geometry import middle, neighbours, present_cells, shared_edges, thick_edges
from solvers.puzzles.puzzle import Puzzle

FREE = ""
TEXT = "text"  # leaves the cell's background to be seen


@dataclass
class Givens:
    puzzle: Puzzle

    @cached_property
    def cells(self) -> list[Cell]:
        return present_cells(self.puzzle)

    @cached_property
    def _present(self) -> set[Cell]:
        return set(self.cells)

    def holds(self, cell: Cell) -> bool:
        return cell in self._present

    def kind(self, cell: Cell) -> str:
        """Cells of one kind look alike before they are solved."""
        return self._kinds.get(cell, FREE)

    @cached_property
    def _kinds(self) -> dict[Cell, str]:
        puzzle = self.puzzle
        kinds: dict[Cell, str] = {cell: path.kind for path in puzzle.paths for cell in path.cells}
        kinds |= {path.cells[0]: f"{path.kind} bulb" for path in puzzle.paths if path.kind != "line"}
        for row, col in (*puzzle.dots, *puzzle.signs):
            if row == int(row) and col == int(col):
                kinds[int(row), int(col)] = TEXT
        for cell, clue in (puzzle.cells | puzzle.rim).items():
            kinds[cell] = " ".join(filter(None, (clue.symbol, clue.fill))) or TEXT
        return kinds

    def is_blank(self, cell: Cell) -> bool:
        """Whether it has at most a tint."""
        clue = self.puzzle.cells.get(cell)
        return self.kind(cell) == FREE or bool(clue and self.kind(cell) == "grey" and not (clue.values or clue.arrows))

    @cached_property
    def borders(self) -> set[Edge]:
        return set(thick_edges(self.puzzle))

    @cached_property
    def signed(self) -> set[Edge]:
        """The edges with a mark on their middle."""
        marks = {*self.puzzle.dots, *self.puzzle.signs}
        return {between for between in self.edges() if middle(between) in marks}

    @cached_property
    def labelled(self) -> set[Cell]:
        """The cells that may have a small clue in a corner."""
        cages = {min(cage.cells) for cage in self.puzzle.cages if cage.value}
        return cages | {cell for cell, clue in self.puzzle.cells.items() if clue.values and self.puzzle.regions}

    @cached_property
    def crowded(self) -> set[Cell]:
        """The cells that a path, an arrow or a number on their edge reaches into."""
        puzzle = self.puzzle
        ends = (math.floor, math.ceil)
        wide = [place for place, sign in puzzle.signs.items() if sign.values]
        signed = {(down(row), right(col)) for row, col in wide for down in ends for right in ends}
        pointing = {cell for cell, clue in puzzle.cells.items() if clue.arrows}
        return signed | pointing | {cell for path in puzzle.paths for cell in path.cells}

    @cached_property
    def pointed(self) -> set[Edge]:
        """The edges that a clue's arrow points at, and may reach across."""
        steps = ((cell, HEADINGS[way]) for cell, clue in self.puzzle.cells.items() for way in clue.arrows)
        return {edge((row, col), (row + down, col + right)) for (row, col), (down, right) in steps}

    def unwrapped(self, joins: Iterable[Edge]) -> set[Edge]:
        """A step round a torus is drawn twice: where it leaves the grid, and where it comes back."""
        drawn = set()
        for first, last in joins:
            down, right = last[0] - first[0], last[1] - first[1]
            if (down, right) in ((0, self.puzzle.cols - 1), (self.puzzle.rows - 1, 0)) and down + right > 1:
                down, right = bool(down), bool(right)
                drawn |= {((first[0] - down, first[1] - right), first), (last, (last[0] + down, last[1] + right))}
            else:
                drawn.add((first, last))
        return drawn

    def edges(self) -> list[Edge]:
        return shared_edges(self.puzzle)

    @cached_property
    def diagonals(self) -> set[Edge]:
        steps = ((1, 1), (1, -1)) if self.puzzle.lattice == "square" else ()
        pairs = (((row, col), (row + down, col + right)) for row, col in self.cells for down, right in steps)
        return {pair for pair in pairs if self.holds(pair[1])}

    def rim_edges(self) -> list[Edge]:
        return sorted(self.outline([self.cells]))

    def outline(self, parts: Iterable[Iterable[Cell]]) -> set[Edge]:
        return {
            edge(cell, other)
            for part in map(set, parts)
            for cell in part
            for other in neighbours(self.puzzle, cell)
            if other not in part
        }

"""The cells of each kind, such as `shaded`, `turn` or `not star`, read from the layers of a solution."""

from collections.abc import Callable, Iterable
from functools import cached_property

from solvers.answers.scheme import KeyMismatchError
from solvers.boards.graph import groups
from solvers.puzzles.coordinates import Cell, Edge, edge
from solvers.puzzles.geometry import first_cells, neighbours, shared_edges
from solvers.puzzles.outcome import Solution
from solvers.puzzles.puzzle import Puzzle

Region = frozenset[Cell]

# A sound solution may have none of these. Any other kind that it lacks was asked for by mistake.
_MAY_BE_ABSENT = ("empty", "bare", "clue", "given", "block", "cross", "straight", "odd", "even")


def negated(kind: str) -> str:
    return kind.removeprefix("not ") if kind.startswith("not ") else f"not {kind}"


class Kinds:
    """One solution, as an answer key looks at it."""

    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.puzzle, self.solution = puzzle, solution
        self.absent = set(puzzle.absent)
        self.symbols = {
            (row, col): symbol
            for row, line in enumerate(solution.grid)
            for col, symbol in enumerate(line)
            if (row, col) not in self.absent
        }
        self.cells = set(self.symbols)
        self.values = solution.given | solution.written
        self.whole = first_cells(puzzle)
        self._found: dict[str, set[Cell]] = {}
        self._regions: dict[Cell, Region] = {}

    def any_of(self, kinds: Iterable[str]) -> set[Cell]:
        return {cell for kind in kinds for cell in self.of(kind)}

    def of(self, kind: str) -> set[Cell]:
        if kind.startswith("not "):
            return self.cells - self.of(negated(kind))
        if kind not in self._found:
            found = self._by_symbol(kind) if len(kind) == 1 else self._by_name(kind)
            self._found[kind] = found | {cell for cell, first in self.whole.items() if first in found}
        return self._found[kind]

    def require(self, kinds: list[str]) -> None:
        named = [kind.removeprefix("not ") for kind in kinds]
        if named and not any(kind in _MAY_BE_ABSENT or self.of(kind) for kind in named):
            raise KeyMismatchError("the answer asks for a kind of cell that the solution does not have")

    def region(self, cell: Cell) -> Region:
        """The part or piece that the solver made, else the cell's group of like shading, else its printed region."""
        if not self._regions:
            self._regions = {each: frozenset(part) for part in self.solution.regions for each in part}
        if cell not in self._regions:
            found = map(frozenset, self._groups(self._together))
            self._regions = {each: part for part in found for each in part} | self._regions
        return self._regions[cell]

    def area(self, cell: Cell) -> int:
        return len({self.whole.get(each, each) for each in self.region(cell)})

    def is_joined(self, first: Cell, second: Cell) -> bool:
        return edge(self.whole.get(first, first), self.whole.get(second, second)) in self._steps

    def _by_name(self, kind: str) -> set[Cell]:
        solution, clues = self.solution, self.puzzle.cells
        finders: dict[str, Callable[[], Iterable[Cell]]] = {
            "any": lambda: self.cells,
            "shaded": self._black,
            "filled": lambda: self._shaded or solution.pieces or self.values or self._by_symbol("O"),
            "loop": lambda: self._onward,
            "straight": lambda: filter(self._is_straight, self._onward),
            "turn": lambda: (c for c, ends in self._onward.items() if len(ends) == 2 and not self._is_straight(c)),
            "horizontal": lambda: self._placed(kind) or self._lying(0),
            "vertical": lambda: self._placed(kind) or self._lying(1),
            "number": lambda: self.values.keys() | self.of("clue"),
            "inside": self._inside,
            "outside": lambda: self.cells - self.of("inside") - self._onward.keys() if self.of("inside") else (),
            "value": lambda: self.values,
            "given": lambda: (
                solution.given.keys() | {c for c, clue in clues.items() if "circle" in (clue.symbol or "")}
            ),
            "written": lambda: solution.written,
            "odd": lambda: (cell for cell, value in self.values.items() if value[-1] in "13579"),
            "even": lambda: (cell for cell, value in self.values.items() if value[-1] in "02468"),
            "clue": lambda: (cell for cell, clue in clues.items() if clue.values or clue.arrows or clue.sides),
            "empty": self._empty,
            "bare": lambda: self.of("empty") - clues.keys(),
            "rectangular": lambda: filter(self._in_rectangle, self.cells),
        }
        return set(finders[kind]()) if kind in finders else self._placed(kind)

    def _placed(self, kind: str) -> set[Cell]:
        placed = {cell for cell, piece in self.solution.pieces.items() if piece == kind}
        return placed | {cell for cell, clue in self.puzzle.cells.items() if clue.symbol == kind}

    def _by_symbol(self, symbol: str) -> set[Cell]:
        """A character of `grid`. Where that shows letters or areas, O and X stand for the shading."""
        present = set(self.symbols.values())
        if "O" not in present and symbol in "OX":
            filled = self.solution.shaded | self.solution.pieces.keys() or self._black()
            if symbol == "O":
                return filled
            if filled and all(each.isdecimal() for each in present):
                return self.cells - filled
        return {cell for cell, each in self.symbols.items() if each == symbol}

    @cached_property
    def _shaded(self) -> set[Cell]:
        return set(self.solution.layers().shaded)

    def _black(self) -> set[Cell]:
        blocks = self.of("block")
        if self._shaded:
            return self._shaded | (blocks - self.of("clue"))
        # Among numbers, the cells that are left without one are the black ones.
        numbers = self.values and all(value.isdecimal() for value in self.values.values())
        return blocks | (self.cells - self.values.keys() if numbers else set())

    def _empty(self) -> set[Cell]:
        solution = self.solution
        if self.values:
            return self.cells - self.values.keys() - solution.pieces.keys()
        taken = solution.shaded | solution.pieces.keys() | self._onward.keys()
        taken |= {cell for part in solution.regions for cell in part if not solution.shaded}
        return self.cells - taken if taken else self._by_symbol(".")

    @cached_property
    def _steps(self) -> set[Edge]:
        return {edge(self.whole.get(a, a), self.whole.get(b, b)) for a, b in self.solution.lines}

    @cached_property
    def _onward(self) -> dict[Cell, list[Cell]]:
        onward: dict[Cell, list[Cell]] = {}
        for first, second in self.solution.lines:
            onward.setdefault(first, []).append(second)
            onward.setdefault(second, []).append(first)
        return onward

    def _is_straight(self, cell: Cell) -> bool:
        ends = self._onward[cell]
        return len(ends) == 2 and all(ends[0][axis] + ends[1][axis] == 2 * cell[axis] for axis in (0, 1))

    def _lying(self, axis: int) -> set[Cell]:
        """Cells whose straight line or bar-shaped region keeps to one row (axis 0) or column."""
        if self._onward:
            return {cell for cell in self.of("straight") if self._onward[cell][0][axis] == cell[axis]}
        if self.solution.pieces:
            return set()
        bars = (self.region(cell) for cell in self._shaded or self.cells)
        return {cell for bar in bars if len(bar) > 1 == len({cell[axis] for cell in bar}) for cell in bar}

    def _inside(self) -> set[Cell]:
        """What a loop encloses, by the crossings to the left of each cell; or what shading at the rim leaves."""
        solution = self.solution
        if self.puzzle.lattice == "square" and solution.lines:
            crossings = [upper for upper, lower in solution.lines if upper[1] == lower[1]]
        elif solution.walls and not (solution.regions or self._shaded):
            crossings = [left for left, right in solution.walls if left[0] == right[0]]
        else:
            rim = {cell for cell in self._shaded if not self.cells.issuperset(neighbours(self.puzzle, cell))}
            walls = self._groups(lambda *pair: self._shaded.issuperset(pair))
            outside = {cell for wall in walls if rim.intersection(wall) for cell in wall}
            return self.cells - outside if rim and outside == self._shaded else set()
        off_loop = self.cells - self._onward.keys()
        return {(row, col) for row, col in off_loop if sum(r == row and c < col for r, c in crossings) % 2}

    def _in_rectangle(self, cell: Cell) -> bool:
        rows, cols = (set(axis) for axis in zip(*self.region(cell), strict=True))
        return len(rows) * len(cols) == len(self.region(cell))

    def _together(self, cell: Cell, other: Cell) -> bool:
        solution = self.solution
        if solution.walls or solution.regions or self._shaded:
            alike = (cell in self._shaded) == (other in self._shaded)
            return alike and not self._regions.keys() & {cell, other} and edge(cell, other) not in solution.walls
        if not self.puzzle.regions:
            raise KeyMismatchError("the answer asks for regions, but the solution has none")
        return len({self.puzzle.regions[row].split()[col] for row, col in (cell, other)}) == 1

    def _groups(self, joined: Callable[[Cell, Cell], bool]) -> list[list[Cell]]:
        return groups(self.cells, (pair for pair in shared_edges(self.puzzle) if joined(*pair)))

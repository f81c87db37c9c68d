"""The marks of a link that reach beyond one point: borders, big cells, lines and cages."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from solvers.boards.graph import groups, trace
from solvers.penpa.codec import Layers
from solvers.penpa.diagonals import diagonals
from solvers.penpa.points import Points, as_cell
from solvers.penpa.spots import Spot
from solvers.puzzles.coordinates import Cell, Edge, Point, edge
from solvers.puzzles.geometry import middle
from solvers.puzzles.marks import Marks
from solvers.puzzles.puzzle import Cage, Path, Puzzle

_GRID_STYLES = (0, 1, 11)  # no line, and the grid's own solid and dashed ones
_GUIDE_EVERY = 5
Kind = Literal["line", "thermometer", "arrow"]


@dataclass
class Strokes:
    """Fills in `puzzle`, takes the cages' values out of `spots`, and notes in `unplaced` what fits nowhere."""

    puzzle: Puzzle
    layers: Layers
    points: Points
    marks: Marks | None
    cells: list[Cell]
    spots: dict[Point, Spot]
    unplaced: set[Point] = field(default_factory=set)

    def read(self) -> None:
        self._present = set(self.cells)
        sides = {between for cell in self.cells for between in self.points.edges(cell)}
        self._inner = sorted(between for between in sides if self._present.issuperset(between))
        self._borders()
        self._big_cells()
        self._lines()
        self._cages()
        layers = self.layers
        for key in (*layers.freeline, *layers.freelineE, *layers.wall, *(() if self.puzzle.cages else layers.cage)):
            self._lose(key)
        shapes = (*layers.direction, *layers.squareframe, *layers.polygon)
        self.unplaced |= {self.points.near(numbers[0]) for numbers in shapes if numbers}

    def _lose(self, key: str) -> None:
        numbers = [int(number) for number in key.split(",")]
        guides = diagonals(self.puzzle) if self.marks and self.marks.guides else []
        if not any(set(map(self.points.place, numbers)) <= set(corners) for corners in guides):
            self.unplaced.add(self.points.near(numbers[0]))

    def _sides(self, lines: dict[str, int], passed_over: tuple[int, ...]) -> Iterator[Edge]:
        for key, style in lines.items():
            between = self.points.edge_at(key)
            if style in passed_over:
                continue
            if between is None:
                self._lose(key)
            elif self._present.issuperset(between):  # the frame says nothing, nor do boxes round outside clues
                yield between

    def _borders(self) -> None:
        marks, puzzle = self.marks, self.puzzle
        thick = set(self._sides(self.layers.lineE, _GRID_STYLES))
        parts = groups(self.cells, [between for between in self._inner if between not in thick])
        if marks and not marks.regions and not marks.borders:
            thick = {between for between in thick if not self._outlines_a_tint(between)}
            thick = set() if marks.outside and thick == self._counting_guides() else thick
            if thick and marks.cages and not any(self.layers.killercages):
                puzzle.cages = [Cage(cells=sorted(part)) for part in parts]
            else:
                self.unplaced |= set(map(middle, thick))
            return
        if len(parts) > 1 and (marks is None or marks.regions):
            number = {cell: index for index, part in enumerate(parts, 1) for cell in part}
            width = len(str(len(parts)))
            rows = (
                (f"{number.get((row, col), 0):{width}}" for col in range(puzzle.cols)) for row in range(puzzle.rows)
            )
            puzzle.regions = [" ".join(row) for row in rows]
            thick = {(first, second) for first, second in thick if number[first] == number[second]}
        puzzle.borders = sorted(thick)

    def _counting_guides(self) -> set[Edge]:
        """A picture puzzle's heavier line after every fifth row and column."""
        return {(a, b) for a, b in self._inner if b[a[0] == b[0]] % _GUIDE_EVERY == 0}

    def _outlines_a_tint(self, between: Edge) -> bool:
        first, second = (self.spots.get(cell, Spot()) for cell in between)
        return first.background != second.background or "block" in (first.background, first.symbol, second.symbol)

    def _big_cells(self) -> None:
        erased = list(self._sides(self.layers.deletelineE, (0,)))
        blocks = {place for place, spot in self.spots.items() if "block" in (spot.background, spot.symbol)}
        parts = groups(self.cells, erased)
        self.puzzle.merged = [sorted(part) for part in parts if len(part) > 1 and not blocks.issuperset(part)]

    def _lines(self) -> None:
        marks, steps = self.marks, []
        for key in self.layers.line:
            ends = self._on_grid([int(number) for number in key.split(",")])
            if len(ends) == 2 and ends[0] != ends[1]:
                steps.append(edge(ends[0], ends[1]))
            else:
                self._lose(key)
        if marks and "line" in marks.paths and not marks.links:
            for part in groups(sorted({cell for step in steps for cell in step}), steps):
                self._chain([step for step in steps if step[0] in part])
        else:
            steps = [step for step in steps if not (marks and marks.guides and self._is_guide(step, steps))]
            links = set(steps) & set(self._inner) if marks is None or marks.links else set()
            self.puzzle.links = sorted(links)
            self.unplaced |= set(map(middle, set(steps) - links))
        kinds: dict[Kind, list[list[int]]] = {"thermometer": self.layers.thermo, "arrow": self.layers.arrows}
        kinds["line"] = self.layers.nobulbthermo
        for kind, numbers in ((kind, numbers) for kind, paths in kinds.items() for numbers in paths if numbers):
            if (cells := self._on_grid(numbers)) and (marks is None or kind in marks.paths):
                self.puzzle.paths.append(Path(kind=kind, cells=cells))
            else:
                self.unplaced.add(self.points.near(numbers[0]))

    def _is_guide(self, step: Edge, steps: list[Edge]) -> bool:
        """Whether it is part of a diagonal that is drawn right across the grid."""
        (row, col), (next_row, next_col) = step
        diagonal = [(r, c) for r, c in self.cells if (r - row) * (next_col - col) == (c - col) * (next_row - row)]
        return row != next_row and col != next_col and set(pairwise(diagonal)) <= set(steps)

    def _chain(self, steps: list[Edge]) -> None:
        """Where lines branch or cross, the link does not say which goes on where."""
        meeting = Counter(cell for step in steps for cell in step)
        if max(meeting.values()) > 2:
            self.unplaced.add(max(meeting, key=meeting.__getitem__))
            return
        cells = trace(steps)
        closed = len(steps) == len(cells)
        self.puzzle.paths.append(Path(cells=cells + cells[:closed]))

    def _cages(self) -> None:
        for numbers in filter(None, self.layers.killercages):
            if (cells := self._on_grid(numbers)) and (self.marks is None or self.marks.cages):
                self.puzzle.cages.append(Cage(cells=sorted(set(cells))))
            else:
                self.unplaced.add(self.points.near(numbers[0]))
        for cage in self.puzzle.cages:
            labelled = (spot for cell in cage.cells if (spot := self.spots.get(cell)) and "NW" in spot.small)
            if spot := next(labelled, None):
                cage.value = spot.small.pop("NW")

    def _on_grid(self, numbers: list[int]) -> list[Cell]:
        """The cells of these points, or none unless all are cells of the grid."""
        cells = [cell for number in numbers if (cell := as_cell(self.points.place(number))) in self._present and cell]
        return cells if len(cells) == len(numbers) else []

"""The parts of a URL that describe cells, dots and the clues outside."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from solvers.puzzles.coordinates import Cell, Point, Side
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.puzzles.symbols import Symbol
from solvers.puzzlink.codec import Body, Codec, InexpressibleError
from solvers.puzzlink.tokens import BLOCK, BLOCKS, KAKURO, KAKURO_SUMS, NUMBERS, UNKNOWN, Mark


class Part(ABC):
    @abstractmethod
    def write(self, puzzle: Puzzle) -> str: ...

    @abstractmethod
    def read(self, body: Body, puzzle: Puzzle) -> None:
        """Add this part's marks to the puzzle."""

    def standardise(self, puzzle: Puzzle) -> None:
        """Where the same puzzle can be written down in several ways, change it to the one that `read` gives."""
        return


class Format(NamedTuple):
    names: str  # with spaces between; the first is written
    parts: list[Part]
    frame: int = 0  # rows and columns that the URL's size does not count
    looks: str = ""  # flags that change only how the site draws the puzzle
    flags: Mapping[str, str] = {}  # those that change the rules, each with its modifier
    implied: Mapping[Symbol, str] = {}  # marks that only a modifier gives the site's meaning


TOP_AND_LEFT: tuple[Side, ...] = ("top", "left")
FULL = {"f": "full-loop"}  # the loop visits every cell


def all_cells(puzzle: Puzzle) -> list[Cell]:
    return list(product(range(puzzle.rows), range(puzzle.cols)))


def write_clues(codec: Codec[Mark], puzzle: Puzzle, cells: list[Cell]) -> str:
    return codec.write(Mark.of(puzzle.cells.get(cell)) for cell in cells)


def read_clues(codec: Codec[Mark], body: Body, puzzle: Puzzle, cells: list[Cell]) -> None:
    marks = codec.read(body, len(cells))
    puzzle.cells |= {cell: mark.clue() for cell, mark in zip(cells, marks, strict=True) if mark}


@dataclass(frozen=True)
class Cells(Part):
    codec: Codec[Mark]
    same: Mapping[Mark, Mark] = field(default_factory=dict)  # a mark of ours, and the site's mark of that meaning

    def write(self, puzzle: Puzzle) -> str:
        return write_clues(self.codec, puzzle, all_cells(puzzle))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        read_clues(self.codec, body, puzzle, all_cells(puzzle))

    def standardise(self, puzzle: Puzzle) -> None:
        for cell, clue in puzzle.cells.items():
            if (mark := Mark.of(clue)) and mark in self.same:
                puzzle.cells[cell] = self.same[mark].clue()


class Givens(Cells):
    """Where every cell gets a number anyway, a `?` says nothing."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        super().read(body, puzzle)
        self.standardise(puzzle)

    def standardise(self, puzzle: Puzzle) -> None:
        puzzle.cells = {cell: clue for cell, clue in puzzle.cells.items() if Mark.of(clue) != UNKNOWN}


@dataclass(frozen=True)
class NumbersOn(Part):
    """Every clue stands on the same symbol, and a `?` is the bare symbol."""

    symbol: Symbol
    codec: Codec[Mark] = NUMBERS

    def write(self, puzzle: Puzzle) -> str:
        marks = {cell: Mark(values=tuple(clue.values or ["?"])) for cell, clue in puzzle.cells.items()}
        return self.codec.write(map(marks.get, all_cells(puzzle)))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        read_clues(self.codec, body, puzzle, all_cells(puzzle))
        self.standardise(puzzle)

    def standardise(self, puzzle: Puzzle) -> None:
        for clue in puzzle.cells.values():
            if clue.symbol == "block" != self.symbol:  # a hole, and no clue
                raise InexpressibleError
            clue.symbol, clue.values = self.symbol, [value for value in clue.values if value != "?"]


@dataclass(frozen=True)
class CellsAndHoles(Part):
    """The marks of the cells, and then the black cells if there are any."""

    codec: Codec[Mark]

    def write(self, puzzle: Puzzle) -> str:
        marks = [Mark.of(puzzle.cells.get(cell)) for cell in all_cells(puzzle)]
        holes = BLOCKS.write(mark if mark == BLOCK else None for mark in marks) if BLOCK in marks else ""
        return self.codec.write(None if mark == BLOCK else mark for mark in marks) + holes

    def read(self, body: Body, puzzle: Puzzle) -> None:
        read_clues(self.codec, body, puzzle, all_cells(puzzle))
        if body.peek():
            read_clues(BLOCKS, body, puzzle, all_cells(puzzle))


@dataclass(frozen=True)
class IfAny(Part):
    """A part that is left out when it has no marks."""

    part: Part

    def write(self, puzzle: Puzzle) -> str:
        text = self.part.write(puzzle)
        return "" if text == self.part.write(Puzzle(rows=puzzle.rows, cols=puzzle.cols)) else text

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if body.peek() not in ("", "/"):
            self.part.read(body, puzzle)

    def standardise(self, puzzle: Puzzle) -> None:
        self.part.standardise(puzzle)


@dataclass(frozen=True)
class Outside(Part):
    sides: tuple[Side, ...]
    codec: Codec[Mark] = NUMBERS
    stacked: bool = False  # a line has room for a clue to every other cell, the nearest to the grid first

    def _room(self, puzzle: Puzzle, side: Side) -> tuple[int, int]:
        """The lines of a side, and the slots of each."""
        lines, length = (puzzle.cols, puzzle.rows) if side in ("top", "bottom") else (puzzle.rows, puzzle.cols)
        return lines, (length + 1) // 2 if self.stacked else 1

    def write(self, puzzle: Puzzle) -> str:
        slots: list[Mark | None] = []
        for side in self.sides:
            lines, depth = self._room(puzzle, side)
            for clues in puzzle.outside.get(side, [[]] * lines):
                if len(clues) > depth or (self.stacked and "0" in clues):  # the site has no clue for an empty line
                    raise InexpressibleError
                slots += [Mark(values=(clue,)) for clue in reversed(clues)]
                slots += [None] * (depth - len(clues))
        return self.codec.write(slots)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        rooms = {side: self._room(puzzle, side) for side in self.sides}
        slots = iter(self.codec.read(body, sum(lines * depth for lines, depth in rooms.values())))
        for side, (lines, depth) in rooms.items():
            stacks = [[next(slots) for _ in range(depth)] for _ in range(lines)]
            puzzle.outside[side] = [[mark.values[0] for mark in reversed(stack) if mark] for stack in stacks]
        self.standardise(puzzle)

    def standardise(self, puzzle: Puzzle) -> None:
        for side, lines in list(puzzle.outside.items()):
            puzzle.outside[side] = [[] if clues == ["?"] and not self.stacked else clues for clues in lines]
            if not any(puzzle.outside[side]):
                del puzzle.outside[side]


@dataclass(frozen=True)
class Dots(Part):
    codec: Codec[bool]
    corners_only: bool = False

    def _points(self, puzzle: Puzzle) -> list[Point]:
        first, step = (1, 2) if self.corners_only else (0, 1)
        halves = product(range(first, 2 * puzzle.rows - 1, step), range(first, 2 * puzzle.cols - 1, step))
        return [(row / 2, col / 2) for row, col in halves]

    def write(self, puzzle: Puzzle) -> str:
        dots = set(puzzle.dots)
        return self.codec.write(point in dots or None for point in self._points(puzzle))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        points = self._points(puzzle)
        puzzle.dots = [point for point, dot in zip(points, self.codec.read(body, len(points)), strict=True) if dot]


class KakuroCells(Part):
    """The cells inside the clue row and column, then the sum of each word that starts at that frame."""

    def write(self, puzzle: Puzzle) -> str:
        starts = self._framed_words(puzzle)
        sums = (puzzle.cells.get(cell, Clue()).sides.get("E" if cell[0] else "S") for cell in starts)
        return write_clues(KAKURO, puzzle, self._inside(puzzle)) + KAKURO_SUMS.write(sums)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle.cells = {cell: Clue(symbol="block") for cell in all_cells(puzzle) if 0 in cell}
        read_clues(KAKURO, body, puzzle, self._inside(puzzle))
        starts = self._framed_words(puzzle)
        for cell, total in zip(starts, KAKURO_SUMS.read(body, len(starts)), strict=True):
            if total:
                puzzle.cells[cell].sides["E" if cell[0] else "S"] = total

    @staticmethod
    def _inside(puzzle: Puzzle) -> list[Cell]:
        return [cell for cell in all_cells(puzzle) if 0 not in cell]

    @staticmethod
    def _framed_words(puzzle: Puzzle) -> list[Cell]:
        downs = [(0, col) for col in range(1, puzzle.cols) if (1, col) not in puzzle.cells]
        return downs + [(row, 0) for row in range(1, puzzle.rows) if (row, 1) not in puzzle.cells]

"""The parts of a URL that describe thick borders, regions and their numbers."""

from dataclasses import dataclass
from math import isqrt

from solvers.boards.graph import groups, square_edges
from solvers.puzzles.coordinates import Cell, Edge
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.puzzlink.codec import Body, InexpressibleError
from solvers.puzzlink.parts import Part, all_cells, read_clues, write_clues
from solvers.puzzlink.tokens import BITS, NUMBERS


class Borders(Part):
    def write(self, puzzle: Puzzle) -> str:
        return _write_edges(puzzle, set(puzzle.borders))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle.borders = sorted(_read_edges(body, puzzle))

    def standardise(self, puzzle: Puzzle) -> None:
        if puzzle.regions:
            puzzle.borders, puzzle.regions = sorted({*puzzle.borders, *_region_edges(puzzle)}), []


@dataclass(frozen=True)
class Regions(Part):
    walls: bool = False  # a border that ends inside a region counts in the genre's rules

    def write(self, puzzle: Puzzle) -> str:
        return _write_edges(puzzle, {*_region_edges(puzzle), *puzzle.borders})

    def read(self, body: Body, puzzle: Puzzle) -> None:
        thick, cells = _read_edges(body, puzzle), all_cells(puzzle)
        puzzle.regions = _numbered(puzzle, groups(cells, set(square_edges(cells)) - thick))
        puzzle.borders = sorted(thick - _region_edges(puzzle)) if self.walls else []

    def standardise(self, puzzle: Puzzle) -> None:
        puzzle.regions = _numbered(puzzle, _regions(puzzle))
        puzzle.borders = sorted(set(puzzle.borders) - _region_edges(puzzle))


class RegionsWithHoles(Regions):
    """The borders, and then the black cells if there are any. Each of those parts the regions as a border would."""

    def write(self, puzzle: Puzzle) -> str:
        holes = self._holes(puzzle)
        thick = {pair for pair in (*_region_edges(puzzle), *puzzle.borders) if holes.isdisjoint(pair)}
        black = BITS.write(cell in holes or None for cell in all_cells(puzzle)) if holes else ""
        return _write_edges(puzzle, thick) + black

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle.borders, cells = sorted(_read_edges(body, puzzle)), all_cells(puzzle)
        if body.peek() not in ("", "/"):
            bits = zip(cells, BITS.read(body, len(cells)), strict=True)
            puzzle.cells |= {cell: Clue(symbol="block") for cell, black in bits if black}
        self._divide(puzzle, set(puzzle.borders))

    def standardise(self, puzzle: Puzzle) -> None:
        holes = self._holes(puzzle)
        count = sum(not holes.issuperset(region) for region in _regions(puzzle))
        self._divide(puzzle, {*_region_edges(puzzle), *puzzle.borders})
        if len(_regions(puzzle)) != count + len(holes):  # a region in several parts
            raise InexpressibleError

    def _divide(self, puzzle: Puzzle, thick: set[Edge]) -> None:
        cells, holes = all_cells(puzzle), self._holes(puzzle)
        thin = (pair for pair in square_edges(cells) if pair not in thick and holes.isdisjoint(pair))
        puzzle.regions = _numbered(puzzle, groups(cells, thin))
        puzzle.borders = sorted(thick - _region_edges(puzzle)) if self.walls else []

    @staticmethod
    def _holes(puzzle: Puzzle) -> set[Cell]:
        return {cell for cell, clue in puzzle.cells.items() if clue.symbol == "block"}


class Boxes(Part):
    """A Sudoku's regions are not written: its size implies them."""

    def write(self, puzzle: Puzzle) -> str:
        if not self._boxes(puzzle):
            raise InexpressibleError
        return ""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle.regions = self._boxes(puzzle)
        if not puzzle.regions:
            raise ValueError(f"a Sudoku URL has no boxes for {puzzle.rows}x{puzzle.cols} cells; copy the URL again")

    def standardise(self, puzzle: Puzzle) -> None:
        puzzle.regions = _numbered(puzzle, _regions(puzzle)) if puzzle.regions else self._boxes(puzzle)

    @staticmethod
    def _boxes(puzzle: Puzzle) -> list[str]:
        size = puzzle.rows
        if size != puzzle.cols or size not in (4, 6, 9, 16, 25):
            return []
        high = isqrt(size)
        wide = size // high
        return [" ".join(str(row // high * high + col // wide + 1) for col in range(size)) for row in range(size)]


class RegionNumbers(Part):
    """One number a region, shown in the top cell of its leftmost column."""

    def write(self, puzzle: Puzzle) -> str:
        return write_clues(NUMBERS, puzzle, [_head(region) for region in _regions(puzzle)])

    def read(self, body: Body, puzzle: Puzzle) -> None:
        read_clues(NUMBERS, body, puzzle, [_head(region) for region in _regions(puzzle)])

    def standardise(self, puzzle: Puzzle) -> None:
        for region in _regions(puzzle):
            clued = [cell for cell in region if cell in puzzle.cells]
            if len(clued) == 1:
                puzzle.cells[_head(region)] = puzzle.cells.pop(clued[0])


def _head(region: list[Cell]) -> Cell:
    return min(region, key=lambda cell: cell[::-1])


def _regions(puzzle: Puzzle) -> list[list[Cell]]:
    """In reading order."""
    if not puzzle.regions:
        raise InexpressibleError
    regions: dict[str, list[Cell]] = {}
    for cell, name in zip(all_cells(puzzle), " ".join(puzzle.regions).split(), strict=True):
        regions.setdefault(name, []).append(cell)
    return list(regions.values())


def _region_edges(puzzle: Puzzle) -> set[Edge]:
    name = {cell: number for number, cells in enumerate(_regions(puzzle)) for cell in cells}
    return {(a, b) for a, b in square_edges(name) if name[a] != name[b]}


def _numbered(puzzle: Puzzle, regions: list[list[Cell]]) -> list[str]:
    name = {cell: str(number) for number, region in enumerate(regions, 1) for cell in region}
    return [" ".join(name[row, col] for col in range(puzzle.cols)) for row in range(puzzle.rows)]


def _edges(puzzle: Puzzle) -> tuple[list[Edge], list[Edge]]:
    """The upright edges, and the level ones. Each list starts on a new character."""
    cells = all_cells(puzzle)
    return (
        [((row, col), (row, col + 1)) for row, col in cells if col + 1 < puzzle.cols],
        [((row, col), (row + 1, col)) for row, col in cells if row + 1 < puzzle.rows],
    )


def _write_edges(puzzle: Puzzle, thick: set[Edge]) -> str:
    return "".join(BITS.write(edge in thick or None for edge in edges) for edges in _edges(puzzle))


def _read_edges(body: Body, puzzle: Puzzle) -> set[Edge]:
    return {e for edges in _edges(puzzle) for e, bit in zip(edges, BITS.read(body, len(edges)), strict=True) if bit}

"""What rules ask about the lie of the cells. Square, hexagonal, toroidal and merged-cell boards differ only here."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, filterfalse, repeat

from solvers.puzzles.coordinates import HEADINGS, Cell, Edge, Heading, Side, edge
from solvers.puzzles.outcome import IncompletePuzzleError
from solvers.puzzles.puzzle import Puzzle

Corner = tuple[int, int]  # on squares, named after the cell below and to the right of it
SQUARE_WAYS: tuple[Heading, ...] = ("N", "E", "S", "W")
AXES: tuple[tuple[Heading, Heading], ...] = (("N", "S"), ("W", "E"))
_OPPOSITE = dict(zip(HEADINGS, [*HEADINGS][4:] + [*HEADINGS][:4], strict=True))


def opposite(way: Heading) -> Heading:
    return _OPPOSITE[way]


class Areas(list[list[Cell]]):
    """Sets of cells, with the words for one of them in a rule's sentence."""

    def __init__(self, areas: Iterable[list[Cell]], noun: str) -> None:
        super().__init__(areas)
        self.noun = noun

    def __format__(self, _: str) -> str:
        return self.noun


class Board:
    """Squared paper. `cells` leaves out the holes (blocks). Lines and rays keep them, since distances count across.

    Neighbourhoods may name places off the board, where every layer is false.
    """

    kind = "square"
    plain = True  # row and column arithmetic holds, which allows bit tricks and parity arguments
    planar = True
    ways: tuple[Heading, ...] = SQUARE_WAYS  # across each side of a cell, clockwise
    steps: Mapping[Heading, Cell] = HEADINGS

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.height, self.width = puzzle.rows, puzzle.cols
        self.table = [list(zip(repeat(row), range(self.width))) for row in range(self.height)]
        self.holes = {cell for cell, clue in puzzle.cells.items() if clue.symbol == "block"}
        self.rows = Areas(self._drawn(self.table), "row")
        places = chain(*self.rows) if self.plain else self.places
        self.cells = list(filterfalse(self.holes.__contains__, places) if self.holes else places)

    def _drawn(self, lines: Iterable[list[Cell]]) -> Iterable[list[Cell]]:
        return lines

    @cached_property
    def columns(self) -> Areas:
        return Areas(self._drawn(map(list, zip(*self.table, strict=True))), "column")

    @cached_property
    def places(self) -> dict[Cell, None]:
        """The cells and the holes, in reading order."""
        return dict.fromkeys(chain(*self.rows))

    @cached_property
    def lines(self) -> Areas:
        return Areas([*self.rows, *self.columns], "row and column")

    @cached_property
    def side(self) -> int:
        if self.height != self.width:
            raise IncompletePuzzleError(f"the grid must be square, but it is {self.height}x{self.width}")
        return self.height

    @property
    def diagonals(self) -> Areas:
        last = self.side - 1
        both = ([self.cell_at((row, abs(start - row))) for row in range(last + 1)] for start in (0, last))
        return Areas((list(dict.fromkeys(cells)) for cells in both), "main diagonal")

    def cell_at(self, place: Cell) -> Cell:
        """The cell that covers a place."""
        return place

    def covered_by(self, cell: Cell) -> list[Cell]:
        """The places that a cell covers."""
        return [cell]

    def step(self, cell: Cell, way: Heading, distance: int = 1) -> Cell:
        down, right = self.steps[way]
        return cell[0] + down * distance, cell[1] + right * distance

    def beside(self, cell: Cell) -> list[Cell]:
        """What lies across each side, in the order of `ways`."""
        row, col = cell
        return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]

    @cached_property
    def neighbours(self) -> dict[Cell, list[Cell]]:
        """`beside` of each place, for a rule that asks again and again."""
        return {cell: self.beside(cell) for cell in self.places}

    def around(self, cell: Cell) -> list[Cell]:
        """What touches the cell by side or corner, clockwise."""
        if self.plain:
            return [(cell[0] + down, cell[1] + right) for down, right in self.steps.values()]
        return [self.step(cell, way) for way in self.steps]

    def leaps(self, cell: Cell) -> list[Cell]:
        """What lies a knight's move away."""
        if self.kind not in ("square", "toroidal"):
            raise IncompletePuzzleError("a knight moves on plain squares only")
        moves = ((down, right) for down in (-2, -1, 1, 2) for right in (-2, -1, 1, 2) if abs(down) != abs(right))
        return [self.cell_at((cell[0] + down, cell[1] + right)) for down, right in moves]

    def ray(self, cell: Cell, way: Heading) -> list[Cell]:
        """The places from this one, which is left out, to the edge of the board."""
        row, col = cell
        if self.plain and way in SQUARE_WAYS and cell in self.places:
            line, at = (self.table[row], col) if way in "EW" else (self.columns[col], row)
            return line[at + 1 :] if way in "ES" else line[:at][::-1]
        found, place = [], self.step(cell, way)
        while place in self.places and place != cell:
            found.append(place)
            place = self.step(place, way)
        return found

    def views(self, cell: Cell, way: Heading) -> list[list[Cell]]:
        """Every ray that way: a big cell has one for each line that it spans."""
        return [self.ray(cell, way)]

    def edges_among(self, cells: Iterable[Cell]) -> list[Edge]:
        present = dict.fromkeys(cells)
        if self.plain:
            return [((r, c), other) for r, c in present for other in ((r, c + 1), (r + 1, c)) if other in present]
        return [(cell, other) for cell in present for other in self.beside(cell) if other in present and cell < other]

    @cached_property
    def edges(self) -> list[Edge]:
        return self.edges_among(self.cells)

    @cached_property
    def corners(self) -> dict[Corner, tuple[Cell, ...]]:
        """The places round each corner, clockwise, the rim's corners included."""
        spans = ((row, col) for row in range(self.height + 1) for col in range(self.width + 1))
        return {(r, c): ((r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1)) for r, c in spans}

    def meetings(self, within: Container[Cell]) -> list[tuple[Cell, ...]]:
        """The cells round each corner that has only such cells round it: on squares, each 2x2 square, clockwise."""
        return [cells for cells in self.corners.values() if all(map(within.__contains__, cells))]

    def segments(self) -> Iterator[tuple[Edge, tuple[Corner, Corner]]]:
        """Each piece of grid line, as the places on its two sides and the corners at its ends."""
        ends: dict[Edge, Corner] = {}
        for corner, cells in self.corners.items():
            for first, second in zip(cells, (*cells[1:], cells[0]), strict=True):
                pair = (first, second) if first < second else (second, first)
                if pair in ends and (self.cell_at(first) in self.places or self.cell_at(second) in self.places):
                    yield pair, (ends[pair], corner)
                ends[pair] = corner

    def sides(self, cell: Cell) -> list[Edge]:
        """The pieces of grid line round a cell."""
        if self.plain:
            row, col = cell
            return [((row - 1, col), cell), (cell, (row, col + 1)), (cell, (row + 1, col)), ((row, col - 1), cell)]
        return [edge(cell, other) for other in self.beside(cell)]

    def outline(self, parts: Iterable[Iterable[Cell]]) -> set[Edge]:
        found: set[Edge] = set()
        for part in parts:
            own: set[Edge] = set()
            for cell in part:
                own.symmetric_difference_update(self.sides(cell))
            found |= own
        return found

    @cached_property
    def rim(self) -> list[Cell]:
        """The cells on the edge of the board."""
        return [cell for cell in self.cells if not all(other in self.places for other in self.beside(cell))]

    def line_from(self, side: Side, index: int) -> list[Cell]:
        """A row or column as seen from outside."""
        line = (self.columns if side in ("top", "bottom") else self.rows)[index]
        return line if side in ("top", "left") else line[::-1]

    @cached_property
    def region_table(self) -> list[list[str]]:
        """The name of each place's region, laid out like `table`."""
        if not self._puzzle.regions:
            raise IncompletePuzzleError("the grid has no regions")
        return [row.split() for row in self._puzzle.regions]

    @cached_property
    def region_of(self) -> dict[Cell, str]:
        names = self.region_table
        if len(self.cells) == self.height * self.width:
            return dict(zip(self.cells, chain(*names), strict=True))
        return {(row, col): names[row][col] for row, col in self.cells}

    @cached_property
    def regions(self) -> Areas:
        found: defaultdict[str, list[Cell]] = defaultdict(list)
        for cell, name in self.region_of.items():
            found[name].append(cell)
        return Areas(found.values(), "region")

    @cached_property
    def borders(self) -> set[Edge]:
        """Every thick edge, whether or not it closes a region."""
        between = [(a, b) for a, b in self.edges if self._puzzle.regions and self.region_of[a] != self.region_of[b]]
        return {*self._puzzle.borders, *between}

"""A puzzle's printed marks as clues: each has a place, a value and a name for a clash."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from solvers.boards.board import Board
from solvers.puzzles.coordinates import Cell, Heading, Point, Side, edge_name, place_name
from solvers.puzzles.marks import Marks, Values
from solvers.puzzles.outcome import IncompletePuzzleError
from solvers.puzzles.puzzle import Clue, Puzzle

_WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}
_PLACES = {"top": "above column", "bottom": "below column", "left": "left of row", "right": "right of row"}


class Hint(NamedTuple):
    """One clue. Its value is a number, a letter or symbol, a tuple of such, or None where it is unknown."""

    at: Any  # what a rule gets: a cell, the cells of a line, region or cage, an edge or a point
    value: Any
    named: str | Clue  # its label, or what its cell holds: few labels are ever asked for
    cells: Sequence[Cell]

    @property
    def label(self) -> str:
        """Such as "3 at r1c2". Hints with one label are one clue."""
        if isinstance(clue := self.named, str):
            return clue
        pointing = f" pointing {_pointing(clue.arrows)}" if clue.arrows else ""
        what = " ".join(clue.values) or ("the clue" if pointing else f"the {clue.symbol}".replace("-", " "))
        return f"{what}{pointing} at {place_name(self.cells[0])}"


class Hints(list[Hint]):
    """Clues of one kind. Modifiers such as off-by-one and cipher change those that have `numbers`."""

    def __init__(
        self,
        hints: Iterable[Hint],
        noun: str,
        place: str = "its cell",
        numbers: Values | None = None,
        symbols: Sequence[str] = (),
    ) -> None:
        super().__init__(hints)
        self.noun, self.place = noun, place  # for `{clue}` and `{place}` in a sentence
        self.numbers, self.symbols = numbers, symbols  # what else such a clue could have been

    def over(self, cells_of: Callable[[Any], Sequence[Cell] | Cell], place: str) -> "Hints":
        """The same clues, each speaking of other cells."""
        moved = [Hint(cells_of(at), value, named, cells) for at, value, named, cells in self]
        return Hints(moved, self.noun, place, self.numbers, self.symbols)

    def where(self, wanted: Callable[[Hint], object], numbers: bool = True) -> "Hints":
        """Some of the clues. Without `numbers`, those are letters or signs, which no modifier changes."""
        return Hints(filter(wanted, self), self.noun, self.place, self.numbers if numbers else None, self.symbols)


NO_GIVENS = Hints((), "given")  # for a filling whose printed values are clues of another kind


def value_of(text: str) -> int | str | None:
    return int(text) if text.removeprefix("-").isdecimal() else None if text == "?" else text


def _pointing(ways: Iterable[Heading]) -> str:
    return " and ".join(_WAYS.get(way, way) for way in ways)


def cells_at(point: Point) -> list[Cell]:
    """The one, two or four places that touch a centre, an edge or a corner, in reading order."""
    rows, cols = ([int(at)] if at % 1 == 0 else [int(at - 0.5), int(at + 0.5)] for at in point)
    return [(row, col) for row in rows for col in cols]


class Givens:
    def __init__(self, puzzle: Puzzle, marks: Marks, board: Board) -> None:
        self._puzzle, self._marks, self._board = puzzle, marks, board
        self._cells = puzzle.cells.items()

    @cached_property
    def numbers(self) -> Hints:
        """The number or letter in each cell that has one."""
        hints = [Hint(at, value_of(texts[0]), clue, (at,)) for at, clue in self._cells if (texts := clue.values)]
        return Hints(hints, "number", numbers=self._marks.values)

    @cached_property
    def lists(self) -> Hints:
        """All the values of each cell that has any, as a tuple."""
        hints = [Hint(at, tuple(map(value_of, clue.values)), clue, (at,)) for at, clue in self._cells if clue.values]
        return Hints(hints, "clue", numbers=self._marks.values)

    @cached_property
    def arrows(self) -> Hints:
        """The directions in each cell that has any."""
        hints = [Hint(at, frozenset(clue.arrows), clue, (at,)) for at, clue in self._cells if clue.arrows]
        return Hints(hints, "arrow clue")

    def symbols(self, *names: str, noun: str = "symbol") -> Hints:
        hints = [Hint(at, clue.symbol, clue, (at,)) for at, clue in self._cells if clue.symbol in names]
        return Hints(hints, noun, symbols=names)

    def _arrow(self, cell: Cell) -> Heading:
        if len(arrows := self._puzzle.cells[cell].arrows) != 1:
            raise IncompletePuzzleError(f"the number at {place_name(cell)} needs one arrow")
        return arrows[0]

    def with_arrow(self, hints: Hints) -> Hints:
        """The same clues, each at its cell and the way that its arrow points."""
        known = [Hint((at, self._arrow(at)), n, named, cells) for at, n, named, cells in hints if n is not None]
        return Hints(known, hints.noun, hints.place, hints.numbers)

    @property
    def pointing(self) -> Hints:
        """Each number with an arrow, at the cells that it points to."""
        return self.with_arrow(self.numbers).over(lambda at: self._board.ray(*at), "the direction of its arrow")

    @property
    def in_regions(self) -> Hints:
        """Each number, at the region that it stands in."""
        names = self._board.region_of
        regions = {names[region[0]]: region for region in self._board.regions}
        return self.numbers.over(lambda cell: regions[names[cell]] if cell in names else [], "its region")

    @cached_property
    def sides(self) -> Hints:
        """Each number of a divided cell, at the cell and the way that it looks."""
        hints = (
            Hint((cell, way), number, f"{number} looking {_pointing([way])} from {place_name(cell)}", (cell,))
            for cell, clue in self._puzzle.cells.items()
            for way, number in clue.sides.items()
        )
        return Hints(hints, "clue", numbers=self._marks.side_values)

    def _outside(self, sides: Sequence[Side], listed: bool) -> Hints:
        hints = []
        for side, clues in self._puzzle.outside.items():
            for index, texts in enumerate(clues):
                if texts and (side in sides or not sides):
                    # A list reads from the top or left, whichever side it stands on.
                    start: Side = ("top" if side in ("top", "bottom") else "left") if listed else side
                    line = self._board.line_from(start, index)
                    value = tuple(map(value_of, texts)) if listed else value_of(texts[0])
                    hints.append(Hint(line, value, f"{' '.join(texts)} {_PLACES[side]} {index + 1}", line))
        if self._board.kind == "hexagonal" and not listed:
            hints += self.rim
        return Hints(hints, "clue outside the grid", "its row or column", self._marks.outside)

    def outside(self, *sides: Side) -> Hints:
        """Each single clue outside, at its line as seen from there."""
        return self._outside(sides, listed=False)

    def outside_lists(self, *sides: Side) -> Hints:
        """The tuple of clues outside each line, at that line from the top or left."""
        return self._outside(sides, listed=True)

    @property
    def rim(self) -> Hints:
        """Each value just off the grid, at the cells that its arrow points to."""
        board, hints = self._board, []
        for place, clue in self._puzzle.rim.items():
            if clue.values:
                ways = clue.arrows or [way for way in board.ways if board.step(place, way) in board.places]
                if len(ways) != 1:
                    raise IncompletePuzzleError(f"the clue at {place_name(place)} needs one arrow")
                line = board.ray(place, ways[0])
                hints.append(Hint(line, value_of(clue.values[0]), f"{clue.values[0]} at {place_name(place)}", line))
        numbers = (self._marks.rim and self._marks.rim.values) or self._marks.outside
        return Hints(hints, "clue outside the grid", "the direction of its arrow", numbers)

    def signs(self, *symbols: str, noun: str = "sign") -> Hints:
        """The marks with these symbols on edges and corners, at the places that they touch. The value is the symbol."""
        found = {point: clue.symbol for point, clue in self._puzzle.signs.items() if clue.symbol in symbols}
        hints = (
            Hint(
                self._touching(point), symbol, f"the {noun} at {place_name(point)}", self._inside(self._touching(point))
            )
            for point, symbol in found.items()
        )
        return Hints(hints, noun, "the cells that it touches", symbols=symbols)

    def sign_values(self, listed: bool = False) -> Hints:
        """The value, or tuple of values, on each edge or corner, at the places that it touches."""
        hints = []
        for point, clue in self._puzzle.signs.items():
            if clue.values:
                value = tuple(map(value_of, clue.values)) if listed else value_of(clue.values[0])
                label = f"{' '.join(clue.values)} at {place_name(point)}"
                hints.append(Hint(self._touching(point), value, label, self._inside(self._touching(point))))
        signs = self._marks.signs
        return Hints(hints, "number", "the cells that it touches", signs.values if signs else None)

    def _touching(self, point: Point) -> list[Cell]:
        """On slanted axes, a point between four places lies on the side that two hexagons share."""
        cells = cells_at(point)
        if not self._board.planar:
            return sorted(map(self._board.cell_at, cells))
        return cells[1:3] if self._board.kind == "hexagonal" and len(cells) == 4 else cells

    def _inside(self, places: Iterable[Cell]) -> list[Cell]:
        return [place for place in places if place in self._board.places]

    @property
    def cages(self) -> Hints:
        hints = (
            Hint(cage.cells, value_of(cage.value or "?"), f"the cage at {place_name(min(cage.cells))}", cage.cells)
            for cage in self._puzzle.cages
        )
        return Hints(hints, "cage's clue", "its cage", self._marks.cages)

    def paths(self, kind: str) -> Hints:
        hints = (
            Hint(cells, True, f"the {kind} from {place_name(cells[0])} to {place_name(cells[-1])}", cells)
            for cells in (path.cells for path in self._puzzle.paths if path.kind == kind)
        )
        return Hints(hints, kind)

    @property
    def regions(self) -> Hints:
        """For genres whose regions are their clues."""
        hints = (Hint(cells, True, f"the region at {place_name(cells[0])}", cells) for cells in self._board.regions)
        return Hints(hints, "region")

    @property
    def borders(self) -> Hints:
        pairs = sorted(self._board.borders)
        return Hints((Hint(pair, True, f"the border at {edge_name(pair)}", pair) for pair in pairs), "given border")

    @property
    def links(self) -> Hints:
        pairs = self._puzzle.links
        return Hints((Hint(pair, True, f"the link at {edge_name(pair)}", pair) for pair in pairs), "given line")

    @property
    def total(self) -> Hints:
        """The one number beside the grid that counts over all of it, if there is one."""
        total = self._puzzle.params.total
        hints = [] if total is None else [Hint(self._board.cells, total, f"the total of {total}", ())]
        return Hints(hints, "total beside the grid, if one is given,", "the whole grid")

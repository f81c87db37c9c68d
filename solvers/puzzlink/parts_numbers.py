"""The parts of a URL that only the genres of numbers, regions and words have."""

from dataclasses import dataclass
from itertools import pairwise

from solvers.boards.graph import groups, square_edges, trace
from solvers.puzzles.coordinates import Edge, Point, edge
from solvers.puzzles.geometry import middle
from solvers.puzzles.puzzle import Clue, Path, Puzzle
from solvers.puzzlink.codec import Body, Codec, gaps
from solvers.puzzlink.parts import Part, all_cells
from solvers.puzzlink.regions import Borders
from solvers.puzzlink.tokens import BITS, BLOCK, NUMBERS, PZPR_WAYS, UNKNOWN, Mark

_COUNTS = 5  # a Slovak Sums clue has up to four dots, or none
_PLAIN_CELLS = Codec({"_": (BLOCK,)}, gaps("g"))
WALL = Mark("bar")  # stands for a thick border in a table of signs


def _inner_edges(puzzle: Puzzle) -> dict[Point, Edge]:
    """By their middles: the upright ones, then the level ones."""
    pairs = sorted(square_edges(all_cells(puzzle)), key=lambda pair: (pair[0][0] != pair[1][0], pair))
    return {middle(pair): pair for pair in pairs}


@dataclass(frozen=True)
class EdgeSigns(Part):
    """An inequality sign is looked up as pointing west or east, also where it points north or south."""

    codec: Codec[Mark]
    on_walls: bool = False  # each sign stands on a thick border

    def write(self, puzzle: Puzzle) -> str:
        def mark(point: Point, pair: Edge) -> Mark | None:
            found = Mark.of(puzzle.signs.get(point))
            if found and found.arrows:
                return found._replace(arrows=("W" if found.arrows[0] in "NW" else "E",))
            return found or (WALL if pair in puzzle.borders else None)

        return self.codec.write(mark(point, pair) for point, pair in _inner_edges(puzzle).items())

    def read(self, body: Body, puzzle: Puzzle) -> None:
        edges = _inner_edges(puzzle)
        for (point, pair), mark in zip(edges.items(), self.codec.read(body, len(edges)), strict=True):
            if mark == WALL:
                puzzle.borders.append(pair)
            elif mark:
                puzzle.signs[point] = clue = mark.clue()
                if clue.arrows and point[0] % 1:
                    clue.arrows = ["N" if clue.arrows == ["W"] else "S"]
        self.standardise(puzzle)

    def standardise(self, puzzle: Puzzle) -> None:
        for clue in puzzle.signs.values():
            clue.symbol = None if clue.values else clue.symbol
        if self.on_walls:
            Borders().standardise(puzzle)
            signed = (pair for point, pair in _inner_edges(puzzle).items() if point in puzzle.signs)
            puzzle.borders = sorted({*puzzle.borders, *signed})


class Compasses(Part):
    def write(self, puzzle: Puzzle) -> str:
        text, plain = "", list[Mark | None]()
        for clue in map(puzzle.cells.get, all_cells(puzzle)):
            if clue and clue.symbol == "cross":
                counts = (Mark(values=(str(clue.sides.get(way, "?")),)) for way in PZPR_WAYS)
                text += _PLAIN_CELLS.write(plain) + NUMBERS.write(counts)
                plain = []
            else:
                plain.append(Mark.of(clue))
        return text + _PLAIN_CELLS.write(plain)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        left = all_cells(puzzle)[::-1]
        while left:
            if body.peek() >= "g":
                del left[-(ord(body.take("[g-z]")[0]) - ord("f")) :]
            elif body.peek() == "_":
                puzzle.cells[left.pop()] = BLOCK.clue()
                body.at += 1
            else:
                counts = zip(PZPR_WAYS, NUMBERS.read(body, len(PZPR_WAYS)), strict=True)
                sides = {way: int(mark.values[0]) for way, mark in counts if mark and mark != UNKNOWN}
                puzzle.cells[left.pop()] = Clue(symbol="cross", sides=sides)


class GreyCells(Part):
    """The tints, and then the numbers on either colour."""

    def write(self, puzzle: Puzzle) -> str:
        clues = [puzzle.cells.get(cell, Clue()) for cell in all_cells(puzzle)]
        numbers = (Mark.of(Clue(values=clue.values)) for clue in clues)
        return BITS.write(clue.symbol == "grey" or None for clue in clues) + NUMBERS.write(numbers)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells = all_cells(puzzle)
        for cell, grey, mark in zip(cells, BITS.read(body, len(cells)), NUMBERS.read(body, len(cells)), strict=True):
            if grey or mark:
                puzzle.cells[cell] = (mark or Mark())._replace(symbol="grey" if grey else None).clue()


class SumsAndDots(Part):
    """One number holds both: five times one more than the sum, and the dots."""

    def write(self, puzzle: Puzzle) -> str:
        def mark(clue: Clue | None) -> Mark | None:
            if clue is None:
                return None
            total = -1 if clue.number is None else clue.number
            return Mark(values=(str(_COUNTS * (total + 1) + (clue.pips or 0)),))

        return NUMBERS.write(mark(puzzle.cells.get(cell)) for cell in all_cells(puzzle))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells = all_cells(puzzle)
        for cell, mark in zip(cells, NUMBERS.read(body, len(cells)), strict=True):
            if mark:
                total, dots = divmod(mark.clue().number or 0, _COUNTS)
                puzzle.cells[cell] = Clue(symbol="block", values=[str(total - 1)] * (total > 0), pips=dots or None)

    def standardise(self, puzzle: Puzzle) -> None:
        for clue in puzzle.cells.values():
            if clue.pips or clue.symbol:
                clue.symbol, clue.values = "block", [value for value in clue.values if value != "?"]


class Ropes(Part):
    """Written as borders on the edges that a rope crosses."""

    def write(self, puzzle: Puzzle) -> str:
        crossed = sorted({edge(*pair) for path in puzzle.paths for pair in pairwise(path.cells)})
        return Borders().write(puzzle.model_copy(update={"borders": crossed}))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        Borders().read(body, puzzle)
        crossed, puzzle.borders = puzzle.borders, []
        ends = [cell for pair in crossed for cell in pair]
        for rope in groups(sorted(set(ends)), crossed):
            joins = [pair for pair in crossed if pair[0] in rope]
            if len(joins) >= len(rope) or any(ends.count(cell) > 2 for cell in rope):
                raise ValueError("a rope of the URL branches or closes on itself, which is not supported")
            puzzle.paths.append(Path(cells=trace(joins)))
        self.standardise(puzzle)

    def standardise(self, puzzle: Puzzle) -> None:
        puzzle.paths = [Path(cells=cells) for cells in sorted(min(p.cells, p.cells[::-1]) for p in puzzle.paths)]


class Words(Part):
    def write(self, puzzle: Puzzle) -> str:
        return "/".join(["", str(len(puzzle.params.words)), *puzzle.params.words])

    def read(self, body: Body, puzzle: Puzzle) -> None:
        count = int(body.take("/([0-9]{1,3})")[1])
        puzzle.params.words = sorted(body.take("/([A-Z]+)")[1] for _ in range(count))

    def standardise(self, puzzle: Puzzle) -> None:
        puzzle.params.words = sorted(word.upper() for word in puzzle.params.words)

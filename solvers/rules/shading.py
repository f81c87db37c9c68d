"""Local rules on which cells are shaded or hold a piece."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, compress, count, groupby, pairwise, product, repeat
from operator import ne, neg, or_
from typing import TypeVar

from solvers.boards.board import Board
from solvers.boards.graph import runs
from solvers.parts.rule import clue_rule, rule
from solvers.puzzles.coordinates import Cell, Edge, Heading, edge
from solvers.rules.counts import one_of_patterns
from solvers.sat.model import FALSE, TRUE, Layer, Model

T = TypeVar("T")


def never_together(model: Model, layer: Layer, pairs: Iterable[tuple[Cell, Cell]]) -> None:
    off = {cell: -literal for cell, literal in layer.items() if literal != FALSE}
    model.add_all([(off[first], off[second]) for first, second in pairs if first in off and second in off])


def _denied_rows(model: Model, layer: Layer) -> list[list[int]]:
    """On plain squares, zipping these gives the clauses of a local rule far faster than asking for neighbours."""
    return [[*map(neg, row)] for row in layer.table(model.board)]


def _never_near(model: Model, layer: Layer, *, sides: bool = True, corners: bool = False) -> None:
    board = model.board
    if not board.plain:
        never_together(model, layer, [*(board.edges if sides else ()), *(corner_pairs(board) if corners else ())])
        return
    rows = _denied_rows(model, layer)
    pairs: list[Iterable[tuple[int, int]]] = list(map(pairwise, rows)) if sides else []
    for upper, lower in pairwise(rows):
        pairs += [zip(upper, lower, strict=True)] if sides else []
        pairs += [zip(upper, lower[1:], strict=False), zip(upper[1:], lower, strict=False)] if corners else []
    some_known = len(layer) < board.height * board.width or FALSE in layer.values()
    model.add_all([clause for clause in chain(*pairs) if TRUE not in clause] if some_known else chain(*pairs))


def never_at_corners(model: Model, layer: Layer) -> None:
    _never_near(model, layer, sides=False, corners=True)


def at_corners(board: Board, cell: Cell) -> list[Cell]:
    """What touches the cell only at a corner."""
    beside = board.beside(cell)
    return [other for other in board.around(cell) if other not in beside]


def corner_pairs(board: Board) -> list[tuple[Cell, Cell]]:
    """The cells that touch only at a corner."""
    if board.kind == "merged":
        return [(a, b) for a in board.cells for b in at_corners(board, a) if a < b]
    return [(cells[at], cells[at + 2]) for cells in board.corners.values() if len(cells) == 4 for at in (0, 1)]


@rule(
    "No two {layer} share an edge.",
    "The {layer} may not touch horizontally or vertically, but they may touch diagonally at a corner.",
)
def never_adjacent(model: Model, layer: Layer) -> None:
    _never_near(model, layer)


@rule(
    "No two {layer} touch, not even at a corner.",
    "The {layer} may not be adjacent horizontally, vertically or diagonally.",
    "None of the eight cells around one of the {layer} holds another.",
)
def never_touching(model: Model, layer: Layer) -> None:
    _never_near(model, layer, corners=True)


def squares(model: Model, layer: Layer) -> list[Sequence[int]]:
    """The literals of each 2x2 square that lies wholly in the layer, clockwise. Other boards meet in threes too."""
    board = model.board
    if not board.plain or len(layer) < board.height * board.width:
        return [layer.at(cells) for cells in board.meetings(layer)]
    pairs = pairwise(layer.table(board))
    return [four for upper, lower in pairs for four in zip(upper, upper[1:], lower[1:], lower, strict=False)]


@rule("No 2x2 square holds only {layer}.", "The {layer} may not cover a whole 2x2 square.")
def no_2x2(model: Model, layer: Layer) -> None:
    model.add_all([literals for literals in squares(model, ~layer) if TRUE not in literals])


@rule("No 2x2 square has {layer} on just one diagonal, like a checkerboard.")
def no_checkerboard(model: Model, layer: Layer) -> None:
    fours = [four for four in squares(model, layer) if len(four) == 4]
    model.add_all([(-a, b, -c, d) for a, b, c, d in fours] + [(a, -b, c, -d) for a, b, c, d in fours])


@rule(
    "Every group of {layer} is a rectangle.",
    "Each horizontally or vertically connected group of {layer} forms a rectangle or a square.",
)
def only_rectangles(model: Model, layer: Layer) -> None:
    for four in squares(model, layer):  # none holds exactly three
        for lacking in range(len(four)):
            model.add(*(literal if place == lacking else -literal for place, literal in enumerate(four)))


@rule(
    "No {length} {layer} lie consecutively in a {diagonals:row, column or diagonal|row or column}.",
    "There is no straight run of {length} or more adjacent {layer}, {diagonals:horizontally, vertically or diagonally"
    "|horizontally or vertically}, anywhere in the grid.",
)
def no_long_run(model: Model, layer: Layer, length: int, *, diagonals: bool = False) -> None:
    board = model.board
    ways: list[Heading] = [way for way in (board.steps if diagonals else board.ways) if board.steps[way] > (0, 0)]
    for cell, way in product(layer, ways):
        run = layer.at([cell, *board.ray(cell, way)[: length - 1]])
        if len(run) == length and FALSE not in run:
            model.add(*(-literal for literal in run))


def has_neighbours(model: Model, layer: Layer, cell: Cell, count: int) -> None:
    """If the cell is in the layer, so are exactly this many of those that share an edge with it."""
    near = [literal for literal in layer.at(model.board.beside(cell)) if literal != FALSE]
    for too_many in combinations(near, count + 1):
        model.add(-layer[cell], *(-literal for literal in too_many))
    for enough in combinations(near, max(len(near) - count + 1, 0)):
        model.add(-layer[cell], *enough)


@rule(
    "The {layer} form dominoes, blocks of exactly two cells, and no two dominoes share an edge.",
    "Each of the {layer} is horizontally or vertically adjacent to exactly one other.",
    "Each of the {layer} shares an edge with exactly one other.",
    "Dominoes are 1x2 or 2x1. They may not overlap or touch horizontally or vertically, but may touch diagonally.",
)
def dominoes(model: Model, layer: Layer) -> None:
    for cell in layer:
        has_neighbours(model, layer, cell, 1)


@rule(
    "No number stands twice among the {layer} of a row or column.",
    "Each number appears at most once in each row and column.",
    "A line never holds two {layer} with equal numbers.",
)
def no_repeats(model: Model, layer: Layer, numbers: Mapping[Cell, int]) -> None:
    denied = dict(zip(numbers, zip(numbers.values(), map(neg, layer.at(numbers)), strict=True), strict=True))
    clauses: list[tuple[int, int]] = []
    for line in model.board.lines:
        earlier: dict[int, list[int]] = {}
        for number, literal in filter(None, map(denied.get, line)):
            if number in earlier:
                for other in earlier[number]:
                    clauses.append((other, literal))
                earlier[number].append(literal)
            else:
                earlier[number] = [literal]
    model.add_all(clauses)


@rule(
    "No straight line of {layer} crosses two region borders.",
    "A horizontal or vertical run of consecutive {layer} may not pass through three or more regions.",
    "A straight line of {layer} may not span more than two regions, or cross more than one border.",
    "No horizontal or vertical line of {layer} goes over two borders or more.",
)
def never_across_two_borders(model: Model, layer: Layer, inner: Collection[Edge]) -> None:
    """`inner` has the borders that lie within a region."""
    board = model.board
    lines = [run for line in board.lines for run in runs(line, board.holes)] if board.holes else board.lines
    if board.plain and not board.holes:
        names, denied = _along_lines(board.region_table), _along_lines(_denied_rows(model, layer))
    else:
        names, denied = [board.region_of[cell] for cell in chain(*lines)], [*map(neg, layer.at(chain(*lines)))]
    crossed = map(ne, names, names[1:])
    if inner:
        crossed = map(or_, crossed, (edge(*pair) in inner for pair in pairwise(chain(*lines))))
    line_of = [*chain(*map(repeat, count(), map(len, lines)))]
    borders = pairwise(compress(count(), crossed))
    model.add_all([denied[first : second + 2] for first, second in borders if line_of[first] == line_of[second + 1]])


def _along_lines(rows: Sequence[Sequence[T]]) -> list[T]:
    """Row after row, and then column after column."""
    return [*chain(*rows, *zip(*rows, strict=True))]


@clue_rule(
    "Each {clue} gives the lengths of the runs of {layer} in the cells around it, in any order.",
    "The numbers count the consecutive {layer} in the eight neighbouring cells, including diagonally.",
    "If a cell has more than one number, the groups of {layer} are separated by at least one of the {layer.rest}.",
    "A question mark stands for any number but zero. A 0 means that none of the cells around it are {layer}.",
)
def runs_around(model: Model, cell: Cell, lengths: tuple[int | None, ...], layer: Layer) -> None:
    ring = model.board.around(cell)
    known = tuple(sorted(length for length in lengths if length))
    one_of_patterns(model, layer.at(ring), _rings(len(ring), known, len(known) + lengths.count(None)))


@cache
def _rings(size: int, known: tuple[int, ...], count: int) -> list[tuple[bool, ...]]:
    return [
        ring
        for ring, lengths in all_rings(size)
        if len(lengths) == count and all(lengths.count(length) >= known.count(length) for length in known)
    ]


@cache
def all_rings(size: int) -> list[tuple[tuple[bool, ...], list[int]]]:
    found = []
    for ring in product((False, True), repeat=size):
        gap = ring.index(False) if False in ring else 0
        found.append((ring, [len(list(run)) for on, run in groupby(ring[gap:] + ring[:gap]) if on]))
    return found

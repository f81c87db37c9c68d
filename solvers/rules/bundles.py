"""Rules that often come together, with the shortcuts that follow from having both."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import getitem

from solvers.boards.graph import trace
from solvers.parts.clues import Hints
from solvers.parts.rule import stated
from solvers.parts.unknowns import Play
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.outcome import Solution
from solvers.rules.connectivity import connected
from solvers.rules.counts import at_most, counts
from solvers.rules.paths import snake, snake_end
from solvers.rules.shading import never_adjacent, no_2x2, no_checkerboard
from solvers.sat.model import FALSE, TRUE, Layer, Truth

DIVIDE = stated(
    "Divide the grid into regions along the grid lines.",
    "All cells are used.",
    "Every cell belongs to exactly one region, whose cells are connected horizontally or vertically.",
)
_ROOMY = 9  # with more cells than this, a lone unshaded one cannot be all that is left
_LONGEST_CORNER = 6


def wall(p: Play, layer: Layer, somewhere: Iterable[Iterable[Cell]] = ()) -> None:
    """One group with no 2x2 square. `somewhere` is only for speed: sets of cells that other rules make it enter."""
    p.rule(connected(layer, somewhere=somewhere if p.shortcut() else ()))
    p.rule(no_2x2(layer))


def scattered(p: Play, shaded: Layer) -> Layer:
    """No two shaded cells share an edge, and the others stay connected. Gives the others."""
    unshaded = ~shaded
    p.rule(never_adjacent(shaded))
    p.rule(connected(unshaded, dense=p.shortcut()))
    if p.shortcut() and p.board.plain and len(shaded) > _ROOMY and not p.board.holes:
        p.model.add_all(_short_walls(unshaded.table(p.board)))
    return unshaded


def _short_walls(rows: Sequence[Sequence[int]]) -> list[Sequence[int]]:
    """The commonest ways for shaded cells to cut others off: round a cell, across a corner, and in a V on the rim."""
    walls: list[Sequence[int]] = []
    blank = [FALSE] * len(rows[0])
    for above, row, below in zip([blank, *rows], rows, [*rows[1:], blank], strict=False):
        walls += zip(above, below, [FALSE, *row], [*row[1:], FALSE], strict=False)
    for _ in range(4 if min(len(rows), len(blank)) > 2 else 0):
        walls += zip(rows[0], rows[1][1:], rows[2][2:], rows[1][3:], rows[0][4:], strict=False)
        for length in range(3, min(len(rows), len(rows[0]), _LONGEST_CORNER) + 1):
            walls.append(list(map(getitem, rows, range(length - 1, -1, -1))))
        rows = list(zip(*rows, strict=True))[::-1]
    return walls


def clues_in(p: Play, layer: Layer) -> dict[Cell, int]:
    """The certain numbers, if every clue's cell is sure to be in the layer."""
    return p.certain(p.given.numbers) if all(layer[cell] == TRUE for cell in p.clues) else {}


def room_counts(p: Play, shaded: Layer) -> None:
    """A number counts the shaded cells of its region."""
    p.each(
        p.given.in_regions,
        counts(shaded).worded(
            "Numbered cells may be shaded. A region without a number may hold any number of shaded cells.",
            "It is the total count of the shaded cells in that room.",
        ),
    )


def corner_counts(p: Play, layer: Layer) -> None:
    p.each(
        p.given.sign_values(),
        counts(layer).saying(
            "Each number counts the {layer} that touch its grid point.",
            "A number on a grid point, where lines intersect, tells how many of the up to four cells around that"
            " corner are {layer}.",
        ),
    )


def both_connected(p: Play, layer: Layer) -> None:
    """The layer forms one group, and so does the rest of the grid."""
    p.rule(connected(layer))
    p.rule(connected(~layer))
    model, rows, columns = p.model, p.board.rows, p.board.columns
    if p.shortcut() and p.board.plain and len(rows) > 1 and len(columns) > 1:
        # The two never cross, either inside the grid or round its rim.
        no_checkerboard.encode(model, layer)
        sides = (rows[0], rows[-1], columns[0], columns[-1])
        at_most(model, [model.differ(a, b) for side in sides for a, b in pairwise(layer.at(side))], 2)


def marked_ends(p: Play, end: str) -> Hints:
    """A tint or ring under a number only sets it off."""
    cells = p.puzzle.cells
    return p.given.symbols(end, noun="marked end").where(
        lambda hint: not any(map(str.isdecimal, cells[hint.at].values))
    )


def one_snake(p: Play, body: Layer, end: str) -> None:
    """The layer is a snake, whose ends may be marked with this symbol."""
    whole = p.rule(snake(body))
    p.each(marked_ends(p, end), snake_end(body))
    show_path(p, body, whole=whole)


def show_path(p: Play, body: Layer, *, whole: bool) -> None:
    """Puts the layer's cells into the solution from end to end, if the rule that makes them one path is in force."""

    def draw(truth: Truth, solution: Solution) -> None:
        solution.path = trace(p.board.edges_among(truth.among(body))) if whole else []

    p.unknown((), draw)

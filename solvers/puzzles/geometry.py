"""Where a puzzle's cells, edges and lines are, for those who draw or copy its marks and need no board."""

from solvers.puzzles.coordinates import Cell, Edge, Point, Side
from solvers.puzzles.puzzle import Puzzle

# To a cell's neighbours, clockwise from the next in its row.
SQUARE_STEPS: tuple[Cell, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
HEX_STEPS: tuple[Cell, ...] = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))
OUTWARDS: dict[Side, Cell] = {"top": (-1, 0), "bottom": (1, 0), "left": (0, -1), "right": (0, 1)}


def present_cells(puzzle: Puzzle) -> list[Cell]:
    """In reading order."""
    absent = set(puzzle.absent)
    return [(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols) if (row, col) not in absent]


def first_cells(puzzle: Puzzle) -> dict[Cell, Cell]:
    """For each place in a big cell, the first one, which the big cell goes by."""
    return {cell: big[0] for big in puzzle.merged for cell in big}


def neighbours(puzzle: Puzzle, cell: Cell) -> list[Cell]:
    """Clockwise, on the grid or off it."""
    steps = HEX_STEPS if puzzle.lattice == "hexagonal" else SQUARE_STEPS
    return [(cell[0] + down, cell[1] + right) for down, right in steps]


def shared_edges(puzzle: Puzzle) -> list[Edge]:
    """Those between two present cells, sorted."""
    cells = set(present_cells(puzzle))
    return sorted(
        (cell, other) for cell in cells for other in neighbours(puzzle, cell) if other > cell and other in cells
    )


def thick_edges(puzzle: Puzzle) -> list[Edge]:
    """Those between two regions, and then the other borders."""
    names = [row.split() for row in puzzle.regions]
    parting = [(a, b) for a, b in shared_edges(puzzle) if names[a[0]][a[1]] != names[b[0]][b[1]]] if names else []
    return parting + puzzle.borders


def middle(between: Edge) -> Point:
    (top, left), (bottom, right) = between
    return (top + bottom) / 2, (left + right) / 2


def line_count(puzzle: Puzzle, side: Side) -> int:
    """How many columns or rows end at this side."""
    return puzzle.cols if side in ("top", "bottom") else puzzle.rows

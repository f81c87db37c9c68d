"""Hitori: shade cells, never adjacent or cutting the grid, until no number repeats in a line."""

from solvers.answers.defaults import FIRST_COLUMN
from solvers.kit import Marks, Play, Values, genre
from solvers.parts.registry import EVERY_BOARD
from solvers.puzzles.marks import DIGITS
from solvers.rules.bundles import scattered
from solvers.rules.shading import no_repeats


@genre(
    "Hitori",
    marks=Marks(values=Values(DIGITS + "?", high=99), in_every_cell=True),
    key=FIRST_COLUMN,
    boards=EVERY_BOARD,
)
def hitori(p: Play) -> None:
    numbers = {cell: number for cell, clue in p.puzzle.cells.items() if (number := clue.number) is not None}
    p.rule(no_repeats(scattered(p, p.shading()), numbers))

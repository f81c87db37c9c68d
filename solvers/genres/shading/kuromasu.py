"""Kuromasu: shaded cells that never touch or cut the grid, and numbers that count what they see."""

from solvers.answers.defaults import FIRST_COLUMN
from solvers.kit import Marks, Play, Values, genre
from solvers.puzzles.marks import DIGITS, row_and_column
from solvers.rules.bundles import clues_in, scattered
from solvers.rules.sight import sees


@genre(
    "Kuromasu",
    also=["Kurodoko", "Where is Black Cells"],
    marks=Marks(values=Values(DIGITS + "?", low=1, high=row_and_column), symbols=("white-circle",)),
    key=FIRST_COLUMN,
    boards=("hexagonal", "toroidal", "merged"),
)
def kuromasu(p: Play) -> None:
    unshaded = scattered(p, p.shading(never=p.clues))
    p.each_number(sees(unshaded, clues_in(p, unshaded), itself=True))

"""Heyawake: shaded cells counted by room, and no white line that crosses two borders."""

from solvers.answers.defaults import ROWS
from solvers.kit import Marks, Play, Values, genre
from solvers.puzzles.marks import DIGITS, area
from solvers.rules.bundles import room_counts, scattered
from solvers.rules.shading import never_across_two_borders


@genre(
    "Heyawake",
    marks=Marks(values=Values(DIGITS + "?", high=area), symbols=("block",), regions=True),
    key=ROWS,
    boards=("hexagonal",),
)
def heyawake(p: Play) -> None:
    shaded = p.shading()
    unshaded = scattered(p, shaded)
    room_counts(p, shaded)
    p.rule(never_across_two_borders(unshaded, set(p.puzzle.borders)))

"""Spiral Galaxies: a division into regions that are each symmetric about their dot."""

from solvers.keys import DOTTED_CELLS
from solvers.marks import Marks
from solvers.model import Model
from solvers.outcome import IncompletePuzzleError
from solvers.puzzle import Puzzle
from solvers.registry import genre
from solvers.rules.division import symmetric_regions
from solvers.unknowns import Unknowns, as_areas


@genre(
    "Spiral Galaxies",
    also=["Galaxies", "Spiral Galaxy", "Tentai Show", "Tentaisho"],
    marks=Marks(symbols=("block",), dots="anywhere"),
    key=DOTTED_CELLS,
    cues=[r"symmetr|rotat|180"],
)
def spiral_galaxies(model: Model, puzzle: Puzzle) -> Unknowns:
    if not puzzle.dots:
        raise IncompletePuzzleError("the grid has no dots")
    return as_areas(model, symmetric_regions(model, sorted(set(puzzle.dots))))

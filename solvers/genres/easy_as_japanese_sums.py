"""Easy as Japanese Sums: each number once a line, and the sum of the first run seen from outside."""

from solvers import wording
from solvers.keys import ROWS
from solvers.marks import Marks, Values
from solvers.model import Model
from solvers.puzzle import Puzzle
from solvers.registry import genre
from solvers.rules.entries import latin_square, number_list
from solvers.rules.runs import first_run_sum
from solvers.unknowns import Unknowns, as_entries


@genre(
    "Easy as Japanese Sums",
    marks=Marks(values=Values(high=99), symbols=("cross",), outside=Values(), params=("numbers",)),
    key=ROWS,
    cues=[wording.SUM, r"first|nearest|closest"],
    twists=wording.LATIN_TWISTS,
    departures=[r"standard .?japanese"],
)
def easy_as_japanese_sums(model: Model, puzzle: Puzzle) -> Unknowns:
    numbers = latin_square(model, number_list(puzzle.params.numbers))
    for line, total in model.grid.views():
        first_run_sum(model, numbers, line, int(total))
    return as_entries(model, numbers)

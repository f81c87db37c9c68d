"""Midloop: a loop with every dot at the middle of a straight segment."""

from solvers.answers.defaults import ROWS
from solvers.boards.board import AXES
from solvers.kit import Marks, Model, Play, clue_rule, genre
from solvers.parts.clues import Hint, Hints, cells_at
from solvers.puzzles.coordinates import Cell, place_name
from solvers.rules.lines import Lines
from solvers.rules.segments import equal_arms
from solvers.sat.model import FALSE


@clue_rule(
    "The loop goes straight through every dot, which marks the middle of that straight segment.",
    "Each circle is at the centre of the segment that it lies on: the distance to the next turn is the same on both"
    " sides.",
    "The loop passes through every circle.",
    "It passes through all dots.",
    "Not all segments have a dot or circle, and the loop need not visit all cells.",
)
def at_middle(model: Model, cells: list[Cell], _: object, loop: Lines) -> None:
    first, last = cells[0], cells[-1]
    model.require(loop.visits[first] if first == last else loop.edges.get((first, last), FALSE))
    for back, forth in AXES:
        if last in (first, model.board.step(first, forth)):
            equal_arms(model, loop, [(first, back), (last, forth)])


@genre("Midloop", also=["Mid-loop", "Middle Loop"], marks=Marks(dots="anywhere", symbols=("block",)), key=ROWS)
def midloop(p: Play) -> None:
    hints = [Hint(cells_at(dot), True, f"the dot at {place_name(dot)}", cells_at(dot)) for dot in p.puzzle.dots]
    for hint in hints:
        p.need(len(hint.at) <= 2, f"{hint.label} is on a corner, where the loop cannot pass")
    p.each(Hints(hints, "dot"), at_middle(p.looping()))

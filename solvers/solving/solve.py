"""Solves a puzzle and proves its solution unique."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

from solvers.parts.play import Stage
from solvers.parts.registry import Genre
from solvers.parts.staging import stage
from solvers.puzzles.outcome import Outcome, Solution
from solvers.puzzles.puzzle import Puzzle
from solvers.sat.model import OutOfTimeError
from solvers.sat.search import Search
from solvers.solving.admission import admit


def solve(genre: Genre, puzzle: Puzzle, timeout: float) -> Outcome:
    """Raises IncompletePuzzleError if the marks make no puzzle of this genre."""
    deadline = time.monotonic() + timeout
    try:
        with _without_collector():
            play = stage(genre, admit(genre, puzzle), deadline)
            solutions = find_solutions(play, 2)
            vars(play).clear()  # its drawings refer back to it, which would leave the whole formula to the collector
    except OutOfTimeError:
        return Outcome("timeout")
    if not solutions:
        return Outcome("no-solution")
    return Outcome("unique" if len(solutions) == 1 else "multiple", solutions)


@contextmanager
def _without_collector() -> Iterator[None]:
    """A formula is many small tuples that all stay alive, so looking for garbage among them only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def find_solutions(play: Stage, most: int) -> list[Solution]:
    """Up to `most` different solutions. Raises OutOfTimeError."""
    solutions: list[Solution] = []
    with Search(play.model) as search:
        while len(solutions) < most and (truth := search.next()):
            solutions.append(play.solution(truth))
            play.model.add(*truth.denial(play.literals))
    return solutions

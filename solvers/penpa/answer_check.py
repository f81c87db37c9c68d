"""The solution as Penpa+ compares it with what a solver has drawn."""

from collections import Counter
from collections.abc import Mapping

from solvers.penpa.points import Points, joined
from solvers.penpa.symbols import CLOCKWISE, SHAPES
from solvers.puzzles.coordinates import Cell, Point
from solvers.puzzles.geometry import shared_edges, thick_edges
from solvers.puzzles.outcome import SolutionLayers
from solvers.puzzles.puzzle import Clue, Puzzle

_SHADING, _LINES, _EDGES, _BARS, _NUMBERS, _OBJECTS = range(6)
_PIECES = {  # the setting that checks each, and its code
    "star": ("star", "1E"),
    "tent": ("tent", "2F"),
    "light": ("akari", "3H"),
    "mine": ("mine", "4I"),
    "+": ("math", "2G"),
    "-": ("math", "3G"),
    **{name: ("tri", f"{variant}B") for name, (family, variant) in SHAPES.items() if family == "tri"},
    **{f"arrow-{way.lower()}": ("arrow", f"{variant}C") for variant, way in enumerate(CLOCKWISE, 1)},
}
# The ends of a stroke across a cell, from its centre.
_DIAGONALS = {"slash": (-0.5, 0.5), "backslash": (0.5, 0.5)}
_STRAIGHT = {"horizontal": (0.0, 0.5), "vertical": (0.5, 0.0)}


def answer_check(puzzle: Puzzle, solution: SolutionLayers, points: Points) -> tuple[list[str], list[list[str]] | None]:
    """The settings to switch on and the answer, or None if Penpa+ cannot check such a solution.

    Only what a solver must draw is asked for: not the shading that a loop implies, nor the areas between borders.
    """
    answer: list[list[str]] = [[] for _ in range(6)]
    checks: set[str] = set()
    printed = {cell for cell, clue in puzzle.cells.items() if clue.values} - label_cells(puzzle, solution.values)
    tinted = {cell for cell, clue in puzzle.cells.items() if clue.symbol in ("block", "grey", "shaded") or clue.fill}
    written = {cell: value for cell, value in solution.values.items() if cell not in printed}
    poles = {cell: written.pop(cell) for cell, value in list(written.items()) if value in ("+", "-")}
    for cell, piece in (solution.symbols | poles).items():
        if cell in puzzle.cells and puzzle.cells[cell].symbol == piece:
            continue
        if piece in _PIECES:
            checks.add(_PIECES[piece][0])
            answer[_OBJECTS].append(f"{points.cell(cell)},{_PIECES[piece][1]}")
        elif piece in _DIAGONALS:
            checks.add("loopedge")
            answer[_EDGES].append(f"{_across(cell, _DIAGONALS[piece], points)},1")
        elif piece in _STRAIGHT:
            checks.add("wall")
            answer[_BARS].append(_across(cell, _STRAIGHT[piece], points))
    shaded = set(solution.shaded) - tinted - set(solution.symbols.keys() if checks else ())
    if not all(map(str.isalnum, (value.lstrip("-") for value in written.values()))):
        return [], None  # Penpa+ passes over any other text
    if walls := _walls(puzzle, solution, points):
        checks.add("loopedge")
        answer[_EDGES] += [f"{side},1" for side in walls]
    elif solution.lines and not shaded.issuperset(
        cell for line in solution.lines for cell in line if cell not in tinted
    ):
        if any(max(abs(first[0] - second[0]), abs(first[1] - second[1])) > 1 for first, second in solution.lines):
            return [], None
        checks.add("loopline")
        answer[_LINES] = [f"{joined(*map(points.cell, line))},{n}" for line, n in Counter(solution.lines).items()]
    elif written and not shaded.issuperset(written):
        checks.add("number")
        answer[_NUMBERS] = [f"{points.cell(cell)},{value}" for cell, value in written.items()]
    elif shaded:
        checks.add("surface")
        answer[_SHADING] = [str(points.cell(cell)) for cell in shaded]
    return [f"sol_{check}" for check in sorted(checks)], [sorted(part) for part in answer] if any(answer) else None


def label_cells(puzzle: Puzzle, written: Mapping[Cell, str]) -> set[Cell]:
    """The cells whose clue belongs in a corner, because the solver writes something else there, as in a TomTom."""
    clues = {cell: clue for cell, clue in puzzle.cells.items() if clue.values}
    plain = all(clue == Clue(values=clue.values[:1]) and cell in written for cell, clue in clues.items())
    differs = plain and any(written[cell] != clue.values[0] for cell, clue in clues.items())
    return set(clues) if differs and not puzzle.cages else set()


def _across(cell: Cell, end: Point, points: Points) -> str:
    ends = (points.number((cell[0] + way * end[0], cell[1] + way * end[1])) for way in (-1, 1))
    return joined(*(number or 0 for number in ends))


def _walls(puzzle: Puzzle, solution: SolutionLayers, points: Points) -> list[str]:
    """Penpa+ passes over the frame and the borders that are given. Nobody outlines what is shaded."""
    thin = set(shared_edges(puzzle)) - set(thick_edges(puzzle))
    walls, shaded = [wall for wall in solution.borders if wall in thin], set(solution.shaded)
    return [points.side(wall) for wall in walls] if any(map(shaded.isdisjoint, walls)) else []

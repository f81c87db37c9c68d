"""A puzzle of any genre, with or without its solution, as SVG. It knows marks and no genres."""

from collections.abc import Collection, Iterator, Sequence
from html import escape
from importlib.resources import files

from gpingest.report import clues, found, given
from gpingest.report.layout import Layout
from gpingest.report.svg import box, circle, scaled, strokes
from solvers.penpa.answer_check import label_cells
from solvers.penpa.diagonals import diagonals, has_diagonals
from solvers.puzzles.coordinates import SIDES, Cell, Point
from solvers.puzzles.geometry import line_count
from solvers.puzzles.outcome import Solution, SolutionLayers
from solvers.puzzles.puzzle import Puzzle

CELL_PIXELS = 34
Frame = tuple[float, float, float, float]  # left, top, width and height, in cells

_AROUND = 0.68  # from the centre of an outermost mark to the drawing's edge


def draw(
    puzzle: Puzzle,
    solution: Solution | None = None,
    *,
    title: str,
    genre: str | None = None,
    spaces: Sequence[str] = (),
    doubtful: Collection[Cell] = (),
    faulty: Collection[Cell] = (),
    differing: Collection[Cell] = (),
) -> str:
    """`spaces` names the key's arrows. The classes are styled by `templates/puzzle.css`."""
    solution = solution or Solution(grid=[])
    layout = Layout(puzzle, solution.pieces)
    guides = strokes(((line[0], line[-1]) for line in diagonals(puzzle) if has_diagonals(genre)), "faint cage")
    parts = [*layers(layout, solution, spaces, guides), *flags(layout, doubt=doubtful, fault=faulty, differs=differing)]
    return picture(frame_of(layout, solution), title, "".join(parts))


def standalone(puzzle: Puzzle, solution: Solution | SolutionLayers | None = None, *, title: str) -> str:
    """A drawing that carries its own styles, as a notebook needs."""
    solution = found.from_layers(solution) if isinstance(solution, SolutionLayers) else solution or Solution(grid=[])
    layout = Layout(puzzle, solution.pieces)
    style = files("gpingest.report").joinpath("templates", "puzzle.css").read_text(encoding="utf-8")
    frame = left, top, width, height = frame_of(layout, solution)
    paper = box((top + height / 2, left + width / 2), "light solid", height, width)
    drawing = picture(frame, title, f"<style>{style}</style>{paper}{''.join(layers(layout, solution))}")
    return drawing.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def picture(frame: Frame, title: str, content: str) -> str:
    return (
        f'<svg class="puzzle" role="img" aria-label="{escape(title)}" viewBox="{" ".join(map(scaled, frame))}" '
        f'width="{frame[2] * CELL_PIXELS:.0f}" height="{frame[3] * CELL_PIXELS:.0f}">{content}</svg>'
    )


def frame_of(layout: Layout, solution: Solution, room: float = 0) -> Frame:
    """The least that holds everything, with at least `room` on every side of the grid."""
    puzzle = layout.puzzle
    ends = (cell for line in solution.lines for cell in line)
    cells = [*layout.cells, *puzzle.rim, *solution.written, *solution.pieces, *solution.shaded, *ends]
    points: list[Point] = [*map(layout.at, cells), *(pointer.at for pointer in given.key_pointers(layout))]
    for side in SIDES:
        reach = max(room, given.margin(layout, side) + (0.5 if side == "top" and puzzle.key.strip else 0))
        points += [layout.beyond(side, line, reach - 0.5) for line in range(line_count(puzzle, side)) if reach]
    rows, cols = zip(*points or [(0, 0)], strict=True)
    left, top = min(cols) - _AROUND, min(rows) - _AROUND
    return left, top, max(cols) + _AROUND - left, max(rows) + _AROUND - top


def flags(layout: Layout, **cells_by_style: Collection[Cell]) -> Iterator[str]:
    for style, cells in cells_by_style.items():
        yield from (layout.patch(cell, style, 0.88) for cell in sorted(cells))


def layers(layout: Layout, solution: Solution, spaces: Sequence[str] = (), guides: str = "") -> Iterator[str]:
    """From the bottom up."""
    puzzle = layout.puzzle
    on_line = {cell for line in solution.lines for cell in line}
    # A line that runs through letters or digits all the way is drawn broad and pale, like a highlighter's.
    trail = all(cell in solution.written or (cell in puzzle.cells and puzzle.cells[cell].values) for cell in on_line)
    crossed = set() if trail else on_line
    yield from _key_lines(layout, "keyed")
    yield from (layout.patch(cell, "shaded") for cell in sorted(solution.shaded - (on_line - crossed)))
    yield from given.tints(layout)
    yield from _key_lines(layout, "outlined")
    yield from (circle(layout.centre(cell), "keyed ring", 0.42) for cell in puzzle.key.cells)
    yield guides
    yield from given.paths(layout)
    yield from _lattice(layout, solution)
    yield given.links(layout)
    yield from given.cages(layout)
    yield from found.lines(layout, solution, trail)
    yield from found.pieces(layout, solution)
    values, struck = solution.given | solution.written, crossed | solution.pieces.keys()
    printed = {cell: clue.values for cell, clue in puzzle.cells.items() if clue.values and not clue.symbol}
    labelled = label_cells(puzzle, values) | {
        cell for cell in printed.keys() & values if printed[cell] != [values[cell]]
    }
    for cell, clue in (puzzle.cells | puzzle.rim).items():
        in_the_way = bool(puzzle.regions) and cell in struck if clue.values else cell in solution.written
        yield from clues.in_cell(layout.centre(cell), clue, cell in crossed, in_the_way or cell in labelled)
    yield from found.values(layout, solution, crossed, labelled)
    yield from (circle(layout.at(point), "given hollow", 0.15) for point in puzzle.dots)
    yield from (clues.sign(point, layout.at(point), clue) for point, clue in puzzle.signs.items())
    yield from given.outside(layout)
    yield from given.key_marks(layout, spaces)


def _key_lines(layout: Layout, style: str) -> Iterator[str]:
    puzzle, inset = layout.puzzle, 0.14
    for corner in puzzle.key.diagonals:
        steps = range(min(puzzle.rows, puzzle.cols))
        rows = steps if corner[0] == "n" else [puzzle.rows - 1 - step for step in steps]
        cols = steps if corner[1] == "w" else [puzzle.cols - 1 - step for step in steps]
        yield from (layout.patch(cell, style, 1 - inset) for cell in zip(rows, cols, strict=True))
    if layout.hexagonal:
        keyed = [(row, col) for row, col in layout.cells if row + 1 in puzzle.key.rows or col + 1 in puzzle.key.columns]
        yield from (layout.patch(cell, style, 1 - inset) for cell in keyed)
        return
    for row in puzzle.key.rows:
        yield box((row - 1, (puzzle.cols - 1) / 2), style, 1 - inset, puzzle.cols - inset)
    for col in puzzle.key.columns:
        yield box(((puzzle.rows - 1) / 2, col - 1), style, puzzle.rows - inset, 1 - inset)


def _lattice(layout: Layout, solution: Solution) -> Iterator[str]:
    edges, walls = layout.edges(), found.walls(layout, solution)
    yield strokes((layout.side(edge) for edge in edges if not layout.is_rim(edge)), "lattice")
    rim = [layout.side(edge) for edge in edges if layout.is_rim(edge)]
    if found.is_loop(walls) and not solution.shaded:  # it may run along the frame, which must then be faint
        yield strokes(rim, "lattice") + strokes(walls, "found wall")
    else:
        yield strokes(walls, "found wall") + strokes(rim, "frame")
    yield given.borders(layout)

"""The marks of a puzzle that reach beyond one cell, with a drawer for each kind."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gpingest.report import shapes
from gpingest.report.layout import Layout, Segment
from gpingest.report.svg import circle, moved, polygon, polyline, strokes, text
from solvers.answers.lines import marked_lines
from solvers.puzzles.coordinates import Cell, Point, Side
from solvers.puzzles.geometry import neighbours, thick_edges

_CLUE_STEP = 0.72  # between the clues that stand outside one row
_CAGE_INSET = 0.09
_POINTER = [(-0.6, -0.28), (0.3, -0.28), (0.56, 0.0), (0.3, 0.28), (-0.6, 0.28)]
# By row or column, and by whether it is marked at its far end.
_MARKED_ON: dict[tuple[str, bool], tuple[Side, Point]] = {
    ("r", False): ("left", (0, 1)),
    ("r", True): ("right", (0, -1)),
    ("c", False): ("top", (1, 0)),
    ("c", True): ("bottom", (-1, 0)),
}


def tints(layout: Layout) -> Iterator[str]:
    for cell, clue in (layout.puzzle.cells | layout.puzzle.rim).items():
        if clue.symbol in shapes.BACKGROUNDS:
            yield layout.patch(cell, clue.symbol)
        elif clue.fill:
            yield layout.patch(cell, "block" if clue.fill == "black" else "grey")


def borders(layout: Layout) -> str:
    return strokes(map(layout.side, thick_edges(layout.puzzle)), "given wall")


def links(layout: Layout) -> str:
    return strokes(((layout.at(first), layout.at(second)) for first, second in layout.puzzle.links), "given link")


def paths(layout: Layout) -> Iterator[str]:
    for path in layout.puzzle.paths:
        points = [layout.at(cell) for cell in path.cells]
        if path.kind == "arrow":
            yield polyline(points, "faint line")
            yield circle(points[0], "faint hollow", 0.4)
            if len(points) > 1:
                way = (points[-1][0] - points[-2][0], points[-1][1] - points[-2][1])
                yield shapes.arrow(points[-1], way, "faint", 0, 0.25)
        else:
            yield polyline(points, "pale tube")
            if path.kind == "thermometer":
                yield circle(points[0], "pale solid", 0.38)


def cages(layout: Layout) -> Iterator[str]:
    for cage in layout.puzzle.cages:
        cells = set(cage.cells)
        yield strokes((side for cell in cage.cells for side in _cage_sides(layout, cell, cells)), "given cage")
        if cage.value:
            corner = moved(layout.at(min(cells)), -0.3, -0.26)
            yield circle(corner, "light solid", 0.16) + text(corner, "given", cage.value, 0.28, room=0.5)


def _cage_sides(layout: Layout, cell: Cell, cage: set[Cell]) -> Iterator[Segment]:
    around, centre = neighbours(layout.puzzle, cell), layout.at(cell)
    for turn, other in enumerate(around):
        if other in cage:
            continue
        ends = []
        for corner, beside in zip(
            layout.side((cell, other)), (around[(turn + 1) % len(around)], around[turn - 1]), strict=True
        ):
            # Where the cage goes on, the dashes run to the shared side, to meet the next cell's.
            towards = _between(centre, layout.at(beside), 0.5) if beside in cage else centre
            ends.append(_between(corner, towards, 2 * _CAGE_INSET))
        yield ends[1], ends[0]


def _between(start: Point, end: Point, share: float) -> Point:
    return moved(start, (end[0] - start[0]) * share, (end[1] - start[1]) * share)


def outside(layout: Layout) -> Iterator[str]:
    for side, lines in layout.puzzle.outside.items():
        for line, clues in enumerate(lines):
            outwards = reversed(clues) if side in ("top", "left") else clues
            for step, value in enumerate(outwards):
                at = layout.beyond(side, line, _rim_room(layout, side) + 0.45 + step * _CLUE_STEP)
                yield text(at, "given lone", value, 0.54, room=0.62)


def _rim_room(layout: Layout, side: Side) -> float:
    """Outside clues stand beyond the rim's marks, where one row or column has both."""
    puzzle = layout.puzzle
    axis = 0 if side in ("top", "bottom") else 1
    off = -1 if side in ("top", "left") else (puzzle.rows, puzzle.cols)[axis]
    lines = puzzle.outside.get(side, [])
    taken = {place[1 - axis] for place in puzzle.rim if place[axis] == off}
    return float(any(clues and line in taken for line, clues in enumerate(lines)))


def margin(layout: Layout, side: Side) -> float:
    return _rim_room(layout, side) + _CLUE_STEP * max(map(len, layout.puzzle.outside.get(side, [])), default=0)


class Pointer(NamedTuple):
    """The mark beside a designated line."""

    at: Point
    way: Point  # in which it points
    target: str | None  # such as `left 2`


def key_pointers(layout: Layout) -> list[Pointer]:
    """In the order of the answer spaces."""
    puzzle, key = layout.puzzle, layout.puzzle.key
    lines = marked_lines(key)
    pointers = []
    for name in key.order if sorted(key.order) == sorted(lines) else lines:
        if name in key.diagonals:
            down, right = (1 if name[0] == "n" else -1), (1 if name[1] == "w" else -1)
            corner = layout.at((0 if down > 0 else puzzle.rows - 1, 0 if right > 0 else puzzle.cols - 1))
            far = 1 + layout.has_rim
            pointers.append(Pointer(moved(corner, -down * far, -right * far), (down, right), None))
        else:
            side, way = _MARKED_ON[name[0], name in key.from_end]
            at = layout.beyond(side, int(name[1:]) - 1, max(layout.has_rim, margin(layout, side)) + 0.73)
            pointers.append(Pointer(at, way, f"{side} {name[1:]}"))
    return pointers


def key_marks(layout: Layout, spaces: Sequence[str]) -> Iterator[str]:
    key, pointers = layout.puzzle.key, key_pointers(layout)
    names = spaces if len(spaces) == len(pointers) else [""] * len(pointers)
    for (centre, way, _), name in zip(pointers, names, strict=True):
        breadth = 1.4 if way[0] else 1.0  # its label stays level
        outline = shapes.turned(way, [(along, breadth * across) for along, across in _POINTER])
        yield polygon(centre, "pointer", outline)
        yield text(moved(centre, 0, -0.1 * way[1]), "given", name, 0.38, room=0.75)
    yield from (text(moved(layout.at(cell), -0.32, -0.32), "key", tag, 0.3) for cell, tag in key.tags.items())
    if key.strip and not key.columns:
        for col in range(layout.puzzle.cols):
            yield text(layout.beyond("top", col, margin(layout, "top") + 0.35), "key", str(col + 1), 0.34)

"""The lattice and the clues in it and round it."""

from itertools import product
from typing import Literal

from scripts.drawing.across import draw_cage, draw_rim, draw_sign
from scripts.drawing.pen import BLACK, BOLD, DARK, GREY, HAIR, PALE, PLAIN, THICK, WHITE, Pen, shifted
from scripts.drawing.symbols import DARK_SYMBOLS, as_printed, draw_arrow, draw_symbol, pointing
from solvers.parts.clues import cells_at
from solvers.puzzles.coordinates import HEADINGS, Edge, Point, Side
from solvers.puzzles.geometry import middle, thick_edges
from solvers.puzzles.puzzle import Clue, Puzzle

Lattice = Literal["solid", "dashed", "dashed-open", "dotted", "frame", "points", "crossings", "boxes"]

CLUE_SPACING = 0.8
_INSIDE = 0.5 - HAIR  # a big cell, which must be a rectangle, is painted over up to its lines
_BOX = 0.52  # of a cell that stands apart, with room for signs between
_CROWDED: dict[int, list[Point]] = {
    2: [(-0.17, -0.19), (0.17, 0.19)],
    3: [(-0.19, -0.22), (-0.19, 0.22), (0.21, 0)],
    4: [(-0.25, 0), (0, -0.27), (0, 0.27), (0.25, 0)],
}


def draw_lattice(pen: Pen, puzzle: Puzzle, lattice: Lattice) -> None:
    bottom, right = puzzle.rows - 0.5, puzzle.cols - 0.5
    levels, uprights = ([line - 0.5 for line in range(count + 1)] for count in (puzzle.rows, puzzle.cols))
    if lattice in ("points", "crossings"):
        _draw_through_centres(pen, puzzle, lattice == "points")
        return
    if lattice == "boxes":
        for cell in product(range(puzzle.rows), range(puzzle.cols)):
            pen.square(cell, _BOX, None, BLACK)
        return
    if lattice != "frame":
        lines = [[(row, -0.5), (row, right)] for row in levels] + [[(-0.5, col), (bottom, col)] for col in uprights]
        for line in lines:
            pen.line(line, HAIR, {"solid": BLACK, "dotted": PALE}.get(lattice, GREY), dashed=lattice != "solid")
    for cells in puzzle.merged:
        (top, left), (last_row, last_col) = min(cells), max(cells)
        inside = product((top - _INSIDE, last_row + _INSIDE), (left - _INSIDE, last_col + _INSIDE))
        first, second, third, fourth = inside
        pen.polygon([first, second, fourth, third], WHITE)
    if lattice == "dotted":
        for corner in product(levels, uprights):
            if any(set(cells_at(corner)) <= set(cells) for cells in puzzle.merged):
                continue
            pen.circle(corner, 0.07)
    elif lattice != "dashed-open":
        pen.line([(-0.5, -0.5), (-0.5, right), (bottom, right), (bottom, -0.5), (-0.5, -0.5)], THICK)
    for edge in thick_edges(puzzle):
        draw_wall(pen, edge)


def _draw_through_centres(pen: Pen, puzzle: Puzzle, dotted: bool) -> None:
    for row, col in product(range(puzzle.rows), range(puzzle.cols)):
        if dotted:
            pen.circle((row, col), 0.06)
        else:
            pen.line([(max(row - 1, 0), col), (row, col), (row, max(col - 1, 0))], HAIR)


def draw_wall(pen: Pen, edge: Edge) -> None:
    (row, col), (next_row, next_col) = edge
    down, right = (next_row - row) / 2, (next_col - col) / 2
    pen.line(shifted((row + down, col + right), [(-right, -down), (right, down)]), THICK)


def draw_backgrounds(pen: Pen, puzzle: Puzzle) -> None:
    """Whatever fills a whole cell, and so lies under the lattice."""
    divided = any(clue.sides for clue in puzzle.cells.values())
    for cell, clue in puzzle.cells.items():
        if divided and clue.symbol == "block":
            pen.square(cell, fill=DARK)
            for side in clue.sides:
                corner = (-0.5, 0.5) if side == "E" else (0.5, -0.5)
                pen.polygon(shifted(cell, [(-0.5, -0.5), corner, (0.5, 0.5)]), PALE)
            if clue.sides:
                pen.line(shifted(cell, [(-0.5, -0.5), (0.5, 0.5)]), HAIR)
        elif divided and clue.symbol == "cross":
            pen.line(shifted(cell, [(-0.5, -0.5), (0.5, 0.5)]), HAIR)
            pen.line(shifted(cell, [(-0.5, 0.5), (0.5, -0.5)]), HAIR)
        elif clue.symbol in ("block", "grey"):
            draw_symbol(pen, cell, clue.symbol)
        elif clue.fill:
            draw_symbol(pen, cell, "block" if clue.fill == "black" else "grey")


def draw_clues(pen: Pen, puzzle: Puzzle, in_corners: bool) -> None:
    divided = any(clue.sides for clue in puzzle.cells.values())
    for cage in puzzle.cages:
        draw_cage(pen, cage)
    for cell, clue in puzzle.cells.items():
        if divided and clue.symbol == "rounded-square":
            pen.square(cell, 0.76, None, BLACK, rounded=0.18)  # hollow, since a digit goes into it
        elif clue.symbol and clue.symbol not in ("block", "grey") and not (divided and clue.symbol == "cross"):
            draw_symbol(pen, cell, clue.symbol)
        if clue.values and (in_corners or (len(clue.values[0]) > 1 and clue.values[0][-1] in "+-*/")):
            pen.text_from((cell[0] - 0.22, cell[1] - 0.38), as_printed(clue.values[0]), 0.38, BOLD)
        else:
            last = next((max(cells) for cells in puzzle.merged if cell in cells), cell)
            _draw_contents(pen, middle((cell, last)), clue)
        for side, number in clue.sides.items():
            down, right = HEADINGS[side]
            offset = (0.23 * (down - right), 0.2 * (right - down))
            if clue.symbol == "cross" or (down and right):
                offset = (0.3 * down, 0.3 * right) if clue.symbol == "cross" else (0.22 * down, 0.2 * right)
            pen.text(shifted(cell, [offset])[0], str(number), 0.32, BOLD)
    for (row, col), (next_row, next_col) in puzzle.links:
        pen.line([(row, col), (next_row, next_col)], 0.07)
    for dot in puzzle.dots:
        pen.circle(dot, 0.14)
    for point, clue in puzzle.signs.items():
        draw_sign(pen, point, clue)
    for place, clue in puzzle.rim.items():
        draw_rim(pen, place, clue)
    _draw_outside(pen, puzzle)


def _draw_contents(pen: Pen, cell: Point, clue: Clue) -> None:
    row, col = cell
    colour, font = (WHITE, BOLD) if clue.symbol in DARK_SYMBOLS else (BLACK, PLAIN)
    down, right = HEADINGS[clue.arrows[0]] if clue.arrows else (0, 0)
    if clue.pips:
        for index in range(clue.pips):
            pen.circle(
                (row + 0.26 * bool(clue.values), col + 0.2 * (index - (clue.pips - 1) / 2)), 0.07, colour, colour
            )
        if clue.values:
            pen.text((row - 0.1, col), clue.values[0], 0.5, font, colour)
    elif clue.arrows and clue.symbol in ("white-circle", "black-circle"):
        pen.circle((row + 0.38 * down, col + 0.38 * right), 0.1)
        pen.text(cell, "".join(clue.values), 0.43, font, colour)
    elif clue.values and down and right:
        pen.text((row + 0.12, col - 0.2), clue.values[0], 0.45)
        draw_arrow(pen, (row - 0.17 - 0.16 * down, col + 0.18 - 0.16 * right), clue.arrows[0], 0.46)
    elif len(clue.arrows) == 1 and down and right:
        draw_arrow(pen, (row - 0.23 * down, col - 0.23 * right), clue.arrows[0], 0.66)
    elif clue.arrows and clue.values and len(clue.arrows) + len(clue.values) > 2:
        _draw_contents(pen, cell, Clue(values=clue.values))
        for way in clue.arrows:
            pen.polygon(pointing(cell, HEADINGS[way], [(0.5, -0.23), (0.5, 0.23), (0.82, 0)]))
    elif clue.arrows and clue.values:
        pen.text((row + 0.13 * abs(right), col - 0.13 * abs(down)), clue.values[0], 0.52, font, colour)
        draw_arrow(
            pen, (row - 0.29 * (down + abs(right)), col + 0.29 * (abs(down) - right)), clue.arrows[0], 0.6, colour
        )
    elif clue.arrows:
        for direction in clue.arrows:
            draw_arrow(pen, cell, direction, 0.38, colour)
    elif len(clue.values) == 1:
        framed = clue.symbol not in (None, "block", "grey")
        pen.text(cell, as_printed(clue.values[0]), 0.5 - 0.07 * len(clue.values[0]) if framed else 0.6, font, colour)
    elif clue.values:
        for place, value in zip(shifted(cell, _CROWDED[len(clue.values)]), clue.values, strict=True):
            pen.text(place, value, 0.4)


def outside_depth(puzzle: Puzzle, side: Side) -> float:
    lists = CLUE_SPACING * max((len(clues) for clues in puzzle.outside.get(side, [])), default=0)
    return max(lists, 1.0 if puzzle.rim else 0.0)


def _draw_outside(pen: Pen, puzzle: Puzzle) -> None:
    for side, lines in puzzle.outside.items():
        for line, clues in enumerate(lines):
            first = {"bottom": puzzle.rows, "right": puzzle.cols}.get(side, -1 - CLUE_SPACING * (len(clues) - 1))
            for index, clue in enumerate(clues):
                away = first + CLUE_SPACING * index
                place = (away, line) if side in ("top", "bottom") else (line, away)
                pen.text(
                    place,
                    as_printed(clue) if clue[1:] else clue,
                    0.55 if outside_depth(puzzle, side) < 1 else 0.42,
                    BOLD,
                )

"""From a puzzle's marks to a link, with one writer for each kind."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

from solvers.penpa import symbols
from solvers.penpa.answer_check import answer_check, label_cells
from solvers.penpa.codec import Layers, Link, pack
from solvers.penpa.diagonals import diagonals, has_diagonals
from solvers.penpa.points import Hexagons, Points, Squares, joined
from solvers.penpa.settings import write_key, write_params
from solvers.puzzles.coordinates import SIDES, Cell, Heading, Point
from solvers.puzzles.geometry import OUTWARDS, present_cells, shared_edges, thick_edges
from solvers.puzzles.outcome import SolutionLayers
from solvers.puzzles.puzzle import Clue, Puzzle

_THICK, _DASHED, _DOTTED = 2, 10, 12
_NORMAL, _WITH_ARROW, _TAPA, _SMALL, _MEDIUM = "1", "2", "4", "5", "6"
_PATHS = {"line": "nobulbthermo", "thermometer": "thermo", "arrow": "arrows"}


def to_link(
    puzzle: Puzzle,
    *,
    title: str = "",
    author: str = "",
    rules: str = "",
    tags: Sequence[str] = (),
    layers: Sequence[str] = (),
    solution: SolutionLayers | None = None,
) -> str | None:
    """None for a puzzle without cells. `layers` are the signs that head the rows of outside clues."""
    cells = present_cells(puzzle)
    if not cells:
        return None
    link, points, canvas, middle = _sheet(puzzle, solution)
    link.cells = sorted(map(points.cell, cells))
    link.title, link.author, link.tags = title, author, list(tags)
    link.rules = "\n".join([rules, *write_params(puzzle.params), *write_key(puzzle.key)]).strip()
    pen = _Pen(points, link.layers, solution.values if solution else ())
    labelled = label_cells(puzzle, solution.values) if solution else set()
    for cell, clue in (puzzle.cells | puzzle.rim).items():
        (pen.label if cell in labelled else pen.clue)(cell, clue)
    for place, clue in puzzle.signs.items():
        pen.sign(place, clue)
    for place in puzzle.dots:
        if (number := points.number(place)) is not None:
            link.layers.symbol[number] = (symbols.DOT[1], symbols.DOT[0], 2)
    pen.lines(puzzle)
    for corners in diagonals(puzzle) if any(map(has_diagonals, tags)) else ():
        numbers = [points.number(corner) or 0 for corner in corners]
        link.layers.lineE |= {joined(*step): _DOTTED for step in pairwise(numbers)}
    pen.outside(puzzle, cells)
    for depth, sign in enumerate(layers if {"top", "left"} <= puzzle.outside.keys() else (), -len(layers)):
        pen.clue((depth, depth), Clue(values=[sign]))
    for cage in puzzle.cages:
        pen.cage(cage.cells, cage.value)
    checks, answer = answer_check(puzzle, solution, points) if solution else ([], None)
    return pack(link, canvas, middle, checks, answer)


def _sheet(puzzle: Puzzle, solution: SolutionLayers | None) -> tuple[Link, Points, tuple[float, float], int]:
    """An empty link with room for all that stands outside, its points, its canvas and its middle point."""
    placed = [*puzzle.rim, *([*solution.values, *solution.symbols] if solution else [])]
    rim = any(not (0 <= row < puzzle.rows and 0 <= col < puzzle.cols) for row, col in placed)
    top, bottom, left, right = (rim + max(map(len, puzzle.outside.get(side, [])), default=0) for side in SIDES)
    across, down = left + puzzle.cols + right, top + puzzle.rows + bottom
    centre = ((down - 1) / 2 - top, (across - 1) / 2 - left)
    points: Points
    if puzzle.lattice == "square":
        link = Link(across=across, down=down, cells=[], layers=Layers())
        points, canvas = Squares(across, down, (top + 2, left + 2)), (across + 1.0, down + 1.0)
    else:
        side = math.ceil(max(across + down / 2, down) / 3) + 2
        link = Link(grid="hex", across=side, down=side, turn=30 * puzzle.flat_top, cells=[], layers=Layers())
        points = Hexagons(side, (top + 2, left + 2))
        canvas = (
            (across * 0.87 + 1, down + across / 2 + 1) if puzzle.flat_top else (across + down / 2 + 1, down * 0.87 + 1)
        )
    return link, points, canvas, points.number(centre) or 0


class _Pen:
    def __init__(self, points: Points, layers: Layers, filled: Collection[Cell]) -> None:
        """`filled` are the cells in which the solver writes."""
        self.points, self.layers, self.filled = points, layers, filled
        self.square = isinstance(points, Squares)

    def clue(self, cell: Cell, clue: Clue) -> None:
        number, name, arrows = self.points.cell(cell), clue.symbol, clue.arrows
        tint = {"block": "black", "grey": "grey"}.get(name or "", clue.fill)
        halves = self.square and name == "block" and bool(clue.sides) and set(clue.sides) <= {"E", "S"}
        dark = name in ("black-circle", "black-diamond", "square") or (tint == "black" and name in (None, "block"))
        ink = symbols.WHITE_INK if dark else symbols.INK
        if halves:
            self._shape(number, "kakuro", 1)
        elif tint:
            self.layers.surface[number] = symbols.BLACK if tint == "black" else symbols.GREY
        if name in symbols.HEAD_START_TINTS:
            self.layers.surface[number] = symbols.HEAD_START_TINTS[name]
        elif name == "cross" and clue.sides:
            self._shape(number, "compass", 1)
        elif name in symbols.SHAPES:
            self._shape(number, *symbols.SHAPES[name])
        elif name not in (None, "block", "grey"):
            if clue.values or arrows or clue.sides:
                self._small(cell, "S", f"[{name}]", ink)
            else:
                self._text(number, [f"[{name}]"], [], ink, _NORMAL)
        for way, value in clue.sides.items():
            self._small(cell, ("NE" if way == "E" else "SW") if halves else way, str(value), ink)
        if clue.pips is not None:
            pips = symbols.PIP * clue.pips if 0 < clue.pips < 7 else f"{clue.pips}{symbols.PIP}"
            self._small(cell, "SE" if self.points.small_number(cell, "S") in self.layers.numberS else "S", pips, ink)
        slanting = len(arrows) > 1 or any(len(way) == 2 for way in arrows)
        if self.square and slanting and len(clue.values) == 1 and not dark and number not in self.layers.symbol:
            self.layers.symbol[number] = ([int(way in arrows) for way in symbols.CLOCKWISE], "arrow_eight", 2)
            self._text(number, clue.values, [], ink, _MEDIUM)
            return
        if self.square and len(arrows) == 1 and (clue.values or cell in self.filled):
            text = f"{' '.join(clue.values)}_{symbols.AFTER_NUMBER.index(arrows[0])}"
            self.layers.number[str(number)] = [text, ink, _WITH_ARROW]
            return
        if arrows and not dark and not clue.values and self._arrows(number, arrows):
            arrows = []
        self._text(number, clue.values, arrows, ink, _NORMAL)

    def label(self, cell: Cell, clue: Clue) -> None:
        self._small(cell, "NW", clue.values[0], symbols.INK)

    def sign(self, place: Point, clue: Clue) -> None:
        number, name, arrows = self.points.number(place), clue.symbol, clue.arrows
        if number is None:
            return
        words = list(clue.values)
        if name == "less" and self.square and len(arrows) == 1 and len(arrows[0]) == 1:
            self._shape(number, "inequality", 5 + symbols.CROSSWISE.index(arrows[0]))
            arrows = []
        elif name == "bar":
            self._shape(number, "bars_G", 1 if place[1] % 1 else 2)
        elif name in symbols.SHAPES:
            family, variant = symbols.SHAPES[name]
            self._shape(number, family.replace("_L", "_S" if words else "_SS"), variant)
        elif name:
            words.append(f"[{name}]")
        if arrows and not words and self._arrows(number, arrows):
            arrows = []
        style = symbols.WHITE_INK if name == "black-circle" else symbols.INK if name else symbols.ON_WHITE
        self._text(number, words, arrows, style, _MEDIUM if len(words) < 2 else _SMALL)

    def lines(self, puzzle: Puzzle) -> None:
        points, layers = self.points, self.layers
        layers.lineE = {points.side(edge): _THICK for edge in thick_edges(puzzle)}
        layers.line = {joined(*map(points.cell, edge)): _THICK for edge in puzzle.links}
        big = {cell: number for number, parts in enumerate(puzzle.merged) for cell in parts}
        layers.deletelineE = {
            points.side((a, b)): 1 for a, b in shared_edges(puzzle) if big.get(a, -1) == big.get(b, -2)
        }
        for path in puzzle.paths:
            getattr(layers, _PATHS[path.kind]).append([points.cell(cell) for cell in path.cells])

    def outside(self, puzzle: Puzzle, cells: list[Cell]) -> None:
        for side, lines in puzzle.outside.items():
            down, right = OUTWARDS[side]
            for line, values in enumerate(lines):
                along = [cell for cell in cells if cell[1 if down else 0] == line]
                if not along:
                    continue
                row, col = along[0 if down + right < 0 else -1]
                for value in reversed(values) if down + right < 0 else values:
                    row, col = row + down, col + right
                    if (row, col) in puzzle.rim:
                        row, col = row + down, col + right
                    self._text(self.points.cell((row, col)), [value], [], symbols.INK, _NORMAL)

    def cage(self, cells: list[Cell], value: str | None) -> None:
        self.layers.killercages.append([self.points.cell(cell) for cell in cells])
        if value:
            self._small(min(cells), "NW", value, symbols.INK)
        for cell in cells:
            self.layers.cage |= dict.fromkeys(self._dashes(cell, set(cells)), _DASHED)

    def _dashes(self, cell: Cell, cage: set[Cell]) -> list[str]:
        """Penpa+ draws a cage through the slots in the corners of its cells."""
        points, steps = self.points, self.points.steps
        # The slots at the corner after each step, clockwise, from that between the first two steps.
        block, slots = (4, (3, 2, 0, 1)) if self.square else (12, (5, 4, 3, 0, 1, 2))

        def corner(of: Cell, turn: int) -> int:
            return block * points.area + points.slots * points.cell(of) + slots[turn % len(slots)]

        around = [(cell[0] + down, cell[1] + right) for down, right in steps]
        dashes = []
        for turn, other in enumerate(around):
            after = around[(turn + 1) % len(around)]
            diagonal = (other[0] + after[0] - cell[0], other[1] + after[1] - cell[1]) if self.square else after
            if other not in cage:
                dashes.append(joined(corner(cell, turn - 1), corner(cell, turn)))
            elif not {after, diagonal} <= cage:
                dashes.append(joined(corner(cell, turn), corner(other, turn + len(steps) // 2 - 1)))
        return dashes

    def _arrows(self, number: int, arrows: list[Heading]) -> bool:
        """False where the point has a shape already, or the sheet has no such arrows. Text must then do."""
        if number in self.layers.symbol or not self.square:
            return False
        if len(arrows) == 1:
            self._shape(number, "arrow_N_B", 1 + symbols.CLOCKWISE.index(arrows[0]))
        else:
            self.layers.symbol[number] = ([int(way in arrows) for way in symbols.CROSSWISE], "arrow_cross", 2)
        return True

    def _text(self, number: int, values: list[str], arrows: list[Heading], style: int, manner: str) -> None:
        if manner == _NORMAL and not arrows and 1 < len(values) == len("".join(values)) <= 4:
            self.layers.number[str(number)] = ["".join(values), style, _TAPA]
        elif text := " ".join(values) + "".join(symbols.GLYPHS[way] for way in arrows):
            self.layers.number[str(number)] = [text, style, manner]

    def _small(self, cell: Cell, way: Heading, text: str, style: int) -> None:
        self.layers.numberS[self.points.small_number(cell, way)] = [text, style]

    def _shape(self, number: int, family: str, variant: int) -> None:
        self.layers.symbol[number] = (variant, family, 2)

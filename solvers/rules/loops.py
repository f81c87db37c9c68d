"""Single loops, through cell centres or along the grid lines."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import compress, product

from solvers.boards.board import AXES
from solvers.boards.graph import groups
from solvers.parts.rule import clue_rule, rule
from solvers.puzzles.coordinates import Cell, Edge, Heading, edge
from solvers.rules.lines import Lines, two_or_none
from solvers.rules.loop_sketch import Sketch
from solvers.sat.model import FALSE, TRUE, Layer, Model, Truth, Watched

_KNOWN = frozenset((TRUE, FALSE))
_SETTLED = [TRUE, TRUE]


class Loop(Lines):
    """Loops that neither cross nor touch, through the points where `visits` holds. `one_loop` makes it one."""

    def __init__(self, model: Model, visits: Layer, edges: dict[Edge, int] | None = None) -> None:
        super().__init__(model, visits, edges)
        self.landmarks: list[Collection[Cell]] = []  # sets of points that the loop is known to meet, for shorter cuts
        for point, exits in self._exits.items():
            if (lines := [*exits.values()]) != _SETTLED or visits[point] != TRUE:
                two_or_none(model, visits[point], lines)
        model.check_time()

    @cached_property
    def inside(self) -> Layer:
        """On plain squares: the corners that it encloses."""
        return _enclosed(self._model, self.edges)

    @cached_property
    def _strands(self) -> "_Strands":
        return _Strands(self._model, self)

    def join_up(self, truth: Truth) -> None:
        self._strands.join_up(truth)

    def walk(self, lines: list[Edge]) -> list[Cell]:
        """The points of a single loop with these lines, clockwise from the first."""
        held, exits = set(map(self.edges.__getitem__, lines)), self._exits
        before, point = min(lines)
        path = [before]
        while point != path[0]:
            path.append(point)
            for other, line in exits[point].items():
                if other != before and line in held:
                    before, point = point, other
                    break
        return path


class _Strands:
    """The loop's graph, with the points that certain lines join taken as one. Strands are numbered."""

    def __init__(self, model: Model, loop: Loop) -> None:
        self._model, self._visits = model, loop.visits
        points = [point for point, literal in loop.visits.items() if literal != FALSE]
        drawn = [pair for pair, line in loop.edges.items() if line == TRUE]
        self._parts = parts = groups(points, drawn) if drawn else [[point] for point in points]
        number = {point: at for at, part in enumerate(parts) for point in part}
        self._certain = {at for at, part in enumerate(parts) if len(part) > 1 or loop.visits[part[0]] in model.facts}
        self._landmarks = [[*map(number.get, mark)] for mark in loop.landmarks]
        self._lines = [(number[a], number[b], line) for (a, b), line in loop.edges.items() if line != TRUE]
        self._watched = Watched([line for _, _, line in self._lines])

    @cached_property
    def _exits(self) -> list[list[tuple[int, int]]]:
        exits: list[list[tuple[int, int]]] = [[] for _ in self._parts]
        for first, second, line in self._lines:
            exits[first].append((second, line))
            exits[second].append((first, line))
        return exits

    def _cycles(self, truth: Truth) -> list[tuple[set[int], list[int]]]:
        """The strands of each, and the clause that breaks it."""
        drawn = [*compress(self._lines, truth.of(self._watched))]
        both = [0] * len(self._parts)  # a strand's two neighbours in one number, so that either gives the other
        for first, second, _ in drawn:
            both[first] ^= second
            both[second] ^= first
        cycles: list[tuple[set[int], list[int]]] = []
        breaking: dict[int, list[int]] = {}
        for first, second, line in drawn:
            if first not in breaking:
                strands, before, strand = {first}, first, second
                while strand != first:
                    strands.add(strand)
                    before, strand = strand, both[strand] ^ before
                cycles.append((strands, []))
                breaking.update(dict.fromkeys(strands, cycles[-1][1]))
            breaking[first].append(-line)
        return cycles + [({strand}, []) for strand in self._certain.difference(breaking)]

    def join_up(self, truth: Truth) -> None:
        model, certain, cycles = self._model, self._certain, self._cycles(truth)
        for strands, broken in cycles if len(cycles) > 1 else ():
            if not certain <= strands and not certain.isdisjoint(strands):
                exits = self._exits
                model.add(*[line for at in strands for other, line in exits[at] if other not in strands])
            elif not certain <= strands or any(map(strands.isdisjoint, self._landmarks)):
                model.add(*broken)
            else:
                alone = model.new()
                model.add(alone, *broken)
                others = (part[0] for at, part in enumerate(self._parts) if at not in strands)
                model.implies(alone, [-self._visits[point] for point in others])


@rule("There is exactly one loop, and it is closed.", "Draw a single closed loop.")
def one_loop(model: Model, loop: Loop) -> None:
    if TRUE not in loop.edges.values():
        model.add(*loop.edges.values())
    model.lazily(loop.join_up)


def loop_through(model: Model, visits: Layer, sketch: Sketch | None = None) -> Loop:
    """A loop through cell centres, of which a settled sketch may show a part."""
    if sketch:
        sketch.fix(model, visits)
    loop = Loop(model, visits, sketch.lines(model) if sketch else None)
    if model.board.plain:
        model.aids.append(lambda: loop.inside)
    return loop


def _enclosed(model: Model, edges: Mapping[Edge, int]) -> Layer:
    """Colouring the corners as inside or outside adds no rule, but it lets the solver argue by parity."""
    inside, height, width = Layer(), model.board.height, model.board.width
    above = [FALSE] * width
    for row, cells in enumerate(model.board.table, 1):
        left = FALSE
        for col, cell in enumerate(cells):
            up, here = above[col], FALSE
            down, right = edges.get((cell, (row, col)), FALSE), edges.get((cell, (row - 1, col + 1)), FALSE)
            if row < height and col + 1 < width:  # a line that is known gives it the literal of the corner beyond
                here = inside[row, col + 1] = (
                    -down * left if down in _KNOWN else -right * up if right in _KNOWN else model.new()
                )
            if down not in _KNOWN or here != -down * left:
                model.clauses += ((-down, here, left), (-down, -here, -left), (down, -here, left), (down, here, -left))
            if right not in _KNOWN or here != -right * up:
                model.clauses += ((-right, here, up), (-right, -here, -up), (right, -here, up), (right, here, -up))
            left = above[col] = here
    return inside


class Fence:
    """A loop along the grid lines. `between` has each piece of line, by the places on its two sides."""

    def __init__(self, model: Model) -> None:
        self._board = board = model.board
        self.inside = (model.layer() if board.planar else Layer()).called("cells inside the loop", "cells outside it")
        self.between: dict[Edge, int] = {}
        edges: dict[Edge, int] = {}
        if board.plain:
            corners = [*product(range(board.height + 1), range(board.width + 1))]
            pieces = [(((r - 1, c), (r, c)), ((r, c), (r, c + 1))) for r, c in corners if c < board.width]
            pieces += [(((r, c - 1), (r, c)), ((r, c), (r + 1, c))) for r, c in corners if r < board.height]
            inside, differ = self.inside.get, model.differ
            for pair, ends in pieces:
                edges[ends] = self.between[pair] = differ(inside(pair[0], FALSE), inside(pair[1], FALSE))
        else:
            corners = [*board.corners]
            for pair, ends in board.segments():
                first, second = map(board.cell_at, pair)
                if first != second:
                    line = model.differ(self.inside[first], self.inside[second]) if board.planar else model.new()
                    edges[ends] = self.between[pair] = line
        self.loop = Loop(model, Layer(model.new_for(corners)), edges)

    def side(self, cell: Cell, direction: Heading) -> int:
        return self.between[edge(cell, self._board.step(cell, direction))]

    def sides(self, cell: Cell) -> list[int]:
        return [self.between[pair] for pair in self._board.sides(cell)]

    def known_to_touch(self, cells: Iterable[Cell]) -> None:
        """A hint that other rules make the loop run along each of these cells."""
        if self._board.plain:
            self.loop.landmarks += [((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)) for r, c in cells]


@clue_rule(
    "The loop goes straight through each {white}, and turns in the cell before it or the cell after it, or both."
    " It turns on each {black}, and goes straight through the cells before and after it.",
    "The loop passes through every {clue}.",
    "At a {white} it must make a 90 degree turn in at least one of the two adjacent cells, the previous or the next.",
    "At a {black} it makes a 90 degree turn, and may not turn in either of the next cells: it runs at least two"
    " cells straight on both sides.",
    "After a turn on a {black} it goes straight through both adjacent cells.",
    "The loop need not visit all the other cells.",
)
def pearl(model: Model, cell: Cell, symbol: str, loop: Loop, white: str, black: str) -> None:
    if loop.visits[cell] != TRUE:
        model.require(loop.visits[cell])
    clauses: list[tuple[int, ...]] = []
    is_white = symbol == white.replace(" ", "-")
    for way, back in AXES:
        (on, further), (behind, further_back) = loop.ahead(cell, way), loop.ahead(cell, back)
        if not is_white:
            clauses += ((on, behind), (-on, -behind), (-on, further), (-behind, further_back))
        elif on != FALSE or behind != FALSE:
            clauses += ((-on, behind), (on, -behind), (-on, -further, -further_back))
    model.add_all([clause for clause in clauses if TRUE not in clause])


@rule("The loop visits every cell that is not black.", "The loop passes through all white cells exactly once.")
def visits_all(model: Model, loop: Loop) -> None:
    model.require(*{*loop.visits.values()})


@clue_rule("Each {clue} is part of the loop.", "Some parts of the loop may already be given.")
def on_loop(model: Model, pair: Edge, _: object, loop: Loop) -> None:
    model.require(loop.edges.get(pair, FALSE))

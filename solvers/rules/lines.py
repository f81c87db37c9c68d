"""Lines between cell centres, whether they close into loops or have ends."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from itertools import combinations
from typing import TypeVar

from solvers.boards.board import opposite
from solvers.boards.graph import groups
from solvers.parts.rule import clue_rule, rule
from solvers.puzzles.coordinates import Cell, Edge, Heading, edge
from solvers.rules.counts import at_most
from solvers.sat.model import FALSE, TRUE, Layer, Model, Truth

Node = TypeVar("Node", bound=Hashable)
Move = tuple[Cell, Cell]  # from the first to the second


class Lines:
    """A literal for each possible line between two of the points where `visits` may hold."""

    def __init__(self, model: Model, visits: Layer, edges: dict[Edge, int] | None = None) -> None:
        self._model = model
        self.visits = visits
        points = [point for point, literal in visits.items() if literal != FALSE]
        self.edges = {pair: model.new() for pair in model.board.edges_among(points)} if edges is None else edges
        self._exits: dict[Cell, dict[Cell, int]] = {point: {} for point in points}
        for (first, second), literal in self.edges.items():
            self._exits[first][second] = self._exits[second][first] = literal
        self._arms: dict[tuple[Cell, Heading], list[int]] = {}

    def leaves(self, cell: Cell, direction: Heading, after: int = 0) -> int:
        """A line runs that way from the cell, or from the one `after` steps along."""
        step = self._model.board.step
        start = step(cell, direction, after) if after else cell
        return self.exits(start).get(step(start, direction), FALSE)

    def ahead(self, cell: Cell, way: Heading) -> tuple[int, int]:
        """The first line that way from the cell and, if that is possible, the second."""
        step, exits = self._model.board.step, self._exits
        if cell not in exits or (following := step(cell, way)) not in exits[cell]:
            return FALSE, FALSE
        return exits[cell][following], exits[following].get(step(following, way), FALSE)

    def exits(self, cell: Cell) -> Mapping[Cell, int]:
        """The line to each neighbour."""
        return self._exits.get(cell, {})

    def straight(self, cell: Cell) -> int:
        model, ways = self._model, self._model.board.ways
        axes = ways[: len(ways) // 2]
        return model.any_of(model.all_of([self.leaves(cell, way), self.leaves(cell, opposite(way))]) for way in axes)

    def turns(self, cell: Cell) -> int:
        return self._model.all_of([self.visits[cell], -self.straight(cell)])

    def reaches(self, cell: Cell, way: Heading, length: int) -> int:
        """A line runs straight from the cell for at least so many steps. Not for a board that wraps."""
        arm = self._arms.setdefault((cell, way), [TRUE])
        while len(arm) <= length and arm[-1] != FALSE:
            arm.append(self._model.all_of([arm[-1], self.leaves(cell, way, len(arm) - 1)]))
        return arm[max(length, 0)] if length < len(arm) else FALSE

    def stops(self, cell: Cell, way: Heading, length: int) -> tuple[int, int]:
        """Two literals that both hold just when the straight line from the cell has this length."""
        return self.reaches(cell, way, length), -self.reaches(cell, way, length + 1)

    def lengths(self, cell: Cell, way: Heading) -> Iterator[int]:
        """Those that a straight line from the cell could have, from 1."""
        length = 1
        while self.reaches(cell, way, length) != FALSE:
            yield length
            length += 1

    def leaving(self, cells: Iterable[Cell]) -> list[int]:
        """The lines from these cells to any other."""
        within = dict.fromkeys(cells)
        return [line for cell in within for other, line in self.exits(cell).items() if other not in within]


def two_or_none(model: Model, visited: int, exits: list[int]) -> None:
    """A visited point has two lines, and any other has none. Always binds. Written out, since it is most of a loop."""
    clauses = model.clauses
    if drawn := exits.count(TRUE):
        if visited != TRUE:
            clauses.append((visited,))
        exits = [line for line in exits if line != TRUE]
        if drawn == 1:
            clauses += (exits or (FALSE,), *combinations([-line for line in exits], 2))
        elif exits or drawn > 2:
            clauses += [(-line,) for line in exits] if drawn == 2 else [(FALSE,)]
    elif len(exits) == 4:
        a, b, c, d = exits
        clauses += ((-a, -b, -c), (-a, -b, -d), (-a, -c, -d), (-b, -c, -d))
        clauses += ((-visited, a, b, c), (-visited, a, b, d), (-visited, a, c, d), (-visited, b, c, d))
        if visited != TRUE:
            clauses += ((visited, -a), (visited, -b), (visited, -c), (visited, -d))
    else:
        clauses += combinations([-line for line in exits], 3)
        clauses += [(-visited, *others) for others in combinations(exits, max(len(exits) - 1, 0))]
        if visited != TRUE:
            clauses += [(visited, -line) for line in exits]


def directed(model: Model, lines: Lines, junctions: Collection[Cell] = ()) -> dict[Move, int]:
    """Gives each line a direction, which is kept through every point but the junctions."""
    moves: dict[Move, int] = {}
    for (first, second), line in lines.edges.items():
        forth, back = moves[first, second], moves[second, first] = model.new(), model.new()
        model.clauses += ((-line, forth, back), (line, -forth), (line, -back), (-forth, -back))
    for cell in lines.visits:
        if cell not in junctions:
            at_most(model, [moves[cell, other] for other in lines.exits(cell)], 1)
            at_most(model, [moves[other, cell] for other in lines.exits(cell)], 1)
    return moves


def linked_to(
    model: Model,
    roots: Collection[Node],
    nodes: Collection[Node],
    links: Mapping[tuple[Node, Node], int],
    one_way: bool = False,
) -> None:
    """Links that hold lead from each node to a root. `one_way` is for nodes that each have one link onwards."""
    onward: dict[Node, list[tuple[Node, int]]] = {node: [] for node in nodes}
    for (first, second), literal in links.items():
        onward.setdefault(first, []).append((second, literal))
        onward.setdefault(second, []).extend(() if one_way else [(first, literal)])
    needed, rooted = set(nodes), set(roots)

    def check(truth: Truth) -> None:
        for part in groups(onward, truth.among(links)):
            if rooted.isdisjoint(part) and not needed.isdisjoint(part):
                within = set(part)
                model.add(*(literal for node in part for other, literal in onward[node] if other not in within))

    model.lazily(check)


@clue_rule("A line leaves each cell with an arrow in the direction of that arrow.")
def leaves_by_arrow(model: Model, cell: Cell, ways: Collection[Heading], lines: Lines) -> None:
    model.require(*(lines.leaves(cell, way) for way in ways))


@clue_rule("The loop turns at every {clue}.", "It makes a 90 degree turn, a right angle, in each cell with a {clue}.")
def turns_at(model: Model, cell: Cell, _: object, lines: Lines) -> None:
    model.require(lines.visits[cell])
    for way in model.board.ways[: len(model.board.ways) // 2]:
        model.add(-lines.leaves(cell, way), -lines.leaves(cell, opposite(way)))


@clue_rule("No line crosses a {clue}.", "Lines may not pass through the thick walls or bold borders.")
def not_across(model: Model, pair: Edge, _: object, edges: Mapping[Edge, int]) -> None:
    model.require(-edges.get(edge(*pair), FALSE))


@rule(
    "The lines run into every cell that is not black.",
    "The lines use every cell.",
    "All white cells must be visited, each by exactly one path. No cell stays empty or unused.",
    "All cells will be used in the solution, and all dots are used.",
)
def fills_grid(model: Model, lines: Lines) -> None:
    model.require(*lines.visits.values())

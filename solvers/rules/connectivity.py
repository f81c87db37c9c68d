"""Cells that hang together along edges.

Stating that in full is slow. Instead each candidate that falls apart gets a cut: if there are cells on both sides of
this thin wall, one cell of the wall is among them. Sets of cells are integers here, one bit a cell, to flood quickly.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate, product, repeat
from operator import ne, neg

from solvers.boards.bits import as_bits, bit_places
from solvers.parts.rule import rule
from solvers.puzzles.coordinates import Cell
from solvers.sat.model import FALSE, TRUE, Layer, Model, Truth, Watched

Neighbours = Callable[[Cell], Iterable[Cell]]
Sets = Iterable[Iterable[Cell]]
_OUTSIDE = (-2, -2)  # all that is off the board, as one cell


def one_group(
    model: Model, layer: Layer, neighbours: Neighbours | None = None, dense: bool = False, somewhere: Sets = ()
) -> None:
    """The cells of the layer hang together, if there are any: across their sides, or in any graph.

    Two promises make for shorter cuts: `dense`, that of any two neighbours one is in the layer, and that each set of
    `somewhere` has a cell in it.
    """
    if any(map(ne, layer.values(), repeat(FALSE))):
        if model.board.plain and neighbours is None:
            cuts: _Cuts = _SquareCuts(model, layer, dense, somewhere)
        else:
            cuts = _GraphCuts(model, layer, neighbours or model.board.beside)
        model.lazily(cuts.check)
        model.guesses += filter(TRUE.__lt__, layer.values())  # a fuller layer hangs together


@rule(
    "All {layer} are connected through shared edges.",
    "The {layer} form one connected group, horizontally or vertically. Touching diagonally does not connect them.",
    "The {layer} are not divided into two or more separate groups.",
)
def connected(model: Model, layer: Layer, dense: bool = False, somewhere: Sets = ()) -> None:
    one_group(model, layer, dense=dense, somewhere=somewhere)


@rule(
    "Every group of {layer} reaches the edge of the grid.",
    "All {layer} are connected horizontally or vertically to the edge of the grid, through other {layer}.",
    "No {layer} are enclosed.",
)
def connected_to_edge(model: Model, layer: Layer) -> None:
    board = model.board
    if board.plain:
        rows, cols = range(-1, board.height + 1), range(-1, board.width + 1)
        frame = {(r, c): TRUE for r in rows for c in cols if r in (rows[0], rows[-1]) or c in (cols[0], cols[-1])}
        one_group(model, Layer({**frame, **layer}))
        return
    rim = set(board.rim)

    def neighbours(cell: Cell) -> list[Cell]:
        return board.rim if cell == _OUTSIDE else [*board.beside(cell), *[_OUTSIDE] * (cell in rim)]

    one_group(model, Layer({_OUTSIDE: TRUE, **layer}), neighbours)


class _Cuts(ABC):
    def __init__(self, model: Model, literals: list[int]) -> None:
        """A cell's bit is the place of its literal."""
        self._model, self._literals, self._watched = model, literals, Watched(literals)

    @abstractmethod
    def _spread(self, cells: int) -> int:
        """These cells and their neighbours."""

    @abstractmethod
    def _flood(self, cells: int, within: int) -> int:
        """All that hangs on these cells."""

    @cached_property
    def _possible(self) -> int:
        return ~self._among_facts(map(neg, self._literals)) & (1 << len(self._literals)) - 1

    @cached_property
    def _certain(self) -> int:
        return self._among_facts(self._literals)

    def _among_facts(self, literals: Iterable[int]) -> int:
        return as_bits(map(self._model.facts.__contains__, literals))

    def _at(self, cells: int) -> list[int]:
        return list(map(self._literals.__getitem__, bit_places(cells)))

    @cached_property
    def _up_to(self) -> list[int]:
        return self._running_any(self._literals)

    @cached_property
    def _from(self) -> list[int]:
        return self._running_any(self._literals[::-1])[::-1]

    def _running_any(self, literals: list[int]) -> list[int]:
        return list(accumulate(literals, lambda so_far, literal: -self._model.both(-so_far, -literal)))

    def check(self, truth: Truth) -> None:
        held = left = as_bits(truth.of(self._watched))
        parts = []
        while left:
            parts.append(self._flood(left & -left, left))
            left ^= parts[-1]
        if len(parts) > 1:
            self._join(parts, held)

    def _join(self, parts: list[int], held: int) -> None:
        parts.sort(key=int.bit_count, reverse=True)
        main = next(filter(self._certain.__and__, parts), parts[0])
        for part in parts:
            if part != main:
                self._cut(part, main, held)

    def _wall(self, part: int, main: int) -> int:
        """The fewest of the cells round the part that keep it from the main one."""
        self._model.check_time()
        halo = self._spread(part)
        return halo & self._spread(self._flood(main, self._possible & ~halo)) & self._possible

    def _cut(self, part: int, main: int, held: int) -> None:
        model, wall = self._model, self._wall(part, main)
        clause = self._at(wall)
        near = self._flood(part, self._possible & ~wall)
        if not self._surely_has(self._possible & ~near):
            clause.append(-self._witness(near, held, main))
        if self._surely_has(near | wall):
            model.add(*clause)
        elif part.bit_count() <= 2:
            model.add_all([(-literal, *clause) for literal in self._at(part)])
        else:
            occupied = model.new()
            model.add(-occupied, *clause)
            model.implies(-occupied, map(neg, self._at(part)))

    def _surely_has(self, cells: int) -> bool:
        return bool(cells & self._certain)

    def _witness(self, near: int, held: int, main: int) -> int:
        """A literal that holds now, and means that some cell outside `near` is in the layer. The vaguer the better."""
        before = self._possible & ((near & -near) - 1)
        after = self._possible >> near.bit_length() << near.bit_length()
        if (held & before).bit_count() > (held & after).bit_count():
            return self._up_to[before.bit_length() - 1]
        if held & after:
            return self._from[(after & -after).bit_length() - 1]
        return self._at(main & -main)[0]


class _SquareCuts(_Cuts):
    """On plain squares, where a shift of the bits is a step."""

    def __init__(self, model: Model, layer: Layer, dense: bool, somewhere: Sets) -> None:
        self._layer, self._dense, self._somewhere = layer, dense, somewhere
        self._none_alone = dense  # which `scattered` states itself
        board, literals = model.board, []
        if list(layer) == board.cells:
            rows, columns = range(board.height), range(board.width + 1)
            for row in layer.table(board):
                literals += row
                literals.append(FALSE)
        else:
            downs, rights = zip(*layer, strict=True)
            rows, columns = range(min(downs), max(downs) + 1), range(min(rights), max(rights) + 2)
            literals = layer.at(product(rows, columns))
        self._stride = len(columns)  # a spare column keeps rows apart
        self._first = rows[0] * self._stride + columns[0]
        super().__init__(model, literals)

    def _spread(self, cells: int) -> int:
        stride = self._stride
        return cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride

    def _flood(self, cells: int, within: int) -> int:
        stride, before = self._stride, 0
        while before != cells:
            before = cells
            cells |= ((cells + within) ^ within | cells >> 1) & within  # the carry runs to the end of a row's stretch
            cells |= (cells << stride | cells >> stride) & within
        return cells

    @cached_property
    def _entered(self) -> list[int]:
        layer, stride, first = self._layer, self._stride, self._first
        sets = ({1 << r * stride + c - first for r, c in cells if (r, c) in layer} for cells in self._somewhere)
        return [sum(bits) & self._possible for bits in sets]

    def _surely_has(self, cells: int) -> bool:
        return bool(cells & self._certain) or 0 in map((~cells).__and__, self._entered)

    def _join(self, parts: list[int], held: int) -> None:
        if not self._none_alone and 1 in map(int.bit_count, parts):
            self._forbid_lone_cells()
        super()._join(parts, held)

    def _cut(self, part: int, main: int, held: int) -> None:
        if self._dense:
            # Were none of a wall in the layer, its neighbours on both sides would be. Mostly `main` alone lies beyond.
            wall = self._spread(part) & self._spread(held ^ part) & self._possible
            if wall & self._spread(held ^ part ^ main):
                wall = self._wall(part, main)
            if wall:
                self._model.add(*self._at(wall))
                return
        super()._cut(part, main, held)

    def _forbid_lone_cells(self) -> None:
        """Most cuts would be round one cell, so they are all made at once, if the layer is sure to have two."""
        self._none_alone = True
        if self._certain.bit_count() > 1 or any(not each & self._entered[0] for each in self._entered[1:]):
            literals, stride = self._literals, self._stride
            framed = [FALSE] * stride + literals + [FALSE] * stride
            sides = (framed[stride + step :] for step in (-stride, -1, 1, stride))
            clauses = zip(map(neg, literals), *sides, strict=False)
            self._model.add_all([clause for clause in clauses if TRUE not in clause])


class _GraphCuts(_Cuts):
    def __init__(self, model: Model, layer: Layer, neighbours: Neighbours) -> None:
        cells = sorted(cell for cell, literal in layer.items() if literal != FALSE)
        super().__init__(model, layer.at(cells))
        bits = {cell: 1 << place for place, cell in enumerate(cells)}
        self._near = [sum({bits.get(other, 0) for other in neighbours(cell)}) for cell in cells]

    def _spread(self, cells: int) -> int:
        for place in bit_places(cells):
            cells |= self._near[place]
        return cells

    def _flood(self, cells: int, within: int) -> int:
        fresh = cells
        while fresh := self._spread(fresh) & within & ~cells:
            cells |= fresh
        return cells

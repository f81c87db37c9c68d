"""Placing shapes: one literal for each place where a shape could lie."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import combinations, compress, count, islice
from operator import itemgetter
from typing import NamedTuple

from solvers.boards.bits import bit_places
from solvers.boards.board import Board
from solvers.parts.rule import clue_rule, rule
from solvers.puzzles.coordinates import Cell, Edge, Heading
from solvers.rules.counts import any_rival, at_most, at_most_one_each, exactly_one
from solvers.rules.shapes import Shape, turns
from solvers.sat.model import FALSE, TRUE, Layer, Model

_Layings = Callable[[Shape], Iterable[tuple[Cell, ...]]]  # where one turn of a shape can lie
_BATCH = 2000  # tiles between two looks at the limits of time and size


class Tile(NamedTuple):
    cells: tuple[Cell, ...]  # in reading order
    name: str  # what its cells show in the solution
    kind: Hashable = None  # tiles of one kind count as the same shape


def placements(
    model: Model, shapes: Mapping[str, Shape], cells: Iterable[Cell], reflected: bool = True
) -> Iterator[Tile]:
    """Every way to lay one of the shapes on these cells, turned and perhaps reflected."""
    board = model.board
    laid = _on_plain_squares(list(cells), board.width) if board.plain else _on_any_board(list(cells), board)
    for name, shape in shapes.items():
        model.check_time()
        for turn in turns(shape, reflected):
            yield from [Tile(cells, name, name) for cells in laid(turn)]


def _on_plain_squares(cells: list[Cell], width: int) -> _Layings:
    """With a bit for each cell, a few shifts find all places for a shape."""
    stride = 2 * width  # no shape that fits the board reaches round into the next row
    cell_at = {row * stride + col: (row, col) for row, col in cells}
    open_ = sum([1 << place for place in cell_at])

    def laid(shape: Shape) -> Iterable[tuple[Cell, ...]]:
        if max(map(itemgetter(1), shape)) >= width:
            return ()
        starts, steps = open_, [down * stride + right - shape[0][1] for down, right in shape]
        for step in steps:
            starts &= open_ >> step
        places = bit_places(starts)
        return zip(*[[cell_at[place + step] for place in places] for step in steps], strict=True) if places else ()

    return laid


def _on_any_board(cells: list[Cell], board: Board) -> _Layings:
    open_ = set(cells)

    def laid(shape: Shape) -> Iterable[tuple[Cell, ...]]:
        for row, col in cells:
            covered = {board.cell_at((row + down, col + right - shape[0][1])) for down, right in shape}
            if len(covered) == len(shape) and covered <= open_:
                yield tuple(sorted(covered))

    return laid


def rectangle(model: Model, top: int, left: int, height: int, width: int) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for row in model.board.table[top : top + height]:
        cells += row[left : left + width]
    return tuple(cells)


def rectangles_over(model: Model, cell: Cell, size: int | None, avoid: Collection[Cell]) -> Iterator[tuple[Cell, ...]]:
    """The rectangles, of this area if one is given, that cover the cell and no other cell to avoid."""
    board, others, (row, col) = model.board, set(avoid) - {cell}, cell

    def room(way: Heading) -> int:
        ray = board.ray(cell, way)
        return next(compress(count(), map(others.__contains__, ray)), len(ray))

    north, east, south, west = map(room, board.ways)
    tallest, widest = north + 1 + south, west + 1 + east
    for height in range(1, min(tallest, size or tallest) + 1):
        widths = range(1, widest + 1) if size is None else [size // height] if size % height == 0 else []
        for width in widths:
            model.check_time()
            for top in range(row - min(height - 1, north), min(row, row + south - height + 1) + 1):
                for left in range(col - min(width - 1, west), min(col, col + east - width + 1) + 1):
                    cells = rectangle(model, top, left, height, width)
                    if others.isdisjoint(cells):
                        yield cells


def not_across(tiles: Iterable[Tile], borders: Collection[Edge]) -> Iterable[Tile]:
    """The tiles that cover both cells of no such pair."""
    crossing = set(borders)
    return (tile for tile in tiles if crossing.isdisjoint(combinations(tile.cells, 2))) if crossing else tiles


def matching(tiles: Iterable[Tile], names: Mapping[Cell, str]) -> Iterable[Tile]:
    """The tiles that cover no cell given another name."""
    barred = cache(lambda name: {cell for cell, given in names.items() if given != name})
    return (tile for tile in tiles if barred(tile.name).isdisjoint(tile.cells))


class Tiling:
    """Tiles that do not overlap, and cover just the cells where `covered` holds: all of them unless it is given."""

    def __init__(self, model: Model, tiles: Iterable[Tile], covered: Layer | None = None) -> None:
        self._model = model
        self.covered = Layer(dict.fromkeys(model.board.cells, TRUE)) if covered is None else covered
        self.tiles: dict[Tile, int] = {}
        self._together: dict[Edge, int] = {}
        remaining = iter(tiles)
        while batch := list(islice(remaining, _BATCH)):
            model.reserve(sum([len(tile.cells) for tile in batch]))
            self.tiles.update(model.new_for(batch))
        over: dict[Cell, list[int]] = {cell: [] for cell in self.covered}
        for tile, literal in self.tiles.items():
            for cell in tile.cells:
                over[cell].append(literal)
        self._over = over
        choices = [
            literals if covered == TRUE else [*literals, -covered]
            for literals, covered in zip(self._over.values(), self.covered.values(), strict=True)
        ]
        model.add_all([literals or [FALSE] for literals in choices])
        at_most_one_each(model, choices)

    @cached_property
    def kinds(self) -> dict[Hashable, dict[Cell, int]]:
        """For each kind, the cells that could lie in a tile of it, with the literal for "it does"."""
        over: defaultdict[Hashable, defaultdict[Cell, list[int]]] = defaultdict(partial(defaultdict, list))
        for tile, literal in self.tiles.items():
            cells = over[tile.kind]
            for cell in tile.cells:
                cells[cell].append(literal)
        model = self._model
        kinds = {kind: {cell: any_rival(model, own) for cell, own in cells.items()} for kind, cells in over.items()}
        choices = {cell: [-covered] for cell, covered in self.covered.items()}
        for layer in kinds.values():
            for cell, literal in layer.items():
                choices[cell].append(literal)
        with model.under(TRUE, alone=True):
            model.add_all(choices.values())
        return kinds

    def only(self, cell: Cell, fits: Callable[[Tile], object]) -> None:
        """No other tile covers the cell."""
        tile_of = self._tile_of
        self._model.require(*[-literal for literal in self._over.get(cell, ()) if not fits(tile_of[literal])])

    def among(self, cells: Iterable[Cell]) -> list[int]:
        """The literals of the tiles that could cover any of these cells."""
        return sorted(set().union(*(self._over.get(cell, ()) for cell in cells)))

    def over(self, cell: Cell) -> dict[Tile, int]:
        """The tiles that could cover a cell."""
        return {self._tile_of[literal]: literal for literal in self._over.get(cell, ())}

    @cached_property
    def _tile_of(self) -> dict[int, Tile]:
        return {literal: tile for tile, literal in self.tiles.items()}

    def together(self, first: Cell, second: Cell) -> int:
        """One tile covers both cells."""
        if (first, second) not in self._together:
            both = set(self._over.get(first, ())).intersection(self._over.get(second, ()))
            self._together[first, second] = any_rival(self._model, sorted(both))
        return self._together[first, second]


@rule(
    "Two pieces of the same shape never share an edge, even if one is rotated or reflected.",
    "Identical shapes may not touch horizontally or vertically, but they may touch diagonally.",
    "Rotations and reflections count as the same shape.",
)
def same_kinds_apart(model: Model, tiling: Tiling, edges: Iterable[Edge]) -> None:
    pairs = [(first, second, tiling.together(first, second)) for first, second in sorted(edges)]
    for layer in tiling.kinds.values():
        model.add_all([(-layer[a], -layer[b], together) for a, b, together in pairs if a in layer and b in layer])


@rule(
    "No two pieces share an edge.",
    "Pieces may not overlap or touch horizontally or vertically, but they may touch diagonally at a corner.",
)
def tiles_apart(model: Model, tiling: Tiling) -> None:
    _keep_clear(model, tiling, model.board.beside)


@rule(
    "No two pieces touch, not even at a corner.",
    "Pieces may not overlap, or be adjacent horizontally, vertically or diagonally.",
)
def tiles_never_touch(model: Model, tiling: Tiling) -> None:
    _keep_clear(model, tiling, model.board.around)


def _keep_clear(model: Model, tiling: Tiling, near: Callable[[Cell], list[Cell]]) -> None:
    """Said of each tile, and not of each edge, so that one covered cell at once rules out all tiles next to it."""
    covered = tiling.covered
    halos = {cell: {other for other in near(cell) if covered[other] != FALSE} for cell in covered}
    for tile, literal in tiling.tiles.items():
        halo = set().union(*map(halos.__getitem__, tile.cells)).difference(tile.cells)
        model.add_all([(-literal, -covered[cell]) for cell in halo])


@clue_rule(
    "Each region holds exactly one piece.",
    "A piece lies wholly within its region, and crosses no border.",
    "Each region holds at most one piece.",
)
def one_per_region(model: Model, region: Sequence[Cell], _: object, tiling: Tiling, smallest: int = 0) -> None:
    """A region below the `smallest` size only fills a gap in the drawing."""
    if len(region) >= smallest:
        exactly_one(model, tiling.among(region))


@rule("No four regions meet at a point.", "Four regions may not share a corner: the borders never intersect.")
def no_four_corners(model: Model, tiling: Tiling) -> None:
    """For rectangles."""
    ending: list[dict[Cell, list[int]]] = [{}, {}]
    for tile, literal in tiling.tiles.items():
        ending[0].setdefault(tile.cells[-1], []).append(literal)
        ending[1].setdefault(tile.cells[0], []).append(literal)
    covered = tiling.covered
    for (row, col), ends in ending[0].items():
        if (starts := ending[1].get((row + 1, col + 1))) and (row, col + 1) in covered and (row + 1, col) in covered:
            at_most(model, ends + starts, 1)


@clue_rule("Each {clue} is {what}.")
def names_its_piece(model: Model, cell: Cell, value: int | str, tiling: Tiling, what: str) -> None:
    name = str(value)
    model.require(tiling.covered[cell])
    tiling.only(cell, lambda tile: tile.name == name)


@clue_rule("Each {clue} lies between two different pieces.", "Some borders may already be given.")
def parts_pieces(model: Model, pair: Edge, _: object, tiling: Tiling) -> None:
    model.require(-tiling.together(*pair))

"""The typed and named unknowns that most genres choose from, so that a modifier or second genre can reach them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from solvers.boards.board import opposite
from solvers.boards.graph import groups
from solvers.parts.clues import NO_GIVENS, Hints
from solvers.parts.play import MisfitError, Stage, write
from solvers.parts.rule import Rule, stated
from solvers.puzzles.coordinates import Cell, Edge
from solvers.puzzles.outcome import Solution
from solvers.rules import pencil
from solvers.rules.digits import Digits, each_once, fill, holds
from solvers.sat.model import TRUE, Layer, Truth

if TYPE_CHECKING:  # each is imported by the genres that use it
    from solvers.rules.loop_sketch import Deduction
    from solvers.rules.loops import Fence, Loop
    from solvers.rules.tiling import Tile, Tiling

Name = Literal["shaded", "digits", "loop", "fence", "pieces", "joined"]

_SHADE = stated(
    "Shade some cells.", "Some cells are shaded and the others stay unshaded.", "Colour each cell black or white."
)
_LOOP = stated(
    "Draw a loop through the centres of cells, which neither crosses nor touches itself.",
    "The loop moves horizontally or vertically between adjacent cells, and may turn or go straight.",
    "The loop does not branch, intersect or overlap itself, and visits no cell more than once.",
)
_FENCE = stated(
    "Draw a loop along the grid lines, which neither crosses nor touches itself.",
    "Connect adjacent dots horizontally or vertically along the edges of the cells.",
    "The loop does not branch, intersect or overlap itself, and may not touch itself at a corner.",
)


class Play(Stage):
    """Each unknown is made once. A second genre that asks for the same one shares it, which is how hybrids join."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.named: dict[Name, Any] = {}
        self.shared = False

    def _reach(self, name: Name) -> Any:
        if name not in self.named:
            raise MisfitError(f"the genre has no {name} to work on")
        return self.named[name]

    def _share(self, name: Name) -> Any:
        self.shared = True
        return self.named[name]

    @property
    def shaded(self) -> Layer:
        """The cells that are shaded or hold an object."""
        return self._reach("shaded")  # type: ignore[no-any-return]

    @property
    def digits(self) -> Digits:
        return self._reach("digits")  # type: ignore[no-any-return]

    @property
    def numbers(self) -> Digits:
        """The digits, for a rule that calculates with them."""
        if self.digits.noun != "number":
            raise MisfitError("the genre has letters, and no numbers to work on")
        return self.digits

    @property
    def loop(self) -> Loop:
        return self._reach("loop")  # type: ignore[no-any-return]

    @property
    def fence(self) -> Fence:
        return self._reach("fence")  # type: ignore[no-any-return]

    @property
    def pieces(self) -> Tiling:
        return self._reach("pieces")  # type: ignore[no-any-return]

    @property
    def joined(self) -> Mapping[Edge, int]:
        """Of a division: the edges that lie within a region."""
        return self._reach("joined")  # type: ignore[no-any-return]

    def shading(
        self, never: Collection[Cell] | None = None, piece: str | None = None, noun: str = "", symbol: str | None = "O"
    ) -> Layer:
        """Cells that are shaded or hold a piece. `noun` is their plural in sentences, and `symbol` goes into `grid`."""
        if never is not None and self.setting("transparent", False):
            never = None
        if "shaded" in self.named:
            shared: Layer = self._share("shaded")
            self.model.require(*(-literal for literal in shared.at(never or ())))
        else:
            names = (noun or f"{piece}s", "empty cells") if piece else (noun or "shaded cells", "unshaded cells")
            self.named["shaded"] = layer = self.model.layer(never or ()).called(*names)
            self.show(layer, piece, symbol)
            self.rule(stated(f"Place {layer} in some cells, at most one in each.") if piece else _SHADE)
        if never is self.clues:
            done = f"hold no {self.shaded}" if piece else "are not shaded"
            self.rule(stated(f"Cells with clues {done}.", f"{self.shaded} stand in empty cells only."))
        return self.shaded

    def show(self, layer: Layer, piece: str | None = None, symbol: str | None = None) -> None:
        """Draws a layer as shading or as pieces. It shows in `grid` only if it has a symbol."""

        def draw(truth: Truth, solution: Solution) -> None:
            cells = truth.among(layer)
            if piece:
                solution.pieces.update(dict.fromkeys(cells, piece))
            else:
                solution.shaded.update(cells)
            write(solution, dict.fromkeys(cells, symbol) if symbol else {})

        self.unknown(layer.values(), draw)

    def filling(
        self,
        allowed: Collection[int] | Mapping[Cell, Collection[int]],
        sentence: Rule,
        *,
        blanks: bool = False,
        letters: bool = False,
        givens: Hints | None = None,
        distinct_in: Sequence[list[Cell]] = (),
        deduce: pencil.Deduction | None = None,
    ) -> Digits:
        """A number in each cell that is neither a block nor crossed out, or in those of a mapping.

        With `blanks`, cells may stay empty. `letters` are held as their code points. Only for speed, `distinct_in` has
        areas in which a rule forbids repeats, and `deduce` strikes from the pencil marks what other rules exclude.
        """
        if "digits" in self.named:
            return self._share("digits")  # type: ignore[no-any-return]
        if not isinstance(allowed, Mapping):
            crossed = self.marked("cross")
            allowed = {cell: allowed for cell in self.board.cells if cell not in crossed}
        givens = self.given.numbers if givens is None else givens
        certain = {
            cell: ord(value) if isinstance(value, str) else value for cell, value in self.certain(givens).items()
        }
        worthwhile = (deduce or (distinct_in and certain)) and self.shortcut()
        left = pencil.pencilled(allowed, certain, distinct_in, deduce, blanks=blanks) if worthwhile else allowed
        self.named["digits"] = digits = fill(self.model, left, certain, blanks)
        digits.noun = "letter" if letters else "number"
        digits.numbers = sorted(set().union(*allowed.values()))
        self.rule(sentence)
        if givens is not NO_GIVENS:
            self.each(givens, holds(digits))
        printed = {hint.at: hint.value for hint in givens}
        choices = {(cell, number): literal for cell, options in digits.items() for number, literal in options.items()}

        def draw(truth: Truth, solution: Solution) -> None:
            for cell, number in truth.among(choices):
                value = chr(number) if letters else number
                (solution.given if printed.get(cell) == value else solution.written)[cell] = str(value)
            write(solution, solution.given | solution.written)

        self.unknown(choices.values(), draw)
        return digits

    def latin_square(
        self,
        numbers: Collection[int],
        sentence: Rule,
        *,
        letters: bool = False,
        givens: Hints | None = None,
        distinct_in: Sequence[list[Cell]] = (),
    ) -> Digits:
        """Each number once in every line. Any cells left over stay empty. The other arguments are `filling`'s."""
        if "digits" in self.named:
            return self._share("digits")  # type: ignore[no-any-return]
        blanks, areas = len(numbers) < self.board.side, [*self.board.lines, *distinct_in]
        digits = self.filling(numbers, sentence, blanks=blanks, letters=letters, givens=givens, distinct_in=areas)
        digits.latin = True
        if self.rule(each_once(digits, self.board.lines, numbers)) and self.shortcut():
            digits.once = sorted(numbers)
        return digits

    def looping(self, visits: Layer | None = None, deduce: Deduction | None = None) -> Loop:
        """One loop through the centres of cells: those where `visits` holds, or any. In `grid`, `I` or `L`.

        `deduce` is a shortcut, which adds to a sketch of the loop what the genre's clues force.
        """
        from solvers.rules.loop_sketch import Sketch
        from solvers.rules.loops import loop_through, one_loop

        if "loop" in self.named:
            shared: Loop = self._share("loop")
            for cell in self.board.cells if visits is not None else ():
                self.model.same(shared.visits[cell], (visits or Layer())[cell])
            return shared
        visits = (self.model.layer() if visits is None else visits).called("loop cells", "cells off the loop")
        worthwhile = self.board.plain and (deduce or TRUE in visits.values()) and self.shortcut()
        sketch = Sketch(self.board, visits) if worthwhile else None
        self.named["loop"] = loop = loop_through(
            self.model, visits, sketch if sketch and sketch.settle(deduce) else None
        )
        self.rule(_LOOP)
        single = self.rule(one_loop(loop))

        def draw(truth: Truth, solution: Solution) -> None:
            solution.lines.update(lines := truth.among(loop.edges))
            solution.path = path = loop.walk(lines) if single else []
            board, grid = self.board, solution.grid
            passes = zip(path[-1:] + path[:-1], path, path[1:] + path[:1], strict=True)
            if board.plain:
                for (top, left), (row, col), (bottom, right) in passes:
                    grid[row][col] = "I" if top == bottom or left == right else "L"
                return
            for before, cell, after in passes:
                ends = ((board.step(cell, way), board.step(cell, opposite(way))) for way in board.ways)
                grid[cell[0]][cell[1]] = "I" if (after, before) in ends else "L"

        self.unknown([line for line in loop.edges.values() if line != TRUE], draw)
        return loop

    def fencing(self) -> Fence:
        """One loop along the grid lines. In `grid`, `O` is inside it."""
        from solvers.rules.loops import Fence, one_loop

        if "fence" in self.named:
            return self._share("fence")  # type: ignore[no-any-return]
        self.named["fence"] = fence = Fence(self.model)
        self.rule(_FENCE)
        self.rule(one_loop(fence.loop))

        def draw(truth: Truth, solution: Solution) -> None:
            solution.walls.update(truth.among(fence.between))
            write(solution, dict.fromkeys(truth.among(fence.inside), "O"))

        self.unknown((fence.inside or fence.between).values(), draw)
        return fence

    def tiling(self, tiles: Iterable[Tile], covered: Layer | None = None, empty: str = "X") -> Tiling:
        """Pieces that cover the grid, or the cells where `covered` holds. `grid` shows each piece's name."""
        from solvers.rules.tiling import Tiling

        self.named["pieces"] = tiling = Tiling(self.model, tiles, covered)

        def draw(truth: Truth, solution: Solution) -> None:
            placed = truth.among(tiling.tiles)
            bare = [cell for row in self.board.table for cell in row if solution.grid[cell[0]][cell[1]] in ("X", "O")]
            write(solution, dict.fromkeys(bare, empty) | {cell: tile.name for tile in placed for cell in tile.cells})
            self._outline(solution, [tile.cells for tile in placed])

        self.unknown(tiling.tiles.values(), draw)
        return tiling

    def dividing(
        self, joined: Mapping[Edge, int], name: Callable[[list[Cell]], str] = lambda part: str(len(part))
    ) -> None:
        """A division into regions, by the edges that lie within one. `grid` shows each region's area, or its `name`."""
        self.named["joined"] = joined

        def draw(truth: Truth, solution: Solution) -> None:
            parts = groups(self.board.cells, truth.among(joined))
            for part in parts:
                write(solution, dict.fromkeys(part, name(part)))
            self._outline(solution, parts)

        self.unknown(joined.values(), draw)

    def _outline(self, solution: Solution, parts: Sequence[Sequence[Cell]]) -> None:
        solution.regions = [sorted(part) for part in parts]
        solution.walls |= self.board.outline(parts)

    def everywhere(self, but: Collection[Cell] = ()) -> Layer:
        return Layer({cell: TRUE for cell in self.board.cells if cell not in but})

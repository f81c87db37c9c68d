"""One puzzle being stated: what a genre and its modifiers write their unknowns and rules on."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from solvers.boards.board import Board
from solvers.parts.clues import Givens, Hint, Hints
from solvers.parts.rule import Rule, Statement
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.marks import Marks
from solvers.puzzles.outcome import IncompletePuzzleError, Solution
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.sat.model import FALSE, TRUE, Model, Truth

if TYPE_CHECKING:
    from solvers.parts.registry import Modifier

T = TypeVar("T")
Options = list[tuple[Any, int]]  # the values that a clue may have, each with the literal for "it has this one"
Reader = Callable[[Model, Hints, Hint, Options], Options]
Draw = Callable[[Truth, Solution], None]


class MisfitError(IncompletePuzzleError):
    """A modifier or second genre finds nothing to work on."""


class Purpose(NamedTuple):
    """Why the puzzle is stated, if not simply to be solved."""

    describe: bool = False  # only the sentences are wanted, and the puzzle is a blank one
    omit: int | None = None  # the rule to leave out, counted in the order of the sentences
    readers: Sequence[Reader] = ()  # applied after the modifiers' own


class Stage:
    """Rules and clues. `Play` adds the usual unknowns."""

    def __init__(
        self, puzzle: Puzzle, marks: Marks, model: Model, modifiers: Collection["Modifier"], purpose: Purpose
    ) -> None:
        self.puzzle, self.params, self.model = puzzle, puzzle.params, model
        self.board: Board = model.board
        self.given = Givens(puzzle, marks, self.board)
        self.statements: list[Statement] = []
        self.encoded: list[int] = []  # the places among `statements` of the rules that can be left out
        self.literals: list[int] = []  # two solutions differ when one of these does
        self.readers: list[Reader] = []
        self.endings: list[Callable[[], None]] = []  # run once every clue has been posted
        self.used: set[object] = set()  # the settings and encodings that were asked for, and the kinds of clue
        self._marks, self._modifiers, self._purpose = marks, modifiers, purpose
        self._options: dict[tuple[str, str], Options] = {}
        self._drawings: list[Draw] = []
        self._count = 0

    @property
    def clues(self) -> Collection[Cell]:
        """The cells that hold any mark."""
        return self.puzzle.cells

    def marked(self, *symbols: str) -> list[Cell]:
        return [cell for cell, clue in self.puzzle.cells.items() if clue.symbol in symbols]

    def set_aside(self, wanted: Callable[[Clue], object]) -> Givens:
        """For an early modifier: hides its own marks from the genre, to which their cells are then empty ones."""
        cells = self.puzzle.cells
        own, rest = ({at: clue for at, clue in cells.items() if bool(wanted(clue)) == side} for side in (True, False))
        taken = Givens(self.puzzle.model_copy(update={"cells": own}), self._marks, self.board)
        self.puzzle = self.puzzle.model_copy(update={"cells": rest})
        self.given = Givens(self.puzzle, self._marks, self.board)
        return taken

    def need(self, holds: object, complaint: str) -> None:
        """Refuses marks that make no puzzle of this genre."""
        if not holds and not self._purpose.describe:
            raise IncompletePuzzleError(complaint)

    def setting(self, name: str, default: T) -> T:
        """A choice that a modifier may make otherwise, with `sets`."""
        self.used.add(name)
        return next((modifier.sets[name] for modifier in self._modifiers if name in modifier.sets), default)

    def _in_force(self, rule: Rule, hints: Hints | None = None) -> Rule | None:
        if self._modifiers and rule.encode:
            self.used.add(rule.encode)
            for modifier in self._modifiers:
                if any(rule.encode is dropped.encode for dropped in modifier.drops):
                    return None
                for switched, switches in modifier.switches.items():
                    if rule.encode is switched.encode:
                        rule = rule._replace(switches={**rule.switches, **switches})
        self._count += 1
        if self._purpose.describe:
            words = {} if hints is None else {"clue": hints.noun, "place": hints.place}
            self.encoded += [len(self.statements)] if rule.encode else []
            self.statements.append(rule.statement(**words))
        return None if self._count - 1 == self._purpose.omit else rule

    def rule(self, rule: Rule) -> bool:
        """Puts a rule in force, unless a modifier drops it. Says which, for shortcuts that rest on it."""
        kept = self._in_force(rule)
        if kept and kept.encode and not self._purpose.describe:
            kept.encode(self.model, *kept.arguments, **kept.switches)
        return kept is not None

    def each(self, hints: Hints, rule: Rule) -> None:
        """Posts a clue rule for each value that each clue may have, under the guard that it has that value."""
        self._note(hints)
        kept = self._in_force(rule, hints)
        if not kept or not kept.encode or self._purpose.describe:
            return
        model, encode, arguments, switches = self.model, kept.encode, kept.arguments, kept.switches
        if self._as_printed():
            for at, value, _, _ in hints:
                if value is not None:
                    encode(model, at, value, *arguments, **switches)
            return
        for hint in hints:
            for value, guard in self._read(hints, hint):
                if value is not None and guard != FALSE:
                    with model.under(guard):
                        encode(model, hint.at, value, *arguments, **switches)

    def each_number(self, rule: Rule) -> None:
        self.each(self.given.numbers, rule)

    def each_outside(self, rule: Rule) -> None:
        self.each(self.given.outside(), rule)

    def options(self, hints: Hints) -> dict[Any, Options]:
        """For a rule that takes all its clues at once. A value of None says nothing."""
        self._note(hints)
        return {hint.at: self._read(hints, hint) for hint in hints}

    def possible(self, hints: Hints) -> dict[Any, set[Any]]:
        """The values that a clue must be among, where that is known. Only for shortcuts: a rule must say it too."""
        if self._purpose.omit is not None:
            return {}
        found = {at: {value for value, _ in options} for at, options in self.options(hints).items()}
        return {at: values for at, values in found.items() if None not in values}

    def certain(self, hints: Hints) -> dict[Any, Any]:
        """The clues whose values are beyond doubt. Only for shortcuts, like `possible`."""
        if self._as_printed() and self._purpose.omit is None:
            self._note(hints)
            return {at: value for at, value, _, _ in hints if value is not None}
        return {at: next(iter(values)) for at, values in self.possible(hints).items() if len(values) == 1}

    def shortcut(self) -> bool:
        """Whether facts that follow from several rules together may be added: not when one is changed or left out."""
        return self._purpose.omit is None and not any(m.drops or m.switches for m in self._modifiers)

    def _note(self, hints: Hints) -> None:
        self.used.update(hints.symbols)
        self.used.update(("numbers",) if hints.numbers else ("symbols",) if len(hints.symbols) > 1 else ())

    def _as_printed(self) -> bool:
        """Whether each clue simply has its printed value."""
        return not self.readers and not self._purpose.readers

    def _read(self, hints: Hints, hint: Hint) -> Options:
        if self._as_printed():
            return [(hint.value, TRUE)]
        key = hints.noun, hint.label
        if key not in self._options:
            options: Options = [(hint.value, TRUE)]
            with self.model.under(TRUE, alone=True):
                for reader in (*self.readers, *self._purpose.readers):
                    options = reader(self.model, hints, hint, options)
            self._options[key] = options
        return self._options[key]

    def unknown(self, literals: Iterable[int], draw: Draw) -> None:
        """Adds to the solution. Helper literals stay out, or they would fake a second solution."""
        self.literals += literals
        self._drawings.append(draw)

    def solution(self, truth: Truth) -> Solution:
        board = self.board
        solution = Solution([["X"] * board.width for _ in range(board.height)])
        for draw in self._drawings:
            draw(truth, solution)
        for cell in board.cells if board.kind == "merged" else ():
            write(solution, dict.fromkeys(board.covered_by(cell), solution.grid[cell[0]][cell[1]]))
            solution.shaded.update(board.covered_by(cell) if cell in solution.shaded else ())
        return solution


def write(solution: Solution, symbols: Mapping[Cell, str]) -> None:
    """Puts each cell's string into `grid`."""
    for (row, col), symbol in symbols.items():
        solution.grid[row][col] = symbol

"""A puzzle as a Boolean formula. A literal is an integer, and its negative is its negation."""

import time
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import filterfalse, repeat
from operator import eq, itemgetter, neg
from typing import TypeVar

from solvers.boards.board import Board
from solvers.puzzles.coordinates import Cell

TRUE, FALSE = 1, -1
MAX_SIZE = 1_200_000  # clauses or variables; keeps a process under 600 MB

Key = TypeVar("Key")


class OutOfTimeError(Exception):
    """The time limit passed, or the formula grew past what could be solved in any."""


class Layer(dict[Cell, int]):
    """One literal a cell, such as "is shaded". It is false off the grid and in holes, and so is `~layer`."""

    noun, rest = "cells", "other cells"  # what a rule's sentence calls it, and `~layer`

    def __missing__(self, cell: Cell) -> int:
        return FALSE

    def __invert__(self) -> "Layer":
        return Layer(zip(self, map(neg, self.values()), strict=True)).called(self.rest, self.noun)

    def __format__(self, _: str) -> str:
        return self.noun

    def called(self, noun: str, rest: str = "other cells") -> "Layer":
        self.noun, self.rest = noun, rest
        return self

    def at(self, cells: Iterable[Cell]) -> list[int]:
        return list(map(self.get, cells, repeat(FALSE)))

    def table(self, board: Board) -> list[list[int]]:
        """Laid out like `board.table`."""
        if board.holes or not board.plain or list(self) != board.cells:
            return list(map(self.at, board.table))
        literals, width = list(self.values()), board.width
        return [literals[start : start + width] for start in range(0, len(literals), width)]

    def without(self, cells: Container[Cell]) -> "Layer":
        return Layer({cell: lit for cell, lit in self.items() if cell not in cells}).called(self.noun, self.rest)


class Watched:
    """Literals that a check looks up in every candidate."""

    def __init__(self, literals: Sequence[int]) -> None:
        self.literals = literals
        self.pick = itemgetter(*map(abs, literals), 0, 0)  # with fewer than two it would not give a tuple


class Truth:
    """One assignment that satisfies the clauses so far."""

    def __init__(self, literals: list[int]) -> None:
        literals.insert(0, 0)
        self._literals = literals

    def __call__(self, literal: int) -> bool:
        return self._literals[abs(literal)] == literal

    def denial(self, literals: Iterable[int]) -> list[int]:
        """The clause that one of these has another value."""
        held = self._literals
        return [-held[abs(literal)] for literal in literals]

    def of(self, watched: "Watched") -> Iterator[bool]:
        """Whether each of the literals holds."""
        return map(eq, watched.pick(self._literals), watched.literals)

    def among(self, literals: Mapping[Key, int]) -> list[Key]:
        """The keys whose literals hold."""
        held = self._literals
        return [key for key, literal in literals.items() if held[abs(literal)] == literal]


class Model:
    """What is stated `under` a guard binds only where the guard holds. Definitions, such as `any_of`, always bind."""

    def __init__(self, board: Board, deadline: float) -> None:
        self.board = board
        self.top = TRUE
        self.guard = TRUE
        self.clauses: list[Sequence[int]] = [(TRUE,)]
        self.limits: list[tuple[list[int], int]] = []  # at most so many of these distinct variables' literals hold
        self.facts = {TRUE}
        self.guesses: list[int] = []  # literals that the search tries first
        self.checks: list[Callable[[Truth], None]] = []
        self.aids: list[Callable[[], object]] = []  # state what the clauses imply, once the search has proved hard
        self.deadline = deadline
        self._reserved = 0

    def check_time(self) -> None:
        too_large = len(self.clauses) > MAX_SIZE or self.top > MAX_SIZE or self._reserved > 4 * MAX_SIZE
        if too_large or time.monotonic() > self.deadline:
            raise OutOfTimeError

    def reserve(self, words: int) -> None:
        """Counts memory that is spent before any clause is, such as a placement's cells, towards the size limit."""
        self._reserved += words

    def new(self) -> int:
        self.top += 1
        if not self.top & 1023:
            self.check_time()
        return self.top

    def new_for(self, keys: Collection[Key]) -> dict[Key, int]:
        """A variable for each."""
        return dict(zip(keys, self._variables(len(keys)), strict=True))

    def _variables(self, count: int) -> range:
        before, self.top = self.top, self.top + count
        if before >> 8 != self.top >> 8:
            self.check_time()
        return range(before + 1, self.top + 1)

    def layer(self, never: Collection[Cell] = ()) -> Layer:
        cells = self.board.cells
        open_ = list(filterfalse(never.__contains__, cells)) if never else cells
        layer = Layer(zip(cells, repeat(FALSE))) if never else Layer()
        layer.update(zip(open_, self._variables(len(open_)), strict=True))
        return layer

    @contextmanager
    def under(self, guard: int, *, alone: bool = False) -> Iterator[None]:
        """Guards nest, unless this one stands `alone`: `under(TRUE, alone=True)` is for shared definitions."""
        outer = self.guard
        self.guard = guard if alone else self.all_of([outer, guard])
        try:
            yield
        finally:
            self.guard = outer

    def lazily(self, check: Callable[[Truth], None]) -> None:
        """For a rule too large to state in full. The check sees each candidate, and adds clauses if it breaks it."""
        guard = self.guard

        def guarded(truth: Truth) -> None:
            if truth(guard):
                with self.under(guard):
                    check(truth)

        self.checks.append(check if guard == TRUE else guarded)

    def add(self, *literals: int) -> None:
        """At least one of the literals holds."""
        clauses = self.clauses
        clauses.append((literals or (FALSE,)) if self.guard == TRUE else (-self.guard, *literals))
        if not len(clauses) & 1023:
            self.check_time()

    def add_all(self, clauses: Iterable[Sequence[int]]) -> None:
        """Far faster than `add` for each. No clause may be empty."""
        off = -self.guard
        self.clauses += clauses if off == FALSE else [(off, *clause) for clause in clauses]
        self.check_time()

    def require(self, *literals: int) -> None:
        """All of the literals hold."""
        if self.guard == TRUE:
            self.facts.update(literals)
        self.add_all(zip(literals))

    def implies(self, condition: int, literals: Iterable[int]) -> None:
        off = -condition
        self.add_all([(off, literal) for literal in literals if literal != TRUE])

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that holds just when one of these does."""
        open_ = list(literals)
        if TRUE in open_:
            return TRUE
        if FALSE in open_:
            open_ = [literal for literal in open_ if literal != FALSE]
        if len(open_) <= 1:
            return open_[0] if open_ else FALSE
        result = self.new()
        self.clauses += ((-result, *open_), *zip(map(neg, open_), repeat(result)))
        return result

    def all_of(self, literals: Iterable[int]) -> int:
        return -self.any_of(map(neg, literals))

    def both(self, first: int, second: int) -> int:
        """As `all_of` of two, and faster."""
        if abs(first) == TRUE or abs(second) == TRUE:
            return FALSE if FALSE in (first, second) else first * second
        result = self.new()
        self.clauses += ((result, -first, -second), (-result, first), (-result, second))
        return result

    def differ(self, first: int, second: int) -> int:
        """A literal that holds just when the two differ."""
        if abs(first) == TRUE or abs(second) == TRUE:
            return -first * second
        result = self.new()
        self.clauses += (
            (-result, first, second),
            (-result, -first, -second),
            (result, -first, second),
            (result, first, -second),
        )
        return result

    def same(self, first: int, second: int) -> None:
        """Both hold, or neither."""
        self.add(-first, second)
        self.add(first, -second)

    def copy(self, literal: int) -> int:
        """A variable of its own that equals the literal."""
        result = self.new()
        self.clauses += ((-result, literal), (result, -literal))
        return result

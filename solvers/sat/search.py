"""Runs the SAT solvers on a model. The only module that knows python-sat."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, repeat
from types import TracebackType
from typing import Any, Self

import pysolvers  # type: ignore[import-not-found]

from solvers.sat.model import TRUE, Model, Truth

# Work is measured in conflicts, never in seconds, so the result does not depend on the machine's speed.
SLICE = 1000  # conflicts between two looks at the clock
SLICE_WORK = 100_000_000  # conflicts times clauses, since each conflict of a large formula takes longer
EASY_CONFLICTS = 1000
QUICK_CONFLICTS = 10_000
LONGEST_NATIVE = 2500  # a native count is walked through at each step
WIDEST_COUNTER = 30
LOAD_BATCH = 20_000
_FUNCTIONS = ("new", "del", "add_cl", "add_am", "setphases", "acc_stats", "cbudget", "solve_lim", "model", "core")


@cache
def _functions(solver: str) -> list[Any]:
    return [getattr(pysolvers, f"{solver}_{function}") for function in _FUNCTIONS]


class _Counting:
    """A solver that counts natively. Importing python-sat's classes round it takes longer than most puzzles."""

    def __init__(self, name: str) -> None:
        new, self._delete, self._clause, self._limit, self._phases, *rest = _functions(name)
        self._stats, self._budget, self._solve, self._model, self._core = rest
        self._solver = new()

    def delete(self) -> None:
        self._delete(self._solver)

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        deque(map(self._clause, repeat(self._solver), clauses), maxlen=0)

    def limit(self, limits: Iterable[tuple[list[int], int]]) -> None:
        add, solver = self._limit, self._solver
        for literals, most in limits:
            add(solver, literals, most)

    def prefer(self, literals: list[int]) -> None:
        self._phases(self._solver, literals)

    def conflicts(self) -> int:
        return int(self._stats(self._solver)["conflicts"])

    def allow(self, conflicts: int) -> None:
        """For all calls of `solve` from now on together."""
        self._budget(self._solver, conflicts)

    def solve(self, assumed: Sequence[int]) -> bool | None:
        # Told to expect an interrupt, it leaves Ctrl-C to Python and lets other threads run.
        verdict: bool | None = self._solve(self._solver, assumed, False, True)
        return verdict

    def assignment(self) -> list[int]:
        literals: list[int] = self._model(self._solver)
        return literals

    def core(self) -> set[int]:
        return set(self._core(self._solver) or ())


class _Thorough:
    """CaDiCaL."""

    def __init__(self) -> None:
        from pysat.solvers import Cadical195

        self._solver = Cadical195()
        self._conflicts = 0

    def delete(self) -> None:
        self._solver.delete()

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        deque(map(self._solver.add_clause, clauses), maxlen=0)

    def allow(self, conflicts: int) -> None:
        """For each call of `solve` from now on."""
        self._conflicts = conflicts

    def solve(self, assumed: Sequence[int]) -> bool | None:
        self._solver.conf_budget(self._conflicts)
        try:
            verdict: bool | None = self._solver.solve_limited(assumed)
        except pysolvers.error as error:  # how it reports Ctrl-C
            raise KeyboardInterrupt from error
        return verdict

    def assignment(self) -> list[int]:
        literals: list[int] = self._solver.get_model()
        return literals

    def core(self) -> set[int]:
        return set(self._solver.get_core() or ())


class Search:
    """Starts on Minicard, which loads fastest, and hands a formula that proves hard to Gluecard and then to CaDiCaL."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._solver: _Counting | _Thorough = _Counting("minicard")
        self._easy, self._in_slice = True, False
        self._clauses_loaded = self._limits_loaded = self._variables_loaded = self._guesses_loaded = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._solver.delete()
        # These refer back to the model, which would keep its clauses in memory.
        self._model.checks.clear()
        self._model.aids.clear()

    def next(self, assumed: Sequence[int] = ()) -> Truth | None:
        """An assignment that satisfies the clauses and passes every check, or None if there is none."""
        model = self._model
        while self._satisfiable(assumed):
            truth = Truth(self._solver.assignment())
            for check in tuple(model.checks):  # one that a check adds waits for the next candidate
                check(truth)
            if len(model.clauses) == self._clauses_loaded and len(model.limits) == self._limits_loaded:
                return truth
        return None

    def core(self) -> set[int]:
        """The assumed literals that the last failure rests on."""
        return self._solver.core()

    def _satisfiable(self, assumed: Sequence[int]) -> bool:
        while True:
            self._load()
            if not self._in_slice:
                self._solver.allow(min(SLICE, SLICE_WORK // self._clauses_loaded))
            verdict = self._solver.solve(assumed)
            self._in_slice = verdict is not None
            if verdict is not None:
                return verdict
            spent = self._solver.conflicts() if isinstance(self._solver, _Counting) else 0
            if spent >= QUICK_CONFLICTS:
                self._hand_over(_Thorough())
            elif self._easy and spent >= EASY_CONFLICTS:
                self._hand_over(_Counting("gluecard41"))

    def _hand_over(self, stronger: _Counting | _Thorough) -> None:
        self._solver.delete()
        self._solver, self._easy = stronger, False
        self._clauses_loaded = self._limits_loaded = self._variables_loaded = self._guesses_loaded = 0
        while self._model.aids:
            self._model.aids.pop()()

    def _load(self) -> None:
        model, solver = self._model, self._solver
        model.check_time()
        if self._limits_loaded < len(model.limits):
            self._load_limits()
        if self._variables_loaded < model.top:
            self._variables_loaded = model.top
            solver.add([(TRUE, model.top)])  # so that the assignment covers every variable
        while len(model.clauses) - self._clauses_loaded > LOAD_BATCH:
            self._load_clauses(self._clauses_loaded + LOAD_BATCH)
            model.check_time()
        self._load_clauses(len(model.clauses))
        if self._guesses_loaded < len(model.guesses) and isinstance(solver, _Counting):
            solver.prefer(model.guesses[self._guesses_loaded :])
            self._guesses_loaded = len(model.guesses)

    def _load_limits(self) -> None:
        limits, solver = self._model.limits, self._solver
        rest = limits[self._limits_loaded :]
        if isinstance(solver, _Counting):
            short = [limit for limit in rest if len(limit[0]) <= LONGEST_NATIVE]
            solver.limit(short)
            rest = [limit for limit in rest if len(limit[0]) > LONGEST_NATIVE] if len(short) < len(rest) else []
        for literals, most in rest:
            self._spell_out(literals, most)
        self._limits_loaded = len(limits)

    def _load_clauses(self, stop: int) -> None:
        self._solver.add(self._model.clauses[self._clauses_loaded : stop])
        self._clauses_loaded = stop

    def _spell_out(self, literals: list[int], most: int) -> None:
        from pysat.card import CardEnc, EncType

        model = self._model
        if most == 1 and len(literals) <= 10:
            model.clauses.extend(combinations([-literal for literal in literals], 2))
        else:
            width = min(most, len(literals) - most)
            model.reserve(4 * len(literals) * min(width, WIDEST_COUNTER))
            model.check_time()
            encoding = EncType.seqcounter if width <= WIDEST_COUNTER else EncType.kmtotalizer
            formula = CardEnc.atmost(literals, most, top_id=model.top, encoding=encoding)
            model.top = max(model.top, formula.nv)
            model.clauses.extend(formula.clauses)
        model.check_time()

"""How many of some literals hold."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import neg, not_

from solvers.boards.board import Areas
from solvers.parts.rule import clue_rule, rule
from solvers.puzzles.coordinates import Cell
from solvers.sat.model import FALSE, TRUE, Layer, Model


def at_most(model: Model, literals: Iterable[int], most: int) -> None:
    open_ = list(literals)
    variables = set(map(abs, open_))
    if TRUE in variables:
        variables.remove(TRUE)
        most -= open_.count(TRUE)
        open_ = [literal for literal in open_ if literal != TRUE and literal != FALSE]
    if most < 0:
        model.add()
    elif most == 0:
        model.require(*map(neg, open_))
    elif most == len(open_) - 1:
        model.add(*map(neg, open_))
    elif most < len(open_):
        if len(variables) < len(open_):  # the solver's own counting takes each variable once
            open_ = [model.copy(literal) for literal in open_]
        if model.guard != TRUE:  # while the guard is off, these leave room for all
            open_, most = [*open_, *(model.copy(model.guard) for _ in range(len(open_) - most))], len(open_)
        model.limits.append((open_, most))
        if not len(model.limits) & 63:
            model.check_time()


def at_least(model: Model, literals: Sequence[int], least: int) -> None:
    at_most(model, map(neg, literals), len(literals) - least)


def exactly(model: Model, literals: Sequence[int], count: int) -> None:
    if FALSE in literals:
        literals = [literal for literal in literals if literal != FALSE]
    if count == 0:
        model.require(*map(neg, literals))
    elif count == 1:
        exactly_one(model, literals)
    elif 1 < count < len(literals) and _are_distinct_unknowns(model, literals):
        model.limits += (([*literals], count), ([*map(neg, literals)], len(literals) - count))
    else:
        at_most(model, literals, count)
        at_least(model, literals, count)


def _are_distinct_unknowns(model: Model, literals: Sequence[int]) -> bool:
    """Then a count goes to the solver as it is."""
    return model.guard == TRUE and len({TRUE, *map(abs, literals)}) > len(literals)


def exactly_one(model: Model, literals: Sequence[int]) -> None:
    if FALSE in literals:
        literals = [literal for literal in literals if literal != FALSE]
    model.add(*literals)
    if len(literals) > 2 and _are_distinct_unknowns(model, literals):
        model.limits.append((list(literals), 1))
    elif len(literals) > 1:
        at_most(model, literals, 1)


def at_most_one_each(model: Model, rivals: Iterable[list[int]]) -> None:
    """Far faster than `at_most` for each list, in which no unknown may stand twice. The lists are kept, not copied."""
    for literals in rivals:
        if len(literals) < 2:
            continue
        if model.guard != TRUE or TRUE in literals or FALSE in literals:
            at_most(model, literals, 1)
        elif len(literals) == 2:
            model.clauses.append((-literals[0], -literals[1]))
        else:
            model.limits.append((literals, 1))
    model.check_time()


def any_rival(model: Model, rivals: Sequence[int]) -> int:
    """As `Model.any_of`, for distinct unknowns of which at most one can hold. One count stands for many clauses."""
    if len(rivals) < 2:
        return rivals[0] if rivals else FALSE
    choices = [-model.new(), *rivals]
    model.clauses.append(choices)
    model.limits.append((choices, 1))
    return -choices[0]


@rule("Each {areas} holds {wanted} {layer}.", "Place {wanted} {layer} in each {areas}.")
def count_in_each(model: Model, layer: Layer, areas: Areas, count: int, wanted: str = "the given number of") -> None:
    for area in areas:
        exactly(model, layer.at(area), count)


@clue_rule("Each {clue} counts the {layer} in {place}.", "The {clue} tells how many cells are occupied by {layer}.")
def counts(model: Model, cells: Sequence[Cell], count: int, layer: Layer) -> None:
    exactly(model, layer.at(cells), count)


@clue_rule(
    "Each {clue} counts the {layer} that share an edge with its cell.",
    "The {clue} tells how many {layer} are in the up to four horizontally or vertically adjacent cells, not"
    " diagonally.",
)
def counts_beside(model: Model, cell: Cell, count: int, layer: Layer) -> None:
    exactly(model, layer.at(model.board.beside(cell)), count)


@clue_rule(
    "Each {clue} counts the {layer} that touch its cell by an edge or a corner.",
    "The {clue} tells how many {layer} are in the up to eight cells around it, horizontally, vertically or diagonally.",
)
def counts_around(model: Model, cell: Cell, count: int, layer: Layer) -> None:
    exactly(model, layer.at(model.board.around(cell)), count)


@clue_rule("Each {clue} marks one of the {layer}.", "Some {layer} are already given.")
def belongs_to(model: Model, cell: Cell, _: object, layer: Layer) -> None:
    model.require(layer[cell])


def one_of_patterns(model: Model, literals: Sequence[int], patterns: Iterable[Sequence[bool]]) -> None:
    """The literals take the values of one of the patterns."""
    for place, literal in enumerate(literals):
        if abs(literal) == TRUE:
            patterns = [pattern for pattern in patterns if pattern[place] == (literal == TRUE)]
    listed = list(patterns)
    choices = list(model.new_for(range(len(listed))).values())
    model.add(*choices)
    options: list[list[int]] = []  # each literal, or else one of the patterns that give it the other value
    for literal, values in zip(literals, zip(*listed, strict=True), strict=False):
        if abs(literal) != TRUE:
            options += ([-literal, *compress(choices, values)], [literal, *compress(choices, map(not_, values))])
    model.add_all(options)
    model.limits += [(each, 1) for each in options if len(each) > 1]  # under a guard that is off, none is chosen

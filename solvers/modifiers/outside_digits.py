"""Clues outside a grid of numbers that name numbers of their line, or tell how it looks from there."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from solvers.boards.board import opposite
from solvers.kit import Digits, Marks, Model, Play, Values, clue_rule, modifier, rule
from solvers.modifiers.outside_sums import first_cells, outside_clues
from solvers.parts.clues import Hint, Hints
from solvers.parts.joining import claiming
from solvers.puzzles.coordinates import SIDES, Cell, place_name
from solvers.puzzles.marks import Signs, longer_side
from solvers.rules.digits import skyline, where
from solvers.rules.markings import FAILS, HOLDS, Comparisons, compares
from solvers.rules.readings import appear, one_by_one
from solvers.sat.model import FALSE

_LISTS = claiming(Marks(outside=Values(high=9999, most=4)))


def _lists_from_their_side(p: Play) -> Hints:
    near, far = p.given.outside_lists("top", "left"), p.given.outside_lists("bottom", "right")
    near += far.over(lambda line: line[::-1], far.place)
    return outside_clues(p, near)


@modifier(
    "Skyscrapers",
    also=["Skyscraper", "Sky", "Buildings"],
    marks=claiming(Marks(outside=Values(low=1, high=longer_side))),
)
def skyscrapers(p: Play) -> None:
    p.each(outside_clues(p), skyline(p.numbers))


@modifier("Outside", marks=_LISTS)
def outside(p: Play) -> None:
    p.each(
        first_cells(p, _lists_from_their_side(p)),
        appear(p.numbers).worded(
            "A number outside must be placed in one of the first three cells of its row or column in the"
            " corresponding direction, in any order.",
            "They are the first three cells seen from that edge.",
        ),
    )


@clue_rule(
    "The numbers outside are all those directly beside the largest number of {place}, in any order.",
    "With the numbers 1 to 9, they are placed in the cells adjacent to the 9: next to it, before or after.",
)
def beside_largest(model: Model, line: Sequence[Cell], values: Sequence[int | None], digits: Digits) -> None:
    numbers = one_by_one(values, digits)
    places = digits.holding(line, digits.numbers[-1])
    model.add(*places)
    for place, literal in enumerate(places):
        near = [line[at] for at in (place - 1, place + 1) if 0 <= at < len(line)]
        for number in numbers:
            model.add(-literal, *digits.holding(near, number))
        if len(near) != len(numbers) + values.count(None):
            model.require(-literal)


@modifier("Next to Nine", also=["Next to 9", "Next to Six", "Next to 6"], marks=_LISTS)
def next_to_nine(p: Play) -> None:
    p.each(_lists_from_their_side(p), beside_largest(p.numbers))


@clue_rule(
    "The numbers outside are all those of {place} that have an even number on both sides.",
    "Each is sandwiched between two even digits, its neighbours there. A line without a clue has none.",
)
def between_evens(model: Model, line: Sequence[Cell], values: Sequence[int | None], digits: Digits) -> None:
    numbers, even = one_by_one(values, digits), where(model, digits, lambda number: number % 2 == 0)
    flanked = [FALSE, *(model.all_of([even[a], even[b]]) for a, b in zip(line, line[2:], strict=False)), FALSE]
    for cell, inside in zip(line, flanked, strict=False):
        for number, literal in digits[cell].items():
            model.add(-literal, inside if number in numbers else -inside)


@modifier("Even Sandwich", marks=_LISTS)
def even_sandwich(p: Play) -> None:
    hints = outside_clues(p, p.given.outside_lists())
    clued = [hint.at for hint in hints]
    bare = [line for line in p.board.lines if line not in clued]
    hints += [Hint(line, (), f"no clue from {place_name(line[0])} to {place_name(line[-1])}", line) for line in bare]
    p.each(hints, between_evens(p.numbers))


@clue_rule(
    "Each {clue} is the first number of its parity in {place}, seen from that side.",
    "An odd clue is the first odd number in that direction, and an even clue the first even number.",
)
def first_of_parity(model: Model, line: Sequence[Cell], number: int, digits: Digits) -> None:
    places = digits.holding(line, number)
    model.add(*places)
    for place, cell in enumerate(line):
        for other, literal in digits[cell].items():
            if other != number and (other - number) % 2 == 0:
                model.add(-literal, *places[:place])


@modifier("Odd-Even View", also=["Outside View"], marks=_LISTS)
def odd_even_view(p: Play) -> None:
    lists = _lists_from_their_side(p)
    each = (
        hint._replace(value=number, named=f"{number} of {hint.label}")
        for hint in lists
        for number in one_by_one(hint.value, p.numbers)
    )
    p.each(Hints(each, lists.noun, lists.place), first_of_parity(p.numbers))


@clue_rule(
    "A letter outside tells of the first two numbers from that side: both are odd (O), even (E), big (B) or small (S).",
    "Small numbers are the lower half, such as 1 to 4, and big ones the upper half, such as 5 to 8.",
    "The small ones may be 1, 2, 3 and 4, and the big ones 5, 6, 7 and 8.",
)
def first_two_are(model: Model, line: Sequence[Cell], letter: str, digits: Digits) -> None:
    numbers, half = digits.numbers, len(digits.numbers) // 2
    odd, even = ([number for number in numbers if number % 2 == rest] for rest in (1, 0))
    allowed = {"O": odd, "E": even, "S": numbers[:half], "B": numbers[-half:]}.get(letter, [])
    for cell in line[:2]:
        model.add(*(digits[cell].get(number, FALSE) for number in allowed))


@modifier("Odd-Even-Big-Small", also=["Property"], marks=claiming(Marks(outside=Values("OEBS"))))
def odd_even_big_small(p: Play) -> None:
    p.each(outside_clues(p), first_two_are(p.numbers))


def _rising(cells: Sequence[Cell]) -> Comparisons:
    return ((pair, int.__lt__) for pair in pairwise(cells))


@rule("All possible arrows are given: where there is none, the first three numbers neither rise nor fall.")
def all_arrows_given(model: Model, digits: Digits, bare: Collection[Sequence[Cell]]) -> None:
    for cells in bare:
        for order in (cells, cells[::-1]):
            compares.encode(model, order, FAILS, digits, _rising)


@modifier("Rossini", marks=claiming(Marks(rim=Signs(arrows=True))))
def rossini(p: Play) -> None:
    board, hints = p.board, []
    bare = [board.line_from(side, index)[:3] for side in SIDES for index in range(board.side)]
    for place, clue in p.puzzle.rim.items():
        inwards = [way for way in board.ways if board.step(place, way) in board.places]
        along = len(inwards) == len(clue.arrows) == 1 and clue.arrows[0] in (inwards[0], opposite(inwards[0]))
        p.need(along, f"the arrow at {place_name(place)} must point along its row or column")
        cells = board.ray(place, inwards[0])[:3]
        bare.remove(cells)
        hints.append(
            Hint(cells if clue.arrows == inwards else cells[::-1], HOLDS, f"the arrow at {place_name(place)}", cells)
        )
    p.each(
        Hints(hints, "arrow"),
        compares(p.numbers, _rising).saying(
            "The first three numbers beside an arrow outside the grid rise in the direction that it points.",
            "The three nearest numbers of that row or column are in increasing order: the highest is at the tip.",
        ),
    )
    p.rule(all_arrows_given(p.numbers, bare))

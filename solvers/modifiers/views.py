"""Other ways for the clues outside a Latin square to look along their line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from solvers.kit import Digits, Marks, Model, Play, Values, clue_rule, modifier
from solvers.parts.clues import Hints
from solvers.parts.joining import claiming
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.marks import DIGITS, LETTERS
from solvers.rules.automata import accepted, entries
from solvers.rules.digits import first_seen, skyline, visible
from solvers.sat.model import FALSE


@clue_rule(
    "Each {clue} is {what} of the buildings seen in {place} from that side, where taller ones hide lower ones.",
    "Each number is the height of a building or skyscraper.",
    "A number is seen from that direction if it is larger than all the numbers in front of it.",
)
def skyline_total(
    model: Model, line: Sequence[Cell], total: int, digits: Digits, what: str, join: Callable[[int, int], int]
) -> None:
    def step(state: tuple[int, int], height: int | None) -> tuple[int, int] | None:
        tallest, so_far = state
        if not height or height <= tallest:
            return state
        so_far = join(so_far, height) if tallest else height
        return (height, so_far) if so_far <= total else None

    accepted(model, entries(digits, line), (0, 0), step, lambda state: state[1] == total)


def _large_clues(high: int) -> Callable[[Marks], Marks]:
    return lambda marks: replace(marks, outside=marks.outside and Values(high=high), side_values=Values(high=high))


@modifier("Sums", also=["Sum"], marks=_large_clues(199), drops=[skyline])
def sums(p: Play) -> None:
    p.each_outside(skyline_total(p.digits, "the sum of the heights", int.__add__))


@modifier(
    "Products",
    also=["Product", "Multiplication"],
    marks=_large_clues(362_880),
    drops=[skyline],
    sets={"products": True},
)
def products(p: Play) -> None:
    if skyline.encode in p.used:
        p.each_outside(skyline_total(p.digits, "the product of the heights", int.__mul__))


@clue_rule(
    "A letter with a number N outside is the N-th letter in {place}, seen from that side.",
    "A letter X and a number N outside the grid indicate that X is the N-th letter in that row or column.",
    "The number tells the position of that letter along the line: first, second, third and so on, ignoring empty"
    " cells.",
)
def nth_seen(model: Model, line: Sequence[Cell], clue: tuple[str, int], digits: Digits) -> None:
    letter, place = ord(clue[0]), clue[1]

    def step(passed: int, entry: int | None) -> int | None:
        if entry is None or passed == place:
            return passed
        return passed + 1 if (entry == letter) == (passed + 1 == place) else None

    accepted(model, entries(digits, line), 0, step, lambda passed: passed == place > 0)


def _numbered(marks: Marks) -> Marks:
    return replace(marks, outside=Values(LETTERS + DIGITS, low=1, high=9, most=2, coded=True))


@modifier("Nth Seen", also=["Number", "Numbers", "Numbered"], marks=_numbered, drops=[first_seen], only=["easy-as"])
def nth(p: Play) -> None:
    near, far = p.given.outside_lists("top", "left"), p.given.outside_lists("bottom", "right")
    hints = []
    for hint in (*near, *far.over(lambda line: line[::-1], far.place)):
        text = "".join(sorted("".join(map(str, hint.value))))
        p.need(re.fullmatch(r"\d?[A-Z]", text), f"{hint.label} must be one letter and one digit")
        hints.append(hint._replace(value=(text[-1], int(text[:-1] or 1))))
    p.each(Hints(hints, near.noun, near.place), nth_seen(p.digits))


@modifier("Second Seen", also=["Second"], drops=[first_seen], only=["easy-as"])
def second_seen(p: Play) -> None:
    given = p.given.outside()
    hints = Hints((hint._replace(value=(hint.value, 2)) for hint in given), given.noun, given.place)
    sentence = "Each {clue} is the second letter in {place}, seen from that side."
    wording = "A letter outside shows the second visible letter in that direction, ignoring empty cells."
    p.each(hints, nth_seen(p.digits)._replace(sentence=sentence, wording=(wording,)))


@modifier("Not First", also=["No First"], drops=[first_seen], only=["easy-as"], rivals=["second-seen"])
def not_first(p: Play) -> None:
    p.each_outside(not_seen_first(p.digits))


@clue_rule(
    "No {clue} is the first letter in {place}, seen from that side.",
    "The letters outside show letters that are not first from the given direction.",
)
def not_seen_first(model: Model, line: Sequence[Cell], letter: str, digits: Digits) -> None:
    for place, literal in enumerate(digits.holding(line, ord(letter))):
        model.add(-literal, *digits.filled.at(line[:place]))


@modifier("End View", marks=claiming(Marks(outside=Values(DIGITS + LETTERS))), only=["magic-snail"])
def end_view(p: Play) -> None:
    p.each_outside(first_seen(p.digits))


@clue_rule(
    "Each {clue} either counts the buildings seen in {place} from that side or is the height of the first, or both.",
    "Each number is the height of a building or skyscraper. Taller ones hide lower ones behind them.",
)
def count_or_first(model: Model, line: Sequence[Cell], value: int, digits: Digits) -> None:
    with model.under(-digits[line[0]].get(value, FALSE)):
        skyline.encode(model, line, value, digits)


@modifier("Mixed Information", also=["Mixed Info", "Mixed"], drops=[skyline], only=["skyscrapers"])
def mixed_information(p: Play) -> None:
    p.each_outside(count_or_first(p.digits))


@clue_rule(
    "Each {clue} is the height of {hidden:the first building that is hidden|a building that is seen} in {place} from"
    " that side, where taller ones hide lower ones.",
    "Each number is the height of a building or skyscraper.",
    "A building is visible only if it is higher than all those in front of it.",
    "{hidden:The clue shows the first invisible building in that direction.|}",
)
def names_building(model: Model, line: Sequence[Cell], height: int, digits: Digits, hidden: bool) -> None:
    places, seen = digits.holding(line, height), visible(model, digits, line)
    model.add(*places)
    for place, literal in enumerate(places):
        model.implies(literal, [-seen[place], *seen[:place]] if hidden else [seen[place]])


@modifier("Haido", drops=[skyline], only=["skyscrapers"])
def haido(p: Play) -> None:
    p.each_outside(names_building(p.digits, False))


@modifier("First Invisible", also=["First Hidden"], drops=[skyline], only=["skyscrapers"])
def first_invisible(p: Play) -> None:
    p.each_outside(names_building(p.digits, True))

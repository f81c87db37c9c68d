"""The numbers, bounds, ranges and sizes of a clause."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, takewhile

from solvers.wording.clause import Clause, Mood
from solvers.wording.fact import Fact, fact
from solvers.wording.lexicon import THINGS

_BOUND_BEFORE = {
    "AT_LEAST": ("AT_LEAST", 0),
    "AT_MOST": ("AT_MOST", 0),
    "ABOVE": ("AT_LEAST", 1),
    "BELOW": ("AT_MOST", -1),
}
_BOUND_AFTER = {"OR_MORE": ("AT_LEAST", 0), "OR_LESS": ("AT_MOST", 0)}
_DENIED = {"AT_LEAST": ("AT_MOST", -1), "AT_MOST": ("AT_LEAST", 1)}
# After these, "two" only picks a pair to speak of.
_BEFORE_ANY_TWO = {
    "",
    "NO",
    "EVERY",
    "the",
    "BETWEEN",
    "these",
    "those",
    "its",
    "of",
    "into",
    "SPLIT",
    "by",
    "THAT",
    "AND",
}
_BEFORE_ALL = ("the", "ALL", ",", "AND")  # "the six rows, six columns and six boxes"
_WITHOUT_FIGURES = {"n", "more", "ABOVE", "BELOW", "AT_MOST"}
_LARGEST_BLOCK = 4  # a larger size is that of a grid
_AFTER_THE_NOUN = {"in", "by", "on", "EVERY", "BETWEEN", "AND", ",", "IS", "HOLD", "MUST", "THAT"}


@cache
def is_size(term: str) -> bool:
    return re.fullmatch(r"\d+x\d+", term) is not None


def names_a_box(clause: Clause) -> bool:
    """Whether a size in it is that of a Sudoku's boxes, and not of a block that is ruled out."""
    if clause.has("SHADED", "UNSHADED"):
        return False
    return clause.has("ROW", "OUTLINED") or (clause.has("GRID") and clause.mood is Mood.STATES)


def quantities(clause: Clause) -> Iterator[Fact]:
    terms = ["", "", *clause.terms, ""]
    illustrates = any(article == "a" and term.isdecimal() and term != "1" for article, term in pairwise(terms))
    for at, term in enumerate(terms):
        if not term[:1].isdigit() and term not in _WITHOUT_FIGURES:
            continue
        if is_size(term) and min(map(int, term.split("x"))) > _LARGEST_BLOCK:
            continue
        if is_size(term):
            yield fact("box" if names_a_box(clause) else "size", "x".join(sorted(term.split("x"))))
        elif re.fullmatch(r"\d+-\d+", term):
            is_free = clause.mood is Mood.ALLOWS and clause.has("EMPTY", "UNCLUED")  # "any number, from 0 to 3"
            yield from [fact("range", term)] * (not is_free)
        elif clause.mood is Mood.SUPPOSES:
            continue
        elif term == "n" and terms[at - 1] in ("AT_LEAST", "AT_MOST", "EXACT") and not clause.has("1"):
            yield fact(f"{terms[at - 1]} n")
        elif _compares(terms[at:]) and clause.is_plain and clause.mood is Mood.STATES:
            yield fact("compares")
        elif term.isdecimal() and not illustrates:
            yield from _number(clause, int(term), terms[at - 1], terms[at + 1 :])


def _compares(terms: list[str]) -> bool:
    """As "more black cells than white" and "at most its clue", where the bound is no number."""
    if terms[0] == "more":
        return "than" in terms
    return terms[0] in ("ABOVE", "BELOW", "AT_MOST") and terms[1] in ("COUNT", "it", "its", "they", "their")


def _number(clause: Clause, value: int, before: str, after: list[str]) -> Iterator[Fact]:
    if before == "DIFFERENCE" and value > 1:
        yield fact("differs by", str(value))
    if "GRID" in after[:2]:
        return  # how many puzzles there are
    if value == 4 and (not {"SIDE", "TOUCH"}.isdisjoint(after[:3]) or any(map(is_size, clause.terms))):
        return  # the sides of a cell, or the cells of a 2x2 square
    bound, shift = _BOUND_AFTER.get(after[0]) or _BOUND_BEFORE.get(before, ("", 0))
    value += shift
    phrase = takewhile(lambda term: term not in _AFTER_THE_NOUN, after[:5])
    counted = THINGS.intersection(phrase) - ({"CELL", "GROUP"} if value == 1 else {"GROUP"})
    counted = frozenset({"TIMES"}) if after[0] == "times" and value > 1 else counted - {"CELL"} or counted
    if bound and clause.mood is Mood.FORBIDS:
        bound, shift = _DENIED[bound]
        value += shift
    elif bound == "AT_LEAST" and clause.mood is not Mood.STATES and value <= 2:
        if value == 2 and counted:
            yield fact("allows many", *counted)
        return
    if bound and value == 4 and clause.has("TOUCH", "SIDE"):
        return
    if (bound, value) == ("AT_LEAST", 1) and (clause.has("SEE") or any(map(is_size, clause.terms))):
        return  # no more than "is lit", or "is not all of one colour"
    if bound:
        yield fact(f"{bound} {value}", *counted, *_scopes(clause) * (value == 1))
    elif value > 2 or (value == 0 and clause.mood is not Mood.ALLOWS):
        lines = {"ROW"} if {"ROW", "OUTLINED"}.intersection(after[:2]) and before in _BEFORE_ALL else set()
        yield fact(f"number {value}", *(counted or lines))
    elif value == 2 and before not in _BEFORE_ANY_TWO and after[0] not in ("SAME", "SIDE"):
        if not clause.is_figurative and (clause.mood is not Mood.FORBIDS or before == "HOLD"):
            yield fact("number 2", *counted)
    elif value == 1 and before == "EXACT":
        yield fact("EXACT 1", *counted)


def _scopes(clause: Clause) -> list[str]:
    terms = clause.terms
    ranged = {each for at, term in enumerate(terms) if term in ("EVERY", "NO") for each in terms[at + 1 : at + 3]}
    return ["in each line"] * ("ROW" in ranged) + ["in each region"] * bool(ranged & {"REGION", "OUTLINED"})
